//! The side panel's part about the maze.

use bevy_egui::egui::{Response, TextEdit, Ui, vec2};

use super::Panel;
use super::widgets::{Choice, amount, button, drop_down, fold, heading, note, row, unless};
use crate::game::action::Action;
use crate::game::board::Source;
use crate::game::files::Purpose;
use crate::game::words::t;
use crate::generate::{Generator, Mask, Recipe};
use crate::launch::MAX_GAME_SIDE;
use crate::maze::{Diagonals, Shape};
use crate::preset::Preset;

/// The slider's end. One letter names each pair.
const MOST_PORTALS: u32 = 26;

impl Panel<'_> {
    pub(super) fn maze_settings(&mut self, ui: &mut Ui) {
        heading(ui, t!("maze"));
        let board = self.scene.board;
        let mut recipe = board.recipe.clone();
        self.presets(ui);
        let is_regenerated = self.generators(ui, &mut recipe);
        if recipe.shape == Shape::Polar {
            row(ui, t!("rings"), |ui| amount(ui, &mut recipe.width, 1..=MAX_GAME_SIDE / 2, ""));
            recipe.height = recipe.width;
        } else {
            row(ui, t!("width"), |ui| amount(ui, &mut recipe.width, 1..=MAX_GAME_SIDE, ""));
            row(ui, t!("height"), |ui| amount(ui, &mut recipe.height, 1..=MAX_GAME_SIDE, ""));
        }
        row(ui, t!("loops"), |ui| amount(ui, &mut recipe.loops, 0..=100, "%"))
            .on_hover_text(t!("loops-about"));
        let mut seed = board.seed();
        row(ui, t!("seed"), |ui| seed_field(ui, &mut seed));
        recipe.seed = seed.filter(|_| seed != board.seed()).unwrap_or(recipe.seed);
        fold(ui, t!("more-maze"), |ui| {
            self.shape_and_mask(ui, &mut recipe);
            self.extras(ui, &mut recipe);
        });
        if recipe != board.recipe || is_regenerated {
            self.actions.push(Action::Carve(recipe));
        }
        let new = button(ui, t!("new-maze"), "R", Some(self.palette.accent), ui.available_width());
        self.send_if(new, Action::NewMaze);
    }

    fn presets(&mut self, ui: &mut Ui) {
        let board = self.scene.board;
        let fits = |preset: &Preset| {
            let Recipe { width, height, .. } = preset.recipe(0);
            let is_plain = board.recipe.shape == Shape::Square && board.recipe.mask.is_none();
            preset.is_size()
                && is_plain
                && (width, height) == (board.recipe.width, board.recipe.height)
        };
        let exact = board.preset.filter(|preset| preset.recipe(board.recipe.seed) == board.recipe);
        let current = exact.or(Preset::all().find(fits)).filter(|_| board.follows_recipe());
        let label = |preset: Preset| t!(format!("preset-{preset}"));
        let choices = Preset::all().map(|value| {
            let about = (!value.is_size()).then(|| t!(format!("preset-{value}-about")));
            Choice::new(value, label(value)).about(about)
        });
        let shown = current
            .map_or(if board.edited { t!("preset-edited") } else { t!("preset-custom") }, label);
        let mut chosen = None;
        row(ui, t!("preset"), |ui| drop_down(ui, shown, current, choices, &mut chosen));
        self.actions.extend(chosen.map(Action::UsePreset));
    }

    /// Says whether one was chosen, even if it is the one that the recipe had.
    fn generators(&mut self, ui: &mut Ui, recipe: &mut Recipe) -> bool {
        let label = |generator: Generator| t!(format!("generator-{generator}"));
        let about = |generator: Generator| t!(format!("generator-{generator}-about"));
        let (shape, is_masked) = (recipe.shape, recipe.mask.is_some());
        let obstacle = |generator: Generator| {
            (!generator.works_on(shape, is_masked)).then(|| t!("only-whole-squares"))
        };
        let choices = Generator::all().map(|value| {
            Choice::new(value, label(value)).about(about(value)).unless(obstacle(value))
        });
        let (shown, current) = match &self.scene.board.source {
            Source::Opened { name, .. } => (name.clone(), None),
            _ => (label(recipe.generator), Some(recipe.generator)),
        };
        let mut chosen = None;
        row(ui, t!("generator"), |ui| drop_down(ui, shown, current, choices, &mut chosen));
        current.into_iter().for_each(|generator| note(ui, about(generator)));
        recipe.generator = chosen.unwrap_or(recipe.generator);
        chosen.is_some()
    }

    fn shape_and_mask(&mut self, ui: &mut Ui, recipe: &mut Recipe) {
        let label = |shape: Shape| t!(format!("shape-{shape}"));
        let (choices, mut chosen) =
            (Shape::all().map(|value| Choice::new(value, label(value))), None);
        row(ui, t!("shape"), |ui| {
            drop_down(ui, label(recipe.shape), Some(recipe.shape), choices, &mut chosen)
        });
        if let Some(shape) = chosen.filter(|&shape| shape != recipe.shape) {
            // About as many cells as before.
            (recipe.width, recipe.height) = match (recipe.shape, shape) {
                (_, Shape::Polar) => [(recipe.width * recipe.height / 4).isqrt().max(1); 2].into(),
                (Shape::Polar, _) => [5 * recipe.width / 2, 5 * recipe.width / 3]
                    .map(|side| side.min(MAX_GAME_SIDE))
                    .into(),
                _ => (recipe.width, recipe.height),
            };
            recipe.shape = shape;
        }

        // No mask, each outline, and last a picture.
        let masks: Vec<Option<Mask>> =
            [None].into_iter().chain(Mask::outlines().map(Some)).collect();
        let label = |index: usize| match masks.get(index) {
            Some(mask) => {
                t!(format!("mask-{}", mask.as_ref().and_then(Mask::name).unwrap_or("none")))
            }
            None => t!("mask-picture"),
        };
        let current = masks.iter().position(|mask| *mask == recipe.mask).unwrap_or(masks.len());
        let (choices, mut chosen) =
            ((0..=masks.len()).map(|value| Choice::new(value, label(value))), None);
        row(ui, t!("mask"), |ui| {
            drop_down(ui, label(current), Some(current), choices, &mut chosen)
        });
        match chosen.map(|index| masks.get(index)) {
            Some(Some(mask)) => recipe.mask.clone_from(mask),
            Some(None) => self.actions.push(Action::ChooseFile(Purpose::Mask)),
            None => {}
        }
    }

    fn extras(&mut self, ui: &mut Ui, recipe: &mut Recipe) {
        let cells = self.scene.board.maze.grid().len();
        for (name, value, most, unit) in [
            ("braid", &mut recipe.braid, 100, "%"),
            ("blocks", &mut recipe.blocks, cells / 2, ""),
            ("mud", &mut recipe.mud, 100, "%"),
            ("portals", &mut recipe.portals, MOST_PORTALS, ""),
        ] {
            row(ui, t!(name), |ui| amount(ui, value, 0..=most, unit))
                .on_hover_text(t!(format!("{name}-about")));
        }
        let generator = recipe.generator.name();
        let only_for = |name| {
            (generator != name).then(|| t!("only-for", name = t!(format!("generator-{name}"))))
        };
        unless(ui, only_for("growing-tree"), |ui| {
            row(ui, t!("branching"), |ui| amount(ui, &mut recipe.branching, 0..=100, "%"))
        });
        let mut obstacles = recipe.obstacle_count();
        unless(ui, only_for("obstacles"), |ui| {
            row(ui, t!("obstacles"), |ui| {
                amount(ui, &mut obstacles, 0..=cells.saturating_sub(2), "")
            })
        });
        if obstacles != recipe.obstacle_count() {
            recipe.obstacles = Some(obstacles);
        }

        let (rule, mut chosen) = (self.scene.board.maze.diagonals(), None);
        let label = |rule: Diagonals| t!(format!("diagonals-{rule}"));
        let about = |rule: Diagonals| Some(t!(format!("diagonals-{rule}-about")));
        let choices =
            Diagonals::all().map(|value| Choice::new(value, label(value)).about(about(value)));
        unless(ui, (recipe.shape != Shape::Square).then(|| t!("only-squares")), |ui| {
            row(ui, t!("diagonals"), |ui| {
                drop_down(ui, label(rule), Some(rule), choices, &mut chosen)
            })
        });
        self.actions.extend(chosen.map(Action::SetDiagonals));
    }
}

/// A seed has more digits than egui's number field can hold, so it is typed as text.
fn seed_field(ui: &mut Ui, seed: &mut Option<u64>) -> Response {
    let id = ui.id().with("seed");
    let draft =
        ui.data(|data| data.get_temp::<String>(id)).filter(|_| ui.memory(|m| m.has_focus(id)));
    let mut text = draft.or(seed.map(|seed| seed.to_string())).unwrap_or_default();
    let is_valid = text.trim().parse::<u64>().is_ok() || text.is_empty();
    let field =
        TextEdit::singleline(&mut text).id(id).margin(vec2(8.0, 4.0)).hint_text(t!("seed-none"));
    let field = field.text_color_opt((!is_valid).then(|| ui.visuals().error_fg_color));
    let mut output = field.desired_width(f32::INFINITY).show(ui);
    let response = output.response.response.clone();
    if response.gained_focus() {
        output
            .state
            .cursor
            .set_char_range(Some(bevy_egui::egui::text::CCursorRange::select_all(&output.galley)));
        output.state.store(ui.ctx(), id);
    }
    if !is_valid {
        response.show_tooltip_text(t!("seed-invalid", most = u64::MAX.to_string()));
    }
    if response.changed() {
        *seed = text.trim().parse().ok().or(*seed);
    }
    ui.data_mut(|data| data.insert_temp(id, text));
    response
}
