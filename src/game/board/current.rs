//! The board: the one maze or graph that every screen shows.

use super::carving::Carving;
use super::geometry::nearest_open;
use super::history::History;
use super::snapshot::{BLANK, MovedEnds, OwnEnds, Snapshot, Source, Stamp};
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Board>()
        .add_message::<MazeReplaced>()
        .add_message::<MazeEdited>()
        .add_systems(Update, announce_changes.in_set(Phase::Announce));
}

/// Any cell may differ: there is another maze, or more of a carving.
#[derive(Message)]
pub(crate) struct MazeReplaced;

/// Only these cells differ, in their walls, terrain or links, or in being the start or a goal.
#[derive(Message)]
pub(crate) struct MazeEdited {
    pub cells: Vec<Id>,
}

/// For whatever starts again after either message.
#[derive(SystemParam)]
pub(crate) struct MazeChanges<'w, 's> {
    replaced: MessageReader<'w, 's, MazeReplaced>,
    edited: MessageReader<'w, 's, MazeEdited>,
}

impl MazeChanges<'_, '_> {
    pub fn any(&mut self) -> bool {
        self.replaced.read().count() + self.edited.read().count() > 0
    }
}

enum Change {
    Replaced,
    Edited(Vec<Id>),
}

/// Undo compares two mazes of at most so many cells, to announce just the cells that differ.
const MOST_CELLS_TO_COMPARE: u32 = 1 << 17;

#[derive(Resource, Deref)]
pub(crate) struct Board {
    #[deref]
    now: Snapshot,
    pub carving: Option<Carving>,
    pub history: History,
    /// Changes whenever anything in the maze does.
    revision: Stamp,
    unannounced: Option<Change>,
    /// The user's own maze and its history, while a lesson's maze is shown.
    aside: Option<Box<Board>>,
    /// Work that undo has taken off the board, and that has yet to go into My mazes.
    pub undone_work: Vec<Snapshot>,
}

/// A stand-in until the first maze, which undo never returns to.
impl Default for Board {
    fn default() -> Self {
        let (width, height) = Recipe::DEFAULT_SIZE;
        let recipe = Recipe::new(Generator::default(), width, height, 0);
        let now = Snapshot::new(BLANK.clone(), recipe, Source::Generated);
        Self { revision: Stamp::default(), ..Self::showing(now) }
    }
}

impl Board {
    fn showing(now: Snapshot) -> Self {
        let (carving, history, aside, undone_work) = default();
        let (revision, unannounced) = (Stamp::fresh(), Some(Change::Replaced));
        Self { now, carving, history, revision, unannounced, aside, undone_work }
    }

    /// Whether the rest of the game has yet to hear of a change.
    pub fn has_unannounced_change(&self) -> bool {
        self.unannounced.is_some()
    }

    /// Shows another maze, with a history of its own, until [`Self::restore_own`] or the next maze.
    pub fn show_temporarily(&mut self, snapshot: Snapshot) {
        self.restore_own();
        self.aside = Some(Box::new(std::mem::replace(self, Self::showing(snapshot))));
    }

    pub fn restore_own(&mut self) {
        if let Some(own) = self.aside.take() {
            *self = *own;
            self.alter();
        }
    }

    /// The user's own, also while a lesson's maze is shown.
    pub fn own(&self) -> &Self {
        self.aside.as_deref().unwrap_or(self)
    }

    pub fn revision(&self) -> Stamp {
        self.revision
    }

    /// Lets undo come back to the maze as it is now.
    pub fn checkpoint(&mut self) {
        if let Some(finished) = self.finished() {
            self.history.remember(finished);
        }
    }

    pub fn replace(&mut self, next: Snapshot) {
        self.restore_own();
        self.history.leave(&mut self.now);
        self.checkpoint();
        self.restore(next);
    }

    /// Goes back to the last checkpoint, and leaves nothing to redo.
    pub fn roll_back(&mut self) {
        if let Some(earlier) = self.history.undo(None) {
            self.restore(earlier);
        }
    }

    /// The user's maze from before the experiment, if undo still has it.
    pub fn before_experiment(&self) -> Option<&Snapshot> {
        self.history.earlier().find(|earlier| earlier.experiment().is_none())
    }

    /// Undoes an experiment, with all the clicks in it, if there is a maze from before it.
    pub(super) fn undo_experiment(&mut self) {
        while self.experiment().is_some() && self.before_experiment().is_some() {
            self.undo();
        }
    }

    /// One experiment takes the place of another, so that one undo brings the user's maze back.
    pub fn begin_experiment(&mut self, experiment: Experiment) {
        let recipe = self.panel_recipe().clone();
        let next = Snapshot::new(experiment.problem(), recipe, Source::Experiment(experiment));
        if self.experiment().is_some() {
            self.history.forget(self.now.identity);
            self.restore(next);
        } else {
            self.replace(next);
        }
    }

    /// The maze stays as it is.
    pub fn set_next_recipe(&mut self, recipe: Recipe) {
        self.now.next_recipe = Some(recipe);
    }

    /// Changes any part of the maze, or what is known about it, without a checkpoint.
    pub fn alter(&mut self) -> &mut Snapshot {
        (self.revision, self.unannounced) = (Stamp::fresh(), Some(Change::Replaced));
        &mut self.now
    }

    /// The same for a change to just these cells.
    pub fn edit(&mut self, cells: impl IntoIterator<Item = Id>) -> &mut Snapshot {
        if let Change::Edited(all) = self.unannounced.get_or_insert(Change::Edited(Vec::new())) {
            all.extend(cells);
        }
        self.revision = Stamp::fresh();
        &mut self.now
    }

    pub fn maze_mut(&mut self) -> &mut Maze {
        Arc::make_mut(&mut self.alter().maze)
    }

    /// Has any carving finished as soon as it can be.
    pub fn hurry_carving(&mut self) {
        if let Some(carving) = &mut self.carving {
            carving.hurried = true;
        }
    }

    /// The carving together with the maze that it works on.
    pub fn carving_mut(&mut self) -> Option<(&mut Carving, &mut Maze)> {
        let carving = self.carving.as_mut()?;
        (self.revision, self.unannounced) = (Stamp::fresh(), Some(Change::Replaced));
        Some((carving, Arc::make_mut(&mut self.now.maze)))
    }

    /// Puts the start and goals where the user moved them, or as near as the maze allows.
    /// `before` is what had been moved until now.
    pub fn place_moved_ends(&mut self, before: MovedEnds) {
        let (maze, moved) = (&self.now.maze, &self.now.moved);
        let nearest_open = |cell: Cell| nearest_open(maze, maze.grid().id(cell)?);
        let start = moved.start.and_then(nearest_open).unwrap_or(maze.start_id());
        let mut goals: Vec<_> = moved.goals.iter().copied().filter_map(nearest_open).collect();
        if goals.is_empty() {
            goals = maze.goal_ids().to_vec();
        }
        let own =
            OwnEnds { start: maze.start_id(), goals: maze.goal_ids().to_vec(), moved: before };
        let is_own = |own: &OwnEnds| own.start == start && own.goals == goals;
        let now = self.edit([ends(maze), goals.clone(), vec![start]].concat());
        match &now.own_ends {
            Some(own) if is_own(own) => now.reset_ends(),
            None if !is_own(&own) => now.own_ends = Some(own),
            _ => {}
        }
        Arc::make_mut(&mut now.maze).place_ends(start, &goals);
    }

    /// Takes back the clicks that moved the start and goals.
    pub(super) fn reset_ends(&mut self) {
        let mut reset = self.now.clone();
        reset.reset_ends();
        let cells = [ends(&self.maze), ends(&reset.maze)].concat();
        *self.edit(cells) = reset;
    }

    pub(super) fn undo(&mut self) {
        let now = self.finished();
        let Some(earlier) = self.history.undo(now.clone()) else { return };
        match now.filter(|now| !now.is_superseded) {
            Some(now) if now.identity != earlier.identity => {
                let undone = self.history.leave_by_undo(&now);
                self.undone_work.extend(Some(now).filter(Snapshot::is_users_work));
                self.undone_work.extend(undone);
            }
            // With all of the work undone, the drawing is worth more than a blank page.
            Some(now) if !earlier.is_users_work() => {
                self.undone_work.extend(self.history.undone_work(now.identity).cloned());
            }
            _ => {}
        }
        self.restore(earlier);
    }

    pub(super) fn redo(&mut self) {
        if let Some(later) = self.history.redo(self.finished()) {
            self.restore(later);
        }
    }

    pub fn move_ends(&mut self, start: Option<Cell>, goals: Vec<Cell>) {
        if self.graph.is_some() {
            return;
        }
        let (before, moved) = (self.moved.clone(), &mut self.edit([]).moved);
        moved.start = start.or(moved.start);
        if !goals.is_empty() {
            moved.goals = goals;
        }
        if self.carving.is_none() {
            self.place_moved_ends(before);
        }
    }

    /// Moves them for good, as the editor does.
    pub fn edit_ends(&mut self, start: Option<Cell>, goals: Vec<Cell>) {
        let (moves_start, moves_goals) = (start.is_some(), !goals.is_empty());
        self.move_ends(start, goals);
        self.now.mark_as_work();
        self.now.adopt_ends(moves_start, moves_goals);
    }

    fn finished(&self) -> Option<Snapshot> {
        (self.carving.is_none() && self.revision != Stamp::default()).then(|| self.now.clone())
    }

    fn restore(&mut self, snapshot: Snapshot) {
        if self.carving.is_none()
            && let Some(cells) = differing_cells(&self.now, &snapshot)
        {
            *self.edit(cells) = snapshot;
        } else {
            *self.alter() = snapshot;
        }
        self.carving = None;
    }
}

pub(crate) fn is_carving(board: Res<Board>) -> bool {
    board.carving.is_some()
}

pub(crate) fn has_graph(board: Res<Board>) -> bool {
    board.graph.is_some()
}

pub(crate) fn announce_changes(mut board: ResMut<Board>, mut commands: Commands) {
    match board.unannounced.take() {
        Some(Change::Replaced) => _ = commands.write_message(MazeReplaced),
        Some(Change::Edited(cells)) => _ = commands.write_message(MazeEdited { cells }),
        None => {}
    }
}

fn ends(maze: &Maze) -> Vec<Id> {
    [maze.goal_ids(), &[maze.start_id()]].concat()
}

/// `None` unless `after` is an edit of `before`.
fn differing_cells(before: &Snapshot, after: &Snapshot) -> Option<Vec<Id>> {
    let (old, new) = (&before.maze, &after.maze);
    let is_edit = (before.identity, old.diagonals()) == (after.identity, new.diagonals());
    let look = |maze: &Maze, cell| {
        (maze.walls(cell), maze.terrain(cell), maze.partner(cell), maze.rails(cell))
    };
    let cells = new.grid().ids().filter(|&cell| look(old, cell) != look(new, cell));
    (is_edit && new.grid().len() <= MOST_CELLS_TO_COMPARE)
        .then(|| cells.chain(ends(old)).chain(ends(new)).collect())
}
