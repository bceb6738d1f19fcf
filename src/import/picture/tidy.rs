//! Takes out of the ink what is no wall, and puts in what is meant as one.

use super::measure::{STEP, Widths, distances};
use super::regions::{Joined, Region, Regions};
use crate::import::plane::{Area, Plane};
use crate::maze::slices;

/// In pixels: in a narrower corridor there is no room for a letter.
const NARROWEST_WITH_A_LETTER: f32 = 6.0;
/// The box round a part of a wall is at least so many times as long as it is wide.
const STROKE_SLIMNESS: usize = 3;
/// A maze is at least so many letters across, even if it is one empty room.
const LETTERS_IN_A_SIDE: usize = 4;
/// A letter fills less than this percentage of the box round it.
const LETTER_FILL_PERCENT: usize = 60;
/// A wall is at least so many times as thick as a pencil's stroke.
const PENCILS_IN_A_WALL: f32 = 2.5;
/// A straight line is at least so many times as long as it is wide.
const SLIMNESS: f64 = 3.5;
/// The space between a wall's two lines is at most this share of a corridor.
const WIDEST_HOLLOW: f32 = 0.75;
/// If walls are hollow, their insides are at least one part in so many of all that is not ink.
const FLOOR_IN_HOLLOWS: usize = 12;
/// And most of that is in hollows that are at least so many corridors long.
const LONG_HOLLOW: f32 = 2.0;

pub(super) async fn erase_pieces(ink: &mut Plane<bool>, is_unwanted: impl Fn(&Region) -> bool) {
    let pieces = Regions::of(ink, Joined::ByCornersToo, |it| it).await;
    pieces.paint(ink, |piece| is_unwanted(&pieces.all[piece]).then_some(false)).await;
}

/// Whether a piece of ink would fit in a corridor, and is no part of a broken wall either.
pub(super) fn is_loose(piece: &Region, maze: Area, Widths { corridor, .. }: Widths) -> bool {
    let length = piece.area.longest();
    corridor >= NARROWEST_WITH_A_LETTER
        && (length as f32) < corridor
        && LETTERS_IN_A_SIDE * length <= maze.shortest()
        && length < STROKE_SLIMNESS * piece.area.shortest()
}

/// Whether it is a letter or an arrow that stands in a gap of the wall round `maze`.
pub(super) fn is_in_gap(piece: &Region, maze: Area, widths: Widths) -> bool {
    is_loose(piece, maze, widths)
        && 100 * piece.size < LETTER_FILL_PERCENT * piece.area.pixels()
        && maze.margin_round(piece.area) == 0
}

/// A morphological opening, which takes away all that is much thinner than the walls.
pub(super) async fn without_pencil(ink: &Plane<bool>, wall: f32) -> Plane<bool> {
    let radius = (wall / PENCILS_IN_A_WALL / 2.0).ceil() as usize;
    let cores = ink.map(|it| !it).await.grown(radius).await.map(|it| !it).await;
    // One pixel more brings the corners back.
    let near_cores = cores.grown(radius + 1).await;
    Plane::from_fn(ink.size(), |pixel| ink[pixel] && near_cores[pixel]).await
}

/// Leaves only the straight lines in `maze` that are long enough, and counts them.
pub(super) async fn keep_straight_pieces(
    ink: &mut Plane<bool>,
    maze: Area,
    shortest: f32,
) -> usize {
    let pieces = Regions::of(ink, Joined::ByCornersToo, |it| it).await;
    // The sums of x, y, x², xy and y², from the corner of each piece.
    let mut moments = vec![[0.0; 5]; pieces.all.len()];
    for row in 0..ink.height {
        for (piece, columns) in pieces.in_row(row) {
            let [left, top] = pieces.all[piece].area.low;
            for (x, y) in columns.map(|column| ((column - left) as f64, (row - top) as f64)) {
                moments[piece]
                    .iter_mut()
                    .zip([x, y, x * x, x * y, y * y])
                    .for_each(|(sum, it)| *sum += it);
            }
        }
        slices::pause().await;
    }
    let is_line = |piece: usize| {
        let Region { area, size, .. } = pieces.all[piece];
        let [x, y, xx, xy, yy] = moments[piece].map(|sum| sum / size as f64);
        let (across, down, skew) = (xx - x * x, yy - y * y, xy - x * y);
        // The variances along the piece and across it.
        let [long, short] =
            [1.0, -1.0].map(|sign| across + down + sign * (across - down).hypot(2.0 * skew));
        maze.union(area) == maze
            && area.longest() as f32 >= shortest
            && long >= SLIMNESS.powi(2) * short
    };
    let are_lines: Vec<bool> = (0..pieces.all.len()).map(is_line).collect();
    pieces.paint(ink, |piece| Some(are_lines[piece])).await;
    are_lines.into_iter().filter(|&it| it).count()
}

/// Fills in walls that are drawn as two lines. Their insides are rooms of their own, which are
/// everywhere narrower than the corridors. Says whether there were such.
pub(super) async fn fill_hollow_walls(ink: &mut Plane<bool>) -> bool {
    let rooms = Regions::of(ink, Joined::BySides, |is_ink| !is_ink).await;
    let Some(main) = rooms.largest() else { return false };
    let floor: usize = rooms.all.iter().map(|room| room.size).sum();
    if FLOOR_IN_HOLLOWS * (floor - rooms.all[main].size) < floor {
        return false;
    }
    let clearance = distances(ink).await;
    let (mut widest, mut sums) = (vec![0; rooms.all.len()], vec![0; rooms.all.len()]);
    for (y, row) in clearance.rows().enumerate() {
        for (room, columns) in rooms.in_row(y) {
            for &distance in &row[columns] {
                (widest[room], sums[room]) =
                    (widest[room].max(distance), sums[room] + u64::from(distance));
            }
        }
        slices::pause().await;
    }
    // Across a corridor, the mean distance from its walls is a quarter of its width.
    let corridor = 4.0 * sums[main] as f32 / rooms.all[main].size as f32 / f32::from(STEP) - 2.0;
    let is_hollow = |room: usize| {
        room != main
            && 2.0 * f32::from(widest[room]) / f32::from(STEP) - 1.0 <= WIDEST_HOLLOW * corridor
    };
    let is_long = |room: usize| rooms.all[room].area.longest() as f32 >= LONG_HOLLOW * corridor;
    let hollows = (0..rooms.all.len()).filter(|&it| is_hollow(it) && is_long(it));
    let are_hollow =
        FLOOR_IN_HOLLOWS * hollows.map(|it| rooms.all[it].size).sum::<usize>() >= floor;
    if are_hollow {
        rooms.paint(ink, |room| is_hollow(room).then_some(true)).await;
    }
    are_hollow
}
