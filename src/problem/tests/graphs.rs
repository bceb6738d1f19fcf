use pathfinding::prelude::bfs;
use proptest::{prop_assert, prop_assert_eq, prop_assume, proptest};

use super::{cost, drawn_graph, graphs, least_cost, order, solved, solver, successors, tenths};
use crate::graph::GraphError;
use crate::maze::samples::{plans, seeded};
use crate::maze::{Diagonals, Id};
use crate::problem::Problem;
use crate::solve::{Heuristic, Outcome, Promise, Refusal, Solver};

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_solver_keeps_its_promise_on_a_graph(graph in graphs()) {
        let onward = |&node: &Id| successors(&graph, node).into_iter().map(|(next, _)| next);
        let fewest = bfs(&graph.start, onward, |node| graph.goals.contains(node));
        let problem = Problem::from(graph.clone());
        for plain in Solver::all().filter(|solver| solver.searches_any_space()) {
            for ties in ["", ":alphabetical"] {
                let text = format!("{}{ties}", plain.with_heuristic(Heuristic::Zero));
                let solution = solved(&problem, &text);
                prop_assert_eq!(solution.route().is_some(), fewest.is_some(), "{}", text);
                let Some(route) = solution.route() else { continue };
                let nodes = route.ids();
                let edge = |pair: &[Id]| {
                    let to_next = successors(&graph, pair[0]).into_iter().filter(|it| it.0 == pair[1]);
                    to_next.map(|(_, cost)| cost).min()
                };
                let walked: Option<u64> = nodes.windows(2).map(edge).sum();
                prop_assert_eq!(walked.map(|it| it as f64 / 10.0), Some(route.cost()), "{}", text);
                prop_assert!(nodes[0] == graph.start && graph.is_goal(nodes[route.moves()]));
                match plain.promise() {
                    Promise::LeastCost => prop_assert_eq!(walked, least_cost(&graph, graph.start)),
                    Promise::FewestMoves => prop_assert_eq!(Some(nodes.len()), fewest.as_ref().map(Vec::len)),
                    Promise::AnyRoute | Promise::None => {}
                }
            }
        }
    }

    #[test]
    fn an_admissible_h_is_enough_for_reopening_tree_search_and_ida_star(graph in graphs()) {
        // A tree with a free loop has no end.
        let graph = graph.changed(|parts| parts.edges.iter_mut().for_each(|it| it.cost = it.cost.clamp(1.0, 2.5))).unwrap();
        let Some(least) = least_cost(&graph, graph.start) else { return Ok(()) };
        let admissible = graph.changed(|parts| {
            for (node, number) in parts.nodes.iter_mut().zip(0..) {
                node.h = least_cost(&graph, number).map_or(node.h, |it| node.h.min(it as f64 / 10.0));
            }
        });
        let problem = Problem::from(admissible.unwrap());
        for text in ["astar:cheaper", "astar:always", "ida-star", "ucs:always"] {
            prop_assert_eq!(cost(&problem, text).map(tenths), Some(least), "{}", text);
        }
    }

    #[test]
    fn a_maze_is_searched_as_its_graph_is(plan in plans()) {
        let mut maze = plan.maze();
        // Diagonal costs are rounded differently, which can break a tie.
        maze.set_diagonals(Diagonals::Never);
        prop_assume!(maze.tunnel_count() == 0);
        let as_maze = Problem::from(maze);
        let as_graph = Problem::from(as_maze.as_graph().unwrap());
        for text in ["dfs", "bfs", "dijkstra", "greedy", "astar", "astar:cheaper", "ids", "ida-star"] {
            prop_assert_eq!(order(&as_maze, text), order(&as_graph, text), "{}", text);
            prop_assert_eq!(cost(&as_maze, text), cost(&as_graph, text), "{}", text);
        }
    }
}

#[test]
fn reopening_and_tree_search_mend_an_inconsistent_h() {
    let trap = drawn_graph("S>A 1, S>B 1, A>C 1, B>C 3, C>G 6", &[("A", 6.0)]);
    let costs = ["astar", "astar:cheaper", "astar:always"].map(|text| cost(&trap, text));
    assert_eq!(costs, [10.0, 8.0, 8.0].map(Some));
    assert_eq!(order(&trap, "astar:cheaper").concat(), "SBCACG");
}

#[test]
fn tree_search_gives_up_in_a_loop_after_a_million_steps() {
    let solution = solved(&drawn_graph("S>A 1, A>S 1, A>G 1", &[]), "dfs:always");
    assert_eq!((solution.outcome(), solution.expanded()), (&Outcome::GaveUp, 1_000_000));
}

#[test]
fn decimal_costs_tie_as_they_do_on_paper_and_names_break_the_tie() {
    let problem = drawn_graph("S>c 0.3, S>X 0.1, X>B 0.2, S>a 0.3, c>G 1", &[]);
    assert_eq!(order(&problem, "ucs:alphabetical").concat(), "SXaBcG");
    assert_eq!(order(&problem, "dfs:alphabetical").concat(), "SacG");
}

#[test]
fn costs_of_any_size_are_kept_apart_or_refused() {
    for (edges, least) in [
        ("S>G 3e-30, S>A 1e-30, A>G 1e-30", 2e-30),
        ("S>G 3e300, S>A 1e300, A>G 1e300", 2e300),
        ("S>G 1e15, S>A 0.5, A>G 0.25, S>B 0.5, B>G 0.2", 0.7),
    ] {
        assert_eq!(cost(&drawn_graph(edges, &[]), "ucs"), Some(least), "{edges}");
    }
    let problem = drawn_graph("S>G 1, S>A 1", &[]);
    let spread = problem.map.graph().unwrap().changed(|parts| parts.edges[0].cost = 1e300);
    assert!(matches!(spread, Err(GraphError::Spread(..))));
}

#[test]
fn a_solver_that_needs_a_maze_refuses_a_graph_by_name() {
    let problem = drawn_graph("S>G 1", &[]);
    assert_eq!(problem.check(Solver::JPS), Err(Refusal::NeedsMaze("jps")));
    let refusal = Refusal::HeuristicNeedsMaze(Heuristic::Manhattan);
    assert_eq!(problem.check(solver("astar:manhattan")), Err(refusal));
}
