//! The adventure's part of the stored place: the level that was last chosen.

use super::commands::ChosenLevel;
use super::day::Day;
use super::level_id::{HedgesId, LevelId};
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
    DailyHedges(Day),
    OwnHedges,
    /// With the score to beat.
    SharedHedges(Option<i32>),
}

impl Part for StoredLevel {
    const NAME: &str = "level";
}

fn note(mut place: ResMut<Place>, chosen: Res<ChosenLevel>) {
    place.note(match chosen.0 {
        LevelId::World(..) | LevelId::Hedges(HedgesId::Numbered(_)) => {
            chosen.0.key().map(StoredLevel::World)
        }
        LevelId::Endless(index) => index.try_into().ok().map(StoredLevel::Endless),
        LevelId::Daily(day) => Some(StoredLevel::Daily(day)),
        LevelId::Own => Some(StoredLevel::Own),
        LevelId::Shared => Some(StoredLevel::Shared),
        LevelId::Hedges(HedgesId::Daily(day)) => Some(StoredLevel::DailyHedges(day)),
        LevelId::Hedges(HedgesId::Own) => Some(StoredLevel::OwnHedges),
        LevelId::Hedges(HedgesId::Shared { to_beat }) => Some(StoredLevel::SharedHedges(to_beat)),
    });
}

fn resume(mut place: ResMut<Place>, mut chosen: ResMut<ChosenLevel>) {
    let so_far = |Day(day)| Day(day.clamp(Day::FIRST.0, Day::today().0));
    let level = match place.take() {
        Some(StoredLevel::World(key)) => {
            let mut all = (0..WORLDS.len()).flat_map(LevelId::all_in).chain(LevelId::all_hedges());
            all.find(|it| it.key().as_ref() == Some(&key))
        }
        Some(StoredLevel::Endless(index)) => Some(LevelId::Endless(index.into())),
        Some(StoredLevel::Daily(day)) => Some(LevelId::Daily(so_far(day))),
        Some(StoredLevel::Own) => Some(LevelId::Own),
        Some(StoredLevel::Shared) => Some(LevelId::Shared),
        Some(StoredLevel::DailyHedges(day)) => Some(LevelId::Hedges(HedgesId::Daily(so_far(day)))),
        Some(StoredLevel::OwnHedges) => Some(LevelId::Hedges(HedgesId::Own)),
        Some(StoredLevel::SharedHedges(to_beat)) => {
            Some(LevelId::Hedges(HedgesId::Shared { to_beat }))
        }
        None => None,
    };
    chosen.0 = level.unwrap_or(chosen.0);
}
