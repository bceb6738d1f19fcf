//! Two-way A*: one A* heads for the goals and another for the start.
//!
//! It promises the least cost whenever A* does. It is quick to prove that a walled-in goal cannot
//! be reached; elsewhere the two frontiers can pass each other and do more work than one.

use super::{Entry, Estimate, Promise, Ranking, two_way};

pub(super) const ENTRY: Entry = Entry::new("bi-astar", Promise::LeastCost, |maze, solver| {
    let towards = |targets| Ranking::CostPlusGuess(Estimate::new(maze, solver, targets));
    two_way::begin(maze, solver, towards(maze.goal_ids()), towards(&[maze.start_id()]))
})
.two_way()
.tunable()
.with_ties_and_move_order();
