//! All that a student must be told for a search by hand to have just one right table. The words
//! are in `handout.ftl`.

use crate::maze::{Diagonals, Maze, Shape};
use crate::solve::{Conventions, Heuristic, Memory, Promise, Ranking, Solver, Ties};
use crate::teach::Language;

/// The name of the search, with whatever tells it from the usual one.
pub(super) fn title(solver: Solver, language: Language) -> String {
    let say = |message: &str| language.message(message, &[]);
    let Conventions { ties, order, early_goal, .. } = solver.conventions;
    let weight = language.decimal(solver.weight);
    let tuning = [
        (solver.heuristic != Heuristic::Auto)
            .then(|| say(&format!("heuristic-{}-long", solver.heuristic))),
        (solver.weight != 1.0).then(|| language.message("handout-weight", &[("weight", &weight)])),
        ties.map(|ties| say(&format!("handout-ties-{ties}"))),
        (!order.is_usual()).then(|| ways(order.names(false), language)),
        early_goal.then(|| say("early-goal-short")),
    ];
    let tuning = tuning.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let name = say(&format!("handout-solver-{}", solver.name()));
    match tuning.is_empty() {
        true => name,
        false => language.message("handout-tuned", &[("name", &name), ("tuning", &tuning)]),
    }
}

fn ways(names: impl Iterator<Item = &'static str>, language: Language) -> String {
    let ways: Vec<_> =
        names.map(|name| language.message(&format!("handout-{name}"), &[])).collect();
    ways.join(&language.message("list-comma", &[]))
}

fn paragraph(sentences: impl IntoIterator<Item = String>, language: Language) -> String {
    Vec::from_iter(sentences).join(&language.message("handout-between-sentences", &[]))
}

pub(super) fn about_maze(solver: Solver, maze: &Maze, language: Language) -> String {
    let say = |message: &str| language.message(message, &[]);
    let has_diagonals = maze.diagonals() != Diagonals::Never;
    let order = match maze.shape() {
        Shape::Square => ways(solver.conventions.order.names(has_diagonals), language),
        shape => say(&format!("handout-order-{shape}")),
    };
    let sentences = [
        Some(say("handout-ends")),
        has_diagonals.then(|| say("handout-diagonal")),
        has_diagonals.then(|| say(&format!("handout-diagonal-{}", maze.diagonals()))),
        Some(language.message("handout-order", &[("order", &order)])),
        (maze.tunnel_count() > 0).then(|| say("handout-tunnel")),
        (!maze.portal_ids().is_empty()).then(|| say("handout-portal")),
    ];
    paragraph(sentences.into_iter().flatten(), language)
}

pub(super) fn about_search(
    solver: Solver,
    ranking: Option<&Ranking>,
    language: Language,
) -> String {
    let say = |message: &str| language.message(message, &[]);
    let Some(ranking) = ranking else { return say("handout-depth-first") };
    let rank = say(match ranking {
        Ranking::Moves => "handout-rank-moves",
        Ranking::CostSoFar => "handout-rank-cost",
        Ranking::GuessLeft(_) => "handout-rank-guess",
        Ranking::CostPlusGuess(_) => "handout-rank-sum",
    });
    if solver.memory() == Memory::Passes {
        return language.message("handout-passes", &[("rank", &rank)]);
    }
    let ties = match ranking.ties(solver.conventions.ties) {
        Ties::Oldest => "handout-tie-first",
        Ties::Newest | Ties::Alphabetical => "handout-tie-last",
    };
    let again = match solver.promise() {
        Promise::LeastCost => "handout-opened-again",
        _ => "handout-opened-once",
    };
    let stop = if solver.conventions.early_goal { "handout-stop-early" } else { "handout-stop" };
    let step = language.message("handout-best-first", &[("rank", &rank)]);
    paragraph([step].into_iter().chain([ties, again, stop].map(say)), language)
}
