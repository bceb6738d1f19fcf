//! The one geometric drawing that SVG, PNG, PDF and GIF are all made from.
//!
//! Only `draw` and its parts know what a maze looks like; the formats know only shapes.

mod cat_and_fish;
mod cell_symbols;
mod colour;
mod draw;
mod figure;
mod graph;
#[cfg(feature = "cli")]
pub(super) mod labelled;
pub(crate) mod raster;
pub(super) mod samples;
mod scale;
mod shapes;
mod tracing;
mod weave;

#[cfg(feature = "cli")]
pub(crate) use cat_and_fish::reach_of_cat_and_fish;
pub(crate) use colour::Colour;
pub(crate) use figure::Figure;
pub(crate) use graph::{GraphFigure, missing_in_names, printable};
pub(crate) use scale::Scale;
use shapes::BATCH;
pub(crate) use shapes::{Drawing, Layer, Shape, polygon, polyline};
