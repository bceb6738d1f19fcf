//! The adventure's part of the stored place: the level that was last chosen.

use super::commands::ChosenLevel;
use super::level_id::{Day, LevelId};
use crate::document::WORLDS;
use crate::game::prelude::*;
use crate::game::storage::{NotePlace, Part, Place};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostStartup, resume).add_systems(Last, note.in_set(NotePlace));
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredLevel {
    /// By the key of its record, since a later release may put other levels before it.
    World(String),
    /// From 0.
    Endless(u16),
    Daily(Day),
    Own,
    Shared,
}

impl Part for StoredLevel {
    const NAME: &str = "level";
}

fn note(mut place: ResMut<Place>, chosen: Res<ChosenLevel>) {
    place.note(match chosen.0 {
        LevelId::World(..) => chosen.0.key().map(StoredLevel::World),
        LevelId::Endless(index) => index.try_into().ok().map(StoredLevel::Endless),
        LevelId::Daily(day) => Some(StoredLevel::Daily(day)),
        LevelId::Own => Some(StoredLevel::Own),
        LevelId::Shared => Some(StoredLevel::Shared),
    });
}

fn resume(mut place: ResMut<Place>, mut chosen: ResMut<ChosenLevel>) {
    let level = match place.take() {
        Some(StoredLevel::World(key)) => {
            (0..WORLDS.len()).flat_map(LevelId::all_in).find(|it| it.key().as_ref() == Some(&key))
        }
        Some(StoredLevel::Endless(index)) => Some(LevelId::Endless(index.into())),
        Some(StoredLevel::Daily(Day(day))) => {
            Some(LevelId::Daily(Day(day.clamp(Day::FIRST.0, Day::today().0))))
        }
        Some(StoredLevel::Own) => Some(LevelId::Own),
        Some(StoredLevel::Shared) => Some(LevelId::Shared),
        None => None,
    };
    chosen.0 = level.unwrap_or(chosen.0);
}
