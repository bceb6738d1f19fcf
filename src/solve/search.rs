//! What every solver is: a stepper that can tell a log what it does.

use super::cost::Cost;
use super::landmarks::Guide;
use super::searchable::Searchable;
use super::{Outcome, Ranking, Solution};
use crate::maze::{Id, Maze, slices};

/// About a millisecond of work for most solvers.
const ADVANCES_IN_A_SLICE: u32 = 1 << 12;

/// Which half of a search an event belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    /// The search from the start, which is all that most solvers have.
    Main,
    /// The search from the goals, or the filling of dead ends.
    Second,
}

/// In a space that is no maze, a `cell` is a node.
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
#[derive(Clone, Default)]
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

pub(super) trait Stepper<S: ?Sized>: Send + Sync {
    /// Does a bounded amount of work, with at most one node taken up.
    fn advance(&mut self, space: &S, log: &mut impl Log) -> Option<End>;

    /// The most nodes that have been on its open lists or stack at once.
    fn peak_open(&self) -> usize;

    /// Begins again after the start and goals have moved, if it has memory worth keeping.
    fn restart(&mut self, _space: &S, _log: &mut impl Log) -> bool {
        false
    }

    /// Forgets what it keeps about nodes whose moves have changed. A restart must follow.
    fn forget(&mut self, _space: &S, _nodes: &[Id]) {}

    /// Makes now whatever index its searches would make as they go.
    fn prepare(&mut self, _space: &S) {}

    /// Until the next restart, it need not take the textbook's steps, or bounded ones, so long as
    /// its route is as cheap. It says about how many of those each of its own then stands for.
    fn hurry(&mut self, _space: &S) -> f32 {
        1.0
    }

    /// Improves its guess by landmarks until the next restart, if it guesses.
    fn set_guide(&mut self, _guide: Option<Guide>) {}

    /// Having found `goal`, begins to look for a route that does not depend on the guide.
    fn settle(&mut self, _space: &S, _goal: Id) {}
}

/// A search under way, by any solver. Give it the same space until it is restarted.
pub(crate) trait Search<S: Searchable + ?Sized = Maze>: Send + Sync {
    /// Advances up to `times` times, counting the steps.
    fn run(&mut self, space: &S, times: u32, steps: &mut Count) -> Option<Outcome<S::Route>>;

    /// Advances up to `times` times, recording everything.
    fn record(&mut self, space: &S, times: u32, log: &mut Vec<Event>) -> Option<Outcome<S::Route>>;

    fn peak_open(&self) -> usize;

    /// Begins again after the start and goals have moved, and says whether it could.
    fn restart(&mut self, space: &S, opening: &mut Vec<Event>) -> bool;

    fn forget(&mut self, space: &S, nodes: &[Id]);

    fn prepare(&mut self, space: &S);

    fn hurry(&mut self, space: &S) -> f32;

    fn set_guide(&mut self, guide: Option<Guide>);

    fn settle(&mut self, space: &S, goal: Id);
}

impl<S: Searchable + ?Sized, T: Stepper<S>> Search<S> for T {
    fn run(&mut self, space: &S, times: u32, steps: &mut Count) -> Option<Outcome<S::Route>> {
        advance(self, space, times, steps)
    }

    fn record(&mut self, space: &S, times: u32, log: &mut Vec<Event>) -> Option<Outcome<S::Route>> {
        advance(self, space, times, log)
    }

    fn peak_open(&self) -> usize {
        Stepper::peak_open(self)
    }

    fn restart(&mut self, space: &S, opening: &mut Vec<Event>) -> bool {
        Stepper::restart(self, space, opening)
    }

    fn forget(&mut self, space: &S, nodes: &[Id]) {
        Stepper::forget(self, space, nodes);
    }

    fn prepare(&mut self, space: &S) {
        Stepper::prepare(self, space);
    }

    fn hurry(&mut self, space: &S) -> f32 {
        Stepper::hurry(self, space)
    }

    fn set_guide(&mut self, guide: Option<Guide>) {
        Stepper::set_guide(self, guide);
    }

    fn settle(&mut self, space: &S, goal: Id) {
        Stepper::settle(self, space, goal);
    }
}

#[inline(always)]
fn advance<S: Searchable + ?Sized>(
    stepper: &mut impl Stepper<S>,
    space: &S,
    times: u32,
    log: &mut impl Log,
) -> Option<Outcome<S::Route>> {
    let once = |_| stepper.advance(space, log).or(space.is_too_large().then_some(End::GaveUp));
    Some(match (0..times).find_map(once)? {
        End::Found(nodes) => Outcome::Found(space.route(nodes)),
        End::NoPath => Outcome::NoPath,
        End::GaveUp => Outcome::GaveUp,
    })
}

/// A search that has taken no step yet, with what is needed to make sense of its events.
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "rankings are for display"))]
pub(crate) struct NewSearch<S: Searchable + ?Sized = Maze> {
    pub search: Box<dyn Search<S>>,
    /// What happened before the first step: the opening of the start, and perhaps the goals.
    pub opening: Vec<Event>,
    /// How each side orders its open list. Empty for a solver that walks.
    pub rankings: Vec<Ranking>,
    /// What f is, for a solver that walks in passes.
    pub bounded_by: Option<Ranking>,
}

impl<S: Searchable + ?Sized> NewSearch<S> {
    pub(super) fn walking(stepper: impl Stepper<S> + 'static) -> Self {
        Self::spreading(stepper, Vec::new(), Vec::new())
    }

    pub(super) fn spreading(
        stepper: impl Stepper<S> + 'static,
        opening: Vec<Event>,
        rankings: Vec<Ranking>,
    ) -> Self {
        Self { search: Box::new(stepper), opening, rankings, bounded_by: None }
    }
}

/// Runs a search to its end, or to `most_steps`. `run` is [`Search::run`], and also gives the peak.
/// Before each pause it tells `goes_on` how many steps there have been, and gives up if the answer
/// is no.
pub(crate) async fn run_to_end<R>(
    mut run: impl FnMut(u32, &mut Count) -> (Option<Outcome<R>>, usize),
    most_steps: u64,
    goes_on: impl Fn(u64) -> bool,
) -> Solution<R> {
    let mut steps = Count::default();
    loop {
        let times = (most_steps - steps.0).min(ADVANCES_IN_A_SLICE.into());
        let (outcome, peak_open) = run(times as u32, &mut steps);
        let gives_up = || (steps.0 == most_steps || !goes_on(steps.0)).then_some(Outcome::GaveUp);
        if let Some(outcome) = outcome.or_else(gives_up) {
            return Solution { outcome, expanded: steps.0, peak_open };
        }
        slices::pause().await;
    }
}
