//! The preview of a book's pages.

use bevy_egui::egui::ColorImage;

use super::making::{chosen_book, refusal};
use super::printing::PrintSettings;
use super::settings::BookSettings;
use crate::document::WriteError;
use crate::export::book::Book;
use crate::game::board::{Board, Stamp};
use crate::game::prelude::*;
use crate::generate::lettering;

pub(super) fn plugin(app: &mut App) {
    let systems = (make, paint).chain().in_set(Phase::Judge).run_if(in_state(Dialog::Book));
    app.init_resource::<BookPreview>()
        .add_systems(Update, systems)
        .add_systems(OnExit(Dialog::Book), |mut preview: ResMut<BookPreview>| {
            *preview = BookPreview { seed: preview.seed, ..default() };
        })
        .add_systems(OnEnter(Dialog::Book), |mut preview: ResMut<BookPreview>| preview.seed = None)
        .add_observer(change);
}

/// All that WebGL2 promises.
const MOST_PIXELS_A_SIDE: f32 = 2048.0;

#[derive(Resource, Default)]
pub(crate) struct BookPreview {
    /// In place of the board's, once other mazes were asked for.
    seed: Option<u64>,
    pub page: usize,
    /// The room for a page on screen, in pixels.
    pub room: UVec2,
    /// All that the book depends on. The flags are whether a font for its title or its name has
    /// yet to arrive.
    made_for: Option<(BookSettings, PrintSettings, Language, Stamp, u64, [bool; 2])>,
    making: Option<Job<Result<Book, WriteError>>>,
    /// The latest, or why there is none.
    pub book: Option<Result<Arc<Book>, String>>,
    painted_for: Option<(usize, UVec2)>,
    painting: Option<Job<Option<ColorImage>>>,
    pub picture: Option<(Stamp, Arc<ColorImage>)>,
}

impl BookPreview {
    pub(super) fn seed(&self, board: &Board) -> u64 {
        self.seed.unwrap_or(board.recipe.seed)
    }

    pub fn pages(&self) -> usize {
        self.book.iter().flatten().map(|book| book.pages()).sum()
    }

    pub fn is_busy(&self) -> bool {
        self.book.is_none() || self.making.is_some() || self.painting.is_some()
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum ChangeBookPreview {
    TurnTo(usize),
    OtherMazes,
    Resize(UVec2),
}

fn change(change: On<ChangeBookPreview>, mut preview: ResMut<BookPreview>) {
    match *change {
        ChangeBookPreview::TurnTo(page) => {
            preview.page = page.min(preview.pages().saturating_sub(1))
        }
        ChangeBookPreview::OtherMazes => preview.seed = Some(Recipe::fresh_seed()),
        ChangeBookPreview::Resize(room) => preview.room = room,
    }
}

fn make(
    mut preview: ResMut<BookPreview>,
    mut awake: ResMut<Awake>,
    mut board: ResMut<Board>,
    settings: Res<BookSettings>,
    printing: Res<PrintSettings>,
) {
    if let Some(carving) = &mut board.carving {
        return carving.hurried = true;
    }
    let lacks_font = |text: &String| lettering::missing_note(text).is_some();
    let seed = preview.seed(&board);
    let wanted = Some((
        *settings,
        printing.clone(),
        Language::current(),
        board.revision(),
        seed,
        [&printing.title, &printing.book_name].map(lacks_font),
    ));
    if preview.made_for != wanted {
        preview.made_for = wanted;
        preview.making = Some(Job::start(chosen_book(&board, *settings, &printing, seed)));
    }
    if let Some(book) = Job::poll(&mut preview.making, &mut awake) {
        preview.book = Some(book.map(Arc::new).map_err(refusal));
        preview.page = preview.page.min(preview.pages().saturating_sub(1));
        preview.painted_for = None;
    }
}

fn paint(mut preview: ResMut<BookPreview>, mut awake: ResMut<Awake>) {
    let (page, room) = (preview.page, preview.room);
    if preview.painted_for.replace((page, room)) != Some((page, room)) {
        // Twice as large as it is shown, which smooths its walls.
        let room = (2.0 * room.as_vec2()).min(Vec2::splat(MOST_PIXELS_A_SIDE));
        let book = preview.book.clone().and_then(Result::ok);
        preview.painting = Some(Job::start(async move {
            let picture = book?.picture_of_page(page, room.into()).await.ok()?;
            let size = [picture.width() as usize, picture.height() as usize];
            Some(ColorImage::from_rgba_premultiplied(size, picture.data()))
        }));
    }
    if let Some(picture) = Job::poll(&mut preview.painting, &mut awake) {
        preview.picture = picture.map(|picture| (Stamp::fresh(), picture.into()));
    }
}
