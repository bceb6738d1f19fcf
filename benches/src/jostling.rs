//! Crowds whose units take up room: the time of a step, and how many reach goals of their own.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use mazewright::{Cell, CrowdUnit, Diagonals, DistanceField, Searcher, Solver};

use crate::gaming::timed;
use crate::maps;
use crate::{Fallible, Row, Target};

const UNITS: usize = 10_000;
const STEPS: usize = 100;
const ROUNDS: usize = 3;
const SCENARIOS: [(&str, &str); 2] =
    [("maze-32-32-2", "maze-32-32-2-random-1.scen"), ("maze-32-32-4", "maze-32-32-4-even-1.scen")];
const MOST_STEPS: usize = 2000;

pub fn measure(folder: &Path) -> Fallible<Vec<Row>> {
    for (map, scenario) in SCENARIOS {
        for count in [50, 100] {
            own_goals(folder, map, scenario, count)?;
        }
    }
    let mut rows = Vec::new();
    for (what, rule, teams, target) in [
        ("four-way", Diagonals::Never, 1, Target::TimesAtMost(2.0)),
        ("eight-way", Diagonals::NoCorners, 1, Target::TimesAtMost(2.0)),
        ("four-way, two teams that cross", Diagonals::Never, 2, Target::None),
    ] {
        let what =
            format!("A step of 10,000 units on `Berlin_0_256`, over making one field: {what}");
        rows.push(Row { what, measured: steps_over_a_field(folder, rule, teams)?, target });
    }
    Ok(rows)
}

/// Units begin all over the map, and leave when they arrive.
fn steps_over_a_field(folder: &Path, rule: Diagonals, teams: usize) -> Fallible<f64> {
    let (mut maze, queries) = maps::load(folder, "Berlin_0_256", usize::MAX)?;
    let goals = queries.last().map(|longest| [longest.goal, longest.start]).ok_or("no queries")?;
    maze.set_diagonals(rule);
    let mut searcher = Searcher::new(Solver::JPS, maze.clone())?;
    let mut fields: Vec<_> =
        goals[..teams].iter().map(|&it| searcher.field([it])).collect::<Result<_, _>>()?;
    let mut cells: Vec<Cell> =
        maze.cells().filter(|&cell| fields[0].next(cell).is_some()).collect();
    cells.sort_by_cached_key(|cell| {
        let mut hasher = DefaultHasher::new();
        cell.hash(&mut hasher);
        hasher.finish()
    });
    let (mut making, mut steps) = (f64::INFINITY, [f64::INFINITY; STEPS]);
    for _ in 0..ROUNDS {
        let mut units: Vec<_> =
            (0..UNITS).map(|it| CrowdUnit::new(cells[it], it % teams)).collect();
        for best in &mut steps {
            making = making.min(timed(|| searcher.field([goals[0]])).1);
            *best = best.min(checked_step(&mut searcher, &mut units, &mut fields)?);
            units.retain(|unit| unit.cell != goals[unit.field]);
        }
    }
    let mean = steps.iter().sum::<f64>() / STEPS as f64;
    let [field, first, mean_step, last] =
        [making, steps[0], mean, steps[STEPS - 1]].map(|it| 1e3 * it);
    println!(
        "{rule}, {teams} teams: a field {field:.3} ms; steps: first {first:.3}, mean {mean_step:.3}, last {last:.3} ms"
    );
    Ok(mean / making)
}

/// The first so many of a scenario, with four-way moves. They stay on the map when they arrive.
fn own_goals(folder: &Path, map: &str, scenario: &str, count: usize) -> Fallible<()> {
    let (mut maze, mut queries) = maps::load_with(folder, map, scenario, usize::MAX)?;
    maze.set_diagonals(Diagonals::Never);
    queries.truncate(count);
    let mut searcher = Searcher::new(Solver::JPS, maze)?;
    let mut fields: Vec<_> =
        queries.iter().map(|it| searcher.field([it.goal])).collect::<Result<_, _>>()?;
    let mut units: Vec<_> =
        queries.iter().zip(0..).map(|(it, field)| CrowdUnit::new(it.start, field)).collect();
    let (mut arrived, mut there, mut steps) = (HashSet::new(), 0, 0);
    while there < count && steps < MOST_STEPS {
        checked_step(&mut searcher, &mut units, &mut fields)?;
        let on_goals = units.iter().filter(|unit| unit.cell == queries[unit.field].goal);
        there = on_goals.inspect(|unit| _ = arrived.insert(unit.field)).count();
        steps += 1;
    }
    println!(
        "{scenario}: of {count}, {} reached their goals; {there} are on them after {steps} steps",
        arrived.len()
    );
    Ok(())
}

/// The seconds that it took.
fn checked_step(
    searcher: &mut Searcher,
    units: &mut [CrowdUnit],
    fields: &mut [DistanceField],
) -> Fallible<f64> {
    let before: Vec<Cell> = units.iter().map(|unit| unit.cell).collect();
    let (result, seconds) = timed(|| searcher.step_crowd(&mut *units, fields));
    let moves: HashSet<(Cell, Cell)> =
        before.into_iter().zip(units.iter().map(|it| it.cell)).collect();
    let cells: HashSet<Cell> = units.iter().map(|unit| unit.cell).collect();
    let is_sound = |&(from, to): &(Cell, Cell)| {
        from == to
            || (searcher.maze().moves(from).any(|it| it.0 == to) && !moves.contains(&(to, from)))
    };
    if cells.len() < units.len() || !moves.iter().all(is_sound) {
        return Err("two units collided, or one made no legal move".into());
    }
    Ok(result.map(|()| seconds)?)
}
