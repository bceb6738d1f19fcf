//! Which line the editor marks, and which it scrolls to.

use crate::game::board::Stamp;
use crate::game::pathfinding::{Searches, Timeline};
use crate::game::prelude::*;
use crate::game::screens::code::program::OpenProgram;
use crate::game::screens::code::run::CodeRun;
use crate::teach::homework::Algorithm;

/// In points.
pub(super) const FONT_SIZE: f32 = 12.5;

/// The line that took the timeline's cell, or else the one that crashed. Lines count from 1.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct MarkedLine {
    pub line: Option<u32>,
    pub is_error: bool,
}

pub(super) fn mark(
    mut marked: ResMut<MarkedLine>,
    open: Res<OpenProgram>,
    run: Res<CodeRun>,
    searches: Res<Searches>,
    timeline: Res<Timeline>,
) {
    let step = searches.student().and_then(|shown| shown.line_at(timeline.step()));
    // After an edit the numbers may be those of other lines.
    let is_current = run.asked.as_ref().is_some_and(|it| it.is_current(&open)) && !run.is_running();
    let line = step.or_else(|| run.line_of_error()).filter(|_| is_current);
    *marked = MarkedLine { line, is_error: step.is_none() };
}

/// Remembers what the editor has shown.
#[derive(Default)]
pub(super) struct Shown(Option<(Stamp, Algorithm)>);

impl Shown {
    pub fn is_another_program(&self, open: &OpenProgram) -> bool {
        self.0.is_none_or(|(identity, _)| identity != open.identity)
    }

    /// The beginning of a function that has just been chosen. The first has the notes above it.
    pub fn line_to_show(&mut self, open: &OpenProgram) -> Option<u32> {
        let now = (open.identity, open.algorithm);
        if self.0.replace(now) == Some(now) {
            return None;
        }
        let line = open.line_of(open.algorithm)?;
        let is_first = Algorithm::all().filter_map(|it| open.line_of(it)).min() == Some(line);
        Some(if is_first && !open.is_edited() { 1 } else { line })
    }
}
