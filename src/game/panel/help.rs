//! The Help dialog.

use bevy_egui::egui::Grid;

use crate::game::prelude::*;
use crate::game::widgets::{AddDialog, Describe};

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(Dialog::Help, "help-title", 560.0, help);
}

fn help(InMut(ui): InMut<Ui>, screen: Res<State<Screen>>) {
    let controls = match **screen {
        Screen::Hedges => t!("hedges-controls"),
        screen if screen.is_adventure() => t!("adventure-controls"),
        _ => t!("help-controls"),
    };
    let controls = format!("{controls}\n{}", t!("words-controls"));
    let column = (ui.available_width() - 16.0) / 2.0;
    let grid = Grid::new("controls").spacing(vec2(16.0, 5.0)).min_row_height(0.0);
    grid.max_col_width(column).show(ui, |ui| {
        for (input, effect) in controls.lines().filter_map(|it| it.split_once(" | ")) {
            // A screen reader gets each row as one line.
            ui.add(Label::new(input).wrap()).described(|node| {
                node.set_value(t!("key-and-effect", key = input, effect));
                node.clear_children();
            });
            ui.add(Label::new(RichText::new(effect).weak()).wrap())
                .described(|node| node.clear_value());
            ui.end_row();
        }
    });
}
