//! The side panel's parts about speed, overlays, and the look and language of the game.

use crate::document::Switch;
use crate::game::player::PlayerSettings;
use crate::game::prelude::*;
use crate::game::widgets::{TextFields, heading, language_and_text_size, number_field, rail};

pub(super) fn speed_settings(
    InMut(ui): InMut<Ui>,
    mut preferences: ResMut<Draft<Preferences>>,
    pace: Res<Pace>,
) {
    heading(ui, t!("speed"));
    let mut speed = preferences.speed.unwrap_or(pace.steps_a_second);
    let before = speed;
    ui.horizontal(|ui| {
        let slider = Slider::new(&mut speed, SPEEDS).logarithmic(true).integer();
        rail(ui, ui.available_width() - 124.0, slider);
        let typed = number_field(&mut speed, SPEEDS).custom_parser(|text| typed_number(text, true));
        let typed = typed.custom_formatter(|speed, _| number(speed as u64));
        let typed = typed.suffix(format!(" {}", t!("steps-a-second")));
        ui.spacing_mut().button_padding.x = 2.0;
        TextFields::add(ui.add_sized([118.0, 24.0], typed));
    });
    if speed != before {
        preferences.speed = Some(speed.round());
    }
    ui.horizontal_wrapped(|ui| {
        let mut follows = preferences.speed.is_none();
        let automatic = ui.checkbox(&mut follows, t!("speed-follows"));
        if automatic.on_hover_text(t!("speed-follows-about")).changed() {
            preferences.speed = (!follows).then_some(speed);
        }
        let animate = ui.checkbox(&mut preferences.animate_search, t!("animate-search"));
        animate.on_hover_text(t!("animate-search-about"));
    });
}

pub(super) fn overlay_settings(InMut(ui): InMut<Ui>, mut draft: ResMut<Draft<Preferences>>) {
    let preferences = &mut draft.0;
    heading(ui, t!("show"));
    ui.horizontal_wrapped(|ui| {
        for switch in Switch::all() {
            let name = format!("show-{switch}");
            ui.checkbox(preferences.switch_mut(switch), t!(name))
                .on_hover_text(t!(format!("{name}-about")));
        }
    });
}

pub(super) fn options(
    InMut(ui): InMut<Ui>,
    mut preferences: ResMut<Draft<Preferences>>,
    mut player: ResMut<Draft<PlayerSettings>>,
) {
    ui.checkbox(&mut player.run_to_junction, t!("run-to-junction"));
    ui.checkbox(&mut preferences.reduced_motion, t!("reduced-motion"));
    ui.checkbox(&mut preferences.light_theme, t!("light-theme"));
    language_and_text_size(ui, &mut preferences);
}
