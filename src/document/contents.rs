//! A maze with all that is kept beside it.

use std::sync::Arc;

use super::view::View;
use crate::adventure::Pieces;
use crate::generate::Recipe;
use crate::maze::Maze;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Document {
    pub maze: Arc<Maze>,
    /// Only while the cells are exactly what it generates. Start, goals and diagonals may differ.
    pub recipe: Option<Recipe>,
    /// The seed that the maze came from, which is kept after edits.
    pub seed: Option<u64>,
    pub view: Option<View>,
    /// What makes the maze a level.
    pub pieces: Pieces,
}

impl Document {
    /// A maze that no recipe is known for.
    pub fn drawn(maze: Maze) -> Self {
        let pieces = Pieces::default();
        Self { maze: Arc::new(maze), recipe: None, seed: None, view: None, pieces }
    }

    #[cfg(any(test, feature = "cli"))]
    pub fn generated(maze: Maze, recipe: Recipe) -> Self {
        Self { seed: Some(recipe.seed), recipe: Some(recipe), ..Self::drawn(maze) }
    }
}
