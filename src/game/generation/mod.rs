//! The generation plugin: starts new mazes, and breaks one wall per fixed tick.

mod carve;
mod difficulty;
mod graphs;
mod hurry;
mod requests;
mod starting;

pub(crate) use difficulty::{Rated, Rating, choose_seed};
pub(crate) use graphs::{MakeGraph, NewExercise};
pub(crate) use requests::{ChosenRecipe, MakeMaze, MazeStarted};
pub(crate) use starting::start_carving;

use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        carve::plugin,
        hurry::plugin,
        difficulty::plugin,
        graphs::plugin,
        requests::plugin,
    ));
}
