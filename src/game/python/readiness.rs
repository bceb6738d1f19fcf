//! Python is looked for, or fetched, only when it is first needed.

use async_lock::OnceCell;
use bevy::tasks::futures::now_or_never;

use super::platform::{self, Interpreter};
use crate::game::prelude::*;
use crate::grading::RunError;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Python>().add_observer(hear);
}

#[derive(Resource, Clone, Default)]
pub(crate) enum Python {
    #[default]
    Unasked,
    /// With the share that has arrived, and what it will become, for tasks to wait on.
    Loading(f32, Arc<OnceCell<Python>>),
    Ready(Interpreter),
    /// With a message for the user.
    Unavailable(String),
}

#[derive(Event, Clone)]
struct PythonChanged(Python);

impl std::fmt::Debug for PythonChanged {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("PythonChanged")
    }
}

fn hear(changed: On<PythonChanged>, mut python: ResMut<Python>) {
    *python = changed.0.clone();
}

impl Python {
    /// After a failure it tries again, since Python may have been installed, or the network be back.
    pub fn prepare(&mut self, inbox: &Inbox) {
        if matches!(self, Self::Unasked | Self::Unavailable(_)) {
            let outcome = Arc::<OnceCell<Self>>::default();
            *self = Self::Loading(0.0, outcome.clone());
            let inbox = inbox.sender();
            let report = move |python| inbox.send(Action::unordered(PythonChanged(python)));
            let (progress, awaited) = (report.clone(), outcome.clone());
            platform::prepare(
                move |share| progress(Self::Loading(share, awaited.clone())),
                move |found| {
                    let python = found.map_or_else(Self::Unavailable, Self::Ready);
                    now_or_never(outcome.set(python.clone()));
                    report(python);
                },
            );
        }
    }

    /// What it is once it has stopped loading.
    pub(super) async fn loaded(&self) -> &Self {
        if let Self::Loading(_, outcome) = self { outcome.wait().await } else { self }
    }

    pub(super) fn interpreter(&self) -> Option<&Interpreter> {
        if let Self::Ready(interpreter) = self { Some(interpreter) } else { None }
    }

    /// Why nothing can be run yet.
    pub fn obstacle(&self) -> Option<String> {
        match self {
            Self::Unasked | Self::Ready(_) => None,
            Self::Loading(share, _) if (f32::EPSILON..1.0).contains(share) => {
                Some(t!("python-fetching", percent = (100.0 * share) as u32))
            }
            Self::Loading(..) => Some(t!("python-starting")),
            Self::Unavailable(why) => Some(why.clone()),
        }
    }
}

/// Python's own words stay in English.
pub(crate) fn failure_in_words(error: &RunError) -> String {
    match error {
        RunError::TimedOut(limit) => t!("run-timed-out", seconds = limit.as_secs()),
        RunError::Flooded => t!("run-flooded"),
        RunError::Interrupted => t!("run-stopped"),
        RunError::Crashed(_, said) if let Some(said) = said.strip_prefix(": ") => {
            t!("run-crashed", said)
        }
        other => t!("run-failed", cause = other.to_string()),
    }
}
