//! What a comparison shows, worked out from its results.

use super::experiments::TryExperiment;
use crate::game::pathfinding::{Blame, MazeAnalysis, Run, Searches, Trace};
use crate::game::prelude::*;
use crate::game::screens::play::ToggleSolution;
use crate::solve::Promise;
use crate::teach::luck::Luck;

struct Entrant<'a> {
    label: String,
    solver: Solver,
    run: &'a Run,
}

impl Entrant<'_> {
    fn steps(&self) -> u32 {
        self.run.trace.len()
    }

    /// Whether it answered the question, one way or the other.
    fn has_answer(&self) -> bool {
        matches!(self.run.end, Some(Ok(Outcome::Found(_) | Outcome::NoPath)))
    }
}

fn labels<'a>(entrants: impl IntoIterator<Item = &'a Entrant<'a>>) -> String {
    listed(entrants.into_iter().map(|entrant| entrant.label.clone()))
}

/// What they expand.
fn things(entrants: &[Entrant]) -> &'static str {
    entrants.first().map_or("cells", |first| things_in(&first.run.trace.problem))
}

pub(super) fn verdict<'a>(
    status: &mut Status,
    searches: &'a Searches,
    luck: Option<&Luck>,
    is_paused: bool,
    is_best_shown: bool,
) {
    let (runs, solvers) = (&searches.runs, searches.solvers());
    let entrant = |(index, (run, &solver)): (_, (&'a Run, _))| Entrant {
        label: solver_label_in(&run.trace.problem, &solvers, index),
        solver,
        run,
    };
    let entrants: Vec<Entrant> = runs.iter().zip(&solvers).enumerate().map(entrant).collect();
    if searches.are_played_out()
        && let Some(analysis) = &searches.analysis
    {
        judge(status, &entrants, analysis, luck, is_best_shown);
    } else if is_paused && searches.first_difference == Some(searches.step_shown()) {
        name_difference(status, &entrants, searches.step_shown());
        report_progress(status, &entrants, is_paused);
    } else {
        report_progress(status, &entrants, is_paused);
    }
    let failures = entrants.iter().filter_map(|it| it.run.failure(&it.label));
    failures.for_each(|failure| status.say(failure));
    for run in runs.iter().filter(|run| run.solver.is_none()) {
        if let Some(route) = run.route_shown() {
            status.say(t!("verdict-your-run", moves = route.moves(), cells = run.cells()));
        }
    }
}

fn name_difference(status: &mut Status, entrants: &[Entrant], step: u32) {
    let choice = |entrant: &Entrant| {
        let cell = entrant.run.trace.name(entrant.run.trace.place_taken_at(step)?);
        Some(t!("verdict-takes", solver = entrant.label.as_str(), cell))
    };
    status.say(t!(
        "verdict-first-difference",
        step,
        choices = listed(entrants.iter().filter_map(choice))
    ));
}

fn report_progress(status: &mut Status, entrants: &[Entrant], paused: bool) {
    let things = things(entrants);
    for entrant in entrants {
        if let Some(route) = entrant.run.route_shown() {
            let (solver, steps) = (entrant.label.as_str(), entrant.steps());
            let walks = entrant.run.revisits_cells();
            let id = if walks { "verdict-arrived-walking" } else { "verdict-arrived" };
            status.say(t!(id, things, solver, cells = steps, steps, moves = route.moves()));
        }
    }
    let searching: Vec<_> = entrants.iter().filter(|e| e.run.end_shown().is_none()).collect();
    let (solvers, count) = (labels(searching.iter().copied()), searching.len());
    status.say(match count {
        0 => t!("verdict-judging"),
        _ if paused => t!("verdict-paused"),
        _ if status.text.is_empty() => t!("verdict-searching", things, solvers, count),
        _ => t!("verdict-still-searching", solvers, count),
    });
}

fn judge(
    status: &mut Status,
    entrants: &[Entrant],
    analysis: &MazeAnalysis,
    luck: Option<&Luck>,
    is_best_shown: bool,
) {
    let Some(cheapest) = &analysis.cheapest else {
        match (analysis.is_known, things(entrants)) {
            (true, things) => status.say(t!("verdict-unreachable", things)),
            (false, _) => status.say(t!("verdict-best-unknown")),
        }
        return compare_work(status, entrants, None);
    };
    if cheapest.moves() == 0 {
        return status.say(t!("verdict-start-is-goal"));
    }
    let found: Vec<_> = entrants.iter().filter_map(|e| Some((e, e.run.route()?))).collect();
    // A worse route matters more than less work, so then the routes come first.
    if found.iter().any(|(_, route)| analysis.excess(route.cost()).is_some()) {
        compare_routes(status, &found, cheapest, analysis);
        compare_work(status, entrants, luck);
        let label = if is_best_shown { t!("hide-best") } else { t!("show-best") };
        return status.offer(label, ToggleSolution);
    }
    compare_work(status, entrants, luck);
    if found.is_empty() {
        return;
    }
    if analysis.has_one_route && found.iter().all(|(_, route)| route.ids() == cheapest.ids()) {
        status.say(t!("verdict-one-route", count = found.len(), moves = cheapest.moves()));
        status.offer(t!("try-loops"), TryExperiment(Experiment::Loops));
    } else {
        compare_routes(status, &found, cheapest, analysis);
    }
}

fn compare_work(status: &mut Status, entrants: &[Entrant], luck: Option<&Luck>) {
    let mut ranked: Vec<_> = entrants.iter().filter(|entrant| entrant.has_answer()).collect();
    ranked.sort_by_key(|entrant| entrant.steps());
    let Some(steps) = ranked.first().map(|first| first.steps()) else { return };
    let (winners, others) = ranked.split_at(ranked.partition_point(|e| e.steps() == steps));
    let (solvers, things) = (labels(winners.iter().copied()), things(entrants));
    // For most solvers a step expands a cell, but not for those that walk.
    let (same, less) = match ranked.iter().any(|entrant| entrant.run.revisits_cells()) {
        true => ("verdict-same-steps", "verdict-fewer-steps"),
        false => ("verdict-same-work", "verdict-less-work"),
    };
    if others.is_empty() {
        return status.say(t!(same, things, solvers, count = winners.len(), cells = steps, steps));
    }
    let figure = |e: &&Entrant| t!("verdict-figure", solver = e.label.as_str(), cells = e.steps());
    let (count, others) = (ranked.len(), listed(others.iter().map(figure)));
    status.say(t!(less, things, solvers, count, cells = steps, steps, others));
    match luck.map(|luck| luck.usual_winner().map(|index| &entrants[index])) {
        Some(None) => status.say(t!("verdict-no-usual-winner")),
        Some(Some(usual)) if usual.has_answer() && usual.steps() > steps => {
            status.say(t!("verdict-lucky", solver = usual.label.as_str()));
        }
        Some(Some(_)) | None => {}
    }
}

fn compare_routes(
    status: &mut Status,
    found: &[(&Entrant, &Route)],
    cheapest: &Route,
    analysis: &MazeAnalysis,
) {
    let those = |wanted: &dyn Fn(&Route) -> bool| -> Vec<&Entrant> {
        found.iter().filter(|(_, route)| wanted(route)).map(|&(entrant, _)| entrant).collect()
    };
    let best = those(&|route| analysis.excess(route.cost()).is_none());
    let (count, solvers) = (best.len(), labels(best));
    if analysis.moves_are_costs {
        status.say(t!("verdict-shortest", count, solvers, moves = cheapest.moves()));
    } else {
        status.say(t!("verdict-cheapest", count, solvers, cost = amount(cheapest.cost())));
        // On a graph, moves matter only to a solver that counts them.
        let cares = |it: &(&Entrant, _)| {
            it.0.solver.promise() == Promise::FewestMoves
                || it.0.run.trace.problem.map.maze().is_some()
        };
        if let Some(moves) = analysis.fewest_moves.filter(|_| found.iter().any(cares)) {
            let fewest = those(&|route| route.moves() == moves);
            status.say(t!("verdict-fewest", count = fewest.len(), solvers = labels(fewest), moves));
        }
    }
    for (entrant, route) in found {
        let Some(excess) = analysis.excess(route.cost()) else { continue };
        let reason = match entrant.solver.promise() {
            Promise::LeastCost => blame(&entrant.run.trace, cheapest),
            Promise::FewestMoves => t!("reason-counts-moves"),
            Promise::AnyRoute | Promise::None => t!("reason-no-promise"),
        };
        let (solver, percent) = (entrant.label.as_str(), percent(excess / cheapest.cost()));
        status.say(if analysis.moves_are_costs {
            let moves = route.moves() - cheapest.moves();
            t!("verdict-longer", solver, moves, percent, reason)
        } else if cheapest.cost() == 0.0 {
            t!("verdict-not-free", solver, excess = amount(excess), reason)
        } else {
            t!("verdict-more-expensive", solver, excess = amount(excess), percent, reason)
        });
    }
}

fn blame(trace: &Trace, cheapest: &Route) -> String {
    match trace.blame(cheapest) {
        Some(Blame::Overestimate { place, h, rest }) => {
            let (things, cell) = (places_of(&trace.problem.map), trace.name(place));
            t!("reason-overestimates", things, cell, guess = amount(h), rest = amount(rest))
        }
        Some(Blame::TakenTooSoon { place, g, offered_by, offered_g, drop }) => {
            let [place, by, from, to] =
                [place, offered_by, drop[0], drop[1]].map(|it| trace.name(it));
            t!(
                "reason-taken-too-soon",
                place,
                by,
                from,
                to,
                g = amount(g),
                better = amount(offered_g)
            )
        }
        None => t!("reason-inconsistent"),
    }
}

/// To a tenth. A share that is not nothing is never shown as 0.
fn percent(share: f64) -> String {
    match (1e3 * share).round() / 10.0 {
        0.0 => format!("<{}", amount(0.1)),
        percent => amount(percent),
    }
}
