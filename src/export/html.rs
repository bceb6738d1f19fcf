//! A page of HTML that needs no other file and no script, and that a screen reader can follow.
//!
//! Every text is escaped here, so a caller passes what a user wrote as it is.

use quick_xml::escape::escape;

use super::drawing::Drawing;
use super::svg;
use super::writer::Paper;
use crate::teach::Language;

const STYLE: &str = include_str!("../../assets/html/page.css");
const PIXELS_IN_A_REM: f32 = 16.0;

pub(crate) struct HtmlPage(String);

pub(crate) enum TableCell {
    Text(String),
    Right(String),
    Wrong(String),
    /// A blank for a name or a number, with its label.
    Field(String),
    /// The same for what may take several lines.
    LongField(String),
}

impl HtmlPage {
    /// The title is its first heading too. Without a `paper`, the printer chooses.
    pub fn new(title: &str, language: Language, paper: Option<Paper>) -> Self {
        let title = escape(title);
        let size = paper.map(|paper| format!("@page {{ size: {paper}; margin: 15mm; }}\n"));
        let size = size.unwrap_or_default();
        Self(format!(
            "<!doctype html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n\
            <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
            <title>{title}</title>\n<style>\n{STYLE}{size}</style>\n\
            <main spellcheck=\"false\">\n<h1>{title}</h1>\n"
        ))
    }

    pub fn finish(self) -> String {
        self.0 + "</main>\n</html>\n"
    }

    pub fn heading(&mut self, text: &str) {
        self.0 += &format!("<h2>{}</h2>\n", escape(text));
    }

    /// When it is printed, this heading begins a page.
    pub fn heading_on_new_page(&mut self, text: &str) {
        self.0 += &format!("<h2 class=\"new-page\">{}</h2>\n", escape(text));
    }

    pub fn paragraph(&mut self, text: &str) {
        self.0 += &format!("<p>{}</p>\n", escape(text));
    }

    /// A paragraph that says what went wrong.
    pub fn fault(&mut self, text: &str) {
        self.0 += &format!("<p class=\"fault\">{}</p>\n", escape(text));
    }

    pub fn link(&mut self, text: &str, address: &str) {
        self.0 += &format!("<p><a href=\"{}\">{}</a></p>\n", escape(address), escape(text));
    }

    pub fn text_to_copy(&mut self, text: &str) {
        self.0 += &format!("<pre>{}</pre>\n", escape(text));
    }

    /// With a field for the answer.
    pub fn question(&mut self, text: &str) {
        self.0 += &format!("<label>{}<textarea></textarea></label>\n", escape(text));
    }

    /// What `add` writes is hidden until the reader opens the `summary`.
    pub fn folded(&mut self, summary: &str, add: impl FnOnce(&mut Self)) {
        self.0 += &format!("<details><summary>{}</summary>\n", escape(summary));
        add(self);
        self.0 += "</details>\n";
    }

    /// `scale` is in pixels, at the usual size of text. A narrow window shrinks the picture.
    pub async fn figure(
        &mut self,
        drawing: &Drawing,
        scale: f32,
        alternative: &str,
        caption: Option<&str>,
    ) {
        let width = scale * drawing.width / PIXELS_IN_A_REM;
        self.0 += &format!("<figure>\n<div style=\"max-width:{width:.1}rem\">\n");
        self.0 += &svg::element(drawing, alternative).await;
        self.0 += "</div>\n";
        self.0.extend(caption.map(|text| format!("<figcaption>{}</figcaption>\n", escape(text))));
        self.0 += "</figure>\n";
    }

    /// Each row has a header, and then its other cells.
    pub fn table(
        &mut self,
        caption: &str,
        columns: &[impl AsRef<str>],
        rows: impl IntoIterator<Item = (String, Vec<TableCell>)>,
    ) {
        // A wide table scrolls by itself, and a keyboard can scroll only what takes the focus.
        let caption = escape(caption);
        self.0 += &format!(
            "<div class=\"table\" role=\"group\" aria-label=\"{caption}\" tabindex=\"0\">\n\
            <table>\n<caption>{caption}</caption>\n<thead>\n<tr>"
        );
        for column in columns {
            self.0 += &format!("<th scope=\"col\">{}", escape(column.as_ref()));
        }
        self.0 += "\n<tbody>\n";
        for (header, cells) in rows {
            self.0 += &format!("<tr><th scope=\"row\">{}", escape(header));
            self.0.extend(cells.into_iter().map(TableCell::markup));
            self.0 += "\n";
        }
        self.0 += "</table>\n</div>\n";
    }
}

impl TableCell {
    fn markup(self) -> String {
        match self {
            Self::Text(text) => format!("<td>{}", escape(text)),
            Self::Right(text) => format!("<td class=\"right\">{}", escape(text)),
            Self::Wrong(text) => format!("<td class=\"wrong\">{}", escape(text)),
            Self::Field(label) => {
                format!("<td class=\"field\"><input size=\"4\" aria-label=\"{}\">", escape(label))
            }
            Self::LongField(label) => format!(
                "<td class=\"field\"><textarea rows=\"2\" aria-label=\"{}\"></textarea>",
                escape(label)
            ),
        }
    }
}
