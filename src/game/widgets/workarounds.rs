//! Where egui and bevy_egui need correcting.

use bevy::asset::AssetEventSystems;
use bevy::window::{WindowResized, WindowScaleFactorChanged};
use bevy_egui::egui::{Event, Key, Modifiers, Popup};
use bevy_egui::{EguiContext, EguiInput, EguiPostUpdateSet, EguiPreUpdateSet};

use super::focus::{control_has_arrows, maze_stop};
use crate::game::prelude::*;

pub(crate) fn workarounds_plugin(app: &mut App) {
    let corrections = (filter_input, slow_down_clicks).chain().in_set(InputCorrections);
    let corrections = corrections.after(EguiPreUpdateSet::ProcessInput);
    app.add_systems(Update, follow_resizing)
        .add_systems(PreUpdate, corrections.before(EguiPreUpdateSet::BeginPass));
    // Left unordered, a glyph's first use is drawn a frame before its picture is uploaded.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct InputCorrections;

/// bevy_egui learns of a new size a frame late, when the game would be asleep again.
fn follow_resizing(
    mut resized: MessageReader<WindowResized>,
    mut rescaled: MessageReader<WindowScaleFactorChanged>,
    mut awake: ResMut<Awake>,
) {
    awake.keep_if(resized.read().count() + rescaled.read().count() > 0);
}

fn filter_input(egui: Single<(&mut EguiInput, &mut EguiContext)>, mut known: Local<Modifiers>) {
    let (mut input, mut context) = egui.into_inner();
    let ctx = context.get_mut();
    let wants_arrows = ctx.text_edit_focused()
        || Popup::is_any_open(ctx)
        || control_has_arrows(ctx)
        || ctx.memory(|memory| memory.top_modal_layer().is_some());
    let arrows = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];
    input.events.retain(|event| match *event {
        // bevy_egui sends this every frame, and any event makes egui ask for another frame.
        Event::ModifiersChanged(now) => std::mem::replace(&mut *known, now) != now,
        // The arrows belong to the player. egui would move its focus with them.
        Event::Key { key, .. } if arrows.contains(&key) && !wants_arrows => {
            if ctx.egui_wants_keyboard_input() {
                ctx.memory_mut(|memory| memory.request_focus(maze_stop()));
            }
            false
        }
        _ => true,
    });
}

/// A slider misses a press that is released in the same frame, as a tap on a touchpad is. So what
/// follows such a press waits for the next frame.
fn slow_down_clicks(
    mut input: Single<&mut EguiInput>,
    mut waiting: Local<Vec<Event>>,
    mut awake: ResMut<Awake>,
) {
    let events = &mut input.events;
    events.splice(..0, waiting.drain(..));
    let press = events.iter().position(|e| matches!(e, Event::PointerButton { pressed: true, .. }));
    let release =
        events.iter().rposition(|e| matches!(e, Event::PointerButton { pressed: false, .. }));
    if let Some(press) = press.filter(|&press| Some(press) < release) {
        *waiting = events.split_off(press + 1);
        awake.keep();
    }
}
