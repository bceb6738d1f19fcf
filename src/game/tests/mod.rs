//! The game without a window: its rules, its input and its panel.

mod adventure;
mod arcade;
mod class;
mod classroom;
mod clicks;
mod clock;
mod code;
mod contrast;
mod crowd;
mod darkness;
mod documents;
mod editing;
mod entities;
mod experiments;
mod files;
mod frame;
mod generation;
mod graphs;
mod hedges;
mod hedges_sharing;
mod heuristics;
mod homework;
mod input;
mod inspector;
mod lessons;
mod listener;
mod making_levels;
mod monkey;
mod my_mazes;
mod own_lessons;
mod panel;
mod pathfinding;
mod player;
mod preview;
mod programs;
mod puzzles;
mod resuming;
mod scoring;
mod screen_reader;
mod shapes;
mod speech;
mod storage;
mod study;
mod syllabus;
mod text;
mod verdict;
mod worlds;

use std::path::Path;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::{ButtonState, InputPlugin};
use bevy::time::TimeUpdateStrategy;

use crate::cli::launch::{Launch, Subject};
use crate::document::Document;
use crate::export::{Format, write_in_slices};
use crate::game::actors::Walker;
use crate::game::app::Launching;
use crate::game::app::screen_reader::Outline;
use crate::game::board::{Board, ChangeMaze, MidStroke};
use crate::game::core::Prefer;
use crate::game::generation::MakeMaze;
use crate::game::opening::{AcceptPreview, Opener, Preview};
use crate::game::panel::show_world;
use crate::game::pathfinding::{Searches, Timeline};
use crate::game::player::{Player, Walk};
use crate::game::prelude::*;
use crate::game::saving::ViewNow;
use crate::game::screens::compare::{Homework, LuckCheck, Predict};
use crate::game::storage::{Autosave, Progress, Purpose, Storage, Store, Writing};

/// A headless game in which no time passes unless a test says so.
struct Game {
    app: App,
    _home: Option<tempfile::TempDir>,
}

fn recipe(generator: &str, width: u32, height: u32, seed: u64) -> Recipe {
    Recipe::new(generator.parse().unwrap(), width, height, seed)
}

fn is_legal(maze: &Maze, cells: &[Id]) -> bool {
    cells.windows(2).all(|pair| maze.move_between(pair[0], pair[1]).is_some())
}

impl Game {
    fn new() -> Self {
        Self::launch(default())
    }

    /// A game that keeps its files in this folder.
    fn at(home: impl AsRef<Path>) -> Self {
        Self::launch_in(home.as_ref(), default())
    }

    fn launch_in(home: &Path, launch: Launch) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, InputPlugin, bevy::state::app::StatesPlugin))
            .add_message::<WindowEvent>()
            .add_message::<FileDragAndDrop>()
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO))
            .insert_resource(Launching(launch))
            .insert_resource(Storage::new(Store::at(home)))
            .add_plugins(super::rules_plugin)
            .finish();
        app.update();
        Self { app, _home: None }
    }

    fn launch(launch: Launch) -> Self {
        let home = tempfile::tempdir().unwrap();
        let game = Self::launch_in(home.path(), launch);
        Self { _home: Some(home), ..game }
    }

    fn carving(recipe: Recipe) -> Self {
        Self::launch(Launch { subject: Subject::Recipe(recipe), ..default() })
    }

    fn carved(recipe: Recipe) -> Self {
        let mut game = Self::carving(recipe);
        game.finish();
        game
    }

    /// A game on tile text whose rows are split by slashes.
    fn on_tiles(rows: &str) -> Self {
        let mut game = Self::new();
        game.read("tiles.txt", rows.replace('/', "\n")).act(AcceptPreview);
        game.settle().act(Dismiss);
        game
    }

    fn read(&mut self, name: &str, bytes: impl Into<Vec<u8>>) -> &mut Self {
        self.act(Purpose::Maze.read(name.into(), bytes.into())).settle()
    }

    /// The link that the Link button would give.
    fn link(&mut self) -> Vec<u8> {
        let document = |board: Res<Board>, view: ViewNow| Document {
            view: Some(view.of_screen(&board)),
            ..board.document()
        };
        let document = self.app.world_mut().run_system_cached(document).unwrap();
        slices::finish(write_in_slices(&document, Format::Link, &default())).unwrap().bytes
    }

    fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    fn all<C: Component>(&self) -> Vec<&C> {
        let world = self.app.world();
        world.try_query::<&C>().map_or(Vec::new(), |mut query| query.iter(world).collect())
    }

    #[track_caller]
    fn one<C: Component>(&self) -> &C {
        let [one] = self.all()[..] else { panic!("there is not exactly one") };
        one
    }

    fn of_player<C: Component>(&self) -> &C {
        let world = self.app.world();
        world.try_query_filtered::<&C, With<Player>>().unwrap().single(world).unwrap()
    }

    fn board(&self) -> &Board {
        self.get()
    }

    fn searches(&self) -> &Searches {
        self.get()
    }

    fn timeline(&self) -> &Timeline {
        self.get()
    }

    fn preferences(&self) -> &Preferences {
        self.get()
    }

    fn progress(&self) -> &Progress {
        self.get()
    }

    fn screen(&self) -> Screen {
        **self.get::<State<Screen>>()
    }

    fn maze(&self) -> Arc<Maze> {
        self.board().maze.clone()
    }

    fn status(&self) -> String {
        self.get::<Status>().spoken(self.get())
    }

    #[track_caller]
    fn assert_says(&self, words: &str) {
        assert!(self.status().contains(words), "{words:?} is not in {:?}", self.status());
    }

    fn player_cell(&self) -> Cell {
        self.maze().grid().cell(self.of_player::<Walker>().cell())
    }

    fn act(&mut self, action: impl Into<Action>) -> &mut Self {
        self.queue(action).app.update();
        self
    }

    fn show(&mut self, screen: Screen) -> &mut Self {
        self.act(ShowScreen(screen))
    }

    fn carve(&mut self, recipe: Recipe) -> &mut Self {
        self.act(MakeMaze::Carve(recipe))
    }

    fn finish(&mut self) -> &mut Self {
        self.act(Playback::Finish).settle()
    }

    fn set_goal(&mut self, x: u32, y: u32) -> &mut Self {
        self.act(ChangeMaze::SetGoal(Cell::new(x, y)))
    }

    fn guess(&mut self, x: u32, y: u32) -> &mut Self {
        self.act(Predict::Guess(self.maze().grid().at(x, y)))
    }

    fn step(&mut self, dir: Dir) -> &mut Self {
        self.act(Walk::Move(dir.into()))
    }

    /// Asks for something without running a frame.
    fn queue(&mut self, action: impl Into<Action>) -> &mut Self {
        self.app.world_mut().resource_mut::<ActionQueue>().send(action);
        self
    }

    fn adjust(&mut self, recipe: Recipe) -> &mut Self {
        self.act(MakeMaze::Adjust { recipe, drag: None })
    }

    fn quit(mut self) {
        self.app.world_mut().write_message(AppExit::Success);
        self.app.update();
    }

    fn come_to_rest(&mut self) -> &mut Self {
        // Speech waits for a moment, so time must pass.
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(1)));
        self.until(|game| !game.get::<Awake>().is_moving()).wait(0.04)
    }

    /// Quits, and starts again with the same files.
    fn restart(&mut self) -> &mut Self {
        self.app.world_mut().write_message(AppExit::Success);
        self.app.update();
        self.app = Self::at(self._home.as_ref().unwrap()).app;
        self.settle().wait(0.1).settle()
    }

    fn prefer(&mut self, change: impl FnOnce(&mut Preferences)) -> &mut Self {
        self.set(change)
    }

    fn set<S: Settings>(&mut self, change: impl FnOnce(&mut S)) -> &mut Self {
        let mut settings = self.get::<S>().clone();
        change(&mut settings);
        self.act(Prefer(settings))
    }

    /// Shows these solvers on Compare, with their searches received and not yet played.
    fn compare(&mut self, solvers: &str) -> &mut Self {
        let solvers = solvers.split(',').map(|name| name.parse().unwrap()).collect();
        self.prefer(|preferences| preferences.compared = solvers);
        self.act(ShowScreen(Screen::Compare)).settle()
    }

    fn send(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        self.app.world_mut().write_message(event.into());
        self
    }

    fn key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) -> &mut Self {
        let window = Entity::PLACEHOLDER;
        self.send(KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window })
    }

    /// Draws the panel once, in a window of this many pixels.
    fn draw(&mut self, ctx: &egui::Context, size: [f32; 2]) {
        self.draw_and_describe(ctx, size, Vec::new());
    }

    /// Whatever a test draws, the monkey included, must have no control without a name.
    fn draw_and_describe(
        &mut self,
        ctx: &egui::Context,
        size: [f32; 2],
        events: Vec<egui::Event>,
    ) -> Outline {
        ctx.enable_accesskit();
        let points = egui::Vec2::from(size) / ctx.zoom_factor();
        let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, points));
        let input = egui::RawInput { screen_rect, events, ..default() };
        let mut output = ctx.run_ui(input, |ui| show_world(ui, self.app.world_mut()));
        output.textures_delta.clear();
        let outline = Outline::of(ctx, output.platform_output.accesskit_update.take().unwrap());
        listener::assert_every_control_is_named(&outline);
        outline
    }

    /// Lets game time pass, at 50 frames a second.
    fn wait(&mut self, seconds: f32) -> &mut Self {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(20)));
        (0..(seconds * 50.0).round() as u32).for_each(|_| self.app.update());
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        self
    }

    /// Runs frames until background work brings `wanted` about. The limit only ends a hang.
    #[track_caller]
    fn until(&mut self, wanted: impl Fn(&Self) -> bool) -> &mut Self {
        let began = Instant::now();
        self.app.update();
        while !wanted(self) {
            assert!(began.elapsed() < Duration::from_secs(120), "stuck at {:?}", self.status());
            std::thread::yield_now();
            self.app.update();
        }
        self
    }

    fn until_luck_is_known(&mut self) -> &mut Self {
        self.settle().until(|game| !game.get::<LuckCheck>().is_pending())
    }

    /// Runs frames until nothing is waiting, or being read, hurried, searched or written.
    #[track_caller]
    fn settle(&mut self) -> &mut Self {
        self.until(|game| {
            let (carving, searches) = (&game.board().carving, game.searches());
            let is_busy = carving.as_ref().is_some_and(|carving| carving.hurried)
                || game.get::<Opener>().is_reading()
                || game.app.world().get_resource().is_some_and(Preview::is_reading)
                || (game.screen() == Screen::Compare
                    && game.get::<Homework>().is_judging(game.board()))
                || !game.all::<Writing>().is_empty()
                || (game.get::<Autosave>().is_saving() && game.all::<MidStroke>().is_empty())
                || !game.get::<ActionQueue>().is_empty();
            !is_busy
                && searches.are_complete()
                && (searches.runs.is_empty() || searches.analysis.is_some())
        })
    }
}
