//! Saving files and making links.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::{Mailbox, Opener, platform};
use crate::formats::{self, Document, Format, View, WriteError, WriteOptions, Written};
use crate::game::action::Action;
use crate::game::awake::Awake;
use crate::game::board::{Board, Snapshot, Source, Stamp};
use crate::game::classroom::Study;
use crate::game::job::Job;
use crate::game::mode::Mode;
use crate::game::mode::Screen;
use crate::game::notices::Notices;
use crate::game::pathfinding::{Searches, Timeline, is_watched};
use crate::game::preferences::Preferences;
use crate::game::storage::Belongings;
use crate::game::words::{local_time, t};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Export {
    Maze(Format),
    /// A GIF of the panes' searches. `Maze(Format::Gif)` shows the carving.
    SearchGif,
    Worksheet,
}

impl Export {
    fn file_name(self, board: &Board) -> String {
        let stem = match &board.source {
            Source::Opened { name, .. } => {
                let stem = name.rsplit_once('.').map_or(name.as_str(), |(stem, _)| stem);
                stem.replace(['/', '\\', ':'], "-")
            }
            Source::Generated => format!("{}-{}", board.recipe.generator, board.recipe.seed),
            Source::Drawn | Source::Lesson | Source::Challenge(_) => "maze".into(),
        };
        match self {
            Self::Maze(format) => format!("{stem}.{}", format.extension()),
            Self::SearchGif => format!("{stem}-search.gif"),
            Self::Worksheet if board.follows_recipe() => {
                format!("worksheet-{}.pdf", board.recipe.seed)
            }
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

async fn worksheet(
    board: Snapshot,
    count: u32,
    options: &WriteOptions,
) -> Result<Written, WriteError> {
    match board.follows_recipe() {
        true => {
            formats::worksheet_with_overrides(&board.recipe, count, &board.overrides(), options)
                .await
        }
        false => formats::worksheet_of_maze(&board.maze, options).await,
    }
}

pub(super) fn begin(
    mut actions: MessageReader<Action>,
    mut exporter: ResMut<Exporter>,
    mut board: ResMut<Board>,
    (mode, preferences): (Res<Mode>, Res<Preferences>),
    (searches, timeline): (Res<Searches>, Res<Timeline>),
) {
    exporter.queued.extend(actions.read().filter_map(|action| match *action {
        Action::Save(export) => Some(export),
        Action::CopyLink => Some(Export::Maze(Format::Link)),
        _ => None,
    }));
    if let Some(carving) = &mut board.carving {
        return carving.hurried |= !exporter.queued.is_empty();
    }
    for export in std::mem::take(&mut exporter.queued) {
        let mut solvers: Vec<_> = searches.solvers();
        if solvers.is_empty() {
            solvers.clone_from(&preferences.compared);
        }
        let options = WriteOptions {
            solution: preferences.save_solution,
            title: Some(preferences.title.trim().to_owned()).filter(|title| !title.is_empty()),
            solvers: if export == Export::SearchGif { solvers.clone() } else { Vec::new() },
            paper: preferences.paper,
            base_url: platform::page_address(),
        };
        let view = View {
            screen: if mode.screen == Screen::Learn { Screen::Compare } else { mode.screen }.into(),
            solvers,
            step: is_watched(&mode).then(|| timeline.step()),
        };
        let view = Some(view).filter(|_| export == Export::Maze(Format::Link));
        let document = Document { view, ..board.document() };
        let (snapshot, count) = (Snapshot::clone(&board), preferences.worksheet_mazes);
        let job = Job::start(async move {
            match export {
                Export::Maze(format) => formats::write_in_slices(&document, format, &options).await,
                Export::SearchGif => {
                    formats::write_in_slices(&document, Format::Gif, &options).await
                }
                Export::Worksheet => worksheet(snapshot, count, &options).await,
            }
        });
        let (name, revision) = (export.file_name(&board), board.revision());
        exporter.writing.push(Writing { export, name, revision, job });
    }
}

pub(super) fn finish(
    mut exporter: ResMut<Exporter>,
    mut opener: ResMut<Opener>,
    mut notices: ResMut<Notices>,
    mut awake: ResMut<Awake>,
    mut clipboard: Option<ResMut<EguiClipboard>>,
    mailbox: Res<Mailbox>,
) {
    exporter.writing.retain(|Writing { export, name, revision, job }| {
        match (job.result(&mut awake), export) {
            (None, _) => return true,
            (Some(Ok(written)), Export::Maze(Format::Link)) => {
                let link = String::from_utf8_lossy(&written.bytes);
                platform::share_link(link.trim(), mailbox.post.clone(), clipboard.as_deref_mut());
                opener.linked = Some(*revision);
            }
            (Some(Ok(written)), _) => platform::save(name.clone(), written, mailbox.post.clone()),
            (Some(Err(problem)), _) if problem.is_too_large_for_link() => {
                notices.warn(t!("notice-link-too-large"));
                notices.offer(t!("save-as-file"), Action::Save(Export::Maze(Format::Maze)));
            }
            (Some(Err(problem)), _) => {
                notices.warn(t!("notice-problem", problem = problem.to_string()))
            }
        }
        false
    });
}

/// Saves what is no picture of the board, and needs no time to make.
pub(super) fn save_data(
    mut actions: MessageReader<Action>,
    mut belongings: Belongings,
    mut notices: ResMut<Notices>,
    (preferences, study, mailbox): (Res<Preferences>, Res<Study>, Res<Mailbox>),
) {
    for action in actions.read() {
        let (name, bytes) = match (action, &study.question) {
            (Action::SaveStudy, Some(question)) => {
                (format!("study-{}.csv", question.first_seed), study.csv())
            }
            (Action::ExportBackup, _) => {
                let today = local_time(platform::unix_seconds()).date();
                (
                    format!("mazewright-backup-{today}.json"),
                    belongings.export(&preferences, &mut notices),
                )
            }
            _ => continue,
        };
        platform::save(name, Written { bytes, notes: Vec::new() }, mailbox.post.clone());
    }
}
