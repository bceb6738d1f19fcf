//! A search as the rows of a table.

use crate::maze::{Id, Maze};
use crate::solve::cost::Cost;
use crate::solve::{Event, Outcome, Ranking, Refusal, Solver, Ties};

pub(super) struct Steps {
    pub rows: Vec<Row>,
    /// `None` for DFS.
    pub ranking: Option<Ranking>,
    pub outcome: Outcome,
}

pub(super) struct Row {
    pub cell: Id,
    pub g: Cost,
    /// The bound of its pass, in iterative deepening.
    pub bound: Option<Cost>,
    /// After the step, with each cell's g: the open list, next first, or the stack, bottom first.
    pub waiting: Vec<(Id, Cost)>,
}

impl Steps {
    pub async fn of(solver: Solver, maze: &Maze) -> Result<Self, Refusal> {
        let begun = solver.begin(maze)?;
        let open_list = begun.rankings.first().cloned();
        let ranking = open_list.clone().or(begun.bounded_by.clone());
        // Oldest first.
        let (mut rows, mut waiting, mut bound) =
            (Vec::<Row>::new(), Vec::<(Id, Cost)>::new(), None);
        let note = |event| {
            let cell = match event {
                Event::Pass { bound: raised } => return bound = Some(raised),
                Event::Taken { cell, .. } | Event::Reached { cell, .. } => cell,
                Event::Dropped { cell, .. } => cell,
            };
            let before = waiting.extract_if(.., |entry| entry.0 == cell).next();
            match event {
                Event::Taken { .. } => {
                    rows.push(Row {
                        cell,
                        g: before.map_or(0, |it| it.1),
                        bound,
                        waiting: Vec::new(),
                    });
                }
                Event::Reached { g, .. } => waiting.push((cell, g)),
                // Backing up is part of the next step.
                _ => return,
            }
            let Some(row) = rows.last_mut() else { return };
            row.waiting.clone_from(&waiting);
            match &open_list {
                Some(ranking) => {
                    if ranking.ties(solver.conventions.ties) == Ties::Newest {
                        row.waiting.reverse();
                    }
                    row.waiting.sort_by_key(|&(cell, g)| ranking.f(maze, g, cell));
                }
                None => row.g = waiting.last().map_or(0, |top| top.1),
            }
        };
        let outcome = begun.watch(maze, note).await;
        Ok(Self { rows, ranking, outcome })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

    use super::Steps;
    use crate::maze::samples::{plans, seeded};
    use crate::maze::slices;
    use crate::solve::Solver;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn the_first_of_each_open_list_is_the_next_cell(plan in plans()) {
            let maze = plan.maze();
            for name in ["bfs", "bfs:newest", "ucs", "astar", "astar:oldest", "greedy"] {
                let steps = slices::finish(Steps::of(name.parse().unwrap(), &maze)).unwrap();
                for pair in steps.rows.windows(2) {
                    prop_assert_eq!(pair[0].waiting[0], (pair[1].cell, pair[1].g), "{}", name);
                }
            }
        }

        #[test]
        fn the_last_stack_is_the_route(plan in plans()) {
            let steps = slices::finish(Steps::of(Solver::DFS, &plan.maze())).unwrap();
            if let Some((route, last)) = steps.outcome.route().zip(steps.rows.last()) {
                prop_assert!(last.waiting.iter().map(|entry| &entry.0).eq(route.ids()));
            }
        }
    }
}
