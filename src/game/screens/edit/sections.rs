//! Edit's tools, its buttons, and the wall that a click would draw.

use super::brush::wall_under;
use super::editor::{Draw, Editor, Tool};
use crate::game::{board::*, generation::*, prelude::*, render::*, widgets::*};

pub(super) fn tools(InMut(ui): InMut<Ui>, mut controls: Controls, editor: Res<Editor>) {
    heading(ui, t!("tools"));
    let current = editor.tool;
    let mut cost = if let Tool::Cost(cost) = current { cost } else { Terrain::MUD.cost() };
    ui.horizontal_wrapped(|ui| {
        for tool in Tool::all(cost) {
            let fill = (tool == current).then_some(controls.palette.accent);
            let chip = chip(ui, t!(format!("tool-{tool}")), fill);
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

pub(super) fn history(InMut(ui): InMut<Ui>, mut controls: Controls, board: Res<Board>) {
    for (name, is_possible, change) in [
        ("undo", board.history.can_undo(), ChangeMaze::Undo),
        ("redo", board.history.can_redo(), ChangeMaze::Redo),
    ] {
        let obstacle = (!is_possible).then(|| t!(format!("nothing-to-{name}")));
        controls.button_unless(ui, obstacle, t!(name), &t!(format!("key-{name}")), change);
    }
    controls.button(ui, t!("empty-grid"), "", MakeMaze::EmptyGrid);
}

pub(super) fn wall_cursor(
    InMut(ui): InMut<Ui>,
    (canvases, editor, palette): (Canvases, Res<Editor>, Res<Palette>),
) {
    let place = canvases.view.pointer.filter(|_| editor.tool == Tool::Wall);
    let Some((canvas, place)) = canvases.get(0).zip(place) else { return };
    if let Some((cell, side)) = wall_under(canvas.maze, place) {
        let line = side_line(canvas.maze.grid(), cell, side).into_iter().map(|at| canvas.point(at));
        let stroke = (canvas.size(0.14, 2.5).min(7.0), palette.accent);
        ui.painter().with_clip_rect(canvas.rect).line(line.collect(), stroke);
    }
}
