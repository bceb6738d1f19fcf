//! Turns strokes on a graph into edits: adding, naming, dragging and joining nodes.

use super::editor::Draw;
use crate::game::board::{
    Board, ChangeMaze, ChangeProblem, DrawnGraph, GraphEdit, Stamp, Value, has_graph,
};
use crate::game::prelude::*;
use crate::game::view::EditValue;
use crate::game::view::laboratory::{Canvases, GraphEdge, GraphNode};
use crate::game::widgets::{AddSection, Controls, Slot, chip, heading};

/// In the heights of nodes: a press that moves less than this is a click.
const CLICK: f32 = 0.15;
/// A new node keeps this far from the centres of the others.
const ROOM_FOR_A_NODE: f32 = 1.1;

pub(super) fn plugin(app: &mut App) {
    let pick = |tool: On<GraphTool>, mut editor: Single<&mut GraphEditor, Allow<Disabled>>| {
        **editor = GraphEditor { tool: *tool, ..default() };
    };
    let forget = |_: On<ChangeMaze>, mut editor: Single<&mut GraphEditor, Allow<Disabled>>| {
        editor.stroke = None
    };
    app.add_systems(Update, follow_stroke.in_set(Phase::Pose).run_if(has_graph))
        .add_section(Screen::Edit, Slot::Side, tools)
        .add_section(Screen::Edit, Slot::Centre, loose_edge)
        .add_observer(draw.run_if(has_graph))
        .add_observer(pick)
        .add_observer(forget);
}

#[derive(Event, Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum GraphTool {
    /// Adds a node, drags one, or names one.
    #[default]
    Node,
    Edge,
    Arrow,
    Start,
    Goal,
    Erase,
}

#[derive(Component, Default)]
pub(crate) struct GraphEditor {
    pub tool: GraphTool,
    stroke: Option<Stroke>,
    /// A node that was clicked to begin an edge, with the board's revision.
    loose_end: Option<(Id, Stamp)>,
}

#[derive(Clone, Copy)]
struct Stroke {
    began: Vec2,
    reached: Vec2,
    holding: Option<Id>,
    has_moved: bool,
}

impl GraphEditor {
    fn loose_end(&self, board: &Board) -> Option<Id> {
        self.loose_end.filter(|it| it.1 == board.revision()).map(|it| it.0)
    }

    pub fn hint(&self, board: &Board) -> String {
        match self.loose_end(board) {
            Some(_) => t!("graph-tool-second"),
            None => t!(format!("graph-tool-{}-hint", self.tool)),
        }
    }

    /// The node that is being dragged, and how far.
    fn drag(&self) -> Option<(Id, Vec2)> {
        let stroke = self.stroke.filter(|it| it.has_moved && self.tool == GraphTool::Node)?;
        Some((stroke.holding?, stroke.reached - stroke.began))
    }

    fn end(&mut self, board: &Board, drawn: &DrawnGraph) -> Option<Action> {
        use GraphTool::{Arrow, Edge, Erase, Goal, Node, Start};
        let (drag, loose_end) = (self.drag(), self.loose_end(board));
        let Stroke { began, reached, holding, has_moved } = self.stroke.take()?;
        self.loose_end = None;
        let join = |from, to| GraphEdit::Join { from, to, is_two_way: self.tool == Edge };
        let number = drawn.number_under(began).filter(|_| !has_moved);
        let edit = match (self.tool, holding) {
            _ if let Some((node, by)) = drag => GraphEdit::MoveNode(node, drawn.centre(node) + by),
            (Node, Some(node)) => return Some(EditValue::Open(Value::Name(node), 0).into()),
            (Edge | Arrow, Some(from)) => match (drawn.node_under(reached)?, loose_end) {
                (to, _) if to != from => join(from, to),
                (to, Some(first)) if first != to => join(first, to),
                (_, Some(_)) => return None,
                (_, None) => {
                    self.loose_end = Some((from, board.revision()));
                    return None;
                }
            },
            (Start, Some(node)) => GraphEdit::SetStart(node),
            (Goal, Some(node)) => GraphEdit::ToggleGoal(node),
            (Erase, Some(node)) => GraphEdit::RemoveNode(node),
            (Erase, None) => GraphEdit::RemoveEdge(drawn.edge_under(began)?),
            (_, None) if let Some(number) = number => {
                return Some(EditValue::Open(number, 0).into());
            }
            (Node, None)
                if !has_moved
                    && drawn.ids().all(|it| drawn.centre(it).distance(began) > ROOM_FOR_A_NODE) =>
            {
                GraphEdit::AddNode(began)
            }
            (_, None) => return None,
        };
        Some(ChangeProblem::EditGraph(edit).into())
    }
}

fn draw(
    draw: On<Draw>,
    mut editor: Single<&mut GraphEditor>,
    board: Res<Board>,
    mut queue: ResMut<ActionQueue>,
    mut commands: Commands,
) {
    let Some(drawn) = &board.graph else { return };
    match *draw {
        Draw::Begin(began) => {
            editor.stroke = Some(Stroke {
                began,
                reached: began,
                holding: drawn.node_under(began),
                has_moved: false,
            });
        }
        Draw::Continue(reached) => editor.stroke.iter_mut().for_each(|stroke| {
            (stroke.reached, stroke.has_moved) =
                (reached, stroke.has_moved || stroke.began.distance(reached) > CLICK);
        }),
        Draw::End => {
            let action = editor.end(&board, drawn);
            // At once, or a dragged node would be seen back in its old place for a frame.
            match action.as_ref().and_then(Action::get::<ChangeProblem>).cloned() {
                Some(change) => commands.trigger(change),
                None => queue.extend(action),
            }
        }
        Draw::Cancel => editor.stroke = None,
        Draw::PickTool(_) | Draw::SetFog(_) => {}
    }
}

/// Moves a dragged node's entity, and pulls its edges straight. The graph changes when it is let go.
fn follow_stroke(
    editor: Single<&GraphEditor>,
    board: Res<Board>,
    nodes: Query<&mut GraphNode>,
    edges: Query<&mut GraphEdge>,
    mut was_dragging: Local<bool>,
) {
    let (Some(drawn), drag) = (&board.graph, editor.drag()) else { return };
    if !std::mem::replace(&mut *was_dragging, drag.is_some()) && drag.is_none() {
        return;
    }
    let shift = |node| drag.filter(|drag| drag.0 == node).map_or(Vec2::ZERO, |drag| drag.1);
    let moved = |place: [f32; 2], by: Vec2| (Vec2::from(place) + by).to_array();
    for mut node in nodes {
        let (Some(still), by) = (drawn.diagram.nodes.get(node.id as usize), shift(node.id)) else {
            continue;
        };
        (node.figure.centre, node.figure.h_label) =
            (moved(still.centre, by), moved(still.h_label, by));
    }
    for mut edge in edges {
        let Some((data, still)) =
            drawn.edges.get(edge.index).zip(drawn.diagram.edges.get(edge.index))
        else {
            continue;
        };
        edge.figure.clone_from(still);
        if shift(data.from) != shift(data.to) {
            let [from, to] = [data.from, data.to].map(|end| drawn.centre(end) + shift(end));
            let rim = (to - from).normalize_or_zero() / 2.0;
            (edge.figure.line, edge.figure.cost_label) =
                (vec![(from + rim).into(), (to - rim).into()], from.midpoint(to).into());
        }
    }
}

fn tools(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    editor: Single<&GraphEditor>,
    board: Res<Board>,
) {
    if board.graph.is_none() {
        return;
    }
    heading(ui, t!("tools"));
    ui.horizontal_wrapped(|ui| {
        for tool in GraphTool::iter() {
            let fill = (tool == editor.tool).then_some(controls.palette.accent);
            controls.send_if(chip(ui, t!(format!("graph-tool-{tool}")), fill), tool);
        }
    });
}

/// From the node that an edge begins at to the pointer.
fn loose_edge(
    InMut(ui): InMut<Ui>,
    editor: Single<&GraphEditor>,
    board: Res<Board>,
    canvases: Canvases,
    palette: Res<Palette>,
) {
    let is_joining =
        board.graph.is_some() && matches!(editor.tool, GraphTool::Edge | GraphTool::Arrow);
    let from = editor.loose_end(&board).or(editor.stroke.and_then(|stroke| stroke.holding));
    let from = from.filter(|&node| is_joining && node < board.map().len());
    let Some((from, canvas)) = from.zip(canvases.get(0)) else { return };
    let (painter, stroke) =
        (ui.painter().with_clip_rect(canvas.rect), egui::Stroke::new(2.5, palette.accent));
    painter.add(canvas.outline(from, stroke));
    if let Some(pointer) = canvases.pointed.place {
        painter.line_segment([canvas.centre(from), canvas.point(pointer)], stroke);
    }
}
