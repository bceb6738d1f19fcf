//! What an edit costs: mending a field after a tower, and shutting the only door of a huge map.

use std::path::Path;

use mazewright::{Cell, Maze, Searcher, Solver};

use crate::gaming::{MAPS, timed};
use crate::level::mud;
use crate::maps;
use crate::pathfinders::Tiles;
use crate::{Fallible, Row, Target, geometric_mean};

const TOWERS: usize = 101;
const HUGE: u32 = 2048;
const ROUNDS: usize = 7;

pub fn measure(folder: &Path) -> Fallible<Vec<Row>> {
    let mut ratios = [Vec::new(), Vec::new()];
    for name in MAPS {
        let (maze, queries) = maps::load(folder, name, TOWERS)?;
        let Some(longest) = queries.last() else { continue };
        let map = Tiles::of(&maze, |cell| mud(cell, 8)).maze()?;
        let mut searcher = Searcher::new(Solver::ASTAR, map)?;
        let route: Vec<Cell> =
            searcher.route(longest.start, [longest.goal])?.ok_or("no route")?.cells().collect();
        let anywhere: Vec<Cell> = queries.iter().map(|query| query.start).collect();
        let on_route = (0..TOWERS).map(|it| route[it * (route.len() - 1) / TOWERS]).collect();
        for (towers, ratios) in [anywhere, on_route].into_iter().zip(&mut ratios) {
            let mut gains = gains_of_mending(&mut searcher, longest.goal, towers)?;
            gains.sort_by(f64::total_cmp);
            println!(
                "{name:<15} mending: median {:.1}x, worst {:.2}x",
                gains[gains.len() / 2],
                gains[0]
            );
            ratios.push(gains[gains.len() / 2]);
        }
    }
    let mending = |place, ratios: &[f64], target| Row {
        what: format!("Mending a field after one tower {place}, against making it again (median)"),
        measured: geometric_mean(ratios),
        target,
    };
    Ok(vec![
        mending("anywhere", &ratios[0], Target::TimesAtLeast(20.0)),
        mending("on the longest route", &ratios[1], Target::None),
        Row {
            what: "Shutting the only door of 2048x2048, over making the regions afresh".into(),
            measured: shutting_the_only_door()?,
            target: Target::TimesAtMost(2.0),
        },
    ])
}

/// Each tower is built and then taken away. The timing has its edit too.
fn gains_of_mending(searcher: &mut Searcher, goal: Cell, towers: Vec<Cell>) -> Fallible<Vec<f64>> {
    let (mut field, mut gains) = (searcher.field([goal])?, Vec::new());
    for tower in towers {
        let ground = searcher.maze().cost(tower);
        let (done, mending) =
            timed(|| searcher.set_tile(tower, None).and(searcher.mend(&mut field)));
        let (fresh, making) = timed(|| searcher.field([goal]));
        let fresh = done.map(|()| fresh)??;
        if searcher
            .maze()
            .cells()
            .any(|it| (field.cost(it), field.next(it)) != (fresh.cost(it), fresh.next(it)))
        {
            return Err("a mended field differs from a new one".into());
        }
        searcher.set_tile(tower, ground).and(searcher.mend(&mut field))?;
        gains.push(making / mending);
    }
    Ok(gains)
}

/// Both timings end with the answer to whether one half can reach the other.
fn shutting_the_only_door() -> Fallible<f64> {
    let [west, door, east] = [0, HUGE / 2, HUGE - 1].map(|x| Cell::new(x, HUGE / 2));
    let map = Maze::from_tiles(HUGE, HUGE, |cell| cell.x == door.x && cell != door)?;
    let (mut afresh, mut shutting) = (f64::INFINITY, f64::INFINITY);
    for _ in 0..ROUNDS {
        let mut searcher = Searcher::new(Solver::JPS, map.clone())?;
        let (was_open, first) = timed(|| searcher.is_reachable(west, east));
        let (is_open, second) =
            timed(|| searcher.set_tile(door, None).map(|()| searcher.is_reachable(west, east)));
        if !was_open || is_open? {
            return Err("the door did not part the map".into());
        }
        (afresh, shutting) = (afresh.min(first), shutting.min(second));
    }
    println!(
        "2048x2048: regions {:.2} ms, shutting the door {:.2} ms",
        1e3 * afresh,
        1e3 * shutting
    );
    Ok(shutting / afresh)
}
