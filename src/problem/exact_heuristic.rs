//! The h of a problem, as exact as the costs that it is added to.

use std::f64::consts::SQRT_2;

use crate::maze::{Id, Maze};
use crate::solve::cost::{Cost, STRAIGHT};
use crate::solve::{Estimate, Tuning};

const DIAGONAL: Cost = (STRAIGHT as f64 * SQRT_2).round() as Cost;

/// Multiplying by it, modulo `STRAIGHT`, undoes multiplying by `DIAGONAL`.
const PER_DIAGONAL: Cost = {
    let mut inverse = 1;
    while inverse * DIAGONAL % STRAIGHT != 1 {
        inverse += 1;
    }
    inverse
};

/// The `auto` heuristic.
#[derive(Clone)]
pub(crate) struct ExactHeuristic(Estimate);

impl ExactHeuristic {
    pub fn new(maze: &Maze) -> Self {
        Self(Estimate::new(maze, &Tuning::DEFAULT, maze.goal_ids()))
    }

    /// Our solvers round √2, and over thousands of diagonals that adds up to more than a tie. So
    /// this takes their estimate apart into straight moves and diagonals, and uses the true √2.
    pub fn at(&self, cell: Id) -> f64 {
        let cost = self.0.at(cell);
        let diagonals = cost % STRAIGHT * PER_DIAGONAL % STRAIGHT;
        let straight = (cost - diagonals * DIAGONAL) / STRAIGHT;
        straight as f64 + diagonals as f64 * SQRT_2
    }
}
