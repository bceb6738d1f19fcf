//! A searcher's questions. It passes them to a [`Navigator`], for its own unit or for another kind.

use super::{Navigator, Searcher, SearcherError};
use crate::maze::{Cell, MazeError, UnitRules};
use crate::solve::{DistanceField, Route};

impl Searcher {
    /// The same searcher, to ask for a unit with these `rules`.
    ///
    /// The first call with some rules takes a pass over the map. From then on the searcher keeps
    /// what it learns for them, and every edit reaches it, until [`forget`](Self::forget).
    pub fn under(&mut self, rules: UnitRules) -> Result<Navigator<'_>, MazeError> {
        let kind = self.kind_under(rules)?;
        Ok(Navigator::new(self, kind))
    }

    /// A route from `start` to one of `goals`, or `None` if they are all solid or sealed off.
    ///
    /// It keeps the solver's promise, and is quicker than [`solve`](Self::solve) over many calls. A
    /// call spends a third of its time on measuring the map, where that would have helped it, and
    /// later searches go by that. So until [`prepare`](Self::prepare), which of several cheapest
    /// routes it gives depends on the calls before. Where `wall-follower` gives up, `astar` finds
    /// the route.
    #[inline]
    pub fn route(
        &mut self,
        start: Cell,
        goals: impl IntoIterator<Item = Cell>,
    ) -> Result<Option<Route>, MazeError> {
        self.navigator().route(start, goals)
    }

    /// As [`Navigator::route_beside`].
    pub fn route_beside(
        &mut self,
        start: Cell,
        targets: impl IntoIterator<Item = Cell>,
    ) -> Result<Option<Route>, MazeError> {
        self.navigator().route_beside(start, targets)
    }

    /// A route to `goal` or, if that is solid or sealed off, to the nearest cell to it that can be
    /// reached. Nearest is in a straight line; of cells equally near, the search takes the first that
    /// it comes to.
    pub fn route_towards(&mut self, start: Cell, goal: Cell) -> Result<Route, SearcherError> {
        self.navigator().route_towards(start, goal)
    }

    /// Whether there is any route between two cells. There is none to or from a solid one.
    ///
    /// The first call divides the map into regions. Edits keep those up, so later calls take no search.
    pub fn is_reachable(&mut self, from: Cell, to: Cell) -> bool {
        self.navigator().is_reachable(from, to)
    }

    /// As [`Navigator::within`].
    pub fn within(&mut self, start: Cell, budget: f64) -> Result<Vec<(Cell, f64)>, MazeError> {
        self.navigator().within(start, budget)
    }

    /// As [`Navigator::would_cut`].
    pub fn would_cut(
        &mut self,
        tiles: impl IntoIterator<Item = Cell>,
        starts: impl IntoIterator<Item = Cell>,
        goals: impl IntoIterator<Item = Cell>,
    ) -> Result<bool, MazeError> {
        self.navigator().would_cut(tiles, starts, goals)
    }

    /// As [`Navigator::field`].
    pub fn field(
        &mut self,
        goals: impl IntoIterator<Item = Cell>,
    ) -> Result<DistanceField, MazeError> {
        self.navigator().field(goals)
    }

    /// As [`Navigator::avoiding`].
    #[must_use]
    pub fn avoiding(&mut self, tiles: impl IntoIterator<Item = Cell>) -> Navigator<'_> {
        let mut navigator = self.navigator();
        navigator.avoid(tiles);
        navigator
    }

    /// Does now all the measuring that [`route`](Self::route) would spread over its first calls, as
    /// while a level loads. It measures the region of `start`.
    ///
    /// From then on, for every kind of unit and through any edits, a route depends only on the map
    /// and the question. So a game that is saved and loaded goes on as it would have.
    pub fn prepare(&mut self, start: Cell) -> Result<(), MazeError> {
        self.navigator().prepare(start)
    }

    #[inline]
    pub(super) fn navigator(&mut self) -> Navigator<'_> {
        Navigator::new(self, self.own)
    }
}
