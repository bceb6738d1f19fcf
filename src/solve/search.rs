//! What every solver is: a stepper that can tell a log what it does.

use super::cost::Cost;
use super::landmarks::Guide;
use super::{Outcome, Ranking, Route};
use crate::maze::{Id, Maze};

/// Which half of a search an event belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    /// The search from the start, which is all that most solvers have.
    Main,
    /// The search from the goals, or the filling of dead ends.
    Second,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// A cell is taken up. Each of these begins a step of the timeline.
    Taken { side: Side, cell: Id },
    /// A cell joins the open list or stack, or gets a better way. A root is its own parent.
    Reached { side: Side, cell: Id, parent: Id, g: Cost },
    /// A cell leaves the open list or stack without being taken up.
    Dropped { side: Side, cell: Id },
    /// The next step begins a pass of iterative deepening, which enters no f over `bound`.
    Pass { bound: Cost },
}

pub(crate) trait Log {
    fn record(&mut self, event: Event);
}

impl Log for Vec<Event> {
    fn record(&mut self, event: Event) {
        self.push(event);
    }
}

/// A log that only counts steps. The compiler removes the rest of the recording.
#[derive(Default)]
pub(crate) struct Count(pub u64);

impl Log for Count {
    #[inline]
    fn record(&mut self, event: Event) {
        self.0 += u64::from(matches!(event, Event::Taken { .. }));
    }
}

/// How a search ends.
pub(super) enum End {
    Found(Vec<Id>),
    NoPath,
    GaveUp,
}

pub(super) trait Stepper: Send + Sync {
    /// Does a bounded amount of work, with at most one cell taken up.
    fn advance(&mut self, maze: &Maze, log: &mut impl Log) -> Option<End>;

    /// The most cells that have been on its open lists or stack at once.
    fn peak_open(&self) -> usize;

    /// Begins again after the maze's start and goals have moved, if it has memory worth keeping.
    fn restart(&mut self, _maze: &Maze, _log: &mut impl Log) -> bool {
        false
    }

    /// Forgets what it keeps about cells whose moves have changed. A restart must follow.
    fn forget(&mut self, _maze: &Maze, _cells: &[Id]) {}

    /// Improves its guess by landmarks until the next restart, if it guesses.
    fn set_guide(&mut self, _guide: Option<Guide>) {}
}

/// A search under way, by any solver. Give it the same maze until it is restarted.
pub(crate) trait Search: Send + Sync {
    /// Advances up to `times` times, counting the steps.
    fn run(&mut self, maze: &Maze, times: u32, steps: &mut Count) -> Option<Outcome>;

    /// Advances up to `times` times, recording everything.
    fn record(&mut self, maze: &Maze, times: u32, log: &mut Vec<Event>) -> Option<Outcome>;

    fn peak_open(&self) -> usize;

    /// Begins again after the start and goals have moved, and says whether it could.
    fn restart(&mut self, maze: &Maze, opening: &mut Vec<Event>) -> bool;

    fn forget(&mut self, maze: &Maze, cells: &[Id]);

    fn set_guide(&mut self, guide: Option<Guide>);
}

impl<S: Stepper> Search for S {
    fn run(&mut self, maze: &Maze, times: u32, steps: &mut Count) -> Option<Outcome> {
        (0..times).find_map(|_| self.advance(maze, steps)).map(|end| outcome(maze, end))
    }

    fn record(&mut self, maze: &Maze, times: u32, log: &mut Vec<Event>) -> Option<Outcome> {
        (0..times).find_map(|_| self.advance(maze, log)).map(|end| outcome(maze, end))
    }

    fn peak_open(&self) -> usize {
        Stepper::peak_open(self)
    }

    fn restart(&mut self, maze: &Maze, opening: &mut Vec<Event>) -> bool {
        Stepper::restart(self, maze, opening)
    }

    fn forget(&mut self, maze: &Maze, cells: &[Id]) {
        Stepper::forget(self, maze, cells);
    }

    fn set_guide(&mut self, guide: Option<Guide>) {
        Stepper::set_guide(self, guide);
    }
}

fn outcome(maze: &Maze, end: End) -> Outcome {
    match end {
        End::Found(cells) => Outcome::Found(Route::along(maze, cells)),
        End::NoPath => Outcome::NoPath,
        End::GaveUp => Outcome::GaveUp,
    }
}

/// A search that has taken no step yet, with what is needed to make sense of its events.
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "rankings are for display"))]
pub(crate) struct NewSearch {
    pub search: Box<dyn Search>,
    /// What happened before the first step: the opening of the start, and perhaps the goals.
    pub opening: Vec<Event>,
    /// How each side orders its open list. Empty for a solver that walks.
    pub rankings: Vec<Ranking>,
    /// What f is, for a solver that walks in passes.
    pub bounded_by: Option<Ranking>,
}

impl NewSearch {
    pub(super) fn walking(stepper: impl Stepper + 'static) -> Self {
        Self::spreading(stepper, Vec::new(), Vec::new())
    }

    pub(super) fn spreading(
        stepper: impl Stepper + 'static,
        opening: Vec<Event>,
        rankings: Vec<Ranking>,
    ) -> Self {
        Self { search: Box::new(stepper), opening, rankings, bounded_by: None }
    }
}
