//! How widgets answer: with actions, as keys and the pointer do.

use super::basic::{button, unless};
use crate::game::prelude::*;

#[derive(SystemParam)]
pub(crate) struct Controls<'w> {
    pub palette: Res<'w, Palette>,
    pub preferences: ResMut<'w, Draft<Preferences>>,
    pub queue: ResMut<'w, ActionQueue>,
}

impl Controls<'_> {
    pub fn send_if(&mut self, response: Response, action: impl Into<Action>) {
        self.queue.extend(response.clicked().then(|| action.into()));
    }

    /// A plain button, as wide as its label and key.
    pub fn button(&mut self, ui: &mut Ui, label: String, key: &str, action: impl Into<Action>) {
        self.send_if(button(ui, label, key, None, 0.0), action);
    }

    /// The same, for the button that matters most.
    pub fn main_button(&mut self, ui: &mut Ui, text: String, key: &str, action: impl Into<Action>) {
        self.send_if(button(ui, text, key, Some(self.palette.accent), 0.0), action);
    }

    /// A plain button that is disabled if there is an `obstacle`, and then says why.
    pub fn button_unless(
        &mut self,
        ui: &mut Ui,
        obstacle: Option<String>,
        label: String,
        key: &str,
        action: impl Into<Action>,
    ) {
        self.send_if(unless(ui, obstacle, |ui| button(ui, label, key, None, 0.0)), action);
    }
}
