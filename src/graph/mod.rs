//! Graphs of named nodes, as courses set them. Begin with `definition`.

mod definition;
mod diagram;
mod error;
mod examples;
mod unit;

pub(crate) use definition::{Edge, Graph, GraphParts, Node};
pub(crate) use diagram::{Diagram, EdgeFigure, NodeFigure};
pub(crate) use error::GraphError;
pub(crate) use examples::Example;
