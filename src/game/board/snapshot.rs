//! A maze, with all that is known about where it came from.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::adventure::Pieces;
use crate::formats::{Document, Overrides};
use crate::game::prelude::*;

/// A value that is never given out twice. It tells one maze, or one state of a maze, from the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Stamp(u64);

impl Stamp {
    pub fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Source {
    Generated,
    Opened {
        name: String,
        seed: Option<u64>,
    },
    /// Begun in the editor, on an empty grid.
    Drawn,
    Lesson,
    /// The user has worked on one of the others, if only on its start and goals.
    Edited {
        original: Box<Source>,
        only_ends: bool,
    },
}

/// The start and goals, where the user or a link has moved them from the generator's.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct MovedEnds {
    pub start: Option<Cell>,
    pub goals: Vec<Cell>,
}

/// The start and goals as they were before clicks outside the editor moved them.
#[derive(Clone)]
pub(super) struct OwnEnds {
    pub start: Id,
    pub goals: Vec<Id>,
    pub moved: MovedEnds,
}

/// All that undo restores.
#[derive(Clone)]
pub(crate) struct Snapshot {
    pub maze: Arc<Maze>,
    /// What makes it a level.
    pub pieces: Pieces,
    /// What made the maze if it was generated, and otherwise what the panel showed before it.
    pub recipe: Recipe,
    /// Settings that were changed since, and wait for New maze.
    pub(super) next_recipe: Option<Recipe>,
    pub preset: Option<Preset>,
    pub source: Source,
    pub moved: MovedEnds,
    pub(super) own_ends: Option<OwnEnds>,
    /// Stays the same through edits.
    pub identity: Stamp,
}

impl Snapshot {
    pub fn new(maze: Arc<Maze>, recipe: Recipe, source: Source) -> Self {
        let (pieces, next_recipe, preset, moved, own_ends) = default();
        let identity = Stamp::fresh();
        Self { maze, pieces, recipe, next_recipe, preset, source, moved, own_ends, identity }
    }

    /// The panel keeps its `recipe` if the document has none.
    pub async fn of_document(document: &Document, name: &str, recipe: Recipe) -> Self {
        let (maze, pieces) = (document.maze.clone(), document.pieces.clone());
        let Some(own) = &document.recipe else {
            let source = Source::Opened { name: name.into(), seed: document.seed };
            return Self { pieces, ..Self::new(maze, recipe, source) };
        };
        let Overrides { start, goals, .. } = Overrides::of(&maze, own).await.unwrap_or_default();
        let moved = MovedEnds { start, goals };
        Self { moved, pieces, ..Self::new(maze, own.clone(), Source::Generated) }
    }

    /// Where it came from, before any edit.
    pub fn origin(&self) -> &Source {
        if let Source::Edited { original, .. } = &self.source { original } else { &self.source }
    }

    pub fn is_users_work(&self) -> bool {
        matches!(self.source, Source::Edited { .. })
    }

    pub fn has_edited_cells(&self) -> bool {
        matches!(self.source, Source::Edited { only_ends: false, .. })
    }

    /// The start and goals on screen become its own.
    pub fn mark_as_work(&mut self) {
        let original = self.origin().clone();
        let only_ends = !self.has_edited_cells();
        self.source = Source::Edited { original: original.into(), only_ends };
        self.own_ends = None;
    }

    pub fn mark_edited(&mut self) {
        self.mark_as_work();
        if let Source::Edited { only_ends, .. } = &mut self.source {
            *only_ends = false;
        }
    }

    /// What the panel shows, and what New maze makes with another seed.
    pub fn panel_recipe(&self) -> &Recipe {
        self.next_recipe.as_ref().unwrap_or(&self.recipe)
    }

    /// Whether a change in the maze's settings may replace it. Otherwise they are for the next one.
    pub fn follows_panel(&self) -> bool {
        matches!(self.source, Source::Generated | Source::Drawn)
    }

    pub fn can_reset_ends(&self) -> bool {
        self.own_ends.is_some()
    }

    pub(super) fn reset_ends(&mut self) {
        if let Some(OwnEnds { start, goals, moved }) = self.own_ends.take() {
            Arc::make_mut(&mut self.maze).place_ends(start, &goals);
            self.moved = moved;
        }
    }

    /// What another seed of the recipe needs, to be like this maze.
    pub fn overrides(&self) -> Overrides {
        let MovedEnds { start, goals } = self.moved.clone();
        Overrides { start, goals, diagonals: Some(self.maze.diagonals()), farthest: false }
    }

    pub fn seed(&self) -> Option<u64> {
        match *self.origin() {
            Source::Generated => Some(self.recipe.seed),
            Source::Opened { seed, .. } => seed,
            _ => None,
        }
    }

    /// Whether the recipe gives exactly these cells.
    pub fn follows_recipe(&self) -> bool {
        *self.origin() == Source::Generated && !self.has_edited_cells()
    }

    pub fn document(&self) -> Document {
        let recipe = self.follows_recipe().then(|| self.recipe.clone());
        let (maze, pieces) = (self.maze.clone(), self.pieces.clone());
        Document { maze, recipe, seed: self.seed(), view: None, pieces }
    }

    /// The document with its own start and goals, so that a stray click spoils no drawing.
    pub fn document_to_keep(mut self) -> Document {
        self.reset_ends();
        self.document()
    }
}

pub(crate) fn maze_name(board: &Snapshot) -> String {
    match board.origin() {
        Source::Opened { name, .. } => name.clone(),
        Source::Generated => t!(format!("generator-{}", board.recipe.generator)),
        Source::Drawn | Source::Edited { .. } => t!("your-drawing"),
        Source::Lesson => t!("maze"),
    }
}

/// What a maze is called when it comes into My mazes.
pub(crate) fn name_to_keep(board: &Snapshot) -> String {
    let (name, is_drawing) = (maze_name(board), *board.origin() == Source::Drawn);
    if board.is_users_work() && !is_drawing { t!("name-edited", name) } else { name }
}
