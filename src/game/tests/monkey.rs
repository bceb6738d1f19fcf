//! Thousands of random actions, with the invariants checked after each.
//! For a long run: `MAZEWRIGHT_MONKEY=100000 cargo test monkey`.

use strum::IntoEnumIterator;

use super::*;
use crate::game::arcade::{Challenge, RivalKind};
use crate::game::editor::Tool;
use crate::game::mode::Dialog;
use crate::generate::{Dice, Generator, Mask};
use crate::maze::{Diagonals, Dir, Shape};
use crate::preset::Preset;
use crate::solve::{Heuristic, Solver};

const ACTIONS_A_GAME: u32 = 1000;

struct Monkey(Dice);

impl Monkey {
    fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> T {
        self.0.take(&mut items.into_iter().collect()).unwrap()
    }

    /// Now and then outside the maze.
    fn place(&mut self, maze: &Maze) -> Vec2 {
        let share = Vec2::from_array([0; 2].map(|_| self.0.below(1200) as f32 / 1000.0 - 0.1));
        share * crate::game::view::extent(maze.grid())
    }

    fn recipe(&mut self) -> Recipe {
        let [width, height] = [0; 2].map(|_| self.pick([1, 2, 3, 5, 8, 13, 40, 130]));
        let [braid, loops, mud] = [0; 3].map(|_| self.pick([0, 0, 0, 20, 100]));
        let [blocks, portals] = [0; 2].map(|_| self.pick([0, 0, 0, 1, 3, 30]));
        let generator = self.pick(Generator::all());
        let recipe = Recipe::new(generator, width, height, self.0.below(99).into());
        let shape = self.pick([Shape::Square; 3].into_iter().chain(Shape::all()));
        let mask = self.pick([None, None, None, None, Mask::outlines().last()]);
        let (width, height) =
            if shape == Shape::Polar { (width.min(40), width.min(40)) } else { (width, height) };
        Recipe { shape, mask, width, height, braid, loops, blocks, mud, portals, ..recipe }
    }

    fn preferences(&mut self) -> Preferences {
        let mut solver = || self.pick(Solver::all()).with_heuristic(self.pick(Heuristic::all()));
        let (solver, mut compared) = (solver(), vec![solver(), solver(), solver(), solver()]);
        compared.truncate(self.pick(1..=4));
        let [arrows, inspector, numbers, heat_map, animate_search] =
            [0; 5].map(|_| self.0.percent(50));
        let (speed, study_seeds) = (self.pick([None, Some(1.0), Some(500.0), Some(1e7)]), 3);
        let [fog, run_to_junction] = [0; 2].map(|_| self.0.percent(25));
        let rival = self.pick([None].into_iter().chain(RivalKind::ALL.map(Some)));
        Preferences {
            fog,
            run_to_junction,
            rival,
            solver,
            compared,
            speed,
            arrows,
            inspector,
            numbers,
            heat_map,
            animate_search,
            study_seeds,
            ..default()
        }
    }

    fn action(&mut self, game: &Game) -> Action {
        use Action::*;
        let (maze, kept) = (&*game.maze(), game.scene().my_mazes);
        let place = self.place(maze);
        let cell = Cell::new(place.x as u32, place.y as u32);
        let dir = self.pick([Dir::RIGHT, Dir::LEFT, Dir::DOWN, Dir::UP]);
        let tools = [
            Tool::Wall,
            Tool::Solid,
            Tool::Erase,
            Tool::Cost(9),
            Tool::Portal,
            Tool::Start,
            Tool::Goal,
        ];
        let files =
            ["S.#\n.5.\n#.G", "0 1\n0 0", "S?G", "", "#v1/size=5x4/generator=prim/seed=3/end"];
        match self.0.below(26) {
            25 if !kept.is_empty() => {
                let id = || kept[place.x as usize % kept.len()].id.clone();
                self.pick([
                    OpenKept(id()),
                    DeleteKept(id()),
                    RestoreKept(id()),
                    RenameKept(id(), "三".into()),
                ])
            }
            0 if self.0.percent(50) => Carve(self.recipe()),
            0 => Adjust { recipe: self.recipe(), drag: self.pick([None, Some(1.0)]) },
            1 => Prefer(Box::new(self.preferences())),
            2 => Show(self.pick(Screen::iter())),
            3 => self.pick([
                SetStart(cell),
                SetGoal(cell),
                Guess(cell),
                SwapEnds,
                ResetEnds,
                AddLoops,
            ]),
            4 => Seek(self.0.below(maze.grid().len() + 2)),
            5 => PickTool(self.pick(tools)),
            6 | 7 => BeginStroke(place),
            8 | 9 => ContinueStroke(place),
            10 => self.pick([EndStroke, EndStroke, CancelStroke]),
            11 => self.pick([Undo, Undo, Redo]),
            12 | 13 => Finish,
            14 | 15 => Move(dir.into()),
            16 => self.pick([
                Hold(Some(dir.into())),
                Hold(None),
                TakePortal,
                Grab,
                Restart,
                WalkForMe,
            ]),
            23 => {
                let level = Challenge::Level(self.pick(0..20));
                self.pick([TakeUp(level), Hint, CompareRun, Suspend, Dash(dir), MoveCursor(dir)])
            }
            17 => Point(Some(place)),
            18 => {
                self.pick([Zoom { factor: 3.0, about: place }, Pan(place - 3.0), Fit, Point(None)])
            }
            19 => Read { name: "file".into(), bytes: Arc::new(self.pick(files).into()) },
            20 => self.pick([TogglePause, StepOn, StepBack, SeekDifference, TogglePredict]),
            21 => self.pick([
                ToggleSolution,
                ToggleCompare,
                ToggleBestRoute,
                Dismiss,
                RunStudy,
                CopyLink,
            ]),
            22 => {
                let (preset, rule) = (self.pick(Preset::all()), self.pick(Diagonals::all()));
                self.pick([
                    UsePreset(preset),
                    SetDiagonals(rule),
                    NewMaze,
                    ClearGrid,
                    SetWallDigit(0),
                ])
            }
            _ => {
                let (dialog, lesson) = (
                    self.pick([
                        Dialog::Help,
                        Dialog::Save,
                        Dialog::Open,
                        Dialog::MyMazes,
                        Dialog::Drawer,
                    ]),
                    self.pick(0..9),
                );
                self.pick([ToggleDialog(dialog), OpenLesson(lesson), CancelStudy])
            }
        }
    }
}

fn check_invariants(game: &Game) {
    let Scene { board, searches, timeline, player, .. } = game.scene();
    let maze = &board.maze;
    let is_legal =
        |cells: &[u32]| cells.windows(2).all(|pair| maze.move_between(pair[0], pair[1]).is_some());
    assert!(!game.status().is_empty() && timeline.step() <= searches.length());
    assert_eq!(searches.of_revision, board.revision());
    if board.carving.is_some() {
        return assert!(searches.runs.is_empty() && !player.is_out);
    }
    assert!(
        maze.is_open(maze.start_id()) && maze.goal_ids().iter().all(|&goal| maze.is_open(goal))
    );
    for route in searches.runs.iter().filter_map(|run| run.route()) {
        assert!(is_legal(route.ids()) && route.ids()[0] == maze.start_id());
        assert!(maze.is_goal(route.ids()[route.moves()]));
    }
    if player.is_out {
        assert!(is_legal(player.walker.trail.thread()) && maze.is_open(player.walker.cell()));
    }
}

#[test]
fn a_monkey_breaks_nothing() {
    let actions = std::env::var("MAZEWRIGHT_MONKEY").map_or(4000, |count| count.parse().unwrap());
    for seed in 0..actions / ACTIONS_A_GAME {
        let (mut game, mut monkey) = (Game::launch(default()), Monkey(Dice::new(seed.into(), 0)));
        let (ctx, mut size) = (egui::Context::default(), [1280.0, 720.0]);
        for _ in 0..ACTIONS_A_GAME {
            // Several in one frame, at times, as keys and the panel can send them.
            for _ in 0..monkey.pick([1, 1, 1, 3]) {
                let action = monkey.action(&game);
                game.queue(action);
            }
            game.wait(monkey.pick([0.02, 0.02, 0.1]));
            if monkey.0.percent(10) {
                game.settle();
                size =
                    [0; 2].map(|_| monkey.pick([1.0, 130.0, 390.0, 720.0, 1280.0, 1280.0, 4000.0]));
            }
            check_invariants(&game);
            game.draw(&ctx, size);
        }
    }
}
