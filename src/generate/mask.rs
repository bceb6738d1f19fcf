//! A picture or an outline that gives a maze its shape.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::bitmap::{Bitmap, from_hexadecimal};
use super::fit::Frame;
use super::outlines::{OUTLINES, Outline};
use crate::maze::names::{UnknownName, lookup};
use crate::maze::{Grid, Id, MAX_SIDE, Shape};

/// Ends the text of a picture that keeps its proportions.
const FITTED: &str = "-fit";
/// Follows a picture of a text, and comes before that text in hexadecimal UTF-8. The picture is
/// stored too, so that the maze does not depend on a font.
const SPELLING: &str = "-text-";

/// In a text.
pub(crate) const MOST_CHARACTERS: usize = 24;
/// A letter may be typed with two combining accents.
#[cfg(feature = "game")]
pub(crate) const MOST_TYPED_CHARACTERS: usize = 3 * MOST_CHARACTERS;

/// A figure that is laid over a grid. The maze keeps the largest connected part of the cells whose
/// centres it covers.
///
/// Parse one from the name of one of the [`outlines`](Self::outlines), such as `heart` or `cat`,
/// or from what any mask displays as. [`from_text`](Self::from_text) makes one of a word.
#[derive(Clone, PartialEq, Eq)]
pub struct Mask(Source);

#[derive(Clone, PartialEq, Eq)]
enum Source {
    Outline(usize),
    Picture { bitmap: Arc<Bitmap>, is_fitted: bool },
    Text { bitmap: Arc<Bitmap>, text: Arc<str> },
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
    #[error("the text is blank")]
    BlankText,
    #[error("the text has {length} characters, over the limit of {limit}")]
    #[non_exhaustive]
    LongText { length: usize, limit: usize },
    #[error("the font lacks {0:?}")]
    MissingCharacter(char),
}

impl Mask {
    /// The masks that are built in.
    pub fn outlines() -> impl Iterator<Item = Self> + Clone {
        (0..OUTLINES.len()).map(|index| Self(Source::Outline(index)))
    }

    /// The name of one that is built in.
    pub fn name(&self) -> Option<&'static str> {
        if let Source::Outline(index) = self.0 { Some(OUTLINES[index].0) } else { None }
    }

    /// What one that was made [from a text](Self::from_text) says.
    pub fn text(&self) -> Option<&str> {
        if let Source::Text { text, .. } = &self.0 { Some(text) } else { None }
    }

    /// Sets whether a picture keeps its proportions. An outline or a text stays as it is.
    #[must_use]
    pub fn with_proportions(mut self, kept: bool) -> Self {
        if let Source::Picture { is_fitted, .. } = &mut self.0 {
            *is_fitted = kept;
        }
        self
    }

    /// Whether it is centred and as large as fits, which on a polar grid means inside the circle.
    /// Otherwise it is stretched over the grid, as `heart`, `ring` and `star` always are.
    pub fn keeps_proportions(&self) -> bool {
        match self.0 {
            Source::Outline(index) => matches!(OUTLINES[index].1, Outline::Fitted(_)),
            Source::Picture { is_fitted, .. } => is_fitted,
            Source::Text { .. } => true,
        }
    }

    /// A picture that is stretched over the grid.
    pub(crate) fn picture(bitmap: Bitmap) -> Self {
        Self(Source::Picture { bitmap: Arc::new(bitmap), is_fitted: false })
    }

    pub(crate) fn spelling(text: &str, bitmap: Bitmap) -> Self {
        Self(Source::Text { bitmap: Arc::new(bitmap), text: text.into() })
    }

    #[cfg(feature = "files")]
    pub(super) fn picture_of_text(&self) -> Option<&Bitmap> {
        if let Source::Text { bitmap, .. } = &self.0 { Some(bitmap) } else { None }
    }

    pub(super) fn frame(&self) -> Frame {
        match &self.0 {
            Source::Picture { bitmap, .. } | Source::Text { bitmap, .. } => {
                Frame::rectangle(bitmap.size())
            }
            Source::Outline(index) => match OUTLINES[*index].1 {
                Outline::Stretched { reach, .. } => Frame { size: [1.0; 2], diameter: reach },
                Outline::Fitted(sketch) => {
                    Frame { size: sketch.size.map(f64::from), diameter: sketch.diameter.into() }
                }
            },
        }
    }

    pub(super) fn covers(&self, grid: &Grid, id: Id) -> bool {
        let shares = || {
            let ([x, y], [width, height]) = (grid.exact_centre(id), grid.exact_extent());
            [x / width, y / height]
        };
        match &self.0 {
            Source::Picture { bitmap, is_fitted: false } => {
                let [across, down] = shares();
                bitmap.covers(across, down)
            }
            Source::Picture { bitmap, is_fitted: true } | Source::Text { bitmap, .. } => {
                bitmap.covers_from_middle(self.frame().place(grid, id))
            }
            Source::Outline(index) => match OUTLINES[*index].1 {
                Outline::Stretched { covers, reach } => {
                    // A polar grid has no corners, so the outline shrinks to fit its circle.
                    let reach = if grid.shape() == Shape::Polar { reach } else { 1.0 };
                    let [x, y] = shares().map(|share| (2.0 * share - 1.0) * reach);
                    covers(x, y)
                }
                Outline::Fitted(sketch) => {
                    let [x, y] = self.frame().place(grid, id);
                    sketch.covers(x, y)
                }
            },
        }
    }
}

impl FromStr for Mask {
    type Err = MaskError;

    fn from_str(text: &str) -> Result<Self, MaskError> {
        if text.starts_with(|first: char| first.is_ascii_digit()) {
            let text = text.to_ascii_lowercase();
            if let Some((picture, digits)) = text.split_once(SPELLING) {
                let text = from_hexadecimal(digits).and_then(|bytes| String::from_utf8(bytes).ok());
                let text = text.filter(|text| text.chars().count() <= MOST_CHARACTERS);
                let (text, bitmap) = text.zip(Bitmap::parse(picture)).ok_or(MaskError::Damaged)?;
                return Ok(Self::spelling(&text, bitmap));
            }
            let fitted = text.strip_suffix(FITTED);
            let bitmap = Bitmap::parse(fitted.unwrap_or(&text)).ok_or(MaskError::Damaged)?;
            return Ok(Self::picture(bitmap).with_proportions(fitted.is_some()));
        }
        let index = lookup("mask", text, 0..OUTLINES.len(), |index| OUTLINES[index].0)?;
        Ok(Self(Source::Outline(index)))
    }
}

/// Text that parses back to the same mask, and that can stand in a link.
impl fmt::Display for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Source::Outline(index) => f.pad(OUTLINES[*index].0),
            Source::Picture { bitmap, is_fitted: false } => bitmap.fmt(f),
            Source::Picture { bitmap, is_fitted: true } => write!(f, "{bitmap}{FITTED}"),
            Source::Text { bitmap, text } => {
                write!(f, "{bitmap}{SPELLING}")?;
                text.bytes().try_for_each(|byte| write!(f, "{byte:02x}"))
            }
        }
    }
}

impl fmt::Debug for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name().or(self.text()).unwrap_or("picture"))
    }
}
