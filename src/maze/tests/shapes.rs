//! The neighbours and the geometry of every shape agree with each other.

use proptest::prelude::{prop_assert, prop_assert_eq, prop_assert_ne, proptest};

use super::samples::{grids, seeded, shaped_mazes};
use crate::maze::{Cell, Grid, MAX_SIDE, Maze, Shape, heading, rings};

fn distance(one: [f32; 2], other: [f32; 2]) -> f32 {
    (one[0] - other[0]).hypot(one[1] - other[1])
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_cell_is_picked_at_its_centre_and_just_inside_its_outline(grid in grids()) {
        for id in grid.ids() {
            let centre = grid.centre(id);
            prop_assert_eq!(grid.id(grid.cell(id)), Some(id));
            prop_assert_eq!(grid.pick(centre), Some(id));
            for corner in grid.outline(id) {
                prop_assert_eq!(grid.pick([0, 1].map(|i| 0.9 * corner[i] + 0.1 * centre[i])), Some(id));
                prop_assert!((0..2).all(|i| (-1e-4..grid.extent()[i] + 1e-4).contains(&corner[i])));
            }
        }
        let [width, height] = grid.extent();
        for place in [[-0.01, 0.5], [0.5, -0.01], [width + 0.01, 0.5], [0.5, height + 0.01], [f32::NAN; 2], [1e30; 2]] {
            prop_assert_eq!(grid.pick(place), None, "{:?}", place);
        }
    }

    #[test]
    fn neighbours_are_mutual_and_share_a_line(grid in grids()) {
        let maze = Maze::open(grid);
        for from in grid.ids() {
            for side in maze.sides(from) {
                let (to, back) = (grid.step(from, side), grid.back(from, side));
                prop_assert!(maze.sides(to).has(back) && grid.step(to, back) == from);
                prop_assert_eq!(grid.touching(from, to), Some(side));
                prop_assert_ne!(grid.forward(from).has(side), grid.forward(to).has(back));
                let (line, other) = (grid.side_line(from, side), grid.side_line(to, back));
                prop_assert!(line.iter().zip(other.iter().rev()).all(|(a, b)| distance(*a, *b) < 1e-4));
                let step = distance(grid.centre(from), grid.centre(to));
                prop_assert!(f64::from(step) < grid.longest_step() + 1e-4);
            }
        }
        let sides: u32 = grid.ids().map(|id| maze.sides(id).len()).sum();
        prop_assert_eq!(sides, 2 * grid.inner_sides());
    }

    #[test]
    fn the_sides_of_a_cell_join_up_clockwise(grid in grids()) {
        for id in grid.ids() {
            let lines: Vec<_> = grid.sides_round(id).map(|side| grid.side_line(id, side)).collect();
            for (line, next) in lines.iter().zip(lines.iter().cycle().skip(1)) {
                prop_assert!(distance(line[line.len() - 1], next[0]) < 1e-4, "{}", grid.cell(id));
            }
        }
    }

    #[test]
    fn no_cell_has_a_side_towards_one_that_a_mask_removed(maze in shaped_mazes()) {
        for id in maze.grid().ids() {
            prop_assert!(maze.neighbour_ids(id).all(|next| !maze.is_outside(next)));
            prop_assert!(!maze.is_outside(id) || (!maze.is_open(id) && maze.sides(id).is_empty()));
        }
        let walls: u32 = maze.grid().ids().map(|id| maze.walls(id).len()).sum();
        prop_assert_eq!(2 * maze.thin_walls(), walls);
    }
}

#[test]
fn the_largest_polar_grid_is_numbered_without_gaps() {
    let grid = Grid::shaped(Shape::Polar, 2048, 2048, MAX_SIDE).unwrap();
    for ring in 0..grid.height() {
        let (row, last) = (grid.row(ring), rings::length(ring) - 1);
        assert_eq!(
            [row.start, row.end - 1].map(|id| grid.cell(id)),
            [0, last].map(|x| Cell::new(x, ring))
        );
        assert_eq!(grid.pick(grid.centre(row.end - 1)), Some(row.end - 1));
    }
}

#[test]
fn our_own_sine_and_cosine_are_accurate() {
    for turns in (-200..400).map(|step| f64::from(step) / 193.0) {
        let ([right, down], (sin, cos)) =
            (heading(turns), (turns * std::f64::consts::TAU).sin_cos());
        assert!((right - sin).abs() < 1e-12 && (down + cos).abs() < 1e-12, "{turns}");
    }
}
