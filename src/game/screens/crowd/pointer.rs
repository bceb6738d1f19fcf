//! What a drag does to a crowd's maze: it carries the goal or the start, or draws as the editor does.

use crate::game::board::{Board, ChangeMaze, Stamp, cell_under, centre_of};
use crate::game::prelude::*;
use crate::game::screens::edit::{Draw, Editor, Tool};
use crate::game::view::laboratory::Canvases;

/// How near a press must be to a mark, in cells and in points. Marks stay large on a large map.
const GRIP: (f32, f32) = (0.4, 10.0);
const LONGEST_REACH: f32 = 100.0;

pub(super) fn plugin(app: &mut App) {
    let let_go = |mut hand: ResMut<Hand>| hand.let_go();
    let undo = |change: On<ChangeMaze>, mut hand: ResMut<Hand>| {
        if matches!(*change, ChangeMaze::Undo | ChangeMaze::Redo) {
            hand.let_go();
        }
    };
    app.init_resource::<Hand>()
        .add_systems(OnExit(Screen::Crowd), let_go)
        .add_observer(drag.run_if(in_state(Screen::Crowd)))
        .add_observer(undo);
}

#[derive(Resource)]
pub(crate) struct Hand {
    /// With the goal's tool, a press anywhere brings the goal there.
    pub editor: Editor,
    carrying: Option<End>,
    /// Whether the end has moved, and so had its checkpoint.
    has_moved: bool,
    /// The maze that the drag began on.
    of_maze: Stamp,
}

#[derive(Clone, Copy)]
enum End {
    Start,
    Goal(Id),
}

impl Default for Hand {
    fn default() -> Self {
        let mut editor = Editor::default();
        editor.tool = Tool::Goal;
        Self { editor, carrying: None, has_moved: false, of_maze: default() }
    }
}

impl Hand {
    pub fn is_down(&self) -> bool {
        self.carrying.is_some() || self.editor.is_drawing()
    }

    fn let_go(&mut self) {
        (self.carrying, self.has_moved) = (None, false);
        self.editor.drop_stroke();
    }

    fn end_for_press(&self, maze: &Maze, place: Vec2, reach: f32) -> Option<End> {
        let distance = |cell| centre_of(maze.grid(), cell).distance(place);
        let goals = maze.goal_ids().iter().copied();
        let goal = goals.min_by(|&one, &other| distance(one).total_cmp(&distance(other)))?;
        if distance(maze.start_id()) < reach.min(distance(goal)) {
            return Some(End::Start);
        }
        (distance(goal) < reach || self.editor.tool == Tool::Goal).then_some(End::Goal(goal))
    }

    /// Like a click elsewhere in the laboratory, this does not make the maze the user's work.
    fn carry(&mut self, board: &mut Board, to: Vec2, reach: f32) {
        let (maze, grid) = (&board.maze, *board.maze.grid());
        let Some(cell) = open_cell_near(maze, to, reach) else { return };
        let (start, goals) = match self.carrying {
            Some(End::Start) if cell != maze.start_id() => (Some(grid.cell(cell)), Vec::new()),
            Some(End::Goal(held)) if !maze.is_goal(cell) => {
                self.carrying = Some(End::Goal(cell));
                let moved = |&goal| grid.cell(if goal == held { cell } else { goal });
                (None, maze.goal_ids().iter().map(moved).collect())
            }
            _ => return,
        };
        if !std::mem::replace(&mut self.has_moved, true) {
            board.checkpoint();
        }
        board.move_ends(start, goals);
    }
}

/// Where cells are smaller than the pointer, nobody can aim for an open one.
fn open_cell_near(maze: &Maze, place: Vec2, reach: f32) -> Option<Id> {
    let steps = -(reach as i32)..=reach as i32;
    let offsets = steps.clone().flat_map(|y| steps.clone().map(move |x| IVec2::new(x, y)));
    let cells = offsets.filter_map(|by| Some((cell_under(maze, place + by.as_vec2())?, by)));
    let open = cells.filter(|&(cell, _)| maze.is_open(cell));
    open.min_by_key(|(_, by)| by.length_squared()).map(|(cell, _)| cell)
}

fn drag(
    draw: On<Draw>,
    mut hand: ResMut<Hand>,
    mut notices: ResMut<Notices>,
    mut world: ParamSet<(Canvases, ResMut<Board>)>,
) {
    let cell_size = world.p0().get(0).map_or(f32::MAX, |canvas| canvas.cell_size());
    let (reach, board) = ((GRIP.1 / cell_size).clamp(GRIP.0, LONGEST_REACH), &mut *world.p1());
    if std::mem::replace(&mut hand.of_maze, board.identity) != board.identity {
        hand.let_go();
    }
    if let (Draw::Begin(place), None) = (*draw, &board.carving) {
        hand.let_go();
        hand.carrying = hand.end_for_press(&board.maze, place, reach);
    }
    match (*draw, hand.carrying) {
        (Draw::Begin(place) | Draw::Continue(place), Some(_)) => hand.carry(board, place, reach),
        (Draw::End | Draw::Cancel, Some(_)) => {
            if matches!(*draw, Draw::Cancel) && hand.has_moved {
                board.roll_back();
            }
            hand.let_go();
        }
        (draw, _) => hand.editor.draw(draw, board, &mut notices),
    }
    // A stroke on a superseded maze begins another document, and goes on in that.
    hand.of_maze = board.identity;
}
