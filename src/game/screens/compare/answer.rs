//! A student's answer, which gets a pane beside our own search of the same kind.

use crate::game::{board::*, pathfinding::*, prelude::*, storage::*};
use crate::homework::{Algorithm, Answer};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Homework>()
        .add_systems(Update, judge.in_set(Phase::Judge))
        .add_observer(open)
        .add_observer(change)
        .add_observer(show_judged);
}

#[derive(Resource, Default)]
pub(crate) struct Homework {
    /// It is kept when the maze changes, and shown again if that is undone.
    pub run: Option<Arc<StudentRun>>,
    /// The file or program that it came from, if that is known.
    pub name: Option<String>,
    /// Whether nothing said which search it is.
    pub is_guessed: bool,
    /// Waits for a carving to end.
    waiting: Option<Submission>,
    judging: Option<Job<ShowJudged>>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Submission {
    pub name: Option<String>,
    pub answer: Answer,
    pub algorithm: Option<Algorithm>,
    /// Whether a link or the command line has chosen the other panes.
    pub keeps_solvers: bool,
    /// Where the timeline opens, if not at the fault.
    pub step: Option<u32>,
}

impl Homework {
    pub fn submit(&mut self, submission: Submission) {
        (self.waiting, self.judging) = (Some(submission), None);
    }

    pub fn is_judging(&self) -> bool {
        self.waiting.is_some() || self.judging.is_some()
    }

    pub fn run_on(&self, board: &Board) -> Option<&Arc<StudentRun>> {
        let is_same = |maze| Arc::ptr_eq(maze, &board.maze) || *maze == board.maze;
        self.run.as_ref().filter(|run| board.carving.is_none() && is_same(&run.maze))
    }
}

fn open(
    opened: On<AnswerOpened>,
    (mut homework, mut board, mut notices): (ResMut<Homework>, ResMut<Board>, ResMut<Notices>),
    mut commands: Commands,
) {
    let AnswerOpened { name, file } = &*opened;
    file.note.iter().for_each(|note| notices.tell(in_words(format!("{name}: {note}"))));
    // A lesson's maze would be gone on leaving Learn.
    if board.source == Source::Lesson {
        let source = Source::Opened { name: name.clone(), seed: None };
        let kept = Snapshot::new(board.maze.clone(), board.panel_recipe().clone(), source);
        board.replace(kept);
    }
    let (name, answer) = (Some(name.clone()), file.answer.clone());
    homework.submit(Submission { name, answer, algorithm: file.algorithm, ..default() });
    commands.trigger(ShowScreen(Screen::Compare));
}

#[derive(Event, Clone, Copy, Debug)]
pub(crate) enum ChangeAnswer {
    CheckAs(Algorithm),
    Remove,
}

fn change(request: On<ChangeAnswer>, mut homework: ResMut<Homework>) {
    match (*request, homework.run.clone()) {
        (ChangeAnswer::CheckAs(algorithm), Some(run)) => {
            let (name, answer) = (homework.name.clone(), run.answer.clone());
            homework.submit(Submission { name, answer, algorithm: Some(algorithm), ..default() });
        }
        (ChangeAnswer::CheckAs(_), None) => {}
        (ChangeAnswer::Remove, _) => *homework = default(),
    }
}

fn judge(
    (mut homework, mut board, preferences): (ResMut<Homework>, ResMut<Board>, Res<Preferences>),
    (mut queue, mut awake): (ResMut<ActionQueue>, ResMut<Awake>),
) {
    if let Some(carving) = &mut board.carving {
        carving.hurried |= homework.waiting.is_some();
    } else if let Some(submission) = homework.waiting.take() {
        let on_screen = preferences.compared.iter().filter_map(|it| it.name().parse().ok());
        let candidates = on_screen.chain(Algorithm::all()).collect();
        homework.judging = Some(Job::start(best_fit(board.maze.clone(), submission, candidates)));
    }
    queue.extend(Job::poll(&mut homework.judging, &mut awake).map(Action::from));
}

/// Unless the answer says what it is, it is the first of the `candidates` that it follows longest.
async fn best_fit(
    maze: Arc<Maze>,
    mut submission: Submission,
    candidates: Vec<Algorithm>,
) -> ShowJudged {
    let answer = std::mem::take(&mut submission.answer);
    let (mut algorithm, mut longest) = (submission.algorithm.unwrap_or(candidates[0]), None);
    for candidate in candidates.into_iter().filter(|_| submission.algorithm.is_none()) {
        let verdict = crate::homework::judge(&maze, candidate, &answer).await;
        let fit = Some((verdict.step().unwrap_or(usize::MAX), verdict.is_right()));
        if fit > longest {
            (algorithm, longest) = (candidate, fit);
        }
    }
    ShowJudged(Arc::new(StudentRun::of(maze, algorithm, answer).await), submission)
}

/// An action, so that the timeline is set in the frame that brings the pane.
#[derive(Event, Clone)]
struct ShowJudged(Arc<StudentRun>, Submission);

impl std::fmt::Debug for ShowJudged {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "ShowJudged({})", self.0.verdict)
    }
}

fn show_judged(
    judged: On<ShowJudged>,
    (mut homework, mut preferences): (ResMut<Homework>, ResMut<Preferences>),
    (mut timeline, board): (ResMut<Timeline>, Res<Board>),
) {
    let ShowJudged(run, submission) = &*judged;
    (homework.run, homework.name) = (Some(run.clone()), submission.name.clone());
    homework.is_guessed = submission.algorithm.is_none();
    if homework.run_on(&board).is_some() {
        timeline.opens_at = submission.step.or(run.fault_step());
        if !submission.keeps_solvers {
            preferences.compared = vec![run.algorithm.solver()];
        }
    }
}
