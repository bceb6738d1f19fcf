//! Names and numbers, as they are shown.

use super::bundle::grouped;
use super::{Language, t};
use crate::game::arcade::{Challenge, LEVELS};
use crate::maze::{Grid, Id, Maze, Shape};
use crate::solve::{Heuristic, Solver};

pub(crate) fn number(count: impl TryInto<u64>) -> String {
    grouped(count.try_into().unwrap_or(0))
}

/// A cost or weight, with no more decimals than it needs and at most two.
pub(crate) fn amount(value: f64) -> String {
    let hundredths = (value * 100.0).round() as u64;
    let mark = Language::current().tongue().decimal_mark;
    let decimals = format!("{mark}{:02}", hundredths % 100);
    grouped(hundredths / 100) + decimals.trim_end_matches('0').trim_end_matches(mark)
}

pub(crate) fn seconds(seconds: f32) -> String {
    amount((f64::from(seconds) * 10.0).round() / 10.0)
}

pub(crate) fn size_name(grid: &Grid) -> String {
    let (width, height) = grid.size();
    if grid.shape() == Shape::Polar {
        t!("size-rings", rings = width)
    } else {
        format!("{width}×{height}")
    }
}

pub(crate) fn challenge_name(challenge: Challenge) -> String {
    match challenge {
        Challenge::Level(index) => t!(
            "level-title",
            number = index + 1,
            name = t!(format!("level-{}", LEVELS[index].name))
        ),
        Challenge::Daily(date) => t!("daily-title", date = date.to_string()),
    }
}

pub(crate) fn cell_name(maze: &Maze, cell: Id) -> String {
    maze.grid().cell(cell).to_string()
}

pub(crate) fn solver_name(solver: Solver) -> String {
    t!(format!("solver-{}", solver.name()))
}

/// A name that tells the solver at `index` from the others in `all`.
pub(crate) fn solver_label(all: &[Solver], index: usize) -> String {
    let solver = all[index];
    let name = solver_name(solver);
    let heuristic = t!(format!("heuristic-{}", solver.heuristic));
    let count = |same: &dyn Fn(Solver) -> bool| all.iter().filter(|&&other| same(other)).count();
    if count(&|other| other.name() == solver.name()) == 1 {
        name
    } else if count(&|other| other == solver) > 1 {
        format!("{name} ({})", index + 1)
    } else if count(&|other| other.name() == solver.name() && other.weight != 1.0) == 0 {
        format!("{name} ({heuristic})")
    } else if solver.heuristic == Heuristic::Auto {
        format!("{name} (×{})", amount(solver.weight))
    } else {
        format!("{name} ({heuristic} ×{})", amount(solver.weight))
    }
}

/// What stands beside the name over a pane.
pub(crate) fn solver_subtitle(solver: Solver, maze: &Maze) -> String {
    if !solver.is_tunable() {
        return t!(format!("solver-{}-long", solver.name()));
    }
    let measure = t!(format!("heuristic-{}-long", solver.heuristic.resolved(maze)));
    if solver.weight == 1.0 { measure } else { format!("{measure} ×{}", amount(solver.weight)) }
}

/// "A", "A and B", or "A, B and C".
pub(super) fn listed(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        last
    } else {
        t!("list", first = items.join(&t!("list-comma")), last = last)
    }
}
