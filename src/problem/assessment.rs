//! Judges a heuristic, place by place and move by move.
//!
//! It is *admissible* if it is never above the true cost, and *consistent* if it never falls by more
//! than the move costs.

use super::Problem;
use super::true_costs::NO_ROUTE;
use crate::maze::{Id, slices};
use crate::solve::cost::Cost;
use crate::solve::{Guess, Solver};

const PLACES_IN_A_SLICE: u32 = 1 << 12;

pub(crate) struct Assessment {
    /// The places whose h is above their true cost, in order.
    pub overestimates: Vec<Id>,
    /// The moves on which h falls by more than they cost, in the order of where they begin.
    pub drops: Vec<[Id; 2]>,
    guesses: Vec<Cost>,
    true_costs: Vec<Cost>,
}

impl Assessment {
    pub fn is_admissible(&self) -> bool {
        self.overestimates.is_empty()
    }

    pub fn is_consistent(&self) -> bool {
        self.drops.is_empty()
    }

    pub fn h(&self, place: Id) -> Cost {
        self.guesses[place as usize]
    }

    /// `None` where no goal can be reached, and so no h is too high.
    pub fn true_cost(&self, place: Id) -> Option<Cost> {
        Some(self.true_costs[place as usize]).filter(|&cost| cost != NO_ROUTE)
    }
}

impl Problem {
    /// Judges the h that a solver would go by, weight included, on the way to the nearest goal.
    pub async fn assess(&self, solver: Solver) -> Assessment {
        let (space, guess) = (self.places_for(solver), Guess::of_space(&solver.tuning()));
        // A weighted h is rounded twice.
        let rounding = self.map.graph().map_or(0, |graph| graph.rounding())
            + if solver.weight == 1.0 { 0 } else { solver.weight.ceil() as Cost };
        let true_costs = self.map.costs_to(self.map.goals()).await;
        let mut guesses = vec![0; true_costs.len()];
        for place in self.map.places() {
            guesses[place as usize] = guess.at(&*space, place);
            if place.is_multiple_of(PLACES_IN_A_SLICE) {
                slices::pause().await;
            }
        }
        let (mut overestimates, mut drops) = (Vec::new(), Vec::new());
        for place in self.map.places() {
            let (h, true_cost) =
                (guesses[place as usize].saturating_sub(rounding), true_costs[place as usize]);
            overestimates.extend((true_cost != NO_ROUTE && h > true_cost).then_some(place));
            let falls = |&(to, cost): &(Id, Cost)| h > cost.saturating_add(guesses[to as usize]);
            drops.extend(space.moves(place).into_iter().filter(falls).map(|(to, _)| [place, to]));
            if place.is_multiple_of(PLACES_IN_A_SLICE) {
                slices::pause().await;
            }
        }
        Assessment { overestimates, drops, guesses, true_costs }
    }
}
