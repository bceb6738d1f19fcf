//! A study: the compared solvers, run in the background over many seeds of one recipe.

use async_channel::Receiver;
use bevy::prelude::*;

use crate::game::action::Action;
use crate::game::awake::Awake;
use crate::game::board::{Board, Source};
use crate::game::job::Job;
use crate::game::notices::Notices;
use crate::game::preferences::Preferences;
use crate::game::words::t;
use crate::generate::Recipe;
use crate::maze::{Cell, Diagonals};
use crate::slices;
use crate::solve::Solver;
use crate::study::{Ends, Plan, Row, trial};

#[derive(Resource, Default)]
pub(crate) struct Study {
    /// For each maze in turn, a row for each solver.
    pub rows: Vec<Row>,
    pub question: Option<Question>,
    running: Option<Job<Result<(), String>>>,
    arriving: Option<Receiver<Vec<Row>>>,
}

/// The settings that the rows answer. They are dropped when any of these changes.
#[derive(Clone, PartialEq)]
pub(crate) struct Question {
    pub recipe: Recipe,
    pub solvers: Vec<Solver>,
    pub seeds: u32,
    diagonals: Diagonals,
    fixed_ends: Option<(Option<Cell>, Vec<Cell>)>,
}

impl Question {
    fn asked_by(board: &Board, preferences: &Preferences) -> Self {
        let moved = || (board.moved.start, board.moved.goals.clone());
        Self {
            recipe: board.recipe.clone(),
            solvers: preferences.compared.clone(),
            seeds: preferences.study_seeds,
            diagonals: board.maze.diagonals(),
            fixed_ends: preferences.study_fixed_ends.then(moved),
        }
    }

    fn plan(&self) -> Plan {
        let ends = match self.fixed_ends.clone() {
            None => Ends::Random,
            Some((None, goals)) if goals.is_empty() => Ends::AsGenerated,
            Some((start, goals)) => Ends::Fixed { start, goals },
        };
        Plan {
            recipe: self.recipe.clone(),
            solvers: self.solvers.clone(),
            diagonals: self.diagonals,
            ends,
        }
    }
}

impl Study {
    fn start(question: Question) -> Self {
        let (sender, arriving) = async_channel::unbounded();
        let (plan, seeds) = (question.plan(), u64::from(question.seeds));
        let running = Job::start(async move {
            for seed in (0..seeds).map(|later| plan.recipe.seed.wrapping_add(later)) {
                let rows = trial(&plan, seed).await.map_err(|problem| problem.to_string())?;
                sender.try_send(rows).ok();
                slices::pause().await;
            }
            Ok(())
        });
        let (question, running, arriving) = (Some(question), Some(running), Some(arriving));
        Self { rows: Vec::new(), question, running, arriving }
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// The rows of each maze done so far.
    pub fn mazes(&self) -> impl ExactSizeIterator<Item = &[Row]> + Clone {
        self.rows.chunks(self.question.as_ref().map_or(1, |question| question.solvers.len()))
    }
}

pub(super) fn conduct(
    mut actions: MessageReader<Action>,
    mut study: ResMut<Study>,
    mut notices: ResMut<Notices>,
    mut awake: ResMut<Awake>,
    board: Res<Board>,
    preferences: Res<Preferences>,
) {
    let question = Question::asked_by(&board, &preferences);
    let is_outdated = study.question.as_ref().is_some_and(|asked| *asked != question);
    if is_outdated && board.source != Source::Lesson {
        *study = Study::default();
    }
    for action in actions.read() {
        match action {
            Action::RunStudy => *study = Study::start(question.clone()),
            Action::CancelStudy => (study.running, study.arriving) = (None, None),
            _ => {}
        }
    }
    if let Some(Err(problem)) = Job::poll(&mut study.running, &mut awake) {
        notices.warn(t!("notice-problem", problem = problem));
    }
    while let Some(rows) = study.arriving.as_ref().and_then(|rows| rows.try_recv().ok()) {
        study.rows.extend(rows);
    }
}
