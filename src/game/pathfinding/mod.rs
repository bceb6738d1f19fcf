//! The pathfinding plugin: each pane solves in a task, and streams its steps into [`Searches`].

mod analysis;
mod blame;
mod cell_facts;
mod heat;
mod heuristic_check;
mod open_counts;
mod panes;
mod passes;
mod searches;
mod side_history;
mod states;
mod step_words;
mod streaming;
mod student_run;
mod taken_cells;
mod task;
mod timeline;
mod timing;
mod trace;
mod visits;
mod ways;

pub(crate) use analysis::MazeAnalysis;
pub(crate) use blame::Blame;
pub(crate) use heat::Heat;
pub(crate) use heuristic_check::{HeuristicCheck, Judged};
pub(crate) use panes::{Contestant, Pane, PaneViewport, Panes};
pub(crate) use searches::{Run, Searches};
pub(crate) use side_history::SEARCH_CONSTANTS;
pub(crate) use student_run::StudentRun;
pub(crate) use timeline::{AlwaysAnimated, Timeline};
pub(crate) use trace::{Facts, Trace};

use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let systems =
        (streaming::start, streaming::receive, timeline::seek, timeline::set_pace, heat::measure)
            .chain();
    app.init_resource::<Searches>()
        .init_resource::<Timeline>()
        .init_resource::<Heat>()
        .init_resource::<HeuristicCheck>()
        .add_systems(FixedUpdate, timeline::play_on_tick)
        .add_systems(
            Update,
            (systems, searches::find_waypoints, timing::measure, heuristic_check::judge)
                .chain()
                .in_set(Phase::Search),
        )
        .add_observer(timeline::control);
}
