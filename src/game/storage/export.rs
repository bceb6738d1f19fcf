//! Saving files and making links.

use bevy_egui::EguiClipboard;

use super::autosave::Autosave;
use super::backup::UserData;
use super::book::{BookPreview, chosen_book, print_options, ready_book};
use super::open::Opener;
use super::platform;
use super::view::ViewNow;
use crate::document::{Document, WriteError};
use crate::export::book::ReadyBook;
use crate::export::{Format, WriteOptions, Written, handout, write_in_slices};
use crate::game::board::{Board, Snapshot, Source, Stamp};
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Exporter>()
        .add_systems(Update, (begin, finish).chain().in_set(Phase::Judge))
        .add_systems(Update, describe.after(Phase::Describe))
        .add_observer(request)
        .add_observer(export_backup);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Export {
    Maze(Format),
    /// A GIF of the panes' searches. `Maze(Format::Gif)` shows the carving.
    SearchGif,
    /// The route, on the picture that the maze was read from.
    OnPicture,
    /// The book that the preview shows.
    Worksheet,
    ReadyBook(ReadyBook),
    Handout,
    /// The maze with the lesson that is being written, as a file or a link.
    Lesson(Format),
}

impl Export {
    pub const LINK: Self = Self::Maze(Format::Link);

    fn is_link(self) -> bool {
        matches!(self, Self::LINK | Self::Lesson(Format::Link))
    }

    fn file_name(self, board: &Board, ready: Option<ReadyBook>) -> String {
        let Recipe { generator, seed, .. } = board.recipe;
        let stem = match board.origin() {
            Source::Opened { name, .. } => {
                let stem = name.rsplit_once('.').map_or(name.as_str(), |(stem, _)| stem);
                stem.replace(['/', '\\', ':'], "-")
            }
            Source::Generated => format!("{generator}-{seed}"),
            _ => "maze".into(),
        };
        match self {
            Self::Maze(Format::Json) => format!("{stem}-problem.json"),
            Self::Handout => format!("{stem}-handout.pdf"),
            Self::Lesson(_) => format!("{stem}-lesson.maze"),
            Self::Maze(format) => format!("{stem}.{}", format.extension()),
            Self::OnPicture => format!("{stem}-solved.png"),
            Self::SearchGif => format!("{stem}-search.gif"),
            Self::ReadyBook(ready) => format!("mazes-{ready}.pdf"),
            Self::Worksheet if let Some(ready) = ready => format!("mazes-{ready}.pdf"),
            Self::Worksheet if board.follows_recipe() => format!("worksheet-{seed}.pdf"),
            Self::Worksheet => format!("{stem}-worksheet.pdf"),
        }
    }
}

/// A file in the making. Any number are made side by side.
struct Writing {
    export: Export,
    name: String,
    /// The board's revision when it was asked for.
    revision: Stamp,
    job: Job<Result<Written, WriteError>>,
}

#[derive(Resource, Default)]
pub(crate) struct Exporter {
    /// What was asked for during a carving, which is finished first.
    queued: Vec<Export>,
    writing: Vec<Writing>,
}

impl Exporter {
    pub fn is_writing(&self) -> bool {
        !self.writing.is_empty()
    }
}

fn request(
    export: On<Export>,
    mut exporter: ResMut<Exporter>,
    mut next: ResMut<NextState<Dialog>>,
) {
    exporter.queued.push(*export);
    if *export != Export::LINK {
        next.set(Dialog::None);
    }
}

fn begin(
    mut exporter: ResMut<Exporter>,
    mut board: ResMut<Board>,
    view: ViewNow,
    mut notices: ResMut<Notices>,
    opener: Res<Opener>,
    preview: Res<BookPreview>,
    mut autosave: ResMut<Autosave>,
) {
    if let Some(carving) = &mut board.carving {
        return carving.hurried |= !exporter.queued.is_empty();
    }
    for export in std::mem::take(&mut exporter.queued) {
        let (preferences, mut solvers) = (&view.preferences, view.solvers(&board));
        match export {
            Export::SearchGif if is_too_slow_to_film(&solvers, &board.maze) => {
                notices.warn(t!("notice-too-slow-to-film", most = MOST_CELLS_FILMED_IN_PASSES));
                continue;
            }
            Export::SearchGif => {}
            Export::Handout => solvers.retain(|&solver| handout::can_trace(solver)),
            _ => solvers.clear(),
        }
        let on_picture = if export == Export::OnPicture { opener.picture(&board) } else { None };
        let mut options = WriteOptions {
            solution: preferences.save_solution || export == Export::OnPicture,
            solvers,
            ..print_options(preferences)
        };
        options.title.take_if(|_| on_picture.is_some());
        options.on_picture = on_picture;
        // That preset prints its cat and its fish. A PNG stays one that opens again.
        options.cat_and_fish |= board.preset == Some(Preset::CatAndFish)
            && matches!(export, Export::Maze(Format::Svg | Format::Pdf));
        let showing = |view| Document { view, ..board.document() };
        let document = match (export, &view.shown.document_in_links) {
            (Export::LINK, Some(lesson)) => Document::clone(lesson),
            (Export::LINK, None) => showing(Some(view.of_screen(&board))),
            (Export::Lesson(_), _) => showing(Some(view.of_lesson(&board))),
            _ => showing(None),
        };
        let book = chosen_book(&board, preferences, preview.seed(&board));
        let job = Job::start(async move {
            match export {
                Export::Maze(format) | Export::Lesson(format) => {
                    write_in_slices(&document, format, &options).await
                }
                Export::Handout => handout::write(&document.maze, &options).await,
                Export::SearchGif => write_in_slices(&document, Format::Gif, &options).await,
                Export::OnPicture => write_in_slices(&document, Format::Png, &options).await,
                Export::Worksheet => book.await?.to_pdf().await,
                Export::ReadyBook(ready) => {
                    ready_book(ready, Recipe::fresh_seed(), options).await?.to_pdf().await
                }
            }
        });
        let (name, revision) = (export.file_name(&board, preferences.book.ready), board.revision());
        if export == Export::Maze(Format::Json) {
            // Its answer may come days later, and can be checked on no other maze.
            let source = Source::Opened { name: name.clone(), seed: board.seed() };
            autosave.keep_original(Snapshot::new(board.maze.clone(), board.recipe.clone(), source));
        }
        exporter.writing.push(Writing { export, name, revision, job });
    }
}

/// A GIF cannot be cancelled, and iterative deepening could take hours in a larger maze.
const MOST_CELLS_FILMED_IN_PASSES: u32 = 4000;

fn is_too_slow_to_film(solvers: &[Solver], maze: &Maze) -> bool {
    maze.open_cells() > MOST_CELLS_FILMED_IN_PASSES
        && solvers.iter().any(|solver| solver.memory() == Memory::Passes)
}

fn finish(
    mut exporter: ResMut<Exporter>,
    mut opener: ResMut<Opener>,
    mut notices: ResMut<Notices>,
    mut awake: ResMut<Awake>,
    inbox: Res<Inbox>,
    mut clipboard: Option<ResMut<EguiClipboard>>,
) {
    exporter.writing.retain(|Writing { export, name, revision, job }| {
        match (job.result(&mut awake), export) {
            (None, _) => return true,
            (Some(Ok(written)), _) if export.is_link() => {
                let link = String::from_utf8_lossy(&written.bytes);
                platform::share_link(link.trim(), inbox.sender(), clipboard.as_deref_mut());
                opener.linked = Some(*revision);
            }
            (Some(Ok(written)), _) => platform::save(name.clone(), written, inbox.sender()),
            (Some(Err(problem)), _) if problem.is_too_large_for_link() => {
                notices.warn(t!("notice-link-too-large"));
                let kind = if *export == Export::LINK { Export::Maze } else { Export::Lesson };
                notices.offer(t!("save-as-file"), kind(Format::Maze));
            }
            (Some(Err(problem)), _) => notices.warn(in_words(problem)),
        }
        false
    });
}

#[derive(Event, Clone, Debug)]
pub(crate) struct ExportBackup;

fn export_backup(
    _: On<ExportBackup>,
    mut user_data: UserData,
    preferences: Res<Preferences>,
    inbox: Res<Inbox>,
    mut dialog: ResMut<NextState<Dialog>>,
) {
    let name = format!("mazewright-backup-{}.json", local_time(unix_seconds()).date());
    let bytes = user_data.export(&preferences);
    platform::save(name, Written { bytes, notes: Vec::new() }, inbox.sender());
    dialog.set(Dialog::None);
}

/// Reading and writing come before whatever the screen has to say.
fn describe(opener: Res<Opener>, exporter: Res<Exporter>, mut status: ResMut<Status>) {
    if opener.is_reading() || exporter.is_writing() {
        status.text = if opener.is_reading() { t!("status-reading") } else { t!("status-writing") };
        status.offers.clear();
    }
}
