//! `--frame-stats`: prints the median, the longest and the mean frame on exit, and the same of the game's own
//! work in a frame, which leaves out the drawing.

use bevy::time::TimeSystems;

use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let begin = |mut frames: ResMut<Frames>| frames.began = Some(Instant::now());
    app.init_resource::<Frames>()
        .add_systems(First, begin.before(TimeSystems))
        .add_systems(Last, measure.after(bevy::window::ExitSystems));
}

/// These include making the window and compiling the shaders.
const STARTUP_FRAMES: usize = 10;

#[derive(Resource, Default)]
struct Frames {
    times: Vec<Duration>,
    work: Vec<Duration>,
    began: Option<Instant>,
    /// When the last frame asked for this one, if it did: time spent asleep is not a slow frame.
    /// Bevy's own clock comes from the render thread, and would count a sleep a frame late.
    asked_at: Option<Instant>,
}

fn measure(mut frames: ResMut<Frames>, awake: Res<Awake>, exits: MessageReader<AppExit>) {
    let (now, frames) = (Instant::now(), &mut *frames);
    let asked_at = std::mem::replace(&mut frames.asked_at, awake.is_moving().then_some(now));
    frames.times.extend(asked_at.map(|asked_at| now - asked_at));
    frames.work.extend(frames.began.map(|began| now - began));
    if !exits.is_empty() {
        let count = frames.times.len().saturating_sub(STARTUP_FRAMES);
        println!("frames {count}, {}", summary(&frames.times));
        println!("own work: {}", summary(&frames.work));
    }
}

fn summary(times: &[Duration]) -> String {
    let mut times: Vec<_> = times.iter().skip(STARTUP_FRAMES).collect();
    times.sort();
    let millis = |index: usize| times.get(index).map_or(0.0, |time| time.as_secs_f64() * 1e3);
    let (median, longest) = (millis(times.len() / 2), millis(times.len().saturating_sub(1)));
    let mean = (0..times.len()).map(millis).sum::<f64>() / times.len().max(1) as f64;
    format!("median {median:.2} ms, longest {longest:.1} ms, mean {mean:.2} ms")
}
