//! What a user has achieved: the best runs, and the levels and lessons that are done.

use crate::game::prelude::*;

/// The stars and the seconds are each the best of any run, so they may be from different ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    /// In Hedges, the number of the medal.
    pub stars: u8,
    pub seconds: f32,
    /// In a level: the fewest of any run that earned those stars.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moves: Option<u32>,
    /// In Hedges: the highest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<i32>,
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
    /// What was finished without setting a record: a lesson, or in earlier releases a level with
    /// help. It also marks the daily levels that were won late, and the boards of Hedges whose best was shown.
    #[serde(default)]
    pub done: BTreeSet<String>,
}

impl Progress {
    pub fn add_record(&mut self, key: String, record: Record) {
        let best = self.best.entry(key).or_insert(record);
        let stars = best.stars.max(record.stars);
        let moves =
            [*best, record].into_iter().filter(|it| it.stars == stars).filter_map(|it| it.moves);
        let (seconds, score) = (best.seconds.min(record.seconds), best.score.max(record.score));
        *best = Record { stars, seconds, moves: moves.min(), score };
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
