//! The part of the side panel that chooses fog and a rival.

use super::rules::Rules;
use super::settings::{PlaySettings, RivalKind, RivalSpeed};
use crate::game::board::Board;
use crate::game::prelude::*;
use crate::game::widgets::{Choice, Describe, choose, fold, unless};

pub(super) fn fog_and_rival(
    InMut(ui): InMut<Ui>,
    mut settings: ResMut<Draft<PlaySettings>>,
    board: Res<Board>,
) {
    let set =
        [settings.fog.then(|| t!("fog")), settings.rival.map(|kind| t!(format!("rival-{kind}")))];
    fold(ui, t!("fog-and-rival"), set, |ui| rules(ui, &mut settings, &board));
}

fn rules(ui: &mut Ui, settings: &mut PlaySettings, board: &Board) {
    ui.checkbox(&mut settings.fog, t!("fog")).explained(t!("fog-about"));
    let kinds = [None].into_iter().chain(RivalKind::iter().map(Some)).map(|kind| {
        Choice::explained(kind, kind.map_or("rival-none".into(), |kind| format!("rival-{kind}")))
    });
    let too_large = (!Rules::can_race(&board.maze)).then(|| t!("too-large-to-race"));
    unless(ui, too_large, |ui| choose(ui, t!("rival"), &mut settings.rival, kinds).response);
    let speeds = RivalSpeed::iter().map(|speed| Choice::new(speed, t!(format!("rival-{speed}"))));
    unless(ui, settings.rival.is_none().then(|| t!("no-rival")), |ui| {
        choose(ui, t!("rival-pace"), &mut settings.rival_speed, speeds).response
    });
}
