//! The side panel's part about the maze.

use bevy_egui::egui::{Response, Ui};

use super::Panel;
use super::text_fields::{draft, select_all_on_focus, text_field};
use super::widgets::{Choice, amount, button, drop_down, fold, heading, note, row, unless};
use crate::game::action::Action;
use crate::game::files::Purpose;
use crate::game::storage::Standing;
use crate::game::words::t;
use crate::generate::{Generator, Mask, Recipe};
use crate::launch::MAX_GAME_SIDE;
use crate::maze::{Diagonals, Shape};
use crate::preset::Preset;

/// The slider's end. One letter names each pair.
const MOST_PORTALS: u32 = 26;

impl Panel<'_> {
    pub(super) fn maze_settings(&mut self, ui: &mut Ui) {
        let board = self.scene.board;
        let mut recipe = board.panel_recipe().clone();
        if board.follows_panel() {
            heading(ui, t!("maze"));
        } else {
            heading(ui, t!("next-maze"));
            let is_stored =
                self.scene.kept().is_some_and(|entry| entry.standing == Standing::Stored);
            note(ui, if is_stored { t!("next-maze-about-kept") } else { t!("next-maze-about") });
        }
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
        unless(ui, (!board.follows_panel() || seed.is_none()).then(|| t!("seed-fixed")), |ui| {
            row(ui, t!("seed"), |ui| seed_field(ui, &mut seed))
        });
        recipe.seed = seed.filter(|_| seed != board.seed()).unwrap_or(recipe.seed);
        fold(ui, t!("more-maze"), |ui| {
            self.shape_and_mask(ui, &mut recipe);
            self.extras(ui, &mut recipe);
        });
        if recipe != *board.panel_recipe() || is_regenerated {
            let drag = ui.input(|input| input.pointer.press_start_time());
            self.actions.push(Action::Adjust { recipe, drag });
        }
        let new = button(ui, t!("new-maze"), "R", Some(self.palette.accent), ui.available_width());
        self.send_if(new, Action::NewMaze);
    }

    fn presets(&mut self, ui: &mut Ui) {
        let (board, recipe) = (self.scene.board, self.scene.board.panel_recipe());
        let fits = |preset: &Preset| {
            let Recipe { width, height, .. } = preset.recipe(0);
            let is_plain = recipe.shape == Shape::Square && recipe.mask.is_none();
            preset.is_size() && is_plain && (width, height) == (recipe.width, recipe.height)
        };
        let exact = board.preset.filter(|preset| preset.recipe(recipe.seed) == *recipe);
        let current = exact.or(Preset::all().find(fits));
        let label = |preset: Preset| t!(format!("preset-{preset}"));
        let choices = Preset::all().map(|value| {
            let about = (!value.is_size()).then(|| t!(format!("preset-{value}-about")));
            Choice::new(value, label(value)).about(about)
        });
        let shown = current.map_or(t!("preset-custom"), label);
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
        let (current, mut chosen) = (recipe.generator, None);
        row(ui, t!("generator"), |ui| {
            drop_down(ui, label(current), Some(current), choices, &mut chosen)
        });
        // The note on the maze that stays takes its room.
        if self.scene.board.follows_panel() {
            note(ui, about(current));
        }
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
        let cells = recipe.grid().map_or(0, |grid| grid.len());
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
        unless(ui, (!self.scene.board.maze.grid().is_square()).then(|| t!("only-squares")), |ui| {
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
    let mut text = draft(ui, id).or(seed.map(|seed| seed.to_string())).unwrap_or_default();
    let is_valid = text.trim().parse::<u64>().is_ok() || text.is_empty();
    let colour = (!is_valid).then(|| ui.visuals().error_fg_color);
    let field = text_field(ui, id, &mut text, |field| {
        field.hint_text(t!("seed-none")).text_color_opt(colour)
    });
    let response = select_all_on_focus(field);
    if !is_valid {
        response.show_tooltip_text(t!("seed-invalid", most = u64::MAX.to_string()));
    }
    if response.changed() {
        *seed = text.trim().parse().ok().or(*seed);
    }
    response
}
