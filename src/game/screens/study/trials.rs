//! A study: the compared solvers, run in the background over many seeds.

use async_channel::Receiver;

use super::settings::StudySettings;
use crate::export::Written;
use crate::game::board::{Board, maze_name};
use crate::game::prelude::*;
use crate::game::storage::platform;
use crate::generate::Overrides;
use crate::teach::study::{Mazes, Plan, Trial};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Study>()
        .add_systems(Update, receive.in_set(Phase::Search))
        .add_observer(handle);
}

/// It stays, whatever else changes, until the next one is run.
#[derive(Resource, Default)]
pub(crate) struct Study {
    pub trials: Vec<Trial>,
    pub question: Option<Question>,
    /// What the maze that was studied was called.
    pub maze_name: String,
    running: Option<Job<()>>,
    arriving: Option<Receiver<Trial>>,
}

/// The settings that the trials answer.
#[derive(Clone, PartialEq)]
pub(crate) struct Question {
    pub plan: Plan,
    pub first_seed: u64,
    pub seeds: u32,
}

impl Question {
    pub fn asked_by(board: &Board, preferences: &Preferences, settings: &StudySettings) -> Self {
        let (mazes, random_ends) = match board.follows_recipe() {
            true => (Mazes::Generated(board.recipe.clone()), !settings.study_fixed_ends),
            false => (Mazes::One(board.maze.clone()), true),
        };
        let mut overrides = board.overrides();
        if random_ends {
            overrides = Overrides { diagonals: overrides.diagonals, ..default() };
        }
        let plan = Plan {
            mazes,
            solvers: preferences.compared_in_course(&board.maze.clone().into()),
            random_ends,
            overrides,
            is_timed: true,
            cuts_passes_short: false,
        };
        Self { plan, first_seed: board.seed().unwrap_or(1), seeds: settings.study_seeds }
    }

    /// "mazes" or "pairs" of a start and a goal, for messages to choose their words by.
    pub fn unit(&self) -> &'static str {
        if matches!(self.plan.mazes, Mazes::One(_)) { "pairs" } else { "mazes" }
    }
}

impl Study {
    fn start(question: Question, maze_name: String) -> Self {
        let (sender, arriving) = async_channel::unbounded();
        let Question { plan, first_seed, seeds } = question.clone();
        let running = Job::start(async move {
            for later in 0..seeds {
                sender
                    .try_send(plan.trial(first_seed.wrapping_add(later.into()), stopwatch).await)
                    .ok();
                slices::pause().await;
            }
        });
        let (question, running, arriving) = (Some(question), Some(running), Some(arriving));
        Self { trials: Vec::new(), question, maze_name, running, arriving }
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn csv(&self) -> Vec<u8> {
        let Some(Question { plan, .. }) = &self.question else { return Vec::new() };
        [plan.csv_header(), plan.csv_rows(&plan.solvers, &self.trials)].concat()
    }
}

#[derive(Event, Clone, Copy, Debug)]
pub(crate) enum StudyRequest {
    Run,
    Cancel,
    Save,
}

fn handle(
    request: On<StudyRequest>,
    mut study: ResMut<Study>,
    board: Res<Board>,
    preferences: Res<Preferences>,
    settings: Res<StudySettings>,
    inbox: Res<Inbox>,
) {
    match (*request, &study.question) {
        // A maze that has no recipe must be whole before it is studied.
        (StudyRequest::Run, _) if board.carving.is_none() || board.follows_recipe() => {
            *study = Study::start(
                Question::asked_by(&board, &preferences, &settings),
                maze_name(&board),
            );
        }
        (StudyRequest::Cancel, _) => (study.running, study.arriving) = (None, None),
        (StudyRequest::Save, Some(question)) => {
            let written = Written { bytes: study.csv(), ..default() };
            platform::save(format!("study-{}.csv", question.first_seed), written, inbox.sender());
        }
        _ => {}
    }
}

fn receive(mut study: ResMut<Study>, mut awake: ResMut<Awake>) {
    Job::poll(&mut study.running, &mut awake);
    while let Some(trial) = study.arriving.as_ref().and_then(|trials| trials.try_recv().ok()) {
        study.trials.push(trial);
    }
}
