//! What a user has achieved: the best runs, and the levels and lessons that are done.

use crate::game::{board::*, prelude::*};

/// Each is the best of any run, so the two may be from different ones.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub stars: u8,
    pub seconds: f32,
}

impl Record {
    pub fn describe(self) -> String {
        t!("record", stars = self.stars, seconds = seconds(self.seconds))
    }
}

/// The field names are those of the stored records, so they must stay as they are.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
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

    pub fn of(&self, challenge: Challenge) -> Option<Record> {
        self.best.get(&challenge.key()).copied()
    }

    /// The first level that has not been won. It and those before it can be played.
    pub fn next_level(&self) -> usize {
        let is_unwon = |&index: &usize| !self.has_finished(&Challenge::Level(index).key());
        (0..LEVELS.len()).find(is_unwon).unwrap_or(LEVELS.len() - 1)
    }

    /// The level that follows, if there is one and it can be played.
    pub fn challenge_after(&self, challenge: Challenge) -> Option<Challenge> {
        let Challenge::Level(index) = challenge else { return None };
        (index < self.next_level()).then_some(Challenge::Level(index + 1))
    }
}
