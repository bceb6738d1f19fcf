//! A maze agrees with the rules of movement, and keeps true counts.

pub(crate) mod samples;
mod shapes;

use proptest::prelude::{prop_assert_eq, proptest};

use self::samples::{drawn, plans, seeded};
use crate::maze::{Cell, Diagonals, Grid, MAX_SIDE, MazeError, Terrain};

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn moves_follow_the_written_rules(plan in plans()) {
        let maze = plan.maze();
        for cell in maze.grid().ids().map(|id| maze.grid().cell(id)) {
            prop_assert_eq!(maze.moves(cell).collect::<Vec<_>>(), plan.moves(cell), "{}", cell);
        }
    }

    #[test]
    fn every_move_can_be_made_backwards(plan in plans()) {
        let maze = plan.maze();
        for from in maze.grid().ids() {
            for (dir, to) in maze.moves_from(from) {
                prop_assert_eq!(maze.move_between(to, from), Some(dir.opposite()));
            }
        }
    }

    #[test]
    fn running_counts_match_a_recount(plan in plans()) {
        let maze = plan.maze();
        let walls: u32 = maze.grid().ids().map(|id| maze.walls(id).len()).sum();
        prop_assert_eq!(2 * maze.thin_walls(), walls);
        let costs = maze.grid().ids().filter_map(|id| maze.cost(maze.grid().cell(id)));
        let (least, most) = (costs.clone().min().unwrap(), costs.clone().max().unwrap());
        prop_assert_eq!(maze.open_cells() as usize, costs.count());
        prop_assert_eq!((maze.least_cost(), maze.has_equal_costs()), (least, least == most));
    }
}

#[test]
fn filling_one_end_of_a_portal_removes_both() {
    let mut maze = drawn("SO.OG", Diagonals::Never);
    maze.set_terrain(1, Terrain::SOLID);
    assert_eq!(maze, drawn("S#..G", Diagonals::Never));
}

#[test]
fn a_portal_needs_two_free_cells_that_do_not_touch() {
    let mut maze = drawn("SO.OG/..#..", Diagonals::Never);
    let [start, taken, near, solid] = [0, 1, 6, 7].map(|id| maze.grid().cell(id));
    assert_eq!(maze.add_portal(start, taken), Err(MazeError::PortalTaken(taken)));
    assert_eq!(maze.add_portal(start, near), Err(MazeError::PortalTooShort(start, near)));
    assert_eq!(maze.add_portal(start, start), Err(MazeError::PortalTooShort(start, start)));
    assert_eq!(maze.add_portal(start, solid), Err(MazeError::Solid(solid)));
}

#[test]
fn the_ends_of_every_row_have_the_right_place_at_every_width() {
    for width in 1..=MAX_SIDE {
        let grid = Grid::new(width, MAX_SIDE).unwrap();
        for y in [0, 1, MAX_SIDE / 2, MAX_SIDE - 1] {
            for x in [0, width - 1] {
                assert_eq!(grid.cell(y * width + x), Cell::new(x, y));
            }
        }
    }
}
