//! Predict: the search waits, and the student clicks the cell that the first pane takes next.

use crate::game::board::{Board, Stamp};
use crate::game::pathfinding::{Facts, Searches, Timeline, Trace};
use crate::game::prelude::*;
use crate::game::view::laboratory::{Canvas, Canvases};

pub(super) fn plugin(app: &mut App) {
    let run_on = |playback: On<Playback>, mut quiz: ResMut<Quiz>| {
        quiz.is_on &= *playback != Playback::TogglePause;
    };
    app.init_resource::<Quiz>()
        .add_systems(Update, note_what_is_shown.in_set(Phase::Judge))
        .add_observer(predict)
        .add_observer(run_on);
}

#[derive(Resource, Default)]
pub(crate) struct Quiz {
    pub is_on: bool,
    pub right: u32,
    pub asked: u32,
    /// The last answer, and the maze and step that it led to.
    last: Option<(Answer, Stamp, u32)>,
    /// The search that is asked about, and the furthest step of it that has been shown.
    pub(super) revealed: ((Stamp, Option<Solver>), u32),
}

/// A guess, beside the cell that really came next, both as they stood before that step.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Answer {
    pub is_right: bool,
    /// Not for a step that had been shown before.
    pub is_scored: bool,
    pub guess: Id,
    pub next: Id,
    pub guess_facts: Option<Facts>,
    pub next_facts: Option<Facts>,
}

impl Answer {
    /// `None` when the search has no next step.
    fn judge(trace: &Trace, guess: Id, revealed: u32) -> Option<Self> {
        let (side, state) = trace.taken_at(trace.step() + 1)?;
        let (next, next_facts) = (trace.place(state), trace.facts_on(side, state));
        let guess_facts = trace.facts_of_waiting(side, guess).or(trace.facts(guess));
        let rank = |facts: Option<Facts>| facts.filter(|f| f.is_waiting && f.side == side)?.f;
        // A queue has no ties, and nor has a course that says how they are broken.
        let has_ties = !trace.is_queue() && !trace.walks() && trace.ties.is_none();
        let is_tied = has_ties && rank(guess_facts).is_some_and(|f| Some(f) == rank(next_facts));
        let (is_right, is_scored) = (guess == next || is_tied, trace.step() >= revealed);
        Some(Self { is_right, is_scored, guess, next, guess_facts, next_facts })
    }
}

impl Quiz {
    pub fn new(is_on: bool) -> Self {
        Self { is_on, ..default() }
    }

    /// The last answer, while the screen still shows the step that it led to.
    pub fn answer(&self, searches: &Searches) -> Option<Answer> {
        let (answer, revision, step) = self.last?;
        (self.is_on && revision == searches.of_revision && step == searches.step_shown())
            .then_some(answer)
    }
}

#[derive(Event, Clone, Copy, Debug)]
pub(crate) enum Predict {
    Toggle,
    Guess(Id),
}

fn predict(
    request: On<Predict>,
    mut quiz: ResMut<Quiz>,
    mut timeline: ResMut<Timeline>,
    board: Res<Board>,
    searches: Res<Searches>,
    mode: Single<&TimelineMode>,
) {
    let step = timeline.step();
    match *request {
        Predict::Toggle if mode.is_compared() => {
            *quiz = Quiz::new(!quiz.is_on);
            let first_is_over = searches.runs.first().is_some_and(|r| r.end_shown().is_some());
            timeline.pause_at(if first_is_over && quiz.is_on { 1 } else { step.max(1) });
        }
        // At step 0 the search has yet to arrive.
        Predict::Guess(cell) if quiz.is_on && step > 0 => {
            let asked = searches.runs.first().zip(Some(cell).filter(|&it| it < board.map().len()));
            let revealed = quiz.revealed.1;
            let answer = asked.and_then(|(run, id)| Answer::judge(&run.trace, id, revealed));
            if let Some(answer) = answer {
                quiz.asked += u32::from(answer.is_scored);
                quiz.right += u32::from(answer.is_scored && answer.is_right);
                quiz.revealed.1 = revealed.max(step + 1);
                quiz.last = Some((answer, board.revision(), step + 1));
                timeline.pause_at(step + 1);
            }
        }
        _ => {}
    }
}

pub(super) fn note_what_is_shown(
    mut quiz: ResMut<Quiz>,
    searches: Res<Searches>,
    timeline: Res<Timeline>,
) {
    let search = (searches.of_revision, searches.runs.first().and_then(|run| run.solver));
    if quiz.revealed.0 != search {
        quiz.revealed = (search, 0);
    }
    quiz.revealed.1 = quiz.revealed.1.max(timeline.step());
}

pub(crate) fn end_quiz(mut quiz: ResMut<Quiz>) {
    quiz.is_on = false;
}

/// Marks the last guess and the cell that came next, in the first pane.
pub(crate) fn mark_answer(
    InMut(ui): InMut<Ui>,
    quiz: Res<Quiz>,
    searches: Res<Searches>,
    canvases: Canvases,
    palette: Res<Palette>,
) {
    let Some((answer, canvas)) = quiz.answer(&searches).zip(canvases.get(0)) else {
        return;
    };
    mark_cells(
        ui,
        &canvas,
        &palette,
        Some(answer.next),
        (!answer.is_right).then_some(answer.guess),
    );
}

pub(super) fn mark_cells(
    ui: &Ui,
    canvas: &Canvas,
    palette: &Palette,
    right: Option<Id>,
    wrong: Option<Id>,
) {
    let painter = ui.painter().with_clip_rect(canvas.rect);
    painter.extend(right.map(|cell| canvas.outline(cell, Stroke::new(2.5, palette.start))));
    if let Some(cell) = wrong {
        let cross = canvas.square(cell, 0.6, 7.0);
        // Edged, since it lies on the white square of the current cell.
        for stroke in [(5.0, palette.floor), (2.5, palette.problem)] {
            painter.line_segment([cross.left_top(), cross.right_bottom()], stroke);
            painter.line_segment([cross.right_top(), cross.left_bottom()], stroke);
        }
    }
}
