//! Short messages about something that just happened.

use std::time::Duration;

use bevy::prelude::*;

use super::Phase;
use super::action::Action;
use super::awake::Awake;
use super::mode::Mode;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(Update, expire.in_set(Phase::Prepare));
}

const READING_TIME: Duration = Duration::from_secs(7);
const MOST_SHOWN: usize = 3;

pub(super) struct Notice {
    pub text: String,
    /// A problem stays until it is dismissed.
    pub is_problem: bool,
    /// A button's label, and what it does.
    pub offer: Option<(String, Action)>,
    shown_since: Option<Duration>,
}

#[derive(Resource, Default, Deref)]
pub(super) struct Notices(Vec<Notice>);

impl Notices {
    pub fn tell(&mut self, text: String) {
        self.post(text, false);
    }

    pub fn warn(&mut self, text: String) {
        self.post(text, true);
    }

    /// Adds a button to the latest notice.
    pub fn offer(&mut self, label: String, action: Action) {
        if let Some(notice) = self.0.last_mut() {
            notice.offer = Some((label, action));
        }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    fn post(&mut self, text: String, is_problem: bool) {
        self.0.retain(|older| older.is_problem && older.text != text);
        if self.0.len() == MOST_SHOWN {
            self.0.remove(0);
        }
        self.0.push(Notice { text, is_problem, offer: None, shown_since: None });
    }
}

fn expire(
    mut actions: MessageReader<Action>,
    mut notices: ResMut<Notices>,
    mut awake: ResMut<Awake>,
    mode: Res<Mode>,
    time: Res<Time<Real>>,
) {
    if actions.read().filter(|&action| *action == Action::Dismiss).count() > 0
        && mode.dialog.is_none()
    {
        notices.clear();
    }
    let now = time.elapsed();
    notices.0.retain_mut(|notice| {
        if !notice.is_problem {
            awake.every_second();
        }
        notice.is_problem || now - *notice.shown_since.get_or_insert(now) < READING_TIME
    });
}
