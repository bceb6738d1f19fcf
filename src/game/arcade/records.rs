//! Scoring a run, and the best runs so far.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Challenge, LEVELS, Race, Rules};
use crate::game::board::{Board, Source, Stamp};
use crate::game::files::Keeper;
use crate::game::notices::Notices;
use crate::game::pathfinding::Searches;
use crate::game::player::Player;
use crate::generate::Recipe;

/// Each is the best of any run, so the two may be from different ones.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub stars: u8,
    pub seconds: f32,
}

/// How the run on screen ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Finish {
    pub stars: u8,
    /// Whether it could set a record.
    pub counts: bool,
    /// The record before this run.
    pub earlier: Option<Record>,
    of_run: Stamp,
}

#[derive(Resource, Default)]
pub(crate) struct Records {
    pub best: BTreeMap<String, Record>,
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

/// Mazes that differ only in their seed share a record. One that was drawn or opened has none.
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
    board.follows_recipe().then_some(key)
}

impl Records {
    pub fn of(&self, challenge: Challenge) -> Option<Record> {
        self.best.get(&challenge_key(challenge)).copied()
    }

    /// The first level that has not been won. It and those before it can be played.
    pub fn next_level(&self) -> usize {
        let is_unwon = |&index: &usize| self.of(Challenge::Level(index)).is_none();
        (0..LEVELS.len()).find(is_unwon).unwrap_or(LEVELS.len() - 1)
    }
}

pub(super) fn score(
    mut records: ResMut<Records>,
    mut keeper: ResMut<Keeper>,
    mut notices: ResMut<Notices>,
    (board, searches): (Res<Board>, Res<Searches>),
    (player, race): (Res<Player>, Res<Race>),
) {
    records.finish.take_if(|finish| finish.of_run != player.run);
    let cheapest = searches.survey.as_ref().and_then(|survey| survey.cheapest.as_ref());
    let is_over = player.is_out && player.has_won && player.walker.moves() > 0;
    let Some(cheapest) = cheapest.filter(|_| is_over && records.finish.is_none()) else { return };

    let stars = stars(player.walker.cost, cheapest.cost());
    let key = key(&board, player.rules);
    let earlier = key.as_ref().and_then(|key| records.best.get(key).copied());
    let key = key.filter(|_| !player.had_help && !race.is_lost);
    records.finish = Some(Finish { stars, counts: key.is_some(), earlier, of_run: player.run });
    if let Some(key) = key {
        let best = records.best.entry(key).or_insert(Record { stars, seconds: player.seconds });
        *best = Record { stars: best.stars.max(stars), seconds: best.seconds.min(player.seconds) };
        keeper.write_records(&records.best, &mut notices);
    }
}
