//! Play: walking a maze, perhaps under fog or against a rival.

mod attempt;
mod controls;
mod guide;
mod help;
mod hint;
mod mid_walk;
mod modes;
mod results;
mod resume;
mod rival;
mod rules;
mod score;
mod settings;
mod solution;
mod status;

pub(crate) use controls::walk_controls;
#[cfg(test)]
pub(crate) use guide::WalkForMe;
pub(crate) use hint::AskForHint;
#[cfg(test)]
pub(crate) use hint::HintDot;
pub(crate) use mid_walk::MidWalk;
pub(crate) use results::{CompareRun, WatchSolvers};
#[cfg(test)]
pub(crate) use rival::Rival;
#[cfg(test)]
pub(crate) use score::{Score, stars};
pub(crate) use settings::PlaySettings;
#[cfg(test)]
pub(crate) use settings::{RivalKind, RivalSpeed};
pub(crate) use solution::ToggleSolution;
pub(crate) use status::describe_walk;

use self::rules::Rules;
use self::solution::SolutionShown;
use crate::game::board::Board;
use crate::game::pathfinding::{Contestant, Panes};
use crate::game::player::Player;
use crate::game::prelude::*;
use crate::game::widgets::{AddSection, Slot};

pub(super) fn plugin(app: &mut App) {
    let present = present.after(rules::begin_run).in_set(Phase::Present);
    app.add_settings::<PlaySettings>()
        .add_plugins((
            rules::plugin,
            solution::plugin,
            help::plugin,
            score::plugin,
            mid_walk::plugin,
        ))
        .add_plugins((rival::plugin, guide::plugin, hint::plugin, status::plugin, resume::plugin))
        .add_systems(Update, present.run_if(in_state(Screen::Play)))
        .add_section(Screen::Play, Slot::BelowSpeed, modes::fog_and_rival)
        .add_section(Screen::Play, Slot::Controls, walk_controls)
        .add_section(Screen::Play, Slot::Controls, controls::help_controls)
        .add_section(Screen::Play, Slot::Centre, results::card);
}

fn present(
    mut shown: ResMut<Presentation>,
    mut mode: Single<&mut TimelineMode>,
    mut panes: Panes,
    board: Res<Board>,
    preferences: Res<Preferences>,
    settings: Res<PlaySettings>,
    solution: Res<SolutionShown>,
    player: Option<Single<&Player>>,
) {
    panes.show(
        Screen::Play,
        [Contestant::Solver(preferences.in_course(preferences.solver, &board.maze.clone().into()))],
    );
    let has_won = player.is_some_and(|player| player.has_won);
    (shown.search, shown.route) = (solution.0, solution.0);
    shown.fog = Rules::of(&board, &settings).fog && !solution.0 && !has_won;
    shown.settings = SharedSettings::FOR_ONE_SOLVER;
    let is_watched = solution.0 || preferences.arrows;
    **mode = if is_watched { TimelineMode::Watched } else { TimelineMode::Unwatched };
    shown.has_timeline_controls = is_watched && !shown.fog;
}
