use std::collections::BTreeSet;
use std::sync::Arc;

use proptest::{prop_assert, prop_assert_eq, proptest};

use super::{cost, graphs, least_cost, order, solver, successors, tenths};
use crate::maze::samples::{drawn, plans, seeded};
use crate::maze::{Cell, Diagonals, Maze, slices};
use crate::problem::{OwnHeuristic, Problem};
use crate::solve::{Refusal, Solver};

fn with_formula(maze: Maze, formula: &str) -> Problem {
    let own = OwnHeuristic { formula: Some(formula.parse().unwrap()), ..OwnHeuristic::default() };
    Problem { own_h: Arc::new(own), ..maze.into() }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_table_is_judged_node_by_node_and_a_consistent_one_gives_the_least_cost(graph in graphs()) {
        let problem = Problem::from(graph.clone());
        let judged = slices::finish(problem.assess(Solver::ASTAR));
        let h = |node: u32| tenths(graph.nodes[node as usize].h);
        let over = graph.ids().filter(|&node| least_cost(&graph, node).is_some_and(|it| h(node) > it));
        prop_assert_eq!(&judged.overestimates, &over.collect::<Vec<_>>());
        let drops_from = |from| {
            let falls = successors(&graph, from).into_iter().filter(move |&(to, cost)| h(from) > cost + h(to));
            falls.map(move |(to, _)| [from, to])
        };
        let drops: BTreeSet<_> = graph.ids().flat_map(drops_from).collect();
        prop_assert_eq!(judged.drops.iter().copied().collect::<BTreeSet<_>>(), drops);
        if judged.is_consistent() && judged.is_admissible() {
            prop_assert_eq!(cost(&problem, "astar").map(tenths), least_cost(&graph, graph.start));
        }
    }

    #[test]
    fn rounding_spoils_no_formula_that_is_consistent(plan in plans()) {
        let maze = plan.maze();
        let octile = "max(dx, dy) + (sqrt(2) - 1) * min(dx, dy)";
        for formula in ["sqrt(dx^2 + dy^2)", octile, "dx / 2 + dy / 2", "max(dx, dy) / 3"] {
            let judged = slices::finish(with_formula(maze.clone(), formula).assess(Solver::ASTAR));
            let is_sound = judged.is_admissible() && judged.is_consistent();
            prop_assert!(is_sound || !maze.portal_ids().is_empty(), "{}", formula);
        }
    }
}

#[test]
fn a_value_outranks_the_formula_and_a_named_heuristic_outranks_both() {
    let mut problem = with_formula(drawn("S../..G", Diagonals::Never), "dx + dy");
    assert_eq!(order(&problem, "astar"), ["0,0", "0,1", "1,1", "2,1"]);
    Arc::make_mut(&mut problem.own_h).values.insert(Cell::new(0, 1), 9.0);
    assert_eq!(order(&problem, "astar"), ["0,0", "1,0", "1,1", "2,1"]);
    assert_eq!(order(&problem, "astar:manhattan"), ["0,0", "0,1", "1,1", "2,1"]);
    assert_eq!(slices::finish(problem.assess(Solver::ASTAR)).overestimates, [3]);
    assert_eq!(problem.check(solver("bi-astar")), Err(Refusal::OwnHeuristic("bi-astar")));
}

#[test]
fn a_formula_that_gives_no_cost_is_named_with_its_cell() {
    for (formula, cell) in [("dy - dx", (0, 0)), ("1 / dx", (2, 0)), ("sqrt(dx - 2)", (1, 0))] {
        let problem = with_formula(drawn("S../..G", Diagonals::Never), formula);
        let fault = slices::finish(problem.check_own_h()).unwrap_err();
        assert_eq!(fault.cell, Cell::new(cell.0, cell.1), "{formula}");
    }
}
