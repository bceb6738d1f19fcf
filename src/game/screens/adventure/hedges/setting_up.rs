//! Puts a board of Hedges on the stage.

use super::planting::Planting;
use super::proof::Proof;
use super::resume::{BegunOn, KeptPlantings};
use crate::adventure::hedges::Puzzle;
use crate::game::prelude::*;
use crate::game::saving::SharedAs;
use crate::game::screens::adventure::commands::{ChosenLevel, Loaded};
use crate::game::screens::adventure::scene::{set_scene, spawn_portals};
use crate::game::storage::Place;
use crate::game::view::Pointed;
use crate::game::view::stage::{Scenery, Theme};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, share_score.in_set(Phase::Present))
        .add_observer(set_up.run_if(in_state(Screen::Hedges)));
}

fn set_up(
    loaded: On<Loaded>,
    chosen: Res<ChosenLevel>,
    kept: Res<KeptPlantings>,
    time: Res<Time<Real>>,
    mut place: ResMut<Place>,
    mut pointed: ResMut<Pointed>,
    mut commands: Commands,
) {
    let puzzle = Puzzle::new(&loaded.maze, &loaded.pieces).expect("it was checked");
    let maze = Arc::new(puzzle.maze.clone());
    set_scene(&mut commands, Scenery { maze, ice: Vec::new(), theme: Theme::Garden });
    spawn_portals(&mut commands, &puzzle.maze);
    // That was a place on another maze.
    (pointed.place, pointed.is_cursor) = (None, false);
    let proof = Proof::start(puzzle.clone());
    let mut planting = Planting::new(chosen.0, puzzle, loaded.pieces.clone(), time.elapsed_secs());
    kept.resume(&mut planting);
    planting.begun_on = place.take().map_or(planting.begun_on, |BegunOn(day)| day);
    commands.spawn((planting, proof));
}

fn share_score(planting: Single<&Planting>, mut shared_as: Single<&mut SharedAs>) {
    shared_as.to_beat = planting.earned.filter(|&score| score > planting.puzzle.empty_score);
}
