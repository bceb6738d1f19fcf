//! What is plainly ink in a picture: the dark or the light part, coloured walls, the legend's
//! walls and the user's strokes.

use super::ends::MOST_GOALS;
use super::light_walls::{is_light_maze, is_maze_of_light_tiles, may_be_inverted};
use super::marks::{Hue, Marks};
use super::outline::{MOST_GAPS, Outline};
use super::page::Page;
use super::palette::Palette;
use super::reading::{Hints, Reading};
use super::tidy::erase_pieces;
use super::tones::{Rgb, Tones};
use crate::document::Role;
use crate::import::options::ReadOptions;
use crate::import::plane::{Area, Plane};
use crate::import::stroke::along;

/// A mark is square if it fills at least this percentage of the box round it.
const SQUARE_FILL_PERCENT: usize = 90;
/// In a photograph, a piece of ink is dust if the picture is so many times as long.
const SPECKS_IN_A_SIDE: usize = 150;

/// What is known of a picture's colours.
pub(super) struct Survey<'a> {
    pub palette: Palette,
    pub marks: Marks,
    pub page: &'a Page,
    pub options: &'a ReadOptions,
    pub is_photograph: bool,
    tones: Tones,
}

impl<'a> Survey<'a> {
    /// With `evened`, the page is taken for a photograph.
    pub async fn of(page: &'a Page, options: &'a ReadOptions, evened: Option<&Plane<Rgb>>) -> Self {
        let (colours, is_photograph) = (evened.unwrap_or(&page.colours), evened.is_some());
        let tones = Tones::of(colours, is_photograph).await;
        let palette = Palette::of(colours, &options.legend).await;
        Self {
            marks: Marks::find(colours, &tones, &palette, is_photograph).await,
            tones,
            palette,
            page,
            options,
            is_photograph,
        }
    }

    /// The likeliest reading of what is plainly dark, or plainly light.
    pub async fn read_bold_ink(&mut self) -> Reading {
        let asked = self.options.invert.or(self.palette.has_light_walls());
        let mut reading = self.read_as(asked == Some(true)).await;
        if self.restore_tiles(&reading.outline) {
            reading = self.read_as(reading.is_inverted).await;
        }
        let Marks { has_drawn_route, has_coloured_ground, are_ours, .. } = self.marks;
        if !are_ours && (has_drawn_route || has_coloured_ground && !reading.is_maze()) {
            reading = self.try_coloured_walls(reading).await;
        }
        let Outline { wall, gaps, .. } = &reading.outline;
        let is_boxed = wall.as_ref().is_some_and(|it| it.is_rectangle) && gaps.len() <= MOST_GAPS;
        let may_be_tiles = self.options.cells && !is_boxed && !reading.outline.has_ways();
        let is_settled = asked.is_some() || self.is_photograph && reading.is_maze();
        if !is_settled && (may_be_tiles || may_be_inverted(&reading)) {
            let light = self.read_as(true).await;
            if is_light_maze(&light) || may_be_tiles && is_maze_of_light_tiles(&light) {
                return light;
            }
        }
        reading
    }

    /// Colour is the walls if only that gives a maze, or if it keeps to the sides of the cells. A
    /// drawn route runs through their middles.
    async fn try_coloured_walls(&mut self, plain: Reading) -> Reading {
        let marks = self.marks.clone();
        self.marks.take_colour_for_walls();
        let coloured = self.read_as(plain.is_inverted).await;
        let keeps_to_the_sides =
            coloured.thin_grid().is_some_and(|grid| plain.thin_grid().is_none_or(|it| it == grid));
        // Patches of colour in a walled room are more likely water or grass.
        let lacks_walls =
            !plain.is_maze() && (marks.has_drawn_route || plain.judged().wall.is_none());
        if coloured.is_maze() && (lacks_walls || keeps_to_the_sides) {
            return coloured;
        }
        self.marks = marks;
        plain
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

    async fn read_as(&self, is_inverted: bool) -> Reading {
        self.read_ink(self.ink(is_inverted, None).await, is_inverted).await
    }

    pub async fn read_ink(&self, ink: Plane<bool>, is_inverted: bool) -> Reading {
        let is_floor = |role: &Option<Role>| matches!(role, Some(Role::Floor | Role::Cost(_)));
        let hints = Hints {
            marks: &self.marks.all,
            is_ours: self.marks.are_ours,
            is_photograph: self.is_photograph,
            has_margin: !self.palette.roles.iter().any(is_floor),
        };
        Reading::of(ink, is_inverted, &hints).await
    }

    pub async fn ink(&self, is_inverted: bool, lines: Option<&Plane<bool>>) -> Plane<bool> {
        let (mut ink, palette) = (self.tones.ink(is_inverted).await, &self.palette);
        self.marks.apply(&mut ink).await;
        if let Some(lines) = lines {
            ink = ink.or(lines).await;
        }
        if self.is_photograph || lines.is_some() {
            let speck = ink.area().longest() / SPECKS_IN_A_SIDE;
            erase_pieces(&mut ink, |piece| piece.area.longest() <= speck).await;
        }
        if palette.roles.iter().any(Option::is_some) {
            let is_wall =
                |pixel| palette.role_at(pixel).map_or(ink[pixel], |role| role == Role::Wall);
            ink = Plane::from_fn(ink.size(), is_wall).await;
        }
        self.brush(&mut ink);
        ink
    }

    pub fn brush(&self, ink: &mut Plane<bool>) {
        for stroke in &self.options.strokes {
            let (points, radius) = self.page.brushed(stroke);
            for point in along(&points, (radius / 2.0).max(0.5)) {
                Area::round(point, radius, ink.size())
                    .each()
                    .for_each(|it| ink[it] = stroke.is_wall);
            }
        }
    }
}
