//! The maze's settings that are folded away: its shape, its mask, bridges and the extras.

use super::mask_settings::mask_settings;
use crate::game::board::{Board, ChangeMaze};
use crate::game::prelude::*;
use crate::game::widgets::{Choice, Controls, Describe, choose, slider_row, unless};

/// The slider's end. One letter names each pair.
const MOST_PORTALS: u32 = 26;

pub(super) fn more_maze_settings(
    ui: &mut Ui,
    controls: &mut Controls,
    board: &Board,
    recipe: &mut Recipe,
) {
    extras(ui, controls, board, recipe);
    bridges(ui, recipe);
    shape(ui, recipe);
    mask_settings(ui, controls, recipe, board.panel_recipe());
    ui.checkbox(&mut recipe.farthest_ends, t!("farthest-ends"))
        .explained(t!("farthest-ends-about"));
}

/// Each of them that is not as it usually is.
pub(super) fn what_is_set(board: &Board, preferences: &Preferences) -> Vec<Option<String>> {
    let recipe = board.panel_recipe();
    let with = |name: &str, value: u32, unit: &str| format!("{} {}{unit}", t!(name), number(value));
    let amounts = [
        ("loops", recipe.loops, "%"),
        ("mud", recipe.mud, "%"),
        ("braid", recipe.braid, "%"),
        ("blocks", recipe.blocks, ""),
        ("portals", recipe.portals, ""),
        ("weave", recipe.weave, "%"),
    ];
    let amounts = amounts.map(|(name, value, unit)| (value > 0).then(|| with(name, value, unit)));
    let has_branching = recipe.generator == Generator::GROWING_TREE
        && recipe.branching != Recipe::DEFAULT_BRANCHING;
    let obstacles = recipe.obstacles.filter(|_| recipe.generator == Generator::OBSTACLES);
    let others = [
        (recipe.shape != Shape::Square).then(|| t!(format!("shape-{}", recipe.shape))),
        recipe.mask.is_some().then(|| t!("mask")),
        (board.maze.diagonals() != Diagonals::Never).then(|| t!("diagonals")),
        preferences.difficulty.map(|level| with("difficulty", level.into(), "")),
        recipe.farthest_ends.then(|| t!("farthest-ends")),
        has_branching.then(|| with("branching", recipe.branching, "%")),
        obstacles.map(|count| with("obstacles", count, "")),
    ];
    amounts.into_iter().chain(others).collect()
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
        slider_row(ui, "weave", &mut recipe.weave, 0..=100, "%").explained(t!("weave-about"))
    });
    if recipe.weave > before && !recipe.generator.can_weave() {
        recipe.generator = Generator::BACKTRACKER;
    }
}

fn extras(ui: &mut Ui, controls: &mut Controls, board: &Board, recipe: &mut Recipe) {
    let cells = recipe.grid().map_or(0, |grid| grid.len());
    for (name, value, most, unit) in [
        ("loops", &mut recipe.loops, 100, "%"),
        ("mud", &mut recipe.mud, 100, "%"),
        ("braid", &mut recipe.braid, 100, "%"),
        ("blocks", &mut recipe.blocks, cells / 2, ""),
        ("portals", &mut recipe.portals, MOST_PORTALS, ""),
    ] {
        slider_row(ui, name, value, 0..=most, unit).explained(t!(format!("{name}-about")));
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
