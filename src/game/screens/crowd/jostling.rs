//! Units that take up room. They all move at once, in steps that the library's PIBT chooses.

use super::field::CrowdField;
use super::units::{Crowd, Jostler, Unit, is_goal_of, random_cell};
use crate::game::actors::{Walker, WalkingTime};
use crate::game::board::Board;
use crate::game::prelude::*;
use crate::solve::CrowdUnit;
use crate::solve::crowd::Pibt;

pub(super) fn plugin(app: &mut App) {
    let forget = |mut steps: ResMut<Steps>| *steps = default();
    app.init_resource::<Steps>().add_systems(OnExit(Screen::Crowd), forget);
}

#[derive(Resource, Default)]
pub(super) struct Steps {
    pibt: Pibt,
    /// The seconds that are left of a step in which nobody moves.
    standstill: f32,
}

pub(super) fn keep_time(mut steps: ResMut<Steps>, walking_time: Res<WalkingTime>) {
    steps.standstill -= walking_time.0;
}

pub(super) fn steer(
    mut steps: ResMut<Steps>,
    mut crowd: ResMut<Crowd>,
    field: Res<CrowdField>,
    board: Res<Board>,
    mut units: Query<(Entity, &Unit, &mut Jostler, &mut Walker)>,
    mut commands: Commands,
) -> Result {
    let (maze, Some(timed)) = (&*board.maze, &field.latest) else { return Ok(()) };
    let time_left = units.iter().map(|(.., walker)| walker.time_left()).fold(0.0, f32::max);
    if time_left > 0.0
        && steps.standstill <= 0.0
        && units.iter().all(|(.., walker)| walker.is_at_rest())
    {
        let teams = timed.teams();
        let mut taken: HashSet<Id> = units.iter().map(|(.., walker)| walker.cell()).collect();
        let mut staying = Vec::new();
        // One that has arrived, or was walled in, begins again elsewhere.
        for (entity, unit, mut jostler, mut walker) in &mut units {
            let (team, cell) = (teams[unit.team], walker.cell());
            let has_arrived = is_goal_of(unit.team, maze, cell);
            if has_arrived || !maze.is_open(cell) || !team.map.is_open(cell) {
                crowd.arrivals += u64::from(has_arrived);
                let is_free = |cell| maze.is_open(cell) && !taken.contains(&cell);
                let Some(place) = random_cell(team, &mut crowd.dice, is_free) else {
                    commands.entity(entity).despawn();
                    continue;
                };
                taken.insert(place);
                *walker = Walker::at(place, walker.gait);
                *jostler = default();
            }
            let (cell, field, priority) =
                (maze.grid().cell(walker.cell()), unit.team, jostler.priority);
            staying.push((
                CrowdUnit { cell, field, priority, is_held: jostler.wading > 0 },
                jostler,
                walker,
            ));
        }
        let mut movers: Vec<&mut CrowdUnit> = staying.iter_mut().map(|(mover, ..)| mover).collect();
        steps.pibt.step(&mut movers, &teams).map_err(|misplaced| format!("{misplaced:?}"))?;
        let moves_a_second = staying.first().map_or(1.0, |(.., walker)| walker.gait.moves_a_second);
        steps.standstill = 1.0 / moves_a_second;
        for (mover, mut jostler, mut walker) in staying {
            let (next, map) = (maze.grid().at(mover.cell.x, mover.cell.y), teams[mover.field].map);
            *jostler =
                Jostler { priority: mover.priority, wading: jostler.wading.saturating_sub(1) };
            if next != walker.cell() {
                walker.follow([next]);
                walker.set_time_left(time_left);
                (jostler.wading, steps.standstill) = (map.price(next) - map.least_price(), 0.0);
            }
        }
    }
    // The step may be from before a wall was drawn. If one goes back, so must whoever follows it.
    let is_walled = |walker: &Walker| {
        walker.stride().is_some_and(|(next, _)| maze.move_between(walker.cell(), next).is_none())
    };
    if units.iter().any(|(.., walker)| is_walled(walker)) {
        units.iter_mut().for_each(|(.., mut walker)| walker.turn_back());
    }
    Ok(())
}
