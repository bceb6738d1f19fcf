//! Compare: up to four contestants on one maze, in lockstep. Learn is built on it.

mod comparison;
mod feedback;
mod lineup;
mod quiz;
mod verdict;

pub(crate) use comparison::*;
pub(crate) use lineup::ToggleCompare;
pub(crate) use quiz::{Predict, Quiz, end_quiz, mark_answer};

use crate::game::{board::*, prelude::*, widgets::*};

pub(super) fn plugin(app: &mut App) {
    let systems = (
        (present_comparison, lineup::show_panes).chain().in_set(Phase::Present),
        describe_comparison.run_if(not(is_carving)).in_set(Phase::Describe),
    );
    app.add_plugins((lineup::plugin, quiz::plugin))
        .init_resource::<BestRouteShown>()
        .add_observer(toggle_best_route)
        .add_systems(Update, systems.run_if(in_state(Screen::Compare)))
        .add_systems(OnExit(Screen::Compare), end_quiz)
        .add_section(Screen::Compare, Slot::Controls, compare_controls)
        .add_section(Screen::Compare, Slot::Centre, mark_answer);
}
