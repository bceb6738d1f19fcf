use bevy_egui::egui::accesskit::Role;
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};

use super::{Game, recipe};
use crate::game::books::PrintSettings;
use crate::game::panel::{PaneCard, show_world};
use crate::game::pathfinding::PaneViewport;
use crate::game::prelude::*;
use crate::game::screens::adventure::LevelId;
use crate::game::screens::learn::{CurrentLesson, OpenLesson, TaskCheck};

impl Game {
    fn viewports(&self) -> Vec<Rect> {
        self.all::<PaneViewport>().iter().filter_map(|viewport| viewport.0).collect()
    }
}

pub(super) struct Screenful(pub Harness<'static, Game>);

impl Screenful {
    pub fn of(game: Game, size: [f32; 2]) -> Self {
        let frame = |ui: &mut egui::Ui, game: &mut Game| {
            show_world(ui, game.app.world_mut());
            game.app.update();
        };
        let mut harness = Harness::builder().with_size(size).build_ui_state(frame, game);
        harness.run_steps(4);
        Self(harness)
    }

    pub fn click(&mut self, label: &str) -> &mut Game {
        let is_control = |node: &egui_kittest::Node| {
            !matches!(node.accesskit_node().role(), Role::Label | Role::Heading)
        };
        self.0.get_all_by_label(label).find(is_control).unwrap().click();
        self.0.run_steps(4);
        self.0.state_mut()
    }

    pub fn choose(&mut self, list: &str, entry: &str) -> &mut Game {
        self.0.get_by_role_and_label(Role::ComboBox, list).click();
        self.0.run_steps(4);
        self.click(entry)
    }

    pub fn enter(&mut self, role: Role, field: &str, text: &str) -> &mut Game {
        self.0.get_by_role_and_label(role, field).click();
        self.0.run_steps(4);
        self.0.event(egui::Event::Text(text.into()));
        self.0.key_press(egui::Key::Enter);
        self.0.run_steps(4);
        self.0.state_mut()
    }
}

#[test]
fn the_maze_widgets_change_the_game_in_mid_carve() {
    let mut screen = Screenful::of(Game::carving(recipe("walk-jump", 30, 20, 1)), [1280.0, 1000.0]);
    screen.0.state_mut().wait(1.0);
    screen.click(&t!("more-maze"));
    assert_eq!(screen.choose("Preset", "Large, 80×50").maze().width(), 80);
    screen.choose("Generator", "Kruskal");
    screen.enter(Role::SpinButton, "Width", "17");
    screen.enter(Role::SpinButton, "Height", "99999");
    assert_eq!(screen.0.state().maze().height(), 2048);
    screen.enter(Role::SpinButton, "Height", "6");
    screen.enter(Role::SpinButton, "Loops", "25");
    screen.enter(Role::TextInput, "Seed", &u64::MAX.to_string());
    let expected = recipe("kruskal", 17, 6, u64::MAX).with_loops(25).generate().unwrap();
    assert_eq!(*screen.click("Finish").settle().maze(), expected);
    assert_ne!(screen.click("New maze").board().recipe.seed, u64::MAX);
}

#[test]
fn the_solver_widgets_change_the_search_in_mid_run() {
    let mut screen = Screenful::of(Game::carved(recipe("prim", 30, 20, 1)), [1280.0, 1000.0]);
    let solvers = |game: &mut Game| -> Vec<Solver> { game.searches().solvers() };
    assert_eq!(solvers(screen.choose("Algorithm", "BFS")), [Solver::BFS]);
    assert_eq!(solvers(screen.click("Compare").wait(1.0)), [Solver::DFS, Solver::ASTAR]);
    screen.click("Dijkstra");
    assert_eq!(solvers(screen.click("DFS")), [Solver::ASTAR, Solver::DIJKSTRA]);
    screen.click(&t!("tuning"));
    assert_eq!(solvers(screen.choose("Heuristic", "Zero"))[0].to_string(), "astar:zero");
    screen.click("Options");
    assert!(screen.click("Automatic speed").preferences().speed.is_some());
    screen.0.state_mut().settle();
    screen.click("To the end").assert_says("Both found the same route");
}

#[test]
fn a_weight_takes_a_decimal_comma_and_typing_at_the_save_dialog_is_the_title() {
    let mut screen = Screenful::of(Game::carved(recipe("prim", 9, 9, 1)), [1280.0, 1000.0]);
    screen.click(&t!("tuning"));
    assert_eq!(screen.enter(Role::SpinButton, "Weight", "1,5").preferences().solver.weight, 1.5);
    screen.click("Save");
    screen.0.event(egui::Event::Text("Rosa".into()));
    screen.0.run_steps(4);
    assert_eq!(screen.0.state().get::<PrintSettings>().title, "Rosa");
}

#[test]
fn a_double_click_on_next_level_takes_no_hint() {
    let mut game = Game::new();
    game.win_level(LevelId::World(0, 0)).wait(5.0);
    let mut screen = Screenful::of(game, [1280.0, 720.0]);
    let mut asks_for_hint = |label, seconds| {
        screen.0.input_mut().time = Some(seconds);
        screen.click(label).until_playable();
        screen.0.run_steps(4);
        screen.0.state().status().contains("A hint costs")
    };
    assert!(!asks_for_hint("Next level", 10.0));
    assert!(!asks_for_hint("Hint", 10.2));
    assert!(asks_for_hint("Hint", 11.0));
}

#[test]
fn the_panes_fit_beside_the_panel_at_any_size() {
    for size in [[1280.0, 720.0], [800.0, 600.0], [390.0, 844.0], [3840.0, 2160.0]] {
        let mut game = Game::carved(recipe("prim", 30, 20, 1));
        game.compare("dfs,astar,bfs,greedy").prefer(|it| it.inspector = true);
        let screen = Screenful::of(game, size);
        let panes = screen.0.state().viewports();
        let free = Rect::new(if size[0] < 720.0 { 0.0 } else { 292.0 }, 0.0, size[0], size[1]);
        assert_eq!(panes.len(), 4, "{size:?}");
        for (index, pane) in panes.iter().enumerate() {
            assert_eq!(free.intersect(*pane), *pane, "{size:?}");
            assert!(panes[..index].iter().all(|other| other.intersect(*pane).is_empty()));
        }
    }
}

#[test]
fn large_text_and_low_windows_leave_room_for_the_mazes() {
    let cases =
        [(1280.0, 720.0, 200), (390.0, 844.0, 200), (844.0, 390.0, 100), (640.0, 360.0, 100)];
    for (width, height, text_size) in cases {
        let mut game = Game::carved(recipe("prim", 30, 20, 1).with_loops(10));
        game.compare("dfs,astar").prefer(|it| it.text_size = text_size);
        let ctx = egui::Context::default();
        let play = Action::from(ShowScreen(Screen::Play));
        for action in [Playback::Finish.into(), OpenLesson(3).into(), play] {
            game.act(action.clone()).settle();
            for _ in 0..5 {
                game.draw(&ctx, [width, height]);
            }
            let panes = game.viewports();
            let least = panes.first().map_or(0.0, |pane| pane.size().min_element());
            assert!(least > 50.0, "{least} at {width}x{height}, {text_size}%, after {action:?}");
        }
    }
}

#[test]
fn no_button_runs_off_a_phone() {
    let mut screen = Screenful::of(Game::carved(recipe("prim", 30, 20, 1)), [340.0, 700.0]);
    for tab in ["Play", "Compare", "Edit", "Learn", "More", "Study"] {
        screen.click(tab).settle();
        screen.0.run_steps(4);
        for button in screen.0.get_all_by_role(Role::Button) {
            assert!(button.rect().right() < 340.5, "{tab}: {:?}", button.accesskit_node().label());
        }
    }
}

#[test]
fn the_maze_of_play_covers_half_the_window_and_grows_when_the_panel_is_hidden() {
    let share = |game: &Game| 600.0 * game.placement().cell_size.powi(2) / (1280.0 * 720.0);
    let (mut game, ctx) = (Game::carved(recipe("prim", 30, 20, 1)), egui::Context::default());
    (0..5).for_each(|_| game.draw(&ctx, [1280.0, 720.0]));
    assert!(share(&game) >= 0.5);
    let mut screen = Screenful::of(game, [1280.0, 720.0]);
    let beside_panel = share(screen.click("Compare"));
    assert!(share(screen.click("Hide the side panel (B)")) > 1.3 * beside_panel);
    assert_eq!(share(screen.click("Settings")), beside_panel);
}

#[test]
fn what_has_no_room_is_named_and_notices_cover_no_pane() {
    let mut game = Game::carved(recipe("prim", 30, 20, 1));
    game.compare("dfs,astar,bfs,greedy").prefer(|it| (it.inspector, it.numbers) = (true, true));
    ["Dear class", "+--+", "version 1"].into_iter().for_each(|text| _ = game.read(text, text));
    let screen = Screenful::of(game, [850.0, 480.0]);
    screen.0.get_by_label_contains("No room for the inspector");
    screen.0.get_by_label_contains("Zoom in to see g, h and f");
    let game = screen.0.state();
    let dismiss = screen.0.get_all_by_label("Dismiss").last().unwrap().rect();
    assert!(game.all::<PaneCard>().iter().all(|it| it.card.bottom() <= dismiss.top()));
    assert!(game.get::<Layout>().covers.is_empty());
}

#[test]
fn a_teacher_sets_conventions_and_writes_a_lesson_that_can_be_done() {
    let mut game = Game::on_tiles("S../..G");
    game.compare("astar");
    let mut screen = Screenful::of(game, [1280.0, 1400.0]);
    screen.click(&t!("tuning"));
    screen.choose("Ties", "Oldest first");
    let solvers = screen.choose("Order", "right, down, left, up").searches().solvers();
    assert_eq!(solvers[0].to_string(), "astar:oldest:right.down.left.up");

    screen.click("Teaching");
    screen.click("Write a lesson…");
    screen.enter(Role::TextInput, "Title", "Неделя 3");
    screen.enter(Role::MultilineTextInput, "Text", "مرحبا بكم");
    for (task, is_fair) in [("Find the first difference", false), ("Walk to the goal", true)] {
        screen.choose("Task", task).until(|game| game.get::<TaskCheck>().is_fair == Some(is_fair));
        screen.0.run_steps(2);
        assert_eq!(screen.click("Try it").screen() == Screen::Learn, is_fair);
    }
    assert!(
        crate::game::widgets::missing_characters(&screen.0.ctx, "Неделя à 泥 م \u{13000}")
            .iter()
            .eq([&'\u{13000}'])
    );
    let lesson = screen.0.state().get::<CurrentLesson>().lesson();
    assert_eq!((lesson.text(""), lesson.text("-text")), ("Неделя 3".into(), "مرحبا بكم\n".into()));
    assert_eq!(lesson.solvers, solvers);
}
