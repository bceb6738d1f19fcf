//! Mistakes that are common in pathfinders, each with a small maze that would show it.

use std::f64::consts::SQRT_2;

use super::{recorded, solver, taken};
use crate::maze::samples::drawn;
use crate::maze::{Diagonals, Maze};
use crate::solve::{Outcome, Solver};

fn assert_cost(names: &[&str], maze: &Maze, expected: f64) {
    for name in names {
        let cost = recorded(solver(name), maze).0.route().unwrap().cost();
        assert!((cost - expected).abs() < 1e-9, "{name} pays {cost}, not {expected}");
    }
}

#[test]
fn a_search_does_not_stop_when_it_first_sees_a_goal() {
    // The goal in the mud is seen from the start, before the cheaper one is.
    let mut maze = drawn("9S.G", Diagonals::Never);
    maze.place_ends(1, &[0, 3]);
    assert_cost(&["dijkstra", "astar", "bi-astar"], &maze, 2.0);
}

#[test]
fn a_cheaper_way_to_an_open_cell_replaces_the_first() {
    // The mud is opened diagonally for 9√2, and only then from beside it for 1 + 9.
    let maze = drawn("S.##/.9.G", Diagonals::NoCorners);
    assert_cost(&["dijkstra", "astar", "bi-astar"], &maze, 12.0);
}

#[test]
fn a_two_way_search_does_not_stop_at_first_contact() {
    let maze = drawn("S9G/...", Diagonals::Never);
    assert_cost(&["bi-astar", "bi-astar:zero"], &maze, 4.0);
}

#[test]
fn the_heuristic_allows_for_portals() {
    // The best route begins by walking away from the goal.
    let maze = drawn("O.S......GO", Diagonals::Never);
    assert_cost(&["astar", "bi-astar"], &maze, 4.0);
    assert_cost(&["astar:manhattan"], &maze, 7.0);
}

#[test]
fn a_start_that_is_a_goal_is_a_route_of_no_moves() {
    for rows in ["S", "S#G", ".../.S./..G"] {
        let mut maze = drawn(rows, Diagonals::Never);
        let start = maze.start_id();
        maze.place_ends(start, &[maze.goal_ids(), &[start]].concat());
        for solver in Solver::all() {
            let (outcome, events) = recorded(solver, &maze);
            let route = outcome.route().map(|route| (route.ids(), route.cost()));
            assert_eq!(route, Some((&[start][..], 0.0)), "{solver} on {rows}");
            assert_eq!(taken(&events), [start], "{solver} on {rows}");
        }
    }
}

#[test]
fn a_wall_follower_does_not_circle_for_ever() {
    // Round the outer wall, round an island, round a wall that the start is not on, and shut in.
    for rows in
        ["S..../...../..G../.....", "....G/...../.S#../.....", "...../.S.../..G../.....", "S#G"]
    {
        let (outcome, _) = recorded(solver("wall-follower"), &drawn(rows, Diagonals::Never));
        assert_eq!(outcome, Outcome::GaveUp, "{rows}");
    }
}

#[test]
fn a_diagonal_cuts_only_the_corners_that_the_rule_allows() {
    let cheapest = ["dijkstra", "astar", "bi-astar"];
    assert_cost(&cheapest, &drawn("S#/.G", Diagonals::NoCorners), 2.0);
    assert_cost(&cheapest, &drawn("S#/.G", Diagonals::OneCorner), SQRT_2);
    assert_cost(&cheapest, &drawn("S#/#G", Diagonals::Squeeze), SQRT_2);
    assert_eq!(recorded(Solver::ASTAR, &drawn("S#/#G", Diagonals::OneCorner)).0, Outcome::NoPath);
}
