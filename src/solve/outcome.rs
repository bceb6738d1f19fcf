//! What a search comes back with.

use super::Route;

/// How a search ended.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Outcome<R = Route> {
    /// It reached a goal.
    Found(R),
    /// It proved that no goal can be reached.
    NoPath,
    /// It stopped without knowing, as a wall follower does once it is going round in circles, or
    /// a search that has come to its limit.
    GaveUp,
}

impl<R> Outcome<R> {
    /// `found`, `no-path` or `gave-up`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Found(_) => "found",
            Self::NoPath => "no-path",
            Self::GaveUp => "gave-up",
        }
    }

    /// The route, if one was found.
    pub fn route(&self) -> Option<&R> {
        if let Self::Found(route) = self { Some(route) } else { None }
    }

    pub(crate) fn into_route(self) -> Option<R> {
        if let Self::Found(route) = self { Some(route) } else { None }
    }

    pub(crate) fn map<T>(self, change: impl FnOnce(R) -> T) -> Outcome<T> {
        match self {
            Self::Found(route) => Outcome::Found(change(route)),
            Self::NoPath => Outcome::NoPath,
            Self::GaveUp => Outcome::GaveUp,
        }
    }
}

/// A finished search: how it ended, and how much work it took.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution<R = Route> {
    pub(crate) outcome: Outcome<R>,
    pub(crate) expanded: u64,
    pub(crate) peak_open: usize,
}

impl<R> Solution<R> {
    /// The answer where no search was needed to know it.
    pub(super) const NO_PATH: Self = Self { outcome: Outcome::NoPath, expanded: 0, peak_open: 0 };

    /// How the search ended.
    pub fn outcome(&self) -> &Outcome<R> {
        &self.outcome
    }

    /// The route, if one was found.
    pub fn route(&self) -> Option<&R> {
        self.outcome.route()
    }

    /// How many steps the search took: cells taken up, the start and the goal included.
    pub fn expanded(&self) -> u64 {
        self.expanded
    }

    /// The most cells that were on the open list or stack at once.
    pub fn peak_open(&self) -> usize {
        self.peak_open
    }

    pub(super) fn map<T>(self, change: impl FnOnce(R) -> T) -> Solution<T> {
        let Self { outcome, expanded, peak_open } = self;
        Solution { outcome: outcome.map(change), expanded, peak_open }
    }
}
