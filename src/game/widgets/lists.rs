//! Drop-down lists.

use bevy_egui::egui::{ComboBox, InnerResponse};

use super::basic::{row, unless};
use crate::game::prelude::*;

/// One entry of a drop-down list.
pub(crate) struct Choice<T> {
    value: T,
    label: String,
    about: Option<String>,
    obstacle: Option<String>,
    is_listed: bool,
}

impl<T> Choice<T> {
    pub fn new(value: T, label: String) -> Self {
        Self { value, label, about: None, obstacle: None, is_listed: true }
    }

    /// One whose label and tooltip are the messages `name` and `name-about`.
    pub fn explained(value: T, name: String) -> Self {
        Self::new(value, t!(name)).about(t!(format!("{name}-about")))
    }

    pub fn about(self, about: impl Into<Option<String>>) -> Self {
        Self { about: about.into(), ..self }
    }

    /// It names the current value, but cannot be chosen.
    pub fn unlisted(self) -> Self {
        Self { is_listed: false, ..self }
    }

    /// Disables it for that reason, if there is one.
    pub fn unless(self, obstacle: Option<String>) -> Self {
        Self { obstacle, ..self }
    }
}

/// A label beside a drop-down list. Says whether an entry was clicked.
pub(crate) fn choose<T: PartialEq + Copy>(
    ui: &mut Ui,
    label: String,
    current: &mut T,
    choices: impl Iterator<Item = Choice<T>>,
) -> InnerResponse<bool> {
    let (mut choices, mut chosen): (Vec<_>, _) = (choices.collect(), None);
    let shown = choices.iter().find(|choice| choice.value == *current).map(|it| it.label.clone());
    choices.retain(|choice| choice.is_listed);
    let entries = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for Choice { value, label, about, obstacle, .. } in choices {
            let entry = unless(ui, obstacle, |ui| ui.selectable_label(value == *current, label));
            if about.into_iter().fold(entry, Response::on_hover_text).clicked() {
                chosen = Some(value);
                ui.close();
            }
        }
    };
    let response = row(ui, label, |ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        ui.spacing_mut().icon_spacing = 0.0;
        let list = ComboBox::from_id_salt(ui.next_auto_id()).width(ui.available_width());
        list.selected_text(shown.unwrap_or_default()).truncate().show_ui(ui, entries).response
    });
    *current = chosen.unwrap_or(*current);
    InnerResponse::new(chosen.is_some(), response)
}
