//! What holds for every search, on mazes with water, every cost, and walls among tiles.

use std::collections::HashSet;

use pathfinding::prelude::{bfs, dijkstra};
use proptest::prelude::{Just, Strategy, prop_assert, prop_assert_eq, prop_oneof, proptest};
use proptest::sample::select;

use super::{recorded, taken};
use crate::maze::samples::{Plan, plans, seeded};
use crate::maze::{Cell, Maze};
use crate::solve::{Estimate, Event, Heuristic, Outcome, Promise, Route, Solver, Tuning, cost};

fn solvers_for(maze: &Maze) -> impl Iterator<Item = Solver> {
    Solver::all().filter(|solver| solver.check(maze).is_ok())
}

fn tunings() -> impl Strategy<Value = (Heuristic, f64)> {
    let any = (select(Heuristic::all().collect::<Vec<_>>()), select(vec![0.0, 0.5, 1.0, 3.0]));
    prop_oneof![Just((Heuristic::Auto, 1.0)), any]
}

/// The fewest moves and the least cost, by the pathfinding crate over the plan's own rules.
fn oracle(plan: &Plan, maze: &Maze) -> Option<(usize, f64)> {
    let is_goal = |cell: &Cell| maze.goals().any(|goal| goal == *cell);
    let moves = |&cell: &Cell| plan.moves(cell).into_iter().map(|(to, c)| (to, (c * 1e9) as u64));
    let fewest = bfs(&maze.start(), |cell| moves(cell).map(|(to, _)| to), is_goal)?.len() - 1;
    Some((fewest, dijkstra(&maze.start(), moves, is_goal)?.1 as f64 / 1e9))
}

/// Whether it makes only legal moves to cells that are new, and ends at the first goal it meets.
fn is_legal(plan: &Plan, maze: &Maze, route: &Route) -> bool {
    let cells: Vec<Cell> = route.cells().collect();
    cells[0] == maze.start()
        && route.ids().iter().position(|&id| maze.is_goal(id)) == Some(route.moves())
        && cells.iter().collect::<HashSet<_>>().len() == cells.len()
        && cells.windows(2).all(|pair| plan.moves(pair[0]).iter().any(|&(to, _)| to == pair[1]))
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_solver_keeps_the_promise_in_its_entry(plan in plans()) {
        let maze = plan.maze();
        let best = oracle(&plan, &maze);
        for solver in solvers_for(&maze) {
            let (outcome, _) = recorded(solver, &maze);
            let is_kept = match (&outcome, best, solver.promise()) {
                (Outcome::Found(route), ..) if !is_legal(&plan, &maze, route) => false,
                (Outcome::Found(route), Some((moves, cost)), promise) => match promise {
                    Promise::LeastCost => (route.cost() - cost).abs() < 1e-5,
                    Promise::FewestMoves => route.moves() == moves,
                    Promise::AnyRoute | Promise::None => true,
                },
                (Outcome::NoPath, None, _) | (Outcome::GaveUp, _, Promise::None) => true,
                _ => false,
            };
            prop_assert!(is_kept, "{solver} gives {outcome:?} where the best is {best:?}");
        }
    }

    #[test]
    fn auto_is_consistent(plan in plans()) {
        let maze = plan.maze();
        for targets in [maze.goal_ids(), &[maze.start_id()]] {
            let h = Estimate::new(&maze, &Tuning::DEFAULT, targets);
            prop_assert!(targets.iter().all(|&target| h.at(target) == 0));
            for from in maze.grid().ids() {
                for (dir, to) in maze.moves_from(from) {
                    // Both ways, since a search from the goals pays for the cell that it leaves.
                    let price = cost::of_move(&maze, dir, to);
                    prop_assert!(h.at(from).abs_diff(h.at(to)) <= price, "{from} to {to}");
                }
            }
        }
    }

    #[test]
    fn the_steps_of_a_search_add_up(plan in plans(), (heuristic, weight) in tunings()) {
        let maze = plan.maze();
        for solver in solvers_for(&maze) {
            let solver = solver.with_heuristic(heuristic).with_weight(weight).unwrap();
            let (outcome, events) = recorded(solver, &maze);
            let order = taken(&events);
            if let Some(route) = outcome.route() {
                prop_assert!(is_legal(&plan, &maze, route), "{solver}: {route:?}");
                let ends = [route.ids()[0], route.ids()[route.moves()]];
                prop_assert!(ends.iter().all(|end| order.contains(end)), "{solver} skips an end");
            }
            if !solver.begin(&maze).unwrap().rankings.is_empty() {
                let distinct = order.iter().collect::<HashSet<_>>().len();
                prop_assert_eq!(distinct, order.len(), "{} takes a cell up twice", solver);
            }
        }
    }

    #[test]
    fn recording_never_changes_a_search(plan in plans(), (heuristic, weight) in tunings()) {
        let maze = plan.maze();
        for solver in solvers_for(&maze) {
            let solver = solver.with_heuristic(heuristic).with_weight(weight).unwrap();
            let (outcome, events) = recorded(solver, &maze);
            let (order, unrecorded) = (taken(&events), solver.solve(&maze).unwrap());
            prop_assert_eq!(unrecorded.outcome(), &outcome);
            prop_assert_eq!(unrecorded.expanded(), order.len() as u64);

            // Recording every other advance must see the very cells that a full record has there.
            let (mut search, mut steps) = (solver.begin(&maze).unwrap().search, Default::default());
            while search.run(&maze, 1, &mut steps).is_none() {
                let mut seen: Vec<Event> = Vec::new();
                let end = search.record(&maze, 1, &mut seen);
                let seen = taken(&seen);
                prop_assert!(seen.len() <= 1 && order[steps.0 as usize..].starts_with(&seen));
                steps.0 += seen.len() as u64;
                if end.is_some() {
                    break;
                }
            }
        }
    }
}
