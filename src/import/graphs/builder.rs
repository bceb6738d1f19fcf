//! Gathers the nodes and edges that a file names, and settles the ends.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fmt::Display;

use crate::document::{Document, Fault};
use crate::generate::accents;
use crate::graph::{Edge, Graph, GraphError, GraphParts, Node};
use crate::import::ends::Guessed;
use crate::import::reader::Opened;
use crate::maze::Id;

/// What is wrong with a graph's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    /// Counted from 1.
    pub line: usize,
    pub cause: String,
}

impl Mistake {
    pub(super) fn on_line(line: usize, cause: impl Display) -> Self {
        Self { line, cause: cause.to_string() }
    }
}

impl From<Mistake> for Fault {
    fn from(Mistake { line, cause }: Mistake) -> Self {
        Self::on_line(line, cause)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct ReadGraph {
    pub graph: Graph,
    /// The ends that are neither marked nor named S and G.
    pub guessed: Guessed,
    /// What else was skipped or assumed.
    pub notes: Vec<String>,
}

impl From<ReadGraph> for Opened {
    fn from(ReadGraph { graph, guessed, mut notes }: ReadGraph) -> Self {
        let document = Document::of(graph);
        notes.extend(guessed.note(&document.problem.map));
        Self { notes, guessed, ..Self::exact(document) }
    }
}

#[derive(Default)]
pub(super) struct Builder {
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    pub start: Option<Id>,
    pub goals: Vec<Id>,
    pub notes: Vec<String>,
    numbers: HashMap<String, Id>,
}

impl Builder {
    /// The node of this name, which is added if it is new.
    pub fn node(&mut self, name: &str, line: usize) -> Result<Id, Mistake> {
        // An accent may be a character of its own, and the name is still the same.
        let spelling: Cow<str> =
            if name.is_ascii() { name.into() } else { accents::composed(name).into() };
        if let Some(&number) = self.numbers.get(&*spelling) {
            return Ok(number);
        } else if !(1..=Graph::LONGEST_NAME).contains(&name.chars().count()) {
            return Err(Mistake::on_line(line, GraphError::NameLength));
        } else if self.nodes.len() == Graph::MOST_NODES {
            return Err(Mistake::on_line(line, GraphError::TooManyNodes));
        } else if name.contains(char::REPLACEMENT_CHARACTER) {
            // Two names could otherwise become one.
            let cause = "a name has a letter that is not in UTF-8; save the file as UTF-8";
            return Err(Mistake::on_line(line, cause));
        }
        let number = self.nodes.len() as Id;
        self.numbers.insert(spelling.into(), number);
        self.nodes.push(Node::named(name));
        Ok(number)
    }

    pub fn edge(&mut self, edge: Edge, line: usize) -> Result<(), Mistake> {
        if self.edges.len() == Graph::MOST_EDGES {
            return Err(Mistake::on_line(line, GraphError::TooManyEdges));
        }
        self.edges.push(edge);
        Ok(())
    }

    /// Ends that are not marked are the nodes named S and G, or else the first and the last.
    /// `line` is for what is wrong with the whole graph.
    pub fn finish(self, line: usize) -> Result<ReadGraph, Mistake> {
        let Self { nodes, edges, start, mut goals, notes, numbers } = self;
        let start = start.or(numbers.get("S").copied());
        if goals.is_empty() {
            goals.extend(numbers.get("G"));
        }
        let guessed = Guessed { start: start.is_none(), goals: goals.is_empty(), from: None };
        let all = 0..nodes.len() as Id;
        let start = start.or(all.clone().find(|node| !goals.contains(node))).unwrap_or(0);
        if goals.is_empty() {
            goals.push(all.rev().find(|&node| node != start).unwrap_or(0));
        }
        let graph = Graph::new(GraphParts { nodes, edges, start, goals });
        Ok(ReadGraph {
            graph: graph.map_err(|error| Mistake::on_line(line, error))?,
            guessed,
            notes,
        })
    }
}
