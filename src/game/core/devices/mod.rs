//! The speaker and gamepads. On Linux each needs system headers to build, and so has a feature.

#[cfg(any(not(target_os = "linux"), feature = "gamepad"))]
#[cfg_attr(target_arch = "wasm32", path = "web_gamepad.rs")]
mod gamepad;
#[cfg(any(not(target_os = "linux"), feature = "sound"))]
#[cfg_attr(target_arch = "wasm32", path = "web_speaker.rs")]
mod speaker;

#[cfg(any(not(target_os = "linux"), feature = "gamepad"))]
pub(crate) use gamepad::watch_gamepads;
#[cfg(any(not(target_os = "linux"), feature = "sound"))]
pub(crate) use speaker::play;

/// Whether this build can make any sound.
pub(crate) const HAS_SOUND: bool = cfg!(any(not(target_os = "linux"), feature = "sound"));

#[cfg(all(target_os = "linux", not(feature = "gamepad")))]
pub(crate) fn watch_gamepads(_report: impl Fn(u8, bool)) {}

#[cfg(all(target_os = "linux", not(feature = "sound")))]
pub(crate) fn play(_samples: Vec<f32>, _samples_a_second: u32) {}
