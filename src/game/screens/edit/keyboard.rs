//! Using a tool at the keyboard's cursor. Each use becomes the click that a mouse would make.

use super::editor::{Draw, Editor};
use super::graph_editor::{GraphEditor, GraphTool};
use super::tool::Tool;
use crate::game::board::{Board, DrawnGraph, on_screen, side_towards};
use crate::game::prelude::*;
use crate::game::view::{ArrowChosen, AwaitsArrow, Cursor, UseTool};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(use_tool).add_observer(take_arrow.run_if(any_with_component::<Editor>));
}

/// In the heights of nodes: how far a new node is from the one that it is placed beside.
const NODE_GAP: f32 = 2.5;
/// So many such gaps are tried for one that is free.
const MOST_GAPS: u8 = 20;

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

fn take_arrow(chosen: On<ArrowChosen>, board: Res<Board>, mut commands: Commands) {
    let ArrowChosen { place, arrow } = *chosen;
    if place >= board.map().len() {
        return;
    }
    let at = match &board.graph {
        Some(graph) => room_beside(graph, place, arrow),
        None => side_towards(board.maze.grid(), place, arrow),
    };
    click(at, &mut commands);
}

fn room_beside(graph: &DrawnGraph, node: Id, arrow: Dir) -> Vec2 {
    let after = |gaps: u8| graph.centre(node) + on_screen(arrow) * NODE_GAP * f32::from(gaps);
    let is_free = |&at: &Vec2| {
        let is_far = graph.ids().all(|other| graph.centre(other).distance(at) > NODE_GAP / 2.0);
        is_far && graph.node_under(at).is_none() && graph.number_under(at).is_none()
    };
    (1..MOST_GAPS).map(after).find(is_free).unwrap_or(after(MOST_GAPS))
}
