//! Brings up the screen that an opened link was made on.

use super::adventure::{ChosenLevel, HedgesId, LevelId};
use super::code::StartFrom;
use super::compare::{Homework, Submission};
use super::learn::OpenOwnLesson;
use crate::document::{Document, Switch};
use crate::game::board::Board;
use crate::game::opening::MazeOpened;
use crate::game::pathfinding::Timeline;
use crate::game::prelude::*;

pub(super) fn follow_link(
    opened: On<MazeOpened>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
    mut preferences: ResMut<Preferences>,
    mut timeline: ResMut<Timeline>,
    board: Res<Board>,
    mut level: ResMut<ChosenLevel>,
    mut homework: ResMut<Homework>,
    mut commands: Commands,
) {
    if let Some(on) = opened.0.as_ref().and_then(|view| view.switches.as_ref()) {
        Switch::all().for_each(|switch| *preferences.switch_mut(switch) = on.contains(&switch));
    }
    if opened.0.as_ref().is_some_and(|view| view.lesson.is_some()) {
        let document = Document { view: opened.0.clone(), ..board.document() };
        return commands.trigger(OpenOwnLesson(Arc::new(document)));
    }
    if let Some((algorithm, code)) = opened.0.as_ref().and_then(|view| view.code.clone()) {
        return commands.trigger(StartFrom { algorithm, code });
    }
    let wanted =
        match &opened.0 {
            Some(view) if view.answer.is_some() => Screen::Compare,
            Some(view) => view.screen.parse().unwrap_or_default(),
            None if !board.pieces.is_empty()
                && !matches!(**screen, Screen::Edit | Screen::Crowd) =>
            {
                if board.pieces.hedges.is_some() { Screen::Hedges } else { Screen::Level }
            }
            None if screen.is_adventure() => Screen::Play,
            None => **screen,
        };
    let is_posed = board.graph.is_some()
        || (opened.0.is_none() && (board.collects || !board.own_h.is_empty()));
    let wanted = if is_posed && !matches!(wanted, Screen::Edit | Screen::Code) {
        Screen::Compare
    } else {
        wanted
    };
    let to_beat = opened.0.as_ref().and_then(|view| view.to_beat);
    match wanted {
        Screen::Level => level.0 = LevelId::Shared,
        Screen::Hedges => level.0 = LevelId::Hedges(HedgesId::Shared { to_beat }),
        _ => {}
    }
    // Learn would cover the opened maze with a lesson's.
    let possible = if wanted == Screen::Learn { Screen::Compare } else { wanted };
    NextState::set_if_neq(&mut next, possible);
    let Some(view) = &opened.0 else { return };
    match (wanted, &view.solvers[..]) {
        (_, []) | (Screen::Level | Screen::Hedges, _) => {}
        (Screen::Play | Screen::Edit | Screen::Crowd, &[solver, ..]) => {
            preferences.solver = preferences.adopt_conventions(&[solver])[0]
        }
        (_, solvers) => preferences.compared = preferences.adopt_conventions(solvers),
    }
    timeline.opens_at = view.step;
    if let Some((algorithm, answer)) = view.answer.clone() {
        let (algorithm, keeps_solvers) = (Some(algorithm), !view.solvers.is_empty());
        homework.submit(Submission {
            answer,
            algorithm,
            keeps_solvers,
            step: view.step,
            ..default()
        });
    }
}
