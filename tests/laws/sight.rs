//! A field of view is symmetric, and agrees with the lines that can be drawn.

use std::collections::{BTreeMap, BTreeSet};

use mazewright::{Cell, Maze};
use proptest::prelude::*;

use crate::cases::{lakes, mazes, seeded, tile_maps};
use crate::oracle::{distance, open_cells};

fn picture(maze: &Maze, seen: &[Cell]) -> Vec<String> {
    let symbol = |cell| match (seen.contains(&cell), maze.cost(cell)) {
        (false, _) => '?',
        (true, None) => '#',
        (true, Some(_)) => '.',
    };
    (0..maze.height())
        .map(|y| (0..maze.width()).map(|x| symbol(Cell::new(x, y))).collect())
        .collect()
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn it_is_symmetric_and_has_every_clear_line(
        maze in prop_oneof![3 => mazes(), 3 => tile_maps(), 1 => lakes()],
        radius in prop_oneof![0..8u32, Just(u32::MAX)],
    ) {
        let open: Vec<Cell> = open_cells(&maze).into_iter().take(80).collect();
        let mut views = BTreeMap::new();
        for &from in &open {
            let seen = maze.field_of_view(from, radius).unwrap();
            let distinct: BTreeSet<Cell> = seen.iter().copied().collect();
            prop_assert!(seen[0] == from && distinct.len() == seen.len());
            prop_assert!(seen.iter().all(|&cell| distance(&maze, from, cell) < f64::from(radius) + 1e-4));
            views.insert(from, distinct);
        }
        for (&one, &other) in open.iter().flat_map(|one| open.iter().map(move |other| (one, other))) {
            let sees = views[&one].contains(&other);
            prop_assert_eq!(sees, views[&other].contains(&one), "{} {}", one, other);
            let is_near = distance(&maze, one, other) < f64::from(radius) - 1e-4;
            prop_assert!(sees || !is_near || !maze.has_line_of_sight(one, other), "{} {}", one, other);
            prop_assert!(!sees || !maze.has_wall(one, other));
        }
    }
}

#[test]
fn it_shows_the_walls_of_a_room_and_nothing_behind_them() {
    let rows = ["#######..", "#.....#..", "#..#.....", "#.....#..", "#######.."];
    let maze =
        Maze::from_tiles(9, 5, |cell| rows[cell.y as usize].as_bytes()[cell.x as usize] == b'#')
            .unwrap();
    let seen = maze.field_of_view(Cell::new(1, 2), 20).unwrap();
    assert_eq!(
        picture(&maze, &seen),
        ["#######??", "#.....#??", "#..#?????", "#.....#??", "#######??"]
    );
}

#[test]
fn it_passes_over_a_chasm_and_stops_at_smoke() {
    let maze = Maze::from_tiles(7, 1, |cell| cell.x == 2).unwrap();
    let (eye, is_smoke) = (Cell::new(0, 0), |cell: Cell| cell.x == 5);
    assert_eq!(picture(&maze, &maze.field_of_view(eye, 9).unwrap()), ["..#????"]);
    assert_eq!(picture(&maze, &maze.field_of_view_with(eye, 9, is_smoke).unwrap()), ["..#...?"]);
}
