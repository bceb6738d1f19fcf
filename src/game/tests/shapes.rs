use super::{Game, recipe};
use crate::game::board::{ChangeMaze, PointAt, centre_of, extent};
use crate::game::player::way_towards;
use crate::game::prelude::*;
use crate::game::screens::edit::Tool;
use crate::game::storage::Purpose;
use crate::generate::Dice;
use crate::maze::Dirs;

fn other_shapes() -> impl Iterator<Item = Shape> {
    Shape::all().filter(|&shape| shape != Shape::Square)
}

#[test]
fn one_key_or_two_together_reach_every_neighbour() {
    for shape in other_shapes() {
        let maze = recipe("empty", 26, 26, 1).with_shape(shape).generate().unwrap();
        for cell in maze.grid().ids() {
            let reached = Dirs::COMPASS.into_iter().filter_map(|key| way_towards(&maze, cell, key));
            assert_eq!(reached.fold(Dirs::NONE, Dirs::with), maze.exits(cell), "{shape} {cell}");
        }
    }
}

#[test]
fn the_pointer_leads_on_every_shape() {
    for shape in other_shapes() {
        let mut game = Game::carved(recipe("backtracker", 6, 6, 2).with_shape(shape));
        let (maze, route) = (game.maze(), game.searches().runs[0].route().unwrap().clone());
        for &cell in route.ids() {
            let seconds = if cell == 0 { 0.3 } else { 0.02 };
            game.act(PointAt(Some(centre_of(maze.grid(), cell)))).wait(seconds);
        }
        game.wait(2.0).assert_says("You reached the goal");
    }
}

#[test]
fn a_stroke_across_any_shape_cuts_it_in_two() {
    let mut dice = Dice::new(1, 0);
    for (shape, tool) in other_shapes().flat_map(|it| [(it, Tool::Wall), (it, Tool::Solid)]) {
        for _ in 0..5 {
            let mut game = Game::carved(recipe("empty", 16, 16, 1).with_shape(shape));
            let (grid, size) = (*game.maze().grid(), extent(game.maze().grid()));
            let at = |x: f32| grid.cell(grid.pick([x * size.x, size.y / 2.0 + 0.1]).unwrap());
            game.act(ChangeMaze::SetStart(at(0.1))).act(ChangeMaze::SetGoal(at(0.9)));
            let [top, bottom] = [0; 2].map(|_| size.x * (0.3 + dice.below(400) as f32 / 1000.0));
            game.show(Screen::Edit).stroke(tool, &[(top, -1.0), (bottom, size.y + 1.0)]);
            game.settle().assert_says("cannot be reached");
        }
    }
}

#[test]
fn a_generator_that_needs_squares_gives_way_with_a_notice() {
    let mut game = Game::carved(recipe("eller", 9, 9, 1));
    game.carve(recipe("eller", 9, 9, 1).with_shape(Shape::Hex))
        .assert_says("Eller needs a whole square grid");
    assert_eq!(game.maze().shape(), Shape::Hex);
}

#[test]
fn a_picture_becomes_the_mask() {
    let (mut game, mut bytes) =
        (Game::carved(recipe("prim", 8, 8, 1)), std::io::Cursor::new(Vec::new()));
    let left_half = image::GrayImage::from_fn(16, 16, |x, _| [if x < 8 { 0 } else { 255 }].into());
    left_half.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    game.act(Purpose::Mask.read("half.png".into(), bytes.into_inner()));
    game.until(|game| game.board().recipe.mask.is_some()).finish();
    assert_eq!(game.maze().open_cells(), 32);
}

#[test]
fn a_large_grid_is_cut_to_its_mask_over_frames() {
    let recipe = recipe("backtracker", 300, 300, 1).with_mask("ring".parse().unwrap());
    let mut game = Game::carving(recipe.clone());
    assert!(game.board().carving.as_ref().unwrap().builder.is_cutting());
    assert_eq!(*game.finish().maze(), recipe.generate().unwrap());
}
