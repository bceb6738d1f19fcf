//! `astar` and `jps` against the A* of the pathfinding crate, on Moving AI maps.

use std::f64::consts::SQRT_2;
use std::fs;
use std::path::Path;

use mazewright::{Cell, Maze, Route, Searcher, Solver};
use pathfinding::prelude::astar;

use crate::{Fallible, ROUNDS, Row, Target, timed};

const MAPS: [&str; 5] =
    ["16room_000", "Berlin_0_256", "maze512-1-0", "maze512-8-0", "random512-10-0"];
const QUERIES: usize = 100;
const SOLVERS: [(&str, f64); 2] = [("astar", 4.0), ("jps", 35.0)];

const STRAIGHT: u32 = 33_461;
const DIAGONAL: u32 = 47_321;

struct Query {
    start: Cell,
    goal: Cell,
    length: f64,
}

pub fn against_peer(folder: &Path) -> Fallible<Vec<Row>> {
    let mut products = [1.0; SOLVERS.len()];
    for name in MAPS {
        let read = |ending| {
            let path = folder.join(format!("{name}.{ending}"));
            fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))
        };
        let maze = Maze::from_bytes(name, read("map")?.as_bytes())?;
        let (queries, flat) = (evenly_spaced(&read("map.scen")?)?, FlatMap::new(&maze));
        let (mut peer, mut ours) = (f64::INFINITY, [f64::INFINITY; SOLVERS.len()]);
        for _ in 0..ROUNDS {
            peer = peer.min(time_peer(&flat, &maze, &queries)?);
            for ((solver, _), best) in SOLVERS.iter().zip(&mut ours) {
                *best = best.min(time_ours(solver.parse()?, &maze, &queries)?);
            }
        }
        let each = |seconds: f64| 1e3 * seconds / queries.len() as f64;
        print!("{name:<15} pathfinding {:6.3} ms a query", each(peer));
        for (((solver, _), seconds), product) in SOLVERS.iter().zip(ours).zip(&mut products) {
            print!("   {solver} {:.3} ms {:5.1}x", each(seconds), peer / seconds);
            *product *= peer / seconds;
        }
        println!();
    }
    let row = |(&(solver, least), product): (&(&str, f64), f64)| Row {
        what: format!("`{solver}` against the pathfinding crate's A*"),
        measured: product.powf(1.0 / MAPS.len() as f64),
        target: Target::TimesAtLeast(least),
    };
    Ok(SOLVERS.iter().zip(products).map(row).collect())
}

fn evenly_spaced(scenario: &str) -> Fallible<Vec<Query>> {
    let lines: Vec<&str> = scenario.lines().skip(1).filter(|line| !line.is_empty()).collect();
    let query = |index: usize| {
        let line = lines.get(index * lines.len() / QUERIES).ok_or("a scenario is empty")?;
        let [.., x, y, to_x, to_y, length] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(format!("not a query: {line}").into());
        };
        let start = Cell::new(x.parse()?, y.parse()?);
        Ok(Query { start, goal: Cell::new(to_x.parse()?, to_y.parse()?), length: length.parse()? })
    };
    (0..QUERIES).map(query).collect()
}

fn time_ours(solver: Solver, maze: &Maze, queries: &[Query]) -> Fallible<f64> {
    let copy = maze.clone();
    let (solutions, seconds) = timed(|| -> Fallible<Vec<_>> {
        let mut searcher = Searcher::new(solver, copy)?;
        queries.iter().map(|query| Ok(searcher.solve(query.start, [query.goal])?)).collect()
    });
    for (query, solution) in queries.iter().zip(solutions?) {
        let cells: Vec<Cell> = solution.route().into_iter().flat_map(Route::cells).collect();
        query.check(solver.name(), maze, &cells)?;
    }
    Ok(seconds)
}

fn time_peer(flat: &FlatMap, maze: &Maze, queries: &[Query]) -> Fallible<f64> {
    let (routes, seconds) = timed(|| queries.iter().map(|q| flat.search(q)).collect::<Vec<_>>());
    for (query, route) in queries.iter().zip(routes) {
        let cells: Vec<Cell> = route.into_iter().map(|tile| flat.cell(tile)).collect();
        query.check("pathfinding", maze, &cells)?;
    }
    Ok(seconds)
}

impl Query {
    /// A route must join the query's ends by legal moves, and have the published length.
    fn check(&self, who: &str, maze: &Maze, route: &[Cell]) -> Fallible<()> {
        let Self { start, goal, length } = *self;
        let step = |pair: &[Cell]| {
            let is_straight = pair[0].x == pair[1].x || pair[0].y == pair[1].y;
            let is_legal = maze.moves(pair[0]).any(|(next, _)| next == pair[1]);
            is_legal.then_some(if is_straight { 1.0 } else { SQRT_2 })
        };
        let walked: Option<f64> = route.windows(2).map(step).sum();
        if (route.first(), route.last()) == (Some(&start), Some(&goal))
            && walked.is_some_and(|walked| (walked - length).abs() <= 0.0051 + 1e-6 * length)
        {
            return Ok(());
        }
        Err(format!("{who} gave no legal route of length {length} from {start} to {goal}").into())
    }
}

/// The map as a careful user of the peer would hold it: a flat array with a solid rim, so that a
/// node is one number, and finding its successors allocates nothing and tests no coordinate.
struct FlatMap {
    stride: u32,
    open: Vec<bool>,
}

impl FlatMap {
    fn new(maze: &Maze) -> Self {
        let mut flat = Self { stride: maze.width() + 2, open: Vec::new() };
        let tiles = 0..flat.stride * (maze.height() + 2);
        flat.open = tiles.map(|tile| maze.cost(flat.cell(tile)).is_some()).collect();
        flat
    }

    fn cell(&self, tile: u32) -> Cell {
        Cell::new((tile % self.stride).wrapping_sub(1), (tile / self.stride).wrapping_sub(1))
    }

    fn tile(&self, cell: Cell) -> u32 {
        (cell.y + 1) * self.stride + cell.x + 1
    }

    fn successors(&self, tile: u32) -> impl Iterator<Item = (u32, u32)> + use<> {
        let is_open = |tile: u32| self.open[tile as usize];
        let (mut moves, mut count) = ([(0, 0); 8], 0);
        let (across, along) = ([tile + 1, tile - 1], [tile + self.stride, tile - self.stride]);
        for next in across.into_iter().chain(along).filter(|&next| is_open(next)) {
            moves[count] = (next, STRAIGHT);
            count += 1;
        }
        for one in across.into_iter().filter(|&one| is_open(one)) {
            for other in along {
                if is_open(other) && is_open(one + other - tile) {
                    moves[count] = (one + other - tile, DIAGONAL);
                    count += 1;
                }
            }
        }
        moves.into_iter().take(count)
    }

    fn search(&self, query: &Query) -> Vec<u32> {
        let octile = |&tile: &u32| {
            let Cell { x, y } = self.cell(tile);
            let (columns, rows) = (x.abs_diff(query.goal.x), y.abs_diff(query.goal.y));
            columns.max(rows) * STRAIGHT + columns.min(rows) * (DIAGONAL - STRAIGHT)
        };
        let (start, goal) = (self.tile(query.start), self.tile(query.goal));
        let found = astar(&start, |&tile| self.successors(tile), octile, |&tile| tile == goal);
        found.map_or(Vec::new(), |(route, _)| route)
    }
}
