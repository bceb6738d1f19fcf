//! A level in words: the cat's surroundings, and each dog with its next step.

use super::dogs::Dog;
use super::playthrough::Playthrough;
use crate::adventure::{Piece, Position};
use crate::game::prelude::*;
use crate::game::screens::adventure::commands::AdventureSettings;
use crate::game::view::narration::{Surroundings, TellPlace, moves_in_words, offset_in_words};
use crate::game::view::{Cursor, CursorMoved, Fog};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, tell_turn.in_set(Phase::Describe))
        .add_observer(tell_cursor)
        .add_observer(tell_all);
}

#[derive(SystemParam)]
struct Narrator<'w, 's> {
    game: Single<'w, 's, &'static Playthrough>,
    dogs: Query<'w, 's, &'static Dog>,
    chosen: Res<'w, AdventureSettings>,
    fog: Fog<'w, 's>,
}

impl Narrator<'_, '_> {
    fn around<R>(&self, tell: impl FnOnce(Surroundings) -> R) -> R {
        let (pieces, may_see) = (&self.game.pieces_now(), &|cell| self.fog.may_see(cell));
        tell(Surroundings { maze: self.game.level.maze(), pieces, may_see })
    }

    fn cat_and_dogs(&self) -> Vec<String> {
        let cat = self.around(|around| around.walker_in_words(self.game.now().cat));
        let dogs = self.dogs.iter().sort_by_key::<&Dog, _>(|dog| dog.number);
        [cat].into_iter().chain(dogs.map(|dog| self.dog_in_words(dog))).collect()
    }

    /// In the dark only its eyes show, and its plan only as far as the cat has seen.
    fn dog_in_words(&self, dog: &Dog) -> String {
        let (level, now) = (&self.game.level, self.game.now());
        let (maze, name) = (level.maze(), solver_name(dog.breed.solver()));
        let Some((_, at)) = level.dogs(&now).nth(dog.number) else { return String::new() };
        let (cell, offset) = (cell_name(maze, at), offset_in_words(maze, now.cat, at));
        if !self.fog.may_see(at) {
            return t!("dog-eyes", cell, offset);
        }
        let ahead = dog.plan.iter().take(1 + dog.breed.steps_a_turn() as usize);
        let seen: Vec<Id> = ahead.copied().take_while(|&cell| self.fog.may_see(cell)).collect();
        match (now.turns_to_wade(dog.number), &seen[..]) {
            (0, _) if dog.plan.len() == 1 => t!("dog-stays", name, cell, offset),
            (0, &[_, .., next]) if self.chosen.dog_plans => {
                let (moves, next) = (moves_in_words(maze, &seen), cell_name(maze, next));
                t!("dog-will-step", name, cell, offset, moves, next)
            }
            (0, _) => t!("dog-is-at", name, cell, offset),
            (count, _) => t!("dog-is-stuck", name, cell, offset, count),
        }
    }

    /// The yarn and keys that the cat has now, and had not in the position `before`.
    fn gains(&self, before: Option<Position>) -> Vec<String> {
        let (now, pieces) = (self.game.now(), self.game.level.pieces());
        let (held, all) = (now.yarn_held(), pieces.yarn().count());
        let yarn =
            (held > before.map_or(0, |it| it.yarn_held())).then(|| t!("has-yarn", held, all));
        let is_new =
            |&(lock, _): &_| now.has_key(lock) && !before.is_some_and(|it| it.has_key(lock));
        let keys = pieces.keys().filter(is_new);
        let keys = keys.map(|(lock, cell)| {
            t!("has-key", key = Surroundings::piece_name(Piece::Key(lock, cell)))
        });
        yarn.into_iter().chain(keys).collect()
    }
}

fn tell_turn(
    narrator: Narrator,
    entity: Single<Entity, With<Playthrough>>,
    mut speech: ResMut<Speech>,
    mut told: Local<Option<(Entity, usize, Position)>>,
) {
    let now = (*entity, narrator.game.moves(), narrator.game.now());
    let before = told.replace(now);
    if before == Some(now) {
        return;
    }
    // The status line tells how it ended.
    if now.2.ending.is_some() {
        return speech.withdraw(Topic::Place);
    }
    let gains = narrator.gains(before.filter(|it| it.0 == *entity).map(|it| it.2));
    if !gains.is_empty() {
        speech.say(Topic::Gain, gains.join(" "));
    }
    speech.say(Topic::Place, narrator.cat_and_dogs().join(" "));
}

fn tell_cursor(moved: On<CursorMoved>, narrator: Narrator, mut speech: ResMut<Speech>) {
    speech.say(Topic::Place, narrator.around(|around| around.cell_in_words(moved.0)));
}

/// With all else that has been seen, and where that lies from the cat.
fn tell_all(_: On<TellPlace>, narrator: Narrator, cursor: Cursor, mut speech: ResMut<Speech>) {
    let (maze, cat) = (narrator.game.level.maze(), narrator.game.now().cat);
    let mut sentences = narrator.cat_and_dogs();
    sentences.extend(narrator.gains(None));
    let pieces = narrator.game.pieces_now().into_iter();
    let pieces = pieces.filter(|piece| !matches!(piece, Piece::Ice(_) | Piece::Dog(..)));
    let named = pieces.map(|piece| (Surroundings::piece_name(piece), piece.cells()));
    let portals = maze.portal_ids().iter().flatten().map(|&end| (t!("thing-portal"), [end; 2]));
    for (thing, cells) in named.chain(portals) {
        sentences.extend(cells.into_iter().find(|&cell| narrator.fog.may_see(cell)).map(|at| {
            t!(
                "thing-lies",
                thing,
                cell = cell_name(maze, at),
                offset = offset_in_words(maze, cat, at)
            )
        }));
    }
    sentences.extend(cursor.place().map(|cell| t!("cursor-is-at", cell = cell_name(maze, cell))));
    speech.say(Topic::Place, sentences.join(" "));
}
