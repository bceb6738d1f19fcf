//! What the game says at the end of a run.

use super::{Status, amount, seconds, t};
use crate::game::arcade::{Challenge, LEVELS};
use crate::game::board::MovedEnds;
use crate::game::player::Guide;
use crate::game::scene::Scene;
use crate::preset::Preset;

pub(crate) fn win_summary(scene: &Scene) -> String {
    let (player, moves) = (scene.player, scene.player.walker.moves());
    if moves == 0 {
        return t!("verdict-start-is-goal");
    }
    let mut summary = Status::from(match player.guide {
        Guide::Walking if scene.board.preset == Some(Preset::CatAndFish) => {
            t!("won-cat", moves = moves)
        }
        Guide::Walking => t!("won-guided", moves = moves),
        _ => t!("won", seconds = seconds(player.seconds), moves = moves),
    });
    if let Some(survey) = &scene.searches.survey {
        summary.say(match survey.fewest_moves {
            Some(fewest) if fewest < moves => t!("won-shortest-is", moves = fewest),
            _ => t!("won-shortest"),
        });
        if let Some(cheapest) = survey.cheapest.as_ref().filter(|_| !survey.moves_are_costs) {
            summary.say(t!(
                "won-cost",
                cost = amount(player.walker.cost),
                best = amount(cheapest.cost())
            ));
        }
    }
    summary.text
}

/// The lines under the summary: the race, the solvers' work, and the record.
pub(crate) fn win_details(scene: &Scene) -> Vec<String> {
    let Scene { board, player, race, searches, records, .. } = scene;
    let (Some(finish), Some(survey), Guide::Off) = (records.finish, &searches.survey, player.guide)
    else {
        return Vec::new();
    };
    let raced =
        race.rival.as_ref().map(|_| if race.is_lost { t!("race-lost") } else { t!("race-won") });
    let [dfs, astar] = survey.expanded;
    let visited =
        t!("won-visited", visited = player.walker.trail.visited(), dfs = dfs, astar = astar);
    let has_moved_ends = board.follows_recipe() && board.moved != MovedEnds::default();
    let record = match (player.help, finish.earlier, finish.stars.filter(|_| finish.counts)) {
        (Some(help), ..) => Some(t!(format!("record-none-{}", help.name()))),
        _ if has_moved_ends => Some(t!("record-none-moved")),
        (_, None, Some(stars)) => Some(t!("record-new", stars = stars)),
        (_, Some(best), Some(stars)) if stars > best.stars || player.seconds < best.seconds => {
            Some(t!("record-new", stars = stars))
        }
        (_, best, _) => {
            best.map(|best| t!("record", stars = best.stars, seconds = seconds(best.seconds)))
        }
    };
    let way_on = match board.challenge() {
        Some(Challenge::Level(index)) if finish.stars.is_none() && index + 1 < LEVELS.len() => {
            Some(if records.level_after(index).is_some() {
                t!("level-open")
            } else {
                t!("level-shut")
            })
        }
        _ => None,
    };
    [raced, Some(visited), record, way_on].into_iter().flatten().collect()
}
