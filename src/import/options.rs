//! What every reader takes.

use std::fmt;
use std::sync::Arc;

use super::stroke::BrushStroke;
use crate::document::{Legend, Role, Symbol};
use crate::maze::MAX_SIDE;

/// How to read a file whose meaning is not certain. See [`Maze::from_bytes_with`].
///
/// [`Maze::from_bytes_with`]: crate::Maze::from_bytes_with
#[derive(Clone, Debug)]
pub struct ReadOptions {
    pub(crate) legend: Legend,
    pub(crate) layer: Option<String>,
    pub(crate) cells: bool,
    /// Whether the edges in a list of them are one-way.
    pub(crate) directed: bool,
    /// Whether a picture's walls are light. `None` leaves it to the reader.
    pub(crate) invert: Option<bool>,
    /// The part of a picture to read: left, top, right and bottom, in pixels.
    pub(crate) crop: Option<[u32; 4]>,
    pub(crate) strokes: Vec<BrushStroke>,
    pub(crate) linked_files: Option<LinkedFiles>,
    /// Reads a symbol without a role as floor instead of refusing it, so that it can be shown.
    pub(crate) is_preview: bool,
    /// Which digit of a matrix is a wall. `None` is 1, with a note that says so.
    pub(crate) wall_digit: Option<u8>,
    pub(crate) max_side: u32,
}

#[derive(Clone)]
pub(crate) struct LinkedFiles(Arc<dyn Fn(&str) -> Option<Vec<u8>> + Send + Sync>);

impl fmt::Debug for LinkedFiles {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("LinkedFiles")
    }
}

impl Default for ReadOptions {
    fn default() -> Self {
        Self::within(MAX_SIDE)
    }
}

impl ReadOptions {
    /// Says what a symbol means: a character, a number, a colour as `#rrggbb`, `space`, or `other`
    /// for all that are not named.
    #[must_use]
    pub fn with_tile(mut self, symbol: &str, role: Role) -> Self {
        let role = if role == Role::Cost(1) { Role::Floor } else { role };
        self.legend.0.insert(Symbol::named(symbol), role);
        self
    }

    /// Reads only this layer of a Tiled or LDtk level. Its tile numbers are then the symbols.
    #[must_use]
    pub fn with_layer(self, name: &str) -> Self {
        Self { layer: Some(name.into()), ..self }
    }

    /// Reads a picture of a square maze cell by cell, instead of pixel by pixel.
    #[must_use]
    pub fn with_cells(self) -> Self {
        Self { cells: true, ..self }
    }

    /// Supplies the tilesets and levels that a map keeps in other files. `read` gets a path as the
    /// map gives it.
    #[must_use]
    pub fn with_linked_files(
        self,
        read: impl Fn(&str) -> Option<Vec<u8>> + Send + Sync + 'static,
    ) -> Self {
        Self { linked_files: Some(LinkedFiles(Arc::new(read))), ..self }
    }

    pub(crate) fn within(max_side: u32) -> Self {
        let (legend, layer, cells, invert, crop, strokes, linked_files, is_preview, wall_digit) =
            Default::default();
        Self {
            legend,
            layer,
            cells,
            directed: false,
            invert,
            crop,
            strokes,
            linked_files,
            is_preview,
            wall_digit,
            max_side,
        }
    }

    pub(crate) fn linked_file(&self, path: &str) -> Option<Vec<u8>> {
        (self.linked_files.as_ref()?.0)(path)
    }
}
