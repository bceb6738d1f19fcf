//! Short messages about something that just happened.

use std::time::Duration;

use bevy::prelude::*;

use super::actions::Action;
use super::awake::Awake;
use super::layout::Layout;
use super::phase::Phase;
use super::states::{Dialog, Dismiss};

pub(super) fn plugin(app: &mut App) {
    let dismiss = |_: On<Dismiss>, mut notices: ResMut<Notices>| notices.clear();
    app.init_resource::<Notices>()
        .add_systems(Update, expire.in_set(Phase::Move))
        .add_observer(|notice: On<Notice>, mut all: ResMut<Notices>| all.post(notice.clone()))
        .add_observer(close)
        .add_observer(dismiss.run_if(in_state(Dialog::None)));
}

const READING_TIME: Duration = Duration::from_secs(7);
const MOST_SHOWN: usize = 3;

#[derive(Event, Clone, Debug)]
pub(crate) struct Notice {
    pub text: String,
    /// A button's label, and what it does.
    pub offer: Option<(String, Action)>,
    /// A problem has none, and stays until it is dismissed.
    reading_time: Option<Timer>,
}

impl Notice {
    pub fn news(text: String) -> Self {
        Self { text, offer: None, reading_time: Some(Timer::new(READING_TIME, TimerMode::Once)) }
    }

    pub fn problem(text: String) -> Self {
        Self { text, offer: None, reading_time: None }
    }

    pub fn is_problem(&self) -> bool {
        self.reading_time.is_none()
    }
}

/// Takes away the notice with this text.
#[derive(Event, Clone, Debug)]
pub(crate) struct CloseNotice(pub String);

fn close(closed: On<CloseNotice>, mut notices: ResMut<Notices>) {
    notices.0.retain(|notice| notice.text != closed.0);
}

#[derive(Resource, Default, Deref)]
pub(crate) struct Notices(Vec<Notice>);

impl Notices {
    pub fn tell(&mut self, text: String) {
        self.post(Notice::news(text));
    }

    pub fn warn(&mut self, text: String) {
        self.post(Notice::problem(text));
    }

    /// Adds a button to the latest notice.
    pub fn offer(&mut self, label: String, action: impl Into<Action>) {
        if let Some(notice) = self.0.last_mut() {
            notice.offer = Some((label, action.into()));
        }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Takes away the news that `is_outdated`. A problem stays until it is dismissed.
    pub fn withdraw(&mut self, is_outdated: impl Fn(&Notice) -> bool) {
        self.0.retain(|notice| notice.is_problem() || !is_outdated(notice));
    }

    /// Moves the other's notices here.
    pub fn take_from(&mut self, other: &mut Self) {
        other.0.drain(..).for_each(|notice| self.post(notice));
    }

    fn post(&mut self, notice: Notice) {
        self.0.retain(|older| older.is_problem() && older.text != notice.text);
        if self.0.len() == MOST_SHOWN {
            self.0.remove(0);
        }
        self.0.push(notice);
    }
}

/// Runs before the frame's actions, so that a sleep does not count against the notice that ends it.
fn expire(
    mut notices: ResMut<Notices>,
    mut awake: ResMut<Awake>,
    layout: Res<Layout>,
    time: Res<Time<Real>>,
) {
    notices.0.retain_mut(|notice| {
        // Its button may be many presses of Tab away.
        let is_awaited = notice.offer.is_some() && layout.has_focus;
        let Some(timer) = notice.reading_time.as_mut().filter(|_| !is_awaited) else { return true };
        awake.every_second();
        !timer.tick(time.delta()).is_finished()
    });
}
