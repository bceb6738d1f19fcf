//! What a study shows, worked out from its trials.

use super::settings::StudySettings;
use super::trials::{Question, Study};
use crate::game::board::{Board, maze_name};
use crate::game::prelude::*;
use crate::teach::study::{Skipped, Trial};

pub(super) fn describe(
    mut status: ResMut<Status>,
    study: Res<Study>,
    board: Res<Board>,
    preferences: Res<Preferences>,
    settings: Res<StudySettings>,
) {
    let next = Question::asked_by(&board, &preferences, &settings);
    status.text.clear();
    let Some(question) = &study.question else {
        let name = maze_name(&board);
        return status.say(t!("study-idle", unit = next.unit(), count = next.seeds, name));
    };
    let (unit, name) = (question.unit(), study.maze_name.as_str());
    if study.is_running() {
        return status.say(t!("study-running", unit, count = question.seeds, name));
    }
    let (trials, solvers) = (&study.trials, &question.plan.solvers);
    let count = trials.iter().filter(|trial| trial.searches.is_ok()).count();
    status.say(t!("study-done", unit, count, name));
    if solvers.len() > 1 {
        name_winners(&mut status, trials, solvers);
    }
    name_failures(&mut status, trials, solvers);
    if *question != next {
        status.say(t!("study-outdated"));
    }
}

/// A solver that gave up or could not run has no answer, and so cannot win.
fn name_winners(status: &mut Status, trials: &[Trial], solvers: &[Solver]) {
    let mut counts = BTreeMap::<Vec<usize>, usize>::new();
    for trial in trials {
        let work = |&index: &usize| trial.answer(index).map(|figures| figures.expanded);
        if let Some(least) = (0..solvers.len()).filter_map(|index| work(&index)).min() {
            let winners = (0..solvers.len()).filter(|index| work(index) == Some(least));
            *counts.entry(winners.collect()).or_default() += 1;
        }
    }
    let (alone, tied): (Vec<_>, Vec<_>) = counts.iter().partition(|(who, _)| who.len() == 1);
    let labels = |who: &[usize]| listed(who.iter().map(|&index| solver_label(solvers, index)));
    let unit = if solvers.iter().any(|solver| solver.revisits_cells()) { "steps" } else { "cells" };
    if !alone.is_empty() {
        let wins =
            |&(winner, &count): &(&Vec<usize>, _)| t!("study-wins", solver = labels(winner), count);
        status.say(t!("study-winners", unit, wins = listed(alone.iter().map(wins))));
    }
    match tied[..] {
        [] => {}
        [(winners, &count)] => status.say(t!("study-tie", unit, solvers = labels(winners), count)),
        _ => status.say(t!("study-ties", count = tied.iter().map(|tie| tie.1).sum::<usize>())),
    }
}

fn name_failures(status: &mut Status, trials: &[Trial], solvers: &[Solver]) {
    for index in 0..solvers.len() {
        let (solver, results) =
            (solver_label(solvers, index), trials.iter().filter_map(|trial| trial.result(index)));
        let count = results.clone().flatten().filter(|figures| figures.gave_up).count();
        if count > 0 {
            status.say(t!("study-gave-up", solver = solver.as_str(), count));
        }
        let refusals: Vec<_> = results.filter_map(|result| result.as_ref().err()).collect();
        if let Some(reason) = refusals.first().map(|&&refusal| refusal_reason(refusal)) {
            status.say(t!("study-refused", solver, count = refusals.len(), reason));
        }
    }
    let searched = trials.iter().filter_map(|trial| trial.searches.as_ref().ok());
    let skipped = trials.iter().filter_map(|trial| trial.searches.as_ref().err());
    let solid = skipped.clone().filter(|why| matches!(why, Skipped::Ends(_))).count();
    for (id, count) in [
        ("study-no-route", searched.filter(|searches| searches.best_cost.is_none()).count()),
        ("study-skipped-ends", solid),
        ("study-skipped-recipe", skipped.count() - solid),
    ] {
        if count > 0 {
            status.say(t!(id, count));
        }
    }
}
