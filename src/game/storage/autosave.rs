//! Puts each opened maze, and each change to a maze, into My mazes. Packing is done in a job.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::guard::Storage;
use super::kept_maze::{KeptMaze, MazeId};
use super::my_mazes::{ListedMaze, MyMazes, Standing};
use crate::game::board::{Board, MidStroke, Snapshot, Stamp, name_to_keep};
use crate::game::prelude::*;

#[derive(Resource, Default)]
pub(crate) struct Autosave {
    /// By the identity of a document that has been on the board.
    homes: HashMap<Stamp, Home>,
    /// The first may be being packed.
    waiting: VecDeque<Unsaved>,
    packing: Option<Job<KeptMaze>>,
    /// Of the user's own maze, also while a lesson's is on the board.
    identity: Stamp,
    revision: Stamp,
    /// Its cells, once nothing is waiting, unless it is just what its recipe makes.
    pub packed: String,
}

/// Where in My mazes a document is.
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
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// A maze as it was opened.
    Original,
    /// Work that undo took off the board.
    Undone,
    /// What is on the board. The next change to it takes its place in the queue.
    OnBoard,
}

impl Unsaved {
    fn new(snapshot: Snapshot, kind: Kind) -> Self {
        Self { name: name_to_keep(&snapshot), snapshot, kind }
    }

    fn pack(&self) -> impl Future<Output = KeptMaze> + use<> {
        let document = self.snapshot.clone().document_to_keep();
        KeptMaze::of(document, self.name.clone())
    }
}

fn checksum(packed: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(packed)
}

impl Autosave {
    pub fn is_saving(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Which of My mazes the maze on the board is, or was opened as.
    pub fn listing_of<'a>(&self, board: &Board, mazes: &'a MyMazes) -> Option<&'a ListedMaze> {
        let entry = mazes.get(&self.homes.get(&board.identity)?.id)?;
        (entry.standing != Standing::Deleted).then_some(entry)
    }

    /// The entry that holds the board just as it is, or did until it was deleted.
    pub fn home_of(&self, board: &Board) -> Option<&MazeId> {
        let home = self.homes.get(&board.identity)?;
        let is_as_kept = home.is_original != board.is_users_work() && !board.is_superseded;
        is_as_kept.then_some(&home.id)
    }

    /// Keeps a maze that came from a file, the clipboard or a link, or that was set as a problem.
    pub fn keep_original(&mut self, snapshot: Snapshot) {
        self.waiting.push_back(Unsaved::new(snapshot, Kind::Original));
    }

    /// The maze on the board came from this one of My mazes. If it is work, its changes go there.
    pub fn resume(&mut self, board: &Board, id: MazeId, packed: &str) {
        let home = Home { id, checksum: checksum(packed), is_original: !board.is_users_work() };
        self.homes.insert(board.identity, home);
        (self.identity, self.revision) = (board.identity, board.revision());
        self.packed = packed.into();
    }

    fn note_changes(&mut self, board: &mut Board) {
        let (undone, board) = (std::mem::take(&mut board.undone_work), board.own());
        let has_changed = board.carving.is_none() && self.revision != board.revision();
        let is_being_packed = self.packing.is_some() && self.waiting.len() == 1;
        if has_changed && !is_being_packed {
            let is_its_own = |last: &mut Unsaved| last.snapshot.identity == board.identity;
            self.waiting.pop_back_if(|last| last.kind == Kind::OnBoard && is_its_own(last));
        }
        self.waiting.extend(undone.into_iter().map(|work| Unsaved::new(work, Kind::Undone)));
        self.identity = board.identity;
        if has_changed {
            self.revision = board.revision();
            let was_just_opened = self.waiting.back().is_some_and(|last| {
                last.snapshot.identity == board.identity
                    && Arc::ptr_eq(&last.snapshot.maze, &board.maze)
                    && (&last.snapshot.own_h, last.snapshot.collects)
                        == (&board.own_h, board.collects)
                    && !board.is_users_work()
                    && last.kind == Kind::Original
            });
            if !board.is_only_a_recipe() && !was_just_opened {
                self.waiting.push_back(Unsaved::new(Snapshot::clone(board), Kind::OnBoard));
            }
        }
    }

    fn store(&mut self, kept: KeptMaze, mazes: &mut MyMazes, storage: &mut Storage) {
        let Some(Unsaved { snapshot, kind, .. }) = self.waiting.pop_front() else { return };
        if snapshot.identity == self.identity {
            self.packed.clone_from(&kept.maze);
        }
        let (home, sum) = (self.homes.get(&snapshot.identity), checksum(&kept.maze));
        let is_original = kind == Kind::Original;
        let is_wanted = is_original || snapshot.is_to_be_kept();
        if !is_wanted || home.is_some_and(|home| home.checksum == sum) {
            return;
        }
        // If another tab has changed or deleted it since, both versions are kept.
        let own = home.filter(|home| !home.is_original).and_then(|home| {
            let stored = mazes.latest(&home.id, storage)?;
            (checksum(&stored.maze) == home.checksum).then(|| (home.id.clone(), stored.name))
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
    mut autosave: ResMut<Autosave>,
    mut mazes: ResMut<MyMazes>,
    mut storage: ResMut<Storage>,
    mut board: ResMut<Board>,
    strokes: Query<&MidStroke>,
    mut awake: ResMut<Awake>,
    exits: MessageReader<AppExit>,
) {
    autosave.note_changes(board.bypass_change_detection());
    if !exits.is_empty() {
        return autosave.flush(&mut mazes, &mut storage);
    }
    if let Some(kept) = Job::poll(&mut autosave.packing, &mut awake) {
        autosave.store(kept, &mut mazes, &mut storage);
    }
    if autosave.packing.is_none() && strokes.is_empty() {
        autosave.packing = autosave.waiting.front().map(|first| Job::start(first.pack()));
    }
    awake.keep_if(autosave.packing.is_some());
}
