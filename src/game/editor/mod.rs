//! The editor plugin: turns strokes of a tool into changes that can be undone.

mod brush;

use std::sync::Arc;

use bevy::prelude::*;

use brush::Change;
pub(super) use brush::wall_under;

use super::Phase;
use super::action::Action;
use super::board::{Board, Stamp};
use super::notices::Notices;
use super::view::{cell_under, centre_of};
use super::words::t;
use crate::maze::{Id, Maze, Terrain};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Editor>().add_systems(Update, edit.in_set(Phase::Change));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Tool {
    #[default]
    Wall,
    Solid,
    Erase,
    Cost(u8),
    Portal,
    Start,
    Goal,
}

impl Tool {
    pub fn name(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Solid => "solid",
            Self::Erase => "erase",
            Self::Cost(_) => "cost",
            Self::Portal => "portal",
            Self::Start => "start",
            Self::Goal => "goal",
        }
    }
}

/// In cells from the centre. Further out, a press is meant for the cell's walls.
const GRIP: f32 = 0.36;

#[derive(Resource, Default)]
pub(super) struct Editor {
    pub tool: Tool,
    /// The end of a portal that waits for its partner.
    pub loose_portal: Option<Id>,
    stroke: Option<Stroke>,
    /// The maze that those two belong to.
    identity: Stamp,
}

struct Stroke {
    began: Vec2,
    reached: Vec2,
    holding: Option<End>,
    /// Whether it has had its checkpoint, which it takes on its first change.
    has_changed: bool,
}

#[derive(Clone, Copy)]
enum End {
    Start,
    Goal(Id),
}

impl Editor {
    pub fn is_drawing(&self) -> bool {
        self.stroke.is_some()
    }

    fn begin(&mut self, board: &mut Board, place: Vec2, notices: &mut Notices) {
        let maze = &board.maze;
        let cell = cell_under(maze, place);
        let gripped = cell.filter(|&cell| centre_of(maze.grid(), cell).distance(place) < GRIP);
        let holding = match (self.tool, gripped) {
            (Tool::Start, _) => Some(End::Start),
            (Tool::Goal, _) => cell.filter(|&cell| maze.is_open(cell)).map(End::Goal),
            (Tool::Portal, _) | (_, None) => None,
            (_, Some(cell)) if maze.is_goal(cell) => Some(End::Goal(cell)),
            (_, Some(cell)) => (cell == maze.start_id()).then_some(End::Start),
        };
        let mut stroke = Stroke { began: place, reached: place, holding, has_changed: false };
        match (self.tool, cell) {
            (Tool::Portal, Some(cell)) => self.place_portal(board, &mut stroke, cell, notices),
            (Tool::Goal, Some(cell)) if maze.is_open(cell) && !maze.is_goal(cell) => {
                let goals = maze.goals().chain([maze.grid().cell(cell)]).collect();
                stroke.before_change(board);
                board.edit_ends(None, goals);
            }
            _ => stroke.extend(board, self.tool, place),
        }
        self.stroke = Some(stroke);
    }

    /// A stroke that changed nothing on its way is a click.
    fn end(&mut self, board: &mut Board) {
        let Some(mut stroke) = self.stroke.take().filter(|s| !s.has_changed) else { return };
        let maze = &board.maze;
        match (self.tool, stroke.holding) {
            (Tool::Wall, None) if stroke.began.distance(stroke.reached) < 0.5 => {
                let wall = wall_under(maze, stroke.began);
                let toggled =
                    wall.map(|(cell, side)| Change::Wall(cell, side, !maze.walls(cell).has(side)));
                stroke.apply(board, toggled.into_iter().collect());
            }
            (Tool::Goal, Some(End::Goal(goal))) if maze.goal_ids().len() > 1 => {
                let others = maze.goals().filter(|&cell| cell != maze.grid().cell(goal)).collect();
                stroke.before_change(board);
                board.edit_ends(None, others);
            }
            _ => {}
        }
    }

    fn place_portal(
        &mut self,
        board: &mut Board,
        stroke: &mut Stroke,
        cell: Id,
        notices: &mut Notices,
    ) {
        let (grid, loose) = (*board.maze.grid(), self.loose_portal.take());
        let mut maze = Maze::clone(&board.maze);
        match loose {
            _ if !maze.is_open(cell) || loose == Some(cell) => return,
            _ if maze.has_portal(cell) => maze.remove_portal(cell),
            None => return self.loose_portal = Some(cell),
            Some(loose) => {
                if maze.add_portal(grid.cell(loose), grid.cell(cell)).is_err() {
                    self.loose_portal = Some(loose);
                    return notices.tell(t!("notice-portal-touches"));
                }
            }
        }
        stroke.before_change(board);
        board.alter().maze = Arc::new(maze);
        board.alter().mark_edited();
    }
}

impl Stroke {
    fn extend(&mut self, board: &mut Board, tool: Tool, to: Vec2) {
        let (maze, from) = (&board.maze, std::mem::replace(&mut self.reached, to));
        let changes = match (self.holding, tool) {
            (Some(end), _) => return self.carry(board, end, to),
            (_, Tool::Wall) => brush::walls_along(maze, from, to),
            (_, Tool::Solid) => brush::terrain_along(maze, from, to, Terrain::SOLID),
            (_, Tool::Cost(cost)) => {
                brush::terrain_along(maze, from, to, Terrain::ground(cost).unwrap_or(Terrain::MUD))
            }
            (_, Tool::Erase) => brush::erasures_along(maze, from, to),
            (_, Tool::Portal | Tool::Start | Tool::Goal) => return,
        };
        self.apply(board, changes);
    }

    fn carry(&mut self, board: &mut Board, end: End, to: Vec2) {
        let (maze, grid) = (&board.maze, *board.maze.grid());
        let Some(cell) = cell_under(maze, to).filter(|&cell| maze.is_open(cell)) else { return };
        match end {
            End::Start if cell != maze.start_id() => {
                self.before_change(board);
                board.edit_ends(Some(grid.cell(cell)), Vec::new());
            }
            End::Goal(held) if !maze.is_goal(cell) => {
                let moved = |&goal| grid.cell(if goal == held { cell } else { goal });
                let goals = maze.goal_ids().iter().map(moved).collect();
                self.before_change(board);
                board.edit_ends(None, goals);
                self.holding = Some(End::Goal(cell));
            }
            End::Start | End::Goal(_) => {}
        }
    }

    fn apply(&mut self, board: &mut Board, changes: Vec<Change>) {
        for change in changes {
            if change.would_alter(&board.maze) {
                self.before_change(board);
                board.alter().mark_edited();
                change.apply(board.maze_mut());
            }
        }
    }

    fn before_change(&mut self, board: &mut Board) {
        if !std::mem::replace(&mut self.has_changed, true) {
            board.checkpoint();
        }
    }
}

fn edit(
    mut actions: MessageReader<Action>,
    mut editor: ResMut<Editor>,
    mut board: ResMut<Board>,
    mut notices: ResMut<Notices>,
) {
    for action in actions.read() {
        if editor.identity != board.identity || matches!(action, Action::Undo | Action::Redo) {
            *editor = Editor { tool: editor.tool, identity: board.identity, ..default() };
        }
        match *action {
            Action::PickTool(tool) => (editor.tool, editor.loose_portal) = (tool, None),
            Action::BeginStroke(place) => match &mut board.carving {
                Some(carving) => carving.hurried = true,
                None => editor.begin(&mut board, place, &mut notices),
            },
            Action::ContinueStroke(place) => {
                let Editor { stroke, tool, .. } = &mut *editor;
                stroke.iter_mut().for_each(|stroke| stroke.extend(&mut board, *tool, place));
            }
            Action::EndStroke => editor.end(&mut board),
            Action::CancelStroke
                if editor.stroke.take().is_some_and(|stroke| stroke.has_changed) =>
            {
                board.roll_back();
            }
            _ => {}
        }
    }
}
