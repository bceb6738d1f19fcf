//! The pixels that are read: the part of a picture that was asked for, at a size that can be read.

use image::DynamicImage;

use super::lighting::Lighting;
use super::tones::{Rgb, colours};
use crate::import::options::ReadOptions;
use crate::import::plane::{Area, Plane};
use crate::import::stroke::BrushStroke;
use crate::import::warp::{Framing, Point};

/// In pixels: a photograph shows no more cells at a greater size, and takes longer.
const PHOTOGRAPH_FOR_CELLS: usize = 2048;

pub(super) struct Page {
    pub colours: Plane<Rgb>,
    /// The same in even light, if it is a photograph.
    pub evened: Option<Plane<Rgb>>,
    pub framing: Framing,
}

impl Page {
    /// It is shrunk by a whole factor until neither side is over `longest`.
    pub async fn of(picture: DynamicImage, options: &ReadOptions, longest: usize) -> Self {
        let size = [picture.width(), picture.height()].map(|it| it as usize);
        let whole = Area { low: [0, 0], high: size };
        let crop = options.crop.map_or(whole, |crop| within(whole, crop));
        let mut colours = colours(&picture, crop).await;
        drop(picture);
        let lighting = Lighting::of(&colours).await;
        let is_for_cells = options.cells && lighting.is_some();
        let longest = if is_for_cells { longest.min(PHOTOGRAPH_FOR_CELLS) } else { longest };
        let factor = crop.longest().div_ceil(longest);
        if factor > 1 {
            colours = colours.shrunk(factor).await;
        }
        let evened = match lighting {
            Some(lighting) => Some(lighting.evened(&colours, factor).await),
            None => None,
        };
        let framing = Framing { corner: crop.low.map(|it| it as f32), scale: factor as f32 };
        Self { colours, evened, framing }
    }

    /// The points of a stroke on it, and the brush's radius.
    pub fn brushed(&self, stroke: &BrushStroke) -> (Vec<Point>, f32) {
        let size = self.colours.size().map(|side| side as f32);
        let within = |point: Point| [0, 1].map(|it| point[it].clamp(-size[it], 2.0 * size[it]));
        let points = stroke.points.iter().map(|&point| within(self.framing.to_part(point)));
        (points.collect(), stroke.radius / self.framing.scale)
    }
}

/// The part of `crop` that is in the picture, and at least one pixel.
fn within(whole: Area, crop: [u32; 4]) -> Area {
    let low = [0, 1].map(|axis| (crop[axis] as usize).min(whole.high[axis] - 1));
    Area {
        low,
        high: [0, 1].map(|axis| (crop[2 + axis] as usize).clamp(low[axis] + 1, whole.high[axis])),
    }
}
