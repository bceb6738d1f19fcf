//! What the game says about a prediction and a cell.

use super::{Status, amount, cell_name, solver_name, t};
use crate::game::classroom::Answer;
use crate::game::pathfinding::{Facts, Trace};
use crate::game::scene::Scene;
use crate::maze::Maze;
use crate::solve::cost::{Cost, in_moves};
use crate::solve::{Side, Solver};

fn cost(cost: Cost) -> String {
    amount(in_moves(cost))
}

/// "g 3 + h 4 = f 7", or as much of it as the solver uses.
fn numbers(facts: &Facts) -> String {
    match (facts.h, facts.f) {
        (Some(h), Some(f)) if f == facts.g + h => {
            t!("numbers-sum", g = cost(facts.g), h = cost(h), f = cost(f))
        }
        (Some(h), _) => t!("numbers-guess", h = cost(h)),
        (None, _) => t!("numbers-so-far", g = cost(facts.g)),
    }
}

/// The lines shown for the cell under the pointer.
pub(crate) fn cell_facts(maze: &Maze, trace: &Trace, facts: &Facts) -> Vec<String> {
    let name = cell_name(maze, facts.cell);
    if facts.side == Side::Second && !trace.is_two_way() {
        return vec![name, t!("facts-filled", step = facts.opened)];
    }
    vec![
        format!("{name}   {}", numbers(facts)),
        match facts.parent {
            Some(parent) => t!("facts-parent", parent = cell_name(maze, parent)),
            None => t!("facts-root"),
        },
        match facts.expanded {
            Some(step) => t!("facts-expanded", opened = facts.opened, expanded = step),
            None => t!("facts-open", opened = facts.opened),
        },
    ]
}

pub(super) fn quiz_feedback(scene: &Scene) -> String {
    let first = scene.searches.runs.first().and_then(|run| Some((run, run.solver?)));
    let Some((run, solver)) = first else { return t!("verdict-judging") };
    let mut status = Status::default();
    if let Some(answer) = scene.quiz.answer(scene.board, scene.timeline) {
        status.say(explain(&answer, &scene.board.maze, solver, &run.trace));
        if !answer.is_scored {
            status.say(t!("quiz-not-scored"));
        }
    }
    let solver = solver_name(solver);
    status.say(match run.trace.next_side() {
        _ if run.end_shown().is_some() => t!("quiz-over"),
        Side::Main => t!("quiz-ask", solver = solver),
        Side::Second => t!("quiz-ask-from-goal", solver = solver),
    });
    status.say(t!("quiz-score", right = scene.quiz.right, asked = scene.quiz.asked));
    status.text
}

fn explain(answer: &Answer, maze: &Maze, solver: Solver, trace: &Trace) -> String {
    let (guess, next) = (cell_name(maze, answer.guess), cell_name(maze, answer.next));
    if answer.is_right {
        return if answer.guess == answer.next {
            t!("quiz-right")
        } else {
            t!("quiz-tied", next = next)
        };
    }
    match (answer.guess_facts, answer.next_facts) {
        (Some(wrong), Some(right)) if wrong.is_waiting && wrong.side != right.side => {
            t!("quiz-other-side", guess = guess, next = next)
        }
        (Some(wrong), Some(_)) if trace.is_queue() && wrong.is_waiting => {
            t!("quiz-not-oldest", guess = guess, next = next)
        }
        (Some(wrong), Some(right))
            if !trace.walks() && wrong.is_waiting && wrong.side == right.side =>
        {
            let (guess_numbers, next_numbers) = (numbers(&wrong), numbers(&right));
            t!(
                "quiz-not-least",
                guess = guess,
                next = next,
                guess_numbers = guess_numbers,
                next_numbers = next_numbers
            )
        }
        (wrong, Some(right)) if !trace.walks() => {
            let is_done = wrong.is_some_and(|facts| facts.expanded.is_some());
            let id = if is_done { "quiz-already-expanded" } else { "quiz-not-open" };
            let first = match trace.is_queue() {
                true => t!("quiz-next-oldest", next = next),
                false => t!("quiz-next-least", next = next, next_numbers = numbers(&right)),
            };
            format!("{} {first}", t!(id, guess = guess))
        }
        _ if solver == Solver::DFS && !maze.grid().is_square() => {
            t!("quiz-rule", next = next, rule = t!(format!("dfs-order-{}", maze.shape())))
        }
        _ if solver == Solver::DFS => {
            let from =
                trace.facts(answer.next).and_then(|facts| facts.parent).unwrap_or(answer.next);
            let dir = maze.move_between(from, answer.next).map_or(0, |dir| dir.index());
            let has_backed_up =
                trace.taken_at(trace.step().saturating_sub(1)).is_some_and(|(_, was)| was != from);
            let id = if has_backed_up { "quiz-dfs-backed-up" } else { "quiz-dfs-order" };
            t!(
                id,
                guess = guess,
                next = next,
                from = cell_name(maze, from),
                direction = t!(format!("direction-{dir}"))
            )
        }
        _ => t!("quiz-rule", next = next, rule = t!(format!("solver-{}-about", solver.name()))),
    }
}
