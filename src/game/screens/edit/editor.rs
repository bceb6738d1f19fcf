//! Turns strokes of a tool into changes that can be undone.

use std::fmt::Debug;

use super::brush::{
    Change, bridge_at, erasures_along, ice_along, terrain_along, wall_under, walls_along,
};
use super::tool::Tool;
use crate::adventure::{MOST_CELLS, Misplaced, Piece};
use crate::game::board::{Board, ChangeMaze, Stamp, cell_under, centre_of};
use crate::game::prelude::*;
use crate::game::view::laboratory::Mark;

pub(super) fn plugin(app: &mut App) {
    let follow = (forget_other_maze, show_loose_portal).chain().in_set(Phase::Judge);
    app.init_resource::<Editor>()
        .add_systems(Update, follow.run_if(in_state(Screen::Edit)))
        .add_systems(OnExit(Screen::Edit), |mut editor: ResMut<Editor>| editor.drop_stroke())
        .add_observer(draw.run_if(in_state(Screen::Edit)))
        .add_observer(forget_undone);
}

#[derive(Event, Clone, Copy, Debug)]
pub(crate) enum Draw {
    PickTool(Tool),
    Begin(Vec2),
    Continue(Vec2),
    End,
    /// Takes back the stroke, which turned out to be the beginning of a pinch.
    Cancel,
    SetFog(bool),
}

/// In cells from the centre. Further out, a press is meant for the cell's walls.
const GRIP: f32 = 0.36;

#[derive(Resource, Default)]
pub(crate) struct Editor {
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

    pub fn draw(&mut self, draw: Draw, board: &mut Board, notices: &mut Notices) {
        self.forget_other_maze(board);
        match draw {
            Draw::PickTool(tool) => (self.tool, self.loose_portal) = (tool, None),
            Draw::Begin(place) => match &mut board.carving {
                Some(carving) => carving.hurried = true,
                None => self.begin(board, place, notices),
            },
            Draw::Continue(place) => {
                let Editor { stroke, tool, .. } = self;
                stroke.iter_mut().for_each(|stroke| stroke.extend(board, *tool, place));
            }
            Draw::End => self.end(board),
            Draw::Cancel if self.stroke.take().is_some_and(|it| it.has_changed) => {
                board.roll_back()
            }
            Draw::SetFog(fog)
                if board.carving.is_none() && board.maze.grid().len() <= MOST_CELLS =>
            {
                board.checkpoint();
                let edited = board.edit([]);
                edited.mark_edited();
                edited.pieces.fog = fog;
            }
            Draw::Cancel | Draw::SetFog(_) => {}
        }
        // A stroke on a superseded maze begins another document, and goes on in that.
        self.identity = board.identity;
    }

    fn forget_other_maze(&mut self, board: &Board) {
        if self.identity != board.identity {
            *self = Self { tool: self.tool, identity: board.identity, ..default() };
        }
    }

    /// Ends the stroke, as if it had never begun, and leaves what it drew.
    pub fn drop_stroke(&mut self) {
        self.stroke = None;
    }

    fn begin(&mut self, board: &mut Board, place: Vec2, notices: &mut Notices) {
        let maze = &board.maze;
        let cell = cell_under(maze, place);
        let gripped = cell.filter(|&cell| centre_of(maze.grid(), cell).distance(place) < GRIP);
        let holding = match (self.tool, gripped) {
            (Tool::Start, _) => Some(End::Start),
            (Tool::Goal, _) => cell.filter(|&cell| maze.is_open(cell)).map(End::Goal),
            (Tool::Portal | Tool::Bridge, _) | (_, None) => None,
            (_, Some(cell)) if maze.is_goal(cell) => Some(End::Goal(cell)),
            (_, Some(cell)) => (cell == maze.start_id()).then_some(End::Start),
        };
        let mut stroke = Stroke { began: place, reached: place, holding, has_changed: false };
        match (self.tool, cell) {
            (Tool::Portal, Some(cell)) => {
                if self.place_portal(board, &mut stroke, cell) {
                    notices.tell(t!("notice-portal-touches"));
                }
            }
            (Tool::Bridge, Some(cell)) => match bridge_at(maze, cell) {
                Some(change) => stroke.apply(board, vec![change]),
                None if maze.grid().is_square() => notices.tell(t!("notice-no-bridge-here")),
                None => notices.tell(t!("only-squares")),
            },
            (tool, _)
                if holding.is_none()
                    && let Some(piece) = tool.piece_at(maze, place) =>
            {
                if let Err(problem) = stroke.place(board, piece) {
                    notices.tell(t!(
                        format!("misplaced-{}", <&str>::from(problem)),
                        most = MOST_CELLS
                    ));
                }
            }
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

    /// Says whether the cell was refused, for touching the portal's other end or sharing a tunnel with it.
    fn place_portal(&mut self, board: &mut Board, stroke: &mut Stroke, cell: Id) -> bool {
        let (grid, loose) = (*board.maze.grid(), self.loose_portal.take());
        let mut maze = Maze::clone(&board.maze);
        match loose {
            _ if !maze.is_open(cell) || loose == Some(cell) => return false,
            _ if maze.has_portal(cell) => maze.remove_portal_at(cell),
            Some(other) if maze.add_portal(grid.cell(other), grid.cell(cell)).is_ok() => {}
            _ => {
                self.loose_portal = loose.or(Some(cell));
                return loose.is_some();
            }
        }
        stroke.before_change(board);
        let ends = [cell].into_iter().chain(loose).chain(board.maze.partner(cell));
        let edited = board.edit(ends);
        edited.mark_edited();
        edited.maze = Arc::new(maze);
        false
    }
}

impl Stroke {
    fn extend(&mut self, board: &mut Board, tool: Tool, to: Vec2) {
        let (maze, from) = (&board.maze, std::mem::replace(&mut self.reached, to));
        let changes = match (self.holding, tool) {
            (Some(end), _) => return self.carry(board, end, to),
            (_, Tool::Wall) => walls_along(maze, from, to),
            (_, Tool::Solid) => terrain_along(maze, from, to, Terrain::SOLID),
            (_, Tool::Cost(cost)) => {
                terrain_along(maze, from, to, Terrain::ground(cost).unwrap_or(Terrain::MUD))
            }
            (_, Tool::Erase) => erasures_along(maze, &board.pieces, from, to),
            (_, Tool::Ice) => ice_along(maze, from, to),
            _ => return,
        };
        self.apply(board, changes);
    }

    /// A click on the same piece takes it away, and on another replaces that.
    fn place(&mut self, board: &mut Board, piece: Piece) -> Result<(), Misplaced> {
        let in_way = board.pieces.iter().find(|other| other.is_in_way_of(piece));
        // There is one key of a shape, so placing it again moves it.
        let is_same_key = |other: &Piece| matches!((piece, *other), (Piece::Key(a, _), Piece::Key(b, _)) if a == b);
        let removed: Vec<_> =
            in_way.into_iter().chain(board.pieces.iter().find(is_same_key)).collect();
        let mut changes: Vec<_> = removed.iter().copied().map(Change::RemovePiece).collect();
        if in_way != Some(piece) {
            if matches!(piece, Piece::Dog(_, cell) if cell == board.maze.start_id()) {
                return Err(Misplaced::Taken);
            }
            let mut trial = board.pieces.clone();
            trial.retain(|other| !removed.contains(&other));
            trial.add(&board.maze, piece)?;
            let [one, other] = piece.cells();
            if one != other
                && let Some(side) = board.maze.grid().touching(one, other)
            {
                changes.push(Change::Wall(one, side, false));
            }
            changes.push(Change::AddPiece(piece));
        }
        self.apply(board, changes);
        Ok(())
    }

    fn carry(&mut self, board: &mut Board, end: End, to: Vec2) {
        let (maze, grid) = (&board.maze, *board.maze.grid());
        let Some(cell) = cell_under(maze, to).filter(|&cell| maze.is_open(cell)) else { return };
        match end {
            End::Start if cell != maze.start_id() && !board.pieces.has_dog_at(cell) => {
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
            if change.would_alter(board) {
                self.before_change(board);
                let cells = change.cells(&board.maze);
                let edited = board.edit(cells);
                edited.mark_edited();
                change.apply(Arc::make_mut(&mut edited.maze), &mut edited.pieces);
            }
        }
    }

    fn before_change(&mut self, board: &mut Board) {
        if !std::mem::replace(&mut self.has_changed, true) {
            board.checkpoint();
        }
    }
}

fn draw(
    draw: On<Draw>,
    mut editor: ResMut<Editor>,
    mut board: ResMut<Board>,
    mut notices: ResMut<Notices>,
) {
    editor.draw(*draw, &mut board, &mut notices);
}

fn forget_other_maze(mut editor: ResMut<Editor>, board: Res<Board>) {
    editor.forget_other_maze(&board);
}

fn forget_undone(change: On<ChangeMaze>, mut editor: ResMut<Editor>) {
    if matches!(*change, ChangeMaze::Undo | ChangeMaze::Redo) {
        (editor.stroke, editor.loose_portal) = (None, None);
    }
}

#[derive(Component)]
struct LoosePortal(Id);

fn show_loose_portal(
    editor: Res<Editor>,
    board: Res<Board>,
    shown: Query<(Entity, &LoosePortal)>,
    mut commands: Commands,
) {
    if !shown.iter().map(|(_, loose)| loose.0).eq(editor.loose_portal) {
        shown.iter().for_each(|(entity, _)| commands.entity(entity).despawn());
        if let Some(cell) = editor.loose_portal {
            let mark =
                Mark::Portal(board.maze.portal_ids().len()).at(centre_of(board.maze.grid(), cell));
            commands.spawn((LoosePortal(cell), mark, DespawnOnExit(Screen::Edit)));
        }
    }
}
