//! The text on a graph: names, costs and h, and what is wrong with that h.

use bevy_egui::egui::Rect;

use crate::game::pathfinding::{Judged, Trace};
use crate::game::prelude::*;
use crate::game::view::laboratory::{Canvas, GraphParts};
use crate::game::widgets::{bold, line_as_seen, plain};
use crate::graph::Diagram;

/// In points: the smallest nodes whose text can be read.
pub(super) const FOR_LABELS: f32 = 13.0;

pub(super) struct GraphLabels<'a> {
    pub painter: &'a Painter,
    pub canvas: &'a Canvas<'a>,
    pub graph: &'a Graph,
    pub palette: &'a Palette,
    pub trace: Option<&'a Trace>,
    pub judged: Option<&'a Judged>,
    pub shown: &'a Presentation,
}

impl GraphLabels<'_> {
    pub fn paint(&self, parts: &GraphParts) {
        let Self { painter, canvas, graph, palette, .. } = *self;
        if canvas.cell_size() < FOR_LABELS {
            return;
        }
        let view = canvas.rect.expand(3.0 * canvas.cell_size());
        let in_view =
            |place: [f32; 2]| Some(canvas.point(place.into())).filter(|&at| view.contains(at));
        let mut taken = Vec::new();
        for edge in &parts.edges {
            let Some((at, data)) = in_view(edge.figure.cost_label).zip(graph.edges.get(edge.index))
            else {
                continue;
            };
            taken.push(self.on_plate(
                at,
                number_text(data.cost),
                Diagram::NUMBER_SIZE,
                palette.text,
            ));
        }
        for node in parts.nodes.iter().filter(|node| graph.ids().contains(&node.id)) {
            let Some(at) = in_view(node.figure.centre) else { continue };
            let (name, body) = (line_as_seen(graph.name(node.id)), canvas.pill(&node.figure));
            let text = painter.layout_no_wrap(
                name.clone(),
                bold(self.size(Diagram::NAME_SIZE)),
                palette.text,
            );
            // Bold letters are wider than those that the node was measured with.
            let fit = ((body.width() - 0.2 * body.height()) / text.size().x).min(1.0);
            painter.text(
                at,
                Align2::CENTER_CENTER,
                name,
                bold(self.size(fit * Diagram::NAME_SIZE)),
                palette.text,
            );
            taken.push(body);
            taken.extend(self.h(node.id, canvas.point(node.figure.h_label.into())));
            self.search_number(node.id, body);
        }
        self.first_drop(parts, &taken);
    }

    /// In half points, because each size has its glyphs drawn anew.
    fn size(&self, share: f32) -> f32 {
        ((2.0 * share * self.canvas.cell_size()).round() / 2.0).max(4.0)
    }

    /// It hides the line that it lies on.
    fn on_plate(&self, at: Pos2, text: String, share: f32, ink: Color32) -> Rect {
        let text = self.painter.layout_no_wrap(text, plain(self.size(share)), ink);
        let rect = Rect::from_center_size(at, text.size());
        let plate = rect.expand2(vec2(0.07, -0.02) * self.canvas.cell_size());
        self.painter.rect_filled(plate, plate.height() / 3.0, self.palette.surface);
        self.painter.galley(rect.min, text, ink);
        plate
    }

    fn h(&self, node: Id, at: Pos2) -> Option<Rect> {
        if self.shown.yarn {
            return None;
        }
        let h = number_text(self.graph.nodes[node as usize].h);
        let is_too_high = self.judged.is_some_and(|judged| judged.is_too_high(node));
        let (text, share) = match self.judged.filter(|_| is_too_high || self.shown.true_costs) {
            Some(judged) => {
                let sign = if is_too_high { '>' } else { '≤' };
                (format!("h {h} {sign} {}", judged.true_cost_in_words(node)), 0.85)
            }
            None => (format!("h = {h}"), 1.0),
        };
        let ink = if is_too_high { self.palette.problem } else { self.palette.muted };
        let font = plain(self.size(share * Diagram::NUMBER_SIZE));
        Some(self.painter.text(at, Align2::CENTER_CENTER, text, font, ink))
    }

    /// What the search ranks a node by or, where a node has many states, how many were expanded.
    fn search_number(&self, node: Id, body: Rect) {
        let Some(trace) = self.trace else { return };
        let text = match (trace.visits_to(node), trace.facts(node)) {
            (Some(count @ 2..), _) => format!("×{}", number(count)),
            (_, Some(facts)) if self.shown.numbers => match facts.h.and(facts.f) {
                Some(f) => format!("f {}", trace.short_cost(f)),
                None => format!("g {}", trace.short_cost(facts.g)),
            },
            _ => return,
        };
        let corner = body.right_bottom() - vec2(0.05, 0.08) * body.height();
        self.on_plate(corner, text, 0.8 * Diagram::NUMBER_SIZE, self.palette.highlight);
    }

    /// Beside its edge, if that hides nothing. The side panel says it in any case.
    fn first_drop(&self, parts: &GraphParts, taken: &[Rect]) -> Option<()> {
        let (Self { painter, canvas, palette, .. }, judged) = (self, self.judged?);
        let drop @ [from, to] = *judged.drops.first()?;
        let index = self.graph.exit_between(from, to)?.edge;
        let at = canvas
            .point(parts.edges.iter().find(|edge| edge.index == index)?.figure.cost_label.into());
        let [fall, cost] = judged.fall_and_cost(drop);
        let font = plain(self.size(Diagram::NUMBER_SIZE).clamp(11.0, 14.0));
        let on_lines = |rect: Rect| {
            let pieces = parts.edges.iter().flat_map(|edge| edge.figure.line.windows(2));
            let along = |ends: &[[f32; 2]]| {
                let [one, other] = [ends[0], ends[1]].map(|end| canvas.point(end.into()));
                (0..=16).map(move |part| one.lerp(other, part as f32 / 16.0))
            };
            pieces.flat_map(along).any(|point| rect.contains(point))
        };
        let is_clear = |rect: &Rect| {
            let room = rect.expand(3.0);
            canvas.rect.contains_rect(room)
                && !taken.iter().any(|it| it.intersects(room))
                && !on_lines(room)
        };
        let sides = [
            vec2(1.0, -1.0),
            vec2(1.0, 0.0),
            vec2(-1.0, -1.0),
            vec2(1.0, 1.0),
            vec2(-1.0, 1.0),
            vec2(-1.0, 0.0),
            vec2(0.0, -1.0),
            vec2(0.0, 1.0),
        ];
        let placed = [f32::INFINITY, 8.0 * font.size].into_iter().find_map(|width| {
            let words = t!("h-falls", fall = fall.as_str(), cost = cost.as_str());
            let text = painter.layout(words, font.clone(), palette.problem, width);
            let beside = |gap: f32| {
                let reach = text.size() / 2.0 + egui::Vec2::splat(gap * canvas.cell_size());
                sides.map(|side| Rect::from_center_size(at + side * reach, text.size()))
            };
            Some(([0.25, 0.5, 0.8].into_iter().flat_map(beside).find(is_clear)?, text))
        });
        placed.map(|(rect, text)| painter.galley(rect.min, text, palette.problem))
    }
}

/// As exact as there is room for, with the language's decimal mark.
fn number_text(amount: f64) -> String {
    Diagram::number_text(amount)
        .replace('.', &Language::current().translation().decimal_mark.to_string())
}
