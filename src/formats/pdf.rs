//! Drawings as the pages of a PDF, whose text stays text.

use std::collections::BTreeMap;
use std::io::{self, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::{
    CidFontType, FontFlags, LineCapStyle, LineJoinStyle, SystemInfo, UnicodeCmap,
};
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str, TextStr};
use tiny_skia::{Path, PathSegment, Point};
use ttf_parser::GlyphId;

use super::WriteError;
use super::drawing::lettering::{self, FONT, FONT_FILE};
use super::drawing::{Colour, Drawing, Figure, Layer, Scale, Shape};
use super::entry::{Entry, Holds, Job};
use super::page::Page;
use crate::slices;

pub(super) const ENTRY: Entry = Entry {
    is_binary: true,
    takes_paper: true,
    ..Entry::new("pdf", Holds::Picture, |job| Box::pin(write(job)))
};

const PAGE_TREE: Ref = Ref::new(1);
const FONT_OBJECT: Ref = Ref::new(2);
const FONT_KEY: Name = Name(b"F");

async fn write(Job { out, document, options, notes }: Job<'_>) -> Result<(), WriteError> {
    let (maze, title) = (&*document.maze, options.printable_title());
    let route = options.route(maze, notes).await?;
    notes.extend(title.as_deref().and_then(lettering::missing_note));
    let (mut pdf, scale) = (PdfDocument::new(), Scale::roomy(maze));
    let mut page = Page::new(options.paper, scale.size(), title.as_deref(), 1);
    page.place(0, Figure::new(maze, scale, route.as_ref()).draw().await, None);
    pdf.add_page(&page.drawing).await?;
    Ok(out.write_all(&pdf.finish(title.as_deref())?)?)
}

/// A PDF that is being built. One unit of a drawing is one point.
pub(super) struct PdfDocument {
    pdf: Pdf,
    next: Ref,
    pages: Vec<Ref>,
    /// The glyphs used, and what they stand for.
    glyphs: BTreeMap<u16, char>,
}

impl PdfDocument {
    pub fn new() -> Self {
        Self { pdf: Pdf::new(), next: Ref::new(3), pages: Vec::new(), glyphs: BTreeMap::new() }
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
        page.contents(contents).resources().fonts().pair(FONT_KEY, FONT_OBJECT);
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
                let mut codes = Vec::new();
                for c in text.chars() {
                    let GlyphId(glyph) = lettering::glyph(c);
                    self.glyphs.entry(glyph).or_insert(FONT.glyph_index(c).map_or('?', |_| c));
                    codes.extend(glyph.to_be_bytes());
                }
                let left = anchor.x - size * lettering::width(text) / 2.0;
                content.begin_text().set_font(FONT_KEY, *size);
                content
                    .set_text_matrix([1.0, 0.0, 0.0, -1.0, left, anchor.y])
                    .show(Str(&codes))
                    .end_text();
            }
        }
    }

    pub fn finish(mut self, title: Option<&str>) -> io::Result<Vec<u8>> {
        self.embed_font()?;
        self.pdf.pages(PAGE_TREE).count(self.pages.len() as i32).kids(self.pages);
        self.pdf.catalog(self.next.bump()).pages(PAGE_TREE);
        let about = self.next.bump();
        self.pdf
            .document_info(about)
            .creator(TextStr("Mazewright"))
            .title(TextStr(title.unwrap_or("Maze")));
        Ok(self.pdf.finish())
    }

    fn embed_font(&mut self) -> io::Result<()> {
        let name = Name(b"Inter-Regular");
        let system =
            SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
        let [glyphs, descriptor, file, meanings] = std::array::from_fn(|_| self.next.bump());
        let thousandths = |units: i16| 1000.0 * lettering::in_ems(units);

        (self.pdf.type0_font(FONT_OBJECT).base_font(name))
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(meanings);
        let mut cmap = UnicodeCmap::new(Name(b"Custom"), system);
        {
            let mut font = self.pdf.cid_font(glyphs);
            font.subtype(CidFontType::Type0)
                .base_font(name)
                .system_info(system)
                .font_descriptor(descriptor);
            let mut widths = font.widths();
            for (&glyph, &c) in &self.glyphs {
                widths.same(glyph, glyph, 1000.0 * lettering::advance(GlyphId(glyph)));
                cmap.pair(glyph, c);
            }
        }
        self.pdf.cmap(meanings, &cmap.finish());

        let bounds = FONT.global_bounding_box();
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(thousandths);
        (self.pdf.font_descriptor(descriptor).name(name))
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(thousandths(FONT.ascender()))
            .descent(thousandths(FONT.descender()))
            .cap_height(thousandths(FONT.capital_height().unwrap_or(FONT.ascender())))
            .stem_v(80.0)
            .font_file3(file);
        let mut packed = ZlibEncoder::new(Vec::new(), Compression::default());
        packed.write_all(FONT_FILE)?;
        (self.pdf.stream(file, &packed.finish()?).filter(Filter::FlateDecode))
            .pair(Name(b"Subtype"), Name(b"OpenType"));
        Ok(())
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
