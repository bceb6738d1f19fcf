//! A click on a mark puts that student's first mistake in a pane, beside our search.

use super::marking::Class;
use crate::game::board::Board;
use crate::game::prelude::*;
use crate::game::saving::SharedAs;
use crate::game::screens::compare::{BesideOurs, Homework, Submission, show_exercise};
use crate::grading::Tried;
use crate::teach::homework::Algorithm;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Watched>()
        .add_systems(Update, present.in_set(Phase::Present).run_if(in_state(Screen::Class)))
        .add_systems(OnExit(Screen::Class), |mut watched: ResMut<Watched>| watched.0 = None)
        .add_observer(watch.run_if(in_state(Screen::Class)));
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct WatchMark {
    pub student: usize,
    pub column: usize,
}

#[derive(Resource, Default)]
pub(super) struct Watched(pub Option<WatchMark>);

impl WatchMark {
    /// The student's name, the algorithm, and the first test that failed if one did.
    pub(super) fn find(self, class: &Class) -> Option<(&str, Algorithm, Option<&Tried>)> {
        let (student, marking) =
            class.download.as_ref()?.students.get(self.student).zip(class.marking.as_ref())?;
        marking.passed(self.student, self.column)?;
        let tried = &marking.tried_by(self.student).ok()?[self.column];
        let failed = tried.iter().find(|it| !it.is_passed());
        Some((&student.name, marking.choices.algorithms[self.column], failed))
    }
}

fn watch(
    mark: On<WatchMark>,
    class: Res<Class>,
    mut watched: ResMut<Watched>,
    mut board: ResMut<Board>,
    mut homework: ResMut<Homework>,
    mut commands: Commands,
) {
    let Some((name, algorithm, failed)) = mark.find(&class) else { return };
    watched.0 = Some(*mark);
    homework.forget_authored();
    commands.trigger(ShowPanes(true));
    let Some(failed) = failed else { return };
    show_exercise(&mut board, &failed.exercise);
    if let Some(answer) = failed.answer().cloned() {
        let test = Some(failed.exercise.clone());
        homework.submit(Submission::by(name.into(), algorithm, answer, test));
    }
}

fn present(
    class: Res<Class>,
    mut watched: ResMut<Watched>,
    mut panes: ParamSet<(BesideOurs, ResMut<Homework>)>,
    mut shared_as: Single<&mut SharedAs>,
) {
    // Another download, or marking again, takes the marks away.
    if watched.0.take_if(|mark| mark.find(&class).is_none()).is_some() {
        panes.p1().forget_authored();
    }
    let algorithm = watched.0.and_then(|mark| mark.find(&class)).map(|(_, algorithm, _)| algorithm);
    panes.p0().show(Screen::Class, algorithm.unwrap_or(Algorithm::Astar));
    shared_as.screen = Screen::Compare;
}
