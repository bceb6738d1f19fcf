//! Many searches in one maze.

use std::fmt;

use super::search::Search;
use super::{Count, Refusal, Solution, Solver};
use crate::maze::{Cell, Maze, MazeError};

/// A solver and a maze, kept together to find many routes.
///
/// Each answer is the one that [`Solver::solve`] would give. It comes sooner, because the working
/// memory and the index that `jps` makes of the map are kept from one search to the next.
///
/// ```
/// use mazewright::{Cell, Maze, Searcher};
///
/// let map = Maze::from_tiles(40, 40, |cell| cell.x == 20 && cell.y > 0)?;
/// let mut searcher = Searcher::new("jps".parse()?, map)?;
/// for (guard, moves) in [(Cell::new(0, 0), 30), (Cell::new(19, 5), 16)] {
///     let solution = searcher.solve(guard, [Cell::new(30, 0)])?;
///     assert_eq!(solution.route().map(|route| route.moves()), Some(moves));
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Searcher {
    solver: Solver,
    maze: Maze,
    search: Box<dyn Search>,
}

impl Searcher {
    /// Takes the maze, so that nothing can change it between searches.
    pub fn new(solver: Solver, maze: Maze) -> Result<Self, Refusal> {
        Ok(Self { solver, search: solver.begin(&maze)?.search, maze })
    }

    /// The maze, with the start and goals of the latest search.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Searches from `start` until one of `goals` is reached, or none can be. All must be open.
    pub fn solve(
        &mut self,
        start: Cell,
        goals: impl IntoIterator<Item = Cell>,
    ) -> Result<Solution, MazeError> {
        let Self { solver, maze, search } = self;
        maze.open_id(start)?;
        maze.set_goals(goals)?;
        maze.set_start(start)?;
        if !search.restart(maze) {
            *search = solver.begin_unchecked(maze).search;
        }
        let mut steps = Count::default();
        loop {
            if let Some(outcome) = search.run(maze, u32::MAX, &mut steps) {
                return Ok(Solution { outcome, expanded: steps.0, peak_open: search.peak_open() });
            }
        }
    }
}

impl fmt::Debug for Searcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher")
            .field("solver", &self.solver)
            .field("maze", &self.maze)
            .finish_non_exhaustive()
    }
}
