//! A route as a few straight lines at any angle.

use super::Route;
use crate::maze::{Cell, Id, Maze, Shape};

impl Route {
    /// The start, the cells to turn at, and the goal, for a unit that may walk at any angle. Give it
    /// the maze that the route was found in.
    ///
    /// From each to the next is a [line of sight](Maze::has_line_of_sight), or else just what the
    /// route does there: a straight run, a [tunnel](Maze::tunnels), or a leap through a
    /// [portal](Maze::portal). No line touches ground more expensive than the cheapest that it replaces, so the walk never costs more.
    /// If the route is a [wide unit](Maze::for_unit_width)'s, its whole body fits along every line.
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
        let width = self.unit_width().max(maze.unit_width());
        walks.flat_map(|walk| turns(maze, width, walk).into_iter().map(|turn| walk[turn])).collect()
    }
}

/// The places in `walk` that are waypoints, its first and last among them.
fn turns(maze: &Maze, width: u32, walk: &[Id]) -> Vec<usize> {
    let (mut turns, mut from) = (vec![0], 0);
    while from + 1 < walk.len() {
        from += longest_line(maze, width, &walk[from..]);
        // A turn that was needed to get in sight of the one after it may be needed no longer.
        while let [.., before, _] = turns[..]
            && is_one_line(maze, width, &walk[before..=from])
        {
            turns.pop();
        }
        turns.push(from);
    }
    turns
}

/// How many of the first moves one line can replace. It doubles the number, and then halves the gap.
fn longest_line(maze: &Maze, width: u32, walk: &[Id]) -> usize {
    let fits =
        |moves: usize| walk.get(..=moves).is_some_and(|cells| is_one_line(maze, width, cells));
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

fn is_one_line(maze: &Maze, width: u32, cells: &[Id]) -> bool {
    let (grid, from, to) = (maze.grid(), cells[0], cells[cells.len() - 1]);
    let direction = |pair: &[Id]| grid.touching(pair[0], pair[1]);
    let is_straight = matches!(grid.shape(), Shape::Square | Shape::Hex)
        && cells.windows(2).all(|pair| direction(pair) == direction(cells));
    let cheapest = || cells.iter().map(|&cell| maze.cost_for_unit(cell, width)).min().unwrap_or(1);
    is_straight || maze.is_line_clear(from, to, width, cheapest())
}
