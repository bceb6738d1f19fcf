//! The settings that many features share. Those of one feature are in its own folder.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use super::settings::{AddSettings, Settings, clamp_to};
use crate::document::Switch;
use crate::export::corridor;
use crate::generate::Difficulty;
use crate::maze::Diagonals;
use crate::problem::Problem;
use crate::solve::{Conventions, Heuristic, MoveOrder, Solver};
use crate::teach::Language;

pub(super) fn plugin(app: &mut App) {
    app.add_settings::<Preferences>()
        .add_observer(|_: On<ToggleArrows>, mut chosen: ResMut<Preferences>| chosen.arrows ^= true);
}

pub(crate) const MOST_PANES: usize = 4;
pub(crate) const SPEEDS: RangeInclusive<f64> = 1.0..=10_000_000.0;
pub(crate) const TEXT_CORRIDORS: RangeInclusive<f32> = 1.0..=corridor::WIDEST;
pub(crate) const TEXT_SIZES: RangeInclusive<u32> = 80..=200;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Preferences {
    /// Steps a second, or `None` to follow the maze.
    pub speed: Option<f64>,
    /// For the screens that have one solver.
    #[serde(with = "As::<DisplayFromStr>")]
    pub solver: Solver,
    /// For those that have several.
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    pub compared: Vec<Solver>,
    /// For every solver that has none of its own.
    #[serde(with = "As::<DisplayFromStr>")]
    pub conventions: Conventions,
    /// The rule for new mazes.
    #[serde(with = "As::<DisplayFromStr>")]
    pub diagonals: Diagonals,
    /// The level of new mazes, from 1 to 5, or `None` to take them as they come.
    pub difficulty: Option<u8>,
    /// What was last typed as a mask.
    pub mask_text: String,
    /// How wide that text's corridors are on paper, in millimetres.
    pub mask_corridor: f32,
    pub animate_search: bool,
    pub arrows: bool,
    pub inspector: bool,
    pub numbers: bool,
    pub heat_map: bool,
    pub search_tree: bool,
    pub waypoints: bool,
    pub true_costs: bool,
    pub light_theme: bool,
    /// In percent.
    pub text_size: u32,
    pub reduced_motion: bool,
    /// Whether a letter or a sign is a shortcut by itself. Dictation would set them off.
    pub letter_keys: bool,
    /// `None` follows the system or the browser.
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    pub language: Option<Language>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            speed: None,
            solver: Solver::ASTAR,
            compared: vec![Solver::DFS, Solver::ASTAR],
            conventions: Conventions::NONE,
            diagonals: Diagonals::Never,
            difficulty: None,
            mask_text: String::new(),
            mask_corridor: corridor::FOR_A_PENCIL,
            animate_search: true,
            arrows: false,
            inspector: false,
            numbers: false,
            heat_map: false,
            search_tree: false,
            waypoints: false,
            true_costs: false,
            light_theme: false,
            text_size: 100,
            reduced_motion: false,
            letter_keys: true,
            language: None,
        }
    }
}

impl Preferences {
    /// A chosen solver as it is run: by the course's conventions, as far as the problem has a use for them.
    pub fn in_course(&self, solver: Solver, problem: &Problem) -> Solver {
        let mut conventions = solver.conventions.or(self.conventions);
        if !problem.map.maze().is_some_and(|maze| maze.grid().is_square()) {
            conventions.order = MoveOrder::default();
        }
        let is_offered = problem.heuristics().contains(&solver.heuristic);
        let heuristic = if is_offered { solver.heuristic } else { Heuristic::Auto };
        solver.with_conventions(conventions).with_heuristic(heuristic)
    }

    pub fn compared_in_course(&self, problem: &Problem) -> Vec<Solver> {
        self.compared.iter().map(|&solver| self.in_course(solver, problem)).collect()
    }

    /// Sets the conventions so that the solvers of a link or a command run just as they are given,
    /// and gives them without those that they all share.
    pub fn adopt_conventions(&mut self, solvers: &[Solver]) -> Vec<Solver> {
        let has = |solver: &Solver, part| solver.conventions.parts().any(|own| own == part);
        let all = solvers.iter().fold(Conventions::NONE, |all, it| all.or(it.conventions));
        // Each solver keeps its own, so that the rules can be raced.
        let all = Conventions { revisit: None, ..all };
        let shared =
            all.keep(|part| solvers.iter().all(|it| has(it, part) || !it.can_follow(part)));
        let unaffected =
            self.conventions.keep(|part| !solvers.iter().any(|it| it.can_follow(part)));
        self.conventions = shared.or(unaffected);
        let is_own = |part| shared.parts().all(|common| common != part);
        solvers.iter().map(|it| it.with_conventions(it.conventions.keep(is_own))).collect()
    }

    pub fn switch_mut(&mut self, switch: Switch) -> &mut bool {
        match switch {
            Switch::Inspector => &mut self.inspector,
            Switch::Arrows => &mut self.arrows,
            Switch::Numbers => &mut self.numbers,
            Switch::Heat => &mut self.heat_map,
            Switch::Tree => &mut self.search_tree,
            Switch::Waypoints => &mut self.waypoints,
            Switch::TrueCosts => &mut self.true_costs,
        }
    }
}

impl Settings for Preferences {
    fn within_limits(mut self) -> Self {
        let speed = self.speed.filter(|speed| speed.is_finite());
        self.speed = speed.map(|speed| speed.clamp(*SPEEDS.start(), *SPEEDS.end()));
        self.text_size = clamp_to(self.text_size, TEXT_SIZES);
        self.mask_corridor =
            self.mask_corridor.clamp(*TEXT_CORRIDORS.start(), *TEXT_CORRIDORS.end());
        self.difficulty = self.difficulty.and_then(Difficulty::new).map(Difficulty::level);
        self.compared.truncate(MOST_PANES);
        if self.compared.is_empty() {
            self.compared = Self::default().compared;
        }
        self
    }
}

#[derive(Event, Clone, Debug)]
pub(crate) struct ToggleArrows;
