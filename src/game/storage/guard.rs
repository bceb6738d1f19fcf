//! Reads and writes the stored files, without ever destroying one that it could not read.

use std::collections::BTreeSet;
use std::io::ErrorKind;

use bevy::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::game::action::Action;
use crate::game::files::platform::Store;
use crate::game::mode::Dialog;
use crate::game::notices::Notices;
use crate::game::words::t;

pub(crate) enum Unreadable {
    Damaged(String),
    FromNewerVersion,
}

/// Stored JSON: a `version` beside the fields of the value.
#[derive(Serialize, Deserialize)]
pub(super) struct Versioned<T> {
    pub version: u32,
    #[serde(flatten)]
    pub value: T,
}

/// Reads JSON whose `version` field is at most `newest`.
pub(super) fn parse_versioned<T: DeserializeOwned>(
    bytes: &[u8],
    newest: u32,
) -> Result<T, Unreadable> {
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
    store: Store,
    /// Files that must not be written over.
    off_limits: BTreeSet<String>,
    /// Files whose last write failed, which is said only once.
    failing: BTreeSet<String>,
}

impl Storage {
    pub fn new(store: Store) -> Self {
        Self { store, off_limits: default(), failing: default() }
    }

    /// `None` if there is no such file, or it cannot be used, which the user is told once.
    pub(super) fn load<T>(
        &mut self,
        file: &str,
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
        if self.off_limits.insert(file.into()) {
            notices.warn(left_alone);
        }
        None
    }

    /// The names of the files in a folder.
    pub(super) fn list(&self, folder: &str, notices: &mut Notices) -> Vec<String> {
        self.store.list(folder).unwrap_or_else(|problem| {
            let file = self.store.describe(folder);
            notices.warn(t!("store-unreadable", file = file, problem = problem.to_string()));
            Vec::new()
        })
    }

    /// Says whether it was written.
    pub(super) fn write(
        &mut self,
        file: &str,
        version: u32,
        value: &impl Serialize,
        notices: &mut Notices,
    ) -> bool {
        if self.off_limits.contains(file) {
            return false;
        }
        let bytes = serde_json::to_vec_pretty(&Versioned { version, value });
        let written = self.store.write(file, &bytes.expect("stored types have only string keys"));
        match &written {
            Ok(()) => _ = self.failing.remove(file),
            Err(_) if !self.failing.insert(file.into()) => {}
            Err(problem)
                if matches!(problem.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded) =>
            {
                notices.warn(t!("store-full"));
                notices.offer(t!("my-mazes"), Action::ToggleDialog(Dialog::MyMazes));
            }
            Err(problem) => {
                let file = self.store.describe(file);
                notices.warn(t!("store-unwritable", file = file, problem = problem.to_string()));
            }
        }
        written.is_ok()
    }

    /// Says whether it is gone.
    pub(super) fn remove(&mut self, file: &str, notices: &mut Notices) -> bool {
        let removed = self.store.remove(file).inspect_err(|problem| {
            let file = self.store.describe(file);
            notices.warn(t!("store-not-removed", file = file, problem = problem.to_string()));
        });
        removed.is_ok()
    }

    /// Whether the last write of a file failed.
    pub(super) fn is_failing(&self, file: &str) -> bool {
        self.failing.contains(file)
    }
}
