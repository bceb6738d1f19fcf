//! One test: a problem with a name.

use super::{Sentence, Verdict, judge};
use crate::problem::Problem;
use crate::teach::homework::{Algorithm, Answer};

#[derive(Clone, Debug)]
pub(crate) struct Exercise {
    /// In English, or a file's.
    pub name: String,
    pub problem: Problem,
    /// The message that names one of a suite.
    title: Option<&'static str>,
}

impl Exercise {
    /// On a problem of the user's own.
    pub fn new(name: impl Into<String>, problem: Problem) -> Self {
        Self { name: name.into(), problem, title: None }
    }

    pub(super) fn of_suite(name: &str, title: &'static str, problem: Problem) -> Self {
        Self { title: Some(title), ..Self::new(name, problem) }
    }

    /// A short name for the screen.
    #[cfg_attr(not(feature = "game"), allow(dead_code, reason = "the command line uses `name`"))]
    pub fn title(&self) -> Sentence {
        self.title.map_or_else(|| Sentence::new("test-own").with("name", &self.name), Sentence::new)
    }

    pub async fn judge(&self, algorithm: Algorithm, answer: &Answer) -> Verdict {
        judge(&self.problem, algorithm, answer).await
    }
}
