//! `astar` and `jps` against the A* of the pathfinding crate, on Moving AI maps.

use std::path::Path;

use mazewright::{Cell, Maze, Route, Searcher, Solver};
use pathfinding::prelude::astar;

use crate::maps::{self, Query};
use crate::{Fallible, Row, Target, geometric_mean, timed};

pub const MAPS: [&str; 5] =
    ["16room_000", "Berlin_0_256", "maze512-1-0", "maze512-8-0", "random512-10-0"];
/// An even sample of a scenario.
const QUERIES: usize = 1000;
/// The peer keeps nothing between queries, so each round gives it a share of them. Ours answer all
/// in every round, and their mean counts. All then meet the machine at the same times.
const ROUNDS: usize = 2;

const STRAIGHT: u32 = 33_461;
const DIAGONAL: u32 = 47_321;

pub type Ask = fn(&mut Searcher, &Query) -> Fallible<Option<Route>>;

pub const BY_SOLVE: Ask =
    |searcher, query| Ok(searcher.solve(query.start, [query.goal])?.route().cloned());
pub const BY_ROUTE: Ask = |searcher, query| Ok(searcher.route(query.start, [query.goal])?);

/// A solver, its call, and whether it answers the whole scenario, as the `scenario` command does.
const CONTESTANTS: [(Solver, &str, Ask, bool, Target); 5] = [
    (Solver::JPS, "`route`, whole scenario", BY_ROUTE, true, Target::TimesAtLeast(40.0)),
    (Solver::JPS, "`route`", BY_ROUTE, false, Target::None),
    (Solver::JPS, "`solve`", BY_SOLVE, false, Target::None),
    (Solver::ASTAR, "`route`", BY_ROUTE, false, Target::TimesAtLeast(4.0)),
    (Solver::ASTAR, "`solve`", BY_SOLVE, false, Target::None),
];

pub fn against_peer(folder: &Path) -> Fallible<Vec<Row>> {
    let mut ratios = CONTESTANTS.map(|_| Vec::new());
    for name in MAPS {
        let (maze, sample) = maps::load(folder, name, QUERIES)?;
        let (flat, (_, all)) = (FlatMap::new(&maze), maps::load(folder, name, usize::MAX)?);
        // In seconds a query.
        let (mut peer, mut ours) = (0.0, [0.0; CONTESTANTS.len()]);
        for round in 0..ROUNDS {
            let share: Vec<Query> = sample.iter().copied().skip(round).step_by(ROUNDS).collect();
            peer += time_peer(&flat, &maze, &share)? / sample.len() as f64;
            for (&(solver, _, ask, answers_all, _), mean) in CONTESTANTS.iter().zip(&mut ours) {
                let queries = if answers_all { &all } else { &sample };
                *mean += time_ours(solver, ask, &maze, queries)? / (ROUNDS * queries.len()) as f64;
            }
        }
        println!("{name}: {} queries; pathfinding takes {:.3} ms for one", all.len(), 1e3 * peer);
        for (((solver, call, ..), seconds), ratios) in CONTESTANTS.iter().zip(ours).zip(&mut ratios)
        {
            println!("  {solver:<6} {call:<24} {:6.1}x", peer / seconds);
            ratios.push(peer / seconds);
        }
    }
    let rows =
        CONTESTANTS.into_iter().zip(ratios).map(|((solver, call, .., target), ratios)| Row {
            what: format!("`{solver}` by {call}, against the pathfinding crate's A*"),
            measured: geometric_mean(&ratios),
            target,
        });
    Ok(rows.collect())
}

pub fn time_ours(solver: Solver, ask: Ask, maze: &Maze, queries: &[Query]) -> Fallible<f64> {
    let copy = maze.clone();
    let (routes, seconds) = timed(|| -> Fallible<Vec<_>> {
        let mut searcher = Searcher::new(solver, copy)?;
        queries.iter().map(|query| ask(&mut searcher, query)).collect()
    });
    for (query, route) in queries.iter().zip(routes?) {
        let cells: Vec<Cell> = route.iter().flat_map(Route::cells).collect();
        check(solver.name(), query, maze, &cells)?;
    }
    Ok(seconds)
}

pub fn time_peer(flat: &FlatMap, maze: &Maze, queries: &[Query]) -> Fallible<f64> {
    let (routes, seconds) = timed(|| queries.iter().map(|q| flat.search(q)).collect::<Vec<_>>());
    for (query, route) in queries.iter().zip(routes) {
        let cells: Vec<Cell> = route.into_iter().map(|tile| flat.cell(tile)).collect();
        check("pathfinding", query, maze, &cells)?;
    }
    Ok(seconds)
}

/// A route must join the query's ends by legal moves, and have the published length.
fn check(who: &str, query: &Query, maze: &Maze, route: &[Cell]) -> Fallible<()> {
    let Query { start, goal, length } = *query;
    match query.cost_of(route, maze) {
        Some(walked) if (walked - length).abs() <= 0.0051 + 1e-6 * length => Ok(()),
        _ => {
            Err(format!("{who} gave no legal route of length {length} from {start} to {goal}")
                .into())
        }
    }
}

/// The map as a careful user of the peer would hold it: a flat array with a solid rim, so that a
/// node is one number, and finding its successors allocates nothing and tests no coordinate.
pub struct FlatMap {
    stride: u32,
    open: Vec<bool>,
}

impl FlatMap {
    pub fn new(maze: &Maze) -> Self {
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
