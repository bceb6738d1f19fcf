//! Text reaches egui through a hidden field of the page. A canvas has no paste, no input method
//! and no keyboard on a phone, and bevy_egui's own field serves only some devices.

use async_channel::Receiver;
use bevy_egui::egui::{Event, ImeEvent, Key, Modifiers};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet};
use wasm_bindgen::prelude::{Closure, JsValue, wasm_bindgen};

use crate::game::prelude::*;
use crate::game::widgets::{InputCorrections, TextFields};

#[wasm_bindgen(js_namespace = mazewright)]
extern "C" {
    fn listen_to_typing(report: &JsValue);
    /// Each has a left, top, right and bottom for every field, in CSS pixels.
    fn set_text_fields(all: &[f32], focused: &[f32]);
}

pub(super) fn plugin(app: &mut App) {
    let deliver = deliver.after(EguiPreUpdateSet::ProcessInput).before(InputCorrections);
    app.add_systems(PostStartup, listen)
        .add_systems(PreUpdate, deliver)
        .add_systems(Last, report_fields);
}

#[derive(Resource)]
struct Typed(Receiver<Event>);

fn events(kind: &str, text: String, modifiers: Modifiers) -> Vec<Event> {
    match (kind, Key::from_name(&text)) {
        ("text", _) => vec![Event::Text(text)],
        ("composing", _) => vec![Event::Ime(ImeEvent::Preedit { text, active_range_chars: None })],
        ("composed", _) => vec![Event::Ime(ImeEvent::Commit(text))],
        (_, Some(key)) => {
            let event =
                |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
            vec![event(true), event(false)]
        }
        (_, None) => Vec::new(),
    }
}

fn listen(mut commands: Commands, inbox: Res<Inbox>) {
    let ((sender, receiver), inbox) = (async_channel::unbounded(), inbox.sender());
    let report = move |kind: String, text: String, shift: bool, command: bool| {
        for event in events(&kind, text, Modifiers { shift, command, ctrl: command, ..default() }) {
            sender.try_send(event).ok();
        }
        inbox.wake();
    };
    listen_to_typing(&Closure::<dyn Fn(String, String, bool, bool)>::new(report).into_js_value());
    commands.insert_resource(Typed(receiver));
}

fn deliver(typed: Res<Typed>, mut input: Single<&mut EguiInput>, mut awake: ResMut<Awake>) {
    while let Ok(event) = typed.0.try_recv() {
        input.events.push(event);
        awake.keep();
    }
}

fn report_fields(mut context: Single<&mut EguiContext>) {
    let ctx = context.get_mut();
    let edges = |rect: egui::Rect| {
        [rect.left(), rect.top(), rect.right(), rect.bottom()].map(|edge| edge * ctx.zoom_factor())
    };
    let fields = TextFields::of(ctx).0;
    let focused =
        if ctx.text_edit_focused() { ctx.memory(|memory| memory.focused()) } else { None };
    let focused = fields.iter().filter(|(id, _)| Some(*id) == focused);
    let all: Vec<_> = fields.iter().flat_map(|&(_, rect)| edges(rect)).collect();
    set_text_fields(&all, &focused.flat_map(|&(_, rect)| edges(rect)).collect::<Vec<_>>());
}
