//! A picture or an outline that gives a maze its shape.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::Bitmap;
use super::outlines::OUTLINES;
use crate::maze::{Grid, Id, MAX_SIDE, Shape};
use crate::names::{UnknownName, lookup};

/// A figure that is stretched over a grid. The maze keeps the largest connected part of the cells
/// whose centres it covers.
///
/// Parse one from `heart`, `ring` or `star`, or from what any mask displays as.
#[derive(Clone, PartialEq, Eq)]
pub struct Mask(Source);

#[derive(Clone, PartialEq, Eq)]
enum Source {
    Outline(usize),
    Picture(Arc<Bitmap>),
}

/// Why text is not a mask.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum MaskError {
    #[error(transparent)]
    Name(#[from] UnknownName),
    #[error("the mask is damaged, or over the limit of {MAX_SIDE} pixels a side")]
    Damaged,
}

impl Mask {
    /// The masks that are built in.
    pub fn outlines() -> impl Iterator<Item = Self> + Clone {
        (0..OUTLINES.len()).map(|index| Self(Source::Outline(index)))
    }

    /// The name of one that is built in.
    pub fn name(&self) -> Option<&'static str> {
        if let Source::Outline(index) = self.0 { Some(OUTLINES[index].name) } else { None }
    }

    pub(crate) fn picture(bitmap: Bitmap) -> Self {
        Self(Source::Picture(Arc::new(bitmap)))
    }

    pub(super) fn covers(&self, grid: &Grid, id: Id) -> bool {
        let ([x, y], [width, height]) = (grid.exact_centre(id), grid.exact_extent());
        let (across, down) = (x / width, y / height);
        match &self.0 {
            Source::Picture(bitmap) => bitmap.covers(across, down),
            Source::Outline(index) => {
                let outline = &OUTLINES[*index];
                // A polar grid has no corners, so the outline shrinks to fit its circle.
                let reach = if grid.shape() == Shape::Polar { outline.reach } else { 1.0 };
                (outline.covers)((2.0 * across - 1.0) * reach, (2.0 * down - 1.0) * reach)
            }
        }
    }
}

impl FromStr for Mask {
    type Err = MaskError;

    fn from_str(text: &str) -> Result<Self, MaskError> {
        if text.starts_with(|first: char| first.is_ascii_digit()) {
            return Bitmap::parse(text).map(Self::picture).ok_or(MaskError::Damaged);
        }
        let index = lookup("mask", text, 0..OUTLINES.len(), |index| OUTLINES[index].name)?;
        Ok(Self(Source::Outline(index)))
    }
}

/// Text that parses back to the same mask, and that can stand in a link.
impl fmt::Display for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Source::Outline(index) => f.pad(OUTLINES[*index].name),
            Source::Picture(bitmap) => bitmap.fmt(f),
        }
    }
}

impl fmt::Debug for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name().unwrap_or("picture"))
    }
}
