//! A book's pages, drawn one at a time for its PDF or for a preview.

use std::ops::Range;

#[cfg(feature = "game")]
use tiny_skia::{Pixmap, Point};

use super::binding::{Book, PrintedPuzzle};
use super::layout::slots;
use crate::document::WriteError;
use crate::export::drawing::Drawing;
#[cfg(feature = "game")]
use crate::export::drawing::raster;
use crate::export::page::{Caption, has_mud};
use crate::export::pdf::PdfDocument;
use crate::export::printable::no_route;
use crate::export::writer::Written;

impl Book {
    fn answers_a_page(&self) -> usize {
        self.layout.per_page.max(4).into()
    }

    /// With those of the answers, even if they are a file of their own.
    pub fn pages(&self) -> usize {
        self.puzzle_pages() + self.entries.len().div_ceil(self.answers_a_page())
    }

    /// The pages that are in the same file as this one.
    fn file_of(&self, page: usize) -> Range<usize> {
        match self.options.answers_apart {
            false => 0..self.pages(),
            true if page < self.puzzle_pages() => 0..self.puzzle_pages(),
            true => self.puzzle_pages()..self.pages(),
        }
    }

    #[cfg(any(test, feature = "game"))]
    pub async fn to_pdf(&self) -> Result<Written, WriteError> {
        self.to_pdf_counting(|_| {}).await
    }

    /// The same, and it tells `count` how many pages it has drawn.
    pub async fn to_pdf_counting(&self, count: impl Fn(usize)) -> Result<Written, WriteError> {
        let (mut files, mut pdf) = (Vec::new(), PdfDocument::new());
        for index in 0..self.pages() {
            pdf.add_page(&self.page(index).await?).await?;
            count(index + 1);
            if index + 1 == self.file_of(index).end {
                let title = match files.is_empty() {
                    true => self.options.printable_title(),
                    false => Some(self.options.title_of_answers()),
                };
                files.push(
                    std::mem::replace(&mut pdf, PdfDocument::new()).finish(title.as_deref())?,
                );
            }
        }
        Ok(Written { bytes: files.remove(0), answers: files.pop(), notes: self.notes.clone() })
    }

    /// A page as large as fits in a width and height in pixels.
    #[cfg(feature = "game")]
    pub async fn picture_of_page(
        &self,
        index: usize,
        room: [f32; 2],
    ) -> Result<Pixmap, WriteError> {
        let page = self.page(index).await?;
        let scale = (room[0] / page.width).min(room[1] / page.height);
        let mut picture = Drawing::blank(scale * page.width, scale * page.height);
        picture.place(page, scale, Point::zero());
        raster::paint(&picture).await
    }

    fn say(&self, message: &str, variables: &[(&str, &str)]) -> String {
        self.options.language.message(message, variables)
    }

    pub(super) async fn page(&self, index: usize) -> Result<Drawing, WriteError> {
        let file = self.file_of(index);
        let [number, count] = [index - file.start + 1, file.len()].map(|it| it.to_string());
        let number = self.say("page-number", &[("number", &number), ("count", &count)]);
        match index.checked_sub(self.puzzle_pages()) {
            Some(answer_page) => self.answer_page(answer_page, &number).await,
            None => Ok(self.puzzle_page(index, &number).await),
        }
    }

    fn label(&self, entry: usize) -> String {
        self.say("page-maze", &[("number", &(entry + 1).to_string())])
    }

    async fn puzzle_page(&self, index: usize, number: &str) -> Drawing {
        let (mut page, slots) = self.empty_page(index, number);
        for (entry, slot) in self.on_page(index).zip(slots) {
            let PrintedPuzzle { puzzle, small_print, code } = &self.entries[entry];
            let code = code.as_ref().map(|code| (code, self.say("page-scan", &[])));
            let caption =
                Caption { label: self.label(entry), stars: puzzle.stars, small_print, code };
            page.place_with_caption(self.figure(entry).draw().await, slot, caption);
        }
        page.drawing
    }

    async fn answer_page(&self, index: usize, number: &str) -> Result<Drawing, WriteError> {
        let mut page = self.layout.blank_page(&self.options, self.is_landscape, number);
        page.title(&self.options.title_of_answers());
        let slots = slots(&page, self.answers_a_page(), self.is_landscape);
        for (entry, slot) in (index * slots.len()..self.entries.len()).zip(slots) {
            let (figure, caption) = self.answer(entry).await?;
            page.place_with_caption(figure, slot, caption);
        }
        Ok(page.drawing)
    }

    async fn answer(&self, entry: usize) -> Result<(Drawing, Caption<'_>), WriteError> {
        let PrintedPuzzle { puzzle, small_print, .. } = &self.entries[entry];
        let maze = puzzle.maze();
        let solution = self.options.solver().solve_in_slices(maze).await?;
        let route = solution.route().ok_or_else(no_route)?;
        let moves = match route.moves() {
            1 => self.say("page-one-move", &[]),
            moves => self.say("page-moves", &[("count", &moves.to_string())]),
        };
        let mut label = format!("{} · {moves}", self.label(entry));
        if has_mud(maze) {
            let cost = self.options.language.decimal((route.cost() * 100.0).round() / 100.0);
            label = format!("{label} · {}", self.say("page-cost", &[("cost", &cost)]));
        }
        let figure = puzzle.figure(Some(route), self.options.cat_and_fish);
        Ok((figure.draw().await, Caption { label, stars: None, small_print, code: None }))
    }
}
