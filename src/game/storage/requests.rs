//! The ways of asking for a maze to be opened.

use super::kept_maze::MazeId;
use crate::game::prelude::*;

#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) enum Open {
    ChooseFile(Purpose),
    Paste,
    /// A file's name and bytes.
    Read(Purpose, String, Arc<Vec<u8>>),
    /// The link in the page's address.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only a page has one"))]
    ReadAddress(String),
    /// A file on the disk, and its bytes.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page knows no paths"))]
    ReadFile(std::path::PathBuf, Arc<Vec<u8>>),
    /// The file on the board again, to change how it is read.
    Preview,
    /// One of My mazes.
    Kept(MazeId),
}

/// What a chosen file is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Purpose {
    /// A maze or a backup.
    Maze,
    Mask,
}

impl Purpose {
    pub fn read(self, name: String, bytes: Vec<u8>) -> Open {
        Open::Read(self, name, Arc::new(bytes))
    }
}
