//! Lessons, studies, and marking a student's own search.

pub(crate) mod homework;
mod language;
mod lesson;
pub(crate) mod study;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod submission;

pub(crate) use language::Language;
pub(crate) use lesson::{OwnLesson, Task};
