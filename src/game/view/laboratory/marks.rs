//! The start, the goals and the portals that are in view, as entities.

use bevy_egui::egui::Shape;

use super::canvas::Canvases;
use crate::game::actors::{Depth, Figure, Pen, Pose};
use crate::game::board::{Board, End, centre_of};
use crate::game::prelude::*;
use crate::game::view::fog::Fog;
use crate::game::view::pointed::Pointed;
use crate::game::widgets::{fish, polygon, star, yarn};

/// More marks of one kind than this would hide the maze.
const MOST_MARKS: usize = 1000;

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mark {
    Start,
    Goal,
    /// The cat's goal.
    Fish,
    /// One of the goals that are all to be visited.
    Yarn,
    /// An end of the pair with this number.
    Portal(usize),
}

impl Mark {
    pub fn at(self, place: Vec2) -> impl Bundle {
        let depth = match self {
            Self::Portal(_) => Depth::Portal,
            Self::Start => Depth::Start,
            Self::Goal | Self::Fish | Self::Yarn => Depth::Goal,
        };
        let figure = Figure::new(depth, move |pen| self.draw(pen));
        (self, figure, Pose::at(place))
    }

    pub fn portal_radius(cell_size: f32) -> f32 {
        (0.5 * cell_size).max(7.0)
    }

    fn draw(self, pen: &Pen) -> Shape {
        // Where cells show numbers, the ends are smaller and keep out of their way.
        let (shrink, lift) = if pen.has_numbers { (0.4, 0.3 * pen.cell_size) } else { (1.0, 0.0) };
        let (at, palette) = (pen.at - vec2(0.0, lift), pen.palette);
        let (start_radius, goal_radius) =
            (pen.size(0.32 * shrink, 4.5), pen.size(0.44 * shrink, 7.0));
        match self {
            Self::Start => Shape::Vec(vec![
                Shape::circle_filled(at, start_radius, palette.start),
                Shape::circle_stroke(at, start_radius, (1.5, palette.floor)),
            ]),
            Self::Goal => star(at, goal_radius, palette.goal, Stroke::new(2.5, palette.goal_edge)),
            Self::Fish => fish(at, goal_radius, palette.goal),
            Self::Yarn => yarn(at, 0.72 * goal_radius, palette),
            Self::Portal(pair) => polygon(
                pen.at,
                Self::portal_radius(pen.cell_size),
                &symbols::PORTAL,
                palette.portal(pair),
            ),
        }
    }
}

pub(super) fn show(
    board: Res<Board>,
    fog: Fog,
    canvases: Canvases,
    presented: Res<Presentation>,
    mut shown: Local<(Vec<(Mark, Vec2)>, Vec<Entity>)>,
    mut commands: Commands,
) {
    let (maze, canvas) = (&board.maze, canvases.get(0));
    let is_in_view = |&(_, cell): &(Mark, Id)| {
        board.graph.is_none() && canvas.as_ref().is_none_or(|it| it.is_visible(cell))
    };
    let pairs = maze.portal_ids().iter().enumerate();
    let portals = pairs.flat_map(|(pair, ends)| ends.map(|cell| (Mark::Portal(pair), cell)));
    let portals =
        portals.filter(|&(_, cell)| fog.may_see(cell)).filter(is_in_view).take(MOST_MARKS);
    let goal = match board.has_cat_and_fish() {
        _ if presented.yarn => Mark::Yarn,
        true => Mark::Fish,
        false => Mark::Goal,
    };
    let goals =
        maze.goal_ids().iter().map(|&cell| (goal, cell)).filter(is_in_view).take(MOST_MARKS);
    let mut marks: Vec<_> = portals.collect();
    if board.carving.is_none() && board.graph.is_none() {
        marks.extend(goals.chain([(Mark::Start, maze.start_id())]));
    }
    let Pointed { carried, place: pointer, .. } = *canvases.pointed;
    let place = |mark, cell| match (mark, carried) {
        (Mark::Start, Some(End::Start)) => pointer,
        (Mark::Goal | Mark::Fish | Mark::Yarn, Some(End::Goal(held))) if held == cell => pointer,
        _ => None,
    };
    let placed = |(mark, cell)| (mark, place(mark, cell).unwrap_or(centre_of(maze.grid(), cell)));
    let marks: Vec<_> = marks.into_iter().map(placed).collect();
    if marks != shown.0 {
        shown.1.iter().for_each(|&entity| commands.entity(entity).despawn());
        let entities = marks.iter().map(|&(mark, at)| commands.spawn(mark.at(at)).id()).collect();
        *shown = (marks, entities);
    }
}
