//! Why a solver that promises the least cost came back with a worse route.

use super::trace::Trace;
use crate::game::prelude::*;

/// Costs are as people read them.
#[derive(Debug, PartialEq)]
pub(crate) enum Blame {
    /// On a cheapest route, h is above the true cost of the rest.
    Overestimate { place: Id, h: f64, rest: f64 },
    /// A place was expanded, and closed for good, before the cheapest way to it was offered.
    TakenTooSoon { place: Id, g: f64, offered_by: Id, offered_g: f64, drop: [Id; 2] },
}

impl Trace {
    /// For a search that is shown at its end.
    pub fn blame(&self, cheapest: &Route) -> Option<Blame> {
        if self.problem.collects {
            return None;
        }
        let places = cheapest.ids();
        let mut behind = vec![0.0];
        for pair in places.windows(2) {
            behind.push(behind[behind.len() - 1] + self.problem.map.move_cost(pair[0], pair[1])?);
        }
        let noise = 1e-8 * cheapest.cost();
        let h = |side, index: usize| Some(self.amount(self.h(side, places[index])?));
        let overestimate = |index: usize| {
            // The second side guesses the way back to the start.
            let rests =
                [(Side::Main, cheapest.cost() - behind[index]), (Side::Second, behind[index])];
            rests.into_iter().find_map(|(side, rest)| {
                let h = h(side, index).filter(|&h| h > rest + noise)?;
                Some(Blame::Overestimate { place: places[index], h, rest })
            })
        };
        let g_when_taken = |index: usize| {
            self.facts(places[index]).filter(|it| it.expanded.is_some()).map(|it| self.amount(it.g))
        };
        // Where the search lost the cheapest route, it either left a place open or closed it too soon.
        let is_lost =
            |&index: &usize| g_when_taken(index).is_none_or(|g| g > behind[index] + noise);
        let lost = (0..places.len()).find(is_lost);
        if let Some(blame) = lost.into_iter().chain(0..places.len()).find_map(overestimate) {
            return Some(blame);
        }
        let lost = lost.filter(|_| !self.is_two_way())?;
        let falls = |&to: &usize| {
            let fall = h(Side::Main, to - 1).zip(h(Side::Main, to)).map(|(from, to)| from - to);
            fall.is_some_and(|fall| fall > behind[to] - behind[to - 1] + noise)
        };
        let to = (1..=lost).rfind(falls)?;
        Some(Blame::TakenTooSoon {
            place: places[lost],
            g: g_when_taken(lost)?,
            offered_by: places[lost - 1],
            offered_g: behind[lost],
            drop: [places[to - 1], places[to]],
        })
    }
}
