//! What a screen reader is told without being asked to read. It is brief, and waits until things rest.

use std::collections::BTreeMap;
use std::time::Duration;

use bevy::prelude::*;

use super::actions::Intercept;
use super::awake::Awake;
use super::notices::Notices;
use super::phase::Phase;
use super::status::Status;

pub(super) fn plugin(app: &mut App) {
    let read_clock =
        |mut speech: ResMut<Speech>, time: Res<Time<Real>>| speech.now = time.elapsed();
    app.init_resource::<Speech>()
        .add_systems(PreUpdate, read_clock)
        .add_systems(Update, (follow_status, speak).chain().in_set(Phase::Paint))
        .add_observer(note_action);
}

/// Words wait this long for others to replace them, so a key that is held says nothing until it is let go.
const SETTLING: Duration = Duration::from_millis(150);
/// A change within this time of an action is the answer to it.
const TIME_TO_ANSWER: Duration = Duration::from_secs(1);
/// The least silence before news that nobody asked for, and before that if only its numbers are new.
const GAP_BEFORE_NEWS: Duration = Duration::from_secs(2);
const GAP_BEFORE_PROGRESS: Duration = Duration::from_secs(15);

/// In the order that they are said. Only the latest words on each are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Topic {
    Wall,
    Gain,
    Notice,
    Lesson,
    Step,
    Status,
    Place,
    Hint,
}

#[derive(Resource, Default)]
pub(crate) struct Speech {
    /// The latest words, which the window or the page passes on.
    pub said: String,
    /// How often something was said, so that the same words can be told from the last time.
    pub times: u32,
    /// Each with the time when it is due.
    waiting: BTreeMap<Topic, (String, Duration)>,
    now: Duration,
    said_at: Duration,
    acted_at: Option<Duration>,
}

impl Speech {
    pub fn say(&mut self, topic: Topic, words: String) {
        self.waiting.insert(topic, (words, self.now + SETTLING));
    }

    pub fn withdraw(&mut self, topic: Topic) {
        self.waiting.remove(&topic);
    }

    /// The same as `say` for a change that may have come by itself, which then keeps `gap` from the last words.
    fn mention(&mut self, topic: Topic, words: String, gap: Duration) {
        let is_answer = self.acted_at.is_some_and(|then| self.now - then < TIME_TO_ANSWER);
        let earliest = if is_answer || self.times == 0 { self.now } else { self.said_at + gap };
        self.waiting.insert(topic, (words, earliest.max(self.now + SETTLING)));
    }
}

fn note_action(next: On<Intercept>, mut speech: ResMut<Speech>) {
    if next.0.as_ref().is_some_and(|action| action.is_ordered()) {
        speech.acted_at = Some(speech.now);
    }
}

/// The status line and the latest notice, as they were in the last frame.
#[derive(Default)]
struct Known {
    status: String,
    notice: Option<String>,
}

fn follow_status(
    status: Res<Status>,
    notices: Res<Notices>,
    mut speech: ResMut<Speech>,
    mut known: Local<Known>,
) {
    if status.text != known.status {
        let words = |text: &str| text.replace(|c: char| !c.is_alphabetic(), "");
        let is_progress = words(&status.text) == words(&known.status);
        let gap = if is_progress { GAP_BEFORE_PROGRESS } else { GAP_BEFORE_NEWS };
        speech.mention(Topic::Status, status.text.clone(), gap);
        known.status.clone_from(&status.text);
    }
    let notice = notices.last().map(|notice| &notice.text);
    if notice != known.notice.as_ref() {
        notice.into_iter().for_each(|text| speech.say(Topic::Notice, text.clone()));
        known.notice = notice.cloned();
    }
}

fn speak(mut speech: ResMut<Speech>, mut awake: ResMut<Awake>) {
    let now = speech.now;
    let Some(first) = speech.waiting.values().map(|&(_, due)| due).min() else { return };
    awake.keep_if(first <= now + SETTLING);
    awake.every_second();
    if first > now {
        return;
    }
    // All that one action brought about is said in one breath.
    let ready = speech.waiting.extract_if(.., |_, (_, due)| *due <= now + SETTLING);
    let words: Vec<String> =
        ready.map(|(_, (words, _))| words).filter(|it| !it.is_empty()).collect();
    if !words.is_empty() {
        (speech.said, speech.said_at) = (words.join(" "), now);
        speech.times += 1;
    }
}
