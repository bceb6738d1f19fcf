//! What a search knows about a cell or a node, in words.

use super::trace::{Facts, Trace};
use crate::game::prelude::*;

/// More goals than this are only counted.
const MOST_GOALS_NAMED: usize = 8;

impl Trace {
    /// "g 3 + h 4 = f 7", or as much of it as the solver uses.
    pub fn numbers_in_words(&self, facts: &Facts) -> String {
        let cost = |cost: Cost| amount(self.amount(cost));
        match (facts.h, facts.f) {
            (Some(h), Some(f)) if Some(f) == facts.g.checked_add(h) => {
                t!("numbers-sum", g = cost(facts.g), h = cost(h), f = cost(f))
            }
            (Some(h), _) => t!("numbers-guess", h = cost(h)),
            (None, _) if self.counts_moves() => t!("numbers-moves", g = cost(facts.g)),
            (None, _) => t!("numbers-so-far", g = cost(facts.g)),
        }
    }

    /// A g, h or f where there is little room: in a maze, to a tenth of a move.
    pub fn short_cost(&self, cost: Cost) -> String {
        let is_maze = self.problem.map.maze().is_some();
        amount(if is_maze { (self.amount(cost) * 10.0).round() / 10.0 } else { self.amount(cost) })
    }

    pub fn name(&self, place: Id) -> String {
        self.problem.map.name(place)
    }

    /// What a state has yet to collect, if the problem is to collect.
    pub fn left_in_words(&self, state: Id) -> Option<String> {
        let left: Vec<Id> = self.goals_left(state)?.collect();
        let names: Vec<String> =
            left.iter().take(MOST_GOALS_NAMED).map(|&it| self.name(it)).collect();
        let more = if left.len() > names.len() { " …" } else { "" };
        Some(t!("facts-left", count = left.len(), goals = names.join(" · ") + more))
    }

    /// The lines shown for the place under the pointer.
    pub fn facts_in_words(&self, place: Id) -> Vec<String> {
        let name = self.name(place);
        let Some(facts) = self.facts(place) else { return vec![name, t!("facts-unreached")] };
        if facts.side == Side::Second && !self.is_two_way() {
            return vec![name, t!("facts-filled", step = facts.opened)];
        }
        let lines = [
            Some(format!("{name}   {}", self.numbers_in_words(&facts))),
            self.left_in_words(facts.state),
            Some(match facts.parent {
                Some(parent) => t!("facts-parent", parent = self.name(self.place(parent))),
                None => t!("facts-root"),
            }),
            Some(match facts.expanded {
                Some(step) => t!("facts-expanded", opened = facts.opened, expanded = step),
                None => t!("facts-open", opened = facts.opened),
            }),
            self.visits_to(place).filter(|&count| count > 1).map(|count| t!("facts-visits", count)),
        ];
        lines.into_iter().flatten().collect()
    }
}
