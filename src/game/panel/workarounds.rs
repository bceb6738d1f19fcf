//! Where egui and bevy_egui need correcting.

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy_egui::egui::{Event, Key, Modifiers};
use bevy_egui::{EguiContext, EguiInput, EguiPostUpdateSet, EguiPreUpdateSet};

pub(super) fn plugin(app: &mut App) {
    let filter =
        filter_input.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass);
    app.add_systems(PreUpdate, filter);
    // Left unordered, a glyph's first use is drawn a frame before its picture is uploaded.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
}

fn filter_input(
    mut contexts: Query<(&mut EguiInput, &mut EguiContext)>,
    mut known: Local<Modifiers>,
) {
    for (mut input, mut context) in &mut contexts {
        let ctx = context.get_mut();
        let wants_arrows = ctx.text_edit_focused() || ctx.any_popup_open();
        input.events.retain(|event| match *event {
            // bevy_egui sends this every frame, and any event makes egui ask for another frame.
            Event::ModifiersChanged(now) => std::mem::replace(&mut *known, now) != now,
            // The arrows belong to the player. egui would move its focus with them.
            Event::Key {
                key: Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown,
                ..
            } if !wants_arrows => {
                ctx.memory_mut(|memory| memory.stop_text_input());
                false
            }
            _ => true,
        });
    }
}
