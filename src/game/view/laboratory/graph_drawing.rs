//! A graph in a pane: its edges and nodes, coloured by the pane's search. The panel writes on them.

use bevy_egui::egui::{Rect, Shape};

use super::canvas::Canvas;
use super::graph_parts::{GraphEdge, GraphNode, GraphParts};
use crate::game::pathfinding::{Judged, Trace};
use crate::game::prelude::*;
use crate::game::widgets::{star, yarn};
use crate::graph::Edge;

/// In points: smaller nodes have no room for rings and arrowheads.
const FOR_DETAIL: f32 = 9.0;

/// What a pane shows of its graph.
pub(super) struct GraphScene<'a> {
    pub canvas: &'a Canvas<'a>,
    pub graph: &'a Graph,
    pub palette: &'a Palette,
    /// With its contestant's colour.
    pub search: Option<(&'a Trace, Color32)>,
    /// Ways through it, back to front.
    pub ways: Vec<(&'a [Id], Color32)>,
    pub faults: Option<&'a Judged>,
    pub has_yarn: bool,
}

impl GraphScene<'_> {
    pub fn shapes(&self, parts: &GraphParts) -> Vec<Shape> {
        let mut lit = HashMap::new();
        for &(nodes, colour) in &self.ways {
            lit.extend(
                self.edges_along(nodes.windows(2).map(|it| [it[0], it[1]])).map(|it| (it, colour)),
            );
        }
        let drops = self.faults.iter().flat_map(|judged| judged.drops.iter().copied());
        let drops: HashSet<usize> = self.edges_along(drops).collect();
        let mut shapes = Vec::new();
        for edge in &parts.edges {
            self.edge(
                edge,
                lit.get(&edge.index).copied(),
                drops.contains(&edge.index),
                &mut shapes,
            );
        }
        parts.nodes.iter().for_each(|node| self.node(node, &mut shapes));
        shapes
    }

    fn edges_along(&self, moves: impl Iterator<Item = [Id; 2]>) -> impl Iterator<Item = usize> {
        moves.filter_map(|[from, to]| Some(self.graph.exit_between(from, to)?.edge))
    }

    fn edge(&self, edge: &GraphEdge, lit: Option<Color32>, is_drop: bool, shapes: &mut Vec<Shape>) {
        let Self { canvas, palette, .. } = *self;
        let Some(&Edge { from, to, is_two_way, .. }) = self.graph.edges.get(edge.index) else {
            return;
        };
        let mut line: Vec<Pos2> =
            edge.figure.line.iter().map(|&at| canvas.point(at.into())).collect();
        if line.len() < 2 || !Rect::from_points(&line).expand(8.0).intersects(canvas.rect) {
            return;
        }
        // The edge by which the search came to a node.
        let in_tree = self.search.filter(|(trace, _)| {
            let parent = |node| Some(trace.place(trace.facts(node)?.parent?));
            parent(to) == Some(from) || (is_two_way && parent(from) == Some(to))
        });
        let stroke = match (lit, in_tree) {
            (Some(colour), _) => Stroke::new(canvas.size(0.085, 2.0), colour),
            (_, Some((_, colour))) => {
                Stroke::new(canvas.size(0.045, 1.2), palette.tint(colour, 0.85))
            }
            _ => Stroke::new(canvas.size(0.035, 0.8), palette.wall),
        };
        if is_drop {
            let halo = Stroke::new(canvas.size(0.24, 4.0), palette.tint(palette.problem, 0.5));
            let dash = canvas.size(0.13, 3.0);
            shapes.extend(Shape::dashed_line(&line, halo, dash, dash));
        }
        if !is_two_way && canvas.cell_size() >= FOR_DETAIL {
            let head = edge.figure.arrowhead().map(|at| canvas.point(at.into()));
            // A thick line would blunt the tip.
            let base = head[1].lerp(head[2], 0.5);
            line.retain(|at| at.distance(head[0]) > base.distance(head[0]));
            line.push(base);
            shapes.push(Shape::convex_polygon(head.into(), stroke.color, Stroke::NONE));
        }
        shapes.push(Shape::line(line, stroke));
    }

    /// As in a maze, an open node has a ring in it, and an expanded one is filled.
    fn node(&self, GraphNode { id, figure }: &GraphNode, shapes: &mut Vec<Shape>) {
        let Self { canvas, graph, palette, .. } = *self;
        let (size, body) = (canvas.size(1.0, 3.0), canvas.pill(figure));
        if !body.expand(size).intersects(canvas.rect) {
            return;
        }
        let pill = |grown: f32, fill: Color32, stroke: Stroke| {
            let rect = body.expand(grown * size);
            Shape::from(egui::epaint::RectShape::new(
                rect,
                rect.height() / 2.0,
                fill,
                stroke,
                StrokeKind::Inside,
            ))
        };
        let ring = |grown, share, colour| {
            pill(grown, Color32::TRANSPARENT, Stroke::new(canvas.size(share, 1.0), colour))
        };
        let facts = self.search.and_then(|(trace, colour)| Some((trace.facts(*id)?, colour)));
        let fill = match facts {
            Some((facts, colour)) if facts.expanded.is_some() => palette.tint(colour, 0.42),
            _ => palette.floor,
        };
        let rim = match *id {
            node if node == graph.start => palette.start,
            node if graph.is_goal(node) => palette.goal,
            _ => palette.strong_wall,
        };
        if self.faults.is_some_and(|judged| judged.is_too_high(*id)) {
            shapes.push(ring(0.16, 0.11, palette.tint(palette.problem, 0.75)));
        }
        shapes.push(pill(0.0, fill, Stroke::new(canvas.size(0.05, 0.6), rim)));
        if let Some((facts, colour)) = facts.filter(|(facts, _)| facts.is_waiting) {
            shapes.push(ring(-0.09, if facts.expanded.is_some() { 0.03 } else { 0.06 }, colour));
        }
        let is_current = |(trace, _): (&Trace, _)| {
            trace.step() < trace.len() && trace.place_taken_at(trace.step()) == Some(*id)
        };
        shapes.extend(self.search.is_some_and(is_current).then(|| ring(0.1, 0.05, palette.text)));
        let badge = body.left_top() + 0.1 * vec2(size, size);
        if *id == graph.start {
            shapes.push(Shape::circle_filled(badge, canvas.size(0.13, 3.0), palette.start));
        }
        let badge =
            if *id == graph.start { pos2(body.right() - 0.1 * size, badge.y) } else { badge };
        shapes.extend(graph.is_goal(*id).then(|| match self.has_yarn {
            true => yarn(badge, canvas.size(0.22, 5.0), palette),
            false => star(
                badge,
                canvas.size(0.22, 5.0),
                palette.goal,
                Stroke::new(2.0, palette.goal_edge),
            ),
        }));
    }
}
