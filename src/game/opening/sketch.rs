//! The picture in the preview: the maze as it was read, over the user's own picture if there is one.

use bevy_egui::egui::ColorImage;
use bevy_egui::egui::ecolor::Hsva;
use image::GenericImageView;

use crate::game::board::Stamp;
use crate::game::prelude::*;
use crate::import::{Opened, Placement, decode_picture};

/// The longer side of the image, in pixels.
const SIDE: usize = 720;

const FLOOR: Color32 = hex(0x0f131a);
const WALL: Color32 = hex(0x9aa6ba);
const MUD: Color32 = hex(0x8a6238);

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
    /// Each pixel as it looks beside the maze, and under the maze's floor.
    pixels: Vec<[Color32; 2]>,
}

impl Backdrop {
    pub(super) async fn of(bytes: &[u8]) -> Option<Self> {
        let picture = decode_picture(bytes).ok()?;
        let (extent, mut pixels) = (UVec2::from(picture.dimensions()).as_vec2(), Vec::new());
        let [columns, rows] = samples(extent, 1);
        let last = |at: f32, side: u32| (at as u32).min(side - 1);
        let mut faded = Latest::of(|image::Rgba([red, green, blue, opacity]): image::Rgba<u8>| {
            let own =
                Color32::WHITE.blend(Color32::from_rgba_unmultiplied(red, green, blue, opacity));
            [0.3, 0.08].map(|share| FLOOR.lerp_to_gamma(own, share))
        });
        for y in rows {
            let pixel =
                |&x: &f32| picture.get_pixel(last(x, picture.width()), last(y, picture.height()));
            pixels.extend(columns.iter().map(|x| *faded.get(pixel(x))));
            slices::pause().await;
        }
        Some(Self { extent, pixels })
    }
}

pub(crate) struct Sketch {
    pub stamp: Stamp,
    pub image: Arc<ColorImage>,
    /// What the image covers, and where the cells are in that: in a picture's pixels, or else in cells.
    pub extent: Vec2,
    pub placement: Placement,
}

impl Sketch {
    /// The colour of a symbol that has no role yet, by its place among the file's symbols.
    pub fn tint(place: usize) -> Color32 {
        Hsva::new((0.618 * place as f32).fract(), 0.75, 0.55, 1.0).into()
    }

    pub(super) async fn of(opened: &Opened, backdrop: Option<&Backdrop>) -> Self {
        let grid = opened.document.maze.grid();
        let placement = opened.placement.clone().unwrap_or_else(|| Placement::of_grid(grid));
        let extent = backdrop.map_or(UVec2::from(grid.size()).as_vec2(), |it| it.extent);
        let thinnest = extent.max_element() / SIDE as f32;
        // Two samples each way, so that fine walls fade instead of vanishing.
        let [columns, rows] = [0, 1].map(|axis| {
            let crossing = |&at: &f32| Crossing::at(at, &placement.lines[axis], thinnest);
            samples(extent, 2)[axis].iter().map(crossing).collect::<Vec<_>>()
        });
        let mut inks = Latest::of(|row: Option<Crossing>| {
            let mut ink = Latest::of(|column: Option<Crossing>| ink(opened, column?, row?));
            Arc::<[_]>::from_iter(columns.iter().map(|&column| *ink.get(column)))
        });
        let mut pixels: Vec<Color32> = Vec::new();
        for pair in rows.chunks(2) {
            let [upper, lower] = [0, 1].map(|it| inks.get(pair[it]).clone());
            for x in (0..columns.len()).step_by(2) {
                let is_inside = pair[0].is_some() && columns[x].is_some();
                let under =
                    backdrop.map_or(FLOOR, |it| it.pixels[pixels.len()][usize::from(is_inside)]);
                pixels.push(mean([upper[x], upper[x + 1], lower[x], lower[x + 1]], under));
            }
            slices::pause().await;
        }
        let image = ColorImage::new(image_size(extent), pixels).into();
        Self { stamp: Stamp::fresh(), image, extent, placement }
    }
}

/// The colour of the maze at a sample, or `None` for bare floor.
fn ink(opened: &Opened, column: Crossing, row: Crossing) -> Option<Color32> {
    let maze = &opened.document.maze;
    let id = maze.grid().at(column.cell, row.cell);
    let is_wall =
        |side| maze.walls(id).has(side) || !maze.is_tile_map() && !maze.sides(id).has(side);
    let sides = [Dir::LEFT, Dir::RIGHT, Dir::UP, Dir::DOWN].into_iter();
    let mut near = sides.zip(column.sides.into_iter().chain(row.sides));
    let symbol = opened.cell_symbols.get(id as usize).map(|&it| usize::from(it));
    match (symbol.filter(|&it| opened.choices.symbols[it].role.is_none()), maze.entry_cost(id)) {
        (Some(unknown), _) => Some(Sketch::tint(unknown)),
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

/// Where the samples are along each axis, if each pixel has so many.
fn samples(extent: Vec2, per_pixel: usize) -> [Vec<f32>; 2] {
    [0, 1].map(|axis| {
        let count = per_pixel * image_size(extent)[axis];
        (0..count).map(|at| (at as f32 + 0.5) * extent[axis] / count as f32).collect()
    })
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
