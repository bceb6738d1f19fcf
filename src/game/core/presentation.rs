//! What the screen that is up wants shown. It decides how things look, and never how they behave.

use bevy::prelude::*;

use super::phase::Phase;
use super::preferences::Preferences;
use crate::document::Switch;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Presentation>().add_systems(Update, reset.in_set(Phase::Prepare));
}

/// It is reset every frame, and then the screen changes it in [`Phase::Present`].
#[derive(Resource, Default)]
pub(crate) struct Presentation {
    /// Whether the stage is shown, in place of the panes and the side panel.
    pub has_stage: bool,
    pub hides_places: bool,
    /// Whether the screen fills a wide panel of its own, and the side panel is a drawer.
    pub has_workbench: bool,
    /// The cells that a search has opened and expanded.
    pub search: bool,
    pub route: bool,
    /// A cheapest route, beside those that are not.
    pub best_route: bool,
    /// The route as a few straight lines.
    pub waypoints: bool,
    pub arrows: bool,
    pub heat_map: bool,
    /// g, h and f in the cells.
    pub numbers: bool,
    /// Where the problem's own h is too high, or falls too fast.
    pub heuristic: bool,
    /// That h in the cells, beside the true cost.
    pub true_costs: bool,
    /// The goals as yarn, if every one is to be visited.
    pub yarn: bool,
    pub inspector: bool,
    pub search_tree: bool,
    pub fog: bool,
    /// A grid to draw on, and what each cell costs.
    pub editing_grid: bool,
    /// Whether a pane is titled and counted by its contestant, and not by the maze.
    pub names_contestants: bool,

    pub has_timeline_controls: bool,

    /// The side panel's sections below the screen's own.
    pub settings: &'static [SharedSettings],
    /// The name of the message on the button that brings up the side panel.
    pub side_label: &'static str,
    /// The name of the message about what the mouse does.
    pub mouse_hint: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SharedSettings {
    Maze,
    OneSolver,
    ComparedSolvers,
    Heuristic,
    OwnHeuristic,
    Graphs,
    Speed,
    Overlays,
    Teaching,
}

impl SharedSettings {
    pub const FOR_ONE_SOLVER: &[Self] = &[Self::Maze, Self::OneSolver, Self::Speed, Self::Overlays];
}

impl Presentation {
    pub fn has_h_in_cells(&self) -> bool {
        self.heuristic && self.true_costs && !self.yarn
    }

    pub fn switches_on(&self) -> Vec<Switch> {
        let is_on = |switch: &Switch| match switch {
            Switch::Inspector => self.inspector,
            Switch::Arrows => self.arrows,
            Switch::Numbers => self.numbers,
            Switch::Heat => self.heat_map,
            Switch::Tree => self.search_tree,
            Switch::Waypoints => self.waypoints,
            Switch::TrueCosts => self.true_costs,
        };
        Switch::all().filter(is_on).collect()
    }
}

fn reset(mut shown: ResMut<Presentation>, chosen: Res<Preferences>) {
    *shown = Presentation {
        waypoints: chosen.waypoints,
        true_costs: chosen.true_costs,
        arrows: chosen.arrows,
        heat_map: chosen.heat_map,
        numbers: chosen.numbers,
        inspector: chosen.inspector,
        search_tree: chosen.search_tree,
        side_label: "settings",
        mouse_hint: "hint-clicks",
        ..default()
    };
}
