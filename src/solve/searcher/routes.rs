//! A route as soon as possible, and the measuring of the map that makes later ones sooner.

use super::kind::Kind;
use crate::maze::Id;
use crate::solve::cost::in_moves;
use crate::solve::landmarks::{CELLS_A_CANDIDATE, Landmarks};
use crate::solve::{Estimate, Outcome, Solution, Solver, Tuning};

// Work is counted in nanoseconds on a usual machine, though no clock is read.
/// About a third of what a step takes, so that no call is much slower than its own search.
const CREDIT_A_STEP: i64 = 7;
const CREDIT_A_JUMP: i64 = 14;
/// Landmarks wait until searches have taken a step for so many cells, which takes about as long as
/// the first of them would.
const CELLS_A_STEP: i64 = 2;
const WORK_TO_LABEL: i64 = 2;

/// Landmarks are worth their time only for routes that cost this many times the plain guess.
const DETOUR: f64 = 1.01;
/// And worth making only for routes that cost this many times the plain guess.
const LONG_DETOUR: f64 = 1.05;

struct Work {
    steps: i64,
    /// How many steps of the plain search each stands for.
    worth: f32,
}

impl Kind {
    /// What the solver finds between open cells, with some others `barred`. If `is_settled`, that
    /// depends on no earlier call.
    pub fn quickest(
        &mut self,
        start: Id,
        goals: &[Id],
        barred: &[Id],
        is_settled: bool,
    ) -> Outcome {
        let (outcome, gain) = self.while_barred(barred, |kind| {
            let mut goals: Vec<Id> =
                goals.iter().copied().filter(|&it| kind.map.is_open(it)).collect();
            let is_hopeful = |goal: &Id| kind.may_reach(start, *goal);
            if !goals.iter().any(is_hopeful) {
                return (Outcome::NoPath, None);
            } else if kind.solver.gains_from_landmarks() {
                // Another solver's route could change with its goals, and so with what is known.
                goals.retain(is_hopeful);
            }
            kind.search_with_guide(start, &goals, is_settled)
        });
        if let Some(Work { steps, worth }) = gain {
            let rate =
                if self.solver.untuned() == Solver::JPS { CREDIT_A_JUMP } else { CREDIT_A_STEP };
            let (credit, is_found) =
                ((worth * (rate * steps) as f32) as i64, outcome.route().is_some());
            self.steps = self.steps.saturating_add(steps);
            if !is_found || self.steps > i64::from(self.map.open_cells()) / CELLS_A_STEP {
                self.credit += credit;
                self.spend_credit(start, is_found);
            }
        }
        outcome
    }

    /// If regions or landmarks would help such a search, it also says how much work it was.
    fn search_with_guide(
        &mut self,
        start: Id,
        goals: &[Id],
        is_settled: bool,
    ) -> (Outcome, Option<Work>) {
        self.restart(start, goals);
        let plain_guess = Estimate::new(&self.map, &Tuning::DEFAULT, goals).at(start);
        let is_detour = |cost: f64| cost > DETOUR * in_moves(plain_guess);
        let guide = self.landmarks.guide(&self.map);
        self.search.set_guide(guide.filter(|guide| is_detour(in_moves(guide.at(start)))));
        let is_cheapest = self.solver.gains_from_landmarks();
        let worth = if is_cheapest { self.search.hurry(&self.map) } else { 1.0 };
        let Solution { mut outcome, expanded, .. } = self.finish();
        if is_settled
            && is_cheapest
            && let Some(&goal) = outcome.route().and_then(|route| route.ids().last())
        {
            self.search.settle(&self.map, goal);
            outcome = self.finish().outcome;
        }
        self.search.set_guide(None);
        let would_gain =
            outcome.route().is_none_or(|route| route.cost() > LONG_DETOUR * in_moves(plain_guess));
        (outcome, would_gain.then_some(Work { steps: expanded as i64, worth }))
    }

    /// False only if the regions are known, and say so.
    #[inline]
    pub fn may_reach(&self, start: Id, goal: Id) -> bool {
        self.regions.known().is_none_or(|regions| regions.of(goal) == regions.of(start))
    }

    /// It may end in debt, by one slice of work.
    fn spend_credit(&mut self, start: Id, has_found_route: bool) {
        while self.credit > 0 {
            let work = match has_found_route {
                true => self.work_on_landmarks(start),
                false => self.work_on_regions(),
            };
            self.credit -= work.unwrap_or(self.credit);
        }
    }

    /// Does all the work that searches from `start` would pay for.
    pub fn prepare(&mut self, start: Id) {
        self.search.prepare(&self.map);
        self.regions.whole(&self.map);
        while self.work_on_landmarks(start).is_some() {}
    }

    fn work_on_regions(&mut self) -> Option<i64> {
        self.regions.known().is_none().then(|| {
            self.regions.label_rows(&self.map, 1);
            WORK_TO_LABEL * i64::from(self.map.width())
        })
    }

    fn work_on_landmarks(&mut self, start: Id) -> Option<i64> {
        if !self.solver.gains_from_landmarks() || !Landmarks::fit(&self.map) {
            return None;
        }
        if !self.landmarks.are_begun() {
            if let Some(work) = self.work_on_regions() {
                return Some(work);
            }
            // The first goes as far down the map as there is a way.
            let below = (start..self.map.grid().len()).step_by(CELLS_A_CANDIDATE);
            let place = below.rev().find(|&cell| self.may_reach(start, cell))?;
            self.landmarks.add(&self.map, place);
        }
        self.landmarks.work(&self.map).map(|work| work as i64)
    }
}
