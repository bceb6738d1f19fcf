//! Thousands of random actions, with the invariants checked after each.
//! For a long run: `MAZEWRIGHT_MONKEY=100000 cargo test monkey`.

use super::{Game, is_legal};
use crate::adventure::{HedgeRules, Opponent};
use crate::game::actors::{Restart, Trail, Walker};
use crate::game::board::{ChangeProblem, End, GraphEdit, PointAt, Source, Value};
use crate::game::books::{BookSettings, ChangeBookPreview};
use crate::game::core::Prefer;
use crate::game::generation::MakeGraph;
use crate::game::opening::{AcceptPreview, ChangeReading, Reading};
use crate::game::pathfinding::Contestant;
use crate::game::player::{Player, PlayerSettings, Suspend};
use crate::game::prelude::*;
use crate::game::saving::Export;
use crate::game::screens::adventure::{
    AdventureAction, Cat, ChosenLevel, Day, HedgesId, LevelId, OpenInEdit, Planting, PlayLevel,
    Playthrough, ShowLevels, ShowOnMap,
};
use crate::game::screens::code::{ChangeProgram, RunCode};
use crate::game::screens::compare::{ChangeAnswer, Predict, ToggleCompare, TryExperiment};
use crate::game::screens::crowd::CrowdSettings;
use crate::game::screens::edit::{ChangeHedges, Draw, GraphTool, Tool};
use crate::game::screens::learn::{LessonSettings, OpenLesson, TryLesson};
use crate::game::screens::play::{
    AskForHint, CompareRun, PlaySettings, RivalKind, ToggleSolution, WalkForMe,
};
use crate::game::screens::study::{StudyRequest, StudySettings};
use crate::game::storage::{MyMazes, Open, Purpose};
use crate::game::view::stage::{OnStage, Scenery, StageSprite, ToggleWholeView};
use crate::game::view::{ClickSetsH, EditValue, Inspect};
use crate::generate::Dice;
use crate::graph::Example;
use crate::solve::Heuristic;
use crate::teach::Task;
use crate::teach::homework::Algorithm;

const ACTIONS_A_GAME: u32 = 1000;

struct Monkey(Dice);

impl Monkey {
    fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> T {
        self.0.take(&mut items.into_iter().collect()).unwrap()
    }

    /// Now and then outside the maze.
    fn place(&mut self, extent: Vec2) -> Vec2 {
        let share = Vec2::from_array([0; 2].map(|_| self.0.below(1200) as f32 / 1000.0 - 0.1));
        share * extent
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
        let recipe =
            Recipe { shape, mask, width, height, braid, loops, blocks, mud, portals, ..recipe };
        let woven = Recipe { generator: Generator::KRUSKAL, weave: 70, ..recipe.clone() };
        self.pick([recipe.clone(), recipe.clone(), woven, recipe.with_farthest_ends()])
    }

    fn preferences(&mut self) -> Preferences {
        let mut chosen = Preferences::default();
        let mut solver = || {
            let revisit = self.pick([None; 9].into_iter().chain(Revisit::all().map(Some)));
            self.pick(Solver::all())
                .with_heuristic(self.pick(Heuristic::every()))
                .revisiting(revisit)
        };
        (chosen.solver, chosen.compared) = (solver(), vec![solver(), solver(), solver(), solver()]);
        chosen.compared.truncate(self.pick(1..=4));
        [chosen.arrows, chosen.inspector, chosen.numbers, chosen.heat_map, chosen.animate_search] =
            [0; 5].map(|_| self.0.percent(50));
        [chosen.search_tree, chosen.waypoints, chosen.true_costs] =
            [0; 3].map(|_| self.0.percent(50));
        chosen.conventions = self
            .pick(["", "", "alphabetical", "oldest:early-goal", "newest:u.r.d.l"])
            .parse()
            .unwrap();
        chosen.difficulty = self.pick([None, None, None, Some(5)]);
        chosen.speed = self.pick([None, Some(1.0), Some(500.0), Some(1e7)]);
        chosen.reduced_motion = self.0.percent(25);
        chosen
    }

    /// A change to the settings of one feature.
    fn own_settings(&mut self) -> Action {
        let rival = self.pick([None].into_iter().chain(RivalKind::iter().map(Some)));
        let play = PlaySettings { fog: self.0.percent(25), rival, ..default() };
        let crowd = CrowdSettings {
            crowd_units: self.pick([1, 20, 200]),
            crowd_searches: self.0.percent(50),
            crowd_takes_room: self.0.percent(40),
            crowd_teams: self.0.percent(40),
        };
        let mut book = BookSettings { worksheet_mazes: 2, ..default() };
        book.book.mix_shapes = self.0.percent(50);
        let mut lesson = LessonSettings::default();
        lesson.lesson_draft.task = self.pick(Task::all());
        let player = PlayerSettings { run_to_junction: self.0.percent(25) };
        self.pick([
            Prefer(play.clone()).into(),
            Prefer(play).into(),
            Prefer(crowd).into(),
            Prefer(book).into(),
            Prefer(lesson).into(),
            Prefer(player).into(),
        ])
    }

    fn level(&mut self) -> LevelId {
        let built_in = self.pick((0..4).flat_map(LevelId::all_in));
        let board = self.pick(LevelId::all_hedges());
        let (endless, day) = (self.0.below(14), Day(2_461_000 + self.0.below(400) as i32));
        self.pick([
            built_in,
            built_in,
            built_in,
            LevelId::Own,
            LevelId::Shared,
            LevelId::Endless(endless),
            LevelId::Daily(day),
            board,
            board,
            LevelId::Hedges(HedgesId::Daily(day)),
            LevelId::Hedges(HedgesId::Own),
            LevelId::Hedges(HedgesId::Shared { to_beat: Some(endless as i32 - 3) }),
        ])
    }

    fn action(&mut self, game: &Game) -> Action {
        use crate::game::board::ChangeMaze::{
            MoveEnd, Redo, ResetEnds, SetDiagonals, SetEnds, SetGoal, SetStart, SwapEnds, Undo,
            UndoExperiment,
        };
        use crate::game::core::Playback::{
            Finish, Seek, SeekDifference, StepBack, StepOn, TogglePause,
        };
        use crate::game::generation::MakeMaze::{Adjust, Carve, EmptyGrid, New, UsePreset};
        use crate::game::player::Walk::{Dash, Grab, Hold, Move, TakePortal};
        use crate::game::storage::ChangeKept::{Delete, Rename, Restore};
        use crate::game::view::laboratory::Look::{Fit, Pan, Zoom};
        use crate::game::view::narration::{TellPlace, TellSearches};
        use crate::game::view::{JumpCursor, MoveCursor, UseTool};

        macro_rules! one_of {
            ($($action:expr),* $(,)?) => {{
                let actions = [$(Action::from($action)),*];
                self.pick(actions)
            }};
        }
        let (maze, kept) = (&*game.maze(), game.get::<MyMazes>());
        let place = self.place(game.board().extent());
        let id = self.0.below(game.board().map().len() + 1);
        let cell = Cell::new(place.x as u32, place.y as u32);
        let dir = self.pick([Dir::RIGHT, Dir::LEFT, Dir::DOWN, Dir::UP]);
        let files = [
            "S.#\n.5.\n#.G",
            "0 1\n0 0",
            "S?G",
            "G.G\n.S.\nG.G",
            "digraph { S -> A -> S; A -> G; A [h=9] }",
            "",
            "#v1/size=5x4/generator=prim/seed=3/end",
            r#"{"order": [[0,0],[1,0],[0,0],[0,1],[2,2],[9,99]], "path": [[0,0],[1,0]]}"#,
            include_str!("../../../tests/fixtures/version-2-lesson.link"),
            include_str!("../../../tests/fixtures/version-2-answer.link"),
            include_str!("../../../tests/fixtures/version-5-hedges.link"),
        ];
        let dialogs = [
            Dialog::Help,
            Dialog::Save,
            Dialog::Book,
            Dialog::Open,
            Dialog::MyMazes,
            Dialog::Drawer,
            Dialog::Pause,
            Dialog::ShowBest,
            Dialog::WriteLesson,
        ];
        let (level, lesson) = (self.level(), self.pick(0..17));
        let drag = self.pick([None, Some(1.0)]);
        // It stays in the adventure for a while, or it would never get far in a level.
        if game.screen().is_adventure() && self.0.percent(85) {
            let on_stage = game
                .all::<Scenery>()
                .first()
                .map_or(place, |it| self.place(it.maze.grid().extent().into()));
            return match self.0.below(10) {
                0..4 if game.screen() == Screen::Hedges => one_of![
                    AdventureAction::GoTo(on_stage),
                    Action::unordered(PointAt(Some(on_stage))),
                    MoveCursor(dir),
                    MoveCursor(dir),
                    UseTool,
                    JumpCursor { is_backwards: false },
                    TellPlace,
                    Export::LINK
                ],
                0..4 => one_of![Move(dir.into()), Move(dir.into()), Dash(dir), TakePortal],
                4..7 => one_of![
                    AdventureAction::GoTo(on_stage),
                    AdventureAction::GoTo(on_stage),
                    AdventureAction::Wait,
                    AdventureAction::Confirm
                ],
                7 => one_of![
                    AdventureAction::Undo,
                    AdventureAction::Back,
                    AdventureAction::Hint,
                    Hold(Some(dir.into())),
                    Hold(None)
                ],
                8 => one_of![
                    AdventureAction::Restart,
                    AdventureAction::TurnPage(1),
                    AdventureAction::TogglePlans,
                    ToggleWholeView
                ],
                _ => one_of![
                    AdventureAction::Escape,
                    AdventureAction::Leave,
                    AdventureAction::CopyResult,
                    OpenInEdit,
                    Dismiss
                ],
            };
        }
        match self.0.below(39) {
            0 => one_of![Carve(self.recipe()), Adjust { recipe: self.recipe(), drag }],
            1 => Prefer(self.preferences()).into(),
            2 => ShowScreen(self.pick(Screen::iter())).into(),
            3 => one_of![SetStart(cell), SetGoal(cell), SwapEnds],
            4 => Seek(self.0.below(maze.grid().len() + 2)).into(),
            5 => Draw::PickTool(self.pick(
                Tool::for_mazes(9).into_iter().chain(Tool::for_levels()).chain(Tool::for_hedges()),
            ))
            .into(),
            6 | 7 => Draw::Begin(place).into(),
            8 | 9 => Draw::Continue(place).into(),
            10 => one_of![Draw::End, Draw::End, Draw::Cancel, Draw::SetFog(place.x < 2.0)],
            11 => one_of![Undo, Undo, Redo],
            12 | 13 => Finish.into(),
            14 | 15 => Move(dir.into()).into(),
            16 => one_of![Hold(Some(dir.into())), Hold(None), TakePortal, Grab],
            17 => Action::unordered(PointAt(self.0.percent(80).then_some(place))),
            18 => one_of![Zoom { factor: 3.0, about: place }, Pan(place - 3.0), Fit],
            19 => Purpose::Maze.read("file".into(), self.pick(files).into()).into(),
            20 => one_of![TogglePause, StepOn, StepBack, Predict::Toggle],
            21 => one_of![ToggleSolution, ToggleCompare, Dismiss, StudyRequest::Run, Export::LINK],
            22 => one_of![UsePreset(self.pick(Preset::all())), New, EmptyGrid],
            23 => one_of![
                PlayLevel(level),
                ShowOnMap(level),
                ShowLevels,
                AskForHint,
                CompareRun,
                Suspend
            ],
            24 => one_of![ToggleDialog(self.pick(dialogs)), OpenLesson(lesson), ToggleSidePanel],
            25 if !kept.is_empty() => {
                let id = || kept[place.x as usize % kept.len()].id.clone();
                one_of![Open::Kept(id()), Delete(id()), Restore(id()), Rename(id(), "三".into())]
            }
            26 => one_of![
                Predict::Guess(id),
                ResetEnds,
                Inspect(id),
                SetEnds([maze.start(), cell]),
                MoveEnd(End::Goal(maze.goal_ids()[0]), cell),
                UndoExperiment,
                TryExperiment(self.pick(Experiment::all()))
            ],
            27 => one_of![
                Restart,
                WalkForMe,
                Dash(dir),
                MoveCursor(dir),
                JumpCursor { is_backwards: dir == Dir::UP },
                UseTool,
                TellPlace,
                TellSearches
            ],
            28 => one_of![
                SetDiagonals(self.pick(Diagonals::all())),
                Open::Preview,
                AcceptPreview,
                ChangeReading(
                    Reading::default()
                        .with_role(&crate::document::Symbol::Other, crate::document::Role::Floor)
                )
            ],
            33 => one_of![
                MakeGraph::Example(self.pick(Example::all())),
                MakeGraph::Empty,
                MakeGraph::New,
                MakeGraph::Leave,
                ChangeProblem::ShowAsGraph
            ],
            34 => one_of![
                ChangeProblem::SetH(id, self.pick([None, Some(0.5), Some(1e9)])),
                ChangeProblem::SetFormula(
                    self.pick(["", "dx - dy", "1 / dx", "3 * dy"]).parse().ok()
                ),
                ChangeProblem::ClearOwnH,
                ClickSetsH(place.x < 2.0)
            ],
            35 => one_of![
                ChangeProblem::SetCollecting(self.0.percent(70)),
                self.pick(GraphTool::iter()),
                EditValue::Open(self.pick([Value::H(id), Value::Name(id), Value::Cost(lesson)]), 0)
            ],
            36 => ChangeProblem::EditGraph(self.pick([
                GraphEdit::AddNode(place),
                GraphEdit::RemoveNode(id),
                GraphEdit::ToggleGoal(id),
                GraphEdit::SetStart(id),
                GraphEdit::Join { from: 0, to: id, is_two_way: place.x < 2.0 },
                GraphEdit::SetCost(lesson, 0.0),
                GraphEdit::Rename(id, "S".into()),
                GraphEdit::Rearrange,
            ]))
            .into(),
            38 => {
                let (hedges, opponent) = (self.pick(1..=3), self.pick(Opponent::all()));
                let rules = ChangeHedges::SetRules(HedgeRules { hedges, opponent, ..default() });
                one_of![rules, rules, ChangeHedges::OpenLoops, ChangeHedges::Remove]
            }
            30 | 31 => self.own_settings(),
            29 => ShowScreen(self.pick([Screen::Play, Screen::Edit])).into(),
            _ => one_of![
                SeekDifference,
                StudyRequest::Cancel,
                self.pick([ChangeBookPreview::TurnTo(lesson), ChangeBookPreview::OtherMazes]),
                TryLesson,
                SetPresenting(place.x < 2.0),
                ChangeAnswer::CheckAs(self.pick(Algorithm::searches())),
                ChangeProgram::Choose(self.pick(Algorithm::all())),
                self.pick([ChangeProgram::New, ChangeProgram::StartAgain, ChangeProgram::Delete]),
                self.pick([RunCode::OnThisMaze, RunCode::Stop])
            ],
        }
    }
}

fn check_invariants(game: &Game) {
    let (board, searches, maze) = (game.board(), game.searches(), game.maze());
    assert!(!game.status().is_empty(), "{:?} says nothing", game.screen());
    assert!(game.timeline().step() <= searches.length());
    assert_eq!(searches.of_revision, board.revision());
    assert_eq!(board.source == Source::Lesson, game.screen() == Screen::Learn);
    assert!(game.screen().is_adventure() || game.all::<OnStage>().is_empty());
    assert!(game.all::<StageSprite>().iter().all(|it| it.place.is_finite() && it.size.is_finite()));
    assert!(game.all::<Scenery>().len() <= 1 && game.all::<Cat>().len() <= 1);
    for playthrough in game.all::<Playthrough>() {
        let (level, now) = (&playthrough.level, playthrough.now());
        let mut cells: Vec<_> = level.dogs(&now).map(|(_, cell)| cell).chain([now.cat]).collect();
        let mut shown: Vec<_> = game.all::<Walker>().into_iter().map(Walker::bound_for).collect();
        [&mut cells, &mut shown].into_iter().for_each(|list| list.sort_unstable());
        assert!(cells == shown && playthrough.id == game.get::<ChosenLevel>().0);
    }
    for Planting { id, puzzle, hedges, chase, .. } in game.all::<Planting>() {
        assert!(*id == game.get::<ChosenLevel>().0 && hedges.len() <= puzzle.rules.hedges as usize);
        assert_eq!(puzzle.chase(hedges).as_ref(), Some(chase));
        assert!(chase.runs.iter().all(|run| is_legal(&puzzle.maze, &run.cells)));
    }
    assert!(board.pieces.iter().all(|piece| piece.cells().iter().all(|&cell| maze.is_open(cell))));
    if board.carving.is_some() {
        return assert!(
            searches.runs.is_empty()
                && (game.screen().is_adventure() || game.all::<Walker>().is_empty())
        );
    }
    let contestants = game.all::<Contestant>().into_iter().filter(|&it| *it != Contestant::Nobody);
    assert_eq!(searches.runs.len(), contestants.count());

    assert!(game.screen() != Screen::Play || game.all::<Player>().len() == 1);
    assert!(maze.goal_ids().iter().chain([&maze.start_id()]).all(|&end| maze.is_open(end)));
    for route in
        searches.runs.iter().filter(|run| run.student.is_none()).filter_map(|run| run.route())
    {
        let (map, places) = (board.map(), route.ids());
        assert!(map.route(places.into()).is_some() && places[0] == map.start());
        assert!(map.is_goal(places[route.moves()]));
    }
    assert!(game.all::<Trail>().iter().all(|trail| is_legal(&maze, trail.cells())));
    let walked = game.all::<Scenery>().first().map_or(&maze, |scenery| &scenery.maze).clone();
    assert!(game.all::<Walker>().iter().all(|walker| walked.is_open(walker.cell())));
}

#[test]
fn a_monkey_breaks_nothing() {
    let count = |text: String| text.parse().expect("MAZEWRIGHT_MONKEY is a number of actions");
    let actions: u32 = std::env::var("MAZEWRIGHT_MONKEY").map_or(4000, count);
    assert!(actions > 0, "MAZEWRIGHT_MONKEY=0 would test nothing");
    for seed in 0..actions.div_ceil(ACTIONS_A_GAME) {
        let (mut game, mut monkey) = (Game::new(), Monkey(Dice::new(seed.into(), 0)));
        game.set::<StudySettings>(|it| it.study_seeds = 3);
        game.set::<BookSettings>(|it| it.worksheet_mazes = 2);
        let (ctx, mut size) = (egui::Context::default(), [1280.0, 720.0]);
        for _ in 0..ACTIONS_A_GAME.min(actions - seed * ACTIONS_A_GAME) {
            // Several in one frame, at times, as keys and the panel can send them.
            for _ in 0..monkey.pick([1, 1, 1, 3]) {
                let action = monkey.action(&game);
                game.queue(action);
            }
            game.wait(monkey.pick([0.02, 0.02, 0.1]));
            if matches!(game.screen(), Screen::Level | Screen::Hedges) {
                let is_waiting = |game: &Game| game.status().contains("Getting ready");
                game.until(|game| !is_waiting(game));
            }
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
