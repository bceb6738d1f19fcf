//! What a game does with a pathfinder, against bevy_northstar and grid_pathfinding.

use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

#[cfg(feature = "northstar")]
use bevy_northstar::CardinalGrid;
use grid_pathfinding::PathingGrid;
use mazewright::{Maze, Searcher};

use crate::crowds;
use crate::level::{Case, Level};
use crate::maps;
use crate::pathfinders::Pathfinder;
use crate::{Fallible, Row, Target, geometric_mean};

pub const MAPS: [&str; 4] = ["Berlin_0_256", "16room_000", "random512-10-0", "maze512-8-0"];
const QUERIES: usize = 1000;
/// A round this long evens out interruptions by itself, and is not repeated.
const SECONDS_FOR_ONE_ROUND: f64 = 5.0;
const ROUNDS: u32 = 3;

/// Seconds for one of what it does, and perhaps a remark on the answers.
type Timing = Fallible<(f64, String)>;
type Contestant = (&'static str, fn(&Level) -> Timing);

/// Ours, bevy_northstar, and another peer if one can do the task.
macro_rules! contestants {
    ($task:ident $(, $peer:ty)?) => {
        &[
            (Searcher::NAME, $task::<Searcher>),
            #[cfg(feature = "northstar")]
            (CardinalGrid::NAME, $task::<CardinalGrid>),
            $((<$peer>::NAME, $task::<$peer>))?
        ]
    };
}

/// Ours comes first, and is set against the quickest of the others.
const CONTESTS: [(&str, &[Contestant], Target); 9] = [
    ("Building", contestants!(building, PathingGrid), Target::TimesAtLeast(10.0)),
    ("A query, `jps`", contestants!(on_floor, PathingGrid), Target::TimesAtLeast(15.0)),
    ("A query with 30% mud, scattered", contestants!(in_scattered_mud), Target::TimesAtLeast(3.0)),
    (
        "A query with 30% mud, in patches",
        contestants!(in_patches_of_mud),
        Target::TimesAtLeast(3.0),
    ),
    (
        "Opening or shutting one tile",
        contestants!(editing, PathingGrid),
        Target::TimesAtLeast(50.0),
    ),
    (
        "Shutting a door, then reachability",
        contestants!(shutting, PathingGrid),
        Target::TimesAtLeast(3.0),
    ),
    ("A sealed goal", contestants!(sealed, PathingGrid), Target::TimesAtLeast(1.0)),
    (
        "200 units by a field, against 200 `astar` searches",
        &[("field", crowds::by_field), ("astar", crowds::by_astar)],
        Target::TimesAtLeast(25.0),
    ),
    (
        "200 units by a field, against 200 `jps` searches",
        &[("field", crowds::by_field), ("jps", crowds::by_jps)],
        Target::None,
    ),
];

pub fn against_peers(folder: &Path) -> Fallible<Vec<Row>> {
    if !cfg!(feature = "northstar") {
        return Err("the contests of a game need the feature `northstar`".into());
    }
    let mut ratios = CONTESTS.map(|_| Vec::new());
    for name in MAPS {
        let (maze, queries) = maps::load(folder, name, QUERIES)?;
        let level = Level::new(&maze, &queries)?;
        println!("{name}");
        for ((what, contestants, _), ratios) in CONTESTS.iter().zip(&mut ratios) {
            let mut best = vec![(f64::INFINITY, String::new()); contestants.len()];
            let mut are_slow = vec![false; contestants.len()];
            for _ in 0..ROUNDS {
                for (((_, time), best), is_slow) in
                    contestants.iter().zip(&mut best).zip(&mut are_slow)
                {
                    if *is_slow {
                        continue;
                    }
                    let (timing, round) = timed(|| time(&level));
                    let (seconds, remark) = timing?;
                    *is_slow = round > SECONDS_FOR_ONE_ROUND;
                    *best = (best.0.min(seconds), remark);
                }
            }
            let ratio =
                best[1..].iter().map(|peer| peer.0).fold(f64::INFINITY, f64::min) / best[0].0;
            print!("  {what:<52} {ratio:7.1}x");
            for ((who, _), (seconds, remark)) in contestants.iter().zip(best) {
                print!("   {who} {:.3} µs{remark}", 1e6 * seconds);
            }
            println!();
            ratios.push(ratio);
        }
    }
    let rows = CONTESTS.into_iter().zip(ratios).map(|((what, _, target), ratios)| Row {
        what: what.into(),
        measured: geometric_mean(&ratios),
        target,
    });
    Ok(rows.collect())
}

/// By the wall clock, since bevy_northstar builds on several threads.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let began = Instant::now();
    let result = work();
    (result, began.elapsed().as_secs_f64())
}

fn building<P: Pathfinder>(level: &Level) -> Timing {
    let (built, seconds) = timed(|| P::build(&level.floor.tiles));
    let reaches = built?.is_reachable(&level.floor.queries[0]);
    Ok((seconds, wrong_answers::<P>(usize::from(!reaches))?))
}

fn on_floor<P: Pathfinder>(level: &Level) -> Timing {
    querying::<P>(&level.floor)
}

fn in_scattered_mud<P: Pathfinder>(level: &Level) -> Timing {
    querying::<P>(&level.scattered_mud)
}

fn in_patches_of_mud<P: Pathfinder>(level: &Level) -> Timing {
    querying::<P>(&level.patches_of_mud)
}

/// Whatever a pathfinder works out after it is built is inside this timing.
fn querying<P: Pathfinder>(Case { tiles, queries }: &Case) -> Timing {
    let (mut pathfinder, maze): (P, Maze) = (P::build(tiles)?, tiles.maze()?);
    let (routes, seconds) =
        timed(|| queries.iter().map(|query| pathfinder.route(query)).collect::<Fallible<Vec<_>>>());
    let (mut wrong, mut longer, mut excess) = (0, 0, 0.0);
    for (query, route) in queries.iter().zip(routes?) {
        match route.and_then(|route| query.cost_of(&P::cells(route, query), &maze)) {
            Some(cost) if cost == query.length => {}
            Some(cost) if cost > query.length && !P::IS_EXACT => {
                (longer, excess) = (longer + 1, excess + cost / query.length - 1.0);
            }
            _ => wrong += 1,
        }
    }
    let mut remark = wrong_answers::<P>(wrong)?;
    if longer > 0 {
        remark +=
            &format!(" ({longer} not cheapest, by {:.1}%)", 100.0 * excess / f64::from(longer));
    }
    Ok((seconds / queries.len() as f64, remark))
}

/// Built and then used for a while, so that an edit has all its indexes to keep up.
fn in_use<P: Pathfinder>(level: &Level) -> Fallible<P> {
    let mut pathfinder = P::build(&level.floor.tiles)?;
    for door in &level.doors {
        pathfinder.route(&door.query)?;
    }
    Ok(pathfinder)
}

fn editing<P: Pathfinder>(level: &Level) -> Timing {
    let (mut pathfinder, mut seconds, mut wrong) = (in_use::<P>(level)?, 0.0, 0);
    for door in &level.doors {
        for is_open in [false, true] {
            let (result, taken) = timed(|| pathfinder.set_tile(door.tile, is_open));
            seconds += result.map(|()| taken)?;
            wrong += usize::from(pathfinder.is_reachable(&door.query) != (is_open || !door.seals));
        }
    }
    Ok((seconds / (2 * level.doors.len()) as f64, wrong_answers::<P>(wrong)?))
}

fn shutting<P: Pathfinder>(level: &Level) -> Timing {
    let (mut pathfinder, mut seconds, mut wrong) = (in_use::<P>(level)?, 0.0, 0);
    for door in &level.doors {
        let (reaches, taken) = timed(|| {
            pathfinder.set_tile(door.tile, false).map(|()| pathfinder.is_reachable(&door.query))
        });
        (seconds, wrong) = (seconds + taken, wrong + usize::from(reaches? == door.seals));
        pathfinder.set_tile(door.tile, true)?;
    }
    Ok((seconds / level.doors.len() as f64, wrong_answers::<P>(wrong)?))
}

fn sealed<P: Pathfinder>(level: &Level) -> Timing {
    let Case { tiles, queries } = &level.sealed;
    let mut pathfinder = P::build(tiles)?;
    let (mut seconds, mut asked, mut wrong) = (0.0, 0, 0);
    // One that answers at once is asked again, until there is enough time to measure.
    while seconds < 0.01 {
        let ask =
            |query| black_box(&mut pathfinder).route(query).map(|it| usize::from(it.is_some()));
        let (found, taken) = timed(|| queries.iter().map(ask).sum::<Fallible<usize>>());
        (seconds, asked, wrong) = (seconds + taken, asked + queries.len(), found?);
    }
    Ok((seconds / asked as f64, wrong_answers::<P>(wrong)?))
}

/// A peer's are reported. One of ours ends the benchmark.
fn wrong_answers<P: Pathfinder>(count: usize) -> Fallible<String> {
    match count {
        0 => Ok(String::new()),
        _ if P::IS_EXACT => Err(format!("{} gave {count} wrong answers", P::NAME).into()),
        _ => Ok(format!(" ({count} wrong)")),
    }
}
