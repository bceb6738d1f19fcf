//! Run all tests: the mazes that `grade` marks on, for every function of the program.

use super::program::OpenProgram;
use super::run::{RunCode, TEST_SEED};
use crate::game::board::Stamp;
use crate::game::prelude::*;
use crate::game::python::{Marker, Python, TestSet};
use crate::grading::Tried;
use crate::teach::homework::Algorithm;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CodeTests>()
        .add_systems(Update, advance.in_set(Phase::Prepare))
        .add_observer(ask.run_if(in_state(Screen::Code)));
}

#[derive(Resource, Default)]
pub(crate) struct CodeTests {
    pub marker: Option<Marker>,
    /// What was tested.
    code: String,
    identity: Stamp,
}

impl CodeTests {
    pub fn is_running(&self) -> bool {
        self.marker.as_ref().is_some_and(Marker::is_running)
    }

    pub fn are_current(&self, open: &OpenProgram) -> bool {
        self.code == open.code()
    }

    /// Each function's tests, with those that have been run.
    pub fn sets(&self) -> impl Iterator<Item = (&TestSet, &[Tried])> {
        let sets = self.marker.iter().flat_map(|it| it.sets.iter().zip(&it.results[0]));
        sets.map(|(set, tried)| (set, &tried[..]))
    }

    pub fn of(&self, algorithm: Algorithm) -> Option<(&TestSet, &[Tried])> {
        self.sets().find(|(set, _)| set.algorithm == algorithm)
    }
}

fn ask(
    request: On<RunCode>,
    mut tests: ResMut<CodeTests>,
    open: Res<OpenProgram>,
    mut python: ResMut<Python>,
    inbox: Res<Inbox>,
) {
    match *request {
        RunCode::AllTests => {
            let mut functions = open.functions();
            functions.sort_by_key(|&it| it != open.algorithm);
            let programs = vec![open.as_program()];
            let marker = Some(Marker::start(programs, functions, TEST_SEED, &mut python, &inbox));
            *tests = CodeTests { marker, code: open.code().into(), identity: open.identity };
        }
        RunCode::Stop => tests.marker.iter_mut().for_each(Marker::stop),
        RunCode::OnThisMaze | RunCode::OnTest(_) => {}
    }
}

fn advance(mut tests: ResMut<CodeTests>, open: Res<OpenProgram>, mut awake: ResMut<Awake>) {
    if tests.identity != open.identity {
        tests.marker = None;
    }
    tests.marker.iter_mut().for_each(|marker| marker.advance(&mut awake));
}
