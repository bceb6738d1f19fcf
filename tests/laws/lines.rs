//! Lines of sight and waypoints, against the walls as a program would draw them.

use mazewright::{Cell, Maze, Shape, Solver};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::cases::{mazes, seeded};
use crate::oracle::{distance, open_cells};

type Point = [f64; 2];

fn centre(maze: &Maze, cell: Cell) -> Point {
    maze.centre(cell).unwrap().map(f64::from)
}

/// Every piece of a wall, and of the outline of a solid tile.
fn obstacles(maze: &Maze) -> Vec<[Point; 2]> {
    let mut lines: Vec<_> = maze.cells().flat_map(|cell| maze.wall_lines(cell)).collect();
    for outline in maze.cells().filter(|&it| maze.cost(it).is_none()).map(|it| maze.outline(it)) {
        lines.push([&outline[..], &outline[..1]].concat());
    }
    let pieces = lines.iter().flat_map(|line| line.windows(2));
    pieces.map(|ends| [ends[0].map(f64::from), ends[1].map(f64::from)]).collect()
}

/// How near two lines come, or less than 0 by how far the ends of one reach across the other.
fn gap([a, b]: [Point; 2], [p, q]: [Point; 2]) -> f64 {
    let measure = |from: Point, to: Point, point: Point| {
        let (dx, dy, x, y) =
            (to[0] - from[0], to[1] - from[1], point[0] - from[0], point[1] - from[1]);
        let along = ((x * dx + y * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
        ((x - along * dx).hypot(y - along * dy), dx * y - dy * x > 0.0)
    };
    let ends = [measure(a, b, p), measure(a, b, q), measure(p, q, a), measure(p, q, b)];
    let nearest = ends.iter().map(|end| end.0).fold(f64::MAX, f64::min);
    if ends[0].1 != ends[1].1 && ends[2].1 != ends[3].1 { -nearest } else { nearest }
}

/// Each short piece of the line, at the cost of the cell that it lies in.
fn cost_of_line(maze: &Maze, from: Cell, to: Cell) -> f64 {
    let (start, end, length) = (centre(maze, from), centre(maze, to), distance(maze, from, to));
    let pieces = 2 * (50.0 * length) as u32;
    let costs = (0..pieces).map(|piece| {
        let share = (f64::from(piece) + 0.5) / f64::from(pieces);
        let point = [0, 1].map(|i| (start[i] + share * (end[i] - start[i])) as f32);
        f64::from(maze.cell_at(point).and_then(|cell| maze.cost(cell)).unwrap_or(1))
    });
    costs.sum::<f64>() * length / f64::from(pieces)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_line_of_sight_is_one_that_touches_nothing(maze in mazes(), from in any::<Index>()) {
        let (open, obstacles) = (open_cells(&maze), obstacles(&maze));
        let from = *from.get(&open);
        for &to in open.iter().filter(|&&to| to != from) {
            let line = [centre(&maze, from), centre(&maze, to)];
            let least = obstacles.iter().map(|&wall| gap(line, wall)).fold(f64::MAX, f64::min);
            // Arcs are drawn in straight pieces, so near one the drawing cannot tell.
            let doubt = if maze.shape() == Shape::Polar { 0.01 } else { 0.0 };
            if least.abs() >= doubt {
                prop_assert_eq!(maze.has_line_of_sight(from, to), least > 1e-4, "{} {}", from, to);
            }
            prop_assert_eq!(maze.has_line_of_sight(from, to), maze.has_line_of_sight(to, from));
        }
        prop_assert!(maze.has_line_of_sight(from, from));
    }

    #[test]
    fn waypoints_cut_no_wall_and_cost_no_more(
        maze in mazes(),
        solver in select(vec![Solver::ASTAR, Solver::DFS]),
    ) {
        let solution = solver.solve(&maze).unwrap();
        let Some(route) = solution.route() else { return Ok(()) };
        let (cells, waypoints): (Vec<Cell>, _) = (route.cells().collect(), route.waypoints(&maze));
        prop_assert_eq!((waypoints.first(), waypoints.last()), (cells.first(), cells.last()));
        let place = |cell| cells.iter().position(|&other| other == cell).unwrap();
        for pair in waypoints.windows(2) {
            let stretch = &cells[place(pair[0])..=place(pair[1])];
            let moves = stretch.windows(2).map(|step| (step[0], step[1]));
            if stretch.len() > 2 {
                prop_assert!(moves.clone().all(|(from, to)| maze.portal(from) != Some(to)));
                let length: f64 = moves.clone().map(|(from, to)| distance(&maze, from, to)).sum();
                let is_same_line = length < distance(&maze, pair[0], pair[1]) + 1e-4;
                let walked: f64 = moves.map(|(from, to)| cost_of_line(&maze, from, to)).sum();
                if !is_same_line {
                    prop_assert!(maze.has_line_of_sight(pair[0], pair[1]));
                    prop_assert!(cost_of_line(&maze, pair[0], pair[1]) <= 1.001 * walked);
                }
            }
        }
    }

    #[test]
    fn a_cell_is_found_at_its_centre(maze in mazes()) {
        prop_assert!(maze.cells().is_sorted());
        for cell in maze.cells() {
            prop_assert_eq!(maze.cell_at(maze.centre(cell).unwrap()), Some(cell));
        }
        prop_assert_eq!(maze.cell_at(maze.extent().map(|side| side + 1.0)), None);
    }
}

#[test]
fn a_route_round_a_block_turns_only_at_its_corners() {
    let is_block = |Cell { x, y }| (10..20).contains(&x) && y < 15;
    let mut maze = Maze::from_tiles(30, 20, is_block).unwrap();
    maze.set_goals([Cell::new(29, 0)]).unwrap();
    let waypoints = Solver::ASTAR.solve(&maze).unwrap().route().unwrap().waypoints(&maze);
    assert_eq!(waypoints.len(), 4, "{waypoints:?}");
}
