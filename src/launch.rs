//! What the command line asks the game to open with.

use crate::formats::Opened;
use crate::generate::Recipe;
use crate::maze::{Cell, Diagonals};
use crate::preset::Preset;
use crate::solve::Solver;

/// The most cells along a side of a maze in the game, which keeps each in a texture.
pub(crate) const MAX_GAME_SIDE: u32 = 2048;

#[derive(Default)]
pub(crate) struct Launch {
    pub subject: Subject,
    /// Empty unless solvers were asked for.
    pub solvers: Vec<Solver>,
    pub start: Option<Cell>,
    pub goals: Vec<Cell>,
    pub diagonals: Option<Diagonals>,
    pub frame_stats: bool,
    #[cfg(not(target_arch = "wasm32"))]
    pub program: Option<Program>,
}

/// A student's program. Only the command line can name one: no link, file or setting holds it.
#[cfg(not(target_arch = "wasm32"))]
#[derive(Clone)]
pub(crate) struct Program {
    pub command: crate::submission::CommandLine,
    pub algorithm: crate::homework::Algorithm,
    pub timeout: std::time::Duration,
}

#[derive(Default)]
pub(crate) enum Subject {
    #[default]
    Unspecified,
    /// Checked but not generated, so that the game can animate it.
    Recipe(Recipe),
    Preset(Preset, Recipe),
    /// A file or link, with the start, goals and diagonals already applied.
    Opened {
        name: String,
        bytes: Vec<u8>,
        /// Which digit was taken for the wall, if it is a 0/1 matrix.
        wall_digit: u8,
        opened: Box<Opened>,
    },
}
