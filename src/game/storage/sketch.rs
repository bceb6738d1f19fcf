//! The picture in the preview: the maze as it was read, over the user's own picture if there is one.

use std::ops::Range;

use bevy_egui::egui::ColorImage;
use bevy_egui::egui::ecolor::Hsva;
use image::{GenericImageView, Pixel};

use crate::formats::{self, Opened, Placement};
use crate::game::{board::*, prelude::*};

/// The longer side of the image, in pixels.
const SIDE: usize = 900;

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
    image: ColorImage,
}

impl Backdrop {
    pub(super) async fn of(bytes: &[u8]) -> Option<Self> {
        let picture = formats::decode_picture(bytes).ok()?;
        let extent = UVec2::from(picture.dimensions()).as_vec2();
        let colour = |x: f32, y: f32| {
            let mut pixel = image::Rgba([255; 4]);
            pixel.blend(&picture.get_pixel(
                (x as u32).min(picture.width() - 1),
                (y as u32).min(picture.height() - 1),
            ));
            Color32::from_rgb(pixel[0], pixel[1], pixel[2])
        };
        let [columns, rows] = samples(extent);
        Some(Self { extent, image: paint(extent, |x, y| colour(columns[x], rows[y])).await })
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
        let (maze, grid) = (&opened.document.maze, opened.document.maze.grid());
        let placement = opened.placement.clone().unwrap_or_else(|| Placement::of_grid(grid));
        let extent = backdrop.map_or(UVec2::from(grid.size()).as_vec2(), |it| it.extent);
        let thinnest = extent.max_element() / SIDE as f32;
        let [columns, rows] = [0, 1].map(|axis| {
            let crossing = |&at: &f32| Crossing::at(at, &placement.lines[axis], thinnest);
            samples(extent)[axis].iter().map(crossing).collect::<Vec<_>>()
        });
        let colour = |x: usize, y: usize| {
            let under = backdrop.map(|it| it.image[(x / SAMPLES, y / SAMPLES)]);
            let (Some(column), Some(row)) = (columns[x], rows[y]) else {
                return under.map_or(FLOOR, |it| FLOOR.lerp_to_gamma(it, 0.3));
            };
            let id = grid.at(column.cell, row.cell);
            let near = [(column.sides, [Dir::LEFT, Dir::RIGHT]), (row.sides, [Dir::UP, Dir::DOWN])];
            let is_on_wall = near
                .iter()
                .any(|(near, sides)| (0..2).any(|it| near[it] && maze.walls(id).has(sides[it])));
            let is_on_frame = !maze.is_tile_map()
                && near.iter().any(|(near, sides)| {
                    (0..2).any(|it| near[it] && !maze.sides(id).has(sides[it]))
                });
            let symbol = opened.cell_symbols.get(id as usize).map(|&it| usize::from(it));
            match (
                symbol.filter(|&it| opened.choices.symbols[it].role.is_none()),
                maze.entry_cost(id),
            ) {
                (Some(unknown), _) => Self::tint(unknown),
                (_, cost) if cost == 0 || is_on_wall || is_on_frame => WALL,
                (_, 1) => under.map_or(FLOOR, |it| FLOOR.lerp_to_gamma(it, 0.08)),
                (_, cost) => FLOOR.lerp_to_gamma(MUD, 0.2 + f32::from(cost) / 12.0),
            }
        };
        Self { stamp: Stamp::fresh(), image: paint(extent, colour).await.into(), extent, placement }
    }
}

/// Where a line through the image meets the columns or the rows of the maze.
#[derive(Clone, Copy)]
struct Crossing {
    cell: u32,
    /// Whether it is where a thin wall would be, before the cell and after it.
    sides: [bool; 2],
}

impl Crossing {
    fn at(place: f32, lines: &[f32], thinnest: f32) -> Option<Self> {
        let cell = lines.partition_point(|&line| line <= place).checked_sub(1)?;
        let Range { start, end } = lines[cell]..*lines.get(cell + 1)?;
        let reach = ((end - start) / 12.0).max(thinnest / 2.0);
        Some(Self { cell: cell as u32, sides: [place - start < reach, end - place < reach] })
    }
}

/// Each pixel is the mean of this many samples each way, so that fine walls fade instead of vanishing.
const SAMPLES: usize = 2;

/// Where the samples are, along each axis.
fn samples(extent: Vec2) -> [Vec<f32>; 2] {
    [0, 1].map(|axis| {
        let count = SAMPLES * image_size(extent)[axis];
        (0..count).map(|at| (at as f32 + 0.5) * extent[axis] / count as f32).collect()
    })
}

async fn paint(extent: Vec2, sample: impl Fn(usize, usize) -> Color32) -> ColorImage {
    let (size @ [width, height], mut pixels) = (image_size(extent), Vec::new());
    for y in (0..height).map(|y| SAMPLES * y) {
        let pair = |x, y| sample(x, y).lerp_to_gamma(sample(x + 1, y), 0.5);
        pixels.extend(
            (0..width).map(|x| pair(SAMPLES * x, y).lerp_to_gamma(pair(SAMPLES * x, y + 1), 0.5)),
        );
        slices::pause().await;
    }
    ColorImage::new(size, pixels)
}
