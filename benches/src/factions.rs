//! A hundred queries from cold on a map with costs, against bevy_northstar: with the map's own costs,
//! and under the rules of one kind of unit, for which the peer has masks.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use mazewright::{Cell, Maze, Route, Searcher, Solver, UnitRules};
use pathfinding::prelude::astar;

use crate::gaming::{MAPS, timed};
use crate::level::mud;
use crate::maps::{self, Query};
use crate::northstar::Northstar;
use crate::pathfinders::Tiles;
use crate::{Fallible, Row, Target, geometric_mean};

const QUERIES: usize = 100;
const ROUNDS: usize = 3;
const MUD: u8 = 5;
const LAVA: u8 = 9;
const LAVA_PERCENT: u64 = 2;
const CART: UnitRules = UnitRules::new().with_cost(MUD, 40).forbidding(LAVA);

pub fn against_peer(folder: &Path) -> Fallible<Vec<Row>> {
    let mut rows = Vec::new();
    for (what, rules, target) in [
        ("100 queries with costs, against bevy_northstar", UnitRules::new(), Target::None),
        ("100 queries under a unit's rules, against its masks", CART, Target::TimesAtLeast(4.0)),
    ] {
        let ratios =
            MAPS.iter().map(|name| on_map(folder, name, rules)).collect::<Fallible<Vec<_>>>()?;
        rows.push(Row { what: what.into(), measured: geometric_mean(&ratios), target });
    }
    Ok(rows)
}

fn terrain(cell: Cell) -> u8 {
    let mut hasher = DefaultHasher::new();
    cell.hash(&mut hasher);
    if hasher.finish() % 100 < LAVA_PERCENT { LAVA } else { mud(cell, 8) }
}

/// The peer's building and its mask are outside the timing. All of ours is inside.
fn on_map(folder: &Path, name: &str, rules: UnitRules) -> Fallible<f64> {
    let (map, queries) = maps::load(folder, name, QUERIES)?;
    let tiles = Tiles::of(&map, terrain);
    let maze = tiles.maze()?;
    let measured =
        |query: Query| Some(Query { length: least_cost(&maze, rules, &query)?.into(), ..query });
    let queries: Vec<Query> = queries.into_iter().filter_map(measured).collect();
    let mut ours = f64::INFINITY;
    for _ in 0..ROUNDS {
        let copy = maze.clone();
        let (routes, seconds) = timed(|| -> Fallible<Vec<_>> {
            let mut searcher = Searcher::new(Solver::ASTAR, copy)?;
            queries
                .iter()
                .map(|it| Ok(searcher.under(rules)?.route(it.start, [it.goal])?))
                .collect()
        });
        let routes: Vec<Vec<Cell>> =
            routes?.iter().map(|it| it.iter().flat_map(Route::cells).collect()).collect();
        if judged(&maze, rules, &queries, &routes) != (0, 0, 0.0) {
            return Err("a route under rules is not a cheapest one".into());
        }
        ours = ours.min(seconds);
    }
    print!(
        "{name:<15} {} queries: mazewright {:.3} ms",
        queries.len(),
        1e3 * ours / queries.len() as f64
    );
    let (peer, mut best) = (Northstar::new(&tiles)?, f64::INFINITY);
    for (method, is_refined) in [("refined", true), ("A*", false)] {
        let (mut seconds, mut routes) = (f64::INFINITY, Vec::new());
        for _ in 0..ROUNDS {
            let mut mask = peer.mask(&tiles, rules)?;
            let (found, taken) = timed(|| {
                queries.iter().map(|it| peer.route(it, mask.as_mut(), is_refined)).collect()
            });
            (seconds, routes) = (seconds.min(taken), found);
        }
        let (wrong, longer, excess) = judged(&maze, rules, &queries, &routes);
        let each = 1e3 * seconds / queries.len() as f64;
        print!(
            "; {method} {each:.3} ms ({wrong} wrong, {longer} not cheapest, by {:.0}%)",
            100.0 * excess
        );
        best = best.min(seconds);
    }
    println!("; {:.1}x", best / ours);
    Ok(best / ours)
}

fn price(maze: &Maze, rules: UnitRules, cell: Cell) -> Option<u32> {
    rules.cost(maze.cost(cell)?)
}

fn least_cost(maze: &Maze, rules: UnitRules, &Query { start, goal, .. }: &Query) -> Option<u32> {
    let moves = |&cell: &Cell| {
        maze.moves(cell).filter_map(|(next, _)| Some((next, price(maze, rules, next)?)))
    };
    let left = |cell: &Cell| cell.x.abs_diff(goal.x) + cell.y.abs_diff(goal.y);
    price(maze, rules, start).and(astar(&start, moves, left, |&cell| cell == goal)).map(|it| it.1)
}

/// How many routes are missing or illegal, how many are not the cheapest, and by what mean share.
fn judged(
    maze: &Maze,
    rules: UnitRules,
    queries: &[Query],
    routes: &[Vec<Cell>],
) -> (usize, usize, f64) {
    let excess = |(query, route): (&Query, &Vec<Cell>)| {
        query.cost_of(route, maze)?;
        let cost = route[1..].iter().map(|&cell| price(maze, rules, cell)).sum::<Option<u32>>()?;
        Some(f64::from(cost) / query.length - 1.0)
    };
    let legal: Vec<f64> = queries.iter().zip(routes).filter_map(excess).collect();
    let longer: Vec<f64> = legal.iter().copied().filter(|&excess| excess > 0.0).collect();
    (
        queries.len() - legal.len(),
        longer.len(),
        longer.iter().sum::<f64>() / longer.len().max(1) as f64,
    )
}
