//! Tests that need a maze drawn by hand, or a look inside a search.

mod conventions;
mod laws;
mod mistakes;
mod order;
mod shapes;
mod structures;

use super::{Event, Outcome, Solver};
use crate::maze::{Id, Maze};

/// Far more than any solver needs here, so that one that never ends fails the test.
const MOST_ADVANCES: u32 = 1 << 24;

/// How a search ends, and all that it records after its opening.
fn recorded(solver: Solver, maze: &Maze) -> (Outcome, Vec<Event>) {
    let (mut search, mut events) = (solver.begin(maze).unwrap().search, Vec::new());
    let outcome = search.record(maze, MOST_ADVANCES, &mut events);
    (outcome.unwrap_or_else(|| panic!("{solver} never ends")), events)
}

fn taken(events: &[Event]) -> Vec<Id> {
    let cell =
        |event: &Event| if let Event::Taken { cell, .. } = event { Some(*cell) } else { None };
    events.iter().filter_map(cell).collect()
}

fn solver(name: &str) -> Solver {
    name.parse().unwrap()
}
