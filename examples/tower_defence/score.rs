//! How the game stands.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Resource, Clone, Serialize, Deserialize)]
pub struct Score {
    pub steps: u32,
    pub lives: u32,
    pub gold: u32,
    pub slain: u32,
    /// What came of the latest order.
    pub news: String,
}

impl Default for Score {
    fn default() -> Self {
        Self { steps: 0, lives: 20, gold: 50, slain: 0, news: "Click to build.".into() }
    }
}
