//! Tells ink from paper by how light each pixel is.

use image::{DynamicImage, GenericImageView};

use super::filters::Histogram;
use super::noise;
use crate::import::plane::{Area, Pixel, Plane};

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
/// Two pixels that share a line have together at least this percentage of ink's least depth.
const SHARED_LINE_PERCENT: i32 = 130;
/// Those on either side of them have at most this percentage.
const BESIDE_A_LINE_PERCENT: i32 = 40;
/// Shared lines are looked for only if ink is more than this deep.
const LEAST_DEPTH_FOR_LINES: i32 = 20;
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
    darkest: i32,
    lightest: i32,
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
        if is_photograph && noise::deviation(&plane, 1, noise::GRAIN, |_| true) > GRAINY {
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
        Self { plane, darkest, lightest, middle }
    }

    pub fn is_dark(&self, pixel: Pixel) -> bool {
        i32::from(self.plane[pixel]) < self.middle
    }

    pub async fn ink(&self, is_inverted: bool) -> Plane<bool> {
        // How far a pixel is from the tone of the paper, and how far ink is at least.
        let (paper, sign) = if is_inverted { (self.darkest, -1) } else { (self.lightest, 1) };
        let depth = |tone: u8| sign * (paper - i32::from(tone));
        let least = sign * (paper - self.middle) + i32::from(!is_inverted);
        let half = least.min((self.lightest - self.darkest) / 2);
        // A line that is one pixel wide may fall between two, and make each too pale to be ink.
        let is_shared_line = |[x, y]: Pixel, own: i32| {
            [[1, 0], [-1, 0], [0, 1], [0, -1]].into_iter().any(|[dx, dy]: [isize; 2]| {
                let at = |steps| {
                    self.plane
                        .get([x.wrapping_add_signed(steps * dx), y.wrapping_add_signed(steps * dy)])
                };
                let [before, next, after] = [-1, 1, 2].map(|steps| at(steps).map_or(0, depth));
                next <= own
                    && 100 * (own + next) >= SHARED_LINE_PERCENT * half
                    && 100 * before.max(after) <= BESIDE_A_LINE_PERCENT * half
            })
        };
        Plane::from_fn(self.plane.size(), |pixel| match depth(self.plane[pixel]) {
            own if own >= least => true,
            own => half > LEAST_DEPTH_FOR_LINES && 2 * own > half && is_shared_line(pixel, own),
        })
        .await
    }
}

/// A tone in which every strong colour is dark, so that a yellow line shows on white paper.
pub(super) fn tone_on_white(colour @ [red, green, blue]: Rgb) -> u8 {
    lightness(colour).midpoint(red.min(green).min(blue))
}
