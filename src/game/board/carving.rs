//! A maze in the making. The generation plugin moves it on.

use std::sync::atomic::{AtomicU64, Ordering};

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
    pub finishing: Option<Finishing>,
}

/// The rest of a hurried carving, done in the background on a copy of the maze. It has taken the
/// builder, and the board keeps the maze as it was.
pub(crate) struct Finishing {
    pub job: Job<Result<Maze, RecipeError>>,
    pub steps: Arc<AtomicU64>,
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
            finishing: None,
        }
    }

    /// Whether a job must end before it can go on.
    pub fn is_waiting(&self) -> bool {
        self.choosing.is_some() || self.finishing.is_some()
    }

    /// A guess, from 0 to 1, since only the usual number of steps is known. It never says "all".
    pub fn share_done(&self) -> f32 {
        let in_background = self.finishing.as_ref().map(|it| it.steps.load(Ordering::Relaxed));
        let steps = self.steps + in_background.unwrap_or(0);
        (steps as f64 / self.expected_steps.max(1.0)).min(0.99) as f32
    }
}
