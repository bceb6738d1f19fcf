//! Choosing a side of the cursor's cell by keyboard: one key asks, and the next arrow answers.

use super::cursor::MoveCursor;
use crate::game::board::Board;
use crate::game::player::Walk;
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, ask_for_arrow.after(Phase::Describe).before(Phase::Paint))
        .add_observer(take_arrow);
}

/// At the keyboard's cursor.
#[derive(Event, Clone, Debug)]
pub(crate) struct UseTool;

/// The place whose side the next arrow key chooses.
#[derive(Component, Default)]
pub(crate) struct AwaitsArrow(pub Option<Id>);

#[derive(Event)]
pub(crate) struct ArrowChosen {
    pub place: Id,
    pub arrow: Dir,
}

fn take_arrow(
    mut next: On<Intercept>,
    mut awaits: Single<&mut AwaitsArrow>,
    mut commands: Commands,
) {
    // The arrow keys are reported as held, too.
    let is_beside_the_point = |action: &&Action| action.is::<UseTool>() || action.is::<Walk>();
    let Some(action) = next.0.as_ref().filter(|action| !is_beside_the_point(action)) else {
        return;
    };
    if let Some((place, &MoveCursor(arrow))) = awaits.0.take().zip(action.get()) {
        next.0 = None;
        commands.trigger(ArrowChosen { place, arrow });
    }
}

fn ask_for_arrow(
    awaits: Single<&AwaitsArrow>,
    board: Res<Board>,
    shown: Res<Presentation>,
    mut status: ResMut<Status>,
) {
    if awaits.0.is_some() {
        let things = if shown.has_stage { "cells" } else { places_of(&board.map()) };
        status.text = t!("press-an-arrow", things);
    }
}
