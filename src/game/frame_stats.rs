//! `--frame-stats`: prints the median and the longest frame on exit.

use std::time::Duration;

use bevy::prelude::*;

use super::awake::Awake;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, measure.after(bevy::window::ExitSystems));
}

/// These include making the window and compiling the shaders.
const STARTUP_FRAMES: usize = 10;

#[derive(Default)]
struct Frames {
    times: Vec<Duration>,
    /// Whether the last frame asked for this one. Time spent asleep is not a slow frame.
    was_moving: bool,
}

fn measure(
    mut frames: Local<Frames>,
    awake: Res<Awake>,
    time: Res<Time<Real>>,
    exits: MessageReader<AppExit>,
) {
    if std::mem::replace(&mut frames.was_moving, awake.is_moving()) {
        frames.times.push(time.delta());
    }
    if !exits.is_empty() {
        let mut times: Vec<_> = frames.times.iter().skip(STARTUP_FRAMES).collect();
        times.sort();
        let millis = |index: usize| times.get(index).map_or(0.0, |time| time.as_secs_f64() * 1e3);
        let (count, longest) = (times.len(), millis(times.len().saturating_sub(1)));
        println!("frames {count}, median {:.1} ms, longest {longest:.1} ms", millis(count / 2));
    }
}
