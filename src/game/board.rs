//! The maze on screen: where it came from, and the changes that need no editor.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use bevy::math::FloatOrd;
use bevy::prelude::*;

use super::Phase;
use super::action::Action;
use super::arcade::Challenge;
use super::generation::Carving;
use super::history::History;
use super::mode::Mode;
use super::notices::Notices;
use super::view::centre_of;
use super::words::t;
use crate::formats::{Document, Overrides};
use crate::game::mode::Screen;
use crate::generate::{Generator, Recipe};
use crate::maze::{Cell, Grid, Id, Maze};
use crate::preset::Preset;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Board>().add_systems(Update, change.in_set(Phase::Change));
}

/// A value that is never given out twice. Whatever is derived from the board keeps the stamp that
/// it was derived at, and is thrown away when that differs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Stamp(u64);

impl Stamp {
    pub fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Source {
    Generated,
    Opened {
        name: String,
        seed: Option<u64>,
    },
    /// Begun in the editor, on an empty grid or a level.
    Drawn,
    Lesson,
    Challenge(Challenge),
}

/// The start and goals, where the user or a link has moved them from the generator's.
#[derive(Clone, Default, PartialEq)]
pub(super) struct MovedEnds {
    pub start: Option<Cell>,
    pub goals: Vec<Cell>,
}

/// The start and goals as they were before clicks outside the editor moved them.
#[derive(Clone)]
struct OwnEnds {
    start: Id,
    goals: Vec<Id>,
    moved: MovedEnds,
}

/// All that undo restores.
#[derive(Clone)]
pub(super) struct Snapshot {
    pub maze: Arc<Maze>,
    /// What made the maze if it was generated, and otherwise what the panel showed before it.
    pub recipe: Recipe,
    /// Settings that were changed since, and wait for New maze.
    next_recipe: Option<Recipe>,
    pub preset: Option<Preset>,
    pub source: Source,
    /// Whether its cells were changed.
    pub edited: bool,
    /// Whether the user has worked on it, if only on its start and goals.
    pub is_users_work: bool,
    pub moved: MovedEnds,
    own_ends: Option<OwnEnds>,
    /// Stays the same through edits.
    pub identity: Stamp,
}

impl Snapshot {
    pub fn new(maze: Arc<Maze>, recipe: Recipe, source: Source) -> Self {
        Self {
            maze,
            recipe,
            next_recipe: None,
            preset: None,
            source,
            edited: false,
            is_users_work: false,
            moved: MovedEnds::default(),
            own_ends: None,
            identity: Stamp::fresh(),
        }
    }

    /// The panel keeps its `recipe` if the document has none.
    pub async fn of_document(document: &Document, name: &str, recipe: Recipe) -> Self {
        let maze = document.maze.clone();
        let Some(own) = &document.recipe else {
            return Self::new(
                maze,
                recipe,
                Source::Opened { name: name.into(), seed: document.seed },
            );
        };
        let Overrides { start, goals, .. } = Overrides::of(&maze, own).await.unwrap_or_default();
        Self {
            moved: MovedEnds { start, goals },
            ..Self::new(maze, own.clone(), Source::Generated)
        }
    }

    /// The start and goals on screen become its own, and a level becomes an ordinary maze.
    pub fn mark_as_work(&mut self) {
        (self.is_users_work, self.own_ends) = (true, None);
        if self.challenge().is_some() {
            self.source = Source::Drawn;
        }
    }

    pub fn mark_edited(&mut self) {
        self.mark_as_work();
        self.edited = true;
    }

    /// What the panel shows, and what New maze makes with another seed.
    pub fn panel_recipe(&self) -> &Recipe {
        self.next_recipe.as_ref().unwrap_or(&self.recipe)
    }

    /// Whether a change in the maze's settings may replace it. Otherwise they are for the next one.
    pub fn follows_panel(&self) -> bool {
        !self.is_users_work && matches!(self.source, Source::Generated | Source::Drawn)
    }

    pub fn can_reset_ends(&self) -> bool {
        self.own_ends.is_some()
    }

    fn reset_ends(&mut self) {
        if let Some(OwnEnds { start, goals, moved }) = self.own_ends.take() {
            Arc::make_mut(&mut self.maze).place_ends(start, &goals);
            self.moved = moved;
        }
    }

    /// What another seed of the recipe needs, to be like this maze.
    pub fn overrides(&self) -> Overrides {
        let MovedEnds { start, goals } = self.moved.clone();
        Overrides { start, goals, diagonals: Some(self.maze.diagonals()) }
    }

    pub fn challenge(&self) -> Option<Challenge> {
        if let Source::Challenge(challenge) = self.source { Some(challenge) } else { None }
    }

    pub fn seed(&self) -> Option<u64> {
        match self.source {
            Source::Generated => Some(self.recipe.seed),
            Source::Opened { seed, .. } => seed,
            Source::Drawn | Source::Lesson | Source::Challenge(_) => None,
        }
    }

    /// Whether the recipe gives exactly these cells.
    pub fn follows_recipe(&self) -> bool {
        self.source == Source::Generated && !self.edited
    }

    pub fn document(&self) -> Document {
        let recipe = self.follows_recipe().then(|| self.recipe.clone());
        Document { maze: self.maze.clone(), recipe, seed: self.seed(), view: None }
    }

    /// The document with its own start and goals, so that a stray click spoils no drawing.
    pub fn document_to_keep(mut self) -> Document {
        self.reset_ends();
        self.document()
    }
}

#[derive(Resource, Deref)]
pub(super) struct Board {
    #[deref]
    now: Snapshot,
    pub carving: Option<Carving>,
    pub history: History,
    /// Changes whenever anything in the maze does.
    revision: Stamp,
}

/// A stand-in until the first maze, which undo never returns to.
impl Default for Board {
    fn default() -> Self {
        let (width, height) = Recipe::DEFAULT_SIZE;
        let recipe = Recipe::new(Generator::default(), width, height, 0);
        let maze = Maze::walled(Grid::new(width, height).expect("the default size is valid"));
        let now = Snapshot::new(Arc::new(maze), recipe, Source::Generated);
        Self { revision: Stamp::default(), ..Self::showing(now) }
    }
}

impl Board {
    pub fn showing(now: Snapshot) -> Self {
        Self { now, carving: None, history: History::default(), revision: Stamp::fresh() }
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
        self.checkpoint();
        self.restore(next);
    }

    /// Goes back to the last checkpoint, and leaves nothing to redo.
    pub fn roll_back(&mut self) {
        if let Some(earlier) = self.history.undo(None) {
            self.restore(earlier);
        }
    }

    /// The maze stays as it is.
    pub fn set_next_recipe(&mut self, recipe: Recipe) {
        self.now.next_recipe = Some(recipe);
    }

    /// Changes the maze, or what is known about it, without a checkpoint.
    pub fn alter(&mut self) -> &mut Snapshot {
        self.revision = Stamp::fresh();
        &mut self.now
    }

    pub fn maze_mut(&mut self) -> &mut Maze {
        Arc::make_mut(&mut self.alter().maze)
    }

    /// The carving together with the maze that it works on.
    pub fn carving_mut(&mut self) -> Option<(&mut Carving, &mut Maze)> {
        let carving = self.carving.as_mut()?;
        self.revision = Stamp::fresh();
        Some((carving, Arc::make_mut(&mut self.now.maze)))
    }

    /// Puts the start and goals where the user moved them, or as near as the maze allows.
    /// `before` is what had been moved until now.
    pub fn place_moved_ends(&mut self, before: MovedEnds) {
        let (maze, moved) = (&self.now.maze, &self.now.moved);
        let nearest_open = |cell: Cell| {
            let place = centre_of(maze.grid(), maze.grid().id(cell)?);
            let distance = |&id: &u32| FloatOrd(centre_of(maze.grid(), id).distance_squared(place));
            let open = maze.grid().ids().filter(|&id| maze.is_open(id));
            maze.open_id(cell).ok().or_else(|| open.min_by_key(distance))
        };
        let start = moved.start.and_then(nearest_open).unwrap_or(maze.start_id());
        let mut goals: Vec<_> = moved.goals.iter().copied().filter_map(nearest_open).collect();
        if goals.is_empty() {
            goals = maze.goal_ids().to_vec();
        }
        let own =
            OwnEnds { start: maze.start_id(), goals: maze.goal_ids().to_vec(), moved: before };
        let is_own = |own: &OwnEnds| own.start == start && own.goals == goals;
        match &self.now.own_ends {
            Some(own) if is_own(own) => self.alter().reset_ends(),
            None if !is_own(&own) => self.now.own_ends = Some(own),
            _ => {}
        }
        self.maze_mut().place_ends(start, &goals);
    }

    pub fn move_ends(&mut self, start: Option<Cell>, goals: Vec<Cell>) {
        let (before, moved) = (self.moved.clone(), &mut self.alter().moved);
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
        self.move_ends(start, goals);
        self.alter().mark_as_work();
    }

    fn finished(&self) -> Option<Snapshot> {
        (self.carving.is_none() && self.revision != Stamp::default()).then(|| self.now.clone())
    }

    fn restore(&mut self, snapshot: Snapshot) {
        *self.alter() = snapshot;
        self.carving = None;
    }
}

fn change(
    mut actions: MessageReader<Action>,
    mut board: ResMut<Board>,
    mut notices: ResMut<Notices>,
    mode: Res<Mode>,
) {
    for action in actions.read() {
        let (start, goals) = match *action {
            Action::SetStart(_)
            | Action::SetGoal(_)
            | Action::SwapEnds
            | Action::SetDiagonals(_)
                if board.challenge().is_some() =>
            {
                continue;
            }
            Action::SetStart(cell) | Action::SetGoal(cell)
                if board.carving.is_none() && board.maze.cost(cell).is_none() =>
            {
                notices.tell(t!("notice-solid-end"));
                continue;
            }
            Action::SetStart(cell) => (Some(cell), Vec::new()),
            Action::SetGoal(cell) => (None, vec![cell]),
            Action::SwapEnds => {
                let mut goals: Vec<Cell> = board.maze.goals().collect();
                (Some(std::mem::replace(&mut goals[0], board.maze.start())), goals)
            }
            Action::ResetEnds if board.can_reset_ends() => {
                board.checkpoint();
                board.alter().reset_ends();
                continue;
            }
            Action::SetDiagonals(rule) => {
                board.checkpoint();
                board.maze_mut().set_diagonals(rule);
                continue;
            }
            Action::Undo | Action::Redo => {
                let travel = if *action == Action::Undo { History::undo } else { History::redo };
                let now = board.finished();
                if let Some(snapshot) = travel(&mut board.history, now) {
                    board.restore(snapshot);
                }
                continue;
            }
            _ => continue,
        };
        board.checkpoint();
        match mode.screen {
            Screen::Edit if board.carving.is_none() => board.edit_ends(start, goals),
            _ => board.move_ends(start, goals),
        }
    }
}
