//! What a link made now would say about the screen.

use crate::document::{Document, View};
use crate::game::board::Board;
use crate::game::pathfinding::{Searches, Timeline};
use crate::game::prelude::*;
use crate::teach::OwnLesson;
use crate::teach::homework::Algorithm;

/// What a link made on a screen leads to. The screen's entity has it.
#[derive(Component)]
pub(crate) struct SharedAs {
    pub screen: Screen,
    /// In place of those of the panes, unless it is empty.
    pub solvers: Vec<Solver>,
    /// In place of the board: a teacher's lesson, as it was written.
    pub document: Option<Arc<Document>>,
    /// In place of a student's answer.
    pub code: Option<(Algorithm, String)>,
    /// The user's score on a board of Hedges.
    pub to_beat: Option<i32>,
}

impl SharedAs {
    pub fn screen(screen: Screen) -> Self {
        Self { screen, solvers: Vec::new(), document: None, code: None, to_beat: None }
    }
}

#[derive(SystemParam)]
pub(crate) struct ViewNow<'w, 's> {
    pub shared_as: Single<'w, 's, &'static SharedAs>,
    mode: Single<'w, 's, &'static TimelineMode>,
    shown: Res<'w, Presentation>,
    preferences: Res<'w, Preferences>,
    searches: Res<'w, Searches>,
    timeline: Res<'w, Timeline>,
}

impl ViewNow<'_, '_> {
    /// Those of the screen or its panes or, where there are none, of Compare.
    pub fn solvers(&self, board: &Board) -> Vec<Solver> {
        if !self.shared_as.solvers.is_empty() {
            return self.shared_as.solvers.clone();
        }
        let solvers = self.searches.solvers();
        if solvers.is_empty() {
            self.preferences.compared_in_course(&board.problem())
        } else {
            solvers
        }
    }

    pub fn document_in_link(&self, board: &Board) -> Document {
        match &self.shared_as.document {
            Some(lesson) => Document::clone(lesson),
            None => Document { view: Some(self.of_screen(board)), ..board.document() },
        }
    }

    pub fn of_screen(&self, board: &Board) -> View {
        if let Some(code) = self.shared_as.code.clone() {
            return View { screen: Screen::Code.into(), code: Some(code), ..default() };
        }
        if self.shared_as.screen == Screen::Hedges {
            let to_beat = self.shared_as.to_beat;
            return View { screen: Screen::Hedges.into(), to_beat, ..default() };
        }
        let switches = self.shown.switches_on();
        let student = self.searches.student().filter(|it| it.algorithm != Algorithm::Heuristic);
        View {
            screen: self.shared_as.screen.into(),
            solvers: self.solvers(board),
            step: self.mode.is_watched().then(|| self.timeline.step()),
            // A link that only shares a maze leaves the overlays of whoever opens it alone.
            switches: (self.mode.is_compared() || !switches.is_empty()).then_some(switches),
            lesson: None,
            answer: student.map(|run| (run.algorithm, run.answer.clone())),
            code: None,
            to_beat: None,
        }
    }

    /// A lesson, with the solvers and switches that are on screen.
    pub fn of_lesson(&self, board: &Board, lesson: OwnLesson) -> View {
        View {
            screen: Screen::Learn.into(),
            solvers: self.solvers(board),
            switches: Some(self.shown.switches_on()),
            lesson: Some(lesson),
            ..default()
        }
    }
}
