//! The laboratory's cards. The window is cleared to their colour, and only the gaps are painted.
//!
//! So a pane, which Bevy draws under egui, shows through its card. It also spares a weak GPU
//! egui's shader on half of the window.

use bevy_egui::egui::{Id, Mesh, Rect, Shape};

use super::theme::{CARD_RADIUS, GAP};
use crate::game::prelude::*;

/// What no card has taken of the room.
#[derive(Clone, Default)]
struct Gaps(Vec<Rect>);

/// Paints the background in `room`, but for the cards that `contents` adds.
pub(crate) fn with_cards<R>(ui: &mut Ui, room: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let behind_contents = ui.painter().add(Shape::Noop);
    ui.data_mut(|data| data.insert_temp(Id::NULL, Gaps(vec![room])));
    let result = contents(ui);
    let Gaps(gaps) = ui.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default();
    let mut mesh = Mesh::default();
    for gap in gaps {
        mesh.add_colored_rect(gap, ui.visuals().extreme_bg_color);
    }
    ui.painter().set(behind_contents, mesh);
    result
}

pub(crate) fn add_card(ui: &Ui, card: Rect) {
    // Wide enough to round the corners off, and too narrow to reach the next card.
    let rim = (GAP - 2.0, ui.visuals().extreme_bg_color);
    ui.painter().rect_stroke(card, CARD_RADIUS, rim, StrokeKind::Outside);
    ui.data_mut(|data| {
        let Gaps(gaps) = data.get_temp_mut_or_default(Id::NULL);
        // The gaps end under the rim, whose edge is the smooth one.
        *gaps = gaps.iter().flat_map(|&gap| parts_outside(gap, card.expand(1.0))).collect();
    });
}

fn parts_outside(whole: Rect, hole: Rect) -> impl Iterator<Item = Rect> {
    let beside = Rect::from_x_y_ranges(whole.x_range(), hole.y_range());
    let parts = [
        whole.with_max_y(hole.top()),
        whole.with_min_y(hole.bottom()),
        beside.with_max_x(hole.left()),
        beside.with_min_x(hole.right()),
    ];
    parts.into_iter().map(move |part| part.intersect(whole)).filter(Rect::is_positive)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parts_cover_all_but_the_hole_once() {
        let whole = Rect::from_min_max(pos2(2.0, 2.0), pos2(8.0, 8.0));
        let points = || (0..144u8).map(|index| pos2((index % 12).into(), (index / 12).into()));
        for hole in points().map(|corner| Rect::from_min_size(corner, vec2(2.0, 3.0))) {
            for point in points().map(|point| point + vec2(0.5, 0.5)) {
                let covers = parts_outside(whole, hole).filter(|part| part.contains(point)).count();
                assert_eq!(covers, usize::from(whole.contains(point) && !hole.contains(point)));
            }
        }
    }
}
