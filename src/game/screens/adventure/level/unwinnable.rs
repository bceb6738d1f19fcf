//! Finds out whether a level from the editor, a link or a file can be won. All others can.

use super::playthrough::Playthrough;
use crate::adventure::{Aim, Verdict, best_play};
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, receive.in_set(Phase::Judge)).add_observer(check);
}

#[derive(Component)]
pub(super) struct Unwinnable;

#[derive(Component)]
struct Checking(Job<Verdict>);

fn check(_: On<Add, Playthrough>, game: Single<(Entity, &Playthrough)>, mut commands: Commands) {
    let (entity, game) = *game;
    if game.id.is_on_the_board() {
        let (mut level, start) = (game.level.clone(), game.level.start());
        let job = Job::start(async move { best_play(&mut level, start, Aim::Fish).await });
        commands.entity(entity).insert(Checking(job));
    }
}

fn receive(game: Single<(Entity, &Checking)>, mut awake: ResMut<Awake>, mut commands: Commands) {
    let (entity, Checking(job)) = *game;
    if let Some(verdict) = job.result(&mut awake) {
        let mut game = commands.entity(entity);
        game.remove::<Checking>().insert_if(Unwinnable, || matches!(verdict, Verdict::Lost));
    }
}
