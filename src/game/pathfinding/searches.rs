//! The one resource that the steps of every search stream into.

use super::analysis::MazeAnalysis;
use super::student_run::StudentRun;
use super::task::most_steps;
use super::trace::Trace;
use crate::game::board::{Board, Stamp};
use crate::game::prelude::*;
use crate::solve::cost::STRAIGHT;
use crate::solve::{Event, Refusal};

/// One solver's search.
pub(crate) struct Run {
    /// `None` for a person's run.
    pub solver: Option<Solver>,
    pub student: Option<Arc<StudentRun>>,
    pub trace: Trace,
    /// `None` until the task has sent the last step.
    pub end: Option<Result<Outcome, Refusal>>,
    /// How long the solver takes when nothing is recorded, once that has been measured.
    pub time: Option<Duration>,
    /// Those of its route, once they have been asked for.
    waypoints: Option<Vec<Id>>,
}

impl Run {
    pub(super) fn of_solver(problem: &Problem, solver: Solver) -> Self {
        let mut trace = Trace::new(problem, problem.has_states_for(solver));
        trace.ties = solver.conventions.ties;
        Self { solver: Some(solver), student: None, trace, end: None, time: None, waypoints: None }
    }

    pub(super) fn of_student(run: &Arc<StudentRun>) -> Self {
        let playback = &run.playback;
        let mut trace = Trace::new(&playback.problem, playback.problem.collects);
        (trace.space, trace.bounded_by) = (playback.space.clone(), playback.bounded_by.clone());
        trace.rankings.extend(playback.ranking.clone());
        trace.extend(&playback.events);
        let (student, end) = (Some(run.clone()), Some(Ok(playback.outcome.clone())));
        Self { solver: None, student, trace, end, time: None, waypoints: None }
    }

    /// A finished walk, told as a search that stands in one cell at a time.
    pub(super) fn walked(maze: &Arc<Maze>, cells: &[Id]) -> Self {
        let mut trace = Trace::new(&maze.clone().into(), false);
        let mut depths = HashMap::new();
        for (&parent, &cell) in cells[..1].iter().chain(cells).zip(cells) {
            trace.extend(&[Event::Taken { side: Side::Main, cell }]);
            let g = depths.get(&parent).map_or(0, |g| g + STRAIGHT);
            if depths.try_insert(cell, g).is_ok() {
                trace.extend(&[Event::Reached { side: Side::Main, cell, parent, g }]);
            }
        }
        let route = Route::along(maze, cells.to_vec());
        Self {
            solver: None,
            student: None,
            trace,
            end: Some(Ok(Outcome::Found(route))),
            time: None,
            waypoints: None,
        }
    }

    /// The solver, or the one that a student's search should be like. `None` for a walk.
    pub fn method(&self) -> Option<Solver> {
        self.solver.or(self.student.as_ref().map(|run| run.algorithm.solver()))
    }

    pub fn memory(&self) -> Option<Memory> {
        self.method().map(Solver::memory)
    }

    /// Whether it had more steps than the game replays.
    pub fn is_cut_short(&self) -> bool {
        self.solver.is_some_and(|solver| u64::from(self.trace.len()) >= most_steps(solver))
            && self.end == Some(Ok(Outcome::GaveUp))
    }

    /// Whether its steps are moves, which may enter a cell many times.
    pub fn revisits_cells(&self) -> bool {
        self.method().is_none_or(Solver::revisits_cells)
    }

    /// How many cells it expanded or stood in.
    pub fn cells(&self) -> u32 {
        if self.revisits_cells() { self.trace.visited() } else { self.trace.len() }
    }

    /// How the search ended, if the timeline has come that far.
    pub fn end_shown(&self) -> Option<&Result<Outcome, Refusal>> {
        if self.trace.step() == self.trace.len() { self.end.as_ref() } else { None }
    }

    /// The sentence for a search that ended without an answer.
    pub fn failure(&self, solver: &str) -> Option<String> {
        match *self.end_shown()? {
            Ok(Outcome::GaveUp)
                if self
                    .solver
                    .is_some_and(|it| it.conventions.revisit == Some(Revisit::Always)) =>
            {
                Some(t!("verdict-endless-tree", solver, steps = self.trace.len()))
            }
            _ if self.is_cut_short() => {
                Some(t!("verdict-cut-short", solver, steps = self.trace.len()))
            }
            Ok(Outcome::GaveUp) if self.trace.has_states() => {
                Some(t!("verdict-too-many-states", solver, steps = self.trace.len()))
            }
            Ok(Outcome::GaveUp) => Some(t!("verdict-gave-up", solver, steps = self.trace.len())),
            Err(why) => Some(t!("verdict-refused", solver, reason = refusal_reason(why))),
            Ok(_) => None,
        }
    }

    pub fn route(&self) -> Option<&Route> {
        self.end.as_ref()?.as_ref().ok()?.route()
    }

    pub fn waypoints_shown(&self) -> Option<&[Id]> {
        self.route_shown().and(self.waypoints.as_deref())
    }

    pub fn route_shown(&self) -> Option<&Route> {
        self.end_shown().and(self.route())
    }
}

/// The searches of the maze as it is now. Any change replaces this and every pane's task with its
/// channel, so nothing of an old search can arrive or be drawn.
#[derive(Resource, Default)]
pub(crate) struct Searches {
    /// In the order of the panes.
    pub runs: Vec<Run>,
    /// The true answers, to judge the solvers and the player by.
    pub analysis: Option<MazeAnalysis>,
    /// The first step at which two solvers take different cells.
    pub first_difference: Option<u32>,
    pub of_revision: Stamp,
    pub(super) analysing: Option<Job<MazeAnalysis>>,
    pub(super) timing: Option<Job<Vec<Option<Duration>>>>,
    /// Whether the timing has been begun.
    pub(super) is_timed: bool,
}

impl Searches {
    pub fn solvers(&self) -> Vec<Solver> {
        self.runs.iter().filter_map(|run| run.solver).collect()
    }

    pub fn student(&self) -> Option<&StudentRun> {
        self.runs.iter().find_map(|run| run.student.as_deref())
    }

    /// A cheapest route, if the one that this run shows is not.
    pub fn better_route(&self, run: &Run) -> Option<&Route> {
        let analysis = self.analysis.as_ref()?;
        analysis.excess(run.route_shown()?.cost()).and(analysis.cheapest.as_ref())
    }

    pub fn step_shown(&self) -> u32 {
        self.runs.iter().map(|run| run.trace.step()).max().unwrap_or(0)
    }

    pub fn are_complete(&self) -> bool {
        self.runs.iter().all(|run| run.end.is_some())
    }

    /// Whether nothing is being searched or timed any more.
    pub fn are_timed(&self) -> bool {
        self.is_timed && self.timing.is_none()
    }

    /// How many steps can be played so far, in lockstep.
    pub fn length(&self) -> u32 {
        // The latest step of a running search may still be missing some of its events.
        let running = self.runs.iter().filter(|run| run.end.is_none());
        let slowest = running.map(|run| run.trace.len().saturating_sub(1)).min();
        slowest.or(self.runs.iter().map(|run| run.trace.len()).max()).unwrap_or(0)
    }

    /// Whether every search has been played to its end.
    pub fn are_played_out(&self) -> bool {
        !self.runs.is_empty() && self.runs.iter().all(|run| run.end_shown().is_some())
    }

    pub(super) fn difference_within(&self, steps: std::ops::RangeInclusive<u32>) -> Option<u32> {
        let mut traces = self.runs.iter().filter(|run| !matches!(run.end, Some(Err(_))));
        let first = traces.next()?;
        let cell = |run: &Run, step| run.trace.place_taken_at(step);
        let others: Vec<&Run> = traces.collect();
        let differs = |&step: &u32| others.iter().any(|run| cell(run, step) != cell(first, step));
        if others.is_empty() { None } else { steps.into_iter().find(differs) }
    }
}

/// A walk or a student's run need not be a legal route, so only a solver's has waypoints.
pub(super) fn find_waypoints(
    mut searches: ResMut<Searches>,
    board: Res<Board>,
    shown: Res<Presentation>,
) {
    if shown.waypoints && shown.route && board.graph.is_none() && !shown.yarn {
        for run in
            searches.runs.iter_mut().filter(|run| run.solver.is_some() && run.waypoints.is_none())
        {
            run.waypoints = run.route_shown().map(|route| route.waypoint_ids(&board.maze));
        }
    }
}
