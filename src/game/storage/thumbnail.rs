//! A small picture of a maze of any shape and size, or of a graph.

use std::io::Cursor;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ImageFormat, ImageReader, Limits, Rgba, RgbaImage};

use crate::game::board::{cell_under, centre_of, extent};
use crate::game::prelude::*;
use crate::graph::Diagram;

const CLEAR: Rgba<u8> = Rgba([0; 4]);
const FLOOR: Rgba<u8> = Rgba([0x0f, 0x13, 0x1a, 0xff]);
const WALL: Rgba<u8> = Rgba([0x9a, 0xa6, 0xba, 0xff]);
/// Stands for thin walls that are too fine to draw.
const WALL_TONE: Rgba<u8> = Rgba([0x46, 0x4e, 0x5d, 0xff]);
const MUD: Rgba<u8> = Rgba([0x6b, 0x4c, 0x2e, 0xff]);
const START: Rgba<u8> = Rgba([0x19, 0xc3, 0x94, 0xff]);
const GOAL: Rgba<u8> = Rgba([0xf0, 0xe4, 0x42, 0xff]);
/// In pixels.
const LEAST_CELL_WITH_WALLS: f32 = 2.0;
const LARGEST_NODE: f32 = 12.0;
const MOST_GOALS: usize = 16;

/// A PNG, in Base64.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Thumbnail(String);

impl Thumbnail {
    pub const SIZE: UVec2 = UVec2::new(121, 81);

    pub(super) fn of(map: &Map) -> Self {
        let picture = match map {
            Map::Maze(maze) => Self::of_maze(maze),
            Map::Graph(graph) => Self::of_graph(graph),
        };
        let mut png = Vec::new();
        let encoder =
            PngEncoder::new_with_quality(&mut png, CompressionType::Best, FilterType::NoFilter);
        picture.write_with_encoder(encoder).expect("writing to memory cannot fail");
        Self(BASE64.encode(png))
    }

    fn of_graph(graph: &Graph) -> RgbaImage {
        let (diagram, room) = (Diagram::of(graph), Self::SIZE.as_vec2());
        let scale = (room / Vec2::from(diagram.size)).min_element().min(LARGEST_NODE);
        let centre = |node: Id| {
            room / 2.0
                + (Vec2::from(diagram.nodes[node as usize].centre) - Vec2::from(diagram.size) / 2.0)
                    * scale
        };
        let mut picture = RgbaImage::from_pixel(Self::SIZE.x, Self::SIZE.y, FLOOR);
        let mut dot = |at: Vec2, colour| {
            picture
                .get_pixel_mut_checked(at.x as u32, at.y as u32)
                .into_iter()
                .for_each(|it| *it = colour);
        };
        for edge in graph.edges.iter().take(Graph::MOST_NODES) {
            let (from, to) = (centre(edge.from), centre(edge.to));
            let pixels = from.distance(to).ceil().max(1.0);
            (0..=pixels as u32)
                .for_each(|along| dot(from.lerp(to, along as f32 / pixels), WALL_TONE));
        }
        let ends = graph.goals.iter().map(|&goal| (goal, GOAL)).chain([(graph.start, START)]);
        for (node, colour) in graph.ids().map(|node| (node, WALL)).chain(ends) {
            let reach = (scale / 2.0).ceil() as i32;
            let square = (-reach..=reach)
                .flat_map(|y| (-reach..=reach).map(move |x| IVec2::new(x, y).as_vec2()));
            square
                .filter(|by| by.length() <= scale / 2.0 + 0.3)
                .for_each(|by| dot(centre(node) + by, colour));
        }
        picture
    }

    fn of_maze(maze: &Maze) -> RgbaImage {
        let (grid, room) = (maze.grid(), Self::SIZE.as_vec2());
        let exact = ((room - 1.0) / extent(grid)).min_element();
        let has_walls = exact >= LEAST_CELL_WITH_WALLS;
        // Whole pixels keep square walls even.
        let scale = if has_walls && grid.is_square() { exact.floor() } else { exact };
        let corner = ((room - 1.0 - extent(grid) * scale) / 2.0).floor();
        let under = |pixel: Vec2| cell_under(maze, (pixel + 0.5 - corner) / scale);
        let are_parted = |one: Option<Id>, other: Option<Id>| match one.zip(other) {
            Some((a, b)) => grid.touching(a, b).is_some_and(|side| maze.walls(a).has(side)),
            None => one != other,
        };
        let goals = maze.goal_ids().iter().take(MOST_GOALS).map(|&goal| (goal, GOAL));
        let place = |(cell, colour)| (corner + centre_of(grid, cell) * scale, colour);
        let marks: Vec<_> = goals.chain([(maze.start_id(), START)]).map(place).collect();

        RgbaImage::from_fn(Self::SIZE.x, Self::SIZE.y, |x, y| {
            let pixel = UVec2::new(x, y).as_vec2();
            let (cell, before) = (under(pixel), [Vec2::X, Vec2::Y].map(|step| under(pixel - step)));
            let mark = marks.iter().find(|(at, _)| at.distance(pixel) < (0.3 * scale).max(2.0));
            match cell {
                _ if let Some(&(_, colour)) = mark => colour,
                _ if has_walls && before.iter().any(|&other| are_parted(cell, other)) => WALL,
                None => CLEAR,
                Some(cell) if !maze.is_open(cell) => WALL,
                Some(cell) if maze.entry_cost(cell) > 1 => MUD,
                Some(cell) if !has_walls && !maze.walls(cell).is_empty() => WALL_TONE,
                Some(_) => FLOOR,
            }
        })
    }

    /// `None` if it is damaged, which does not keep its maze from opening.
    pub fn picture(&self) -> Option<RgbaImage> {
        let png = Cursor::new(BASE64.decode(&self.0).ok()?);
        let mut reader = ImageReader::with_format(png, ImageFormat::Png);
        let mut limits = Limits::default();
        [limits.max_image_width, limits.max_image_height] = Self::SIZE.to_array().map(Some);
        limits.max_alloc = Some(1 << 20);
        reader.limits(limits);
        Some(reader.decode().ok()?.into_rgba8())
    }
}
