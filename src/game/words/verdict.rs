//! What a comparison shows, worked out from its results.

use super::names::listed;
use super::{Status, amount, cell_name, solver_label, t};
use crate::game::action::Action;
use crate::game::pathfinding::{Run, Survey};
use crate::game::scene::Scene;
use crate::maze::Maze;
use crate::solve::{Outcome, Promise, Refusal, Route, Solver};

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

pub(crate) fn refusal_reason(refusal: Refusal) -> String {
    match refusal {
        Refusal::ThinWalls => t!("refusal-thin-walls"),
        Refusal::UnequalCosts => t!("refusal-costs"),
        Refusal::NotSquare => t!("refusal-not-square"),
        Refusal::Portals => t!("refusal-portals"),
        Refusal::CutCorners => t!("refusal-corners"),
    }
}

pub(super) fn refused(solver: &str, refusal: Refusal) -> String {
    t!("verdict-refused", solver = solver, reason = refusal_reason(refusal))
}

/// The few words at the top right of a pane.
pub(crate) fn pane_result(run: &Run, survey: Option<&Survey>) -> String {
    match (run.end_shown(), survey) {
        (None, _) => t!("pane-searching"),
        (Some(Ok(Outcome::Found(route))), Some(survey)) => match survey.excess(route.cost()) {
            None if survey.moves_are_costs => t!("pane-shortest"),
            None => t!("pane-cheapest"),
            Some(_) if Some(route.moves()) == survey.fewest_moves => t!("pane-fewest"),
            Some(excess) => t!("pane-dearer", excess = amount(excess)),
        },
        (Some(Ok(Outcome::Found(_))), None) => t!("pane-found"),
        (Some(Ok(Outcome::NoPath)), _) => t!("pane-no-route"),
        (Some(Ok(Outcome::GaveUp)), _) => t!("pane-gave-up"),
        (Some(Err(_)), _) => t!("pane-refused"),
    }
}

pub(super) fn verdict(scene: &Scene) -> Status {
    let (runs, solvers) = (&scene.searches.runs, scene.searches.solvers());
    let entrant =
        |(index, (run, &solver))| Entrant { label: solver_label(&solvers, index), solver, run };
    let entrants: Vec<Entrant> = runs.iter().zip(&solvers).enumerate().map(entrant).collect();
    let mut status = Status::default();
    match &scene.searches.survey {
        Some(survey) if scene.searches.are_played_out() => {
            judge(&mut status, &entrants, survey, scene);
        }
        _ => report_progress(&mut status, &entrants, scene.timeline.paused),
    }
    for Entrant { label, run, .. } in &entrants {
        match run.end_shown() {
            Some(Err(refusal)) => status.say(refused(label, *refusal)),
            Some(Ok(Outcome::GaveUp)) => {
                status.say(t!("verdict-gave-up", solver = label.as_str(), steps = run.trace.len()));
            }
            _ => {}
        }
    }
    if runs.last().is_some_and(|run| run.solver.is_none() && run.end_shown().is_some()) {
        let walker = &scene.player.walker;
        status.say(t!("verdict-your-run", moves = walker.moves(), cells = walker.trail.visited()));
    }
    status
}

fn report_progress(status: &mut Status, entrants: &[Entrant], paused: bool) {
    for entrant in entrants {
        if let Some(route) = entrant.run.route_shown() {
            let (solver, steps) = (entrant.label.as_str(), entrant.steps());
            let id = if entrant.run.revisits_cells() {
                "verdict-arrived-walking"
            } else {
                "verdict-arrived"
            };
            status.say(t!(
                id,
                solver = solver,
                cells = steps,
                steps = steps,
                moves = route.moves()
            ));
        }
    }
    let searching: Vec<&Entrant> =
        entrants.iter().filter(|e| e.run.end_shown().is_none()).collect();
    let (solvers, count) = (labels(searching.iter().copied()), searching.len());
    status.say(match count {
        0 => t!("verdict-judging"),
        _ if paused => t!("verdict-paused"),
        _ if status.text.is_empty() => t!("verdict-searching", solvers = solvers, count = count),
        _ => t!("verdict-still-searching", solvers = solvers, count = count),
    });
}

fn judge(status: &mut Status, entrants: &[Entrant], survey: &Survey, scene: &Scene) {
    let Some(cheapest) = &survey.cheapest else {
        status.say(t!("verdict-unreachable"));
        return compare_work(status, entrants);
    };
    if cheapest.moves() == 0 {
        return status.say(t!("verdict-start-is-goal"));
    }
    compare_work(status, entrants);
    let found: Vec<(&Entrant, &Route)> =
        entrants.iter().filter_map(|e| Some((e, e.run.route()?))).collect();
    if found.is_empty() {
        return;
    }
    if !survey.has_loops && found.iter().all(|(_, route)| route.ids() == cheapest.ids()) {
        status.say(t!("verdict-one-route", count = found.len(), moves = cheapest.moves()));
        return status.offers.push((t!("add-loops"), Action::AddLoops));
    }
    compare_routes(status, &found, cheapest, survey, &scene.board.maze);
    if found.iter().any(|(_, route)| survey.excess(route.cost()).is_some()) {
        let label = if scene.mode.best_shown { t!("hide-best") } else { t!("show-best") };
        status.offers.push((label, Action::ToggleBestRoute));
    }
}

fn compare_work(status: &mut Status, entrants: &[Entrant]) {
    let mut ranked: Vec<&Entrant> =
        entrants.iter().filter(|entrant| entrant.has_answer()).collect();
    ranked.sort_by_key(|entrant| entrant.steps());
    let Some(steps) = ranked.first().map(|first| first.steps()) else { return };
    let (winners, others) = ranked.split_at(ranked.partition_point(|e| e.steps() == steps));
    let solvers = labels(winners.iter().copied());
    // For most solvers a step expands a cell, but not for those that walk.
    let (same, less) = match ranked.iter().any(|entrant| entrant.run.revisits_cells()) {
        true => ("verdict-same-steps", "verdict-fewer-steps"),
        false => ("verdict-same-work", "verdict-less-work"),
    };
    if others.is_empty() {
        return status.say(t!(
            same,
            solvers = solvers,
            count = winners.len(),
            cells = steps,
            steps = steps
        ));
    }
    let figure = |e: &&Entrant| t!("verdict-figure", solver = e.label.as_str(), cells = e.steps());
    let (count, others) = (ranked.len(), listed(others.iter().map(figure)));
    status.say(t!(
        less,
        solvers = solvers,
        count = count,
        cells = steps,
        steps = steps,
        others = others
    ));
    if winners.iter().any(|winner| winner.solver == Solver::DFS && winner.run.route().is_some()) {
        status.say(t!("verdict-lucky"));
        status.offers.push((t!("swap-ends"), Action::SwapEnds));
    }
}

fn compare_routes(
    status: &mut Status,
    found: &[(&Entrant, &Route)],
    cheapest: &Route,
    survey: &Survey,
    maze: &Maze,
) {
    let those = |wanted: &dyn Fn(&Route) -> bool| -> Vec<&Entrant> {
        found.iter().filter(|(_, route)| wanted(route)).map(|&(entrant, _)| entrant).collect()
    };
    let best = those(&|route| survey.excess(route.cost()).is_none());
    let (count, solvers) = (best.len(), labels(best));
    if survey.moves_are_costs {
        status.say(t!(
            "verdict-shortest",
            count = count,
            solvers = solvers,
            moves = cheapest.moves()
        ));
    } else {
        let (cost, moves) = (amount(cheapest.cost()), survey.fewest_moves.unwrap_or(0));
        status.say(t!("verdict-cheapest", count = count, solvers = solvers, cost = cost));
        let fewest = those(&|route| route.moves() == moves);
        status.say(t!(
            "verdict-fewest",
            count = fewest.len(),
            solvers = labels(fewest),
            moves = moves
        ));
    }
    for (entrant, route) in found {
        let Some(excess) = survey.excess(route.cost()) else { continue };
        let reason = match entrant.solver.promise() {
            Promise::LeastCost => match entrant.run.trace.overestimate(maze, cheapest) {
                Some((cell, guess, rest)) => {
                    t!(
                        "reason-overestimates",
                        cell = cell_name(maze, cell),
                        guess = amount(guess),
                        rest = amount(rest)
                    )
                }
                None => t!("reason-inconsistent"),
            },
            Promise::FewestMoves => t!("reason-counts-moves"),
            Promise::AnyRoute | Promise::None => t!("reason-no-promise"),
        };
        let (solver, percent) = (entrant.label.as_str(), percent(excess / cheapest.cost()));
        status.say(if survey.moves_are_costs {
            let moves = route.moves() - cheapest.moves();
            t!("verdict-longer", solver = solver, moves = moves, percent = percent, reason = reason)
        } else {
            t!(
                "verdict-dearer",
                solver = solver,
                excess = amount(excess),
                percent = percent,
                reason = reason
            )
        });
    }
}

/// To a tenth. A share that is not nothing is never shown as 0.
fn percent(share: f64) -> String {
    match (1e3 * share).round() / 10.0 {
        0.0 => format!("<{}", amount(0.1)),
        percent => amount(percent),
    }
}
