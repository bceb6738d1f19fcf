//! What the screen that is up wants shown. Lower floors read this, and never ask which screen it is.

use std::fmt::Debug;
use std::sync::Arc;

use bevy::prelude::*;

use super::phase::Phase;
use super::preferences::Preferences;
use super::states::Screen;
use crate::document::{Document, Switch};
use crate::solve::Solver;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Presentation>().add_systems(Update, reset.in_set(Phase::Prepare));
}

/// It is reset every frame, and then the screen changes it in [`Phase::Present`].
#[derive(Resource, Default)]
pub(crate) struct Presentation {
    /// Whether the stage fills the window, with no panes and no side panel.
    pub has_stage: bool,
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
    pub inspector: bool,
    pub search_tree: bool,
    pub fog: bool,
    /// Whether the left button draws.
    pub editing: bool,
    /// Whether moved ends become part of the maze.
    pub keeps_moved_ends: bool,
    /// Whether a stroke is under way.
    pub is_drawing: bool,
    /// Whether a pane is titled and counted by its contestant, and not by the maze.
    pub names_contestants: bool,
    pub timeline: TimelineMode,
    pub has_timeline_controls: bool,
    pub animates_search: bool,
    /// The side panel's sections below the screen's own.
    pub settings: &'static [SharedSettings],
    /// The name of the message about what the mouse does.
    pub mouse_hint: &'static str,
    /// The screen that a link made now opens.
    pub screen_in_links: Screen,
    /// A lesson's solvers, which need not all have a pane yet.
    pub solvers_in_links: Vec<Solver>,
    /// What such a link holds instead of the board: a teacher's lesson, as it was written.
    pub document_in_links: Option<Arc<Document>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum TimelineMode {
    /// Nothing shows the searches, so they wait at their beginning.
    #[default]
    Unwatched,
    Watched,
    /// Watched, and kept paused.
    Held,
    AtEnd,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SharedSettings {
    Maze,
    OneSolver,
    ComparedSolvers,
    Speed,
    Overlays,
    Teaching,
}

impl SharedSettings {
    pub const FOR_ONE_SOLVER: &[Self] = &[Self::Maze, Self::OneSolver, Self::Speed, Self::Overlays];
}

impl Presentation {
    pub fn switches_on(&self) -> Vec<Switch> {
        let is_on = |switch: &Switch| match switch {
            Switch::Inspector => self.inspector,
            Switch::Arrows => self.arrows,
            Switch::Numbers => self.numbers,
            Switch::Heat => self.heat_map,
            Switch::Tree => self.search_tree,
            Switch::Waypoints => self.waypoints,
        };
        Switch::all().filter(is_on).collect()
    }

    pub fn is_watched(&self) -> bool {
        matches!(self.timeline, TimelineMode::Watched | TimelineMode::Held)
    }
}

fn reset(mut shown: ResMut<Presentation>, chosen: Res<Preferences>, screen: Res<State<Screen>>) {
    *shown = Presentation {
        waypoints: chosen.waypoints,
        arrows: chosen.arrows,
        heat_map: chosen.heat_map,
        numbers: chosen.numbers,
        inspector: chosen.inspector,
        search_tree: chosen.search_tree,
        animates_search: chosen.animate_search,
        mouse_hint: "hint-clicks",
        screen_in_links: **screen,
        ..default()
    };
}
