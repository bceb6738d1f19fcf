//! The maze's settings that are folded away: its shape, its mask, bridges and the extras.

use super::mask_settings::mask_settings;
use crate::game::board::{Board, ChangeMaze};
use crate::game::prelude::*;
use crate::game::widgets::{Choice, Controls, choose, slider_row, unless};

/// The slider's end. One letter names each pair.
const MOST_PORTALS: u32 = 26;

pub(super) fn more_maze_settings(
    ui: &mut Ui,
    controls: &mut Controls,
    board: &Board,
    recipe: &mut Recipe,
) {
    ui.checkbox(&mut recipe.farthest_ends, t!("farthest-ends"))
        .on_hover_text(t!("farthest-ends-about"));
    shape(ui, recipe);
    mask_settings(ui, controls, recipe, board.panel_recipe());
    bridges(ui, recipe);
    extras(ui, controls, board, recipe);
}

fn shape(ui: &mut Ui, recipe: &mut Recipe) {
    let mut shape = recipe.shape;
    let shapes = Shape::all().map(|shape| Choice::new(shape, t!(format!("shape-{shape}"))));
    if choose(ui, t!("shape"), &mut shape, shapes).inner && shape != recipe.shape {
        // About as many cells as before.
        (recipe.width, recipe.height) = match (recipe.shape, shape) {
            (_, Shape::Polar) => [(recipe.width * recipe.height / 4).isqrt().max(1); 2].into(),
            (Shape::Polar, _) => [2, 3].map(|it| (5 * recipe.width / it).min(MAX_GAME_SIDE)).into(),
            _ => (recipe.width, recipe.height),
        };
        recipe.shape = shape;
    }
}

fn bridges(ui: &mut Ui, recipe: &mut Recipe) {
    let before = recipe.weave;
    unless(ui, (recipe.shape != Shape::Square).then(|| t!("only-squares")), |ui| {
        slider_row(ui, "weave", &mut recipe.weave, 0..=100, "%").on_hover_text(t!("weave-about"))
    });
    if recipe.weave > before && !recipe.generator.can_weave() {
        recipe.generator = Generator::BACKTRACKER;
    }
}

fn extras(ui: &mut Ui, controls: &mut Controls, board: &Board, recipe: &mut Recipe) {
    let cells = recipe.grid().map_or(0, |grid| grid.len());
    for (name, value, most, unit) in [
        ("braid", &mut recipe.braid, 100, "%"),
        ("blocks", &mut recipe.blocks, cells / 2, ""),
        ("mud", &mut recipe.mud, 100, "%"),
        ("portals", &mut recipe.portals, MOST_PORTALS, ""),
    ] {
        slider_row(ui, name, value, 0..=most, unit).on_hover_text(t!(format!("{name}-about")));
    }
    let generator = recipe.generator.name();
    let only_for =
        |name| (generator != name).then(|| t!("only-for", name = t!(format!("generator-{name}"))));
    unless(ui, only_for("growing-tree"), |ui| {
        slider_row(ui, "branching", &mut recipe.branching, 0..=100, "%")
    });
    let mut obstacles = recipe.obstacle_count();
    unless(ui, only_for("obstacles"), |ui| {
        slider_row(ui, "obstacles", &mut obstacles, 0..=cells.saturating_sub(2), "")
    });
    if obstacles != recipe.obstacle_count() {
        recipe.obstacles = Some(obstacles);
    }

    let mut rule = board.maze.diagonals();
    let rules = Diagonals::all().map(|rule| Choice::explained(rule, format!("diagonals-{rule}")));
    unless(ui, (!board.maze.grid().is_square()).then(|| t!("only-squares")), |ui| {
        choose(ui, t!("diagonals"), &mut rule, rules).response
    });
    if rule != board.maze.diagonals() {
        controls.queue.send(ChangeMaze::SetDiagonals(rule));
    }
}
