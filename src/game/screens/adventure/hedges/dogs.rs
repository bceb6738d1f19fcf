//! The dogs, which wait until they are released and then make their runs.

use super::planting::Planting;
use super::release::Release;
use crate::adventure::Breed;
use crate::adventure::hedges::Run;
use crate::game::actors::{Gait, Walker};
use crate::game::prelude::*;
use crate::game::screens::adventure::scene::{ANIMAL_GAIT, frame_seconds};
use crate::game::view::stage::{Layer, StageSprite};
use crate::game::widgets::{Art, DogPose};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (run.in_set(Phase::Judge), draw.in_set(Phase::Describe)))
        .add_observer(spawn)
        .add_observer(set_off)
        .add_observer(go_home);
}

/// In cells.
const SIZE: f32 = 0.86;
/// A longer run is played faster.
const MOST_SECONDS: f32 = 8.0;
const CELLS_SEARCHED_A_SECOND: f32 = 4.0;

#[derive(Component)]
pub(super) struct Runner {
    pub number: usize,
    pub breed: Breed,
    /// Those that it passes until the first dog is there or, in a race, those that it searches.
    cells: Vec<Id>,
    /// How many of them it has reached.
    reached: f32,
}

impl Runner {
    pub fn so_far(&self) -> &[Id] {
        &self.cells[..self.reached as usize]
    }
}

fn spawn(_: On<Add, Planting>, planting: Single<&Planting>, mut commands: Commands) {
    for (number, &(breed, cell)) in planting.puzzle.dogs.iter().enumerate() {
        commands.spawn((
            Runner { number, breed, cells: Vec::new(), reached: 0.0 },
            Walker::at(cell, ANIMAL_GAIT),
            StageSprite::new(Art::dog(breed, DogPose::Standing), Layer::Animals, Vec2::ZERO, SIZE),
        ));
    }
}

fn set_off(
    _: On<Add, Release>,
    planting: Single<&Planting>,
    dogs: Query<(&mut Runner, &mut Walker)>,
) {
    let (puzzle, turns) = (&planting.puzzle, planting.chase.score as f32);
    for (mut dog, mut walker) in dogs {
        let Run { cells, searched } = &planting.chase.runs[dog.number];
        if puzzle.is_race() {
            (dog.cells, dog.reached) = (searched.clone(), 1.0);
            continue;
        }
        let is_in_time =
            |&count: &usize| Run::turns_along(&puzzle.maze, &cells[..count]) as f32 <= turns;
        let count = (1..=cells.len()).take_while(is_in_time).count();
        (dog.cells, dog.reached) = (cells[..count].to_vec(), 1.0);
        walker.gait = Gait::steady(ANIMAL_GAIT.moves_a_second.max(turns / MOST_SECONDS));
        walker.follow(cells[1..count].iter().copied());
    }
}

fn go_home(
    _: On<Remove, Release>,
    planting: Single<&Planting>,
    dogs: Query<(&mut Runner, &mut Walker)>,
) {
    for (mut dog, mut walker) in dogs {
        *walker = Walker::at(planting.puzzle.dogs[dog.number].1, ANIMAL_GAIT);
        dog.reached = 0.0;
    }
}

/// In a race they leap from each cell that they search to the next, as searches do on Compare.
fn run(
    board: Single<(&Planting, &mut Release)>,
    dogs: Query<(&mut Runner, &mut Walker)>,
    time: Res<Time<Real>>,
    chosen: Res<Preferences>,
    mut awake: ResMut<Awake>,
) {
    let (planting, mut release) = board.into_inner();
    let longest = planting.chase.runs.iter().map(|run| run.searched.len()).max().unwrap_or(0);
    let pace = CELLS_SEARCHED_A_SECOND.max(longest as f32 / MOST_SECONDS);
    let mut is_over = true;
    for (mut dog, mut walker) in dogs {
        let all = dog.cells.len() as f32;
        dog.reached = match release.is_over {
            true => all,
            false if planting.puzzle.is_race() => {
                all.min(dog.reached + pace * frame_seconds(&time, &chosen))
            }
            false => all - walker.ahead().len() as f32,
        };
        if let Some(&cell) =
            dog.so_far().last().filter(|_| release.is_over || planting.puzzle.is_race())
        {
            *walker = Walker::at(cell, ANIMAL_GAIT);
        }
        is_over &= dog.reached == all;
    }
    awake.keep_if(!release.is_over);
    if is_over && !release.is_over {
        release.is_over = true;
    }
}

fn draw(
    dogs: Query<(&Runner, &Walker, &mut StageSprite)>,
    board: Single<(&Planting, Option<&Release>)>,
) {
    let (planting, release) = *board;
    let cells: Vec<_> = dogs.iter().map(|(_, walker, _)| walker.cell()).collect();
    for (dog, walker, mut sprite) in dogs {
        let is_there = walker.is_at_rest() && planting.puzzle.maze.is_goal(walker.cell());
        let is_late = release.and_then(Release::result).is_some_and(|award| award.has_saved_fish());
        let pose = match release {
            None => DogPose::Standing,
            Some(release) if !release.is_over => DogPose::Running,
            Some(_) if is_there && !is_late => DogPose::Triumphant,
            Some(_) => DogPose::Stuck,
        };
        // Animals that share a cell stand side by side.
        let is_beside_dog =
            walker.is_at_rest() && cells.iter().filter(|&&it| it == walker.cell()).count() > 1;
        let aside = match (is_beside_dog, is_there) {
            (true, true) => Vec2::new(-0.28, if dog.number == 0 { -0.16 } else { 0.2 }),
            (true, false) => Vec2::X * if dog.number == 0 { -0.19 } else { 0.19 },
            (false, true) => Vec2::X * -0.26,
            (false, false) => Vec2::ZERO,
        };
        let mirror = if walker.is_under_way() && walker.facing.x < 0.0 { -1.0 } else { 1.0 };
        sprite.art = Art::dog(dog.breed, pose);
        sprite.size = Vec2::new(mirror, 1.0) * if aside == Vec2::ZERO { SIZE } else { 0.8 * SIZE };
        sprite.place += aside - Vec2::new(0.0, 0.05);
    }
}
