//! The dotted line of each dog's plan, and in a race the cells that each one searches.

use super::dogs::Runner;
use super::planting::Planting;
use super::previews::{Preview, Previews};
use super::release::Release;
use crate::adventure::hedges::Chase;
use crate::game::board::centre_of;
use crate::game::prelude::*;
use crate::game::screens::adventure::scene::plan_colour;
use crate::game::view::stage::{Layer, StageSprite, Theme};
use crate::game::widgets::Art;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw, reveal_searches).chain().in_set(Phase::Pose));
}

/// In cells: between the lines of steps that are taken more than once, and across all of them.
const LANE: f32 = 0.2;
const ALL_LANES: f32 = 0.62;
const GHOST: Color32 = Color32::from_rgba_premultiplied(20, 24, 30, 130);

#[derive(Component)]
struct PlanMark;

/// On the cell that a dog searches in this step.
#[derive(Component)]
struct SearchMark {
    dog: usize,
    step: usize,
    size: f32,
}

fn draw(
    board: Single<(Ref<Planting>, Ref<Previews>)>,
    marks: Query<Entity, With<PlanMark>>,
    mut commands: Commands,
) {
    let (planting, previews) = &*board;
    if !planting.is_changed() && !previews.is_changed() {
        return;
    }
    marks.iter().for_each(|mark| commands.entity(mark).despawn());
    let (puzzle, maze) = (&planting.puzzle, &planting.puzzle.maze);
    let colour = |dog: usize| plan_colour(puzzle.dogs[dog].0, Theme::Garden);
    let (steps, mut sprites) = (steps_of(&planting.chase, maze), Vec::new());
    for (cells, lanes) in &steps {
        let [one, other] = cells.map(|cell| centre_of(maze.grid(), cell));
        let across = (other - one).normalize().perp() * LANE.min(ALL_LANES / lanes.len() as f32);
        for (lane, &(dog, is_forwards)) in lanes.iter().enumerate() {
            let aside = across * (lane as f32 - (lanes.len() - 1) as f32 / 2.0);
            let ends = if is_forwards { [one, other] } else { [other, one] };
            sprites.extend(marks_of_step(ends.map(|end| end + aside), colour(dog)));
        }
    }
    // Only where the hedge under the pointer would send a dog another way.
    if let [Preview { arrow: None, is_planted: false, other_chase: Ok(other), .. }] =
        &previews.0[..]
    {
        for cells in steps_of(other, maze).into_keys().filter(|cells| !steps.contains_key(cells)) {
            let ends = cells.map(|cell| centre_of(maze.grid(), cell));
            let dots = (0..=4).map(|dot| ends[0].lerp(ends[1], dot as f32 / 4.0));
            sprites.extend(
                dots.map(|at| StageSprite::new(Art::RING, Layer::OnFloor, at, 0.11).tinted(GHOST)),
            );
        }
    }
    commands.spawn_batch(sprites.into_iter().map(|sprite| (PlanMark, sprite)));

    for (dog, run) in planting.chase.runs.iter().enumerate().filter(|_| puzzle.is_race()) {
        let (art, size, strength) =
            if dog == 0 { (Art::DISC, 0.56, 0.3) } else { (Art::RING, 0.76, 0.8) };
        for (step, &cell) in run.searched.iter().enumerate() {
            let mark = StageSprite::new(art, Layer::Floor, centre_of(maze.grid(), cell), size);
            let mark = mark.tinted(colour(dog).gamma_multiply(strength));
            commands.spawn((PlanMark, SearchMark { dog, step, size }, mark));
        }
    }
}

/// For every two cells that a dog steps between, each such step: whose it is, and whether it is
/// from the first to the second. The ends of a portal show that step themselves.
fn steps_of(chase: &Chase, maze: &Maze) -> BTreeMap<[Id; 2], Vec<(usize, bool)>> {
    let mut steps = BTreeMap::<_, Vec<_>>::new();
    for (dog, run) in chase.runs.iter().enumerate() {
        for (&from, &to) in run.cells.iter().zip(&run.cells[1..]) {
            if !maze.is_leap(from, to) {
                steps.entry([from.min(to), from.max(to)]).or_default().push((dog, from < to));
            }
        }
    }
    steps
}

/// Dots, and an arrowhead half way.
fn marks_of_step([from, to]: [Vec2; 2], colour: Color32) -> impl Iterator<Item = StageSprite> {
    let mark = move |art, share, size| {
        StageSprite::new(art, Layer::OnFloor, from.lerp(to, share), size).tinted(colour)
    };
    let arrowhead = mark(Art::BACK, 0.5, 0.3).turned((from - to).to_angle());
    [0.07, 0.25, 0.75, 0.93].map(|share| mark(Art::DISC, share, 0.1)).into_iter().chain([arrowhead])
}

fn reveal_searches(
    marks: Query<(&SearchMark, &mut StageSprite)>,
    dogs: Query<&Runner>,
    releases: Query<&Release>,
) {
    for (mark, mut sprite) in marks {
        let is_reached = |dog: &Runner| dog.number == mark.dog && mark.step < dog.so_far().len();
        let is_shown = releases.is_empty() || dogs.iter().any(is_reached);
        sprite.size = Vec2::splat(if is_shown { mark.size } else { 0.0 });
    }
}
