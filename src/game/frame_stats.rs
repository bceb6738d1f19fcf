//! `--frame-stats`: prints the median and the longest frame on exit.

use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, measure.after(bevy::window::ExitSystems));
}

/// These include making the window and compiling the shaders.
const STARTUP_FRAMES: usize = 10;

#[derive(Default)]
struct Frames {
    times: Vec<Duration>,
    /// When the last frame asked for this one, if it did: time spent asleep is not a slow frame.
    /// Bevy's own clock comes from the render thread, and would count a sleep a frame late.
    asked_at: Option<Instant>,
}

fn measure(mut frames: Local<Frames>, awake: Res<Awake>, exits: MessageReader<AppExit>) {
    let now = Instant::now();
    let asked_at = std::mem::replace(&mut frames.asked_at, awake.is_moving().then_some(now));
    frames.times.extend(asked_at.map(|asked_at| now - asked_at));
    if !exits.is_empty() {
        let mut times: Vec<_> = frames.times.iter().skip(STARTUP_FRAMES).collect();
        times.sort();
        let millis = |index: usize| times.get(index).map_or(0.0, |time| time.as_secs_f64() * 1e3);
        let (count, longest) = (times.len(), millis(times.len().saturating_sub(1)));
        println!("frames {count}, median {:.1} ms, longest {longest:.1} ms", millis(count / 2));
    }
}
