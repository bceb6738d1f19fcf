//! The first maze and screen: those asked for, those that were left on screen, or a new maze.

use crate::cli::launch::{Launch, Subject};
use crate::game::board::{Snapshot, Source};
use crate::game::core::LoadSettings;
use crate::game::generation::{MazeStarted, choose_seed, start_carving};
use crate::game::opening::{Arrival, Input, Opening, Reading};
use crate::game::prelude::*;
use crate::game::saving::StoredBoard;
#[cfg(not(target_arch = "wasm32"))]
use crate::game::storage::Open;
use crate::game::storage::{MazeId, NotePlace, Part, Place, UserData};
use crate::graph::Example;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, start).add_systems(Last, note_screen.in_set(NotePlace));
}

#[derive(Resource)]
pub(crate) struct Launching(pub Launch);

#[derive(Serialize, Deserialize)]
struct StoredScreen(#[serde(with = "As::<DisplayFromStr>")] Screen);

impl Part for StoredScreen {
    const NAME: &str = "screen";
}

fn note_screen(mut place: ResMut<Place>, screen: Res<State<Screen>>) {
    place.note(Some(StoredScreen(**screen)));
}

/// Takes up the stored settings and records. Gives the one of My mazes that was on screen, if they
/// are of a version that says so.
fn load(user_data: UserData, mut commands: Commands) -> Option<MazeId> {
    let UserData { mut storage, mut mazes, mut progress, mut chosen, settings, .. } = user_data;
    let stored = storage.load_settings(&settings);
    *progress = storage.load_progress();
    chosen.0 = stored.recipe;
    commands.trigger(LoadSettings(stored.preferences));
    match mazes.migrate(&mut storage) {
        Some(drawing) if stored.drawing_is_current => Some(drawing),
        _ => stored.current_maze,
    }
}

fn start(world: &mut World) -> Result {
    let kept = world.run_system_cached(load)?;
    Ok(world.run_system_cached_with(begin, kept)?)
}

/// Puts back the maze that was left on screen, and gives that screen.
fn resume(place: &mut Place, kept: Option<MazeId>, opening: &mut Opening) -> Option<Screen> {
    if let Some(board) = place.take::<StoredBoard>() {
        board.resume(opening)?;
        return Some(place.take::<StoredScreen>().map_or(default(), |screen| screen.0));
    }
    let (id, UserData { storage, mazes, chosen, .. }) = (kept?, &mut opening.user_data);
    mazes.refresh(storage);
    let (kept, recipe) = (mazes.get(&id)?.kept.clone(), chosen.0.clone());
    let recipe = Recipe { seed: Recipe::fresh_seed(), ..recipe };
    let arrival = slices::finish(Arrival::of_kept(id, kept, recipe));
    let screen = arrival.is_ok().then_some(Screen::Edit);
    opening.receive(arrival);
    screen
}

fn begin(
    In(kept): In<Option<MazeId>>,
    mut launching: ResMut<Launching>,
    mut preferences: ResMut<Preferences>,
    mut opening: Opening,
    mut place: ResMut<Place>,
) {
    #[cfg(not(target_arch = "wasm32"))]
    if let Some(program) = launching.0.program.take() {
        opening
            .commands
            .insert_resource(crate::game::screens::compare::StudentProgram::new(program));
    }
    let Launch { subject, solvers, start, goals, diagonals, .. } = std::mem::take(&mut launching.0);
    let has_places = start.is_some() || !goals.is_empty() || diagonals.is_some();
    let mut resumed_screen = None;
    if matches!(subject, Subject::Unspecified) {
        let mut stored = opening.user_data.storage.load_place();
        resumed_screen = resume(&mut stored, kept, &mut opening);
        // Flags ask for something to be done with the maze, and not for what was being done.
        if has_places || !solvers.is_empty() {
            resumed_screen = resumed_screen.and(Some(default()));
        } else if resumed_screen.is_some() {
            *place = stored;
        }
    }
    opening.notices.take_from(&mut opening.user_data.storage.problems);
    let mut recipe = Recipe { seed: Recipe::fresh_seed(), ..opening.user_data.chosen.0.clone() };
    let has_own_seed = resumed_screen.is_some() || !matches!(subject, Subject::Unspecified);
    let mut rule = diagonals;
    let preset = match subject {
        Subject::Opened { name, bytes, path, options, mut opened } => {
            // The command line has printed them.
            opened.notes.clear();
            let mut input =
                Input { path, reading: Reading::of(&options), ..Input::new(name, bytes) };
            if input.reading == default() && !has_places {
                opening.user_data.storage.follow_chosen_reading(&mut input, &mut opened);
            }
            opening.receive(Ok(slices::finish(Arrival::of_opened(input, *opened, recipe.clone()))));
            None
        }
        Subject::Made(document) => {
            let name =
                if document.problem.map.graph().is_some() { t!("graph") } else { t!("maze") };
            let mut made = slices::finish(Snapshot::of_document(&document, &name, recipe.clone()));
            let is_it =
                |example: &Example| Problem::from(example.graph()).map == document.problem.map;
            made.source = Example::all().find(is_it).map_or(made.source, Source::Example);
            opening.board.replace(made);
            opening.commands.trigger(ShowScreen(Screen::Compare));
            None
        }
        #[cfg(not(target_arch = "wasm32"))]
        Subject::Doubtful(path, bytes) => {
            opening.commands.trigger(Open::ReadFile(path, bytes));
            Some(None)
        }
        Subject::Unspecified if let Some(screen) = resumed_screen => {
            opening.commands.trigger(ShowScreen(screen));
            None
        }
        Subject::Unspecified => {
            rule = rule.or(Some(preferences.diagonals));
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
        preferences.diagonals = rule.unwrap_or_default();
    }
    if let Some(rule) = rule {
        opening.board.maze_mut().set_diagonals(rule);
    }
    if start.is_some() || !goals.is_empty() {
        opening.board.move_ends(start, goals);
    }
    if !has_own_seed {
        choose_seed(&mut opening.board, &preferences);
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
