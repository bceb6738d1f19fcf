//! Lessons. Ours are data in `assets/lessons.json`, with their words in the Fluent files, and a
//! teacher's come in a link or file.

use crate::document::Document;
use crate::game::prelude::*;
use crate::import::{ReadOptions, read_in_slices};
use crate::teach::OwnLesson;
pub(crate) use crate::teach::Task;

pub(crate) static LESSONS: LazyLock<Vec<Arc<Lesson>>> = LazyLock::new(|| {
    let lessons: Vec<Lesson> =
        serde_json::from_str(include_str!("../../../../assets/lessons.json"))
            .expect("lessons parse");
    lessons.into_iter().map(Arc::new).collect()
});

#[derive(Default, Deserialize)]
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
    /// Whether every goal is to be visited.
    #[serde(default)]
    collects: bool,
    /// Tile text, a lattice or DOT, a line at a time.
    maze: Vec<String>,
    /// A teacher's lesson, whole.
    #[serde(skip)]
    pub document: Option<Arc<Document>>,
}

impl Lesson {
    pub fn of_teacher(document: Arc<Document>) -> Option<Self> {
        let view = document.view.as_ref()?;
        let (solvers, task) = (view.solvers.clone(), view.lesson.as_ref()?.task);
        Some(Self { solvers, task, document: Some(document), ..default() })
    }

    pub fn own_words(&self) -> Option<&OwnLesson> {
        self.document.as_ref()?.view.as_ref()?.lesson.as_ref()
    }

    /// Its tick is stored under this, so its name must stay as it is.
    pub fn key(&self) -> String {
        format!("lesson/{}", self.name)
    }

    /// Its title, or with a suffix such as "-task" another of its messages.
    pub fn text(&self, suffix: &str) -> String {
        let Some(own) = self.own_words() else {
            return t!(format!("lesson-{}{suffix}", self.name));
        };
        match suffix {
            "" if own.title.trim().is_empty() => t!("lesson-untitled"),
            "" => own.title.clone(),
            "-task" => instruction(self.task, &self.solvers),
            "-moral" if !own.conclusion.trim().is_empty() => own.conclusion.clone(),
            _ => own.text.clone(),
        }
    }

    pub fn problem(&self) -> Problem {
        if let Some(document) = &self.document {
            return document.problem.clone();
        }
        let text = self.maze.join("\n");
        let read = read_in_slices(&self.name, text.as_bytes(), ReadOptions::default());
        let opened = slices::finish(read).expect("a lesson's maze parses");
        Problem { collects: self.collects, ..opened.document.problem }
    }
}

/// What a student is told to do in a teacher's lesson.
pub(super) fn instruction(task: Task, solvers: &[Solver]) -> String {
    let count = if let Task::Predict(right) = task { right } else { 0 };
    let solver = solvers.first().map_or(String::new(), |_| solver_label(solvers, 0));
    t!(format!("task-{}-instruction", task.name()), solver, count)
}
