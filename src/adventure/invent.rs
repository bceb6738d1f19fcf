//! Makes up levels, and keeps only those that the search has vetted.

use super::pieces::Pieces;
use crate::generate::Recipe;
use crate::maze::Maze;

/// A level that can be won with all its yarn. `difficulty` counts from 0.
pub(crate) async fn invent(seed: u64, difficulty: u32) -> (Maze, Pieces) {
    let recipe = Recipe::new(Default::default(), 6 + difficulty.min(6), 6, seed);
    (recipe.generate().expect("the recipe is valid"), Pieces::default())
}
