//! From the states that a search numbers to the places that a pane shows.
//!
//! They are one and the same, unless the search collects goals or is a tree search.

use std::borrow::Cow;

use super::trace::{Facts, Trace};
use crate::game::prelude::*;
use crate::problem::each_bit;

impl Trace {
    pub fn place(&self, state: Id) -> Id {
        self.space.place(state)
    }

    pub fn has_states(&self) -> bool {
        self.visits.is_some()
    }

    /// How many states have been expanded at a place, if they are more than places.
    pub fn visits_to(&self, place: Id) -> Option<u32> {
        Some(self.visits.as_ref()?.count(place))
    }

    /// `None` unless the problem is to collect.
    pub fn goals_left(&self, state: Id) -> Option<impl Iterator<Item = Id>> {
        let goals =
            || each_bit(self.space.goals_left(state)).map(|it| self.problem.map.goals()[it]);
        self.problem.collects.then(goals)
    }

    /// The state that the step shown took.
    pub fn current_state(&self) -> Option<Id> {
        self.taken_at(self.step()).map(|(_, state)| state)
    }

    pub fn place_taken_at(&self, step: u32) -> Option<Id> {
        self.taken_at(step).map(|(_, state)| self.place(state))
    }

    /// Those of the state that was last expanded at a place, or else first opened there. Where both
    /// sides know it, they are of the one that expanded it.
    pub fn facts(&self, place: Id) -> Option<Facts> {
        let sides = [Side::Second, Side::Main].into_iter();
        let state = self.state_at(place)?;
        sides.filter_map(|side| self.facts_on(side, state)).max_by_key(|it| it.expanded.is_some())
    }

    /// Those of the state at a place that would be taken first, of all that are waiting there.
    pub fn facts_of_waiting(&self, side: Side, place: Id) -> Option<Facts> {
        if !self.has_states() {
            return self.facts_on(side, place);
        }
        let here = self.waiting_states(side).filter(|&state| self.place(state) == place);
        here.filter_map(|state| self.facts_on(side, state)).min_by_key(|facts| facts.f)
    }

    fn state_at(&self, place: Id) -> Option<Id> {
        let Some(visits) = &self.visits else { return Some(place) };
        let latest = visits.latest_step(place).and_then(|step| self.taken_at(step));
        latest.map(|(_, state)| state).or(visits.first_state(place))
    }

    /// What a side guesses at a place, if it guesses.
    pub(super) fn h(&self, side: Side, place: Id) -> Option<Cost> {
        let ranking = self.rankings.iter().chain(&self.bounded_by).nth(side as usize)?;
        ranking.h(&*self.space, self.state_at(place)?)
    }

    /// The places from one back to where its side began.
    pub fn way_back(&self, place: Id) -> Vec<Id> {
        let parent = |facts: &Facts| self.facts_on(facts.side, facts.parent?);
        std::iter::successors(self.facts(place), parent).map(|facts| facts.place).collect()
    }

    /// The places of the stack or, where states are more than places, of the way to the current one.
    pub fn way_here(&self) -> Cow<'_, [Id]> {
        match self.place_taken_at(self.step()).filter(|_| self.has_states()) {
            Some(place) => self.way_back(place).into(),
            None => self.stack().into(),
        }
    }
}
