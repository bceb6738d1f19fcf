//! Every promise, on random graphs and mazes. The `pathfinding` crate is the oracle.

mod collecting;
mod graphs;
mod heuristics;

use proptest::collection::vec;
use proptest::prelude::{Strategy, any};
use proptest::sample::select;

use super::Problem;
use crate::graph::{Edge, Graph, GraphParts, Node};
use crate::maze::{Id, slices};
use crate::solve::{Event, Solution, Solver};

/// Up to 9 nodes, with loops, parallel edges, free moves and an h of any quality. Every number is a
/// whole number of tenths.
fn graphs() -> impl Strategy<Value = Graph> {
    let tenths = || select(vec![0.0, 0.1, 0.2, 0.3, 1.0, 2.0, 2.5, 7.0, 140.0]);
    (1..10_u32).prop_flat_map(move |count| {
        let edge = (0..count, 0..count, tenths(), any::<bool>())
            .prop_map(|(from, to, cost, is_two_way)| Edge { from, to, cost, is_two_way });
        let parts =
            (vec(tenths(), count as usize), vec(edge, 0..20), 0..count, vec(0..count, 1..4));
        parts.prop_map(|(guesses, edges, start, goals)| {
            let named = guesses.into_iter().zip("hCaGbEdSf".chars());
            let nodes = named.map(|(h, name)| Node { h, ..Node::named(name) }).collect();
            Graph::new(GraphParts { nodes, edges, start, goals }).unwrap()
        })
    })
}

/// `S>A 1` is a one-way edge. The ends are S and G.
fn drawn_graph(edges: &str, guesses: &[(&str, f64)]) -> Problem {
    let mut parts = GraphParts::default();
    let mut number = |name: &str| {
        let h = guesses.iter().find(|guess| guess.0 == name).map_or(0.0, |guess| guess.1);
        let known = parts.nodes.iter().position(|node| node.name == name);
        parts.nodes.extend(known.is_none().then(|| Node { h, ..Node::named(name) }));
        known.unwrap_or(parts.nodes.len() - 1) as Id
    };
    let edge = |text: &str| {
        let [from, to, cost] = text.split(['>', ' ']).collect::<Vec<_>>()[..] else { panic!() };
        Edge { from: number(from), to: number(to), cost: cost.parse().unwrap(), is_two_way: false }
    };
    let edges = edges.split(", ").map(edge).collect();
    let (start, goals) = (number("S"), vec![number("G")]);
    Graph::new(GraphParts { edges, start, goals, ..parts }).unwrap().into()
}

fn tenths(amount: f64) -> u64 {
    (10.0 * amount).round() as u64
}

/// From the edges themselves, and not from the exits that the solvers read.
fn successors(graph: &Graph, node: Id) -> Vec<(Id, u64)> {
    let far_end = |edge: &Edge| match edge {
        _ if edge.from == node => Some((edge.to, tenths(edge.cost))),
        _ => (edge.is_two_way && edge.to == node).then(|| (edge.from, tenths(edge.cost))),
    };
    graph.edges.iter().filter_map(far_end).collect()
}

/// In tenths.
fn least_cost(graph: &Graph, from: Id) -> Option<u64> {
    let is_goal = |node: &Id| graph.goals.contains(node);
    Some(pathfinding::prelude::dijkstra(&from, |&node| successors(graph, node), is_goal)?.1)
}

fn solver(text: &str) -> Solver {
    text.parse().unwrap()
}

fn solved(problem: &Problem, text: &str) -> Solution {
    slices::finish(problem.solve(solver(text))).unwrap()
}

fn cost(problem: &Problem, text: &str) -> Option<f64> {
    solved(problem, text).route().map(|route| route.cost())
}

/// The places that a search takes up, by name.
fn order(problem: &Problem, text: &str) -> Vec<String> {
    let search = slices::finish(problem.begin(solver(text))).unwrap();
    let (space, mut names) = (search.space.clone(), Vec::new());
    slices::finish(search.watch(|event| {
        if let Event::Taken { cell, .. } = event {
            names.push(problem.map.name(space.place(cell)));
        }
    }));
    names
}
