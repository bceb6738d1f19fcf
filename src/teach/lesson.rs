//! What a lesson asks of a student, and a lesson that a teacher wrote.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::maze::names::lookup;

/// The one thing that a student does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Task {
    /// Walks the player to the goal.
    Walk,
    /// Plays the searches to their end.
    #[default]
    Watch,
    /// Gets this many predictions right.
    Predict(u32),
    FindDifference,
    ShowBest,
    /// Swaps the ends, so that the second solver takes fewer steps than the first.
    SwapEnds,
    /// Moves the goal to where the first solver finds it.
    MoveGoal,
    /// Shows the maze as its graph, and plays the searches there.
    ShowGraph,
    /// Changes h until it is so, and plays the searches to their end.
    MakeAdmissible,
    MakeConsistent,
}

impl Task {
    pub const MOST_PREDICTIONS: u32 = 50;

    /// One of each kind.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        use Task::{FindDifference, MoveGoal, Predict, ShowBest, SwapEnds, Walk, Watch};
        [
            Watch,
            Predict(5),
            FindDifference,
            ShowBest,
            Walk,
            SwapEnds,
            MoveGoal,
            Self::ShowGraph,
            Self::MakeAdmissible,
            Self::MakeConsistent,
        ]
        .into_iter()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    #[cfg(feature = "game")]
    pub fn is_about_h(self) -> bool {
        matches!(self, Self::MakeAdmissible | Self::MakeConsistent)
    }

    pub fn solvers_needed(self) -> usize {
        if matches!(self, Self::FindDifference | Self::SwapEnds) { 2 } else { 1 }
    }
}

impl FromStr for Task {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (name, count) = text.split_once(':').unzip();
        let task = lookup("task", name.unwrap_or(text), Self::all(), Self::name);
        match (task.map_err(|error| error.to_string())?, count.map(str::parse)) {
            (task, None) => Ok(task),
            (Self::Predict(_), Some(Ok(right @ 1..=Self::MOST_PREDICTIONS))) => {
                Ok(Self::Predict(right))
            }
            _ => Err(format!("only predict takes a number, from 1 to {}", Self::MOST_PREDICTIONS)),
        }
    }
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Predict(right) => write!(f, "{}:{right}", self.name()),
            _ => f.pad(self.name()),
        }
    }
}

/// The field names are those of the stored draft, so they must stay as they are.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct OwnLesson {
    pub title: String,
    pub text: String,
    pub task: Task,
    /// Replaces the text once the task is done, unless it is empty.
    pub conclusion: String,
}

impl OwnLesson {
    /// In characters.
    pub const LONGEST_TITLE: usize = 100;
    pub const LONGEST_TEXT: usize = 1000;
}
