//! All that lies over the cells of a pane: the search's lines, the route, the trail, the crowd and the figures.

use bevy_egui::egui::Shape;

use super::canvas::{Canvas, Canvases};
use super::graph_drawing::GraphScene;
use super::graph_parts::GraphParts;
use crate::game::actors::{Figure, Pen, Pose, Speck, Trail, Walker};
use crate::game::board::{Board, Carving};
use crate::game::pathfinding::{Contestant, HeuristicCheck, Judged, Pane, Run, Searches};
use crate::game::player::Player;
use crate::game::prelude::*;
use crate::game::view::fog::Fog;
use crate::problem::Assessment;

/// In points: the smallest cells that have room for a stack's line, and for a dark edge to the route.
const FOR_A_LINE: f32 = 4.0;
const FOR_AN_EDGE: f32 = 8.0;
const MOST_JUMPS: usize = 3000;
const MOST_FAULTS: usize = 4000;
/// With more in view, they could not be told from the route.
const MOST_WAYPOINTS: usize = 4000;

/// A thin line from the start through these cells, in every pane.
#[derive(Component, Default)]
pub(crate) struct RouteLine(pub Vec<Id>);

/// A pane's shapes, back to front, and the viewport that they are clipped to.
#[derive(Component, Default, PartialEq)]
pub(crate) struct Drawing {
    pub shapes: Vec<Shape>,
    pub viewport: Rect,
}

pub(super) fn draw(
    mut panes: Query<(&Pane, &Contestant, &mut Drawing)>,
    canvases: Canvases,
    fog: Fog,
    board: Res<Board>,
    searches: Res<Searches>,
    shown: Res<Presentation>,
    palette: Res<Palette>,
    players: Query<(&Walker, &Trail, &Pose), With<Player>>,
    figures: Query<(&Figure, &Pose, Option<&Walker>, Has<Player>)>,
    specks: Query<(&Speck, &Pose)>,
    ways: Query<&RouteLine>,
    check: Res<HeuristicCheck>,
    parts: GraphParts,
) {
    // Another's moves would give away walls that the player has not seen.
    let is_hidden = |walker: &Walker| {
        !fog.may_see(walker.cell()) || walker.stride().is_some_and(|(next, _)| !fog.may_see(next))
    };
    let mut figures: Vec<_> = figures.iter().collect();
    figures.retain(|&(.., walker, is_player)| is_player || !walker.is_some_and(is_hidden));
    figures.sort_by_key(|(figure, ..)| figure.depth);
    for (pane, contestant, mut drawing) in &mut panes {
        let Some(canvas) = &canvases.get(pane.0) else {
            drawing.set_if_neq(default());
            continue;
        };
        let (run, colour) = (searches.runs.get(pane.0), contestant.colour(&palette));
        let faults =
            check.judged.as_ref().filter(|_| contestant.goes_by_own_h() || shown.editing_grid);
        if let Some(graph) = canvas.graph {
            let search = run.filter(|_| shown.search).map(|run| (&run.trace, colour));
            let under_way =
                search.filter(|(trace, _)| trace.step() < trace.len()).map(|it| it.0.way_here());
            let pointed =
                search.zip(canvases.pointed_cell()).map(|((trace, _), node)| trace.way_back(node));
            let pointed: Vec<Id> = pointed.into_iter().flatten().rev().collect();
            let ways = [
                (under_way.as_deref(), colour),
                (
                    run.filter(|_| shown.route).and_then(Run::route_shown).map(Route::ids),
                    palette.text,
                ),
                (
                    run.filter(|_| shown.best_route)
                        .and_then(|it| searches.better_route(it))
                        .map(Route::ids),
                    palette.start,
                ),
                (Some(&pointed), palette.goal),
            ];
            let ways = ways.into_iter().filter_map(|(nodes, ink)| Some((nodes?, ink))).collect();
            let scene = GraphScene {
                canvas,
                graph,
                palette: &palette,
                search,
                ways,
                faults,
                has_yarn: shown.yarn,
            };
            drawing.set_if_neq(Drawing {
                shapes: scene.shapes(&parts),
                viewport: canvas.placement.pane,
            });
            continue;
        }
        let mut lines = Lines { canvas, palette: &palette, shapes: Vec::new() };
        if !fog.is_down()
            && let Some(carving) = &board.carving
        {
            lines.carving(carving);
        }
        faults.into_iter().for_each(|judged| lines.faults(judged));
        if let Some(run) = run {
            if shown.search {
                lines.search(run, colour);
            }
            if shown.route
                && let Some(route) = run.route_shown()
            {
                let waypoints = if shown.waypoints { run.waypoints_shown() } else { None };
                let better = if shown.best_route { searches.better_route(run) } else { None };
                lines.route(
                    route,
                    if waypoints.is_some() { palette.muted } else { palette.text },
                    better,
                );
                if let Some(cells) = waypoints {
                    lines.waypoints(cells);
                }
            }
        }
        lines.crowd(&specks);
        for RouteLine(cells) in &ways {
            lines.shapes.push(canvas.line(
                cells,
                Stroke::new(canvas.size(0.08, 1.5).min(3.0), palette.start),
                0.0,
            ));
        }
        for (walker, trail, pose) in &players {
            lines.trail(walker, trail, pose, if shown.search { -0.22 } else { 0.0 });
        }
        let (cell_size, has_numbers) = (canvas.cell_size(), canvas.has_numbers);
        lines.shapes.extend(figures.iter().map(|(figure, pose, walker, _)| {
            let (at, scale) = (canvas.point(pose.place), pose.scale);
            let shape = figure.draw(&Pen { at, cell_size, scale, has_numbers, palette: &palette });
            walker.iter().fold(shape, |shape, walker| canvas.beside_bridge(walker, shape))
        }));
        drawing.set_if_neq(Drawing { shapes: lines.shapes, viewport: canvas.placement.pane });
    }
}

struct Lines<'a> {
    canvas: &'a Canvas<'a>,
    palette: &'a Palette,
    shapes: Vec<Shape>,
}

impl Lines<'_> {
    /// Between numbers it must be thinner.
    fn stroke(&self, colour: Color32) -> Stroke {
        let share = if self.canvas.has_numbers { 0.11 } else { 0.18 };
        Stroke::new(self.canvas.size(share, 2.0).min(7.0), colour)
    }

    fn carving(&mut self, carving: &Carving) {
        let Self { canvas, palette, shapes } = self;
        let stroke = Stroke::new(canvas.size(0.18, 1.0).min(7.0), palette.highlight);
        shapes.push(canvas.line(carving.builder.trail(), stroke, 0.0));
        let latest = carving.latest.map(|step| canvas.square(step.cell, 0.62, 5.0));
        shapes.extend(latest.map(|square| Shape::rect_filled(square, 1, palette.text)));
    }

    fn search(&mut self, run: &Run, colour: Color32) {
        let (trace, stroke) = (&run.trace, self.stroke(colour));
        let Self { canvas, palette, shapes } = self;
        // A jump is one line over many cells, and their numbers must show through.
        let fade = if canvas.has_numbers { 0.3 } else { 0.8 };
        let thin = Stroke::new(canvas.size(0.07, 1.0).min(3.0), colour.gamma_multiply(fade));
        for jump in trace.jumps().rev().take(MOST_JUMPS) {
            shapes.push(Shape::line_segment(jump.map(|end| canvas.centre(end)), thin));
        }
        if run.end_shown().is_some() {
            return;
        }
        if canvas.cell_size() >= FOR_A_LINE && run.memory() != Some(Memory::Nothing) {
            shapes.push(canvas.line(&trace.way_here(), stroke, 0.0));
        }
        shapes.extend(trace.place_taken_at(trace.step()).map(|current| match canvas.has_numbers {
            true => canvas.outline(current, Stroke::new(2.0, palette.text)),
            false => Shape::rect_filled(canvas.square(current, 0.55, 5.0), 1, palette.text),
        }));
    }

    /// A corner of each cell whose h is too high, and a wedge on each move where it falls too fast.
    fn faults(&mut self, judged: &Judged) {
        let Self { canvas, palette, shapes } = self;
        let (grid, [_, rows]) = (canvas.maze.grid(), canvas.placement.visible(canvas.maze.grid()));
        if canvas.cell_size() < FOR_A_LINE || rows.is_empty() {
            return;
        }
        let (first, end) = (grid.row(rows.start).start, grid.row(rows.end - 1).end);
        let Assessment { overestimates, drops, .. } = &**judged;
        let cells =
            overestimates[overestimates.partition_point(|&cell| cell < first)..].iter().copied();
        for cell in cells
            .take_while(|&cell| cell < end)
            .filter(|&cell| canvas.is_visible(cell))
            .take(MOST_FAULTS)
        {
            let square = canvas.square(cell, if grid.is_square() { 0.9 } else { 0.6 }, 0.0);
            let (corner, side) = (square.right_top(), 0.42 * square.width());
            let corners = vec![corner, corner + vec2(0.0, side), corner - vec2(side, 0.0)];
            shapes.push(Shape::convex_polygon(corners, palette.problem, Stroke::NONE));
        }
        let moves = drops[drops.partition_point(|&[from, _]| from < first)..].iter();
        for ends in moves
            .take_while(|ends| ends[0] < end)
            .filter(|ends| canvas.is_visible(ends[0]))
            .take(MOST_FAULTS)
        {
            let [from, to] = ends.map(|cell| canvas.centre(cell));
            let ahead = (to - from).normalized() * canvas.cell_size();
            let (base, aside) = (from + 0.4 * ahead, 0.13 * ahead.rot90());
            shapes.push(Shape::line(
                vec![base + aside, from + 0.58 * ahead, base - aside],
                (canvas.size(0.07, 1.0), palette.problem),
            ));
        }
    }

    fn waypoints(&mut self, cells: &[Id]) {
        let Self { canvas, palette, shapes } = self;
        let walked = cells.windows(2).filter(|ends| !canvas.maze.is_leap(ends[0], ends[1]));
        let lines = walked.map(|ends| [canvas.centre(ends[0]), canvas.centre(ends[1])]);
        let in_view =
            lines.filter(|&[from, to]| egui::Rect::from_two_pos(from, to).intersects(canvas.rect));
        let lines: Vec<_> = in_view.take(MOST_WAYPOINTS).collect();
        if lines.len() < MOST_WAYPOINTS {
            let stroke = Stroke::new(canvas.size(0.1, 1.5).min(4.0), palette.text);
            shapes.extend(lines.iter().map(|&ends| Shape::line_segment(ends, stroke)));
            let dot = |&at| Shape::circle_filled(at, 1.8 * stroke.width, palette.text);
            shapes.extend(lines.as_flattened().iter().map(dot));
        }
    }

    /// The more there are to a cell, the smaller they are drawn.
    fn crowd(&mut self, specks: &Query<(&Speck, &Pose)>) {
        let Self { canvas, palette, shapes } = self;
        let to_a_cell = specks.iter().len() as f32 / canvas.maze.open_cells() as f32;
        let takes_room = specks.iter().next().is_some_and(|(speck, _)| speck.takes_room);
        let share = if takes_room { 0.4 } else { (0.16 / to_a_cell.sqrt().sqrt()).min(0.4) };
        let radius = canvas.size(share, 2.2);
        let view = canvas.rect.expand(radius);
        let shown = specks.iter().filter(|(_, pose)| pose.scale > 0.0);
        let placed = shown.map(|(&speck, pose)| (speck, canvas.point(pose.place)));
        let in_view: Vec<_> = placed.filter(|&(_, at)| view.contains(at)).collect();
        shapes
            .extend((!in_view.is_empty()).then(|| Speck::all_as_shape(&in_view, radius, palette)));
    }

    /// A `better` route runs beside it.
    fn route(&mut self, route: &Route, colour: Color32, better: Option<&Route>) {
        let (canvas, mut stroke) = (self.canvas, self.stroke(colour));
        if let Some(better) = better {
            let aside = if canvas.has_numbers { 0.13 } else { 0.2 };
            self.edged_line(better.ids(), Stroke { color: self.palette.start, ..stroke }, aside);
        }
        // A route that fills whole areas of tiny cells would be a white blot at full width.
        let is_dense = route.moves() > 4 * (canvas.maze.width() + canvas.maze.height()) as usize;
        stroke.width = stroke.width.min(canvas.size(0.4, if is_dense { 0.6 } else { 2.0 }));
        self.edged_line(route.ids(), stroke, 0.0);
    }

    /// The edge sets it off from mud, and from a solver's colour.
    fn edged_line(&mut self, cells: &[Id], stroke: Stroke, aside: f32) {
        if self.canvas.cell_size() >= FOR_AN_EDGE {
            let edge = Stroke::new(stroke.width + 2.5, self.palette.floor);
            self.shapes.push(self.canvas.line(cells, edge, aside));
        }
        self.shapes.push(self.canvas.line(cells, stroke, aside));
    }

    /// `aside` moves the trail off the centre line, to run beside a route.
    fn trail(&mut self, walker: &Walker, trail: &Trail, pose: &Pose, aside: f32) {
        let Self { canvas, palette, shapes } = self;
        let stroke = Stroke::new(canvas.size(0.16, 1.5).min(7.0), palette.accent);
        let faded = Stroke { color: palette.tint(palette.accent, 0.4), ..stroke };
        shapes.extend(trail.abandoned().iter().map(|branch| canvas.line(branch, faded, aside)));
        shapes.push(canvas.line(trail.thread(), stroke, aside));
        // A walker that is not at its full size is in a portal.
        if pose.scale == 1.0 {
            let shift = egui::Vec2::splat(aside * canvas.cell_size());
            let ends = [canvas.centre(walker.cell()), canvas.point(pose.place)];
            let latest = Shape::line_segment(ends.map(|end| end + shift), stroke);
            shapes.push(canvas.beside_bridge(walker, latest));
        }
    }
}
