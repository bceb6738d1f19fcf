//! Showing the best hedges. It asks first wherever that costs a medal.

use super::planting::{Planting, Replanted};
use super::proof::Proof;
use crate::adventure::hedges::Medal;
use crate::game::prelude::*;
use crate::game::screens::adventure::commands::AdventureAction;
use crate::game::storage::Progress;
use crate::game::view::Sound;
use crate::game::widgets::{AddDialog, Controls, paragraph};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show)
        .add_dialog(Dialog::ShowBest, "show-hedges", 380.0, warning)
        .add_dialog_buttons(Dialog::ShowBest, buttons);
}

/// By this run of the game or an earlier one.
fn best_medal(planting: &Planting, proof: &Proof, progress: &Progress) -> Option<Medal> {
    let earned = planting.earned.zip(proof.targets(planting));
    planting.id.medal(progress).max(earned.and_then(|(score, targets)| targets.medal_for(score)))
}

fn show(
    asked: On<AdventureAction>,
    board: Single<(&mut Planting, &Proof)>,
    dialog: Res<State<Dialog>>,
    mut next_dialog: ResMut<NextState<Dialog>>,
    mut progress: ResMut<Progress>,
    mut commands: Commands,
) {
    let (mut planting, proof) = board.into_inner();
    if *asked != AdventureAction::Hint || !matches!(**dialog, Dialog::None | Dialog::ShowBest) {
        return;
    }
    let Some(best) = proof.best() else {
        return commands.trigger(Notice::news(t!("hedges-searching")));
    };
    let is_free = planting.has_seen_best(&progress)
        || best_medal(&planting, proof, &progress) == Some(Medal::Crown);
    if !is_free && *dialog == Dialog::None {
        return next_dialog.set(Dialog::ShowBest);
    }
    next_dialog.set(Dialog::None);
    planting.was_best_shown = true;
    progress.done.extend(planting.shown_key());
    planting.replace(best.hedges.clone()).expect("the best seals nothing");
    commands.trigger(Sound::Plant);
    commands.trigger(Replanted::Replaced);
}

fn warning(InMut(ui): InMut<Ui>, board: Single<(&Planting, &Proof)>, progress: Res<Progress>) {
    let (planting, proof) = *board;
    let has_gold = best_medal(planting, proof, &progress) == Some(Medal::Gold);
    paragraph(ui, if has_gold { t!("show-best-after-gold") } else { t!("show-best-giving-up") });
}

fn buttons(InMut(ui): InMut<Ui>, mut controls: Controls) {
    ui.horizontal_wrapped(|ui| {
        controls.main_button(ui, t!("keep-trying"), &t!("key-escape"), Dismiss);
        controls.button(ui, t!("show-best-anyway"), "H", AdventureAction::Hint);
    });
}
