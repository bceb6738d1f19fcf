//! My mazes: every maze that was edited or opened, a file each, until the user deletes it.

use std::cmp::Reverse;

use bevy::prelude::*;

use super::guard::{Unreadable, parse_versioned};
use super::{KeptMaze, MazeId, Storage};
use crate::formats::{self, ReadOptions};
use crate::game::action::Action;
use crate::game::mode::{Dialog, Mode};
use crate::game::notices::Notices;
use crate::game::words::t;
use crate::launch::MAX_GAME_SIDE;
use crate::slices;

/// Where the first release kept its one drawing.
const OLD_DRAWING: &str = "drawing.maze";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Standing {
    Stored,
    /// It could not be written, and lasts only as long as the game runs.
    Unstored,
    /// Gone from the store, but it can be brought back until the list is next opened.
    Deleted,
}

pub(crate) struct Entry {
    pub id: MazeId,
    pub kept: KeptMaze,
    pub standing: Standing,
}

/// Newest first. Another tab may change the store at any time, so this is read again before use.
#[derive(Resource, Default, Deref)]
pub(crate) struct MyMazes(Vec<Entry>);

fn load(id: &MazeId, storage: &mut Storage, notices: &mut Notices) -> Option<KeptMaze> {
    storage.load(&id.file(), notices, |bytes| parse_versioned(bytes, KeptMaze::VERSION))
}

impl MyMazes {
    pub fn get(&self, id: &MazeId) -> Option<&Entry> {
        self.iter().find(|entry| entry.id == *id)
    }

    pub fn refresh(&mut self, storage: &mut Storage, notices: &mut Notices) {
        self.0.retain(|entry| entry.standing == Standing::Unstored);
        for id in
            storage.list(MazeId::FOLDER, notices).iter().filter_map(|file| MazeId::of_file(file))
        {
            if let Some(kept) = load(&id, storage, notices).filter(|_| self.get(&id).is_none()) {
                self.0.push(Entry { id, kept, standing: Standing::Stored });
            }
        }
        self.0.sort_by_cached_key(|entry| (Reverse(entry.kept.saved), entry.kept.name.clone()));
    }

    /// One maze as it is now, unless it has been deleted.
    pub fn latest(
        &self,
        id: &MazeId,
        storage: &mut Storage,
        notices: &mut Notices,
    ) -> Option<KeptMaze> {
        let unstored = self.get(id).filter(|entry| entry.standing == Standing::Unstored);
        unstored.map(|entry| entry.kept.clone()).or_else(|| load(id, storage, notices))
    }

    pub(super) fn put(
        &mut self,
        id: MazeId,
        kept: KeptMaze,
        storage: &mut Storage,
        notices: &mut Notices,
    ) {
        let is_stored = storage.write(&id.file(), KeptMaze::VERSION, &kept, notices);
        let standing = if is_stored { Standing::Stored } else { Standing::Unstored };
        match self.0.iter_mut().find(|entry| entry.id == id) {
            Some(entry) => *entry = Entry { id, kept, standing },
            None => self.0.insert(0, Entry { id, kept, standing }),
        }
    }

    /// The one with the very same cells, in a list that is fresh.
    pub(super) fn twin_of(&self, kept: &KeptMaze) -> Option<MazeId> {
        self.iter().find(|entry| entry.kept.maze == kept.maze).map(|entry| entry.id.clone())
    }

    /// Adds it to a list that is fresh, under a name that tells it from the others.
    pub(super) fn add(
        &mut self,
        kept: KeptMaze,
        storage: &mut Storage,
        notices: &mut Notices,
    ) -> MazeId {
        let numbered = (2..).map(|number| format!("{} ({number})", kept.name));
        let mut names = [kept.name.clone()].into_iter().chain(numbered);
        let name = names.find(|name| self.iter().all(|entry| entry.kept.name != *name));
        let id = MazeId::fresh();
        self.put(id.clone(), KeptMaze { name: name.unwrap_or_default(), ..kept }, storage, notices);
        id
    }

    /// Adds it unless it is there already.
    pub fn add_once(
        &mut self,
        kept: KeptMaze,
        storage: &mut Storage,
        notices: &mut Notices,
    ) -> MazeId {
        self.refresh(storage, notices);
        self.twin_of(&kept).unwrap_or_else(|| self.add(kept, storage, notices))
    }

    /// Moves the first release's drawing in. Its file goes only once the copy is stored.
    pub fn migrate(&mut self, storage: &mut Storage, notices: &mut Notices) -> Option<MazeId> {
        let document = storage.load(OLD_DRAWING, notices, |bytes| {
            let options = ReadOptions { wall_digit: None, max_side: MAX_GAME_SIDE };
            match slices::finish(formats::read_in_slices(OLD_DRAWING, bytes, options)) {
                Ok(opened) => Ok(opened.document),
                Err(problem) if problem.is_from_newer_version() => {
                    Err(Unreadable::FromNewerVersion)
                }
                Err(problem) => Err(Unreadable::Damaged(problem.to_string())),
            }
        })?;
        let kept = slices::finish(KeptMaze::of(document, t!("your-drawing")));
        let id = self.add_once(kept, storage, notices);
        if self.get(&id).is_some_and(|entry| entry.standing == Standing::Stored) {
            storage.remove(OLD_DRAWING, notices);
        }
        Some(id)
    }

    fn delete(&mut self, id: &MazeId, storage: &mut Storage, notices: &mut Notices) {
        let latest = self.latest(id, storage, notices);
        if let Some(entry) = self.0.iter_mut().find(|entry| entry.id == *id)
            && storage.remove(&id.file(), notices)
        {
            entry.standing = Standing::Deleted;
            entry.kept = latest.unwrap_or(entry.kept.clone());
        }
        // There may be room for them now.
        for entry in self.0.iter_mut().filter(|entry| entry.standing == Standing::Unstored) {
            if storage.write(&entry.id.file(), KeptMaze::VERSION, &entry.kept, notices) {
                entry.standing = Standing::Stored;
            }
        }
    }
}

pub(super) fn manage(
    mut actions: MessageReader<Action>,
    mut mazes: ResMut<MyMazes>,
    mut storage: ResMut<Storage>,
    mut notices: ResMut<Notices>,
    mode: Res<Mode>,
) {
    let (storage, notices) = (&mut *storage, &mut *notices);
    for action in actions.read() {
        match action {
            Action::ToggleDialog(_) if mode.dialog == Some(Dialog::MyMazes) => {
                mazes.refresh(storage, notices);
            }
            Action::RenameKept(id, name) => {
                if let Some(kept) = mazes.latest(id, storage, notices) {
                    mazes.put(
                        id.clone(),
                        KeptMaze { name: name.clone(), ..kept },
                        storage,
                        notices,
                    );
                }
            }
            Action::DeleteKept(id) => mazes.delete(id, storage, notices),
            Action::RestoreKept(id) => {
                if let Some(kept) = mazes.get(id).map(|entry| entry.kept.clone()) {
                    mazes.put(id.clone(), kept, storage, notices);
                }
            }
            _ => {}
        }
    }
}
