//! Which open cell may come next. Every rule, those of DFS too, takes the least of some rank.

use crate::solve::Solver;
use crate::teach::homework::Algorithm;

/// What a search has learnt about a cell. A closed cell keeps what it had when it was taken.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Known {
    /// The fewest moves, and the least cost, of any way through taken cells.
    pub moves: u32,
    pub cost: f64,
    /// The cost if no cheaper way ever replaced the first.
    pub first_cost: f64,
    pub guess: f64,
    /// The steps at which a neighbour was first taken, and last. For the start, 0.
    pub opened: usize,
    pub last_seen: usize,
    pub is_taken: bool,
    /// Whether it is open again since it was last taken.
    pub is_reopened: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Rule {
    Moves,
    Cost,
    Guess,
    CostPlusGuess,
    /// Those two, where a cheaper way to a taken cell opens it again.
    GuessReopening,
    CostPlusGuessReopening,
    /// DFS by recursion, or with cells marked as they are popped: an untaken neighbour of the
    /// latest taken cell that has one.
    BesideLatest,
    /// DFS with cells marked as they are pushed: one of those that were first opened last.
    OpenedLast,
    // No right search follows these.
    MovesPlusGuess,
    FirstCost,
    FirstCostPlusGuess,
    /// With this weight on h.
    CostPlusHeavyGuess(f64),
    RoundedCost,
    RoundedCostPlusGuess,
}

/// Ranks that differ by no more than this are tied.
pub(super) const TIE: f64 = 1e-6;

impl Rule {
    /// Never negative.
    pub fn rank(self, cell: &Known) -> f64 {
        let latest_first = |step: usize| f64::from(u32::MAX) - step as f64;
        match self {
            Self::Moves => cell.moves.into(),
            Self::Cost | Self::RoundedCost => cell.cost,
            Self::Guess | Self::GuessReopening => cell.guess,
            Self::CostPlusGuess | Self::CostPlusGuessReopening | Self::RoundedCostPlusGuess => {
                cell.cost + cell.guess
            }
            Self::CostPlusHeavyGuess(weight) => cell.cost + weight * cell.guess,
            Self::BesideLatest => latest_first(cell.last_seen),
            Self::OpenedLast => latest_first(cell.opened),
            Self::MovesPlusGuess => f64::from(cell.moves) + cell.guess,
            Self::FirstCost => cell.first_cost,
            Self::FirstCostPlusGuess => cell.first_cost + cell.guess,
        }
    }

    pub fn reopens(self) -> bool {
        matches!(self, Self::GuessReopening | Self::CostPlusGuessReopening)
    }

    /// What the search takes a move to cost.
    pub fn price(self, cost: f64) -> f64 {
        match self {
            Self::RoundedCost | Self::RoundedCostPlusGuess => cost.round(),
            _ => cost,
        }
    }

    /// What textbooks call the rank.
    pub fn letter(self) -> &'static str {
        match self {
            Self::Cost | Self::FirstCost => "g",
            Self::Guess | Self::GuessReopening => "h",
            _ => "f",
        }
    }
}

impl Algorithm {
    /// Our own search of this kind.
    pub fn solver(self) -> Solver {
        match self {
            Self::Bfs => Solver::BFS,
            Self::Dfs => Solver::DFS,
            Self::Dijkstra => Solver::DIJKSTRA,
            Self::Ucs => Solver::UCS,
            Self::Astar | Self::Heuristic => Solver::ASTAR,
            Self::Greedy => Solver::GREEDY,
            Self::Ids => Solver::IDS,
            Self::IdaStar => Solver::IDA_STAR,
        }
    }

    /// A right answer keeps one of these throughout. None for what has no open list.
    pub(super) fn rules(self) -> &'static [Rule] {
        match self {
            Self::Bfs => &[Rule::Moves],
            Self::Dfs => &[Rule::BesideLatest, Rule::OpenedLast],
            Self::Dijkstra | Self::Ucs => &[Rule::Cost],
            Self::Astar => &[Rule::CostPlusGuess, Rule::CostPlusGuessReopening],
            Self::Greedy => &[Rule::Guess, Rule::GuessReopening],
            Self::Ids | Self::IdaStar | Self::Heuristic => &[],
        }
    }

    /// Whether its promise holds if it ends as soon as a goal is open.
    pub(super) fn may_stop_early(self) -> bool {
        matches!(self, Self::Bfs | Self::Dfs | Self::Greedy)
    }
}
