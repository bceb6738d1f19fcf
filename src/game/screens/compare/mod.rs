//! Compare: up to four contestants on one maze, in lockstep. Learn, Code and Class are built on it.

mod answer;
mod beside_ours;
mod challenge;
mod comparison;
mod experiments;
mod feedback;
mod lineup;
mod luck;
mod luck_bar;
mod marking;
#[cfg(not(target_arch = "wasm32"))]
mod program;
mod quiz;
mod resume;
mod verdict;

#[cfg(test)]
pub(crate) use answer::ChangeAnswer;
pub(crate) use answer::{Homework, Submission};
pub(crate) use beside_ours::{BesideOurs, show_exercise, watch_on};
pub(crate) use comparison::{
    BestRouteShown, compare_controls, describe_comparison, present_comparison,
};
pub(crate) use experiments::TryExperiment;
pub(crate) use lineup::ToggleCompare;
#[cfg(test)]
pub(crate) use luck::LuckCheck;
pub(crate) use luck_bar::luck_bar;
pub(crate) use marking::say_verdict;
#[cfg(test)]
pub(crate) use program::RunAgain;
pub(crate) use quiz::{Predict, Quiz, end_quiz, mark_answer};

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use program::StudentProgram;

use crate::game::board::is_carving;
use crate::game::prelude::*;
use crate::game::widgets::{AddSection, Slot, show_section};

pub(super) fn plugin(app: &mut App) {
    let systems = (
        (present_comparison, lineup::show_panes).chain().in_set(Phase::Present),
        (describe_comparison, marking::say_caveats)
            .chain()
            .run_if(not(is_carving))
            .in_set(Phase::Describe),
    );
    #[cfg(not(target_arch = "wasm32"))]
    app.add_plugins(program::plugin);
    app.add_plugins((answer::plugin, lineup::plugin, quiz::plugin, resume::plugin))
        .add_plugins((experiments::plugin, challenge::plugin, luck::plugin))
        .init_resource::<BestRouteShown>()
        .add_observer(comparison::toggle_best_route)
        .add_systems(Update, systems.run_if(in_state(Screen::Compare)))
        .add_systems(OnExit(Screen::Compare), end_quiz)
        .add_section(Screen::Compare, Slot::Verdict, luck_bar)
        .add_section(Screen::Compare, Slot::Controls, compare_controls)
        .add_section(Screen::Compare, Slot::Centre, mark_answer)
        .add_section(Screen::Compare, Slot::Centre, marking::mark_fault)
        .add_section(Screen::Compare, Slot::Side, student_section);
}

fn student_section(InMut(ui): InMut<Ui>, world: &mut World) {
    #[cfg(not(target_arch = "wasm32"))]
    if world.contains_resource::<StudentProgram>() {
        return show_section(ui, world, program::program_section);
    }
    show_section(ui, world, marking::answer_section);
}
