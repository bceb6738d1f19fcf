//! The searches in words: each step that is taken by hand, and the open lists when they are asked for.

use crate::game::board::Stamp;
use crate::game::pathfinding::{Contestant, Pane, Run, Searches, Timeline};
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, tell_step.in_set(Phase::Describe)).add_observer(tell_lists);
}

/// The rest of a list is in its table.
const MOST_WAITING: usize = 8;

/// Asks how far each search has come, and what it has waiting.
#[derive(Event, Clone, Debug)]
pub(crate) struct TellSearches;

#[derive(SystemParam)]
struct Shown<'w, 's> {
    searches: Res<'w, Searches>,
    presentation: Res<'w, Presentation>,
    panes: Query<'w, 's, (&'static Pane, &'static Contestant)>,
}

impl Shown<'_, '_> {
    /// Each with its name. Fog hides them all.
    fn runs(&self) -> impl Iterator<Item = (String, &Run)> {
        let panes = self.panes.iter().sort::<&Pane>().zip(&self.searches.runs);
        let panes = panes.filter(|_| self.presentation.search && !self.presentation.fog);
        panes.map(|((pane, contestant), run)| (self.searches.label(pane.0, contestant), run))
    }
}

/// Only while paused: a search that runs would outrun any voice.
fn tell_step(
    shown: Shown,
    timeline: Res<Timeline>,
    mut speech: ResMut<Speech>,
    mut told: Local<(Stamp, u32)>,
) {
    let now = (shown.searches.of_revision, timeline.step());
    if std::mem::replace(&mut *told, now) != now && timeline.paused {
        let stepping = shown.runs().filter(|(_, run)| run.trace.step() == timeline.step());
        let steps = stepping.filter_map(|(solver, run)| run.step_in_words(&solver));
        speech.say(Topic::Step, steps.collect::<Vec<_>>().join(" "));
    }
}

fn tell_lists(
    _: On<TellSearches>,
    shown: Shown,
    mode: Single<&TimelineMode>,
    mut speech: ResMut<Speech>,
) {
    let mut sentences = Vec::new();
    for (solver, run) in shown.runs() {
        let (trace, (waiting, all)) = (&run.trace, run.waiting_to_tell(MOST_WAITING, **mode));
        sentences.extend(run.step_in_words(&solver));
        let entries = waiting.iter().map(|facts| match facts.f {
            Some(f) => {
                t!("waiting-entry", place = trace.state_name(facts), f = amount(trace.amount(f)))
            }
            None => trace.state_name(facts),
        });
        let more = (all > waiting.len()).then(|| t!("count-more", count = all - waiting.len()));
        let entries = entries.chain(more).collect::<Vec<_>>().join(&t!("list-semicolon"));
        sentences.extend((all > 0).then(|| t!("waiting-list", list = run.list_name(), entries)));
    }
    let step = match shown.runs().next() {
        Some(_) => t!("at-step", step = shown.searches.step_shown()),
        None => t!("no-search-shown"),
    };
    sentences.insert(0, step);
    speech.say(Topic::Step, sentences.join(" "));
}
