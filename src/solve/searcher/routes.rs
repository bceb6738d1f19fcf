//! What a game asks: a route as soon as possible, whether there is one, and how near it can get.

use super::{Searcher, SearcherError};
use crate::maze::{Cell, Id, Maze, MazeError, Shape};
use crate::solve::cost::in_moves;
use crate::solve::regions::Regions;
use crate::solve::{Estimate, Outcome, Route, Solution, Solver, Tuning};

/// A step of a search takes longer than a flood does for this many cells.
const CREDIT_A_STEP: i64 = 2;
/// Landmarks are worth their time only for routes that cost this many times the plain guess.
const DETOUR: f64 = 1.01;
/// A landmark does nearly as well a few cells from the best place, so one in so many is looked at.
const CELLS_A_CANDIDATE: usize = 13;
/// In every shape, cells that are n + 1 rows or columns apart are at least n times this far apart.
const LEAST_PITCH: f64 = 0.75;

impl Searcher {
    /// A route from `start` to one of `goals`, or `None` if they are all solid or sealed off.
    ///
    /// It keeps the solver's promise, and is quicker than [`solve`](Self::solve). Once one goal has
    /// proved to be sealed, any other is known at once. With `astar` and `jps`, it also measures the
    /// map bit by bit, for less time than it has spent searching, and later searches go by that.
    /// So which of several cheapest routes it gives depends on the calls before. Where
    /// `wall-follower` gives up, `astar` finds the route.
    pub fn route(
        &mut self,
        start: Cell,
        goals: impl IntoIterator<Item = Cell>,
    ) -> Result<Option<Route>, MazeError> {
        let start = self.open_id(start)?;
        let (mut hopeful, mut has_goal) = (Vec::new(), false);
        for goal in goals {
            let goal = self.walkable.find(goal)?;
            if self.may_reach(start, goal) && self.walkable.is_open(goal) {
                hopeful.push(goal);
            }
            has_goal = true;
        }
        match hopeful[..] {
            [] if has_goal => Ok(None),
            [] => Err(MazeError::NoGoal),
            _ => Ok(self.route_if_reachable(start, &hopeful)),
        }
    }

    /// A route to `goal` or, if that is solid or sealed off, to the nearest cell to it that can be
    /// reached. Nearest is in a straight line; of cells equally near, the search takes the first that
    /// it comes to.
    pub fn route_towards(&mut self, start: Cell, goal: Cell) -> Result<Route, SearcherError> {
        let (start, goal) = (self.open_id(start)?, self.walkable.grid().find(goal)?);
        let regions = regions_of(&mut self.regions, &self.walkable);
        let region = regions.of(start);
        let nearest = nearest_to(&self.walkable, goal, |cell| regions.of(cell) == region);
        Ok(self.route_if_reachable(start, &nearest).expect("they are in the region of the start"))
    }

    /// Whether there is any route between two cells. There is none to or from a solid one.
    ///
    /// The first call divides the map into regions. Edits keep those up, so later calls take no search.
    pub fn is_reachable(&mut self, from: Cell, to: Cell) -> bool {
        let [from, to] = [from, to].map(|cell| self.walkable.open_id(cell).ok());
        from.zip(to).is_some_and(|(from, to)| self.reaches_any(from, &[to]))
    }

    /// Does now all the measuring that [`route`](Self::route) would spread over its first calls, as
    /// while a level loads. It measures the region of `start`.
    pub fn prepare(&mut self, start: Cell) -> Result<(), MazeError> {
        let start = self.open_id(start)?;
        regions_of(&mut self.regions, &self.walkable);
        while self.landmarks.mend_one(&self.walkable).is_some() {}
        while self.wants_landmark() {
            self.add_landmark(start);
        }
        Ok(())
    }

    /// All the cells are open.
    pub(super) fn reaches_any(&mut self, start: Id, goals: &[Id]) -> bool {
        let regions = regions_of(&mut self.regions, &self.walkable);
        goals.iter().any(|&goal| regions.of(goal) == regions.of(start))
    }

    /// `None` only if there is no route, whatever the solver. All the cells are open.
    pub(super) fn route_if_reachable(&mut self, start: Id, goals: &[Id]) -> Option<Route> {
        match self.quickest(start, goals) {
            Outcome::Found(route) => Some(route),
            // The search that gave up has left its ends on the map.
            _ if self.reaches_any(start, goals) => {
                Solver::ASTAR.solve(&self.walkable).ok()?.outcome.into_route()
            }
            _ => None,
        }
    }

    /// What the solver itself finds. All the cells are open.
    pub(crate) fn quickest(&mut self, start: Id, goals: &[Id]) -> Outcome {
        let goals: Vec<Id> =
            goals.iter().copied().filter(|&goal| self.may_reach(start, goal)).collect();
        if goals.is_empty() {
            return Outcome::NoPath;
        }
        self.spend_credit(start);
        self.restart(start, &goals);
        let plain_guess = Estimate::new(&self.walkable, &Tuning::DEFAULT, &goals).at(start);
        let is_detour = |cost: f64| cost > DETOUR * in_moves(plain_guess);
        let guide = self.landmarks.guide(&self.walkable);
        self.search.set_guide(guide.filter(|guide| is_detour(in_moves(guide.at(start)))));
        let Solution { outcome, expanded, .. } = self.finish();
        self.search.set_guide(None);
        match outcome.route() {
            None => _ = regions_of(&mut self.regions, &self.walkable),
            Some(route) if is_detour(route.cost()) => {
                // Capped, so that no call saves up for more than one flood of the whole map.
                let most = self.walkable.open_cells().into();
                self.credit = (self.credit + CREDIT_A_STEP * expanded as i64).min(most);
            }
            Some(_) => {}
        }
        outcome
    }

    /// False only if the regions are known, and say so.
    #[inline]
    fn may_reach(&self, start: Id, goal: Id) -> bool {
        self.regions.as_ref().is_none_or(|regions| regions.of(goal) == regions.of(start))
    }

    fn spend_credit(&mut self, start: Id) {
        while self.credit > 0
            && let Some(cells) = self.landmarks.mend_one(&self.walkable)
        {
            self.credit -= cells as i64;
        }
        if self.credit >= self.walkable.open_cells().into() && self.wants_landmark() {
            self.add_landmark(start);
            self.credit = 0;
        }
    }

    fn wants_landmark(&self) -> bool {
        self.landmarks.has_room_for_more(&self.walkable) && self.solver.gains_from_landmarks()
    }

    fn add_landmark(&mut self, start: Id) {
        let regions = regions_of(&mut self.regions, &self.walkable);
        let (region, cells) = (regions.of(start), self.walkable.grid().ids());
        let candidates =
            cells.step_by(CELLS_A_CANDIDATE).filter(|&cell| regions.of(cell) == region);
        self.landmarks.add(&self.walkable, [start].into_iter().chain(candidates));
    }
}

fn regions_of<'a>(regions: &'a mut Option<Regions>, maze: &Maze) -> &'a Regions {
    regions.get_or_insert_with(|| Regions::new(maze))
}

/// The `wanted` cells whose centres are nearest to that of `goal`. There must be one.
fn nearest_to(maze: &Maze, goal: Id, wanted: impl Fn(Id) -> bool) -> Vec<Id> {
    let grid = maze.grid();
    let (Cell { x, y }, [goal_x, goal_y]) = (grid.cell(goal), grid.exact_centre(goal));
    let distance = |cell| {
        let [x, y] = grid.exact_centre(cell);
        ((x - goal_x).powi(2) + (y - goal_y).powi(2)).sqrt()
    };
    let within = |reach: u32| {
        let span =
            move |middle: u32, end: u32| middle.saturating_sub(reach)..end.min(middle + reach + 1);
        span(y, grid.height()).flat_map(move |y| match (grid.shape(), grid.row(y)) {
            (Shape::Polar, ring) => ring,
            (_, row) => {
                row.start + span(x, grid.width()).start..row.start + span(x, grid.width()).end
            }
        })
    };
    let mut reach = 0;
    loop {
        let found = within(reach).filter(|&cell| wanted(cell));
        let found: Vec<(Id, f64)> = found.map(|cell| (cell, distance(cell))).collect();
        let least = found.iter().map(|&(_, distance)| distance).fold(f64::INFINITY, f64::min);
        if least <= LEAST_PITCH * f64::from(reach) || reach >= grid.width().max(grid.height()) {
            let nearest = found.into_iter().filter(|&(_, distance)| distance < least + 1e-9);
            return nearest.map(|(cell, _)| cell).collect();
        }
        reach = 2 * reach + 1;
    }
}
