//! A homework problem in JSON, opened as the maze or the graph that it describes.

use std::collections::HashSet;
use std::fmt;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::builder::Builder;
use super::rebuild::{self, ListedCell};
use super::surroundings::{FENCE, MOST_LINES_ABOVE};
use crate::document::{Fault, Line, excerpt, filled_lines};
use crate::graph::{Edge, Graph, GraphError};
use crate::import::reader::{Input, Opened};
use crate::maze::{Cell, Id, slices};
use crate::problem::Problem;
use crate::solve::Refusal;

#[derive(Deserialize)]
struct Listed {
    start: Place,
    goals: Vec<Place>,
    cells: Vec<Entry>,
    visit: Option<Visit>,
}

/// Which of the goals a route must visit, if not just one.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Visit {
    All,
}

#[derive(Deserialize)]
struct Entry {
    at: Place,
    #[serde(default, deserialize_with = "amount")]
    h: f64,
    #[serde(default)]
    moves: Vec<Move>,
}

#[derive(Deserialize)]
struct Move {
    to: Place,
    #[serde(deserialize_with = "amount")]
    cost: f64,
}

#[derive(PartialEq, Eq, Hash)]
enum Place {
    Cell(Cell),
    Name(String),
}

impl<'de> Deserialize<'de> for Place {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let value = Value::deserialize(from)?;
        let whole =
            |it: &Value| number(it).filter(|&it| it == f64::from(it as u32)).map(|it| it as u32);
        let place = match (&value, value.as_array().map(Vec::as_slice)) {
            (Value::String(name), _) => Some(Self::Name(name.clone())),
            (_, Some([x, y])) => whole(x).zip(whole(y)).map(|(x, y)| Self::Cell(Cell::new(x, y))),
            _ => None,
        };
        place.ok_or_else(|| {
            let given = excerpt(&value.to_string());
            D::Error::custom(format!("a place is a name in quotes or a cell, [x, y], not {given}"))
        })
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cell(cell) => cell.fmt(f),
            Self::Name(name) => name.fmt(f),
        }
    }
}

impl Place {
    fn cell(&self) -> Option<Cell> {
        if let Self::Cell(cell) = self { Some(*cell) } else { None }
    }
}

/// A number from 0 up, which may be in quotes.
fn amount<'de, D: Deserializer<'de>>(from: D) -> Result<f64, D::Error> {
    let value = Value::deserialize(from)?;
    number(&value).filter(|it| (0.0..f64::INFINITY).contains(it)).map(f64::abs).ok_or_else(|| {
        let given = excerpt(value.to_string().trim_matches('"'));
        D::Error::custom(format!("a cost or an h is a number from 0 up, not {given}"))
    })
}

fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())
}

/// The line on which the problem begins.
pub(super) fn beginning(text: &str) -> Option<Line<'_>> {
    let first =
        filled_lines(text).take(MOST_LINES_ABOVE + 1).find(|line| line.text.starts_with('{'))?;
    ["\"cells\"", "\"at\"", "\"moves\""].iter().all(|key| text.contains(key)).then_some(first)
}

pub(super) async fn read(Input { text, first, options }: Input<'_>) -> Result<Opened, Fault> {
    let line = beginning(text).unwrap_or(first);
    let json = line.onwards(text).trim_end().trim_end_matches(FENCE);
    let listed: Listed = serde_json::from_str(json)
        .map_err(|error| Fault::in_json(&error, line.number, "problem"))?;
    let mut opened = open(&listed, line.number, options.max_side).await?;
    opened.document.problem.collects = listed.visit.is_some();
    opened.notes.extend((first.number < line.number).then(|| first.skipped_as("a title")));
    Ok(opened)
}

async fn open(listed: &Listed, line: usize, max_side: u32) -> Result<Opened, Fault> {
    listed.check().map_err(|cause| Fault::on_line(line, cause))?;
    let Some((cells, start, goals)) = listed.as_cells() else {
        return listed.as_graph(line).await;
    };
    if let Some(opened) = rebuild::maze(&cells, start, &goals, max_side).await {
        return Ok(opened);
    } else if cells.len() > Graph::MOST_NODES {
        let cause = format!(
            "no maze of up to {} cells a side has these moves, and {}",
            max_side,
            GraphError::TooManyNodes
        );
        return Err(Fault::on_line(line, cause));
    }
    let mut opened = listed.as_graph(line).await?;
    opened.notes.push("no maze has these moves, so it is a graph whose nodes are named x,y".into());
    Ok(opened)
}

impl Listed {
    /// Every place that is named must have one entry.
    fn check(&self) -> Result<(), String> {
        let (mut known, quoted) = (HashSet::new(), |place: &Place| excerpt(&place.to_string()));
        if let Some(entry) = self.cells.iter().find(|entry| !known.insert(&entry.at)) {
            return Err(format!("{} is twice among the \"cells\"", quoted(&entry.at)));
        } else if self.goals.is_empty() {
            return Err("the problem has no goal".into());
        } else if self.visit.is_some() && self.goals.len() > Problem::MOST_GOALS_TO_COLLECT {
            return Err(Refusal::TooManyGoals(self.goals.len()).to_string());
        }
        let reached = self.cells.iter().flat_map(|entry| &entry.moves).map(|step| &step.to);
        let mut named = [&self.start].into_iter().chain(&self.goals).chain(reached);
        match named.find(|place| !known.contains(place)) {
            Some(place) => Err(format!("{} is not among the \"cells\"", quoted(place))),
            None => Ok(()),
        }
    }

    /// With the start and the goals, if no place is a name.
    fn as_cells(&self) -> Option<(Vec<ListedCell>, Cell, Vec<Cell>)> {
        let listed = |Entry { at, h, moves }: &Entry| {
            let moves = moves.iter().map(|step| Some((step.to.cell()?, step.cost)));
            Some(ListedCell { at: at.cell()?, h: *h, moves: moves.collect::<Option<_>>()? })
        };
        let cells = self.cells.iter().map(listed).collect::<Option<_>>()?;
        Some((
            cells,
            self.start.cell()?,
            self.goals.iter().map(Place::cell).collect::<Option<_>>()?,
        ))
    }

    async fn as_graph(&self, line: usize) -> Result<Opened, Fault> {
        let mut builder = Builder::default();
        for Entry { at, h, .. } in &self.cells {
            let id = builder.node(&at.to_string(), line)?;
            let node = &mut builder.nodes[id as usize];
            (node.h, node.pos) =
                (*h, at.cell().map(|Cell { x, y }| [x.into(), 0.0 - f64::from(y)]));
        }
        let mut exits = vec![Vec::new(); builder.nodes.len()];
        for Entry { at, moves, .. } in &self.cells {
            let from = builder.node(&at.to_string(), line)?;
            for Move { to, cost } in moves {
                exits[from as usize].push((builder.node(&to.to_string(), line)?, *cost));
            }
            slices::pause().await;
        }
        edges_of(&exits).into_iter().try_for_each(|edge| builder.edge(edge, line))?;
        builder.start = Some(builder.node(&self.start.to_string(), line)?);
        for goal in &self.goals {
            let goal = builder.node(&goal.to_string(), line)?;
            builder.goals.push(goal);
        }
        Ok(builder.finish(line)?.into())
    }
}

/// Edges that give each node these exits in this order. A move and its way back at the same cost
/// are one two-way edge, wherever that keeps the order at both ends.
fn edges_of(exits: &[Vec<(Id, f64)>]) -> Vec<Edge> {
    let all = exits
        .iter()
        .zip(0..)
        .flat_map(|(exits, from)| exits.iter().map(move |&(to, cost)| (from, to, cost.to_bits())));
    let mut unplaced: HashSet<(Id, Id, u64)> = all.collect();
    let mut placed = vec![0; exits.len()];
    let mut edges = Vec::new();
    for first in 0..exits.len() as Id {
        // Each node here waits for the next to place the edges that come before its way back.
        let (mut waiting, mut is_waiting) = (vec![first], HashSet::from([first]));
        while let Some(&from) = waiting.last() {
            let next = |node: Id| exits[node as usize].get(placed[node as usize]).copied();
            let Some((to, cost)) = next(from) else {
                waiting.pop();
                continue;
            };
            let is_two_way = to != from && next(to) == Some((from, cost));
            if !is_two_way
                && unplaced.contains(&(to, from, cost.to_bits()))
                && is_waiting.insert(to)
            {
                waiting.push(to);
                continue;
            }
            edges.push(Edge { from, to, cost, is_two_way });
            for (from, to) in [(from, to)].into_iter().chain(is_two_way.then_some((to, from))) {
                placed[from as usize] += 1;
                unplaced.remove(&(from, to, cost.to_bits()));
            }
            if waiting.len() > 1 {
                waiting.pop();
                is_waiting.remove(&from);
            }
        }
    }
    edges
}
