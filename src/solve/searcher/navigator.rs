//! What a game asks, for one kind of unit.

use super::kind::Kind;
use super::nearest::nearest_to;
use super::{Searcher, SearcherError};
use crate::maze::{Cell, Id, Maze, MazeError, slices};
use crate::solve::regions::Regions;
use crate::solve::{DistanceField, Outcome, Route, Solver};

/// A [`Searcher`] that answers for one kind of unit. [`Searcher::under`] gives one.
///
/// ```
/// use mazewright::{Cell, Maze, Searcher, Solver, UnitRules};
///
/// const RIVER: u8 = 2;
/// let map = Maze::from_costs(9, 3, |cell| Some(if cell.x == 4 && cell.y > 0 { RIVER } else { 1 }))?;
/// let mut searcher = Searcher::new(Solver::ASTAR, map)?;
/// let [home, bridge, farm] = [(0, 2), (4, 0), (8, 2)].map(Cell::from);
///
/// let mut cart = searcher.under(UnitRules::new().forbidding(RIVER))?;
/// assert_eq!(cart.route(home, [farm])?.map(|route| route.moves()), Some(12));
/// assert!(cart.would_cut([bridge], [home], [farm])?);
/// assert!(cart.avoiding([bridge]).route(home, [farm])?.is_none());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Navigator<'a> {
    searcher: &'a mut Searcher,
    kind: usize,
    /// Tiles of the real map.
    avoided: Vec<Id>,
}

impl<'a> Navigator<'a> {
    #[inline]
    pub(super) fn new(searcher: &'a mut Searcher, kind: usize) -> Self {
        Self { searcher, kind, avoided: Vec::new() }
    }

    /// The same unit, which also keeps off these tiles, such as those where others stand. The map is
    /// not edited. A tile under the unit's own start is left out, and so is any off the map.
    #[must_use]
    pub fn avoiding(&mut self, tiles: impl IntoIterator<Item = Cell>) -> Navigator<'_> {
        let Self { searcher, kind, avoided } = self;
        let mut navigator = Navigator { searcher, kind: *kind, avoided: avoided.clone() };
        navigator.avoid(tiles);
        navigator
    }

    pub(super) fn avoid(&mut self, tiles: impl IntoIterator<Item = Cell>) {
        let maze = self.searcher.maze();
        self.avoided.extend(tiles.into_iter().filter_map(|tile| maze.find(tile).ok()));
    }

    /// The map as the unit meets it: solid wherever it cannot stand, and with moves at its own costs.
    pub fn walkable(&self) -> &Maze {
        &self.searcher.kinds[self.kind].map
    }

    /// As [`Searcher::route`].
    #[inline]
    pub fn route(
        &mut self,
        start: Cell,
        goals: impl IntoIterator<Item = Cell>,
    ) -> Result<Option<Route>, MazeError> {
        let start = self.searcher.standing_at(self.kind, start)?;
        let (mut ids, mut is_hopeful, mut has_goal) = (Vec::new(), false, false);
        let kind = &self.searcher.kinds[self.kind];
        for goal in goals {
            let goal = self.searcher.maze().find(goal)?;
            let may_reach = kind.may_reach(start, goal);
            // Where the regions rule out the only goal, nothing is even allocated.
            if may_reach || !kind.solver.gains_from_landmarks() {
                ids.push(goal);
            }
            (is_hopeful, has_goal) = (is_hopeful | may_reach, true);
        }
        match (has_goal, is_hopeful) {
            (false, _) => Err(MazeError::NoGoal),
            (true, false) => Ok(None),
            (true, true) => Ok(self.route_between(start, &ids)),
        }
    }

    /// A route to a cell beside one of the `targets`, from which to strike it, open it or build on it.
    ///
    /// A target may be solid, and the route ends on none. A cell is beside it if they share a side
    /// with no thin wall, or a corner that a diagonal move could cross. A wide unit ends with a tile
    /// of its body there.
    pub fn route_beside(
        &mut self,
        start: Cell,
        targets: impl IntoIterator<Item = Cell>,
    ) -> Result<Option<Route>, MazeError> {
        let start = self.searcher.standing_at(self.kind, start)?;
        let targets = self.searcher.maze().ids_of_goals(targets)?;
        let beside = targets.iter().flat_map(|&target| self.searcher.maze().cells_beside(target));
        let (mut goals, on_target) = (self.places_covering(beside), self.places_covering(targets));
        goals.retain(|place| on_target.binary_search(place).is_err());
        Ok(self.route_between(start, &goals))
    }

    /// As [`Searcher::route_towards`].
    pub fn route_towards(&mut self, start: Cell, goal: Cell) -> Result<Route, SearcherError> {
        let start = self.searcher.standing_at(self.kind, start)?;
        let (goal, barred) = (self.walkable().grid().find(goal)?, self.barred_but_for(&[start]));
        let nearest = self.kind().with_regions(&barred, &[], |map, regions| {
            let region = regions.of(start);
            nearest_to(map, goal, |cell| regions.of(cell) == region)
        });
        Ok(self.route_between(start, &nearest).expect("they are in the region of the start"))
    }

    /// As [`Searcher::is_reachable`].
    #[inline]
    pub fn is_reachable(&mut self, from: Cell, to: Cell) -> bool {
        let [from, to] = [from, to].map(|cell| self.walkable().open_id(cell).ok());
        from.zip(to).is_some_and(|(from, to)| self.reaches_any(from, &[to]))
    }

    /// Every cell that the unit can walk to from `start` for at most `budget`, with what that costs.
    /// The first is `start`, at no cost. The work is in proportion to the answer, and not to the map.
    pub fn within(&mut self, start: Cell, budget: f64) -> Result<Vec<(Cell, f64)>, MazeError> {
        let start = self.searcher.standing_at(self.kind, start)?;
        let barred = self.barred_but_for(&[start]);
        Ok(self.kind().while_barred(&barred, |kind| kind.range.measure(&kind.map, start, budget)))
    }

    /// Whether making these `tiles` solid would leave one of the `starts` with no route to any of the
    /// `goals`, where it has one now. The map is not edited.
    pub fn would_cut(
        &mut self,
        tiles: impl IntoIterator<Item = Cell>,
        starts: impl IntoIterator<Item = Cell>,
        goals: impl IntoIterator<Item = Cell>,
    ) -> Result<bool, MazeError> {
        let maze = self.searcher.maze();
        let (tiles, mut starts) = (maze.ids_of(tiles)?, maze.ids_of(starts)?);
        let (goals, solid) = (maze.ids_of_goals(goals)?, self.places_covering(tiles));
        let barred = self.barred_but_for(&starts);
        let has_route = |map: &Maze, regions: &Regions, start| {
            map.is_open(start) && goals.iter().any(|&goal| regions.of(goal) == regions.of(start))
        };
        self.kind().with_regions(&barred, &[], |map, regions| {
            starts.retain(|&start| has_route(map, regions, start));
        });
        Ok(self.kind().with_regions(&barred, &solid, |map, regions| {
            starts.iter().any(|&start| !has_route(map, regions, start))
        }))
    }

    /// A field that leads this kind of unit to the nearest of the `goals`. After edits,
    /// [`Searcher::mend`] brings it up to date, and it then no longer avoids any tiles.
    pub fn field(
        &mut self,
        goals: impl IntoIterator<Item = Cell>,
    ) -> Result<DistanceField, MazeError> {
        let goals = self.searcher.maze().ids_of_goals(goals)?;
        let barred = self.barred_but_for(&[]);
        let make = |kind: &mut Kind| slices::finish(DistanceField::towards(&kind.map, &goals));
        let mut field = self.kind().while_barred(&barred, make);
        field.revision = barred.is_empty().then_some(self.kind().journal.revision);
        Ok(field)
    }

    /// As [`Searcher::prepare`].
    pub fn prepare(&mut self, start: Cell) -> Result<(), MazeError> {
        let start = self.searcher.standing_at(self.kind, start)?;
        self.kind().prepare(start);
        self.searcher.is_prepared = true;
        Ok(())
    }

    #[inline]
    fn kind(&mut self) -> &mut Kind {
        &mut self.searcher.kinds[self.kind]
    }

    /// The start is open.
    #[inline]
    pub(super) fn reaches_any(&mut self, start: Id, goals: &[Id]) -> bool {
        let barred = self.barred_but_for(&[start]);
        self.kind().with_regions(&barred, &[], |_, regions| {
            goals.iter().any(|&goal| regions.of(goal) == regions.of(start))
        })
    }

    /// `None` only if there is no route, whatever the solver. The start is open.
    pub(super) fn route_between(&mut self, start: Id, goals: &[Id]) -> Option<Route> {
        let (barred, is_settled) = (self.barred_but_for(&[start]), self.searcher.is_prepared);
        let route = match self.kind().quickest(start, goals, &barred, is_settled) {
            // The search that gave up has left its ends on the map.
            Outcome::GaveUp => {
                let by_astar = |kind: &mut Kind| Solver::ASTAR.solve(&kind.map).ok();
                self.kind().while_barred(&barred, by_astar)?.outcome.into_route()
            }
            outcome => outcome.into_route(),
        };
        Some(route?.avoiding(barred))
    }

    /// The places where the unit would cover any of these tiles, in order.
    fn places_covering(&self, tiles: impl IntoIterator<Item = Id>) -> Vec<Id> {
        let covering = |tile| self.searcher.maze().places_covering(self.walkable().rules(), tile);
        let mut places: Vec<Id> = tiles.into_iter().flat_map(covering).collect();
        places.sort_unstable();
        places.dedup();
        places
    }

    /// The places that it avoids, but not for any tile that it covers at one of the `starts`.
    #[inline]
    fn barred_but_for(&self, starts: &[Id]) -> Vec<Id> {
        if self.avoided.is_empty() {
            return Vec::new();
        }
        let (maze, rules) = (self.searcher.maze(), self.walkable().rules());
        let is_own = |tile| maze.places_covering(rules, tile).any(|place| starts.contains(&place));
        self.places_covering(self.avoided.iter().copied().filter(|&tile| !is_own(tile)))
    }
}
