//! The h that each solver goes by in a problem.

use std::sync::Arc;

use super::Problem;
use super::exact_heuristic::ExactHeuristic;
use super::own_heuristic::{UnusableGuess, in_units, usable};
use crate::maze::{Id, Maze, slices};
use crate::solve::cost::Cost;
use crate::solve::{Estimate, Heuristic, Solver, Tuning};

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
