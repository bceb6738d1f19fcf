//! The legend in the preview: each symbol or colour of the file, and its role.

use bevy_egui::egui::{ComboBox, Layout};

use super::input::Reading;
use super::sketch::Sketch;
use crate::document::{Choices, Role, Symbol, SymbolUse};
use crate::game::prelude::*;
use crate::game::widgets::{
    Choice, button, drop_down, heading, missing_characters, share_of_row, unless,
};

/// The rest of a tileset's hundreds are given a role together.
const MOST_SYMBOLS: usize = 200;

fn role_name(role: Role) -> String {
    match role {
        Role::Cost(cost) => t!("role-cost", cost),
        _ => t!(format!("role-{role}")),
    }
}

pub(super) fn show(ui: &mut Ui, choices: &Choices, reading: &mut Reading) {
    let mut used: Vec<_> = choices.symbols.iter().enumerate().filter(|it| it.1.count > 0).collect();
    if used.is_empty() {
        return;
    }
    heading(ui, t!("preview-legend"));
    used.sort_by_key(|it| std::cmp::Reverse(it.1.count));
    let before = reading.clone();
    if !matches!(used[0].1.symbol, Symbol::Colour(_)) {
        the_rest(ui, &choices.unknown(), reading);
    }
    for &(place, it) in used.iter().take(MOST_SYMBOLS) {
        if let Some(role) = ui.push_id(place, |ui| symbol_row(ui, place, it)).inner {
            // There is only one start.
            reading
                .legend
                .values_mut()
                .filter(|it| **it == Role::Start && role == Role::Start)
                .for_each(|it| *it = Role::Floor);
            *reading = reading.clone().with_role(&it.symbol, role);
        }
    }
    // The layer that is shown may have been chosen for want of a better one.
    if *reading != before && choices.layers.len() > 1 {
        reading.layer.clone_from(&choices.layer);
    }
}

/// Buttons that give one role to all the symbols that have none.
fn the_rest(ui: &mut Ui, unknown: &[&SymbolUse], reading: &mut Reading) {
    ui.horizontal(|ui| {
        let width = share_of_row(ui, 2);
        for role in [Role::Floor, Role::Wall] {
            let (label, obstacle) = (
                t!(format!("preview-rest-{role}")),
                unknown.is_empty().then(|| t!("preview-no-rest")),
            );
            if unless(ui, obstacle, |ui| button(ui, label, "", None, width)).clicked() {
                *reading =
                    unknown.iter().fold(reading.clone(), |all, it| all.with_role(&it.symbol, role));
            }
        }
    });
}

/// Gives the role that was picked, if one was.
fn symbol_row(
    ui: &mut Ui,
    place: usize,
    SymbolUse { symbol, count, role }: &SymbolUse,
) -> Option<Role> {
    let (swatch, name) = match *symbol {
        Symbol::Colour([red, green, blue]) => {
            (Some(Color32::from_rgb(red, green, blue)), symbol.to_string())
        }
        Symbol::Blank => (None, t!("preview-blank")),
        _ => {
            (role.is_none().then(|| Sketch::tint(place, symbol)), legible(ui, &symbol.to_string()))
        }
    };
    let mut picked = None;
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(16.0, 16.0), Sense::hover());
        if let Some(fill) = swatch {
            ui.painter().rect(
                rect,
                3,
                fill,
                (1.0, ui.visuals().weak_text_color()),
                StrokeKind::Inside,
            );
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let list = ComboBox::from_id_salt("role").width(96.0).height(320.0);
            let unknown = Choice::new(None, t!("role-unknown")).unlisted();
            let roles = Role::all().map(|it| Choice::new(Some(it), role_name(it))).chain([unknown]);
            let mut shown = *role;
            if drop_down(ui, list, name.clone(), &mut shown, roles).inner {
                picked = shown;
            }
            ui.label(RichText::new(t!("preview-count", count = *count)).weak());
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(RichText::new(name).monospace()).truncate())
            });
        });
    });
    picked
}

/// The text, with its Unicode number for each character that the fonts cannot draw.
fn legible(ui: &Ui, text: &str) -> String {
    let missing = missing_characters(ui.ctx(), text);
    let spelt =
        |c: char| if missing.contains(&c) { format!("U+{:04X} ", u32::from(c)) } else { c.into() };
    text.chars().map(spelt).collect::<String>().trim_end().into()
}
