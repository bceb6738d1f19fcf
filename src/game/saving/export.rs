//! Makes the file or the link that was asked for.

use bevy_egui::EguiClipboard;

use super::view_now::ViewNow;
use crate::export::{Format, HandoutFormat, WriteOptions, handout, write_in_slices};
use crate::game::board::{Board, Snapshot, Source, Stamp};
use crate::game::books::PrintSettings;
use crate::game::opening::Opener;
use crate::game::prelude::*;
use crate::game::storage::{Autosave, SaveAs, Writing, file_stem, platform};
use crate::teach::OwnLesson;

pub(super) fn plugin(app: &mut App) {
    app.add_settings::<SaveSettings>()
        .init_resource::<WaitingExports>()
        .add_systems(Update, (begin, share_links).chain().in_set(Phase::Judge))
        .add_systems(Update, describe.after(Phase::Describe))
        .add_observer(request);
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SaveSettings {
    pub save_solution: bool,
}

impl Settings for SaveSettings {}

#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) enum Export {
    Maze(Format),
    /// A GIF of the panes' searches. `Maze(Format::Gif)` shows the carving.
    SearchGif,
    /// The route, on the picture that the maze was read from.
    OnPicture,
    Handout(HandoutFormat),
    /// The maze with a teacher's lesson, as a file or a link.
    Lesson(Format, OwnLesson),
}

impl Export {
    pub const LINK: Self = Self::Maze(Format::Link);

    /// `None` for a link.
    fn file_name(&self, board: &Board) -> Option<String> {
        let stem = file_stem(board);
        Some(match self {
            Self::Maze(Format::Link) | Self::Lesson(Format::Link, _) => return None,
            Self::Maze(Format::Json) => format!("{stem}-problem.json"),
            Self::Maze(format) => format!("{stem}.{}", format.extension()),
            Self::SearchGif => format!("{stem}-search.gif"),
            Self::OnPicture => format!("{stem}-solved.png"),
            Self::Handout(HandoutFormat::Pdf) => format!("{stem}-handout.pdf"),
            Self::Handout(HandoutFormat::Html) => format!("{stem}-handout.html"),
            Self::Lesson(..) => format!("{stem}-lesson.maze"),
        })
    }

    /// `None` for a handout, which is no format of a maze.
    fn format(&self) -> Option<Format> {
        match *self {
            Self::Maze(format) | Self::Lesson(format, _) => Some(format),
            Self::SearchGif => Some(Format::Gif),
            Self::OnPicture => Some(Format::Png),
            Self::Handout(_) => None,
        }
    }
}

/// What was asked for during a carving, which is finished first.
#[derive(Resource, Default)]
struct WaitingExports(Vec<Export>);

/// What is being written is a link.
#[derive(Component)]
struct ShareAsLink {
    /// The board's revision when it was asked for.
    revision: Stamp,
    /// What to offer if it turns out too large.
    as_file: Export,
}

fn request(
    export: On<Export>,
    mut waiting: ResMut<WaitingExports>,
    mut dialog: ResMut<NextState<Dialog>>,
) {
    waiting.0.push(export.clone());
    if *export != Export::LINK {
        dialog.set(Dialog::None);
    }
}

fn begin(
    mut waiting: ResMut<WaitingExports>,
    mut board: ResMut<Board>,
    view: ViewNow,
    opener: Res<Opener>,
    printing: Res<PrintSettings>,
    settings: Res<SaveSettings>,
    mut autosave: ResMut<Autosave>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    if let Some(carving) = &mut board.carving {
        carving.hurried |= !waiting.0.is_empty();
        return;
    }
    for export in waiting.0.drain(..) {
        let mut options = WriteOptions { solution: settings.save_solution, ..printing.options() };
        let mut document = board.document();
        let mut solvers = view.solvers(&board);
        match &export {
            Export::SearchGif if is_too_slow_to_film(&solvers, &board.maze) => {
                notices.warn(t!("notice-too-slow-to-film", most = MOST_CELLS_FILMED_IN_PASSES));
                continue;
            }
            Export::SearchGif => options.solvers = solvers,
            Export::Handout(format) => {
                options.handout_formats = [*format; 2];
                // A PDF's last pages can be kept back at the printer, but HTML is handed out as a file.
                options.answers_apart |= *format == HandoutFormat::Html;
                solvers.retain(|&solver| handout::can_trace(solver));
                options.solvers = solvers;
            }
            Export::OnPicture => {
                options.solution = true;
                options.on_picture = opener.picture(&board);
                if options.on_picture.is_some() {
                    options.title = None;
                }
            }
            Export::Lesson(_, lesson) => {
                document.view = Some(view.of_lesson(&board, lesson.clone()))
            }
            Export::Maze(Format::Link) => document = view.document_in_link(&board),
            // That preset prints its cat and its fish. A PNG stays one that opens again.
            Export::Maze(Format::Svg | Format::Pdf) => {
                options.cat_and_fish |= board.has_cat_and_fish();
            }
            Export::Maze(_) => {}
        }
        let format = export.format();
        let writing = Writing(Job::start(async move {
            match format {
                Some(format) => write_in_slices(&document, format, &options).await,
                None => handout::write(&document.problem, &options).await,
            }
        }));
        let Some(name) = export.file_name(&board) else {
            let as_file = match export {
                Export::Lesson(_, lesson) => Export::Lesson(Format::Maze, lesson),
                _ => Export::Maze(Format::Maze),
            };
            commands.spawn((writing, ShareAsLink { revision: board.revision(), as_file }));
            continue;
        };
        if export == Export::Maze(Format::Json) {
            // Its answer may come days later, and can be checked on no other maze.
            let source = Source::Opened { name: name.clone(), seed: board.seed() };
            autosave.keep_original(Snapshot::new(board.problem(), board.recipe.clone(), source));
        }
        commands.spawn((writing, SaveAs(name)));
    }
}

/// A GIF cannot be cancelled, and iterative deepening could take hours in a larger maze.
const MOST_CELLS_FILMED_IN_PASSES: u32 = 4000;

fn is_too_slow_to_film(solvers: &[Solver], maze: &Maze) -> bool {
    maze.open_cells() > MOST_CELLS_FILMED_IN_PASSES
        && solvers.iter().any(|solver| solver.memory() == Memory::Passes)
}

fn share_links(
    links: Query<(Entity, &Writing, &ShareAsLink)>,
    inbox: Res<Inbox>,
    mut clipboard: Option<ResMut<EguiClipboard>>,
    mut opener: ResMut<Opener>,
    mut notices: ResMut<Notices>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for (entity, Writing(job), ShareAsLink { revision, as_file }) in links {
        let Some(result) = job.result(&mut awake) else { continue };
        match result {
            Ok(written) => {
                let link = String::from_utf8_lossy(&written.bytes);
                platform::share_link(link.trim(), inbox.sender(), clipboard.as_deref_mut());
                opener.linked = Some(*revision);
            }
            Err(problem) if problem.is_too_large_for_link() => {
                notices.warn(t!("notice-link-too-large"));
                notices.offer(t!("save-as-file"), as_file.clone());
            }
            Err(problem) => notices.warn(in_words(problem)),
        }
        commands.entity(entity).despawn();
    }
}

/// Reading and writing come before whatever the screen has to say.
fn describe(opener: Res<Opener>, writing: Query<&Writing>, mut status: ResMut<Status>) {
    if opener.is_reading() || !writing.is_empty() {
        status.text = if opener.is_reading() { t!("status-reading") } else { t!("status-writing") };
        status.offers.clear();
    }
}
