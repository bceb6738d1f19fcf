//! The download, and its marks as they come in. Nothing of a class is stored.

use crate::game::opening::ClassOpened;
use crate::game::prelude::*;
use crate::game::python::{Marker, Python};
use crate::grading::{Download, Marked, Marks, NoProgram, Tried, common_failure};
use crate::teach::homework::Algorithm;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Class>()
        .add_systems(Update, advance.in_set(Phase::Prepare))
        .add_observer(open)
        .add_observer(change);
}

#[derive(Resource)]
pub(crate) struct Class {
    pub download: Option<Arc<Download>>,
    /// For the next marking.
    pub choices: Choices,
    pub marking: Option<Marking>,
    reading: Option<Job<Result<Download, String>>>,
}

/// What `grade` has flags for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Choices {
    pub algorithms: Vec<Algorithm>,
    pub seed: u64,
    /// The file to run where a student has several. It may be empty.
    pub entry: String,
}

impl Default for Class {
    fn default() -> Self {
        let algorithms = vec![Algorithm::Bfs, Algorithm::Dfs, Algorithm::Ucs, Algorithm::Astar];
        let choices = Choices { algorithms, seed: Recipe::fresh_seed(), entry: String::new() };
        Self { download: None, choices, marking: None, reading: None }
    }
}

pub(crate) struct Marking {
    pub choices: Choices,
    pub marker: Marker,
    pub are_marks_saved: bool,
    /// For each student, which of the marker's programs is theirs.
    programs: Vec<Result<usize, NoProgram>>,
}

impl Marking {
    fn start(download: &Download, choices: Choices, python: &mut Python, inbox: &Inbox) -> Self {
        let entry = Some(choices.entry.trim()).filter(|entry| !entry.is_empty());
        let (mut programs, mut found) = (Vec::new(), Vec::new());
        for student in &download.students {
            programs.push(student.python_program(entry).map(|program| {
                found.push(program);
                found.len() - 1
            }));
        }
        let marker = Marker::start(found, choices.algorithms.clone(), choices.seed, python, inbox);
        Self { choices, marker, are_marks_saved: false, programs }
    }

    /// A browser has only the standard library, and the teacher's Python may have more.
    fn leave_out_those_with_packages(&mut self) {
        for program in &mut self.programs {
            let mut tried = program.iter().flat_map(|&it| &self.marker.results[it]).flatten();
            if let Some(module) = tried.find_map(Tried::missing_module).map(String::from) {
                *program = Err(NoProgram::Imports(module));
            }
        }
    }

    /// A student's tests that have been run, for each algorithm.
    pub fn tried_by(&self, student: usize) -> Result<&[Vec<Tried>], &NoProgram> {
        self.programs[student].as_ref().map(|&program| &self.marker.results[program][..])
    }

    /// How many tests an algorithm has, once they have been made.
    pub fn tests_of(&self, column: usize) -> Option<usize> {
        self.marker.sets.get(column).map(|set| set.exercises().len())
    }

    /// `None` until all of those tests have been run.
    pub fn passed(&self, student: usize, column: usize) -> Option<usize> {
        let tried = self.tried_by(student).ok()?.get(column)?;
        let is_complete = Some(tried.len()) == self.tests_of(column);
        is_complete.then(|| tried.iter().filter(|it| it.is_passed()).count())
    }

    /// The tests passed and those that there are, once all have been run.
    pub fn total(&self, student: usize) -> Option<(usize, usize)> {
        let passed = (0..self.choices.algorithms.len()).map(|it| self.passed(student, it));
        Some((passed.sum::<Option<_>>()?, self.marker.tests_for_each()))
    }

    pub fn marked(&self, download: &Download) -> Vec<Marked> {
        let marks = |all: &[Vec<Tried>]| {
            let by_algorithm = self.choices.algorithms.iter().zip(all);
            by_algorithm.map(|(&algorithm, it)| Marks { algorithm, tried: it.clone() }).collect()
        };
        let students = download.students.iter().cloned().enumerate();
        let marked = |(index, student)| Marked {
            student,
            marks: self.tried_by(index).map(marks).map_err(NoProgram::clone),
        };
        students.map(marked).collect()
    }
}

impl Class {
    pub fn is_reading(&self) -> bool {
        self.reading.is_some()
    }

    pub fn is_marking(&self) -> bool {
        self.marking.as_ref().is_some_and(|it| it.marker.is_running())
    }

    /// The marks, once every test has been run.
    pub fn finished(&self) -> Option<(&Arc<Download>, &Marking)> {
        self.download.as_ref().zip(self.marking.as_ref().filter(|it| it.marker.is_complete()))
    }
}

fn open(opened: On<ClassOpened>, mut class: ResMut<Class>, mut commands: Commands) {
    let (name, bytes) = (opened.0.short_name().to_owned(), opened.0.bytes.clone());
    let read = async move { Download::read(&name, &bytes).await.map_err(|it| it.to_string()) };
    class.reading = Some(Job::start_urgent(read));
    commands.trigger(ShowScreen(Screen::Class));
}

#[derive(Event, Clone, Debug)]
pub(crate) enum ChangeClass {
    Choose(Choices),
    /// Nothing else runs a student's code.
    Mark,
    Stop,
}

fn change(
    request: On<ChangeClass>,
    mut class: ResMut<Class>,
    mut python: ResMut<Python>,
    inbox: Res<Inbox>,
) {
    match (&*request, class.download.clone()) {
        (ChangeClass::Choose(choices), _) => class.choices = choices.clone(),
        (ChangeClass::Mark, Some(download)) if !class.choices.algorithms.is_empty() => {
            class.marking =
                Some(Marking::start(&download, class.choices.clone(), &mut python, &inbox));
        }
        (ChangeClass::Mark, _) => {}
        (ChangeClass::Stop, _) => class.marking.iter_mut().for_each(|it| it.marker.stop()),
    }
}

fn advance(mut class: ResMut<Class>, mut notices: ResMut<Notices>, mut awake: ResMut<Awake>) {
    match Job::poll(&mut class.reading, &mut awake) {
        Some(Ok(download)) => (class.download, class.marking) = (Some(download.into()), None),
        Some(Err(problem)) => notices.warn(in_words(problem)),
        None => {}
    }
    if let Some(marking) = class.marking.as_mut().filter(|it| it.marker.is_running()) {
        marking.marker.advance(&mut awake);
        if cfg!(target_arch = "wasm32") {
            marking.leave_out_those_with_packages();
        }
        let marked = class.finished().map(|(download, marking)| marking.marked(download));
        if let Some(common) = marked.and_then(|marked| common_failure(&marked)) {
            notices.warn(t!("class-failed-alike", count = common.count, message = common.message));
        }
    }
}
