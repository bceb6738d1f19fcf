//! The game without a window: its rules, its input and its panel.

mod arcade;
mod classroom;
mod clock;
mod editing;
mod files;
mod generation;
mod input;
mod inspector;
mod lessons;
mod levels;
mod monkey;
mod my_mazes;
mod panel;
mod pathfinding;
mod player;
mod shapes;
mod storage;
mod study;
mod text;
mod verdict;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::{ButtonState, InputPlugin};
use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowEvent;
use bevy_egui::egui;

use super::action::{Action, ActionQueue};
use super::files::platform::Store;
use super::panel::show_world;
use super::preferences::Preferences;
use super::scene::Scene;
use super::words::spoken_status;
use crate::game::mode::Screen;
use crate::generate::Recipe;
use crate::launch::{Launch, Subject};
use crate::maze::{Cell, Maze};

/// A headless game in which no time passes unless a test says so.
struct Game {
    app: App,
    _home: Option<tempfile::TempDir>,
}

fn recipe(generator: &str, width: u32, height: u32, seed: u64) -> Recipe {
    Recipe::new(generator.parse().unwrap(), width, height, seed)
}

impl Game {
    fn launch_in(home: &Path, launch: Launch) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, InputPlugin))
            .add_message::<WindowEvent>()
            .add_message::<FileDragAndDrop>()
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        super::add_rules(&mut app, launch, Store::at(home));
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
        game.act(Action::Finish).settle();
        game
    }

    /// A game on tile text whose rows are split by slashes.
    fn on_tiles(rows: &str) -> Self {
        let mut game = Self::launch(default());
        game.read("tiles.txt", rows.replace('/', "\n")).act(Action::Dismiss);
        game
    }

    fn read(&mut self, name: &str, bytes: impl Into<Vec<u8>>) -> &mut Self {
        self.act(Action::Read { name: name.into(), bytes: Arc::new(bytes.into()) }).settle()
    }

    fn scene(&self) -> Scene<'_> {
        Scene::of(self.app.world())
    }

    fn maze(&self) -> Arc<Maze> {
        self.scene().board.maze.clone()
    }

    fn status(&self) -> String {
        spoken_status(&self.scene())
    }

    #[track_caller]
    fn assert_says(&self, words: &str) {
        assert!(self.status().contains(words), "{words:?} is not in {:?}", self.status());
    }

    fn player_cell(&self) -> Cell {
        self.maze().grid().cell(self.scene().player.walker.cell())
    }

    fn act(&mut self, action: Action) -> &mut Self {
        self.queue(action).app.update();
        self
    }

    /// Asks for something without running a frame.
    fn queue(&mut self, action: Action) -> &mut Self {
        self.app.world_mut().resource_mut::<ActionQueue>().push_back(action);
        self
    }

    fn adjust(&mut self, recipe: Recipe) -> &mut Self {
        self.act(Action::Adjust { recipe, drag: None })
    }

    fn quit(mut self) {
        self.app.world_mut().write_message(AppExit::Success);
        self.app.update();
    }

    fn prefer(&mut self, change: impl FnOnce(&mut Preferences)) -> &mut Self {
        let mut preferences = self.scene().preferences.clone();
        change(&mut preferences);
        self.act(Action::Prefer(Box::new(preferences)))
    }

    /// Shows these solvers on Compare, with their searches received and not yet played.
    fn compare(&mut self, solvers: &str) -> &mut Self {
        let solvers = solvers.split(',').map(|name| name.parse().unwrap()).collect();
        self.prefer(|preferences| preferences.compared = solvers);
        self.act(Action::Show(Screen::Compare)).settle()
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
        let points = egui::Vec2::from(size) / ctx.zoom_factor();
        let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, points));
        let input = egui::RawInput { screen_rect, ..default() };
        ctx.run_ui(input, |ui| show_world(ui, self.app.world_mut())).textures_delta.clear();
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

    /// Runs frames until nothing is waiting, or being read, hurried, searched or written.
    #[track_caller]
    fn settle(&mut self) -> &mut Self {
        self.until(|game| {
            let Scene { board, searches, opener, exporter, autosave, editor, .. } = game.scene();
            let is_hurrying = board.carving.as_ref().is_some_and(|carving| carving.hurried);
            let is_surveyed = searches.runs.is_empty() || searches.survey.is_some();
            let is_busy = is_hurrying || opener.is_reading() || exporter.is_writing();
            let is_saving = autosave.is_saving() && !editor.is_drawing();
            let is_waiting = !game.app.world().resource::<ActionQueue>().is_empty();
            !is_busy && !is_saving && !is_waiting && searches.are_complete() && is_surveyed
        })
    }
}
