use pathfinding::prelude::dijkstra;
use proptest::{prop_assert, prop_assert_eq, proptest};

use super::{cost, graphs, solved, solver, successors, tenths};
use crate::generate::{Dice, Generator, Recipe};
use crate::maze::samples::{drawn, seeded};
use crate::maze::{Cell, Diagonals, Id, Maze, slices};
use crate::problem::Problem;
use crate::solve::{Outcome, Refusal, Solver};

fn collecting(problem: impl Into<Problem>) -> Problem {
    Problem { collects: true, ..problem.into() }
}

fn with_random_goals(mut maze: Maze, count: usize, seed: u64) -> Problem {
    let (mut dice, mut goals) = (Dice::new(seed, 0), Vec::new());
    while goals.len() < count {
        let cell = dice.below(maze.grid().len());
        goals.extend((maze.is_open(cell) && !goals.contains(&cell)).then_some(cell));
    }
    maze.place_ends(maze.start_id(), &goals);
    collecting(maze)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_goal_of_a_graph_is_visited_at_the_least_cost(graph in graphs()) {
        let without = |left: &[Id], node| left.iter().copied().filter(|&it| it != node).collect::<Vec<_>>();
        let onward = |(node, left): &(Id, Vec<Id>)| -> Vec<_> {
            let moves = successors(&graph, *node).into_iter();
            moves.map(|(next, cost)| ((next, without(left, next)), cost)).collect()
        };
        let first = (graph.start, without(&graph.goals, graph.start));
        let least = dijkstra(&first, onward, |(_, left)| left.is_empty()).map(|found| found.1);
        let problem = collecting(graph.clone());
        for text in ["ucs", "astar", "astar:farthest", "astar:zero", "ida-star", "dfs", "greedy"] {
            let solution = solved(&problem, text);
            prop_assert_eq!(solution.route().is_some(), least.is_some(), "{}", text);
            let Some(route) = solution.route() else { continue };
            prop_assert!(graph.goals.iter().all(|goal| route.ids().contains(goal)));
            let is_promised = !["dfs", "greedy"].contains(&text);
            prop_assert!(!is_promised || Some(tenths(route.cost())) == least, "{}", text);
        }
    }
}

#[test]
fn each_guess_is_consistent_in_every_state() {
    for seed in 0..20 {
        let recipe = Recipe::new(Generator::KRUSKAL, 5, 4, seed).with_loops(30).with_mud(30);
        let problem = with_random_goals(recipe.generate().unwrap(), 6, seed);
        for text in ["astar", "astar:farthest", "astar:manhattan"] {
            let space = slices::finish(problem.begin(solver(text))).unwrap().space;
            let (mut state, mut known) = (0, 1);
            while state < known {
                assert!(!space.is_goal(state) || space.h(state) == 0);
                for (next, cost) in space.moves(state) {
                    assert!(space.h(state) <= cost + space.h(next), "{text}, seed {seed}");
                    known = known.max(next + 1);
                }
                state += 1;
            }
        }
    }
}

#[test]
fn with_twelve_goals_auto_expands_a_twentieth_of_what_ucs_does_at_most() {
    for (generator, loops) in
        [("walk-jump", 0), ("backtracker", 0), ("kruskal", 0), ("kruskal", 25)]
    {
        for seed in 0..3 {
            let recipe = Recipe::new(generator.parse().unwrap(), 20, 8, seed).with_loops(loops);
            let problem = with_random_goals(recipe.generate().unwrap(), 12, seed);
            let [ucs, auto] = ["ucs", "astar"].map(|text| solved(&problem, text));
            assert_eq!(ucs.route().unwrap().cost(), auto.route().unwrap().cost());
            let counts = (ucs.expanded(), auto.expanded());
            // A winding maze may have so few states that the route alone is over a twentieth of them.
            let route_alone = 1 + auto.route().unwrap().moves() as u64;
            let most =
                (counts.0 / 20).max(if counts.0 < 21 * route_alone { 3 * route_alone } else { 0 });
            assert!(counts.1 <= most, "{generator}, seed {seed}: {counts:?}");
        }
    }
}

#[test]
fn thirty_neighbouring_goals_take_few_states() {
    for (width, corner) in [(6, Cell::new(3, 2)), (10, Cell::new(0, 4)), (15, Cell::new(2, 0))] {
        let mut field = Maze::from_tiles(20, 8, |_| false).unwrap();
        let dots = (0..30).map(|dot| Cell::new(corner.x + dot % width, corner.y + dot / width));
        field.set_goals(dots).unwrap();
        let solution = solved(&collecting(field), "astar");
        assert!(
            solution.route().is_some() && solution.expanded() < 5000,
            "{}",
            solution.expanded()
        );
    }
}

#[test]
fn a_goal_that_is_walled_off_means_no_path_and_too_many_are_refused() {
    let sealed = collecting(drawn("SG#G", Diagonals::Never));
    assert_eq!(solved(&sealed, "astar").outcome(), &Outcome::NoPath);
    assert_eq!(cost(&collecting(drawn("G.S.G", Diagonals::Never)), "bfs"), Some(6.0));
    assert_eq!(sealed.check(Solver::JPS), Err(Refusal::CannotCollect("jps")));
    let field = |goals| with_random_goals(Maze::from_tiles(9, 9, |_| false).unwrap(), goals, 1);
    assert!(solved(&field(64), "greedy").route().is_some());
    assert_eq!(field(65).check(Solver::ASTAR), Err(Refusal::TooManyGoals(65)));
}
