//! Looks for a maze inside what surrounds it: a page's border, a dark viewer, or a window's bars.

use super::outline::{LEAST_MAIN_SHARE, Outline};
use super::regions::{Joined, Regions};
use crate::import::plane::{Area, Plane};

/// A title bar, a border and a status bar.
const MOST_FRAMES: usize = 3;
/// A frame spans at least this percentage of the ink's width or height.
const FRAME_SPAN_PERCENT: usize = 90;
/// A maze inside a frame is at least so many corridors across.
const FEWEST_CORRIDORS: f32 = 4.0;
/// The whole of the ink covers at most so many times the area of that maze.
const MOST_MAZES_IN_THE_INK: usize = 8;

/// Takes away the pieces of ink that reach across all of it, one by one, until a maze is left that
/// has a way in.
pub(super) async fn maze_within(ink: &Plane<bool>, is_marked: bool) -> Option<Outline> {
    let pieces = Regions::of(ink, Joined::ByCornersToo, |ink| ink).await;
    let whole = pieces.all.iter().map(|piece| piece.area).reduce(Area::union)?;
    let reaches_across = |area: Area| {
        (0..2).any(|axis| 100 * area.side(axis) >= FRAME_SPAN_PERCENT * whole.side(axis))
    };
    let mut frames: Vec<usize> =
        (0..pieces.all.len()).filter(|&it| reaches_across(pieces.all[it].area)).collect();
    frames.sort_by_key(|&it| std::cmp::Reverse(pieces.all[it].area.longest()));
    let mut rest = ink.clone();
    for frame in frames.into_iter().take(MOST_FRAMES.min(pieces.all.len() - 1)) {
        pieces.paint(&mut rest, |piece| (piece == frame).then_some(false)).await;
        let Some(mut outline) = Outline::of_walled(&rest, is_marked).await else { continue };
        // A room with a door, among other things in a field, is no such maze.
        let corridors =
            outline.area.shortest() as f32 / (outline.widths.wall + outline.widths.corridor);
        let is_large = corridors >= FEWEST_CORRIDORS
            && MOST_MAZES_IN_THE_INK * outline.area.pixels() >= whole.pixels();
        if outline.has_ways()
            && is_large
            && let Some(wall) = outline.wall.as_mut().filter(|it| it.main_share > LEAST_MAIN_SHARE)
        {
            wall.has_caption = true;
            return Some(outline);
        }
    }
    None
}
