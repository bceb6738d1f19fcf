//! Run: gives the maze on the board to the program, and its answer to the judge.
//!
//! Once pressed, it follows the board from maze to maze, until the code changes.

use super::program::{FILE_NAME, OpenProgram};
use crate::document::decode;
use crate::game::board::{Board, ChangeProblem, Stamp};
use crate::game::prelude::*;
use crate::game::python::{Batch, Python, failure_in_words};
use crate::game::screens::compare::{Homework, Submission, show_exercise};
use crate::grading::{Program, Transcript};
use crate::teach::homework::{Algorithm, problem};
use crate::teach::marking::{Exercise, can_be_set, suite};

pub(super) fn plugin(app: &mut App) {
    // It is run again on the way back, when the maze may be another.
    let leave = |mut run: ResMut<CodeRun>| (run.stage, run.tried_on) = default();
    app.init_resource::<CodeRun>()
        .add_systems(Update, advance.in_set(Phase::Prepare).run_if(in_state(Screen::Code)))
        .add_systems(OnExit(Screen::Code), leave)
        .add_observer(ask.run_if(in_state(Screen::Code)));
}

/// Every seed sets the same traps, so a teacher's other seed holds no surprise.
pub(super) const TEST_SEED: u64 = 1;
/// Python would spend its time on reading a larger problem.
const MOST_PLACES: usize = 40_000;
/// In bytes. The end of a longer output is shown.
const MOST_SHOWN: usize = 20_000;

#[derive(Event, Clone)]
pub(crate) enum RunCode {
    OnThisMaze,
    OnTest(Arc<Exercise>),
    AllTests,
    Stop,
}

impl std::fmt::Debug for RunCode {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("RunCode")
    }
}

#[derive(Resource, Default)]
pub(crate) struct CodeRun {
    pub asked: Option<Asked>,
    pub prints: String,
    /// Its standard error, which has any traceback.
    pub errors: String,
    /// Why there is no answer.
    pub failure: Option<String>,
    /// The board's revision when it was last begun.
    tried_on: Option<Stamp>,
    stage: Stage,
}

/// What Run was pressed for. Nothing else is ever run.
pub(crate) struct Asked {
    code: String,
    algorithm: Algorithm,
    identity: Stamp,
    program: Program,
    /// It may ask more of an answer than its maze alone does.
    test: Option<Arc<Exercise>>,
}

impl Asked {
    pub fn is_current(&self, open: &OpenProgram) -> bool {
        self.code == open.code()
    }
}

#[derive(Default)]
enum Stage {
    #[default]
    Idle,
    FindingYarn(Job<Vec<Exercise>>),
    Posing(Job<Result<Vec<u8>, String>>),
    WaitingForPython(Vec<u8>),
    Running(Batch),
}

impl CodeRun {
    pub fn is_running(&self) -> bool {
        let waits_for_a_maze = self.asked.is_some() && self.tried_on.is_none();
        waits_for_a_maze || !matches!(self.stage, Stage::Idle)
    }

    /// The last line of the student's own that a traceback names.
    pub fn line_of_error(&self) -> Option<u32> {
        let lines = self.asked.as_ref().filter(|_| self.failure.is_some())?.code.lines().count();
        let mut named = self.errors.lines().filter_map(|line| {
            let (_, rest) = line.split_once(&format!("{FILE_NAME}\", line "))?;
            rest.split(',').next()?.trim().parse().ok()
        });
        named.rfind(|&line: &u32| line as usize <= lines)
    }

    fn take_in(&mut self, transcript: &Transcript) {
        let end = |text: &str| match text.len().checked_sub(MOST_SHOWN) {
            Some(cut) => format!("…{}", &text[text.ceil_char_boundary(cut)..]),
            None => text.into(),
        };
        (self.prints, self.errors) = (end(&transcript.prints()), end(&decode(&transcript.errors)));
    }
}

fn ask(
    request: On<RunCode>,
    mut run: ResMut<CodeRun>,
    open: Res<OpenProgram>,
    mut board: ResMut<Board>,
    mut python: ResMut<Python>,
    mut homework: ResMut<Homework>,
    inbox: Res<Inbox>,
    mut commands: Commands,
) {
    let test = match (&*request, &run.stage) {
        (RunCode::Stop, Stage::Running(batch)) => return batch.stop(),
        (RunCode::Stop, _) if !run.is_running() => return,
        (RunCode::Stop | RunCode::AllTests, _) => {
            *run = default();
            return homework.forget_authored();
        }
        (RunCode::OnTest(test), _) => Some(test.clone()),
        (RunCode::OnThisMaze, _) => run.asked.take().and_then(|asked| asked.test),
    };
    python.prepare(&inbox);
    let (algorithm, identity) = (open.algorithm, open.identity);
    let (code, program) = (open.code().into(), open.as_program());
    *run = CodeRun { asked: Some(Asked { code, algorithm, identity, program, test }), ..default() };
    match (&*request, algorithm == Algorithm::Heuristic, board.collects) {
        (RunCode::OnTest(test), ..) => show_exercise(&mut board, test),
        (_, true, false) => {
            run.stage = Stage::FindingYarn(Job::start_urgent(suite(algorithm, TEST_SEED)))
        }
        (_, false, true) => commands.trigger(ChangeProblem::SetCollecting(false)),
        _ => {}
    }
    board.hurry_carving();
}

async fn pose(problem: Problem, algorithm: Algorithm) -> Result<Vec<u8>, String> {
    if problem.map.places().nth(MOST_PLACES).is_some() {
        return Err(t!("code-maze-too-large", most = MOST_PLACES));
    }
    can_be_set(&problem, algorithm).await.map_err(|why| translated(&why))?;
    Ok(problem::set_for(&problem, algorithm).await)
}

fn advance(
    mut run: ResMut<CodeRun>,
    open: Res<OpenProgram>,
    mut board: ResMut<Board>,
    python: Res<Python>,
    mut homework: ResMut<Homework>,
    inbox: Res<Inbox>,
    mut awake: ResMut<Awake>,
    mut queue: ResMut<ActionQueue>,
) {
    let run = &mut *run;
    let Some(asked) = &run.asked else { return };
    let (algorithm, now) = (asked.algorithm, board.carving.is_none().then(|| board.revision()));
    let is_new_maze = run.tried_on != now && !matches!(run.stage, Stage::FindingYarn(_));
    let fits_board = board.collects == (algorithm == Algorithm::Heuristic);
    if (asked.identity, algorithm) != (open.identity, open.algorithm)
        || (is_new_maze && !(asked.is_current(&open) && fits_board))
    {
        *run = default();
        awake.keep();
        return homework.forget_authored();
    } else if is_new_maze {
        let posing =
            now.map(|_| Stage::Posing(Job::start_urgent(pose(board.problem(), algorithm))));
        (run.tried_on, run.stage, run.failure) = (now, posing.unwrap_or_default(), None);
    }
    let result = match &run.stage {
        Stage::Idle => return,
        Stage::FindingYarn(job) => {
            if let Some(largest) = job.result(&mut awake).and_then(|mut all| all.pop()) {
                show_exercise(&mut board, &largest);
                run.stage = Stage::Idle;
            }
            return;
        }
        Stage::Posing(job) => match job.result(&mut awake) {
            Some(Ok(input)) => return run.stage = Stage::WaitingForPython(input),
            Some(Err(why)) => Err(why),
            None => return,
        },
        Stage::WaitingForPython(input) => {
            match (Batch::of_one(&python, &asked.program, input, &inbox), &*python) {
                (Some(batch), _) => return run.stage = Stage::Running(batch),
                (None, Python::Unavailable(why)) => Err(why.clone()),
                (None, _) => return,
            }
        }
        Stage::Running(batch) => {
            let Ok(transcript) = batch.transcripts.try_recv() else { return };
            run.take_in(&transcript);
            transcript.answer().map_err(|error| failure_in_words(&error))
        }
    };
    run.stage = Stage::Idle;
    awake.keep();
    match result {
        Ok(answer) => {
            let test = run.asked.as_ref().and_then(|asked| asked.test.clone());
            let author = t!("code-yours", function = algorithm.function());
            homework.submit(Submission::by(author, algorithm, answer, test));
            queue.send(ShowPanes(true));
        }
        Err(why) => {
            run.failure = Some(why);
            homework.forget_authored();
            queue.send(ShowPanes(false));
        }
    }
}
