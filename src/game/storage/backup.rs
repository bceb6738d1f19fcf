//! One file that holds all that is stored: My mazes, the records and the settings.

use super::autosave::Autosave;
use super::guard::{Storage, Unreadable, Versioned, parse_versioned};
use super::kept_maze::KeptMaze;
use super::my_mazes::{MyMazes, Standing};
use super::progress::Progress;
use super::settings::Settings;
use crate::document::lines::decode;
use crate::game::generation::ChosenRecipe;
use crate::game::prelude::*;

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
        decode(&bytes[..bytes.len().min(HEAD)]).contains(FORMAT)
    }

    /// The error is a message for the user.
    pub fn parse(name: &str, bytes: &[u8]) -> Result<Self, String> {
        let parsed = parse_versioned::<Self>(decode(bytes).as_bytes(), VERSION);
        let checked =
            parsed.and_then(|backup| Ok(Self { settings: backup.settings.checked()?, ..backup }));
        checked.map_err(|unreadable| match unreadable {
            Unreadable::FromNewerVersion => t!("backup-newer", name),
            Unreadable::Damaged(problem) => t!("backup-damaged", name, problem),
        })
    }
}

/// All that the user has, as the game holds it.
#[derive(SystemParam)]
pub(crate) struct UserData<'w> {
    pub storage: ResMut<'w, Storage>,
    pub mazes: ResMut<'w, MyMazes>,
    pub autosave: ResMut<'w, Autosave>,
    pub progress: ResMut<'w, Progress>,
    pub chosen: ResMut<'w, ChosenRecipe>,
}

impl UserData<'_> {
    pub fn export(&mut self, preferences: &Preferences) -> Vec<u8> {
        let Self { storage, mazes, autosave, progress, chosen } = self;
        autosave.flush(mazes, storage);
        mazes.refresh(storage);
        progress.merge(storage.load_progress());
        let value = Backup {
            format: FORMAT.into(),
            mazes: mazes.iter().map(|entry| entry.kept.clone()).collect(),
            records: progress.clone(),
            settings: Settings::new(chosen, preferences.clone()),
        };
        serde_json::to_vec_pretty(&Versioned { version: VERSION, value })
            .expect("stored types have only string keys")
    }

    /// Adds its mazes and records to those that are here, and takes its settings.
    pub fn import(&mut self, backup: Backup, preferences: &mut Preferences, notices: &mut Notices) {
        let Self { storage, mazes, progress, chosen, .. } = self;
        mazes.refresh(storage);
        let count = backup.mazes.len();
        // Two in the backup may have the same cells under different names.
        let missing: Vec<_> =
            backup.mazes.into_iter().filter(|kept| mazes.twin_of(kept).is_none()).collect();
        let (known, records, mut added) = (count - missing.len(), backup.records.best.len(), 0);
        for kept in missing {
            let id = mazes.add(kept, storage);
            added += usize::from(mazes.get(&id).is_some_and(|it| it.standing == Standing::Stored));
        }
        progress.merge(backup.records);
        (chosen.0, *preferences) = (backup.settings.recipe, backup.settings.preferences);
        notices.take_from(&mut storage.problems);
        notices.tell(t!("backup-imported", added, known, records));
    }
}
