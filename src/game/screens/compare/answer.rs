//! A student's answer, which gets a pane beside our own search of the same kind.

use super::quiz::Quiz;
use crate::game::board::{Board, Snapshot, Source, Stamp};
use crate::game::opening::{AnswerOpened, MazeOpened, NotOpened};
use crate::game::pathfinding::{StudentRun, Timeline};
use crate::game::prelude::*;
use crate::teach::homework::Algorithm;
use crate::teach::homework::Answer;
use crate::teach::homework::problem;
use crate::teach::marking::{Exercise, Verdict};

pub(super) fn plugin(app: &mut App) {
    // An old verdict must not be taken for that of the file that could not be read.
    let forget = |_: On<NotOpened>, mut homework: ResMut<Homework>| *homework = default();
    let note_opened = |_: On<MazeOpened>, mut homework: ResMut<Homework>, board: Res<Board>| {
        homework.opened = Some(board.identity);
    };
    app.init_resource::<Homework>()
        .add_systems(Update, judge.in_set(Phase::Judge).run_if(in_state(Screen::Compare)))
        .add_systems(OnExit(Screen::Compare), stop_judging)
        .add_observer(open)
        .add_observer(forget)
        .add_observer(note_opened)
        .add_observer(change)
        .add_observer(show_judged);
}

#[derive(Resource, Default)]
pub(crate) struct Homework {
    /// It is kept when the maze changes, and checked whenever its own is on the board.
    pub submission: Option<Arc<Submission>>,
    pub run: Option<Arc<StudentRun>>,
    /// The board's revision when the submission was last held against it.
    tried_on: Option<Stamp>,
    /// The document that was opened last.
    opened: Option<Stamp>,
    judging: Option<Job<Option<ShowJudged>>>,
}

#[derive(Clone, Default)]
pub(crate) struct Submission {
    /// The file that it came from.
    pub name: Option<String>,
    pub answer: Answer,
    /// `None` if nothing said which search it is.
    pub algorithm: Option<Algorithm>,
    /// The name of its problem. If it gives none, that of the maze that it is first checked on.
    pub problem: Option<String>,
    /// Whether it came in a file that does not name its problem.
    pub is_maze_assumed: bool,
    /// Whether a link or the command line has chosen the other panes.
    pub keeps_solvers: bool,
    /// Where the timeline opens, if not at the fault.
    pub step: Option<u32>,
    /// Its pane's title, if the game ran the program itself, on Code or Class.
    pub author: Option<String>,
    /// The test that it was set, which may limit its work.
    pub test: Option<Arc<Exercise>>,
}

impl Submission {
    /// What a program has just answered for the maze on the board.
    pub fn by(
        author: String,
        algorithm: Algorithm,
        answer: Answer,
        test: Option<Arc<Exercise>>,
    ) -> Self {
        let (author, algorithm) = (Some(author), Some(algorithm));
        Self { author, algorithm, answer, test, keeps_solvers: true, ..default() }
    }
}

impl Homework {
    pub fn submit(&mut self, submission: Submission) {
        *self = Self { submission: Some(submission.into()), ..default() };
    }

    /// An answer that was opened stays.
    pub fn forget_authored(&mut self) {
        if self.submission.as_ref().is_some_and(|it| it.author.is_some()) {
            *self = default();
        }
    }

    /// Whether the maze on the board is still to be tried, as it is while Compare is not up.
    pub fn is_judging(&self, board: &Board) -> bool {
        let is_untried = self.submission.is_some() && self.tried_on != Some(board.revision());
        is_untried || self.judging.is_some()
    }

    pub fn run_on(&self, board: &Board) -> Option<&Arc<StudentRun>> {
        self.run.as_ref().filter(|run| board.carving.is_none() && run.problem == board.problem())
    }
}

fn open(
    opened: On<AnswerOpened>,
    mut homework: ResMut<Homework>,
    mut board: ResMut<Board>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let AnswerOpened { name, file } = &*opened;
    file.note.iter().for_each(|note| notices.tell(in_words(format!("{name}: {note}"))));
    // A lesson's maze would be gone on leaving Learn.
    if board.source == Source::Lesson {
        let source = Source::Opened { name: name.clone(), seed: None };
        let kept = Snapshot::new(board.problem(), board.panel_recipe().clone(), source);
        board.replace(kept);
    }
    board.hurry_carving();
    homework.submit(Submission {
        name: Some(name.clone()),
        answer: file.answer.clone(),
        algorithm: file.algorithm,
        problem: file.problem.clone(),
        is_maze_assumed: file.problem.is_none(),
        ..default()
    });
    commands.trigger(ShowScreen(Screen::Compare));
}

#[derive(Event, Clone, Copy, Debug)]
pub(crate) enum ChangeAnswer {
    CheckAs(Algorithm),
    Remove,
}

fn change(request: On<ChangeAnswer>, mut homework: ResMut<Homework>) {
    match (*request, homework.submission.take()) {
        (ChangeAnswer::CheckAs(algorithm), Some(old)) => homework.submit(Submission {
            algorithm: Some(algorithm),
            keeps_solvers: false,
            step: None,
            ..Arc::unwrap_or_clone(old)
        }),
        _ => *homework = default(),
    }
}

pub(super) fn stop_judging(mut homework: ResMut<Homework>) {
    (homework.judging, homework.tried_on) = (None, None);
}

pub(super) fn judge(
    mut homework: ResMut<Homework>,
    board: Res<Board>,
    preferences: Res<Preferences>,
    mut queue: ResMut<ActionQueue>,
    mut awake: ResMut<Awake>,
) {
    let Some(submission) = homework.submission.clone() else { return };
    if homework.tried_on.replace(board.revision()) != Some(board.revision()) {
        let on_screen = preferences.compared.iter().filter_map(|it| it.name().parse().ok());
        let candidates = on_screen.chain(Algorithm::searches()).collect();
        // The maze that it was first checked on was a guess, and one that is opened may be a better one.
        let may_move = submission.is_maze_assumed && homework.opened == Some(board.identity);
        let to_beat =
            may_move.then(|| homework.run.as_ref().map_or((0, false), |it| fit(&it.verdict)));
        let fits = board.collects == (submission.algorithm == Some(Algorithm::Heuristic));
        let is_due = board.carving.is_none() && fits && homework.run_on(&board).is_none();
        let posed = board.problem();
        homework.judging =
            is_due.then(|| Job::start(check(posed, submission, candidates, to_beat)));
    }
    homework.opened.take_if(|_| board.carving.is_none());
    queue.extend(Job::poll(&mut homework.judging, &mut awake).flatten().map(Action::from));
}

/// How far an answer is legal, and whether it is right.
type Fit = (usize, bool);

fn fit(verdict: &Verdict) -> Fit {
    (verdict.step().unwrap_or(usize::MAX), verdict.is_right())
}

/// `None` if the answer is for another maze. Unless it says what it is, it is the first of the
/// `candidates` that it follows longest.
async fn check(
    posed: Problem,
    submission: Arc<Submission>,
    candidates: Vec<Algorithm>,
    to_beat: Option<Fit>,
) -> Option<ShowJudged> {
    let problem = problem::name(&posed).await;
    let is_its_maze = submission.problem.as_ref().is_none_or(|own| *own == problem);
    if !is_its_maze && to_beat.is_none() {
        return None;
    }
    let (mut algorithm, mut longest) = (submission.algorithm.unwrap_or(candidates[0]), None);
    if submission.algorithm.is_none() {
        for candidate in candidates {
            let fit =
                Some(fit(
                    &crate::teach::marking::judge(&posed, candidate, &submission.answer).await
                ));
            if fit > longest {
                (algorithm, longest) = (candidate, fit);
            }
        }
    }
    let test = submission.test.clone().filter(|test| test.problem == posed);
    let test = test.unwrap_or_else(|| Exercise::new(String::new(), posed).into());
    let (answer, author) = (submission.answer.clone(), submission.author.clone());
    let run = Arc::new(StudentRun::of(&test, algorithm, answer, author).await);
    (is_its_maze || Some(fit(&run.verdict)) > to_beat).then_some(ShowJudged {
        run,
        submission,
        problem,
    })
}

/// An action, so that the timeline is set in the frame that brings the pane.
#[derive(Event, Clone)]
struct ShowJudged {
    run: Arc<StudentRun>,
    submission: Arc<Submission>,
    problem: String,
}

impl std::fmt::Debug for ShowJudged {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "ShowJudged({})", self.run.verdict)
    }
}

fn show_judged(
    judged: On<ShowJudged>,
    mut homework: ResMut<Homework>,
    mut preferences: ResMut<Preferences>,
    mut timeline: ResMut<Timeline>,
    mut quiz: ResMut<Quiz>,
    board: Res<Board>,
) {
    let ShowJudged { run, submission, problem } = &*judged;
    if !homework.submission.as_ref().is_some_and(|latest| Arc::ptr_eq(latest, submission)) {
        return;
    }
    let settled = Submission { problem: Some(problem.clone()), ..Submission::clone(submission) };
    (homework.run, homework.submission) = (Some(run.clone()), Some(settled.into()));
    if homework.run_on(&board).is_some() {
        (timeline.opens_at, quiz.is_on) = (submission.step.or(run.fault_step()), false);
        if !submission.keeps_solvers {
            preferences.compared = vec![run.algorithm.solver()];
        }
    }
}
