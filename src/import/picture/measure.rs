//! How wide the walls and corridors of a picture are, and how far each pixel is from a wall.

use std::ops::RangeInclusive;

use crate::import::plane::{Plane, runs};
use crate::maze::{Maze, slices};

/// A large picture is measured along this many rows and columns.
const MOST_LINES: usize = 512;
/// In pixels: anything narrower is taken for a single pixel, and so for a tile.
pub(super) const NARROWEST_DRAWN: f32 = 1.5;
/// The short length that counts as common is one in so many of the way up the sorted lengths.
const SHORT_QUANTILE: usize = 5;
/// The lengths that are like that one, as multiples of it.
const ALIKE: RangeInclusive<f32> = 0.6..=1.55;
/// The share of the pixels that are in runs no longer than a short one.
const PIXELS_IN_SHORT_RUNS: f32 = 0.15;
/// A run is a scrap if a short one is so many times as long.
const SCRAPS_IN_A_SHORT_RUN: f32 = 3.5;

/// In pixels. A line through a maze crosses walls and corridors far more often than it runs along
/// one, so the usual length of a run is their width.
#[derive(Clone, Copy, Debug)]
pub(super) struct Widths {
    pub wall: f32,
    pub corridor: f32,
    /// The median, which is more than `corridor` where there are also rooms or slanted walls.
    pub usual_corridor: usize,
}

impl Widths {
    pub async fn of(ink: &Plane<bool>) -> Self {
        let mut lengths = run_lengths(ink, &[0, 1]).await;
        let [corridor, wall] = lengths.each_mut().map(|lengths| shortest_common(lengths).0);
        let usual_corridor = lengths[0].get(lengths[0].len() / 2).map_or(1, |&it| it as usize);
        Self { wall, corridor, usual_corridor }
    }

    /// A wall and a corridor together, along each axis.
    pub async fn pitches(ink: &Plane<bool>) -> [f32; 2] {
        let all = [run_lengths(ink, &[0]).await, run_lengths(ink, &[1]).await];
        all.map(|both| both.into_iter().map(|mut lengths| shortest_common(&mut lengths).0).sum())
    }
}

/// Those of floor between two walls, and those of ink.
async fn run_lengths(ink: &Plane<bool>, axes: &[usize]) -> [Vec<f32>; 2] {
    let (mut floors, mut walls, mut outer_walls) = (Vec::new(), Vec::new(), Vec::new());
    for &axis in axes {
        let (length, lines) = (ink.size()[axis], ink.size()[1 - axis]);
        // An odd step does not keep to the walls of a maze of single pixels.
        for line in (0..lines).step_by((lines / MOST_LINES) | 1) {
            let pixel = |at| if axis == 0 { ink[[at, line]] } else { ink[[line, at]] };
            let first_wall = walls.len();
            for (is_ink, run) in runs(&(0..length).map(pixel).collect::<Vec<_>>()) {
                if is_ink {
                    walls.push(run.len() as f32);
                } else if run.start > 0 && run.end < length {
                    floors.push(run.len() as f32);
                }
            }
            for index in [first_wall, walls.len().saturating_sub(2).max(first_wall)] {
                outer_walls.extend((index < walls.len()).then(|| walls.remove(index)));
            }
            slices::pause().await;
        }
    }
    // A thick frame does not make scraps of the walls in it.
    let [floor_scrap, wall_scrap] = [&mut floors, &mut walls].map(|it| longest_scrap(it));
    walls.append(&mut outer_walls);
    floors.retain(|&length| length > floor_scrap);
    walls.retain(|&length| length > wall_scrap);
    [floors, walls]
}

/// Ragged edges, dust and pencil give runs that are many but short, and hold few of the pixels.
fn longest_scrap(lengths: &mut [f32]) -> f32 {
    lengths.sort_unstable_by(f32::total_cmp);
    let mut left = PIXELS_IN_SHORT_RUNS * lengths.iter().sum::<f32>();
    let short = lengths.iter().copied().find(|length| {
        left -= length;
        left <= 0.0
    });
    short.unwrap_or(0.0) / SCRAPS_IN_A_SHORT_RUN
}

/// The mean of the shortest lengths that are common, and how many those are. It sorts them.
pub(super) fn shortest_common(lengths: &mut [f32]) -> (f32, usize) {
    lengths.sort_unstable_by(f32::total_cmp);
    let Some(&short) = lengths.get(lengths.len() / SHORT_QUANTILE) else { return (1.0, 0) };
    let alike =
        lengths.iter().filter(|&&it| ALIKE.start() * short <= it && it <= ALIKE.end() * short);
    let count = alike.clone().count();
    ((alike.map(|&it| f64::from(it)).sum::<f64>() / count as f64) as f32, count)
}

/// `distances` counts a step as this much, and a diagonal step as one more.
pub(super) const STEP: u16 = 3;

/// How far each pixel is from the nearest one that is set.
pub(super) async fn distances(sources: &Plane<bool>) -> Plane<u16> {
    let mut all = sources.map(|is_source| if is_source { 0 } else { u16::MAX - STEP - 1 }).await;
    let width = all.width;
    // One sweep from the top left, and one back.
    for _ in 0..2 {
        let mut above = vec![u16::MAX - STEP - 1; width + 2];
        for row in all.values.chunks_mut(width) {
            let mut left = above[0];
            for (x, own) in row.iter_mut().enumerate() {
                let (straight, diagonal) = (left.min(above[x + 1]), above[x].min(above[x + 2]));
                *own = (*own).min(straight + STEP).min(diagonal + STEP + 1);
                left = *own;
            }
            above[1..=width].copy_from_slice(row);
            slices::pause().await;
        }
        all.values.reverse();
    }
    all
}

/// For each tile of a maze that was read by the pixel, how many pixels away the nearest wall is.
pub(crate) async fn clearances(maze: &Maze) -> Vec<u16> {
    let (grid, size) = (*maze.grid(), [maze.width() as usize, maze.height() as usize]);
    let walls = Plane::from_fn(size, |[x, y]| !maze.is_open(grid.at(x as u32, y as u32))).await;
    distances(&walls).await.map(|distance| distance / STEP).await.values
}
