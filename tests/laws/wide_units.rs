//! A wide unit moves just where all of its tiles could.

use mazewright::{Cell, Diagonals, Generator, Maze, MazeError, Recipe, Searcher, Shape, Solver};
use proptest::prelude::*;

use crate::cases::{lakes, seeded};
use crate::oracle::next_cells;

fn fields() -> impl Strategy<Value = Maze> {
    (6..=12u32, 0..=8u32, 0..=8u32, any::<u64>()).prop_map(|(side, obstacles, blocks, seed)| {
        let recipe = Recipe::new(Generator::OBSTACLES, side, 9, seed).with_obstacles(obstacles);
        recipe.with_blocks(blocks).with_mud(20).generate().unwrap()
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_tile_of_it_makes_a_legal_move(
        mut maze in prop_oneof![4 => fields(), 1 => lakes()],
        width in 2..=4u32,
    ) {
        maze.set_diagonals(Diagonals::Never);
        let tiles = |at: Cell| (0..width * width).map(move |n| Cell::new(at.x + n % width, at.y + n / width));
        let can_move = |from, to| next_cells(&maze, from).any(|next| next == to);
        let fits = |at| tiles(at).all(|tile| {
            let mut beside = maze.neighbours(tile).filter(|&it| tiles(at).any(|own| own == it));
            maze.cost(tile).is_some() && beside.all(|next| can_move(tile, next))
        });
        let Ok(wide) = maze.for_unit_width(width) else {
            prop_assert!(!maze.cells().any(fits));
            return Ok(());
        };
        for cell in maze.cells() {
            let costliest = tiles(cell).filter_map(|tile| maze.cost(tile)).max();
            prop_assert_eq!(wide.cost(cell), costliest.filter(|_| fits(cell)));
            for next in maze.neighbours(cell) {
                let all_move = tiles(cell).zip(tiles(next)).all(|(from, to)| can_move(from, to));
                let is_legal = next_cells(&wide, cell).any(|it| it == next);
                prop_assert_eq!(is_legal, fits(cell) && fits(next) && all_move);
            }
        }
        prop_assert!(wide.goals().chain([wide.start()]).all(fits));
    }
}

#[test]
fn what_cannot_be_is_refused_with_the_reason() {
    let field = Maze::from_tiles(3, 3, |_| false).unwrap();
    assert_eq!(field.for_unit_width(4), Err(MazeError::UnitFitsNowhere(4)));
    assert!(matches!(field.for_unit_width(0), Err(MazeError::UnitWidth { .. })));
    let hexagons =
        Recipe::new(Generator::EMPTY, 5, 5, 0).with_shape(Shape::Hex).generate().unwrap();
    assert_eq!(hexagons.for_unit_width(2), Err(MazeError::NoWideUnits(Shape::Hex)));
    let mut searcher = Searcher::for_unit_width(Solver::JPS, field, 2).unwrap();
    let refused = searcher.route(Cell::new(2, 0), [Cell::new(0, 0)]).unwrap_err();
    assert!(matches!(refused, MazeError::UnitDoesNotFit { .. }), "{refused}");
}
