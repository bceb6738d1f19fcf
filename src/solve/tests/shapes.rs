//! The heuristics are safe and useful on every shape.

use pathfinding::prelude::dijkstra_all;
use proptest::prelude::{prop_assert, prop_assert_eq, proptest};
use proptest::sample::Index;

use crate::generate::{Generator, Recipe};
use crate::maze::samples::{grids, seeded, shaped_mazes};
use crate::maze::{Id, Maze, Shape};
use crate::solve::{Estimate, Heuristic, Solver, Tuning, cost};

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn auto_is_consistent_and_so_never_overestimates(maze in shaped_mazes()) {
        for targets in [maze.goal_ids(), &[maze.start_id()]] {
            let h = Estimate::new(&maze, &Tuning::DEFAULT, targets);
            prop_assert!(targets.iter().all(|&target| h.at(target) == 0));
            for from in maze.grid().ids() {
                for (_, to) in maze.moves_from(from) {
                    prop_assert!(h.at(from).abs_diff(h.at(to)) <= cost::STRAIGHT, "{from} to {to}");
                }
            }
        }
    }

    #[test]
    fn with_no_walls_auto_is_exact_and_the_straight_line_is_safe(grid in grids(), goal: Index) {
        let (maze, goal) = (Maze::open(grid), goal.index(grid.len() as usize) as Id);
        let [auto, straight] = [Heuristic::Auto, Heuristic::Euclidean]
            .map(|heuristic| Estimate::new(&maze, &Solver::ASTAR.with_heuristic(heuristic).tuning(), &[goal]));
        let moves = |&from: &Id| maze.moves_from(from).map(|(_, to)| (to, cost::STRAIGHT));
        for (cell, (_, least)) in dijkstra_all(&goal, moves) {
            prop_assert_eq!(auto.at(cell), least, "{} to {}", grid.cell(cell), grid.cell(goal));
            prop_assert!(straight.at(cell) <= least);
        }
    }
}

#[test]
fn with_many_loops_astar_expands_under_half_as_many_cells_as_dijkstra() {
    for shape in Shape::all() {
        let mut expanded = [0, 0];
        for seed in 0..30 {
            let recipe = Recipe::new(Generator::default(), 30, 30, seed).with_shape(shape);
            let mut maze = recipe.with_loops(60).generate().unwrap();
            let mut dice = crate::generate::Dice::new(seed, 99);
            let [start, goal] = [(); 2].map(|()| dice.below(maze.grid().len()));
            maze.place_ends(start, &[goal]);
            for (total, solver) in expanded.iter_mut().zip([Solver::ASTAR, Solver::DIJKSTRA]) {
                *total += solver.solve(&maze).unwrap().expanded();
            }
        }
        assert!(2 * expanded[0] < expanded[1], "{shape}: {expanded:?}");
    }
}
