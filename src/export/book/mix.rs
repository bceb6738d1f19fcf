//! A mix of shapes: recipes like a given one, each with about as many cells.

use crate::generate::{Generator, Mask, Recipe};
use crate::maze::Shape;

/// With fewer cells, nobody could tell what an outline shows.
const LEAST_CELLS_IN_AN_OUTLINE: u32 = 140;

/// The recipe itself, and then the other shapes of cell in turn with the outlines.
pub(super) fn shapes_like(recipe: &Recipe) -> Vec<Recipe> {
    let cells = recipe.grid().map_or(1, |grid| grid.len());
    let (width, height) = match recipe.shape {
        Shape::Square | Shape::Hex => (recipe.width, recipe.height),
        Shape::Triangle => (recipe.width * 3 / 4, recipe.height * 4 / 3),
        Shape::Polar => (cells.isqrt(), cells.isqrt()),
    };
    let of_shape = |shape| {
        let size = match shape {
            _ if shape == recipe.shape => (recipe.width, recipe.height),
            Shape::Square | Shape::Hex => (width, height),
            Shape::Triangle => ((width * 4 / 3) | 1, height * 3 / 4),
            Shape::Polar => [(cells * 3 / 10).isqrt(); 2].into(),
        };
        variant(recipe, shape, size, recipe.mask.clone())
    };
    let others = Shape::all().filter(|&shape| shape != recipe.shape);
    let shapes: Vec<Recipe> = [recipe.shape].into_iter().chain(others).map(of_shape).collect();
    let mut mix = shapes.clone();
    if recipe.mask.is_none() && cells >= LEAST_CELLS_IN_AN_OUTLINE {
        // An outline covers about half of its square.
        let side = (2 * cells).isqrt();
        let outlines =
            Mask::outlines().map(|mask| variant(recipe, Shape::Square, (side, side), Some(mask)));
        // The seed says which comes first, so that two books have different pictures.
        let mut outlines: Vec<Recipe> = outlines.collect();
        let first = recipe.seed % outlines.len() as u64;
        outlines.rotate_left(first as usize);
        mix = shapes.into_iter().cycle().zip(outlines).flat_map(<[_; 2]>::from).collect();
    }
    mix.retain(|recipe| recipe.check().is_ok());
    mix
}

fn variant(like: &Recipe, shape: Shape, (width, height): (u32, u32), mask: Option<Mask>) -> Recipe {
    let can_stay = like.generator.works_on(shape, mask.is_some());
    Recipe {
        generator: if can_stay { like.generator } else { Generator::default() },
        obstacles: if can_stay { like.obstacles } else { None },
        weave: if shape == Shape::Square { like.weave } else { 0 },
        width: width.max(1),
        height: height.max(1),
        shape,
        mask,
        ..like.clone()
    }
}
