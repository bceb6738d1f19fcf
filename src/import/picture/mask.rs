//! A picture as the outline for a new maze.

use image::{GenericImageView, Pixel};

use super::decode::{decode, is_picture};
use crate::document::{Fault, MAX_FILE_BYTES, ReadError};
use crate::generate::{Bitmap, Mask};
use crate::maze::{MAX_SIDE, slices};

/// A pixel is dark if it is more than this far from white, out of 255.
const HALF_DARK: u32 = 127;

/// The dark area of a picture, margin and all. `name` is only for the error message.
pub(crate) async fn read_mask_in_slices(name: &str, bytes: &[u8]) -> Result<Mask, ReadError> {
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(ReadError::too_large(name));
    }
    read_mask(bytes).await.map_err(|fault| fault.of(name))
}

async fn read_mask(bytes: &[u8]) -> Result<Mask, Fault> {
    if bytes.is_empty() {
        return Err(Fault::new("the file is empty"));
    }
    if !is_picture(bytes) {
        return Err(Fault::new("a mask is a picture, such as a PNG or JPEG"));
    }
    let picture = decode(bytes)?;
    let (width, height) = picture.dimensions();
    if width.max(height) > MAX_SIDE {
        return Err(Fault::new(format!("a mask is over the limit of {MAX_SIDE} pixels a side")));
    }
    let mut bitmap = Bitmap::light(width, height);
    for y in 0..height {
        (0..width).filter(|&x| is_dark(picture.get_pixel(x, y))).for_each(|x| bitmap.darken(x, y));
        slices::pause().await;
    }
    if bitmap.is_all_light() {
        return Err(Fault::new("the picture has no dark area to make a mask of"));
    }
    Ok(Mask::picture(bitmap))
}

/// Whether a pixel is darker than mid-grey when laid on white.
fn is_dark(pixel: image::Rgba<u8>) -> bool {
    let [light, opacity] = pixel.to_luma_alpha().0.map(u32::from);
    (255 - light) * opacity > HALF_DARK * 255
}
