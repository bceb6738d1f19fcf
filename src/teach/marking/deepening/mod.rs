//! Marking iterative deepening, which has no open list, and takes cells again in every pass.
//!
//! How often a pass takes a cell depends on what the search remembers. Which cells it takes does
//! not: they are those within its bound, which `levels` knows. `passes` holds an order to that.

#[cfg(any(test, feature = "game"))]
mod events;
mod finding;
mod levels;
mod passes;

#[cfg(any(test, feature = "game"))]
pub(super) use events::events_of;
pub(super) use finding::examine;
