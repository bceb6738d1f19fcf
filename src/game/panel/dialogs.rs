//! Help, Open and Save, and the frame of every dialog.

use bevy_egui::egui::{Event, Grid, Id, Modal};

use super::display_settings::options_in_level;
use super::my_mazes::my_mazes;
use super::teaching::class_exports;
use super::{book, preview};
use crate::export::Format;
use crate::game::board::Board;
use crate::game::prelude::*;
use crate::game::screens::adventure::pause_menu;
use crate::game::screens::learn::write_lesson;
use crate::game::storage::{Export, Open, Opener, Preview, Purpose, ViewNow};
use crate::game::widgets::{
    Controls, button, heading, note, paragraph, reveal_focus, row, share_of_row, show_section,
    text_field, unless,
};

/// Says whether a dialog is open.
pub(super) fn show(ctx: &Context, world: &mut World) -> bool {
    let dialog = **world.resource::<State<Dialog>>();
    let (title, width, contents): (_, f32, fn(&mut Ui, &mut World)) = match dialog {
        Dialog::Help => (t!("help-title"), 560.0, |ui, world| {
            let has_stage = world.resource::<Presentation>().has_stage;
            help(ui, if has_stage { t!("adventure-controls") } else { t!("help-controls") });
        }),
        Dialog::Pause => (t!("pause"), 280.0, |ui, world| {
            show_section(ui, world, pause_menu);
            show_section(ui, world, options_in_level);
        }),
        Dialog::Open => (t!("open-title"), 380.0, |ui, world| show_section(ui, world, open)),
        Dialog::Preview if world.contains_resource::<Preview>() => {
            (t!("preview-title"), 860.0, |ui, world| show_section(ui, world, preview::show))
        }
        Dialog::Save => (t!("save-title"), 380.0, |ui, world| show_section(ui, world, save)),
        Dialog::Book => (t!("book-title"), 860.0, |ui, world| show_section(ui, world, book::show)),
        Dialog::MyMazes => (t!("my-mazes"), 460.0, |ui, world| show_section(ui, world, my_mazes)),
        Dialog::WriteLesson => {
            (t!("write-lesson-title"), 480.0, |ui, world| show_section(ui, world, write_lesson))
        }
        Dialog::Preview | Dialog::Drawer | Dialog::None => return false,
    };
    let window = ctx.content_rect();
    let frame = Frame::window(&ctx.global_style()).inner_margin(16);
    let modal = Modal::new(title.clone().into()).frame(frame).show(ctx, |ui| {
        ui.set_width(width.min(window.width() - 48.0).max(40.0));
        ui.heading(title);
        ui.add_space(4.0);
        let height = (window.height() - 140.0).max(20.0);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            contents(ui, world);
            reveal_focus(ui);
        });
        ui.add_space(6.0);
        match dialog {
            Dialog::Preview => show_section(ui, world, preview::buttons),
            Dialog::Book => show_section(ui, world, book::buttons),
            _ => return button(ui, t!("close"), &t!("key-escape"), None, 0.0).clicked(),
        }
        false
    });
    if modal.inner || modal.backdrop_response.clicked() {
        world.resource_mut::<ActionQueue>().send(Dismiss);
    }
    true
}

fn help(ui: &mut Ui, controls: String) {
    let column = (ui.available_width() - 16.0) / 2.0;
    let grid = Grid::new("controls").spacing(vec2(16.0, 5.0)).min_row_height(0.0);
    grid.max_col_width(column).show(ui, |ui| {
        for (input, effect) in controls.lines().filter_map(|it| it.split_once(" | ")) {
            paragraph(ui, input);
            paragraph(ui, RichText::new(effect).weak());
            ui.end_row();
        }
    });
}

fn open(InMut(ui): InMut<Ui>, mut controls: Controls, opener: Res<Opener>, board: Res<Board>) {
    paragraph(ui, t!("open-about"));
    ui.horizontal(|ui| {
        let width = share_of_row(ui, 2);
        let choose = button(ui, t!("choose-file"), "", Some(controls.palette.accent), width);
        controls.send_if(choose, Open::ChooseFile(Purpose::Maze));
        controls.send_if(button(ui, t!("paste"), "", None, width), Open::Paste);
    });
    note(ui, t!("open-by-dropping"));
    let has_choices = opener.file(&board).is_some_and(|file| file.has_choices);
    let obstacle = (!has_choices).then(|| t!("no-reading-to-change"));
    controls.button_unless(ui, obstacle, t!("change-reading"), "", Open::Preview);
}

fn save(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    board: Res<Board>,
    opener: Res<Opener>,
    view: ViewNow,
) {
    let controls = &mut controls;
    heading(ui, t!("save-to-open-again"));
    exports(ui, controls, &[("maze", Format::Maze), ("text", Format::Text), ("map", Format::Map)]);

    heading(ui, t!("save-to-print"));
    let preferences = &mut controls.preferences.0;
    let title = Id::new("title");
    // Typing that has nowhere else to go is meant for the title, but not the S that opened this.
    let was_open = ui.ctx().read_response(title).is_some();
    let is_word = |event: &Event| matches!(event, Event::Text(text) if !text.trim().is_empty());
    let has_typed = ui.input(|input| input.events.iter().any(is_word));
    if was_open && has_typed && !ui.ctx().text_edit_focused() {
        ui.memory_mut(|memory| memory.request_focus(title));
    }
    row(ui, t!("title"), |ui| {
        text_field(ui, title, &mut preferences.title, |it| it.char_limit(200)).response.response
    });
    ui.horizontal_wrapped(|ui| {
        ui.checkbox(&mut preferences.save_solution, t!("with-solution"));
        ui.checkbox(&mut preferences.cat_and_fish, t!("with-cat-and-fish"));
        book::paper(ui, preferences);
    });
    exports(ui, controls, &[("svg", Format::Svg), ("png", Format::Png), ("pdf", Format::Pdf)]);
    if opener.file(&board).is_some_and(|file| file.placement.is_some()) {
        let obstacle = opener.picture(&board).is_none().then(|| t!("picture-resized"));
        let width = ui.available_width();
        let save = unless(ui, obstacle, |ui| button(ui, t!("save-on-picture"), "", None, width));
        controls.send_if(save, Export::OnPicture);
    }

    heading(ui, t!("book-title"));
    book::shortcuts(ui, controls);

    heading(ui, t!("save-animation"));
    ui.horizontal(|ui| {
        let width = share_of_row(ui, 2);
        let obstacle = (!board.follows_recipe()).then(|| t!("no-carving"));
        let carving =
            unless(ui, obstacle, |ui| button(ui, t!("save-carving-gif"), "", None, width));
        controls.send_if(carving, Export::Maze(Format::Gif));
        controls.send_if(button(ui, t!("save-search-gif"), "", None, width), Export::SearchGif);
    });

    heading(ui, t!("save-for-class"));
    class_exports(ui, controls, &board, &view);
}

fn exports(ui: &mut Ui, controls: &mut Controls, formats: &[(&str, Format)]) {
    ui.horizontal(|ui| {
        let width = share_of_row(ui, formats.len());
        for &(name, format) in formats {
            let save = button(ui, t!(format!("format-{name}")), "", None, width);
            controls.send_if(save, Export::Maze(format));
        }
    });
}
