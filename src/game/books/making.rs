//! Makes the book that the settings describe.

use super::printing::PrintSettings;
use super::settings::{BookChoices, BookSettings};
use crate::document::WriteError;
use crate::export::WriteOptions;
use crate::export::book::{Book, Contents, ReadyBook, Sizing};
use crate::game::board::Board;
use crate::game::prelude::*;

/// A ready-made book, just as it comes.
pub(super) async fn ready_book(
    ready: ReadyBook,
    seed: u64,
    options: WriteOptions,
) -> Result<Book, WriteError> {
    Book::new(&ready.contents(seed, None), ready.layout(), ready.options(options)).await
}

/// The text that a book's mazes are drawn afresh to spell: its name, or else that of the board's maze.
fn spelled(board: &Board, choices: BookChoices, printing: &PrintSettings) -> Option<String> {
    let is_like_a_text =
        choices.ready.is_none() && board.follows_recipe() && board.recipe.block_letters().is_some();
    let on_board = board.recipe.mask.as_ref().and_then(Mask::text).filter(|_| is_like_a_text);
    Some(printing.book_name.trim()).filter(|name| !name.is_empty()).or(on_board).map(String::from)
}

/// The book that was chosen, with seeds that count up from `seed`.
pub(super) fn chosen_book(
    board: &Board,
    settings: BookSettings,
    printing: &PrintSettings,
    seed: u64,
) -> impl Future<Output = Result<Book, WriteError>> + use<> {
    let (choices, count) = (settings.book, settings.worksheet_mazes);
    let (maze, mut overrides) = (board.maze.clone(), board.overrides());
    let (layout, mut options) = (choices.layout(), printing.options());
    let name = spelled(board, choices, printing);
    let mut recipe = board.follows_recipe().then(|| Recipe { seed, ..board.recipe.clone() });
    if name.is_some() {
        let can_spell = |recipe: &Recipe| recipe.generator.works_on(recipe.shape, true);
        recipe = recipe.filter(can_spell).or(Some(Recipe::new(Generator::default(), 1, 1, seed)));
    }

    options.cat_and_fish |= board.preset == Some(Preset::CatAndFish) && choices.ready.is_none();
    if choices.mix_shapes || name.is_some() {
        (overrides.start, overrides.goals) = default();
    }
    async move {
        let contents = match (choices.ready, recipe) {
            (Some(ready), _) => {
                options = ready.options(options);
                match name {
                    Some(name) => {
                        ready.contents(seed, None).opening_with(&name, (layout, &options))?
                    }
                    None => ready.contents(seed, None),
                }
            }
            (None, Some(recipe)) => {
                let (mixes, pages) = (choices.mix_shapes, (layout, &options));
                let mut contents = match name.map(Sizing::Spell) {
                    Some(sizing) => Contents::sized(&recipe, count, mixes, &sizing, pages)?,
                    None => Contents::new(&recipe, count, mixes)?,
                };
                (contents.levels, contents.overrides) = (choices.difficulties(), overrides);
                contents
            }
            (None, None) => return Book::of_maze(&maze, layout, options).await,
        };
        Book::new(&contents, layout, options).await
    }
}

/// Why there is no book, for the user.
pub(super) fn refusal(problem: WriteError) -> String {
    match problem.narrow_corridors() {
        Some(width) => t!("book-too-narrow", width = Language::current().decimal(width)),
        None => in_words(problem),
    }
}
