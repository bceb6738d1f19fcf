//! A maze or a graph, with all that is kept beside it.

use std::sync::Arc;

use super::error::NeedsMaze;
use super::view::View;
use crate::adventure::Pieces;
use crate::generate::Recipe;
use crate::maze::Maze;
use crate::problem::{Map, Problem};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Document {
    pub problem: Problem,
    /// Only while the cells are exactly what it generates. Start, goals and diagonals may differ.
    pub recipe: Option<Recipe>,
    /// The seed that the maze or graph came from, which is kept after edits.
    pub seed: Option<u64>,
    pub view: Option<View>,
    /// What makes a maze a level.
    pub pieces: Pieces,
}

impl Document {
    /// A maze, graph or problem that no recipe is known for.
    pub fn of(problem: impl Into<Problem>) -> Self {
        let pieces = Pieces::default();
        Self { problem: problem.into(), recipe: None, seed: None, view: None, pieces }
    }

    #[cfg(any(test, feature = "cli"))]
    pub fn generated(maze: Maze, recipe: Recipe) -> Self {
        Self { seed: Some(recipe.seed), recipe: Some(recipe), ..Self::of(maze) }
    }

    /// For whatever needs a grid.
    pub fn maze(&self) -> Result<&Arc<Maze>, NeedsMaze> {
        self.problem.map.maze().ok_or(NeedsMaze)
    }

    pub fn maze_mut(&mut self) -> Result<&mut Maze, NeedsMaze> {
        match &mut self.problem.map {
            Map::Maze(maze) => Ok(Arc::make_mut(maze)),
            Map::Graph(_) => Err(NeedsMaze),
        }
    }

    /// Unlike a clone of [`Self::maze`], it copies no cells unless they are shared.
    pub fn into_maze(self) -> Result<Maze, NeedsMaze> {
        match self.problem.map {
            Map::Maze(maze) => Ok(Arc::unwrap_or_clone(maze)),
            Map::Graph(_) => Err(NeedsMaze),
        }
    }
}
