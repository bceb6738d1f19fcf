//! Waits for gamepads on a thread, so that the game can sleep meanwhile.

use gilrs::{Axis, Button, EventType, Gilrs};
#[cfg(target_os = "linux")]
use gilrs_linux as gilrs;

/// In the order of the web's standard gamepad.
const BUTTONS: [Button; 16] = {
    [
        Button::South,
        Button::East,
        Button::West,
        Button::North,
        Button::LeftTrigger,
        Button::RightTrigger,
        Button::LeftTrigger2,
        Button::RightTrigger2,
        Button::Select,
        Button::Start,
        Button::LeftThumb,
        Button::RightThumb,
        Button::DPadUp,
        Button::DPadDown,
        Button::DPadLeft,
        Button::DPadRight,
    ]
};

/// A stick counts as pushed beyond the first, and as let go within the second.
const TILTS: [f32; 2] = [0.6, 0.4];

/// Reports each button that goes down or up, by its number on the web's standard gamepad. The left
/// stick counts as the direction pad.
pub(crate) fn watch_gamepads(report: impl Fn(u8, bool) + Send + 'static) {
    let watch = move || {
        let Ok(mut gamepads) = Gilrs::new() else { return };
        let mut is_down = [false; BUTTONS.len()];
        loop {
            let Some(event) = gamepads.next_event_blocking(None) else { continue };
            for (number, button) in BUTTONS.into_iter().enumerate() {
                let was_down = is_down[number];
                is_down[number] = state_after(event.event, button, was_down);
                if is_down[number] != was_down {
                    report(number as u8, !was_down);
                }
            }
        }
    };
    std::thread::Builder::new().spawn(watch).ok();
}

fn state_after(event: EventType, button: Button, was_down: bool) -> bool {
    let is_pushed = |tilt: f32| tilt > TILTS[usize::from(was_down)];
    match (event, button) {
        (EventType::Disconnected, _) => false,
        (EventType::ButtonPressed(pressed, _), _) if pressed == button => true,
        (EventType::ButtonReleased(released, _), _) if released == button => false,
        (EventType::AxisChanged(Axis::LeftStickX, tilt, _), Button::DPadRight)
        | (EventType::AxisChanged(Axis::LeftStickY, tilt, _), Button::DPadUp) => is_pushed(tilt),
        (EventType::AxisChanged(Axis::LeftStickX, tilt, _), Button::DPadLeft)
        | (EventType::AxisChanged(Axis::LeftStickY, tilt, _), Button::DPadDown) => is_pushed(-tilt),
        _ => was_down,
    }
}
