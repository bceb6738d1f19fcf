//! The lessons, which are data in `assets/lessons.json`, with their words in the Fluent files.

use crate::formats::{self, ReadOptions};
use crate::game::prelude::*;

pub(crate) static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../../assets/lessons.json")).expect("lessons parse")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Lesson {
    pub name: String,
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    pub solvers: Vec<Solver>,
    pub task: Task,
    /// Whether the cells show g, h and f.
    #[serde(default)]
    pub numbers: bool,
    #[serde(default)]
    pub inspector: bool,
    /// Tile text or a lattice, a line at a time.
    maze: Vec<String>,
}

/// The one thing that a student does.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Task {
    /// Walks the player to the goal.
    Walk,
    /// Plays the searches to their end.
    Watch,
    /// Gets this many predictions right.
    Predict(u32),
    FindDifference,
    ShowBest,
    /// Swaps the ends, so that the second solver takes fewer steps than the first.
    SwapEnds,
    /// Moves the goal to where the first solver finds it.
    MoveGoal,
}

impl Lesson {
    /// Its tick is stored under this, so its name must stay as it is.
    pub fn key(&self) -> String {
        format!("lesson/{}", self.name)
    }

    /// Its title, or with a suffix such as "-task" another of its messages.
    pub fn text(&self, suffix: &str) -> String {
        t!(format!("lesson-{}{suffix}", self.name))
    }

    pub fn maze(&self) -> Arc<Maze> {
        let text = self.maze.join("\n");
        let read = formats::read_in_slices(&self.name, text.as_bytes(), ReadOptions::default());
        slices::finish(read).expect("a lesson's maze parses").document.maze
    }
}
