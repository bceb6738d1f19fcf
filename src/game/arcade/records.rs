//! Scoring a run, and the best runs so far.

use bevy::prelude::*;

use super::{Challenge, LEVELS, Progress, Race, Record, Rules};
use crate::game::board::{Board, MovedEnds, Source, Stamp};
use crate::game::pathfinding::Searches;
use crate::game::player::{Guide, Player};
use crate::generate::Recipe;

/// How the run on screen ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Finish {
    /// `None` for a run that had help or lost its race.
    pub stars: Option<u8>,
    /// Whether it could set a record.
    pub counts: bool,
    /// The record before this run.
    pub earlier: Option<Record>,
    of_run: Stamp,
}

#[derive(Resource, Default)]
pub(crate) struct Records {
    pub progress: Progress,
    pub finish: Option<Finish>,
}

/// Three for a route within a tenth of the cheapest, two within 60%, and one for arriving.
pub(crate) fn stars(cost: f64, cheapest: f64) -> u8 {
    1 + [1.6, 1.1].iter().filter(|&&most| cost <= cheapest * most + 1e-6).count() as u8
}

fn challenge_key(challenge: Challenge) -> String {
    match challenge {
        Challenge::Level(index) => format!("level/{}", LEVELS[index].name),
        Challenge::Daily(date) => format!("daily/{date}"),
    }
}

/// Mazes that differ only in their seed share a record. One that was drawn or opened has none,
/// and nor has one whose start or goal was moved.
fn key(board: &Board, rules: Rules) -> Option<String> {
    if let Source::Challenge(challenge) = board.source {
        return Some(challenge_key(challenge));
    }
    let Recipe { generator, shape, width, height, braid, loops, blocks, mud, portals, .. } =
        board.recipe;
    let mask = board.recipe.mask.as_ref().map_or(Some("whole"), |mask| mask.name())?;
    let (branching, obstacles) = (board.recipe.branching, board.recipe.obstacle_count());
    let (diagonals, sight) = (board.maze.diagonals(), if rules.fog { "fog" } else { "clear" });
    let numbers =
        [branching, obstacles, braid, loops, blocks, mud, portals].map(|n| n.to_string()).join("-");
    let key =
        format!("free/{generator}/{shape}/{mask}/{width}x{height}/{numbers}/{diagonals}/{sight}");
    (board.follows_recipe() && board.moved == MovedEnds::default()).then_some(key)
}

impl Records {
    pub fn of(&self, challenge: Challenge) -> Option<Record> {
        self.progress.best.get(&challenge_key(challenge)).copied()
    }

    /// The first level that has not been won. It and those before it can be played.
    pub fn next_level(&self) -> usize {
        let is_unwon =
            |&index: &usize| !self.progress.has_finished(&challenge_key(Challenge::Level(index)));
        (0..LEVELS.len()).find(is_unwon).unwrap_or(LEVELS.len() - 1)
    }

    /// The level that follows, if there is one and it can be played.
    pub fn level_after(&self, index: usize) -> Option<usize> {
        (index < self.next_level()).then_some(index + 1)
    }
}

pub(super) fn score(
    mut records: ResMut<Records>,
    (board, searches): (Res<Board>, Res<Searches>),
    (player, race): (Res<Player>, Res<Race>),
) {
    records.finish.take_if(|finish| finish.of_run != player.run);
    let cheapest = searches.survey.as_ref().and_then(|survey| survey.cheapest.as_ref());
    let is_over = player.is_out && player.has_won && player.walker.moves() > 0;
    let Some(cheapest) = cheapest.filter(|_| is_over && records.finish.is_none()) else { return };

    let is_earned = player.help.is_none() && !race.is_lost;
    let stars = is_earned.then(|| stars(player.walker.cost, cheapest.cost()));
    let key = key(&board, player.rules);
    let earlier = key.as_ref().and_then(|key| records.progress.best.get(key).copied());
    let counts = is_earned && key.is_some();
    records.finish = Some(Finish { stars, counts, earlier, of_run: player.run });
    let is_level = matches!(board.challenge(), Some(Challenge::Level(_)));
    match (key, stars) {
        (Some(key), Some(stars)) => {
            records.progress.add_record(key, Record { stars, seconds: player.seconds });
        }
        // Help costs the stars, but leaves nobody stuck on a level.
        (Some(key), None) if is_level && !race.is_lost && player.guide == Guide::Off => {
            records.progress.done.insert(key);
        }
        _ => {}
    }
}
