//! The search that solves a level: Dijkstra's algorithm over the cat, the dogs and what is held.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::level::{Ending, Level, Move, Position};
use crate::maze::slices;

/// About two seconds' work and 30 MB.
const MOST_WORK: u64 = 400_000;
/// A dog's search of so many cells is about as much work as one position.
const CELLS_A_POSITION: u64 = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Aim {
    Fish,
    FishAndYarn,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Play {
    pub moves: Vec<Move>,
    /// More than the moves where they go through mud.
    pub turns: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Verdict {
    Won(Play),
    Lost,
    TooLarge,
}

impl Verdict {
    pub fn play(self) -> Option<Play> {
        if let Self::Won(play) = self { Some(play) } else { None }
    }
}

/// The win in the fewest turns.
pub(crate) async fn best_play(level: &mut Level, from: Position, aim: Aim) -> Verdict {
    best_play_within(level, from, aim, MOST_WORK).await
}

pub(super) async fn best_play_within(
    level: &mut Level,
    from: Position,
    aim: Aim,
    most_work: u64,
) -> Verdict {
    let mut search = PlaySearch::new(from);
    let (cells, searches_before) = (u64::from(level.maze().grid().len()), level.searches);
    while let Some(at) = search.take() {
        if at.ending == Some(Ending::Won) && (aim == Aim::Fish || level.has_all_yarn(&at)) {
            return Verdict::Won(search.play());
        }
        for chosen in level.moves(&at) {
            match level.play(at, chosen) {
                None | Some((Position { ending: Some(Ending::Caught(_)), .. }, _)) => {}
                Some((next, turns)) if aim == Aim::Fish => {
                    search.reach(next.forgetting_yarn(), chosen, turns);
                }
                Some((next, turns)) => search.reach(next, chosen, turns),
            }
        }
        let dogs_work = (level.searches - searches_before) * cells / CELLS_A_POSITION;
        if search.nodes.len() as u64 + dogs_work > most_work {
            return Verdict::TooLarge;
        }
        if search.taken.is_multiple_of(8) {
            slices::pause().await;
        }
    }
    Verdict::Lost
}

/// Hands out positions in the order of the turns that it takes to reach them.
pub(super) struct PlaySearch {
    nodes: Vec<Node>,
    fewest_turns: HashMap<Position, u32>,
    /// Turns and node. Ties go to the oldest, so that every platform finds the same play.
    open: BinaryHeap<Reverse<(u32, usize)>>,
    taken: usize,
}

struct Node {
    position: Position,
    /// The node before, and the move from it.
    parent: Option<(u32, Move)>,
    turns: u32,
}

impl PlaySearch {
    pub fn new(position: Position) -> Self {
        let (nodes, open) = (vec![Node { position, parent: None, turns: 0 }], [Reverse((0, 0))]);
        Self { nodes, fewest_turns: [(position, 0)].into(), open: open.into(), taken: 0 }
    }

    pub fn take(&mut self) -> Option<Position> {
        loop {
            let Reverse((turns, node)) = self.open.pop()?;
            let position = self.nodes[node].position;
            if self.fewest_turns[&position] == turns {
                self.taken = node;
                return Some(position);
            }
        }
    }

    /// A move from the position last taken leads to this one.
    pub fn reach(&mut self, position: Position, by: Move, turns: u32) {
        let turns = self.nodes[self.taken].turns + turns;
        let fewest = self.fewest_turns.entry(position).or_insert(u32::MAX);
        if turns < *fewest {
            *fewest = turns;
            self.open.push(Reverse((turns, self.nodes.len())));
            self.nodes.push(Node { position, parent: Some((self.taken as u32, by)), turns });
        }
    }

    /// The way to the position last taken.
    pub fn play(&self) -> Play {
        let (last, mut moves) = (&self.nodes[self.taken], Vec::new());
        let mut parent = last.parent;
        while let Some((node, by)) = parent {
            moves.push(by);
            parent = self.nodes[node as usize].parent;
        }
        moves.reverse();
        Play { moves, turns: last.turns }
    }
}
