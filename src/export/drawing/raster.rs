//! Paints a drawing in pixels, one pixel for each unit of length.

use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Pixmap, PremultipliedColorU8, Rect, Stroke, Transform,
};

use super::{Colour, Drawing, Layer, Shape};
use crate::document::WriteError;
use crate::generate::lettering;
use crate::maze::slices;

pub(crate) async fn paint(drawing: &Drawing) -> Result<Pixmap, WriteError> {
    let mut pixmap = Pixmap::new(drawing.width as u32, drawing.height as u32)
        .ok_or_else(|| WriteError::other("the picture is too large to paint"))?;
    for band in pixmap.data_mut().chunks_mut(1 << 20) {
        band.fill(255);
        slices::pause().await;
    }
    for layer in &drawing.layers {
        for (colour, shape) in &layer.shapes {
            paint_shape(&mut pixmap, layer, *colour, shape);
            slices::pause().await;
        }
    }
    Ok(pixmap)
}

fn paint_shape(pixmap: &mut Pixmap, layer: &Layer, colour: Colour, shape: &Shape) {
    let Layer { scale, offset, .. } = *layer;
    let placing = Transform::from_row(scale, 0.0, 0.0, scale, offset.x, offset.y);
    let (Colour([red, green, blue]), mut paint) = (colour, Paint::default());
    paint.set_color_rgba8(red, green, blue, 255);
    match shape {
        Shape::Rectangles(rectangles) => {
            if let Some(pixel) = PremultipliedColorU8::from_rgba(red, green, blue, 255) {
                rectangles.iter().for_each(|rectangle| fill(pixmap, layer, rectangle, pixel));
            }
        }
        Shape::Fill(path) => pixmap.fill_path(path, &paint, FillRule::Winding, placing, None),
        Shape::Stroke(path, width) => {
            let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
            let stroke = Stroke { width: *width, line_cap, line_join, ..Stroke::default() };
            pixmap.stroke_path(path, &paint, &stroke, placing, None);
        }
        Shape::Text { text, anchor, size } => {
            if let Some(path) = lettering::outline(text) {
                let placing = placing.pre_translate(anchor.x, anchor.y).pre_scale(*size, *size);
                pixmap.fill_path(&path, &paint, FillRule::Winding, placing, None);
            }
        }
    }
}

/// Fills whole pixels, many times faster than a path is filled: a maze has millions of walls.
fn fill(pixmap: &mut Pixmap, layer: &Layer, rectangle: &Rect, colour: PremultipliedColorU8) {
    let (width, height) = (pixmap.width() as usize, pixmap.height() as usize);
    let column = |x: f32| ((x * layer.scale + layer.offset.x + 0.5) as usize).min(width);
    let row = |y: f32| ((y * layer.scale + layer.offset.y + 0.5) as usize).min(height);
    let (left, right, pixels) =
        (column(rectangle.left()), column(rectangle.right()), pixmap.pixels_mut());
    // In a preview, a wall may be thinner than a pixel.
    let (top, right) = (row(rectangle.top()), right.max(left + 1).min(width));
    for y in top..row(rectangle.bottom()).max(top + 1).min(height) {
        pixels[y * width + left..y * width + right].fill(colour);
    }
}
