//! Towers, which shoot at what they can see.

use bevy::prelude::*;
use mazewright::Cell;
use serde::{Deserialize, Serialize};

use crate::creeps::{Body, Creep};
use crate::map::Map;
use crate::score::Score;

pub const PRICE: u32 = 10;
pub const SIGHT: u32 = 5;
const STEPS_A_SHOT: u32 = 2;

#[derive(Component, Clone, Serialize, Deserialize)]
pub struct Tower(pub Cell);

#[derive(Event)]
pub struct Shot {
    pub from: Cell,
    pub to: Cell,
}

/// Rocks and other towers hide a creep. The chasm does not, though nobody can walk there.
pub fn shoot(
    map: Res<Map>,
    mut score: ResMut<Score>,
    towers: Query<&Tower>,
    mut creeps: Query<(Entity, &Body, &mut Creep)>,
    mut commands: Commands,
) -> Result {
    let mut places: Vec<Cell> = towers.iter().map(|tower| tower.0).collect();
    places.retain(|place| (score.steps + place.x + place.y).is_multiple_of(STEPS_A_SHOT));
    places.sort();
    for from in places {
        let seen = map.searcher.maze().field_of_view(from, SIGHT)?;
        let in_sight = creeps.iter_mut().filter_map(|(entity, body, creep)| {
            let to = body.tiles().find(|tile| creep.health > 0 && seen.contains(tile))?;
            Some((entity, to, creep))
        });
        let Some((entity, to, mut creep)) = in_sight.min_by_key(|(.., creep)| creep.born) else {
            continue;
        };
        commands.trigger(Shot { from, to });
        creep.health -= 1;
        if creep.health == 0 {
            commands.entity(entity).despawn();
            (score.slain, score.gold) = (score.slain + 1, score.gold + 2);
        }
    }
    Ok(())
}
