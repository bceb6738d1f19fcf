//! An answer as the events of a search, so that it can be shown as ours are.

use std::collections::HashMap;

use crate::maze::{Id, Maze, slices};
use crate::solve::cost::{Cost, STRAIGHT};
use crate::solve::{Event, Ranking, Side};
use crate::teach::homework::{Algorithm, Place};

const MAIN: Side = Side::Main;

/// The ranking of its open list, if it has one, and a step for each entry of the order. That goes
/// on past an illegal step, and ends before an entry that is no cell.
pub(crate) async fn events_of(
    maze: &Maze,
    algorithm: Algorithm,
    order: &[Place],
) -> (Option<Ranking>, Vec<Event>) {
    let cells: Vec<Id> = order.iter().map_while(|place| place.find(maze)).collect();
    match algorithm.solver().begin(maze).ok().and_then(|mut begun| begun.rankings.pop()) {
        Some(ranking) => (Some(ranking.clone()), spreading(maze, &ranking, &cells).await),
        None => (None, walking(maze, &cells)),
    }
}

async fn spreading(maze: &Maze, ranking: &Ranking, cells: &[Id]) -> Vec<Event> {
    let start = maze.start_id();
    let mut events = vec![Event::Reached { side: MAIN, cell: start, parent: start, g: 0 }];
    // Each cell's g, and whether it is taken.
    let mut known = HashMap::<Id, (Cost, bool)>::from([(start, (0, false))]);
    for (&parent, step) in cells.iter().zip(1_usize..) {
        events.push(Event::Taken { side: MAIN, cell: parent });
        let (so_far, is_taken) = known.entry(parent).or_default();
        let (so_far, is_repeat) = (*so_far, std::mem::replace(is_taken, true));
        if !is_repeat && !maze.is_goal(parent) {
            for (by, cell) in maze.moves_from(parent) {
                let g = ranking.g_after(maze, so_far, by, cell);
                if known.get(&cell).is_none_or(|&(before, is_taken)| !is_taken && g < before) {
                    known.insert(cell, (g, false));
                    events.push(Event::Reached { side: MAIN, cell, parent, g });
                }
            }
        }
        if step.is_multiple_of(1024) {
            slices::pause().await;
        }
    }
    events
}

/// Each new cell goes on the stack above the latest of its neighbours that is there.
fn walking(maze: &Maze, cells: &[Id]) -> Vec<Event> {
    let (mut events, mut stack, mut depths) = (Vec::new(), Vec::new(), HashMap::<Id, usize>::new());
    for &cell in cells {
        if depths.contains_key(&cell) {
            events.push(Event::Taken { side: MAIN, cell });
            continue;
        }
        let on_stack = |(_, next)| depths.get(&next).filter(|&&at| stack.get(at) == Some(&next));
        let depth = maze.moves_from(cell).filter_map(on_stack).max().map_or(0, |below| below + 1);
        events.extend(stack.drain(depth..).rev().map(|cell| Event::Dropped { side: MAIN, cell }));
        let (parent, g) = (stack.last().copied().unwrap_or(cell), depth as Cost * STRAIGHT);
        events.push(Event::Taken { side: MAIN, cell });
        events.push(Event::Reached { side: MAIN, cell, parent, g });
        depths.insert(cell, depth);
        stack.push(cell);
    }
    events
}
