//! A book's pages, drawn one at a time for its PDF or for a preview.

use qrcodegen::QrCode;
#[cfg(feature = "game")]
use tiny_skia::{Pixmap, Point};

use super::contents::Puzzle;
use super::{Contents, Layout};
#[cfg(any(test, feature = "game"))]
use crate::document::Document;
use crate::document::{WriteError, recipe_in_words};
#[cfg(feature = "game")]
use crate::export::drawing::raster;
use crate::export::drawing::{Drawing, Figure};
use crate::export::format::{Format, write_in_slices};
use crate::export::page::{Caption, Page, qr_code};
use crate::export::pdf::PdfDocument;
use crate::export::printable::no_route;
use crate::export::writer::{WriteOptions, Written};
use crate::generate::lettering;
use crate::maze::Maze;

pub(crate) struct Book {
    pub(super) entries: Vec<PrintedPuzzle>,
    layout: Layout,
    options: WriteOptions,
    is_landscape: bool,
    pub notes: Vec<String>,
}

pub(super) struct PrintedPuzzle {
    pub puzzle: Puzzle,
    /// The settings that make it again.
    pub small_print: String,
    pub code: Option<QrCode>,
}

impl Book {
    #[cfg(any(test, feature = "game"))]
    pub async fn new(
        contents: &Contents,
        layout: Layout,
        options: WriteOptions,
    ) -> Result<Self, WriteError> {
        Self::new_counting(contents, layout, options, |_| {}).await
    }

    /// The same, and it tells `count` how many mazes it has chosen.
    pub async fn new_counting(
        contents: &Contents,
        layout: Layout,
        options: WriteOptions,
        count: impl Fn(usize),
    ) -> Result<Self, WriteError> {
        let mut notes = Vec::new();
        let mut entries = Vec::new();
        for puzzle in contents.choose(&mut notes, count).await? {
            let words = |recipe| recipe_in_words(recipe, &contents.overrides_for(recipe));
            let small_print = puzzle.document.recipe.as_ref().map(words).unwrap_or_default();
            entries.push(PrintedPuzzle { puzzle, small_print, code: None });
        }
        Ok(Self::bind(entries, layout, options, notes).await)
    }

    /// A book of this one maze, for which there is no recipe.
    #[cfg(any(test, feature = "game"))]
    pub async fn of_maze(
        maze: &Maze,
        layout: Layout,
        options: WriteOptions,
    ) -> Result<Self, WriteError> {
        let score = maze.difficulty_in_slices().await.ok_or_else(no_route)?;
        let puzzle = Puzzle { document: Document::drawn(maze.clone()), score, stars: None };
        let entry = PrintedPuzzle { puzzle, small_print: maze.grid().size_in_words(), code: None };
        Ok(Self::bind(vec![entry], Layout { per_page: 1, ..layout }, options, Vec::new()).await)
    }

    async fn bind(
        mut entries: Vec<PrintedPuzzle>,
        layout: Layout,
        options: WriteOptions,
        mut notes: Vec<String>,
    ) -> Self {
        notes.extend(options.printable_title().as_deref().and_then(lettering::missing_note));
        if options.base_url.is_some() {
            for entry in &mut entries {
                let link = write_in_slices(&entry.puzzle.document, Format::Link, &options).await;
                entry.code = link.ok().and_then(|it| {
                    qr_code(String::from_utf8_lossy(&it.bytes).trim(), layout.per_page)
                });
            }
            if let Some(index) = entries.iter().position(|entry| entry.code.is_none()) {
                notes.push(format!(
                    "some links are too long for a QR code, first that of maze {}",
                    index + 1
                ));
            }
        }
        // Every page is turned the same way.
        let mut mazes = entries.iter().map(|entry| &*entry.puzzle.document.maze);
        let is_landscape = match layout.per_page {
            1 | 4 => mazes.all(Page::is_wide),
            2 => mazes.all(|maze| maze.extent()[1] > 1.2 * maze.extent()[0]),
            _ => false,
        };
        Self { entries, layout, options, is_landscape, notes }
    }

    fn answers_a_page(&self) -> usize {
        self.layout.per_page.max(4).into()
    }

    fn puzzle_pages(&self) -> usize {
        self.entries.len().div_ceil(self.layout.per_page.into())
    }

    pub fn pages(&self) -> usize {
        self.puzzle_pages() + self.entries.len().div_ceil(self.answers_a_page())
    }

    #[cfg(any(test, feature = "game"))]
    pub async fn to_pdf(&self) -> Result<Written, WriteError> {
        self.to_pdf_counting(|_| {}).await
    }

    /// The same, and it tells `count` how many pages it has drawn.
    pub async fn to_pdf_counting(&self, count: impl Fn(usize)) -> Result<Written, WriteError> {
        let mut pdf = PdfDocument::new();
        for index in 0..self.pages() {
            pdf.add_page(&self.page(index).await?).await?;
            count(index + 1);
        }
        let bytes = pdf.finish(self.options.printable_title().as_deref())?;
        Ok(Written { bytes, notes: self.notes.clone() })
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
        let answer_page = index.checked_sub(self.puzzle_pages());
        let per_page = answer_page.map_or(self.layout.per_page.into(), |_| self.answers_a_page());
        let first = answer_page.unwrap_or(index) * per_page;
        let entries = &self.entries[first..self.entries.len().min(first + per_page)];
        let mut page = Page::new(self.options.paper, self.is_landscape);
        if self.layout.page_numbers {
            let (number, count) = ((index + 1).to_string(), self.pages().to_string());
            page.footer(&self.say("page-number", &[("number", &number), ("count", &count)]));
        }
        match answer_page {
            Some(_) => self.head_answers(&mut page),
            None => self.head_puzzles(&mut page, entries),
        }
        let slots = match per_page {
            1 => [1, 1],
            2 if self.is_landscape => [2, 1],
            2 => [1, 2],
            more => [2, more / 2],
        };
        for (place, entry) in entries.iter().enumerate() {
            let number = (first + place + 1).to_string();
            let label = self.say("page-maze", &[("number", &number)]);
            let (figure, caption) = match answer_page {
                Some(_) => self.answer(entry, label).await?,
                None => self.puzzle(entry, label).await,
            };
            page.place_with_caption(figure, page.slot(place, slots), caption);
        }
        Ok(page.drawing)
    }

    fn head_puzzles(&self, page: &mut Page, entries: &[PrintedPuzzle]) {
        if self.layout.name_line {
            page.name_line(&self.say("page-name", &[]));
        }
        self.options.printable_title().iter().for_each(|title| page.title(title));
        let task =
            if self.options.cat_and_fish { "page-help-the-cat" } else { "page-disc-to-star" };
        page.instruction(&self.say(task, &[]));
        let mazes: Vec<&Maze> = entries.iter().map(|entry| &*entry.puzzle.document.maze).collect();
        page.key(&mazes, self.options.language);
    }

    fn head_answers(&self, page: &mut Page) {
        page.title(&match self.options.printable_title() {
            Some(title) => self.say("page-titled-answers", &[("title", &title)]),
            None => self.say("page-answers", &[]),
        });
    }

    async fn puzzle<'a>(&self, entry: &'a PrintedPuzzle, label: String) -> (Drawing, Caption<'a>) {
        let PrintedPuzzle { puzzle: Puzzle { document, stars, .. }, small_print, code } = entry;
        let code = code.as_ref().map(|code| (code, self.say("page-scan", &[])));
        let figure = Figure::for_print(&document.maze, None, self.options.cat_and_fish);
        (figure.draw().await, Caption { label, stars: *stars, small_print, code })
    }

    async fn answer<'a>(
        &self,
        PrintedPuzzle { puzzle, small_print, .. }: &'a PrintedPuzzle,
        label: String,
    ) -> Result<(Drawing, Caption<'a>), WriteError> {
        let maze = &*puzzle.document.maze;
        let solution = self.options.solver().solve_in_slices(maze).await?;
        let route = solution.route().ok_or_else(no_route)?;
        let result = match route.moves() {
            1 => self.say("page-one-move", &[]),
            moves => self.say("page-moves", &[("count", &moves.to_string())]),
        };
        let figure = Figure::for_print(maze, Some(route), self.options.cat_and_fish);
        let label = format!("{label} · {result}");
        Ok((figure.draw().await, Caption { label, stars: None, small_print, code: None }))
    }
}
