//! A small maze to work on by hand: a grid, and in each cell its name, its cost and its h.

use tiny_skia::{PathBuilder, Point};

use super::{Colour, Drawing, Figure, Scale, Shape, polygon};
use crate::export::symbols;
use crate::generate::lettering;
use crate::maze::{Id, Maze, Shape as GridShape, Terrain};
use crate::solve::Route;
use crate::teach::Language;

pub(crate) struct Labelled<'a> {
    pub maze: &'a Maze,
    pub name: &'a (dyn Fn(Id) -> String + Sync),
    pub guess: &'a (dyn Fn(Id) -> f64 + Sync),
    /// Its cells are tinted, since a line would run through their names.
    pub route: Option<&'a Route>,
    /// Cells to ring, each in its colour.
    pub ringed: &'a [(Id, Colour)],
    pub language: Language,
}

/// To two decimals at most.
pub(crate) fn cost_text(cost: f64) -> String {
    ((cost * 100.0).round() / 100.0).to_string()
}

impl Labelled<'_> {
    pub async fn draw(&self) -> Drawing {
        let (maze, grid) = (self.maze, self.maze.grid());
        // Without mud and portals, whose usual symbols would cover the names.
        let mut bare = maze.clone();
        maze.portal_ids().iter().for_each(|&[end, _]| bare.remove_portal_at(end));
        let open = || grid.ids().filter(|&id| maze.is_open(id));
        open()
            .filter(|&id| maze.entry_cost(id) > 1)
            .for_each(|id| bare.set_terrain(id, Terrain::FLOOR));
        let tint = |id| {
            let floor = Colour::of(maze.terrain(id));
            let is_on_route = self.route.is_some_and(|route| route.ids().contains(&id));
            if is_on_route {
                Some(Colour::VISITED.mixed(floor.unwrap_or(Colour::WHITE), 0.5))
            } else {
                floor
            }
        };
        let scale = Scale::roomy(&bare);
        let mut drawing =
            Figure { shows_ends: false, tint: &tint, ..Figure::new(&bare, scale, None) }
                .draw()
                .await;
        let outlines = open().filter_map(|id| {
            let corners = grid.outline(id).into_iter().map(|it| scale.point(it.map(f64::from)));
            Some((Colour::RULE, Shape::Stroke(polygon(corners)?, 0.3)))
        });
        // Under the walls, which are the last layer.
        let walls = drawing.layers.pop();
        drawing.add(outlines.collect());
        drawing.layers.extend(walls);
        drawing.add(open().flat_map(|id| self.labels(scale, id)).collect());
        // The usual margin is for the arrows at the doors, which this has none of.
        let spare = scale.margin() - 4.0;
        let mut cropped = Drawing::blank(drawing.width - 2.0 * spare, drawing.height - 2.0 * spare);
        cropped.place(drawing, 1.0, Point::from_xy(-spare, -spare));
        cropped
    }

    fn labels(&self, scale: Scale, id: Id) -> Vec<(Colour, Shape)> {
        let maze = self.maze;
        let room = match maze.shape() {
            GridShape::Square if maze.tunnel_count() > 0 => 0.7,
            GridShape::Square => 1.0,
            GridShape::Hex | GridShape::Polar => 0.9,
            GridShape::Triangle => 0.8,
        };
        let size = room * scale.pitch();
        let at = |x: f32, y: f32| scale.centre(id) + Point::from_xy(x * size, y * size);
        let write = |text: String, y, height: f32| {
            let size = size * height.min(0.8 / lettering::width(&text));
            (Colour::BLACK, Shape::Text { text, anchor: at(0.0, y), size })
        };
        let (name, cost) = ((self.name)(id), maze.entry_cost(id));
        let beside = 0.13 * lettering::width(&name) + 0.11;
        let above = [
            (cost > 1).then(|| self.language.message("page-cost", &[("cost", &cost.to_string())])),
            maze.partner(id).map(|other| format!("→{}", (self.name)(other))),
        ];
        let above = above.into_iter().flatten().reduce(|one, other| format!("{one} {other}"));
        let guess = format!("h {}", self.language.decimal(cost_text((self.guess)(id))));
        let mut shapes = vec![write(name, 0.09, 0.26), write(guess, 0.32, 0.17)];
        shapes.extend(above.map(|text| write(text, -0.21, 0.17)));
        let circle = |Point { x, y }, radius| PathBuilder::from_circle(x, y, radius * size);
        if id == maze.start_id() {
            let disc = circle(at(-beside, 0.0), 0.08);
            shapes.extend(disc.map(|disc| (Colour::START, Shape::Fill(disc))));
        }
        if maze.is_goal(id) {
            let star =
                polygon(symbols::star().map(|[x, y]| at(beside + 0.02 + 0.12 * x, 0.12 * y)));
            shapes.extend(star.map(|star| (Colour::GOAL, Shape::Fill(star))));
        }
        for &(_, colour) in self.ringed.iter().filter(|(cell, _)| *cell == id) {
            shapes
                .extend(circle(at(0.0, 0.0), 0.43).map(|ring| (colour, Shape::Stroke(ring, 1.0))));
        }
        shapes
    }
}
