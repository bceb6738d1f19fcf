//! The mouse and touch, over the panes.

use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::Surface;
use crate::game::action::Action;
use crate::game::awake::{Awake, seconds_held};
use crate::game::mode::Screen;
use crate::maze::{Diagonals, Dir};

/// In logical pixels. A release within this of its press is a click; a finger is less exact.
const CLICK_SLOP: f32 = 4.0;
const TAP_SLOP: f32 = 12.0;
const SWIPE_LENGTH: f32 = 24.0;
const SECONDS_A_LONG_PRESS: f32 = 0.6;
/// A second finger that lands within this of the first was meant with it.
const SECONDS_TO_PINCH: f32 = 0.5;
const ZOOM_A_NOTCH: f32 = 1.25;
const PIXELS_A_NOTCH: f32 = 80.0;

#[derive(Default)]
pub(super) struct Pointer {
    /// In the window's logical pixels, as are all positions here.
    position: Vec2,
    press: Option<Press>,
    fingers: Vec<(u64, Vec2)>,
}

struct Press {
    button: MouseButton,
    /// The pane where it began, which it belongs to even when it strays outside.
    pane: usize,
    origin: Vec2,
    gesture: Gesture,
    /// For how many seconds a finger has been down. `None` for the mouse.
    touched: Option<f32>,
}

#[derive(PartialEq)]
enum Gesture {
    /// Has not moved enough to be more.
    Click,
    Pan,
    /// A finger in the editor, which draws nothing until it moves or lifts: it may begin a pinch.
    Poised,
    Stroke,
    Lead,
    /// A finger away from the player, and the way that it last sent the player.
    Swipe(Option<Dir>),
}

impl Press {
    fn click(&self, button: MouseButton, surface: &mut Surface) {
        let place = surface.place(self.pane, self.origin);
        surface.send(place.and_then(|place| surface.click_at(place, button)));
    }

    fn begin_stroke(&mut self, surface: &mut Surface) {
        self.gesture = Gesture::Stroke;
        surface.send(surface.place(self.pane, self.origin).map(Action::BeginStroke));
    }
}

/// The nearest of four directions, or of eight.
fn compass(travel: Vec2, has_corners: bool) -> Option<Dir> {
    let least = travel.abs().max_element() * if has_corners { 0.414 } else { 1.0 };
    let part = |length: f32| if length.abs() >= least { length.signum() as i32 } else { 0 };
    Dir::towards(part(travel.x), part(travel.y))
}

impl Pointer {
    pub fn take(&mut self, event: &WindowEvent, surface: &mut Surface) {
        match event {
            WindowEvent::CursorMoved(moved) => self.move_to(moved.position, surface),
            WindowEvent::CursorLeft(_) => surface.send(Action::Point(None)),
            WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => {
                self.press(input.button, None, surface);
            }
            WindowEvent::MouseButtonInput(input) => self.release(input.button, surface),
            WindowEvent::MouseWheel(wheel) => {
                let scale = if wheel.unit == MouseScrollUnit::Line { 1.0 } else { PIXELS_A_NOTCH };
                surface.zoom(ZOOM_A_NOTCH.powf((wheel.y / scale).clamp(-4.0, 4.0)), self.position);
            }
            WindowEvent::PinchGesture(pinch) => surface.zoom(pinch.0.exp(), self.position),
            WindowEvent::TouchInput(touch) => self.touch(touch, surface),
            WindowEvent::WindowFocused(focus) if !focus.focused => self.cancel(surface),
            _ => {}
        }
    }

    /// A finger held still is the right button.
    pub fn pass_time(&mut self, seconds: f32, surface: &mut Surface, awake: &mut Awake) {
        let Some(Press { touched: Some(held), .. }) = &mut self.press else { return };
        *held += seconds_held(seconds);
        if *held < SECONDS_A_LONG_PRESS {
            awake.keep();
        } else if let Some(press) = self.press.take_if(|press| press.gesture == Gesture::Click) {
            press.click(MouseButton::Right, surface);
        }
    }

    fn press(&mut self, button: MouseButton, touched: Option<f32>, surface: &mut Surface) {
        self.cancel(surface);
        let Some(pane) = surface.layout.pane_at(self.position) else { return };
        let slop = if touched.is_some() { 2.0 * TAP_SLOP } else { 0.0 };
        let gesture = match button {
            MouseButton::Left if surface.mode.screen == Screen::Edit => Gesture::Poised,
            MouseButton::Left if surface.is_on_player(pane, self.position, slop) => {
                surface.send(Action::Grab);
                Gesture::Lead
            }
            _ => Gesture::Click,
        };
        let press =
            self.press.insert(Press { button, pane, origin: self.position, gesture, touched });
        if press.gesture == Gesture::Poised && touched.is_none() {
            press.begin_stroke(surface);
        }
    }

    fn move_to(&mut self, position: Vec2, surface: &mut Surface) {
        let mut from = std::mem::replace(&mut self.position, position);
        if let Some(press) = &mut self.press {
            let slop = if press.touched.is_some() { TAP_SLOP } else { CLICK_SLOP };
            if press.gesture == Gesture::Click && position.distance(press.origin) > slop {
                let swipes = press.touched.is_some() && surface.player.is_out;
                (press.gesture, from) =
                    (if swipes { Gesture::Swipe(None) } else { Gesture::Pan }, press.origin);
            }
            if press.gesture == Gesture::Poised && position.distance(press.origin) > slop {
                press.begin_stroke(surface);
            }
            match press.gesture {
                Gesture::Pan => return surface.pan(position - from),
                Gesture::Swipe(last) if position.distance(press.origin) > SWIPE_LENGTH => {
                    let maze = &surface.board.maze;
                    let has_corners =
                        !maze.grid().is_square() || maze.diagonals() != Diagonals::Never;
                    let dir = compass(
                        position - std::mem::replace(&mut press.origin, position),
                        has_corners,
                    );
                    press.gesture = Gesture::Swipe(dir);
                    surface.send(dir.filter(|_| dir != last).map(Action::Dash));
                    return;
                }
                Gesture::Swipe(_) => return,
                Gesture::Stroke => {
                    let place = surface.place(press.pane, position);
                    surface.send(place.map(Action::ContinueStroke));
                }
                Gesture::Click | Gesture::Poised | Gesture::Lead => {}
            }
        }
        let place = surface.place_under(position);
        surface.send(Action::Point(place));
    }

    fn release(&mut self, button: MouseButton, surface: &mut Surface) {
        let Some(mut press) = self.press.take_if(|press| press.button == button) else { return };
        if press.gesture == Gesture::Poised {
            press.begin_stroke(surface);
        }
        match press.gesture {
            Gesture::Click => press.click(button, surface),
            Gesture::Stroke => surface.send(Action::EndStroke),
            _ => {}
        }
    }

    /// Ends whatever the press was doing, without a click.
    fn cancel(&mut self, surface: &mut Surface) {
        if self.press.take().is_some_and(|press| press.gesture == Gesture::Stroke) {
            surface.send(Action::EndStroke);
        }
    }

    fn touch(&mut self, touch: &TouchInput, surface: &mut Surface) {
        let before = self.pinch();
        match (touch.phase, self.fingers.iter().position(|&(id, _)| id == touch.id)) {
            (TouchPhase::Started, _) if self.fingers.is_empty() => {
                self.fingers.push((touch.id, touch.position));
                self.move_to(touch.position, surface);
                self.press(MouseButton::Left, Some(0.0), surface);
            }
            (TouchPhase::Started, _) => {
                self.fingers.push((touch.id, touch.position));
                let is_fresh = |press: &mut Press| {
                    press.gesture == Gesture::Stroke
                        && press.touched.is_some_and(|held| held < SECONDS_TO_PINCH)
                };
                surface.send(self.press.take_if(is_fresh).map(|_| Action::CancelStroke));
                self.cancel(surface);
            }
            (TouchPhase::Moved, Some(finger)) => {
                self.fingers[finger].1 = touch.position;
                if let Some(((from, old_gap), (to, gap))) = before.zip(self.pinch()) {
                    if surface.layout.pane_at(to).is_some() {
                        surface.zoom(gap / old_gap, from);
                        surface.pan(to - from);
                    }
                } else {
                    self.move_to(touch.position, surface);
                }
            }
            (phase, Some(finger)) => {
                self.fingers.remove(finger);
                if phase == TouchPhase::Canceled {
                    self.cancel(surface);
                }
                self.release(MouseButton::Left, surface);
                surface.send(Action::Point(None));
            }
            (_, None) => {}
        }
    }

    /// The middle of two fingers, and how far apart they are.
    fn pinch(&self) -> Option<(Vec2, f32)> {
        let [(_, one), (_, other), ..] = self.fingers[..] else { return None };
        Some((one.midpoint(other), one.distance(other).max(1.0)))
    }
}
