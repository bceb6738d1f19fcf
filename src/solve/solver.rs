//! Choosing and tuning a solver, and running it to the end.

use std::fmt;
use std::str::FromStr;

use super::{Begun, Count, Entry, Heuristic, Memory, Promise, Solution, TABLE};
use crate::maze::Maze;
use crate::names::{UnknownName, lookup};
use crate::slices;

/// About a millisecond of work for most solvers.
const ADVANCES_IN_A_SLICE: u32 = 1 << 12;

/// A search algorithm, with its heuristic and weight if it takes them. The default is `astar`.
///
/// Parse one from `NAME`, `NAME:HEURISTIC` or `NAME:HEURISTIC:WEIGHT`.
///
/// ```
/// use mazewright::{Maze, Solver};
///
/// let field = Maze::from_tiles(40, 40, |_| false)?;
/// let solution = "astar:manhattan".parse::<Solver>()?.solve(&field)?;
/// assert_eq!(solution.route().map(|route| route.moves()), Some(78));
/// assert_eq!(solution.expanded(), 79);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq)]
pub struct Solver {
    index: usize,
    pub(crate) heuristic: Heuristic,
    pub(crate) weight: f64,
}

/// Why text names no solver, or a weight cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum SolverError {
    #[error(transparent)]
    Name(#[from] UnknownName),
    #[error("a weight is a number from 0 to {most}, not {0}", most = Solver::MAX_WEIGHT)]
    Weight(String),
    #[error("{0} takes no heuristic or weight")]
    NotTunable(&'static str),
}

/// Why a solver cannot work on a maze. Only `jps` ever refuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Refusal {
    #[error("jps needs a tile map, and this maze has thin walls")]
    ThinWalls,
    #[error("jps needs every cell to have the same cost, and this maze has mud")]
    UnequalCosts,
    #[error("jps cannot take portals, and this maze has some")]
    Portals,
    #[error("jps needs diagonals to be never or no-corners")]
    CutCorners,
    #[error("jps needs a square grid, and this maze has another shape")]
    NotSquare,
}

impl Solver {
    pub(crate) const DFS: Self = Self::at(0);
    pub(crate) const ASTAR: Self = Self::at(1);
    pub(crate) const BFS: Self = Self::at(2);
    pub(crate) const DIJKSTRA: Self = Self::at(3);
    pub(crate) const MAX_WEIGHT: f64 = 1000.0;

    const fn at(index: usize) -> Self {
        Self { index, heuristic: Heuristic::Auto, weight: 1.0 }
    }

    /// Every solver, untuned.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..TABLE.len()).map(Self::at)
    }

    /// The algorithm's name, as the command line and links use it.
    pub fn name(self) -> &'static str {
        self.entry().name
    }

    /// Sets the heuristic of `astar`, `bi-astar` or `greedy`. Other solvers stay as they are.
    pub fn with_heuristic(self, heuristic: Heuristic) -> Self {
        if self.is_tunable() { Self { heuristic, ..self } } else { self }
    }

    /// Multiplies the heuristic of `astar`, `bi-astar` or `greedy` by 0 to 1000. Other solvers stay
    /// as they are.
    pub fn with_weight(self, weight: f64) -> Result<Self, SolverError> {
        if !(0.0..=Self::MAX_WEIGHT).contains(&weight) {
            return Err(SolverError::Weight(weight.to_string()));
        }
        Ok(if self.is_tunable() { Self { weight, ..self } } else { self })
    }

    /// Searches `maze` from its start until a goal is reached, or none can be.
    pub fn solve(self, maze: &Maze) -> Result<Solution, Refusal> {
        slices::finish(self.solve_in_slices(maze))
    }

    pub(crate) async fn solve_in_slices(self, maze: &Maze) -> Result<Solution, Refusal> {
        let (mut search, mut steps) = (self.begin(maze)?.search, Count::default());
        loop {
            if let Some(outcome) = search.run(maze, ADVANCES_IN_A_SLICE, &mut steps) {
                return Ok(Solution { outcome, expanded: steps.0 });
            }
            slices::pause().await;
        }
    }

    /// A search to run a step at a time.
    pub(crate) fn begin(self, maze: &Maze) -> Result<Begun, Refusal> {
        self.check(maze)?;
        Ok(self.begin_unchecked(maze))
    }

    /// For a maze that has passed [`check`](Self::check).
    pub(super) fn begin_unchecked(self, maze: &Maze) -> Begun {
        (self.entry().begin)(maze, &self)
    }

    pub(crate) fn check(self, maze: &Maze) -> Result<(), Refusal> {
        (self.entry().check)(maze)
    }

    /// What the algorithm promises when it is untuned.
    pub(crate) fn promise(self) -> Promise {
        self.entry().promise
    }

    pub(crate) fn memory(self) -> Memory {
        self.entry().memory
    }

    /// Whether each move, even back, is a step, so that there can be more steps than cells.
    pub(crate) fn revisits_cells(self) -> bool {
        matches!(self.memory(), Memory::Chalk | Memory::Nothing)
    }

    pub(crate) fn is_tunable(self) -> bool {
        self.entry().tunable
    }

    pub(crate) fn untuned(self) -> Self {
        Self::at(self.index)
    }

    fn entry(self) -> &'static Entry {
        &TABLE[self.index]
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::ASTAR
    }
}

impl FromStr for Solver {
    type Err = SolverError;

    fn from_str(text: &str) -> Result<Self, SolverError> {
        let mut parts = text.splitn(3, ':');
        let mut solver = lookup("solver", parts.next().unwrap_or(""), Self::all(), Self::name)?;
        if let Some(heuristic) = parts.next() {
            if !solver.is_tunable() {
                return Err(SolverError::NotTunable(solver.name()));
            }
            solver = solver.with_heuristic(heuristic.parse()?);
        }
        match parts.next() {
            Some(weight) => solver.with_weight(
                weight.trim().parse().map_err(|_| SolverError::Weight(weight.into()))?,
            ),
            None => Ok(solver),
        }
    }
}

/// The shortest text that parses back to the same solver.
impl fmt::Display for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, Self { heuristic, weight, .. }) = (self.name(), *self);
        match heuristic {
            _ if weight != 1.0 => f.pad(&format!("{name}:{heuristic}:{weight}")),
            Heuristic::Auto => f.pad(name),
            _ => f.pad(&format!("{name}:{heuristic}")),
        }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
