//! Tells ink from paper by how light each pixel is.

use image::{DynamicImage, GenericImageView};

use super::filters::Histogram;
use super::noise;
use super::plane::{Area, Pixel, Plane};

/// A pixel with more opacity than this is solid.
const HALF_OPAQUE: u8 = 127;
/// A darker tone than this can be seen on white.
const SHOWS_ON_WHITE: u8 = 220;
/// If no tone reaches this, the brightest part of each colour stands for its tone.
const DIM_PICTURE: u8 = 100;
/// The shares of the pixels that are darker than the tones taken as the darkest and lightest.
const EXTREME_QUANTILES: [f64; 2] = [0.0005, 0.9995];
/// With less between those two tones, a picture has no ink and paper of its own to tell apart.
const LEAST_CONTRAST: i32 = 40;
/// In a photograph, paper begins this percentage of the way from the darkest to the lightest.
const PHOTOGRAPH_SPLIT_PERCENT: i32 = 60;
/// Where paper begins in any other picture, if that has tones on both sides of it.
const MID_GREY: i32 = 128;
/// A picture that does not reach below the first tone and above the second is split halfway.
const AROUND_MID_GREY: [i32; 2] = [117, 138];
/// Paper with a greater standard deviation than this is smoothed before it is split.
const GRAINY: f32 = 3.0;

pub(super) type Rgb = [u8; 3];

/// A part of a picture as it looks on white or, if nothing of it would show there, on black.
pub(super) async fn colours(picture: &DynamicImage, area: Area) -> Plane<Rgb> {
    let (mut has_dark, mut has_clear, mut has_solid) = (false, false, false);
    let pixel =
        |[x, y]: Pixel| picture.get_pixel((area.low[0] + x) as u32, (area.low[1] + y) as u32).0;
    let on_white = Plane::from_fn(area.size(), |at| {
        let [colour @ .., opacity] = pixel(at);
        (has_clear, has_solid) = (has_clear || opacity == 0, has_solid || opacity > HALF_OPAQUE);
        let colour =
            if opacity == 255 { colour } else { colour.map(|part| !faded(!part, opacity)) };
        has_dark = has_dark || lightness(colour) < SHOWS_ON_WHITE;
        colour
    })
    .await;
    if has_dark || !has_clear || !has_solid {
        return on_white;
    }
    let on_black = |[colour @ .., opacity]: [u8; 4]| colour.map(|part| faded(part, opacity));
    Plane::from_fn(area.size(), |at| on_black(pixel(at))).await
}

/// A whole picture as the reader sees it, as RGBA bytes to draw on.
pub(crate) async fn opaque_pixels(picture: &DynamicImage) -> Vec<u8> {
    let whole = Area { low: [0, 0], high: [picture.width() as usize, picture.height() as usize] };
    let opaque = colours(picture, whole).await.map(|[r, g, b]| [r, g, b, 255]).await;
    opaque.values.into_flattened()
}

fn faded(part: u8, opacity: u8) -> u8 {
    (u32::from(part) * u32::from(opacity)).div_ceil(255) as u8
}

pub(super) fn lightness([red, green, blue]: Rgb) -> u8 {
    ((2126 * u32::from(red) + 7152 * u32::from(green) + 722 * u32::from(blue)) / 10_000) as u8
}

pub(super) struct Tones {
    plane: Plane<u8>,
    /// The darkest tone that is light.
    middle: i32,
}

impl Tones {
    pub async fn of(colours: &Plane<Rgb>, is_photograph: bool) -> Self {
        let mut plane = colours.map(lightness).await;
        // Blue lines are hardly lighter than the black that they are on.
        if plane.values.iter().all(|&tone| tone < DIM_PICTURE) {
            plane = colours.map(|[red, green, blue]| red.max(green).max(blue)).await;
        }
        if is_photograph && noise::deviation(&plane, 1, |_| true) > GRAINY {
            plane = plane.blurred(1).await;
        }
        let counts = Histogram::of(plane.values.iter().copied());
        let [darkest, lightest] = EXTREME_QUANTILES.map(|share| i32::from(counts.quantile(share)));
        let middle = match lightest - darkest {
            contrast if is_photograph && contrast >= LEAST_CONTRAST => {
                darkest + contrast * PHOTOGRAPH_SPLIT_PERCENT / 100
            }
            contrast
                if contrast >= LEAST_CONTRAST
                    && (darkest > AROUND_MID_GREY[0] || lightest < AROUND_MID_GREY[1]) =>
            {
                darkest + contrast / 2
            }
            _ => MID_GREY,
        };
        Self { plane, middle }
    }

    pub fn is_dark(&self, pixel: Pixel) -> bool {
        i32::from(self.plane[pixel]) < self.middle
    }

    pub async fn ink(&self, is_inverted: bool) -> Plane<bool> {
        self.plane.map(|tone| (i32::from(tone) < self.middle) != is_inverted).await
    }
}

/// A tone in which every strong colour is dark, so that a yellow line shows on white paper.
pub(super) fn tone_on_white(colour @ [red, green, blue]: Rgb) -> u8 {
    lightness(colour).midpoint(red.min(green).min(blue))
}
