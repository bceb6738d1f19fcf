//! Edit: drawing on the maze, with the route kept up to date.

mod brush;
mod carrying;
mod editor;
mod graph_editor;
mod hedges;
mod keyboard;
mod pieces;
mod sections;
mod stroke;
mod tool;

pub(crate) use editor::{Draw, Editor, add_editor};
#[cfg(test)]
pub(crate) use graph_editor::GraphTool;
#[cfg(test)]
pub(crate) use hedges::ChangeHedges;
pub(crate) use tool::Tool;

use self::graph_editor::GraphEditor;
use crate::adventure::Breed;
use crate::game::board::{Board, KeepsMovedEnds, is_carving};
use crate::game::pathfinding::{Contestant, Panes, Searches};
use crate::game::prelude::*;
use crate::game::saving::SharedAs;
use crate::game::widgets::{AddSection, Slot};

pub(super) fn plugin(app: &mut App) {
    let systems =
        (present.in_set(Phase::Present), describe.run_if(not(is_carving)).in_set(Phase::Describe));
    add_editor(app, Screen::Edit, (Editor::default(), GraphEditor::default(), KeepsMovedEnds));
    app.add_plugins((editor::plugin, graph_editor::plugin, keyboard::plugin, pieces::plugin))
        .add_systems(Update, systems.run_if(in_state(Screen::Edit)))
        .add_section(Screen::Edit, Slot::Side, sections::tools)
        .add_section(Screen::Edit, Slot::Side, sections::level_tools)
        .add_plugins(hedges::plugin)
        .add_section(Screen::Edit, Slot::Controls, sections::history)
        .add_section(Screen::Edit, Slot::Centre, sections::wall_cursor);
}

fn present(
    mut shown: ResMut<Presentation>,
    mut panes: Panes,
    mut mode: Single<&mut TimelineMode>,
    mut shared_as: Single<&mut SharedAs>,
    preferences: Res<Preferences>,
    board: Res<Board>,
) {
    let problem = if board.graph.is_some() { board.problem() } else { board.maze.clone().into() };
    panes.show(
        Screen::Edit,
        [Contestant::Solver(preferences.in_course(preferences.solver, &problem))],
    );
    **mode = TimelineMode::AtEnd;
    (shown.editing_grid, shown.side_label) = (true, "tools");
    // A solver's route knows nothing of dogs and gates.
    shown.route = board.pieces.is_empty();
    shared_as.screen = match board.pieces.hedges {
        Some(_) => Screen::Hedges,
        None if board.pieces.is_empty() => Screen::Edit,
        None => Screen::Level,
    };
    (shown.settings, shown.mouse_hint) = (SharedSettings::FOR_ONE_SOLVER, "hint-edit");
    if board.graph.is_some() {
        use SharedSettings::{Heuristic, Maze, OneSolver};
        (shown.heuristic, shown.yarn) = (true, board.collects);
        shown.settings = &[Maze, Heuristic, OneSolver];
    }
}

fn describe(
    editors: Single<(&Editor, &GraphEditor)>,
    searches: Res<Searches>,
    mut status: ResMut<Status>,
    board: Res<Board>,
    check: Res<pieces::LevelCheck>,
    hedges_check: Res<hedges::HedgesCheck>,
) {
    let (editor, graph_editor) = *editors;
    status.say(match editor.loose_portal {
        _ if board.graph.is_some() => graph_editor.hint(&board),
        Some(_) => t!("tool-portal-second"),
        None => t!(format!("tool-{}-hint", editor.tool)),
    });
    if board.graph.is_none() && editor.tool == Tool::Dog(Breed::WallFollower) {
        status.say(t!("wall-follower-sets-off"));
    }
    if board.pieces.hedges.is_some() {
        return hedges_check.describe(&board, &mut status);
    }
    if !board.pieces.is_empty() {
        return status.say(check.describe(&board));
    }
    let Some(run) = searches.runs.first() else { return };
    let solver = run.solver.map(solver_name).unwrap_or_default();
    status.say(match &run.end {
        Some(Ok(Outcome::Found(route))) => {
            t!("status-route", solver, moves = route.moves(), cost = amount(route.cost()))
        }
        Some(Ok(Outcome::NoPath)) => t!("verdict-unreachable"),
        _ => run.failure(&solver).unwrap_or_else(|| t!("status-routing")),
    });
}
