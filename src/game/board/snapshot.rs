//! A maze or a graph, with all that is known about where it came from.

use std::sync::atomic::{AtomicU64, Ordering};

use super::drawn_graph::DrawnGraph;
use super::geometry::{cell_under, centre_of, extent, nearest_open};
use crate::adventure::Pieces;
use crate::document::Document;
use crate::game::prelude::*;
use crate::generate::Overrides;
use crate::graph::Example;
use crate::problem::OwnHeuristic;

/// A value that is never given out twice. It tells one maze, or one state of a maze, from the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Stamp(u64);

impl Stamp {
    pub fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// Its names are those of the stored place, so they must stay as they are.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Source {
    Generated,
    Opened {
        name: String,
        #[serde(with = "As::<Option<DisplayFromStr>>")]
        seed: Option<u64>,
    },
    /// Begun in the editor, on an empty grid.
    Drawn,
    Lesson,
    Experiment(#[serde(with = "As::<DisplayFromStr>")] Experiment),
    Example(#[serde(with = "As::<DisplayFromStr>")] Example),
    /// A random graph, with its seed.
    Exercise(#[serde(with = "As::<DisplayFromStr>")] u64),
    /// The user has worked on one of the others, if only on its start and goals.
    Edited {
        original: Box<Source>,
        only_ends: bool,
    },
}

/// The start and goals, where the user or a link has moved them from the generator's.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct MovedEnds {
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    pub start: Option<Cell>,
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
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
    /// Under a graph it is [`BLANK`], so that what walks or draws on mazes always has one.
    pub maze: Arc<Maze>,
    pub graph: Option<Arc<DrawnGraph>>,
    /// As in a [`Problem`].
    pub own_h: Arc<OwnHeuristic>,
    pub collects: bool,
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
    /// Which document this is. It stays the same through edits, and storage, undo and records go by it.
    pub identity: Stamp,
    /// Whether the document has a later state, which is the one that My mazes keeps. Undo may show
    /// this one, and to change it begins another document.
    pub is_superseded: bool,
}

/// A grid with every wall standing.
pub(super) static BLANK: LazyLock<Arc<Maze>> = LazyLock::new(|| {
    let (width, height) = Recipe::DEFAULT_SIZE;
    Maze::walled(Grid::new(width, height).expect("the default size is valid")).into()
});

impl Snapshot {
    pub fn new(problem: impl Into<Problem>, recipe: Recipe, source: Source) -> Self {
        let Problem { map, own_h, collects } = problem.into();
        Self {
            maze: map.maze().unwrap_or(&BLANK).clone(),
            graph: map.graph().cloned().map(DrawnGraph::new),
            own_h,
            collects,
            pieces: default(),
            recipe,
            next_recipe: None,
            preset: None,
            source,
            moved: default(),
            own_ends: None,
            identity: Stamp::fresh(),
            is_superseded: false,
        }
    }

    /// The panel keeps its `recipe` if the document has none.
    pub async fn of_document(document: &Document, name: &str, recipe: Recipe) -> Self {
        let (problem, pieces) = (document.problem.clone(), document.pieces.clone());
        let Some((own, maze)) = document.recipe.as_ref().zip(problem.map.maze()) else {
            let source = Source::Opened { name: name.into(), seed: document.seed };
            return Self { pieces, ..Self::new(problem, recipe, source) };
        };
        let Overrides { start, goals, .. } = Overrides::of(maze, own).await.unwrap_or_default();
        let moved = MovedEnds { start, goals };
        Self { moved, pieces, ..Self::new(problem, own.clone(), Source::Generated) }
    }

    pub fn map(&self) -> Map {
        self.graph
            .as_ref()
            .map_or_else(|| Map::Maze(self.maze.clone()), |it| Map::Graph(it.graph.clone()))
    }

    pub fn problem(&self) -> Problem {
        let (mut own_h, is_open) =
            (self.own_h.clone(), |cell: &Cell| self.maze.cost(*cell).is_some());
        // A cell may have been painted over since it was given its h.
        if !own_h.values.keys().all(is_open) {
            Arc::make_mut(&mut own_h).values.retain(|cell, _| is_open(cell));
        }
        Problem { map: self.map(), own_h, collects: self.collects }
    }

    /// The size of the picture, in cells or in the heights of nodes.
    pub fn extent(&self) -> Vec2 {
        self.graph.as_ref().map_or_else(|| extent(self.maze.grid()), |it| it.diagram.size.into())
    }

    /// The cell or node that is drawn there.
    pub fn place_under(&self, at: Vec2) -> Option<Id> {
        self.graph.as_ref().map_or_else(|| cell_under(&self.maze, at), |it| it.node_under(at))
    }

    pub fn centre_of(&self, place: Id) -> Vec2 {
        self.graph
            .as_ref()
            .map_or_else(|| centre_of(self.maze.grid(), place), |it| it.centre(place))
    }

    /// Where it came from, before any edit.
    pub fn origin(&self) -> &Source {
        if let Source::Edited { original, .. } = &self.source { original } else { &self.source }
    }

    pub fn experiment(&self) -> Option<Experiment> {
        if let Source::Experiment(experiment) = self.source { Some(experiment) } else { None }
    }

    /// Whether the player is drawn as a cat, and the goal as its fish.
    pub fn has_cat_and_fish(&self) -> bool {
        self.preset == Some(Preset::CatAndFish) || self.experiment() == Some(Experiment::NoRoute)
    }

    pub fn is_users_work(&self) -> bool {
        matches!(self.source, Source::Edited { .. })
    }

    /// Whether My mazes should hold the document as it is here.
    pub fn is_to_be_kept(&self) -> bool {
        self.is_users_work() && !self.is_superseded
    }

    pub fn has_edited_cells(&self) -> bool {
        matches!(self.source, Source::Edited { only_ends: false, .. })
    }

    /// The first work on a maze makes the start and goals on screen its own. Later work does not.
    pub fn mark_as_work(&mut self) {
        if !self.is_users_work() {
            self.own_ends = None;
        }
        if std::mem::take(&mut self.is_superseded) {
            self.identity = Stamp::fresh();
        }
        let original = self.origin().clone();
        let only_ends = !self.has_edited_cells();
        self.source = Source::Edited { original: original.into(), only_ends };
    }

    /// Makes the start on screen its own, or the goals, or both.
    pub(super) fn adopt_ends(&mut self, adopts_start: bool, adopts_goals: bool) {
        let (maze, moved) = (&self.maze, &self.moved);
        self.own_ends.take_if(|own| {
            if adopts_start {
                (own.start, own.moved.start) = (maze.start_id(), moved.start);
            }
            if adopts_goals {
                (own.goals, own.moved.goals) = (maze.goal_ids().to_vec(), moved.goals.clone());
            }
            own.start == maze.start_id() && own.goals == maze.goal_ids()
        });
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
        let follows =
            matches!(self.source, Source::Generated | Source::Drawn | Source::Experiment(_));
        follows && self.graph.is_none()
    }

    pub fn can_reset_ends(&self) -> bool {
        self.own_ends.is_some()
    }

    pub(super) fn reset_ends(&mut self) {
        if let Some(OwnEnds { start, goals, moved }) = self.own_ends.take() {
            // They may have been painted over since.
            let open = |cell| nearest_open(&self.maze, cell).unwrap_or(cell);
            let (start, goals) = (open(start), goals.into_iter().map(open).collect::<Vec<_>>());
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
            Source::Exercise(seed) => Some(seed),
            _ => None,
        }
    }

    /// Whether the recipe gives exactly these cells.
    pub fn follows_recipe(&self) -> bool {
        *self.origin() == Source::Generated && !self.has_edited_cells()
    }

    /// Whether its recipe and its moved ends say all that there is to it.
    pub fn is_only_a_recipe(&self) -> bool {
        self.source == Source::Generated
            && self.pieces.is_empty()
            && self.own_h.is_empty()
            && !self.collects
    }

    pub fn document(&self) -> Document {
        let recipe = self.follows_recipe().then(|| self.recipe.clone());
        let (problem, pieces) = (self.problem(), self.pieces.clone());
        Document { problem, recipe, seed: self.seed(), view: None, pieces }
    }

    /// The document with its own start and goals, so that a stray click spoils no drawing.
    pub fn document_to_keep(mut self) -> Document {
        self.reset_ends();
        self.document()
    }

    /// What had been moved before the clicks, if clicks have moved an end.
    pub fn moved_before_clicks(&self) -> Option<&MovedEnds> {
        self.own_ends.as_ref().map(|own| &own.moved)
    }
}

pub(crate) fn maze_name(board: &Snapshot) -> String {
    match board.origin() {
        Source::Opened { name, .. } => name.clone(),
        Source::Generated => t!(format!("generator-{}", board.recipe.generator)),
        Source::Example(example) => t!(format!("example-{example}")),
        Source::Exercise(_) => t!("random-graph"),
        Source::Drawn if board.graph.is_some() => t!("your-graph"),
        Source::Drawn | Source::Edited { .. } => t!("your-drawing"),
        Source::Lesson => t!("maze"),
        Source::Experiment(experiment) => t!(format!("experiment-{experiment}")),
    }
}

/// What a maze is called when it comes into My mazes.
pub(crate) fn name_to_keep(board: &Snapshot) -> String {
    let (name, is_drawing) = (maze_name(board), *board.origin() == Source::Drawn);
    if board.is_users_work() && !is_drawing { t!("name-edited", name) } else { name }
}
