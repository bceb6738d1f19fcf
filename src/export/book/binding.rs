//! A book's puzzles, once it is settled which way each page is turned and that they can be drawn in.

use std::ops::Range;

use qrcodegen::QrCode;

use super::contents::Puzzle;
use super::{Contents, Layout};
use crate::document::{Document, WriteError, recipe_in_words};
use crate::export::drawing::Figure;
use crate::export::format::{Format, write_in_slices};
use crate::export::page::{Page, Slot, corridor, qr_code};
#[cfg(any(test, feature = "game"))]
use crate::export::printable::no_route;
use crate::export::writer::WriteOptions;
use crate::generate::lettering;
use crate::maze::{Maze, slices};

pub(crate) struct Book {
    pub(super) entries: Vec<PrintedPuzzle>,
    pub(super) layout: Layout,
    pub(super) options: WriteOptions,
    pub(super) is_landscape: bool,
    /// The width of its narrowest corridors, in millimetres.
    #[cfg_attr(
        not(any(test, feature = "game")),
        allow(dead_code, reason = "the preview shows it")
    )]
    pub corridor: f32,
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
        Self::try_first_maze(contents, layout, &options).await?;
        let mut notes = contents.notes.clone();
        let mut entries = Vec::new();
        for puzzle in contents.choose(&mut notes, options.language, count).await? {
            let words = |recipe| recipe_in_words(recipe, &contents.overrides_for(recipe));
            let small_print = puzzle.document.recipe.as_ref().map(words).unwrap_or_default();
            entries.push(PrintedPuzzle { puzzle, small_print, code: None });
        }
        Self::bind(entries, layout, options, notes).await
    }

    /// Refuses many mazes of one size for their corridors before minutes go into choosing them.
    async fn try_first_maze(
        contents: &Contents,
        layout: Layout,
        options: &WriteOptions,
    ) -> Result<(), WriteError> {
        let [first, _, ..] = &contents.recipes[..] else { return Ok(()) };
        if contents.recipes.iter().all(|recipe| recipe == first)
            && let Ok(mut maze) = first.generate_in_slices().await
            && contents.overrides.apply(&mut maze).is_ok()
        {
            let document = Document::generated(maze, first.clone());
            let puzzle = Puzzle { document, score: 0, stars: None };
            let entry = PrintedPuzzle { puzzle, small_print: String::new(), code: None };
            Self::bind(vec![entry], layout, options.clone(), Vec::new()).await?;
        }
        Ok(())
    }

    /// A book of this one maze, for which there is no recipe.
    #[cfg(any(test, feature = "game"))]
    pub async fn of_maze(
        maze: &Maze,
        layout: Layout,
        options: WriteOptions,
    ) -> Result<Self, WriteError> {
        let score = maze.difficulty_in_slices().await.ok_or_else(no_route)?;
        let puzzle = Puzzle { document: Document::of(maze.clone()), score, stars: None };
        let entry = PrintedPuzzle { puzzle, small_print: maze.grid().size_in_words(), code: None };
        Self::bind(vec![entry], Layout { per_page: 1, ..layout }, options, Vec::new()).await
    }

    async fn bind(
        entries: Vec<PrintedPuzzle>,
        layout: Layout,
        options: WriteOptions,
        mut notes: Vec<String>,
    ) -> Result<Self, WriteError> {
        notes.extend(options.printable_title().as_deref().and_then(lettering::missing_note));
        let mut book = Self { entries, layout, options, is_landscape: false, corridor: 0.0, notes };
        book.is_landscape = book.is_better_turned(0..book.entries.len());
        if book.options.base_url.is_some() {
            book.add_codes().await;
        }
        book.check_corridors().await?;
        Ok(book)
    }

    pub(super) fn puzzle_pages(&self) -> usize {
        self.entries.len().div_ceil(self.layout.per_page.into())
    }

    /// The entries on a page of puzzles.
    pub(super) fn on_page(&self, page: usize) -> Range<usize> {
        let per_page = usize::from(self.layout.per_page);
        page * per_page..self.entries.len().min((page + 1) * per_page)
    }

    pub(super) fn figure(&self, entry: usize) -> Figure<'_> {
        self.entries[entry].puzzle.figure(None, self.options.cat_and_fish)
    }

    fn is_text(&self, entry: usize) -> bool {
        self.figure(entry).letters.is_some()
    }

    fn mazes_of(&self, entries: Range<usize>) -> impl Iterator<Item = &Maze> {
        self.entries[entries].iter().map(|entry| entry.puzzle.maze())
    }

    fn is_better_turned(&self, entries: Range<usize>) -> bool {
        if entries.clone().all(|entry| self.is_text(entry)) {
            let first = entries.start..entries.start + 1;
            let corridor = |is_landscape| {
                let (_, slots) = self.lay_out(first.clone(), is_landscape, "");
                slots[0].corridor_with_caption(&self.figure(first.start), None)
            };
            return corridor(true) > corridor(false);
        }
        let mut mazes = self.mazes_of(entries);
        match self.layout.per_page {
            1 | 4 => mazes.all(Page::is_wide),
            2 => mazes.all(|maze| maze.extent()[1] > 1.2 * maze.extent()[0]),
            _ => false,
        }
    }

    fn lay_out(
        &self,
        entries: Range<usize>,
        is_landscape: bool,
        number: &str,
    ) -> (Page, Vec<Slot>) {
        let mazes: Vec<&Maze> = self.mazes_of(entries).collect();
        self.layout.puzzle_page(&self.options, is_landscape, &mazes, number)
    }

    /// A page of puzzles without its mazes, and their slots. Only a page of text, which needs all
    /// the room, may be turned another way than the rest.
    pub(super) fn empty_page(&self, page: usize, number: &str) -> (Page, Vec<Slot>) {
        let entries = self.on_page(page);
        let is_landscape = match entries.clone().all(|entry| self.is_text(entry)) {
            true => self.is_better_turned(entries.clone()),
            false => self.is_landscape,
        };
        self.lay_out(entries, is_landscape, number)
    }

    async fn add_codes(&mut self) {
        let (mut too_long, mut crowded) = (None, None);
        for page in 0..self.puzzle_pages() {
            for (entry, slot) in self.on_page(page).zip(self.empty_page(page, "").1) {
                let document = &self.entries[entry].puzzle.document;
                let link = write_in_slices(document, Format::Link, &self.options).await;
                let code = link.ok().and_then(|it| {
                    qr_code(String::from_utf8_lossy(&it.bytes).trim(), self.layout.per_page)
                });
                // A text was made as large as its slot, and is there to be drawn in.
                let corridor = |code| slot.corridor_with_caption(&self.figure(entry), code);
                let least = || self.layout.wanted_corridor().min(corridor(None));
                if code.is_none() {
                    too_long.get_or_insert(entry + 1);
                } else if self.is_text(entry) && corridor(code.as_ref()) < least() {
                    crowded.get_or_insert(entry + 1);
                } else {
                    self.entries[entry].code = code;
                }
            }
        }
        self.notes.extend(too_long.map(|number| {
            format!("some links are too long for a QR code, first that of maze {number}")
        }));
        self.notes.extend(crowded.map(|_| self.options.language.message("note-no-code", &[])));
    }

    /// Refuses corridors that nobody can draw in, and notes those that are narrower than wanted.
    async fn check_corridors(&mut self) -> Result<(), WriteError> {
        let (mut narrowest, mut narrowest_text) = (f32::INFINITY, f32::INFINITY);
        for page in 0..self.puzzle_pages() {
            for (entry, slot) in self.on_page(page).zip(self.empty_page(page, "").1) {
                let code = self.entries[entry].code.as_ref();
                let width = slot.corridor_with_caption(&self.figure(entry), code);
                narrowest = narrowest.min(width);
                if self.is_text(entry) {
                    narrowest_text = narrowest_text.min(width);
                }
            }
            slices::pause().await;
        }
        let wanted = self.layout.wanted_corridor();
        if narrowest < corridor::NARROWEST.min(wanted) {
            return Err(WriteError::too_narrow(corridor::rounded(narrowest)));
        }
        let promised = if self.layout.corridor.is_some() { narrowest } else { narrowest_text };
        self.notes.extend(corridor::shortfall(promised, wanted, self.options.language));
        self.corridor = corridor::rounded(narrowest);
        Ok(())
    }
}
