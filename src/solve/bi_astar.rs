//! Two-way A*: one A* heads for the goals and another for the start.
//!
//! It promises the least cost whenever A* does. It is quick to prove that a walled-in goal cannot
//! be reached; elsewhere the two frontiers can pass each other and do more work than one.

use super::{Guess, Promise, Ranking, SolverSpec, two_way};

pub(super) const SPEC: SolverSpec =
    SolverSpec::on_mazes("bi-astar", Promise::LeastCost, |maze, tuning| {
        let towards = |targets| Ranking::CostPlusGuess(Guess::across(maze, tuning, targets));
        two_way::begin(maze, tuning, towards(maze.goal_ids()), towards(&[maze.start_id()]))
    })
    .two_way()
    .tunable()
    .with_ties_and_move_order();
