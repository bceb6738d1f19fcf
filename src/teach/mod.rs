//! Lessons, experiments, studies, and marking a student's own search.

#[cfg(feature = "game")]
mod current_language;
#[cfg(feature = "cli")]
pub(crate) mod exercise;
#[cfg(feature = "game")]
mod experiment;
#[cfg(feature = "game")]
mod fair_task;
pub(crate) mod homework;
mod language;
mod lesson;
#[cfg(feature = "game")]
pub(crate) mod luck;
#[cfg(feature = "cli")]
pub(crate) mod marking;
#[cfg(feature = "cli")]
mod preset;
#[cfg(feature = "cli")]
pub(crate) mod study;

#[cfg(feature = "game")]
pub(crate) use exercise::exercise;
#[cfg(feature = "game")]
pub(crate) use experiment::Experiment;
pub(crate) use language::Language;
pub(crate) use lesson::OwnLesson;
#[cfg(any(test, feature = "game"))]
pub(crate) use lesson::Task;
#[cfg(feature = "cli")]
pub(crate) use preset::Preset;
