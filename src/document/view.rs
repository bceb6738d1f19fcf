//! What the game was showing, and its fields in files and links.

use strum::VariantArray;

use super::error::{Fault, Rejected, name};
use super::limits::MAX_CODE_BYTES;
use super::lines::excerpt;
use crate::maze::names;
use crate::maze::names::named;
use crate::solve::Solver;
use crate::teach::OwnLesson;
use crate::teach::homework::{Algorithm, Answer, Place};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct View {
    /// One of [`View::SCREENS`].
    pub screen: &'static str,
    pub solvers: Vec<Solver>,
    /// The timeline's step.
    pub step: Option<u32>,
    /// Those that are on. `None` leaves them all as the reader has them.
    pub switches: Option<Vec<Switch>>,
    pub lesson: Option<OwnLesson>,
    /// A student's search, and what it is checked as. There is no field for a heuristic's numbers.
    pub answer: Option<(Algorithm, Answer)>,
    /// The function that a student is to write, and the Python to start from.
    pub code: Option<(Algorithm, String)>,
    /// The score of whoever shared a board of Hedges.
    pub to_beat: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Switch {
    Inspector,
    Arrows,
    Numbers,
    Heat,
    Tree,
    Waypoints,
    /// Each h, beside the true cost from there.
    TrueCosts,
}

named!(Switch, "switch");

impl Switch {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// How many cells of an answer go on one line.
const CELLS_A_LINE: usize = 16;
/// In bytes. Long names go fewer to a line.
const LONGEST_LINE: usize = 1000;
const NO_SWITCH: &str = "none";

impl Default for View {
    fn default() -> Self {
        let (solvers, step, switches, lesson, answer, code, to_beat) = Default::default();
        Self { screen: Self::SCREENS[0], solvers, step, switches, lesson, answer, code, to_beat }
    }
}

impl View {
    pub const MAX_SOLVERS: usize = 4;
    /// What a link or file may name. The first is the default.
    pub const SCREENS: [&str; 9] =
        ["play", "compare", "edit", "learn", "study", "crowd", "level", "code", "hedges"];

    /// Whether it holds a lesson, an answer or code, which a link must compress.
    pub fn has_long_fields(&self) -> bool {
        self.lesson.is_some() || self.answer.is_some() || self.code.is_some()
    }

    pub(crate) fn pairs(&self) -> Vec<(&'static str, String)> {
        let mut pairs = vec![("screen", self.screen.to_owned())];
        let solvers = self.solvers.iter().take(Self::MAX_SOLVERS);
        pairs.extend(solvers.map(|solver| ("solver", solver.to_string())));
        pairs.extend(self.step.map(|step| ("step", step.to_string())));
        pairs.extend(self.to_beat.map(|score| ("beat", score.to_string())));
        if let Some(switches) = &self.switches {
            let on: Vec<_> = switches.iter().map(|switch| switch.name()).collect();
            pairs.push(("show", if on.is_empty() { NO_SWITCH.into() } else { on.join(",") }));
        }
        if let Some(OwnLesson { title, text, task, conclusion }) = &self.lesson {
            pairs.push(("task", task.to_string()));
            // As JSON strings, so that a line break or a space at an end stays what it is.
            let texts = [("title", title), ("text", text), ("conclusion", conclusion)];
            pairs.extend(texts.map(|(key, text)| (key, serde_json::json!(text).to_string())));
        }
        if let Some((algorithm, Answer { order, path, .. })) = &self.answer {
            pairs.push(("answer", algorithm.to_string()));
            for (key, places) in [("order", order), ("path", path)] {
                let words: Vec<String> = places.iter().map(word).collect();
                let longest = words.iter().map(String::len).max().unwrap_or(1);
                let lines = words.chunks((LONGEST_LINE / longest).clamp(1, CELLS_A_LINE));
                pairs.extend(lines.map(|words| (key, words.join(";"))));
            }
        }
        if let Some((algorithm, code)) = &self.code {
            pairs.push(("function", algorithm.to_string()));
            let lines = code.split_inclusive('\n');
            pairs.extend(lines.map(|line| ("code", serde_json::json!(line).to_string())));
        }
        pairs
    }

    /// Why the fields, each of which is valid, do not go together.
    pub fn conflict(&self) -> Option<String> {
        let task = self.lesson.as_ref()?.task;
        let needed = task.solvers_needed();
        (self.solvers.len() < needed)
            .then(|| format!("the task {task} needs {needed} solver fields"))
    }
}

/// The fields of a view, as they are read.
#[derive(Default)]
pub(crate) struct ViewFields {
    /// `None` until it has a field.
    pub view: Option<View>,
    has_screen: bool,
}

impl ViewFields {
    /// The keys of a lesson's texts and of code, which have limits of their own.
    pub const TEXTS: [&str; 4] = ["title", "text", "conclusion", "code"];

    pub fn of(view: &Option<View>) -> Self {
        Self { view: view.clone(), has_screen: view.is_some() }
    }

    pub fn finish(self) -> Result<Option<View>, Fault> {
        match self.view.as_ref().and_then(View::conflict) {
            Some(conflict) => Err(Fault::new(conflict)),
            None => Ok(self.view),
        }
    }

    /// Whether the field is given too often, or `None` if it is not one of a view's.
    pub fn take(&mut self, key: &str, value: &str) -> Result<Option<bool>, Rejected> {
        let others = [
            "screen", "solver", "step", "show", "task", "answer", "order", "path", "function",
            "beat",
        ];
        if !others.contains(&key) && !Self::TEXTS.contains(&key) {
            return Ok(None);
        }
        let view = self.view.get_or_insert_default();
        let expected = |what| Rejected::Invalid(format!("{key} is {what}, not {}", excerpt(value)));
        let follows = |first| Rejected::Invalid(format!("{key} must follow {first}"));
        let quoted = || serde_json::from_str::<String>(value).map_err(|_| expected("quoted text"));
        Ok(Some(match key {
            "screen" => {
                let known = names::lookup("screen", value, View::SCREENS.into_iter(), |name| name);
                view.screen = known.map_err(|error| Rejected::Unknown(error.to_string()))?;
                std::mem::replace(&mut self.has_screen, true)
            }
            "solver" => {
                view.solvers.push(name(value)?);
                view.solvers.len() > View::MAX_SOLVERS
            }
            "step" => {
                view.step.replace(value.parse().map_err(|_| expected("a whole number"))?).is_some()
            }
            "beat" => {
                let score = value.parse().map_err(|_| expected("a whole number"))?;
                view.to_beat.replace(score).is_some()
            }
            "show" => {
                let on = value.split(',').filter(|word| !word.eq_ignore_ascii_case(NO_SWITCH));
                view.switches.replace(on.map(name).collect::<Result<_, _>>()?).is_some()
            }
            "task" => view
                .lesson
                .replace(OwnLesson { task: name(value)?, ..OwnLesson::default() })
                .is_some(),
            "answer" => view.answer.replace((name(value)?, Answer::default())).is_some(),
            "order" | "path" => {
                let (_, answer) = view.answer.as_mut().ok_or_else(|| follows("answer"))?;
                let cells = if key == "order" { &mut answer.order } else { &mut answer.path };
                for word in value.split(';') {
                    cells.push(
                        place(word).ok_or_else(|| expected("cells, X,Y;X,Y, or quoted names"))?,
                    );
                }
                false
            }
            "function" => view.code.replace((name(value)?, String::new())).is_some(),
            "code" => {
                let (_, code) = view.code.as_mut().ok_or_else(|| follows("function"))?;
                *code += &quoted()?;
                if code.len() > MAX_CODE_BYTES {
                    let cause = format!("the code is over the limit of {MAX_CODE_BYTES} bytes");
                    return Err(Rejected::Invalid(cause));
                }
                false
            }
            _ => {
                let lesson = view.lesson.as_mut().ok_or_else(|| follows("task"))?;
                let (field, longest) = match key {
                    "title" => (&mut lesson.title, OwnLesson::LONGEST_TITLE),
                    "text" => (&mut lesson.text, OwnLesson::LONGEST_TEXT),
                    _ => (&mut lesson.conclusion, OwnLesson::LONGEST_TEXT),
                };
                let text = quoted()?;
                if text.chars().count() > longest {
                    let cause = format!("{key} is over the limit of {longest} characters");
                    return Err(Rejected::Invalid(cause));
                }
                !std::mem::replace(field, text).is_empty()
            }
        }))
    }
}

/// A name is a JSON string, in which even a semicolon is escaped.
fn word(place: &Place) -> String {
    match place {
        Place::Cell(..) => place.to_string(),
        Place::Node(name) => serde_json::json!(name).to_string().replace(';', "\\u003b"),
    }
}

fn place(text: &str) -> Option<Place> {
    if text.trim_start().starts_with('"') {
        return serde_json::from_str(text).ok().map(Place::Node);
    }
    let (x, y) = text.split_once(',')?;
    Some(Place::Cell(x.trim().parse().ok()?, y.trim().parse().ok()?))
}
