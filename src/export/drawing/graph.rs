//! A graph as shapes. The start has a thick rim and a goal a double one, for printers without colour.

use tiny_skia::{Path, PathBuilder, Point, Rect};

use super::{Colour, Drawing, Shape, polygon, polyline};
use crate::generate::{accents, lettering};
use crate::graph::{Diagram, Graph, NodeFigure};
use crate::maze::{Id, slices};
use crate::teach::Language;

/// The height of a node.
const NODE: f32 = 32.0;
const LINE: f32 = 1.2;
const ROUTE_LINE: f32 = 3.2;
/// From the middle of a capital or a digit down to its baseline, in ems.
const TO_BASELINE: f32 = 0.36;
const EDGE_COLOUR: Colour = Colour([70, 76, 86]);
const H_COLOUR: Colour = Colour([20, 80, 170]);

pub(crate) struct GraphFigure<'a> {
    pub graph: &'a Graph,
    pub route: &'a [Id],
    /// Nodes to ring, each in its colour.
    pub ringed: &'a [(Id, Colour)],
    pub shows_h: bool,
    pub language: Language,
}

/// On one line, and without the control characters that XML forbids.
pub(crate) fn printable(text: &str) -> String {
    let is_unprintable = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    accents::composed(text).replace(is_unprintable, " ")
}

/// The note for names that a PNG or a PDF cannot show in full.
pub(crate) fn missing_in_names(graph: &Graph) -> Option<String> {
    graph.nodes.iter().find_map(|node| lettering::missing_note(&printable(&node.name)))
}

impl<'a> GraphFigure<'a> {
    /// The size of a cost in its drawing.
    pub const NUMBER_SIZE: f32 = NODE * Diagram::NUMBER_SIZE;

    /// It shows h if any node has one.
    pub fn new(graph: &'a Graph, route: &'a [Id], language: Language) -> Self {
        let shows_h = graph.nodes.iter().any(|node| node.h > 0.0);
        Self { graph, route, ringed: &[], shows_h, language }
    }

    pub async fn draw(&self) -> Drawing {
        let (graph, diagram) = (self.graph, Diagram::of(self.graph));
        let mut is_on_route = vec![false; graph.edges.len()];
        let mut visits = vec![false; graph.nodes.len()];
        self.route.iter().for_each(|&node| visits[node as usize] = true);
        let exits = self.route.windows(2).filter_map(|it| graph.exit_between(it[0], it[1]));
        exits.for_each(|exit| is_on_route[exit.edge] = true);

        let (mut lines, mut costs, mut nodes) = (Vec::new(), Vec::new(), Vec::new());
        for ((edge, figure), is_on_route) in graph.edges.iter().zip(&diagram.edges).zip(is_on_route)
        {
            let (colour, width) =
                if is_on_route { (Colour::ROUTE, ROUTE_LINE) } else { (EDGE_COLOUR, LINE) };
            let mut line: Vec<Point> = figure.line.iter().copied().map(at).collect();
            if !edge.is_two_way {
                let corners @ [tip, one, other] = figure.arrowhead().map(at);
                // A thick line would blunt the tip.
                let base = Point::from_xy((one.x + other.x) / 2.0, (one.y + other.y) / 2.0);
                while line.len() > 1
                    && line.pop_if(|it| it.distance(tip) < base.distance(tip)).is_some()
                {
                }
                line.push(base);
                lines.extend(polygon(corners).map(|head| (colour, Shape::Fill(head))));
            }
            lines.extend(polyline(line).finish().map(|line| (colour, Shape::Stroke(line, width))));
            costs.extend(self.cost(edge.cost, at(figure.cost_label)));
            slices::pause().await;
        }
        for ((node, figure), visits) in graph.ids().zip(&diagram.nodes).zip(visits) {
            nodes.extend(self.node(node, figure, visits));
            slices::pause().await;
        }
        let Point { x: width, y: height } = at(diagram.size);
        let mut drawing = Drawing::blank(width.ceil(), height.ceil());
        [lines, costs, nodes].into_iter().for_each(|shapes| drawing.add(shapes));
        drawing
    }

    fn number(&self, amount: f64) -> String {
        self.language.decimal(Diagram::number_text(amount))
    }

    /// On a white patch, which breaks its line.
    fn cost(&self, cost: f64, middle: Point) -> impl Iterator<Item = (Colour, Shape)> {
        let (text, size) = (self.number(cost), Self::NUMBER_SIZE);
        let (width, height) = (size * (lettering::width(&text) + 0.3), 1.1 * size);
        let patch = Rect::from_xywh(middle.x - width / 2.0, middle.y - height / 2.0, width, height);
        let patch = patch.map(|patch| (Colour::WHITE, Shape::Rectangles(vec![patch])));
        patch.into_iter().chain([(Colour::BLACK, centred(text, middle, size))])
    }

    fn node(&self, node: Id, figure: &NodeFigure, is_on_route: bool) -> Vec<(Colour, Shape)> {
        let (is_start, is_goal) = (node == self.graph.start, self.graph.is_goal(node));
        let rim =
            |colour, outwards, width| Some((colour, Shape::Stroke(pill(figure, outwards)?, width)));
        let floor = match () {
            () if is_start => Colour::START.mixed(Colour::WHITE, 0.7),
            () if is_goal => Colour::GOAL.mixed(Colour::WHITE, 0.7),
            () if is_on_route => Colour::ROUTE.mixed(Colour::WHITE, 0.85),
            () => Colour::WHITE,
        };
        let mut shapes = Vec::from_iter(pill(figure, 0.0).map(|pill| (floor, Shape::Fill(pill))));
        shapes.extend(match is_start {
            true => rim(Colour::BLACK, -0.8, 2.8),
            false => rim(Colour::BLACK, 0.0, LINE),
        });
        shapes.extend(
            rim(Colour::BLACK, if is_start { -3.8 } else { -2.6 }, 0.9).filter(|_| is_goal),
        );
        let rings = self.ringed.iter().filter(|(ringed, _)| *ringed == node);
        shapes.extend(rings.filter_map(|&(_, colour)| rim(colour, 2.2, 3.0)));
        let name = printable(self.graph.name(node));
        shapes.push((Colour::BLACK, centred(name, at(figure.centre), NODE * Diagram::NAME_SIZE)));
        if self.shows_h {
            let text = format!("h = {}", self.number(self.graph.nodes[node as usize].h));
            shapes.push((H_COLOUR, centred(text, at(figure.h_label), Self::NUMBER_SIZE)));
        }
        shapes
    }
}

fn at([x, y]: [f32; 2]) -> Point {
    Point::from_xy(NODE * x, NODE * y)
}

fn centred(text: String, middle: Point, size: f32) -> Shape {
    Shape::Text { text, anchor: middle + Point::from_xy(0.0, TO_BASELINE * size), size }
}

/// A node's outline, moved `outwards`.
fn pill(figure: &NodeFigure, outwards: f32) -> Option<Path> {
    /// How far along its tangents a cubic curve's controls lie, for a quarter of a circle.
    const ROUNDNESS: f32 = 0.5523;
    let (Point { x, y }, radius) = (at(figure.centre), NODE / 2.0 + outwards);
    let (straight, pull) = (NODE * (figure.width - 1.0) / 2.0, ROUNDNESS * radius);
    let mut path = PathBuilder::new();
    path.move_to(x - straight, y - radius);
    for side in [1.0, -1.0] {
        let (end, radius, pull) = (x + side * straight, side * radius, side * pull);
        path.line_to(end, y - radius);
        path.cubic_to(end + pull, y - radius, end + radius, y - pull, end + radius, y);
        path.cubic_to(end + radius, y + pull, end + pull, y + radius, end, y + radius);
    }
    path.close();
    path.finish()
}
