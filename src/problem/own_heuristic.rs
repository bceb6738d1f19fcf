//! A heuristic that a user wrote for a maze, and the h that each solver goes by.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::exact_heuristic::ExactHeuristic;
use super::{Formula, Problem};
use crate::maze::{Cell, Id, Maze, slices};
use crate::solve::cost::{Cost, STRAIGHT};
use crate::solve::{Estimate, Heuristic, Solver, Tuning};

/// Far above the cost of any route through a maze. A higher h counts as this.
const HIGHEST: f64 = 1e12;

/// A cell with neither a value nor a formula has the `auto` heuristic.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct OwnHeuristic {
    pub formula: Option<Formula>,
    /// They outrank the formula.
    pub values: BTreeMap<Cell, f64>,
}

/// A formula gives what no search can use. It counts as 0.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("h is a number from 0 up, and at {cell} the formula gives {value}")]
pub(crate) struct UnusableGuess {
    pub cell: Cell,
    pub value: f64,
}

impl OwnHeuristic {
    pub fn is_empty(&self) -> bool {
        self.formula.is_none() && self.values.is_empty()
    }

    /// As it was typed. The nearest of several `goals` is the one for which the formula is least.
    pub(super) fn at(&self, cell: Cell, goals: impl Iterator<Item = Cell>) -> Option<f64> {
        self.values.get(&cell).copied().or_else(|| {
            let formula = self.formula.as_ref()?;
            let to = |goal: Cell| {
                formula.at(cell.x.abs_diff(goal.x).into(), cell.y.abs_diff(goal.y).into())
            };
            goals.map(to).reduce(|least, h| if h < least || h.is_nan() { h } else { least })
        })
    }
}

fn usable(h: f64) -> f64 {
    if h.is_nan() { 0.0 } else { h.clamp(0.0, HIGHEST) }
}

/// Rounding every h alike keeps it admissible and consistent. It is not at a half, where the noise
/// in `dx / 2` would round some up and some down.
pub(super) fn in_units(h: f64) -> Cost {
    (usable(h) * STRAIGHT as f64 + 0.37) as Cost
}

impl Problem {
    /// A solver that is given a heuristic by name keeps that one, so that the two can be raced.
    pub fn guides_by_own_h(&self, solver: Solver) -> bool {
        let is_given = self.map.maze().is_some() && !self.own_h.is_empty();
        is_given && solver.is_tunable() && solver.heuristic == Heuristic::Auto
    }

    /// The solver's h in a maze, before any weight.
    pub(super) fn h_across(
        &self,
        maze: &Arc<Maze>,
        solver: Solver,
    ) -> impl Fn(Id) -> Cost + Send + Sync + use<> {
        let tuning = Tuning { weight: 1.0, ..solver.tuning() };
        let (estimate, maze) = (Estimate::new(maze, &tuning, maze.goal_ids()), maze.clone());
        let own = if self.guides_by_own_h(solver) { self.own_h.clone() } else { Arc::default() };
        move |cell| {
            own.at(maze.grid().cell(cell), maze.goals()).map_or_else(|| estimate.at(cell), in_units)
        }
    }

    /// The problem's h as people read it: a graph's table, or a maze's own, or else `auto`.
    pub fn guesses(&self) -> impl Fn(Id) -> f64 + Clone + Send + Sync + use<> {
        let (problem, auto) = (self.clone(), self.map.maze().map(|maze| ExactHeuristic::new(maze)));
        move |place| match problem.map.maze().zip(auto.as_ref()) {
            Some((maze, auto)) => {
                let own = problem.own_h.at(maze.grid().cell(place), maze.goals());
                own.map_or_else(|| auto.at(place), usable)
            }
            None => problem.map.graph().map_or(0.0, |graph| graph.nodes[place as usize].h),
        }
    }

    pub async fn check_own_h(&self) -> Result<(), UnusableGuess> {
        let Some(maze) = self.map.maze().filter(|_| !self.own_h.is_empty()) else { return Ok(()) };
        for y in 0..maze.height() {
            for id in maze.grid().row(y).filter(|&id| maze.is_open(id)) {
                let cell = maze.grid().cell(id);
                let value = self.own_h.at(cell, maze.goals()).unwrap_or(0.0);
                if !(0.0..f64::INFINITY).contains(&value) {
                    return Err(UnusableGuess { cell, value });
                }
            }
            slices::pause().await;
        }
        Ok(())
    }
}
