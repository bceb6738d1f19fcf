//! Moves the carving on: by ticks, by single steps, or at full speed in the background.

use std::sync::atomic::{AtomicU64, Ordering};

use super::starting::{relaxed, start_carving};
use crate::game::board::{Board, Carving, Finishing};
use crate::game::prelude::*;
use crate::generate::{Progress, RecipeError};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Deadline(Instant::now()))
        .add_systems(First, |mut deadline: ResMut<Deadline>| *deadline = Deadline::from_now())
        .add_systems(FixedUpdate, carve_on_tick)
        .add_systems(Update, (hurry, describe).chain().in_set(Phase::Carve))
        .add_observer(control);
}

/// What "Add loops" removes, in percent of the walls.
const ADDED_LOOPS: u32 = 10;
/// Work between two looks at the clock. A tick always gets this much, however late the frame is.
const ADVANCES_UNTIMED: u32 = 2048;
/// A larger maze could not be finished in one frame, so that is not tried.
const MOST_CELLS_IN_A_FRAME: u32 = 1 << 18;

type IsDone = Result<bool, RecipeError>;

impl Carving {
    /// Takes visible steps until there were enough or time is up.
    fn step(&mut self, maze: &mut Maze, steps: u32, deadline: Deadline) -> IsDone {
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

    fn is_waiting(&self) -> bool {
        self.choosing.is_some() || self.finishing.is_some()
    }
}

/// A small maze is finished within the frame. A job takes over the rest of a large one.
fn hurry_on(board: &mut Board, notices: &mut Notices, recipe: &Recipe) {
    if board.maze.grid().len() <= MOST_CELLS_IN_A_FRAME {
        work(board, notices, |carving, maze| carving.step(maze, u32::MAX, Deadline::from_now()));
    }
    let Some(mut carving) = board.carving.take_if(|carving| !carving.is_waiting()) else { return };
    let (maze, steps) = (board.alter().maze.clone(), Arc::<AtomicU64>::default());
    let builder = std::mem::replace(&mut carving.builder, Builder::amending(&maze, recipe));
    let job = Job::start_urgent(finish(builder, maze, steps.clone()));
    let finishing = Some(Finishing { job, steps });
    board.carving = Some(Carving { latest: None, finishing, ..carving });
}

async fn finish(
    mut builder: Builder,
    so_far: Arc<Maze>,
    steps: Arc<AtomicU64>,
) -> Result<Maze, RecipeError> {
    slices::warm_up_memory(so_far.bytes_of_cells()).await;
    let mut maze = Arc::unwrap_or_clone(so_far);
    loop {
        let mut taken = 0;
        for _ in 0..ADVANCES_UNTIMED {
            match builder.advance(&mut maze)? {
                Progress::Stepped(_) => taken += 1,
                Progress::Working => {}
                Progress::Done => return Ok(maze),
            }
        }
        steps.fetch_add(taken, Ordering::Relaxed);
        slices::pause().await;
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

fn control(playback: On<Playback>, mut board: ResMut<Board>, mut notices: ResMut<Notices>) {
    let Some(carving) = &mut board.carving else { return };
    match *playback {
        Playback::Finish => carving.hurried = true,
        Playback::TogglePause => carving.paused ^= true,
        Playback::StepOn => {
            carving.paused = true;
            work(&mut board, &mut notices, |c, maze| c.step(maze, 1, Deadline::from_now()));
        }
        Playback::StepBack | Playback::Seek(_) | Playback::SeekDifference => {}
    }
}

fn hurry(mut board: ResMut<Board>, mut notices: ResMut<Notices>, mut awake: ResMut<Awake>) {
    let Some(carving) = &board.carving else { return };
    awake.keep_if(carving.hurried || !carving.paused);
    if let Some(finishing) = &carving.finishing {
        let Some(finished) = finishing.job.result(&mut awake) else { return };
        let finished = finished.map(|mut maze| {
            maze.set_diagonals(board.maze.diagonals());
            board.alter().maze = Arc::new(maze);
        });
        end(&mut board, &mut notices, finished);
    } else if carving.hurried {
        let recipe = board.recipe.clone();
        hurry_on(&mut board, &mut notices, &recipe);
    }
}

fn describe(board: Res<Board>, mut status: ResMut<Status>, mut pace: ResMut<Pace>) {
    let Some(carving) = &board.carving else { return };
    let id = match carving {
        Carving { choosing: Some(_), .. } => "status-choosing",
        Carving { hurried: true, .. } => "status-finishing",
        Carving { paused: true, .. } => "status-carving-paused",
        _ => "status-carving",
    };
    status.say(t!(id, size = size_name(board.maze.grid()), seed = board.recipe.seed.to_string()));
    pace.expected_steps = carving.expected_steps;
}

/// Does some of the carving, and deals with its end.
fn work(
    board: &mut Board,
    notices: &mut Notices,
    some: impl FnOnce(&mut Carving, &mut Maze) -> IsDone,
) {
    if board.carving.as_ref().is_some_and(Carving::is_waiting) {
        return;
    }
    let Some((carving, maze)) = board.carving_mut() else { return };
    match some(carving, maze) {
        Ok(false) => {}
        ended => end(board, notices, ended.map(drop)),
    }
}

fn end(board: &mut Board, notices: &mut Notices, how: Result<(), RecipeError>) {
    match how {
        Ok(()) => {
            board.carving = None;
            board.place_moved_ends(default());
        }
        Err(problem) => {
            let (recipe, preset) = (relaxed(board.recipe.clone(), &problem, notices), board.preset);
            start_carving(board, recipe, preset, notices);
            board.carving.iter_mut().for_each(|carving| carving.hurried = true);
        }
    }
}

/// Opens walls in the maze as it stands, at once.
pub(super) fn add_loops(board: &mut Board, notices: &mut Notices) {
    if board.carving.is_some() {
        return;
    }
    let Recipe { generator, seed, loops, blocks, mud, portals, farthest_ends, .. } = board.recipe;
    let (shape, (width, height)) = (board.maze.shape(), board.maze.grid().size());
    let only_loops =
        Recipe::new(generator, width, height, seed).with_shape(shape).with_loops(ADDED_LOOPS);
    board.checkpoint();
    let builder = Builder::amending(&board.maze, &only_loops);
    // Loops draw on their own stream of chance, so with no extra after them it comes to the same.
    let is_tiled_as_generated =
        board.maze.is_tile_map() == (generator.makes_tiles() && board.maze.grid().is_square());
    let has_later_stages = [loops, blocks, mud, portals] != [0; 4] || farthest_ends;
    if board.follows_recipe() && !has_later_stages && is_tiled_as_generated {
        board.alter().recipe.loops = ADDED_LOOPS;
    } else {
        board.alter().mark_edited();
    }
    board.carving = Some(Carving { hurried: true, ..Carving::new(builder, &only_loops) });
    hurry_on(board, notices, &only_loops);
}
