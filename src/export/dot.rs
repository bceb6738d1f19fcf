//! A graph in Graphviz's DOT language, short enough to edit by hand.

use super::writer::{FormatSpec, Holds, WriteJob};
use crate::document::WriteError;
use crate::graph::{Edge, Graph, Node};

pub(super) const SPEC: FormatSpec =
    FormatSpec::new("dot", Holds::Problem, |job| Box::pin(async move { write(job) }));

/// As a name, each needs quotes.
const KEYWORDS: [&str; 6] = ["strict", "graph", "digraph", "subgraph", "node", "edge"];

fn write(WriteJob { out, document, .. }: WriteJob) -> Result<(), WriteError> {
    let graph = document.problem.as_graph().map_err(|error| {
        WriteError::other(format!("dot has a node for each open cell, and {error}"))
    })?;
    Ok(out.write_all(dot_text(&graph).as_bytes())?)
}

/// It reads back as the same graph. A cost is a `label`, so that Graphviz draws it too.
pub(crate) fn dot_text(graph: &Graph) -> String {
    let is_directed = graph.edges.iter().any(|edge| !edge.is_two_way);
    let has_h = graph.nodes.iter().any(|node| node.h > 0.0);
    let has_costs = graph.edges.iter().any(|edge| edge.cost != 1.0);
    // Goals are read in the order of their lines.
    let goals_apart = !graph.goals.is_sorted();
    let names: Vec<String> = graph.nodes.iter().map(|node| quoted(&node.name)).collect();

    let mut text = String::from(if is_directed { "digraph {\n" } else { "graph {\n" });
    for (id, Node { h, pos, .. }) in graph.ids().zip(&graph.nodes) {
        let attributes = [
            has_h.then(|| format!("h={h}")),
            pos.map(|[x, y]| format!("pos=\"{x},{y}\"")),
            (id == graph.start).then(|| "start=true".into()),
            (graph.is_goal(id) && !goals_apart).then(|| "goal=true".into()),
        ];
        text += &statement(&names[id as usize], attributes);
    }
    for &goal in graph.goals.iter().filter(|_| goals_apart) {
        text += &statement(&names[goal as usize], [Some("goal=true".into())]);
    }
    let sign = if is_directed { "->" } else { "--" };
    for &Edge { from, to, cost, is_two_way } in &graph.edges {
        let attributes = [
            has_costs.then(|| format!("label={cost}")),
            (is_directed && is_two_way).then(|| "dir=both".into()),
        ];
        let ends = format!("{} {sign} {}", names[from as usize], names[to as usize]);
        text += &statement(&ends, attributes);
    }
    text + "}\n"
}

fn statement(subject: &str, attributes: impl IntoIterator<Item = Option<String>>) -> String {
    match attributes.into_iter().flatten().collect::<Vec<_>>().join(", ") {
        list if list.is_empty() => format!("  {subject}\n"),
        list => format!("  {subject} [{list}]\n"),
    }
}

/// Only where it needs quotes.
fn quoted(name: &str) -> String {
    let is_word = name.chars().all(|it| it.is_alphanumeric() || it == '_')
        && !name.starts_with(|it: char| it.is_ascii_digit())
        && !KEYWORDS.iter().any(|keyword| name.eq_ignore_ascii_case(keyword));
    if is_word || name.bytes().all(|byte| byte.is_ascii_digit()) {
        return name.into();
    }
    format!("\"{}\"", name.replace('\\', "\\\\").replace('"', "\\\""))
}
