//! What a link made now would say about the screen.

use crate::document::{Document, View};
use crate::game::board::Board;
use crate::game::pathfinding::{Searches, Timeline};
use crate::game::prelude::*;
use crate::teach::OwnLesson;

#[derive(SystemParam)]
pub(crate) struct ViewNow<'w> {
    pub shown: Res<'w, Presentation>,
    preferences: Res<'w, Preferences>,
    searches: Res<'w, Searches>,
    timeline: Res<'w, Timeline>,
}

impl ViewNow<'_> {
    /// Those of the lesson or the panes or, where there are none, of the crowd or of Compare.
    pub fn solvers(&self, board: &Board) -> Vec<Solver> {
        let solvers = self.searches.solvers();
        match self.shown.screen_in_links {
            _ if !self.shown.solvers_in_links.is_empty() => self.shown.solvers_in_links.clone(),
            _ if !solvers.is_empty() => solvers,
            Screen::Crowd => vec![self.preferences.in_course(self.preferences.solver, &board.maze)],
            _ => self.preferences.compared_in_course(&board.maze),
        }
    }

    pub fn document_in_link(&self, board: &Board) -> Document {
        match &self.shown.document_in_links {
            Some(lesson) => Document::clone(lesson),
            None => Document { view: Some(self.of_screen(board)), ..board.document() },
        }
    }

    pub fn of_screen(&self, board: &Board) -> View {
        let (shown, on) = (&self.shown, self.shown.switches_on());
        View {
            screen: shown.screen_in_links.into(),
            solvers: self.solvers(board),
            step: shown.is_watched().then(|| self.timeline.step()),
            // A link that only shares a maze then stays one that every release opens.
            switches: (shown.names_contestants || !on.is_empty()).then_some(on),
            lesson: None,
            answer: self.searches.student().map(|run| (run.algorithm, run.answer.clone())),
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
