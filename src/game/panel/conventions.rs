//! The side panel's part about a course's conventions.

use crate::game::prelude::*;
use crate::game::widgets::{Choice, Describe, choose, unless};
use crate::solve::{Conventions, MoveOrder, Ties};

/// A change applies to all the `solvers`, even to those that a link gave conventions of their own.
pub(super) fn conventions(
    ui: &mut Ui,
    course: &mut Conventions,
    solvers: &mut [Solver],
    map: &Map,
) {
    let (before, none) = (*course, Conventions::NONE);
    let unless_followed =
        |part, why: String| (!solvers.iter().any(|solver| solver.can_follow(part))).then_some(why);
    let named = Ties::all().map(|it| Choice::explained(Some(it), format!("ties-{it}")));
    let ties = [Choice::explained(None, "convention-usual".into())].into_iter().chain(named);
    let obstacle =
        unless_followed(Conventions { ties: Some(Ties::Alphabetical), ..none }, t!("ties-unused"));
    unless(ui, obstacle, |ui| choose(ui, t!("ties"), &mut course.ties, ties).response);

    let order = MoveOrder::of(&[Dir::UP, Dir::RIGHT, Dir::DOWN, Dir::LEFT]);
    let obstacle = (!map.maze().is_some_and(|maze| maze.grid().is_square()))
        .then(|| t!("order-needs-squares"));
    let obstacle = obstacle.or(unless_followed(Conventions { order, ..none }, t!("order-unused")));
    let mut all = MoveOrder::all_straight();
    all.extend((!all.contains(&course.order)).then_some(course.order));
    let choices = all.into_iter().map(|it| Choice::new(it, order_in_words(it)));
    unless(ui, obstacle, |ui| choose(ui, t!("order"), &mut course.order, choices).response)
        .explained(t!("order-about"));

    let obstacle =
        unless_followed(Conventions { early_goal: true, ..none }, t!("early-goal-unused"));
    unless(ui, obstacle, |ui| ui.checkbox(&mut course.early_goal, t!("early-goal")))
        .explained(t!("early-goal-about"));
    if *course != before {
        solvers.iter_mut().for_each(|solver| {
            *solver = solver.with_conventions(none).revisiting(solver.conventions.revisit)
        });
    }
}
