//! The light on a photographed page, and the page as it would look in even, white light.
//!
//! A morphological closing wipes out all that is thinner than its window. What is left is the
//! paper, with its shadows, and each pixel is divided by that.

use super::filters::{Histogram, mean};
use super::regions::{Joined, Regions};
use super::tones::{Rgb, lightness};
use crate::import::plane::Plane;

/// The light is measured in about so many blocks along the picture's longer side.
const BLOCKS: usize = 240;
/// In blocks: the closing's radius. Ink that is twice as thick would pass for a shadow.
const THICKEST_INK: usize = 10;
/// In pixels: a smaller picture is no photograph.
const SMALLEST_SIDE: usize = 96;
/// A photograph's paper has at least so many tones that are common.
const FEWEST_LIGHTS: usize = 12;
/// A tone is common if one block in so many has it.
const BLOCKS_A_COMMON_LIGHT: usize = 300;
/// Paper of this tone may be a drawing's, whose soft edges and shaded walls have many tones too.
const WHITE: u8 = 240;
/// But two tones cover more than this percentage of a drawing's paper.
const TWO_TONES_PERCENT: usize = 70;
/// A pixel is paper if it has this share of the paper's tone.
const DARKEST_PAPER_SHARE: f32 = 0.7;
/// At least this percentage of a photograph's lit part is paper, judged from one pixel in so many.
const PAPER_PERCENT: usize = 35;
const SAMPLE_SPACING: usize = 37;
/// The contrast on dark paper is multiplied by no more than this, since its noise is too.
const MOST_GAIN: f32 = 3.0;

pub(super) struct Lighting {
    /// The side of a block, in pixels.
    block: usize,
    /// The tone of the paper in each block.
    paper: Plane<u8>,
    /// Darker paper may be a table, and its colour is mostly noise.
    dark: u8,
    /// The colour of the light, as a factor for red, green and blue.
    cast: [f32; 3],
}

impl Lighting {
    /// `None` for a drawing or a scan, whose paper has one tone or a few.
    pub async fn of(colours: &Plane<Rgb>) -> Option<Self> {
        if colours.area().shortest() < SMALLEST_SIDE {
            return None;
        }
        let block = colours.area().longest().div_ceil(BLOCKS);
        let light_half = Plane::from_fn(colours.size_in_blocks(block), |at| {
            let pixels = colours.block(at, block);
            let middle = mean(pixels.clone().map(lightness)).saturating_sub(1);
            let light = pixels.filter(|&it| lightness(it) >= middle);
            [0, 1, 2].map(|part| mean(light.clone().map(|it| it[part])))
        })
        .await;
        let lightest = light_half.map(lightness).await.dilated(THICKEST_INK).await;
        // One block more, so that the edge of a shadow errs towards white and leaves no dark line.
        let closed = lightest.eroded(THICKEST_INK + 1).await;
        let bright = Histogram::of(closed.values.iter().copied()).quantile(0.9);
        let dark = bright / 2;
        let lights =
            |least: u8| Histogram::of(closed.values.iter().copied().filter(|&it| it >= least));
        let is_photograph = match bright {
            WHITE.. => is_uneven(lights(dark), TWO_TONES_PERCENT),
            _ => is_uneven(lights(0), 100),
        };
        // Light lines on a dark ground pass for paper too, but are little of the picture.
        let pixels = colours.area().each().step_by(SAMPLE_SPACING);
        let tones =
            pixels.map(|[x, y]| (lightness(colours[[x, y]]), closed[[x / block, y / block]]));
        let (mut paper, mut lit) = (0, 0);
        for (own, light) in tones.filter(|&(_, light)| light >= dark) {
            paper += usize::from(f32::from(own) >= DARKEST_PAPER_SHARE * f32::from(light));
            lit += 1;
        }
        if !is_photograph || 100 * paper < PAPER_PERCENT * lit {
            return None;
        }
        // What is dark and wide is thick ink, unless it runs out of the picture as a table does.
        let patches =
            Regions::of(&closed.map(|it| it < dark).await, Joined::BySides, |it| it).await;
        let is_ink = |at| {
            patches.at(at).is_some_and(|it| closed.area().margin_round(patches.all[it].area) > 0)
        };
        let paper = |at| if is_ink(at) { dark + 1 } else { closed[at] };
        let lit = || light_half.values.iter().filter(|&&it| lightness(it) >= bright);
        let white = [0, 1, 2].map(|part| Histogram::of(lit().map(|it| it[part])).quantile(0.5));
        let cast = white.map(|part| f32::from(part.max(1)) / f32::from(lightness(white).max(1)));
        Some(Self { block, paper: Plane::from_fn(closed.size(), paper).await, dark, cast })
    }

    /// `colours` is the same picture, `factor` times smaller.
    pub async fn evened(&self, colours: &Plane<Rgb>, factor: usize) -> Plane<Rgb> {
        let scale = factor as f32 / self.block as f32;
        Plane::from_fn(colours.size(), |pixel| {
            let paper =
                self.paper.interpolated(pixel.map(|it| (it as f32 + 0.5) * scale), f32::from);
            let (colour, gain) = (colours[pixel], (255.0 / paper).min(MOST_GAIN));
            let parts = match paper < f32::from(self.dark) {
                true => [f32::from(lightness(colour)); 3],
                false => [0, 1, 2].map(|part| f32::from(colour[part]) / self.cast[part]),
            };
            parts.map(|part| (255.0 - (paper - part) * gain) as u8)
        })
        .await
    }
}

/// Whether many tones are common, and the two commonest cover at most so much.
fn is_uneven(Histogram(mut counts): Histogram, two_tones_percent: usize) -> bool {
    counts.sort_unstable_by(|one, other| other.cmp(one));
    let blocks: usize = counts.iter().sum();
    BLOCKS_A_COMMON_LIGHT * counts[FEWEST_LIGHTS - 1] >= blocks
        && 100 * (counts[0] + counts[1]) <= two_tones_percent * blocks
}
