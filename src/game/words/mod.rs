//! Every sentence that a player reads. The text itself is in `assets/text`.

mod bundle;
mod feedback;
mod names;
mod status;
mod verdict;

pub(super) use bundle::{Args, message, t};
pub(super) use feedback::{cell_facts, win_summary};
pub(super) use names::{amount, cell_name, number, solver_label, solver_name, solver_subtitle};
pub(super) use status::{Status, spoken_status};
pub(super) use verdict::{pane_result, refusal_reason};
