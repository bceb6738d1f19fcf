//! What stands in the garden: the cat with its fish, the bones, and the hedges.

use super::dogs::Runner;
use super::planting::{Planting, Refusal, Replanted};
use super::previews::Previews;
use super::release::{Award, Release};
use super::sides::{middle_of, places_of_bushes};
use crate::adventure::hedges::{Hedge, Sealed};
use crate::game::board::centre_of;
use crate::game::prelude::*;
use crate::game::screens::adventure::level_id::{HedgesId, LevelId};
use crate::game::screens::adventure::scene::{Burst, medal_art};
use crate::game::view::Sound;
use crate::game::view::stage::{Layer, StageSprite};
use crate::game::widgets::Art;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_hedges, wake_cat, fetch_bones).in_set(Phase::Pose))
        .add_observer(spawn)
        .add_observer(scatter_petals);
}

/// In cells.
const BUSH: f32 = 0.37;
const BONE: f32 = 0.7;
const FISH: f32 = 0.5;
const PETAL: Color32 = hex(0xff8fb8);
pub(super) const REFUSED: Color32 = hex(0xd92b2b);

#[derive(Component)]
struct NappingCat(Vec2);

#[derive(Component)]
struct Fish;

/// The medal that the cat wears.
#[derive(Component)]
struct Prize;

/// With its place in the order, from 0.
#[derive(Component)]
pub(super) struct Bone(pub usize);

/// Part of a hedge, or of the marks that go with one.
#[derive(Component)]
struct Bush;

fn spawn(_: On<Add, Planting>, planting: Single<&Planting>, mut commands: Commands) {
    let maze = &planting.puzzle.maze;
    for place in maze.goal_ids().iter().map(|&cell| centre_of(maze.grid(), cell)) {
        commands.spawn((
            NappingCat(place),
            StageSprite::new(Art::SLEEPING_CAT, Layer::Shining, place, 0.9),
        ));
        // It lies over the fish bones that the cat is drawn with.
        let fish =
            StageSprite::new(Art::FISH, Layer::Shining, place + Vec2::new(-0.05, 0.29), FISH);
        commands.spawn((Fish, fish));
    }
    for (index, &(_, cell)) in planting.puzzle.bones.iter().enumerate() {
        let place = centre_of(maze.grid(), cell);
        commands.spawn((Bone(index), StageSprite::new(Art::BONE, Layer::Locks, place, BONE)));
    }
}

fn show_hedges(
    board: Single<(Ref<Planting>, Ref<Previews>)>,
    bushes: Query<Entity, With<Bush>>,
    mut commands: Commands,
) {
    let (planting, previews) = &*board;
    if !planting.is_changed() && !previews.is_changed() {
        return;
    }
    bushes.iter().for_each(|bush| commands.entity(bush).despawn());
    let (grid, ghost) = (planting.puzzle.maze.grid(), Color32::from_white_alpha(150));
    let mut sprites = Vec::new();
    planting
        .hedges
        .iter()
        .for_each(|&hedge| sprites.extend(bushes_of(grid, hedge, Color32::WHITE)));
    match (&previews.0[..], &planting.refusal) {
        ([pointed], _) if pointed.arrow.is_none() && !pointed.is_planted => {
            match &pointed.other_chase {
                Ok(_) => sprites.extend(bushes_of(grid, pointed.hedge, ghost)),
                Err(sealed) => sprites.extend(sealed_off(grid, pointed.hedge, sealed)),
            }
        }
        (_, Some(Refusal::Seals(hedge, sealed))) => {
            sprites.extend(sealed_off(grid, *hedge, sealed))
        }
        _ => {}
    }
    // The first board shows where to begin, so that it needs no reading.
    if planting.id == LevelId::Hedges(HedgesId::Numbered(0)) && planting.hedges.is_empty() {
        let way = &planting.chase.runs[0].cells;
        let hedge = Hedge::between(way[way.len() / 2 - 1], way[way.len() / 2]);
        let ring = StageSprite::new(Art::RING, Layer::Air, middle_of(grid, hedge), 0.62);
        sprites.extend(bushes_of(grid, hedge, ghost).chain([ring.tinted(hex(0x2f6fde))]));
    }
    commands.spawn_batch(sprites.into_iter().map(|sprite| (Bush, sprite)));
}

fn bushes_of(grid: &Grid, hedge: Hedge, tint: Color32) -> impl Iterator<Item = StageSprite> {
    places_of_bushes(grid, hedge).into_iter().enumerate().map(move |(index, place)| {
        let bush = StageSprite::new(Art::BUSH, Layer::Locks, place, BUSH).tinted(tint);
        StageSprite { size: Vec2::new(if index % 2 == 0 { BUSH } else { -BUSH }, BUSH), ..bush }
    })
}

/// The hedge in red, and a glow on every cell that it would shut off.
fn sealed_off(grid: &Grid, hedge: Hedge, sealed: &Sealed) -> impl Iterator<Item = StageSprite> {
    let glow = |&cell: &Id| {
        let disc = StageSprite::new(Art::DISC, Layer::Bridges, centre_of(grid, cell), 1.0);
        disc.tinted(REFUSED.gamma_multiply(0.45))
    };
    bushes_of(grid, hedge, hex(0xff5a5a)).chain(sealed.cells.iter().map(glow))
}

fn scatter_petals(replanted: On<Replanted>, planting: Single<&Planting>, mut commands: Commands) {
    if let Replanted::Planted(hedge) = *replanted {
        let at = middle_of(planting.puzzle.maze.grid(), hedge);
        commands.trigger(Burst { art: Art::SPARKLE, tint: PETAL, at, count: 6, reach: 0.55 });
    }
}

fn wake_cat(
    board: Single<Option<&Release>, With<Planting>>,
    cats: Query<(&NappingCat, &mut StageSprite)>,
    fish: Query<&mut StageSprite, (With<Fish>, Without<NappingCat>)>,
    prizes: Query<Entity, With<Prize>>,
    mut commands: Commands,
) {
    let result = board.and_then(Release::result);
    let art = match result {
        None => Art::SLEEPING_CAT,
        Some(award) if award.has_saved_fish() => Art::HAPPY_CAT,
        Some(_) => Art::STARTLED_CAT,
    };
    if result.is_none() {
        prizes.iter().for_each(|prize| commands.entity(prize).despawn());
    }
    for (&NappingCat(place), mut sprite) in cats {
        let has_woken = std::mem::replace(&mut sprite.art, art) != art;
        // Clear of the dog in its cell.
        let (aside, size) = if result.is_some() { (0.2, 0.75) } else { (0.0, 0.9) };
        (sprite.place, sprite.size) = (place + Vec2::new(aside, -0.07), Vec2::splat(size));
        match result.filter(|_| has_woken) {
            Some(Award::Medal(medal)) => {
                let (art, tint) = medal_art(medal);
                let worn = sprite.place + Vec2::Y * if art == Art::CROWN { -0.37 } else { 0.25 };
                commands.spawn((Prize, StageSprite::new(art, Layer::Air, worn, 0.38).tinted(tint)));
                commands.trigger(Burst {
                    art,
                    tint,
                    at: place,
                    count: 5 * medal as u32,
                    reach: 2.0,
                });
                commands.trigger(Sound::Win);
            }
            Some(_) => commands.trigger(Sound::Bark),
            None => {}
        }
    }
    for mut sprite in fish {
        sprite.size = Vec2::splat(if result.is_some() { 0.0 } else { FISH });
    }
}

fn fetch_bones(
    planting: Single<&Planting>,
    dogs: Query<&Runner>,
    bones: Query<(&Bone, &mut StageSprite)>,
    mut commands: Commands,
) {
    let fetched = |dog: &Runner| {
        let mut cells = dog.so_far().iter();
        planting.puzzle.bones.iter().take_while(|(_, bone)| cells.any(|cell| cell == bone)).count()
    };
    let count = dogs.iter().map(fetched).min().unwrap_or(0);
    for (&Bone(index), mut sprite) in bones {
        if index < count && sprite.size != Vec2::ZERO {
            commands.trigger(Sound::Yarn);
        }
        sprite.size = Vec2::splat(if index < count { 0.0 } else { BONE });
    }
}
