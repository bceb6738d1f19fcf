//! CodeMirror, laid over the canvas. `editor.js` is the other side.

use std::sync::Mutex;

use bevy_egui::EguiContext;
use bevy_egui::egui::accesskit::Role;
use wasm_bindgen::prelude::{Closure, JsValue, wasm_bindgen};

use super::lines::{FONT_SIZE, MarkedLine, Shown};
use crate::game::board::Stamp;
use crate::game::prelude::*;
use crate::game::screens::code::program::{ChangeProgram, OpenProgram, TypeCode};
use crate::game::screens::code::run::RunCode;
use crate::game::widgets::describe_part;

#[wasm_bindgen(js_namespace = mazewright)]
extern "C" {
    fn listen_to_editor(report: &JsValue);
    /// Each rectangle is a left, top, right and bottom, in CSS pixels.
    fn place_editor(edges: &[f32], holes: &[f32], font_size: f32, is_light: bool, label: &str);
    fn set_editor_text(text: &str);
    fn mark_editor_line(line: u32, is_error: bool);
    fn show_editor_line(line: u32);
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PageEditor>().add_systems(PostStartup, listen).add_systems(Last, follow);
}

#[derive(Resource, Default)]
pub(crate) struct PageEditor {
    /// Where the panel has made room for it in this frame.
    room: Option<egui::Rect>,
    /// Of the program that it holds. A key may arrive after the game has gone on to another.
    identity: Arc<Mutex<Stamp>>,
}

pub(crate) fn show(InMut(ui): InMut<Ui>, mut editor: ResMut<PageEditor>) {
    // The page puts its editor in this place among the controls.
    describe_part(ui, Role::EmbeddedObject, || t!("code-editor"));
    editor.room = Some(ui.max_rect().intersect(ui.clip_rect())).filter(egui::Rect::is_positive);
}

fn listen(editor: Res<PageEditor>, inbox: Res<Inbox>) {
    let (identity, inbox) = (editor.identity.clone(), inbox.sender());
    let report = move |kind: String, text: String| match (kind.as_str(), identity.lock()) {
        ("changed", Ok(identity)) => inbox.send(TypeCode { identity: *identity, code: text }),
        ("run", _) => inbox.send(RunCode::OnThisMaze),
        ("save", _) => inbox.send(ChangeProgram::Download),
        ("unavailable", _) => inbox.send(Notice::problem(t!("code-no-editor"))),
        _ => inbox.wake(),
    };
    listen_to_editor(&Closure::<dyn Fn(String, String)>::new(report).into_js_value());
}

fn follow(
    mut editor: ResMut<PageEditor>,
    mut context: Single<&mut EguiContext>,
    open: Res<OpenProgram>,
    marked: Res<MarkedLine>,
    preferences: Res<Preferences>,
    dialog: Res<State<Dialog>>,
    mut shown: Local<Shown>,
) {
    let ctx = context.get_mut();
    let (zoom, is_light) = (ctx.zoom_factor(), preferences.light_theme);
    let Some(room) = editor.room.take().filter(|_| *dialog == Dialog::None) else {
        return place_editor(&[], &[], FONT_SIZE * zoom, is_light, "");
    };
    let edges = |it: egui::Rect| [it.left(), it.top(), it.right(), it.bottom()].map(|it| it * zoom);
    let layers = ctx.memory(|memory| memory.areas().visible_layer_ids()).into_iter();
    let popups = layers.filter(|layer| layer.order != Order::Background);
    let holes = popups.filter_map(|layer| ctx.memory(|memory| memory.area_rect(layer.id)));
    let holes: Vec<f32> = holes.filter(|hole| hole.intersects(room)).flat_map(edges).collect();
    place_editor(
        &edges(room),
        &holes,
        FONT_SIZE * zoom,
        is_light,
        &format!("{}. {}", t!("code-editor"), t!("code-editor-keys")),
    );

    if shown.is_another_program(&open)
        && let Ok(mut identity) = editor.identity.lock()
    {
        *identity = open.identity;
        set_editor_text(open.code());
    }
    shown.line_to_show(&open).into_iter().for_each(show_editor_line);
    mark_editor_line(marked.line.unwrap_or(0), marked.is_error);
}
