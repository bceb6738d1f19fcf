//! A distance field gives every cell what a search of its own would.

use std::iter::successors;

use mazewright::{Cell, DistanceField, Maze, MazeError};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::cases::{lakes, mazes, seeded};
use crate::oracle::{cost_of_walk, is_close, is_goal, least_cost, open_cells};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn following_it_is_a_cheapest_route(
        mut maze in prop_oneof![4 => mazes(), 1 => lakes()],
        starts in any::<[Index; 8]>(),
    ) {
        let field = DistanceField::new(&maze, maze.goals()).unwrap();
        for start in starts {
            let start = *start.get(&open_cells(&maze));
            maze.set_start(start).unwrap();
            let walk: Vec<Cell> = successors(Some(start), |&cell| field.next(cell)).collect();
            match least_cost(&maze) {
                Some(least) => {
                    prop_assert!(is_goal(&maze, walk[walk.len() - 1]));
                    prop_assert!(is_close(cost_of_walk(&maze, &walk), least));
                    prop_assert!(is_close(field.cost(start).unwrap(), least));
                }
                None => prop_assert_eq!((field.cost(start), walk.len()), (None, 1)),
            }
        }
    }
}

#[test]
fn a_solid_goal_is_reached_from_nowhere_and_one_off_the_map_is_an_error() {
    let (solid, outside) = (Cell::new(1, 0), Cell::new(2, 0));
    let maze = Maze::from_tiles(2, 1, |cell| cell == solid).unwrap();
    let field = DistanceField::new(&maze, [solid]).unwrap();
    for cell in [maze.start(), solid, outside] {
        assert_eq!((field.cost(cell), field.next(cell)), (None, None));
    }
    assert!(matches!(DistanceField::new(&maze, [outside]), Err(MazeError::Outside { .. })));
    assert_eq!(DistanceField::new(&maze, []).unwrap_err(), MazeError::NoGoal);
}
