//! What is drawn in the cells. Each symbol has a shape of its own, so a print needs no colour.

use tiny_skia::{PathBuilder, Point};

use super::figure::Door;
use super::tracing::trace;
use super::{BATCH, Colour, Figure, Shape, polygon, polyline};
use crate::export::symbols;
use crate::maze::{Id, Terrain, slices};
use crate::solve::Route;

/// With more goals or portals than this, they are only coloured cells.
const MOST_SYMBOLS: usize = 2000;

/// In a maze of more cells than this, waves and costs would be too small to see.
const MOST_CELLS_WITH_TEXTURE: u32 = 10_000;

pub(super) struct CellSymbols<'a> {
    figure: &'a Figure<'a>,
    has_shapes: bool,
}

type Shapes = Vec<(Colour, Shape)>;

impl<'a> CellSymbols<'a> {
    pub fn new(figure: &'a Figure<'a>) -> Self {
        let count = figure.maze.goal_ids().len().max(figure.maze.portal_ids().len());
        Self { figure, has_shapes: figure.scale.is_detailed() && count <= MOST_SYMBOLS }
    }

    /// The colour that stands in for a cell's symbol where there is no room for its shape.
    pub fn cell_colour(&self, id: Id) -> Option<Colour> {
        let Figure { maze, shows_ends, .. } = *self.figure;
        match id {
            _ if self.has_shapes => None,
            _ if shows_ends && id == maze.start_id() => Some(Colour::START),
            _ if shows_ends && maze.is_goal(id) => Some(Colour::GOAL),
            _ if maze.has_portal(id) => Some(Colour::PORTAL),
            _ => (maze.is_bridge(id) && !self.figure.is_woven()).then_some(Colour::GROUND),
        }
    }

    pub fn has_cat_and_fish(&self) -> bool {
        self.has_shapes && self.figure.shows_ends && self.figure.cat_and_fish
    }

    pub async fn draw(&self) -> Shapes {
        let (Figure { maze, scale, route, shows_ends, .. }, mut shapes) = (self.figure, Vec::new());
        if scale.is_detailed() && maze.grid().len() <= MOST_CELLS_WITH_TEXTURE {
            self.texture(&mut shapes);
        }
        if let Some(route) = route {
            self.route(route, &mut shapes).await;
        }
        if self.has_shapes {
            self.portals(&mut shapes);
            if *shows_ends && !self.has_cat_and_fish() {
                self.ends(&mut shapes);
            }
            self.arrows(&mut shapes);
        }
        shapes
    }

    /// The width of the room for a symbol.
    fn unit(&self) -> f32 {
        self.figure.symbol_size() * self.figure.scale.pitch()
    }

    /// A place given in those widths from the centre of a cell.
    fn near(&self, cell: Id, (x, y): (f32, f32)) -> Point {
        self.figure.scale.centre(cell) + Point::from_xy(x * self.unit(), y * self.unit())
    }

    fn line(&self, cell: Id, corners: impl IntoIterator<Item = (f32, f32)>) -> PathBuilder {
        polyline(corners.into_iter().map(|corner| self.near(cell, corner)))
    }

    fn polygon(&self, cell: Id, corners: impl IntoIterator<Item = (f32, f32)>) -> Option<Shape> {
        polygon(corners.into_iter().map(|corner| self.near(cell, corner))).map(Shape::Fill)
    }

    fn label(&self, cell: Id, text: String, size: f32) -> Shape {
        let anchor = self.near(cell, (0.0, 0.36 * size));
        Shape::Text { text, anchor, size: size * self.unit() }
    }

    /// Waves on water, and the cost in each mud cell unless all mud has the usual cost of 5.
    /// In print, such mud is dotted.
    fn texture(&self, shapes: &mut Shapes) {
        let (maze, pitch) = (self.figure.maze, self.figure.scale.pitch());
        let has_odd_costs = maze.grid().ids().any(|id| !matches!(maze.entry_cost(id), 0 | 1 | 5));
        for id in maze.grid().ids() {
            if maze.terrain(id) == Terrain::WATER {
                let crests = [(-0.3, 0.07), (-0.1, -0.07), (0.1, 0.07), (0.3, -0.07)];
                let wave = self.line(id, crests).finish();
                shapes.extend(
                    wave.map(|wave| (self.ink(Colour::WAVE), Shape::Stroke(wave, 0.07 * pitch))),
                );
            } else if has_odd_costs && maze.entry_cost(id) > 1 {
                shapes.push((
                    self.ink(Colour::EARTH),
                    self.label(id, maze.entry_cost(id).to_string(), 0.6),
                ));
            } else if self.figure.is_for_print && maze.entry_cost(id) > 1 {
                let mut dots = PathBuilder::new();
                for dot in [(-0.2, -0.2), (0.22, -0.12), (-0.12, 0.2), (0.18, 0.22), (0.0, 0.0)] {
                    let Point { x, y } = self.near(id, dot);
                    dots.push_circle(x, y, 0.04 * pitch);
                }
                shapes
                    .extend(dots.finish().map(|dots| (self.ink(Colour::EARTH), Shape::Fill(dots))));
            }
        }
    }

    /// The colour for a symbol, which in print is dark enough to survive as a grey.
    fn ink(&self, colour: Colour) -> Colour {
        if self.figure.is_for_print { colour.mixed(Colour::BLACK, 0.35) } else { colour }
    }

    async fn route(&self, route: &Route, shapes: &mut Shapes) {
        let Figure { maze, scale, .. } = self.figure;
        let share = if self.figure.is_woven() { 0.26 } else { 0.2 };
        let width = (share * scale.pitch()).max(1.0);
        for (first, _) in route.ids().iter().enumerate().step_by(BATCH) {
            let cells = &route.ids()[first..route.ids().len().min(first + BATCH + 1)];
            let heading =
                |index: usize| maze.grid().touching(*cells.get(index)?, *cells.get(index + 1)?);
            let mut path = PathBuilder::new();
            for (index, Point { x, y }) in cells.iter().map(|&cell| scale.centre(cell)).enumerate()
            {
                match index.checked_sub(1).and_then(heading) {
                    None if index > 0
                        && let Some(bridge) =
                            maze.bridge_between(cells[index - 1], cells[index]) =>
                    {
                        // The line goes in under one rail, and comes out under the other.
                        let middle = scale.centre(bridge);
                        let (dx, dy) = (0.5 * (x - middle.x), 0.5 * (y - middle.y));
                        path.line_to(middle.x - dx, middle.y - dy);
                        path.move_to(middle.x + dx, middle.y + dy);
                        path.line_to(x, y);
                    }
                    // The line breaks off where the route takes a portal.
                    None => path.move_to(x, y),
                    Some(_)
                        if let Some(arc) =
                            maze.grid().arc_between(cells[index - 1], cells[index]) =>
                    {
                        trace(&mut path, scale, arc, true);
                    }
                    came if came != heading(index) || !maze.grid().is_square() => {
                        path.line_to(x, y)
                    }
                    _ => {}
                }
            }
            shapes.extend(path.finish().map(|path| (Colour::ROUTE, Shape::Stroke(path, width))));
            slices::pause().await;
        }
    }

    /// A lettered diamond at each end.
    fn portals(&self, shapes: &mut Shapes) {
        const REACH: f32 = 0.48;
        for (index, pair) in self.figure.maze.portal_ids().iter().enumerate() {
            let letters = symbols::portal_letters(index);
            for &end in pair {
                let corners = symbols::PORTAL.map(|[x, y]| (REACH * x, REACH * y));
                shapes.extend(
                    self.polygon(end, corners).map(|diamond| (self.ink(Colour::PORTAL), diamond)),
                );
                let size = REACH * symbols::portal_font_size(&letters);
                shapes.push((Colour::WHITE, self.label(end, letters.clone(), size)));
            }
        }
    }

    /// A disc for the start, and a star for each goal.
    fn ends(&self, shapes: &mut Shapes) {
        let maze = self.figure.maze;
        // Small and in a corner where the cell has another symbol, such as a portal's letter.
        let fit =
            |is_shared, corner: f32| if is_shared { (0.5, 0.27 * corner) } else { (1.0, 0.0) };
        let start = maze.start_id();
        for &goal in maze.goal_ids() {
            let (size, shift) = fit(maze.has_portal(goal) || goal == start, 1.0);
            let corners = symbols::star()
                .map(|[x, y]| (shift + 0.42 * size * x, shift + 0.03 + 0.42 * size * y));
            shapes.extend(self.polygon(goal, corners).map(|star| (self.ink(Colour::GOAL), star)));
        }
        let (size, shift) = fit(maze.has_portal(start) || maze.is_goal(start), -1.0);
        let Point { x, y } = self.near(start, (shift, shift));
        let disc = PathBuilder::from_circle(x, y, 0.3 * size * self.unit());
        shapes.extend(disc.map(|disc| (self.ink(Colour::START), Shape::Fill(disc))));
    }

    /// An arrow outside each door.
    fn arrows(&self, shapes: &mut Shapes) {
        let [way_in, way_out] = self.figure.doors();
        let way_out = if way_out == way_in { None } else { way_out };
        for (door, tail, tip, colour) in
            [(way_in, 1.5, 0.7, Colour::START), (way_out, 0.7, 1.5, Colour::GOAL)]
        {
            let arrow = door.and_then(|door| self.arrow(door, tail, tip));
            shapes.extend(arrow.map(|arrow| (self.ink(colour), arrow)));
        }
    }

    /// An arrow whose tail and tip lie so many cells out from the centre of a door's cell.
    fn arrow(&self, door: Door, tail: f32, tip: f32) -> Option<Shape> {
        let (cell, mut outward) = (door.cell, door.outward(self.figure.maze.grid()));
        // It stands outside the corridors, so it need not be narrow like them.
        outward.scale(1.0 / self.figure.symbol_size());
        let Point { x: dx, y: dy } = outward;
        let neck = (tail + tip) / 2.0;
        let half = [(tail, 0.09), (neck, 0.09), (neck, 0.3)];
        let other_half = half.iter().rev().map(|&(out, aside)| (out, -aside));
        let outline = half.iter().copied().chain([(tip, 0.0)]).chain(other_half);
        self.polygon(
            cell,
            outline.map(|(out, aside)| (out * dx - aside * dy, out * dy + aside * dx)),
        )
    }
}
