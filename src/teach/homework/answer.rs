//! What a student's search hands in.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::maze::{Cell, Id};
use crate::problem::Map;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Answer {
    /// The cells or nodes in the order that they were taken up.
    pub order: Vec<Place>,
    /// Empty if there is no route.
    pub path: Vec<Place>,
    /// For each entry of the order, the line of the student's file that took it, or 0 if that is
    /// not known. Empty if the answer does not say.
    pub lines: Vec<u32>,
    /// A heuristic's answer: its h for each state of the problem. Not a number where it gave none.
    pub guesses: Vec<f64>,
}

/// A cell or a node, which the map may not have. In JSON it is `[x, y]` or a string.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Place {
    Cell(i32, i32),
    Node(Box<str>),
}

impl Answer {
    #[cfg(any(test, feature = "cli"))]
    pub fn new(order: Vec<Place>, path: Vec<Place>) -> Self {
        Self { order, path, ..Self::default() }
    }

    /// Why it cannot be an answer on this map at all, if it names nodes and the map is a maze.
    #[cfg(feature = "cli")]
    pub fn misfit(&self, map: &Map) -> Option<String> {
        let mut places = self.order.iter().chain(&self.path).filter(|_| map.maze().is_some());
        let name = places.find(|place| matches!(place, Place::Node(_)))?;
        Some(format!("in a maze a cell is [x, y], not \"{name}\""))
    }
}

impl Place {
    pub fn of(map: &Map, id: Id) -> Self {
        match map {
            Map::Maze(maze) => {
                let Cell { x, y } = maze.grid().cell(id);
                Self::Cell(x as i32, y as i32)
            }
            Map::Graph(graph) => Self::Node(graph.name(id).into()),
        }
    }

    /// The open cell or the node that it is, if any.
    #[cfg(feature = "cli")]
    pub fn find(&self, map: &Map) -> Option<Id> {
        match (self, map) {
            (&Self::Cell(x, y), Map::Maze(maze)) => {
                maze.open_id(Cell::new(x.try_into().ok()?, y.try_into().ok()?)).ok()
            }
            (Self::Node(_), Map::Maze(_)) => None,
            // That is how a maze's graph names its nodes.
            (Self::Cell(..), Map::Graph(graph)) => graph.find(&self.to_string()).ok(),
            (Self::Node(name), Map::Graph(graph)) => graph.find(name).ok(),
        }
    }
}

/// On one line, and safe to print on a terminal.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(x, y) => write!(f, "{x},{y}"),
            Self::Node(name) => f.write_str(&name.replace(char::is_control, " ")),
        }
    }
}
