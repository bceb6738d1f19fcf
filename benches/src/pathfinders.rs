//! Pathfinders for games behind one interface, each with four-way moves.

use grid_pathfinding::PathingGrid;
use grid_util::grid::ValueGrid;
use grid_util::point::Point;
use mazewright::{Cell, Maze, Route, Searcher, Solver};

use crate::Fallible;
use crate::maps::Query;

/// A game's own copy of its map: what each tile costs, or `None` if it is solid.
#[derive(Clone)]
pub struct Tiles {
    pub width: u32,
    pub height: u32,
    costs: Vec<Option<u8>>,
    has_mud: bool,
}

impl Tiles {
    /// The open cells of `maze`, at the costs given.
    pub fn of(maze: &Maze, cost: impl Fn(Cell) -> u8) -> Self {
        let costs: Vec<_> = maze.cells().map(|cell| maze.cost(cell).map(|_| cost(cell))).collect();
        let has_mud = costs.iter().any(|&cost| cost > Some(1));
        Self { width: maze.width(), height: maze.height(), costs, has_mud }
    }

    pub fn maze(&self) -> Fallible<Maze> {
        Ok(Maze::from_costs(self.width, self.height, |cell| self.cost(cell))?)
    }

    pub fn cost(&self, cell: Cell) -> Option<u8> {
        self.costs[(cell.y * self.width + cell.x) as usize]
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(|y| (0..self.width).map(move |x| Cell::new(x, y)))
    }
}

pub trait Pathfinder: Sized {
    const NAME: &str;
    /// Whether a route that is not the cheapest is a fault.
    const IS_EXACT: bool;
    type Route;

    /// Ready to say at once whether a goal is sealed, if it can ever do that.
    fn build(tiles: &Tiles) -> Fallible<Self>;

    fn route(&mut self, query: &Query) -> Fallible<Option<Self::Route>>;

    fn cells(route: Self::Route, query: &Query) -> Vec<Cell>;

    /// Leaves it ready for the next query.
    fn set_tile(&mut self, cell: Cell, is_open: bool) -> Fallible<()>;

    fn is_reachable(&mut self, query: &Query) -> bool;
}

impl Pathfinder for Searcher {
    const NAME: &str = "mazewright";
    const IS_EXACT: bool = true;
    type Route = Route;

    fn build(tiles: &Tiles) -> Fallible<Self> {
        let solver = if tiles.has_mud { Solver::ASTAR } else { Solver::JPS };
        let mut searcher = Searcher::new(solver, tiles.maze()?)?;
        let start = searcher.maze().start();
        searcher.is_reachable(start, start);
        Ok(searcher)
    }

    fn route(&mut self, query: &Query) -> Fallible<Option<Route>> {
        Ok(self.route(query.start, [query.goal])?)
    }

    fn cells(route: Route, _: &Query) -> Vec<Cell> {
        route.cells().collect()
    }

    fn set_tile(&mut self, cell: Cell, is_open: bool) -> Fallible<()> {
        Ok(self.set_tile(cell, is_open.then_some(1))?)
    }

    fn is_reachable(&mut self, query: &Query) -> bool {
        self.is_reachable(query.start, query.goal)
    }
}

fn point(cell: Cell) -> Point {
    Point::new(cell.x as i32, cell.y as i32)
}

/// It knows no costs.
impl Pathfinder for PathingGrid {
    const NAME: &str = "grid_pathfinding";
    const IS_EXACT: bool = false;
    type Route = Vec<Point>;

    fn build(tiles: &Tiles) -> Fallible<Self> {
        let mut grid = Self::new(tiles.width as usize, tiles.height as usize, false);
        grid.allow_diagonal_move = false;
        for cell in tiles.cells().filter(|&cell| tiles.cost(cell).is_none()) {
            grid.grid.set_point(point(cell), true);
        }
        grid.initialize();
        grid.generate_components();
        Ok(grid)
    }

    fn route(&mut self, query: &Query) -> Fallible<Option<Vec<Point>>> {
        Ok(self.get_path_single_goal(point(query.start), point(query.goal), false))
    }

    fn cells(route: Vec<Point>, _: &Query) -> Vec<Cell> {
        route.into_iter().map(|at| Cell::new(at.x as u32, at.y as u32)).collect()
    }

    fn set_tile(&mut self, cell: Cell, is_open: bool) -> Fallible<()> {
        self.set_point(point(cell), !is_open);
        self.update();
        Ok(())
    }

    fn is_reachable(&mut self, query: &Query) -> bool {
        self.reachable(&point(query.start), &point(query.goal))
    }
}
