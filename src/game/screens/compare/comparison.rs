//! What any screen that compares contestants shows, says and offers.

use super::feedback::quiz_feedback;
use super::luck::LuckCheck;
use super::luck_bar::luck_in_words;
use super::marking::{right_or_wrong, say_verdict};
use super::quiz::{Predict, Quiz};
use super::verdict::verdict;
use crate::game::board::{Board, ChangeProblem};
use crate::game::pathfinding::{HeuristicCheck, Judged, Searches, Timeline};
use crate::game::prelude::*;
use crate::game::screens::play::ToggleSolution;
use crate::game::view::ValueEditor;
use crate::game::widgets::{Controls, Describe, button, plain, text_width};

#[derive(Resource, Default)]
pub(crate) struct BestRouteShown(pub bool);

pub(super) fn toggle_best_route(
    _: On<ToggleSolution>,
    mut best: ResMut<BestRouteShown>,
    mode: Single<&TimelineMode>,
) {
    best.0 ^= mode.is_compared();
}

pub(crate) fn present_comparison(
    mut shown: ResMut<Presentation>,
    mut mode: Single<&mut TimelineMode>,
    best: Res<BestRouteShown>,
    quiz: Res<Quiz>,
    board: Res<Board>,
    editor: Res<ValueEditor>,
) {
    (shown.heuristic, shown.yarn) = (true, board.collects);
    shown.true_costs |= editor.click_sets_h;
    (shown.search, shown.route, shown.best_route) = (true, true, best.0);
    (shown.names_contestants, shown.has_timeline_controls) = (true, true);
    **mode = if quiz.is_on { TimelineMode::Held } else { TimelineMode::Compared };
    if quiz.is_on {
        shown.mouse_hint = "hint-predict";
    } else if board.graph.is_some() {
        shown.mouse_hint = "hint-graph";
    } else if editor.click_sets_h {
        shown.mouse_hint = "hint-set-h";
    }
}

pub(crate) fn describe_comparison(
    board: Res<Board>,
    searches: Res<Searches>,
    timeline: Res<Timeline>,
    quiz: Res<Quiz>,
    best: Res<BestRouteShown>,
    check: Res<LuckCheck>,
    heuristic: Res<HeuristicCheck>,
    mut status: ResMut<Status>,
) {
    match searches.student() {
        run if quiz.is_on => {
            // Its reasons would give the next cells away.
            run.into_iter().for_each(|run| status.say(right_or_wrong(run)));
            quiz_feedback(&mut status, &quiz, &searches);
        }
        Some(run) => say_verdict(&mut status, run, timeline.step()),
        None => {
            let luck = check.shown(&searches);
            verdict(&mut status, &searches, luck, timeline.paused, best.0);
            status.details.extend(luck.map(|luck| luck_in_words(luck, check.solvers())));
            status.details.extend(
                heuristic.judged.iter().flat_map(Judged::findings).map(|it| format!("{}.", it.1)),
            );
            let goals = board.map().goals().len();
            if !board.collects
                && (2..=Problem::MOST_GOALS_TO_COLLECT).contains(&goals)
                && searches.are_played_out()
            {
                status.say(t!("verdict-one-of-goals", goals));
                status.offer(t!("visit-every-goal"), ChangeProblem::SetCollecting(true));
            }
        }
    }
}

pub(crate) fn compare_controls(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    quiz: Res<Quiz>,
    searches: Res<Searches>,
    status: Res<Status>,
    layout: Res<Layout>,
) {
    // On a phone they give way to the verdict's offers, or another row would move all above it.
    let width = |id: &str| text_width(ui.painter(), t!(id), plain(13.0)) + 22.0;
    let needed: f32 = ["predict", "first-difference", "show-inspector"].map(width).iter().sum();
    let has_offers = !status.offers.is_empty() && searches.are_played_out();
    if layout.has_sheet && has_offers && ui.available_size_before_wrap().x < needed {
        return;
    }
    let predict = button(ui, t!("predict"), "", quiz.is_on.then_some(controls.palette.accent), 0.0);
    controls.send_if(predict.toggled(quiz.is_on).explained(t!("predict-about")), Predict::Toggle);
    let obstacle = searches.first_difference.is_none().then(|| t!("no-difference"));
    controls.button_unless(ui, obstacle, t!("first-difference"), "", Playback::SeekDifference);
}
