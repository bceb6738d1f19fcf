//! Help, Open and Save, and the frame of every dialog.

use bevy_egui::egui::{
    Context, Event, Frame, Grid, Id, Label, Modal, RichText, ScrollArea, Ui, vec2,
};

use super::Panel;
use super::text_fields::text_field;
use super::widgets::{amount, button, heading, note, reveal_focus, row, share_of_row, unless};
use crate::formats::{Format, Paper};
use crate::game::action::Action;
use crate::game::files::{Export, Purpose};
use crate::game::mode::Dialog;
use crate::game::preferences::WORKSHEET_MAZES;
use crate::game::words::t;

impl Panel<'_> {
    pub(super) fn dialogs(&mut self, ctx: &Context) {
        let (title, width, contents): (_, f32, fn(&mut Self, &mut Ui)) =
            match self.scene.mode.dialog {
                Some(Dialog::Help) => (t!("help-title"), 560.0, Self::help),
                Some(Dialog::Open) => (t!("open-title"), 380.0, Self::open),
                Some(Dialog::Save) => (t!("save-title"), 380.0, Self::save),
                Some(Dialog::MyMazes) => (t!("my-mazes"), 460.0, Self::my_mazes),
                Some(Dialog::Drawer) | None => return,
            };
        let window = ctx.content_rect();
        self.covers.push(window);
        let frame = Frame::window(&ctx.global_style()).inner_margin(16);
        let modal = Modal::new(title.clone().into()).frame(frame).show(ctx, |ui| {
            ui.set_width(width.min(window.width() - 48.0).max(40.0));
            ui.heading(title);
            ui.add_space(4.0);
            let height = (window.height() - 140.0).max(20.0);
            ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
                contents(self, ui);
                reveal_focus(ui);
            });
            ui.add_space(6.0);
            self.send_if(button(ui, t!("close"), &t!("key-escape"), None, 0.0), Action::Dismiss);
        });
        self.send_if(modal.backdrop_response, Action::Dismiss);
    }

    fn help(&mut self, ui: &mut Ui) {
        let column = (ui.available_width() - 16.0) / 2.0;
        Grid::new("controls")
            .spacing(vec2(16.0, 5.0))
            .min_row_height(0.0)
            .max_col_width(column)
            .show(ui, |ui| {
                for (input, effect) in
                    t!("help-controls").lines().filter_map(|line| line.split_once(" | "))
                {
                    ui.add(Label::new(input).wrap());
                    ui.add(Label::new(RichText::new(effect).weak()).wrap());
                    ui.end_row();
                }
            });
    }

    fn open(&mut self, ui: &mut Ui) {
        ui.add(Label::new(t!("open-about")).wrap());
        ui.horizontal(|ui| {
            let width = share_of_row(ui, 2);
            let choose = button(ui, t!("choose-file"), "", Some(self.palette.accent), width);
            self.send_if(choose, Action::ChooseFile(Purpose::Maze));
            self.send_if(button(ui, t!("paste"), "", None, width), Action::Paste);
        });
        note(ui, t!("open-by-dropping"));
        heading(ui, t!("matrix"));
        let current = self.scene.opener.wall_digit(self.scene.board);
        ui.horizontal(|ui| {
            for digit in [1, 0] {
                let choice = unless(ui, current.is_none().then(|| t!("not-a-matrix")), |ui| {
                    ui.radio(current == Some(digit), t!("use-wall-digit", digit = digit))
                });
                self.send_if(choice, Action::SetWallDigit(digit));
            }
        });
    }

    fn save(&mut self, ui: &mut Ui) {
        heading(ui, t!("save-to-open-again"));
        self.exports(ui, &[("maze", Format::Maze), ("text", Format::Text), ("map", Format::Map)]);

        heading(ui, t!("save-to-print"));
        let preferences = &mut self.preferences;
        let title = Id::new("title");
        // Typing that has nowhere else to go is meant for the title, but not the S that opened this.
        let was_open = ui.ctx().read_response(title).is_some();
        let is_word = |event: &Event| matches!(event, Event::Text(text) if !text.trim().is_empty());
        if was_open
            && !ui.ctx().text_edit_focused()
            && ui.input(|input| input.events.iter().any(is_word))
        {
            ui.memory_mut(|memory| memory.request_focus(title));
        }
        row(ui, t!("title"), |ui| {
            text_field(ui, title, &mut preferences.title, |field| field.char_limit(200))
                .response
                .response
        });
        ui.horizontal_wrapped(|ui| {
            ui.checkbox(&mut preferences.save_solution, t!("with-solution"));
            for paper in Paper::all() {
                ui.radio_value(&mut preferences.paper, paper, t!(format!("paper-{paper}")));
            }
        });
        self.exports(ui, &[("svg", Format::Svg), ("png", Format::Png), ("pdf", Format::Pdf)]);

        heading(ui, t!("save-animation"));
        let board = self.scene.board;
        ui.horizontal(|ui| {
            let width = share_of_row(ui, 2);
            let obstacle = (!board.follows_recipe()).then(|| t!("no-carving"));
            let carving =
                unless(ui, obstacle, |ui| button(ui, t!("save-carving-gif"), "", None, width));
            self.send_if(carving, Action::Save(Export::Maze(Format::Gif)));
            self.send_if(
                button(ui, t!("save-search-gif"), "", None, width),
                Action::Save(Export::SearchGif),
            );
        });

        heading(ui, t!("save-worksheet"));
        if board.follows_recipe() {
            note(ui, t!("worksheet-about"));
            row(ui, t!("study-mazes"), |ui| {
                amount(ui, &mut self.preferences.worksheet_mazes, WORKSHEET_MAZES, "")
            });
        } else {
            note(ui, t!("worksheet-about-one"));
        }
        let sheet = button(ui, t!("worksheet-pdf"), "", None, ui.available_width());
        self.send_if(sheet, Action::Save(Export::Worksheet));
    }

    fn exports(&mut self, ui: &mut Ui, formats: &[(&str, Format)]) {
        ui.horizontal(|ui| {
            let width = share_of_row(ui, formats.len());
            for &(name, format) in formats {
                let save = button(ui, t!(format!("format-{name}")), "", None, width);
                self.send_if(save, Action::Save(Export::Maze(format)));
            }
        });
    }
}
