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
//! that changes, for any [`UnitRules`]. Use a [`DistanceField`] when many units have one goal, and
//! [`Searcher::step_crowd`] if they take up room.
//!
//! | Feature | Adds |
//! |---|---|
//! | None | Mazes, generators and solvers |
//! | `serde` | `Serialize` and `Deserialize`, for saved games |
//! | `files` | `serde`, and reading and writing: `Maze::from_bytes` and `Maze::to_bytes` |
//! | `cli` | `files`, and the `mazewright` program with its commands |
//! | `game`, the default | `cli`, and the game, with Bevy |
//!
//! A library user wants `default-features = false`, and `features = ["files"]` to read or write.

// A folder imports only from those above it.
mod maze;

mod generate;

mod solve;

#[cfg(feature = "files")]
#[cfg_attr(
    not(feature = "cli"),
    allow(dead_code, reason = "only the program edits, judges and watches")
)]
mod graph;

#[cfg(feature = "files")]
#[cfg_attr(
    not(feature = "cli"),
    allow(dead_code, reason = "only the program edits, judges and watches")
)]
mod problem;

#[cfg(feature = "files")]
mod adventure;

#[cfg(feature = "files")]
mod teach;

#[cfg(feature = "files")]
mod document;

#[cfg(feature = "files")]
mod import;

#[cfg(feature = "files")]
mod export;

#[cfg(feature = "cli")]
mod grading;

#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
mod cli;
/// A web page has no command line. It needs only the type that says what the game opens with.
#[cfg(all(feature = "game", target_arch = "wasm32"))]
mod cli {
    #[expect(dead_code, reason = "a page is launched with nothing")]
    pub(crate) mod launch;
}

#[cfg(feature = "game")]
mod game;

#[cfg(feature = "files")]
pub use document::{ReadError, Role, WriteError};
#[cfg(feature = "files")]
pub use export::Format;
pub use generate::{
    Difficulty, Generation, GenerationEvent, Generator, Mask, MaskError, Recipe, RecipeError,
};
#[cfg(feature = "files")]
pub use import::ReadOptions;
pub use maze::names::UnknownName;
pub use maze::{Cell, Diagonals, Maze, MazeError, Shape, UnitRules};
pub use solve::{
    CrowdUnit, DistanceField, Heuristic, Navigator, NodeRoute, Outcome, Refusal, Route,
    SearchEvent, Searcher, SearcherError, Solution, Solver, SolverError, Space,
};

/// Runs the `mazewright` program, with the arguments of this process.
#[cfg(feature = "cli")]
pub fn run() -> std::process::ExitCode {
    cfg_select! {
        all(target_arch = "wasm32", feature = "game") => game::run(cli::launch::Launch::default()),
        target_arch = "wasm32" => std::process::ExitCode::FAILURE,
        feature = "game" => cli::run(Some(game::run)),
        _ => cli::run(None),
    }
}

/// Runs the example in the library's manual.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
