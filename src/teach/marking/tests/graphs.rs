//! Graphs with one-way edges, loops, costs of 0 and any h at all.

use proptest::collection::vec;
use proptest::prelude::{Strategy, any, prop_assert, prop_assert_eq, proptest};
use proptest::sample::select;

use super::student::Student;
use super::{judged, keeping_a_rule, our_answer};
use crate::graph::{Edge, Graph, GraphParts, Node};
use crate::maze::samples::{drawn, seeded};
use crate::maze::{Diagonals, slices};
use crate::problem::{OwnHeuristic, Problem};
use crate::solve::Event;
use crate::teach::Language;
use crate::teach::homework::Algorithm::{Astar, Bfs, Ucs};
use crate::teach::homework::{Answer, Place};
use crate::teach::marking::events::events_of;
use crate::teach::marking::sentence::ON_GRAPH;

pub(super) fn graphs() -> impl Strategy<Value = Problem> {
    let of_size = |count: u32| {
        let costs = select(&[0.0, 0.1, 0.2, 0.3, 1.0, 1.0, 2.0, 3.0, 7.0, 4096.0][..]);
        let edges = vec((0..count, 0..count, costs, any::<bool>()), 0..4 * count as usize);
        let guesses = vec(select(&[0.0, 0.0, 0.3, 1.0, 4.0, 9.0][..]), count as usize);
        (edges, guesses, vec(0..count, 1..3))
    };
    (1..12_u32).prop_flat_map(of_size).prop_map(|(edges, guesses, goals)| {
        let node = |(number, h): (usize, _)| Node { h, ..Node::named(number.to_string()) };
        let edge = |(from, to, cost, is_two_way)| Edge { from, to, cost, is_two_way };
        let nodes = guesses.into_iter().enumerate().map(node).collect();
        let edges = edges.into_iter().map(edge).collect();
        Graph::new(GraphParts { nodes, edges, start: 0, goals }).unwrap().into()
    })
}

/// A* without reopening finds a route of 10 here, and with it one of 8.
fn bad_guess() -> Problem {
    let node = |name| Node { h: if name == 'A' { 6.0 } else { 0.0 }, ..Node::named(name) };
    let edges = [(0, 1, 1.0), (0, 2, 1.0), (1, 3, 1.0), (2, 3, 3.0), (3, 4, 6.0)]
        .map(|(from, to, cost)| Edge { from, to, cost, is_two_way: false });
    let nodes = "SABCG".chars().map(node).collect();
    Graph::new(GraphParts { nodes, edges: edges.into(), start: 0, goals: vec![4] }).unwrap().into()
}

fn answer(order: &str, path: &str) -> Answer {
    let places = |names: &str| names.chars().map(|it| Place::Node(it.to_string().into())).collect();
    Answer::new(places(order), places(path))
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_honest_search_is_right(
        problem in graphs(),
        (seed, [marks, stops, lists_repeats, reopens]) in any::<(u64, [bool; 4])>(),
    ) {
        for algorithm in keeping_a_rule() {
            let ignores_cost = algorithm.may_stop_early();
            let student = Student {
                marks_on_push: marks && ignores_cost,
                stops_at_sight: stops && ignores_cost,
                reopens: reopens && algorithm == Astar,
                lists_repeats,
                ..Student::writing(algorithm)
            };
            let mut answer = student.search(&problem, seed);
            let verdict = judged(&problem, algorithm, &answer);
            prop_assert!(verdict.is_right(), "{algorithm} by {student:?}: {answer:?} {verdict}");

            let events = slices::finish(events_of(&problem, algorithm, &answer.order)).1;
            let steps = events.iter().filter(|event| matches!(event, Event::Taken { .. }));
            prop_assert_eq!(steps.count(), answer.order.len());

            answer.order.pop_if(|last| answer.path.last() == Some(last));
            prop_assert!(judged(&problem, algorithm, &answer).is_right(), "{algorithm} without its goal");
        }
    }

    #[test]
    fn our_own_searches_are_right_and_replay_as_they_ran(problem in graphs()) {
        for algorithm in keeping_a_rule() {
            for conventions in ["", "oldest", "alphabetical:early-goal", "cheaper"] {
                let solver = algorithm.solver().following(conventions.parse().unwrap());
                let verdict = judged(&problem, algorithm, &our_answer(&problem, solver));
                prop_assert!(verdict.is_right(), "{solver}: {verdict}");
                prop_assert!(verdict.remark().is_none(), "{solver}: {verdict}");
            }
        }
        for algorithm in [Bfs, Ucs, Astar] {
            let ours = slices::finish(problem.begin(algorithm.solver())).unwrap().events();
            let order = our_answer(&problem, algorithm.solver()).order;
            let replayed = slices::finish(events_of(&problem, algorithm, &order)).1;
            prop_assert_eq!(replayed, ours.collect::<Vec<_>>(), "{}", algorithm);
        }
    }

    #[test]
    fn no_wrong_search_passes_with_a_worse_route(problem in graphs(), seed in any::<u64>()) {
        let (map, all) = (&problem.map, keeping_a_rule().map(Student::writing));
        let hasty = Student { stops_at_sight: true, ..Student::writing(Ucs) };
        let thousandths = |cost: f64| (cost * 1000.0).round() as u64;
        let moves = |&node: &u32| map.moves(node).map(|(to, cost)| (to, thousandths(cost)));
        let best = pathfinding::prelude::dijkstra(&0, moves, |&node| map.is_goal(node));
        for answer in all.chain([hasty]).map(|student| student.search(&problem, seed)) {
            let nodes: Vec<_> = answer.path.iter().filter_map(|it| it.find(map)).collect();
            let cost = nodes.windows(2).filter_map(|it| map.move_cost(it[0], it[1])).sum();
            let is_cheapest = thousandths(cost) == best.as_ref().map_or(0, |best| best.1);
            prop_assert!(is_cheapest || !judged(&problem, Ucs, &answer).is_right(), "{answer:?}");
        }
    }
}

#[test]
fn a_star_may_reopen_or_not_but_keeps_to_the_route_that_it_found() {
    let verdict = |order, path| judged(&bad_guess(), Astar, &answer(order, path)).to_string();
    for (order, path) in [("SBCAG", "SBCG"), ("SBCAG", "SACG"), ("SBCACG", "SACG")] {
        assert_eq!(verdict(order, path), "Right: every step is legal, and so is the path.");
    }
    assert!(verdict("SBCACG", "SBCG").ends_with("takes C a second time, so that step is ignored."));
    assert!(verdict("SACG", "SACG").starts_with("Step 2: you took A with f = 7 while B was open"));
    let events = slices::finish(events_of(&bad_guess(), Astar, &answer("SBCACG", "").order)).1;
    let ways_to_goal = events.iter().filter_map(|event| match event {
        Event::Reached { cell: 4, g, .. } => Some(bad_guess().map.amount(*g)),
        _ => None,
    });
    assert_eq!(ways_to_goal.collect::<Vec<_>>(), [10.0, 8.0]);
}

#[test]
fn a_fault_on_a_graph_speaks_of_nodes() {
    for (algorithm, order, path, words) in [
        (Bfs, "SX", "", "Step 2: you took X, which is no node of the graph."),
        (Bfs, "SC", "", "no node taken so far has a move to it"),
        (Bfs, "SABCG", "SACBCG", "goes from C to B, which is not a legal move"),
        (Ucs, "SABCG", "SBCG", "The path costs 10, and there is a route that costs 8."),
        (Astar, "SABCG", "SACG", "Likely mistake: h ignored."),
    ] {
        let verdict = judged(&bad_guess(), algorithm, &answer(order, path));
        assert!(!verdict.is_right() && verdict.to_string().contains(words), "{verdict}");
    }
    let variables = "step cell cells count other letter rank least earlier later".split(' ');
    let variables: Vec<_> = variables.map(|name| (name, "1")).collect();
    for (language, (_, twin)) in
        Language::all().flat_map(|it| ON_GRAPH.iter().map(move |m| (it, m)))
    {
        let text = language.message(twin, &variables);
        let words = ["cell", "maze", "celda", "laberinto", "格", "迷宫"];
        assert!(words.iter().all(|word| !text.contains(word)), "{text}");
    }
}

#[test]
fn a_maze_is_judged_by_its_own_h() {
    let plain = Problem::from(drawn("S..../.###./....G", Diagonals::Never));
    let formula = Some("3 * sqrt(dx * dx + dy * dy)".parse().unwrap());
    let own_h = OwnHeuristic { formula, ..OwnHeuristic::default() }.into();
    let own = Problem { own_h, ..plain.clone() };
    let thorough = Student::writing(Ucs).search(&plain, 0);
    assert!(judged(&plain, Astar, &thorough).is_right());
    assert!(!judged(&own, Astar, &thorough).is_right());
    assert!(judged(&own, Astar, &our_answer(&own, Astar.solver())).is_right());
}
