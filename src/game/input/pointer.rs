//! The mouse and touch, over the panes.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::Clicks;
use crate::formats::Screen;
use crate::game::action::Action;
use crate::game::awake::Awake;
use crate::game::board::Board;
use crate::game::mode::Mode;
use crate::game::player::Player;
use crate::game::view::{Camera, Layout, Lens, centre_of};
use crate::maze::{Diagonals, Dir};

/// In logical pixels. A release within this of its press is a click; a finger is less exact.
const CLICK_SLOP: f32 = 4.0;
const TAP_SLOP: f32 = 12.0;
const SWIPE_LENGTH: f32 = 24.0;
const LONG_PRESS: Duration = Duration::from_millis(550);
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
    /// When a finger came down. `None` for the mouse.
    touched: Option<Duration>,
}

#[derive(PartialEq)]
enum Gesture {
    /// Has not moved enough to be more.
    Click,
    Pan,
    Stroke,
    Lead,
    /// A finger away from the player, and the way that it last sent the player.
    Swipe(Option<Dir>),
}

#[derive(SystemParam)]
pub(super) struct Surface<'w> {
    actions: MessageWriter<'w, Action>,
    layout: Res<'w, Layout>,
    camera: Res<'w, Camera>,
    board: Res<'w, Board>,
    mode: Res<'w, Mode>,
    clicks: Clicks<'w>,
    player: Res<'w, Player>,
}

impl Surface<'_> {
    fn lens(&self, pane: usize) -> Option<Lens> {
        Some(self.camera.lens(&self.board.maze, *self.layout.panes.get(pane)?, &self.layout))
    }

    fn place(&self, pane: usize, position: Vec2) -> Option<Vec2> {
        Some(self.lens(pane)?.place_at(position * self.layout.window_scale))
    }

    fn place_under(&self, position: Vec2) -> Option<Vec2> {
        self.place(self.layout.pane_at(position)?, position)
    }

    fn pan(&mut self, by: Vec2) {
        let cells = self.lens(0).map(|lens| by * self.layout.window_scale / lens.cell_size);
        self.actions.write_batch(cells.map(Action::Pan));
    }

    fn zoom(&mut self, factor: f32, position: Vec2) {
        let about = self.place_under(position);
        self.actions.write_batch(about.map(|about| Action::Zoom { factor, about }));
    }

    fn click(&mut self, press: &Press, button: MouseButton) {
        let click =
            self.place(press.pane, press.origin).and_then(|place| self.clicks.at(place, button));
        self.actions.write_batch(click);
    }

    /// Whether `position` is on the player, allowing `slop` for a finger.
    fn is_on_player(&self, pane: usize, position: Vec2, slop: f32) -> bool {
        let Some((lens, place)) = self.lens(pane).zip(self.place(pane, position)) else {
            return false;
        };
        let player = centre_of(self.board.maze.grid(), self.player.walker.bound_for());
        let reach = (slop * self.layout.window_scale / lens.cell_size).max(0.5);
        self.player.is_out && !self.player.has_won && place.distance(player) <= reach
    }
}

/// The nearest of four directions, or of eight.
fn compass(travel: Vec2, has_corners: bool) -> Option<Dir> {
    let least = travel.abs().max_element() * if has_corners { 0.414 } else { 1.0 };
    let part = |length: f32| if length.abs() >= least { length.signum() as i32 } else { 0 };
    Dir::towards(part(travel.x), part(travel.y))
}

impl Pointer {
    fn press(&mut self, button: MouseButton, touched: Option<Duration>, surface: &mut Surface) {
        self.cancel(surface);
        let Some(pane) = surface.layout.pane_at(self.position) else { return };
        let slop = if touched.is_some() { 2.0 * TAP_SLOP } else { 0.0 };
        let gesture = match (button, surface.place(pane, self.position)) {
            (MouseButton::Left, Some(place)) if surface.mode.screen == Screen::Edit => {
                surface.actions.write(Action::BeginStroke(place));
                Gesture::Stroke
            }
            (MouseButton::Left, _) if surface.is_on_player(pane, self.position, slop) => {
                surface.actions.write(Action::Grab);
                Gesture::Lead
            }
            _ => Gesture::Click,
        };
        self.press = Some(Press { button, pane, origin: self.position, gesture, touched });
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
                    surface.actions.write_batch(dir.filter(|_| dir != last).map(Action::Dash));
                    return;
                }
                Gesture::Swipe(_) => return,
                Gesture::Stroke => {
                    let place = surface.place(press.pane, position);
                    surface.actions.write_batch(place.map(Action::ContinueStroke));
                }
                Gesture::Click | Gesture::Lead => {}
            }
        }
        let place = surface.place_under(position);
        surface.actions.write(Action::Point(place));
    }

    fn release(&mut self, button: MouseButton, surface: &mut Surface) {
        match self.press.take_if(|press| press.button == button) {
            Some(press) if press.gesture == Gesture::Click => surface.click(&press, button),
            Some(press) if press.gesture == Gesture::Stroke => {
                surface.actions.write(Action::EndStroke);
            }
            _ => {}
        }
    }

    /// Ends whatever the press was doing, without a click.
    fn cancel(&mut self, surface: &mut Surface) {
        if self.press.take().is_some_and(|press| press.gesture == Gesture::Stroke) {
            surface.actions.write(Action::EndStroke);
        }
    }

    fn touch(&mut self, touch: &TouchInput, now: Duration, surface: &mut Surface) {
        let before = self.pinch();
        match (touch.phase, self.fingers.iter().position(|&(id, _)| id == touch.id)) {
            (TouchPhase::Started, _) if self.fingers.is_empty() => {
                self.fingers.push((touch.id, touch.position));
                self.move_to(touch.position, surface);
                self.press(MouseButton::Left, Some(now), surface);
            }
            (TouchPhase::Started, _) => {
                self.fingers.push((touch.id, touch.position));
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
                surface.actions.write(Action::Point(None));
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

pub(super) fn read(
    mut events: MessageReader<WindowEvent>,
    mut pointer: Local<Pointer>,
    mut surface: Surface,
    mut awake: ResMut<Awake>,
    time: Res<Time<Real>>,
) {
    let surface = &mut surface;
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => pointer.move_to(moved.position, surface),
            WindowEvent::CursorLeft(_) => drop(surface.actions.write(Action::Point(None))),
            WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => {
                pointer.press(input.button, None, surface);
            }
            WindowEvent::MouseButtonInput(input) => pointer.release(input.button, surface),
            WindowEvent::MouseWheel(wheel) => {
                let scale = if wheel.unit == MouseScrollUnit::Line { 1.0 } else { PIXELS_A_NOTCH };
                surface
                    .zoom(ZOOM_A_NOTCH.powf((wheel.y / scale).clamp(-4.0, 4.0)), pointer.position);
            }
            WindowEvent::PinchGesture(pinch) => surface.zoom(pinch.0.exp(), pointer.position),
            WindowEvent::TouchInput(touch) => pointer.touch(touch, time.elapsed(), surface),
            WindowEvent::WindowFocused(focus) if !focus.focused => pointer.cancel(surface),
            _ => {}
        }
    }
    // A finger held still is the right button.
    if let Some(Press { touched: Some(since), gesture: Gesture::Click, .. }) = pointer.press {
        awake.keep();
        if let Some(press) = pointer.press.take_if(|_| time.elapsed() - since > LONG_PRESS) {
            surface.click(&press, MouseButton::Right);
        }
    }
}
