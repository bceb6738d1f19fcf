//! Play, Study and Crowd have no use for a graph. Going there puts a maze on the board, and a graph
//! that comes while one of them is up is shown on Compare.

use crate::game::board::{Board, ChangeMaze};
use crate::game::generation::MakeGraph;
use crate::game::prelude::*;

const FOR_MAZES: [Screen; 3] = [Screen::Play, Screen::Study, Screen::Crowd];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(bring_maze).add_systems(Update, follow_graph.in_set(Phase::Announce));
}

fn bring_maze(
    shown: On<ShowScreen>,
    board: Res<Board>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    if FOR_MAZES.contains(&shown.0) && board.own().graph.is_some() {
        commands.queue(|world: &mut World| world.resource_mut::<Board>().restore_own());
        commands.trigger(MakeGraph::Leave);
        notices.tell(t!("notice-needs-maze"));
        notices.offer(t!("back-to-graph"), ChangeMaze::Undo);
    }
}

fn follow_graph(
    board: Res<Board>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
    mut awake: ResMut<Awake>,
) {
    if board.graph.is_some() && FOR_MAZES.contains(&screen) && matches!(*next, NextState::Unchanged)
    {
        next.set(Screen::Compare);
        awake.keep();
    }
}
