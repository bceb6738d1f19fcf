//! What a graph's attributes mean to a search: costs, h, positions and the ends.

use super::attributes::{Attribute, Attributes, Key};
use super::statements::{EdgeStatement, Statements};
use crate::document::excerpt;
use crate::graph::Edge;
use crate::import::graphs::builder::{Builder, Mistake, ReadGraph};
use crate::import::graphs::numbers::{self, DecimalMark, is_number};
use crate::maze::{Id, slices};

const LIKE_A_COST: [Key; 6] =
    [Key::Len, Key::Length, Key::Dist, Key::Distance, Key::W, Key::Xlabel];

pub(super) async fn graph(statements: Statements) -> Result<ReadGraph, Mistake> {
    let Statements { mut builder, nodes, edges, is_directed, line } = statements;
    let mut notes = Notes::default();
    for (node, attributes) in builder.nodes.iter_mut().zip(&nodes) {
        node.h = attributes.get(Key::H).map_or(Ok(0.0), amount)?;
        node.pos = attributes.get(Key::Pos).map(position).transpose()?;
        notes.on_node(&node.name, attributes);
    }
    mark_ends(&mut builder, &nodes)?;
    for EdgeStatement { ends: [tail, head], attributes, line } in edges {
        if let Some(style) = attributes.get(Key::Style).filter(|it| it.value.contains("invis")) {
            notes.add(style, "an invisible edge only steers a layout, so it is left out");
            continue;
        }
        let dir = attributes.get(Key::Dir);
        let (from, to, is_two_way) = match dir.map(|dir| (dir, dir.value.to_ascii_lowercase())) {
            None => (tail, head, !is_directed),
            Some((dir, word)) => match &*word {
                "forward" => (tail, head, false),
                "back" => (head, tail, false),
                "both" | "none" => (tail, head, true),
                _ => return Err(refusal(dir, "forward, back, both or none")),
            },
        };
        builder.edge(Edge { from, to, cost: cost(&attributes, &mut notes)?, is_two_way }, line)?;
        slices::pause().await;
    }
    builder.notes = notes.0.into_iter().map(|(_, note)| note).collect();
    builder.finish(line)
}

fn cost(edge: &Attributes, notes: &mut Notes) -> Result<f64, Mistake> {
    let label = edge.get(Key::Label);
    let given = edge.get(Key::Cost).or(edge.get(Key::Weight));
    if let Some(given) = given.or(label.filter(|label| is_number(&label.value))) {
        return amount(given);
    }
    if let Some(label) = label {
        notes.add(label, "an edge whose label is no number costs 1");
    }
    if let Some(other) = LIKE_A_COST.iter().find_map(|&key| edge.get(key)) {
        notes.add(other, "an edge with no cost, weight or numeric label costs 1");
    }
    Ok(1.0)
}

/// The goals are in the order of their lines.
fn mark_ends(builder: &mut Builder, nodes: &[Attributes]) -> Result<(), Mistake> {
    let marked = |key| {
        let mut marked: Vec<(usize, Id)> = Vec::new();
        for (node, attributes) in (0..).zip(nodes) {
            let Some(mark) = attributes.get(key) else { continue };
            match &*mark.value.to_ascii_lowercase() {
                "true" | "yes" | "1" => marked.push((mark.line, node)),
                "false" | "no" | "0" => {}
                _ => return Err(refusal(mark, "true or false")),
            }
        }
        marked.sort_unstable();
        Ok(marked)
    };
    let starts = marked(Key::Start)?;
    if let [(first, _), (second, _), ..] = starts[..] {
        return Err(Mistake::on_line(
            second,
            format!("a second start; the first is on line {first}"),
        ));
    }
    builder.start = starts.first().map(|&(_, node)| node);
    builder.goals = marked(Key::Goal)?.into_iter().map(|(_, node)| node).collect();
    Ok(())
}

fn amount(Attribute { key, value, line }: &Attribute) -> Result<f64, Mistake> {
    let what = if *key == Key::H { "h" } else { "a cost" };
    numbers::amount(what, value, DecimalMark::USUAL).map_err(|cause| Mistake::on_line(*line, cause))
}

/// It may have a third number, and a `!` that pins it.
fn position(pos: &Attribute) -> Result<[f64; 2], Mistake> {
    let number = |text: &str| text.trim().parse().ok().filter(|it: &f64| it.is_finite());
    let numbers: Option<Vec<f64>> =
        pos.value.trim_end_matches('!').split(',').map(number).collect();
    match numbers.as_deref() {
        Some(&[x, y] | &[x, y, _]) => Ok([x, y]),
        _ => Err(refusal(pos, "two numbers, such as \"3,4\"")),
    }
}

fn refusal(Attribute { key, value, line }: &Attribute, valid: &str) -> Mistake {
    Mistake::on_line(*line, format!("{key} is {valid}, not {}", excerpt(value)))
}

/// Each rule that had to be applied, with the note on the first place where it was.
#[derive(Default)]
struct Notes(Vec<(&'static str, String)>);

impl Notes {
    fn add(&mut self, Attribute { key, value, line }: &Attribute, rule: &'static str) {
        if self.0.iter().all(|&(known, _)| known != rule) {
            self.0.push((rule, format!("{rule} (first on line {line}: {key}={})", excerpt(value))));
        }
    }

    fn on_node(&mut self, name: &str, node: &Attributes) {
        // To Graphviz, \N stands for the name.
        if let Some(label) = node.get(Key::Label).filter(|it| it.value != name && it.value != "\\N")
        {
            self.add(label, "a node goes by its name, and nothing is read from its label");
        }
        let like_h = node.get(Key::Heuristic).or(node.get(Key::Xlabel));
        if let Some(other) = like_h.filter(|_| node.get(Key::H).is_none()) {
            self.add(other, "a node with no h attribute has an h of 0");
        }
    }
}
