use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;

use super::*;
use crate::game::mode::Dialog;
use crate::game::view::{Layout, Lens};

const WINDOW: Entity = Entity::PLACEHOLDER;

impl Game {
    /// An open field in a pane that shows 20 cells a side at 20 pixels each.
    fn in_a_pane(side: u32) -> Self {
        let mut game = Self::carved(recipe("empty", side, side, 1));
        game.app.insert_resource(Layout {
            panes: vec![Rect::new(0.0, 0.0, 402.0, 402.0)],
            ..default()
        });
        game
    }

    fn lens(&self) -> Lens {
        let layout = self.app.world().resource::<Layout>();
        self.scene().camera.lens(&self.maze(), layout.panes[0], layout)
    }

    fn hover(&mut self, x: f32, y: f32) -> &mut Self {
        self.send(CursorMoved { window: WINDOW, position: Vec2::new(x, y), delta: None })
    }

    fn button(&mut self, button: MouseButton, state: ButtonState) -> &mut Self {
        self.send(MouseButtonInput { button, state, window: WINDOW })
    }

    fn drag(&mut self, button: MouseButton, from: (f32, f32), to: (f32, f32)) -> &mut Self {
        self.hover(from.0, from.1).button(button, ButtonState::Pressed);
        self.hover(to.0, to.1).button(button, ButtonState::Released).wait(0.02)
    }

    fn finger(&mut self, id: u64, phase: TouchPhase, x: f32, y: f32) -> &mut Self {
        self.send(TouchInput { phase, position: Vec2::new(x, y), window: WINDOW, force: None, id })
            .wait(0.02)
    }

    fn tap_key(&mut self, key_code: KeyCode, character: &str) -> &mut Self {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.key(key_code, Key::Character(character.into()), state);
        }
        self.wait(0.02)
    }

    fn ends(&self) -> (Cell, Cell) {
        (self.maze().start(), self.maze().goals().next().unwrap())
    }
}

#[test]
fn a_release_within_four_pixels_is_a_click_and_a_longer_drag_is_not() {
    let mut game = Game::in_a_pane(20);
    game.drag(MouseButton::Left, (110.0, 70.0), (113.0, 70.0)).drag(
        MouseButton::Right,
        (50.0, 210.0),
        (50.0, 210.0),
    );
    game.drag(MouseButton::Left, (310.0, 70.0), (316.0, 70.0)).drag(
        MouseButton::Left,
        (500.0, 70.0),
        (500.0, 70.0),
    );
    assert_eq!(game.ends(), (Cell::new(2, 10), Cell::new(5, 3)));
}

#[test]
fn the_wheel_zooms_at_the_pointer_a_drag_pans_and_f_fits() {
    let (mut game, pointer) = (Game::in_a_pane(20), Vec2::new(300.0, 120.0));
    let before = game.lens().place_at(pointer);
    let wheel = MouseWheel {
        unit: MouseScrollUnit::Line,
        x: 0.0,
        y: 4.0,
        window: WINDOW,
        phase: TouchPhase::Moved,
    };
    let zoomed = game.hover(pointer.x, pointer.y).send(wheel).wait(0.02).lens();
    assert!(zoomed.cell_size > 45.0 && zoomed.place_at(pointer).distance(before) < 0.1);
    let panned = game.drag(MouseButton::Middle, (200.0, 200.0), (260.0, 170.0)).lens();
    assert!((panned.origin - zoomed.origin).distance(Vec2::new(60.0, -30.0)) < 2.0);
    assert_eq!(game.tap_key(KeyCode::KeyF, "f").lens().cell_size, 20.0);
}

#[test]
fn a_tap_sets_the_goal_a_long_press_the_start_and_a_pinch_zooms() {
    use TouchPhase::*;
    let mut game = Game::in_a_pane(20);
    game.finger(1, Started, 110.0, 70.0).finger(1, Ended, 110.0, 70.0);
    game.finger(2, Started, 250.0, 210.0).wait(0.7).finger(2, Ended, 250.0, 210.0);
    game.finger(3, Started, 150.0, 300.0)
        .finger(4, Started, 250.0, 300.0)
        .finger(4, Moved, 350.0, 300.0);
    game.finger(3, Ended, 150.0, 300.0).finger(4, Ended, 350.0, 300.0);
    assert_eq!((game.ends(), game.lens().cell_size), ((Cell::new(12, 10), Cell::new(5, 3)), 40.0));
}

#[test]
fn a_lift_that_slow_frames_hold_up_is_still_a_tap() {
    let mut game = Game::in_a_pane(20);
    game.finger(1, TouchPhase::Started, 110.0, 70.0).wake_after(1).wake_after(1);
    game.finger(1, TouchPhase::Ended, 110.0, 70.0);
    assert_eq!(game.ends(), (Cell::new(0, 0), Cell::new(5, 3)));
}

#[test]
fn a_swipe_moves_the_player_once_for_each_direction() {
    use TouchPhase::*;
    let mut game = Game::in_a_pane(20);
    game.finger(1, Started, 200.0, 200.0)
        .finger(1, Moved, 240.0, 205.0)
        .finger(1, Moved, 280.0, 205.0);
    game.finger(1, Moved, 285.0, 250.0).finger(1, Ended, 285.0, 250.0);
    assert_eq!(game.wait(1.0).player_cell(), Cell::new(1, 1));
}

#[test]
fn the_keyboard_alone_moves_the_goal_on_any_layout() {
    let mut game = Game::in_a_pane(20);
    game.tap_key(KeyCode::KeyC, "с");
    assert_eq!(game.scene().mode.screen, Screen::Compare, "that letter is Cyrillic");
    game.tap_key(KeyCode::KeyD, "e").tap_key(KeyCode::KeyD, "e").tap_key(KeyCode::KeyS, "o");
    assert_eq!(game.tap_key(KeyCode::KeyU, "G").ends().1, Cell::new(2, 1));
}

#[test]
fn the_camera_follows_a_player_whose_cells_would_be_too_small() {
    let mut game = Game::in_a_pane(200);
    game.key(KeyCode::ArrowRight, Key::ArrowRight, ButtonState::Pressed).wait(6.0);
    let (lens, cell) = (game.lens(), game.player_cell());
    assert!(lens.cell_size >= 20.0 && cell.x > 40);
    assert!(lens.pane.contains(lens.pixel_at(Vec2::new(cell.x as f32, 0.5))));
}

#[test]
fn a_pinch_in_the_editor_draws_nothing_and_a_tap_does() {
    use TouchPhase::*;
    let mut game = Game::in_a_pane(20);
    game.act(Action::Show(Screen::Edit)).act(Action::PickTool(crate::game::editor::Tool::Solid));
    let before = game.maze();
    for slip in [0.0, 30.0] {
        game.finger(1, Started, 150.0, 300.0).finger(1, Moved, 150.0 - slip, 300.0).wait(0.1);
        game.finger(2, Started, 250.0, 300.0).finger(2, Moved, 280.0, 300.0);
        game.finger(2, Ended, 280.0, 300.0)
            .finger(1, Moved, 90.0, 250.0)
            .finger(1, Ended, 90.0, 250.0);
        assert_eq!((game.maze(), game.kept_mazes()), (before.clone(), vec![]));
    }
    game.finger(1, Started, 150.0, 300.0).wait(0.1).finger(1, Ended, 150.0, 300.0);
    assert_eq!(game.maze().open_cells(), 399);
}

#[test]
fn a_stroke_and_an_undo_in_one_frame_keep_their_order() {
    let undo = |game: &mut Game| {
        game.key(KeyCode::ControlLeft, Key::Control, ButtonState::Pressed);
        game.key(KeyCode::KeyZ, Key::Character("z".into()), ButtonState::Pressed);
        game.key(KeyCode::ControlLeft, Key::Control, ButtonState::Released);
    };
    let click = |game: &mut Game, x| {
        game.hover(x, 110.0).button(MouseButton::Left, ButtonState::Pressed);
        game.button(MouseButton::Left, ButtonState::Released);
    };
    let mut game = Game::in_a_pane(20);
    game.act(Action::Show(Screen::Edit)).act(Action::PickTool(crate::game::editor::Tool::Solid));
    for x in [30.0, 70.0, 110.0] {
        click(&mut game, x);
        if x == 70.0 {
            undo(&mut game);
        }
    }
    let maze = game.settle().maze();
    assert_eq!([1, 3, 5].map(|x| maze.cost(Cell::new(x, 5))), [None, Some(1), None]);
}

#[test]
fn no_key_reaches_the_maze_behind_a_dialog() {
    let mut game = Game::in_a_pane(20);
    let identity = game.act(Action::ToggleDialog(Dialog::Save)).scene().board.identity;
    for (key, letter) in [(KeyCode::KeyR, "R"), (KeyCode::KeyC, "c"), (KeyCode::KeyV, "v")] {
        game.tap_key(key, letter);
    }
    let Scene { board, mode, preferences, .. } = game.scene();
    assert!(board.identity == identity && mode.screen == Screen::Play && !preferences.arrows);
    assert!(
        game.key(KeyCode::Escape, Key::Escape, ButtonState::Pressed)
            .wait(0.02)
            .scene()
            .mode
            .dialog
            .is_none()
    );
}

#[test]
fn a_letter_whose_release_is_lost_under_cmd_is_not_held() {
    let mut game = Game::in_a_pane(20);
    game.key(KeyCode::SuperLeft, Key::Super, ButtonState::Pressed);
    game.key(KeyCode::KeyS, Key::Character("s".into()), ButtonState::Pressed).wait(0.1);
    game.key(KeyCode::SuperLeft, Key::Super, ButtonState::Released).wait(0.1);
    assert_eq!(game.act(Action::Dismiss).wait(1.0).player_cell(), Cell::new(0, 0));
}

#[test]
fn shift_reaches_a_shortcut_that_lies_under_wasd() {
    let mut game = Game::in_a_pane(20);
    let identity = game.scene().board.identity;
    assert_eq!(
        game.tap_key(KeyCode::KeyS, "r").wait(0.5).player_cell(),
        Cell::new(0, 1),
        "Colemak"
    );
    game.key(KeyCode::ShiftLeft, Key::Shift, ButtonState::Pressed).tap_key(KeyCode::KeyS, "R");
    assert_ne!(game.scene().board.identity, identity);

    game.read("portal", "#v1/size=5x1/generator=empty/seed=1/portal=0,0-3,0/end");
    assert_eq!(game.tap_key(KeyCode::KeyD, "E").wait(0.5).player_cell(), Cell::new(3, 0), "Dvorak");
    game.key(KeyCode::ShiftLeft, Key::Shift, ButtonState::Released)
        .compare("bfs")
        .act(Action::Seek(3));
    assert_eq!(game.tap_key(KeyCode::KeyW, ",").scene().timeline.step(), 2);
}
