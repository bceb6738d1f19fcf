//! The side panel's part about the maze.

use super::difficulty::difficulty;
use super::maze_fields::{generators, presets};
use super::more_maze_settings::{more_maze_settings, what_is_set};
use crate::game::board::Board;
use crate::game::generation::{MakeMaze, Rating};
use crate::game::prelude::*;
use crate::game::storage::{Autosave, MyMazes, Standing};
use crate::game::widgets::{
    Controls, Describe, button, fold, heading, note, row, seed_field, slider_row, unless,
};

pub(super) fn maze_settings(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    board: Res<Board>,
    autosave: Res<Autosave>,
    mazes: Res<MyMazes>,
    rating: Res<Rating>,
    shown: Res<Presentation>,
) {
    let (controls, board) = (&mut controls, &*board);
    // The widgets change a copy. If it differs at the end, that is sent as an action.
    let mut recipe = board.panel_recipe().clone();
    if board.follows_panel() {
        heading(ui, if board.experiment().is_some() { t!("next-maze") } else { t!("maze") });
    } else {
        heading(ui, t!("next-maze"));
        let is_stored =
            autosave.listing_of(board, &mazes).map(|it| it.standing) == Some(Standing::Stored);
        note(ui, if is_stored { t!("next-maze-about-kept") } else { t!("next-maze-about") });
    }
    size(ui, &mut recipe);
    let mut is_regenerated = generators(ui, &mut recipe);
    let new = button(ui, t!("new-maze"), "R", Some(controls.palette.accent), ui.available_width());
    fold(ui, t!("more-maze"), what_is_set(board, &controls.preferences), |ui| {
        note(ui, t!(format!("generator-{}-about", recipe.generator)));
        presets(ui, controls, board);
        seed(ui, board, &mut recipe);
        is_regenerated |= difficulty(ui, controls, &rating, shown.fog);
        more_maze_settings(ui, controls, board, &mut recipe);
    });
    if recipe != *board.panel_recipe() || is_regenerated {
        let drag = ui.input(|input| input.pointer.press_start_time());
        controls.queue.send(MakeMaze::Adjust { recipe, drag });
    }
    controls.send_if(new, MakeMaze::New);
}

fn seed(ui: &mut Ui, board: &Board, recipe: &mut Recipe) {
    let mut seed = board.seed();
    unless(ui, (!board.follows_panel() || seed.is_none()).then(|| t!("seed-fixed")), |ui| {
        row(ui, t!("seed"), |ui| seed_field(ui, &mut seed))
    });
    if seed != board.seed()
        && let Some(typed) = seed
    {
        recipe.seed = typed;
    }
}

fn size(ui: &mut Ui, recipe: &mut Recipe) {
    // With a column less, block letters would fall apart.
    let obstacle = recipe.block_letters().map(|_| t!("size-follows-text"));
    let mut side = |name, value: &mut u32, most| {
        unless(ui, obstacle.clone(), |ui| slider_row(ui, name, value, 1..=most, ""))
            .explained(t!("side-about", most));
    };
    if recipe.shape == Shape::Polar {
        side("rings", &mut recipe.width, MAX_GAME_SIDE / 2);
        recipe.height = recipe.width;
    } else {
        side("width", &mut recipe.width, MAX_GAME_SIDE);
        side("height", &mut recipe.height, MAX_GAME_SIDE);
    }
}
