//! Is it luck? The same solvers on other starts and goals in one maze.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use super::study::{Mazes, Plan, Trial};
use crate::generate::Overrides;
use crate::maze::{Cell, Maze, slices};
use crate::solve::Solver;

pub(crate) const PAIRS: usize = 200;
/// A draw may repeat an earlier one, or have no route.
const MOST_DRAWS: u64 = 2000;
/// In cells expanded or copied: a few seconds. It is not a time, so that every machine gives the
/// same figures.
const MOST_WORK: u64 = 100_000_000;

#[derive(Debug)]
pub(crate) struct Luck {
    /// For each solver, the pairs in which it alone did the least work.
    pub wins: Vec<Share>,
    /// Those that no single solver won.
    pub ties: Share,
    /// For each solver, in how many pairs its route was a cheapest one.
    pub best_routes: Vec<usize>,
    /// Whether there are fewer pairs because more would take too long.
    pub is_cut_short: bool,
}

#[derive(Debug)]
pub(crate) struct Share {
    pub count: usize,
    /// The middle one, by how far the winner was ahead.
    pub typical: Option<Case>,
}

#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub ends: [Cell; 2],
    /// The steps of each solver, or `None` if it gave no answer.
    pub work: Vec<Option<u64>>,
}

impl Case {
    /// The work of those that answered, least first.
    fn ranked(&self) -> Vec<u64> {
        let mut ranked: Vec<u64> = self.work.iter().flatten().copied().collect();
        ranked.sort_unstable();
        ranked
    }

    fn winner(&self) -> Option<usize> {
        match self.ranked()[..] {
            [least, next, ..] if least == next => None,
            [least, ..] => self.work.iter().position(|&work| work == Some(least)),
            [] => None,
        }
    }

    /// The runner-up's work in thousandths of the winner's. The size of the search breaks ties.
    fn lead(&self) -> (u64, u64) {
        match self.ranked()[..] {
            [least, next, ..] => (1000 * next / least.max(1), least),
            _ => (u64::MAX, 0),
        }
    }
}

impl Luck {
    pub async fn of(maze: Arc<Maze>, solvers: Vec<Solver>) -> Self {
        Self::within(MOST_WORK, maze, solvers).await
    }

    async fn within(most_work: u64, maze: Arc<Maze>, solvers: Vec<Solver>) -> Self {
        let mut tried: HashSet<_> = maze.goals().map(|goal| [maze.start(), goal]).collect();
        let (cells, count) = (u64::from(maze.grid().len()), solvers.len());
        let plan = Plan {
            mazes: Mazes::One(maze),
            solvers,
            random_ends: true,
            overrides: Overrides::default(),
            is_timed: false,
            cuts_passes_short: true,
        };
        let (mut cases, mut best_routes, mut work) = (Vec::new(), vec![0; count], 0);
        for seed in 0..MOST_DRAWS {
            if cases.len() == PAIRS || work >= most_work {
                break;
            }
            let trial = plan.trial(seed, Duration::default).await;
            slices::pause().await;
            let Ok(searches) = &trial.searches else { continue };
            work += cells + searches.results.iter().flatten().map(|it| it.expanded).sum::<u64>();
            let ends @ [start, goal] = searches.ends;
            if searches.best_cost.is_some() && start != goal && tried.insert(ends) {
                let work = (0..count).map(|index| Some(trial.answer(index)?.expanded)).collect();
                cases.push(Case { ends, work });
                for (index, best) in best_routes.iter_mut().enumerate() {
                    *best += usize::from(has_best_route(&trial, index, searches.best_cost));
                }
            }
        }
        let share = |winner| {
            let mut own: Vec<_> = cases.iter().filter(|case| case.winner() == winner).collect();
            own.sort_by_key(|case| case.lead());
            Share { count: own.len(), typical: own.get(own.len() / 2).copied().cloned() }
        };
        Self {
            wins: (0..count).map(Some).map(share).collect(),
            ties: share(None),
            best_routes,
            is_cut_short: cases.len() < PAIRS && work >= most_work,
        }
    }

    pub fn pairs(&self) -> usize {
        self.wins.iter().chain([&self.ties]).map(|share| share.count).sum()
    }

    /// The solver that won most often, if it is further ahead than the choice of pairs could make it.
    pub fn usual_winner(&self) -> Option<usize> {
        let mut ranked: Vec<_> = self.wins.iter().map(|share| share.count).zip(0..).collect();
        ranked.sort_unstable();
        let [.., (next, _), (most, winner)] = ranked[..] else { return None };
        // Two standard deviations of the gap between equally good solvers.
        ((most - next).pow(2) > 4 * (most + next)).then_some(winner)
    }
}

fn has_best_route(trial: &Trial, solver: usize, best_cost: Option<f64>) -> bool {
    let costs = trial.answer(solver).and_then(|figures| figures.cost).zip(best_cost);
    // Solvers compare in whole numbers, which can differ from true costs in the ninth place.
    costs.is_some_and(|(cost, best)| cost <= best * (1.0 + 1e-8))
}

#[cfg(test)]
mod tests {
    use super::{Luck, PAIRS};
    use crate::maze::{Maze, slices};
    use crate::solve::Solver;
    use crate::teach::Experiment;

    fn luck(maze: &Maze, solvers: &[Solver]) -> Luck {
        slices::finish(Luck::of(maze.clone().into(), solvers.into()))
    }

    #[test]
    fn a_typical_case_is_won_by_its_solver_when_it_is_played_again() {
        let (mut maze, solvers) = (
            Maze::clone(Experiment::Loops.problem().map.maze().unwrap()),
            [Solver::DFS, Solver::ASTAR],
        );
        let luck = luck(&maze, &solvers);
        assert_eq!((luck.pairs(), luck.usual_winner(), luck.is_cut_short), (PAIRS, Some(1), false));
        assert!(luck.best_routes[0] < PAIRS / 2 && luck.best_routes[1] == PAIRS);
        for (winner, share) in luck.wins.iter().enumerate() {
            let case = share.typical.as_ref().unwrap();
            maze.set_start(case.ends[0]).and(maze.set_goals([case.ends[1]])).unwrap();
            let work = solvers.map(|solver| Some(solver.solve(&maze).unwrap().expanded()));
            assert_eq!(case.work, work);
            assert!(work[winner] < work[1 - winner]);
        }
    }

    #[test]
    fn no_pair_counts_twice_and_none_that_is_on_screen_or_has_no_route() {
        let two_rooms = Maze::from_tiles(6, 1, |cell| cell.x == 3).unwrap();
        assert_eq!(luck(&two_rooms, &[Solver::DFS, Solver::BFS]).pairs(), 3 * 2 + 2);
        let corridor = Maze::from_tiles(3, 1, |_| false).unwrap();
        let twins = luck(&corridor, &[Solver::BFS, Solver::BFS]);
        assert_eq!((twins.ties.count, twins.usual_winner(), twins.is_cut_short), (5, None, false));
    }

    #[test]
    fn it_stops_when_the_work_is_used_up_and_says_so() {
        let (maze, solvers) = (
            Experiment::Loops.problem().map.maze().unwrap().clone(),
            vec![Solver::DFS, Solver::BFS],
        );
        let luck = slices::finish(Luck::within(5000, maze, solvers));
        assert!(luck.is_cut_short && (1..20).contains(&luck.pairs()), "{luck:?}");
    }
}
