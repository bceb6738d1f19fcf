//! Edit's tools, its buttons, and the wall that a click would draw.

use super::editor::{Draw, Editor};
use super::tool::Tool;
use crate::adventure::MOST_CELLS;
use crate::game::board::{Board, ChangeMaze, ChangeProblem, GraphEdit, side_line, wall_under};
use crate::game::generation::{MakeGraph, MakeMaze};
use crate::game::prelude::*;
use crate::game::screens::adventure::{LevelId, PlayLevel};
use crate::game::view::laboratory::Canvases;
use crate::game::widgets::{
    Art, Controls, Describe, DogPose, bold, chip, heading, icon_button, note, share_of_row,
    slider_row, unless,
};

pub(super) fn tools(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    editor: Single<&Editor>,
    board: Res<Board>,
) {
    if board.graph.is_some() {
        return;
    }
    heading(ui, t!("tools"));
    let current = editor.tool;
    let mut cost = if let Tool::Cost(cost) = current { cost } else { Terrain::MUD.cost() };
    ui.horizontal_wrapped(|ui| {
        for tool in Tool::for_mazes(cost) {
            let fill = (tool == current).then_some(controls.palette.accent);
            let is_useless = tool == Tool::Bridge && !board.maze.grid().is_square();
            let obstacle = is_useless.then(|| t!("only-squares"));
            let chip = unless(ui, obstacle, |ui| chip(ui, t!(format!("tool-{tool}")), fill));
            controls.send_if(chip, Draw::PickTool(tool));
        }
    });
    if let Tool::Cost(before) = current {
        slider_row(ui, "entry-cost", &mut cost, 1..=9, "");
        if cost != before {
            controls.queue.send(Draw::PickTool(Tool::Cost(cost)));
        }
    }
}

pub(super) fn level_tools(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    editor: Single<&Editor>,
    board: Res<Board>,
) {
    if board.graph.is_some() {
        return;
    }
    heading(ui, t!("make-a-level"));
    if board.maze.grid().len() > MOST_CELLS {
        return note(ui, t!("misplaced-too-large", most = MOST_CELLS));
    }
    piece_tools(ui, &mut controls, editor.tool, Tool::for_levels());
    ui.horizontal(|ui| {
        controls.button(ui, t!("play-as-level"), "", PlayLevel(LevelId::Own));
        let mut fog = board.pieces.fog;
        if ui.checkbox(&mut fog, t!("fog")).changed() {
            controls.queue.send(Draw::SetFog(fog));
        }
    });
}

pub(super) fn piece_tools(
    ui: &mut Ui,
    controls: &mut Controls,
    current: Tool,
    tools: impl Iterator<Item = Tool>,
) {
    let size = vec2(share_of_row(ui, 6).floor(), 32.0);
    ui.horizontal_wrapped(|ui| {
        for tool in tools {
            let (art, label) = match tool {
                Tool::Dog(breed) => (
                    Art::dog(breed, DogPose::Standing),
                    t!("tool-dog", name = solver_name(breed.solver())),
                ),
                Tool::Key(lock) => (Art::key(lock), t!(format!("tool-key-{lock}"))),
                Tool::Gate(lock) => (Art::lock(lock), t!(format!("tool-gate-{lock}"))),
                Tool::Bone(number) => (Art::BONE, t!("tool-bone", number)),
                Tool::Ice => (Art::SNOWFLAKE, t!("tool-ice")),
                _ => (Art::YARN, t!("tool-yarn")),
            };
            let tint = if tool == Tool::Ice { controls.palette.highlight } else { Color32::WHITE };
            let button = icon_button(ui, size, label, |ui, face, ink| {
                art.paint(ui.painter(), face.center(), 26.0, tint);
                if let Tool::Bone(number) = tool {
                    let corner = face.right_bottom() - vec2(3.0, 1.0);
                    ui.painter().text(corner, Align2::RIGHT_BOTTOM, number, bold(12.0), ink);
                }
            });
            if tool == current {
                ui.painter().rect_stroke(
                    button.rect,
                    3,
                    (2.0, controls.palette.accent),
                    StrokeKind::Inside,
                );
            }
            controls.send_if(button.toggled(tool == current), Draw::PickTool(tool));
        }
    });
}

pub(super) fn history(InMut(ui): InMut<Ui>, mut controls: Controls, board: Res<Board>) {
    for (name, is_possible, change) in [
        ("undo", board.history.can_undo(), ChangeMaze::Undo),
        ("redo", board.history.can_redo(), ChangeMaze::Redo),
    ] {
        let obstacle = (!is_possible).then(|| t!(format!("nothing-to-{name}")));
        controls.button_unless(ui, obstacle, t!(name), &t!(format!("key-{name}")), change);
    }
    controls.button(ui, t!("empty-grid"), "", MakeMaze::EmptyGrid);
    controls.button(ui, t!("empty-graph"), "", MakeGraph::Empty);
    if board.graph.is_some() {
        controls.button(ui, t!("rearrange"), "", ChangeProblem::EditGraph(GraphEdit::Rearrange));
    }
}

pub(super) fn wall_cursor(
    InMut(ui): InMut<Ui>,
    canvases: Canvases,
    editor: Single<&Editor>,
    palette: Res<Palette>,
) {
    if !matches!(editor.tool, Tool::Wall | Tool::Gate(_)) || canvases.pointed.is_cursor {
        return;
    }
    let Some((canvas, place)) =
        canvases.get(0).filter(|it| it.graph.is_none()).zip(canvases.pointed.place)
    else {
        return;
    };
    if let Some((cell, side)) = wall_under(canvas.maze, place) {
        let line = side_line(canvas.maze.grid(), cell, side).into_iter().map(|at| canvas.point(at));
        let stroke = (canvas.size(0.14, 2.5).min(7.0), palette.accent);
        ui.painter().with_clip_rect(canvas.rect).line(line.collect(), stroke);
    }
}
