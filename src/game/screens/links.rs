//! Brings up the screen that an opened link was made on.

use crate::game::{pathfinding::*, prelude::*, storage::*};

pub(super) fn follow_link(
    opened: On<MazeOpened>,
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    (mut preferences, mut timeline): (ResMut<Preferences>, ResMut<Timeline>),
) {
    let wanted = opened.0.as_ref().map_or(**screen, |view| view.screen.parse().unwrap_or_default());
    // Learn would cover the opened maze with a lesson's.
    let possible = if wanted == Screen::Learn { Screen::Compare } else { wanted };
    NextState::set_if_neq(&mut next, possible);
    let Some(view) = &opened.0 else { return };
    match (wanted, &view.solvers[..]) {
        (_, []) => {}
        (Screen::Play | Screen::Edit, &[solver, ..]) => preferences.solver = solver,
        (_, solvers) => preferences.compared = solvers.to_vec(),
    }
    timeline.opens_at = view.step;
}
