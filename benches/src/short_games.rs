//! What a game sees soon after a level loads: a hundred queries, and the slowest call of many.

use std::path::Path;

use mazewright::{Maze, Searcher, Solver};

use crate::gaming::timed;
use crate::level::mud;
use crate::maps::{self, Query};
use crate::pathfinders::Tiles;
use crate::searching::{BY_ROUTE, BY_SOLVE, FlatMap, MAPS, time_ours, time_peer};
use crate::{Fallible, Row, Target, geometric_mean};

const FEW_QUERIES: usize = 100;
const MANY_QUERIES: usize = 300;
/// The quickest round counts. Every round does the very same work.
const ROUNDS: usize = 5;

pub fn from_cold(folder: &Path) -> Fallible<Vec<Row>> {
    let mut ratios = [Vec::new(), Vec::new()];
    for name in MAPS {
        let (maze, queries) = maps::load(folder, name, FEW_QUERIES)?;
        let (flat, mut best) = (FlatMap::new(&maze), [f64::INFINITY; 3]);
        for _ in 0..ROUNDS {
            let ours = |solver| time_ours(solver, BY_ROUTE, &maze, &queries);
            let round =
                [time_peer(&flat, &maze, &queries)?, ours(Solver::JPS)?, ours(Solver::ASTAR)?];
            best = [0, 1, 2].map(|it| best[it].min(round[it]));
        }
        let [peer, jps, astar] = best.map(|seconds| 1e3 * seconds / queries.len() as f64);
        let gains = [peer / jps, peer / astar];
        println!(
            "{name:<15} ms a query: pathfinding {peer:.3}, jps {jps:.4} ({:.1}x), astar {astar:.3} ({:.1}x)",
            gains[0], gains[1]
        );
        ratios.iter_mut().zip(gains).for_each(|(ratios, gain)| ratios.push(gain));
    }
    let [jps, astar] = ratios;
    let row = |what: &str, measured, least| Row {
        what: format!("{what}, 100 queries from cold, against the pathfinding crate's A*"),
        measured,
        target: Target::TimesAtLeast(least),
    };
    Ok(vec![
        row("`jps`", geometric_mean(&jps), 35.0),
        row("`jps` on `random512-10-0`", jps[MAPS.len() - 1], 6.0),
        row("`astar`", geometric_mean(&astar), 6.0),
    ])
}

/// On every map, with both solvers and in mud, before and after `prepare`.
pub fn slowest_calls(folder: &Path) -> Fallible<Vec<Row>> {
    let mut worst = [0.0_f64; 2];
    for name in MAPS {
        let (maze, queries) = maps::load(folder, name, MANY_QUERIES)?;
        let muddy = Tiles::of(&maze, |cell| mud(cell, 8)).maze()?;
        print!("{name:<15}");
        for (what, solver, maze) in [
            ("jps", Solver::JPS, &maze),
            ("astar", Solver::ASTAR, &maze),
            ("in mud", Solver::ASTAR, &muddy),
        ] {
            let (plain, costs) = times_of_each(solver, maze, &queries, None)?;
            print!("  {what}");
            for (is_prepared, worst) in [false, true].into_iter().zip(&mut worst) {
                let (times, same_costs) = times_of_each(solver, maze, &queries, Some(is_prepared))?;
                if same_costs != costs {
                    return Err("a route is not as cheap as the plain search's".into());
                }
                let slowest =
                    (0..times.len()).max_by(|&one, &other| times[one].total_cmp(&times[other]));
                let slowest = slowest.ok_or("there are no queries")?;
                let (ratio, all) = (
                    times[slowest] / plain[slowest],
                    times.iter().sum::<f64>() / plain.iter().sum::<f64>(),
                );
                print!(" {:.2} ms {ratio:.2}x (all {all:.2}x)", 1e3 * times[slowest]);
                *worst = worst.max(ratio);
            }
        }
        println!();
    }
    let row = |(when, measured)| Row {
        what: format!("The slowest `route`{when}, over a `solve` of that query, at worst"),
        measured,
        target: Target::TimesAtMost(1.5),
    };
    Ok(["", " after `prepare`"].into_iter().zip(worst).map(row).collect())
}

/// The seconds and the cost of each query: by `solve`, or by `route` on a searcher that may be prepared.
fn times_of_each(
    solver: Solver,
    maze: &Maze,
    queries: &[Query],
    is_prepared: Option<bool>,
) -> Fallible<(Vec<f64>, Vec<Option<f64>>)> {
    let (mut best, mut costs) = (vec![f64::INFINITY; queries.len()], vec![None; queries.len()]);
    let ask = if is_prepared.is_some() { BY_ROUTE } else { BY_SOLVE };
    for _ in 0..3 {
        let mut searcher = Searcher::new(solver, maze.clone())?;
        if is_prepared == Some(true) {
            searcher.prepare(queries[queries.len() - 1].start)?;
        }
        // Out of order, so that long queries come while the landmarks are being made.
        for index in (0..queries.len()).map(|turn| turn * 7919 % queries.len()) {
            let (route, seconds) = timed(|| ask(&mut searcher, &queries[index]));
            (best[index], costs[index]) = (best[index].min(seconds), route?.map(|it| it.cost()));
        }
    }
    Ok((best, costs))
}
