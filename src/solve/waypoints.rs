//! A route as a few straight lines at any angle.

use super::Route;
use crate::maze::{Cell, Id, Maze, Shape, UnitRules};

impl Route {
    /// The start, the cells to turn at, and the goal, for a unit that may walk at any angle. Give it
    /// the maze that the route was found in.
    ///
    /// From each to the next is a [line of sight](Maze::has_line_of_sight), or else just what the
    /// route does there: a straight run, a [tunnel](Maze::tunnels), or a leap through a
    /// [portal](Maze::portal). No line touches ground more expensive than the cheapest that it replaces, so the walk never costs more.
    /// Every line keeps to [the unit's rules](crate::UnitRules), with room for its whole body, and
    /// off any cells that it was [avoiding](crate::Navigator::avoiding).
    ///
    /// ```
    /// use mazewright::{Cell, Maze, Solver};
    ///
    /// let field = Maze::from_tiles(30, 20, |_| false)?;
    /// let solution = Solver::ASTAR.solve(&field)?;
    /// let waypoints = solution.route().map(|route| route.waypoints(&field));
    /// assert_eq!(waypoints, Some(vec![Cell::new(0, 0), Cell::new(29, 19)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn waypoints(&self, maze: &Maze) -> Vec<Cell> {
        if self.grid() != maze.grid() {
            return self.cells().collect();
        }
        self.waypoint_ids(maze).into_iter().map(|id| maze.grid().cell(id)).collect()
    }

    pub(crate) fn waypoint_ids(&self, maze: &Maze) -> Vec<Id> {
        let walks = self.ids().chunk_by(|&from, &to| maze.link_between(from, to).is_none());
        let width = self.rules().width().max(maze.rules().width());
        let ground = Ground { maze, route: self, rules: self.rules().with_width(width) };
        walks.flat_map(|walk| turns(&ground, walk).into_iter().map(|turn| walk[turn])).collect()
    }
}

/// The maze as the route's unit meets it.
struct Ground<'a> {
    maze: &'a Maze,
    route: &'a Route,
    rules: UnitRules,
}

/// The places in `walk` that are waypoints, its first and last among them.
fn turns(ground: &Ground, walk: &[Id]) -> Vec<usize> {
    let (mut turns, mut from) = (vec![0], 0);
    while from + 1 < walk.len() {
        from += longest_line(ground, &walk[from..]);
        // A turn that was needed to get in sight of the one after it may be needed no longer.
        while let [.., before, _] = turns[..]
            && is_one_line(ground, &walk[before..=from])
        {
            turns.pop();
        }
        turns.push(from);
    }
    turns
}

/// How many of the first moves one line can replace. It doubles the number, and then halves the gap.
fn longest_line(ground: &Ground, walk: &[Id]) -> usize {
    let fits = |moves: usize| walk.get(..=moves).is_some_and(|cells| is_one_line(ground, cells));
    let mut moves = 1;
    while fits(2 * moves) {
        moves *= 2;
    }
    let mut more = moves / 2;
    while more > 0 {
        moves += if fits(moves + more) { more } else { 0 };
        more /= 2;
    }
    moves
}

fn is_one_line(Ground { maze, route, rules }: &Ground, cells: &[Id]) -> bool {
    let (grid, from, to) = (maze.grid(), cells[0], cells[cells.len() - 1]);
    let direction = |pair: &[Id]| grid.touching(pair[0], pair[1]);
    let is_straight = matches!(grid.shape(), Shape::Square | Shape::Hex)
        && cells.windows(2).all(|pair| direction(pair) == direction(cells));
    let price = |cell| maze.price_for(rules, cell);
    is_straight || {
        let cheapest = cells.iter().map(|&cell| price(cell)).min().unwrap_or(1);
        let is_allowed = |cell| (1..=cheapest).contains(&price(cell)) && !route.avoids(cell);
        maze.is_line_clear(from, to, rules.width(), is_allowed)
    }
}
