//! Whether the walls of a picture are its light part.

use std::ops::Range;

use super::measure::Widths;
use super::outline::{LEAST_MAIN_SHARE, OuterWall};
use super::reading::Reading;
use crate::import::plane::Plane;

/// A dark border has at most one light pixel in so many.
const BORDER_PIXELS_A_LIGHT_ONE: usize = 200;
/// Of walls and corridors, one is clearly wider if it is so many times the other.
const CLEARLY_WIDER: f32 = 1.35;
/// They are equally wide if neither is so many times the other.
const EQUALLY_WIDE: f32 = 1.2;
/// In wall thicknesses: a margin that is too wide to be an outer wall.
const WIDE_MARGIN: f32 = 1.5;
/// A maze with light walls is at least so many corridors across.
const FEWEST_CORRIDORS: f32 = 3.0;
/// The same for one of light tiles, of which there is less other evidence.
const FEWEST_CORRIDORS_OF_TILES: f32 = 5.0;
/// The percentage of such a maze that is floor.
const FLOOR_PERCENT_OF_TILES: Range<usize> = 30..60;
/// More than this share of that floor is one room.
const MAIN_SHARE_OF_TILES: f32 = 0.98;

fn has_dark_border(ink: &Plane<bool>) -> bool {
    let [right, bottom] = ink.size().map(|side| side - 1);
    let across = (0..right).flat_map(|x| [[x, 0], [x, bottom]]);
    let light = across.chain((0..bottom).flat_map(|y| [[0, y], [right, y]])).filter(|&it| !ink[it]);
    BORDER_PIXELS_A_LIGHT_ONE * light.count() <= 2 * (right + bottom)
}

/// Whether the dark part looks like paper: it is all round, or is far wider than the light part.
pub(super) fn may_be_inverted(dark: &Reading) -> bool {
    let Widths { wall, corridor, .. } = dark.outline.widths;
    has_dark_border(&dark.ink) || wall >= CLEARLY_WIDER * corridor
}

/// Whether the light part is an outer wall and the corridors in it. The light corridors of a maze
/// with dark walls can pass for that too, but have no wide margin, and their outline has many gaps.
pub(super) fn is_light_maze(Reading { ink, outline, cells, .. }: &Reading) -> bool {
    let Some(OuterWall { main_share, .. }) = outline.wall else { return false };
    let Widths { wall, corridor, .. } = outline.widths;
    let (margin, gaps) = (ink.area().margin_round(outline.area) as f32, outline.gaps.len());
    let is_thin = corridor >= CLEARLY_WIDER * wall && (margin > 0.0 || cells.is_some());
    let is_in_wide_margin = margin >= WIDE_MARGIN * wall && gaps > 0;
    let is_maze_sized = outline.area.shortest() as f32 >= FEWEST_CORRIDORS * (wall + corridor);
    gaps <= 2 && main_share > LEAST_MAIN_SHARE && is_maze_sized && (is_thin || is_in_wide_margin)
}

/// The same where nothing sets the tiles apart from a margin: a light wall runs round one dark
/// passage, which is as wide as the walls and fills half of the maze.
pub(super) fn is_maze_of_light_tiles(Reading { outline, .. }: &Reading) -> bool {
    let Some(OuterWall { main_share, is_rectangle: true, .. }) = outline.wall else { return false };
    let Widths { wall, corridor, .. } = outline.widths;
    let floor: usize = outline.rooms.all.iter().map(|room| room.size).sum();
    let is_maze_sized =
        outline.area.shortest() as f32 >= FEWEST_CORRIDORS_OF_TILES * (wall + corridor);
    let is_half = FLOOR_PERCENT_OF_TILES.contains(&(100 * floor / outline.area.pixels()));
    let is_even = wall.max(corridor) < EQUALLY_WIDE * wall.min(corridor);
    outline.gaps.len() <= 2
        && main_share > MAIN_SHARE_OF_TILES
        && is_maze_sized
        && is_half
        && is_even
}
