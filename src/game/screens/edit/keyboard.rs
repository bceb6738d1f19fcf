//! Using a tool at the keyboard's cursor. Each use becomes the click that a mouse would make.

use bevy::math::FloatOrd;

use super::editor::{AwaitsArrow, Draw, Editor};
use super::graph_editor::{GraphEditor, GraphTool};
use super::tool::Tool;
use crate::game::board::{Board, DrawnGraph, centre_of, on_screen, side_line};
use crate::game::player::Walk;
use crate::game::prelude::*;
use crate::game::view::{Cursor, MoveCursor};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, ask_for_arrow.after(Phase::Describe).before(Phase::Paint))
        .add_observer(use_tool)
        .add_observer(take_arrow);
}

/// In the heights of nodes: how far a new node is from the one that it is placed beside.
const NODE_GAP: f32 = 2.5;
/// So many such gaps are tried for one that is free.
const MOST_GAPS: u8 = 20;
/// Where two sides are equally near an arrow, this decides. So each of a hexagon's walls is in
/// reach from one of its two cells.
const LEAN: Vec2 = Vec2::new(0.02, 0.01);

#[derive(Event, Clone, Debug)]
pub(crate) struct UseTool;

fn click(at: Vec2, commands: &mut Commands) {
    commands.trigger(Draw::Begin(at));
    commands.trigger(Draw::End);
}

fn use_tool(
    _: On<UseTool>,
    editor: Single<(&Editor, Option<&GraphEditor>, &mut AwaitsArrow)>,
    board: Res<Board>,
    mut cursor: Cursor,
    mut commands: Commands,
) {
    let ((editor, graph_editor, mut awaits), place) = (editor.into_inner(), cursor.origin());
    let was_awaited = awaits.0.take().is_some();
    if cursor.place().is_none() {
        cursor.put(place);
    }
    match graph_editor.filter(|_| board.graph.is_some()) {
        Some(editor) if editor.tool == GraphTool::Node && !was_awaited => awaits.0 = Some(place),
        None if matches!(editor.tool, Tool::Wall | Tool::Gate(_)) => {
            awaits.0 = (!was_awaited).then_some(place);
        }
        _ => click(board.centre_of(place), &mut commands),
    }
}

fn take_arrow(
    mut next: On<Intercept>,
    mut awaits: Single<&mut AwaitsArrow>,
    board: Res<Board>,
    mut commands: Commands,
) {
    // The arrow keys are reported as held, too.
    let is_beside_the_point = |action: &&Action| action.is::<UseTool>() || action.is::<Walk>();
    let Some(action) = next.0.as_ref().filter(|action| !is_beside_the_point(action)) else {
        return;
    };
    let place = awaits.0.take().filter(|&place| place < board.map().len());
    let Some((place, &MoveCursor(arrow))) = place.zip(action.get()) else { return };
    next.0 = None;
    let at = match &board.graph {
        Some(graph) => room_beside(graph, place, arrow),
        None => side_towards(board.maze.grid(), place, arrow),
    };
    click(at, &mut commands);
}

/// Just inside the cell, at the middle of its side that faces most that way.
fn side_towards(grid: &Grid, cell: Id, arrow: Dir) -> Vec2 {
    let centre = centre_of(grid, cell);
    let middles = grid.sides_round(cell).map(|side| {
        let line = side_line(grid, cell, side);
        line[line.len() / 2].midpoint(line[(line.len() - 1) / 2])
    });
    let turn = |&middle: &Vec2| FloatOrd((middle - centre).angle_to(on_screen(arrow) + LEAN).abs());
    middles.min_by_key(turn).map_or(centre, |middle| middle.move_towards(centre, 0.03))
}

fn room_beside(graph: &DrawnGraph, node: Id, arrow: Dir) -> Vec2 {
    let after = |gaps: u8| graph.centre(node) + on_screen(arrow) * NODE_GAP * f32::from(gaps);
    let is_free = |&at: &Vec2| {
        let is_far = graph.ids().all(|other| graph.centre(other).distance(at) > NODE_GAP / 2.0);
        is_far && graph.node_under(at).is_none() && graph.number_under(at).is_none()
    };
    (1..MOST_GAPS).map(after).find(is_free).unwrap_or(after(MOST_GAPS))
}

fn ask_for_arrow(awaits: Single<&AwaitsArrow>, board: Res<Board>, mut status: ResMut<Status>) {
    if awaits.0.is_some() {
        status.text = t!("press-an-arrow", things = places_of(&board.map()));
    }
}
