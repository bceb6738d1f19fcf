//! Tries iterative deepening on a maze, to see whether it ends soon, and whether a mistake shows.

use std::collections::HashSet;

use super::judge;
use super::rule::TIE;
use super::trap::STREAM;
use crate::generate::Dice;
use crate::maze::{Id, slices};
use crate::problem::Problem;
use crate::teach::homework::{Algorithm, Answer, Place};

/// Python takes a few hundredths of a second over so many, and the pane is still worth watching.
const MOST_STEPS: usize = 3000;
/// How many orders of neighbours a trap must catch: ours, its reverse, by f, and random ones.
const ORDERS: u64 = 60;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Flaw {
    /// It takes a cell only once in a pass, even if a better way comes later.
    VisitedShared,
    /// The same, where a cell counts as visited once it is pushed.
    MarkedOnPush,
    /// The bound rises by this much.
    FixedRise(f64),
    GoalBeforeBound,
    /// It ignores costs if it should count them, and counts them if it should not.
    WrongCosts,
    GuessIgnored,
}

/// Whether a search that remembers only its path ends soon, whatever its order of neighbours.
pub(super) fn ends_soon(problem: &Problem, algorithm: Algorithm) -> bool {
    let mut search = Deepening::new(problem, algorithm, None, 0);
    search.is_thorough = true;
    search.run().is_some()
}

/// Whether a search with this flaw is wrong in every order of neighbours that is tried.
pub(super) fn exposes(problem: &Problem, algorithm: Algorithm, flaw: Flaw) -> bool {
    (0..ORDERS).all(|way| {
        let answer = Deepening::new(problem, algorithm, Some(flaw), way).run();
        answer.is_some_and(|it| !slices::finish(judge(problem, algorithm, &it)).is_right())
    })
}

struct Deepening<'a> {
    problem: &'a Problem,
    flaw: Option<Flaw>,
    /// Whether it finishes the pass that finds a goal, as the unluckiest order of neighbours would.
    is_thorough: bool,
    /// By cell: the moves in the order to try them, at the costs that this search sees, and h.
    moves: Vec<Vec<(Id, f64)>>,
    guesses: Vec<f64>,
    order: Vec<Id>,
    path: Vec<Id>,
    route: Option<Vec<Id>>,
    visited: HashSet<Id>,
    least_over_bound: f64,
}

impl<'a> Deepening<'a> {
    fn new(problem: &'a Problem, algorithm: Algorithm, flaw: Option<Flaw>, way: u64) -> Self {
        let (map, guess, mut dice) = (&problem.map, problem.guesses(), Dice::new(way, STREAM));
        let counts_moves = (algorithm == Algorithm::Ids) != (flaw == Some(Flaw::WrongCosts));
        let is_blind = algorithm == Algorithm::Ids || flaw == Some(Flaw::GuessIgnored);
        let moves_from = |cell| {
            let moves =
                map.moves(cell).map(|(to, cost)| (to, if counts_moves { 1.0 } else { cost }));
            let mut moves: Vec<_> = moves.collect();
            match way {
                0 => {}
                1 => moves.reverse(),
                2 => moves.sort_by_key(|&(to, cost)| (cost + guess(to)).to_bits()),
                _ => moves = dice.take_many(&mut moves, usize::MAX),
            }
            moves
        };
        Self {
            problem,
            flaw,
            is_thorough: false,
            moves: (0..map.len()).map(moves_from).collect(),
            guesses: (0..map.len()).map(|cell| if is_blind { 0.0 } else { guess(cell) }).collect(),
            order: Vec::new(),
            path: Vec::new(),
            route: None,
            visited: HashSet::new(),
            least_over_bound: 0.0,
        }
    }

    /// `None` if it takes too many steps.
    fn run(mut self) -> Option<Answer> {
        let map = &self.problem.map;
        let mut bound = self.guesses[map.start() as usize];
        while self.route.is_none() && bound.is_finite() {
            self.least_over_bound = f64::INFINITY;
            self.visited.clear();
            self.visit(map.start(), 0.0, bound)?;
            bound = match self.flaw {
                Some(Flaw::FixedRise(rise)) if self.least_over_bound.is_finite() => bound + rise,
                _ => self.least_over_bound,
            };
        }
        let places = |cells: &[Id]| cells.iter().map(|&cell| Place::of(map, cell)).collect();
        Some(Answer::new(places(&self.order), places(&self.route.unwrap_or_default())))
    }

    fn visit(&mut self, cell: Id, g: f64, bound: f64) -> Option<()> {
        let (f, is_goal) = (g + self.guesses[cell as usize], self.problem.map.is_goal(cell));
        let is_shared = self.flaw == Some(Flaw::VisitedShared);
        if self.path.contains(&cell) || (is_shared && self.visited.contains(&cell)) {
            return Some(());
        } else if f > bound + TIE && !(is_goal && self.flaw == Some(Flaw::GoalBeforeBound)) {
            self.least_over_bound = self.least_over_bound.min(f);
            return Some(());
        } else if is_goal {
            self.route = Some([&self.path[..], &[cell]].concat());
            return Some(());
        }
        self.visited.insert(cell);
        self.order.push(cell);
        self.path.push(cell);
        let mut moves = self.moves[cell as usize].clone();
        if self.flaw == Some(Flaw::MarkedOnPush) {
            moves.retain(|&(next, _)| self.visited.insert(next));
        }
        for (next, cost) in moves {
            if self.order.len() > MOST_STEPS {
                return None;
            } else if self.route.is_none() || self.is_thorough {
                self.visit(next, g + cost, bound)?;
            }
        }
        self.path.pop();
        Some(())
    }
}
