//! Keeps the settings, the records and the last edited maze across restarts, without ever
//! destroying a stored file that it could not read.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::platform::Store;
use super::settings::Settings;
use crate::formats::{self, Document, Format, ReadOptions, WriteError, WriteOptions, Written};
use crate::game::arcade::Record;
use crate::game::awake::Awake;
use crate::game::board::{Board, Source, Stamp};
use crate::game::editor::Editor;
use crate::game::job::Job;
use crate::game::notices::Notices;
use crate::game::preferences::Preferences;
use crate::game::words::t;
use crate::launch::MAX_GAME_SIDE;
use crate::slices;

const SETTINGS: &str = "settings.json";
const DRAWING: &str = "drawing.maze";
const RECORDS: &str = "records.json";
const RECORDS_VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct StoredRecords {
    version: u32,
    best: BTreeMap<String, Record>,
}

pub(super) enum Unreadable {
    Damaged(String),
    FromNewerVersion,
}

/// Reads JSON whose `version` field is at most `newest`.
pub(super) fn parse_versioned<T: DeserializeOwned>(
    bytes: &[u8],
    newest: u32,
) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let damaged = |problem: serde_json::Error| Unreadable::Damaged(problem.to_string());
    if serde_json::from_slice::<Versioned>(bytes).map_err(damaged)?.version > newest {
        return Err(Unreadable::FromNewerVersion);
    }
    serde_json::from_slice(bytes).map_err(damaged)
}

#[derive(Resource)]
pub(crate) struct Keeper {
    store: Store,
    /// Files that must not be written over.
    off_limits: Vec<&'static str>,
    /// Files whose last write failed, which is said only once.
    failing: Vec<&'static str>,
    settings: Option<Settings>,
    /// The revision of the drawing that is stored, or about to be.
    pub(super) drawing: Stamp,
    packing: Option<(Document, Option<Job<Result<Written, WriteError>>>)>,
}

impl Keeper {
    pub fn new(store: Store) -> Self {
        let (off_limits, failing) = default();
        Self { store, off_limits, failing, settings: None, drawing: default(), packing: None }
    }

    pub(super) fn load_settings(&mut self, notices: &mut Notices) -> Settings {
        self.load(SETTINGS, notices, Settings::parse).unwrap_or_default()
    }

    pub(super) fn load_drawing(&mut self, notices: &mut Notices) -> Option<Document> {
        self.load(DRAWING, notices, |bytes| {
            let options = ReadOptions { wall_digit: None, max_side: MAX_GAME_SIDE };
            match slices::finish(formats::read_in_slices(DRAWING, bytes, options)) {
                Ok(opened) => Ok(opened.document),
                Err(problem) if problem.is_from_newer_version() => {
                    Err(Unreadable::FromNewerVersion)
                }
                Err(problem) => Err(Unreadable::Damaged(problem.to_string())),
            }
        })
    }

    pub(super) fn load_records(&mut self, notices: &mut Notices) -> BTreeMap<String, Record> {
        let stored = self.load(RECORDS, notices, |bytes| parse_versioned(bytes, RECORDS_VERSION));
        stored.map(|stored: StoredRecords| stored.best).unwrap_or_default()
    }

    pub fn write_records(&mut self, best: &BTreeMap<String, Record>, notices: &mut Notices) {
        self.write_json(
            RECORDS,
            &StoredRecords { version: RECORDS_VERSION, best: best.clone() },
            notices,
        );
    }

    fn load<T>(
        &mut self,
        file: &'static str,
        notices: &mut Notices,
        parse: impl FnOnce(&[u8]) -> Result<T, Unreadable>,
    ) -> Option<T> {
        let place = self.store.describe(file);
        let left_alone = match self.store.read(file).map(|bytes| bytes.map(|bytes| parse(&bytes))) {
            Ok(None) => return None,
            Ok(Some(Ok(value))) => return Some(value),
            Ok(Some(Err(Unreadable::FromNewerVersion))) => t!("store-newer", file = place),
            Ok(Some(Err(Unreadable::Damaged(problem)))) => match self.store.set_aside(file) {
                Ok(kept) => {
                    notices.warn(t!("store-damaged", file = place, problem = problem, kept = kept));
                    return None;
                }
                Err(_) => t!("store-unreadable", file = place, problem = problem),
            },
            Err(problem) => t!("store-unreadable", file = place, problem = problem.to_string()),
        };
        self.off_limits.push(file);
        notices.warn(left_alone);
        None
    }

    fn write_json(&mut self, file: &'static str, value: &impl Serialize, notices: &mut Notices) {
        let bytes = serde_json::to_vec_pretty(value).expect("stored types have only string keys");
        self.write(file, &bytes, notices);
    }

    fn write(&mut self, file: &'static str, bytes: &[u8], notices: &mut Notices) {
        if self.off_limits.contains(&file) {
            return;
        }
        match self.store.write(file, bytes) {
            Ok(()) => self.failing.retain(|&failing| failing != file),
            Err(_) if self.failing.contains(&file) => {}
            Err(problem) => {
                self.failing.push(file);
                let file = self.store.describe(file);
                notices.warn(t!("store-unwritable", file = file, problem = problem.to_string()));
            }
        }
    }
}

async fn pack(drawing: Document) -> Result<Written, WriteError> {
    formats::write_in_slices(&drawing, Format::Maze, &WriteOptions::default()).await
}

pub(super) fn keep(
    mut keeper: ResMut<Keeper>,
    mut notices: ResMut<Notices>,
    mut awake: ResMut<Awake>,
    exits: MessageReader<AppExit>,
    buttons: Res<ButtonInput<MouseButton>>,
    board: Res<Board>,
    preferences: Res<Preferences>,
    editor: Res<Editor>,
) {
    let (is_exiting, is_own) = (!exits.is_empty(), board.source != Source::Lesson);
    let is_drawing = is_own && board.edited && board.carving.is_none();
    if is_drawing && keeper.drawing != board.revision() && (is_exiting || !editor.is_drawing()) {
        keeper.drawing = board.revision();
        keeper.packing = Some((board.document(), Some(Job::start(pack(board.document())))));
    }
    let packed = keeper.packing.as_mut().and_then(|(drawing, job)| match is_exiting {
        true => Some(slices::finish(pack(drawing.clone()))),
        false => Job::poll(job, &mut awake),
    });
    if let Some(packed) = packed {
        keeper.packing = None;
        match packed {
            Ok(written) => keeper.write(DRAWING, &written.bytes, &mut notices),
            Err(problem) => notices.warn(t!("notice-problem", problem = problem.to_string())),
        }
    }

    // Not at every step of a slider's drag.
    if is_exiting || !buttons.pressed(MouseButton::Left) {
        let was_drawing = keeper.settings.as_ref().is_some_and(|stored| stored.drawing_is_current);
        let settings = Settings::new(
            &board.recipe,
            is_drawing || (was_drawing && !is_own),
            preferences.clone(),
        );
        // What the game was launched with is not stored until the user changes something.
        if keeper.settings.replace(settings.clone()).is_some_and(|stored| stored != settings) {
            keeper.write_json(SETTINGS, &settings, &mut notices);
        }
    }
}
