//! Generating a maze for a budget of steps at a time, for programs that show or spread the work.

use std::fmt;

use super::{Act, Builder, Progress, Recipe, RecipeError, Step};
use crate::maze::{Cell, Maze};

/// A maze that is being made. It ends as the one that [`Recipe::generate`] gives.
///
/// ```
/// use mazewright::{Generator, Recipe};
///
/// let recipe = Recipe::new(Generator::PRIM, 30, 20, 7);
/// let mut generation = recipe.begin()?;
/// while !generation.resume(50, |event| println!("{event:?}"))? {
///     // Draw `generation.maze()`, and wait for the next frame.
/// }
/// assert_eq!(generation.finish()?, recipe.generate()?);
/// # Ok::<(), mazewright::RecipeError>(())
/// ```
pub struct Generation {
    builder: Builder,
    maze: Maze,
    /// Whether it is finished, or why it never will be.
    state: Result<bool, RecipeError>,
}

/// One visible step of making a maze, with the cell that was being worked on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GenerationEvent {
    /// It broke a wall or opened a tile.
    Carved(Cell),
    /// It built a wall, or put a solid tile, mud or a portal there.
    Built(Cell),
    /// It moved there, and changed nothing.
    Visited(Cell),
}

impl Recipe {
    /// A generation that has taken no step yet.
    pub fn begin(&self) -> Result<Generation, RecipeError> {
        let (builder, maze) = Builder::new(self)?;
        Ok(Generation { builder, maze, state: Ok(false) })
    }
}

impl Generation {
    /// Goes on for at most `steps` steps, each a bounded amount of work, and tells `watch` of those
    /// that can be seen. It says whether the maze is finished.
    pub fn resume(
        &mut self,
        steps: u32,
        mut watch: impl FnMut(GenerationEvent),
    ) -> Result<bool, RecipeError> {
        for _ in 0..steps {
            if self.state != Ok(false) {
                break;
            }
            let progress = self.builder.advance(&mut self.maze);
            if let Ok(Progress::Stepped(Step { cell, act })) = progress {
                let cell = self.maze.grid().cell(cell);
                watch(match act {
                    Act::Carve | Act::Branch => GenerationEvent::Carved(cell),
                    Act::Build => GenerationEvent::Built(cell),
                    Act::Wander => GenerationEvent::Visited(cell),
                });
            }
            self.state = progress.map(|progress| progress == Progress::Done);
        }
        self.state.clone()
    }

    /// The maze so far. Its start and goal mean nothing until it is finished.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Does the rest at once.
    pub fn finish(mut self) -> Result<Maze, RecipeError> {
        let mut is_finished = self.state?;
        while !is_finished {
            is_finished = self.builder.hurry(&mut self.maze)?;
        }
        Ok(self.maze)
    }
}

impl fmt::Debug for Generation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Generation")
            .field("maze", &self.maze)
            .field("state", &self.state)
            .finish_non_exhaustive()
    }
}
