//! Fog, drawn as darkness over all of a level that has not been seen.
//!
//! Light ends on top of the walls round a cell. Any further, and it would show where other walls
//! join them from behind.

use tiny_skia::{FillRule, LineCap, LineJoin, Mask, Path, Stroke};

use super::scenery::{WALL_WIDTH, path};
use super::stage_sprite::OnStage;
use crate::game::board::{extent, side_line};
use crate::game::prelude::*;

/// One of the few colours this dark that a byte of linear light can hold.
pub(super) const NIGHT: Color32 = hex(0x0d0d1c);
const TEXELS_A_CELL: f32 = 48.0;
const MOST_TEXELS_A_SIDE: f32 = 1024.0;
/// In texels: how far the edge of the light is blurred when the picture is enlarged.
const BLUR: f32 = 1.25;

#[derive(Component)]
#[require(OnStage)]
pub(crate) struct Darkness {
    /// In cells. Its corner lies at `TOP_OF_WALLS`.
    pub(super) size: Vec2,
    light: Mask,
}

fn outline(maze: &Maze, cell: Id) -> Vec<Vec2> {
    maze.grid().outline(cell).into_iter().map(Vec2::from).collect()
}

impl Darkness {
    /// Only what lies outside the maze is lit, with the outer wall.
    pub fn over(maze: &Maze) -> Self {
        let (grid, size) = (maze.grid(), extent(maze.grid()));
        let texels = (size * TEXELS_A_CELL.min(MOST_TEXELS_A_SIDE / size.max_element())).ceil();
        let light = Mask::new(texels.x as u32, texels.y as u32).expect("the size is not zero");
        let mut darkness = Self { size, light };
        let inside = || grid.ids().filter(|&cell| !maze.is_outside(cell));
        darkness.fill(path(inside().map(|cell| outline(maze, cell)), true));
        darkness.light.invert();
        let border = inside().flat_map(|cell| {
            maze.border_sides(cell).into_iter().map(move |side| side_line(grid, cell, side))
        });
        darkness.light_walls(path(border, false));
        darkness
    }

    pub fn reveal(&mut self, maze: &Maze, cell: Id) {
        let outline = path([outline(maze, cell)], true);
        self.fill(outline.clone());
        self.light_walls(outline);
    }

    pub(super) fn texels(&self) -> UVec2 {
        UVec2::new(self.light.width(), self.light.height())
    }

    fn scale(&self) -> Vec2 {
        self.texels().as_vec2() / self.size
    }

    fn fill(&mut self, shape: Option<Path>) {
        let transform = tiny_skia::Transform::from_scale(self.scale().x, self.scale().y);
        shape.iter().for_each(|it| self.light.fill_path(it, FillRule::Winding, true, transform));
    }

    fn light_walls(&mut self, lines: Option<Path>) {
        let scale = self.scale().min_element();
        let width = WALL_WIDTH - 2.0 * BLUR / scale;
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width, line_cap, line_join, ..default() };
        self.fill(lines.and_then(|lines| lines.stroke(&stroke, scale)));
    }

    pub(super) fn paint(&self) -> Vec<u8> {
        let [red, green, blue, _] = NIGHT.to_array();
        self.light.data().iter().flat_map(|light| [red, green, blue, u8::MAX - light]).collect()
    }

    /// The most light, up to 255, of the texels that are blended to draw a place on top of the walls.
    #[cfg(test)]
    pub fn light_at(&self, place: Vec2) -> u8 {
        let first = (place * self.scale() - 0.5).floor();
        let light = |offset: Vec2| {
            let texel = (first + offset).as_uvec2().min(self.texels() - 1);
            self.light.data()[(texel.y * self.texels().x + texel.x) as usize]
        };
        [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(light).into_iter().fold(0, u8::max)
    }
}
