//! The first maze: the one asked for, the one of My mazes that was left on screen, or a new one.

use crate::game::{generation::*, prelude::*, storage::*};
use crate::launch::{Launch, Subject};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, begin);
}

#[derive(Resource)]
pub(crate) struct Launching(pub Launch);

/// Takes up the stored settings and records, and gives the maze that was left on screen.
fn load(opening: &mut Opening) -> Option<(MazeId, KeptMaze)> {
    let UserData { storage, mazes, progress, chosen, .. } = &mut opening.user_data;
    let mut settings = storage.load_settings();
    **progress = storage.load_progress();
    if let Some(id) = mazes.migrate(storage).filter(|_| settings.drawing_is_current) {
        let migrated = Settings { current_maze: Some(id), ..settings.clone() };
        storage.change_settings(&settings, &migrated);
        settings = migrated;
    }
    (chosen.0, *opening.preferences) = (settings.recipe, settings.preferences);
    let id = settings.current_maze?;
    mazes.refresh(storage);
    mazes.get(&id).map(|entry| (id.clone(), entry.kept.clone()))
}

fn begin(mut launching: ResMut<Launching>, mut opening: Opening) {
    #[cfg(not(target_arch = "wasm32"))]
    if let Some(program) = launching.0.program.take() {
        opening.commands.insert_resource(super::screens::compare::StudentProgram::new(program));
    }
    let Launch { subject, solvers, start, goals, diagonals, .. } = std::mem::take(&mut launching.0);
    let left_on_screen = load(&mut opening).filter(|_| matches!(subject, Subject::Unspecified));
    opening.notices.take_from(&mut opening.user_data.storage.problems);
    let mut recipe = Recipe { seed: Recipe::fresh_seed(), ..opening.user_data.chosen.0.clone() };
    let mut is_resumed = false;
    if let Some((id, kept)) = left_on_screen {
        let arrival = slices::finish(Arrival::of_kept(id, kept, recipe.clone()));
        is_resumed = arrival.is_ok();
        opening.receive(arrival);
    }
    let (mut rule, has_own_seed) = (diagonals, !matches!(subject, Subject::Unspecified));
    let preset = match subject {
        Subject::Opened { name, bytes, path, options, mut opened } => {
            // The command line has printed them.
            opened.notes.clear();
            let mut input =
                Input { path, reading: Reading::of(&options), ..Input::new(name, bytes) };
            let has_places = start.is_some() || !goals.is_empty() || diagonals.is_some();
            if input.reading == default() && !has_places {
                opening.user_data.storage.follow_chosen_reading(&mut input, &mut opened);
            }
            opening.receive(Ok(slices::finish(Arrival::of_opened(input, *opened, recipe.clone()))));
            None
        }
        #[cfg(not(target_arch = "wasm32"))]
        Subject::Doubtful(path, bytes) => {
            opening.commands.trigger(Open::ReadFile(path, bytes));
            Some(None)
        }
        Subject::Unspecified if is_resumed => {
            opening.commands.trigger(ShowScreen(Screen::Edit));
            None
        }
        Subject::Unspecified => {
            rule = rule.or(Some(opening.preferences.diagonals));
            Some(None)
        }
        Subject::Recipe(asked) => {
            (recipe, rule) = (asked, Some(rule.unwrap_or_default()));
            Some(None)
        }
        Subject::Preset(preset, asked) => {
            (recipe, rule) = (asked, Some(rule.unwrap_or_default()));
            opening.commands.trigger(MazeStarted { preset: Some(preset), is_chosen: true });
            Some(Some(preset))
        }
    };
    if let Some(preset) = preset {
        start_carving(&mut opening.board, recipe, preset, &mut opening.notices);
        opening.preferences.diagonals = rule.unwrap_or_default();
    }
    if let Some(rule) = rule {
        opening.board.maze_mut().set_diagonals(rule);
    }
    if start.is_some() || !goals.is_empty() {
        opening.board.move_ends(start, goals);
    }
    if !has_own_seed {
        choose_seed(&mut opening.board, &opening.preferences);
    }
    if !solvers.is_empty() {
        // As commands, to come after what a link or a preset has asked for.
        let choose = move |world: &mut World| {
            let mut preferences = world.resource_mut::<Preferences>();
            preferences.compared = preferences.adopt_conventions(&solvers);
        };
        opening.commands.queue(choose);
        opening.commands.trigger(ShowScreen(Screen::Compare));
    }
}
