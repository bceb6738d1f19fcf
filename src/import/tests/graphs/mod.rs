//! Graphs in every format that holds one.

mod dot;
mod edge_lists;
mod problems;
mod stored;

use proptest::prelude::{Just, Strategy, any, prop, prop_oneof};

use super::{one_of, open};
use crate::graph::{Edge, Graph, GraphParts, Node};
use crate::import::reader::Opened;

/// Each is awkward for one format or another.
const NAMES: [&str; 26] = [
    "S",
    "G",
    "A",
    "a",
    "10",
    "007",
    "-1",
    "1.5",
    "2a",
    "New York",
    "Łódź",
    "北京",
    "node",
    "Graph",
    "end",
    "a\"b",
    "a\\",
    "a\\\"b",
    "two\nlines",
    "a,b",
    "=1+1",
    "'=1",
    "x;@y",
    "<b>",
    "// no",
    "#",
];

fn any_amount() -> impl Strategy<Value = f64> {
    prop_oneof![Just(1.0), one_of([0.0, 2.0, 0.1, 1.125, 140.0, 4096.0].into_iter()), 0.1..9.0]
}

fn any_graph() -> impl Strategy<Value = Graph> {
    let names = prop::sample::subsequence(NAMES.to_vec(), 1..9).prop_shuffle();
    let nodes = prop::collection::vec((any_amount(), prop::option::of([-9.0..9.0, -9.0..9.0])), 8);
    let edges = prop::collection::vec((0..8_u32, 0..8_u32, any_amount(), any::<bool>()), 0..16);
    let ends = prop::collection::vec(0..8_u32, 2..5);
    (names, nodes, edges, ends).prop_map(|(names, nodes, edges, ends)| {
        let id = |any: u32| any % names.len() as u32;
        let node = |(&name, (h, pos)): (&&str, _)| Node { name: name.into(), h, pos };
        let edge =
            |(from, to, cost, is_two_way)| Edge { from: id(from), to: id(to), cost, is_two_way };
        let parts = GraphParts {
            nodes: names.iter().zip(nodes).map(node).collect(),
            edges: edges.into_iter().map(edge).collect(),
            start: id(ends[0]),
            goals: ends[1..].iter().map(|&goal| id(goal)).collect(),
        };
        Graph::new(parts).unwrap()
    })
}

#[track_caller]
fn graph_of(opened: &Opened) -> &Graph {
    opened.document.problem.map.graph().expect("it is a graph")
}

/// Such as `a>b b-c:2`, in which the first is one-way and costs 1.
fn edges_in_short(graph: &Graph) -> String {
    let edge = |&Edge { from, to, cost, is_two_way }: &Edge| {
        let cost = if cost == 1.0 { String::new() } else { format!(":{cost}") };
        format!(
            "{}{}{}{cost}",
            graph.name(from),
            if is_two_way { '-' } else { '>' },
            graph.name(to)
        )
    };
    graph.edges.iter().map(edge).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_edges(text: &str, edges: &str) {
    let opened = open(text).unwrap_or_else(|error| panic!("{error} in {text:?}"));
    assert_eq!(edges_in_short(graph_of(&opened)), edges, "{text}");
}

#[track_caller]
fn assert_noted(text: &str, part: &str) {
    let notes = open(text).unwrap().notes;
    assert!(notes.iter().any(|note| note.contains(part)), "{text}: {notes:?}");
}

/// What a search sees from a node.
fn moves_from<'a>(graph: &'a Graph, name: &str) -> Vec<(&'a str, f64)> {
    let exits = graph.exits(graph.find(name).unwrap());
    exits.iter().map(|exit| (graph.name(exit.to), graph.edges[exit.edge].cost)).collect()
}
