//! The one geometric drawing that SVG, PNG, PDF and GIF are all made from.
//!
//! Only `draw` and its parts know what a maze looks like; the formats know only shapes.

mod draw;
mod figure;
mod ink;
pub(super) mod lettering;
mod marks;
pub(super) mod raster;
mod scale;
mod shapes;
mod tracing;

pub(super) use figure::Figure;
pub(super) use ink::Ink;
pub(super) use scale::Scale;
use shapes::BATCH;
pub(super) use shapes::{Drawing, Layer, Shape};
