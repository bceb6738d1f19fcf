//! The picture in the preview: the maze as it was read, over the user's own picture if there is one.

use bevy_egui::egui::ColorImage;
use bevy_egui::egui::ecolor::Hsva;
use image::GenericImageView;

use crate::document::Symbol;
use crate::game::board::Stamp;
use crate::game::prelude::*;
use crate::import::{Opened, Placement, decode_picture};

/// The longer side of the image, in pixels.
const SIDE: usize = 720;

const FLOOR: Color32 = hex(0x0f131a);
const WALL: Color32 = hex(0x9aa6ba);
const MUD: Color32 = hex(0x8a6238);
const TRACED_WALL: Color32 = hex(0xb0209a);
/// How much of the picture shows beside the maze, and under the maze's floor.
const PICTURE_SHARES: [f32; 2] = [0.3, 0.08];
/// Two samples each way, so that fine walls fade instead of vanishing.
const CORNERS: [[usize; 2]; 4] = [[0, 0], [1, 0], [0, 1], [1, 1]];

/// The emoji that maps are usually drawn in. The game's fonts have none, so colour shows them.
const COLOURED_EMOJI: [(&str, Color32); 9] = [
    ("⬛⚫", hex(0x000000)),
    ("⬜⚪", hex(0xffffff)),
    ("🟥🔴", hex(0xdd2e44)),
    ("🟧🟠", hex(0xf4900c)),
    ("🟨🟡", hex(0xfdcb58)),
    ("🟩🟢", hex(0x78b159)),
    ("🟦🔵", hex(0x55acee)),
    ("🟪🟣", hex(0xaa8ed6)),
    ("🟫🟤", hex(0xc1694f)),
];

/// The size of an image whose longer side is `SIDE`.
fn image_size(extent: Vec2) -> [usize; 2] {
    (extent * SIDE as f32 / extent.max_element())
        .to_array()
        .map(|side| (side.round() as usize).max(1))
}

/// The user's picture, at the size of the sketch.
pub(crate) struct Backdrop {
    /// Its own size.
    pub extent: Vec2,
    /// Its colours on white.
    pixels: Vec<Color32>,
}

impl Backdrop {
    pub(super) async fn of(bytes: &[u8]) -> Option<Self> {
        let picture = decode_picture(bytes).ok()?;
        let (extent, mut pixels) = (UVec2::from(picture.dimensions()).as_vec2(), Vec::new());
        let (size, [columns, rows]) =
            (image_size(extent), [0, 1].map(|axis| samples(extent, axis)));
        let colour = |x: f32, y: f32| {
            let [x, y] = [(x, picture.width()), (y, picture.height())]
                .map(|(at, side)| (at as u32).min(side - 1));
            let [red, green, blue, opacity] = picture.get_pixel(x, y).0;
            Some(Color32::WHITE.blend(Color32::from_rgba_unmultiplied(red, green, blue, opacity)))
        };
        for y in 0..size[1] {
            let around =
                |x: usize| CORNERS.map(|[dx, dy]| colour(columns[2 * x + dx], rows[2 * y + dy]));
            pixels.extend((0..size[0]).map(|x| mean(around(x), FLOOR)));
            slices::pause().await;
        }
        Some(Self { extent, pixels })
    }
}

pub(crate) struct Sketch {
    pub stamp: Stamp,
    pub image: Arc<ColorImage>,
    /// For the brush: the picture in its own colours, with the walls that were read as a tint.
    pub tracing: Option<Arc<ColorImage>>,
    /// What the image covers, and where the cells are in that: in a picture's pixels, or else in cells.
    pub extent: Vec2,
    pub placement: Placement,
}

impl Sketch {
    /// The colour of a symbol that has no role yet: its own, or one for its place among the file's.
    pub fn tint(place: usize, symbol: &Symbol) -> Color32 {
        let text = symbol.to_string();
        let own = COLOURED_EMOJI.iter().find(|(all, _)| text.starts_with(|c| all.contains(c)));
        own.map_or_else(
            || Hsva::new((0.618 * place as f32).fract(), 0.75, 0.55, 1.0).into(),
            |it| it.1,
        )
    }

    pub(super) async fn of(opened: &Opened, maze: &Maze, backdrop: Option<&Backdrop>) -> Self {
        let grid = maze.grid();
        let placement = opened.placement.clone().unwrap_or_else(|| Placement::of_grid(grid));
        let extent = backdrop.map_or(UVec2::from(grid.size()).as_vec2(), |it| it.extent);
        let thinnest = extent.max_element() / SIDE as f32 / placement.framing.scale;
        let (size, [columns, rows]) =
            (image_size(extent), [0, 1].map(|axis| samples(extent, axis)));
        let crossing = |axis: usize| {
            let lines = &placement.lines[axis];
            move |at: f32| Crossing::at(at, lines, thinnest)
        };
        let (mut column, mut row) = (Latest::of(crossing(0)), Latest::of(crossing(1)));
        let mut ink = Latest::of(|(column, row)| ink(opened, maze, column, row));
        let (mut pixels, mut traced) = (Vec::new(), Vec::new());
        for y in 0..size[1] {
            for x in 0..size[0] {
                let places = CORNERS.map(|[dx, dy]| {
                    let [x, y] = placement.to_upright([columns[2 * x + dx], rows[2 * y + dy]]);
                    column.get(x).zip(*row.get(y))
                });
                let inks = places.map(|place| *ink.get(place?));
                let own = backdrop.map(|it| it.pixels[pixels.len()]);
                let share = PICTURE_SHARES[usize::from(places[0].is_some())];
                pixels.push(mean(inks, own.map_or(FLOOR, |own| FLOOR.lerp_to_gamma(own, share))));
                let walls = inks.iter().filter(|&&it| it == Some(WALL)).count() as f32;
                traced.extend(own.map(|own| own.lerp_to_gamma(TRACED_WALL, walls / 6.0)));
            }
            slices::pause().await;
        }
        let image = |pixels| Arc::new(ColorImage::new(size, pixels));
        let tracing = backdrop.map(|_| image(traced));
        Self { stamp: Stamp::fresh(), image: image(pixels), tracing, extent, placement }
    }
}

/// The colour of the maze at a sample, or `None` for bare floor.
fn ink(opened: &Opened, maze: &Maze, column: Crossing, row: Crossing) -> Option<Color32> {
    let id = maze.grid().at(column.cell, row.cell);
    let is_wall =
        |side| maze.walls(id).has(side) || !maze.is_tile_map() && !maze.sides(id).has(side);
    let sides = [Dir::LEFT, Dir::RIGHT, Dir::UP, Dir::DOWN].into_iter();
    let mut near = sides.zip(column.sides.into_iter().chain(row.sides));
    let symbol = opened.cell_symbols.get(id as usize).map(|&it| usize::from(it));
    match (symbol.filter(|&it| opened.choices.symbols[it].role.is_none()), maze.entry_cost(id)) {
        (Some(unknown), _) => Some(Sketch::tint(unknown, &opened.choices.symbols[unknown].symbol)),
        (_, cost) if cost == 0 || near.any(|(side, is_near)| is_near && is_wall(side)) => {
            Some(WALL)
        }
        (_, 1) => None,
        (_, cost) => Some(FLOOR.lerp_to_gamma(MUD, 0.2 + f32::from(cost) / 12.0)),
    }
}

fn mean(samples @ [first, second, third, fourth]: [Option<Color32>; 4], under: Color32) -> Color32 {
    if first == second && first == third && first == fourth {
        return first.unwrap_or(under);
    }
    let [a, b, c, d] = samples.map(|it| it.unwrap_or(under));
    a.lerp_to_gamma(b, 0.5).lerp_to_gamma(c.lerp_to_gamma(d, 0.5), 0.5)
}

/// Where a line through the image meets the columns or the rows of the maze.
#[derive(Clone, Copy, PartialEq)]
struct Crossing {
    cell: u32,
    /// Whether it is where a thin wall would be, before the cell and after it.
    sides: [bool; 2],
}

impl Crossing {
    fn at(place: f32, lines: &[f32], thinnest: f32) -> Option<Self> {
        let cell = lines.partition_point(|&line| line <= place).checked_sub(1)?;
        let (start, end) = (lines[cell], *lines.get(cell + 1)?);
        let reach = ((end - start) / 12.0).max(thinnest / 2.0);
        Some(Self { cell: cell as u32, sides: [place - start < reach, end - place < reach] })
    }
}

/// Where the samples are along an axis, two for each pixel.
fn samples(extent: Vec2, axis: usize) -> Vec<f32> {
    let count = 2 * image_size(extent)[axis];
    (0..count).map(|at| (at as f32 + 0.5) * extent[axis] / count as f32).collect()
}

/// A function that keeps its latest answer, since most samples are like the one before.
struct Latest<In, Out, F> {
    function: F,
    answer: Option<(In, Out)>,
}

impl<In: Copy + PartialEq, Out, F: Fn(In) -> Out> Latest<In, Out, F> {
    fn of(function: F) -> Self {
        Self { function, answer: None }
    }

    fn get(&mut self, input: In) -> &Out {
        self.answer.take_if(|(earlier, _)| *earlier != input);
        &self.answer.get_or_insert_with(|| (input, (self.function)(input))).1
    }
}
