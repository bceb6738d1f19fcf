//! Iterative deepening as a student might write it, with a stack.

use std::collections::{HashMap, VecDeque};

use crate::generate::Dice;
use crate::maze::Id;
use crate::problem::Problem;
use crate::teach::homework::{Algorithm, Answer, Place};

const MOST_STEPS: usize = 20_000;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Memory {
    #[default]
    Path,
    BestOnPopping,
    BestOnPushing,
    /// It may walk in circles.
    Nothing,
    // These two are wrong.
    VisitedInPass,
    VisitedEver,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Deepener {
    pub memory: Memory,
    pub starts_at_one: bool,
    /// For a search by depth: the cells at the limit are tested, but not taken.
    pub cuts_off: bool,
    pub lists_goal: bool,
    // The rest are mistakes.
    pub extra_rise: f64,
    pub uses_a_queue: bool,
    pub tests_goal_first: bool,
    pub ignores_h: bool,
}

impl Deepener {
    /// `None` if it takes too long. With the answer comes the g of each step.
    pub fn search(
        self,
        problem: &Problem,
        kind: Algorithm,
        seed: u64,
    ) -> Option<(Answer, Vec<f64>)> {
        let (map, guesses, by_depth) = (&problem.map, problem.guesses(), kind == Algorithm::Ids);
        let h = |cell| if by_depth || self.ignores_h { 0.0 } else { guesses(cell) };
        let (mut dice, mut steps) = (Dice::new(seed, 0), Vec::<(Id, f64)>::new());
        let (mut bound, mut best) = (f64::from(u8::from(self.starts_at_one)), HashMap::new());
        let route = 'passes: loop {
            let mut stack = VecDeque::from([(vec![map.start()], 0.0)]);
            let mut next_bound = f64::INFINITY;
            if self.memory != Memory::VisitedEver {
                best.clear();
            }
            best.insert(map.start(), 0.0);
            while let Some((path, g)) =
                if self.uses_a_queue { stack.pop_front() } else { stack.pop_back() }
            {
                let (cell, f) = (path[path.len() - 1], g + h(path[path.len() - 1]));
                if map.is_goal(cell) && (f <= bound || self.tests_goal_first) {
                    steps.extend(self.lists_goal.then_some((cell, g)));
                    break 'passes path;
                }
                let is_known = path.len() > 1
                    && match self.memory {
                        Memory::BestOnPopping => best.get(&cell).is_some_and(|&it| it <= g),
                        Memory::VisitedInPass | Memory::VisitedEver => best.contains_key(&cell),
                        _ => false,
                    };
                if is_known {
                    continue;
                } else if f > bound || (by_depth && self.cuts_off && f == bound) {
                    next_bound = next_bound.min(if by_depth { bound + 1.0 } else { f });
                    continue;
                } else if steps.len() > MOST_STEPS {
                    return None;
                }
                steps.push((cell, g));
                best.entry(cell).and_modify(|it: &mut f64| *it = it.min(g)).or_insert(g);
                for (next, cost) in dice.take_many(&mut map.moves(cell).collect(), usize::MAX) {
                    let g = g + if by_depth { 1.0 } else { cost };
                    if self.memory == Memory::BestOnPushing {
                        if best.get(&next).is_some_and(|&it| it <= g) {
                            continue;
                        }
                        best.insert(next, g);
                    }
                    if self.memory == Memory::Nothing || !path.contains(&next) {
                        stack.push_back(([&path[..], &[next]].concat(), g));
                    }
                }
            }
            if next_bound.is_infinite() {
                break Vec::new();
            }
            bound = next_bound + self.extra_rise;
        };
        let (order, costs): (Vec<Id>, Vec<f64>) = steps.into_iter().unzip();
        let places = |cells: Vec<Id>| cells.into_iter().map(|it| Place::of(map, it)).collect();
        Some((Answer::new(places(order), places(route)), costs))
    }
}
