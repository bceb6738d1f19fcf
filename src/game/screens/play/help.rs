//! What gives the route away, so that no run on that maze earns stars or a record.

use super::hint::HintPart;
use super::rival::Rival;
use crate::game::board::{Board, Fingerprint, Stamp};
use crate::game::pathfinding::Pane;
use crate::game::player::{Guide, Player};
use crate::game::prelude::*;
use crate::game::storage::{Seen, Storage};

pub(super) fn plugin(app: &mut App) {
    let in_play = || in_state(Screen::Play);
    let systems = (look_elsewhere.run_if(not(in_play())), note_help.run_if(in_play()));
    app.init_resource::<SeenMazes>().add_systems(Update, systems.in_set(Phase::Judge));
}

/// The first help that the player has had. Its names are those of the stored place.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Help {
    Hint,
    Solution,
    /// The arrows or the heat map.
    Overlay,
    /// Before this run, or on another screen. Going back to the start does not make anyone forget.
    SeenSolved,
    SeenWithoutFog,
}

#[derive(Resource, Default)]
pub(super) struct SeenMazes {
    /// By their identity, so that an edit makes nobody forget.
    documents: HashMap<Stamp, Seen>,
    /// The board's revision, and what had been seen, when the store was last asked.
    stored: Option<(Stamp, Seen)>,
}

/// What the user knows of the maze on the board, by its document and by its cells.
#[derive(SystemParam)]
pub(super) struct Knowledge<'w, 's> {
    board: Res<'w, Board>,
    seen: ResMut<'w, SeenMazes>,
    storage: ResMut<'w, Storage>,
    events: MessageReader<'w, 's, WindowEvent>,
}

impl Knowledge<'_, '_> {
    fn add_to_document(&mut self, more: Seen) -> Seen {
        let seen = self.seen.documents.entry(self.board.identity).or_default();
        *seen = seen.or(more);
        *seen
    }

    /// Gives all that is known, which another tab may have added to while this one was not in use.
    fn add(&mut self, more: Seen) -> Seen {
        let is_focus = |event: &&WindowEvent| matches!(event, WindowEvent::WindowFocused(_));
        let was_away = self.events.read().filter(is_focus).count() > 0;
        let (mut seen, revision) = (self.add_to_document(more), self.board.revision());
        if self.board.carving.is_none() && (was_away || self.seen.stored != Some((revision, seen)))
        {
            let stored = self.storage.add_seen(Fingerprint::of(&self.board.maze), seen);
            seen = self.add_to_document(stored);
            self.seen.stored = Some((revision, seen));
        }
        seen
    }
}

/// Every other screen with a pane shows a route.
fn look_elsewhere(_: Populated<(), With<Pane>>, mut knowledge: Knowledge) {
    let seen = Seen { walls: true, route: knowledge.board.carving.is_none() };
    // Otherwise every stroke would be stored as a maze.
    if knowledge.board.has_edited_cells() {
        knowledge.add_to_document(seen);
    } else {
        knowledge.add(seen);
    }
}

pub(super) fn note_help(
    player: Option<Single<(Entity, &Player, &Guide)>>,
    hints: Query<(), HintPart>,
    rivals: Query<&Rival>,
    shown: Res<Presentation>,
    mut knowledge: Knowledge,
    mut commands: Commands,
) {
    let Some(&(entity, player, guide)) = player.as_deref() else {
        knowledge.add(Seen { walls: !shown.fog, route: false });
        return;
    };
    let help = if shown.search || *guide != Guide::Off {
        Some(Help::Solution)
    } else if !hints.is_empty() {
        Some(Help::Hint)
    } else {
        (!shown.fog && (shown.arrows || shown.heat_map)).then_some(Help::Overlay)
    };
    let route = help.is_some() || rivals.iter().any(|rival| rival.has_won);
    let seen = knowledge.add(Seen { walls: !shown.fog, route });
    let help = help
        .or(seen.route.then_some(Help::SeenSolved))
        .or((shown.fog && seen.walls).then_some(Help::SeenWithoutFog));
    if !player.has_won
        && let Some(help) = help
    {
        commands.entity(entity).insert_if_new(help);
    }
}
