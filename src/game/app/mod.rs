//! The program round the game: its window or page, its first maze, and what to do when it cannot draw.

mod frame_stats;
mod gpu_failure;
mod one_thread;
#[cfg(target_arch = "wasm32")]
mod page;
pub(crate) mod screen_reader;
mod startup;
mod window;

pub(crate) use startup::Launching;

use self::one_thread::OneThreadASchedule;
use crate::game::prelude::*;

/// The part that needs no window.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((startup::plugin, gpu_failure::plugin, OneThreadASchedule));
}

/// Bevy and the window. It comes before all other plugins.
pub(super) fn window_plugin(app: &mut App) {
    app.add_plugins((window::plugin, clock_plugin, screen_reader::plugin));
    if app.world().resource::<Launching>().0.frame_stats {
        app.add_plugins(frame_stats::plugin);
    }
    #[cfg(target_arch = "wasm32")]
    app.add_plugins(page::plugin);
}
