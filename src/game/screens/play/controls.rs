//! The buttons under the maze while the player walks.

use super::attempt::Attempt;
use super::guide::WalkForMe;
use super::hint::AskForHint;
use super::solution::ToggleSolution;
use crate::game::actors::Restart;
use crate::game::pathfinding::Run;
use crate::game::player::Walk;
use crate::game::prelude::*;
use crate::game::widgets::Controls;

pub(crate) fn walk_controls(InMut(ui): InMut<Ui>, attempt: Attempt, mut controls: Controls) {
    if attempt.board.maze.has_portal(attempt.runner.walker.bound_for()) {
        controls.main_button(ui, t!("take-portal"), "E", Walk::TakePortal);
    }
    controls.button(ui, t!("restart"), "", Restart);
}

pub(super) fn help_controls(
    InMut(ui): InMut<Ui>,
    attempt: Attempt,
    mode: Single<&TimelineMode>,
    mut controls: Controls,
) {
    let Attempt { runner, shown, searches, .. } = &attempt;
    if !shown.search {
        controls.button(ui, t!("hint"), "H", AskForHint);
        if runner.walker.has_set_off() && !runner.player.has_won && !mode.is_watched() {
            let label = if runner.player.is_paused { t!("resume") } else { t!("pause") };
            controls.button(ui, label, "P", Playback::TogglePause);
        }
    }
    let label = if shown.search { t!("hide-solution") } else { t!("show-solution") };
    controls.button(ui, label, &t!("key-space"), ToggleSolution);
    let has_none = |run: &Run| run.end.is_some() && run.route().is_none() && !shown.fog;
    let obstacle = searches.runs.first().is_some_and(has_none).then(|| t!("no-route-to-walk"));
    controls.button_unless(ui, obstacle, t!("walk-for-me"), "", WalkForMe);
}
