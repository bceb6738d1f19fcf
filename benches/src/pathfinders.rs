//! Three pathfinders for games behind one interface, each with four-way moves.

use bevy_northstar::prelude::{CardinalGrid, GridSettingsBuilder, Nav, Path, PathfindArgs};
use grid_pathfinding::PathingGrid;
use grid_util::grid::ValueGrid;
use grid_util::point::Point;
use mazewright::{Cell, Maze, Route, Searcher, Solver};

use crate::Fallible;
use crate::maps::Query;

/// A game's own copy of its map: what each tile costs, or `None` if it is solid.
#[derive(Clone)]
pub struct Tiles {
    width: u32,
    height: u32,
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

    fn cost(&self, cell: Cell) -> Option<u8> {
        self.costs[(cell.y * self.width + cell.x) as usize]
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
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

fn position(cell: Cell) -> [u32; 3] {
    [cell.x, cell.y, 0]
}

impl Pathfinder for CardinalGrid {
    const NAME: &str = "bevy_northstar";
    const IS_EXACT: bool = false;
    type Route = Path;

    fn build(tiles: &Tiles) -> Fallible<Self> {
        let settings = GridSettingsBuilder::new_2d(tiles.width, tiles.height).chunk_size(16);
        let mut grid = Self::new(&settings.build());
        for cell in tiles.cells().filter(|&cell| tiles.cost(cell) != Some(1)) {
            let nav = tiles.cost(cell).map_or(Nav::Impassable, |cost| Nav::Passable(cost.into()));
            grid.set_nav(position(cell).into(), nav);
        }
        grid.build();
        Ok(grid)
    }

    fn route(&mut self, query: &Query) -> Fallible<Option<Path>> {
        let ends = PathfindArgs::new(position(query.start).into(), position(query.goal).into());
        Ok(self.pathfind(&mut ends.refined()))
    }

    /// Its routes leave out the start.
    fn cells(route: Path, query: &Query) -> Vec<Cell> {
        let onward = route.into_iter().map(|at| Cell::new(at.x, at.y));
        let mut cells: Vec<Cell> = [query.start].into_iter().chain(onward).collect();
        cells.dedup();
        cells
    }

    fn set_tile(&mut self, cell: Cell, is_open: bool) -> Fallible<()> {
        self.set_nav(
            position(cell).into(),
            if is_open { Nav::Passable(1) } else { Nav::Impassable },
        );
        self.build();
        Ok(())
    }

    fn is_reachable(&mut self, query: &Query) -> bool {
        self.is_path_viable(position(query.start).into(), position(query.goal).into())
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
