//! `mazewright worksheet`.

use std::process::ExitCode;

use super::Failure;
use super::console::Progress;
use super::flags::listing;
use super::pages_output::PagesOutput;
use super::places::Places;
use super::recipe::RecipeFlags;
use crate::export::WriteOptions;
use crate::export::book::{Book, Contents, Layout, MOST_MAZES, ReadyBook, Sizing};
use crate::generate::Overrides;
use crate::maze::MAX_SIDE;
use crate::teach::Preset;

const EXAMPLES: &str = "\
Examples:
  mazewright worksheet --book 7-10 -o book.pdf
  mazewright worksheet --book 4-6 --mask-text Charlotte -o book.pdf --answers answers.pdf
  mazewright worksheet --generator wilson --size 15x20 --count 6 --title 'Week 3' -o sheet.pdf
  mazewright worksheet --size 14x14 --count 12 --per-page 4 --difficulty 1-5 --mix-shapes -o mix.pdf";

/// Make a PDF book of different mazes, followed by an answer key
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Worksheet {
    #[arg(long, value_name = "AGES")]
    #[arg(help = listing("A ready-made book, in place of a recipe; --mask-text puts a name on its first page", ReadyBook::all()))]
    book: Option<ReadyBook>,
    /// How many mazes, with seeds counting up from --seed
    #[arg(long, value_name = "N", required_unless_present = "book")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_MAZES)))]
    count: Option<u32>,
    /// How many mazes a page: 1, 2, 4 or 6 [default: 1]
    #[arg(long, value_name = "N", value_parser = per_page)]
    per_page: Option<u8>,
    /// Take turns with other shapes and outlines of about the same size
    #[arg(long, conflicts_with_all = ["book", "start", "goals"])]
    mix_shapes: bool,
    /// A line for a name with each maze
    #[arg(long)]
    name_line: bool,
    /// Number the pages
    #[arg(long)]
    page_numbers: bool,
    /// Draw a cat at the start and a fish at the goal
    #[arg(long)]
    cat_and_fish: bool,
    /// The address of the web page: each maze then has a QR code to play it
    #[arg(long, value_name = "URL", value_parser = address)]
    base_url: Option<String>,
    #[command(flatten)]
    pages: PagesOutput,
    #[command(flatten)]
    recipe: RecipeFlags,
    #[command(flatten)]
    places: Places,
}

fn per_page(text: &str) -> Result<u8, &'static str> {
    let number = text.trim().parse().ok().filter(|number| Layout::PER_PAGE.contains(number));
    number.ok_or("a page holds 1, 2, 4 or 6 mazes")
}

/// A phone would open no other kind.
fn address(text: &str) -> Result<String, &'static str> {
    let scheme = text.trim().split_once("://").map(|(scheme, _)| scheme.to_ascii_lowercase());
    match scheme.as_deref() {
        Some("http" | "https") => Ok(text.trim().into()),
        _ => Err("a QR code needs an address that begins with https:// or http://"),
    }
}

impl Worksheet {
    pub fn run(mut self) -> Result<ExitCode, Failure> {
        let overrides = self.places.overrides()?;
        let mut options = WriteOptions {
            base_url: self.base_url.clone(),
            cat_and_fish: self.cat_and_fish
                || self.recipe.maze_preset() == Some(Preset::CatAndFish),
            ..self.pages.check("worksheet", &["pdf"])?
        };
        let usual = self.book.map_or(Layout::default(), ReadyBook::layout);
        let layout = Layout {
            per_page: self.per_page.unwrap_or(usual.per_page),
            name_line: self.name_line || usual.name_line,
            page_numbers: self.page_numbers || usual.page_numbers,
            corridor: self.recipe.corridor.or(usual.corridor),
        };
        let mut contents = match self.book {
            Some(book) => {
                options = book.options(options);
                self.ready_made(book, (layout, &options))?
            }
            None => {
                let (recipe, count) =
                    (self.recipe.before_sizing(MAX_SIDE)?, self.count.unwrap_or(1));
                match self.recipe.sizing() {
                    Some(sizing) => Contents::sized(
                        &recipe,
                        count,
                        self.mix_shapes,
                        &sizing,
                        (layout, &options),
                    )?,
                    None => Contents::new(&recipe, count, self.mix_shapes)?,
                }
            }
        };
        // The mask has been read, and the book may take minutes.
        self.pages.refuse_if_read()?;
        contents.overrides = overrides;
        contents.levels = self.recipe.difficulty.clone().or(contents.levels);
        let book = {
            let progress = Progress::counting(format!("of {} mazes chosen", contents.mazes()));
            let count = |mazes| progress.set_count(mazes as u64);
            progress.finish(Book::new_counting(&contents, layout, options, count))?
        };
        let written = {
            let progress = Progress::counting(format!("of {} pages drawn", book.pages()));
            progress.finish(book.to_pdf_counting(|pages| progress.set_count(pages as u64)))?
        };
        self.pages.write(&written)?;
        Ok(ExitCode::SUCCESS)
    }

    fn ready_made(
        &mut self,
        book: ReadyBook,
        pages: (Layout, &WriteOptions),
    ) -> Result<Contents, Failure> {
        const TAKEN: [&str; 4] = ["--seed", "--difficulty", "--mask-text", "--corridor"];
        let has_places =
            Overrides { farthest: false, ..self.places.overrides()? } != Overrides::default();
        let own = self.recipe.given().find(|flag| !TAKEN.contains(flag));
        if let Some(flag) = own.or(has_places.then_some("--start, --goal or --diagonals")) {
            return Err(format!("--book has its own mazes, and takes no {flag}").into());
        }
        // A text that no mask can spell is refused by the name of its flag.
        self.recipe.mask()?;
        let contents = book.contents(self.recipe.take_seed(), self.count);
        match self.recipe.sizing() {
            Some(Sizing::Spell(name)) => Ok(contents.opening_with(&name, pages)?),
            _ => Ok(contents),
        }
    }
}
