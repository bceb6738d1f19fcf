//! The status line of a level.

use super::hint::Hint;
use super::playthrough::Playthrough;
use super::score::Score;
use super::unwinnable::Unwinnable;
use crate::adventure::{Aim, Ending, Move};
use crate::game::prelude::*;
use crate::game::screens::adventure::level_id::LevelId;
use crate::game::storage::Progress;
use crate::game::view::Fog;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(Phase::Describe).run_if(in_state(Screen::Level)));
}

fn describe(
    game: Single<(&Playthrough, &Hint, Option<&Score>, Has<Unwinnable>)>,
    progress: Res<Progress>,
    fog: Fog,
    mut status: ResMut<Status>,
) {
    let (game, hint, score, is_unwinnable) = *game;
    let (now, maze, level) = (game.now(), game.level.maze(), &game.level);
    status.say(match (now.ending, hint, game.remark) {
        (Some(Ending::Won), ..) => won(game, score, &progress),
        (Some(Ending::Caught(dog)), ..) => {
            let breed = level.dogs(&now).nth(dog.into()).map(|(breed, _)| breed.name());
            let how = t!(format!("caught-by-{}", breed.unwrap_or_default()));
            format!("{how} {}", t!("caught-undo"))
        }
        (_, Hint::Searching(_), _) => t!("hint-searching"),
        (.., Some(remark)) => t!(remark),
        (_, Hint::Moves(moves, aim), _) => {
            let advice = match moves[0] {
                Move::Wait => t!("hint-wait"),
                Move::Go(Dir::PORTAL) => t!("hint-portal"),
                Move::Go(_) => t!("hint-step"),
            };
            if *aim == Aim::Fish { format!("{advice} {}", t!("hint-without-yarn")) } else { advice }
        }
        _ if is_unwinnable => t!("level-cannot-be-won"),
        _ if maze.has_portal(now.cat) => t!("status-cat-on-portal"),
        _ => game.id.about(maze, level.pieces()),
    });
    let at = |cell| cell_name(maze, cell);
    let (title, moves, yarn) = (game.id.title(), game.turns(), now.yarn_held());
    status.details.push(t!("status-level", title, moves, yarn, cell = at(now.cat)));
    status.details.extend(game.par().map(|par| t!("status-par", par)));
    for (breed, cell) in level.dogs(&now).filter(|&(_, cell)| fog.may_see(cell)) {
        status.details.push(t!("status-dog", name = solver_name(breed.solver()), cell = at(cell)));
    }
}

fn won(game: &Playthrough, score: Option<&Score>, progress: &Progress) -> String {
    let Some(score) = score else { return t!("level-won-so-far") };
    let mut sentences = vec![t!("level-won", stars = score.count())];
    sentences.extend(game.is_hinted.then(|| t!("level-won-hinted")));
    if matches!(game.id, LevelId::Daily(_)) {
        sentences.push(t!("daily-streak", count = game.id.streak_today(progress)));
    }
    sentences.join(" ")
}
