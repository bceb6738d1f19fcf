//! The cat's shortest way to somewhere, as if there were no dogs.

use super::best_play::{Play, PlaySearch};
use super::level::{Ending, Level, Position, Step};
use crate::maze::Id;

/// The way to the nearest position that is `wanted`, through cells that are `known`.
///
/// Only a slide may run on into the unknown. It goes round a dog where it stands now, but for that
/// it takes no care.
pub(crate) fn walk(
    level: &Level,
    from: Position,
    known: impl Fn(Id) -> bool,
    wanted: impl Fn(&Position) -> bool,
) -> Option<Play> {
    let mut search = PlaySearch::new(from);
    while let Some(at) = search.take() {
        if wanted(&at) {
            return Some(search.play());
        }
        if !known(at.cat) {
            continue;
        }
        for chosen in level.moves(&at) {
            let mut first = None;
            let moved = level.move_cat(at, chosen, &mut |step| _ = first.get_or_insert(step));
            let is_blind = matches!(first, Some(Step::Cat(cell))
                if !known(cell) && level.maze().partner(at.cat) != Some(cell));
            match moved {
                None | Some((Position { ending: Some(Ending::Caught(_)), .. }, _)) => {}
                Some(_) if is_blind => {}
                Some((next, turns)) => search.reach(next, chosen, turns),
            }
        }
    }
    None
}
