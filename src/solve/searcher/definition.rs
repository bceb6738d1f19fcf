//! The `Searcher` type, and its kinds of unit. The other files of this folder add its questions and edits.

use std::fmt;

use super::kind::Kind;
use super::stepping_state::Stepping;
use crate::maze::{Cell, Id, Maze, MazeError, UnitRules};
use crate::solve::crowd::Pibt;
use crate::solve::{Refusal, Solution, Solver};

/// A solver and a maze, kept together to find many routes while the maze changes.
///
/// It keeps its working memory and what it has learnt about the map from one search to the next,
/// and an edit mends only what it touches. It answers for other kinds of unit [`under`](Self::under)
/// their own rules.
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
#[derive(Clone)]
pub struct Searcher {
    /// The first has the real map. Each of the others has a map that is made from it.
    pub(super) kinds: Vec<Kind>,
    /// The kind that it answers for by itself: the first, unless it was made for a wide unit.
    pub(super) own: usize,
    pub(super) stepping: Stepping,
    /// Whether routes must depend on no earlier call.
    pub(super) is_prepared: bool,
    pub(super) pibt: Pibt,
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
    /// A field was made on a map of another size or shape.
    #[error("the field is for a map of another size or shape")]
    OtherMap,
    /// A unit of a crowd follows the field with this index, and there is none.
    #[error("a unit follows the field {0}, and there is none with that index")]
    NoSuchField(usize),
    /// Two units of a crowd are on this tile.
    #[error("two units stand on {0}")]
    Overlap(Cell),
}

impl Searcher {
    /// Takes the maze, so that it hears of every change to it.
    pub fn new(solver: Solver, maze: Maze) -> Result<Self, Refusal> {
        solver.check(&maze)?;
        let (stepping, kinds) = (Stepping::new(&maze), vec![Kind::new(solver, maze)]);
        Ok(Self { kinds, own: 0, stepping, is_prepared: false, pibt: Pibt::default() })
    }

    /// For units of `width` by `width` tiles, as [`Maze::for_unit_width`] describes them. Edits are
    /// to the real tiles, and the ends of a route are the unit's top left tile.
    pub fn for_unit_width(solver: Solver, maze: Maze, width: u32) -> Result<Self, SearcherError> {
        let mut searcher = Self::new(solver, maze)?;
        searcher.own = searcher.kind_under(UnitRules::new().with_width(width))?;
        Ok(searcher)
    }

    /// Frees what it keeps for these `rules`. They can still be used again.
    pub fn forget(&mut self, rules: UnitRules) {
        let known = self.kind_with(&rules.after(self.maze().rules()));
        if let Some(kind) = known.filter(|&kind| kind > self.own) {
            self.kinds.remove(kind);
        }
    }

    pub(super) fn kind_with(&self, rules_of_map: &UnitRules) -> Option<usize> {
        self.kinds.iter().position(|kind| kind.map.rules() == rules_of_map)
    }

    pub(super) fn kind_under(&mut self, rules: UnitRules) -> Result<usize, MazeError> {
        if let Some(known) = self.kind_with(&rules.after(self.maze().rules())) {
            return Ok(known);
        }
        // Such a map has no more thin walls, links or terrains than the real one, so the solver takes it.
        self.kinds.push(Kind::new(self.solver(), self.maze().under(rules)?));
        Ok(self.kinds.len() - 1)
    }

    /// The solver that it was made with.
    pub fn solver(&self) -> Solver {
        self.kinds[0].solver
    }

    /// The maze with all edits so far. A search may have moved its start and goals.
    #[inline]
    pub fn maze(&self) -> &Maze {
        &self.kinds[0].map
    }

    /// The maze as this searcher's unit meets it, for a [`DistanceField`](crate::DistanceField) or
    /// a [line of sight](Maze::has_line_of_sight). It differs from [`maze`](Self::maze) only if the
    /// unit is wide.
    pub fn walkable(&self) -> &Maze {
        &self.kinds[self.own].map
    }

    /// Gives the maze back.
    pub fn into_maze(mut self) -> Maze {
        self.kinds.swap_remove(0).map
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
        let kind = &mut self.kinds[self.own];
        kind.restart(start, &goals);
        Ok(kind.finish())
    }

    /// What the solver itself finds between open cells, as quickly as `route` would.
    #[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
    pub(crate) fn quickest(&mut self, start: Id, goals: &[Id]) -> crate::solve::Outcome {
        self.kinds[self.own].quickest(start, goals, &[], self.is_prepared)
    }

    /// The number of a cell, or why a unit of this kind cannot stand there.
    #[inline]
    pub(super) fn standing_at(&self, kind: usize, cell: Cell) -> Result<Id, MazeError> {
        let (id, map) = (self.maze().open_id(cell)?, &self.kinds[kind].map);
        match map.rules().width() {
            _ if map.is_open(id) => Ok(id),
            1 => Err(MazeError::Forbidden(cell)),
            width => Err(MazeError::UnitDoesNotFit { cell, width }),
        }
    }

    pub(super) fn open_ends(
        &self,
        start: Cell,
        goals: impl IntoIterator<Item = Cell>,
    ) -> Result<(Id, Vec<Id>), MazeError> {
        let open_id = |cell| self.standing_at(self.own, cell);
        let start = open_id(start)?;
        let goals: Vec<Id> = goals.into_iter().map(open_id).collect::<Result<_, _>>()?;
        if goals.is_empty() { Err(MazeError::NoGoal) } else { Ok((start, goals)) }
    }
}

impl fmt::Debug for Searcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher")
            .field("solver", &self.solver())
            .field("maze", self.maze())
            .finish_non_exhaustive()
    }
}
