//! Makes the book that the settings describe.

use super::settings::BookSettings;
use crate::document::WriteError;
use crate::export::WriteOptions;
use crate::export::book::{Book, Contents, ReadyBook};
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

/// The book that was chosen, with seeds that count up from `seed`.
pub(super) fn chosen_book(
    board: &Board,
    settings: BookSettings,
    mut options: WriteOptions,
    seed: u64,
) -> impl Future<Output = Result<Book, WriteError>> + use<> {
    let (choices, count) = (settings.book, settings.worksheet_mazes);
    let (maze, mut overrides) = (board.maze.clone(), board.overrides());
    let recipe = board.follows_recipe().then(|| Recipe { seed, ..board.recipe.clone() });

    options.cat_and_fish |= board.preset == Some(Preset::CatAndFish) && choices.ready.is_none();
    if choices.mix_shapes {
        (overrides.start, overrides.goals) = default();
    }
    async move {
        let (contents, options) = match (choices.ready, recipe) {
            (Some(ready), _) => (ready.contents(seed, None), ready.options(options)),
            (None, Some(recipe)) => {
                let mut contents = Contents::new(&recipe, count, choices.mix_shapes)?;
                (contents.levels, contents.overrides) = (choices.difficulties(), overrides);
                (contents, options)
            }
            (None, None) => return Book::of_maze(&maze, choices.layout(), options).await,
        };
        Book::new(&contents, choices.layout(), options).await
    }
}
