//! The game sleeps between inputs unless something says that it is moving.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};

use super::actions::{ActionQueue, Intercept};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Awake>()
        .init_resource::<WinitSettings>()
        .add_message::<RequestRedraw>()
        .add_observer(|_: On<Intercept>, mut awake: ResMut<Awake>| awake.keep())
        .add_systems(Last, sleep_or_not);
}

/// Left to itself, Bevy's clock reads when the last frame was drawn. The input that ends a sleep
/// would seem to come before the sleep, and a key to have been held all through it.
pub(crate) fn clock_plugin(app: &mut App) {
    let read_clock = |mut strategy: ResMut<TimeUpdateStrategy>| {
        *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
    };
    app.add_systems(First, read_clock.before(TimeSystems));
}

/// How much of a frame's time a key or a finger counts as held. A release that falls in a slow
/// frame arrives a frame or two late, and must not turn a tap into a hold.
pub(crate) fn seconds_held(seconds: f32) -> f32 {
    seconds.min(0.08)
}

/// An action takes a frame to apply and another to draw, and egui may need one to lay itself out.
const FRAMES_TO_SETTLE: u8 = 3;

#[derive(Resource, Default)]
pub(crate) struct Awake {
    frames: u8,
    every_second: bool,
}

impl Awake {
    /// Asks for the next frames at once.
    pub fn keep(&mut self) {
        self.frames = FRAMES_TO_SETTLE;
    }

    pub fn keep_if(&mut self, is_moving: bool) {
        self.frames = if is_moving { FRAMES_TO_SETTLE } else { self.frames };
    }

    /// Asks for a frame within a second, which is enough for a clock.
    pub fn every_second(&mut self) {
        self.every_second = true;
    }

    pub fn is_moving(&self) -> bool {
        self.frames > 0
    }
}

fn sleep_or_not(
    mut awake: ResMut<Awake>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut winit: ResMut<WinitSettings>,
    queue: Res<ActionQueue>,
) {
    awake.keep_if(!queue.is_empty());
    if awake.is_moving() {
        awake.frames -= 1;
        redraw.write(RequestRedraw);
    }
    let seconds = if std::mem::take(&mut awake.every_second) { 1 } else { 60 };
    let mode = UpdateMode::reactive_low_power(Duration::from_secs(seconds));
    *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
