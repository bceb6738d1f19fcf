//! How a program did: on one exercise, on all those of an algorithm, and in all.

use std::sync::Arc;

use super::limits::RunError;
use super::student::{NoProgram, Student};
use crate::teach::homework::{Algorithm, Answer};
use crate::teach::marking::{Exercise, Fault, Verdict};

/// More would not fit in a link, and a class's answers may be megabytes each.
const MOST_CELLS_KEPT: usize = 100_000;

/// One run, judged.
#[derive(Clone)]
pub(crate) struct Tried {
    pub exercise: Arc<Exercise>,
    pub verdict: Result<Verdict, RunError>,
    answer: Option<Answer>,
}

impl Tried {
    pub async fn of(
        exercise: Arc<Exercise>,
        algorithm: Algorithm,
        result: Result<Answer, RunError>,
    ) -> Self {
        let result = result.and_then(|answer| match answer.misfit(&exercise.problem.map) {
            Some(cause) => Err(RunError::NoAnswer(format!("its output is not an answer: {cause}"))),
            None => Ok(answer),
        });
        let answer = match result {
            Ok(answer) => answer,
            Err(error) => return Self { exercise, verdict: Err(error), answer: None },
        };
        let verdict = exercise.judge(algorithm, &answer).await;
        let length = answer.order.len() + answer.path.len() + answer.guesses.len();
        let is_kept = !verdict.is_right() && length <= MOST_CELLS_KEPT;
        Self { exercise, verdict: Ok(verdict), answer: is_kept.then_some(answer) }
    }

    pub fn is_passed(&self) -> bool {
        self.verdict.as_ref().is_ok_and(Verdict::is_right)
    }

    /// Only a wrong one is kept, and not if it is very long.
    pub fn answer(&self) -> Option<&Answer> {
        self.answer.as_ref()
    }

    /// Why there was no answer to judge.
    pub fn error(&self) -> Option<&RunError> {
        self.verdict.as_ref().err()
    }

    /// The module that Python could not find, if that is why it crashed.
    #[cfg(feature = "game")]
    pub fn missing_module(&self) -> Option<&str> {
        let RunError::Crashed(_, said) = self.error()? else { return None };
        said.strip_prefix(": ModuleNotFoundError")?.split('\'').nth(1)
    }

    pub fn message(&self) -> String {
        match &self.verdict {
            Ok(verdict) => verdict.to_string(),
            Err(error) => format!("The program failed: {error}"),
        }
    }

    pub(super) fn fault(&self) -> Option<Fault> {
        self.verdict.as_ref().ok()?.fault
    }

    /// The text, after the name of the exercise.
    pub(super) fn about(&self, text: &str) -> String {
        let map = if self.exercise.problem.map.graph().is_some() { "Graph" } else { "Maze" };
        format!("{map} \"{}\". {text}", self.exercise.name)
    }
}

/// How one algorithm did.
#[derive(Clone)]
pub(crate) struct Marks {
    pub algorithm: Algorithm,
    /// Smallest maze first.
    pub tried: Vec<Tried>,
}

impl Marks {
    pub fn passed(&self) -> usize {
        self.of() - self.failures().count()
    }

    pub fn of(&self) -> usize {
        self.tried.len()
    }

    pub fn failures(&self) -> impl Iterator<Item = &Tried> {
        self.tried.iter().filter(|tried| !tried.is_passed())
    }

    pub fn first_failure(&self) -> Option<&Tried> {
        self.failures().next()
    }

    /// On the smallest maze that passed with one. For a heuristic it tells of the states expanded,
    /// which say most on the largest.
    pub fn remark(&self) -> Option<String> {
        if self.algorithm == Algorithm::Heuristic {
            let largest = self.tried.iter().rfind(|tried| tried.is_passed())?;
            return Some(largest.about(&largest.message()));
        }
        self.tried.iter().find_map(|tried| {
            Some(tried.about(&tried.verdict.as_ref().ok()?.remark()?.to_string()))
        })
    }

    /// Frees all the answers but the one that a page of feedback shows.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn keep_only_first_answer(&mut self) {
        let failures = self.tried.iter_mut().filter(|tried| !tried.is_passed());
        failures.skip(1).for_each(|tried| tried.answer = None);
    }
}

#[derive(Clone)]
pub(crate) struct Marked {
    pub student: Student,
    /// For each algorithm.
    pub marks: Result<Vec<Marks>, NoProgram>,
}

impl Marked {
    /// How many exercises were passed with that algorithm.
    pub fn passed(&self, algorithm: Algorithm) -> usize {
        let mut all = self.marks.iter().flatten();
        all.find(|marks| marks.algorithm == algorithm).map_or(0, Marks::passed)
    }

    pub fn total(&self) -> usize {
        self.marks.iter().flatten().map(Marks::passed).sum()
    }

    /// Why there is no answer to any exercise, if there is none.
    pub(super) fn why_no_answers(&self) -> Option<String> {
        match &self.marks {
            Err(reason) => Some(reason.to_string()),
            Ok(all) => {
                let mut runs = all.iter().flat_map(|marks| &marks.tried).peekable();
                let first = runs.peek()?.message();
                runs.all(|tried| tried.error().is_some()).then_some(first)
            }
        }
    }
}
