//! Gives each pane's solver a task, and takes the steps that the tasks send into [`Searches`].

use super::analysis::MazeAnalysis;
use super::panes::{Contestant, Pane};
use super::searches::{Run, Searches};
use super::task::{Report, SearchTask};
use super::timeline::{AlwaysAnimated, Timeline};
use crate::game::board::{Board, MazeChanges};
use crate::game::prelude::*;

/// Begins every search again when the maze or the panes change.
pub(super) fn start(
    board: Res<Board>,
    preferences: Res<Preferences>,
    always_animated: Query<&AlwaysAnimated>,
    mode: Single<&TimelineMode>,
    mut searches: ResMut<Searches>,
    mut timeline: ResMut<Timeline>,
    mut changes: MazeChanges,
    mut removed: RemovedComponents<Pane>,
    panes: Query<(Entity, &Pane, Ref<Contestant>)>,
    mut commands: Commands,
) {
    let has_new_panes = removed.read().count() > 0 || panes.iter().any(|(.., who)| who.is_added());
    if !changes.any() && !has_new_panes {
        return;
    }
    let (maze, count) = (&board.maze, panes.count());
    // A player needs one goal, and a solution that can be trusted.
    let is_as_posed = board.graph.is_some() || mode.is_compared();
    let problem = if is_as_posed { board.problem() } else { maze.clone().into() };
    *searches = Searches { of_revision: board.revision(), ..default() };
    timeline.restart(preferences.animate_search || !always_animated.is_empty());
    for (pane, _, contestant) in panes.iter().sort::<&Pane>() {
        match &*contestant {
            _ if board.carving.is_some() => {
                commands.entity(pane).remove::<SearchTask>();
            }
            Contestant::Nobody => {}
            Contestant::Recorded(cells) => searches.runs.push(Run::walked(maze, cells)),
            Contestant::Student(run) => searches.runs.push(Run::of_student(run)),
            &Contestant::Solver(solver) => {
                searches.runs.push(Run::of_solver(&problem, solver));
                commands.entity(pane).insert(SearchTask::start(problem.clone(), solver, count));
            }
        }
    }
    if !searches.runs.is_empty() {
        searches.analysing = Some(Job::start(MazeAnalysis::of(problem)));
    }
}

/// How long a frame spends on taking in steps.
const TIME_TO_READ: Duration = Duration::from_millis(24);

/// The same while earlier steps are playing, which must stay smooth.
const TIME_TO_READ_AHEAD: Duration = Duration::from_millis(3);

pub(super) fn receive(
    mut searches: ResMut<Searches>,
    timeline: Res<Timeline>,
    mode: Single<&TimelineMode>,
    mut awake: ResMut<Awake>,
    tasks: Query<(Entity, &Pane, &SearchTask)>,
    mut commands: Commands,
) {
    if let Some(analysis) = Job::poll(&mut searches.analysing, &mut awake) {
        searches.analysis = Some(analysis);
    }
    let (compared_up_to, count) = (searches.length(), tasks.count());
    let is_ahead = mode.is_watched() && !timeline.paused && !timeline.wants(compared_up_to);
    let time = if is_ahead { TIME_TO_READ_AHEAD } else { TIME_TO_READ };
    for (entity, pane, task) in &tasks {
        awake.keep();
        let run = &mut searches.runs[pane.0];
        for report in task.reports(time, count) {
            match report {
                Report::Started { space, rankings, bounded_by } => {
                    (run.trace.space, run.trace.rankings) = (space, rankings);
                    run.trace.bounded_by = bounded_by.map(|ranking| *ranking);
                }
                Report::Events(events) => run.trace.extend(&events),
                Report::Ended(end) => run.end = Some(end),
            }
        }
        if run.end.is_some() {
            commands.entity(entity).remove::<SearchTask>();
        }
    }
    if searches.first_difference.is_none() {
        searches.first_difference =
            searches.difference_within(compared_up_to + 1..=searches.length());
    }
}
