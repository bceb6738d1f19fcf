//! The user's settings, apart from the recipe. They are kept across restarts.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Phase;
use super::action::Action;
use super::arcade::{RivalKind, RivalSpeed};
use super::board::Board;
use super::files::by_name;
use super::mode::Mode;
use super::words::Language;
use crate::formats::Paper;
use crate::maze::Diagonals;
use crate::solve::Solver;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Preferences>().add_systems(Update, change.in_set(Phase::Choose));
}

pub(super) const MOST_PANES: usize = 4;
pub(super) const SPEEDS: RangeInclusive<f64> = 1.0..=10_000_000.0;
pub(super) const TEXT_SIZES: RangeInclusive<u32> = 80..=200;
pub(super) const STUDY_SEEDS: RangeInclusive<u32> = 1..=1000;
pub(super) const WORKSHEET_MAZES: RangeInclusive<u32> = 1..=100;

/// The field names are those of the stored settings, so they must stay as they are.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Preferences {
    /// Steps a second, or `None` to follow the maze.
    pub speed: Option<f64>,
    /// The solver of Play and Edit.
    #[serde(with = "by_name")]
    pub solver: Solver,
    /// The solvers of Compare and Study.
    #[serde(with = "by_name::list")]
    pub compared: Vec<Solver>,
    /// The rule for new mazes.
    #[serde(with = "by_name")]
    pub diagonals: Diagonals,
    pub animate_search: bool,
    pub arrows: bool,
    pub inspector: bool,
    pub numbers: bool,
    pub heat_map: bool,
    pub light_theme: bool,
    /// In percent.
    pub text_size: u32,
    #[serde(with = "by_name")]
    pub paper: Paper,
    pub save_solution: bool,
    pub title: String,
    pub worksheet_mazes: u32,
    pub study_seeds: u32,
    pub study_fixed_ends: bool,
    pub fog: bool,
    pub rival: Option<RivalKind>,
    pub rival_speed: RivalSpeed,
    pub run_to_junction: bool,
    pub reduced_motion: bool,
    /// `None` follows the system or the browser.
    #[serde(with = "by_name::optional")]
    pub language: Option<Language>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            speed: None,
            solver: Solver::ASTAR,
            compared: vec![Solver::DFS, Solver::ASTAR],
            diagonals: Diagonals::Never,
            animate_search: true,
            arrows: false,
            inspector: false,
            numbers: false,
            heat_map: false,
            light_theme: false,
            text_size: 100,
            paper: Paper::default(),
            save_solution: false,
            title: String::new(),
            worksheet_mazes: 6,
            study_seeds: 200,
            study_fixed_ends: false,
            fog: false,
            rival: None,
            rival_speed: RivalSpeed::default(),
            run_to_junction: false,
            reduced_motion: false,
            language: None,
        }
    }
}

impl Preferences {
    /// Brings every value into the range that the panel offers.
    pub fn within_limits(mut self) -> Self {
        let clamp =
            |value: u32, range: RangeInclusive<u32>| value.clamp(*range.start(), *range.end());
        let speed = self.speed.filter(|speed| speed.is_finite());
        self.speed = speed.map(|speed| speed.clamp(*SPEEDS.start(), *SPEEDS.end()));
        self.text_size = clamp(self.text_size, TEXT_SIZES);
        self.study_seeds = clamp(self.study_seeds, STUDY_SEEDS);
        self.worksheet_mazes = clamp(self.worksheet_mazes, WORKSHEET_MAZES);
        self.compared.truncate(MOST_PANES);
        if self.compared.is_empty() {
            self.compared = Self::default().compared;
        }
        self
    }
}

fn change(
    mut actions: MessageReader<Action>,
    mut preferences: ResMut<Preferences>,
    (mode, board): (Res<Mode>, Res<Board>),
) {
    for action in actions.read() {
        match action {
            Action::Prefer(chosen) => *preferences = chosen.as_ref().clone().within_limits(),
            Action::ToggleArrows if !mode.plays_challenge(&board) => preferences.arrows ^= true,
            Action::SetDiagonals(rule) => preferences.diagonals = *rule,
            _ => {}
        }
    }
}
