//! The side panel, which is a drawer when the window is narrow.

use bevy_egui::egui::{
    Align, Area, Button, Frame, Layout, Order, Rect, RichText, ScrollArea, Sense, Slider, Ui, pos2,
    vec2,
};

use strum::IntoEnumIterator;

use super::text_fields::TextFields;
use super::widgets::{self, Choice, button, heading, row, share_of_row, within};
use super::{Panel, theme};
use crate::game::action::Action;
use crate::game::editor::Tool;
use crate::game::mode::Dialog;
use crate::game::mode::Screen;
use crate::game::preferences::{SPEEDS, TEXT_SIZES};
use crate::game::words::{Language, number, t, typed_number};
use crate::maze::Terrain;

const WIDTH: f32 = 268.0;
const MARGIN: f32 = 14.0;
/// A window narrower than this has the drawer.
const NARROW: f32 = 720.0;
const TOP_BAR: f32 = 44.0;

impl Panel<'_> {
    /// Gives the room that is left for the stage.
    pub(super) fn side(&mut self, ui: &mut Ui) -> Rect {
        let window = ui.max_rect();
        let (side, rest) = window.split_left_right_at_x(window.left() + WIDTH.min(window.width()));
        if window.width() >= NARROW {
            self.side_contents(ui, side);
            return rest;
        }
        let (bar, rest) = window.split_top_bottom_at_y(window.top() + TOP_BAR);
        ui.painter().rect_filled(bar, 0, self.palette.surface);
        within(ui, bar.shrink2(vec2(8.0, 6.0)), "top bar").horizontal_centered(|ui| {
            let menu = widgets::icon_button(ui, t!("menu"), |ui, face, ink| {
                for y in [face.top(), face.center().y, face.bottom()] {
                    ui.painter().hline(face.x_range().expand(2.0), y, (1.5, ink));
                }
            });
            self.send_if(menu, Action::ToggleDialog(Dialog::Drawer));
            self.tabs(ui);
        });
        if self.scene.mode.dialog == Some(Dialog::Drawer) {
            self.covers.push(window);
            Area::new("drawer".into()).order(Order::Middle).fixed_pos(window.min).show(
                ui.ctx(),
                |ui| {
                    let outside = ui.allocate_rect(window, Sense::CLICK);
                    ui.painter().rect_filled(
                        window,
                        0,
                        self.palette.background.gamma_multiply(0.7),
                    );
                    ui.interact(side, "drawer's face".into(), Sense::CLICK);
                    self.send_if(outside, Action::Dismiss);
                    self.side_contents(ui, side);
                },
            );
        }
        rest
    }

    fn side_contents(&mut self, ui: &mut Ui, side: Rect) {
        ui.painter().rect_filled(side, 0, self.palette.surface);
        ui.painter().vline(side.right() - 0.5, side.y_range(), (1.0, self.palette.raised));
        let inner = side.shrink(MARGIN);
        let (top, footer) = inner.split_top_bottom_at_y(inner.bottom() - 28.0);
        self.footer(&mut within(ui, footer, "footer"));

        // The scroll bar floats in the margin.
        let ui = &mut within(
            ui,
            Rect::from_min_max(top.min, pos2(side.right() - 2.0, top.bottom() - 10.0)),
            "side",
        );
        ui.scope(|ui| {
            ui.set_max_width(inner.width());
            self.title(ui);
            self.tabs(ui);
        });
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            ui.set_max_width(inner.width());
            self.sections(ui);
            widgets::reveal_focus(ui);
        });
    }

    fn title(&mut self, ui: &mut Ui) {
        let row = vec2(ui.available_width(), 23.0);
        ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
            ui.label(RichText::new(t!("name")).font(theme::bold(17.0)));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding.y) =
                    (row.y, 2.0);
                self.send_if(ui.button(t!("my-mazes")), Action::ToggleDialog(Dialog::MyMazes));
            });
        });
    }

    fn sections(&mut self, ui: &mut Ui) {
        let screen = self.scene.mode.screen;
        match screen {
            Screen::Learn => self.lesson_list(ui),
            Screen::Edit => self.tools(ui),
            Screen::Study => self.study_settings(ui),
            Screen::Play => self.game_settings(ui),
            Screen::Compare => {}
        }
        match (screen, self.scene.board.challenge()) {
            (Screen::Learn, _) => {}
            (Screen::Play, Some(_)) => return self.options(ui),
            (_, challenge) => {
                match challenge {
                    Some(challenge) => self.challenge_note(ui, challenge),
                    None => self.maze_settings(ui),
                }
                self.solver_settings(ui);
            }
        }
        if screen != Screen::Study {
            self.speed(ui);
            self.overlays(ui);
        }
        self.options(ui);
    }

    fn options(&mut self, ui: &mut Ui) {
        widgets::fold(ui, t!("options"), |ui| self.display(ui));
    }

    fn tabs(&mut self, ui: &mut Ui) {
        Frame::new().fill(self.palette.background).corner_radius(6).inner_margin(3).show(
            ui,
            |ui| {
                let labels: Vec<_> =
                    Screen::iter().map(|screen| (screen, t!(format!("screen-{screen}")))).collect();
                let width_of = |ui: &Ui, label: &String| {
                    ui.painter()
                        .layout_no_wrap(label.clone(), theme::plain(13.0), self.palette.text)
                        .size()
                        .x
                };
                let text_width: f32 = labels.iter().map(|(_, label)| width_of(ui, label)).sum();
                let padding = (ui.available_width() - text_width) / labels.len() as f32 / 2.0;
                ui.spacing_mut().item_spacing.x = 0.0;
                ui.spacing_mut().button_padding.x = ((padding * 2.0).floor() / 2.0).max(1.0);
                ui.horizontal(|ui| {
                    for (screen, label) in labels {
                        let is_current = screen == self.scene.mode.screen;
                        let label = if is_current {
                            RichText::new(label)
                        } else {
                            RichText::new(label).weak()
                        };
                        let tab =
                            ui.add(Button::selectable(is_current, label).min_size(vec2(0.0, 26.0)));
                        self.send_if(tab, Action::Show(screen));
                    }
                });
            },
        );
    }

    fn tools(&mut self, ui: &mut Ui) {
        heading(ui, t!("tools"));
        let current = self.scene.editor.tool;
        let mut cost = if let Tool::Cost(cost) = current { cost } else { Terrain::MUD.cost() };
        ui.horizontal_wrapped(|ui| {
            use Tool::*;
            for tool in [Wall, Solid, Erase, Cost(cost), Portal, Start, Goal] {
                let fill = (tool == current).then_some(self.palette.accent);
                let chip = widgets::chip(ui, t!(format!("tool-{}", tool.name())), fill);
                self.send_if(chip, Action::PickTool(tool));
            }
        });
        if let Tool::Cost(before) = current {
            row(ui, t!("entry-cost"), |ui| widgets::amount(ui, &mut cost, 1..=9, ""));
            self.actions.extend((cost != before).then_some(Action::PickTool(Tool::Cost(cost))));
        }
    }

    fn speed(&mut self, ui: &mut Ui) {
        heading(ui, t!("speed"));
        let mut speed = self.preferences.speed.unwrap_or(self.scene.pace.steps_a_second);
        let before = speed;
        ui.horizontal(|ui| {
            let slider = Slider::new(&mut speed, SPEEDS).logarithmic(true).integer();
            widgets::rail(ui, ui.available_width() - 124.0, slider);
            let typed = bevy_egui::egui::DragValue::new(&mut speed)
                .range(SPEEDS)
                .clamp_existing_to_range(false);
            let typed =
                typed.custom_formatter(|speed, _| number(speed as u64)).update_while_editing(false);
            let typed = typed.custom_parser(|text| typed_number(text, true));
            ui.spacing_mut().button_padding.x = 2.0;
            TextFields::add(
                ui.add_sized([118.0, 24.0], typed.suffix(format!(" {}", t!("steps-a-second")))),
            );
        });
        if speed != before {
            self.preferences.speed = Some(speed.round());
        }
        ui.horizontal_wrapped(|ui| {
            let mut follows = self.preferences.speed.is_none();
            if ui
                .checkbox(&mut follows, t!("speed-follows"))
                .on_hover_text(t!("speed-follows-about"))
                .changed()
            {
                self.preferences.speed = (!follows).then_some(speed);
            }
            let animate = ui.checkbox(&mut self.preferences.animate_search, t!("animate-search"));
            animate.on_hover_text(t!("animate-search-about"));
        });
    }

    fn overlays(&mut self, ui: &mut Ui) {
        heading(ui, t!("show"));
        let preferences = &mut self.preferences;
        ui.horizontal_wrapped(|ui| {
            for (shown, name) in [
                (&mut preferences.inspector, "show-inspector"),
                (&mut preferences.arrows, "show-arrows"),
                (&mut preferences.numbers, "show-numbers"),
                (&mut preferences.heat_map, "show-heat"),
            ] {
                ui.checkbox(shown, t!(name)).on_hover_text(t!(format!("{name}-about")));
            }
        });
    }

    fn display(&mut self, ui: &mut Ui) {
        let preferences = &mut self.preferences;
        ui.checkbox(&mut preferences.run_to_junction, t!("run-to-junction"));
        ui.checkbox(&mut preferences.reduced_motion, t!("reduced-motion"));
        ui.checkbox(&mut preferences.light_theme, t!("light-theme"));
        let label = |language: Option<Language>| {
            language.map_or(t!("language-usual"), |l| l.own_name().into())
        };
        let choices = [None]
            .into_iter()
            .chain(Language::all().map(Some))
            .map(|value| Choice::new(value, label(value)));
        let (language, mut chosen) = (preferences.language, None);
        row(ui, t!("language"), |ui| {
            widgets::drop_down(ui, label(language), Some(language), choices, &mut chosen)
        });
        preferences.language = chosen.unwrap_or(language);
        let (size, mut chosen) = (self.preferences.text_size, None);
        let sizes = [*TEXT_SIZES.start(), 100, 125, 150, 175, *TEXT_SIZES.end()].into_iter();
        let choices = sizes.map(|value| Choice::new(value, format!("{value}%")));
        row(ui, t!("text-size"), |ui| {
            widgets::drop_down(ui, format!("{size}%"), Some(size), choices, &mut chosen)
        });
        self.preferences.text_size = chosen.unwrap_or(size);
    }

    fn footer(&mut self, ui: &mut Ui) {
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let width = share_of_row(ui, 3) - 13.0;
            self.send_if(
                button(ui, t!("open"), "", None, width),
                Action::ToggleDialog(Dialog::Open),
            );
            self.send_if(
                button(ui, t!("save"), "", None, width),
                Action::ToggleDialog(Dialog::Save),
            );
            let link = button(ui, t!("link"), "", None, width);
            self.send_if(link.on_hover_text(t!("link-about")), Action::CopyLink);
            let help = widgets::icon_button(ui, t!("help"), |ui, face, ink| {
                ui.painter().text(
                    face.center(),
                    bevy_egui::egui::Align2::CENTER_CENTER,
                    "?",
                    theme::plain(13.0),
                    ink,
                );
            });
            self.send_if(help, Action::ToggleDialog(Dialog::Help));
        });
    }
}
