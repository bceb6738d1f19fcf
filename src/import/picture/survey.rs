//! Decides what is ink in a picture, and where in it the maze is.

use std::ops::Range;

use super::cells::Cells;
use super::ends::MOST_GOALS;
use super::frames;
use super::marks::{Hue, Marks};
use super::measure::{NARROWEST_DRAWN, Widths};
use super::outline::{LEAST_MAIN_SHARE, MOST_GAPS, OuterWall, Outline};
use super::palette::Palette;
use super::plane::{Area, Plane, runs};
use super::tones::{Rgb, Split, Tones};
use crate::document::Role;
use crate::import::options::ReadOptions;
use crate::maze::slices;

/// In pixels: thinner walls may be too pale to be ink throughout.
const PALE_WALL: f32 = 2.5;
/// In wall thicknesses: the narrowest corridor between such walls.
const CORRIDOR_OF_PALE_WALLS: f32 = 2.0;
/// A mark is square if it fills at least this percentage of the box round it.
const SQUARE_FILL_PERCENT: usize = 90;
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

/// What is known of a picture's colours.
pub(super) struct Survey {
    pub palette: Palette,
    pub marks: Marks,
    tones: Tones,
}

/// One way to read it.
pub(super) struct Reading {
    pub ink: Plane<bool>,
    pub outline: Outline,
    pub cells: Option<Cells>,
    pub is_inverted: bool,
}

impl Reading {
    /// Whether it has an outer wall with no more gaps than a way in and a way out.
    fn is_shut(&self) -> bool {
        self.outline.wall.is_some() && self.outline.gaps.len() <= 2
    }
}

impl Survey {
    pub async fn of(colours: &Plane<Rgb>, options: &ReadOptions) -> Self {
        let (tones, palette) =
            (Tones::of(colours).await, Palette::of(colours, &options.legend).await);
        Self { marks: Marks::find(colours, &tones, &palette).await, tones, palette }
    }

    /// The likeliest reading.
    pub async fn read(&mut self, options: &ReadOptions) -> Reading {
        let asked = options.invert.or(self.palette.has_light_walls());
        let split = Split { is_inverted: asked == Some(true), takes_faint: false };
        let mut reading = self.read_as(split).await;
        if self.restore_tiles(&reading.outline) {
            reading = self.read_as(split).await;
        }
        let Outline { wall, gaps, .. } = &reading.outline;
        let is_boxed = wall.as_ref().is_some_and(|it| it.is_rectangle) && gaps.len() <= MOST_GAPS;
        let may_be_tiles = options.cells && !is_boxed && !reading.outline.has_ways();
        if asked.is_none() && (may_be_tiles || may_be_inverted(&reading)) {
            let light = self.read_as(Split { is_inverted: true, ..split }).await;
            if is_light_maze(&light) || may_be_tiles && is_maze_of_light_tiles(&light) {
                reading = light;
            }
        }
        // Thin lines that were scaled down are pale, and leak.
        let Widths { wall, corridor, .. } = reading.outline.widths;
        let lacks_cells = options.cells && reading.cells.is_none() && corridor >= NARROWEST_DRAWN;
        if lacks_cells
            || wall < PALE_WALL && corridor >= CORRIDOR_OF_PALE_WALLS * wall && !reading.is_shut()
        {
            let faint =
                self.read_as(Split { is_inverted: reading.is_inverted, takes_faint: true }).await;
            let merit = |it: &Reading| (options.cells && it.cells.is_some(), it.is_shut());
            if merit(&faint) > merit(&reading) {
                return faint;
            }
        }
        reading
    }

    /// Many square marks of one colour in the maze are tiles of it. Says whether there were such.
    fn restore_tiles(&mut self, outline: &Outline) -> bool {
        let mut has_restored = false;
        for hue in Hue::GUESSED {
            let own = self.marks.all.iter().filter(|it| it.hue == hue);
            let own = own.filter(|it| 100 * it.size >= SQUARE_FILL_PERCENT * it.area.pixels());
            let inside = own.filter(|it| outline.area.union(it.area) == outline.area);
            if inside.count() > MOST_GOALS {
                has_restored |= self.marks.keep_as_ink(hue);
            }
        }
        has_restored
    }

    async fn read_as(&self, split: Split) -> Reading {
        let (mut ink, palette) = (self.tones.ink(split).await, &self.palette);
        self.marks.erase(&mut ink).await;
        if palette.roles.iter().any(Option::is_some) {
            let is_wall =
                |pixel| palette.role_at(pixel).map_or(ink[pixel], |role| role == Role::Wall);
            ink = Plane::from_fn(ink.size(), is_wall).await;
        }
        let is_marked = self.marks.all.len() > 1;
        let mut walled = Outline::of_walled(&ink, is_marked).await;
        if !walled.as_ref().is_some_and(Outline::has_ways) {
            walled = frames::maze_within(&ink, is_marked).await.or(walled);
        }
        let outline = match walled {
            Some(outline) => outline,
            None => Outline::of_field(&ink, self.field(&ink).await).await,
        };
        Reading { cells: Cells::find(&outline).await, ink, outline, is_inverted: split.is_inverted }
    }

    /// The picture without its margin, which a legend that names the floor leaves no room for.
    async fn field(&self, ink: &Plane<bool>) -> Area {
        let is_floor = |role: &Option<Role>| matches!(role, Some(Role::Floor | Role::Cost(_)));
        if self.palette.roles.iter().any(is_floor) {
            return ink.area();
        }
        let mut area = None;
        for (y, row) in ink.rows().enumerate() {
            let inked = runs(row).filter(|&(is_ink, _)| is_ink);
            let inked = inked.map(|(_, it)| Area { low: [it.start, y], high: [it.end, y + 1] });
            area = inked.chain(area).reduce(Area::union);
            slices::pause().await;
        }
        let marks = self.marks.all.iter().map(|mark| mark.area);
        area.map_or(ink.area(), |area| marks.fold(area, Area::union))
    }
}

fn has_dark_border(ink: &Plane<bool>) -> bool {
    let [right, bottom] = ink.size().map(|side| side - 1);
    let across = (0..right).flat_map(|x| [[x, 0], [x, bottom]]);
    let light = across.chain((0..bottom).flat_map(|y| [[0, y], [right, y]])).filter(|&it| !ink[it]);
    BORDER_PIXELS_A_LIGHT_ONE * light.count() <= 2 * (right + bottom)
}

/// Whether the dark part looks like paper: it is all round, or is far wider than the light part.
fn may_be_inverted(dark: &Reading) -> bool {
    let Widths { wall, corridor, .. } = dark.outline.widths;
    has_dark_border(&dark.ink) || wall >= CLEARLY_WIDER * corridor
}

/// Whether the light part is an outer wall and the corridors in it. The light corridors of a maze
/// with dark walls can pass for that too, but have no wide margin, and their outline has many gaps.
fn is_light_maze(Reading { ink, outline, cells, .. }: &Reading) -> bool {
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
fn is_maze_of_light_tiles(Reading { outline, .. }: &Reading) -> bool {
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
