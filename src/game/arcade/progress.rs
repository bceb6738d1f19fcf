//! What a user has achieved: the best runs, and the levels and lessons that are done.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

/// Each is the best of any run, so the two may be from different ones.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub stars: u8,
    pub seconds: f32,
}

/// The field names are those of the stored records, so they must stay as they are.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub best: BTreeMap<String, Record>,
    /// What was finished without setting a record: a lesson, or a level with help.
    #[serde(default)]
    pub done: BTreeSet<String>,
}

impl Progress {
    pub fn add_record(&mut self, key: String, Record { stars, seconds }: Record) {
        let best = self.best.entry(key).or_insert(Record { stars, seconds });
        *best = Record { stars: best.stars.max(stars), seconds: best.seconds.min(seconds) };
    }

    /// Keeps the better of everything, so the order of merging does not matter.
    pub fn merge(&mut self, other: Self) {
        other.best.into_iter().for_each(|(key, record)| self.add_record(key, record));
        self.done.extend(other.done);
    }

    pub fn has_finished(&self, key: &str) -> bool {
        self.best.contains_key(key) || self.done.contains(key)
    }
}
