//! The creeps: one crowd of three kinds.

use bevy::prelude::*;
use mazewright::{Cell, CrowdUnit};
use serde::{Deserialize, Serialize};

use crate::map::{GATES, KEEP, KINDS, Map, body};
use crate::score::Score;

const STEPS_BEFORE_THE_FIRST: u32 = 30;
const STEPS_A_CREEP: u32 = 3;
/// A wave is so many creeps, of these kinds in turn. Each wave is tougher than the last.
const WAVE: [usize; 10] = [0, 0, 1, 0, 1, 0, 0, 1, 0, 2];
const MOST_WADING: u32 = 4;

/// Anyone who takes up room: a creep, or the builder.
#[derive(Component, Clone, Deref, DerefMut, Serialize, Deserialize)]
pub struct Body(pub CrowdUnit);

impl Body {
    pub fn tiles(&self) -> impl Iterator<Item = Cell> + use<> {
        body(KINDS[self.field], self.cell)
    }
}

#[derive(Component, Clone, Serialize, Deserialize)]
pub struct Creep {
    /// The step at which it set out.
    pub born: u32,
    pub health: u32,
    pub full_health: u32,
    /// The steps for which it is stunned, or still wades.
    pub held_for: u32,
}

pub fn spawn(mut score: ResMut<Score>, bodies: Query<&Body>, mut commands: Commands) {
    score.steps += 1;
    let Some(since) = score.steps.checked_sub(STEPS_BEFORE_THE_FIRST) else { return };
    let number = (since / STEPS_A_CREEP) as usize;
    let kind = WAVE[number % WAVE.len()];
    let new = Body(CrowdUnit::new(GATES[number % GATES.len()], kind));
    let is_taken = |tile| bodies.iter().flat_map(Body::tiles).any(|taken| taken == tile);
    if since.is_multiple_of(STEPS_A_CREEP) && !new.tiles().any(is_taken) {
        let health = (3 + (number / WAVE.len()) as u32) * KINDS[kind].width().pow(2);
        commands
            .spawn((new, Creep { born: score.steps, health, full_health: health, held_for: 0 }));
    }
}

/// One call moves them all. It first mends their fields, if a tower has come or gone.
pub fn walk(mut map: ResMut<Map>, mut bodies: Query<(&mut Body, Option<&mut Creep>)>) -> Result {
    // The order breaks ties, so it must not depend on where Bevy keeps the entities.
    let mut all: Vec<_> = bodies.iter_mut().collect();
    all.sort_by_key(|(_, creep)| creep.as_ref().map(|creep| creep.born));
    for (body, creep) in &mut all {
        body.is_held = creep.as_ref().is_none_or(|creep| creep.held_for > 0);
    }
    let before: Vec<Cell> = all.iter().map(|(body, _)| body.cell).collect();
    let Map { searcher, fields } = &mut *map;
    searcher.step_crowd(all.iter_mut().map(|(body, _)| &mut body.0), fields)?;
    for ((body, creep), before) in all.into_iter().zip(before) {
        let Some(mut creep) = creep else { continue };
        let cost = |tile| KINDS[body.field].cost(searcher.maze().cost(tile)?);
        creep.held_for = match body.cell == before {
            true => creep.held_for.saturating_sub(1),
            false => {
                body.tiles().filter_map(cost).max().map_or(0, |cost| cost - 1).min(MOST_WADING)
            }
        };
    }
    Ok(())
}

pub fn arrive(
    mut score: ResMut<Score>,
    creeps: Query<(Entity, &Body), With<Creep>>,
    mut commands: Commands,
) {
    for (creep, _) in creeps.iter().filter(|(_, body)| body.cell == KEEP) {
        commands.entity(creep).despawn();
        score.lives = score.lives.saturating_sub(1);
    }
}
