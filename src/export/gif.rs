//! Drawings as the frames of a GIF. Each frame holds only the pixels that changed.

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use tiny_skia::{Color, Pixmap, PixmapPaint, Transform};

use super::drawing::{Colour, Drawing, raster};
use crate::document::WriteError;
use crate::maze::slices;

/// Larger drawings are shrunk, which blurs their walls to grey.
pub(crate) const MOST_PIXELS_A_SIDE: u32 = 1100;

const TRANSPARENT: u8 = 255;

pub(crate) struct GifEncoder {
    /// NewSearch at the first frame, which sets the size.
    encoder: Option<Encoder<Vec<u8>>>,
    palette: Vec<Colour>,
    /// For each colour met so far, at six bits a channel, its place in the palette.
    nearest: Vec<Option<u8>>,
    shown: Vec<u8>,
}

impl GifEncoder {
    pub fn new() -> Self {
        let nearest = vec![None; 1 << 18];
        Self { encoder: None, palette: Colour::palette(), nearest, shown: Vec::new() }
    }

    /// Adds a frame of drawings side by side, of the same size as the other frames, that lasts so
    /// many hundredths of a second.
    pub async fn add(&mut self, drawings: &[Drawing], delay: u16) -> Result<(), WriteError> {
        let pixmap = side_by_side(drawings).await?;
        let shrink = pixmap.width().max(pixmap.height()).div_ceil(MOST_PIXELS_A_SIDE);
        let (width, height) = (pixmap.width().div_ceil(shrink), pixmap.height().div_ceil(shrink));
        self.shown.resize((width * height) as usize, TRANSPARENT);
        let mut changes = Vec::with_capacity(self.shown.len());
        for y in 0..height {
            for x in 0..width {
                let index = self.index_of(average(&pixmap, x * shrink, y * shrink, shrink));
                let before = std::mem::replace(&mut self.shown[changes.len()], index);
                changes.push(if before == index { TRANSPARENT } else { index });
            }
            slices::pause().await;
        }
        let (width, height) = (width as u16, height as u16);
        let encoder = match &mut self.encoder {
            Some(encoder) => encoder,
            none => {
                let mut colours: Vec<u8> =
                    self.palette.iter().flat_map(|colour| colour.0).collect();
                colours.resize(3 * 256, 255);
                let mut encoder =
                    Encoder::new(Vec::new(), width, height, &colours).map_err(WriteError::other)?;
                encoder.set_repeat(Repeat::Infinite).map_err(WriteError::other)?;
                none.insert(encoder)
            }
        };
        let (dispose, transparent) = (DisposalMethod::Keep, Some(TRANSPARENT));
        let frame = Frame {
            width,
            height,
            delay,
            dispose,
            transparent,
            buffer: changes.into(),
            ..Frame::default()
        };
        encoder.write_frame(&frame).map_err(WriteError::other)
    }

    fn index_of(&mut self, colour: [u8; 3]) -> u8 {
        let key = colour.iter().fold(0, |key, &level| key << 6 | usize::from(level >> 2));
        *self.nearest[key].get_or_insert_with(|| {
            let distance = |known: &Colour| -> u32 {
                known
                    .0
                    .iter()
                    .zip(colour)
                    .map(|(own, level)| u32::from(own.abs_diff(level)).pow(2))
                    .sum()
            };
            self.palette
                .iter()
                .zip(0..TRANSPARENT)
                .min_by_key(|(known, _)| distance(known))
                .map_or(0, |(_, index)| index)
        })
    }

    pub fn finish(self) -> Result<Vec<u8>, WriteError> {
        self.encoder.map_or(Ok(Vec::new()), Encoder::into_inner).map_err(WriteError::other)
    }
}

async fn side_by_side(drawings: &[Drawing]) -> Result<Pixmap, WriteError> {
    let mut panes = Vec::new();
    for drawing in drawings {
        panes.push(raster::paint(drawing).await?);
    }
    if panes.len() == 1 {
        return Ok(panes.remove(0));
    }
    let height = panes.iter().map(Pixmap::height).max().unwrap_or(0);
    let whole = Pixmap::new(panes.iter().map(Pixmap::width).sum(), height);
    let (mut whole, mut left) =
        (whole.ok_or_else(|| WriteError::other("the frame is too large"))?, 0);
    whole.fill(Color::WHITE);
    for pane in panes {
        whole.draw_pixmap(
            left,
            0,
            pane.as_ref(),
            &PixmapPaint::default(),
            Transform::identity(),
            None,
        );
        left += pane.width() as i32;
        slices::pause().await;
    }
    Ok(whole)
}

/// The mean colour of a square of pixels, as far as it lies within the picture.
fn average(pixmap: &Pixmap, left: u32, top: u32, side: u32) -> [u8; 3] {
    let (right, bottom) = ((left + side).min(pixmap.width()), (top + side).min(pixmap.height()));
    let (pixels, mut sums) = (pixmap.pixels(), [0; 3]);
    for row in (top..bottom).map(|y| y * pixmap.width()) {
        for pixel in &pixels[(row + left) as usize..(row + right) as usize] {
            sums[0] += u32::from(pixel.red());
            sums[1] += u32::from(pixel.green());
            sums[2] += u32::from(pixel.blue());
        }
    }
    let count = (right - left) * (bottom - top);
    [(sums[0] / count) as u8, (sums[1] / count) as u8, (sums[2] / count) as u8]
}
