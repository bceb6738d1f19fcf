//! Finishes a carving at full speed: within the frame if it is small, and otherwise in a job.

use std::sync::atomic::{AtomicU64, Ordering};

use super::carve::{ADVANCES_UNTIMED, Deadline, carve, describe, end_carving};
use crate::game::board::{Board, Carving, Finishing};
use crate::game::prelude::*;
use crate::generate::{Progress, RecipeError};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, hurry.in_set(Phase::Carve).before(describe));
}

/// A larger maze could not be finished in one frame, so that is not tried.
const MOST_CELLS_IN_A_FRAME: u32 = 1 << 18;

fn hurry(mut board: ResMut<Board>, mut notices: ResMut<Notices>, mut awake: ResMut<Awake>) {
    let Some(carving) = &board.carving else { return };
    awake.keep_if(carving.hurried || !carving.paused);
    if let Some(finishing) = &carving.finishing {
        let Some(finished) = finishing.job.result(&mut awake) else { return };
        let finished = finished.map(|mut maze| {
            maze.set_diagonals(board.maze.diagonals());
            board.alter().maze = Arc::new(maze);
        });
        end_carving(&mut board, &mut notices, finished);
    } else if carving.hurried {
        let recipe = board.recipe.clone();
        hurry_on(&mut board, &mut notices, &recipe);
    }
}

fn hurry_on(board: &mut Board, notices: &mut Notices, recipe: &Recipe) {
    if board.maze.grid().len() <= MOST_CELLS_IN_A_FRAME {
        carve(board, notices, u32::MAX, Deadline::from_now());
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
