//! Brings up the screen that an opened link was made on.

use super::adventure::{ChosenLevel, LevelId};
use crate::game::{board::*, pathfinding::*, prelude::*, storage::*};

pub(super) fn follow_link(
    opened: On<MazeOpened>,
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    (mut preferences, mut timeline): (ResMut<Preferences>, ResMut<Timeline>),
    (board, mut level): (Res<Board>, ResMut<ChosenLevel>),
) {
    let wanted = match &opened.0 {
        Some(view) => view.screen.parse().unwrap_or_default(),
        None if !board.pieces.is_empty() && *screen != Screen::Edit => Screen::Level,
        None if screen.is_adventure() => Screen::Play,
        None => **screen,
    };
    if wanted == Screen::Level {
        level.0 = LevelId::Own;
    }
    // Learn would cover the opened maze with a lesson's.
    let possible = if wanted == Screen::Learn { Screen::Compare } else { wanted };
    NextState::set_if_neq(&mut next, possible);
    let Some(view) = &opened.0 else { return };
    match (wanted, &view.solvers[..]) {
        (_, []) | (Screen::Level, _) => {}
        (Screen::Play | Screen::Edit, &[solver, ..]) => preferences.solver = solver,
        (_, solvers) => preferences.compared = solvers.to_vec(),
    }
    timeline.opens_at = view.step;
}
