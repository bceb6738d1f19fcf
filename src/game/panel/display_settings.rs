//! The side panel's parts about speed, overlays, and the look and language of the game.

use crate::document::Switch;
use crate::game::player::PlayerSettings;
use crate::game::prelude::*;
use crate::game::view::SoundSettings;
use crate::game::widgets::{Describe, fold, heading, keys_and_text, number_field, rail};

pub(super) fn speed_settings(
    InMut(ui): InMut<Ui>,
    mut preferences: ResMut<Draft<Preferences>>,
    pace: Res<Pace>,
) {
    heading(ui, if preferences.speed.is_some() { t!("speed") } else { t!("speed-follows") });
    let mut speed = preferences.speed.unwrap_or(pace.steps_a_second);
    let before = speed;
    ui.horizontal(|ui| {
        let slider = Slider::new(&mut speed, SPEEDS).logarithmic(true).integer();
        rail(ui, "speed", ui.available_width() - 118.0, slider);
        let typed = number_field(&mut speed, SPEEDS).custom_parser(|text| typed_number(text, true));
        let typed = typed.custom_formatter(|speed, _| number(speed as u64));
        let typed = typed.suffix(format!(" {}", t!("steps-a-second")));
        ui.spacing_mut().button_padding.x = 2.0;
        ui.add_sized([112.0, ui.spacing().interact_size.y], typed).named(t!("speed"));
    });
    if speed != before {
        preferences.speed = Some(speed.round());
    }
}

pub(super) fn overlay_settings(InMut(ui): InMut<Ui>, mut draft: ResMut<Draft<Preferences>>) {
    let preferences = &mut draft.0;
    let on = Switch::all().map(|it| preferences.switch_mut(it).then(|| t!(format!("show-{it}"))));
    let on: Vec<_> = on.collect();
    fold(ui, t!("show"), on, |ui| {
        ui.horizontal_wrapped(|ui| {
            for switch in Switch::all() {
                let name = format!("show-{switch}");
                ui.checkbox(preferences.switch_mut(switch), t!(name))
                    .explained(t!(format!("{name}-about")));
            }
        });
    });
}

pub(super) fn options(
    InMut(ui): InMut<Ui>,
    mut preferences: ResMut<Draft<Preferences>>,
    mut player: ResMut<Draft<PlayerSettings>>,
    mut sound: ResMut<Draft<SoundSettings>>,
    pace: Res<Pace>,
) {
    let set = [
        preferences.speed.map(|_| t!("speed-fixed")),
        (!preferences.animate_search).then(|| t!("search-not-animated")),
        player.run_to_junction.then(|| t!("run-to-junction")),
        preferences.reduced_motion.then(|| t!("reduced-motion")),
        preferences.light_theme.then(|| t!("light-theme")),
        (!preferences.letter_keys).then(|| t!("letter-keys-off")),
        preferences.language.map(|language| language.own_name().into()),
        (preferences.text_size != 100)
            .then(|| format!("{} {}%", t!("text-size"), preferences.text_size)),
    ];
    fold(ui, t!("options"), set, |ui| {
        let mut follows = preferences.speed.is_none();
        let automatic = ui.checkbox(&mut follows, t!("speed-follows"));
        if automatic.explained(t!("speed-follows-about")).changed() {
            preferences.speed = (!follows).then_some(pace.steps_a_second);
        }
        let animate = ui.checkbox(&mut preferences.animate_search, t!("animate-search"));
        animate.explained(t!("animate-search-about"));
        ui.checkbox(&mut player.run_to_junction, t!("run-to-junction"));
        ui.checkbox(&mut preferences.reduced_motion, t!("reduced-motion"));
        ui.checkbox(&mut preferences.light_theme, t!("light-theme"));
        sound.checkbox(ui);
        keys_and_text(ui, &mut preferences);
    });
}
