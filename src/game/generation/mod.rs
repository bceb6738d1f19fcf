//! The generation plugin: starts new mazes, and breaks one wall per fixed tick.

mod starting;

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use starting::relaxed;
pub(super) use starting::{ChosenRecipe, stage, start};

use super::Phase;
use super::action::Action;
use super::awake::Awake;
use super::board::Board;
use super::mode::Mode;
use super::notices::Notices;
use super::pace::Pace;
use super::preferences::Preferences;
use crate::game::mode::Screen;
use crate::generate::{Builder, Progress, Recipe, RecipeError, Step};
use crate::maze::Maze;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Deadline(Instant::now()))
        .init_resource::<ChosenRecipe>()
        .add_systems(First, |mut deadline: ResMut<Deadline>| *deadline = Deadline::from_now())
        .add_systems(FixedUpdate, carve_on_tick)
        .add_systems(Update, (starting::begin, control, hurry).chain().in_set(Phase::Replace));
}

/// What "Add loops" removes, in percent of the walls.
const ADDED_LOOPS: u32 = 10;
/// Work between two looks at the clock. A tick always gets this much, however late the frame is.
const ADVANCES_UNTIMED: u32 = 2048;

/// A maze in the making.
pub(super) struct Carving {
    pub builder: Builder,
    pub latest: Option<Step>,
    pub steps: u64,
    pub expected_steps: f64,
    pub paused: bool,
    pub hurried: bool,
}

impl Carving {
    fn new(builder: Builder, recipe: &Recipe) -> Self {
        let expected_steps = Builder::expected_steps(recipe);
        Self { builder, latest: None, steps: 0, expected_steps, paused: false, hurried: false }
    }

    /// Takes visible steps until there were enough or time is up. Says whether the maze is done.
    fn step(
        &mut self,
        maze: &mut Maze,
        steps: u32,
        deadline: Deadline,
    ) -> Result<bool, RecipeError> {
        let goal = self.steps + u64::from(steps);
        for advances in 1.. {
            match self.builder.advance(maze)? {
                Progress::Stepped(step) => (self.latest, self.steps) = (Some(step), self.steps + 1),
                Progress::Working => {}
                Progress::Done => return Ok(true),
            }
            if self.steps == goal || (advances % ADVANCES_UNTIMED == 0 && deadline.has_passed()) {
                break;
            }
        }
        Ok(false)
    }

    fn hurry(&mut self, maze: &mut Maze, deadline: Deadline) -> Result<bool, RecipeError> {
        self.latest = None;
        while !self.builder.hurry(maze)? {
            if deadline.has_passed() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// When this frame must stop carving, so that a huge maze is spread over frames.
#[derive(Resource, Clone, Copy)]
struct Deadline(Instant);

impl Deadline {
    fn from_now() -> Self {
        Self(Instant::now() + Duration::from_millis(14))
    }

    fn has_passed(self) -> bool {
        Instant::now() > self.0
    }
}

fn carve_on_tick(
    mut board: ResMut<Board>,
    mut notices: ResMut<Notices>,
    pace: Res<Pace>,
    deadline: Res<Deadline>,
) {
    if board.carving.as_ref().is_some_and(|carving| !carving.paused && !carving.hurried) {
        work(&mut board, &mut notices, |c, maze| c.step(maze, pace.steps_a_tick, *deadline));
    }
}

fn control(
    mut actions: MessageReader<Action>,
    mut board: ResMut<Board>,
    mut notices: ResMut<Notices>,
) {
    for action in actions.read() {
        if *action == Action::AddLoops {
            add_loops(&mut board, &mut notices);
        }
        let Some(carving) = &mut board.carving else { continue };
        match action {
            Action::Finish => carving.hurried = true,
            Action::TogglePause => carving.paused ^= true,
            Action::StepOn => {
                carving.paused = true;
                work(&mut board, &mut notices, |c, maze| c.step(maze, 1, Deadline::from_now()));
            }
            _ => {}
        }
    }
}

fn hurry(
    mut board: ResMut<Board>,
    mut notices: ResMut<Notices>,
    mut awake: ResMut<Awake>,
    mode: Res<Mode>,
    preferences: Res<Preferences>,
) {
    let Some(carving) = &mut board.carving else { return };
    // Neither has anything to watch.
    carving.hurried |=
        mode.screen == Screen::Study || (mode.screen == Screen::Play && preferences.fog);
    if carving.hurried || !carving.paused {
        awake.keep();
    }
    if carving.hurried {
        work(&mut board, &mut notices, |carving, maze| carving.hurry(maze, Deadline::from_now()));
    }
}

/// Does some of the carving, and deals with its end.
fn work(
    board: &mut Board,
    notices: &mut Notices,
    some: impl FnOnce(&mut Carving, &mut Maze) -> Result<bool, RecipeError>,
) {
    let Some((carving, maze)) = board.carving_mut() else { return };
    match some(carving, maze) {
        Ok(false) => {}
        Ok(true) => {
            board.carving = None;
            board.place_moved_ends(default());
        }
        Err(problem) => {
            let (recipe, preset) = (relaxed(board.recipe.clone(), &problem, notices), board.preset);
            start(board, recipe, preset, notices);
            board.carving.iter_mut().for_each(|carving| carving.hurried = true);
        }
    }
}

/// Opens walls in the maze as it stands, at once.
fn add_loops(board: &mut Board, notices: &mut Notices) {
    if board.carving.is_some() {
        return;
    }
    let Recipe { generator, seed, loops, blocks, mud, portals, .. } = board.recipe;
    let (shape, (width, height)) = (board.maze.shape(), board.maze.grid().size());
    let only_loops =
        Recipe::new(generator, width, height, seed).with_shape(shape).with_loops(ADDED_LOOPS);
    board.checkpoint();
    let builder = Builder::amending(&board.maze, &only_loops);
    // Loops draw on their own stream of chance, so with no extra after them it comes to the same.
    let is_tiled_as_generated =
        board.maze.is_tile_map() == (generator.makes_tiles() && board.maze.grid().is_square());
    if board.follows_recipe() && [loops, blocks, mud, portals] == [0; 4] && is_tiled_as_generated {
        board.alter().recipe.loops = ADDED_LOOPS;
    } else {
        board.alter().mark_edited();
    }
    board.carving = Some(Carving { hurried: true, ..Carving::new(builder, &only_loops) });
    work(board, notices, |carving, maze| carving.hurry(maze, Deadline::from_now()));
}
