//! One of My mazes, as it is stored.

use super::thumbnail::Thumbnail;
use crate::document::link::{pack, unpack};
use crate::document::{Document, ReadError};
use crate::game::prelude::*;

/// In characters.
pub(crate) const LONGEST_NAME: usize = 200;

/// Random, so that two tabs never choose the same. It is the name of a file, so only letters and
/// digits make one.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct MazeId(String);

impl MazeId {
    pub(super) const FOLDER: &str = "mazes";

    pub(super) fn fresh() -> Self {
        Self(format!("{:016x}", rand::random::<u64>()))
    }

    pub(super) fn file(&self) -> String {
        format!("{}/{}.json", Self::FOLDER, self.0)
    }

    pub(super) fn of_file(name: &str) -> Option<Self> {
        name.strip_suffix(".json")?.to_owned().try_into().ok()
    }
}

impl TryFrom<String> for MazeId {
    type Error = &'static str;

    fn try_from(id: String) -> Result<Self, Self::Error> {
        let is_plain = id.chars().all(|c| c.is_ascii_alphanumeric());
        is_plain.then_some(Self(id)).ok_or("a maze's id has only letters and digits")
    }
}

/// The field names are those of the stored file, so they must stay as they are.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct KeptMaze {
    pub name: String,
    /// When its cells last changed, in seconds since 1970.
    pub saved: i64,
    #[serde(with = "As::<DisplayFromStr>")]
    pub shape: Shape,
    pub size: (u32, u32),
    /// If it is a graph, which has no shape or size.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub nodes: Option<u32>,
    pub thumbnail: Thumbnail,
    /// The `.maze` file, compressed as in a link.
    pub maze: String,
}

impl KeptMaze {
    pub(super) const VERSION: u32 = 1;

    pub async fn of(document: Document, name: String) -> Self {
        let packed = pack(&Document { view: None, ..document.clone() }, usize::MAX).await;
        let map = &document.problem.map;
        Self {
            name: name.chars().take(LONGEST_NAME).collect(),
            saved: unix_seconds(),
            shape: map.maze().map_or(Shape::Square, |maze| maze.shape()),
            size: map.maze().map_or((0, 0), |maze| maze.grid().size()),
            nodes: map.graph().map(|_| map.len()),
            thumbnail: Thumbnail::of(map),
            maze: packed.expect("writing to memory cannot fail"),
        }
    }

    pub fn size_name(&self) -> String {
        self.nodes
            .map_or_else(|| size_in_words(self.shape, self.size), |nodes| t!("size-nodes", nodes))
    }

    /// One maze is packed differently by releases that write different versions.
    pub(super) fn has_same_cells(&self, other: &Self) -> bool {
        let unpacked = |kept: &Self| slices::finish(kept.document()).ok();
        let looks_alike =
            (self.shape, self.size, &self.thumbnail) == (other.shape, other.size, &other.thumbnail);
        self.maze == other.maze
            || (looks_alike && unpacked(self).is_some_and(|own| Some(own) == unpacked(other)))
    }

    pub async fn document(&self) -> Result<Document, ReadError> {
        unpack(&self.name, &self.maze, MAX_GAME_SIDE).await
    }
}
