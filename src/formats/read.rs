//! Tells the formats apart by their content.

use super::ends::Guessed;
use super::{
    Document, Fault, ReadError, lines, link, maze_file, moving_ai, picture, scenario, text,
};
use crate::maze::{MAX_SIDE, Maze};

pub(crate) const MAX_FILE_BYTES: u64 = 256 << 20;

/// How files begin that people may take for mazes, and what to tell them.
const UNREADABLE: [(&[u8], &str); 7] = [
    (b"%PDF", "a PDF cannot be opened; use a .maze file or a PNG"),
    (b"GIF8", "a GIF cannot be opened; use a .maze file or a PNG"),
    (b"<?xml", "SVG and other XML cannot be opened; use a .maze file or a PNG"),
    (b"<svg", "an SVG cannot be opened; use a .maze file or a PNG"),
    (b"PK\x03\x04", "a workbook or archive cannot be opened; save the sheet as CSV"),
    (b"{\\rtf", "rich text cannot be opened; save it as plain text"),
    (b"from_x,", "a list of edges cannot be opened; use a .maze file"),
];

#[derive(Clone, Copy, Debug)]
pub(crate) struct ReadOptions {
    /// Which digit of a matrix is a wall. `None` is 1, with a note that says so.
    pub wall_digit: Option<u8>,
    pub max_side: u32,
}

impl Default for ReadOptions {
    fn default() -> Self {
        Self { wall_digit: None, max_side: MAX_SIDE }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Opened {
    pub document: Document,
    /// What was skipped or assumed.
    pub notes: Vec<String>,
    pub is_matrix: bool,
    pub guessed: Guessed,
}

impl Opened {
    fn exact(document: Document) -> Self {
        Self { document, notes: Vec::new(), is_matrix: false, guessed: Guessed::default() }
    }

    pub(super) fn drawn(maze: Maze, guessed: Guessed, mut notes: Vec<String>) -> Self {
        if maze.open_cells() == maze.grid().len() && maze.thin_walls() == 0 {
            notes.push("no walls were found in the map".into());
        }
        notes.extend(guessed.note(&maze));
        Self { notes, guessed, ..Self::exact(Document::drawn(maze)) }
    }

    /// Takes the ends that are about to be replaced out of the note on those that were guessed.
    pub fn forget_guesses(&mut self, start: bool, goals: bool) {
        let old = self.guessed.note(&self.document.maze);
        self.notes.retain(|note| Some(note) != old.as_ref());
        self.guessed.start &= !start;
        self.guessed.goals &= !goals;
        self.notes.extend(self.guessed.note(&self.document.maze));
    }
}

/// Reads any format. `name` is only for the error message.
pub(crate) async fn read_in_slices(
    name: &str,
    bytes: &[u8],
    options: ReadOptions,
) -> Result<Opened, ReadError> {
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(ReadError::too_large(name));
    }
    read(bytes, options).await.map_err(|fault| fault.of(name))
}

pub(crate) async fn read_link_in_slices(
    link: &str,
    options: ReadOptions,
) -> Result<Opened, ReadError> {
    link::read(link, options.max_side).await.map(Opened::exact).map_err(|fault| fault.of("link"))
}

async fn read(bytes: &[u8], options: ReadOptions) -> Result<Opened, Fault> {
    if let Some(format) = picture::format_of(bytes) {
        return picture::read(bytes, format, options.max_side).await;
    }
    if let Some((_, advice)) = UNREADABLE.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(Fault::on_line(1, advice));
    }
    let text = lines::decode(bytes);
    let Some(first) = lines::filled_lines(&text).next() else {
        return Err(Fault::new("the file is empty"));
    };
    if maze_file::begins(first) {
        maze_file::read(&text, options.max_side).await.map(Opened::exact)
    } else if link::begins(first) {
        let document = link::read(&text, options.max_side).await;
        document.map(Opened::exact).map_err(|fault| fault.at_line(first.number))
    } else if moving_ai::is_map(&text) {
        moving_ai::read(&text, options.max_side).await
    } else if scenario::is_scenario(&text) {
        let advice = "this is a scenario, not a maze; run it with `mazewright scenario`";
        Err(Fault::on_line(first.number, advice))
    } else {
        text::read(&text, options).await
    }
}
