//! Saving a book as a PDF.

use super::making::{chosen_book, ready_book};
use super::preview::BookPreview;
use super::printing::PrintSettings;
use super::settings::BookSettings;
use crate::export::book::ReadyBook;
use crate::game::board::Board;
use crate::game::prelude::*;
use crate::game::storage::{SaveAs, Writing, file_stem};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WaitingBooks>()
        .add_systems(Update, begin.in_set(Phase::Judge))
        .add_observer(request);
}

#[derive(Event, Clone, Copy, Debug)]
pub(super) enum SaveBook {
    Previewed,
    /// Just as it comes, with fresh mazes.
    Ready(ReadyBook),
}

/// What was asked for during a carving, which is finished first.
#[derive(Resource, Default)]
struct WaitingBooks(Vec<SaveBook>);

fn request(
    book: On<SaveBook>,
    mut waiting: ResMut<WaitingBooks>,
    mut dialog: ResMut<NextState<Dialog>>,
) {
    waiting.0.push(*book);
    dialog.set(Dialog::None);
}

fn begin(
    mut waiting: ResMut<WaitingBooks>,
    mut board: ResMut<Board>,
    preview: Res<BookPreview>,
    settings: Res<BookSettings>,
    printing: Res<PrintSettings>,
    mut commands: Commands,
) {
    if let Some(carving) = &mut board.carving {
        carving.hurried |= !waiting.0.is_empty();
        return;
    }
    for wanted in waiting.0.drain(..) {
        let (job, ready) = match wanted {
            SaveBook::Previewed => {
                let book = chosen_book(&board, *settings, &printing, preview.seed(&board));
                (Job::start(async { book.await?.to_pdf().await }), settings.book.ready)
            }
            SaveBook::Ready(ready) => {
                let book = ready_book(ready, Recipe::fresh_seed(), printing.options());
                (Job::start(async { book.await?.to_pdf().await }), Some(ready))
            }
        };
        let name = match ready {
            Some(ready) => format!("mazes-{ready}.pdf"),
            None if board.follows_recipe() => format!("worksheet-{}.pdf", board.recipe.seed),
            None => format!("{}-worksheet.pdf", file_stem(&board)),
        };
        commands.spawn((Writing(job), SaveAs(name)));
    }
}
