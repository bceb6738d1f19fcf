//! Graphs of named nodes, as courses set them. Begin with `definition`.

mod definition;
mod diagram;
mod error;
#[cfg(any(test, feature = "cli"))]
mod examples;
mod unit;

pub(crate) use definition::{Edge, Graph, GraphParts, Node};
#[cfg(feature = "game")]
pub(crate) use diagram::EdgeFigure;
pub(crate) use diagram::{Diagram, NodeFigure};
pub(crate) use error::GraphError;
#[cfg(any(test, feature = "cli"))]
pub(crate) use examples::Example;
