//! Names, as they are shown.

use super::bundle::{Args, grouped, message, t};
use super::numbers::amount;
use crate::maze::{Grid, Id, Maze, Shape};
use crate::problem::{Map, Problem};
use crate::solve::{Conventions, Heuristic, MoveOrder, Refusal, Solver};
use crate::teach::Language;
use crate::teach::marking::Sentence;
use crate::teach::marking::Word;

pub(crate) fn size_name(grid: &Grid) -> String {
    size_in_words(grid.shape(), grid.size())
}

pub(crate) fn map_size_name(map: &Map) -> String {
    map.maze().map_or_else(|| t!("size-nodes", nodes = map.len()), |maze| size_name(maze.grid()))
}

pub(crate) fn size_in_words(shape: Shape, (width, height): (u32, u32)) -> String {
    if shape == Shape::Polar {
        t!("size-rings", rings = width)
    } else {
        format!("{width}×{height}")
    }
}

pub(crate) fn cell_name(maze: &Maze, cell: Id) -> String {
    maze.grid().cell(cell).to_string()
}

/// What a message calls the places of a map, as its argument `things`.
pub(crate) fn places_of(map: &Map) -> &'static str {
    if map.graph().is_some() { "nodes" } else { "cells" }
}

/// The same for what a search of a problem expands.
pub(crate) fn things_in(problem: &Problem) -> &'static str {
    if problem.collects { "states" } else { places_of(&problem.map) }
}

pub(crate) fn solver_name(solver: Solver) -> String {
    let name = t!(format!("solver-{}", solver.name()));
    match solver.conventions.revisit {
        Some(revisit) => t!(format!("solver-revisiting-{revisit}"), name),
        None => name,
    }
}

/// A name that tells the solver at `index` from the others in `all`.
pub(crate) fn solver_label(all: &[Solver], index: usize) -> String {
    label_with(all, index, t!(format!("heuristic-{}", all[index].heuristic)))
}

/// The same, where `auto` may stand for something that the problem brings.
pub(crate) fn solver_label_in(problem: &Problem, all: &[Solver], index: usize) -> String {
    label_with(all, index, t!(heuristic_message(all[index].heuristic, problem)))
}

/// The name of the message that says what a heuristic is for this problem.
pub(crate) fn heuristic_message(heuristic: Heuristic, problem: &Problem) -> String {
    let is_own = !problem.own_h.is_empty() || (problem.map.graph().is_some() && !problem.collects);
    match heuristic {
        Heuristic::Auto if is_own => "heuristic-own".into(),
        Heuristic::Auto if problem.collects => "heuristic-tour".into(),
        _ => format!("heuristic-{heuristic}"),
    }
}

fn label_with(all: &[Solver], index: usize, heuristic: String) -> String {
    let solver = all[index];
    let name = solver_name(solver);
    let namesakes = all.iter().filter(|&&other| solver_name(other) == name);
    let count = |same: &dyn Fn(Solver) -> bool| namesakes.clone().filter(|&&it| same(it)).count();
    if count(&|_| true) == 1 {
        name
    } else if count(&|other| other == solver) > 1 {
        format!("{name} ({})", index + 1)
    } else if count(&|other| other.with_conventions(solver.conventions) == solver) > 1 {
        let own = conventions_in_words(solver.conventions);
        format!("{name} ({})", own.unwrap_or_else(|| t!("convention-usual").to_lowercase()))
    } else if count(&|other| other.weight != 1.0) == 0 {
        format!("{name} ({heuristic})")
    } else if solver.heuristic == Heuristic::Auto {
        format!("{name} (×{})", amount(solver.weight))
    } else {
        format!("{name} ({heuristic} ×{})", amount(solver.weight))
    }
}

/// What stands beside the name over a pane.
pub(crate) fn solver_subtitle(solver: Solver, problem: &Problem) -> String {
    let measure = match (solver.heuristic, problem.map.maze()) {
        _ if problem.guides_by_own_h(solver) => match &problem.own_h.formula {
            Some(formula) if problem.own_h.values.is_empty() => format!("h = {formula}"),
            _ => t!("heuristic-own-long"),
        },
        (Heuristic::Auto, _) if problem.collects => t!("heuristic-tour-long"),
        (Heuristic::Auto, None) => t!("revisit-never-long"),
        (heuristic, maze) => {
            t!(format!(
                "heuristic-{}-long",
                maze.map_or(heuristic, |maze| heuristic.resolved(maze))
            ))
        }
    };
    let method = match solver.weight {
        1.0 if let Some(revisit) = solver.conventions.revisit
            && solver.heuristic == Heuristic::Auto
            && problem.map.graph().is_some() =>
        {
            t!(format!("revisit-{revisit}-long"))
        }
        _ if !solver.is_tunable() => t!(format!("solver-{}-long", solver.name())),
        1.0 => measure,
        weight => format!("{measure} ×{}", amount(weight)),
    };
    // First, since it is what tells two such panes apart, and the end may be cut off.
    conventions_in_words(solver.conventions).map_or(method.clone(), |it| format!("{it} · {method}"))
}

pub(crate) fn conventions_in_words(
    Conventions { ties, order, early_goal, .. }: Conventions,
) -> Option<String> {
    let words = [
        ties.map(|ties| t!(format!("ties-{ties}-short"))),
        (!order.is_usual()).then(|| order_in_words(order)),
        early_goal.then(|| t!("early-goal-short")),
    ];
    words.into_iter().flatten().reduce(|all, next| format!("{all} · {next}"))
}

pub(crate) fn order_in_words(order: MoveOrder) -> String {
    let names: Vec<_> = order.listed().map(|dir| t!(format!("way-{}", dir.index()))).collect();
    names.join(&t!("list-comma"))
}

/// A sentence of the verdict on a student's answer.
pub(crate) fn translated(sentence: &Sentence) -> String {
    let (mut args, mark) = (Args::new(), Language::current().translation().decimal_mark);
    for (name, word) in &sentence.words {
        match word {
            Word::Text(text) => args.set(*name, text.as_str()),
            Word::Number(number) => {
                let (whole, decimals) = number.split_at(number.find('.').unwrap_or(number.len()));
                let whole = whole.parse::<u64>().map_or_else(|_| whole.to_owned(), grouped);
                args.set(*name, whole + decimals.replace('.', &mark.to_string()).as_str());
            }
        }
    }
    message(sentence.message, &args)
}

/// "A", "A and B", or "A, B and C".
pub(crate) fn listed(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { t!("list", first = items.join(&t!("list-comma")), last) }
}

/// An error of the library, as a message for the user.
pub(crate) fn in_words(problem: impl ToString) -> String {
    t!("notice-problem", problem = problem.to_string())
}

/// The notes of a reader or a writer, which are clauses, as sentences.
pub(crate) fn sentences(notes: &[String]) -> String {
    let sentence = |note: &String| -> String {
        let mut letters = note.trim_end_matches('.').chars();
        let first = letters.next().into_iter().flat_map(char::to_uppercase);
        first.chain(letters).chain(['.']).collect()
    };
    notes.iter().map(sentence).collect::<Vec<_>>().join(" ")
}

pub(crate) fn refusal_reason(refusal: Refusal) -> String {
    match refusal {
        Refusal::ThinWalls => t!("refusal-thin-walls"),
        Refusal::UnequalCosts => t!("refusal-costs"),
        Refusal::NotSquare | Refusal::OrderNeedsSquares => t!("refusal-not-square"),
        Refusal::Portals => t!("refusal-portals"),
        Refusal::CutCorners => t!("refusal-corners"),
        Refusal::NeedsMaze(_) | Refusal::HeuristicNeedsMaze(_) => t!("refusal-needs-maze"),
        Refusal::OwnHeuristic(_) => t!("refusal-own-h"),
        Refusal::Revisits => t!("refusal-revisits"),
        Refusal::CannotCollect(_) => t!("refusal-cannot-collect"),
        Refusal::TooManyGoals(_) => {
            t!("refusal-too-many-goals", most = Problem::MOST_GOALS_TO_COLLECT)
        }
        Refusal::TooLargeToCollect(_) => t!("refusal-too-large-to-collect"),
        Refusal::FarthestNeedsCollecting => t!("refusal-farthest"),
    }
}

pub(crate) fn difficulty_name(level: Option<u8>) -> String {
    level.map_or_else(|| t!("difficulty-any"), |level| t!(format!("difficulty-{level}")))
}
