//! The dialog that sets up a puzzle book beside a preview of its pages.

use bevy_egui::egui::{Key, Rect, TextureHandle, TextureOptions};

use super::preview::{BookPreview, ChangeBookPreview};
use super::printing::{PrintSettings, choose_paper};
use super::save::SaveBook;
use super::settings::{BookChoices, BookSettings, WORKSHEET_MAZES};
use crate::export::book::{Layout, ReadyBook};
use crate::export::corridor;
use crate::game::board::{Board, Stamp};
use crate::game::prelude::*;
use crate::game::widgets::{
    AddDialog, Choice, Controls, Describe, button, choose, heading, note, paragraph, row,
    share_of_row, slider_row, text_field, unless,
};
use crate::generate::MOST_TYPED_CHARACTERS;

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(Dialog::Book, "book-title", 860.0, show)
        .add_dialog_buttons(Dialog::Book, buttons);
}

const CHOICES_WIDTH: f32 = 290.0;
/// In a dialog that is narrower, the choices are below the page.
const LEAST_WIDTH_FOR_TWO: f32 = 600.0;

/// For the Save dialog: a button for each ready-made book, and one that leads here.
pub(crate) fn book_shortcuts(ui: &mut Ui, controls: &mut Controls) {
    ui.horizontal(|ui| {
        let width = share_of_row(ui, ReadyBook::all().count());
        for ready in ReadyBook::all() {
            let save = button(ui, t!(format!("book-{ready}")), "", None, width);
            let about = t!(format!("book-{ready}-about"));
            controls.send_if(save.explained(about), SaveBook::Ready(ready));
        }
    });
    let own = button(ui, t!("make-a-book"), "", None, ui.available_width());
    controls.send_if(own, ToggleDialog(Dialog::Book));
}

fn show(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    mut settings: ResMut<Draft<BookSettings>>,
    mut printing: ResMut<Draft<PrintSettings>>,
    preview: Res<BookPreview>,
    board: Res<Board>,
) {
    let (controls, width) = (&mut controls, ui.available_width());
    let height = (ui.ctx().content_rect().height() - 190.0).clamp(60.0, 640.0);
    if width < LEAST_WIDTH_FOR_TWO {
        pages(ui, vec2(width - 12.0, 0.55 * height), controls, &preview);
        choices(ui, &mut settings, &mut printing, &preview, &board, &controls.palette);
    } else {
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                pages(ui, vec2(width - CHOICES_WIDTH - 16.0, height), controls, &preview)
            });
            ui.vertical(|ui| {
                ui.set_width(CHOICES_WIDTH - 12.0);
                choices(ui, &mut settings, &mut printing, &preview, &board, &controls.palette);
            });
        });
    }
}

fn buttons(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    settings: Res<Draft<BookSettings>>,
    printing: Res<Draft<PrintSettings>>,
    preview: Res<BookPreview>,
    board: Res<Board>,
) {
    ui.horizontal_wrapped(|ui| {
        let problem = preview.book.clone().and_then(Result::err);
        let accent = Some(controls.palette.accent);
        let save = unless(ui, problem, |ui| button(ui, t!("save-book"), "", accent, 0.0));
        controls.send_if(save, SaveBook::Previewed);
        let obstacle = is_one_maze(&settings, &printing, &board).then(|| t!("book-of-one"));
        controls.button_unless(ui, obstacle, t!("other-mazes"), "", ChangeBookPreview::OtherMazes);
        controls.button(ui, t!("close"), &t!("key-escape"), Dismiss);
    });
}

fn has_name(printing: &PrintSettings) -> bool {
    !printing.book_name.trim().is_empty()
}

fn is_one_maze(settings: &BookSettings, printing: &PrintSettings, board: &Board) -> bool {
    settings.book.ready.is_none() && !board.follows_recipe() && !has_name(printing)
}

/// One page, and the buttons that turn it.
fn pages(ui: &mut Ui, size: egui::Vec2, controls: &mut Controls, preview: &BookPreview) {
    let (room, _) = ui.allocate_exact_size(size.max(vec2(40.0, 40.0)), Sense::hover());
    ui.painter().rect_filled(room, 6, controls.palette.raised);
    let room = room.shrink(8.0);
    let pixels = (Vec2::new(room.width(), room.height()) * ui.pixels_per_point()).as_uvec2();
    controls
        .queue
        .extend((pixels != preview.room).then(|| ChangeBookPreview::Resize(pixels).into()));
    if let Some(texture) = texture(ui, preview) {
        let size = texture.size_vec2() * (room.size() / texture.size_vec2()).min_elem();
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        ui.painter().image(
            texture.id(),
            Rect::from_center_size(room.center(), size),
            whole,
            Color32::WHITE,
        );
    }
    ui.horizontal(|ui| {
        let (page, count) = (preview.page, preview.pages());
        let is_free = !ui.ctx().egui_wants_keyboard_input();
        for (label, key, to) in [
            (t!("previous-page"), Key::ArrowLeft, page.checked_sub(1)),
            (t!("next-page"), Key::ArrowRight, Some(page + 1).filter(|&next| next < count)),
        ] {
            let obstacle = to.is_none().then(|| t!("no-more-pages"));
            let turn = unless(ui, obstacle, |ui| button(ui, label, "", None, 0.0));
            let is_pressed =
                turn.clicked() || (is_free && ui.input(|input| input.key_pressed(key)));
            if is_pressed && let Some(page) = to {
                controls.queue.send(ChangeBookPreview::TurnTo(page));
            }
        }
        if preview.is_busy() {
            ui.weak(t!("making-book"));
        } else if count > 0 {
            ui.weak(t!("page-number", number = page + 1, count));
        }
    });
}

fn texture(ui: &Ui, preview: &BookPreview) -> Option<TextureHandle> {
    let ((stamp, picture), key) = (preview.picture.clone()?, egui::Id::new("book page"));
    let known = ui.data(|data| data.get_temp::<(Stamp, TextureHandle)>(key));
    known.filter(|it| it.0 == stamp).map(|it| it.1).or_else(|| {
        let texture = ui.ctx().load_texture("book page", picture, TextureOptions::LINEAR);
        ui.data_mut(|data| data.insert_temp(key, (stamp, texture.clone())));
        Some(texture)
    })
}

fn choices(
    ui: &mut Ui,
    settings: &mut BookSettings,
    printing: &mut PrintSettings,
    preview: &BookPreview,
    board: &Board,
    palette: &Palette,
) {
    mazes(ui, settings, printing, board);

    heading(ui, t!("book-pages"));
    row(ui, t!("title"), |ui| {
        let id = egui::Id::new("book title");
        text_field(ui, id, &mut printing.title, |it| it.char_limit(200)).response.response
    });
    row(ui, t!("per-page"), |ui| {
        for number in Layout::PER_PAGE {
            ui.radio_value(&mut settings.book.per_page, number, number.to_string());
        }
        ui.response()
    });
    let mut width = settings.book.layout().wanted_corridor();
    slider_row(ui, "corridor", &mut width, 0.0..=corridor::WIDEST, " mm")
        .explained(t!("corridor-about"));
    if width != settings.book.layout().wanted_corridor() {
        settings.book.corridor = Some(width);
    }
    ui.checkbox(&mut settings.book.name_line, t!("with-name-line"));
    ui.checkbox(&mut settings.book.page_numbers, t!("with-page-numbers"));
    let has_them_anyway = match settings.book.ready {
        Some(ready) => ready.has_cat_and_fish(),
        None => board.preset == Some(Preset::CatAndFish),
    };
    let cat_and_fish = if has_them_anyway { &mut true } else { &mut printing.cat_and_fish };
    unless(ui, has_them_anyway.then(|| t!("always-cat-and-fish")), |ui| {
        ui.checkbox(cat_and_fish, t!("with-cat-and-fish"))
    });
    ui.checkbox(&mut printing.answers_apart, t!("answers-apart"));
    ui.horizontal(|ui| choose_paper(ui, printing));
    match &preview.book {
        Some(Ok(book)) => {
            let width = t!("book-corridors", width = Language::current().decimal(book.corridor));
            note(ui, format!("{width} {}", sentences(&book.notes)));
        }
        Some(Err(problem)) => paragraph(ui, RichText::new(problem).color(palette.problem)),
        None => {}
    }
}

fn mazes(ui: &mut Ui, settings: &mut BookSettings, printing: &mut PrintSettings, board: &Board) {
    let book = &mut settings.book;
    let ready = ReadyBook::all().map(|ready| Choice::new(Some(ready), t!(format!("book-{ready}"))));
    let books = [Choice::new(None, t!("book-own"))].into_iter().chain(ready);
    if choose(ui, t!("book"), &mut book.ready, books).inner {
        *book = book.with_usual_layout();
    }
    let is_one_maze = is_one_maze(settings, printing, board);
    let book = &mut settings.book;
    note(
        ui,
        match book.ready {
            Some(ready) => t!(format!("book-{ready}-about")),
            None if is_one_maze => t!("book-of-one"),
            None => t!("book-own-about"),
        },
    );
    row(ui, t!("book-name"), |ui| {
        let hint = if book.ready.is_some() { t!("book-name-ready") } else { t!("book-name-own") };
        let field = text_field(ui, egui::Id::new("book name"), &mut printing.book_name, |it| {
            it.char_limit(MOST_TYPED_CHARACTERS).hint_text(hint)
        });
        field.response.response
    });
    if book.ready.is_some() || is_one_maze {
        return;
    }
    slider_row(ui, "study-mazes", &mut settings.worksheet_mazes, WORKSHEET_MAZES, "");
    let level =
        |it: Difficulty| Choice::new(Some([it.level(); 2]), difficulty_name(Some(it.level())));
    let others = [
        Choice::new(None, difficulty_name(None)),
        Choice::new(Some(BookChoices::RISING), t!("difficulty-rising")),
    ];
    choose(
        ui,
        t!("difficulty"),
        &mut book.levels,
        others.into_iter().chain(Difficulty::all().map(level)),
    );
    ui.checkbox(&mut book.mix_shapes, t!("mix-shapes"));
}
