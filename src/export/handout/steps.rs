//! A search as the rows of a table.

use crate::maze::Id;
use crate::problem::Problem;
use crate::solve::cost::Cost;
use crate::solve::{Event, Outcome, Ranking, Refusal, Solver, Ties};

pub(super) struct Steps {
    pub rows: Vec<Row>,
    /// `None` for DFS.
    pub ranking: Option<Ranking>,
    pub outcome: Outcome,
}

pub(super) struct Row {
    pub place: Id,
    pub g: Cost,
    /// If the search uses h.
    pub h_and_f: Option<[Cost; 2]>,
    /// The bound of its pass, in iterative deepening.
    pub bound: Option<Cost>,
    /// After the step: the open list, next first, or the stack, bottom first.
    pub waiting: Vec<Waiting>,
}

#[derive(Clone, Copy)]
pub(super) struct Waiting {
    /// In tree search, a place can wait as several states.
    state: Id,
    pub place: Id,
    g: Cost,
    /// `None` on a stack.
    pub f: Option<Cost>,
}

impl Steps {
    pub async fn of(solver: Solver, problem: &Problem) -> Result<Self, Refusal> {
        let begun = problem.begin(solver).await?;
        let (space, open_list) = (begun.space.clone(), begun.rankings.first().cloned());
        let ranking = open_list.clone().or(begun.bounded_by.clone());
        let ties = open_list.as_ref().map(|ranking| ranking.ties(solver.conventions.ties));
        // Oldest first.
        let (mut rows, mut waiting, mut bound) = (Vec::<Row>::new(), Vec::<Waiting>::new(), None);
        let note = |event| {
            let state = match event {
                Event::Pass { bound: raised } => return bound = Some(raised),
                Event::Taken { cell, .. } | Event::Reached { cell, .. } => cell,
                Event::Dropped { cell, .. } => cell,
            };
            let before = waiting.extract_if(.., |entry| entry.state == state).next();
            let place = space.place(state);
            let g = match event {
                Event::Taken { .. } => {
                    rows.push(Row { place, g: 0, h_and_f: None, bound, waiting: Vec::new() });
                    Some(before.map_or(0, |it| it.g))
                }
                Event::Reached { g, .. } => {
                    let f = open_list.as_ref().map(|ranking| ranking.f(&*space, g, state));
                    waiting.push(Waiting { state, place, g, f });
                    // A walk tells a node's g only after it has taken it.
                    open_list.is_none().then_some(g)
                }
                // Backing up is part of the next step.
                _ => return,
            };
            let Some(row) = rows.last_mut() else { return };
            if let Some(g) = g {
                let h_and_f = |it: &Ranking| Some([it.h(&*space, state)?, it.f(&*space, g, state)]);
                (row.g, row.h_and_f) = (g, ranking.as_ref().and_then(h_and_f));
            }
            row.waiting.clone_from(&waiting);
            if matches!(ties, Some(Ties::Newest | Ties::Alphabetical)) {
                row.waiting.reverse();
            }
            let is_by_name = ties == Some(Ties::Alphabetical);
            row.waiting
                .sort_by_key(|it| (it.f, is_by_name.then(|| space.alphabetical_rank(it.state))));
        };
        let outcome = begun.watch(note).await;
        Ok(Self { rows, ranking, outcome })
    }

    /// Whether an open list ever holds two entries of equal rank.
    pub fn has_ties(&self) -> bool {
        let mut pairs = self.rows.iter().flat_map(|row| row.waiting.windows(2));
        pairs.any(|pair| pair[0].f.is_some() && pair[0].f == pair[1].f)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

    use super::Steps;
    use crate::maze::samples::{plans, seeded};
    use crate::maze::slices;
    use crate::problem::Problem;
    use crate::solve::Solver;

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn the_first_of_each_open_list_is_the_next_cell(plan in plans()) {
            let maze = Problem::from(plan.maze());
            for problem in [maze.as_graph().unwrap().into(), maze] {
                for name in [
                    "bfs", "bfs:newest", "bfs:alphabetical", "ucs", "astar", "astar:oldest", "greedy",
                    "astar:alphabetical", "astar:auto:3:cheaper", "astar:always", "ucs:alphabetical:always",
                ] {
                    let solver = name.parse().unwrap();
                    let trial = slices::finish(problem.solve_while(solver, |_| false)).unwrap();
                    if trial.expanded() > 150 {
                        continue;
                    }
                    let steps = slices::finish(Steps::of(solver, &problem)).unwrap();
                    for pair in steps.rows.windows(2) {
                        let first = pair[0].waiting[0];
                        prop_assert_eq!((first.place, first.g), (pair[1].place, pair[1].g), "{}", name);
                    }
                }
            }
        }

        #[test]
        fn the_last_stack_is_the_route(plan in plans()) {
            let steps = slices::finish(Steps::of(Solver::DFS, &plan.maze().into())).unwrap();
            if let Some((route, last)) = steps.outcome.route().zip(steps.rows.last()) {
                prop_assert!(last.waiting.iter().map(|entry| &entry.place).eq(route.ids()));
            }
        }
    }
}
