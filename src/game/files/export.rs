//! Saving files and making links.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::{Mailbox, Opener, platform};
use crate::formats::{self, Document, Format, Screen, View, WriteError, WriteOptions, Written};
use crate::game::action::Action;
use crate::game::awake::Awake;
use crate::game::board::{Board, Source};
use crate::game::classroom::Study;
use crate::game::job::Job;
use crate::game::mode::Mode;
use crate::game::notices::Notices;
use crate::game::pathfinding::{Searches, Timeline, is_watched};
use crate::game::preferences::Preferences;
use crate::game::words::t;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Export {
    Maze(Format),
    /// A GIF of the panes' searches. `Maze(Format::Gif)` shows the carving.
    SearchGif,
    Worksheet,
    StudyCsv,
}

impl Export {
    fn file_name(self, board: &Board) -> String {
        let stem = match &board.source {
            Source::Opened { name, .. } => {
                name.rsplit_once('.').map_or(name.as_str(), |(stem, _)| stem).to_owned()
            }
            Source::Generated => format!("{}-{}", board.recipe.generator, board.recipe.seed),
            Source::Lesson | Source::Challenge(_) => "maze".into(),
        };
        match self {
            Self::Maze(format) => format!("{stem}.{}", format.extension()),
            Self::SearchGif => format!("{stem}-search.gif"),
            Self::Worksheet => format!("worksheet-{}.pdf", board.recipe.seed),
            Self::StudyCsv => format!("study-{}.csv", board.recipe.seed),
        }
    }
}

#[derive(Resource, Default)]
pub(crate) struct Exporter {
    /// What was asked for during a carving, which is finished first.
    queued: Option<Export>,
    writing: Option<Job<(Export, String, Result<Written, WriteError>)>>,
}

impl Exporter {
    pub fn is_writing(&self) -> bool {
        self.writing.is_some()
    }
}

pub(super) fn export(
    mut actions: MessageReader<Action>,
    mut exporter: ResMut<Exporter>,
    mut board: ResMut<Board>,
    mut opener: ResMut<Opener>,
    mut notices: ResMut<Notices>,
    mut awake: ResMut<Awake>,
    mut clipboard: Option<ResMut<EguiClipboard>>,
    (mode, preferences, study): (Res<Mode>, Res<Preferences>, Res<Study>),
    (searches, timeline, mailbox): (Res<Searches>, Res<Timeline>, Res<Mailbox>),
) {
    for action in actions.read() {
        match *action {
            Action::Save(export) => exporter.queued = Some(export),
            Action::CopyLink => exporter.queued = Some(Export::Maze(Format::Link)),
            _ => {}
        }
    }
    if let Some(carving) = &mut board.carving {
        carving.hurried |= exporter.queued.is_some();
    } else if let Some(export) = exporter.queued.take() {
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
            screen: if mode.screen == Screen::Learn { Screen::Compare } else { mode.screen },
            solvers,
            step: is_watched(&mode, &preferences).then(|| timeline.step()),
        };
        let view = Some(view).filter(|_| export == Export::Maze(Format::Link));
        let document = Document { view, ..board.document() };
        let (name, recipe, count) =
            (export.file_name(&board), board.recipe.clone(), preferences.worksheet_mazes);
        let rows = if export == Export::StudyCsv { study.rows.clone() } else { Vec::new() };
        exporter.writing = Some(Job::start(async move {
            let written = match export {
                Export::Maze(format) => formats::write_in_slices(&document, format, &options).await,
                Export::SearchGif => {
                    formats::write_in_slices(&document, Format::Gif, &options).await
                }
                Export::Worksheet => formats::worksheet_in_slices(&recipe, count, &options).await,
                Export::StudyCsv => {
                    Ok(Written { bytes: crate::study::csv(&rows), notes: Vec::new() })
                }
            };
            (export, name, written)
        }));
    }
    match Job::poll(&mut exporter.writing, &mut awake) {
        Some((Export::Maze(Format::Link), _, Ok(written))) => {
            let link = String::from_utf8_lossy(&written.bytes);
            platform::share_link(link.trim(), mailbox.post.clone(), clipboard.as_deref_mut());
            opener.linked = Some(board.revision());
        }
        Some((_, name, Ok(written))) => platform::save(name, written, mailbox.post.clone()),
        Some((.., Err(problem))) if problem.is_too_large_for_link() => {
            notices.warn(t!("notice-link-too-large"));
            notices.offer(t!("save-as-file"), Action::Save(Export::Maze(Format::Maze)));
        }
        Some((.., Err(problem))) => {
            notices.warn(t!("notice-problem", problem = problem.to_string()))
        }
        None => {}
    }
}
