//! The side panel's part about the maze.

use super::difficulty::difficulty;
use super::mask_settings::mask_settings;
use crate::game::board::{Board, ChangeMaze};
use crate::game::generation::{MakeMaze, Rating};
use crate::game::prelude::*;
use crate::game::storage::{Autosave, MyMazes, Standing};
use crate::game::widgets::{
    Choice, Controls, button, choose, draft, fold, heading, note, row, select_all_on_focus,
    slider_row, text_field, unless,
};

/// The slider's end. One letter names each pair.
const MOST_PORTALS: u32 = 26;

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
    let mut recipe = board.panel_recipe().clone();
    if board.follows_panel() {
        heading(ui, t!("maze"));
    } else {
        heading(ui, t!("next-maze"));
        let is_stored =
            autosave.listing_of(board, &mazes).map(|it| it.standing) == Some(Standing::Stored);
        note(ui, if is_stored { t!("next-maze-about-kept") } else { t!("next-maze-about") });
    }
    presets(ui, controls, board);
    let mut is_regenerated = generators(ui, board, &mut recipe);
    if recipe.shape == Shape::Polar {
        slider_row(ui, "rings", &mut recipe.width, 1..=MAX_GAME_SIDE / 2, "");
        recipe.height = recipe.width;
    } else {
        slider_row(ui, "width", &mut recipe.width, 1..=MAX_GAME_SIDE, "");
        slider_row(ui, "height", &mut recipe.height, 1..=MAX_GAME_SIDE, "");
    }
    slider_row(ui, "loops", &mut recipe.loops, 0..=100, "%").on_hover_text(t!("loops-about"));
    let mut seed = board.seed();
    unless(ui, (!board.follows_panel() || seed.is_none()).then(|| t!("seed-fixed")), |ui| {
        row(ui, t!("seed"), |ui| seed_field(ui, &mut seed))
    });
    if seed != board.seed()
        && let Some(typed) = seed
    {
        recipe.seed = typed;
    }
    is_regenerated |= difficulty(ui, controls, &rating, shown.fog);
    fold(ui, t!("more-maze"), |ui| {
        ui.checkbox(&mut recipe.farthest_ends, t!("farthest-ends"))
            .on_hover_text(t!("farthest-ends-about"));
        shape(ui, &mut recipe);
        mask_settings(ui, controls, &mut recipe);
        bridges(ui, &mut recipe);
        extras(ui, controls, board, &mut recipe);
    });
    if recipe != *board.panel_recipe() || is_regenerated {
        let drag = ui.input(|input| input.pointer.press_start_time());
        controls.queue.send(MakeMaze::Adjust { recipe, drag });
    }
    let new = button(ui, t!("new-maze"), "R", Some(controls.palette.accent), ui.available_width());
    controls.send_if(new, MakeMaze::New);
}

fn presets(ui: &mut Ui, controls: &mut Controls, board: &Board) {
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
fn generators(ui: &mut Ui, board: &Board, recipe: &mut Recipe) -> bool {
    let (shape, is_masked) = (recipe.shape, recipe.mask.is_some());
    let choices = Generator::all().map(|generator| {
        let obstacle = (!generator.works_on(shape, is_masked)).then(|| t!("only-whole-squares"));
        Choice::explained(generator, format!("generator-{generator}")).unless(obstacle)
    });
    let is_chosen = choose(ui, t!("generator"), &mut recipe.generator, choices).inner;
    // The note on the maze that stays takes its room.
    if board.follows_panel() {
        note(ui, t!(format!("generator-{}-about", recipe.generator)));
    }
    is_chosen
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

/// A seed has more digits than egui's number field can hold, so it is typed as text.
fn seed_field(ui: &mut Ui, seed: &mut Option<u64>) -> Response {
    let id = ui.id().with("seed");
    let mut text = draft(ui, id).or(seed.map(|seed| seed.to_string())).unwrap_or_default();
    let is_valid = text.trim().parse::<u64>().is_ok() || text.is_empty();
    let colour = (!is_valid).then(|| ui.visuals().error_fg_color);
    let field =
        text_field(ui, id, &mut text, |it| it.hint_text(t!("seed-none")).text_color_opt(colour));
    let response = select_all_on_focus(field);
    if !is_valid {
        response.show_tooltip_text(t!("seed-invalid", most = u64::MAX.to_string()));
    }
    if response.changed() {
        *seed = text.trim().parse().ok().or(*seed);
    }
    response
}
