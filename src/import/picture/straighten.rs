//! Makes a rectangular maze upright again, after tilt, perspective and a page that curves.
//!
//! Its four corners give the perspective. Its outer wall is then traced from corner to corner, and
//! whatever bend is left in that is the page's.

use super::clusters::Cluster;
use super::measure::Widths;
use crate::import::plane::{Area, Plane};
use crate::import::warp::{Point, Projection, Warp};
use crate::maze::slices;

/// A side is traced at so many places.
const STATIONS: usize = 161;
/// As shares of the maze's size: how far a side is looked for, outside and inside the straight line.
const LARGEST_BULGE: f32 = 0.15;
/// How steeply a side may curve away from that line.
const STEEPEST_BULGE: f32 = 0.3;
/// The same across a gap, where a steeper way might lead to an inner wall.
const STEEPEST_ACROSS_A_GAP: f32 = 0.2;
/// In pixels: how ragged the edge of a wall may be.
const RAGGEDNESS: f32 = 1.5;
/// The share of each side that is wall, at least.
const LEAST_WALLED: f32 = 0.6;
/// The traced side is averaged over so many stations to either side.
const SMOOTHING: usize = 3;
/// In corridor widths: the room that is left round the maze, for marks beside its gaps.
const MARGIN: f32 = 3.0;
/// As a share of its shorter side: the most of that.
const LARGEST_MARGIN: f32 = 0.3;
/// In corridor widths: how far inside the rectangle the outer wall may still lie.
const WOBBLE: f32 = 0.3;
/// A slanted view makes cells at most so many times as long as they are wide.
const LONGEST_CELL: f32 = 2.5;
/// Undoing that makes the maze at most so many times as long.
const MOST_GROWTH: f32 = 1.5;

pub(super) struct Upright {
    pub warp: Warp,
    pub ink: Plane<bool>,
}

/// `None` if the cluster does not have four walls round it.
pub(super) async fn straighten(Cluster { ink, hull, widths }: &Cluster) -> Option<Upright> {
    let corners @ [a, b, c, d] = hull.corners()?;
    let length = |from: Point, to: Point| (to[0] - from[0]).hypot(to[1] - from[1]);
    let mut size = [length(a, b).max(length(d, c)), length(a, d).max(length(b, c))].map(f32::round);
    if size[0].min(size[1]) < 2.0 * widths.corridor {
        return None;
    }
    let (projection, mut bulges) = (Projection::onto(corners), <[[Vec<f32>; 2]; 2]>::default());
    for (axis, end) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        bulges[axis][end] = trace(ink, projection, size, axis, end)?;
        slices::pause().await;
    }
    // A maze that is seen from the side is shortened, and its cells with it.
    let first = sampled(ink, &Warp::new(projection, bulges.clone(), size, 0.0)).await;
    let [across, down] = Widths::pitches(&first).await;
    let stretch = (across.max(down) / across.min(down)).min(LONGEST_CELL);
    let shorter = usize::from(down < across);
    size[shorter] = (size[shorter] * stretch).min(MOST_GROWTH * size[0].max(size[1])).round();

    let margin = (MARGIN * widths.corridor).min(LARGEST_MARGIN * size[0].min(size[1]));
    let warp = Warp::new(projection, bulges, size, margin.round());
    let mut ink = sampled(ink, &warp).await;
    let [low, high] = [[0.0; 2], size].map(|point| point.map(|it| (it + warp.margin) as usize));
    square_up(&mut ink, Area { low, high }, (WOBBLE * across.max(down)) as usize + 1);
    Some(Upright { warp, ink })
}

fn is_ink(ink: &Plane<bool>, [x, y]: Point) -> bool {
    x >= 0.0 && y >= 0.0 && ink.get([x as usize, y as usize]) == Some(true)
}

/// How far a side lies from the straight line at each station. It is the first (0) or last (1)
/// side along `axis`.
fn trace(
    ink: &Plane<bool>,
    projection: Projection,
    size: Point,
    axis: usize,
    end: usize,
) -> Option<Vec<f32>> {
    let (inward, last) = (if end == 0 { 1.0 } else { -1.0 }, STATIONS - 1);
    let reach = (2.0 * LARGEST_BULGE * size[axis]) as i32;
    // In pixels inwards: the first ink that is met from outside.
    let depth_at = |station: usize| {
        (-reach..reach).map(|halves| halves as f32 / 2.0).find(|depth| {
            let mut unit = [station as f32 / last as f32; 2];
            unit[axis] = end as f32 + inward * depth / size[axis];
            is_ink(ink, projection.apply(unit))
        })
    };
    let met = (1..last).filter_map(|station| Some((station, depth_at(station)?)));
    let met: Vec<(usize, f32)> = [(0, 0.0)].into_iter().chain(met).chain([(last, 0.0)]).collect();
    let side = longest_smooth_chain(&met, size[1 - axis] / last as f32);
    if (side.len() as f32) < LEAST_WALLED * STATIONS as f32 {
        return None;
    }
    let between = side.windows(2).flat_map(|pair| {
        let ((from, first), (to, second)) = (pair[0], pair[1]);
        (0..to - from).map(move |step| first + (second - first) * step as f32 / (to - from) as f32)
    });
    let depths: Vec<f32> = between.chain([0.0]).collect();
    let smoothed = (0..=last).map(|station| {
        let reach = SMOOTHING.min(station).min(last - station);
        depths[station - reach..=station + reach].iter().sum::<f32>() / (2 * reach + 1) as f32
    });
    Some(smoothed.map(|depth| inward * depth / size[axis]).collect())
}

/// The most of these stations and depths, from the first to the last, that lie on one gentle curve.
/// That leaves out inner walls that are seen through a gap, and arrows that stick out.
fn longest_smooth_chain(met: &[(usize, f32)], spacing: f32) -> Vec<(usize, f32)> {
    // For each, how long the best chain to it is, and what comes before it there.
    let mut best: Vec<Option<(usize, usize)>> = vec![Some((1, 0))];
    for (index, &(station, depth)) in met.iter().enumerate().skip(1) {
        let reachable = (0..index).filter_map(|from| {
            let steps = station - met[from].0;
            let slope = if steps == 1 { STEEPEST_BULGE } else { STEEPEST_ACROSS_A_GAP };
            let is_gentle =
                (depth - met[from].1).abs() <= slope * spacing * steps as f32 + RAGGEDNESS;
            Some((best[from]?.0 + 1, from)).filter(|_| is_gentle)
        });
        best.push(reachable.max());
    }
    let backwards = std::iter::successors(Some(met.len() - 1), |&index| {
        best[index].filter(|_| index > 0).map(|(_, from)| from)
    });
    let mut chain: Vec<_> = backwards.map(|index| met[index]).collect();
    chain.reverse();
    chain
}

/// The ink in the rectangle, with an empty margin.
async fn sampled(ink: &Plane<bool>, warp: &Warp) -> Plane<bool> {
    Plane::from_fn(warp.size.map(|side| (side + 2.0 * warp.margin) as usize), |pixel| {
        let point = pixel.map(|it| it as f32 + 0.5);
        (0..2).all(|axis| (0.0..warp.size[axis]).contains(&(point[axis] - warp.margin)))
            && is_ink(ink, warp.to_photo(point))
    })
    .await
}

/// Thickens the outer wall outwards, up to the edge of `area`.
fn square_up(ink: &mut Plane<bool>, area: Area, reach: usize) {
    for (axis, is_first) in [(0, true), (0, false), (1, true), (1, false)] {
        for along in area.span(1 - axis) {
            let pixel = |depth: usize| {
                let mut pixel = [along; 2];
                pixel[axis] =
                    if is_first { area.low[axis] + depth } else { area.high[axis] - 1 - depth };
                pixel
            };
            let wall = (0..reach.min(area.side(axis))).find(|&depth| ink[pixel(depth)]);
            (0..wall.unwrap_or(0)).for_each(|depth| ink[pixel(depth)] = true);
        }
    }
}
