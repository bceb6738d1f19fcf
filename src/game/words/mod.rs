//! Every sentence that a player reads. The text itself is in `assets/text`.

mod bundle;
mod feedback;
mod language;
mod names;
mod numbers;
mod results;
mod status;
mod study;
mod verdict;

#[cfg(test)]
pub(super) use bundle::message_in;
pub(super) use bundle::{Args, is_touch, message, speak_of_touch, t};
pub(super) use feedback::cell_facts;
pub(super) use language::Language;
pub(super) use names::{
    cell_name, challenge_name, maze_name, name_to_keep, sentences, size_in_words, size_name,
    solver_label, solver_name, solver_subtitle,
};
pub(super) use numbers::{amount, date_and_time, local_time, number, seconds, typed_number};
pub(super) use results::{win_details, win_summary};
pub(super) use status::{Status, spoken_status};
pub(super) use verdict::{pane_result, refusal_reason};
