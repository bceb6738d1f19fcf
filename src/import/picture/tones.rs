//! Tells ink from paper by how light each pixel is.

use image::{DynamicImage, GenericImageView};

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
/// Two pixels that share a line have together at least this percentage of ink's least depth.
const SHARED_LINE_PERCENT: i32 = 130;
/// Those on either side of them have at most this percentage.
const BESIDE_A_LINE_PERCENT: i32 = 40;
/// Shared lines are looked for only if ink is more than this deep.
const LEAST_DEPTH_FOR_LINES: i32 = 20;
/// In pixels: the light on a picture is measured only in blocks of at least this side.
const SMALLEST_BLOCK: usize = 8;
/// The share of a block that is darker than the tone taken as its light.
const LIGHT_QUANTILE: f64 = 0.9;
/// A block is paper if its median tone is at least this.
const DARKEST_PAPER: f32 = 70.0;
/// And at least this share of its light.
const PAPER_EVENNESS: f32 = 0.8;
/// A photograph's blocks of paper have at least so many different lights.
const FEWEST_LIGHTS: usize = 16;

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

/// How a picture is split into ink and paper.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Split {
    /// The ink is the light part.
    pub is_inverted: bool,
    /// Pale lines are ink too, as in a picture that was scaled down.
    pub takes_faint: bool,
}

pub(super) struct Tones {
    plane: Plane<u8>,
    darkest: i32,
    lightest: i32,
    /// The darkest tone that is light.
    middle: i32,
}

impl Tones {
    pub async fn of(colours: &Plane<Rgb>) -> Self {
        let mut plane = colours.map(lightness).await;
        // Blue lines are hardly lighter than the black that they are on.
        if plane.values.iter().all(|&tone| tone < DIM_PICTURE) {
            plane = colours.map(|[red, green, blue]| red.max(green).max(blue)).await;
        }
        let is_photograph = even_out_light(&mut plane).await;
        let counts = histogram(plane.values.iter().copied());
        let [darkest, lightest] =
            EXTREME_QUANTILES.map(|share| i32::from(quantile(&counts, share)));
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

    pub async fn ink(&self, Split { is_inverted, takes_faint }: Split) -> Plane<bool> {
        // How far a pixel is from the tone of the paper, and how far ink is at least.
        let (paper, sign) = if is_inverted { (self.darkest, -1) } else { (self.lightest, 1) };
        let depth = |tone: u8| sign * (paper - i32::from(tone));
        let mut least = sign * (paper - self.middle) + i32::from(!is_inverted);
        if takes_faint {
            least /= 2;
        }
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

fn histogram(tones: impl Iterator<Item = u8>) -> [usize; 256] {
    let mut counts = [0; 256];
    tones.for_each(|tone| counts[usize::from(tone)] += 1);
    counts
}

/// The tone that a `share` of the pixels are darker than.
fn quantile(counts: &[usize; 256], share: f64) -> u8 {
    let mut left = (counts.iter().sum::<usize>() as f64 * share) as usize;
    let reaches = |&count: &usize| left.checked_sub(count).map(|rest| left = rest).is_none();
    counts.iter().position(reaches).unwrap_or(255) as u8
}

/// Makes the paper white throughout, if the light on it varies as in a photograph. Says if it did.
async fn even_out_light(tones: &mut Plane<u8>) -> bool {
    const BLOCKS: usize = 12;
    let size = tones.size();
    if size[0].min(size[1]) < SMALLEST_BLOCK * BLOCKS {
        return false;
    }
    let blocks = Plane::from_fn([BLOCKS; 2], |block| {
        let [low, high] =
            [0, 1].map(|end| [0, 1].map(|axis| (block[axis] + end) * size[axis] / BLOCKS));
        let counts = histogram(Area { low, high }.each().step_by(3).map(|pixel| tones[pixel]));
        [0.5, LIGHT_QUANTILE].map(|share| f32::from(quantile(&counts, share)))
    })
    .await;
    let is_paper =
        |&&[median, light]: &&[f32; 2]| median >= DARKEST_PAPER && median >= PAPER_EVENNESS * light;
    let papers = histogram(blocks.values.iter().filter(is_paper).map(|&[_, light]| light as u8));
    let is_mostly_paper = 3 * papers.iter().sum::<usize>() >= 2 * BLOCKS * BLOCKS;
    if !is_mostly_paper || papers.iter().filter(|&&count| count > 0).count() < FEWEST_LIGHTS {
        return false;
    }
    let dimmest = f32::from(quantile(&papers, 0.0));
    let paper = |pixel: Pixel| {
        // Between the middles of the four nearest blocks.
        let [x, y] = [0, 1].map(|axis| {
            let at = (pixel[axis] * BLOCKS) as f32 / size[axis] as f32 - 0.5;
            at.clamp(0.0, BLOCKS as f32 - 1.001)
        });
        let light = |dx, dy| blocks[[x as usize + dx, y as usize + dy]][1].max(dimmest);
        let row = |dy| light(0, dy) + (light(1, dy) - light(0, dy)) * x.fract();
        row(0) + (row(1) - row(0)) * y.fract()
    };
    *tones =
        Plane::from_fn(size, |pixel| (255.0 * f32::from(tones[pixel]) / paper(pixel)) as u8).await;
    true
}
