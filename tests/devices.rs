//! The speaker and gamepads, which Linux builds only when asked. They need nothing else of the
//! game, so this builds them, and their tests, without Bevy.

#[path = "../src/game/core/devices/mod.rs"]
#[expect(dead_code, unused_imports, reason = "a test must not open the machine's devices")]
mod devices;
