//! A heuristic that a user wrote for a maze.

use std::collections::BTreeMap;

use super::Formula;
use crate::maze::Cell;
use crate::solve::cost::{Cost, STRAIGHT};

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

pub(super) fn usable(h: f64) -> f64 {
    if h.is_nan() { 0.0 } else { h.clamp(0.0, HIGHEST) }
}

/// Rounding every h alike keeps it admissible and consistent. It is not at a half, where the noise
/// in `dx / 2` would round some up and some down.
pub(super) fn in_units(h: f64) -> Cost {
    (usable(h) * STRAIGHT as f64 + 0.37) as Cost
}
