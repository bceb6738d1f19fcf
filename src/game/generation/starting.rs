//! Puts the first state of a recipe on the board, or of the nearest recipe that can be made.

use crate::game::board::{Board, Carving, Snapshot, Source};
use crate::game::prelude::*;
use crate::generate::{Counted, RecipeError};
use crate::maze::MazeError;

/// The nearest recipe without that problem.
pub(super) fn relaxed(mut recipe: Recipe, problem: &RecipeError, notices: &mut Notices) -> Recipe {
    match *problem {
        RecipeError::TooSmall { least, .. } => {
            (recipe.width, recipe.height) = (recipe.width.max(least), recipe.height.max(least));
            notices.tell(t!("notice-too-small", least));
        }
        RecipeError::NoRoom { what, most, counted, .. } => {
            match counted {
                Counted::Obstacles => recipe.obstacles = Some(most),
                Counted::Blocks => recipe.blocks = most,
                Counted::Portals => recipe.portals = most,
            }
            notices.tell(t!("notice-no-room", what, most));
        }
        RecipeError::NeedsSquares { .. } | RecipeError::TakesNoMask { .. } => {
            let name = t!(format!("generator-{}", recipe.generator));
            notices.tell(t!("notice-needs-squares", name));
            recipe.generator = default();
        }
        RecipeError::CannotWeave { .. } | RecipeError::WeaveNeedsSquares { .. } => {
            notices.tell(t!("notice-cannot-weave"));
            recipe.weave = 0;
        }
        RecipeError::EmptyMask => {
            notices.tell(t!("notice-empty-mask"));
            recipe.mask = None;
        }
        RecipeError::Maze(MazeError::NarrowTriangles) => recipe.width = 2,
        RecipeError::Maze(_) | RecipeError::NotAPercentage { .. } | RecipeError::NoRoute { .. } => {
            notices.warn(in_words(problem));
            recipe = Preset::Medium.recipe(recipe.seed);
        }
    }
    recipe
}

/// Replaces the board with the untouched grid of `recipe`, and sets its carving going.
pub(crate) fn start_carving(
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
    // A formula is worth trying on one maze after another.
    if board.experiment().is_none() && board.source != Source::Lesson {
        Arc::make_mut(&mut blank.own_h).formula.clone_from(&board.own_h.formula);
    }
    board.replace(blank);
    board.carving = Some(Carving::new(builder, &recipe));
}

/// Replaces the board with a grid of the shape and size of `recipe`, to draw on.
pub(super) fn start_drawing(board: &mut Board, recipe: Recipe, notices: &mut Notices) {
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
