//! A maze or a graph as SVG.

use std::fmt::Write as _;
use std::io::{self, Write};

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesEnd, BytesStart, BytesText, Event};
use tiny_skia::{Path, PathSegment, Point, Rect};

use super::drawing::{Colour, Drawing, Figure, Layer, Shape};
use super::graph_picture;
use super::writer::{FormatSpec, Holds, WriteJob};
use crate::document::WriteError;
use crate::maze::slices;
use crate::problem::Map;

pub(super) const SPEC: FormatSpec =
    FormatSpec::new("svg", Holds::Picture, |job| Box::pin(write(job)));

async fn write(WriteJob { out, document, options, notes }: WriteJob<'_>) -> Result<(), WriteError> {
    let problem = &document.problem;
    let drawing = match &problem.map {
        Map::Maze(maze) => {
            let route = options.route(problem, notes).await?;
            let figure = Figure::for_print(maze, route.as_ref(), options.cat_and_fish);
            figure.with_letters_of(document).draw().await
        }
        Map::Graph(graph) => graph_picture::draw(graph, problem, options, notes).await?,
    };
    Ok(encode(out, &drawing.titled(options.printable_title().as_deref())).await?)
}

async fn encode(out: impl Write, drawing: &Drawing) -> io::Result<()> {
    let mut xml = Writer::new_with_indent(out, b' ', 0);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    write_root(xml, BytesStart::new("svg"), drawing).await
}

/// For a page of HTML. A screen reader says the `alternative`, and none of the drawing's own text.
#[cfg(feature = "cli")]
pub(super) async fn element(drawing: &Drawing, alternative: &str) -> String {
    let root =
        BytesStart::new("svg").with_attributes([("role", "img"), ("aria-label", alternative)]);
    let mut bytes = Vec::new();
    let xml = Writer::new_with_indent(&mut bytes, b' ', 0);
    write_root(xml, root, drawing).await.expect("writing to memory cannot fail");
    String::from_utf8_lossy(&bytes).into()
}

async fn write_root(
    mut xml: Writer<impl Write>,
    root: BytesStart<'_>,
    drawing: &Drawing,
) -> io::Result<()> {
    let (width, height) = (drawing.width.to_string(), drawing.height.to_string());
    let size = [("width", &*width), ("height", &*height)];
    xml.write_event(Event::Start(root.with_attributes(size).with_attributes([
        ("xmlns", "http://www.w3.org/2000/svg"),
        ("viewBox", &format!("0 0 {width} {height}")),
        ("font-family", "Inter, Helvetica, Arial, sans-serif"),
        ("text-anchor", "middle"),
        ("stroke-linecap", "round"),
        ("stroke-linejoin", "round"),
    ])))?;
    xml.create_element("rect")
        .with_attributes(size)
        .with_attribute(("fill", "white"))
        .write_empty()?;
    for Layer { scale, offset, shapes } in drawing.layers.iter().filter(|l| !l.shapes.is_empty()) {
        let placing = format!("translate({} {}) scale({scale})", offset.x, offset.y);
        xml.write_event(Event::Start(
            BytesStart::new("g").with_attributes([("transform", &*placing)]),
        ))?;
        for (colour, shape) in shapes {
            write_shape(&mut xml, *colour, shape)?;
            slices::pause().await;
        }
        xml.write_event(Event::End(BytesEnd::new("g")))?;
    }
    xml.write_event(Event::End(BytesEnd::new("svg")))?;
    writeln!(xml.get_mut())
}

fn write_shape(xml: &mut Writer<impl Write>, colour: Colour, shape: &Shape) -> io::Result<()> {
    let Colour([red, green, blue]) = colour;
    let colour = &*format!("#{red:02x}{green:02x}{blue:02x}");
    let mut path = |data: String, style: &[(&str, &str)]| {
        let element = xml.create_element("path").with_attributes(style.iter().copied());
        element.with_attribute(("d", &*data)).write_empty().map(drop)
    };
    match shape {
        Shape::Rectangles(all) => path(rectangles(all), &[("fill", colour)]),
        Shape::Fill(outline) => path(segments(outline), &[("fill", colour)]),
        Shape::Stroke(line, width) => {
            let width = rounded(*width).to_string();
            path(segments(line), &[("fill", "none"), ("stroke", colour), ("stroke-width", &width)])
        }
        Shape::Text { text, anchor, size } => {
            let [x, y, size] =
                [anchor.x, anchor.y, *size].map(|length| rounded(length).to_string());
            let style = [("x", &*x), ("y", &*y), ("font-size", &*size), ("fill", colour)];
            let element = xml.create_element("text").with_attributes(style);
            element.write_text_content(BytesText::new(text)).map(drop)
        }
    }
}

fn rounded(length: f32) -> f64 {
    (f64::from(length) * 100.0).round() / 100.0
}

fn rectangles(all: &[Rect]) -> String {
    all.iter().fold(String::new(), |mut data, r| {
        let (width, height) = (r.width(), r.height());
        let _ = write!(data, "M{} {}h{width}v{height}h-{width}z", r.x(), r.y());
        data
    })
}

fn segments(path: &Path) -> String {
    let point = |Point { x, y }| format!("{} {}", rounded(x), rounded(y));
    let command = |segment| match segment {
        PathSegment::MoveTo(to) => format!("M{}", point(to)),
        PathSegment::LineTo(to) => format!("L{}", point(to)),
        PathSegment::QuadTo(by, to) => format!("Q{} {}", point(by), point(to)),
        PathSegment::CubicTo(a, b, to) => format!("C{} {} {}", point(a), point(b), point(to)),
        PathSegment::Close => "z".into(),
    };
    path.segments().map(command).collect()
}
