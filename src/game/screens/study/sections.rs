//! Study's part of the side panel, and its buttons.

use super::settings::{STUDY_SEEDS, StudySettings};
use super::trials::{Study, StudyRequest};
use crate::game::board::Board;
use crate::game::prelude::*;
use crate::game::widgets::{Controls, Describe, button, heading, progress_bar, slider_row, unless};

pub(super) fn side(
    InMut(ui): InMut<Ui>,
    mut draft: ResMut<Draft<StudySettings>>,
    board: Res<Board>,
) {
    heading(ui, t!("screen-study"));
    let has_recipe = board.follows_recipe();
    let name = if has_recipe { "study-mazes" } else { "study-pairs" };
    slider_row(ui, name, &mut draft.study_seeds, STUDY_SEEDS, "");
    let mut always_random = false;
    let is_fixed = if has_recipe { &mut draft.study_fixed_ends } else { &mut always_random };
    let obstacle = (!has_recipe).then(|| t!("study-always-random"));
    let fixed = unless(ui, obstacle, |ui| ui.checkbox(is_fixed, t!("study-fixed-ends")));
    fixed.explained(t!("study-fixed-ends-about"));
}

pub(super) fn buttons(InMut(ui): InMut<Ui>, mut controls: Controls, study: Res<Study>) {
    let (label, action) = match study.is_running() {
        true => (t!("cancel"), StudyRequest::Cancel),
        false => (t!("run-study"), StudyRequest::Run),
    };
    controls.send_if(button(ui, label, "", Some(controls.palette.accent), 110.0), action);
    let obstacle = study.trials.is_empty().then(|| t!("no-study-yet"));
    controls.button_unless(ui, obstacle, t!("save-csv"), "", StudyRequest::Save);
    if let Some(question) = &study.question {
        let (done, seeds) = (study.trials.len(), question.seeds);
        ui.label(RichText::new(t!("study-progress", done, count = seeds)).weak());
        progress_bar(ui, done as f32 / seeds as f32);
    }
}
