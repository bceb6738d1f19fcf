//! The laboratory's cards. The window is cleared to their colour, and only the gaps are painted.
//!
//! So a pane, which Bevy draws under egui, shows through its card. It also spares a weak GPU
//! egui's shader on half of the window.

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Id, Mesh, Rect, Shape};

use super::theme::{CARD_RADIUS, GAP};
use crate::game::prelude::*;

/// Wide enough to round a card's corners off, and too narrow to reach the next card.
const RIM: f32 = GAP - 2.0;

#[derive(Clone, Default)]
struct Cards(Vec<Rect>);

pub(crate) fn add_card(ui: &Ui, card: Rect) {
    let card = card.round_to_pixels(ui.pixels_per_point());
    ui.data_mut(|data| data.get_temp_mut_or_default::<Cards>(Id::NULL).0.push(card));
}

/// Paints the background in `room`, but for the cards that `contents` adds.
pub(crate) fn with_cards<R>(ui: &mut Ui, room: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let painter = ui.painter().with_clip_rect(room);
    let behind_contents = painter.add(Shape::Noop);
    let result = contents(ui);
    let Cards(cards) = ui.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default();

    let background = ui.visuals().extreme_bg_color;
    let mut shapes = Vec::new();
    let mut gaps = vec![room];
    for card in cards {
        shapes.push(Shape::rect_stroke(card, CARD_RADIUS, (RIM, background), StrokeKind::Outside));
        gaps = gaps.into_iter().flat_map(|gap| parts_outside(gap, card)).collect();
    }
    // A mesh has no smoothed edges, which would show as seams. It covers those of the rims.
    let mut mesh = Mesh::default();
    for gap in gaps {
        mesh.add_colored_rect(gap, background);
    }
    shapes.push(mesh.into());
    painter.set(behind_contents, shapes);
    result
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
    use bevy_egui::egui::{Rect, pos2, vec2};

    use super::parts_outside;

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
