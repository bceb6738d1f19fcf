//! A line of text as a mask: bold letters, set apart, and tied into one piece with short bars.
//!
//! Lengths are in pixels of the mask, with y running down from the baseline.

use tiny_skia::{Path, PathBuilder, PathSegment, Point, Transform};

use super::ink::{Pixel, bounds, painted, pieces, rim, sorted, within};
use super::{Bitmap, MOST_CHARACTERS, Mask, MaskError, accents, lettering};

/// This makes capitals 48 pixels high, which is two for each cell of a roomy maze.
const EM: f32 = 60.0;
/// How much wider than the font's every stroke is.
const LIGHTEST: f32 = 1.5;
/// How much wider still it is where there is room.
const BOLDER: i32 = 3;
/// What must be left of the holes in a letter, and of the gaps between its strokes.
const CLEARANCE: i32 = 2;
/// How far dots and accents rise, so that bold strokes do not swallow them.
const LIFT: f32 = 4.0;
const BAR_WIDTH: f32 = 5.5;
const LETTER_GAP: i32 = 8;
const WORD_GAP: i32 = 26;
/// Where a bar lies if it is level with the feet of the letters.
const FEET: i32 = -2;

impl Mask {
    /// A name, a number or a few words, in bold letters that short bars join into one piece. It
    /// keeps its proportions, and needs about 24 rows of cells. Its maze starts at the far left and
    /// ends at the far right.
    ///
    /// Text that is blank, has over 24 characters or has one that the font lacks is refused.
    ///
    /// ```
    /// use mazewright::{Generator, Mask, Recipe};
    ///
    /// let name = Mask::from_text("Ana")?;
    /// let maze = Recipe::new(Generator::default(), 64, 24, 1).with_mask(name).generate()?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_text(text: &str) -> Result<Self, MaskError> {
        let text = spellable(text)?;
        let bitmap = bitmap(&line(&text)).ok_or(MaskError::BlankText)?;
        Ok(Self::spelling(&text, bitmap))
    }
}

/// The text as a mask keeps it, or why no mask can spell it.
pub(super) fn spellable(text: &str) -> Result<String, MaskError> {
    let text = accents::composed(text.trim());
    let length = text.chars().count();
    if length > MOST_CHARACTERS {
        return Err(MaskError::LongText { length, limit: MOST_CHARACTERS });
    }
    let is_missing =
        |c: &char| !c.is_whitespace() && lettering::missing_note(&c.to_string()).is_some();
    match text.chars().find(is_missing) {
        Some(missing) => Err(MaskError::MissingCharacter(missing)),
        None => Ok(text),
    }
}

/// The letters side by side, each tied to the one before.
fn line(text: &str) -> Vec<Pixel> {
    let (mut ink, mut previous, mut end) = (Vec::new(), Vec::new(), 0);
    for word in text.split_whitespace() {
        let mut gap = WORD_GAP;
        for mut letter in word.chars().filter_map(letter) {
            let Some(([left, _], [right, _])) = bounds(&letter) else { continue };
            letter.iter_mut().for_each(|[x, _]| *x += end + gap - left);
            // Bars at the feet disturb reading least, as in handwriting.
            ink.extend(bar(&previous, &letter, |[_, y]| (y - FEET).abs()));
            ink.extend(&letter);
            (previous, end, gap) = (letter, end + gap + right - left + 1, LETTER_GAP);
        }
    }
    ink
}

/// A character in bold, and in one piece.
fn letter(character: char) -> Option<Vec<Pixel>> {
    let outline = lettering::outline(&character.to_string())?;
    let path = outline.transform(Transform::from_scale(EM, EM))?;
    if character.is_lowercase() || character.is_uppercase() {
        bold(&with_marks_lifted(&path)?).map(with_marks_tied)
    } else {
        bold(&path).map(with_strokes_tied)
    }
}

/// A letter at the greatest weight that closes none of its holes and gaps.
fn bold(letter: &Path) -> Option<Vec<Pixel>> {
    let form = |ink: &[Pixel]| (pieces(ink).len(), holes(ink));
    let plain = form(&painted(letter, LIGHTEST)?);
    let at = |step: i32| painted(letter, LIGHTEST + step as f32);
    let is_clear = |step: &i32| at(step + CLEARANCE).is_some_and(|ink| form(&ink) == plain);
    let step = (1..=BOLDER).rfind(is_clear).unwrap_or(0);
    let ink = at(step)?;
    // A letter such as e has no height to spare, but its sides can still grow.
    let widened = |by: i32| -> Vec<Pixel> {
        ink.iter().flat_map(|&[x, y]| within([x, y], [x + by, y])).collect()
    };
    let by = (1..=BOLDER - step).rfind(|by| form(&widened(by + CLEARANCE)) == plain);
    Some(widened(by.unwrap_or(0)))
}

/// Raises whatever floats above the body of a letter.
fn with_marks_lifted(letter: &Path) -> Option<Path> {
    let mut contours: Vec<PathBuilder> = Vec::new();
    for segment in letter.segments() {
        if matches!(segment, PathSegment::MoveTo(_)) {
            contours.push(PathBuilder::new());
        }
        let contour = contours.last_mut()?;
        match segment {
            PathSegment::MoveTo(to) => contour.move_to(to.x, to.y),
            PathSegment::LineTo(to) => contour.line_to(to.x, to.y),
            PathSegment::QuadTo(a, to) => contour.quad_to(a.x, a.y, to.x, to.y),
            PathSegment::CubicTo(a, b, to) => contour.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            PathSegment::Close => contour.close(),
        }
    }
    let contours: Vec<Path> = contours.into_iter().filter_map(PathBuilder::finish).collect();
    let body = contours.iter().map(Path::bounds).filter(|it| it.bottom() > -EM / 2.0);
    let top = body.map(|it| it.top()).fold(0.0, f32::min);
    let mut lifted = PathBuilder::new();
    for contour in contours {
        let rise = if contour.bounds().bottom() < top { LIFT } else { 0.0 };
        lifted.push_path(&contour.transform(Transform::from_translate(0.0, -rise))?);
    }
    lifted.finish()
}

/// Gives each dot and accent a bar of its own to the body, so that two dots do not become a dash.
fn with_marks_tied(mut letter: Vec<Pixel>) -> Vec<Pixel> {
    if let [body, marks @ ..] = &pieces(&letter)[..] {
        for mark in marks {
            let middle = column(mark, 2);
            letter.extend(bar(mark, body, |[x, _]| (x - middle).abs()));
        }
    }
    letter
}

/// Ties the smallest piece to the nearest until there is one.
fn with_strokes_tied(mut character: Vec<Pixel>) -> Vec<Pixel> {
    // Bars go left and right by turns: down the middle, they would turn 三 into 王.
    for quarters in [1, 3].into_iter().cycle().take(pieces(&character).len()) {
        let [rest @ .., smallest] = &pieces(&character)[..] else { break };
        let aim = column(smallest, quarters);
        character.extend(bar(smallest, &rest.concat(), |[x, _]| (x - aim).abs()));
    }
    character
}

/// The column that is so many quarters of the way across some ink.
fn column(ink: &[Pixel], quarters: i32) -> i32 {
    bounds(ink).map_or(0, |([left, _], [right, _])| left + (right - left) * quarters / 4)
}

/// A short bar between two shapes. `astray` says how far an end is from where it would look best.
fn bar(one: &[Pixel], other: &[Pixel], astray: impl Fn(Pixel) -> i32) -> Vec<Pixel> {
    let cost = |&(from, to): &(Pixel, Pixel)| {
        // Height counts double, since a level bar looks least like part of a letter.
        let (across, down) = (to[0] - from[0], 2 * (to[1] - from[1]));
        (100 * (across * across + down * down)).isqrt() + astray(from) + astray(to)
    };
    let (one, other) = (rim(one), rim(other));
    let pairs = one.iter().flat_map(|&from| other.iter().map(move |&to| (from, to)));
    let ink = pairs.min_by_key(cost).and_then(|(from, to)| {
        let [from, to] = [from, to].map(|[x, y]| Point::from_xy(x as f32 + 0.5, y as f32 + 0.5));
        let mut line = PathBuilder::new();
        line.move_to(from.x, from.y);
        line.line_to(to.x, to.y);
        painted(&line.finish()?, BAR_WIDTH)
    });
    ink.unwrap_or_default()
}

/// How many holes some ink has, not counting specks in its sharp corners.
fn holes(ink: &[Pixel]) -> usize {
    let Some((low, high)) = bounds(ink) else { return 0 };
    let (ink, sheet) = (sorted(ink), within(low.map(|at| at - 1), high.map(|at| at + 1)));
    let paper: Vec<Pixel> = sheet.filter(|pixel| ink.binary_search(pixel).is_err()).collect();
    // One piece of the paper lies all round the ink.
    pieces(&paper).iter().filter(|piece| piece.len() > 3).count() - 1
}

fn bitmap(ink: &[Pixel]) -> Option<Bitmap> {
    let ([left, top], [right, bottom]) = bounds(ink)?;
    let mut bitmap = Bitmap::light((right - left + 1) as u32, (bottom - top + 1) as u32);
    ink.iter().for_each(|[x, y]| bitmap.darken((x - left) as u32, (y - top) as u32));
    Some(bitmap)
}
