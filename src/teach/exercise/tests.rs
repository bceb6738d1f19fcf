use std::collections::BTreeSet;

use super::{ExerciseError, FEWEST_NODES, MOST_NODES, Trace, exercise};
use crate::graph::{Diagram, Graph};
use crate::maze::slices::finish;
use crate::problem::Problem;
use crate::solve::Solver;

fn solvers(names: &str) -> Vec<Solver> {
    names.split_terminator(',').map(|name| name.parse().unwrap()).collect()
}

fn made(seed: u64, nodes: usize, names: &str) -> Result<Graph, ExerciseError> {
    finish(exercise(seed, nodes, &solvers(names)))
}

#[test]
fn the_solvers_differ_and_h_is_consistent_unless_that_makes_them_alike() {
    for (names, nodes, routes, is_consistent) in [
        ("bfs,dfs,ucs,greedy,astar", 7, 4, true),
        ("ucs,astar", 5, 1, true),
        ("dfs,ids,ida-star,astar", 12, 3, true),
        ("astar:oldest,astar:newest", 7, 1, true),
        ("astar,astar:cheaper", 7, 2, false),
        ("astar,astar:cheaper,astar:always", 7, 2, false),
        ("bfs,greedy:alphabetical,astar", 20, 3, true),
    ] {
        for seed in 0..8 {
            let problem = Problem::from(made(seed, nodes, names).unwrap());
            let trace = |solver| finish(Trace::of(&problem, solver)).unwrap();
            let traces: Vec<Trace> = solvers(names).into_iter().map(trace).collect();
            let orders: BTreeSet<_> = traces.iter().map(|it| &it.order).collect();
            let found: BTreeSet<_> = traces.iter().map(|it| &it.route).collect();
            assert_eq!(orders.len(), traces.len(), "{names}, {seed}");
            assert!(
                found.len() >= routes && found.iter().all(|it| it.len() > 2),
                "{names}, {seed}"
            );
            let assessment = finish(problem.assess(Solver::ASTAR));
            assert!(assessment.is_admissible(), "{names}, {seed}");
            assert_eq!(assessment.is_consistent(), is_consistent, "{names}, {seed}");
        }
    }
}

#[test]
fn every_size_is_drawn_with_straight_lines() {
    for (nodes, seed) in
        (FEWEST_NODES..=MOST_NODES).flat_map(|it| (0..4).map(move |seed| (it, seed)))
    {
        let graph = made(seed, nodes, "").unwrap();
        assert_eq!(
            (graph.nodes.len(), graph.name(0), graph.name(graph.goals[0])),
            (nodes, "S", "G")
        );
        assert!(Diagram::of(&graph).edges.iter().all(|it| it.line.len() == 2), "{nodes}, {seed}");
    }
}

#[test]
fn what_cannot_be_made_is_refused_with_the_cause() {
    let cause = |nodes, names| made(1, nodes, names).unwrap_err().to_string();
    assert!(cause(7, "bfs,ucs,dijkstra").starts_with("ucs and dijkstra expand nodes in the same"));
    assert!(cause(7, "jps").starts_with("jps works only on a maze"));
    assert_eq!(cause(27, "bfs"), "an exercise has 4 to 26 nodes, not 27");
}

#[test]
fn a_seed_keeps_its_exercise() {
    let text = |graph: Graph| {
        let edges = graph
            .edges
            .iter()
            .map(|it| [graph.name(it.from), graph.name(it.to), &it.cost.to_string()].concat());
        let guesses = graph.nodes.iter().map(|node| format!("{}={}", node.name, node.h));
        edges.chain(guesses).collect::<Vec<_>>().join(" ")
    };
    let all = [
        (1, 7, "bfs,dfs,ucs,greedy,astar"),
        (u64::MAX, 10, "ucs,astar"),
        (2, 6, "astar,astar:cheaper"),
    ];
    assert_eq!(
        all.map(|(seed, nodes, names)| text(made(seed, nodes, names).unwrap())),
        [
            "AB2 AD3 SA6 BC3 BD6 BE9 SB1 CE8 DE2 DG5 EG2 S=6 A=6 B=5 C=8 D=3 E=2 G=0",
            "AB2 AC7 SA1 BC6 BD1 SB3 CD5 CE1 DE2 EF2 FG6 FH5 FI7 HG3 IG3 \
            S=11 A=10 B=9 C=5 D=8 E=6 F=6 H=2 I=3 G=0",
            "AB1 AC1 SA5 BC3 BD8 SB2 CD8 CG7 DG3 S=4 A=3 B=9 C=1 D=1 G=0"
        ]
    );
}
