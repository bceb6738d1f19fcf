//! A search's step, and what it has waiting, in words.

use super::panes::Contestant;
use super::searches::{Run, Searches};
use super::trace::{Facts, Trace};
use crate::game::prelude::*;

/// A step that opens more places than this only counts the rest.
const MOST_NAMED: usize = 6;

impl Searches {
    /// A name that tells the contestant of this pane from the others.
    pub fn label(&self, pane: usize, contestant: &Contestant) -> String {
        match self.runs.get(pane).filter(|run| run.solver.is_some()) {
            Some(run) => {
                let index = self.runs[..pane].iter().filter(|run| run.solver.is_some()).count();
                solver_label_in(&run.trace.problem, &self.solvers(), index)
            }
            None => contestant.name(),
        }
    }
}

impl Run {
    /// "A* took 3,2, f 9; opened 4,2." `None` before the first step.
    pub fn step_in_words(&self, solver: &str) -> Option<String> {
        let trace = &self.trace;
        let (side, state) = trace.taken_at(trace.step())?;
        let (facts, place) = (trace.facts_on(side, state), trace.name(trace.place(state)));
        let pass = trace.pass().filter(|pass| pass.first_step == trace.step());
        let mut clauses = vec![match facts.and_then(|facts| facts.f) {
            _ if side == Side::Second && !trace.is_two_way() => t!("step-filled", solver, place),
            _ if let Some(pass) = pass => {
                t!(
                    "step-began-pass",
                    solver,
                    place,
                    pass = pass.number,
                    bound = amount(trace.amount(pass.bound))
                )
            }
            _ if trace.walks() => trace.walk_in_words(solver, facts, place),
            Some(f) => t!("step-took", solver, place, f = amount(trace.amount(f))),
            None => t!("step-went", solver, place),
        }];
        if !trace.walks() {
            let (opened, improved): (Vec<_>, Vec<_>) =
                trace.reached_from(side, state).partition(|it| it.opened == trace.step());
            let ends_here = self.route_shown().is_some();
            clauses.extend(match trace.some_names(&opened) {
                None if improved.is_empty()
                    && !ends_here
                    && facts.is_some_and(|it| it.f.is_some()) =>
                {
                    Some(t!("step-opened-nothing"))
                }
                places => places.map(|places| t!("step-opened", places)),
            });
            clauses.extend(trace.some_names(&improved).map(|places| t!("step-improved", places)));
        }
        clauses.extend(self.route_shown().map(|_| t!("step-found")));
        Some(t!("sentence", words = clauses.join(&t!("list-semicolon"))))
    }

    /// What its open list or stack is called.
    pub fn list_name(&self) -> String {
        let trace = &self.trace;
        match trace.next_side() {
            _ if self.memory() == Some(Memory::Nothing) => t!("list-nothing"),
            _ if self.memory() == Some(Memory::Chalk) => t!("list-chalk"),
            _ if trace.pass().is_some() => t!("list-stack-short"),
            _ if trace.walks() => t!("list-stack"),
            Side::Second => t!("list-from-goal"),
            Side::Main if trace.is_two_way() => t!("list-from-start"),
            Side::Main if trace.is_queue() => t!("list-queue"),
            Side::Main => t!("list-open"),
        }
    }

    /// The first of that list, and how long all of it is. While the next step is being predicted,
    /// an open list is told by place, since its own order would be the answer.
    pub fn waiting_to_tell(&self, most: usize, mode: TimelineMode) -> (Vec<Facts>, usize) {
        if self.memory() == Some(Memory::Nothing) {
            return (Vec::new(), 0);
        }
        let (mut waiting, all) = self.trace.upcoming(most);
        if mode == TimelineMode::Held && !self.trace.walks() {
            waiting.sort_by_key(|facts| facts.place);
        }
        (waiting, all)
    }
}

impl Trace {
    /// Its place, and how many goals it has left if the problem is to collect.
    pub fn state_name(&self, facts: &Facts) -> String {
        let name = self.name(facts.place);
        match self.goals_left(facts.state) {
            Some(left) => format!("{name} {}", t!("list-left", count = left.count())),
            None => name,
        }
    }

    fn walk_in_words(&self, solver: &str, facts: Option<Facts>, place: String) -> String {
        let before = self.taken_at(self.step() - 1).map(|(_, state)| state);
        let is_new = facts.is_some_and(|facts| facts.opened == self.step());
        match facts.and_then(|facts| facts.parent).filter(|_| is_new) {
            _ if before.is_none() => t!("step-began", solver, place),
            Some(parent) if Some(parent) != before => {
                t!("step-backed-up", solver, place, from = self.name(self.place(parent)))
            }
            _ if is_new => t!("step-went", solver, place),
            _ => t!("step-returned", solver, place),
        }
    }

    /// The states that the step shown found a way to, or a better way.
    fn reached_from(&self, side: Side, state: Id) -> impl Iterator<Item = Facts> {
        let jumps =
            self.jumps().rev().take_while(move |&[from, _]| from == state).map(|[_, to]| to);
        let neighbours = self.space.moves(state).into_iter().map(|(next, _)| next);
        // Walking a one-way edge backwards is no move, so a search from the goal is asked for its own.
        let from_goal = (side == Side::Second).then(|| self.waiting_states(side));
        let candidates: BTreeSet<Id> =
            neighbours.chain(jumps).chain(from_goal.into_iter().flatten()).collect();
        let found = candidates
            .into_iter()
            .filter(move |&next| self.way_found_at(side, next) == Some(self.step()));
        found
            .filter_map(move |next| self.facts_on(side, next))
            .filter(move |it| it.parent == Some(state))
    }

    fn some_names(&self, states: &[Facts]) -> Option<String> {
        let names = states.iter().take(MOST_NAMED).map(|facts| self.state_name(facts));
        let more = states.len().checked_sub(MOST_NAMED).filter(|&count| count > 0);
        (!states.is_empty()).then(|| listed(names.chain(more.map(|count| t!("count-more", count)))))
    }
}
