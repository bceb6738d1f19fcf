//! Taking a lesson: opening it, keeping its maze as it is, and seeing that its task is done.

use super::lesson::{LESSONS, Lesson};
use crate::document::Document;
use crate::game::board::{Board, ChangeMaze, ChangeProblem, End, Snapshot, Source, Value};
use crate::game::generation::{MakeGraph, MakeMaze};
use crate::game::pathfinding::{HeuristicCheck, Searches, Timeline};
use crate::game::player::Player;
use crate::game::prelude::*;
use crate::game::screens::compare::{BestRouteShown, Predict, Quiz, TryExperiment};
use crate::game::storage::Progress;
use crate::game::view::EditValue;
use crate::teach::{OwnLesson, Task};

pub(super) fn plugin(app: &mut App) {
    let resume =
        |it: Res<CurrentLesson>, mut commands: Commands| commands.trigger(OpenLesson(it.index));
    app.init_resource::<CurrentLesson>()
        .add_systems(OnEnter(Screen::Learn), resume)
        .add_systems(OnExit(Screen::Learn), |mut board: ResMut<Board>| board.restore_own())
        .add_systems(Update, check_task.in_set(Phase::Judge).run_if(in_state(Screen::Learn)))
        .add_observer(open_own)
        .add_observer(open.run_if(in_state(Screen::Learn)))
        .add_observer(intercept.run_if(in_state(Screen::Learn)));
}

#[derive(Resource, Default)]
pub(crate) struct CurrentLesson {
    /// The lesson that is open, or was last. After all of ours comes the teacher's.
    pub index: usize,
    /// The teacher's lesson that was last opened.
    pub(super) own: Option<Arc<Lesson>>,
    /// Whether the screen bears out the lesson's conclusion.
    pub is_done: bool,
}

impl CurrentLesson {
    pub fn all(&self) -> impl Iterator<Item = &Arc<Lesson>> {
        LESSONS.iter().chain(&self.own)
    }

    pub fn lesson(&self) -> &Arc<Lesson> {
        self.all().nth(self.index).unwrap_or(&LESSONS[0])
    }

    pub fn own_words(&self) -> Option<&OwnLesson> {
        self.own.as_ref()?.own_words()
    }

    pub fn is_walking(&self) -> bool {
        self.lesson().task == Task::Walk && !self.is_done
    }

    pub fn is_predicting(&self) -> bool {
        matches!(self.lesson().task, Task::Predict(_)) && !self.is_done
    }

    /// Why the lesson does not allow an action, if it would spoil what the lesson shows.
    pub fn objection(&self, action: &Action) -> Option<String> {
        let alters_maze = match (self.lesson().task, action.get::<ChangeMaze>()) {
            (Task::SwapEnds, Some(ChangeMaze::SwapEnds)) => false,
            (
                Task::MoveGoal,
                Some(ChangeMaze::SetGoal(_) | ChangeMaze::MoveEnd(End::Goal(_), _)),
            ) => false,
            (_, Some(change)) => change.alters_problem(),
            (task, None) => match action.get::<ChangeProblem>() {
                Some(ChangeProblem::SetH(..) | ChangeProblem::SetFormula(_)) => !task.is_about_h(),
                Some(ChangeProblem::ShowAsGraph) => task != Task::ShowGraph,
                Some(_) => true,
                None if let Some(EditValue::Open(value, _)) = action.get() => {
                    !(task.is_about_h() && matches!(value, Value::H(_)))
                }
                None => action.is::<TryExperiment>() || action.is::<MakeGraph>(),
            },
        };
        let moves_search = action.is::<Playback>() || matches!(action.get(), Some(Predict::Toggle));
        match alters_maze {
            true => Some(t!("notice-lesson-locked")),
            false => (moves_search && self.is_predicting()).then(|| t!("notice-lesson-predicts")),
        }
    }
}

#[derive(Event, Clone, Debug)]
pub(crate) struct OpenLesson(pub usize);

/// A maze with a view that holds a lesson.
#[derive(Event, Clone, Debug)]
pub(crate) struct OpenOwnLesson(pub Arc<Document>);

fn open_own(
    opened: On<OpenOwnLesson>,
    mut current: ResMut<CurrentLesson>,
    mut dialog: ResMut<NextState<Dialog>>,
    mut commands: Commands,
) {
    let Some(lesson) = Lesson::of_teacher(opened.0.clone()) else { return };
    (current.own, current.index) = (Some(Arc::new(lesson)), LESSONS.len());
    dialog.set(Dialog::None);
    // The first opens it from any other screen, and the second on this one.
    commands.trigger(ShowScreen(Screen::Learn));
    commands.trigger(OpenLesson(current.index));
}

fn open(
    chosen: On<OpenLesson>,
    mut current: ResMut<CurrentLesson>,
    mut board: ResMut<Board>,
    mut quiz: ResMut<Quiz>,
    mut timeline: ResMut<Timeline>,
    mut best: ResMut<BestRouteShown>,
    mut dialog: ResMut<NextState<Dialog>>,
) {
    let Some(lesson) = current.all().nth(chosen.0).cloned() else { return };
    // A lesson that is chosen in the drawer must not stay behind it.
    if board.source == Source::Lesson {
        dialog.set(Dialog::None);
    }
    let snapshot = Snapshot::new(lesson.problem(), board.panel_recipe().clone(), Source::Lesson);
    board.show_temporarily(snapshot);
    (current.index, current.is_done) = (chosen.0, false);
    (*quiz, best.0) = (Quiz::new(current.is_predicting()), false);
    // Paused, so that the student can read first.
    timeline.opens_at = Some(quiz.is_on.into());
}

fn intercept(mut next: On<Intercept>, current: Res<CurrentLesson>, mut notices: ResMut<Notices>) {
    if let Some(objection) = next.0.as_ref().and_then(|action| current.objection(action)) {
        notices.tell(objection);
        next.0 = None;
    } else if let Some(request) = next.0.as_ref().and_then(Action::get::<MakeMaze>) {
        next.0 = (*request == MakeMaze::New).then(|| OpenLesson(current.index).into());
    }
}

fn check_task(
    mut current: ResMut<CurrentLesson>,
    mut quiz: ResMut<Quiz>,
    mut timeline: ResMut<Timeline>,
    mut progress: ResMut<Progress>,
    mut awake: ResMut<Awake>,
    searches: Res<Searches>,
    best: Res<BestRouteShown>,
    players: Query<&Player>,
    board: Res<Board>,
    heuristic: Res<HeuristicCheck>,
) {
    let (lesson, was_done) = (current.lesson().clone(), current.is_done);
    let (played_out, runs) = (searches.are_played_out(), &searches.runs);
    current.is_done = match lesson.task {
        // The student can change these two mazes again, and so make the conclusion false.
        Task::SwapEnds | Task::MoveGoal if !was_done && !played_out => false,
        Task::SwapEnds => searches.are_complete() && runs[1].trace.len() < runs[0].trace.len(),
        Task::MoveGoal => runs[0].route().is_some_and(|route| route.moves() > 0),
        Task::MakeAdmissible | Task::MakeConsistent if !was_done && !played_out => false,
        Task::MakeAdmissible => heuristic.judged.as_ref().is_some_and(|it| it.is_admissible()),
        Task::MakeConsistent => {
            heuristic.judged.as_ref().is_some_and(|it| it.is_admissible() && it.is_consistent())
        }
        _ if was_done => true,
        Task::ShowGraph => played_out && board.graph.is_some(),
        Task::Walk => players.iter().any(|player| player.has_won),
        Task::Watch => played_out,
        Task::Predict(right) => quiz.right >= right,
        Task::FindDifference => {
            timeline.paused && Some(timeline.step()) == searches.first_difference
        }
        Task::ShowBest => played_out && best.0,
    };
    if current.is_done && !was_done {
        awake.keep();
        progress.done.extend(lesson.document.is_none().then(|| lesson.key()));
        if matches!(lesson.task, Task::Walk | Task::Predict(_)) {
            (quiz.is_on, timeline.paused) = (false, false);
        }
    }
}
