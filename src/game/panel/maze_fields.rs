//! The maze's settings that need more than a slider: its preset, its generator and its seed.

use crate::game::board::Board;
use crate::game::generation::MakeMaze;
use crate::game::prelude::*;
use crate::game::widgets::{Choice, Controls, Describe, choose};

pub(super) fn presets(ui: &mut Ui, controls: &mut Controls, board: &Board) {
    let recipe = board.panel_recipe();
    let fits = |preset: &Preset| {
        let Recipe { width, height, .. } = preset.recipe(0);
        let is_plain = recipe.shape == Shape::Square && recipe.mask.is_none();
        preset.is_size() && is_plain && (width, height) == (recipe.width, recipe.height)
    };
    let exact = board.preset.filter(|preset| preset.recipe(recipe.seed) == *recipe);
    let mut current = exact.or(Preset::all().find(fits));
    let choices = Preset::all().map(|preset| {
        let about = (!preset.is_size()).then(|| t!(format!("preset-{preset}-about")));
        Choice::new(Some(preset), t!(format!("preset-{preset}"))).about(about)
    });
    let choices = choices.chain([Choice::new(None, t!("preset-custom")).unlisted()]);
    if choose(ui, t!("preset"), &mut current, choices).inner {
        controls.queue.extend(current.map(|preset| MakeMaze::UsePreset(preset).into()));
    }
}

/// Says whether one was chosen, even if it is the one that the recipe had.
pub(super) fn generators(ui: &mut Ui, recipe: &mut Recipe) -> bool {
    let (shape, is_masked) = (recipe.shape, recipe.mask.is_some());
    let choices = Generator::all().map(|generator| {
        let obstacle = (!generator.works_on(shape, is_masked)).then(|| t!("only-whole-squares"));
        Choice::explained(generator, format!("generator-{generator}")).unless(obstacle)
    });
    let list = choose(ui, t!("generator"), &mut recipe.generator, choices);
    list.response.explained(t!(format!("generator-{}-about", recipe.generator)));
    list.inner
}
