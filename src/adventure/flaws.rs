//! What a level must not be, whether it is one of the worlds' or an invented one.

use super::best_play::{Aim, Verdict, best_play};
use super::level::{Ending, Level};
use super::pieces::{Lock, MOST_YARN, Piece, Pieces};
use crate::maze::Maze;

#[derive(Debug, PartialEq)]
pub(super) enum Flaw {
    TooLittleYarn,
    /// With all the yarn.
    CannotBeWon,
    /// The plain shortest route does not get caught.
    HarmlessDogs,
    NeedlessKey(Lock),
}

pub(super) async fn flaw(maze: &Maze, pieces: &Pieces) -> Option<Flaw> {
    if pieces.yarn().count() < MOST_YARN {
        return Some(Flaw::TooLittleYarn);
    }
    let Ok(mut level) = Level::new(maze, pieces) else { return Some(Flaw::CannotBeWon) };
    if pieces.dogs().next().is_some() && !catches_shortest_route(&mut level).await {
        return Some(Flaw::HarmlessDogs);
    }
    for (lock, cell) in pieces.keys() {
        let mut others = pieces.clone();
        others.retain(|piece| piece != Piece::Key(lock, cell));
        // Dogs never help, so it is enough, and quicker, to search without them.
        let mut locked = Level::new(maze, &others).ok()?.without_dogs();
        if from_start(&mut locked, Aim::Fish).await != Verdict::Lost {
            return Some(Flaw::NeedlessKey(lock));
        }
    }
    from_start(&mut level, Aim::FishAndYarn).await.play().is_none().then_some(Flaw::CannotBeWon)
}

async fn catches_shortest_route(level: &mut Level) -> bool {
    let Some(plain) = from_start(&mut level.without_dogs(), Aim::Fish).await.play() else {
        return false;
    };
    let start = level.start();
    let step = |at, chosen| level.play(at, chosen).map_or(at, |(next, _)| next);
    matches!(plain.moves.into_iter().fold(start, step).ending, Some(Ending::Caught(_)))
}

async fn from_start(level: &mut Level, aim: Aim) -> Verdict {
    best_play(level, level.start(), aim).await
}
