//! The pictures on the rail of places.

use bevy_egui::egui::{Rect, Shape};

use crate::game::prelude::*;
use crate::game::widgets::{Art, CatPose, CatView};

#[derive(Clone, Copy)]
pub(super) enum Icon {
    Maze,
    Panes,
    Cat,
    Book,
    Brackets,
    Pencil,
    Dots,
    Sliders,
}

impl Icon {
    /// It is about 20 points across.
    pub fn paint(self, painter: &Painter, centre: Pos2, ink: Color32) {
        let (at, stroke) = (|x: f32, y: f32| centre + vec2(x, y), Stroke::new(1.6, ink));
        let line = |corners: &[[f32; 2]]| {
            Shape::line(corners.iter().map(|&[x, y]| at(x, y)).collect(), stroke)
        };
        let shapes = match self {
            Self::Maze => vec![
                line(&[[-3.0, -8.0], [8.0, -8.0], [8.0, 8.0]]),
                line(&[[-8.0, -8.0], [-8.0, 8.0], [3.0, 8.0]]),
                line(&[[-8.0, -3.0], [3.0, -3.0]]),
                line(&[[8.0, 3.0], [-3.0, 3.0]]),
            ],
            Self::Panes => {
                let pane = |x| Rect::from_center_size(at(x, 0.0), vec2(7.5, 14.0));
                [-5.5, 5.5]
                    .map(|x| Shape::rect_stroke(pane(x), 1, stroke, StrokeKind::Middle))
                    .into()
            }
            Self::Cat => {
                let cat = Art::cat(CatView::Front, CatPose::Standing);
                return cat.paint(painter, at(0.0, -1.0), 32.0, Color32::WHITE);
            }
            Self::Book => {
                let page =
                    [[0.0, -5.0], [3.5, -7.0], [9.0, -7.0], [9.0, 5.5], [3.5, 5.5], [0.0, 7.5]];
                let other = page.map(|[x, y]| [-x, y]);
                vec![line(&page), line(&other), line(&[page[0], page[5]])]
            }
            Self::Brackets => [-1.0, 1.0]
                .map(|way| line(&[[3.5 * way, -5.5], [9.0 * way, 0.0], [3.5 * way, 5.5]]))
                .into(),
            Self::Pencil => {
                let corners = [[-7.5, 7.5], [-6.5, 3.0], [4.0, -7.5], [7.5, -4.0], [-3.0, 6.5]];
                let outline = Shape::closed_line(corners.map(|[x, y]| at(x, y)).into(), stroke);
                vec![outline, line(&[[1.5, -5.0], [5.0, -1.5]])]
            }
            Self::Dots => {
                [-6.5, 0.0, 6.5].map(|x| Shape::circle_filled(at(x, 0.0), 1.8, ink)).into()
            }
            Self::Sliders => {
                let slider = |(y, knob): (f32, f32)| {
                    [line(&[[-8.0, y], [8.0, y]]), Shape::circle_filled(at(knob, y), 2.6, ink)]
                };
                [(-6.0, 3.5), (0.0, -3.5), (6.0, 1.5)].into_iter().flat_map(slider).collect()
            }
        };
        painter.extend(shapes);
    }
}
