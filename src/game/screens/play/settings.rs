//! The side panel's part about Play: its rules, and the way to the adventure.

use super::rules::Rules;
use crate::game::board::Board;
use crate::game::prelude::*;
use crate::game::screens::adventure::{Day, LevelId, ShowLevels, ShowOnMap};
use crate::game::widgets::{Choice, Controls, chip, choose, fold, unless};

pub(super) fn modes(InMut(ui): InMut<Ui>, mut controls: Controls, board: Res<Board>) {
    ui.add_space(2.0);
    ui.horizontal_wrapped(|ui| {
        chip(ui, t!("free-play"), Some(controls.palette.accent));
        controls.send_if(chip(ui, t!("levels"), None), ShowLevels);
        controls.send_if(chip(ui, t!("daily"), None), ShowOnMap(LevelId::Daily(Day::today())));
    });
    fold(ui, t!("fog-and-rival"), |ui| rules(ui, &mut controls.preferences, &board));
}

fn rules(ui: &mut Ui, preferences: &mut Preferences, board: &Board) {
    ui.checkbox(&mut preferences.fog, t!("fog")).on_hover_text(t!("fog-about"));
    let kinds = [None].into_iter().chain(RivalKind::iter().map(Some)).map(|kind| {
        Choice::explained(kind, kind.map_or("rival-none".into(), |kind| format!("rival-{kind}")))
    });
    let too_large = (!Rules::can_race(&board.maze)).then(|| t!("too-large-to-race"));
    unless(ui, too_large, |ui| choose(ui, t!("rival"), &mut preferences.rival, kinds).response);
    let speeds = RivalSpeed::iter().map(|speed| Choice::new(speed, t!(format!("rival-{speed}"))));
    unless(ui, preferences.rival.is_none().then(|| t!("no-rival")), |ui| {
        choose(ui, t!("rival-pace"), &mut preferences.rival_speed, speeds).response
    });
}
