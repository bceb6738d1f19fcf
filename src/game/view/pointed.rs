//! What the user is pointing at, inspecting or carrying, which is marked in every pane.

use crate::game::board::{Board, End, MazeChanges, PointAt, Snapshot};
use crate::game::pathfinding::{Contestant, Pane, Searches, Timeline};
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let point = |at: On<PointAt>, mut pointed: ResMut<Pointed>| {
        (pointed.place, pointed.is_cursor) = (at.0, false);
    };
    let carry = |end: On<Carry>, mut pointed: ResMut<Pointed>| pointed.carried = end.0;
    let dismiss = |_: On<Dismiss>, mut pointed: ResMut<Pointed>| pointed.inspected = None;
    app.init_resource::<Pointed>()
        .add_systems(Update, (forget.in_set(Phase::Judge), describe.after(Phase::Describe)))
        .add_observer(point)
        .add_observer(carry)
        .add_observer(inspect)
        .add_observer(dismiss.run_if(in_state(Dialog::None)));
}

#[derive(Resource, Default)]
pub(crate) struct Pointed {
    /// Under the pointer, or under the keyboard's cursor.
    pub place: Option<Vec2>,
    /// Whether it was the keyboard.
    pub is_cursor: bool,
    /// The cell whose node in a search tree is under the pointer.
    pub in_tree: Option<Id>,
    /// It was clicked, and counts as pointed at while no other is.
    pub inspected: Option<Id>,
    /// It is drawn at the pointer. The maze changes only when it is put down.
    pub carried: Option<End>,
}

impl Pointed {
    pub fn cell(&self, board: &Snapshot) -> Option<Id> {
        let cell = self.in_tree.or_else(|| board.place_under(self.place?)).or(self.inspected);
        // The tree is a frame behind the board.
        cell.filter(|&cell| cell < board.map().len())
    }
}

#[derive(Event, Clone, Debug)]
pub(crate) struct Carry(pub Option<End>);

/// Inspects a cell, or stops if it is the inspected one.
#[derive(Event, Clone, Debug)]
pub(crate) struct Inspect(pub Id);

fn inspect(asked: On<Inspect>, mut pointed: ResMut<Pointed>, board: Res<Board>) {
    let cell = Some(asked.0).filter(|&cell| cell < board.map().len());
    pointed.inspected = if cell == pointed.inspected { None } else { cell };
}

fn forget(mut pointed: ResMut<Pointed>, mut changes: MazeChanges, shown: Res<Presentation>) {
    if changes.any() || !shown.search {
        pointed.inspected = None;
    }
}

fn describe(
    pointed: Res<Pointed>,
    searches: Res<Searches>,
    panes: Query<(&Pane, &Contestant)>,
    layout: Res<Layout>,
    mut status: ResMut<Status>,
) {
    let Some(cell) = pointed.inspected else { return };
    for ((_, contestant), run) in panes.iter().sort::<&Pane>().zip(&searches.runs) {
        let facts = run.trace.facts_in_words(cell).join(&t!("list-comma"));
        let sentence = format!("{}: {facts}.", contestant.name());
        // A phone's panes are too small to hold it.
        if layout.is_phone() { status.say(sentence) } else { status.details.push(sentence) }
    }
}

/// Whether the searches on screen are being studied, so that a click must not replace them.
#[derive(SystemParam)]
pub(crate) struct Studying<'w, 's> {
    mode: Single<'w, 's, &'static TimelineMode>,
    timeline: Res<'w, Timeline>,
    searches: Res<'w, Searches>,
    shown: Res<'w, Presentation>,
}

impl Studying<'_, '_> {
    pub fn click_inspects(&self) -> bool {
        let is_paused = self.timeline.paused && self.timeline.step() > 0;
        let has_persons_run = self.searches.runs.iter().any(|run| run.solver.is_none());
        self.shown.search && self.mode.is_watched() && (is_paused || has_persons_run)
    }
}
