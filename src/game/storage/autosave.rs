//! Puts each opened maze, and each change to a maze, into My mazes.

use std::collections::VecDeque;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::{KeptMaze, MazeId, MyMazes, Storage};
use crate::game::awake::Awake;
use crate::game::board::{Board, Snapshot, Source, Stamp};
use crate::game::editor::Editor;
use crate::game::job::Job;
use crate::game::notices::Notices;
use crate::game::words::name_to_keep;
use crate::slices;

#[derive(Resource, Default)]
pub(crate) struct Autosave {
    /// By the identity of a maze that has been on the board.
    homes: HashMap<Stamp, Home>,
    /// The first may be being packed.
    waiting: VecDeque<Unsaved>,
    packing: Option<Job<KeptMaze>>,
    /// The user's own maze, also while a lesson's is on the board.
    identity: Stamp,
    revision: Stamp,
}

/// Where in My mazes a maze is.
struct Home {
    id: MazeId,
    /// Of the cells that this tab last read or wrote there.
    checksum: u64,
    /// It holds the maze as it was opened. Changes make another, and leave that one be.
    is_original: bool,
}

struct Unsaved {
    snapshot: Snapshot,
    name: String,
    is_original: bool,
}

impl Unsaved {
    fn pack(&self) -> impl Future<Output = KeptMaze> + use<> {
        let document = self.snapshot.clone().document_to_keep();
        KeptMaze::of(document, self.name.clone())
    }
}

fn checksum(kept: &KeptMaze) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(&kept.maze)
}

impl Autosave {
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn is_saving(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Which of My mazes a maze on the board is, or was opened as.
    pub fn id_of(&self, identity: Stamp) -> Option<&MazeId> {
        self.homes.get(&identity).map(|home| &home.id)
    }

    /// The maze that the next launch goes on with.
    pub(super) fn current_id(&self) -> Option<&MazeId> {
        self.homes.get(&self.identity).filter(|home| !home.is_original).map(|home| &home.id)
    }

    /// Keeps a maze that came from a file, the clipboard or a link.
    pub fn keep_original(&mut self, snapshot: Snapshot) {
        let name = name_to_keep(&snapshot);
        self.waiting.push_back(Unsaved { snapshot, name, is_original: true });
    }

    /// The maze on the board came from this one of My mazes, and its changes go there.
    pub fn resume(&mut self, board: &Board, id: MazeId, kept: &KeptMaze) {
        self.homes
            .insert(board.identity, Home { id, checksum: checksum(kept), is_original: false });
        (self.identity, self.revision) = (board.identity, board.revision());
    }

    fn note_changes(&mut self, board: &Board) {
        self.identity = board.identity;
        if board.carving.is_some() || self.revision == board.revision() {
            return;
        }
        self.revision = board.revision();
        let is_being_packed = self.packing.is_some() && self.waiting.len() == 1;
        self.waiting.pop_back_if(|last| {
            !is_being_packed && !last.is_original && last.snapshot.identity == board.identity
        });
        let has_begun =
            |unsaved: &Unsaved| !unsaved.is_original && unsaved.snapshot.identity == board.identity;
        if board.is_users_work || self.current_id().is_some() || self.waiting.iter().any(has_begun)
        {
            let (snapshot, name) = (Snapshot::clone(board), name_to_keep(board));
            self.waiting.push_back(Unsaved { snapshot, name, is_original: false });
        }
    }

    fn store(
        &mut self,
        kept: KeptMaze,
        mazes: &mut MyMazes,
        storage: &mut Storage,
        notices: &mut Notices,
    ) {
        let Some(Unsaved { snapshot, is_original, .. }) = self.waiting.pop_front() else { return };
        let (home, sum) = (self.homes.get(&snapshot.identity), checksum(&kept));
        if home.is_some_and(|home| home.checksum == sum) {
            return;
        }
        // If another tab has changed or deleted it since, both versions are kept.
        let own = home.filter(|home| !home.is_original).and_then(|home| {
            let stored = mazes.latest(&home.id, storage, notices)?;
            (checksum(&stored) == home.checksum).then(|| (home.id.clone(), stored.name))
        });
        let id = match own {
            Some((id, name)) => {
                mazes.put(id.clone(), KeptMaze { name, ..kept }, storage, notices);
                id
            }
            None if is_original => mazes.add_once(kept, storage, notices),
            None => {
                mazes.refresh(storage, notices);
                mazes.add(kept, storage, notices)
            }
        };
        self.homes.insert(snapshot.identity, Home { id, checksum: sum, is_original });
    }

    /// Stores all that is waiting, however long that takes.
    pub(super) fn flush(
        &mut self,
        mazes: &mut MyMazes,
        storage: &mut Storage,
        notices: &mut Notices,
    ) {
        self.packing = None;
        while let Some(kept) = self.waiting.front().map(|first| slices::finish(first.pack())) {
            self.store(kept, mazes, storage, notices);
        }
    }
}

pub(super) fn save(
    mut autosave: ResMut<Autosave>,
    mut mazes: ResMut<MyMazes>,
    mut storage: ResMut<Storage>,
    mut notices: ResMut<Notices>,
    mut awake: ResMut<Awake>,
    exits: MessageReader<AppExit>,
    (board, editor): (Res<Board>, Res<Editor>),
) {
    if board.source != Source::Lesson {
        autosave.note_changes(&board);
    }
    if !exits.is_empty() {
        return autosave.flush(&mut mazes, &mut storage, &mut notices);
    }
    if let Some(kept) = Job::poll(&mut autosave.packing, &mut awake) {
        autosave.store(kept, &mut mazes, &mut storage, &mut notices);
    }
    if autosave.packing.is_none() && !editor.is_drawing() {
        autosave.packing = autosave.waiting.front().map(|first| Job::start(first.pack()));
    }
    if autosave.packing.is_some() {
        awake.keep();
    }
}
