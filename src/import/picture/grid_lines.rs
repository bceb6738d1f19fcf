//! Where the lines of a square grid lie along one axis of a picture.

use super::measure::{Widths, shortest_common};
use crate::import::plane::{Plane, runs};
use crate::maze::slices;

/// A run of ink crosses a wall if it is at most so many walls thick, and a pixel.
const THICKEST_CROSSING: f32 = 2.0;
/// A line's counts may be spread by one part in so many of a corridor or tile, to either side.
const BLURS_IN_A_CELL: f32 = 6.0;
/// In corridor widths: the length of wall that shows a grid line.
const SHORTEST_WALL: f32 = 0.7;
/// In tile widths: the length of edge that shows one.
const SHORTEST_EDGE: f32 = 0.6;
/// In pixels: the edges of narrower tiles must be exact.
const NARROWEST_BLURRED_TILE: f32 = 3.5;
/// In a picture of tiles, more than this share of all edges lie on the grid lines.
const EDGES_ON_THE_GRID: f32 = 0.9;
/// So many equal spaces on each axis show that cells are not square.
const SPACES_THAT_SHOW_OBLONGS: usize = 4;
/// In pixels: the least distance between two grid lines.
const LEAST_PITCH: f32 = 1.9;
/// In cells: how far from a whole number of them a space between lines may be.
const MOST_MISFIT: f32 = 0.36;
/// Fewer than one space in so many may be farther than that.
const LINES_A_MISFIT: usize = 10;

/// How often each row has something at each place across it, counted in half pixels.
pub(super) struct Profile {
    /// The middles of walls that are crossed, not followed.
    middles: Vec<u32>,
    /// The edges between ink and paper.
    edges: Vec<u32>,
}

impl Profile {
    pub async fn across(ink: &Plane<bool>, widths: Widths) -> Self {
        let thickest =
            (THICKEST_CROSSING * widths.wall + 1.0).min(widths.wall + widths.corridor / 2.0);
        let (mut middles, mut edges) = (vec![0; 2 * ink.width + 1], vec![0; 2 * ink.width + 1]);
        for (y, row) in ink.rows().enumerate() {
            // What only one row has is the ragged edge of a wall that runs the other way.
            let near = |x: usize| [x.wrapping_sub(1), x, x + 1].into_iter();
            let is_ink = |x: usize, y: usize| ink.get([x, y]) == Some(true);
            let above = y.wrapping_sub(1);
            let begins = |x: usize| is_ink(x, above) && !is_ink(x.wrapping_sub(1), above);
            let ends = |x: usize| !is_ink(x, above) && is_ink(x.wrapping_sub(1), above);
            for (_, run) in runs(row).filter(|&(is_ink, _)| is_ink) {
                let goes_on = |y| near(run.start.midpoint(run.end)).any(|x| is_ink(x, y));
                let is_crossed = run.len() as f32 <= thickest && goes_on(above) && goes_on(y + 1);
                middles[run.start + run.end] += u32::from(is_crossed);
                edges[2 * run.start] += u32::from(near(run.start).any(begins));
                edges[2 * run.end] += u32::from(near(run.end).any(ends));
            }
            slices::pause().await;
        }
        Self { middles, edges }
    }

    fn length(&self) -> f32 {
        (self.edges.len() / 2) as f32
    }

    /// The middles of the thin walls that can be seen, and those of the outer wall.
    pub fn walls(&self, Widths { wall, corridor, .. }: Widths) -> Vec<f32> {
        let (first, last, room) = (wall / 2.0, self.length() - wall / 2.0, (wall + corridor) / 2.0);
        let (mut lines, _) = peaks(
            &self.middles,
            (corridor / BLURS_IN_A_CELL).max(0.5),
            room,
            SHORTEST_WALL * corridor,
        );
        lines.retain(|&line| first + room < line && line < last - room);
        [vec![first], lines, vec![last]].concat()
    }

    /// The edges of tiles that are about `size` wide, unless much ink keeps to no such edges.
    pub fn tile_edges(&self, size: f32) -> Option<Vec<f32>> {
        let blur =
            if size < NARROWEST_BLURRED_TILE { 0.0 } else { (size / BLURS_IN_A_CELL).max(1.0) };
        let (mut lines, share) =
            peaks(&self.edges, blur, (2.0 * blur).min(size / 2.0), SHORTEST_EDGE * size);
        let room = (size / 2.0).max(1.0);
        lines.retain(|&line| room <= line && line <= self.length() - room);
        (share > EDGES_ON_THE_GRID).then(|| [vec![0.0], lines, vec![self.length()]].concat())
    }
}

/// The places, at least `room` apart, that have a count of `least` within `blur` of them. Also the
/// share of all counts that they have.
fn peaks(counts: &[u32], blur: f32, room: f32, least: f32) -> (Vec<f32>, f32) {
    let around = |at: usize, reach: f32| {
        let steps = (2.0 * reach) as usize;
        at.saturating_sub(steps)..counts.len().min(at + steps + 1)
    };
    let mut order: Vec<usize> = (0..counts.len()).filter(|&at| counts[at] > 0).collect();
    order.sort_by_key(|&at| std::cmp::Reverse(counts[at]));
    let (mut is_taken, mut found, mut explained) = (vec![false; counts.len()], Vec::new(), 0.0);
    for at in order {
        let weight: f32 = around(at, blur).map(|at| counts[at] as f32).sum();
        if !is_taken[at] && weight >= least {
            let moment: f64 = around(at, blur).map(|at| at as f64 * f64::from(counts[at])).sum();
            found.push((moment / f64::from(weight) / 2.0) as f32);
            is_taken[around(at, room)].fill(true);
            explained += weight;
        }
    }
    found.sort_by(f32::total_cmp);
    (found, explained / counts.iter().sum::<u32>().max(1) as f32)
}

fn spaces(lines: &[f32]) -> Vec<f32> {
    lines.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

/// Ways to add the lines that no wall shows, on both axes. The likeliest comes first, and no
/// cell is under `narrowest` pixels.
pub(super) fn completions(lines: &[Vec<f32>; 2], narrowest: f32) -> Vec<[Vec<f32>; 2]> {
    let [across, down] = lines.each_ref().map(|lines| {
        // The outer wall may be thicker than the others.
        let all = spaces(lines);
        shortest_common(&mut if all.len() > 3 { all[1..all.len() - 1].to_vec() } else { all })
    });
    // Cells are square, unless enough of them show otherwise.
    let square = [across.0.min(down.0); 2];
    let is_oblong = across.1.min(down.1) >= SPACES_THAT_SHOW_OBLONGS;
    let pitches =
        if is_oblong { [[across.0, down.0], square] } else { [square, [across.0, down.0]] };
    let complete = |[x, y]: [f32; 2]| Some([completed(&lines[0], x)?, completed(&lines[1], y)?]);
    let mut all: Vec<_> = pitches
        .into_iter()
        .filter(|[x, y]| x.min(*y) >= narrowest.max(LEAST_PITCH))
        .filter_map(complete)
        .collect();
    all.dedup();
    all
}

/// `None` if the lines are not about a whole number of pitches apart.
fn completed(lines: &[f32], pitch: f32) -> Option<Vec<f32>> {
    let (mut all, mut misfits, last) = (vec![lines[0]], 0, lines.len() - 2);
    for (index, space) in spaces(lines).into_iter().enumerate() {
        let (cells, is_outer) = ((space / pitch).round(), index == 0 || index == last);
        misfits +=
            usize::from(!is_outer && (cells == 0.0 || (space / pitch - cells).abs() > MOST_MISFIT));
        match (cells, all.last_mut()) {
            // A thin frame round tiles is no row of them.
            (0.0, Some(first)) if index == 0 => *first = lines[1],
            _ => all
                .extend((1..=cells as u32).map(|step| lines[index] + space * step as f32 / cells)),
        }
    }
    (all.len() > 1 && LINES_A_MISFIT * misfits < lines.len()).then_some(all)
}
