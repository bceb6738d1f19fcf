//! Other people's text, pictures, levels and graphs. Nothing here touches a file or a clock.
//!
//! This file tells the formats apart by their content, and hands each to its reader.

mod doubt;
mod editors;
mod ends;
mod graphs;
mod moving_ai;
mod options;
mod picture;
mod placement;
mod plane;
mod reader;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub(crate) mod scenario;
mod scenario_lines;
mod stroke;
mod tally;
#[cfg(test)]
mod tests;
mod text;
mod unreadable;
mod warp;

#[cfg(feature = "game")]
pub(crate) use editors::is_level;
#[cfg(feature = "game")]
pub(crate) use graphs::is_graph_or_problem;
#[cfg(any(test, feature = "game"))]
pub(crate) use graphs::read_dot;
pub use options::ReadOptions;
#[cfg(feature = "cli")]
pub(crate) use picture::read_mask_in_slices;
pub(crate) use picture::{
    OUR_GOAL_COLOUR, OUR_START_COLOUR, clearances, decode_picture, opaque_pixels,
};
pub(crate) use placement::{OwnPicture, Placement};
pub(crate) use reader::Opened;
#[cfg(feature = "game")]
pub(crate) use {doubt::Doubt, stroke::BrushStroke};

use self::reader::{Input, Reader};
use crate::document::{
    Fault, MAX_FILE_BYTES, ReadError, Role, decode, filled_lines, link, maze_file,
};
use crate::maze::{Maze, slices};

/// The text formats that can be recognised. Any other text is read as a maze that someone typed.
static READERS: &[Reader] = &[
    editors::TMX,
    editors::LDTK,
    editors::TMJ,
    MAZE_FILE,
    LINK,
    graphs::HOMEWORK,
    graphs::DOT,
    graphs::EDGE_LIST,
    moving_ai::READER,
    scenario_lines::READER,
];

const MAZE_FILE: Reader = Reader {
    recognises: |input| maze_file::begins(input.first),
    read: |Input { text, options, .. }| {
        Box::pin(async move { maze_file::read(text, options.max_side).await.map(Opened::exact) })
    },
};

const LINK: Reader = Reader {
    recognises: |input| link::begins(input.first),
    read: |Input { text, first, options }| {
        Box::pin(async move {
            let document = link::read(text, options.max_side).await;
            document.map(Opened::exact).map_err(|fault| fault.at_line(first.number))
        })
    },
};

/// Reads any format. `name` is only for the error message.
pub(crate) async fn read_in_slices(
    name: &str,
    bytes: &[u8],
    options: ReadOptions,
) -> Result<Opened, ReadError> {
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(ReadError::too_large(name));
    }
    let is_valid = |role: &&Role| Role::all().any(|valid| valid == **role);
    if let Some(cost) = options.legend.0.values().find(|role| !is_valid(role)) {
        return Err(Fault::new(format!("the legend has a cost of {cost}, not 1 to 9")).of(name));
    }
    read(bytes, &options).await.map_err(|fault| fault.of(name))
}

#[cfg(any(test, all(feature = "cli", not(target_arch = "wasm32"))))]
pub(crate) async fn read_link_in_slices(
    link: &str,
    options: ReadOptions,
) -> Result<Opened, ReadError> {
    link::read(link, options.max_side).await.map(Opened::exact).map_err(|fault| fault.of("link"))
}

/// Whether it is one of our own `.maze` files, whatever its name.
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub(crate) fn is_maze_file(bytes: &[u8]) -> bool {
    filled_lines(&decode(bytes)).next().is_some_and(maze_file::begins)
}

async fn read(bytes: &[u8], options: &ReadOptions) -> Result<Opened, Fault> {
    if picture::is_picture(bytes) {
        return picture::read(bytes, options).await;
    }
    unreadable::check_bytes(bytes)?;
    let text = decode(bytes);
    let Some(first) = filled_lines(&text).next() else {
        return Err(Fault::new("the file is empty"));
    };
    let input = Input { text: &text, first, options };
    let mut opened = match READERS.iter().find(|reader| (reader.recognises)(input)) {
        Some(reader) => (reader.read)(input).await?,
        None => {
            unreadable::check_text(&text)?;
            text::read(&text, options).await?
        }
    };
    if !opened.cell_symbols.is_empty() {
        let used = opened.choices.symbols.iter().map(|it| &it.symbol);
        opened.notes.extend(options.legend.unused_note(used));
    }
    Ok(opened)
}

impl Maze {
    /// Reads a `.maze` file, a link, tile text, a 0/1 matrix, a lattice, a Moving AI map, a Tiled
    /// or LDtk level, a picture, or the homework problem of a maze. A graph is refused.
    ///
    /// The content decides which; `name` is only for the error message.
    ///
    /// ```
    /// use mazewright::{Cell, Format, Maze};
    ///
    /// let maze = Maze::from_bytes("example", b"S.#\n#.G\n")?;
    /// assert_eq!(maze.goals().next(), Some(Cell::new(2, 1)));
    /// assert_eq!(Maze::from_bytes("copy", &maze.to_bytes(Format::Maze)?)?, maze);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self, ReadError> {
        Self::from_bytes_with(name, bytes, &ReadOptions::default())
    }

    /// The same, with a legend or other choices.
    ///
    /// ```
    /// use mazewright::{Cell, Maze, ReadOptions, Role};
    ///
    /// let legend = ReadOptions::default()
    ///     .with_tile("48", Role::Wall)
    ///     .with_tile("7", Role::Cost(5))
    ///     .with_tile("other", Role::Floor);
    /// let maze = Maze::from_bytes_with("level.csv", b"-1,48,-1\n-1,7,-1\n", &legend)?;
    /// assert_eq!([maze.cost(Cell::new(1, 0)), maze.cost(Cell::new(1, 1))], [None, Some(5)]);
    /// # Ok::<(), mazewright::ReadError>(())
    /// ```
    pub fn from_bytes_with(
        name: &str,
        bytes: &[u8],
        options: &ReadOptions,
    ) -> Result<Self, ReadError> {
        let opened = slices::finish(read_in_slices(name, bytes, options.clone()))?;
        if let Some(doubt) = slices::finish(opened.doubt()) {
            return Err(Fault::new(doubt).of(name));
        }
        opened.document.into_maze().map_err(|error| Fault::new(error).of(name))
    }
}
