//! Puts a level on the stage.

use super::playthrough::Playthrough;
use super::resume::StoredMoves;
use crate::adventure::{Level, Piece};
use crate::game::actors::Sight;
use crate::game::prelude::*;
use crate::game::screens::adventure::commands::{ChosenLevel, Loaded};
use crate::game::screens::adventure::scene::{Cat, set_scene};
use crate::game::storage::Place;
use crate::game::view::stage::{Scenery, Theme};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, present.in_set(Phase::Present))
        .add_observer(set_up.run_if(in_state(Screen::Level)));
}

fn set_up(
    loaded: On<Loaded>,
    mut place: ResMut<Place>,
    chosen: Res<ChosenLevel>,
    time: Res<Time<Real>>,
    mut shown: ResMut<Presentation>,
    mut commands: Commands,
) {
    let Loaded { maze, pieces } = &*loaded;
    let level = Level::new(maze, pieces).expect("its size was checked");
    let ice = maze.grid().ids().filter(|&cell| pieces.has(Piece::Ice(cell))).collect();
    let theme = chosen.0.theme().unwrap_or(Theme::suiting(maze, pieces));
    let mut game = Playthrough::new(chosen.0, level, time.elapsed_secs());
    let mut sight = pieces.fog.then(|| Sight::from_start(maze));
    if let Some(moves) = place.take::<StoredMoves>() {
        moves.resume(&mut game, sight.as_mut());
    }
    set_scene(&mut commands, Scenery { maze: maze.clone().into(), ice, theme });
    let mut cat = commands.spawn(Cat::at(game.now().cat));
    if let Some(sight) = sight {
        cat.insert(sight);
    }
    commands.spawn(game);
    shown.fog = pieces.fog;
}

fn present(game: Single<&Playthrough>, mut shown: ResMut<Presentation>) {
    shown.fog = game.level.pieces().fog;
}
