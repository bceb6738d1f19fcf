//! A graph in a `.maze` file. Its nodes are numbered from 0, in the order of their rows.
//!
//! ```text
//! nodes
//! 3 0,1.5 "S"      h, the position or -, and the name as a JSON string
//! 0 - "G"
//! edges
//! 0 -> 1 2.5       a two-way edge has --
//! ends
//! 0 1              the start, then the goals
//! ```

use super::error::Fault;
use super::fields::decimal;
use super::lines::Line;
use crate::graph::{Edge, Graph, GraphError, GraphParts, Node};
use crate::maze::{Id, slices};

/// The line that ends the fields.
pub(super) const FIRST: &str = "nodes";
const NO_POSITION: &str = "-";

pub(super) fn rows(graph: &Graph) -> Vec<String> {
    let node = |Node { name, h, pos }: &Node| {
        let pos = pos.map_or(NO_POSITION.into(), |pos| pos.map(decimal).join(","));
        format!("{} {pos} {}", decimal(*h), serde_json::json!(name))
    };
    let edge = |&Edge { from, to, cost, is_two_way }: &Edge| {
        format!("{from} {} {to} {}", if is_two_way { "--" } else { "->" }, decimal(cost))
    };
    let ends: Vec<String> =
        [&graph.start].into_iter().chain(&graph.goals).map(Id::to_string).collect();
    let mut rows = vec![FIRST.into()];
    rows.extend(graph.nodes.iter().map(node));
    rows.push("edges".into());
    rows.extend(graph.edges.iter().map(edge));
    rows.extend(["ends".into(), ends.join(" ")]);
    rows
}

/// Reads what follows [`FIRST`]. `end` is the file's last line.
pub(super) async fn read<'a>(
    lines: &mut impl Iterator<Item = Line<'a>>,
    end: Line<'a>,
) -> Result<Graph, Fault> {
    let mut until = |word: &str| {
        Some(lines.next().unwrap_or(end)).filter(|it| !it.text.eq_ignore_ascii_case(word))
    };
    let (mut nodes, mut edges) = (Vec::new(), Vec::new());
    while let Some(Line { number, text }) = until("edges") {
        if nodes.len() == Graph::MOST_NODES {
            return Err(Fault::on_line(number, GraphError::TooManyNodes));
        }
        nodes.push(node(text).ok_or_else(|| Fault::on_line(number, "a node is H X,Y \"NAME\""))?);
    }
    let id = |text: &str| text.parse().ok().filter(|&id: &Id| (id as usize) < nodes.len());
    while let Some(Line { number, text }) = until("ends") {
        if edges.len() == Graph::MOST_EDGES {
            return Err(Fault::on_line(number, GraphError::TooManyEdges));
        }
        let refusal =
            || Fault::on_line(number, "an edge is FROM -> TO COST, with the numbers of two nodes");
        edges.push(edge(text, id).ok_or_else(refusal)?);
        slices::pause().await;
    }
    let Line { number, text } = lines.next().unwrap_or(end);
    let ends: Option<Vec<Id>> = text.split_whitespace().map(id).collect();
    let Some([start, goals @ ..]) = ends.as_deref() else {
        return Err(Fault::on_line(number, "the ends are the numbers of nodes"));
    };
    let graph = Graph::new(GraphParts { nodes, edges, start: *start, goals: goals.into() });
    graph.map_err(|error| Fault::on_line(number, error))
}

fn node(row: &str) -> Option<Node> {
    let (h, rest) = row.split_once(' ')?;
    let (pos, name) = rest.split_once(' ')?;
    let pos = match pos.split_once(',') {
        Some((x, y)) => Some([x.parse().ok()?, y.parse().ok()?]),
        None => (pos == NO_POSITION).then_some(None)?,
    };
    Some(Node { name: serde_json::from_str(name).ok()?, h: h.parse().ok()?, pos })
}

fn edge(row: &str, id: impl Fn(&str) -> Option<Id>) -> Option<Edge> {
    let [from, sign @ ("->" | "--"), to, cost] = row.splitn(4, ' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    Some(Edge { from: id(from)?, to: id(to)?, cost: cost.parse().ok()?, is_two_way: sign == "--" })
}
