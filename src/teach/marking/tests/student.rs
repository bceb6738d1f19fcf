//! A search as students write it, with its habits and mistakes as settings.

use std::collections::HashMap;

use crate::generate::Dice;
use crate::maze::Id;
use crate::problem::Problem;
use crate::teach::homework::{Algorithm, Answer, Place};

#[derive(Clone, Copy, Debug)]
pub(super) struct Student {
    /// Orders the open list, given the depth, g and h. Without it, the list is a stack.
    pub rank: Option<fn(f64, f64, f64) -> f64>,
    pub marks_on_push: bool,
    pub stops_at_sight: bool,
    pub reopens: bool,
    /// Whether a stale entry is listed as taken once more.
    pub lists_repeats: bool,
    /// What it takes a move to cost.
    pub price: fn(f64) -> f64,
    /// Its own h, from the columns and rows to the first goal.
    pub own_guess: Option<fn(f64, f64) -> f64>,
}

impl Student {
    pub fn ranking(rank: fn(f64, f64, f64) -> f64) -> Self {
        Self { rank: Some(rank), ..Self::writing(Algorithm::Dfs) }
    }

    pub fn writing(algorithm: Algorithm) -> Self {
        match algorithm {
            Algorithm::Dfs => Self {
                rank: None,
                marks_on_push: false,
                stops_at_sight: false,
                reopens: false,
                lists_repeats: false,
                price: |cost| cost,
                own_guess: None,
            },
            Algorithm::Bfs => Self::ranking(|depth, _, _| depth),
            Algorithm::Dijkstra | Algorithm::Ucs => Self::ranking(|_, g, _| g),
            Algorithm::Astar => Self::ranking(|_, g, h| g + h),
            Algorithm::Greedy => Self::ranking(|_, _, h| h),
            other => panic!("{other} has no open list"),
        }
    }

    /// The seed shuffles each cell's neighbours and breaks each tie.
    pub fn search(self, problem: &Problem, seed: u64) -> Answer {
        let (map, given) = (&problem.map, problem.guesses());
        let guess =
            |cell| match (self.own_guess, [cell, map.goals()[0]].map(|it| Place::of(map, it))) {
                (Some(own), [Place::Cell(x, y), Place::Cell(goal_x, goal_y)]) => {
                    own(x.abs_diff(goal_x).into(), y.abs_diff(goal_y).into())
                }
                _ => given(cell),
            };
        let (mut dice, start) = (Dice::new(seed, 0), map.start());
        let (mut open, mut order) = (vec![(0.0, 0.0, vec![start])], Vec::new());
        let (mut pushed, mut taken) = (HashMap::from([(start, 0.0)]), HashMap::new());
        let answer = |order: &[Id], path: &[Id]| {
            let places = |cells: &[Id]| cells.iter().map(|&cell| Place::of(map, cell)).collect();
            Answer::new(places(order), places(path))
        };
        let is_closed = |taken: &HashMap<Id, f64>, cell, g: f64| {
            taken.get(&cell).is_some_and(|&before| !self.reopens || before <= g)
        };
        while !open.is_empty() {
            let least = open.iter().map(|entry| entry.0).fold(f64::INFINITY, f64::min);
            let tied: Vec<usize> =
                (0..open.len()).filter(|&at| open[at].0 < least + 1e-9).collect();
            let at = self.rank.map_or(open.len() - 1, |_| tied[dice.index(&tied).unwrap()]);
            let (_, g, path) = open.remove(at);
            let cell = path[path.len() - 1];
            if is_closed(&taken, cell, g) {
                order.extend(self.lists_repeats.then_some(cell));
                continue;
            }
            taken.insert(cell, g);
            order.push(cell);
            if map.is_goal(cell) {
                return answer(&order, &path);
            }
            let mut moves: Vec<_> = map.moves(cell).collect();
            while let Some((next, cost)) = dice.take(&mut moves) {
                let g = g + (self.price)(cost);
                if is_closed(&taken, next, g)
                    || (pushed.insert(next, g).is_some() && self.marks_on_push)
                {
                    continue;
                }
                let onward = [&path[..], &[next]].concat();
                if self.stops_at_sight && map.is_goal(next) {
                    return answer(&order, &onward);
                }
                let h = guess(next);
                open.push((self.rank.map_or(0.0, |rank| rank(path.len() as f64, g, h)), g, onward));
            }
        }
        answer(&order, &[])
    }
}
