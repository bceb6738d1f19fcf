//! How much a level may hold, together with the files that it links to.
//!
//! A part takes far more memory than the few bytes that can describe it, so the limit on a file's
//! size is not enough.

use crate::document::{Fault, MAX_FILE_BYTES};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Layer,
    Object,
    Detail,
    LinkedFile,
    LinkedByte,
    /// A step of work: a cell of a layer, or of a shape.
    Tile,
}

impl Part {
    const COUNT: usize = Self::Tile as usize + 1;

    fn limit(self) -> (u64, &'static str) {
        match self {
            Self::Layer => (50_000, "layers and levels"),
            Self::Object => (500_000, "objects, chunks and kinds of tile"),
            Self::Detail => (1_000_000, "properties and corners of shapes"),
            Self::LinkedFile => (1024, "tilesets and templates in other files"),
            Self::LinkedByte => (MAX_FILE_BYTES, "bytes in other files"),
            Self::Tile => (1 << 28, "tiles in all its layers"),
        }
    }
}

/// How many parts of each kind have been seen.
#[derive(Default)]
pub(super) struct Budget([u64; Part::COUNT]);

impl Budget {
    pub fn spend(&mut self, part: Part, count: u64) -> Result<(), Fault> {
        let (spent, (most, what)) = (&mut self.0[part as usize], part.limit());
        *spent = spent.saturating_add(count);
        if *spent > most {
            return Err(Fault::new(format!("the level is over the limit of {most} {what}")));
        }
        Ok(())
    }
}
