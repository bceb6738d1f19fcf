//! Each solver keeps its promise on generated mazes.

use std::collections::HashSet;

use mazewright::{Cell, Diagonals, Heuristic, Maze, Outcome, Refusal, Route, Shape, Solver};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::cases::{
    mazes, perfect_generators, recipe, seeded, shaped_recipes, with_ends, woven_recipes,
};
use crate::oracle::{
    fewest_moves, is_goal, is_tunnel, least_cost, next_cells, open_beside, open_cells,
};

const TOLERANCE: f64 = 1e-5;

fn solver(name: &str) -> Solver {
    name.parse().unwrap()
}

fn assert_legal(maze: &Maze, route: &Route, by: Solver) {
    let cells: Vec<Cell> = route.cells().collect();
    assert!(cells[0] == maze.start() && is_goal(maze, cells[route.moves()]), "{by}: {cells:?}");
    assert_eq!(cells.iter().collect::<HashSet<_>>().len(), cells.len(), "{by} revisits a cell");
    let costs = cells.windows(2).map(|pair| {
        let legal = maze.moves(pair[0]).find(|&(next, _)| next == pair[1]);
        legal.unwrap_or_else(|| panic!("{by} moves from {} to {}", pair[0], pair[1])).1
    });
    assert!((costs.sum::<f64>() - route.cost()).abs() < TOLERANCE, "{by} misreports its cost");
}

/// The solver's route, checked to be legal and to be there just when the oracle finds one.
fn route_by(by: Solver, maze: &Maze) -> Option<Route> {
    match by.solve(maze).unwrap().outcome() {
        Outcome::Found(route) => {
            assert_legal(maze, route, by);
            return Some(route.clone());
        }
        Outcome::NoPath => assert_eq!(fewest_moves(maze), None, "{by} misses a route"),
        _ => assert_eq!(by.name(), "wall-follower", "no other may give up"),
    }
    None
}

fn assert_keeps_promise(by: Solver, maze: &Maze) {
    let Some(route) = route_by(by, maze) else { return };
    match by.name() {
        "dijkstra" | "ucs" | "astar" | "bi-astar" | "jps" | "ida-star" => {
            let (cost, least) = (route.cost(), least_cost(maze).unwrap());
            assert!((cost - least).abs() < TOLERANCE, "{by} pays {cost}, not {least}");
        }
        "bfs" | "bi-bfs" | "ids" => assert_eq!(Some(route.moves()), fewest_moves(maze), "{by}"),
        "wall-follower" if maze.shape() != Shape::Square => {
            let (width, height) = (maze.width(), maze.height());
            let size = if maze.shape() == Shape::Polar {
                (height - 1, height - 1)
            } else {
                (width, height)
            };
            let field =
                recipe("empty", size.0, size.1, 0).with_shape(maze.shape()).generate().unwrap();
            let cells: Vec<Cell> = route.cells().collect();
            let is_step = |pair: &[Cell]| next_cells(&field, pair[0]).any(|c| c == pair[1]);
            assert!(cells.windows(2).all(is_step), "{by} takes a portal");
        }
        "wall-follower" => {
            let cells: Vec<Cell> = route.cells().collect();
            let is_straight = |pair: &[Cell]| {
                open_beside(maze, pair[0]).any(|c| c == pair[1])
                    || is_tunnel(maze, pair[0], pair[1])
            };
            assert!(cells.windows(2).all(is_straight), "{by} takes a diagonal or a portal");
        }
        "dfs" | "greedy" | "tremaux" | "dead-end" => {}
        name => panic!("say here what {name} promises"),
    }
}

fn ends() -> impl Strategy<Value = (Index, Vec<Index>)> {
    (any::<Index>(), prop_oneof![vec(any::<Index>(), 1), vec(any::<Index>(), 2..=5)])
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn every_solver_keeps_its_promise(maze in mazes()) {
        for by in Solver::all().filter(|by| by.name() != "jps" || by.solve(&maze).is_ok()) {
            assert_keeps_promise(by, &maze);
        }
    }

    #[test]
    fn any_tuning_still_finds_a_legal_route(
        maze in mazes(),
        weight in select(vec![0.0, 0.3, 1.0, 1.5, 4.0, 1000.0]),
    ) {
        for by in ["astar", "bi-astar", "greedy"].map(solver) {
            for heuristic in Heuristic::all() {
                route_by(by.with_heuristic(heuristic).with_weight(weight).unwrap(), &maze);
            }
        }
    }

    #[test]
    fn a_weight_bounds_how_dear_the_route_is(maze in mazes(), weight in 0.0..3.0f64) {
        let route = route_by(solver("astar").with_weight(weight).unwrap(), &maze);
        if let Some((route, least)) = route.zip(least_cost(&maze)) {
            prop_assert!(route.cost() <= least * weight.max(1.0) + TOLERANCE);
        }
    }

    #[test]
    fn a_heuristic_that_never_overestimates_keeps_the_promise(maze in mazes()) {
        // The named heuristics measure in squares, and know nothing of portals.
        let has_portals = maze.shape() != Shape::Square || maze.portals().next().is_some();
        let safe = Heuristic::all().filter(|heuristic| match heuristic {
            Heuristic::Auto | Heuristic::Zero => true,
            Heuristic::Manhattan => !has_portals && maze.diagonals() == Diagonals::Never,
            _ => !has_portals,
        });
        for heuristic in safe {
            assert_keeps_promise(solver("astar").with_heuristic(heuristic), &maze);
            assert_keeps_promise(solver("bi-astar").with_heuristic(heuristic), &maze);
        }
    }

    #[test]
    fn jps_finds_the_least_cost_under_both_of_its_rules(
        (width, height, seed) in (1..=30u32, 1..=30u32, any::<u64>()),
        solid_percent in 0..45u32,
        mud in select(vec![0, 100]),
        (start, goals) in ends(),
    ) {
        let field = recipe("obstacles", width, height, seed).with_mud(mud);
        let field = field.with_obstacles(width * height * solid_percent / 100).generate().unwrap();
        let mut maze = with_ends(field, start, &goals);
        for rule in [Diagonals::Never, Diagonals::NoCorners] {
            maze.set_diagonals(rule);
            assert_keeps_promise(solver("jps"), &maze);
        }
    }

    #[test]
    fn in_an_open_field_astar_takes_up_only_its_route(
        (width, height) in (1..=40u32, 1..=40u32),
        (start, goals) in ends(),
    ) {
        let field = with_ends(Maze::from_tiles(width, height, |_| false).unwrap(), start, &goals);
        let solution = solver("astar").solve(&field).unwrap();
        prop_assert_eq!(solution.expanded(), solution.route().unwrap().moves() as u64 + 1);
    }

    #[test]
    fn the_wall_follower_solves_perfect_mazes_of_every_shape(
        (by, plain) in prop_oneof![shaped_recipes(), woven_recipes()],
        (start, goals) in ends(),
    ) {
        let maze = with_ends(plain.generate().unwrap(), start, &goals);
        prop_assert!(route_by(solver("wall-follower"), &maze).is_some() || by.name() == "empty");
    }

    #[test]
    fn the_wall_follower_solves_every_perfect_maze(
        by in select(perfect_generators().collect::<Vec<_>>()),
        (width, height, seed) in (1..=12u32, 1..=12u32, any::<u64>()),
        (start, goals) in ends(),
    ) {
        let maze = recipe(by.name(), width, height, seed).generate().unwrap();
        prop_assert!(route_by(solver("wall-follower"), &with_ends(maze, start, &goals)).is_some());
    }
}

#[test]
fn jps_refuses_with_the_reason() {
    let refusal = |maze: Maze| solver("jps").solve(&maze).err();
    let field = recipe("empty", 8, 8, 1);
    for (recipe, reason) in [
        (recipe("prim", 8, 8, 1), Refusal::ThinWalls),
        (field.clone().with_blocks(1), Refusal::ThinWalls),
        (field.clone().with_mud(10), Refusal::UnequalCosts),
        (field.clone().with_portals(1), Refusal::Portals),
    ] {
        assert_eq!(refusal(recipe.generate().unwrap()), Some(reason));
    }
    for rule in [Diagonals::OneCorner, Diagonals::Squeeze] {
        let mut maze = field.generate().unwrap();
        maze.set_diagonals(rule);
        assert_eq!(refusal(maze), Some(Refusal::CutCorners));
    }
}

#[test]
fn a_long_corridor_overflows_no_stack() {
    let is_solid = |Cell { x, y }| y % 2 == 1 && x != if y % 4 == 1 { 499 } else { 0 };
    let snake = Maze::from_tiles(500, 497, is_solid).unwrap();
    // With a pass for each cell of the corridor, ids would take minutes.
    for by in Solver::all().filter(|by| !["ids", "ida-star"].contains(&by.name())) {
        let moves = by.solve(&snake).unwrap().route().map(Route::moves);
        assert_eq!(moves, Some(open_cells(&snake).len() - 1), "{by}");
    }
}
