//! What a lesson asks of a student, and a lesson that a teacher wrote.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::maze::Maze;
use crate::maze::names::lookup;
use crate::solve::{Event, Route, Solver};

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
}

impl Task {
    pub const MOST_PREDICTIONS: u32 = 50;

    /// One of each kind.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        use Task::{FindDifference, MoveGoal, Predict, ShowBest, SwapEnds, Walk, Watch};
        [Watch, Predict(5), FindDifference, ShowBest, Walk, SwapEnds, MoveGoal].into_iter()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn solvers_needed(self) -> usize {
        if matches!(self, Self::FindDifference | Self::SwapEnds) { 2 } else { 1 }
    }

    /// Whether a student could do it on this maze, and would have something to do.
    pub async fn is_fair(self, maze: &Maze, solvers: &[Solver]) -> bool {
        let all_run = solvers.iter().all(|solver| solver.check(maze).is_ok());
        if solvers.len() < self.solvers_needed() || !all_run {
            return false;
        }
        match self {
            Self::Watch => true,
            Self::Walk => route(Solver::BFS, maze).await.is_some_and(|route| route.moves() > 0),
            // The first step takes the start, and is not asked for.
            Self::Predict(right) => steps(solvers[0], maze).await > right.into(),
            Self::FindDifference => {
                let first = order(solvers[0], maze).await;
                for &other in &solvers[1..] {
                    if order(other, maze).await != first {
                        return true;
                    }
                }
                false
            }
            Self::ShowBest => {
                let least = route(Solver::ASTAR, maze).await.map_or(0.0, |route| route.cost());
                for &solver in solvers {
                    if route(solver, maze).await.is_some_and(|it| it.cost() > least + 1e-6) {
                        return true;
                    }
                }
                false
            }
            Self::SwapEnds => {
                let (mut swapped, mut goals) = (maze.clone(), maze.goal_ids().to_vec());
                swapped.place_ends(std::mem::replace(&mut goals[0], maze.start_id()), &goals);
                !second_wins(solvers, maze).await && second_wins(solvers, &swapped).await
            }
            Self::MoveGoal => {
                route(solvers[0], maze).await.is_none() && !maze.exits(maze.start_id()).is_empty()
            }
        }
    }
}

async fn route(solver: Solver, maze: &Maze) -> Option<Route> {
    solver.solve_in_slices(maze).await.ok()?.route().cloned()
}

async fn steps(solver: Solver, maze: &Maze) -> u64 {
    solver.solve_in_slices(maze).await.map_or(0, |solution| solution.expanded())
}

async fn second_wins(solvers: &[Solver], maze: &Maze) -> bool {
    steps(solvers[1], maze).await < steps(solvers[0], maze).await
}

/// A checksum of the cells in the order that they are taken, which may be very many.
async fn order(solver: Solver, maze: &Maze) -> Option<u32> {
    let mut sum = flate2::Crc::new();
    let note = |event| {
        if let Event::Taken { cell, .. } = event {
            sum.update(&cell.to_le_bytes());
        }
    };
    solver.begin(maze).ok()?.watch(maze, note).await;
    Some(sum.sum())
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
