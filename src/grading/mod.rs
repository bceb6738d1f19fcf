//! Marking programs, for `grade` and for the game, so that both give the same marks.
//!
//! A class's [`Download`] has a [`Student`] for each submission, and they have a [`Program`].
//! Nothing here runs one: the caller does, and brings back a [`Transcript`]. Its answer is [`Tried`]
//! on the exercise, and the [`Marks`] become tables and pages of feedback.

mod archive;
mod common_failure;
mod download;
mod feedback;
#[cfg(not(target_arch = "wasm32"))]
mod gradescope;
mod layout;
mod limits;
mod marks;
mod program;
mod student;
mod tables;
#[cfg(test)]
mod tests;
mod transcript;

pub(crate) use common_failure::common_failure;
pub(crate) use download::Download;
pub(crate) use feedback::feedback_zip;
pub(crate) use limits::{RunError, USUAL_TIMEOUT, most_output};
pub(crate) use marks::{Marked, Marks, Tried};
pub(crate) use program::Program;
pub(crate) use student::{NoProgram, Student};
pub(crate) use tables::marks_csv;
pub(crate) use transcript::Transcript;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use {
    archive::{Contents, MOST_BYTES, MOST_FILES, is_clutter},
    feedback::feedback_page,
    gradescope::gradescope_json,
    layout::Layout,
    program::{File, extension, file_name},
    tables::{BYTE_ORDER_MARK, faults_csv},
    transcript::compiler_error,
};
