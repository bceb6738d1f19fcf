//! A wide unit moves just where all of its tiles could.

use mazewright::{Cell, Diagonals, Generator, Maze, MazeError, Recipe, Searcher, Shape, Solver};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::cases::{lakes, seeded};
use crate::oracle::{next_cells, open_cells};

fn fields() -> impl Strategy<Value = Maze> {
    (6..=12u32, 0..=8u32, 0..=8u32, any::<u64>()).prop_map(|(side, obstacles, blocks, seed)| {
        let recipe = Recipe::new(Generator::OBSTACLES, side, 9, seed).with_obstacles(obstacles);
        recipe.with_blocks(blocks).with_mud(20).generate().unwrap()
    })
}

/// The left, top, right and bottom of every solid tile and thin wall. A wall has no thickness.
fn obstacles(maze: &Maze) -> Vec<[f64; 4]> {
    let solid = maze.cells().filter(|&cell| maze.cost(cell).is_none());
    let tiles = solid.map(|Cell { x, y }| [x, y, x + 1, y + 1].map(f64::from));
    let walls = maze.cells().flat_map(|cell| maze.wall_lines(cell)).map(|line| {
        let ([x, y], [to_x, to_y]) = (line[0], line[line.len() - 1]);
        [x.min(to_x), y.min(to_y), x.max(to_x), y.max(to_y)].map(f64::from)
    });
    tiles.chain(walls).collect()
}

/// Whether a square that slides between two cells is at some moment over part of a box. For each
/// axis it works out the span of time in which they overlap.
fn runs_into([from, to]: [Cell; 2], width: u32, [left, top, right, bottom]: [f64; 4]) -> bool {
    let span = |from: u32, to: u32, low: f64, high: f64| {
        let (from, speed, low) =
            (from.into(), f64::from(to) - f64::from(from), low - f64::from(width));
        if speed == 0.0 {
            return if low < from && from < high { (0.0, 1.0) } else { (1.0, 0.0) };
        }
        let (one, other) = ((low - from) / speed, (high - from) / speed);
        (one.min(other), one.max(other))
    };
    let (across, down) = (span(from.x, to.x, left, right), span(from.y, to.y, top, bottom));
    across.0.max(down.0).max(0.0) + 1e-9 < across.1.min(down.1).min(1.0)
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
            prop_assert_eq!(wide.cost(cell), if fits(cell) { costliest } else { None });
            for next in maze.neighbours(cell) {
                let all_move = tiles(cell).zip(tiles(next)).all(|(from, to)| can_move(from, to));
                let is_legal = next_cells(&wide, cell).any(|it| it == next);
                prop_assert_eq!(is_legal, fits(cell) && fits(next) && all_move);
            }
        }
        prop_assert!(wide.goals().chain([wide.start()]).all(fits));
    }

    #[test]
    fn it_has_a_line_just_where_its_body_runs_into_nothing(
        maze in fields(),
        width in 2..=3u32,
        from in any::<Index>(),
    ) {
        let Ok(wide) = maze.for_unit_width(width) else { return Ok(()) };
        let (places, obstacles) = (open_cells(&wide), obstacles(&maze));
        let from = *from.get(&places);
        for to in places {
            let is_blocked = obstacles.iter().any(|&it| runs_into([from, to], width, it));
            prop_assert_eq!(wide.has_line_of_sight(from, to), !is_blocked, "{} {}", from, to);
        }
    }

    #[test]
    fn its_waypoints_keep_its_body_off_walls_and_out_of_mud_that_the_route_avoids(
        mut maze in fields(),
        rule in select(Diagonals::all().collect::<Vec<_>>()),
        width in 2..=3u32,
        ends in any::<[Index; 2]>(),
    ) {
        maze.set_diagonals(rule);
        let Ok(wide) = maze.for_unit_width(width) else { return Ok(()) };
        let [start, goal] = ends.map(|end| *end.get(&open_cells(&wide)));
        let mut searcher = Searcher::for_unit_width(Solver::ASTAR, maze.clone(), width).unwrap();
        let route = searcher.route_towards(start, goal).unwrap();
        let (cells, waypoints): (Vec<Cell>, _) = (route.cells().collect(), route.waypoints(&maze));
        prop_assert_eq!(&waypoints, &route.waypoints(searcher.walkable()));
        let place = |cell| cells.iter().position(|&other| other == cell).unwrap();
        for pair in waypoints.windows(2) {
            let hits = |line: &[Cell], it| runs_into([line[0], line[1]], width, it);
            prop_assert!(!obstacles(&maze).into_iter().any(|it| hits(pair, it)), "{:?}", pair);
            let costliest_under = |line: &[Cell]| {
                let is_under = |&Cell { x, y }: &Cell| hits(line, [x, y, x + 1, y + 1].map(f64::from));
                maze.cells().filter(is_under).filter_map(|tile| maze.cost(tile)).max()
            };
            let replaced = cells[place(pair[0])..=place(pair[1])].windows(2);
            prop_assert!(costliest_under(pair) <= replaced.filter_map(costliest_under).max());
        }
    }
}

#[test]
fn it_crosses_an_open_field_in_one_line() {
    let field = Maze::from_tiles(30, 20, |_| false).unwrap().for_unit_width(3).unwrap();
    let waypoints = Solver::ASTAR.solve(&field).unwrap().route().unwrap().waypoints(&field);
    assert_eq!(waypoints, [Cell::new(0, 0), Cell::new(27, 17)]);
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
