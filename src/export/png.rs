//! A maze or a graph as PNG.

use std::io::Write;

use tiny_skia::{Pixmap, Point};

use super::drawing::{Drawing, Figure, Scale, missing_in_names, raster};
use super::graph_picture;
use super::writer::{FormatSpec, Holds, WriteJob};
use crate::document::{MAX_GAME_SIDE, WriteError};
use crate::generate::lettering;
use crate::graph::Graph;
use crate::maze::{MAX_SIDE, slices};

pub(super) const SPEC: FormatSpec = FormatSpec {
    is_binary: true,
    ..FormatSpec::new("png", Holds::Picture, |job| Box::pin(write(job)))
};

async fn write(job: WriteJob<'_>) -> Result<(), WriteError> {
    match job.document.problem.map.graph() {
        Some(graph) => write_graph(graph, job).await,
        None => write_maze(job).await,
    }
}

async fn write_graph(graph: &Graph, job: WriteJob<'_>) -> Result<(), WriteError> {
    /// Enough for sharp text on a slide.
    const PIXELS_IN_A_POINT: f32 = 2.5;
    let WriteJob { out, document, options, notes } = job;
    let title = options.printable_title();
    let figure = graph_picture::draw(graph, &document.problem, options, notes).await?;
    let figure = figure.titled(title.as_deref());
    let scale = (MAX_SIDE as f32 / figure.width.max(figure.height)).min(PIXELS_IN_A_POINT);
    notes.extend(title.as_deref().and_then(lettering::missing_note).or(missing_in_names(graph)));
    notes.extend(graph_picture::too_small(scale));
    let [width, height] = [figure.width, figure.height].map(|side| (scale * side).round().max(1.0));
    let mut drawing = Drawing::blank(width, height);
    drawing.place(figure, scale, Point::zero());
    encode(out, &raster::paint(&drawing).await?).await
}

async fn write_maze(job: WriteJob<'_>) -> Result<(), WriteError> {
    let WriteJob { out, document, options, notes } = job;
    let (maze, title) = (&**document.maze()?, options.printable_title());
    let route = options.route(&document.problem, notes).await?;
    if let Some(picture) = &options.on_picture {
        notes.extend(title.map(|_| "the picture has no room for a title".into()));
        return encode(out, &picture.with_route(maze, route.as_ref()).await?).await;
    }
    notes.extend(title.as_deref().and_then(lettering::missing_note));
    // Within the limits, so that it can be opened again.
    let scale = Scale::within(*maze.grid(), Scale::needs_thin(maze), &[MAX_GAME_SIDE, MAX_SIDE]);
    if maze.grid().is_square() && scale.size().iter().any(|&side| side > MAX_SIDE) {
        notes.push(format!("at over {MAX_SIDE} pixels a side, this PNG cannot be opened again"));
    }
    if maze.tunnel_count() > 0 {
        notes.push(match scale.is_detailed() {
            true => "a picture with bridges does not open again as the same maze".into(),
            false => "at this size a bridge is only a grey cell; an SVG or a PDF draws it".into(),
        });
    }
    let figure = Figure::new(maze, scale, route.as_ref()).with_letters_of(document);
    let drawing = Figure { cat_and_fish: options.cat_and_fish, ..figure }.draw().await;
    encode(out, &raster::paint(&drawing.titled(title.as_deref())).await?).await
}

async fn encode(mut out: impl Write, pixmap: &Pixmap) -> Result<(), WriteError> {
    let mut file = Vec::new();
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
