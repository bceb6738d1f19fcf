//! A pane's search as a tree. Pointing at a node or at a cell marks both, in every pane.

use bevy::math::FloatOrd;
use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{Rect, Vec2};

use super::arrangement::PaneCard;
use super::tree_layout::{TreeNode, tree_of};
use crate::game::board::Board;
use crate::game::pathfinding::{Contestant, Facts, Pane, Run, Searches};
use crate::game::prelude::*;
use crate::game::view::Pointed;
use crate::game::widgets::{line_as_seen, plain, star};

/// In points: the most room for a lane and a level, and the least for a node with its cell's name.
const ROOMIEST: Vec2 = vec2(52.0, 44.0);
const FOR_A_NAME: Vec2 = vec2(31.0, 19.0);
const NAMED_NODE: Vec2 = vec2(28.0, 14.0);
/// How near the pointer must be to a node.
const REACH: f32 = 16.0;

pub(super) fn search_trees(
    InMut(ui): InMut<Ui>,
    panes: Query<(&Pane, &Contestant, &PaneCard)>,
    board: Res<Board>,
    searches: Res<Searches>,
    palette: Res<Palette>,
    layout: Res<Layout>,
    mut pointed: ResMut<Pointed>,
) {
    let trees = panes.iter().filter_map(|(pane, contestant, card)| {
        let run = searches.runs.get(pane.0)?;
        Some(Tree::new(card.tree?, run, contestant.colour(&palette), layout.text_scale))
    });
    let trees: Vec<Tree> = trees.collect();
    pointed.in_tree = trees.iter().find_map(|tree| tree.cell_under_pointer(ui));
    trees.iter().for_each(|tree| tree.paint(ui, pointed.cell(&board), &palette));
}

struct Tree<'a> {
    rect: Rect,
    run: &'a Run,
    colour: Color32,
    nodes: Vec<TreeNode>,
    places: Vec<Pos2>,
    /// From one node to the next, across and down.
    pitch: Vec2,
    /// Of the nodes and their names.
    scale: f32,
}

impl<'a> Tree<'a> {
    fn new(rect: Rect, run: &'a Run, colour: Color32, text_scale: f32) -> Self {
        let (nodes, room) = (tree_of(&run.trace), rect.shrink(4.0));
        let depth = nodes.iter().map(|node| node.depth as f32).fold(0.0, f32::max);
        let upright =
            vec2(nodes.iter().map(|node| node.lane).fold(0.0, f32::max), depth) + Vec2::splat(1.0);
        let turned = |size: Vec2, is_sideways| if is_sideways { size.yx() } else { size };
        let has_names = |is_sideways| {
            (room.size() / turned(upright, is_sideways) - FOR_A_NAME).min_elem() >= 0.0
        };
        // A maze's tree is deep and narrow, so in a low, wide room it grows to the right, unless only
        // the other way has room for names.
        let is_wide = room.width() > 1.6 * room.height();
        let is_sideways = is_wide != (!has_names(is_wide) && has_names(!is_wide));
        let slot = |node: &TreeNode| turned(vec2(node.lane, node.depth as f32), is_sideways);
        let slots = turned(upright, is_sideways);
        let has_long_names = run
            .trace
            .problem
            .map
            .graph()
            .is_some_and(|it| it.nodes.iter().any(|node| node.name.len() > 5));
        let roomiest = if has_long_names { ROOMIEST * vec2(2.0, 1.0) } else { ROOMIEST };
        let pitch = (room.size() / slots).min(roomiest * text_scale);
        let scale = (pitch / FOR_A_NAME).min_elem().clamp(1.0, text_scale);
        let root_side = if is_sideways { Align2::LEFT_CENTER } else { Align2::CENTER_TOP };
        let first = root_side.align_size_within_rect(pitch * slots, room).min + pitch / 2.0;
        let places = nodes.iter().map(|node| first + pitch * slot(node)).collect();
        Self { rect, run, colour, nodes, places, pitch, scale }
    }

    fn cell_under_pointer(&self, ui: &Ui) -> Option<Id> {
        if !ui.rect_contains_pointer(self.rect) {
            return None;
        }
        let pointer = ui.ctx().pointer_hover_pos()?;
        let distances = self.places.iter().map(|place| FloatOrd(place.distance(pointer)));
        let (distance, node) = distances.zip(&self.nodes).min_by_key(|&(distance, _)| distance)?;
        (distance.0 <= REACH).then_some(node.facts.place)
    }

    /// The node of a state, and all those above it.
    fn branch_to(&self, state: Option<Id>) -> Vec<usize> {
        let end = self.nodes.iter().position(|node| Some(node.facts.state) == state);
        std::iter::successors(end, |&index| self.nodes[index].parent).collect()
    }

    fn paint(&self, ui: &Ui, pointed: Option<Id>, palette: &Palette) {
        let (painter, trace) = (ui.painter().with_clip_rect(self.rect), &self.run.trace);
        painter.rect_filled(self.rect, 4, palette.background);
        let (current, state_at) = (trace.current_state(), |place| Some(trace.facts(place)?.state));
        let goal = self.run.route_shown().and_then(|route| state_at(*route.ids().last()?));
        let edges = (0..self.nodes.len()).map(|index| (index, Stroke::new(1.0, palette.wall)));
        let lit = [(goal.or(current), palette.text), (pointed.and_then(state_at), palette.goal)]
            .into_iter();
        let lit = lit.flat_map(|(cell, ink)| {
            self.branch_to(cell).into_iter().map(move |index| (index, Stroke::new(2.0, ink)))
        });
        for (index, stroke) in edges.chain(lit) {
            if let Some(parent) = self.nodes[index].parent {
                painter.line_segment([self.places[parent], self.places[index]], stroke);
            }
        }
        for (TreeNode { facts, .. }, &at) in self.nodes.iter().zip(&self.places) {
            let edge = match Some(facts.place) == pointed {
                true => Some(palette.goal),
                false => (Some(facts.state) == current).then_some(palette.text),
            };
            self.paint_node(&painter, facts, at, edge, palette);
        }
    }

    /// As in the maze, an open cell is hollow, an expanded one filled, and a goal has a star.
    fn paint_node(
        &self,
        painter: &Painter,
        facts: &Facts,
        at: Pos2,
        edge: Option<Color32>,
        palette: &Palette,
    ) {
        let colour = if facts.side == Side::Main { self.colour } else { palette.second_side };
        let has_name = (self.pitch - FOR_A_NAME).min_elem() >= 0.0;
        let fill = match facts.expanded {
            Some(_) => palette.tint(colour, if has_name { 0.45 } else { 0.9 }),
            None => palette.floor,
        };
        let stroke = edge.map_or(Stroke::new(1.0, colour), |edge| Stroke::new(2.0, edge));
        let radius = (0.38 * self.pitch.min_elem()).clamp(1.5, 6.0);
        let is_goal = self.run.trace.space.is_goal(facts.state);
        if !has_name {
            painter.circle(at, radius + f32::from(edge.is_some()), fill, stroke);
            painter.extend(is_goal.then(|| star(at, radius + 3.5, palette.goal, Stroke::NONE)));
            return;
        }
        let font = plain((10.0 * self.scale).floor());
        let mut name = LayoutJob::simple_singleline(
            line_as_seen(&self.run.trace.name(facts.place)),
            font,
            palette.text,
        );
        name.wrap =
            TextWrapping::truncate_at_width((self.pitch.x - 12.0).max(NAMED_NODE.x * self.scale));
        let name = painter.layout_job(name);
        let size =
            (NAMED_NODE * self.scale).max(vec2((name.size().x + 8.0).min(self.pitch.x - 3.0), 0.0));
        let node = Rect::from_center_size(at, size);
        painter.rect(node, 7, fill, stroke, StrokeKind::Outside);
        painter.galley(at - name.size() / 2.0, name, palette.text);
        painter.extend(is_goal.then(|| star(node.left_top(), 6.0, palette.goal, Stroke::NONE)));
        let has_room_for_f =
            self.pitch.x >= (ROOMIEST.x - 6.0) * self.scale || self.pitch.y >= 32.0 * self.scale;
        if has_room_for_f && let Some(f) = facts.f {
            let font = plain((9.5 * self.scale).round());
            let text = painter.layout_no_wrap(self.run.trace.short_cost(f), font, palette.muted);
            let label =
                Align2::LEFT_BOTTOM.anchor_size(node.right_top() + vec2(-3.0, 1.0), text.size());
            // It hides any branch that runs under it.
            painter.rect_filled(label.shrink2(vec2(0.0, 1.5)), 2, palette.background);
            painter.galley(label.min, text, palette.muted);
        }
    }
}
