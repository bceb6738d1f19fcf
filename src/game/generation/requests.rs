//! What a user can ask for: a maze from the panel's settings, a preset, or an empty grid.

use std::fmt::Debug;

use super::carve::add_loops;
use super::difficulty::choose_seed;
use super::starting::{start_carving, start_drawing};
use crate::game::board::{Board, Drawable, Source, Stamp};
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ChosenRecipe>().add_observer(make);
}

/// The recipe that the user last chose in the panel, for a launch that has no place to go on from.
/// A link, a file or an empty grid leaves it alone.
#[derive(Resource)]
pub(crate) struct ChosenRecipe(pub Recipe);

impl Default for ChosenRecipe {
    fn default() -> Self {
        Self(Preset::Medium.recipe(0))
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) enum MakeMaze {
    #[cfg_attr(not(test), expect(dead_code, reason = "tests ask for a maze by its recipe"))]
    Carve(Recipe),
    /// A change in the maze's settings. `drag` tells one drag of a slider from the next.
    Adjust {
        recipe: Recipe,
        drag: Option<f64>,
    },
    New,
    UsePreset(Preset),
    EmptyGrid,
    AddLoops,
}

/// A new maze is on the board. If its preset was just chosen, screens show what that is about.
#[derive(Event)]
pub(crate) struct MazeStarted {
    pub preset: Option<Preset>,
    pub is_chosen: bool,
}

fn make(
    request: On<MakeMaze>,
    mut board: ResMut<Board>,
    mut notices: ResMut<Notices>,
    preferences: Res<Preferences>,
    editors: Query<&Drawable>,
    mut chosen: ResMut<ChosenRecipe>,
    mut last_drag: Local<Option<(f64, Stamp)>>,
    mut commands: Commands,
) {
    let action = request.event();
    let (old, seed) = (|| board.panel_recipe().clone(), Recipe::fresh_seed);
    let (recipe, preset) = match (action, board.preset) {
        (MakeMaze::Carve(recipe) | MakeMaze::Adjust { recipe, .. }, preset) => {
            (recipe.clone(), if recipe.generator == board.recipe.generator { preset } else { None })
        }
        (MakeMaze::New, Some(preset)) if preset.recipe(board.recipe.seed) == old() => {
            (preset.telling_recipe(seed()), Some(preset))
        }
        (MakeMaze::New, preset) => {
            let preset = if old().generator == board.recipe.generator { preset } else { None };
            (Recipe { seed: seed(), ..old() }, preset)
        }
        (&MakeMaze::UsePreset(size), preset) if size.is_size() => {
            let Recipe { shape, width, height, .. } = size.recipe(0);
            (Recipe { shape, mask: None, width, height, ..old() }, preset)
        }
        (&MakeMaze::UsePreset(preset), _) => (preset.telling_recipe(seed()), Some(preset)),
        (MakeMaze::EmptyGrid, _) => (old(), None),
        (MakeMaze::AddLoops, _) => return add_loops(&mut board, &mut notices),
    };
    let (is_adjustment, drag) = match *action {
        MakeMaze::Adjust { drag, .. } => (true, drag),
        MakeMaze::UsePreset(preset) => (preset.is_size(), None),
        _ => (false, None),
    };
    let is_from_panel = matches!(action, MakeMaze::Adjust { .. } | MakeMaze::UsePreset(_));
    if is_from_panel {
        chosen.0 = recipe.clone();
    }
    if is_adjustment && !board.follows_panel() {
        return board.set_next_recipe(recipe);
    }

    // A seed that was typed is wanted as it is.
    let has_own_seed =
        matches!(action, MakeMaze::Carve(_)) || (is_adjustment && recipe.seed != board.recipe.seed);
    let is_same_drag = drag.is_some() && *last_drag == drag.zip(Some(board.identity));
    let history = is_same_drag.then(|| std::mem::take(&mut board.history));
    let is_blank = board.source == Source::Drawn && !editors.is_empty();
    if *action == MakeMaze::EmptyGrid || (is_adjustment && is_blank) {
        start_drawing(&mut board, recipe, &mut notices);
    } else {
        start_carving(&mut board, recipe, preset, &mut notices);
    }
    // All of one drag is one step of undo.
    if let Some(history) = history {
        board.history = history;
    }
    *last_drag = drag.zip(Some(board.identity));

    board.maze_mut().set_diagonals(preferences.diagonals);
    if !has_own_seed {
        choose_seed(&mut board, &preferences);
    }
    commands.trigger(MazeStarted { preset, is_chosen: !is_adjustment && is_from_panel });
}
