//! What gives the route away, so that a run earns no stars and no record.

use super::rules::Rules;
use crate::game::{board::*, pathfinding::*, player::*, prelude::*};

pub(super) fn plugin(app: &mut App) {
    let in_play = || in_state(Screen::Play);
    let systems = (look_elsewhere.run_if(not(in_play())), note_help.run_if(in_play()));
    app.init_resource::<SeenMazes>().add_systems(Update, systems.in_set(Phase::Judge));
}

/// The first help that the player has had.
#[derive(Component, Clone, Copy, Debug, PartialEq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Help {
    Hint,
    Solution,
    /// The arrows or the heat map.
    Overlay,
    OtherScreen,
    /// Before this run. Going back to the start does not make anyone forget.
    SeenWithoutFog,
}

#[derive(Resource, Default)]
pub(super) struct SeenMazes {
    /// By their identity.
    without_fog: HashSet<Stamp>,
    /// The board's revision when another screen last showed it.
    elsewhere: Option<Stamp>,
}

fn look_elsewhere(
    _: Populated<(), With<Pane>>,
    (board, mut seen): (Res<Board>, ResMut<SeenMazes>),
    players: Query<&Player, (With<Rules>, Allow<Disabled>)>,
) {
    if !players.iter().any(|player| player.has_won) {
        seen.without_fog.insert(board.identity);
        seen.elsewhere = Some(board.revision());
    }
}

pub(super) fn note_help(
    players: Query<(Entity, &Player, &Guide)>,
    (board, shown, mut seen): (Res<Board>, Res<Presentation>, ResMut<SeenMazes>),
    mut commands: Commands,
) {
    let maze = board.identity;
    let was_elsewhere = seen.elsewhere.take() == Some(board.revision());
    for (entity, player, guide) in &players {
        let help = match shown.fog {
            _ if player.has_won => return,
            _ if was_elsewhere => Some(Help::OtherScreen),
            _ if shown.search || *guide != Guide::Off => Some(Help::Solution),
            true => seen.without_fog.contains(&maze).then_some(Help::SeenWithoutFog),
            false => (shown.arrows || shown.heat_map).then_some(Help::Overlay),
        };
        help.into_iter().for_each(|help| _ = commands.entity(entity).insert_if_new(help));
    }
    if !shown.fog {
        seen.without_fog.insert(maze);
    }
}
