//! The desktop's speaker and gamepads. Without its feature, each does nothing.
//!
//! This is a crate of its own because Cargo can switch a dependency's features on for some systems
//! and not for others, and cannot do that for the features of the game itself.

#[cfg(feature = "gamepad")]
mod gamepad;
#[cfg(feature = "sound")]
mod speaker;

#[cfg(feature = "gamepad")]
pub use gamepad::watch_gamepads;
#[cfg(feature = "sound")]
pub use speaker::play;

/// Whether this build can make any sound.
pub const HAS_SOUND: bool = cfg!(feature = "sound");

/// Plays nothing.
#[cfg(not(feature = "sound"))]
pub fn play(_samples: Vec<f32>, _samples_a_second: u32) {}

/// Reports nothing.
#[cfg(not(feature = "gamepad"))]
pub fn watch_gamepads(_report: impl Fn(u8, bool) + Send + 'static) {}
