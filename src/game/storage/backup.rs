//! One file that holds all that is stored: My mazes, the programs, the records and the settings.

use super::autosave::Autosave;
use super::guard::{Storage, Unreadable, Versioned, parse_versioned};
use super::kept_maze::KeptMaze;
use super::my_mazes::{MyMazes, Standing};
use super::platform;
use super::programs::KeptProgram;
use super::progress::Progress;
use super::settings::StoredSettings;
use crate::document::decode;
use crate::export::Written;
use crate::game::core::{AllSettings, LoadSettings};
use crate::game::generation::ChosenRecipe;
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(export_backup);
}

const FORMAT: &str = "mazewright-backup";
const VERSION: u32 = 1;
/// The format's name stands within this many bytes of the beginning.
const HEAD: usize = 256;

#[derive(Serialize, Deserialize)]
pub(crate) struct Backup {
    format: String,
    mazes: Vec<KeptMaze>,
    #[serde(default)]
    programs: Vec<KeptProgram>,
    records: Progress,
    settings: StoredSettings,
}

impl Backup {
    pub fn begins(bytes: &[u8]) -> bool {
        decode(&bytes[..bytes.len().min(HEAD)]).contains(FORMAT)
    }

    /// The error is a message for the user.
    pub fn parse(name: &str, bytes: &[u8], settings: &AllSettings) -> Result<Self, String> {
        let parsed = parse_versioned::<Self>(decode(bytes).as_bytes(), VERSION);
        let checked = parsed
            .and_then(|backup| Ok(Self { settings: backup.settings.checked(settings)?, ..backup }));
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
    pub settings: Res<'w, AllSettings>,
}

impl UserData<'_> {
    pub fn export(&mut self) -> Vec<u8> {
        let Self { storage, mazes, autosave, progress, chosen, settings } = self;
        autosave.flush(mazes, storage);
        mazes.refresh(storage);
        progress.merge(storage.load_progress());
        let value = Backup {
            format: FORMAT.into(),
            mazes: mazes.iter().map(|entry| entry.kept.clone()).collect(),
            programs: storage.programs().into_iter().map(|(_, program)| program).collect(),
            records: progress.clone(),
            settings: StoredSettings::new(chosen, settings.fields.clone()),
        };
        serde_json::to_vec_pretty(&Versioned { version: VERSION, value })
            .expect("stored types have only string keys")
    }

    /// Adds its mazes, programs and records to those that are here, and takes its settings.
    pub fn import(&mut self, backup: Backup, notices: &mut Notices, commands: &mut Commands) {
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
        let programs = storage.add_programs(backup.programs);
        commands.trigger(BackupImported);
        progress.merge(backup.records);
        chosen.0 = backup.settings.recipe;
        commands.trigger(LoadSettings(backup.settings.preferences));
        notices.take_from(&mut storage.problems);
        let mut said = vec![t!("backup-imported", added, known, records)];
        said.extend((programs > 0).then(|| t!("backup-programs", programs)));
        notices.tell(said.join(" "));
    }
}

#[derive(Event)]
pub(crate) struct BackupImported;

#[derive(Event, Clone, Debug)]
pub(crate) struct ExportBackup;

fn export_backup(
    _: On<ExportBackup>,
    mut user_data: UserData,

    inbox: Res<Inbox>,
    mut dialog: ResMut<NextState<Dialog>>,
) {
    let name = format!("mazewright-backup-{}.json", local_time(unix_seconds()).date());
    let bytes = user_data.export();
    platform::save(name, Written { bytes, ..default() }, inbox.sender());
    dialog.set(Dialog::None);
}
