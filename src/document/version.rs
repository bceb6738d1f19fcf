//! The versions of `.maze` files and links.

use super::contents::Document;
use super::error::Fault;
use super::lines::excerpt;
use super::view::{Switch, View};
use crate::solve::{Heuristic, Solver, Ties};
use crate::teach::homework::{Algorithm, Place};

/// Every version up to it is read.
const LATEST: u32 = 5;

const SCREENS_OF_2: [&str; 7] = ["play", "compare", "edit", "learn", "study", "crowd", "level"];
const ANSWERS_OF_2: [&str; 6] = ["bfs", "dfs", "dijkstra", "ucs", "astar", "greedy"];
const TASKS_OF_2: [&str; 7] =
    ["walk", "watch", "predict", "find-difference", "show-best", "swap-ends", "move-goal"];

/// The version to write: the lowest that holds the document, so that older releases open all they can.
pub(super) fn of(Document { problem, view, pieces, .. }: &Document) -> u32 {
    let is_plain = problem.map.maze().is_some() && problem.own_h.is_empty() && !problem.collects;
    match view {
        _ if pieces.hedges.is_some() => LATEST,
        Some(view) if view.screen == "hedges" || view.to_beat.is_some() => LATEST,
        Some(view) if !fits_version_3(view) => 4,
        _ if is_plain && view.as_ref().is_none_or(fits_version_2) => 2,
        _ => 3,
    }
}

fn fits_version_3(View { screen, answer, code, .. }: &View) -> bool {
    let is_known = |(algorithm, _): &(Algorithm, _)| ANSWERS_OF_2.contains(&algorithm.name());
    SCREENS_OF_2.contains(screen) && code.is_none() && answer.as_ref().is_none_or(is_known)
}

fn fits_version_2(View { solvers, switches, lesson, answer, .. }: &View) -> bool {
    let is_known = |solver: &Solver| {
        solver.conventions.revisit.is_none()
            && solver.conventions.ties != Some(Ties::Alphabetical)
            && solver.heuristic != Heuristic::Farthest
    };
    let mut places = answer.iter().flat_map(|(_, answer)| answer.order.iter().chain(&answer.path));
    places.all(|place| matches!(place, Place::Cell(..)))
        && solvers.iter().all(is_known)
        && switches.iter().flatten().all(|&switch| switch != Switch::TrueCosts)
        && lesson.as_ref().is_none_or(|lesson| TASKS_OF_2.contains(&lesson.task.name()))
}

/// `what` is "file" or "link".
pub(super) fn check(what: &str, version: &str) -> Result<(), Fault> {
    match version.parse::<u32>() {
        Ok(1..=LATEST) => Ok(()),
        Ok(later @ 1..) => Err(Fault::newer(format!(
            "this {what} has version {later}, and this release reads up to version {LATEST}"
        ))),
        _ => Err(Fault::new(format!("the {what} is damaged: {} is no version", excerpt(version)))),
    }
}
