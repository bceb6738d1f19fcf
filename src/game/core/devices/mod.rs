//! The speaker and gamepads. On Linux each needs system headers to build, and so has a feature.

#[cfg(not(target_arch = "wasm32"))]
#[cfg(any(not(target_os = "linux"), feature = "gamepad"))]
mod gamepad;
#[cfg(not(target_arch = "wasm32"))]
mod speaker;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
#[cfg(any(not(target_os = "linux"), feature = "gamepad"))]
pub(crate) use gamepad::watch_gamepads;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use speaker::play;
#[cfg(target_arch = "wasm32")]
pub(crate) use web::{play, watch_gamepads};

/// Whether this build can make any sound.
pub(crate) const HAS_SOUND: bool = cfg!(any(not(target_os = "linux"), feature = "sound"));

#[cfg(all(target_os = "linux", not(feature = "gamepad")))]
pub(crate) fn watch_gamepads(_report: impl Fn(u8, bool)) {}
