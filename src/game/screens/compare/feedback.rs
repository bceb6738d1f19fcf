//! What the game says about a prediction.

use super::quiz::{Answer, Quiz};
use crate::game::pathfinding::{Searches, Trace};
use crate::game::prelude::*;

pub(super) fn quiz_feedback(status: &mut Status, quiz: &Quiz, searches: &Searches) {
    let first = searches.runs.first().and_then(|run| Some((run, run.solver?)));
    let Some((run, solver)) = first else { return status.say(t!("verdict-judging")) };
    if let Some(answer) = quiz.answer(searches) {
        status.say(explain(&answer, solver, &run.trace));
        if !answer.is_scored {
            status.say(t!("quiz-not-scored"));
        }
    }
    let solver = solver_name(solver);
    status.say(match run.trace.next_side() {
        _ if run.end_shown().is_some() => t!("quiz-over"),
        Side::Main => t!("quiz-ask", things = places_of(&run.trace.problem.map), solver),
        Side::Second => t!("quiz-ask-from-goal", solver),
    });
    status.say(t!("quiz-score", right = quiz.right, asked = quiz.asked));
}

fn explain(answer: &Answer, solver: Solver, trace: &Trace) -> String {
    let (guess, next) = (trace.name(answer.guess), trace.name(answer.next));
    if answer.is_right {
        return if answer.guess == answer.next { t!("quiz-right") } else { t!("quiz-tied", next) };
    }
    let (is_dfs, maze) = (solver.untuned() == Solver::DFS, trace.problem.map.maze());
    match (answer.guess_facts, answer.next_facts) {
        (Some(wrong), Some(right)) if wrong.is_waiting && wrong.side != right.side => {
            t!("quiz-other-side", guess, next)
        }
        (Some(wrong), Some(_)) if trace.is_queue() && wrong.is_waiting => {
            t!("quiz-not-oldest", guess, next)
        }
        (Some(wrong), Some(right))
            if wrong.is_waiting
                && wrong.f == right.f
                && let Some(ties) = trace.ties =>
        {
            t!(format!("quiz-tie-{ties}"), guess, next)
        }
        (Some(wrong), Some(right)) if !trace.walks() && wrong.is_waiting => {
            let [guess_numbers, next_numbers] =
                [wrong, right].map(|it| trace.numbers_in_words(&it));
            t!("quiz-not-least", guess, next, guess_numbers, next_numbers)
        }
        (wrong, Some(right)) if !trace.walks() => {
            let is_done = wrong.is_some_and(|facts| facts.expanded.is_some());
            let id = if is_done { "quiz-already-expanded" } else { "quiz-not-open" };
            let first = match trace.is_queue() {
                true => t!("quiz-next-oldest", next),
                false => t!("quiz-next-least", next, next_numbers = trace.numbers_in_words(&right)),
            };
            format!("{} {first}", t!(id, guess))
        }
        _ if is_dfs && trace.ties.is_some() => {
            t!("quiz-rule", next, rule = t!("dfs-order-alphabetical"))
        }
        _ if is_dfs && maze.is_none() => t!("quiz-rule", next, rule = t!("dfs-order-graph")),
        _ if let Some(maze) = maze.filter(|maze| is_dfs && !maze.grid().is_square()) => {
            t!("quiz-rule", next, rule = t!(format!("dfs-order-{}", maze.shape())))
        }
        _ if let Some(maze) = maze.filter(|_| is_dfs && !trace.has_states()) => {
            let from = trace.facts(answer.next).and_then(|it| it.parent).unwrap_or(answer.next);
            let dir = maze.move_between(from, answer.next).unwrap_or(Dir::RIGHT);
            let has_backed_up =
                trace.taken_at(trace.step().saturating_sub(1)).is_some_and(|(_, was)| was != from);
            let id = if has_backed_up { "quiz-dfs-backed-up" } else { "quiz-dfs-order" };
            let direction = match dir.link() {
                Some(Link::Portal) => t!("direction-portal"),
                Some(Link::Tunnel) => t!("direction-tunnel"),
                None => t!(format!("direction-{}", dir.index())),
            };
            let order = order_in_words(solver.conventions.order);
            t!(id, guess, next, from = cell_name(maze, from), direction, order)
        }
        _ => t!("quiz-rule", next, rule = t!(format!("solver-{}-about", solver.name()))),
    }
}
