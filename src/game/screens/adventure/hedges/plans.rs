//! The line of each dog's plan, and in a race the cells that each one searches.

use super::dogs::Runner;
use super::planting::Planting;
use super::previews::{Preview, Previews};
use super::release::Release;
use crate::adventure::hedges::Run;
use crate::game::board::centre_of;
use crate::game::prelude::*;
use crate::game::screens::adventure::scene::plan_colour;
use crate::game::view::stage::{Layer, StageSprite, Theme};
use crate::game::widgets::Art;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw, reveal_searches).chain().in_set(Phase::Pose));
}

/// In cells: between the lines of two dogs, and across those of all.
const APART: f32 = 0.24;
const ALL_LANES: f32 = 0.6;
/// Of its tile.
const DISC_SHARE: f32 = 0.92;
/// It sets a line off from mud.
const CREAM: Color32 = hex(0xfff6dc);
const GHOST: Color32 = Color32::from_rgba_premultiplied(16, 20, 26, 200);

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
    let (runs, mut sprites) = (&planting.chase.runs, Vec::new());
    let centres = |cells: [Id; 2]| cells.map(|cell| centre_of(maze.grid(), cell));
    for (dog, run) in runs.iter().enumerate() {
        let lane = dog as f32 - (runs.len() - 1) as f32 / 2.0;
        let aside = Vec2::splat(lane * APART.min(ALL_LANES / runs.len() as f32));
        for Step { cells, times } in steps_of(run, maze).into_values() {
            sprites.extend(line(centres(cells).map(|end| end + aside), colour(dog), times > 1));
        }
    }
    // Only where the hedge under the pointer would send a dog another way.
    if let [Preview { arrow: None, is_planted: false, other_chase: Ok(other), .. }] =
        &previews.0[..]
    {
        let places = |runs: &[Run]| -> BTreeSet<_> {
            runs.iter().flat_map(|run| steps_of(run, maze).into_keys()).collect()
        };
        for &cells in places(&other.runs).difference(&places(runs)) {
            let [from, to] = centres(cells);
            let dots = (0..=5).map(|dot| from.lerp(to, dot as f32 / 5.0));
            sprites.extend(
                dots.map(|at| StageSprite::new(Art::DISC, Layer::OnFloor, at, 0.07).tinted(GHOST)),
            );
        }
    }
    commands.spawn_batch(sprites.into_iter().map(|sprite| (PlanMark, sprite)));

    for (dog, run) in planting.chase.runs.iter().enumerate().filter(|_| puzzle.is_race()) {
        let (art, size, strength) =
            if dog == 0 { (Art::DISC, 0.56, 0.3) } else { (Art::RING, 0.76, 0.8) };
        for (step, &cell) in run.searched.iter().enumerate() {
            let mark =
                StageSprite::new(art, Layer::UnderBridges, centre_of(maze.grid(), cell), size);
            let mark = mark.tinted(colour(dog).gamma_multiply(strength));
            commands.spawn((PlanMark, SearchMark { dog, step, size }, mark));
        }
    }
}

struct Step {
    /// In the order of the first time.
    cells: [Id; 2],
    /// Either way.
    times: u32,
}

/// By its cells, with the lower number first. The ends of a portal show that step themselves.
fn steps_of(run: &Run, maze: &Maze) -> BTreeMap<[Id; 2], Step> {
    let mut steps = BTreeMap::new();
    for (&from, &to) in run.cells.iter().zip(&run.cells[1..]) {
        if !maze.is_leap(from, to) {
            let first = Step { cells: [from, to], times: 0 };
            steps.entry([from.min(to), from.max(to)]).or_insert(first).times += 1;
        }
    }
    steps
}

/// A narrow stroke on a wide one, and an arrowhead. A step that is taken again is a double line.
fn line(
    [from, to]: [Vec2; 2],
    colour: Color32,
    is_double: bool,
) -> impl Iterator<Item = StageSprite> {
    let (middle, angle) = (from.midpoint(to), (from - to).to_angle());
    let strokes = match is_double {
        true => [(Layer::Floor, 0.2, colour), (Layer::OnFloor, 0.11, CREAM)],
        false => [(Layer::Floor, 0.12, CREAM), (Layer::OnFloor, 0.07, colour)],
    };
    let strokes = strokes.into_iter().flat_map(move |(layer, width, tint)| {
        let cap = |end| StageSprite::new(Art::DISC, layer, end, width / DISC_SHARE).tinted(tint);
        let size = Vec2::new(from.distance(to), 2.0 * width);
        [StageSprite { art: Art::LINE, size, angle, ..cap(middle) }, cap(from), cap(to)]
    });
    let arrowhead =
        StageSprite::new(Art::BACK, Layer::Things, middle, if is_double { 0.24 } else { 0.34 });
    strokes.chain([arrowhead.tinted(colour).turned(angle)])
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
