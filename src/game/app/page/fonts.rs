//! Fetches the font for a script once some text needs it, and no sooner.

use async_channel::Receiver;
use bevy_egui::egui::FontData;
use bevy_egui::{EguiContext, EguiPostUpdateSet};
use wasm_bindgen::prelude::{Closure, JsValue, wasm_bindgen};

use crate::game::board::{Board, maze_name};
use crate::game::books::PrintSettings;
use crate::game::prelude::*;
use crate::game::screens::class::Class;
use crate::game::screens::code::CodeRun;
use crate::game::screens::learn::{CurrentLesson, LessonSettings};
use crate::game::storage::MyMazes;
use crate::game::widgets::{INTERFACE_FONT, SCRIPT_FONTS, missing_characters};

#[wasm_bindgen(js_namespace = mazewright)]
extern "C" {
    fn fetch_font(file: &str, deliver: &JsValue);
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, fetch_if_needed.after(EguiPostUpdateSet::EndPass));
}

fn fetch_if_needed(
    mut context: Single<&mut EguiContext>,
    mut asked_for: Local<HashMap<&'static str, Receiver<Vec<u8>>>>,
    mut awake: ResMut<Awake>,
    preferences: Res<Preferences>,
    printing: Res<PrintSettings>,
    writing: Res<LessonSettings>,
    board: Res<Board>,
    notices: Res<Notices>,
    mazes: Res<MyMazes>,
    inbox: Res<Inbox>,
    lesson: Res<CurrentLesson>,
    run: Res<CodeRun>,
    class: Res<Class>,
) {
    let ctx = context.get_mut();
    if ctx.cumulative_pass_nr() <= 1 {
        return;
    }
    let name = maze_name(&board);
    let lessons = [Some(&writing.lesson_draft), lesson.own_words()].into_iter().flatten();
    let texts = notices.iter().map(|it| &it.text).chain(mazes.iter().map(|entry| &entry.kept.name));
    let texts = texts.chain(lessons.flat_map(|it| [&it.title, &it.text, &it.conclusion]));
    let texts = texts.chain([&printing.title, &printing.book_name, &preferences.mask_text, &name]);
    let nodes = board.graph.iter().flat_map(|graph| &graph.nodes).map(|node| &node.name);
    let students = class.download.iter().flat_map(|it| &it.students).map(|it| &it.name);
    let names = nodes.chain(students).chain([&run.prints, &run.errors]);
    let texts = texts.chain(names.filter(|name| !name.is_ascii()));
    // Any menu may be the list of languages.
    let lacks_own_words = !missing_characters(ctx, Language::current().own_name()).is_empty();
    let shows_chinese = lacks_own_words || ctx.any_popup_open();
    let mut missing: Vec<char> = Vec::new();
    // The game's own words, as in a notice, must not fetch the large font.
    if !lacks_own_words {
        missing.extend(texts.flat_map(|text| missing_characters(ctx, text)));
    }
    for font in SCRIPT_FONTS {
        let has = |c: &char| font.characters.iter().any(|range| range.contains(c));
        if let Some(arriving) = asked_for.get(font.file) {
            if let Ok(bytes) = arriving.try_recv() {
                let bytes: &'static [u8] = bytes.leak();
                font.add(ctx, FontData::from_static(bytes));
                crate::generate::lettering::add_fetched(font.file, bytes);
                awake.keep();
            }
        } else if missing.iter().any(has) || (font.file == INTERFACE_FONT && shows_chinese) {
            let ((sender, receiver), inbox) = (async_channel::bounded(1), inbox.sender());
            let deliver = Closure::once_into_js(move |bytes: Vec<u8>| {
                sender.try_send(bytes).ok();
                inbox.wake();
            });
            fetch_font(font.file, &deliver);
            asked_for.insert(font.file, receiver);
        }
    }
}
