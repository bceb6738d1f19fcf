//! `--run`: gives each new maze to a student's program, on the desktop.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

use super::answer::{Homework, Submission};
use super::marking::choose_algorithm;
use crate::cli::launch::Program;
use crate::cli::submission;
use crate::game::board::{Board, Stamp};
use crate::game::prelude::*;
use crate::game::widgets::{Controls, heading};
use crate::grading::RunError;
use crate::teach::homework::{Algorithm, Answer, problem};

pub(super) fn plugin(app: &mut App) {
    let has_program = resource_exists::<StudentProgram>;
    let systems = (run.in_set(Phase::Search), describe.after(Phase::Describe));
    app.add_systems(Update, systems.run_if(has_program.and_then(in_state(Screen::Compare))))
        .add_observer(run_again.run_if(has_program));
}

#[derive(Resource)]
pub(crate) struct StudentProgram {
    program: Program,
    /// The board's revision when it was last run.
    asked_about: Option<Stamp>,
    running: Option<Running>,
    error: Option<RunError>,
}

impl StudentProgram {
    pub fn new(program: Program) -> Self {
        Self { program, asked_about: None, running: None, error: None }
    }
}

struct Running {
    stop: Arc<AtomicBool>,
    thread: Option<JoinHandle<Result<Answer, RunError>>>,
}

impl Running {
    fn start(program: &Program, posed: Problem) -> std::io::Result<Self> {
        let (Program { command, algorithm, timeout }, stop) =
            (program.clone(), Arc::<AtomicBool>::default());
        let stopped = stop.clone();
        let thread = thread::Builder::new().spawn(move || {
            let problem = slices::finish_unless(problem::set_for(&posed, algorithm), &stopped);
            submission::run(
                command.as_it_is(),
                problem.ok_or(RunError::Interrupted)?,
                timeout,
                &stopped,
            )
        })?;
        Ok(Self { stop, thread: Some(thread) })
    }

    fn result(&mut self) -> Option<Result<Answer, RunError>> {
        self.thread.take_if(|thread| thread.is_finished())?.join().ok()
    }
}

/// It waits, so that the program is gone even if the game is about to be.
impl Drop for Running {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        self.thread.take().map(JoinHandle::join);
    }
}

fn run(
    mut student: ResMut<StudentProgram>,
    mut homework: ResMut<Homework>,
    board: Res<Board>,
    mut awake: ResMut<Awake>,
) {
    let wanted = (board.carving.is_none() && !board.collects).then(|| board.revision());
    if std::mem::replace(&mut student.asked_about, wanted) != wanted {
        (student.running, student.error) = (None, None);
        match wanted.map(|_| Running::start(&student.program, board.problem())).transpose() {
            Ok(running) => student.running = running,
            Err(cause) => student.error = Some(cause.into()),
        }
    }
    awake.keep_if(student.running.is_some());
    let Some(result) = student.running.as_mut().and_then(Running::result) else { return };
    student.running = None;
    match result {
        Ok(answer) => {
            let algorithm = Some(student.program.algorithm);
            homework.submit(Submission { answer, algorithm, keeps_solvers: true, ..default() });
        }
        Err(error) => (student.error, *homework) = (Some(error), default()),
    }
}

fn describe(student: Res<StudentProgram>, mut status: ResMut<Status>) {
    if student.running.is_some() {
        (status.text, status.offers) = (t!("program-running"), Vec::new());
    } else if let Some(error) = &student.error {
        (status.text, status.offers) =
            (t!("program-failed", cause = error.to_string()), Vec::new());
        status.offer(t!("run-again"), RunAgain(student.program.algorithm));
    }
}

#[derive(Event, Clone, Copy, Debug)]
pub(crate) struct RunAgain(pub Algorithm);

fn run_again(
    again: On<RunAgain>,
    mut student: ResMut<StudentProgram>,
    mut chosen: ResMut<Preferences>,
) {
    if std::mem::replace(&mut student.program.algorithm, again.0) != again.0 {
        chosen.compared = vec![again.0.solver()];
    }
    student.asked_about = None;
}

pub(super) fn program_section(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    student: Res<StudentProgram>,
) {
    heading(ui, t!("program-heading"));
    ui.add(Label::new(student.program.command.to_string()).truncate());
    let mut algorithm = student.program.algorithm;
    if choose_algorithm(ui, &mut algorithm) {
        controls.queue.send(RunAgain(algorithm));
    }
    controls.button(ui, t!("run-again"), "", RunAgain(algorithm));
}
