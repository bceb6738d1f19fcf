//! The dim light of a level with fog, which is bright and warm only round the lantern.

use bevy_egui::egui::ecolor::{Rgba, linear_u8_from_linear_f32};

use super::darkness::NIGHT;
use super::stage_sprite::OnStage;
use crate::game::prelude::*;

/// In cells.
pub(super) const LANTERN_REACH: f32 = 3.2;
/// How dark it is away from the lantern.
const DUSK: f32 = 0.74;
/// How much the lantern warms what is nearest to it.
const GLOW: f32 = 0.22;
const FLAME: Color32 = hex(0xffb347);

#[derive(Component, Default)]
#[require(OnStage)]
pub(crate) struct Dusk {
    pub lantern: Vec2,
}

impl Dusk {
    pub(super) const TEXELS_A_SIDE: u32 = 96;

    /// The square round the lantern. In linear light, not sRGB: it covers the window, and a weak
    /// GPU filters that far faster.
    pub(super) fn paint() -> Vec<u8> {
        let side = Self::TEXELS_A_SIDE;
        let texel = |index| {
            let place = UVec2::new(index % side, index / side).as_vec2() / (side - 1) as f32;
            let far = (2.0 * place - 1.0).length().min(1.0);
            let light = 1.0 - DUSK * far * far * (3.0 - 2.0 * far);
            let glow = light * GLOW * (1.0 - far) * (1.0 - far);
            let cover = 1.0 - light + glow;
            let colour = Rgba::from(NIGHT.lerp_to_gamma(FLAME, glow / cover));
            let [red, green, blue, _] = colour.to_array().map(linear_u8_from_linear_f32);
            [red, green, blue, (255.0 * cover) as u8]
        };
        (0..side * side).flat_map(texel).collect()
    }
}
