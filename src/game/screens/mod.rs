//! The screens. Each is a plugin that owns its entities, actions, status line and sections.

pub(crate) mod adventure;
#[cfg(target_arch = "wasm32")]
mod browser_history;
pub(crate) mod class;
pub(crate) mod code;
pub(crate) mod compare;
pub(crate) mod crowd;
pub(crate) mod edit;
pub(crate) mod learn;
mod links;
mod needs_maze;
pub(crate) mod play;
pub(crate) mod study;

use crate::game::prelude::*;
use crate::game::saving::SharedAs;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((play::plugin, compare::plugin, edit::plugin, learn::plugin, study::plugin))
        .add_plugins((
            crowd::plugin,
            code::plugin,
            class::plugin,
            adventure::plugin,
            needs_maze::plugin,
        ))
        .add_observer(links::follow_link);
    #[cfg(target_arch = "wasm32")]
    app.add_plugins(browser_history::plugin);
    // The screen's own entity says how the lower floors behave while it is up.
    for screen in Screen::iter() {
        app.add_systems(OnEnter(screen), move |mut commands: Commands| {
            commands.spawn((
                TimelineMode::default(),
                SharedAs::screen(screen),
                DespawnOnExit(screen),
            ));
        });
    }
}
