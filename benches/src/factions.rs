//! A hundred queries from cold on a map with costs, against other crates: with the map's own costs,
//! and under the rules of one kind of unit, for which bevy_northstar has masks.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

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
    let on_all =
        |rules| MAPS.iter().map(|name| on_map(folder, name, rules)).collect::<Fallible<Vec<_>>>();
    let (plain, cart) = (on_all(UnitRules::new())?, on_all(CART)?);
    let row = |what: &str, gains: &[[f64; 3]], which: usize, target| {
        let ratios: Vec<f64> = gains.iter().map(|gains| gains[which]).collect();
        let worst = ratios.iter().copied().fold(f64::INFINITY, f64::min);
        Row {
            what: format!("100 queries {what} (worst map {worst:.1}x)"),
            measured: geometric_mean(&ratios),
            target,
        }
    };
    Ok(vec![
        row("with costs, against the pathfinding crate's A*", &plain, 0, Target::None),
        row("with costs, against bevy_northstar", &plain, 1, Target::None),
        row("with costs, against bevy_northstar with its building", &plain, 2, Target::None),
        row("under a unit's rules, against its masks", &cart, 1, Target::TimesAtLeast(4.0)),
    ])
}

fn terrain(cell: Cell) -> u8 {
    let mut hasher = DefaultHasher::new();
    cell.hash(&mut hasher);
    if hasher.finish() % 100 < LAVA_PERCENT { LAVA } else { mud(cell, 8) }
}

/// Times as fast as the pathfinding crate, as bevy_northstar's queries, and as those with its building.
/// Its mask is outside the timing, and all of ours is inside.
fn on_map(folder: &Path, name: &str, rules: UnitRules) -> Fallible<[f64; 3]> {
    let (map, queries) = maps::load(folder, name, QUERIES)?;
    let tiles = Tiles::of(&map, terrain);
    let maze = tiles.maze()?;
    let flat = FlatPrices::new(&maze, rules);
    let measured = |query: Query| Some(Query { length: flat.least_cost(&query)?.into(), ..query });
    let queries: Vec<Query> = queries.into_iter().filter_map(measured).collect();
    let (mut ours, mut by_crate) = (f64::INFINITY, f64::INFINITY);
    for _ in 0..ROUNDS {
        by_crate = by_crate
            .min(timed(|| queries.iter().for_each(|it| _ = black_box(flat.least_cost(it)))).1);
        let (routes, seconds) = timed(|| -> Fallible<Vec<_>> {
            let mut searcher = Searcher::new(Solver::ASTAR, tiles.maze()?)?;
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
    let ((peer, building), mut best) = (timed(|| Northstar::new(&tiles)), f64::INFINITY);
    let (peer, each) = (peer?, |seconds: f64| 1e3 * seconds / queries.len() as f64);
    print!(
        "{name:<15} {} queries, ms each: mazewright {:.3}; pathfinding {:.3}; northstar's building {:.3}",
        queries.len(),
        each(ours),
        each(by_crate),
        each(building)
    );
    for (method, is_refined) in [("A*", false), ("refined", true)] {
        let (mut seconds, mut routes) = (f64::INFINITY, Vec::new());
        for _ in 0..ROUNDS {
            let (mut mask, began) = (peer.mask(&tiles, rules)?, Instant::now());
            // A method that is already slower than the other could go on for minutes.
            let in_time = queries.iter().take_while(|_| began.elapsed().as_secs_f64() < best);
            routes = in_time.map(|it| peer.route(it, mask.as_mut(), is_refined)).collect();
            seconds = seconds.min(began.elapsed().as_secs_f64());
        }
        if seconds >= best {
            print!("; {method} is slower");
            continue;
        }
        let (wrong, longer, excess) = judged(&maze, rules, &queries, &routes);
        print!(
            "; {method} {:.3} ({wrong} wrong, {longer} not cheapest, by {:.0}%)",
            each(seconds),
            100.0 * excess.abs()
        );
        best = seconds;
    }
    println!();
    Ok([by_crate, best, best + building].map(|peer| peer / ours))
}

fn price(maze: &Maze, rules: UnitRules, cell: Cell) -> Option<u32> {
    rules.cost(maze.cost(cell)?)
}

/// The map as a careful user of the pathfinding crate would hold it: flat, with a solid rim.
struct FlatPrices {
    stride: u32,
    prices: Vec<Option<u32>>,
}

impl FlatPrices {
    fn new(maze: &Maze, rules: UnitRules) -> Self {
        let stride = maze.width() + 2;
        let cell =
            |tile: u32| Cell::new((tile % stride).wrapping_sub(1), (tile / stride).wrapping_sub(1));
        Self {
            stride,
            prices: (0..stride * (maze.height() + 2))
                .map(|it| price(maze, rules, cell(it)))
                .collect(),
        }
    }

    fn least_cost(&self, &Query { start, goal, .. }: &Query) -> Option<u32> {
        let (stride, priced) = (self.stride, |tile: u32| Some((tile, self.prices[tile as usize]?)));
        let [from, to] = [start, goal].map(|cell| (cell.y + 1) * stride + cell.x + 1);
        let moves = |&tile: &u32| {
            [tile + 1, tile - 1, tile + stride, tile - stride].into_iter().filter_map(priced)
        };
        let left = |&tile: &u32| {
            (tile % stride).abs_diff(goal.x + 1) + (tile / stride).abs_diff(goal.y + 1)
        };
        priced(from).and_then(|_| astar(&from, moves, left, |&tile| tile == to)).map(|it| it.1)
    }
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
