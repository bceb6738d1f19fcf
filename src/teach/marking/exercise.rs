//! One test: a problem with a name.

use super::trap::Named;
use super::{Sentence, Verdict, heuristic, judge};
use crate::problem::Problem;
use crate::teach::homework::{Algorithm, Answer};

#[derive(Clone, Debug)]
pub(crate) struct Exercise {
    /// In English, or a file's.
    pub name: String,
    pub problem: Problem,
    /// The message that names one of a suite.
    title: Option<&'static str>,
    /// For a step of a heuristic's suite: the most states that our A* may expand with it.
    most_expanded: Option<usize>,
}

impl Exercise {
    /// On a problem of the user's own.
    pub fn new(name: impl Into<String>, problem: Problem) -> Self {
        Self { name: name.into(), problem, title: None, most_expanded: None }
    }

    pub(super) fn of_suite(
        Named { name, title, problem }: Named,
        most_expanded: Option<usize>,
    ) -> Self {
        Self { title: Some(title), most_expanded, ..Self::new(name, problem) }
    }

    /// A short name for the screen.
    #[cfg_attr(not(feature = "game"), allow(dead_code, reason = "the command line uses `name`"))]
    pub fn title(&self) -> Sentence {
        self.title.map_or_else(|| Sentence::new("test-own").with("name", &self.name), Sentence::new)
    }

    pub async fn judge(&self, algorithm: Algorithm, answer: &Answer) -> Verdict {
        match self.most_expanded {
            Some(_) => heuristic::examine(&self.problem, &answer.guesses, self.most_expanded).await,
            None => judge(&self.problem, algorithm, answer).await,
        }
    }
}
