//! A file that is being opened, and how its user wants it read.

use std::path::PathBuf;

use crate::document::{ReadError, Role, Symbol};
use crate::game::prelude::*;
use crate::import::{BrushStroke, Opened, ReadOptions, read_in_slices};

#[derive(Clone, Debug)]
pub(crate) struct Input {
    pub name: String,
    pub bytes: Arc<Vec<u8>>,
    /// Where it is on the disk, if it is.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page has no paths"))]
    pub path: Option<PathBuf>,
    /// Whether it is the link in the page's address.
    pub is_address: bool,
    pub reading: Reading,
}

/// All that can be chosen in the preview.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Reading {
    #[serde(with = "As::<BTreeMap<serde_with::Same, DisplayFromStr>>")]
    pub legend: BTreeMap<String, Role>,
    pub layer: Option<String>,
    pub by_pixel: bool,
    /// `None` leaves it to the reader.
    pub invert: Option<bool>,
    /// Left, top, right and bottom, in pixels.
    pub crop: Option<[u32; 4]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub strokes: Vec<BrushStroke>,
    pub start: Option<[u32; 2]>,
    pub goals: Vec<[u32; 2]>,
}

impl Reading {
    /// What the command line's flags asked for.
    pub fn of(options: &ReadOptions) -> Self {
        let named = options.legend.0.iter().map(|(symbol, &role)| (symbol.to_string(), role));
        let wall = options.wall_digit.map(|digit| (digit.to_string(), Role::Wall));
        let (legend, layer) = (wall.into_iter().chain(named).collect(), options.layer.clone());
        Self { legend, layer, by_pixel: !options.cells, ..default() }
    }

    pub fn with_role(mut self, symbol: &Symbol, role: Role) -> Self {
        self.legend.insert(symbol.to_string(), role);
        // The symbol is meant to take over from an end that was dragged.
        self.start.take_if(|_| role == Role::Start);
        self.goals.retain(|_| role != Role::Goal);
        self
    }

    /// For a change that moves the cells.
    pub fn without_ends(self) -> Self {
        Self { start: None, goals: Vec::new(), ..self }
    }

    /// Moves the ends that were dragged, unless their cells are no longer open.
    pub fn place_ends(&self, opened: &mut Opened) {
        let Ok(maze) = opened.document.maze() else { return };
        let open = |&[x, y]: &[u32; 2]| maze.open_id(Cell::new(x, y)).ok();
        let (start, goals): (_, Vec<Id>) =
            (self.start.as_ref().and_then(open), self.goals.iter().filter_map(open).collect());
        if start.is_some() || !goals.is_empty() {
            opened.forget_guesses(start.is_some(), !goals.is_empty());
            let Ok(maze) = opened.document.maze_mut() else { return };
            let goals = if goals.is_empty() { maze.goal_ids().to_vec() } else { goals };
            maze.place_ends(start.unwrap_or(maze.start_id()), &goals);
        }
    }
}

impl Input {
    pub fn new(name: String, bytes: Arc<Vec<u8>>) -> Self {
        Self { name, bytes, path: None, is_address: false, reading: default() }
    }

    /// Its name without its folder.
    pub fn short_name(&self) -> &str {
        self.name.rsplit(['/', '\\']).next().unwrap_or_default()
    }

    /// The maze with the file's own ends, and with floor for any symbol that has no role.
    pub async fn read(&self) -> Result<Opened, ReadError> {
        let Reading { legend, layer, by_pixel, invert, crop, strokes, .. } = self.reading.clone();
        let (cells, is_preview, wall_digit) = (!by_pixel, true, Some(1));
        let plain = ReadOptions {
            layer,
            cells,
            invert,
            crop,
            strokes,
            is_preview,
            wall_digit,
            ..ReadOptions::within(MAX_GAME_SIDE)
        };
        let options = legend.iter().fold(plain, |it, (symbol, &role)| it.with_tile(symbol, role));
        #[cfg(not(target_arch = "wasm32"))]
        let options = self
            .path
            .iter()
            .map(|path| crate::cli::disk::files_beside(path))
            .fold(options, ReadOptions::with_linked_files);
        read_in_slices(&self.name, &self.bytes, options).await
    }
}
