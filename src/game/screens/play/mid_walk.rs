//! In mid-walk, moving the start or the goal would void the run, so it is only offered.

use crate::game::actors::Walker;
use crate::game::board::{ChangeMaze, End};
use crate::game::player::{Guide, Player};
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, withdraw_offer.in_set(Phase::Judge));
}

#[derive(SystemParam)]
pub(crate) struct MidWalk<'w, 's> {
    screen: Res<'w, State<Screen>>,
    players: Query<'w, 's, (&'static Player, &'static Walker, &'static Guide)>,
}

impl MidWalk<'_, '_> {
    pub fn is_now(&self) -> bool {
        let is_walking = |(player, walker, guide): (&Player, &Walker, &Guide)| {
            walker.has_set_off() && !player.has_won && *guide == Guide::Off
        };
        *self.screen == Screen::Play && self.players.iter().any(is_walking)
    }

    /// The change itself, or a notice that offers it.
    pub fn sparing_the_run(&self, change: ChangeMaze) -> Action {
        let end = match change {
            _ if !self.is_now() => return change.into(),
            ChangeMaze::SetStart(_) | ChangeMaze::MoveEnd(End::Start, _) => "start",
            _ => "goal",
        };
        let mut question = Notice::news(t!(format!("notice-moving-{end}")));
        question.offer = Some((t!(format!("move-{end}")), change.into()));
        question.into()
    }
}

fn withdraw_offer(mid_walk: MidWalk, mut notices: ResMut<Notices>) {
    if !mid_walk.is_now() {
        notices.withdraw(|notice| {
            let offered = notice.offer.as_ref().and_then(|(_, offer)| offer.get::<ChangeMaze>());
            offered.is_some_and(|change| !matches!(change, ChangeMaze::Undo))
        });
    }
}
