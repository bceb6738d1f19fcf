//! The pictures of `assets/art/sprites.png`, which `scripts/art` renders from its SVG.

use bevy_egui::egui::{ColorImage, Rect, TextureHandle, TextureOptions};
use image::{Rgba, RgbaImage};

use crate::adventure::{Breed, Lock};
use crate::game::prelude::*;

/// Columns and rows.
const TILES: Vec2 = Vec2::new(8.0, 10.0);
/// The sheet, and then copies of half, a quarter and an eighth of its size.
pub(crate) static SHEETS: LazyLock<Vec<RgbaImage>> = LazyLock::new(|| {
    let sheet = image::load_from_memory(include_bytes!("../../../assets/art/sprites.png"));
    let mut sheet = sheet.expect("the sheet is a PNG").into_rgba8();
    // Smoothing mixes in the colour of clear pixels, which would darken the edge of white art.
    let tile = sheet.width() / TILES.x as u32;
    let is_white = |y| y / tile >= Art::PAW.0.into() && y / tile != u32::from(Art::BONE.0);
    let clear = sheet.enumerate_pixels_mut().filter(|(_, _, pixel)| pixel[3] == 0);
    clear.for_each(|(_, y, pixel)| pixel.0[..3].fill(if is_white(y) { 255 } else { 40 }));
    std::iter::successors(Some(sheet), |larger| Some(halved(larger))).take(4).collect()
});

fn halved(picture: &RgbaImage) -> RgbaImage {
    RgbaImage::from_fn(picture.width() / 2, picture.height() / 2, |x, y| {
        let four =
            [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| picture[(2 * x + dx, 2 * y + dy)]);
        Rgba(
            [0, 1, 2, 3]
                .map(|part| (four.iter().map(|it| u32::from(it[part])).sum::<u32>() / 4) as u8),
        )
    })
}

/// A tile of the sheet, by its row and column.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Art(u8, u8);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CatView {
    Front,
    /// Facing right.
    Side,
    Back,
}

#[derive(Clone, Copy)]
pub(crate) enum CatPose {
    Standing,
    Blinking,
    OnLeftFoot,
    OnRightFoot,
}

#[derive(Clone, Copy)]
pub(crate) enum DogPose {
    Standing,
    /// To the right.
    Running,
    Stuck,
    Triumphant,
}

impl Art {
    pub const HAPPY_CAT: Self = Self(0, 4);
    pub const STARTLED_CAT: Self = Self(0, 5);
    pub const SLEEPING_CAT: Self = Self(0, 6);
    pub const LANTERN: Self = Self(0, 7);
    pub const FISH: Self = Self(4, 0);
    pub const YARN: Self = Self(4, 1);
    pub const GATE: Self = Self(5, 0);
    pub const PAW: Self = Self(5, 1);
    pub const DISC: Self = Self(5, 2);
    pub const SPARKLE: Self = Self(5, 3);
    pub const GLOW: Self = Self(5, 4);
    pub const PORTAL: Self = Self(5, 5);
    pub const EYES: Self = Self(5, 6);
    pub const STAR: Self = Self(5, 7);
    pub const BACK: Self = Self(6, 0);
    pub const PAUSE: Self = Self(6, 1);
    pub const UNDO: Self = Self(6, 2);
    pub const HOURGLASS: Self = Self(6, 3);
    pub const BULB: Self = Self(6, 4);
    pub const SOUND: Self = Self(6, 5);
    pub const SILENCE: Self = Self(6, 6);
    pub const FIT: Self = Self(6, 7);
    pub const RESTART: Self = Self(7, 0);
    pub const PADLOCK: Self = Self(7, 1);
    pub const RING: Self = Self(7, 2);
    pub const HEART: Self = Self(7, 3);
    pub const FLAME: Self = Self(7, 4);
    pub const GRASS: Self = Self(7, 5);
    pub const SNOWFLAKE: Self = Self(7, 6);
    pub const MOON: Self = Self(7, 7);
    pub const BONE: Self = Self(8, 4);
    pub const BUSH: Self = Self(8, 5);
    pub const MEDAL: Self = Self(8, 6);
    pub const CROWN: Self = Self(8, 7);
    /// As wide as its tile, and half as high.
    pub const LINE: Self = Self(9, 0);

    pub fn cat(view: CatView, pose: CatPose) -> Self {
        let Self(row, first) = [Self(0, 0), Self(1, 0), Self(1, 4)][view as usize];
        Self(row, first + pose as u8)
    }

    pub fn dog(breed: Breed, pose: DogPose) -> Self {
        let Self(row, first) =
            [Self(2, 0), Self(2, 4), Self(3, 0), Self(3, 4), Self(8, 0)][breed as usize];
        Self(row, first + pose as u8)
    }

    pub fn key(lock: Lock) -> Self {
        Self(4, 2 + lock as u8)
    }

    pub fn lock(lock: Lock) -> Self {
        Self(4, 5 + lock as u8)
    }

    fn corner(self) -> Vec2 {
        Vec2::new(self.1.into(), self.0.into()) / TILES
    }

    /// Its part of the sheet, as shares of the whole.
    pub fn corners(self) -> [Vec2; 2] {
        [self.corner(), self.corner() + 1.0 / TILES]
    }

    /// Paints it as part of the interface, from the smallest sheet that is sharp enough.
    pub fn paint(self, painter: &Painter, centre: Pos2, size: f32, tint: Color32) {
        let (ctx, pixels) = (painter.ctx(), size * painter.pixels_per_point());
        let is_sharp = |sheet: &RgbaImage| sheet.width() as f32 >= pixels * TILES.x;
        let index = SHEETS.iter().rposition(is_sharp).unwrap_or(0);
        let id = egui::Id::new(("art", index));
        let texture = ctx.data(|data| data.get_temp::<TextureHandle>(id)).unwrap_or_else(|| {
            let sheet = &SHEETS[index];
            let size = [sheet.width(), sheet.height()].map(|side| side as usize);
            let picture = ColorImage::from_rgba_unmultiplied(size, sheet);
            let texture = ctx.load_texture("art", picture, TextureOptions::LINEAR);
            ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
            texture
        });
        let [min, max] = self.corners().map(|corner| pos2(corner.x, corner.y));
        let place = Rect::from_center_size(centre, vec2(size, size));
        painter.image(texture.id(), place, Rect { min, max }, tint);
    }
}
