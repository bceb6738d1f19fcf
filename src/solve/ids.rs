//! Iterative deepening search: depth-first search to a depth of 0, then of 1, then of 2, and so on.
//!
//! It promises the fewest moves, as BFS does, while its stack holds only one route. It pays in
//! time, since each pass repeats all those before it.

use super::{Entry, Memory, Promise, Ranking, deepening};

pub(super) const ENTRY: Entry = Entry::new("ids", Promise::FewestMoves, |maze, solver| {
    deepening::begin(maze, solver, Ranking::Moves)
})
.remembering(Memory::Passes)
.with_move_order();
