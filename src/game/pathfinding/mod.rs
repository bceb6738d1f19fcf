//! The pathfinding plugin: solves in a task, and streams the steps into [`Searches`].

mod heat;
mod layer;
mod survey;
mod task;
mod timeline;
mod trace;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

pub(super) use heat::Heat;
pub(super) use survey::Survey;
use task::{Report, Stream};
pub(super) use timeline::{Timeline, is_watched};
pub(super) use trace::{Facts, Trace};

use super::Phase;
use super::awake::Awake;
use super::board::{Board, Stamp};
use super::classroom::School;
use super::job::Job;
use super::mode::Mode;
use super::player::Player;
use super::preferences::{MOST_PANES, Preferences};
use crate::game::mode::Screen;
use crate::maze::{Id, Maze};
use crate::solve::cost::STRAIGHT;
use crate::solve::{Event, Memory, Outcome, Refusal, Route, Side, Solver};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Searches>()
        .init_resource::<Timeline>()
        .init_resource::<Heat>()
        .add_systems(FixedUpdate, timeline::play_on_tick)
        .add_systems(
            Update,
            (replace, receive, timeline::control, heat::measure).chain().in_set(Phase::Search),
        );
}

/// One solver's search.
pub(super) struct Run {
    /// `None` for the player's own run.
    pub solver: Option<Solver>,
    pub trace: Trace,
    /// `None` until the task has sent the last step.
    pub end: Option<Result<Outcome, Refusal>>,
}

impl Run {
    /// A finished walk, told as a search that stands in one cell at a time.
    fn walked(maze: &Maze, cells: &[Id]) -> Self {
        let mut trace = Trace::new(maze);
        let mut depths = HashMap::new();
        for (&parent, &cell) in cells[..1].iter().chain(cells).zip(cells) {
            trace.extend(&[Event::Taken { side: Side::Main, cell }]);
            let g = depths.get(&parent).map_or(0, |g| g + STRAIGHT);
            if depths.try_insert(cell, g).is_ok() {
                trace.extend(&[Event::Reached { side: Side::Main, cell, parent, g }]);
            }
        }
        Self {
            solver: None,
            trace,
            end: Some(Ok(Outcome::Found(Route::along(maze, cells.to_vec())))),
        }
    }

    /// `None` for the player's own run.
    pub fn memory(&self) -> Option<Memory> {
        self.solver.map(Solver::memory)
    }

    /// Whether its steps are moves, which may enter a cell many times.
    pub fn revisits_cells(&self) -> bool {
        self.solver.is_none_or(Solver::revisits_cells)
    }

    /// How many cells it expanded or stood in.
    pub fn cells(&self) -> u32 {
        if self.revisits_cells() { self.trace.visited() } else { self.trace.len() }
    }

    /// How the search ended, if the timeline has come that far.
    pub fn end_shown(&self) -> Option<&Result<Outcome, Refusal>> {
        self.end.as_ref().filter(|_| self.trace.step() == self.trace.len())
    }

    pub fn route(&self) -> Option<&Route> {
        self.end.as_ref()?.as_ref().ok()?.route()
    }

    pub fn route_shown(&self) -> Option<&Route> {
        self.end_shown().and(self.route())
    }
}

/// The searches of the maze as it is now. Any change replaces the whole resource, which drops the
/// task and its channel, so nothing of an old search can arrive or be drawn.
#[derive(Resource, Default)]
pub(super) struct Searches {
    pub runs: Vec<Run>,
    /// The true answers, to judge the solvers and the player by.
    pub survey: Option<Survey>,
    /// The first step at which two solvers take different cells.
    pub first_difference: Option<u32>,
    pub of_revision: Stamp,
    stream: Option<Stream>,
    surveying: Option<Job<Survey>>,
}

impl Searches {
    fn begin(board: &Board, solvers: &[Solver]) -> Self {
        let idle = Self { of_revision: board.revision(), ..default() };
        if solvers.is_empty() {
            return idle;
        }
        let run = |&solver| Run { solver: Some(solver), trace: Trace::new(&board.maze), end: None };
        Self {
            runs: solvers.iter().map(run).collect(),
            stream: Some(Stream::start(board.maze.clone(), solvers.to_vec())),
            surveying: Some(Job::start(Survey::of(board.maze.clone()))),
            ..idle
        }
    }

    pub fn solvers(&self) -> Vec<Solver> {
        self.runs.iter().filter_map(|run| run.solver).collect()
    }

    pub fn are_complete(&self) -> bool {
        self.runs.iter().all(|run| run.end.is_some())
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

    fn difference_within(&self, steps: std::ops::RangeInclusive<u32>) -> Option<u32> {
        let mut traces = self.runs.iter().filter(|run| !matches!(run.end, Some(Err(_))));
        let first = traces.next()?;
        let cell = |run: &Run, step| run.trace.taken_at(step).map(|(_, cell)| cell);
        let others: Vec<&Run> = traces.collect();
        let differs = |&step: &u32| others.iter().any(|run| cell(run, step) != cell(first, step));
        if others.is_empty() { None } else { steps.into_iter().find(differs) }
    }
}

fn replace(
    board: Res<Board>,
    mode: Res<Mode>,
    preferences: Res<Preferences>,
    school: Res<School>,
    player: Res<Player>,
    mut searches: ResMut<Searches>,
    mut timeline: ResMut<Timeline>,
) {
    let solvers = match (mode.screen, school.lesson()) {
        _ if board.carving.is_some() => &[][..],
        (_, Some(lesson)) => &lesson.solvers,
        (Screen::Play | Screen::Edit, _) => std::slice::from_ref(&preferences.solver),
        (Screen::Compare, _) => &preferences.compared,
        (Screen::Learn | Screen::Study, _) => &[],
    };
    let is_current = |run| run == player.run && searches.of_revision == board.revision();
    let has_walk = mode.compared_run.is_some_and(is_current) && !solvers.is_empty();
    let solvers = &solvers[..solvers.len().min(MOST_PANES - usize::from(has_walk))];
    let wanted = solvers.iter().copied().map(Some).chain(has_walk.then_some(None));
    if !searches.runs.iter().map(|run| run.solver).eq(wanted)
        || searches.of_revision != board.revision()
    {
        *searches = Searches::begin(&board, solvers);
        searches
            .runs
            .extend(has_walk.then(|| Run::walked(&board.maze, player.walker.trail.cells())));
        timeline.restart(preferences.animate_search || school.lesson().is_some());
    }
}

fn receive(mut searches: ResMut<Searches>, mut awake: ResMut<Awake>) {
    let searches = &mut *searches;
    if let Some(survey) = Job::poll(&mut searches.surveying, &mut awake) {
        searches.survey = Some(survey);
    }
    let compared_up_to = searches.length();
    let Some(stream) = &searches.stream else { return };
    awake.keep();
    for (index, report) in stream.drain() {
        let run = &mut searches.runs[index];
        match report {
            Report::Begun(rankings) => run.trace.set_rankings(rankings),
            Report::Events(events) => run.trace.extend(&events),
            Report::Ended(end) => run.end = Some(end),
        }
    }
    if searches.first_difference.is_none() {
        searches.first_difference =
            searches.difference_within(compared_up_to + 1..=searches.length());
    }
    if searches.are_complete() {
        searches.stream = None;
    }
}
