//! Par: how many turns earn the third star.

use super::best_play::{Aim, best_play};
use super::level::{Ending, Level, Position, Step};
use super::walk::walk;
use crate::maze::slices;

/// A tenth more than the best play that takes all the yarn, or `None` if no such play is known.
/// Under fog it adds what an explorer loses by not knowing the maze.
pub(crate) async fn par(level: &mut Level) -> Option<u32> {
    let mut turns = best_play(level, level.start(), Aim::FishAndYarn).await.play()?.turns;
    if level.pieces().fog {
        let mut quiet = level.without_dogs();
        let start = quiet.start();
        let knowing = best_play(&mut quiet, start, Aim::FishAndYarn).await.play()?.turns;
        // An explorer can slide into a place with no way out, and would then undo.
        let lost = explore(&mut quiet).await.unwrap_or(2 * knowing) - knowing;
        // A player cannot be asked to guess as well as a lucky explorer did.
        turns += lost.max(knowing / 3);
    }
    Some(turns + turns.div_ceil(10))
}

/// The turns of a cat that takes what it has seen, and otherwise goes to the nearest new view.
async fn explore(level: &mut Level) -> Option<u32> {
    let maze = level.maze().clone();
    let views: Vec<_> = maze.grid().ids().map(|cell| maze.in_view(cell)).collect();
    let (mut at, mut turns, mut seen) = (level.start(), 0, vec![false; views.len()]);
    let look = |seen: &mut [bool], from: u32| {
        views[from as usize].iter().for_each(|&cell| seen[cell as usize] = true);
    };
    look(&mut seen, at.cat);
    while at.ending.is_none() {
        let known = |cell| seen[cell as usize];
        let is_done = |to: &Position| to.ending == Some(Ending::Won) && level.has_all_yarn(to);
        let gains =
            |to: &Position| level.has_pickup(to.cat, &at) || to.yarn_held() > at.yarn_held();
        let sees_more = |to: &Position| !views[to.cat as usize].iter().all(|&cell| known(cell));
        let next = walk(level, at, known, is_done)
            .or_else(|| walk(level, at, known, |to| to.ending.is_none() && gains(to)))
            .or_else(|| walk(level, at, known, |to| to.ending.is_none() && sees_more(to)))?;
        turns += next.turns;
        for chosen in next.moves {
            let tell = |step| {
                if let Step::Cat(cell) = step {
                    look(&mut seen, cell);
                }
            };
            at = level.play_and_tell(at, chosen, tell)?.0;
        }
        slices::pause().await;
    }
    Some(turns)
}
