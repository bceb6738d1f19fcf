//! The side panel's parts about graphs: getting one, and editing it as text.

use crate::export::dot_text;
use crate::game::board::{Board, ChangeProblem, DrawnGraph, GraphEdit, Source, maze_name};
use crate::game::generation::{MakeGraph, NewExercise};
use crate::game::prelude::*;
use crate::game::widgets::{
    Choice, Controls, Describe, button, choose, code_area, fold, heading, mistake, note,
    share_of_row, unless,
};
use crate::graph::Example;
use crate::import::read_dot;

/// Nodes and edges together. Each key reads all of the text, and lays all of the graph out.
const MOST_PARTS_AS_TEXT: usize = 1000;

/// In place of the maze's settings, while a graph is on the board.
pub(super) fn graph_settings(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    board: Res<Board>,
    exercise: Res<NewExercise>,
    mut typed: Local<GraphText>,
) {
    let Some(graph) = &board.graph else { return };
    heading(ui, t!("graph"));
    examples(ui, &mut controls, &board);
    let label = if exercise.is_pending() { t!("new-graph-pending") } else { t!("new-graph") };
    let new = button(ui, label, "R", Some(controls.palette.accent), ui.available_width());
    controls.send_if(new.explained(t!("new-graph-about")), MakeGraph::New);
    controls
        .send_if(button(ui, t!("back-to-maze"), "", None, ui.available_width()), MakeGraph::Leave);
    fold(ui, t!("edit-as-text"), [], |ui| typed.show(ui, &mut controls, graph));
}

/// The ways from a maze to a graph.
pub(super) fn graphs(InMut(ui): InMut<Ui>, mut controls: Controls, board: Res<Board>) {
    if board.graph.is_some() {
        return;
    }
    fold(ui, t!("graphs"), [], |ui| {
        examples(ui, &mut controls, &board);
        ui.horizontal(|ui| {
            let width = share_of_row(ui, 2);
            let new = button(ui, t!("new-graph"), "", None, width);
            controls.send_if(new.explained(t!("new-graph-about")), MakeGraph::New);
            controls.send_if(button(ui, t!("empty-graph"), "", None, width), MakeGraph::Empty);
        });
        let most = Problem::MOST_CELLS_AS_A_GRAPH;
        let obstacle = (board.maze.open_cells() > most).then(|| t!("too-large-as-graph", most));
        let width = ui.available_width();
        let show =
            unless(ui, obstacle.clone(), |ui| button(ui, t!("show-as-graph"), "", None, width));
        controls.send_if(show, ChangeProblem::ShowAsGraph);
        note(ui, obstacle.unwrap_or_else(|| t!("show-as-graph-about")));
        note(ui, t!("graph-files"));
    });
}

fn examples(ui: &mut Ui, controls: &mut Controls, board: &Board) {
    let mut example =
        if let Source::Example(example) = board.source { Some(example) } else { None };
    let other = if board.graph.is_some() { maze_name(board) } else { t!("choose-example") };
    let listed = Example::all().map(|it| Choice::explained(Some(it), format!("example-{it}")));
    let choices = listed.chain([Choice::new(None, other).unlisted()]);
    if choose(ui, t!("example"), &mut example, choices).inner {
        controls.queue.extend(example.map(|example| MakeGraph::Example(example).into()));
    }
}

/// The text stays as it was typed, comments and mistakes included, until the graph is changed elsewhere.
#[derive(Default)]
pub(super) struct GraphText {
    text: String,
    /// The graph on the board, when it was last looked at.
    seen: Option<Arc<Graph>>,
    /// What the text last gave.
    meant: Option<Arc<Graph>>,
    /// A mistake, or else what was assumed.
    remark: Option<Result<String, String>>,
}

impl GraphText {
    fn show(&mut self, ui: &mut Ui, controls: &mut Controls, drawn: &DrawnGraph) {
        if drawn.nodes.len() + drawn.edges.len() > MOST_PARTS_AS_TEXT {
            return note(ui, t!("too-large-as-text", most = MOST_PARTS_AS_TEXT));
        }
        let id = egui::Id::new("graph as text");
        let is_new = self.seen.as_ref().is_none_or(|seen| !Arc::ptr_eq(seen, &drawn.graph));
        if is_new && !ui.memory(|memory| memory.has_focus(id)) {
            self.seen = Some(drawn.graph.clone());
            if self.meant != self.seen {
                (self.text, self.meant, self.remark) = (dot_text(drawn), self.seen.clone(), None);
            }
        }
        let label = ui.weak("DOT");
        let field = code_area(ui, id, &mut self.text).labelled_by(label.id);
        if field.changed() {
            self.read(controls);
        }
        match &self.remark {
            Some(Ok(notes)) => note(ui, notes.clone()),
            Some(Err(cause)) => mistake(ui, field, cause),
            None => {}
        }
    }

    fn read(&mut self, controls: &mut Controls) {
        match read_dot(&self.text) {
            Ok(mut read) => {
                let graph = Arc::new(read.graph);
                read.notes.extend(read.guessed.note(&Map::Graph(graph.clone())));
                self.remark = (!read.notes.is_empty()).then(|| Ok(sentences(&read.notes)));
                controls.queue.send(ChangeProblem::EditGraph(GraphEdit::Replace(graph.clone())));
                self.meant = Some(graph);
            }
            Err(mistake) => {
                self.remark =
                    Some(Err(t!("mistake-on-line", line = mistake.line, cause = mistake.cause)));
            }
        }
    }
}
