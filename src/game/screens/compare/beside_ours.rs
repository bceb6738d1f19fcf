//! A program's run in a pane, and ours of the same kind beside it. Code and Class are built on this.

use super::answer::{Homework, judge, stop_judging};
use super::marking::mark_fault;
use crate::game::board::{Board, Snapshot, Source};
use crate::game::pathfinding::{Contestant, Panes, Searches};
use crate::game::prelude::*;
use crate::game::widgets::{AddSection, Slot};
use crate::teach::homework::Algorithm;
use crate::teach::marking::Exercise;

/// Judges answers on that screen too, and marks their faults.
pub(crate) fn watch_on(app: &mut App, screen: Screen) {
    let forget = |mut homework: ResMut<Homework>| homework.forget_authored();
    let begin = |mut layout: ResMut<Layout>| layout.are_panes_in_front = false;
    app.add_systems(Update, judge.in_set(Phase::Judge).run_if(in_state(screen)))
        .add_systems(OnEnter(screen), begin)
        .add_systems(OnExit(screen), (stop_judging, forget))
        .add_section(screen, Slot::Centre, mark_fault);
}

/// Puts a test's maze on the board. Undo brings back the one from before.
pub(crate) fn show_exercise(board: &mut Board, exercise: &Exercise) {
    if board.carving.is_some() || board.problem() != exercise.problem {
        let source = Source::Opened { name: translated(&exercise.title()), seed: None };
        let recipe = board.panel_recipe().clone();
        board.replace(Snapshot::new(exercise.problem.clone(), recipe, source));
    }
}

#[derive(SystemParam)]
pub(crate) struct BesideOurs<'w, 's> {
    panes: Panes<'w, 's>,
    shown: ResMut<'w, Presentation>,
    mode: Single<'w, 's, &'static mut TimelineMode>,
    preferences: Res<'w, Preferences>,
    board: Res<'w, Board>,
    homework: Res<'w, Homework>,
    searches: Res<'w, Searches>,
}

impl BesideOurs<'_, '_> {
    pub fn show(&mut self, screen: Screen, algorithm: Algorithm) {
        let Self { panes, shown, mode, preferences, board, homework, searches } = self;
        (shown.search, shown.route, shown.yarn) = (true, true, board.collects);
        (shown.names_contestants, shown.has_timeline_controls) = (true, true);
        (shown.has_workbench, shown.settings) =
            (true, &[SharedSettings::Maze, SharedSettings::Speed, SharedSettings::Overlays]);
        ***mode = TimelineMode::Compared;

        let problem = board.problem();
        // The last run stays until the next is judged, so that the panes do not jump.
        let last = searches.runs.first().and_then(|run| run.student.as_ref());
        let last = last.filter(|run| homework.is_judging(board) && run.problem == problem);
        let run = homework.run_on(board).or(last).filter(|run| run.author.is_some());
        let ours = Contestant::Solver(preferences.in_course(algorithm.solver(), &problem));
        panes.show(screen, run.cloned().map(Contestant::Student).into_iter().chain([ours]));
    }
}
