//! The first maze: the one asked for, or else the drawing that was left on screen, or a new one.

use std::sync::Arc;

use bevy::prelude::*;

use super::Keeper;
use super::open::{Desk, Input};
use crate::formats::Screen;
use crate::game::arcade::Records;
use crate::game::board::{MovedEnds, Snapshot};
use crate::game::generation;
use crate::game::words::t;
use crate::generate::Recipe;
use crate::launch::{Launch, Subject};

#[derive(Resource)]
pub(crate) struct Launching(pub Launch);

pub(super) fn begin(
    mut launching: ResMut<Launching>,
    mut keeper: ResMut<Keeper>,
    mut records: ResMut<Records>,
    mut desk: Desk,
) {
    let Launch { subject, solvers, start, goals, diagonals, .. } = std::mem::take(&mut launching.0);
    let settings = keeper.load_settings(&mut desk.notices);
    records.best = keeper.load_records(&mut desk.notices);
    let mut recipe = settings.recipe(Recipe::fresh_seed());
    *desk.preferences = settings.preferences;

    // A maze that replaces the drawing leaves it one undo away.
    let drawing = keeper.load_drawing(&mut desk.notices);
    if let Some(drawing) = &drawing {
        let snapshot = Snapshot::of_document(drawing, &t!("your-drawing"), recipe.clone());
        desk.board.replace(Snapshot { edited: true, ..snapshot });
        keeper.drawing = desk.board.revision();
    }
    let mut rule = diagonals;
    let preset = match subject {
        Subject::Opened { name, bytes, wall_digit, mut opened } => {
            // The command line has printed them.
            opened.notes.clear();
            desk.show(Input { name, bytes: Arc::new(bytes), wall_digit }, opened);
            None
        }
        Subject::Unspecified if drawing.is_some() && settings.drawing_is_current => {
            desk.mode.screen = Screen::Edit;
            None
        }
        Subject::Unspecified => {
            rule = rule.or(Some(desk.preferences.diagonals));
            Some(None)
        }
        Subject::Recipe(asked) => {
            (recipe, rule) = (asked, Some(rule.unwrap_or_default()));
            Some(None)
        }
        Subject::Preset(preset, asked) => {
            (recipe, rule) = (asked, Some(rule.unwrap_or_default()));
            generation::stage(preset, &mut desk.mode, &mut desk.preferences);
            Some(Some(preset))
        }
    };
    if let Some(preset) = preset {
        generation::start(&mut desk.board, recipe, preset, &mut desk.notices);
        desk.preferences.diagonals = rule.unwrap_or_default();
    }
    if let Some(rule) = rule {
        desk.board.maze_mut().set_diagonals(rule);
    }
    if start.is_some() || !goals.is_empty() {
        desk.board.alter().moved = MovedEnds::default();
        desk.board.move_ends(start, goals);
    }
    if !solvers.is_empty() {
        (desk.mode.screen, desk.preferences.compared) = (Screen::Compare, solvers);
    }
}
