//! Turns strokes of a tool into changes that can be undone.

use super::brush::{Change, bridge_at};
use super::carrying::Carrying;
use super::stroke::Stroke;
use super::tool::Tool;
use crate::adventure::MOST_CELLS;
use crate::game::board::{
    Board, ChangeMaze, Drawable, End, KeepsMovedEnds, MidStroke, Reach, Stamp, cell_under,
    centre_of, has_graph, wall_under,
};
use crate::game::prelude::*;
use crate::game::view::AwaitsArrow;
use crate::game::view::laboratory::{Canvases, Mark};

pub(super) fn plugin(app: &mut App) {
    let follow = (forget_other_maze, show_loose_portal).chain().in_set(Phase::Judge);
    app.add_systems(Update, mark_stroke.in_set(Phase::Present))
        .add_systems(Update, follow.run_if(in_state(Screen::Edit)))
        .add_observer(draw.run_if(not(has_graph)))
        .add_observer(forget_undone);
}

/// Gives a screen an editor. It is disabled while the screen is not up, and so keeps its tool.
pub(crate) fn add_editor(app: &mut App, screen: Screen, editor: impl Bundle) {
    let editor = app.world_mut().spawn((editor, Disabled)).id();
    let take_up = move |mut commands: Commands| _ = commands.entity(editor).remove::<Disabled>();
    let put_down = move |mut in_use: Single<&mut Editor>, mut commands: Commands| {
        in_use.stroke = None;
        commands.entity(editor).insert(Disabled);
    };
    app.add_systems(OnEnter(screen), take_up).add_systems(OnExit(screen), put_down);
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

#[derive(Component, Default)]
#[require(Drawable, AwaitsArrow)]
pub(crate) struct Editor {
    pub tool: Tool,
    /// The end of a portal that waits for its partner.
    pub loose_portal: Option<Id>,
    stroke: Option<Stroke>,
    /// The maze that those two belong to.
    identity: Stamp,
}

impl Editor {
    pub fn with_tool(tool: Tool) -> Self {
        Self { tool, ..default() }
    }

    fn draw(&mut self, draw: Draw, carrying: Carrying, board: &mut Board, notices: &mut Notices) {
        self.forget_other_maze(board);
        match draw {
            Draw::PickTool(tool) => (self.tool, self.loose_portal) = (tool, None),
            Draw::Begin(place) => match &mut board.carving {
                Some(carving) => carving.hurried = true,
                None => self.begin(board, place, carrying, notices),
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

    fn begin(&mut self, board: &mut Board, place: Vec2, carrying: Carrying, notices: &mut Notices) {
        let maze = &board.maze;
        let cell = cell_under(maze, place);
        let holding = carrying.end_at(self.tool, maze, place);
        let mut stroke =
            Stroke { began: place, reached: place, holding, carrying, has_changed: false };
        match (self.tool, cell) {
            _ if holding.is_some() && matches!(carrying, Carrying::Moves(_)) => {
                stroke.extend(board, self.tool, place)
            }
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
            (Tool::Goal, Some(End::Goal(goal)))
                if matches!(stroke.carrying, Carrying::Edits) && maze.goal_ids().len() > 1 =>
            {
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

fn draw(
    draw: On<Draw>,
    editor: Single<(&mut Editor, Has<KeepsMovedEnds>)>,
    mut notices: ResMut<Notices>,
    mut panes_or_board: ParamSet<(Canvases, ResMut<Board>)>,
) {
    let (mut editor, keeps_moved_ends) = editor.into_inner();
    let cell_size = panes_or_board.p0().get(0).map_or(f32::MAX, |canvas| canvas.cell_size());
    let reach = Reach::new(Reach::OF_A_MOUSE, cell_size);
    let carrying = if keeps_moved_ends { Carrying::Edits } else { Carrying::Moves(reach) };
    editor.draw(*draw, carrying, &mut panes_or_board.p1(), &mut notices);
}

fn mark_stroke(editor: Single<(Entity, &Editor, Has<MidStroke>)>, mut commands: Commands) {
    let (entity, editor, is_marked) = *editor;
    if editor.stroke.is_some() != is_marked {
        commands.entity(entity).remove::<MidStroke>().insert_if(MidStroke, || !is_marked);
    }
}

fn forget_other_maze(mut editor: Single<&mut Editor>, board: Res<Board>) {
    editor.forget_other_maze(&board);
}

fn forget_undone(change: On<ChangeMaze>, editors: Query<&mut Editor, Allow<Disabled>>) {
    if matches!(*change, ChangeMaze::Undo | ChangeMaze::Redo) {
        for mut editor in editors {
            (editor.stroke, editor.loose_portal) = (None, None);
        }
    }
}

#[derive(Component)]
struct LoosePortal(Id);

fn show_loose_portal(
    editor: Single<&Editor>,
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
