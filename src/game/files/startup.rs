//! The first maze: the one asked for, or else the one of My mazes that was left on screen, or a new one.

use std::sync::Arc;

use bevy::prelude::*;

use super::open::{Arrival, Desk, Input};
use crate::game::generation;
use crate::game::mode::Screen;
use crate::game::storage::{Belongings, KeptMaze, MazeId, Settings};
use crate::generate::Recipe;
use crate::launch::{Launch, Subject};
use crate::slices;

#[derive(Resource)]
pub(crate) struct Launching(pub Launch);

/// Takes up the stored settings and records, and gives the maze that was left on screen.
fn load(desk: &mut Desk) -> Option<(MazeId, KeptMaze)> {
    let (Belongings { storage, mazes, records, chosen, .. }, notices) =
        (&mut desk.belongings, &mut *desk.notices);
    let mut settings = storage.load_settings(notices);
    records.progress = storage.load_progress(notices);
    if let Some(id) = mazes.migrate(storage, notices).filter(|_| settings.drawing_is_current) {
        let migrated = Settings { current_maze: Some(id), ..settings.clone() };
        storage.change_settings(&settings, &migrated, notices);
        settings = migrated;
    }
    (chosen.0, *desk.preferences) = (settings.recipe.with_seed(0), settings.preferences);
    let id = settings.current_maze?;
    mazes.refresh(storage, notices);
    mazes.get(&id).map(|entry| (id.clone(), entry.kept.clone()))
}

pub(super) fn begin(mut launching: ResMut<Launching>, mut desk: Desk) {
    let Launch { subject, solvers, start, goals, diagonals, .. } = std::mem::take(&mut launching.0);
    let left_on_screen = load(&mut desk).filter(|_| matches!(subject, Subject::Unspecified));
    let mut recipe = Recipe { seed: Recipe::fresh_seed(), ..desk.belongings.chosen.0.clone() };
    let mut is_resumed = false;
    if let Some((id, kept)) = left_on_screen {
        let arrival = slices::finish(Arrival::of_kept(id, kept, recipe.clone()));
        is_resumed = arrival.is_ok();
        desk.receive(arrival);
    }
    let mut rule = diagonals;
    let preset = match subject {
        Subject::Opened { name, bytes, wall_digit, mut opened } => {
            // The command line has printed them.
            opened.notes.clear();
            let input = Input { name, bytes: Arc::new(bytes), wall_digit, is_address: false };
            desk.receive(Ok(slices::finish(Arrival::of_opened(input, opened, recipe.clone()))));
            None
        }
        Subject::Unspecified if is_resumed => {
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
        desk.board.move_ends(start, goals);
    }
    if !solvers.is_empty() {
        (desk.mode.screen, desk.preferences.compared) = (Screen::Compare, solvers);
    }
}
