//! A start, goals and a diagonal rule that a user asks for in place of a maze's own.

use super::{Recipe, RecipeError};
use crate::maze::{Cell, Diagonals, Grid, Maze, MazeError};

/// A start, goals and a diagonal rule, each of which replaces a maze's own if it is given.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Overrides {
    pub start: Option<Cell>,
    pub goals: Vec<Cell>,
    pub diagonals: Option<Diagonals>,
    /// Whether an end that is not given goes as far from the other as it can.
    pub farthest: bool,
}

impl Overrides {
    /// Those in which `maze` differs from what its `recipe` makes.
    pub async fn of(maze: &Maze, recipe: &Recipe) -> Result<Self, RecipeError> {
        // Only these can put the ends anywhere but in the first and last cell.
        let moves_ends = recipe.generator.makes_tiles() || recipe.mask.is_some();
        let (start, goals) = if moves_ends || recipe.farthest_ends {
            let original = recipe.generate_in_slices().await?;
            (original.start_id(), original.goal_ids().to_vec())
        } else {
            (0, vec![maze.grid().len() - 1])
        };
        Ok(Self {
            start: (maze.start_id() != start).then(|| maze.start()),
            goals: if maze.goal_ids() == goals { Vec::new() } else { maze.goals().collect() },
            diagonals: Some(maze.diagonals()).filter(|&rule| rule != Diagonals::Never),
            farthest: false,
        })
    }

    /// Ranks a recipe's seeds by the difficulty that they have with these applied.
    #[cfg(feature = "cli")]
    pub async fn rank(&self, recipe: &Recipe) -> Result<super::Ranking, RecipeError> {
        self.check(&recipe.check()?)?;
        super::Ranking::of(recipe, |maze| self.apply(maze).is_ok()).await
    }

    /// Refuses what can be seen to be wrong before a maze is made.
    pub fn check(&self, grid: &Grid) -> Result<(), MazeError> {
        if !grid.is_square() && self.diagonals.is_some_and(|rule| rule != Diagonals::Never) {
            return Err(MazeError::NoDiagonals(grid.shape()));
        }
        self.start.iter().chain(&self.goals).try_for_each(|&cell| grid.find(cell).map(drop))
    }

    pub fn apply(&self, maze: &mut Maze) -> Result<(), MazeError> {
        self.check(maze.grid())?;
        if let Some(start) = self.start {
            maze.set_start(start)?;
        }
        if !self.goals.is_empty() {
            maze.set_goals(self.goals.iter().copied())?;
        }
        if let Some(rule) = self.diagonals {
            maze.set_diagonals(rule);
        }
        let (start, goals) = (maze.start_id(), maze.goal_ids().to_vec());
        match (self.farthest, self.start.is_some(), !self.goals.is_empty()) {
            (true, false, false) => maze.set_farthest_ends(),
            (true, true, false) => maze.place_ends(start, &[maze.farthest_from(&[start])]),
            (true, false, true) => maze.place_ends(maze.farthest_from(&goals), &goals),
            _ => {}
        }
        Ok(())
    }
}
