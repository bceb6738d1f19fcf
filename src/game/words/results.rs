//! What the game says at the end of a run.

use super::{Status, amount, seconds, t};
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
    let Scene { player, race, searches, records, .. } = scene;
    let (Some(finish), Some(survey), Guide::Off) = (records.finish, &searches.survey, player.guide)
    else {
        return Vec::new();
    };
    let raced =
        race.rival.as_ref().map(|_| if race.is_lost { t!("race-lost") } else { t!("race-won") });
    let [dfs, astar] = survey.expanded;
    let visited =
        t!("won-visited", visited = player.walker.trail.visited(), dfs = dfs, astar = astar);
    let record = match finish.earlier {
        _ if player.had_help => Some(t!("record-none")),
        Some(best)
            if !finish.counts || (best.stars >= finish.stars && best.seconds <= player.seconds) =>
        {
            Some(t!("record", stars = best.stars, seconds = seconds(best.seconds)))
        }
        _ => finish.counts.then(|| t!("record-new", stars = finish.stars)),
    };
    [raced, Some(visited), record].into_iter().flatten().collect()
}
