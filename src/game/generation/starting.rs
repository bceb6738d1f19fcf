//! Starting a maze: from the panel's settings, a preset, or an empty grid.

use std::sync::Arc;

use bevy::prelude::*;

use super::Carving;
use crate::game::action::Action;
use crate::game::board::{Board, Snapshot, Source, Stamp};
use crate::game::mode::Mode;
use crate::game::mode::Screen;
use crate::game::notices::Notices;
use crate::game::preferences::Preferences;
use crate::game::words::t;
use crate::generate::{Builder, Counted, Recipe, RecipeError};
use crate::maze::MazeError;
use crate::preset::Preset;
use crate::solve::Solver;

/// The recipe that the user last chose in the panel, which the next launch starts from. A link, a
/// file or an empty grid leaves it alone.
#[derive(Resource)]
pub(crate) struct ChosenRecipe(pub Recipe);

impl Default for ChosenRecipe {
    fn default() -> Self {
        Self(Preset::Medium.recipe(0))
    }
}

/// The nearest recipe without that problem.
pub(super) fn relaxed(mut recipe: Recipe, problem: &RecipeError, notices: &mut Notices) -> Recipe {
    match *problem {
        RecipeError::TooSmall { least, .. } => {
            (recipe.width, recipe.height) = (recipe.width.max(least), recipe.height.max(least));
            notices.tell(t!("notice-too-small", least = least));
        }
        RecipeError::NoRoom { what, most, counted, .. } => {
            match counted {
                Counted::Obstacles => recipe.obstacles = Some(most),
                Counted::Blocks => recipe.blocks = most,
                Counted::Portals => recipe.portals = most,
            }
            notices.tell(t!("notice-no-room", what = what, most = most));
        }
        RecipeError::NeedsSquares { .. } | RecipeError::TakesNoMask { .. } => {
            notices.tell(t!(
                "notice-needs-squares",
                name = t!(format!("generator-{}", recipe.generator))
            ));
            recipe.generator = default();
        }
        RecipeError::EmptyMask => {
            notices.tell(t!("notice-empty-mask"));
            recipe.mask = None;
        }
        RecipeError::Maze(MazeError::NarrowTriangles) => recipe.width = 2,
        RecipeError::Maze(_) | RecipeError::NotAPercentage { .. } => {
            notices.warn(t!("notice-problem", problem = problem.to_string()));
            recipe = Preset::Medium.recipe(recipe.seed);
        }
    }
    recipe
}

/// Replaces the board with the untouched grid of `recipe`, and sets its carving going.
pub(crate) fn start(
    board: &mut Board,
    mut recipe: Recipe,
    preset: Option<Preset>,
    notices: &mut Notices,
) {
    let (builder, mut maze) = loop {
        match Builder::new(&recipe) {
            Ok(begun) => break begun,
            Err(problem) => recipe = relaxed(recipe, &problem, notices),
        }
    };
    maze.set_diagonals(board.maze.diagonals());
    // Moved ends stay while the settings of one maze are tried out, and no longer.
    let is_same = maze.grid() == board.maze.grid() && board.seed() == Some(recipe.seed);
    let mut blank = Snapshot::new(Arc::new(maze), recipe.clone(), Source::Generated);
    (blank.preset, blank.moved) = (preset, if is_same { board.moved.clone() } else { default() });
    board.replace(blank);
    board.carving = Some(Carving::new(builder, &recipe));
}

/// Replaces the board with a grid of the shape and size of `recipe`, to draw on.
fn start_drawing(board: &mut Board, recipe: Recipe, notices: &mut Notices) {
    let generator = "empty".parse().expect("there is such a generator");
    let plain = Recipe::new(generator, recipe.width, recipe.height, 0).with_shape(recipe.shape);
    let mut empty = Recipe { mask: recipe.mask.clone(), ..plain };
    let mut maze = loop {
        match empty.generate() {
            Ok(maze) => break maze,
            Err(problem) => empty = relaxed(empty, &problem, notices),
        }
    };
    maze.set_diagonals(board.maze.diagonals());
    board.replace(Snapshot::new(Arc::new(maze), recipe, Source::Drawn));
}

/// Sets the screen and solvers to what a preset is about.
pub(crate) fn stage(preset: Preset, mode: &mut Mode, preferences: &mut Preferences) {
    if let Some(rivals) = preset.rivals() {
        (mode.screen, preferences.compared) = (Screen::Compare, rivals.into());
    } else if matches!(preset, Preset::Blocks | Preset::CatAndFish) {
        (mode.screen, mode.solution_shown) = (Screen::Play, true);
        preferences.solver = Solver::ASTAR;
    }
}

pub(super) fn begin(
    mut actions: MessageReader<Action>,
    mut board: ResMut<Board>,
    mut mode: ResMut<Mode>,
    mut preferences: ResMut<Preferences>,
    mut notices: ResMut<Notices>,
    mut chosen: ResMut<ChosenRecipe>,
    mut last_drag: Local<Option<(f64, Stamp)>>,
) {
    for action in actions.read() {
        let (old, seed) = (|| board.panel_recipe().clone(), Recipe::fresh_seed);
        let (recipe, preset) = match (action, board.preset) {
            _ if board.source == Source::Lesson => continue,
            (Action::NewMaze, _) if board.challenge().is_some() => continue,
            (Action::Carve(recipe) | Action::Adjust { recipe, .. }, preset) => {
                (recipe.clone(), preset.filter(|_| recipe.generator == board.recipe.generator))
            }
            (Action::NewMaze, Some(preset)) if preset.recipe(board.recipe.seed) == old() => {
                (preset.telling_recipe(seed()), Some(preset))
            }
            (Action::NewMaze, preset) => {
                let preset = preset.filter(|_| old().generator == board.recipe.generator);
                (Recipe { seed: seed(), ..old() }, preset)
            }
            (&Action::UsePreset(size), preset) if size.is_size() => {
                let Recipe { shape, width, height, .. } = size.recipe(0);
                (Recipe { shape, mask: None, width, height, ..old() }, preset)
            }
            (&Action::UsePreset(preset), _) => (preset.telling_recipe(seed()), Some(preset)),
            (Action::ClearGrid, _) => (old(), None),
            _ => continue,
        };
        let (is_adjustment, drag) = match *action {
            Action::Adjust { drag, .. } => (true, drag),
            Action::UsePreset(preset) => (preset.is_size(), None),
            _ => (false, None),
        };
        if matches!(action, Action::Adjust { .. } | Action::UsePreset(_)) {
            chosen.0 = recipe.clone();
        }
        if is_adjustment && !board.follows_panel() {
            board.set_next_recipe(recipe);
            continue;
        }

        let is_same_drag = drag.is_some() && *last_drag == drag.zip(Some(board.identity));
        let history = is_same_drag.then(|| std::mem::take(&mut board.history));
        let is_blank = board.source == Source::Drawn && mode.screen == Screen::Edit;
        if *action == Action::ClearGrid || (is_adjustment && is_blank) {
            start_drawing(&mut board, recipe, &mut notices);
        } else {
            start(&mut board, recipe, preset, &mut notices);
        }
        // All of one drag is one step of undo.
        if let Some(history) = history {
            board.history = history;
        }
        *last_drag = drag.zip(Some(board.identity));

        board.maze_mut().set_diagonals(preferences.diagonals);
        mode.solution_shown = matches!(preset, Some(Preset::Blocks | Preset::CatAndFish));
        if let Action::UsePreset(preset) = *action
            && !preset.is_size()
        {
            stage(preset, &mut mode, &mut preferences);
        }
    }
}
