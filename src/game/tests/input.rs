use bevy::input::ButtonState::{self, Pressed, Released};
use bevy::input::keyboard::Key;
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase::{self, Ended, Moved, Started};

use super::{Game, recipe};
use crate::game::pathfinding::PaneViewport;
use crate::game::prelude::*;
use crate::game::screens::edit::{Draw, Tool};
use crate::game::view::laboratory::PaneCamera;
use crate::game::view::{MazeCamera, Placement, Room};

const WINDOW: Entity = Entity::PLACEHOLDER;

impl Game {
    /// An open field in a pane that shows 20 cells a side at 20 pixels each.
    pub(super) fn in_a_pane(side: u32) -> Self {
        let mut game = Self::carved(recipe("empty", side, side, 1));
        game.app.add_systems(PostUpdate, |mut viewports: Query<&mut PaneViewport>| {
            viewports.iter_mut().for_each(|mut it| it.0 = Some(Rect::new(0.0, 0.0, 402.0, 402.0)));
        });
        game.settle();
        game
    }

    pub(super) fn placement(&self) -> Placement {
        let (world, rect) = (self.app.world(), self.all::<PaneViewport>()[0].0.unwrap());
        let mut cameras = world.try_query_filtered::<&MazeCamera, With<PaneCamera>>().unwrap();
        cameras.single(world).unwrap().placement(Room::for_board(self.board(), rect, self.get()))
    }

    pub(super) fn hover(&mut self, x: f32, y: f32) -> &mut Self {
        self.send(CursorMoved { window: WINDOW, position: Vec2::new(x, y), delta: None })
    }

    pub(super) fn button(&mut self, button: MouseButton, state: ButtonState) -> &mut Self {
        self.send(MouseButtonInput { button, state, window: WINDOW })
    }

    pub(super) fn drag(
        &mut self,
        button: MouseButton,
        from: (f32, f32),
        to: (f32, f32),
    ) -> &mut Self {
        self.hover(from.0, from.1).button(button, Pressed);
        self.hover(to.0, to.1).button(button, Released).wait(0.02)
    }

    pub(super) fn finger(&mut self, id: u64, phase: TouchPhase, x: f32, y: f32) -> &mut Self {
        self.send(TouchInput { phase, position: Vec2::new(x, y), window: WINDOW, force: None, id })
            .wait(0.02)
    }

    pub(super) fn tap_key(&mut self, key_code: KeyCode, character: &str) -> &mut Self {
        for state in [Pressed, Released] {
            self.key(key_code, Key::Character(character.into()), state);
        }
        self.wait(0.02)
    }

    pub(super) fn ends(&self) -> (Cell, Cell) {
        (self.maze().start(), self.maze().goals().next().unwrap())
    }
}

#[test]
fn a_release_within_four_pixels_is_a_click_and_a_longer_drag_is_not() {
    let mut game = Game::in_a_pane(20);
    game.drag(MouseButton::Left, (110.0, 70.0), (113.0, 70.0));
    game.drag(MouseButton::Right, (50.0, 210.0), (50.0, 210.0));
    game.drag(MouseButton::Left, (310.0, 70.0), (316.0, 70.0));
    game.drag(MouseButton::Left, (500.0, 70.0), (500.0, 70.0));
    assert_eq!(game.ends(), (Cell::new(2, 10), Cell::new(5, 3)));
}

#[test]
fn the_wheel_zooms_at_the_pointer_a_drag_pans_and_f_fits() {
    let (mut game, pointer) = (Game::in_a_pane(20), Vec2::new(300.0, 120.0));
    let before = game.placement().place_at(pointer);
    let wheel =
        MouseWheel { unit: MouseScrollUnit::Line, x: 0.0, y: 4.0, window: WINDOW, phase: Moved };
    let zoomed = game.hover(pointer.x, pointer.y).send(wheel).wait(0.02).placement();
    assert!(zoomed.cell_size > 45.0 && zoomed.place_at(pointer).distance(before) < 0.1);
    let panned = game.drag(MouseButton::Middle, (200.0, 200.0), (260.0, 170.0)).placement();
    assert!((panned.origin - zoomed.origin).distance(Vec2::new(60.0, -30.0)) < 2.0);
    assert_eq!(game.tap_key(KeyCode::KeyF, "f").placement().cell_size, 20.0);
}

#[test]
fn a_tap_sets_the_goal_a_long_press_the_start_and_a_pinch_zooms() {
    let mut game = Game::in_a_pane(20);
    game.finger(1, Started, 110.0, 70.0).finger(1, Ended, 110.0, 70.0);
    game.finger(2, Started, 250.0, 210.0).wait(0.7).finger(2, Ended, 250.0, 210.0);
    game.finger(3, Started, 150.0, 300.0).finger(4, Started, 250.0, 300.0);
    game.finger(4, Moved, 350.0, 300.0).finger(3, Ended, 150.0, 300.0);
    assert_eq!(game.finger(4, Ended, 350.0, 300.0).ends(), (Cell::new(12, 10), Cell::new(5, 3)));
    assert_eq!(game.placement().cell_size, 40.0);
}

#[test]
fn a_lift_that_slow_frames_hold_up_is_still_a_tap() {
    let mut game = Game::in_a_pane(20);
    game.finger(1, Started, 110.0, 70.0).wake_after(1).wake_after(1);
    game.finger(1, Ended, 110.0, 70.0);
    assert_eq!(game.ends(), (Cell::new(0, 0), Cell::new(5, 3)));
}

#[test]
fn a_swipe_moves_the_player_once_for_each_direction() {
    let mut game = Game::in_a_pane(20);
    game.finger(1, Started, 200.0, 200.0).finger(1, Moved, 240.0, 205.0);
    game.finger(1, Moved, 280.0, 205.0);
    game.finger(1, Moved, 285.0, 250.0).finger(1, Ended, 285.0, 250.0);
    assert_eq!(game.wait(1.0).player_cell(), Cell::new(1, 1));
}

#[test]
fn the_keyboard_alone_moves_the_goal_on_any_layout() {
    let mut game = Game::in_a_pane(20);
    game.tap_key(KeyCode::KeyC, "с");
    assert_eq!(game.screen(), Screen::Compare, "that letter is Cyrillic");
    game.tap_key(KeyCode::KeyD, "e").tap_key(KeyCode::KeyD, "e").tap_key(KeyCode::KeyS, "o");
    assert_eq!(game.tap_key(KeyCode::KeyU, "G").ends().1, Cell::new(2, 1));
}

#[test]
fn the_view_follows_a_player_whose_cells_would_be_too_small() {
    let mut game = Game::in_a_pane(200);
    game.key(KeyCode::ArrowRight, Key::ArrowRight, Pressed).wait(6.0);
    let (placement, cell) = (game.placement(), game.player_cell());
    assert!(placement.cell_size >= 20.0 && cell.x > 40);
    assert!(placement.pane.contains(placement.pixel_at(Vec2::new(cell.x as f32, 0.5))));
}

#[test]
fn a_pinch_in_the_editor_draws_nothing_and_a_tap_does() {
    let mut game = Game::in_a_pane(20);
    game.show(Screen::Edit).act(Draw::PickTool(Tool::Solid));
    let before = game.maze();
    for slip in [0.0, 30.0] {
        game.finger(1, Started, 150.0, 300.0).finger(1, Moved, 150.0 - slip, 300.0).wait(0.1);
        game.finger(2, Started, 250.0, 300.0).finger(2, Moved, 280.0, 300.0);
        game.finger(2, Ended, 280.0, 300.0).finger(1, Moved, 90.0, 250.0);
        game.finger(1, Ended, 90.0, 250.0);
        assert_eq!((game.maze(), game.kept_mazes()), (before.clone(), vec![]));
    }
    game.finger(1, Started, 150.0, 300.0).wait(0.1).finger(1, Ended, 150.0, 300.0);
    assert_eq!(game.maze().open_cells(), 399);
}

#[test]
fn a_stroke_and_an_undo_in_one_frame_keep_their_order() {
    let undo = |game: &mut Game| {
        game.key(KeyCode::ControlLeft, Key::Control, Pressed);
        game.key(KeyCode::KeyZ, Key::Character("z".into()), Pressed);
        game.key(KeyCode::ControlLeft, Key::Control, Released);
    };
    let click = |game: &mut Game, x| {
        game.hover(x, 110.0).button(MouseButton::Left, Pressed);
        game.button(MouseButton::Left, Released);
    };
    let mut game = Game::in_a_pane(20);
    game.show(Screen::Edit).act(Draw::PickTool(Tool::Solid));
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
    let identity = game.act(ToggleDialog(Dialog::Save)).board().identity;
    for (key, letter) in [(KeyCode::KeyR, "R"), (KeyCode::KeyC, "c"), (KeyCode::KeyV, "v")] {
        game.tap_key(key, letter);
    }
    assert_eq!((game.board().identity, game.screen()), (identity, Screen::Play));
    assert!(!game.preferences().arrows);
    game.key(KeyCode::Escape, Key::Escape, Pressed).wait(0.02);
    assert_eq!(*game.get::<State<Dialog>>(), Dialog::None);
}

#[test]
fn a_letter_whose_release_is_lost_under_cmd_is_not_held() {
    let mut game = Game::in_a_pane(20);
    game.key(KeyCode::SuperLeft, Key::Super, Pressed);
    game.key(KeyCode::KeyS, Key::Character("s".into()), Pressed).wait(0.1);
    game.key(KeyCode::SuperLeft, Key::Super, Released).wait(0.1);
    assert_eq!(game.act(Dismiss).wait(1.0).player_cell(), Cell::new(0, 0));
}

#[test]
fn shift_reaches_a_shortcut_that_lies_under_wasd() {
    let mut game = Game::in_a_pane(20);
    let identity = game.board().identity;
    assert_eq!(game.tap_key(KeyCode::KeyS, "r").wait(0.5).player_cell().y, 1, "Colemak");
    game.key(KeyCode::ShiftLeft, Key::Shift, Pressed).tap_key(KeyCode::KeyS, "R");
    assert_ne!(game.board().identity, identity);

    game.read("portal", "#v1/size=5x1/generator=empty/seed=1/portal=0,0-3,0/end");
    assert_eq!(game.tap_key(KeyCode::KeyD, "E").wait(0.5).player_cell(), Cell::new(3, 0), "Dvorak");
    game.key(KeyCode::ShiftLeft, Key::Shift, Released).compare("bfs").act(Playback::Seek(3));
    assert_eq!(game.tap_key(KeyCode::KeyW, ",").timeline().step(), 2);
}

#[test]
fn on_the_stage_a_drag_is_one_move_until_it_goes_on_far_and_a_click_walks_there() {
    let (mut game, ctx) = (Game::in_level("9x1", "yarn=7,0"), egui::Context::default());
    (0..4).for_each(|_| game.wait(0.5).draw(&ctx, [1280.0, 720.0]));
    game.finger(1, Started, 300.0, 360.0)
        .finger(1, Moved, 340.0, 360.0)
        .finger(1, Moved, 440.0, 360.0);
    game.assert_says("The cat is at 1,0");
    game.finger(1, Moved, 490.0, 360.0)
        .finger(1, Ended, 490.0, 360.0)
        .assert_says("The cat is at 2,0");

    let cell = game.wait(1.0).one::<Placement>().pixel_at(Vec2::new(5.5, 0.5)).into();
    game.drag(MouseButton::Right, cell, cell).wait(1.0).assert_says("The cat is at 2,0");
    game.finger(2, Started, cell.0, cell.1).wait(1.0).assert_says("The cat is at 2,0");
    game.finger(2, Ended, cell.0, cell.1).wait(1.0).assert_says("The cat is at 5,0");
}
