//! An answer as the events of a search, so that it can be shown as ours are.

use std::collections::HashMap;

use crate::maze::{Id, slices};
use crate::problem::{Map, Problem};
use crate::solve::cost::{Cost, STRAIGHT};
use crate::solve::{Event, Ranking, Side, Space};
use crate::teach::homework::{Algorithm, Place};

const MAIN: Side = Side::Main;

/// The ranking of its open list, if it has one, and a step for each entry of the order. That goes
/// on past an illegal step, and ends before an entry that is no place on the map.
pub(crate) async fn events_of(
    problem: &Problem,
    algorithm: Algorithm,
    order: &[Place],
) -> (Option<Ranking>, Vec<Event>) {
    let cells: Vec<Id> = order.iter().map_while(|place| place.find(&problem.map)).collect();
    let to_one_goal = Problem { collects: false, ..problem.clone() };
    let ours = to_one_goal.begin(algorithm.solver()).await.ok();
    match ours.and_then(|mut ours| Some((ours.rankings.pop()?, ours.space))) {
        Some((ranking, space)) => {
            let events = spreading(&*space, &ranking, &cells).await;
            (Some(ranking), events)
        }
        None => (None, walking(&problem.map, &cells)),
    }
}

async fn spreading(space: &(impl Space + ?Sized), ranking: &Ranking, cells: &[Id]) -> Vec<Event> {
    let start = space.start();
    let mut events = vec![Event::Reached { side: MAIN, cell: start, parent: start, g: 0 }];
    // A cheaper way reopens a cell only in a search by h that goes on to take it again.
    let last_steps: HashMap<Id, usize> = match ranking {
        Ranking::CostPlusGuess(_) | Ranking::GuessLeft(_) => {
            cells.iter().copied().zip(1..).collect()
        }
        _ => HashMap::new(),
    };
    // Each cell's g, and whether it is taken.
    let mut known = HashMap::<Id, (Cost, bool)>::from([(start, (0, false))]);
    for (&parent, step) in cells.iter().zip(1_usize..) {
        events.push(Event::Taken { side: MAIN, cell: parent });
        let (so_far, is_taken) = known.entry(parent).or_default();
        let (so_far, is_repeat) = (*so_far, std::mem::replace(is_taken, true));
        if !is_repeat && !space.is_goal(parent) {
            for (cell, cost) in space.moves(parent) {
                let g = so_far.saturating_add(if ranking.counts_moves() { STRAIGHT } else { cost });
                let is_better = |&(before, is_taken): &(Cost, bool)| {
                    g < before && (!is_taken || last_steps.get(&cell) > Some(&step))
                };
                if known.get(&cell).is_none_or(is_better) {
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

/// Each new cell goes on the stack above the latest there that has a move to it.
fn walking(map: &Map, cells: &[Id]) -> Vec<Event> {
    let (mut events, mut stack, mut depths) = (Vec::new(), Vec::new(), HashMap::<Id, usize>::new());
    // For each cell that is not yet taken, the taken ones that lead to it.
    let mut sources = HashMap::<Id, Vec<Id>>::new();
    for &cell in cells {
        if depths.contains_key(&cell) {
            events.push(Event::Taken { side: MAIN, cell });
            continue;
        }
        let on_stack = |from| depths.get(&from).filter(|&&at| stack.get(at) == Some(&from));
        let below = sources.remove(&cell).into_iter().flatten().filter_map(on_stack).max();
        let depth = below.map_or(0, |below| below + 1);
        events.extend(stack.drain(depth..).rev().map(|cell| Event::Dropped { side: MAIN, cell }));
        let (parent, g) = (stack.last().copied().unwrap_or(cell), depth as Cost * STRAIGHT);
        events.push(Event::Taken { side: MAIN, cell });
        events.push(Event::Reached { side: MAIN, cell, parent, g });
        depths.insert(cell, depth);
        stack.push(cell);
        for (next, _) in map.moves(cell).filter(|(next, _)| !depths.contains_key(next)) {
            sources.entry(next).or_default().push(cell);
        }
    }
    events
}
