//! The run on screen, for whatever describes it.

use bevy::ecs::query::QueryData;

use super::help::Help;
use super::rival::Rival;
use super::score::Score;
use crate::game::actors::{Trail, Walker};
use crate::game::board::Board;
use crate::game::pathfinding::Searches;
use crate::game::player::{Guide, Lead, Player};
use crate::game::prelude::*;

#[derive(QueryData)]
pub(crate) struct Runner {
    pub player: &'static Player,
    pub walker: &'static Walker,
    pub trail: &'static Trail,
    pub guide: &'static Guide,
    pub lead: &'static Lead,
    pub help: Option<&'static Help>,
    pub score: Option<&'static Score>,
}

/// A system that takes this runs only while there is a player.
#[derive(SystemParam)]
pub(crate) struct Attempt<'w, 's> {
    pub(super) runner: Single<'w, 's, Runner>,
    pub(super) rivals: Query<'w, 's, &'static Rival>,
    pub(super) board: Res<'w, Board>,
    pub(super) searches: Res<'w, Searches>,
    pub(super) shown: Res<'w, Presentation>,
}

impl Attempt<'_, '_> {
    pub(super) fn is_race_lost(&self) -> bool {
        self.rivals.iter().any(|rival| rival.has_won)
    }

    pub(super) fn is_cat(&self) -> bool {
        self.board.has_cat_and_fish()
    }
}
