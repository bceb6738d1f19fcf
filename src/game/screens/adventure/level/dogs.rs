//! The dogs, and the dotted lines of their plans.

use super::playthrough::{Moved, Playthrough, Rewound};
use crate::adventure::{Breed, Ending, Step};
use crate::game::actors::Walker;
use crate::game::board::centre_of;
use crate::game::prelude::*;
use crate::game::screens::adventure::commands::AdventureSettings;
use crate::game::screens::adventure::scene::{ANIMAL_GAIT, Cat, Mood, plan_colour};
use crate::game::view::Fog;
use crate::game::view::stage::{KeptInView, Layer, Scenery, StageSprite};
use crate::game::widgets::{Art, DogPose};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (plan.in_set(Phase::Judge), draw.in_set(Phase::Describe)))
        .add_observer(spawn)
        .add_observer(set_off)
        .add_observer(go_back);
}

/// In cells.
const SIZE: f32 = 0.9;
const DOTS_A_STEP: usize = 5;
const MOST_STEPS_SHOWN: usize = 60;

#[derive(Component)]
#[require(KeptInView)]
pub(crate) struct Dog {
    pub number: usize,
    pub breed: Breed,
    /// Beginning with its own cell.
    pub plan: Vec<Id>,
}

#[derive(Component)]
struct PlanDot;

fn spawn(_: On<Add, Playthrough>, game: Single<&Playthrough>, mut commands: Commands) {
    for (number, (breed, cell)) in game.level.dogs(&game.now()).enumerate() {
        let sprite =
            StageSprite::new(Art::dog(breed, DogPose::Standing), Layer::Animals, Vec2::ZERO, SIZE);
        commands.spawn((
            Dog { number, breed, plan: Vec::new() },
            Walker::at(cell, ANIMAL_GAIT),
            sprite,
        ));
    }
}

fn set_off(moved: On<Moved>, dogs: Query<(&Dog, &mut Walker)>) {
    let cats_steps = moved.steps.iter().filter(|step| matches!(step, Step::Cat(_))).count();
    for (dog, mut walker) in dogs {
        // So that it is seen to answer the cat's move.
        if walker.is_at_rest() {
            walker.delay = 0.09 * (cats_steps as f32).sqrt();
        }
        walker.follow(moved.steps.iter().filter_map(|&step| match step {
            Step::Dog(number, cell) if number == dog.number => Some(cell),
            _ => None,
        }));
    }
}

fn go_back(_: On<Rewound>, dogs: Query<(&Dog, &mut Walker)>, game: Single<&Playthrough>) {
    let cells: Vec<_> = game.level.dogs(&game.now()).map(|(_, cell)| cell).collect();
    dogs.into_iter()
        .for_each(|(dog, mut walker)| *walker = Walker::at(cells[dog.number], ANIMAL_GAIT));
}

fn plan(
    mut game: Single<&mut Playthrough>,
    dogs: Query<&mut Dog>,
    dots: Query<Entity, With<PlanDot>>,
    chosen: Res<AdventureSettings>,
    scenery: Single<&Scenery>,
    fog: Fog,
    mut commands: Commands,
) {
    if !game.is_changed() && !chosen.is_changed() {
        return;
    }
    dots.iter().for_each(|dot| commands.entity(dot).despawn());
    let (game, count) = (game.bypass_change_detection(), dogs.count());
    let (now, grid) = (game.now(), *game.level.maze().grid());
    for mut dog in dogs {
        dog.plan = game.level.plan(dog.number, &now);
        let is_shown = chosen.dog_plans && now.ending.is_none();
        let seen = dog.plan.iter().take_while(|&&cell| is_shown && fog.may_see(cell));
        let aside = Vec2::splat(0.13 * (dog.number as f32 - (count - 1) as f32 / 2.0));
        let cells: Vec<Id> = seen.take(MOST_STEPS_SHOWN).copied().collect();
        let is_wading = now.turns_to_wade(dog.number) > 0;
        for (step, ends) in (0..).zip(cells.windows(2)) {
            let is_tunnel = scenery.maze.bridge_between(ends[0], ends[1]).is_some();
            let layer = if is_tunnel { Layer::UnderBridges } else { Layer::OnFloor };
            let ends = [ends[0], ends[1]].map(|cell| centre_of(&grid, cell) + aside);
            // What it will do in the next turn stands out.
            let is_next = !is_wading && step < dog.breed.steps_a_turn();
            for dot in 1..=DOTS_A_STEP {
                let place = ends[0].lerp(ends[1], dot as f32 / DOTS_A_STEP as f32);
                let (size, strength) = match is_next {
                    true if dot == DOTS_A_STEP => (0.24, 1.0),
                    true => (0.11, 1.0),
                    false => (0.08, 0.8),
                };
                let tint = plan_colour(dog.breed, scenery.theme).gamma_multiply(strength);
                commands
                    .spawn((PlanDot, StageSprite::new(Art::DISC, layer, place, size).tinted(tint)));
            }
        }
    }
}

fn draw(
    dogs: Query<(&Dog, &Walker, &mut StageSprite)>,
    game: Single<&Playthrough>,
    cat: Single<&Cat>,
    fog: Fog,
) {
    let now = game.now();
    let cells: Vec<_> = game.level.dogs(&now).map(|(_, cell)| cell).collect();
    for (dog, walker, mut sprite) in dogs {
        let has_caught =
            cat.mood == Mood::Startled && now.ending == Some(Ending::Caught(dog.number as u8));
        let is_stuck = dog.plan.len() == 1 || now.turns_to_wade(dog.number) > 0;
        let pose = match walker.is_under_way() {
            true => DogPose::Running,
            false if has_caught => DogPose::Triumphant,
            false if (is_stuck && now.ending.is_none()) || cat.mood == Mood::Happy => {
                DogPose::Stuck
            }
            false => DogPose::Standing,
        };
        // Animals that share a cell stand side by side.
        let before_it =
            cells[..dog.number].iter().filter(|&&cell| cell == cells[dog.number]).count();
        let aside = Vec2::new(0.24, 0.0) * (before_it + usize::from(has_caught)) as f32;
        let mirror = if walker.is_under_way() && walker.facing.x < 0.0 { -1.0 } else { 1.0 };
        let is_seen = fog.may_see(walker.cell()) || has_caught;
        sprite.art = if is_seen { Art::dog(dog.breed, pose) } else { Art::EYES };
        sprite.size = Vec2::new(mirror, 1.0) * if is_seen { SIZE } else { SIZE / 2.0 };

        sprite.place += aside - Vec2::new(0.0, 0.05);
    }
}
