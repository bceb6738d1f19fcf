//! The part of a font that a PDF uses, embedded so that its text can be searched and copied.

use std::collections::BTreeMap;
use std::io::{self, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use crate::generate::lettering::{Font, Glyph};

pub(crate) struct PdfFont {
    pub font: &'static Font,
    pub object: Ref,
    codes: GlyphRemapper,
    glyphs: BTreeMap<u16, Glyph>,
}

impl PdfFont {
    pub fn new(font: &'static Font, object: Ref) -> Self {
        Self { font, object, codes: GlyphRemapper::new(), glyphs: BTreeMap::new() }
    }

    /// What a page calls it.
    pub fn key(&self) -> Name<'static> {
        Name(self.font.name.as_bytes())
    }

    /// The bytes that show a glyph of this font.
    pub fn code(&mut self, glyph: Glyph) -> [u8; 2] {
        let code = self.codes.remap(glyph.id.0);
        self.glyphs.entry(code).or_insert(glyph);
        code.to_be_bytes()
    }

    pub fn embed(&self, pdf: &mut Pdf, next: &mut Ref) -> io::Result<()> {
        // Six capitals before the name say that it is only a part of the font.
        let name = format!("MAZEWR+{}", self.font.name);
        let (name, face) = (Name(name.as_bytes()), &self.font.face);
        let system =
            SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
        let [glyphs, descriptor, file, meanings] = std::array::from_fn(|_| next.bump());
        let thousandths = |units: i16| 1000.0 * self.font.in_ems(units);

        (pdf.type0_font(self.object).base_font(name))
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(meanings);
        let mut cmap = UnicodeCmap::new(Name(b"Custom"), system);
        {
            let mut font = pdf.cid_font(glyphs);
            font.subtype(CidFontType::Type0)
                .base_font(name)
                .system_info(system)
                .font_descriptor(descriptor);
            let mut widths = font.widths();
            for (&code, glyph) in &self.glyphs {
                widths.same(code, code, 1000.0 * glyph.advance());
                cmap.pair(code, glyph.shows);
            }
        }
        pdf.cmap(meanings, &cmap.finish());

        let bounds = face.global_bounding_box();
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(thousandths);
        (pdf.font_descriptor(descriptor).name(name))
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(thousandths(face.ascender()))
            .descent(thousandths(face.descender()))
            .cap_height(thousandths(face.capital_height().unwrap_or(face.ascender())))
            .stem_v(80.0)
            .font_file3(file);
        let part = subsetter::subset(self.font.file, 0, &self.codes).map_err(io::Error::other)?;
        let mut packed = ZlibEncoder::new(Vec::new(), Compression::default());
        packed.write_all(&part)?;
        (pdf.stream(file, &packed.finish()?).filter(Filter::FlateDecode))
            .pair(Name(b"Subtype"), Name(b"OpenType"));
        Ok(())
    }
}
