//! Why a maze could not be read or written.

use std::fmt::Display;
use std::io;
use std::str::FromStr;

use super::choices::Choices;
use super::limits::{MAX_FILE_BYTES, MAX_LINK_LENGTH};
use crate::generate::RecipeError;
use crate::maze::MazeError;
use crate::solve::Refusal;

/// Why input is not a maze. The message names the input, the place in it and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{name}: {}", fault.message)]
pub struct ReadError {
    name: String,
    fault: Fault,
}

impl ReadError {
    pub(crate) fn too_large(name: &str) -> Self {
        Fault::new(format!("the file is over the limit of {} MiB", MAX_FILE_BYTES >> 20)).of(name)
    }

    /// Whether it was read as a matrix, and might have been right with 0 and 1 the other way round.
    #[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
    pub(crate) fn may_need_walls_flipped(&self) -> bool {
        self.fault.may_need_walls_flipped
    }

    /// What could be chosen otherwise, if a legend or another layer may open the file.
    #[cfg(feature = "cli")]
    pub(crate) fn choices(&self) -> Option<&Choices> {
        self.fault.choices.as_deref()
    }

    /// The message without the input's name.
    #[cfg(feature = "cli")]
    pub(crate) fn cause(&self) -> &str {
        &self.fault.message
    }

    /// Whether the input seems valid, but needs a later release.
    #[cfg(any(test, feature = "game"))]
    pub(crate) fn is_from_newer_version(&self) -> bool {
        self.fault.is_newer
    }
}

/// What a reader found wrong, before the input's name is added.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    message: String,
    is_newer: bool,
    may_need_walls_flipped: bool,
    choices: Option<Box<Choices>>,
}

impl Fault {
    pub fn new(cause: impl Display) -> Self {
        let message = cause.to_string();
        Self { message, is_newer: false, may_need_walls_flipped: false, choices: None }
    }

    pub fn on_line(line: usize, cause: impl Display) -> Self {
        Self::new(cause).at_line(line)
    }

    pub fn at(line: usize, column: usize, cause: impl Display) -> Self {
        Self::new(format!("line {line}, column {column}: {cause}"))
    }

    /// Where the JSON of a `thing` that begins on `first_line` went wrong.
    pub fn in_json(error: &serde_json::Error, first_line: usize, thing: &str) -> Self {
        let cause = error.to_string();
        let cause = match cause.rsplit_once(" at line ") {
            _ if error.is_eof() => &format!("the {thing} is cut short"),
            Some((cause, _place)) => cause,
            None => &cause,
        };
        Self::at(first_line + error.line().saturating_sub(1), error.column(), cause)
    }

    pub fn too_big(line: usize, max_side: u32) -> Self {
        Self::on_line(line, format!("the maze is over the limit of {max_side} cells a side"))
    }

    pub fn newer(cause: impl Display) -> Self {
        let message = format!("{cause}; a newer Mazewright made it, so update to open it");
        Self { is_newer: true, ..Self::new(message) }
    }

    pub fn in_matrix(self, is_matrix: bool) -> Self {
        Self { may_need_walls_flipped: is_matrix, ..self }
    }

    pub fn with_choices(self, choices: Choices) -> Self {
        Self { choices: Some(choices.into()), ..self }
    }

    pub fn at_line(self, line: usize) -> Self {
        Self { message: format!("line {line}: {}", self.message), ..self }
    }

    pub fn of(self, name: &str) -> ReadError {
        ReadError { name: name.into(), fault: self }
    }
}

impl From<MazeError> for Fault {
    fn from(error: MazeError) -> Self {
        Self::new(error)
    }
}

impl From<RecipeError> for Fault {
    fn from(error: RecipeError) -> Self {
        Self::new(error)
    }
}

/// A graph was given to something that works on cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is a graph, where a maze is needed")]
pub(crate) struct NeedsMaze;

impl From<NeedsMaze> for Fault {
    fn from(error: NeedsMaze) -> Self {
        Self::new(error)
    }
}

impl From<NeedsMaze> for WriteError {
    fn from(error: NeedsMaze) -> Self {
        Self::other(error)
    }
}

/// Why a field cannot be taken.
pub(crate) enum Rejected {
    /// A name that a later release may know.
    Unknown(String),
    Invalid(String),
}

/// Parses a field whose value is a name.
pub(crate) fn name<T: FromStr<Err: Display>>(value: &str) -> Result<T, Rejected> {
    value.parse().map_err(|error: T::Err| Rejected::Unknown(error.to_string()))
}

/// Why a maze cannot be written as asked.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct WriteError(Cause);

#[derive(Debug, thiserror::Error)]
pub(crate) enum Cause {
    #[error(
        "this is too large for a link, which holds at most {MAX_LINK_LENGTH} characters; \
         save it as a .maze file instead"
    )]
    TooLargeForLink,
    /// With their width in millimetres.
    #[cfg(feature = "cli")]
    #[error("the corridors would be only {0} mm wide, which is too narrow to draw in")]
    NarrowCorridors(f32),
    #[error(transparent)]
    Recipe(RecipeError),
    #[error(transparent)]
    Solver(Refusal),
    #[error(transparent)]
    Output(io::Error),
    #[error("{0}")]
    Other(String),
}

impl WriteError {
    pub(crate) fn new(cause: Cause) -> Self {
        Self(cause)
    }

    #[cfg(feature = "cli")]
    pub(crate) fn too_narrow(millimetres: f32) -> Self {
        Self(Cause::NarrowCorridors(millimetres))
    }

    pub(crate) fn other(cause: impl Display) -> Self {
        Self(Cause::Other(cause.to_string()))
    }

    #[cfg(any(test, feature = "game"))]
    pub(crate) fn is_too_large_for_link(&self) -> bool {
        matches!(self.0, Cause::TooLargeForLink)
    }

    /// Their width in millimetres, if a book was refused for its narrow corridors.
    #[cfg(feature = "cli")]
    pub(crate) fn narrow_corridors(&self) -> Option<f32> {
        if let Cause::NarrowCorridors(width) = self.0 { Some(width) } else { None }
    }

    /// The error of the recipe or the solver, if one of those is what failed.
    #[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
    pub(crate) fn fault_in_settings(&self) -> Option<&(dyn std::error::Error + 'static)> {
        match &self.0 {
            Cause::Recipe(error) => Some(error),
            Cause::Solver(refusal) => Some(refusal),
            _ => None,
        }
    }

    /// The I/O error, if writing to the output is what failed.
    #[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
    pub(crate) fn output_error(&self) -> Option<&io::Error> {
        if let Cause::Output(error) = &self.0 { Some(error) } else { None }
    }
}

impl From<io::Error> for WriteError {
    fn from(error: io::Error) -> Self {
        Self(Cause::Output(error))
    }
}

impl From<RecipeError> for WriteError {
    fn from(error: RecipeError) -> Self {
        Self(Cause::Recipe(error))
    }
}

impl From<Refusal> for WriteError {
    fn from(refusal: Refusal) -> Self {
        Self(Cause::Solver(refusal))
    }
}
