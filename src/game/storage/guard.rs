//! Reads and writes the stored files, without ever destroying one that it could not read.

use std::io::ErrorKind::{QuotaExceeded, StorageFull};

use serde::de::DeserializeOwned;

use super::platform::Store;
use crate::game::core::SettingsFields;
use crate::game::prelude::*;

pub(crate) enum Unreadable {
    Damaged(String),
    FromNewerVersion,
}

pub(super) type Loaded<T> = Result<T, Unreadable>;

/// Stored JSON: a `version` beside the fields of the value.
#[derive(Serialize, Deserialize)]
pub(super) struct Versioned<T> {
    pub version: u32,
    #[serde(flatten)]
    pub value: T,
}

/// Reads JSON whose `version` field is at most `newest`.
pub(crate) fn parse_versioned<T: DeserializeOwned>(bytes: &[u8], newest: u32) -> Loaded<T> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    let damaged = |problem: serde_json::Error| Unreadable::Damaged(problem.to_string());
    if serde_json::from_slice::<Header>(bytes).map_err(damaged)?.version > newest {
        return Err(Unreadable::FromNewerVersion);
    }
    serde_json::from_slice(bytes).map_err(damaged)
}

#[derive(Resource)]
pub(crate) struct Storage {
    /// The settings that the system has wishes about.
    pub(super) system_look: SettingsFields,
    store: Store,
    /// Files that must not be written over.
    off_limits: BTreeSet<String>,
    /// Files whose last write failed, which is said only once.
    failing: BTreeSet<String>,
    /// Whether a maze has been deleted since the records were last looked at.
    pub(super) has_new_room: bool,
    /// What went wrong, until the user is told.
    pub problems: Notices,
}

impl Storage {
    pub fn new(store: Store) -> Self {
        let (system_look, off_limits, failing, problems) = default();
        Self { system_look, store, off_limits, failing, has_new_room: false, problems }
    }

    /// `None` if there is no such file, or it cannot be used, which the user is told once.
    pub fn load<T>(&mut self, file: &str, parse: impl Fn(&[u8]) -> Loaded<T>) -> Option<T> {
        let place = self.store.describe(file);
        let left_alone = match self.store.read(file).map(|bytes| bytes.map(|bytes| parse(&bytes))) {
            Ok(None) => return None,
            Ok(Some(Ok(value))) => return Some(value),
            Ok(Some(Err(Unreadable::FromNewerVersion))) => t!("store-newer", file = place),
            Ok(Some(Err(Unreadable::Damaged(problem)))) => match self.store.set_aside(file) {
                Ok(kept) => {
                    self.problems.warn(t!("store-damaged", file = place, problem, kept));
                    return None;
                }
                Err(_) => t!("store-unreadable", file = place, problem),
            },
            Err(problem) => t!("store-unreadable", file = place, problem = problem.to_string()),
        };
        if self.off_limits.insert(file.into()) {
            self.problems.warn(left_alone);
        }
        None
    }

    /// The names of the files in a folder.
    pub(super) fn list(&mut self, folder: &str) -> Vec<String> {
        self.store.list(folder).unwrap_or_else(|problem| {
            let file = self.store.describe(folder);
            self.problems.warn(t!("store-unreadable", file, problem = problem.to_string()));
            Vec::new()
        })
    }

    /// Says whether it was written.
    pub fn write(&mut self, file: &str, version: u32, value: &impl Serialize) -> bool {
        if self.off_limits.contains(file) {
            return false;
        }
        let bytes = serde_json::to_vec_pretty(&Versioned { version, value });
        let written = self.store.write(file, &bytes.expect("stored types have only string keys"));
        match &written {
            Ok(()) => _ = self.failing.remove(file),
            Err(_) if !self.failing.insert(file.into()) => {}
            Err(problem) if matches!(problem.kind(), StorageFull | QuotaExceeded) => {
                self.problems.warn(t!("store-full"));
                self.problems.offer(t!("my-mazes"), ToggleDialog(Dialog::MyMazes));
            }
            Err(problem) => {
                let file = self.store.describe(file);
                self.problems.warn(t!("store-unwritable", file, problem = problem.to_string()));
            }
        }
        written.is_ok()
    }

    /// Says whether it is gone.
    pub(super) fn remove(&mut self, file: &str) -> bool {
        let removed = self.store.remove(file).inspect_err(|problem| {
            let file = self.store.describe(file);
            self.problems.warn(t!("store-not-removed", file, problem = problem.to_string()));
        });
        removed.is_ok()
    }

    /// Whether the last write of a file failed.
    pub(super) fn is_failing(&self, file: &str) -> bool {
        self.failing.contains(file)
    }
}

pub(super) fn report_problems(
    mut storage: ResMut<Storage>,
    mut notices: ResMut<Notices>,
    mut awake: ResMut<Awake>,
) {
    if !storage.problems.is_empty() {
        notices.take_from(&mut storage.problems);
        awake.keep();
    }
}
