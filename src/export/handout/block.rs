//! What a handout says, in order, before it is laid out as a PDF or as HTML.

use crate::export::drawing::Drawing;
use crate::export::map_in_words::MapInWords;

pub(super) enum Block {
    NewPage,
    Heading(String),
    Paragraph(String),
    /// With room for an answer.
    Question(String),
    Figure(Figure),
    /// The figure as a table, after a sentence on how to read it. A PDF leaves both out.
    InWords(String, MapInWords),
    /// With at least so many numbered rows.
    EmptyTable(Table, usize),
    FilledTable(Table, Vec<Vec<String>>),
}

pub(super) struct Figure {
    pub drawing: Drawing,
    /// What a screen reader says instead.
    pub alternative: String,
    /// In points for each of the drawing's units, if the page is wide enough.
    pub scale: f32,
}

/// A table of steps. Its first column has their numbers, and its last the open list or the stack.
pub(super) struct Table {
    pub caption: String,
    pub header: Vec<String>,
    pub column_of_names: usize,
    /// All that this column could hold.
    pub names: Vec<String>,
}
