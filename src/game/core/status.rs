//! The status line: what is happening, and what to do next.

use bevy::prelude::*;

use super::actions::Action;
use super::notices::Notices;
use super::phase::Phase;

pub(super) fn plugin(app: &mut App) {
    let clear = |mut status: ResMut<Status>| *status = default();
    app.init_resource::<Status>().add_systems(Update, clear.in_set(Phase::Prepare));
}

/// It is written anew every frame.
#[derive(Resource, Default)]
pub(crate) struct Status {
    pub text: String,
    /// Buttons that go with it: a label, and what it does.
    pub offers: Vec<(String, Action)>,
    /// What the screen shows elsewhere. Only the window's title and screen readers add it.
    pub details: Vec<String>,
}

impl Status {
    pub fn say(&mut self, sentence: String) {
        if !self.text.is_empty() {
            self.text.push(' ');
        }
        self.text += &sentence;
    }

    pub fn offer(&mut self, label: String, action: impl Into<Action>) {
        self.offers.push((label, action.into()));
    }

    /// With its details and the latest notice.
    pub fn spoken(&self, notices: &Notices) -> String {
        let notice = notices.last().map(|notice| &notice.text);
        let parts = [&self.text].into_iter().chain(&self.details).chain(notice);
        parts.map(String::as_str).collect::<Vec<_>>().join(" ")
    }
}
