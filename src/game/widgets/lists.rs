//! Drop-down lists and menus.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{ComboBox, InnerResponse, Popup};

use super::basic::{row, unless};
use super::describing::{Describe, describe_part};
use super::focus::begin_list_at;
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
    let mut is_chosen = false;
    let response = row(ui, label.clone(), |ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        ui.spacing_mut().icon_spacing = 0.0;
        let list = ComboBox::from_id_salt(ui.next_auto_id()).width(ui.available_width());
        let shown = drop_down(ui, list, label, current, choices);
        is_chosen = shown.inner;
        shown.response
    });
    InnerResponse::new(is_chosen, response)
}

/// The same without the label, which only a screen reader is then told.
pub(crate) fn drop_down<T: PartialEq + Copy>(
    ui: &mut Ui,
    list: ComboBox,
    name: String,
    current: &mut T,
    choices: impl Iterator<Item = Choice<T>>,
) -> InnerResponse<bool> {
    let (mut choices, mut chosen): (Vec<_>, _) = (choices.collect(), None);
    let shown = choices.iter().find(|choice| choice.value == *current).map(|it| it.label.clone());
    choices.retain(|choice| choice.is_listed);
    let entries = |ui: &mut Ui| {
        describe_part(ui, Role::ListBox, || name.clone());
        ui.spacing_mut().item_spacing.y = 0.0;
        for Choice { value, label, about, obstacle, .. } in choices {
            let entry = unless(ui, obstacle, |ui| ui.selectable_label(value == *current, label));
            if value == *current {
                begin_list_at(&entry);
            }
            if about.into_iter().fold(entry, Response::explained).clicked() {
                chosen = Some(value);
                ui.close();
            }
        }
    };
    let shown = list.selected_text(shown.unwrap_or_default()).truncate().show_ui(ui, entries);
    *current = chosen.unwrap_or(*current);
    let is_open = shown.inner.is_some();
    let response = shown.response.named(name).described(|node| node.set_expanded(is_open));
    InnerResponse::new(chosen.is_some(), response)
}

/// The menu that a button opens. It is called by the message with this name.
pub(crate) fn menu(button: Response, name: &str, contents: impl FnOnce(&mut Ui)) {
    let shown = Popup::menu(&button).show(|ui| {
        describe_part(ui, Role::Group, || t!(name));
        contents(ui);
    });
    button.described(|node| {
        node.clear_toggled();
        node.set_expanded(shown.is_some());
    });
}
