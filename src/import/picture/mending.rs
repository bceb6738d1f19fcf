//! Mends a picture that is read by the pixel, with what its cells have shown.
//!
//! The cells know better than the pixels where the outside and the gaps are, and which cracks in a
//! wall are no way through.

use super::cells::Cells;
use super::measure::Widths;
use super::outline::{Ground, OuterWall, Outline};
use super::reading::Reading;
use super::regions::{Joined, Region, Regions};
use crate::import::plane::{Area, Pixel, Plane};
use crate::import::warp::Warp;
use crate::maze::{Cell, Dir};

/// In upright pixels: a mended wall reaches at least this far to each side of its line.
const THINNEST_MEND: f32 = 1.5;
/// In pixels: narrower corridors might be closed by mending their walls.
const NARROWEST_TO_MEND: f32 = 8.0;

/// `None` if the reading has no cells to go by.
pub(super) async fn outline(reading: &Reading) -> Option<Outline> {
    let (own, cells) = (reading.judged(), reading.cells.as_ref()?);
    if let Some((warp, _)) = &reading.upright {
        return as_photographed(&reading.ink, warp, own, cells).await;
    }
    let ground = mended(own, cells);
    let rooms = Regions::of(&ground, Joined::BySides, |it| it == Ground::Open).await;
    Some(Outline {
        ground,
        rooms,
        gaps: own.gaps.clone(),
        wall: own.wall,
        area: own.area,
        widths: own.widths,
    })
}

/// Whether it is upright already, and has thin walls that can be mended.
pub(super) fn is_mendable(reading: &Reading) -> bool {
    reading.upright.is_none()
        && reading.thin_grid().is_some()
        && reading.outline.widths.corridor >= NARROWEST_TO_MEND
}

/// Adds the mended walls of such a reading to `lines`.
pub(super) fn add_walls(reading: &Reading, lines: &mut Plane<bool>) {
    let Some(cells) = &reading.cells else { return };
    let ground = mended(&reading.outline, cells);
    for (pixel, own) in reading.outline.area.each().zip(ground.values) {
        lines[pixel] |= own == Ground::Wall;
    }
}

/// Takes a straightened maze back to the photograph.
async fn as_photographed(
    ink: &Plane<bool>,
    warp: &Warp,
    upright: &Outline,
    cells: &Cells,
) -> Option<Outline> {
    let [left, top] = upright.area.low.map(|it| it as f32);
    let to_photo = |[x, y]: Pixel| {
        let point = warp.to_photo([left + x as f32 + 0.5, top + y as f32 + 0.5]);
        [0, 1].map(|axis| (point[axis] as usize).min(ink.size()[axis] - 1))
    };
    let [width, height] = upright.ground.size();
    let across = (0..width).flat_map(|x| [[x, 0], [x, height - 1]]);
    let rim = across.chain((0..height).flat_map(|y| [[0, y], [width - 1, y]]));
    let area = rim.map(|it| Area::of_pixel(to_photo(it))).reduce(Area::union)?;

    let mended = mended(upright, cells);
    let ground = Plane::from_fn(area.size(), |[x, y]| {
        let pixel = [area.low[0] + x, area.low[1] + y];
        let [x, y] = warp.to_upright(pixel.map(|it| it as f32 + 0.5));
        match mended.get([x - left, y - top].map(|it| it.floor() as isize as usize)) {
            None => Ground::Outside,
            Some(_) if ink[pixel] => Ground::Wall,
            Some(ground) => ground,
        }
    })
    .await;
    let gaps = upright.gaps.iter().filter_map(|gap| {
        let middle = to_photo(gap.area.middle());
        let middle = [0, 1].map(|axis| middle[axis].saturating_sub(area.low[axis]));
        let around =
            Area::round(middle.map(|it| it as f32), upright.widths.corridor / 3.0, area.size());
        let open = around.each().filter(|&it| ground[it] == Ground::Open);
        let first = open.min_by_key(|it| it[0].abs_diff(middle[0]) + it[1].abs_diff(middle[1]))?;
        Some(Region { area: around, size: around.pixels(), first })
    });
    let (gaps, main_share) = (gaps.collect(), upright.wall.as_ref()?.main_share);
    Some(Outline {
        area,
        gaps,
        widths: Widths::of(&ground.map(|it| it != Ground::Open).await).await,
        wall: Some(OuterWall { is_rectangle: false, has_caption: false, main_share }),
        rooms: Regions::of(&ground, Joined::BySides, |it| it == Ground::Open).await,
        ground,
    })
}

/// The upright ground, with each thin wall drawn from corner to corner.
fn mended(upright: &Outline, Cells { maze, lines, .. }: &Cells) -> Plane<Ground> {
    let mut ground = upright.ground.clone();
    let (size, reach) = (ground.size(), (upright.widths.wall / 2.0).max(THINNEST_MEND));
    for id in maze.grid().ids() {
        let Cell { x, y } = maze.grid().cell(id);
        let corner = |dx, dy| {
            Area::round([lines[0][(x + dx) as usize], lines[1][(y + dy) as usize]], reach, size)
        };
        for (side, end) in [(Dir::LEFT, corner(0, 1)), (Dir::UP, corner(1, 0))] {
            if maze.walls(id).has(side) {
                corner(0, 0).union(end).each().for_each(|it| ground[it] = Ground::Wall);
            }
        }
    }
    ground
}
