//! Many searches in one maze, which may change between them.

mod edits;
mod event;
mod routes;
mod snapshot;
mod stepping;
mod stepping_state;

use std::fmt;

pub use event::SearchEvent;
use snapshot::restart_search;
use stepping_state::Stepping;

use super::landmarks::Landmarks;
use super::regions::Regions;
use super::search::Search;
use super::{Count, Event, Refusal, Solution, Solver};
use crate::maze::{Cell, Id, Maze, MazeError};

/// A solver and a maze, kept together to find many routes while the maze changes.
///
/// It keeps its working memory and what it has learnt about the map from one search to the next,
/// and an edit mends only what it touches.
///
/// ```
/// use mazewright::{Cell, Maze, Searcher, Solver};
///
/// let (guard, door, vault) = (Cell::new(0, 0), Cell::new(20, 0), Cell::new(30, 0));
/// let map = Maze::from_tiles(40, 40, |cell| cell.x == door.x && cell != door)?;
/// let mut searcher = Searcher::new(Solver::JPS, map)?;
/// assert_eq!(searcher.route(guard, [vault])?.map(|route| route.moves()), Some(30));
///
/// searcher.set_tile(door, None)?;
/// assert!(!searcher.is_reachable(guard, vault));
/// assert_eq!(searcher.route_towards(guard, vault)?.moves(), 19);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Searcher {
    solver: Solver,
    /// The map that is searched. For a wide unit it is made from the real one.
    walkable: Maze,
    wide: Option<WideUnit>,
    search: Box<dyn Search>,
    /// Room for what a search records as it begins, which nobody reads.
    events: Vec<Event>,
    stepping: Stepping,
    /// Worked out when they are first needed.
    regions: Option<Regions>,
    landmarks: Landmarks,
    /// How many cells the landmarks may take up. Searches earn it, so that they pay for them.
    credit: i64,
}

struct WideUnit {
    width: u32,
    maze: Maze,
}

/// Why a [`Searcher`] cannot do as asked. It has then changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearcherError {
    /// No maze allows it.
    #[error(transparent)]
    Maze(#[from] MazeError),
    /// The solver could not work on the maze that it would give.
    #[error(transparent)]
    Refused(#[from] Refusal),
}

impl Searcher {
    /// Takes the maze, so that it hears of every change to it.
    pub fn new(solver: Solver, maze: Maze) -> Result<Self, Refusal> {
        solver.check(&maze)?;
        Ok(Self::on(solver, maze, None))
    }

    /// For units of `width` by `width` tiles, as [`Maze::for_unit_width`] describes them. Edits are
    /// to the real tiles, and the ends of a route are the unit's top left tile.
    pub fn for_unit_width(solver: Solver, maze: Maze, width: u32) -> Result<Self, SearcherError> {
        solver.check(&maze)?;
        Ok(match width {
            1 => Self::on(solver, maze, None),
            _ => Self::on(
                solver,
                maze.for_unit_width_even_if_solid(width)?,
                Some(WideUnit { width, maze }),
            ),
        })
    }

    fn on(solver: Solver, walkable: Maze, wide: Option<WideUnit>) -> Self {
        Self {
            solver,
            search: solver.begin_unchecked(&walkable).search,
            events: Vec::new(),
            stepping: Stepping::new(wide.as_ref().map_or(&walkable, |wide| &wide.maze)),
            walkable,
            wide,
            regions: None,
            landmarks: Landmarks::default(),
            credit: 0,
        }
    }

    /// The solver that it was made with.
    pub fn solver(&self) -> Solver {
        self.solver
    }

    /// The maze with all edits so far, and with the start and goals of the latest search.
    #[inline]
    pub fn maze(&self) -> &Maze {
        self.wide.as_ref().map_or(&self.walkable, |wide| &wide.maze)
    }

    /// The maze as this searcher's unit meets it, for a [`DistanceField`](super::DistanceField) or
    /// a [line of sight](Maze::has_line_of_sight). It differs from [`maze`](Self::maze) only if the
    /// unit is wide.
    pub fn walkable(&self) -> &Maze {
        &self.walkable
    }

    /// Gives the maze back.
    pub fn into_maze(self) -> Maze {
        self.wide.map_or(self.walkable, |wide| wide.maze)
    }

    /// Searches from `start` until one of `goals` is reached, or none can be. All must be open.
    ///
    /// The answer is the one that [`Solver::solve`] would give, step for step. Where only the route
    /// matters, [`route`](Self::route) is quicker.
    pub fn solve(
        &mut self,
        start: Cell,
        goals: impl IntoIterator<Item = Cell>,
    ) -> Result<Solution, MazeError> {
        let (start, goals) = self.open_ends(start, goals)?;
        self.restart(start, &goals);
        Ok(self.finish())
    }

    /// The number of a cell, or why the unit cannot stand there.
    #[inline]
    fn open_id(&self, cell: Cell) -> Result<Id, MazeError> {
        match (self.maze().open_id(cell)?, &self.wide) {
            (id, Some(WideUnit { width, .. })) if !self.walkable.is_open(id) => {
                Err(MazeError::UnitDoesNotFit { cell, width: *width })
            }
            (id, _) => Ok(id),
        }
    }

    fn open_ends(
        &self,
        start: Cell,
        goals: impl IntoIterator<Item = Cell>,
    ) -> Result<(Id, Vec<Id>), MazeError> {
        let start = self.open_id(start)?;
        let goals: Vec<Id> =
            goals.into_iter().map(|goal| self.open_id(goal)).collect::<Result<_, _>>()?;
        if goals.is_empty() { Err(MazeError::NoGoal) } else { Ok((start, goals)) }
    }

    fn place_ends(&mut self, start: Id, goals: &[Id]) {
        self.walkable.place_ends(start, goals);
        self.wide.iter_mut().for_each(|wide| wide.maze.place_ends(start, goals));
    }

    /// Begins a search between open cells.
    fn restart(&mut self, start: Id, goals: &[Id]) {
        self.place_ends(start, goals);
        restart_search(&mut self.search, self.solver, &self.walkable, &mut self.events);
    }

    fn finish(&mut self) -> Solution {
        let mut steps = Count::default();
        loop {
            if let Some(outcome) = self.search.run(&self.walkable, u32::MAX, &mut steps) {
                return Solution { outcome, expanded: steps.0, peak_open: self.search.peak_open() };
            }
        }
    }
}

impl fmt::Debug for Searcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher")
            .field("solver", &self.solver)
            .field("maze", self.maze())
            .finish_non_exhaustive()
    }
}
