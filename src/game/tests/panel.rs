use bevy_egui::egui::accesskit::Role;
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};

use super::*;
use crate::game::view::Layout;
use crate::solve::Solver;

struct Screenful(Harness<'static, Game>);

impl Screenful {
    fn of(game: Game, size: [f32; 2]) -> Self {
        let frame = |ui: &mut egui::Ui, game: &mut Game| {
            show_world(ui, game.app.world_mut());
            game.app.update();
        };
        let mut harness = Harness::builder().with_size(size).build_ui_state(frame, game);
        harness.run_steps(4);
        Self(harness)
    }

    fn click(&mut self, label: &str) -> &mut Game {
        let is_control = |node: &egui_kittest::Node| node.accesskit_node().role() != Role::Label;
        self.0.get_all_by_label(label).find(is_control).unwrap().click();
        self.0.run_steps(4);
        self.0.state_mut()
    }

    fn choose(&mut self, list: &str, entry: &str) -> &mut Game {
        self.0.get_by_role_and_label(Role::ComboBox, list).click();
        self.0.run_steps(4);
        self.click(entry)
    }

    fn enter(&mut self, role: Role, field: &str, text: &str) -> &mut Game {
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
    assert_ne!(screen.click("New maze").scene().board.recipe.seed, u64::MAX);
}

#[test]
fn the_solver_widgets_change_the_search_in_mid_run() {
    let mut screen = Screenful::of(Game::carved(recipe("prim", 30, 20, 1)), [1280.0, 1000.0]);
    let solvers = |game: &mut Game| -> Vec<Solver> { game.scene().searches.solvers() };
    assert_eq!(solvers(screen.choose("Algorithm", "BFS")), [Solver::BFS]);
    assert_eq!(solvers(screen.click("Compare").wait(1.0)), [Solver::DFS, Solver::ASTAR]);
    screen.click("Dijkstra");
    assert_eq!(solvers(screen.click("DFS")), [Solver::ASTAR, Solver::DIJKSTRA]);
    screen.click("Heuristic and weight");
    assert_eq!(solvers(screen.choose("Heuristic", "Zero"))[0].to_string(), "astar:zero");
    assert!(screen.click("Automatic").scene().preferences.speed.is_some());
    screen.0.state_mut().settle();
    screen.click("To the end").assert_says("Both found the same route");
    assert_eq!(screen.click("Add loops").scene().board.recipe.loops, 10);
}

#[test]
fn a_weight_takes_a_decimal_comma_and_typing_at_the_save_dialog_is_the_title() {
    let mut screen = Screenful::of(Game::carved(recipe("prim", 9, 9, 1)), [1280.0, 1000.0]);
    screen.click("Heuristic and weight");
    assert_eq!(
        screen.enter(Role::SpinButton, "Weight", "1,5").scene().preferences.solver.weight,
        1.5
    );
    screen.click("Save");
    screen.0.event(egui::Event::Text("Rosa".into()));
    screen.0.run_steps(4);
    assert_eq!(screen.0.state().scene().preferences.title, "Rosa");
}

#[test]
fn the_panes_fit_beside_the_panel_at_any_size() {
    for size in [[1280.0, 720.0], [800.0, 600.0], [390.0, 844.0], [3840.0, 2160.0]] {
        let mut game = Game::carved(recipe("prim", 30, 20, 1));
        game.compare("dfs,astar,bfs,greedy").prefer(|preferences| preferences.inspector = true);
        let screen = Screenful::of(game, size);
        let layout = screen.0.state().app.world().resource::<Layout>();
        let free = Rect::new(if size[0] < 720.0 { 0.0 } else { 268.0 }, 0.0, size[0], size[1]);
        assert_eq!(layout.panes.len(), 4, "{size:?}");
        for (index, pane) in layout.panes.iter().enumerate() {
            assert_eq!(free.intersect(*pane), *pane, "{size:?}");
            assert!(layout.panes[..index].iter().all(|other| other.intersect(*pane).is_empty()));
        }
    }
}

#[test]
fn large_text_and_low_windows_leave_room_for_the_mazes() {
    let cases =
        [(1280.0, 720.0, 200), (390.0, 844.0, 200), (844.0, 390.0, 100), (640.0, 360.0, 100)];
    for (width, height, text_size) in cases {
        let mut game = Game::carved(recipe("prim", 30, 20, 1).with_loops(10));
        game.compare("dfs,astar").prefer(|preferences| preferences.text_size = text_size);
        let ctx = egui::Context::default();
        for action in [Action::Finish, Action::OpenLesson(3), Action::Show(Screen::Play)] {
            game.act(action.clone()).settle();
            for _ in 0..5 {
                game.draw(&ctx, [width, height]);
            }
            let panes = &game.app.world().resource::<Layout>().panes;
            let least = panes.first().map_or(0.0, |pane| pane.size().min_element());
            assert!(least > 50.0, "{least} at {width}x{height}, {text_size}%, after {action:?}");
        }
    }
}

#[test]
fn no_button_runs_off_a_phone() {
    let mut screen = Screenful::of(Game::carved(recipe("prim", 30, 20, 1)), [340.0, 700.0]);
    for tab in ["Play", "Compare", "Edit", "Learn", "Study"] {
        screen.click(tab).settle();
        screen.0.run_steps(4);
        for button in screen.0.get_all_by_role(Role::Button) {
            assert!(button.rect().right() < 340.0, "{tab}: {:?}", button.accesskit_node().label());
        }
    }
}
