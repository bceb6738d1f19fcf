//! My mazes: every maze that was edited or opened, a file each, until the user deletes it.

use std::cmp::Reverse;

use super::guard::{Storage, Unreadable, parse_versioned};
use super::kept_maze::{KeptMaze, MazeId};
use crate::game::prelude::*;
use crate::import::{ReadOptions, read_in_slices};

pub(super) fn plugin(app: &mut App) {
    let refresh = |mut mazes: ResMut<MyMazes>, mut from: ResMut<Storage>| mazes.refresh(&mut from);
    app.init_resource::<MyMazes>()
        .add_systems(OnEnter(Dialog::MyMazes), refresh)
        .add_observer(change);
}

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

pub(crate) struct ListedMaze {
    pub id: MazeId,
    pub kept: KeptMaze,
    pub standing: Standing,
}

/// Newest first. Another tab may change the store at any time, so this is read again before use.
#[derive(Resource, Default, Deref)]
pub(crate) struct MyMazes(Vec<ListedMaze>);

fn load(id: &MazeId, storage: &mut Storage) -> Option<KeptMaze> {
    storage.load(&id.file(), |bytes| parse_versioned(bytes, KeptMaze::VERSION))
}

impl MyMazes {
    pub fn get(&self, id: &MazeId) -> Option<&ListedMaze> {
        self.iter().find(|entry| entry.id == *id)
    }

    pub fn refresh(&mut self, storage: &mut Storage) {
        self.0.retain(|entry| entry.standing == Standing::Unstored);
        for id in storage.list(MazeId::FOLDER).iter().filter_map(|file| MazeId::of_file(file)) {
            if let Some(kept) = load(&id, storage)
                && self.get(&id).is_none()
            {
                self.0.push(ListedMaze { id, kept, standing: Standing::Stored });
            }
        }
        self.0.sort_by_cached_key(|entry| (Reverse(entry.kept.saved), entry.kept.name.clone()));
    }

    /// One maze as it is now, unless it has been deleted.
    pub fn latest(&self, id: &MazeId, storage: &mut Storage) -> Option<KeptMaze> {
        let unstored = self.get(id).filter(|entry| entry.standing == Standing::Unstored);
        unstored.map(|entry| entry.kept.clone()).or_else(|| load(id, storage))
    }

    pub(super) fn put(&mut self, id: MazeId, kept: KeptMaze, storage: &mut Storage) {
        let is_stored = storage.write(&id.file(), KeptMaze::VERSION, &kept);
        let standing = if is_stored { Standing::Stored } else { Standing::Unstored };
        match self.0.iter_mut().find(|entry| entry.id == id) {
            Some(entry) => *entry = ListedMaze { id, kept, standing },
            None => self.0.insert(0, ListedMaze { id, kept, standing }),
        }
    }

    /// The one with the very same cells, in a list that is fresh.
    pub(super) fn twin_of(&self, kept: &KeptMaze) -> Option<MazeId> {
        self.iter().find(|entry| entry.kept.has_same_cells(kept)).map(|entry| entry.id.clone())
    }

    /// Adds it to a list that is fresh, under a name that tells it from the others.
    pub(super) fn add(&mut self, kept: KeptMaze, storage: &mut Storage) -> MazeId {
        let numbered = (2..).map(|number| format!("{} ({number})", kept.name));
        let mut names = [kept.name.clone()].into_iter().chain(numbered);
        let name = names.find(|name| self.iter().all(|entry| entry.kept.name != *name));
        let id = MazeId::fresh();
        self.put(id.clone(), KeptMaze { name: name.unwrap_or_default(), ..kept }, storage);
        id
    }

    /// Adds it unless it is there already.
    pub fn add_once(&mut self, kept: KeptMaze, storage: &mut Storage) -> MazeId {
        self.refresh(storage);
        self.twin_of(&kept).unwrap_or_else(|| self.add(kept, storage))
    }

    /// Moves the first release's drawing in. Its file goes only once the copy is stored.
    pub fn migrate(&mut self, storage: &mut Storage) -> Option<MazeId> {
        let opened = storage.load(OLD_DRAWING, |bytes| {
            let options = ReadOptions::within(MAX_GAME_SIDE);
            let read = slices::finish(read_in_slices(OLD_DRAWING, bytes, options));
            read.map_err(|problem| match problem.is_from_newer_version() {
                true => Unreadable::FromNewerVersion,
                false => Unreadable::Damaged(problem.to_string()),
            })
        })?;
        let kept = slices::finish(KeptMaze::of(opened.document, t!("your-drawing")));
        let id = self.add_once(kept, storage);
        if self.get(&id).is_some_and(|entry| entry.standing == Standing::Stored) {
            storage.remove(OLD_DRAWING);
        }
        Some(id)
    }

    fn delete(&mut self, id: &MazeId, storage: &mut Storage) {
        let latest = self.latest(id, storage);
        if let Some(entry) = self.0.iter_mut().find(|entry| entry.id == *id)
            && storage.remove(&id.file())
        {
            entry.standing = Standing::Deleted;
            entry.kept = latest.unwrap_or(entry.kept.clone());
        }
        // There may be room for them now.
        storage.has_new_room = true;
        for entry in self.0.iter_mut().filter(|entry| entry.standing == Standing::Unstored) {
            if storage.write(&entry.id.file(), KeptMaze::VERSION, &entry.kept) {
                entry.standing = Standing::Stored;
            }
        }
    }
}

#[derive(Event, Clone, Debug)]
pub(crate) enum ChangeKept {
    Rename(MazeId, String),
    Delete(MazeId),
    Restore(MazeId),
}

fn change(change: On<ChangeKept>, mut mazes: ResMut<MyMazes>, mut storage: ResMut<Storage>) {
    let storage = &mut *storage;
    let (id, changed) = match change.event() {
        ChangeKept::Delete(id) => return mazes.delete(id, storage),
        ChangeKept::Restore(id) => (id, mazes.get(id).map(|entry| entry.kept.clone())),
        ChangeKept::Rename(id, name) => {
            (id, mazes.latest(id, storage).map(|kept| KeptMaze { name: name.clone(), ..kept }))
        }
    };
    changed.into_iter().for_each(|kept| mazes.put(id.clone(), kept, storage));
}
