//! A drawing as PNG.

use std::io::Write;

use super::WriteError;
use super::drawing::{Drawing, raster};
use crate::slices;

pub(super) async fn write(out: &mut impl Write, drawing: &Drawing) -> Result<(), WriteError> {
    let (pixmap, mut file) = (raster::paint(drawing).await?, Vec::new());
    let mut encoder = png::Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgb);
    // Most rows of a maze repeat the one above.
    encoder.set_filter(png::Filter::Up);
    encoder.set_deflate_compression(png::DeflateCompression::Level(3));
    let mut writer = encoder.write_header().map_err(WriteError::other)?;
    let mut stream = writer.stream_writer_with_size(1 << 16).map_err(WriteError::other)?;
    let mut colours = Vec::new();
    for row in pixmap.pixels().chunks(pixmap.width() as usize) {
        colours.clear();
        row.iter().for_each(|pixel| colours.extend([pixel.red(), pixel.green(), pixel.blue()]));
        stream.write_all(&colours)?;
        slices::pause().await;
    }
    stream.finish().map_err(WriteError::other)?;
    writer.finish().map_err(WriteError::other)?;
    Ok(out.write_all(&file)?)
}
