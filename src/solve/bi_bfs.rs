//! Two-way breadth-first search: rings spread from the start and from the goals until they meet.
//!
//! It promises the fewest moves. In the open, two small discs cover half the area of one large one.

use super::{Promise, Ranking, SolverSpec, two_way};

pub(super) const SPEC: SolverSpec =
    SolverSpec::on_mazes("bi-bfs", Promise::FewestMoves, |maze, tuning| {
        two_way::begin(maze, tuning, Ranking::Moves, Ranking::Moves)
    })
    .two_way()
    .with_ties_and_move_order();
