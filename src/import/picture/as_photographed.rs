//! Takes what was found in a straightened maze back to the photograph, to be read by the pixel.
//!
//! The cells know better than the pixels where the outside and the gaps are, and which cracks in a
//! wall are no way through.

use super::cells::Cells;
use super::measure::Widths;
use super::outline::{Ground, OuterWall, Outline};
use super::plane::{Area, Pixel, Plane};
use super::regions::{Joined, Region, Regions};
use crate::import::warp::Warp;
use crate::maze::{Cell, Dir};

/// In upright pixels: a mended wall reaches at least this far to each side of its line.
const THINNEST_MEND: f32 = 1.5;

/// `None` if the maze lies beyond the photograph.
pub(super) async fn outline(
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
