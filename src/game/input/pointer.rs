//! The mouse and touch, over the panes and the stage.

use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;

use super::hit_test::{HitTest, Surface};
use crate::game::board::End;
use crate::game::player::Walk;
use crate::game::prelude::*;
use crate::game::screens::edit::Draw;
use crate::game::view::Carry;

/// In logical pixels. A release within this of its press is a click; a finger is less exact.
const CLICK_SLOP: f32 = 4.0;
const TAP_SLOP: f32 = 12.0;
const SWIPE_LENGTH: f32 = 24.0;
/// On the stage every move is a turn, so it takes more to make one, and far more to make it again.
const STAGE_SLOP: f32 = 24.0;
const STAGE_SWIPE_LENGTH: f32 = 30.0;
const STAGE_DRAG_A_MOVE: f32 = 140.0;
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
    /// Where it began, which it belongs to even when it strays outside.
    surface: Surface,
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
    Undecided,
    Stroke,
    Lead,
    Carry(End),
    /// A finger away from the player, or any drag on the stage, and the way that it last went.
    Swipe(Option<Dir>),
}

impl Press {
    fn click(&self, button: MouseButton, hit_test: &mut HitTest) {
        let place = hit_test.place(self.surface, self.origin);
        hit_test.send_some(place.and_then(|place| hit_test.click_at(self.surface, place, button)));
    }

    /// How far it may move and still be a click.
    fn slop(&self) -> f32 {
        match (self.surface, self.touched) {
            (Surface::Stage, _) => STAGE_SLOP,
            (_, Some(_)) => TAP_SLOP,
            (_, None) => CLICK_SLOP,
        }
    }

    fn swipe(&mut self, last: Option<Dir>, position: Vec2, hit_test: &mut HitTest) {
        let dir = compass(position - self.origin, hit_test.has_slanted_moves());
        let length = match self.surface {
            Surface::Pane(_) => SWIPE_LENGTH,
            Surface::Stage if dir == last => STAGE_DRAG_A_MOVE,
            Surface::Stage => STAGE_SWIPE_LENGTH,
        };
        if position.distance(self.origin) > length {
            (self.origin, self.gesture) = (position, Gesture::Swipe(dir));
            // In a pane, one swipe already runs to the next junction.
            if dir != last || self.surface == Surface::Stage {
                hit_test.send_some(dir.map(Walk::Dash));
            }
        }
    }

    fn begin_drag(&mut self, hit_test: &mut HitTest) {
        let is_finger = self.touched.is_some();
        let end = hit_test.end_at(self.surface, self.origin, is_finger);
        self.gesture = match end.filter(|_| self.button != MouseButton::Middle) {
            Some(end) => {
                hit_test.send(Action::unordered(Carry(Some(end))));
                Gesture::Carry(end)
            }
            None if self.surface == Surface::Stage => Gesture::Swipe(None),
            None if is_finger && hit_test.player.is_some() => Gesture::Swipe(None),
            None => Gesture::Pan,
        };
    }

    fn begin_stroke(&mut self, hit_test: &mut HitTest) {
        self.gesture = Gesture::Stroke;
        hit_test.send_some(hit_test.place(self.surface, self.origin).map(Draw::Begin));
    }
}

/// The nearest of four directions, or of eight.
fn compass(travel: Vec2, has_corners: bool) -> Option<Dir> {
    let least = travel.abs().max_element() * if has_corners { 0.414 } else { 1.0 };
    let part = |length: f32| if length.abs() >= least { length.signum() as i32 } else { 0 };
    Dir::towards(part(travel.x), part(travel.y))
}

impl Pointer {
    pub fn take(&mut self, event: &WindowEvent, hit_test: &mut HitTest) {
        match event {
            WindowEvent::CursorMoved(moved) => self.move_to(moved.position, hit_test),
            WindowEvent::CursorLeft(_) => hit_test.point_at(None),
            WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => {
                self.press(input.button, None, hit_test);
            }
            WindowEvent::MouseButtonInput(input) => self.release(input.button, hit_test),
            WindowEvent::MouseWheel(wheel) => {
                let scale = if wheel.unit == MouseScrollUnit::Line { 1.0 } else { PIXELS_A_NOTCH };
                hit_test.zoom(ZOOM_A_NOTCH.powf((wheel.y / scale).clamp(-4.0, 4.0)), self.position);
            }
            WindowEvent::PinchGesture(pinch) => hit_test.zoom(pinch.0.exp(), self.position),
            WindowEvent::TouchInput(touch) => self.touch(touch, hit_test),
            WindowEvent::WindowFocused(focus) if !focus.focused => self.cancel(hit_test),
            _ => {}
        }
    }

    /// A finger held still in a pane is the right button.
    pub fn pass_time(&mut self, hit_test: &mut HitTest, awake: &mut Awake) {
        let Some(Press { touched: Some(held), surface: Surface::Pane(_), .. }) = &mut self.press
        else {
            return;
        };
        *held += seconds_held(hit_test.time.delta_secs());
        if *held < SECONDS_A_LONG_PRESS {
            awake.keep();
        } else if let Some(press) = self.press.take_if(|press| press.gesture == Gesture::Click) {
            press.click(MouseButton::Right, hit_test);
        }
    }

    fn press(&mut self, button: MouseButton, touched: Option<f32>, hit_test: &mut HitTest) {
        self.cancel(hit_test);
        let Some(surface) = hit_test.surface_at(self.position) else { return };
        if surface == Surface::Stage && button != MouseButton::Left {
            return;
        }
        let slop = if touched.is_some() { 2.0 * TAP_SLOP } else { 0.0 };
        let gesture = match button {
            MouseButton::Left if hit_test.is_drawable() => Gesture::Undecided,
            MouseButton::Left if hit_test.is_on_player(surface, self.position, slop) => {
                hit_test.send(Walk::Grab);
                Gesture::Lead
            }
            _ => Gesture::Click,
        };
        let press =
            self.press.insert(Press { button, surface, origin: self.position, gesture, touched });
        if press.gesture == Gesture::Undecided && touched.is_none() {
            press.begin_stroke(hit_test);
        }
    }

    fn move_to(&mut self, position: Vec2, hit_test: &mut HitTest) {
        let mut from = std::mem::replace(&mut self.position, position);
        if let Some(press) = &mut self.press {
            let slop = press.slop();
            if press.gesture == Gesture::Click && position.distance(press.origin) > slop {
                press.begin_drag(hit_test);
                from = press.origin;
            }
            if press.gesture == Gesture::Undecided && position.distance(press.origin) > slop {
                press.begin_stroke(hit_test);
            }
            match press.gesture {
                Gesture::Pan => return hit_test.pan(position - from),
                Gesture::Swipe(last) => return press.swipe(last, position, hit_test),
                Gesture::Stroke => {
                    let place = hit_test.place(press.surface, position);
                    hit_test.send_some(place.map(Draw::Continue));
                }
                Gesture::Click | Gesture::Undecided | Gesture::Lead | Gesture::Carry(_) => {}
            }
        }
        hit_test.point_at(hit_test.place_to_point_at(position));
    }

    fn release(&mut self, button: MouseButton, hit_test: &mut HitTest) {
        let Some(mut press) = self.press.take_if(|press| press.button == button) else { return };
        if press.gesture == Gesture::Undecided {
            press.begin_stroke(hit_test);
        }
        match press.gesture {
            Gesture::Click => press.click(button, hit_test),
            Gesture::Stroke => hit_test.send(Draw::End),
            Gesture::Carry(end) => {
                hit_test.send(Action::unordered(Carry(None)));
                hit_test.send_some(hit_test.put_down(end, self.position));
            }
            _ => {}
        }
    }

    /// Ends whatever the press was doing, without a click.
    fn cancel(&mut self, hit_test: &mut HitTest) {
        match self.press.take().map(|press| press.gesture) {
            Some(Gesture::Stroke) => hit_test.send(Draw::End),
            Some(Gesture::Carry(_)) => hit_test.send(Action::unordered(Carry(None))),
            _ => {}
        }
    }

    fn touch(&mut self, touch: &TouchInput, hit_test: &mut HitTest) {
        // The stage cannot be pinched, so there the latest finger is the one that counts.
        if touch.phase == TouchPhase::Started
            && hit_test.surface_at(touch.position) == Some(Surface::Stage)
        {
            self.fingers.clear();
        }
        let before = self.pinch();
        match (touch.phase, self.fingers.iter().position(|&(id, _)| id == touch.id)) {
            (TouchPhase::Started, _) if self.fingers.is_empty() => {
                self.fingers.push((touch.id, touch.position));
                self.move_to(touch.position, hit_test);
                self.press(MouseButton::Left, Some(0.0), hit_test);
            }
            (TouchPhase::Started, _) => {
                self.fingers.push((touch.id, touch.position));
                let is_fresh = |press: &mut Press| {
                    press.gesture == Gesture::Stroke
                        && press.touched.is_some_and(|held| held < SECONDS_TO_PINCH)
                };
                hit_test.send_some(self.press.take_if(is_fresh).map(|_| Draw::Cancel));
                self.cancel(hit_test);
            }
            (TouchPhase::Moved, Some(finger)) => {
                self.fingers[finger].1 = touch.position;
                if let Some(((from, old_gap), (to, gap))) = before.zip(self.pinch()) {
                    if hit_test.place_in_pane(to).is_some() {
                        hit_test.zoom(gap / old_gap, from);
                        hit_test.pan(to - from);
                    }
                } else {
                    self.move_to(touch.position, hit_test);
                }
            }
            (phase, Some(finger)) => {
                self.fingers.remove(finger);
                if phase == TouchPhase::Canceled {
                    self.cancel(hit_test);
                }
                self.release(MouseButton::Left, hit_test);
                hit_test.point_at(None);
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
