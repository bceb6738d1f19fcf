//! A level's part of the stored place: its moves, and what the cat has seen.

use super::playthrough::Playthrough;
use crate::adventure::Move;
use crate::game::actors::Sight;
use crate::game::board::Fingerprint;
use crate::game::prelude::*;
use crate::game::screens::adventure::day::Day;
use crate::game::screens::adventure::scene::Cat;
use crate::game::storage::{NotePlace, Part, Place};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, note.in_set(NotePlace));
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredMoves {
    maze: Fingerprint,
    /// The number of each direction, or `None` for a wait.
    moves: Vec<Option<u8>>,
    /// Moves that were undone have shown some of these.
    seen: Vec<Id>,
    is_hinted: bool,
    seconds: f32,
    begun_on: Day,
}

impl Part for StoredMoves {
    const NAME: &str = "level-moves";
}

fn number(chosen: Move) -> Option<u8> {
    if let Move::Go(dir) = chosen { Some(dir.index()) } else { None }
}

fn note(
    mut place: ResMut<Place>,
    game: Option<Single<&Playthrough>>,
    sight: Option<Single<&Sight, With<Cat>>>,
    time: Res<Time<Real>>,
) {
    place.note(game.map(|game| StoredMoves {
        maze: Fingerprint::of(game.level.maze()),
        moves: game.chosen().iter().copied().map(number).collect(),
        seen: sight.as_ref().map_or(Vec::new(), |sight| sight.seen().to_vec()),
        is_hinted: game.is_hinted,
        seconds: (time.elapsed_secs() - game.began).ceil(),
        begun_on: game.begun_on,
    }));
}

impl StoredMoves {
    /// Plays them again in a level that has just begun, if it is theirs.
    pub fn resume(self, game: &mut Playthrough, sight: Option<&mut Sight>) {
        if self.maze != Fingerprint::of(game.level.maze()) {
            return;
        }
        for stored in self.moves {
            let mut possible = game.level.moves(&game.now()).chain([Move::Wait]);
            if possible.find(|&it| number(it) == stored).and_then(|it| game.play(it)).is_none() {
                break;
            }
        }
        if let Some(sight) = sight {
            sight.see(self.seen);
        }
        (game.is_hinted, game.begun_on) = (self.is_hinted, self.begun_on);
        game.began -= self.seconds;
    }
}
