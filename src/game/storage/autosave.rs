//! Puts each opened maze, and each change to a maze, into My mazes.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::guard::Storage;
use super::kept_maze::{KeptMaze, MazeId};
use super::my_mazes::{Entry, MyMazes, Standing};
use crate::game::{board::*, prelude::*};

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

    /// Which of My mazes the maze on the board is, or was opened as.
    pub fn entry_of<'a>(&self, board: &Board, mazes: &'a MyMazes) -> Option<&'a Entry> {
        let entry = mazes.get(&self.homes.get(&board.identity)?.id)?;
        (entry.standing != Standing::Deleted).then_some(entry)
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
        let home = Home { id, checksum: checksum(kept), is_original: false };
        self.homes.insert(board.identity, home);
        (self.identity, self.revision) = (board.identity, board.revision());
    }

    fn note_changes(&mut self, board: &Board) {
        self.identity = board.identity;
        if board.carving.is_some() || self.revision == board.revision() {
            return;
        }
        self.revision = board.revision();
        let is_being_packed = self.packing.is_some() && self.waiting.len() == 1;
        let is_its_change =
            |it: &Unsaved| !it.is_original && it.snapshot.identity == board.identity;
        self.waiting.pop_back_if(|last| !is_being_packed && is_its_change(last));
        let has_begun = self.current_id().is_some() || self.waiting.iter().any(is_its_change);
        if board.is_users_work() || has_begun {
            let (snapshot, name) = (Snapshot::clone(board), name_to_keep(board));
            self.waiting.push_back(Unsaved { snapshot, name, is_original: false });
        }
    }

    fn store(&mut self, kept: KeptMaze, mazes: &mut MyMazes, storage: &mut Storage) {
        let Some(Unsaved { snapshot, is_original, .. }) = self.waiting.pop_front() else { return };
        let (home, sum) = (self.homes.get(&snapshot.identity), checksum(&kept));
        if home.is_some_and(|home| home.checksum == sum) {
            return;
        }
        // If another tab has changed or deleted it since, both versions are kept.
        let own = home.filter(|home| !home.is_original).and_then(|home| {
            let stored = mazes.latest(&home.id, storage)?;
            (checksum(&stored) == home.checksum).then(|| (home.id.clone(), stored.name))
        });
        let id = match own {
            Some((id, name)) => {
                mazes.put(id.clone(), KeptMaze { name, ..kept }, storage);
                id
            }
            None if is_original => mazes.add_once(kept, storage),
            None => {
                mazes.refresh(storage);
                mazes.add(kept, storage)
            }
        };
        self.homes.insert(snapshot.identity, Home { id, checksum: sum, is_original });
    }

    /// Stores all that is waiting, however long that takes.
    pub(super) fn flush(&mut self, mazes: &mut MyMazes, storage: &mut Storage) {
        self.packing = None;
        while let Some(kept) = self.waiting.front().map(|first| slices::finish(first.pack())) {
            self.store(kept, mazes, storage);
        }
    }
}

pub(super) fn save(
    (mut autosave, mut mazes, mut storage): (ResMut<Autosave>, ResMut<MyMazes>, ResMut<Storage>),
    (board, shown, mut awake): (Res<Board>, Res<Presentation>, ResMut<Awake>),
    exits: MessageReader<AppExit>,
) {
    if board.source != Source::Lesson {
        autosave.note_changes(&board);
    }
    if !exits.is_empty() {
        return autosave.flush(&mut mazes, &mut storage);
    }
    if let Some(kept) = Job::poll(&mut autosave.packing, &mut awake) {
        autosave.store(kept, &mut mazes, &mut storage);
    }
    if autosave.packing.is_none() && !shown.is_drawing {
        autosave.packing = autosave.waiting.front().map(|first| Job::start(first.pack()));
    }
    awake.keep_if(autosave.packing.is_some());
}
