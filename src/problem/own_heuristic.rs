//! A heuristic that a user wrote for a maze.

use std::collections::BTreeMap;

use super::Formula;
use crate::maze::Cell;

/// A cell with neither a value nor a formula has the `auto` heuristic.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct OwnHeuristic {
    pub formula: Option<Formula>,
    /// They outrank the formula.
    pub values: BTreeMap<Cell, f64>,
}

impl OwnHeuristic {
    pub fn is_empty(&self) -> bool {
        self.formula.is_none() && self.values.is_empty()
    }
}
