//! A camera in software, which photographs a picture as a phone does a page of a book.

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{blur, interpolate_bilinear};
use image::{Rgb, RgbImage};

use crate::generate::Dice;

/// Lengths are in longer sides of the page, whose middle is at 0, and angles in radians.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shot {
    pub size: [u32; 2],
    /// Round the page's x and y axes, and round the camera's own.
    angles: [f32; 3],
    distance: f32,
    /// How far the left edge of the page sinks towards the book's spine.
    curl: f32,
    /// The direction in which the light falls off, and by how much across the photograph.
    falloff: [f32; 2],
    /// The direction, the offset, the width of the edge and the depth of a shadow.
    shadow: [f32; 4],
    light: [f32; 3],
    table: f32,
    /// Standard deviations, in pixels and in tones.
    blur: f32,
    noise: f32,
    quality: u8,
}

pub(super) fn between(dice: &mut Dice, low: f32, high: f32) -> f32 {
    low + (high - low) * dice.below(10_001) as f32 / 10_000.0
}

impl Shot {
    pub fn any(dice: &mut Dice) -> Self {
        let mut any = |low, high| between(dice, low, high);
        let (brightness, warmth) = (any(150.0, 245.0), any(-0.05, 0.15));
        Self {
            size: [640, 560],
            angles: [any(-0.4, 0.4), any(-0.4, 0.4), any(-0.35, 0.35)],
            distance: any(1.3, 2.5),
            curl: any(0.0, 0.15),
            falloff: [any(0.0, 6.3), any(0.05, 0.4)],
            shadow: [any(0.0, 6.3), any(-0.3, 0.3), any(0.005, 0.1), any(0.0, 0.45)],
            light: [1.0, 1.0 - warmth / 2.0, 1.0 - warmth].map(|it| it * brightness),
            table: any(0.1, 0.9),
            blur: any(0.4, 1.1),
            noise: any(1.0, 6.0),
            quality: any(50.0, 95.0) as u8,
        }
    }

    /// The pixel of `page` that a point of the photograph shows.
    pub fn place_on(&self, page: &RgbImage, [x, y]: [f32; 2]) -> [f32; 2] {
        let ([width, height], zoom) = (self.size.map(|it| it as f32), 0.82);
        let seen = [x - width / 2.0, y - height / 2.0].map(|it| it / (zoom * height));
        let [eye, ray] =
            [[0.0, 0.0, -self.distance], [seen[0], seen[1], self.distance]].map(|mut it| {
                for (angle, [a, b]) in self.angles.into_iter().zip([[1, 2], [2, 0], [0, 1]]).rev() {
                    let (sin, cos) = angle.sin_cos();
                    (it[a], it[b]) = (it[a] * cos - it[b] * sin, it[a] * sin + it[b] * cos);
                }
                it
            });
        let sunk = |x: f32| self.curl * (0.5 - x).clamp(0.0, 1.1).powi(3);
        let hit = (0..4).fold([0.5, 0.0], |[x, _], _| {
            [0, 1].map(|axis| eye[axis] + ray[axis] * (sunk(x) - eye[2]) / ray[2])
        });
        let longer = page.width().max(page.height()) as f32;
        [hit[0] * longer + page.width() as f32 / 2.0, hit[1] * longer + page.height() as f32 / 2.0]
    }

    /// As a JPEG file.
    pub fn of(&self, page: &RgbImage, dice: &mut Dice) -> Vec<u8> {
        let [width, height] = self.size;
        let [falling, shading] = [self.falloff[0], self.shadow[0]].map(f32::sin_cos);
        let sharp = RgbImage::from_fn(width, height, |x, y| {
            let [u, v] = self.place_on(page, [x as f32 + 0.5, y as f32 + 0.5]);
            let own = interpolate_bilinear(page, u - 0.5, v - 0.5)
                .map_or([self.table; 3], |it| it.0.map(|part| f32::from(part) / 255.0));
            let along = |(sin, cos): (f32, f32)| {
                (x as f32 / width as f32 - 0.5) * cos + (y as f32 / height as f32 - 0.5) * sin
            };
            let [_, offset, edge, depth] = self.shadow;
            let shade = depth * ((along(shading) - offset) / edge).clamp(0.0, 1.0);
            let light = (1.0 - self.falloff[1] * (0.6 + along(falling))) * (1.0 - shade);
            Rgb([0, 1, 2].map(|part| (own[part] * self.light[part] * light) as u8))
        });
        let mut photo = blur(&sharp, self.blur);
        for pixel in photo.pixels_mut() {
            // The sum of three even draws is nearly normal, with a deviation of 1.
            let grain = self.noise * (0..3).map(|_| between(dice, -1.0, 1.0)).sum::<f32>();
            pixel.0 = pixel.0.map(|part| (f32::from(part) + grain) as u8);
        }
        let mut file = Vec::new();
        JpegEncoder::new_with_quality(&mut file, self.quality).encode_image(&photo).unwrap();
        file
    }
}
