//! Fetches the large Chinese font once a user's own text needs it, and no sooner.

use async_channel::Receiver;
use bevy_egui::egui::FontData;
use bevy_egui::{EguiContext, EguiPostUpdateSet};
use wasm_bindgen::prelude::*;

use crate::game::{board::*, prelude::*, storage::*, widgets::*};

#[wasm_bindgen(js_namespace = mazewright)]
extern "C" {
    fn fetch_font(deliver: &JsValue);
}

/// The font has nothing before this.
const FIRST_CHINESE: char = '\u{3000}';

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, fetch_if_needed.after(EguiPostUpdateSet::EndPass));
}

fn fetch_if_needed(
    mut context: Single<&mut EguiContext>,
    mut arriving: Local<Option<Receiver<Vec<u8>>>>,
    mut awake: ResMut<Awake>,
    (preferences, board, notices): (Res<Preferences>, Res<Board>, Res<Notices>),
    (mazes, inbox): (Res<MyMazes>, Res<Inbox>),
) {
    let ctx = context.get_mut();
    if let Some(arriving) = &*arriving {
        if let Ok(font) = arriving.try_recv() {
            add_common_chinese(ctx, FontData::from_owned(font));
            awake.keep();
        }
        return;
    }
    let name = maze_name(&board);
    let texts = notices.iter().map(|it| &it.text).chain(mazes.iter().map(|entry| &entry.kept.name));
    let characters = texts.chain([&preferences.title, &name]).flat_map(|text| text.chars());
    let is_missing = |c| !ctx.fonts_mut(|fonts| fonts.has_glyph(&FontId::default(), c));
    if ctx.cumulative_pass_nr() > 1 && characters.filter(|&c| c >= FIRST_CHINESE).any(is_missing) {
        let ((sender, receiver), inbox) = (async_channel::bounded(1), inbox.sender());
        fetch_font(&Closure::once_into_js(move |font: Vec<u8>| {
            sender.try_send(font).ok();
            inbox.wake();
        }));
        *arriving = Some(receiver);
    }
}
