//! Our own `.maze` files and links: a maze or a graph, with all that is kept beside it.

#[cfg(feature = "cli")]
pub(crate) mod answer;
mod choices;
mod contents;
mod error;
mod fields;
mod graph_rows;
mod legend;
mod limits;
mod lines;
pub(crate) mod link;
pub(crate) mod maze_file;
mod pieces;
pub(crate) mod spreadsheet;
mod version;
mod view;
#[cfg(any(test, feature = "game"))]
mod worlds;

pub(crate) use choices::{Choices, SymbolUse, first_few};
pub(crate) use contents::Document;
pub(crate) use error::Fault;
pub use error::{ReadError, WriteError};
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub(crate) use fields::parse_size;
#[cfg(feature = "cli")]
pub(crate) use fields::recipe_in_words;
pub use legend::Role;
pub(crate) use legend::{Legend, Symbol, is_emoji_style};
#[cfg(feature = "game")]
pub(crate) use limits::MAX_CODE_BYTES;
pub(crate) use limits::{MAX_FILE_BYTES, MAX_GAME_SIDE};
pub(crate) use lines::{
    Line, after_word, decode, excerpt, excerpt_of_path, filled_lines, line_breaks, lines,
};
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub(crate) use link::is_link;
#[cfg(any(test, feature = "cli"))]
pub(crate) use view::{Switch, View};
#[cfg(feature = "game")]
pub(crate) use worlds::LevelFile;
#[cfg(any(test, feature = "game"))]
pub(crate) use worlds::{HEDGES, WORLDS};
