//! The ink of letters, as lists of pixels with y running down.

use std::cmp::Reverse;

use tiny_skia::{FillRule, LineCap, LineJoin, Path, Stroke, Transform};

use crate::maze::Sets;

pub(super) type Pixel = [i32; 2];

/// The pixels inside a path, or under a round pen that follows it.
pub(super) fn painted(path: &Path, width: f32) -> Option<Vec<Pixel>> {
    let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
    let stroked = path.stroke(&Stroke { width, line_cap, line_join, ..Stroke::default() }, 1.0)?;
    let area = stroked.bounds().outset(1.0, 1.0)?.round_out()?;
    let mut sheet = tiny_skia::Mask::new(area.width(), area.height())?;
    let placing = Transform::from_translate(-area.x() as f32, -area.y() as f32);
    for path in [path, &stroked] {
        sheet.fill_path(path, FillRule::Winding, false, placing);
    }
    let all = within([area.left(), area.top()], [area.right() - 1, area.bottom() - 1]);
    Some(all.zip(sheet.data()).filter(|&(_, &ink)| ink > 0).map(|(pixel, _)| pixel).collect())
}

/// The pixels from one corner to the other, in reading order.
pub(super) fn within([left, top]: Pixel, [right, bottom]: Pixel) -> impl Iterator<Item = Pixel> {
    (top..=bottom).flat_map(move |y| (left..=right).map(move |x| [x, y]))
}

/// The top left and the bottom right pixel of the box round some ink.
pub(super) fn bounds(ink: &[Pixel]) -> Option<(Pixel, Pixel)> {
    let along = |axis: usize| ink.iter().map(move |pixel| pixel[axis]);
    Some(([along(0).min()?, along(1).min()?], [along(0).max()?, along(1).max()?]))
}

/// Each pixel once, in an order that can be searched.
pub(super) fn sorted(ink: &[Pixel]) -> Vec<Pixel> {
    let mut ink = ink.to_vec();
    ink.sort_unstable();
    ink.dedup();
    ink
}

fn beside([x, y]: Pixel) -> [Pixel; 4] {
    [[x + 1, y], [x, y + 1], [x - 1, y], [x, y - 1]]
}

pub(super) fn rim(ink: &[Pixel]) -> Vec<Pixel> {
    let ink = sorted(ink);
    let is_bare = |pixel: &Pixel| ink.binary_search(pixel).is_err();
    ink.iter().copied().filter(|&pixel| beside(pixel).iter().any(is_bare)).collect()
}

/// The connected parts of some ink, largest first.
pub(super) fn pieces(ink: &[Pixel]) -> Vec<Vec<Pixel>> {
    let ink = sorted(ink);
    let mut sets = Sets::new(ink.len() as u32);
    for (&pixel, index) in ink.iter().zip(0..) {
        for next in beside(pixel)[..2].iter().filter_map(|next| ink.binary_search(next).ok()) {
            sets.join(index, next as u32);
        }
    }
    let mut pieces = vec![Vec::new(); ink.len()];
    for (&pixel, index) in ink.iter().zip(0..) {
        pieces[sets.root(index) as usize].push(pixel);
    }
    pieces.retain(|piece| !piece.is_empty());
    pieces.sort_by_key(|piece| Reverse(piece.len()));
    pieces
}
