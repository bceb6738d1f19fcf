//! Drawings as the pages of a PDF, whose text stays text.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str, TextStr};
use tiny_skia::{Path, PathSegment, Point};

use super::drawing::{Colour, Drawing, Figure, Layer, Shape, missing_in_names};
use super::graph_picture;
use super::page::{Page, corridor, has_mud, task};
use super::pdf_font::PdfFont;
use super::writer::{FormatSpec, Holds, WriteJob};
use crate::document::WriteError;
use crate::generate::lettering;
use crate::generate::lettering::{Font, Glyph};
use crate::graph::Graph;
use crate::maze::slices;

pub(super) const SPEC: FormatSpec = FormatSpec {
    is_binary: true,
    takes_paper: true,
    ..FormatSpec::new("pdf", Holds::Picture, |job| Box::pin(write(job)))
};

const PAGE_TREE: Ref = Ref::new(1);

async fn write(job: WriteJob<'_>) -> Result<(), WriteError> {
    match job.document.problem.map.graph() {
        Some(graph) => write_graph(graph, job).await,
        None => write_maze(job).await,
    }
}

async fn write_graph(graph: &Graph, job: WriteJob<'_>) -> Result<(), WriteError> {
    let WriteJob { out, document, options, notes } = job;
    let title = options.printable_title();
    let figure = graph_picture::draw(graph, &document.problem, options, notes).await?;
    let mut page = Page::new(options.paper, figure.width > 1.2 * figure.height);
    title.iter().for_each(|title| page.title(title));
    let slot = page.slot(0, [1, 1]);
    notes.extend(title.as_deref().and_then(lettering::missing_note).or(missing_in_names(graph)));
    notes.extend(graph_picture::too_small(slot.scale_for([figure.width, figure.height], 0.0)));
    page.place(figure, slot, 0.0);
    let mut pdf = PdfDocument::new();
    pdf.add_page(&page.drawing).await?;
    Ok(out.write_all(&pdf.finish(title.as_deref().or(Some("Graph")))?)?)
}

async fn write_maze(job: WriteJob<'_>) -> Result<(), WriteError> {
    let WriteJob { out, document, options, notes } = job;
    let (maze, title) = (&**document.maze()?, options.printable_title());
    let route = options.route(&document.problem, notes).await?;
    notes.extend(title.as_deref().and_then(lettering::missing_note));
    let figure =
        Figure::for_print(maze, route.as_ref(), options.cat_and_fish).with_letters_of(document);
    let turned = |is_landscape| {
        let mut page = Page::new(options.paper, is_landscape);
        title.iter().for_each(|title| page.title(title));
        if has_mud(maze) && !options.solution {
            page.instruction(&task(true, options));
        }
        page.key(&[maze], options.language);
        (page.slot(0, [1, 1]).corridor_of(&figure, 0.0), page)
    };
    let is_landscape = match figure.letters {
        Some(_) => turned(true).0 > turned(false).0,
        None => Page::is_wide(maze),
    };
    let (mut pdf, (width, mut page)) = (PdfDocument::new(), turned(is_landscape));
    notes.extend(corridor::shortfall(width, corridor::NARROWEST, options.language));
    page.place(figure.draw().await, page.slot(0, [1, 1]), 0.0);
    pdf.add_page(&page.drawing).await?;
    Ok(out.write_all(&pdf.finish(title.as_deref())?)?)
}

/// A PDF that is being built. One unit of a drawing is one point.
pub(crate) struct PdfDocument {
    pdf: Pdf,
    next: Ref,
    pages: Vec<Ref>,
    fonts: Vec<PdfFont>,
}

impl PdfDocument {
    pub fn new() -> Self {
        Self { pdf: Pdf::new(), next: Ref::new(2), pages: Vec::new(), fonts: Vec::new() }
    }

    pub async fn add_page(&mut self, drawing: &Drawing) -> io::Result<()> {
        let mut stream = ZlibEncoder::new(Vec::new(), Compression::new(3));
        for Layer { scale, offset, shapes } in &drawing.layers {
            for (colour, shape) in shapes {
                let mut content = Content::new();
                // In PDF, y increases upwards.
                content.save_state().transform([
                    *scale,
                    0.0,
                    0.0,
                    -scale,
                    offset.x,
                    drawing.height - offset.y,
                ]);
                self.draw(&mut content, *colour, shape);
                content.restore_state();
                stream.write_all(&content.finish())?;
                stream.write_all(b"\n")?;
                slices::pause().await;
            }
        }
        let (page, contents) = (self.next.bump(), self.next.bump());
        self.pdf.stream(contents, &stream.finish()?).filter(Filter::FlateDecode);
        self.pages.push(page);
        let mut page = self.pdf.page(page);
        page.parent(PAGE_TREE).media_box(Rect::new(0.0, 0.0, drawing.width, drawing.height));
        let fonts = self.fonts.iter().map(|font| (font.key(), font.object));
        page.contents(contents).resources().fonts().pairs(fonts);
        Ok(())
    }

    fn draw(&mut self, content: &mut Content, Colour(colour): Colour, shape: &Shape) {
        let [red, green, blue] = colour.map(|level| f32::from(level) / 255.0);
        content.set_fill_rgb(red, green, blue);
        match shape {
            Shape::Rectangles(all) => {
                for rectangle in all {
                    content.rect(
                        rectangle.x(),
                        rectangle.y(),
                        rectangle.width(),
                        rectangle.height(),
                    );
                }
                content.fill_nonzero();
            }
            Shape::Fill(outline) => {
                trace(content, outline).fill_nonzero();
            }
            Shape::Stroke(line, width) => {
                content.set_stroke_rgb(red, green, blue).set_line_width(*width);
                content
                    .set_line_cap(LineCapStyle::RoundCap)
                    .set_line_join(LineJoinStyle::RoundJoin);
                trace(content, line).stroke();
            }
            Shape::Text { text, anchor, size } => {
                let left = anchor.x - size * lettering::width(text) / 2.0;
                // What the fonts cannot draw can still be searched and copied.
                let is_lacking = lettering::missing_note(text).is_some();
                if is_lacking {
                    let mut span = content.begin_marked_content_with_properties(Name(b"Span"));
                    span.properties().actual_text(TextStr(text));
                }
                content.begin_text().set_text_matrix([1.0, 0.0, 0.0, -1.0, left, anchor.y]);
                let glyphs: Vec<Glyph> = text.chars().map(Glyph::of).collect();
                for run in glyphs.chunk_by(|one, other| one.font.name == other.font.name) {
                    let font = self.font(run[0].font);
                    let codes: Vec<u8> = run.iter().flat_map(|&glyph| font.code(glyph)).collect();
                    content.set_font(font.key(), *size).show(Str(&codes));
                }
                content.end_text();
                if is_lacking {
                    content.end_marked_content();
                }
            }
        }
    }

    fn font(&mut self, font: &'static Font) -> &mut PdfFont {
        let known = self.fonts.iter().position(|used| used.font.name == font.name);
        let index = known.unwrap_or_else(|| {
            self.fonts.push(PdfFont::new(font, self.next.bump()));
            self.fonts.len() - 1
        });
        &mut self.fonts[index]
    }

    pub fn finish(mut self, title: Option<&str>) -> io::Result<Vec<u8>> {
        self.fonts.iter().try_for_each(|font| font.embed(&mut self.pdf, &mut self.next))?;
        self.pdf.pages(PAGE_TREE).count(self.pages.len() as i32).kids(self.pages);
        self.pdf.catalog(self.next.bump()).pages(PAGE_TREE);
        let about = self.next.bump();
        self.pdf
            .document_info(about)
            .creator(TextStr("Mazewright"))
            .title(TextStr(title.unwrap_or("Maze")));
        Ok(self.pdf.finish())
    }
}

fn trace<'a>(content: &'a mut Content, path: &Path) -> &'a mut Content {
    let mut pen = Point::zero();
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => content.move_to(to.x, to.y),
            PathSegment::LineTo(to) => content.line_to(to.x, to.y),
            PathSegment::QuadTo(by, to) => {
                // PDF has only cubic curves. These control points give the same curve.
                let control = |end: Point| [(end.x + 2.0 * by.x) / 3.0, (end.y + 2.0 * by.y) / 3.0];
                let ([x1, y1], [x2, y2]) = (control(pen), control(to));
                content.cubic_to(x1, y1, x2, y2, to.x, to.y)
            }
            PathSegment::CubicTo(a, b, to) => content.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            PathSegment::Close => content.close_path(),
        };
        if let PathSegment::MoveTo(to)
        | PathSegment::LineTo(to)
        | PathSegment::QuadTo(_, to)
        | PathSegment::CubicTo(_, _, to) = segment
        {
            pen = to;
        }
    }
    content
}
