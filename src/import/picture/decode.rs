//! Bytes to pixels, within the limits.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};

use crate::document::{Fault, ReadError};
use crate::maze::MAX_SIDE;

/// In pixels: a larger picture than the limit of a maze is shrunk, up to this side.
pub(super) const LARGEST_PHOTOGRAPH: u32 = 2 * MAX_SIDE;
/// What a decoder may hold beside the pixels. A PNG's colour profile can inflate without end.
const MOST_PNG_BYTES: u64 = 16 << 20;
/// The other decoders count a whole frame.
const MOST_BYTES: u64 = 160 << 20;
/// A BMP has a zero byte within so many, and text has none.
const BMP_HEADER_BYTES: usize = 18;
/// How far into a file a PNM's header is looked for.
const PNM_HEADER_BYTES: usize = 4096;

fn format_of(bytes: &[u8]) -> Option<ImageFormat> {
    // A title above a maze in text may begin with `BM` or `P2` too.
    image::guess_format(bytes).ok().filter(|format| match format {
        ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::Gif | ImageFormat::WebP => true,
        ImageFormat::Bmp => bytes.iter().take(BMP_HEADER_BYTES).any(|&byte| byte == 0),
        ImageFormat::Pnm => has_pnm_header(bytes),
        _ => false,
    })
}

fn has_pnm_header(bytes: &[u8]) -> bool {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(PNM_HEADER_BYTES)]);
    let lines = head.lines().map(|line| line.split('#').next().unwrap_or_default());
    let words: Vec<&str> = lines.flat_map(str::split_whitespace).take(3).collect();
    let is_size = |word: &str| word.parse::<u64>().is_ok_and(|size| size > 0);
    matches!(words[..], [kind, width, height] if kind.len() == 2 && is_size(width) && is_size(height))
}

pub(crate) fn is_picture(bytes: &[u8]) -> bool {
    format_of(bytes).is_some()
}

pub(super) fn too_big([width, height]: [u32; 2], max_side: u32) -> Fault {
    Fault::new(format!(
        "the picture, at {width}x{height}, is over the limit of {max_side} pixels a side; a larger \
         one is shrunk only if its corridors are wide, and up to {LARGEST_PHOTOGRAPH}"
    ))
}

pub(super) fn decode(bytes: &[u8]) -> Result<DynamicImage, Fault> {
    let format = format_of(bytes).ok_or_else(|| {
        Fault::new("this is no PNG, JPEG, GIF, BMP, WebP, PBM, PGM or PPM picture")
    })?;
    let most_bytes = if format == ImageFormat::Png { MOST_PNG_BYTES } else { MOST_BYTES };
    let failed = |error| {
        Fault::new(match error {
            ImageError::Limits(_) => format!(
                "the picture is over the limit of {MAX_SIDE} pixels a side, or of {} MiB to unpack it",
                most_bytes >> 20
            ),
            _ => format!("the picture is damaged or cut short: {}", error.to_string().trim()),
        })
    };
    // The JPEG decoder paints what is missing grey and says nothing.
    if format == ImageFormat::Jpeg && !is_whole_jpeg(bytes) {
        return Err(Fault::new("the picture is cut short"));
    }
    let (mut reader, mut limits) =
        (ImageReader::with_format(Cursor::new(bytes), format), Limits::default());
    limits.max_alloc = Some(most_bytes);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(failed)?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > LARGEST_PHOTOGRAPH {
        return Err(too_big([width, height], MAX_SIDE));
    }
    if decoder.total_bytes() > MOST_BYTES {
        let most = MOST_BYTES >> 20;
        return Err(Fault::new(format!(
            "the picture, at {width}x{height}, is over {MAX_SIDE} pixels a side and over the \
             limit of {most} MiB for its pixels"
        )));
    }
    if width.min(height) == 0 {
        return Err(Fault::new("the picture is empty"));
    }
    // The WebP decoder would allocate whatever length the orientation's chunk claims.
    let orientation =
        (format != ImageFormat::WebP).then(|| decoder.orientation()).transpose().map_err(failed)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(failed)?;
    orientation.into_iter().for_each(|orientation| picture.apply_orientation(orientation));
    Ok(picture)
}

pub(crate) fn decode_picture(bytes: &[u8]) -> Result<DynamicImage, ReadError> {
    decode(bytes).map_err(|fault| fault.of("the picture"))
}

pub(super) fn is_animated_gif(bytes: &[u8]) -> bool {
    let mut options = gif::DecodeOptions::new();
    options.skip_frame_decoding(true);
    options.read_info(bytes).is_ok_and(|mut frames| {
        (0..2).all(|_| frames.next_frame_info().is_ok_and(|frame| frame.is_some()))
    })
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
