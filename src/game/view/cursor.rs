//! The keyboard's cursor, which explores a maze or a graph and moves nobody.

use bevy::math::FloatOrd;

use super::laboratory::Look;
use super::pointed::Pointed;
use crate::game::actors::{Arrived, Protagonist, Walker};
use crate::game::board::{Board, DrawnGraph, MazeOnScreen, cell_under, centre_of, on_screen};
use crate::game::pathfinding::{HeuristicCheck, Searches};
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(step)
        .add_observer(jump)
        .add_observer(|_: On<Arrived>, mut cursor: Cursor| cursor.put_away())
        .add_observer(|_: On<Add, Protagonist>, mut cursor: Cursor| cursor.put_away());
}

/// It jumps among no more open cells than this, and no more whose h is too high.
const MOST_OF_A_KIND: usize = 100;

/// To the next cell or node that way, through any wall.
#[derive(Event, Clone, Copy, Debug)]
pub(crate) struct MoveCursor(pub Dir);

/// To the next place of note, or the one before.
#[derive(Event, Clone, Copy, Debug)]
pub(crate) struct JumpCursor {
    pub is_backwards: bool,
}

/// It has moved, or has been asked to and stays.
#[derive(Event)]
pub(crate) struct CursorMoved(pub Id);

#[derive(SystemParam)]
pub(crate) struct Cursor<'w, 's> {
    pointed: ResMut<'w, Pointed>,
    maze: MazeOnScreen<'w, 's>,
    board: Res<'w, Board>,
    shown: Res<'w, Presentation>,
    walker: Option<Single<'w, 's, &'static Walker, With<Protagonist>>>,
    commands: Commands<'w, 's>,
}

impl Cursor<'_, '_> {
    fn graph(&self) -> Option<&DrawnGraph> {
        self.board.graph.as_deref().filter(|_| !self.shown.has_stage)
    }

    /// Its cell or node, unless the mouse has taken over or it has been put away.
    pub fn place(&self) -> Option<Id> {
        self.pointed_at().filter(|_| self.pointed.is_cursor)
    }

    fn pointed_at(&self) -> Option<Id> {
        let place = self.pointed.place?;
        self.graph().map_or_else(|| cell_under(&self.maze, place), |graph| graph.node_under(place))
    }

    /// Where its next move begins. A walker comes before the mouse, which may lie anywhere.
    pub fn origin(&self) -> Id {
        let walker = self.walker.as_ref().filter(|_| self.graph().is_none());
        let start = self.graph().map_or(self.maze.start_id(), |graph| graph.start);
        self.place().or(walker.map(|it| it.bound_for())).or(self.pointed_at()).unwrap_or(start)
    }

    pub fn put(&mut self, id: Id) {
        let place =
            self.graph().map_or_else(|| centre_of(self.maze.grid(), id), |graph| graph.centre(id));
        (self.pointed.place, self.pointed.is_cursor) = (Some(place), true);
        self.commands.trigger(Look::Reveal(place));
        self.commands.trigger(CursorMoved(id));
    }

    pub fn put_away(&mut self) {
        if std::mem::take(&mut self.pointed.is_cursor) {
            self.pointed.place = None;
        }
    }

    /// Goes through `places` in reading order, and round again.
    pub fn jump_among(&mut self, places: BTreeSet<Id>, JumpCursor { is_backwards }: JumpCursor) {
        let from = self.origin();
        let next = match is_backwards {
            true => places.range(..from).next_back().or(places.last()),
            false => places.range(from + 1..).next().or(places.first()),
        };
        self.put(next.copied().unwrap_or(from));
    }
}

fn step(asked: On<MoveCursor>, mut cursor: Cursor) {
    let (from, MoveCursor(compass)) = (cursor.origin(), *asked);
    let next = match cursor.graph() {
        Some(graph) => next_node(graph, from, compass),
        None => next_cell(&cursor.maze, from, compass),
    };
    cursor.put(next.unwrap_or(from));
}

/// Across any gap in a mask.
fn next_cell(maze: &Maze, here: Id, compass: Dir) -> Option<Id> {
    let from = centre_of(maze.grid(), here);
    let ahead = (1..8 * maze.width().max(maze.height()))
        .map(|n| from + on_screen(compass) * 0.3 * n as f32);
    ahead.filter_map(|place| cell_under(maze, place)).find(|&cell| cell != here)
}

/// The nearest that way, where being off to a side counts double.
fn next_node(graph: &DrawnGraph, here: Id, compass: Dir) -> Option<Id> {
    let (ahead, offset) = (on_screen(compass), |node| graph.centre(node) - graph.centre(here));
    let distance =
        |&to: &Id| FloatOrd(ahead.dot(offset(to)) + 2.0 * ahead.perp_dot(offset(to)).abs());
    graph.ids().filter(|&to| ahead.dot(offset(to)) > 0.1).min_by_key(distance)
}

/// Among a graph's nodes, or a maze's ends, open cells and cells whose h is too high. A level has its own.
fn jump(
    asked: On<JumpCursor>,
    mut cursor: Cursor,
    searches: Res<Searches>,
    check: Res<HeuristicCheck>,
) {
    if cursor.shown.has_stage {
        return;
    }
    let places = match cursor.graph() {
        Some(graph) => graph.ids().collect(),
        None => {
            let run = searches.runs.first().filter(|run| cursor.shown.search && !run.trace.walks());
            let open = run.into_iter().flat_map(|run| run.trace.upcoming(MOST_OF_A_KIND).0);
            let too_high =
                check.judged.iter().flat_map(|judged| &judged.overestimates).take(MOST_OF_A_KIND);
            let marked = too_high.chain(cursor.maze.goal_ids()).copied();
            marked.chain([cursor.maze.start_id()]).chain(open.map(|facts| facts.place)).collect()
        }
    };
    cursor.jump_among(places, *asked);
}
