//! The part of the side panel that chooses what is played: levels, fog and a rival.

use super::rules::Rules;
use super::settings::{PlaySettings, RivalKind, RivalSpeed};
use crate::game::board::Board;
use crate::game::prelude::*;
use crate::game::screens::adventure::{Day, LevelId, ShowLevels, ShowOnMap};
use crate::game::widgets::{Choice, Controls, chip, choose, fold, unless};

pub(super) fn modes(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    mut settings: ResMut<Draft<PlaySettings>>,
    board: Res<Board>,
) {
    ui.add_space(2.0);
    ui.horizontal_wrapped(|ui| {
        chip(ui, t!("free-play"), Some(controls.palette.accent));
        controls.send_if(chip(ui, t!("levels"), None), ShowLevels);
        controls.send_if(chip(ui, t!("daily"), None), ShowOnMap(LevelId::Daily(Day::today())));
    });
    fold(ui, t!("fog-and-rival"), |ui| rules(ui, &mut settings, &board));
}

fn rules(ui: &mut Ui, settings: &mut PlaySettings, board: &Board) {
    ui.checkbox(&mut settings.fog, t!("fog")).on_hover_text(t!("fog-about"));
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
