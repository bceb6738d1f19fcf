//! One file that holds all that is stored: My mazes, the records and the settings.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::guard::{Unreadable, Versioned, parse_versioned};
use super::{Autosave, KeptMaze, MyMazes, Settings, Standing, Storage};
use crate::formats;
use crate::game::arcade::{Progress, Records};
use crate::game::generation::ChosenRecipe;
use crate::game::notices::Notices;
use crate::game::preferences::Preferences;
use crate::game::words::t;

const FORMAT: &str = "mazewright-backup";
const VERSION: u32 = 1;
/// The format's name stands within this many bytes of the beginning.
const HEAD: usize = 256;

#[derive(Serialize, Deserialize)]
pub(crate) struct Backup {
    format: String,
    mazes: Vec<KeptMaze>,
    records: Progress,
    settings: Settings,
}

impl Backup {
    pub fn begins(bytes: &[u8]) -> bool {
        formats::decode(&bytes[..bytes.len().min(HEAD)]).contains(FORMAT)
    }

    /// The error is a message for the user.
    pub fn parse(name: &str, bytes: &[u8]) -> Result<Self, String> {
        let parsed = parse_versioned::<Self>(formats::decode(bytes).as_bytes(), VERSION);
        let checked =
            parsed.and_then(|backup| Ok(Self { settings: backup.settings.checked()?, ..backup }));
        checked.map_err(|unreadable| match unreadable {
            Unreadable::FromNewerVersion => t!("backup-newer", name = name),
            Unreadable::Damaged(problem) => t!("backup-damaged", name = name, problem = problem),
        })
    }
}

/// All that the user has, as the game holds it.
#[derive(SystemParam)]
pub(crate) struct Belongings<'w> {
    pub storage: ResMut<'w, Storage>,
    pub mazes: ResMut<'w, MyMazes>,
    pub autosave: ResMut<'w, Autosave>,
    pub records: ResMut<'w, Records>,
    pub chosen: ResMut<'w, ChosenRecipe>,
}

impl Belongings<'_> {
    pub fn export(&mut self, preferences: &Preferences, notices: &mut Notices) -> Vec<u8> {
        let Self { storage, mazes, autosave, records, chosen } = self;
        autosave.flush(mazes, storage, notices);
        mazes.refresh(storage, notices);
        records.progress.merge(storage.load_progress(notices));
        let value = Backup {
            format: FORMAT.into(),
            mazes: mazes.iter().map(|entry| entry.kept.clone()).collect(),
            records: records.progress.clone(),
            settings: Settings::new(chosen, None, preferences.clone()),
        };
        serde_json::to_vec_pretty(&Versioned { version: VERSION, value })
            .expect("stored types have only string keys")
    }

    /// Adds its mazes and records to those that are here, and takes its settings.
    pub fn import(&mut self, backup: Backup, preferences: &mut Preferences, notices: &mut Notices) {
        let Self { storage, mazes, records, chosen, .. } = self;
        mazes.refresh(storage, notices);
        let (count, mut added, mut unstored) = (backup.mazes.len(), 0, 0);
        // Two in the backup may have the same cells under different names.
        let missing: Vec<_> =
            backup.mazes.into_iter().filter(|kept| mazes.twin_of(kept).is_none()).collect();
        for kept in missing {
            let id = mazes.add(kept, storage, notices);
            added += 1;
            unstored +=
                usize::from(mazes.get(&id).is_some_and(|entry| entry.standing != Standing::Stored));
        }
        let best = backup.records.best.len();
        records.progress.merge(backup.records);
        (chosen.0, *preferences) =
            (backup.settings.recipe.with_seed(0), backup.settings.preferences);
        notices.tell(t!(
            "backup-imported",
            added = added - unstored,
            known = count - added,
            records = best
        ));
    }
}
