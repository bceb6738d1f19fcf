//! A PNG or JPEG as a tile map: a pixel is a tile, and dark is solid. Or as a mask.

use std::io::Cursor;

use image::{
    DynamicImage, GenericImageView, ImageDecoder, ImageError, ImageFormat, ImageReader, Pixel,
};

use super::ends::MarkedEnds;
use super::{Fault, MAX_FILE_BYTES, Opened, ReadError};
use crate::generate::{Bitmap, Mask};
use crate::maze::{Grid, MAX_SIDE, Maze, Terrain};
use crate::slices;

pub(super) fn format_of(bytes: &[u8]) -> Option<ImageFormat> {
    image::guess_format(bytes).ok().filter(|f| matches!(f, ImageFormat::Png | ImageFormat::Jpeg))
}

pub(crate) fn is_picture(bytes: &[u8]) -> bool {
    format_of(bytes).is_some()
}

pub(super) async fn read(
    bytes: &[u8],
    format: ImageFormat,
    max_side: u32,
) -> Result<Opened, Fault> {
    let picture = decode(bytes, format, max_side)?;
    let (width, height) = picture.dimensions();
    let mut rows: Vec<Vec<bool>> = Vec::new();
    let (mut left, mut right) = (width as usize, 0);
    for y in 0..height {
        slices::pause().await;
        let row: Vec<bool> = (0..width).map(|x| is_dark(picture.get_pixel(x, y))).collect();
        left = left.min(row.iter().position(|&dark| dark).unwrap_or(left));
        right = right.max(row.iter().rposition(|&dark| dark).unwrap_or(right));
        rows.push(row);
    }
    drop(picture);
    let has_dark = |row: &Vec<bool>| row.contains(&true);
    let (rows, columns) = match rows.iter().position(has_dark).zip(rows.iter().rposition(has_dark))
    {
        Some((top, bottom)) => (&rows[top..=bottom], left..right + 1),
        None => (&rows[..], 0..width as usize),
    };

    let grid = Grid::new(columns.len() as u32, rows.len() as u32)?;
    let mut maze = Maze::open(grid);
    for (row, y) in rows.iter().zip(0..) {
        for (id, _) in grid.row(y).zip(&row[columns.clone()]).filter(|(_, dark)| **dark) {
            maze.set_terrain(id, Terrain::SOLID);
        }
        slices::pause().await;
    }
    let guessed = MarkedEnds::default().place_on_tiles(&mut maze)?;
    let cropped = ((grid.width(), grid.height()) != (width, height))
        .then(|| format!("a light margin was cropped, leaving {}x{}", grid.width(), grid.height()));
    Ok(Opened::drawn(maze, guessed, cropped.into_iter().collect()))
}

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
    let format = format_of(bytes).ok_or_else(|| Fault::new("a mask is a PNG or JPEG picture"))?;
    let picture = decode(bytes, format, MAX_SIDE)?;
    let (width, height) = picture.dimensions();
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

fn decode(bytes: &[u8], format: ImageFormat, max_side: u32) -> Result<DynamicImage, Fault> {
    let too_big = |size| {
        Fault::new(format!("the picture{size} is over the limit of {max_side} pixels a side"))
    };
    let failed = |error| match error {
        ImageError::Limits(_) => too_big(String::new()),
        _ => {
            Fault::new(format!("the picture is damaged or cut short: {}", error.to_string().trim()))
        }
    };
    // The JPEG decoder paints what is missing grey and says nothing.
    if format == ImageFormat::Jpeg && !is_whole_jpeg(bytes) {
        return Err(Fault::new("the picture is cut short"));
    }
    let mut decoder =
        ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(failed)?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > max_side {
        return Err(too_big(format!(", at {width}x{height},")));
    }
    let orientation = decoder.orientation().map_err(failed)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(failed)?;
    picture.apply_orientation(orientation);
    Ok(picture)
}

/// Whether it has the marker that ends a picture. A segment is passed over by its length, since it
/// may hold a thumbnail with such a marker of its own.
fn is_whole_jpeg(mut bytes: &[u8]) -> bool {
    loop {
        let passed = match *bytes {
            [] => return false,
            [0xff, 0xd9, ..] => return true,
            [0xff, 0xc0..=0xcf | 0xda..=0xfe, high, low, ..] => {
                2 + usize::from(u16::from_be_bytes([high, low]))
            }
            _ => 1,
        };
        bytes = bytes.get(passed..).unwrap_or_default();
    }
}

/// Whether a pixel is darker than mid-grey when laid on white.
fn is_dark(pixel: image::Rgba<u8>) -> bool {
    let [light, opacity] = pixel.to_luma_alpha().0.map(u32::from);
    (255 - light) * opacity > 127 * 255
}
