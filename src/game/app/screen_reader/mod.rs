//! Hands the interface to a screen reader, and passes its requests back to egui.
//!
//! egui describes every widget as an AccessKit tree. `desktop.rs` gives that to the system, and
//! `page.rs` to the hidden HTML that mirrors it in a browser.

mod outline;
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "page.rs")]
mod platform;
#[cfg(not(target_arch = "wasm32"))]
mod renumbering;
mod requests;

#[cfg(test)]
pub(crate) use {
    outline::Outline,
    requests::{Request, Requests},
};

use bevy_egui::egui::Event;
use bevy_egui::{EguiContext, EguiInput, EguiOutput, EguiPostUpdateSet, EguiPreUpdateSet};

use self::platform::ScreenReader;
use crate::game::prelude::*;
use crate::game::widgets::{InputCorrections, maze_stop};

pub(super) fn plugin(app: &mut App) {
    let prepare = (pass_request, choose_frame).chain();
    let prepare = prepare.after(EguiPreUpdateSet::ProcessInput).before(InputCorrections);
    app.add_plugins(platform::plugin)
        .init_resource::<requests::Requests>()
        .add_systems(PreUpdate, prepare)
        .add_systems(PostUpdate, hand_over.after(EguiPostUpdateSet::ProcessOutput));
}

/// While things move by themselves, a frame is described no more often than this. A page cannot
/// know whether anyone listens, so that is all that it costs those who do not.
const GAP_WHILE_MOVING: Duration = Duration::from_secs(2);
/// Just under the second after which the game wakes for it.
const GAP_AT_REST: Duration = Duration::from_millis(950);
/// What a key or a click brings about is on screen within so many frames.
const FRAMES_TO_ANSWER: u8 = 5;

fn pass_request(
    egui: Single<(&mut EguiContext, &mut EguiInput)>,
    mut requests: ResMut<requests::Requests>,
    mut reader: ScreenReader,
    mut awake: ResMut<Awake>,
) {
    let (mut context, mut input) = egui.into_inner();
    reader.receive(&mut requests);
    awake.keep_if(!requests.is_empty());
    requests.pass_one(context.get_mut(), &mut input.events);
}

#[derive(Default)]
struct Described {
    at: Duration,
    frames_to_come: u8,
    /// Whether anything may have changed since.
    is_outdated: bool,
    was_moving: bool,
    focus: Option<egui::Id>,
    times_spoken: u32,
}

fn choose_frame(
    egui: Single<(&mut EguiContext, &EguiInput)>,
    requests: Res<requests::Requests>,
    reader: ScreenReader,
    speech: Res<Speech>,
    time: Res<Time<Real>>,
    mut awake: ResMut<Awake>,
    mut last: Local<Described>,
) {
    if !reader.may_listen() {
        return;
    }
    let (mut context, input) = egui.into_inner();
    let (ctx, now) = (context.get_mut(), time.elapsed());
    let focus = ctx.memory(|memory| memory.focused());
    let has_news = std::mem::replace(&mut last.focus, focus) != focus
        || std::mem::replace(&mut last.times_spoken, speech.times) != speech.times;
    let is_asked = requests.has_just_passed()
        || input.events.iter().any(|event| is_for_a_control(event, focus));
    if is_asked {
        last.frames_to_come = FRAMES_TO_ANSWER;
    }
    let is_moving = awake.is_moving() || ctx.has_requested_repaint();
    last.is_outdated |= std::mem::replace(&mut last.was_moving, is_moving) || is_moving;
    let gap = if is_moving { GAP_WHILE_MOVING } else { GAP_AT_REST };
    if has_news || last.frames_to_come > 0 || now - last.at >= gap {
        (last.at, last.is_outdated) = (now, false);
        last.frames_to_come = last.frames_to_come.saturating_sub(1);
        awake.keep_if(last.frames_to_come > 0);
        ctx.enable_accesskit();
    } else {
        ctx.disable_accesskit();
    }
    // So that the frame which the game falls asleep on is described too.
    if last.is_outdated {
        awake.every_second();
    }
}

/// Not the keys that walk. They come ten a second, and their answer is speech.
fn is_for_a_control(event: &Event, focus: Option<egui::Id>) -> bool {
    use egui::Key::{A, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, D, S, W};
    let walks = |key| [ArrowDown, ArrowLeft, ArrowRight, ArrowUp, W, A, S, D].contains(key);
    match event {
        Event::Key { pressed: true, .. } if focus.is_some_and(|id| id != maze_stop()) => true,
        Event::Key { key, pressed: true, repeat: false, .. } => !walks(key),
        Event::PointerButton { pressed: false, .. } => true,
        _ => false,
    }
}

fn hand_over(
    egui: Single<(&mut EguiContext, &mut EguiOutput)>,
    requests: Res<requests::Requests>,
    speech: Res<Speech>,
    mut reader: ScreenReader,
    mut awake: ResMut<Awake>,
    mut times_spoken: Local<u32>,
) {
    let (mut context, mut output) = egui.into_inner();
    let is_unsaid = *times_spoken != speech.times && reader.may_listen();
    // A tree from before the last request would undo what the reader has just typed or focused.
    match output.platform_output.accesskit_update.take().filter(|_| requests.is_empty()) {
        Some(tree) => {
            reader.show(outline::Outline::of(context.get_mut(), tree), &speech);
            *times_spoken = speech.times;
        }
        None => awake.keep_if(is_unsaid),
    }
}
