//! Controls by their names, the focus, and whole tasks by keyboard.

use bevy_egui::egui::accesskit::{Action, Role};

use super::listener::Listener;
use super::{Game, recipe};
use crate::game::board::Value;
use crate::game::generation::{MakeGraph, MakeMaze};
use crate::game::pathfinding::HeuristicCheck;
use crate::game::prelude::*;
use crate::game::screens::adventure::{LevelId, PlayLevel};
use crate::game::screens::learn::{CurrentLesson, LESSONS};
use crate::game::screens::study::Study;
use crate::game::view::{MoveCursor, Pointed, UseTool, ValueEditor};
use crate::graph::Example;
use crate::teach::Task;

fn small() -> Game {
    Game::carved(recipe("prim", 6, 4, 1))
}

impl Listener {
    /// Opens every fold, list and menu. Drawing each checks its names. Gives how many controls there were.
    fn open_everything(&mut self) -> usize {
        let (mut tried, mut controls) = (HashSet::new(), HashSet::new());
        loop {
            let nodes = self.nodes();
            controls.extend(
                nodes.iter().filter(|it| it.1.supports_action(Action::Focus)).map(|it| it.0),
            );
            let mut closed = nodes
                .iter()
                .filter(|(_, node)| node.is_expanded() == Some(false) && !node.is_disabled());
            let Some(&(id, _)) = closed.find(|it| tried.insert(it.0)) else {
                return controls.len();
            };
            if self.ask(Action::Click, id).game.get::<Layout>().has_menu {
                self.press("Escape");
            }
        }
    }

    fn cursor(&self) -> Option<Id> {
        self.game.get::<Pointed>().cell(self.game.board())
    }

    fn jump_to(&mut self, place: Id) -> &mut Self {
        let is_there = (0..50).any(|_| self.press("End").cursor() == Some(place));
        assert!(is_there, "End never comes to {place}");
        self
    }

    fn is_lesson_done(&self) -> bool {
        self.game.get::<CurrentLesson>().is_done
    }
}

#[test]
fn every_control_of_every_screen_and_dialog_has_a_name() {
    let mut listener = Listener::to(small());
    for has_graph in [false, true] {
        for screen in Screen::iter().filter(|&screen| screen != Screen::Level) {
            listener.game.show(screen);
            if has_graph && screen == Screen::Compare {
                listener.game.act(MakeGraph::Example(Example::all().next().unwrap()));
            }
            assert!(listener.settle().open_everything() > 1, "{screen}");
        }
    }
    listener.game.show(Screen::Compare).act(MakeGraph::Leave).settle();
    for dialog in [
        Dialog::Help,
        Dialog::Open,
        Dialog::Save,
        Dialog::Book,
        Dialog::MyMazes,
        Dialog::WriteLesson,
    ] {
        listener.game.act(ToggleDialog(dialog));
        assert!(listener.settle().open_everything() > 0, "{dialog:?}");
    }
    listener.game.act(Dismiss).read("odd.txt", "S..\n.?.\n..G");
    assert_eq!(listener.settle().focused().0, Role::Dialog);
    assert!(listener.open_everything() > 3);
    listener.game.act(Dismiss).act(PlayLevel(LevelId::World(0, 0))).until_playable();
    assert!(listener.settle().press("Escape").open_everything() > 5);
}

#[test]
fn a_control_tells_its_value_its_state_and_why_it_is_disabled() {
    let mut listener = Listener::to(small());
    assert_eq!(listener.find(Role::Slider, "Width").1.numeric_value(), Some(6.0));
    assert_eq!(listener.find(Role::ComboBox, "Generator").1.value(), Some("Prim"));
    listener.focus(Role::Slider, "Width").press("Right Right").settle();
    assert_eq!(listener.game.maze().width(), 8);
    listener.focus(Role::SpinButton, "Height").enter("9");
    assert_eq!(listener.game.maze().height(), 9);

    listener.game.finish();
    listener.click(Role::Button, "Edit").settle();
    let is_on = |listener: &Listener, name| listener.find(Role::Button, name).1.toggled().unwrap();
    assert_eq!(
        ["Edit", "Play", "Wall", "Solid"].map(|it| is_on(&listener, it)),
        [true, false, true, false].map(Into::into)
    );
    let redo = listener.find(Role::Button, "Redo").1;
    assert!(redo.is_disabled() && redo.description() == Some(&t!("nothing-to-redo")));
}

#[test]
fn the_focus_goes_into_a_list_or_a_dialog_and_comes_back() {
    let mut listener = Listener::to(small());
    assert_eq!(listener.focused(), (Role::Canvas, "Maze"));
    assert_eq!(listener.press("Tab").focused(), (Role::Button, "Play"));
    listener.click(Role::ComboBox, "Algorithm");
    assert_eq!(listener.focused(), (Role::ListBoxOption, "A*"));
    assert_eq!(listener.press("Left Up Up Up Up Up Up").focused().0, Role::ListBoxOption);
    assert_eq!(listener.game.player_cell(), Cell::new(0, 0));
    let chosen = listener.press("r Down Down").focused().1.to_owned();
    assert_eq!(listener.press("Enter").focused(), (Role::ComboBox, "Algorithm"));
    assert_eq!([chosen, solver_name(listener.game.preferences().solver)], ["BFS", "BFS"]);
    assert_eq!(listener.game.board().seed(), Some(1), "a key in a list is no shortcut");

    assert_eq!(listener.click(Role::Button, "Help").focused(), (Role::Dialog, "Controls"));
    assert!(listener.nodes().iter().all(|(_, node)| node.label() != Some("New maze")));
    assert_eq!(listener.press("Escape").focused(), (Role::Button, "Help"));
    assert_eq!(listener.press("Escape").focused(), (Role::Canvas, "Maze"));

    listener.click(Role::Button, "More");
    assert_eq!(listener.press("Enter").focused(), (Role::Button, "More"));
    assert_eq!(listener.game.screen(), Screen::Study);
}

#[test]
fn whatever_tab_comes_to_is_in_sight_even_at_twice_the_size() {
    for screen in [Screen::Play, Screen::Compare, Screen::Learn, Screen::Edit, Screen::Code] {
        let mut game = small();
        game.prefer(|it| it.text_size = 200).show(screen).settle();
        let mut listener = Listener::to(game);
        assert_eq!(listener.outline.zoom, 2.0);
        for is_in_drawer in [false, true] {
            for _ in 0..30 {
                listener.press("Tab");
                let seen = listener.outline.nodes[&listener.outline.focus].bounds().unwrap();
                let is_seen = seen.width() >= 10.0
                    && seen.height() >= 10.0
                    && seen.x1 < 641.0
                    && seen.y1 < 361.0;
                assert!(is_seen, "{:?} on {screen}, {is_in_drawer}: {seen:?}", listener.focused());
                if listener.game.get::<Layout>().is_typing && screen == Screen::Code {
                    listener.press("Escape");
                }
            }
            listener.game.act(ToggleDialog(Dialog::Drawer));
            listener.settle();
        }
    }
}

#[test]
fn every_lesson_can_be_finished_with_no_pointer_and_no_letters() {
    let mut game = small();
    game.prefer(|it| it.letter_keys = false);
    let mut listener = Listener::to(game);
    listener.click(Role::Button, "Learn").settle();
    for (number, lesson) in (1..).zip(LESSONS.iter()) {
        listener.click(Role::Button, &format!("{number}. ")).settle().press("Escape");
        assert!(!listener.is_lesson_done());
        do_task(&mut listener, lesson.task);
        listener.settle();
        assert!(listener.is_lesson_done(), "lesson {number}: {}", listener.game.status());
        listener.hears(&lesson.text("-moral"));
    }
}

fn do_task(listener: &mut Listener, task: Task) {
    match task {
        Task::Walk => {
            let (maze, route) =
                (listener.game.maze(), listener.game.searches().runs[0].route().cloned());
            for pair in route.unwrap().ids().windows(2) {
                let dir = maze.move_between(pair[0], pair[1]).unwrap();
                listener.press(["Right", "Left", "Down", "Up"][usize::from(dir.index())]);
            }
            return;
        }
        Task::Predict(count) => {
            for _ in 0..count {
                let trace = &listener.game.searches().runs[0].trace;
                let (grid, next) =
                    (*listener.game.maze().grid(), trace.place_taken_at(trace.step() + 1).unwrap());
                while listener.cursor() != Some(next) {
                    let [at, to] =
                        [listener.cursor().unwrap_or(listener.game.maze().start_id()), next]
                            .map(|it| grid.cell(it));
                    let ways = [
                        (at.x < to.x, "Right"),
                        (at.x > to.x, "Left"),
                        (at.y < to.y, "Down"),
                        (true, "Up"),
                    ];
                    listener.press(ways.into_iter().find(|way| way.0).unwrap().1);
                }
                listener.press("Shift+Enter");
            }
            return;
        }
        Task::FindDifference => {
            listener.click(Role::Button, &t!("first-difference"));
            return;
        }
        Task::SwapEnds => _ = listener.click(Role::Button, &t!("swap-ends")).press("Escape"),
        Task::ShowGraph => _ = listener.click(Role::Button, &t!("show-as-graph")).press("Escape"),
        Task::MoveGoal => _ = listener.press("Right Shift+Enter"),
        Task::ShowBest => _ = listener.press("Space"),
        Task::MakeAdmissible | Task::MakeConsistent => mend_h(listener, task),
        Task::Watch => {}
    }
    listener.settle().press("Enter");
}

/// Lowers the first h in the table of faults, until there is none.
fn mend_h(listener: &mut Listener, task: Task) {
    let is_mended = |listener: &Listener| {
        let judged = listener.game.get::<HeuristicCheck>().judged.as_ref().unwrap();
        judged.is_admissible() && (task == Task::MakeAdmissible || judged.is_consistent())
    };
    while !is_mended(listener) {
        let faults = listener.table(if task == Task::MakeAdmissible {
            "Where h is too high"
        } else {
            "Where h falls"
        });
        let map = listener.game.board().map();
        let node = map.places().find(|&node| map.name(node) == faults[1][0]).unwrap();
        listener.jump_to(node).press("Shift+Enter");
        assert_eq!(listener.game.get::<ValueEditor>().open, Some((Value::H(node), 0)));
        assert_eq!(listener.focused(), (Role::TextInput, &*format!("h {}", faults[1][0])));
        listener.enter("0");
    }
}

#[test]
fn a_maze_is_drawn_by_keyboard() {
    let mut game = Game::carved(recipe("empty", 4, 3, 1));
    game.show(Screen::Edit).settle();
    let mut listener = Listener::to(game);
    listener.press("Right g").hears("Press the arrow");
    listener.press("Right").settle().hears("1,0. Open: left 1, down 2.");
    assert!(listener.game.maze().walls(1).has(Dir::RIGHT));
    listener
        .click(Role::Button, "Cost")
        .press("Escape Down g")
        .settle()
        .hears("1,1, mud that costs 5.");
    listener
        .click(Role::Button, "Portal")
        .press("Escape g Right Right g")
        .settle()
        .hears("portal to 1,1");
    listener.click(Role::Button, "Undo").settle();
    assert!(listener.game.maze().portal_ids().is_empty());
}

#[test]
fn every_wall_of_every_shape_is_in_reach_of_the_keyboard() {
    for shape in [Shape::Square, Shape::Hex, Shape::Triangle, Shape::Polar] {
        let mut game = Game::carved(Recipe { shape, ..recipe("empty", 4, 4, 1) });
        game.show(Screen::Edit).settle();
        let (empty, mut built) = (game.maze(), BTreeSet::new());
        for (cell, arrow) in empty
            .grid()
            .ids()
            .flat_map(|cell| [Dir::UP, Dir::DOWN, Dir::LEFT, Dir::RIGHT].map(|it| (cell, it)))
        {
            let place = Some(game.board().centre_of(cell));
            *game.app.world_mut().resource_mut() = Pointed { place, is_cursor: true, ..default() };
            let before = game.maze().walls(cell);
            game.act(UseTool).act(MoveCursor(arrow)).settle();
            let toggled = empty
                .sides(cell)
                .keep(|side| game.maze().walls(cell).has(side) != before.has(side));
            built.extend(
                toggled
                    .into_iter()
                    .map(|side| BTreeSet::from([cell, empty.grid().step(cell, side)])),
            );
        }
        assert_eq!(built.len() as u32, empty.grid().inner_sides(), "{shape}");
    }
}

#[test]
fn a_graph_is_drawn_by_keyboard() {
    let mut game = small();
    game.show(Screen::Edit).act(MakeGraph::Empty).settle();
    let mut listener = Listener::to(game);
    let (nodes, start) = (listener.game.board().map().len(), listener.game.board().map().start());
    listener.jump_to(start).press("g Down").settle();
    assert_eq!(listener.game.board().map().len(), nodes + 1);
    listener.jump_to(nodes).press("g g").enter("Home");
    listener.click(Role::Button, &t!("graph-tool-edge")).press("Escape");
    listener.jump_to(nodes).press("g").jump_to(start).sayings();
    listener.press("g").settle().hears("Home 1");
}

#[test]
fn single_letters_can_be_turned_off_and_the_other_keys_stay() {
    let mut listener = Listener::to(Game::carved(recipe("empty", 6, 1, 1)));
    listener
        .press("d")
        .click(Role::Button, "Options")
        .click(Role::CheckBox, "Single-letter")
        .press("Escape");
    let seed = listener.game.board().seed();
    listener.sayings();
    assert_eq!(listener.press("d r c i ? +").heard(), "");
    assert_eq!((listener.game.board().seed(), listener.game.screen()), (seed, Screen::Play));
    listener.press("Right").hears("2,0.").press("F2").hears("2,0.");
    assert!(!listener.game.restart().preferences().letter_keys);
}

#[test]
fn a_studys_plots_are_tables_of_the_same_trials() {
    let mut game = small();
    game.act(MakeMaze::New).finish().show(Screen::Study);
    let mut listener = Listener::to(game);
    listener.click(Role::Button, "Run study");
    listener.game.until(|game| game.status().contains("fewest") || game.status().contains("fewer"));
    let table = listener.settle().table("Cells expanded");
    assert_eq!(
        table[0],
        ["Solver", "Mazes", "Least", "Lower quartile", "Median", "Upper quartile", "Most"]
    );
    assert_eq!([&table[1][0], &table[2][0]], ["DFS", "A*"]);
    let trials = &listener.game.get::<Study>().trials;
    let mut work: Vec<u64> = trials.iter().map(|trial| trial.answer(1).unwrap().expanded).collect();
    work.sort_unstable();
    let median = amount((work[99] + work[100]) as f64 / 2.0);
    assert_eq!(
        [1, 2, 4, 6].map(|it| &*table[2][it]),
        ["200", &number(work[0]), &median, &number(work[199])]
    );
}
