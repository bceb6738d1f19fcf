//! The side panel's part about Play: free play, the levels and the daily maze.

use bevy_egui::egui::{
    Align2, Painter, Pos2, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2,
};

use super::canvas::star;
use super::theme::bold;
use super::widgets::{
    Choice, button, chip, drop_down, fold, heading, note, row, share_of_row, unless,
};
use super::{Palette, Panel};
use crate::game::action::Action;
use crate::game::arcade::{Challenge, LEVELS, RivalKind, RivalSpeed, Rules};
use crate::game::words::{challenge_name, seconds, t};
use crate::generate::Recipe;

const LEVELS_A_ROW: usize = 5;

/// Three stars in a row, of which `earned` are lit.
pub(super) fn stars(painter: &Painter, centre: Pos2, radius: f32, earned: u8, palette: &Palette) {
    for index in 0..3 {
        let fill = if index < earned {
            palette.goal
        } else {
            palette.wall.lerp_to_gamma(palette.raised, 0.6)
        };
        painter.add(star(
            centre + vec2((f32::from(index) - 1.0) * 2.2 * radius, 0.0),
            radius,
            fill,
            Stroke::NONE,
        ));
    }
}

impl Panel<'_> {
    fn free_play(&self) -> Action {
        Action::Carve(Recipe {
            seed: Recipe::fresh_seed(),
            ..self.scene.board.panel_recipe().clone()
        })
    }

    pub(super) fn game_settings(&mut self, ui: &mut Ui) {
        let (challenge, accent) = (self.scene.board.challenge(), self.palette.accent);
        let is_level = matches!(challenge, Some(Challenge::Level(_)));
        let is_daily = matches!(challenge, Some(Challenge::Daily(_)));
        ui.add_space(2.0);
        ui.horizontal_wrapped(|ui| {
            if chip(ui, t!("free-play"), challenge.is_none().then_some(accent)).clicked()
                && challenge.is_some()
            {
                self.actions.push(self.free_play());
            }
            let next_level = Challenge::Level(self.scene.records.next_level());
            let next_level =
                challenge.filter(|_| is_level && !self.scene.player.has_won).unwrap_or(next_level);
            self.send_if(
                chip(ui, t!("levels"), is_level.then_some(accent)),
                Action::TakeUp(next_level),
            );
            if chip(ui, t!("daily"), is_daily.then_some(accent)).clicked() {
                self.actions.push(Action::TakeUp(Challenge::today()));
            }
        });
        match challenge {
            Some(Challenge::Level(current)) => self.levels(ui, current),
            Some(daily @ Challenge::Daily(_)) => {
                note(ui, t!("daily-about"));
                if let Some(record) = self.scene.records.of(daily) {
                    ui.label(t!("record", stars = record.stars, seconds = seconds(record.seconds)));
                }
            }
            None => fold(ui, t!("fog-and-rival"), |ui| self.rules(ui)),
        }
    }

    /// Stands in for the maze's settings, which say nothing about a level.
    pub(super) fn challenge_note(&mut self, ui: &mut Ui, challenge: Challenge) {
        heading(ui, t!("maze"));
        ui.label(challenge_name(challenge));
        if button(ui, t!("free-play"), "", None, ui.available_width()).clicked() {
            self.actions.push(self.free_play());
        }
    }

    fn levels(&mut self, ui: &mut Ui, current: usize) {
        heading(ui, t!("levels"));
        let (width, next) = (share_of_row(ui, LEVELS_A_ROW), self.scene.records.next_level());
        for first in (0..LEVELS.len()).step_by(LEVELS_A_ROW) {
            ui.horizontal(|ui| {
                for index in first..(first + LEVELS_A_ROW).min(LEVELS.len()) {
                    let locked = (index > next).then(|| t!("level-locked", number = index));
                    let level = unless(ui, locked, |ui| {
                        self.level_button(ui, index, width, index == current)
                    });
                    self.send_if(level, Action::TakeUp(Challenge::Level(index)));
                }
            });
        }
    }

    fn level_button(&self, ui: &mut Ui, index: usize, width: f32, is_current: bool) -> Response {
        let (rect, response) = ui.allocate_exact_size(vec2(width, 40.0), Sense::click());
        let (look, level) = (ui.style().interact(&response), Challenge::Level(index));
        let edge = if is_current { Stroke::new(2.0, self.palette.accent) } else { look.bg_stroke };
        ui.painter().rect(rect, 4, look.weak_bg_fill, edge, StrokeKind::Inside);
        ui.painter().text(
            rect.center() - vec2(0.0, 6.0),
            Align2::CENTER_CENTER,
            index + 1,
            bold(14.0),
            look.text_color(),
        );
        let record = self.scene.records.of(level);
        stars(
            ui.painter(),
            rect.center() + vec2(0.0, 10.0),
            4.5,
            record.map_or(0, |r| r.stars),
            self.palette,
        );
        response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), challenge_name(level))
        });
        let best =
            record.map(|best| t!("record", stars = best.stars, seconds = seconds(best.seconds)));
        response.on_hover_text(
            [Some(challenge_name(level)), best]
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join("\n"),
        )
    }

    fn rules(&mut self, ui: &mut Ui) {
        let preferences = &mut self.preferences;
        ui.checkbox(&mut preferences.fog, t!("fog")).on_hover_text(t!("fog-about"));
        let name =
            |kind: Option<RivalKind>| format!("rival-{}", kind.map_or("none", RivalKind::name));
        let kinds = [None].into_iter().chain(RivalKind::ALL.map(Some));
        let choices = kinds.map(|kind| {
            Choice::new(kind, t!(name(kind))).about(t!(format!("{}-about", name(kind))))
        });
        let too_large = (!Rules::can_race(&self.scene.board.maze)).then(|| t!("too-large-to-race"));
        let (rival, mut chosen) = (preferences.rival, None);
        unless(ui, too_large, |ui| {
            row(ui, t!("rival"), |ui| {
                drop_down(ui, t!(name(rival)), Some(rival), choices, &mut chosen)
            })
        });
        preferences.rival = chosen.unwrap_or(rival);

        let label = |speed: RivalSpeed| t!(format!("rival-{}", speed.name()));
        let choices = RivalSpeed::ALL.into_iter().map(|speed| Choice::new(speed, label(speed)));
        let (speed, mut chosen) = (preferences.rival_speed, None);
        unless(ui, rival.is_none().then(|| t!("no-rival")), |ui| {
            row(ui, t!("rival-pace"), |ui| {
                drop_down(ui, label(speed), Some(speed), choices, &mut chosen)
            })
        });
        preferences.rival_speed = chosen.unwrap_or(speed);
    }
}
