//! What a user can choose of a solver besides its algorithm.

use super::{Conventions, Heuristic};

#[derive(Clone, Copy)]
pub(crate) struct Tuning {
    pub heuristic: Heuristic,
    /// What the heuristic is multiplied by.
    pub weight: f64,
    pub conventions: Conventions,
}

impl Tuning {
    pub const DEFAULT: Self =
        Self { heuristic: Heuristic::Auto, weight: 1.0, conventions: Conventions::NONE };
}
