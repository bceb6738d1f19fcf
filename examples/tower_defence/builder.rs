//! The builder, who walks to wherever you click.

use bevy::prelude::*;
use mazewright::{Cell, MazeError};
use serde::{Deserialize, Serialize};

use crate::creeps::{Body, Creep};
use crate::map::{GATES, GRASS, KEEP, KINDS, Map, WALKER, terrain};
use crate::score::Score;
use crate::towers::{PRICE, Tower};

const MOVES_A_STEP: usize = 2;
/// The horn carries as far as he could walk for this much, so not over the chasm.
const EARSHOT: f64 = 6.0;
const STUNNED_STEPS: u32 = 10;
const STEPS_A_HORN: u32 = 50;

#[derive(Component, Clone, Default, Serialize, Deserialize)]
pub struct Builder {
    /// Where he is to build or take down a tower.
    pub site: Option<Cell>,
    /// The step from which the horn can be sounded again.
    pub horn_at: u32,
}

/// The tile under the pointer.
#[derive(Resource, Default)]
pub struct Pointed(pub Option<Cell>);

pub fn earshot(map: &mut Map, from: Cell) -> Result<Vec<Cell>, MazeError> {
    let reached = map.searcher.under(WALKER)?.within(from, EARSHOT)?;
    Ok(reached.into_iter().map(|(cell, _)| cell).collect())
}

/// Why no tower can stand there, if none can. It edits nothing, so it can be asked in every frame.
pub fn obstacle(map: &mut Map, site: Cell, creeps: &[&Body]) -> Result<Option<&'static str>> {
    if map.searcher.maze().cost(site) != Some(GRASS) {
        return Ok(Some("A tower needs grass."));
    }
    for (kind, rules) in KINDS.into_iter().enumerate() {
        let of_kind =
            creeps.iter().filter(|it| it.field == kind && it.tiles().all(|tile| tile != site));
        let starts = of_kind.map(|it| it.cell).chain(GATES);
        if map.searcher.under(rules)?.would_cut([site], starts, [KEEP])? {
            return Ok(Some("That would shut creeps off from the keep."));
        }
    }
    Ok(None)
}

pub fn take_orders(
    mouse: Res<ButtonInput<MouseButton>>,
    keys: Res<ButtonInput<KeyCode>>,
    pointed: Res<Pointed>,
    mut map: ResMut<Map>,
    mut score: ResMut<Score>,
    builder: Single<(&Body, &mut Builder)>,
    mut creeps: Query<(&Body, &mut Creep)>,
    towers: Query<&Tower>,
) -> Result {
    let (body, mut builder) = builder.into_inner();
    if let Some(site) = pointed.0.filter(|_| mouse.just_pressed(MouseButton::Left)) {
        let bodies: Vec<&Body> = creeps.iter().map(|(body, _)| body).collect();
        let refusal = match towers.iter().any(|tower| tower.0 == site) {
            true => None,
            false if score.gold < PRICE => Some("Not enough gold."),
            false => obstacle(&mut map, site, &bodies)?,
        };
        builder.site = refusal.is_none().then_some(site).or(builder.site);
        score.news = refusal.unwrap_or("On his way.").into();
    }
    if keys.just_pressed(KeyCode::Space) && score.steps >= builder.horn_at {
        let tiles = earshot(&mut map, body.cell)?;
        let hearers =
            creeps.iter_mut().filter(|(body, _)| body.tiles().any(|it| tiles.contains(&it)));
        let count = hearers.map(|(_, mut creep)| creep.held_for = STUNNED_STEPS).count();
        (builder.horn_at, score.news) = (score.steps + STEPS_A_HORN, format!("Stunned: {count}."));
    }
    Ok(())
}

pub fn work(
    mut map: ResMut<Map>,
    mut score: ResMut<Score>,
    builder: Single<(&mut Body, &mut Builder)>,
    creeps: Query<&Body, Without<Builder>>,
    towers: Query<(Entity, &Tower)>,
    mut commands: Commands,
) -> Result {
    let (mut body, mut builder) = builder.into_inner();
    let Some(site) = builder.site else { return Ok(()) };
    let taken: Vec<Cell> = creeps.iter().flat_map(Body::tiles).collect();
    let mut walker = map.searcher.under(WALKER)?;
    let Some(route) = walker.avoiding(taken.clone()).route_beside(body.cell, [site])? else {
        if walker.route_beside(body.cell, [site])?.is_none() {
            (builder.site, score.news) = (None, "He has no way there.".into());
        }
        return Ok(());
    };
    body.cell = route.cells().take(1 + MOVES_A_STEP).last().unwrap_or(body.cell);
    if route.moves() > 0 || taken.contains(&site) {
        return Ok(());
    }
    builder.site = None;
    if let Some((tower, _)) = towers.iter().find(|(_, tower)| tower.0 == site) {
        map.searcher.set_tile(site, terrain(site))?;
        commands.entity(tower).despawn();
        (score.gold, score.news) = (score.gold + PRICE / 2, "Taken down.".into());
    } else if let Some(refusal) = obstacle(&mut map, site, &creeps.iter().collect::<Vec<_>>())? {
        score.news = refusal.into();
    } else {
        // One edit reaches every kind of unit.
        map.searcher.set_tile(site, None)?;
        commands.spawn(Tower(site));
        (score.gold, score.news) = (score.gold - PRICE, "Built.".into());
    }
    Ok(())
}
