//! What a search knows about a cell, in words.

use super::trace::{Facts, Trace};
use crate::game::prelude::*;
use crate::solve::cost::in_moves;

/// "g 3 + h 4 = f 7", or as much of it as the solver uses.
pub(crate) fn numbers_in_words(facts: &Facts) -> String {
    let cost = |cost: Cost| amount(in_moves(cost));
    match (facts.h, facts.f) {
        (Some(h), Some(f)) if f == facts.g + h => {
            t!("numbers-sum", g = cost(facts.g), h = cost(h), f = cost(f))
        }
        (Some(h), _) => t!("numbers-guess", h = cost(h)),
        (None, _) if facts.counts_moves => t!("numbers-moves", g = cost(facts.g)),
        (None, _) => t!("numbers-so-far", g = cost(facts.g)),
    }
}

/// The lines shown for the cell under the pointer.
pub(crate) fn cell_facts(maze: &Maze, trace: &Trace, cell: Id) -> Vec<String> {
    let name = cell_name(maze, cell);
    let Some(facts) = trace.facts(cell) else { return vec![name, t!("facts-unreached")] };
    if facts.side == Side::Second && !trace.is_two_way() {
        return vec![name, t!("facts-filled", step = facts.opened)];
    }
    vec![
        format!("{name}   {}", numbers_in_words(&facts)),
        match facts.parent {
            Some(parent) => t!("facts-parent", parent = cell_name(maze, parent)),
            None => t!("facts-root"),
        },
        match facts.expanded {
            Some(step) => t!("facts-expanded", opened = facts.opened, expanded = step),
            None => t!("facts-open", opened = facts.opened),
        },
    ]
}
