//! What a user can ask for: a maze from the panel's settings, a preset, or an empty grid.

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
    Carve(Recipe),
    /// A change in the maze's settings. `drag` tells one drag of a slider from the next.
    Adjust {
        recipe: Recipe,
        drag: Option<f64>,
    },
    New,
    UsePreset(Preset),
    EmptyGrid,
}

/// A new maze is on the board. If its preset was just chosen, screens show what that is about.
#[derive(Event)]
pub(crate) struct MazeStarted {
    pub preset: Option<Preset>,
    pub is_chosen: bool,
}

impl MakeMaze {
    /// The recipe that it asks for, and the preset that this still belongs to.
    fn recipe(&self, board: &Board) -> (Recipe, Option<Preset>) {
        let shown = board.panel_recipe().clone();
        let preset_of = |recipe: &Recipe| {
            if recipe.generator == board.recipe.generator { board.preset } else { None }
        };
        match *self {
            Self::Carve(ref recipe) | Self::Adjust { ref recipe, .. } => {
                (recipe.clone(), preset_of(recipe))
            }
            Self::New
                if let Some(preset) = board.preset
                    && preset.recipe(board.recipe.seed) == shown =>
            {
                (preset.telling_recipe(Recipe::fresh_seed()), Some(preset))
            }
            Self::New => {
                (Recipe { seed: Recipe::fresh_seed(), ..shown.clone() }, preset_of(&shown))
            }
            Self::UsePreset(size) if size.is_size() => {
                let Recipe { shape, width, height, .. } = size.recipe(0);
                (Recipe { shape, mask: None, width, height, ..shown }, board.preset)
            }
            Self::UsePreset(preset) => (preset.telling_recipe(Recipe::fresh_seed()), Some(preset)),
            Self::EmptyGrid => (shown, None),
        }
    }

    /// Whether it changes the settings of the maze, and does not ask for another.
    fn is_adjustment(&self) -> bool {
        matches!(self, Self::Adjust { .. })
            || matches!(self, Self::UsePreset(preset) if preset.is_size())
    }
}

fn make(
    request: On<MakeMaze>,
    mut board: ResMut<Board>,
    mut notices: ResMut<Notices>,
    mut chosen: ResMut<ChosenRecipe>,
    preferences: Res<Preferences>,
    editors: Query<&Drawable>,
    mut last_drag: Local<Option<(f64, Stamp)>>,
    mut commands: Commands,
) {
    let (recipe, preset) = request.recipe(&board);
    let is_adjustment = request.is_adjustment();
    let is_from_panel = matches!(*request, MakeMaze::Adjust { .. } | MakeMaze::UsePreset(_));
    if is_from_panel {
        chosen.0 = recipe.clone();
    }
    // A slider must not replace a maze that was edited or opened.
    if is_adjustment && !board.follows_panel() {
        return board.set_next_recipe(recipe);
    }
    // A seed that was typed is wanted as it is.
    let has_own_seed = matches!(*request, MakeMaze::Carve(_))
        || (is_adjustment && recipe.seed != board.recipe.seed);
    // All of one drag is one step of undo, so the history is kept out of the rest of it.
    let drag = if let MakeMaze::Adjust { drag, .. } = *request { drag } else { None };
    let is_same_drag = drag.is_some() && *last_drag == drag.zip(Some(board.identity));
    let history = is_same_drag.then(|| std::mem::take(&mut board.history));

    let stays_blank = is_adjustment && board.source == Source::Drawn && !editors.is_empty();
    if *request == MakeMaze::EmptyGrid || stays_blank {
        start_drawing(&mut board, recipe, &mut notices);
    } else {
        start_carving(&mut board, recipe, preset, &mut notices);
    }
    if let Some(history) = history {
        board.history = history;
    }
    *last_drag = drag.zip(Some(board.identity));
    board.maze_mut().set_diagonals(preferences.diagonals);
    if !has_own_seed {
        choose_seed(&mut board, &preferences);
    }
    commands.trigger(MazeStarted { preset, is_chosen: is_from_panel && !is_adjustment });
}
