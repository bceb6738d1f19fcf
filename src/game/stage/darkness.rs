//! Fog, drawn as darkness round a lantern.

use bevy_egui::egui::ecolor::{Rgba, linear_u8_from_linear_f32};

use super::cutout::OnStage;
use crate::game::{board::*, prelude::*};

/// In cells. The picture has this much room round the maze too.
pub(super) const LANTERN_REACH: f32 = 3.2;
/// Light goes this far past a cell that was seen, to take in its walls.
const SPILL: f32 = 0.2;
/// How dark a seen place is, away from the lantern.
const DUSK: f32 = 0.74;
/// How much the lantern warms what is nearest to it.
const GLOW: f32 = 0.22;
/// One of the few colours this dark that a byte of linear light can hold.
const NIGHT: Color32 = hex(0x0d0d1c);
const FLAME: Color32 = hex(0xffb347);
const MOST_TEXELS_A_SIDE: f32 = 320.0;

#[derive(Component)]
#[require(OnStage)]
pub(crate) struct Darkness {
    pub lantern: Vec2,
    /// In cells.
    pub(super) size: Vec2,
    pub(super) texels: UVec2,
    /// For each texel, from 0 where nothing has been seen to 1.
    seen: Vec<f32>,
}

impl Darkness {
    pub fn over(maze: &Maze, lantern: Vec2) -> Self {
        let size = extent(maze.grid()) + 2.0 * LANTERN_REACH;
        let texels = (size * (MOST_TEXELS_A_SIDE / size.max_element()).min(12.0)).as_uvec2();
        let seen = vec![0.0; texels.element_product() as usize];
        let mut darkness = Self { lantern, size, texels, seen };
        for index in 0..darkness.seen.len() {
            let place = darkness.place(index);
            let is_outside =
                |corner: Vec2| cell_under(maze, place + corner * SPILL * 0.6).is_none();
            let corners = [Vec2::X, Vec2::Y, -Vec2::X, -2.0 * Vec2::Y];
            darkness.seen[index] = f32::from(corners.into_iter().any(is_outside));
        }
        darkness
    }

    fn place(&self, index: usize) -> Vec2 {
        let texel = UVec2::new(index as u32 % self.texels.x, index as u32 / self.texels.x);
        (texel.as_vec2() + 0.5) / self.texels.as_vec2() * self.size - LANTERN_REACH
    }

    pub fn reveal(&mut self, maze: &Maze, cell: Id) {
        let outline: Vec<_> = maze.grid().outline(cell).into_iter().map(Vec2::from).collect();
        let sides = || outline.iter().zip(outline.iter().cycle().skip(1));
        let bounds = outline.iter().fold(Rect::EMPTY, |all, &corner| all.union_point(corner));
        let texel =
            |place: Vec2| ((place + LANTERN_REACH) / self.size * self.texels.as_vec2()).as_uvec2();
        let (low, high) = (texel(bounds.min - 3.0 * SPILL), texel(bounds.max + 3.0 * SPILL));
        for y in low.y..=high.y {
            for index in (low.x..=high.x).map(|x| (y * self.texels.x + x) as usize) {
                let place = self.place(index);
                let to_side = |(&a, &b)| Segment2d::new(a, b).closest_point(place).distance(place);
                let is_inside = cell_under(maze, place) == Some(cell);
                let gap =
                    if is_inside { 0.0 } else { sides().map(to_side).fold(f32::MAX, f32::min) };
                self.seen[index] = self.seen[index].max((1.8 - gap / SPILL).clamp(0.0, 1.0));
            }
        }
    }

    /// In linear light, not sRGB: it covers the window, and a weak GPU filters that far faster.
    pub(super) fn paint(&self) -> Vec<u8> {
        let linear = |warmth| Rgba::from(NIGHT.lerp_to_gamma(FLAME, warmth as f32 / 255.0));
        let colours: [_; 256] =
            std::array::from_fn(|warmth| linear(warmth).to_array().map(linear_u8_from_linear_f32));
        let texel = |(index, seen): (usize, &f32)| {
            let far = (self.place(index).distance(self.lantern) / LANTERN_REACH).min(1.0);
            let light = seen * seen * (1.0 - DUSK * far * far * (3.0 - 2.0 * far));
            let glow = light * GLOW * (1.0 - far) * (1.0 - far);
            let cover = 1.0 - light + glow;
            let [red, green, blue, _] = colours[usize::from((255.0 * glow / cover) as u8)];
            [red, green, blue, (255.0 * cover) as u8]
        };
        self.seen.iter().enumerate().flat_map(texel).collect()
    }
}
