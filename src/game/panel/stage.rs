//! Lays out everything beside the side panel: the panes, with the bars below them.

use bevy_egui::egui::{Align2, Id, Rect, Sense, StrokeKind, Ui, Vec2, vec2};

use super::theme::CARD_RADIUS;
use super::widgets::within;
use super::{Panel, shows_search};
use crate::game::mode::Screen;
use crate::game::view::extent;

const GAP: f32 = 10.0;
pub(super) const PADDING: f32 = 12.0;
const HEADER: f32 = 36.0;
const FIGURES: f32 = 46.0;
/// The room for row and column numbers.
const RULERS: Vec2 = vec2(30.0, 16.0);
/// The inspector under the maze, or beside it.
const INSPECTOR: Vec2 = vec2(286.0, 150.0);

/// The parts of one pane's card.
pub(super) struct Parts {
    pub card: Rect,
    pub header: Rect,
    pub maze: Rect,
    pub figures: Option<Rect>,
    pub inspector: Option<Rect>,
}

#[derive(Clone, Copy, PartialEq)]
enum Inspector {
    Hidden,
    Below,
    Beside,
}

impl Parts {
    fn of(card: Rect, has_figures: bool, inspector: Inspector) -> Self {
        let (header, mut rest) =
            card.shrink2(vec2(PADDING, 0.0)).split_top_bottom_at_y(card.top() + HEADER);
        rest.max.y -= PADDING;
        let inspector = match inspector {
            Inspector::Hidden => None,
            Inspector::Below => {
                let height = if rest.width() > 420.0 { INSPECTOR.y } else { 1.6 * INSPECTOR.y };
                Some(take_bottom(&mut rest, height, 0.0))
            }
            Inspector::Beside => {
                let (left, right) = rest.split_left_right_at_x(rest.right() - INSPECTOR.x);
                rest = left.with_max_x(left.right() - GAP);
                Some(right)
            }
        };
        let figures = has_figures.then(|| take_bottom(&mut rest, FIGURES, 0.0));
        let maze = Rect::from_min_max(rest.min + RULERS - vec2(8.0, 0.0), rest.max);
        Self { card, header, maze, figures, inspector }
    }
}

fn take_bottom(rest: &mut Rect, height: f32, gap: f32) -> Rect {
    let taken = rest.with_min_y(rest.bottom() - height);
    rest.max.y = taken.top() - gap;
    taken
}

/// The arrangement of `count` cards that draws a maze of this size largest.
fn arrange(room: Rect, count: usize, maze: Vec2, has_figures: bool, inspected: bool) -> Vec<Parts> {
    let grid = |columns: usize, has_figures, inspector| -> Vec<Parts> {
        let counts = vec2(columns as f32, count.div_ceil(columns) as f32);
        let pitch = ((room.size() + Vec2::splat(GAP)) / counts).floor();
        let corner = |index: usize| {
            room.min + pitch * vec2((index % columns) as f32, (index / columns) as f32)
        };
        let card = |index| Rect::from_min_size(corner(index), pitch - Vec2::splat(GAP));
        (0..count).map(|index| Parts::of(card(index), has_figures, inspector)).collect()
    };
    let scale = |cards: &Vec<Parts>| (cards[0].maze.size() / maze).min_elem();
    // Four panes do not stand as three and one.
    let even = (1..=count).filter(|&columns| (count, columns) != (4, 3));
    let best = |has_figures, inspectors: &[Inspector]| {
        let all = inspectors
            .iter()
            .flat_map(|&inspector| even.clone().map(move |columns| (columns, inspector)));
        all.map(|(columns, inspector)| grid(columns, has_figures, inspector))
            .max_by(|a, b| scale(a).total_cmp(&scale(b)))
    };
    // The inspector gives way before the maze becomes a speck, and then the figures do.
    let is_legible = |cards: &Vec<Parts>| cards[0].maze.size().min_elem() > 70.0;
    best(has_figures, &[Inspector::Beside, Inspector::Below])
        .filter(|cards| inspected && is_legible(cards))
        .or_else(|| best(has_figures, &[Inspector::Hidden]).filter(is_legible))
        .or_else(|| best(false, &[Inspector::Hidden]))
        .unwrap_or_default()
}

impl Panel<'_> {
    pub(super) fn stage(&mut self, ui: &mut Ui, room: Rect) {
        let mut room = room.shrink(if room.width() < 500.0 { 6.0 } else { 14.0 });
        if room.size().min_elem() < 100.0 {
            return;
        }
        let scene = self.scene;
        if scene.school.lesson().is_some() {
            let card = self.card(ui, "lesson", room, Align2::CENTER_TOP, Self::lesson_card);
            room.min.y = card.bottom() + GAP;
        }
        for (name, contents) in
            [("controls", Self::controls as fn(&mut Self, &mut Ui)), ("status", Self::status)]
        {
            room.max.y = self.card(ui, name, room, Align2::CENTER_BOTTOM, contents).top() - GAP;
        }
        if scene.mode.screen == Screen::Study {
            self.plots(ui, room);
        } else {
            self.pane_cards(ui, room);
        }
        self.notices(ui, room);
        self.last_tab_stop(ui, room);
    }

    /// Here Enter and Space are the game's again, and in a browser the next Tab leaves the page.
    fn last_tab_stop(&mut self, ui: &Ui, room: Rect) {
        let stop = ui.interact(room, Id::new("maze"), Sense::focusable_noninteractive());
        self.layout.maze_has_focus = ui.memory(|memory| memory.has_focus(stop.id));
        if stop.has_focus() {
            ui.painter().rect_stroke(
                room,
                CARD_RADIUS,
                (1.0, self.palette.text),
                StrokeKind::Outside,
            );
        }
    }

    fn pane_cards(&mut self, ui: &mut Ui, room: Rect) {
        let (scene, solvers) = (self.scene, self.pane_solvers());
        let searching = shows_search(scene.mode, scene.school);
        let wants_inspector =
            self.preferences.inspector || scene.school.lesson().is_some_and(|l| l.inspector);
        let inspected = wants_inspector
            && (searching || (scene.board.carving.is_some() && !scene.player.is_in_fog));
        let has_figures = searching && scene.mode.screen != Screen::Play;
        let size = extent(scene.board.maze.grid());
        let cards = arrange(
            room,
            solvers.len() + scene.searches.runs.iter().filter(|run| run.solver.is_none()).count(),
            vec2(size.x, size.y),
            has_figures,
            inspected,
        );
        for (index, parts) in
            cards.iter().enumerate().filter(|(_, parts)| parts.maze.size().min_elem() > 4.0)
        {
            self.pane(ui, parts, &solvers, index);
        }
        if scene.player.is_out && scene.player.has_won && scene.mode.screen == Screen::Play {
            self.results(ui, room.shrink2(vec2(0.0, HEADER)));
        }
    }

    /// A card along the top or bottom of `room`, as high as its contents were the last time.
    fn card(
        &mut self,
        ui: &mut Ui,
        name: &str,
        room: Rect,
        edge: Align2,
        contents: fn(&mut Self, &mut Ui),
    ) -> Rect {
        let (id, padding) = (Id::new(name), vec2(PADDING, GAP));
        let height = ui.data(|data| data.get_temp(id)).unwrap_or(48.0);
        let card = edge.align_size_within_rect(vec2(room.width(), height), room);
        ui.painter().rect_filled(card, CARD_RADIUS, self.palette.surface);
        let mut inside = within(ui, card.shrink2(padding), name);
        contents(self, &mut inside);
        let needed = inside.min_rect().height().round() + 2.0 * padding.y;
        if needed != height {
            ui.data_mut(|data| data.insert_temp(id, needed));
            ui.ctx().request_discard("a card's height changed");
            ui.ctx().request_repaint();
        }
        card
    }
}
