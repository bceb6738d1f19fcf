//! Paints all of a level that never moves: its floor, mud, ice and bridges, and walls with height and shadow.

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap};

use super::stage_sprite::OnStage;
use super::theme::{Colours, Theme};
use crate::game::board::{centre_of, extent, side_line};
use crate::game::prelude::*;
use crate::generate::Dice;

/// In cells, as are all lengths here.
pub(super) const WALL_WIDTH: f32 = 0.24;
const WALL_HEIGHT: f32 = 0.14;
/// How far the top of a wall is drawn from its line.
pub(super) const TOP_OF_WALLS: Vec2 = Vec2::new(0.0, -0.25 * WALL_HEIGHT);
/// Room round the maze for the outer wall and its shadow.
pub(super) const MARGIN: f32 = 0.4;

const MUD: Color32 = hex(0x96683c);
const WOOD: Color32 = hex(0xc9955a);
const ICE: Color32 = hex(0x9fdcf5);
const WATER: Color32 = hex(0x5b9fd6);

#[derive(Component)]
#[require(OnStage)]
pub(crate) struct Scenery {
    pub maze: Arc<Maze>,
    pub ice: Vec<Id>,
    pub theme: Theme,
}

impl Scenery {
    /// With the margin.
    pub(super) fn size(&self) -> Vec2 {
        extent(self.maze.grid()) + 2.0 * MARGIN
    }

    pub(super) fn paint(&self, pixels_a_cell: f32) -> Pixmap {
        let size = (self.size() * pixels_a_cell).round().max(Vec2::ONE);
        let pixmap = Pixmap::new(size.x as u32, size.y as u32).expect("the size is not zero");
        let (scale, colours) = (size / self.size(), self.theme.colours());
        let mut brush = Brush { pixmap, scale, colours, dice: Dice::new(0, 0), maze: &self.maze };
        brush.floor();
        brush.ice(&self.ice);
        brush.mud();
        let walls = brush.wall_lines();
        brush.walls(&walls);
        if self.theme.has_hedges() {
            brush.leaves(&walls, self.theme == Theme::Snow);
        } else {
            brush.blocks(&walls);
        }
        self.maze.bridge_ids().for_each(|bridge| brush.bridge(self.deck(bridge)));
        brush.pixmap
    }

    /// What a bridge hides of whoever passes under it. Its longer side runs the way that it leads.
    pub(super) fn deck(&self, bridge: Id) -> Rect {
        let half = Vec2::new(symbols::HALF_A_BRIDGE + 0.07, 0.6);
        let half = if self.maze.rails(bridge).has(Dir::RIGHT) { half } else { half.yx() };
        Rect::from_center_half_size(centre_of(self.maze.grid(), bridge), half)
    }
}

type Line = Vec<Vec2>;

pub(super) fn path(lines: impl IntoIterator<Item = Line>, is_closed: bool) -> Option<Path> {
    let mut path = PathBuilder::new();
    for line in lines {
        path.move_to(line[0].x, line[0].y);
        line[1..].iter().for_each(|corner| path.line_to(corner.x, corner.y));
        if is_closed {
            path.close();
        }
    }
    path.finish()
}

fn paint(colour: Color32) -> Paint<'static> {
    let (mut paint, [red, green, blue, alpha]) = (Paint::default(), colour.to_srgba_unmultiplied());
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

fn shaded(colour: Color32, share: f32) -> Color32 {
    colour.lerp_to_gamma(if share < 0.0 { Color32::BLACK } else { Color32::WHITE }, share.abs())
}

struct Brush<'a> {
    pixmap: Pixmap,
    scale: Vec2,
    colours: Colours,
    dice: Dice,
    maze: &'a Maze,
}

impl Brush<'_> {
    fn transform(&self, shift: Vec2) -> tiny_skia::Transform {
        let scale = tiny_skia::Transform::from_scale(self.scale.x, self.scale.y);
        scale.pre_translate(MARGIN + shift.x, MARGIN + shift.y)
    }

    fn fill(&mut self, path: Option<&Path>, colour: Color32, shift: Vec2) {
        let (transform, Some(path)) = (self.transform(shift), path) else { return };
        self.pixmap.fill_path(path, &paint(colour), FillRule::Winding, transform, None);
    }

    fn stroke(&mut self, path: Option<&Path>, width: f32, colour: Color32, shift: Vec2) {
        let (transform, Some(path)) = (self.transform(shift), path) else { return };
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = tiny_skia::Stroke { width, line_cap, line_join, ..default() };
        self.pixmap.stroke_path(path, &paint(colour), &stroke, transform, None);
    }

    fn lines(&mut self, lines: impl IntoIterator<Item = Line>, width: f32, colour: Color32) {
        self.stroke(path(lines, false).as_ref(), width, colour, Vec2::ZERO);
    }

    fn dot(&mut self, at: Vec2, radius: f32, colour: Color32) {
        self.fill(PathBuilder::from_circle(at.x, at.y, radius).as_ref(), colour, Vec2::ZERO);
    }

    /// From -1 to 1.
    fn random(&mut self) -> f32 {
        self.dice.below(2001) as f32 / 1000.0 - 1.0
    }

    fn near(&mut self, place: Vec2, reach: f32) -> Vec2 {
        place + reach * Vec2::new(self.random(), self.random())
    }

    fn cells(&self, wanted: impl Fn(Id) -> bool) -> Vec<Id> {
        self.maze.grid().ids().filter(|&id| !self.maze.is_outside(id) && wanted(id)).collect()
    }

    fn centre(&self, cell: Id) -> Vec2 {
        centre_of(self.maze.grid(), cell)
    }

    /// The cells as one shape, each shrunk towards its centre to a share of its size.
    fn outlines(&self, cells: &[Id], share: f32) -> Option<Path> {
        let outline = |&cell: &Id| {
            let corners = self.maze.grid().outline(cell).into_iter();
            corners.map(|corner| self.centre(cell).lerp(corner.into(), share)).collect()
        };
        path(cells.iter().map(outline), true)
    }

    fn floor(&mut self) {
        let (grid, [light, dark]) = (*self.maze.grid(), self.colours.floor);
        let is_dark = |id| (grid.cell(id).x + grid.cell(id).y) % 2 == 1;
        let is_water = |id| self.maze.terrain(id) == Terrain::WATER;
        let all = self.cells(|_| true);
        for (cells, colour) in
            [(&all, light), (&self.cells(is_dark), dark), (&self.cells(is_water), WATER)]
        {
            self.fill(self.outlines(cells, 1.0).as_ref(), colour, Vec2::ZERO);
        }
        for &cell in all.iter().chain(&all) {
            let at = self.near(self.centre(cell), 0.36);
            self.dot(at, 0.018, shaded(dark, -0.13));
        }
    }

    /// Rounded patches, which run together where two of the cells have no wall between them.
    fn patches(&mut self, cells: &[Id], colour: Color32, shift: Vec2) {
        let joins = cells.iter().flat_map(|&cell| {
            let beside = self.maze.exits(cell).into_iter().map(move |side| (cell, side));
            let beside = beside.map(|(cell, side)| [cell, self.maze.follow(cell, side)]);
            beside.filter(|[cell, other]| cell < other && cells.binary_search(other).is_ok())
        });
        let joins = path(joins.map(|ends| ends.map(|end| self.centre(end)).into()), false);
        let middles = self.outlines(cells, 0.6);
        self.fill(middles.as_ref(), colour, shift);
        self.stroke(middles.as_ref(), 0.32, colour, shift);
        self.stroke(joins.as_ref(), 0.78, colour, shift);
    }

    fn ice(&mut self, cells: &[Id]) {
        let sheet = self.outlines(cells, 1.0);
        self.stroke(sheet.as_ref(), 0.05, shaded(ICE, -0.12), Vec2::ZERO);
        self.fill(sheet.as_ref(), ICE, Vec2::ZERO);
        self.stroke(sheet.as_ref(), 0.012, shaded(ICE, 0.35), Vec2::ZERO);
        for &cell in cells {
            let (at, along) = (self.near(self.centre(cell), 0.13), Vec2::new(0.13, -0.13));
            let beside = at + Vec2::new(0.11, 0.03);
            let glints =
                [vec![at - along, at + along], vec![beside - along / 2.0, beside + along / 2.0]];
            self.lines(glints, 0.035, shaded(ICE, 0.75));
        }
    }

    fn mud(&mut self) {
        let cells = self.cells(|id| self.maze.entry_cost(id) > 1);
        self.patches(&cells, shaded(MUD, -0.2), Vec2::new(0.0, -0.02));
        self.patches(&cells, MUD, Vec2::new(0.0, 0.015));
        for cell in cells {
            for offset in [Vec2::new(-0.13, -0.08), Vec2::new(0.12, 0.17)] {
                let at = self.near(self.centre(cell) + offset, 0.04);
                let ripple = [[-0.1, 0.03], [-0.04, 0.0], [0.04, 0.0], [0.1, 0.03]];
                self.lines([ripple.map(|to| at + Vec2::from(to)).into()], 0.035, shaded(MUD, 0.22));
            }
        }
    }

    /// Every thin wall once, the outer wall, and the sides of solid cells that face open ones.
    fn wall_lines(&self) -> Vec<Line> {
        let (maze, mut lines) = (self.maze, Vec::new());
        for cell in self.cells(|_| true) {
            let is_drawn_here = |side| {
                let other = maze.grid().step(cell, side);
                match (maze.is_open(cell), maze.is_open(other)) {
                    (true, true) => cell < other,
                    (is_open, _) => is_open,
                }
            };
            let shut = maze.sides(cell).without(maze.exits(cell));
            let inner =
                shut.without(maze.tunnel_sides(cell).union(maze.rails(cell))).keep(is_drawn_here);
            // A bridge has rails in place of walls, and rests on a post at each corner.
            for corner in
                maze.rails(cell).into_iter().flat_map(|rail| side_line(maze.grid(), cell, rail))
            {
                lines.push(vec![corner, corner.lerp(self.centre(cell), 0.1)]);
            }
            let sides = inner.union(maze.border_sides(cell));
            lines.extend(sides.into_iter().map(|side| side_line(maze.grid(), cell, side)));
        }
        lines
    }

    fn bridge(&mut self, deck: Rect) {
        let along = if deck.height() > deck.width() { Vec2::Y } else { Vec2::X };
        let (length, width) = (deck.half_size().max_element(), deck.half_size().min_element());
        let at = |ahead: f32, aside: f32| deck.center() + along * ahead + along.perp() * aside;
        let slab = |from: f32, to: f32, half: f32| {
            path([vec![at(from, -half), at(to, -half), at(to, half), at(from, half)]], true)
        };
        for reach in [0.06, 0.13, 0.2, 0.27] {
            let shadow = slab(-0.42, 0.42, width + reach);
            self.fill(shadow.as_ref(), Color32::from_black_alpha(34), Vec2::ZERO);
        }
        self.fill(slab(-length, length, width).as_ref(), shaded(WOOD, -0.45), Vec2::ZERO);
        const PLANKS: u8 = 7;
        let pitch = 2.0 * length / f32::from(PLANKS);
        for from in (0..PLANKS).map(|plank| f32::from(plank) * pitch - length) {
            let colour = shaded(WOOD, 0.08 * self.random());
            self.fill(
                slab(from + 0.01, from + pitch - 0.01, width - 0.02).as_ref(),
                colour,
                Vec2::ZERO,
            );
        }
        for aside in [0.05 - width, width - 0.05] {
            let ends = [0.06 - length, length - 0.06].map(|ahead| at(ahead, aside));
            self.lines([ends.into()], 0.09, shaded(WOOD, -0.4));
            self.lines([ends.into()], 0.04, shaded(WOOD, -0.1));
            for post in [ends[0], at(0.0, aside), ends[1]] {
                self.dot(post, 0.065, shaded(WOOD, -0.45));
                self.dot(post, 0.035, shaded(WOOD, 0.15));
            }
        }
    }

    fn solid_cells(&self) -> Vec<Id> {
        self.cells(|id| !self.maze.is_open(id))
    }

    /// The same shape is drawn again and again, higher each time. Its top lies on the grid's lines.
    fn walls(&mut self, lines: &[Line]) {
        let (walls, solid) = (path(lines.to_vec(), false), self.outlines(&self.solid_cells(), 1.0));
        let shadow = Vec2::new(0.04, WALL_HEIGHT + 0.03);
        for blur in [0.0, 0.06, 0.12] {
            self.stroke(walls.as_ref(), WALL_WIDTH + blur, Color32::from_black_alpha(17), shadow);
        }
        let Colours { wall_side, wall_top, .. } = self.colours;
        for (depth, colour) in [(0.75, wall_side), (0.25, wall_side), (-0.25, wall_top)] {
            let shift = Vec2::new(0.0, depth * WALL_HEIGHT);
            self.fill(solid.as_ref(), colour, shift);
            self.stroke(walls.as_ref(), WALL_WIDTH, colour, shift);
        }
    }

    /// Places on top of the walls, about `gap` apart, each with the way that its wall runs.
    fn along(lines: &[Line], gap: f32) -> Vec<(Vec2, Vec2)> {
        let (mut places, top) = (Vec::new(), TOP_OF_WALLS);
        for line in lines {
            let mut ahead = gap / 2.0;
            for piece in line.windows(2) {
                let (way, length) = (piece[1] - piece[0]).normalize_and_length();
                while ahead < length {
                    places.push((piece[0] + way * ahead + top, way));
                    ahead += gap;
                }
                ahead -= length;
            }
        }
        places
    }

    fn leaves(&mut self, lines: &[Line], has_snow: bool) {
        let mut places: Vec<_> = Self::along(lines, 0.13).into_iter().map(|(at, _)| at).collect();
        for cell in self.solid_cells() {
            places.extend((0..26).map(|_| self.near(self.centre(cell), 0.42)));
        }
        let Colours { wall_top, on_walls, .. } = self.colours;
        for &place in &places {
            let (at, radius) = (self.near(place, 0.06), 0.04 + 0.017 * self.random());
            let shade = if self.dice.percent(55) { 0.13 } else { -0.13 };
            self.dot(at, radius, shaded(wall_top, shade));
        }
        for place in places {
            let at = self.near(place, 0.04);
            if has_snow && self.dice.percent(45) {
                let radius = 0.045 + 0.02 * self.random();
                self.dot(at - Vec2::new(0.0, 0.02), radius, on_walls);
            } else if !has_snow && self.dice.percent(3) {
                self.dot(at, 0.04, on_walls);
                self.dot(at, 0.014, hex(0xf2c230));
            }
        }
    }

    fn blocks(&mut self, lines: &[Line]) {
        let Colours { wall_top, on_walls, .. } = self.colours;
        let (joint, lift) = (shaded(wall_top, -0.2), TOP_OF_WALLS);
        self.stroke(self.outlines(&self.solid_cells(), 0.72).as_ref(), 0.02, joint, lift);
        for line in lines {
            for (at, way) in Self::along(std::slice::from_ref(line), 1.0 / 3.0) {
                let (across, face) = (way.perp() * 0.1, at + way * 0.1 - Vec2::new(0.0, 0.03));
                self.lines([vec![at - across, at + across]], 0.02, joint);
                // On top of the wall that this one joins, a glint would give it away in the dark.
                let is_at_end = line.last().is_some_and(|end| end.distance(face) < WALL_WIDTH);
                if !is_at_end && self.dice.percent(55) {
                    let glint = vec![face - way * 0.02, face + way * 0.04];
                    self.lines([glint], 0.05, shaded(wall_top, 0.18));
                } else if self.dice.percent(9) {
                    let moss = self.near(at, 0.05);
                    self.dot(moss, 0.05, on_walls);
                }
            }
        }
    }
}
