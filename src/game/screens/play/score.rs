//! Scoring a finished run, and keeping its record.

use super::help::{Help, note_help};
use super::rival::Rival;
use super::rules::Rules;
use crate::game::actors::Walker;
use crate::game::board::{Board, MovedEnds};
use crate::game::pathfinding::Searches;
use crate::game::player::Player;
use crate::game::prelude::*;
use crate::game::storage::{Progress, Record};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, score.in_set(Phase::Judge).after(note_help));
}

/// The field names are those of the stored place, so they must stay as they are.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Score {
    /// `None` for a run that had help or lost its race.
    pub stars: Option<u8>,
    /// Whether it could set a record.
    pub counts: bool,
    /// The record before this run.
    pub earlier: Option<Record>,
    /// Whether no run in Play had set a record before.
    #[serde(default)]
    pub is_first: bool,
}

/// Three for a route within a tenth of the cheapest, two within 60%, and one for arriving.
pub(crate) fn stars(cost: f64, cheapest: f64) -> u8 {
    1 + [1.6, 1.1].iter().filter(|&&most| cost <= cheapest * most + 1e-6).count() as u8
}

/// Mazes that differ only in their seed share a record. One that was drawn or opened has none,
/// and nor has one whose start or goal was moved.
fn key(board: &Board, rules: Rules) -> Option<String> {
    let Recipe { generator, shape, width, height, braid, loops, blocks, mud, portals, .. } =
        board.recipe;
    let mask = board.recipe.mask.as_ref().map_or(Some("whole"), |mask| mask.name())?;
    let (branching, obstacles) = (board.recipe.branching, board.recipe.obstacle_count());
    let (diagonals, sight) = (board.maze.diagonals(), if rules.fog { "fog" } else { "clear" });
    let numbers =
        [branching, obstacles, braid, loops, blocks, mud, portals].map(|n| n.to_string()).join("-");
    let mut key =
        format!("free/{generator}/{shape}/{mask}/{width}x{height}/{numbers}/{diagonals}/{sight}");
    // Only where they are used, so that stored keys still match.
    key.extend((board.recipe.weave > 0).then(|| format!("/weave-{}", board.recipe.weave)));
    key.extend(board.recipe.farthest_ends.then_some("/farthest"));
    (board.follows_recipe() && board.moved == MovedEnds::default()).then_some(key)
}

fn score(
    player: Single<(Entity, &Player, &Walker, &Rules, Has<Help>), Without<Score>>,
    board: Res<Board>,
    searches: Res<Searches>,
    mut progress: ResMut<Progress>,
    rivals: Query<&Rival>,
    mut commands: Commands,
) {
    let (entity, player, walker, &rules, had_help) = *player;
    let cheapest = searches.analysis.as_ref().and_then(|analysis| analysis.cheapest.as_ref());
    let Some(cheapest) = cheapest else { return };
    if !player.has_won || walker.moves() == 0 {
        return;
    }

    let is_beaten = rivals.iter().any(|rival| rival.has_won);
    let stars = (!had_help && !is_beaten).then(|| stars(walker.cost, cheapest.cost()));
    let key = key(&board, rules);
    let earlier = key.as_ref().and_then(|key| progress.best.get(key).copied());
    let counts = stars.is_some() && key.is_some();
    let is_first = !progress.best.keys().any(|key| key.starts_with("free/"));
    commands.entity(entity).insert(Score { stars, counts, earlier, is_first });
    if let Some((key, stars)) = key.zip(stars) {
        progress.add_record(key, Record { stars, seconds: player.seconds, ..default() });
    }
}
