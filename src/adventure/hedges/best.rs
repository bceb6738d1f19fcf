//! The best score of a board, and its proof.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::hedge::Hedge;
use super::puzzle::{Chase, Puzzle};
use crate::maze::slices;

/// The work of a try is counted as the board's cells, once for each dog and each bone or cat.
/// So the same boards are proved on every machine.
const MOST_WORK: u64 = 4_000_000;
/// What is spent after that, where there is no proof.
const WORK_OF_A_GUESS: u64 = 2_000_000;
const WORK_IN_A_SLICE: u64 = 2000;
/// So many plantings of each size are kept, and added to from the best on.
const BEAM_WIDTH: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Best {
    pub score: i32,
    /// Of plantings with that score, one of the smallest.
    pub hedges: Vec<Hedge>,
    /// If not, it is only the best that was found.
    pub is_proved: bool,
}

pub(crate) async fn find_best(puzzle: &Puzzle) -> Best {
    let mut trials = Trials::new(puzzle);
    if !trials.try_all(MOST_WORK).await {
        trials.build_on_the_best().await;
    }
    trials.best
}

/// Tries plantings, and keeps the best.
pub(super) struct Trials<'a> {
    puzzle: &'a Puzzle,
    pub best: Best,
    pub work: u64,
}

impl<'a> Trials<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let best = Best { score: puzzle.empty_score, hedges: Vec::new(), is_proved: false };
        Self { puzzle, best, work: 0 }
    }

    pub async fn try_out(&mut self, hedges: &[Hedge]) -> Option<Chase> {
        let Puzzle { maze, dogs, bones, .. } = self.puzzle;
        let work = u64::from(maze.open_cells()) * (dogs.len() * (bones.len() + 1)) as u64;
        self.work += work;
        if self.work % WORK_IN_A_SLICE < work {
            slices::pause().await;
        }
        let chase = self.puzzle.chase(hedges)?;
        let Best { score, hedges: best, .. } = &mut self.best;
        if (chase.score, Reverse(hedges.len())) > (*score, Reverse(best.len())) {
            (*score, *best) = (chase.score, hedges.to_vec());
        }
        Some(chase)
    }

    /// The exact search. It says whether it came to its end within `most_work`.
    ///
    /// To do better than some planting, more hedges must include one that is in the way of its
    /// chase. So it tries each of those in turn, depth first. Once all plantings with one of them
    /// have been tried, the later turns leave that one out, so that no planting comes up twice.
    pub async fn try_all(&mut self, most_work: u64) -> bool {
        struct Choice {
            untried: Vec<Hedge>,
            /// How many were left out when it came up.
            left_out: usize,
        }
        let (mut planted, mut left_out, mut choices) = (Vec::new(), Vec::new(), Vec::new());
        while self.work <= most_work {
            // No further hedge opens a way that is sealed.
            let chase = self.try_out(&planted).await;
            let has_more = planted.len() < self.puzzle.rules.hedges as usize;
            let in_the_way =
                chase.filter(|_| has_more).map(|it| self.puzzle.hedges_in_the_way(&it));
            let mut untried = in_the_way.unwrap_or_default();
            untried.retain(|hedge| !left_out.contains(hedge));
            choices.push(Choice { untried, left_out: left_out.len() });

            while let Some(finished) = choices.pop_if(|choice| choice.untried.is_empty()) {
                left_out.truncate(finished.left_out);
                left_out.extend(planted.pop());
            }
            let Some(choice) = choices.last_mut() else {
                self.best.is_proved = true;
                return true;
            };
            planted.extend(choice.untried.pop());
        }
        false
    }

    /// Beam search, since an exact search that was cut short has seen only one corner.
    async fn build_on_the_best(&mut self) {
        let mut beam = Vec::from_iter(self.try_out(&[]).await.map(|chase| (Vec::new(), chase)));
        for _ in 0..self.puzzle.rules.hedges {
            let most_work = self.work + WORK_OF_A_GUESS / u64::from(self.puzzle.rules.hedges);
            let (mut next, mut tried) = (Vec::new(), BTreeSet::new());
            for (planted, chase) in &beam {
                for hedge in self.puzzle.hedges_in_the_way(chase) {
                    let more = with(planted, hedge);
                    if self.work <= most_work && tried.insert(more.clone()) {
                        next.extend(self.try_out(&more).await.map(|chase| (more, chase)));
                    }
                }
            }
            next.sort_by_key(|(_, chase)| Reverse(chase.score));
            next.truncate(BEAM_WIDTH);
            beam = next;
        }
    }
}

/// In order, so that equal plantings are equal lists.
pub(super) fn with(planted: &[Hedge], hedge: Hedge) -> Vec<Hedge> {
    let mut more = [planted, &[hedge]].concat();
    more.sort_unstable();
    more
}
