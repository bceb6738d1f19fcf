//! "Add loops": opens walls in the maze as it stands, at once.

use super::hurry::hurry_on;
use crate::game::board::{Board, Carving};
use crate::game::prelude::*;

/// What "Add loops" removes, in percent of the walls.
const ADDED_LOOPS: u32 = 10;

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
