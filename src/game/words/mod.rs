//! Every sentence that a player reads. The text itself is in `assets/text`.

mod bundle;
mod feedback;
mod language;
mod names;
mod results;
mod status;
mod verdict;

#[cfg(test)]
pub(super) use bundle::message_in;
pub(super) use bundle::{Args, message, t};
pub(super) use feedback::cell_facts;
pub(super) use language::Language;
pub(super) use names::{
    amount, cell_name, challenge_name, number, seconds, size_name, solver_label, solver_name,
    solver_subtitle,
};
pub(super) use results::{win_details, win_summary};
pub(super) use status::{Status, spoken_status};
pub(super) use verdict::{pane_result, refusal_reason};
