//! Lines that are too faint to be ink, found by their contrast with what is on both sides of them.
//!
//! The picture is scanned in four directions for narrow valleys of tone. An edge, such as a
//! shadow's, is no valley. As in Canny's detector, a shallow valley counts if it joins a deep one.

use std::ops::Range;

use super::filters::Histogram;
use super::measure::{STEP, distances};
use super::noise;
use super::regions::{Joined, Regions};
use crate::import::plane::{Area, Pixel, Plane};
use crate::maze::slices;

/// A picture is at least so many times as long as a line is wide.
const LINES_IN_A_SIDE: usize = 40;
/// A corridor is at least so many times as wide as a line.
const LINES_IN_A_CORRIDOR: f32 = 2.5;
/// In pixels: a line may always be this wide.
const NARROW_LINE: usize = 3;
/// In standard deviations of the noise: the depth of a shallow valley, and of a deep one.
const DEPTHS_IN_NOISE: [f32; 2] = [3.0, 6.5];
/// In pixels: compression leaves ripples this far from ink.
const RIPPLES: u16 = 8;
/// In pixels: smoothing would blur the walls of a narrower corridor together.
const CORRIDOR_A_SMOOTHING_PIXEL: f32 = 10.0;
/// A usual line is more than so many times as deep as a ripple.
const RIPPLES_IN_A_LINE: u8 = 3;
/// In corridor widths: a shorter line is noise, unless it is bold.
const SHORTEST_LINE: f32 = 0.5;
/// As a percentage of the paper's tone: the depth of a bold line.
const BOLD_PERCENT: u8 = 20;
/// The same for a line that is ink throughout. A paler one may be ink only here and there.
const INK_PERCENT: usize = 36;
/// The same for the least depth of a short one.
const DEEPER_THAN_NOISE: u8 = 9;
/// In pixels: how far the blurred edge of ink or of a mark reaches, before smoothing.
const FRINGE: usize = 2;
/// Paper with more noise than this is smoothed first.
const QUIET: f32 = 1.0;
/// The least noise that is assumed in a drawing, and in a grainy picture, where compression may
/// have flattened most of it and left the rest.
const LEAST_NOISE: f32 = 0.5;
const LEAST_GRAIN: f32 = 1.0;

/// The least depths of a shallow and of a deep valley, as percentages of the paper's tone.
#[derive(Clone, Copy)]
pub(super) struct Sensitivity([u8; 2]);

impl Sensitivity {
    /// From all that a person sees to what is bolder than the ruling of squared paper.
    /// A picture of a few exact colours has no ripples that could pass for the faintest.
    pub fn all(is_exact: bool) -> [Self; 3] {
        [if is_exact { [2, 2] } else { [3, 5] }, [9, 14], [22, 30]].map(Self)
    }
}

#[derive(Clone, Copy, Default)]
struct Valley {
    percent: u8,
    is_clear_of_noise: bool,
}

pub(super) struct FaintLines {
    valleys: Plane<Valley>,
    /// In pixels: how far the picture was smoothed.
    smoothing: usize,
    /// In pixels: a shorter line must be bold.
    shortest: usize,
}

impl FaintLines {
    /// `tones` are dark where there is ink, and are not evened out, which may leave lines itself.
    pub async fn find(
        tones: &Plane<u8>,
        ink: &Plane<bool>,
        marks: &Plane<bool>,
        corridor: Option<f32>,
        is_photograph: bool,
    ) -> Self {
        let shortest = corridor.map_or(0, |it| (SHORTEST_LINE * it) as usize);
        let corridor = corridor.unwrap_or(f32::MAX);
        let from_ink = distances(ink).await;
        let is_grainy = is_photograph
            || noise::deviation(tones, 2, noise::GRAIN, |it| from_ink[it] > RIPPLES * STEP) > QUIET;
        let smoothing = if is_grainy { noise::smoothing_radius(tones) } else { 0 };
        let smoothing = smoothing.min((corridor / CORRIDOR_A_SMOOTHING_PIXEL) as usize);
        let tones = &tones.blurred(smoothing).await;
        let step = (2 * smoothing + 1).max(2);
        let clear = (step + 2 * smoothing) as u16;
        let noise_within = |reach: u16, quantile| {
            noise::deviation(tones, step, quantile, |it| {
                (clear + 1..=reach).contains(&(from_ink[it] / STEP))
            })
        };
        let beside_ink = if is_grainy { noise::GRAIN } else { noise::RIPPLE };
        let noise = noise_within(clear + RIPPLES, beside_ink)
            .max(noise_within(u16::MAX, noise::GRAIN))
            .max(if is_grainy { LEAST_GRAIN } else { LEAST_NOISE });
        let widest = (tones.area().longest() / LINES_IN_A_SIDE)
            .min((corridor / LINES_IN_A_CORRIDOR) as usize)
            .max(NARROW_LINE + 2 * smoothing);
        let [shallow, deep] = DEPTHS_IN_NOISE.map(|it| (it * noise).ceil() as u8);

        let (mut valleys, mut scan) = (Plane::filled(tones.size(), Valley::default()), Vec::new());
        for (first, stride, length) in scan_lines(tones.size()) {
            let index = |at: usize| first + at * stride;
            scan.clear();
            scan.extend((0..length).map(|at| tones.values[index(at)]));
            for bottom in 1..length.saturating_sub(1) {
                if scan[bottom] < scan[bottom - 1]
                    && scan[bottom] <= scan[bottom + 1]
                    && let Some((span, depth)) = valley_at(&scan, bottom, widest, shallow)
                {
                    let percent = 100 * usize::from(depth) / usize::from(scan[bottom] + depth);
                    if ink.values[index(bottom)] && percent >= INK_PERCENT {
                        continue;
                    }
                    for at in span {
                        let valley = &mut valleys.values[index(at)];
                        valley.percent = valley.percent.max(percent as u8);
                        valley.is_clear_of_noise |= depth >= deep;
                    }
                }
            }
            slices::pause().await;
        }
        let marked = marks.grown(FRINGE + smoothing).await;
        let on_marks = valleys.values.iter_mut().zip(marked.values).filter(|it| it.1);
        on_marks.for_each(|(valley, _)| *valley = Valley::default());
        Self { valleys, smoothing, shortest }
    }

    /// In pixels: how far from ink a valley may be only its blurred edge.
    pub fn fringe(&self) -> usize {
        FRINGE + self.smoothing
    }

    /// `None` if there are none.
    pub async fn at(&self, Sensitivity([shallow, deep]): Sensitivity) -> Option<Plane<bool>> {
        // What is far shallower than most lines is a ripple beside them.
        let clear =
            self.valleys.values.iter().filter(|it| it.is_clear_of_noise && it.percent >= deep);
        let shallow = shallow
            .max(Histogram::of(clear.map(|it| it.percent)).quantile(0.5) / RIPPLES_IN_A_LINE);
        let mut lines = self.valleys.map(|it| it.percent >= shallow).await;
        let pieces = Regions::of(&lines, Joined::ByCornersToo, |it| it).await;
        // For each piece, the extent of its deep part and its greatest depth.
        let mut deepest: Vec<Option<(Area, u8)>> = vec![None; pieces.all.len()];
        for (y, row) in self.valleys.rows().enumerate() {
            for (piece, columns) in pieces.in_row(y) {
                for x in columns.filter(|&x| row[x].is_clear_of_noise && row[x].percent >= deep) {
                    let (area, most) = deepest[piece].get_or_insert((Area::of_pixel([x, y]), 0));
                    (*area, *most) =
                        (area.union(Area::of_pixel([x, y])), row[x].percent.max(*most));
                }
            }
            slices::pause().await;
        }
        // A short piece is noise, unless it is nearly as deep as the long ones: then it is a part
        // of such a line, between two parts that are ink.
        let is_long = |area: Area| area.longest() >= self.shortest;
        let long = deepest.iter().flatten().filter(|it| is_long(it.0));
        let usual = Histogram::of(long.map(|it| it.1)).quantile(0.5);
        let least = if usual == 0 {
            BOLD_PERCENT
        } else {
            (usual / 2).clamp(DEEPER_THAN_NOISE, BOLD_PERCENT)
        };
        let is_line = |piece: usize| {
            deepest[piece].is_some_and(|(area, most)| is_long(area) || most >= least)
        };
        pieces.paint(&mut lines, |piece| Some(is_line(piece))).await;
        (0..pieces.all.len()).any(is_line).then_some(lines)
    }
}

/// The rows, columns and diagonals of a plane: the first index of each, its stride and its length.
fn scan_lines([width, height]: Pixel) -> impl Iterator<Item = (usize, usize, usize)> {
    let rows = (0..height).map(move |y| (y * width, 1, width));
    let from_top = (0..width).flat_map(move |x| {
        let slanted = [(width + 1, width - x), (width - 1, x + 1)];
        let all = slanted.into_iter().chain([(width, height)]);
        all.map(move |(stride, length)| (x, stride, length.min(height)))
    });
    let from_sides = (1..height).flat_map(move |y| {
        [(y * width, width + 1), ((y + 1) * width - 1, width - 1)]
            .map(|(first, stride)| (first, stride, width.min(height - y)))
    });
    rows.chain(from_top).chain(from_sides)
}

/// The part of a valley that is more than half as deep as its bottom, and that depth.
fn valley_at(scan: &[u8], bottom: usize, widest: usize, least: u8) -> Option<(Range<usize>, u8)> {
    let own = scan[bottom];
    let (before, after) = (scan[..bottom].iter().rev(), scan[bottom + 1..].iter());
    let rim = |side: &mut dyn Iterator<Item = &u8>| {
        side.take(widest + 1).take_while(|&&it| it >= own).fold(own, |most, &it| most.max(it))
    };
    let rise = rim(&mut before.clone()).min(rim(&mut after.clone())) - own;
    if rise < least {
        return None;
    }
    let is_deep = |it: &&u8| **it - own < rise.div_ceil(2);
    let span =
        bottom - before.take_while(is_deep).count()..bottom + 1 + after.take_while(is_deep).count();
    // The rims may be the bright fringes that a camera puts beside ink, so look at the paper beyond.
    let beyond = span.len() / 2 + 1;
    let paper =
        (*scan.get(span.start.checked_sub(beyond)?)?).min(*scan.get(span.end - 1 + beyond)?);
    let depth = paper.checked_sub(own).filter(|&depth| depth >= least)?;
    (span.len() <= widest).then_some((span, depth))
}
