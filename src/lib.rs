//! Mazewright makes mazes, solves them, and reads and writes them.
//!
//! ```
//! use mazewright::{Generator, Recipe, Solver};
//!
//! let maze = Recipe::new(Generator::BACKTRACKER, 30, 20, 7).with_loops(10).generate()?;
//! let solution = Solver::ASTAR.solve(&maze)?;
//! if let Some(route) = solution.route() {
//!     println!("{} moves, after expanding {} cells", route.moves(), solution.expanded());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! In a game, make the map with [`Maze::from_costs`]. Keep it in a [`Searcher`] for routes on a map
//! that changes, and use a [`DistanceField`] when many units have one goal.
//!
//! The default feature `game` adds the game, and with it Bevy. A library user wants
//! `default-features = false`.

// Only the desktop game's build uses every part, so it alone can tell what is dead.
#![cfg_attr(any(not(feature = "game"), target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod adventure;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod document;
mod export;
#[cfg(feature = "game")]
mod game;
mod generate;
mod import;
mod maze;
mod solve;
mod teach;

pub use document::{ReadError, Role, WriteError};
pub use export::Format;
pub use generate::{
    Difficulty, Generation, GenerationEvent, Generator, Mask, MaskError, Recipe, RecipeError,
};
pub use import::ReadOptions;
pub use maze::names::UnknownName;
pub use maze::{Cell, Diagonals, Maze, MazeError, Shape};
pub use solve::{
    DistanceField, Heuristic, Outcome, Refusal, Route, SearchEvent, Searcher, SearcherError,
    Solution, Solver, SolverError,
};

/// Runs the `mazewright` program, with the arguments of this process.
pub fn run() -> std::process::ExitCode {
    cfg_select! {
        not(target_arch = "wasm32") => cli::run(None),
        feature = "game" => game::run(cli::launch::Launch::default()),
        _ => std::process::ExitCode::FAILURE,
    }
}

/// Runs the example in the library's manual.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
