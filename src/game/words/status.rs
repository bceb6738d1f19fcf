//! The status line: what is happening, and what to do next.

use super::feedback::quiz_feedback;
use super::study::study_summary;
use super::verdict::verdict;
use super::{
    amount, challenge_name, is_touch, size_name, solver_name, t, win_details, win_summary,
};
use crate::game::action::Action;
use crate::game::arcade::{Challenge, LEVELS};
use crate::game::generation::Carving;
use crate::game::mode::Screen;
use crate::game::player::Guide;
use crate::game::scene::Scene;
use crate::preset::Preset;
use crate::solve::Outcome;

#[derive(Default)]
pub(crate) struct Status {
    pub text: String,
    /// Buttons that go with it: a label, and what it does.
    pub offers: Vec<(String, Action)>,
}

impl From<String> for Status {
    fn from(text: String) -> Self {
        Self { text, offers: Vec::new() }
    }
}

impl Status {
    pub fn of(scene: &Scene) -> Self {
        match (&scene.board.carving, scene.mode.screen) {
            _ if scene.opener.is_reading() => t!("status-reading").into(),
            _ if scene.exporter.is_writing() => t!("status-writing").into(),
            (_, Screen::Study) => study_summary(scene).into(),
            (Some(carving), _) => carving_status(scene, carving),
            _ if scene.player.is_out => playing(scene),
            (_, Screen::Edit) => editing(scene).into(),
            _ if scene.quiz.is_on => quiz_feedback(scene).into(),
            _ => {
                let mut verdict = verdict(scene);
                verdict.offers.retain(|(_, action)| scene.school.objection(action).is_none());
                verdict
            }
        }
    }

    pub(super) fn say(&mut self, sentence: String) {
        if !self.text.is_empty() {
            self.text.push(' ');
        }
        self.text += &sentence;
    }
}

/// The status with the latest notice, for the window's title and for screen readers.
pub(crate) fn spoken_status(scene: &Scene) -> String {
    let mut status = Status::of(scene);
    if scene.player.is_out && scene.player.has_won {
        win_details(scene).into_iter().for_each(|detail| status.say(detail));
    } else if let Some(challenge) = scene.board.challenge().filter(|_| scene.player.is_out) {
        let stars = scene.records.of(challenge).map_or(0, |record| record.stars);
        status.say(t!("status-challenge", title = challenge_name(challenge), stars = stars));
    }
    if let Some(lesson) = scene.school.lesson().filter(|_| scene.school.task_is_done) {
        status.say(t!("status-lesson-done", title = t!(format!("lesson-{}", lesson.name))));
    }
    if let Some(notice) = scene.notices.last() {
        status.say(notice.text.clone());
    }
    status.text
}

fn carving_status(scene: &Scene, carving: &Carving) -> Status {
    let (maze, seed) = (&scene.board.maze, scene.board.recipe.seed.to_string());
    let id = match carving {
        Carving { hurried: true, .. } => "status-finishing",
        Carving { paused: true, .. } => "status-carving-paused",
        _ => "status-carving",
    };
    let mut status = Status::from(t!(id, size = size_name(maze.grid()), seed = seed));
    if is_touch() && scene.mode.screen == Screen::Play {
        status.say(t!("status-then-swipe"));
    }
    status
}

fn playing(scene: &Scene) -> Status {
    let Scene { player, board, mode, searches, .. } = scene;
    if player.has_won {
        return win_summary(scene).into();
    }
    let run = searches.runs.first();
    let solver = run.and_then(|run| run.solver).map(solver_name).unwrap_or_default();
    let mut status = Status::default();
    if let Some(run) = run.filter(|_| mode.solution_shown && mode.screen == Screen::Play) {
        let (solver, cells, steps) = (solver.as_str(), run.cells(), run.trace.len());
        status.say(match run.end_shown() {
            None => t!("status-solving", solver = solver),
            Some(Ok(Outcome::Found(route))) => {
                let id =
                    if run.revisits_cells() { "status-solved-walking" } else { "status-solved" };
                t!(id, solver = solver, moves = route.moves(), cells = cells, steps = steps)
            }
            Some(Ok(Outcome::NoPath)) if board.preset == Some(Preset::CatAndFish) => {
                return t!("status-fish-walled-in", solver = solver, cells = cells).into();
            }
            Some(Ok(Outcome::NoPath)) => {
                return t!("status-no-route", solver = solver, cells = cells).into();
            }
            Some(Ok(Outcome::GaveUp)) => t!("verdict-gave-up", solver = solver, steps = steps),
            Some(Err(refusal)) => super::verdict::refused(solver, *refusal),
        });
    }
    let is_cut_off = searches.survey.as_ref().is_some_and(|survey| survey.cheapest.is_none());
    status.say(match player.guide {
        Guide::Walking => t!("status-walking", solver = solver),
        Guide::Waiting if mode.solution_shown => return status,
        _ if player.is_paused => t!("status-paused"),
        _ if scene.race.is_lost => t!("status-race-lost"),
        _ if is_cut_off && !player.is_in_fog => t!("status-cut-off"),
        _ if board.maze.has_portal(player.walker.bound_for()) => t!("status-on-portal"),
        _ if scene.lead.is_leading => t!("status-leading"),
        _ if let Some(Challenge::Level(index)) = board.challenge() => {
            t!(format!("level-{}-about", LEVELS[index].name))
        }
        _ if scene.race.rival.is_some() => t!("status-race"),
        _ if player.is_in_fog => t!("status-fog"),
        _ if mode.solution_shown || mode.screen != Screen::Play => t!("status-walk"),
        _ => t!("status-play"),
    });
    status
}

fn editing(scene: &Scene) -> String {
    let mut status = Status::from(match scene.editor.loose_portal {
        Some(_) => t!("tool-portal-second"),
        None => t!(format!("tool-{}-hint", scene.editor.tool.name())),
    });
    if let Some(run) = scene.searches.runs.first() {
        let solver = run.solver.map(solver_name).unwrap_or_default();
        status.say(match &run.end {
            None => t!("status-routing"),
            Some(Ok(Outcome::Found(route))) => {
                t!(
                    "status-route",
                    solver = solver,
                    moves = route.moves(),
                    cost = amount(route.cost())
                )
            }
            Some(Ok(Outcome::NoPath)) => t!("verdict-unreachable"),
            Some(Ok(Outcome::GaveUp)) => {
                t!("verdict-gave-up", solver = solver, steps = run.trace.len())
            }
            Some(Err(refusal)) => super::verdict::refused(&solver, *refusal),
        });
    }
    status.text
}
