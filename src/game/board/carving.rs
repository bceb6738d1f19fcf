//! A maze in the making. The generation plugin moves it on.

use crate::game::prelude::*;
use crate::generate::{Ranking, RecipeError, Step};

pub(crate) struct Carving {
    pub builder: Builder,
    /// While seeds are being ranked, to choose one of this difficulty. The carving waits for it.
    pub choosing: Option<(Difficulty, Job<Result<Ranking, RecipeError>>)>,
    pub latest: Option<Step>,
    pub steps: u64,
    pub expected_steps: f64,
    pub paused: bool,
    pub hurried: bool,
}

impl Carving {
    pub fn new(builder: Builder, recipe: &Recipe) -> Self {
        let expected_steps = Builder::expected_steps(recipe);
        Self {
            builder,
            choosing: None,
            latest: None,
            steps: 0,
            expected_steps,
            paused: false,
            hurried: false,
        }
    }
}
