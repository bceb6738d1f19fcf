//! A cell or a node, as the commands print it.

use std::fmt;

use serde::Serialize;

use crate::maze::{Cell, Id};
use crate::problem::Map;

/// In JSON it is `[x,y]`, or a string.
#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum PrintedPlace<'a> {
    Cell([u32; 2]),
    Node(&'a str),
}

impl<'a> PrintedPlace<'a> {
    pub fn of(map: &'a Map, place: Id) -> Self {
        match map {
            Map::Maze(maze) => {
                let Cell { x, y } = maze.grid().cell(place);
                Self::Cell([x, y])
            }
            Map::Graph(graph) => Self::Node(graph.name(place)),
        }
    }

    pub fn all(map: &'a Map, places: &[Id]) -> Vec<Self> {
        places.iter().map(|&place| Self::of(map, place)).collect()
    }

    /// With spaces between them.
    pub fn list(places: &[Self]) -> String {
        places.iter().map(Self::to_string).collect::<Vec<_>>().join(" ")
    }
}

/// A name has quotes if it could pass for several, or could steer the terminal.
impl fmt::Display for PrintedPlace<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let needs_quotes = |it: char| it.is_whitespace() || it.is_control() || it == '"';
        match self {
            Self::Cell([x, y]) => write!(f, "{x},{y}"),
            Self::Node(name) if name.contains(needs_quotes) => write!(f, "{name:?}"),
            Self::Node(name) => f.write_str(name),
        }
    }
}
