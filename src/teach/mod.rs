//! Lessons, studies, and marking a student's own search.

pub(crate) mod homework;
mod language;
mod lesson;
pub(crate) mod marking;
mod preset;
pub(crate) mod study;

pub(crate) use language::Language;
pub(crate) use lesson::{OwnLesson, Task};

pub(crate) use preset::Preset;
