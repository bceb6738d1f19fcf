//! The cards that lie over the panes: the results of a run, and notices.

use bevy_egui::egui::{Align2, Area, Frame, Id, Label, Order, Rect, RichText, Sense, Ui, vec2};

use super::Panel;
use super::game_settings::stars;
use super::theme::bold;
use super::widgets::button;
use crate::game::action::Action;
use crate::game::arcade::Challenge;
use crate::game::player::Guide;
use crate::game::view::extent;
use crate::game::words::{t, win_details, win_summary};
use crate::preset::Preset;

impl Panel<'_> {
    /// A small card that keeps the pointer from the panes under it.
    fn floating(
        &mut self,
        ui: &Ui,
        name: &str,
        room: Rect,
        at: Align2,
        contents: impl FnOnce(&mut Self, &mut Ui),
    ) {
        let area = Area::new(Id::new(name)).order(Order::Middle).pivot(at).constrain_to(room);
        let shown = area.fixed_pos(at.pos_in_rect(&room.shrink(6.0))).show(ui.ctx(), |ui| {
            ui.set_max_width((room.width() - 24.0).clamp(40.0, 560.0));
            contents(self, ui);
        });
        self.covers.push(shown.response.rect);
    }

    pub(super) fn results(&mut self, ui: &Ui, room: Rect) {
        let (scene, grid) = (self.scene, self.scene.board.maze.grid());
        // Away from the goal, so that the arrival can be seen.
        let is_low = scene.player.walker.place(grid).y * 2.0 >= extent(grid).y;
        let at = if is_low { Align2::CENTER_TOP } else { Align2::CENTER_BOTTOM };
        self.floating(ui, "results", room, at, |panel, ui| {
            Frame::window(ui.style()).inner_margin(16).show(ui, |ui| {
                ui.set_max_width(ui.available_width().min(350.0));
                panel.result_title(ui);
                ui.add(Label::new(win_summary(scene)).wrap());
                for detail in win_details(scene) {
                    ui.add(Label::new(RichText::new(detail).weak()).wrap());
                }
                ui.add_space(4.0);
                ui.horizontal_wrapped(|ui| panel.result_buttons(ui));
            });
        });
    }

    fn result_title(&self, ui: &mut Ui) {
        let scene = self.scene;
        let title = match scene.board.preset {
            Some(Preset::CatAndFish) => t!("won-title-cat"),
            _ if scene.player.guide == Guide::Walking => t!("won-title-guided"),
            _ if scene.race.is_lost => t!("won-title-second"),
            _ if scene.player.help.is_some() => t!("won-title-guided"),
            _ => t!("won-title"),
        };
        ui.horizontal(|ui| {
            ui.label(RichText::new(title).font(bold(19.0)).color(self.palette.start));
            if let Some(earned) = scene.records.finish.and_then(|finish| finish.stars) {
                let (rect, _) = ui.allocate_exact_size(vec2(86.0, 24.0), Sense::hover());
                stars(ui.painter(), rect.center(), 11.0, earned, self.palette);
            }
        });
    }

    fn result_buttons(&mut self, ui: &mut Ui) {
        let (scene, accent) = (self.scene, Some(self.palette.accent));
        let (mut again_key, mut again_fill) = (String::new(), None);
        match scene.board.challenge() {
            Some(Challenge::Level(index)) if let Some(next) = scene.records.level_after(index) => {
                let go_on = button(ui, t!("next-level"), &t!("key-enter"), accent, 0.0);
                self.send_if(go_on, Action::TakeUp(Challenge::Level(next)));
            }
            Some(_) => (again_key, again_fill) = (t!("key-enter"), accent),
            None => self.send_if(button(ui, t!("new-maze"), "R", accent, 0.0), Action::NewMaze),
        }
        self.send_if(button(ui, t!("again"), &again_key, again_fill, 0.0), Action::Restart);
        self.send_if(button(ui, t!("compare-run"), "", None, 0.0), Action::CompareRun);
    }

    pub(super) fn notices(&mut self, ui: &Ui, room: Rect) {
        let notices = self.scene.notices;
        if notices.is_empty() {
            return;
        }
        self.floating(ui, "notices", room, Align2::CENTER_TOP, |panel, ui| {
            for notice in notices.iter() {
                let edge =
                    if notice.is_problem { panel.palette.problem } else { panel.palette.accent };
                Frame::window(ui.style()).stroke((1.0, edge)).inner_margin(8).show(ui, |ui| {
                    ui.add(Label::new(&notice.text).wrap());
                    if notice.is_problem || notice.offer.is_some() {
                        ui.horizontal(|ui| {
                            if let Some((label, action)) = &notice.offer {
                                panel.send_if(ui.button(label), action.clone());
                            }
                            panel.send_if(ui.button(t!("dismiss")), Action::Dismiss);
                        });
                    }
                });
            }
        });
    }
}
