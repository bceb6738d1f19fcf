//! A maze in the making. The generation plugin moves it on.

use crate::game::prelude::*;
use crate::generate::Step;

pub(crate) struct Carving {
    pub builder: Builder,
    pub latest: Option<Step>,
    pub steps: u64,
    pub expected_steps: f64,
    pub paused: bool,
    pub hurried: bool,
}

impl Carving {
    pub fn new(builder: Builder, recipe: &Recipe) -> Self {
        let expected_steps = Builder::expected_steps(recipe);
        Self { builder, latest: None, steps: 0, expected_steps, paused: false, hurried: false }
    }
}
