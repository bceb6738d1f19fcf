//! Bringing the crowd to its size, and sending it away.

use super::field::{CrowdField, SWIMMERS};
use super::settings::CrowdSettings;
use super::units::{Crowd, Jostler, Unit, random_cell};
use crate::game::actors::{Gait, Speck, Walker};
use crate::game::board::Board;
use crate::game::prelude::*;

/// How far from a cell's centre a unit may keep, in cells.
const WIDEST_LANE: f32 = 0.24;

/// Sends the units away when there is another maze, or they are to be of another sort.
pub(super) fn clear(
    mut crowd: ResMut<Crowd>,
    mut field: ResMut<CrowdField>,
    board: Res<Board>,
    chosen: Res<CrowdSettings>,
    units: Query<Entity, With<Unit>>,
    mut commands: Commands,
) {
    let wanted = (board.identity, chosen.crowd_takes_room, chosen.crowd_teams);
    if std::mem::replace(&mut crowd.made_for, wanted) != wanted || board.carving.is_some() {
        units.iter().for_each(|unit| commands.entity(unit).despawn());
        (*field, crowd.arrivals) = (default(), 0);
    }
}

pub(super) fn fill(
    mut crowd: ResMut<Crowd>,
    field: Res<CrowdField>,
    board: Res<Board>,
    chosen: Res<CrowdSettings>,
    units: Query<(Entity, &Unit, &Walker)>,
    mut commands: Commands,
) {
    let (maze, Some(timed)) = (&*board.maze, &field.latest) else { return };
    let (teams, wanted, takes_room) =
        (timed.teams(), chosen.units_that_fit(maze) as usize, chosen.crowd_takes_room);
    let mut missing: Vec<usize> =
        (0..teams.len()).map(|team| (wanted + teams.len() - 1 - team) / teams.len()).collect();
    for (entity, unit, _) in &units {
        match missing[unit.team].checked_sub(1) {
            Some(fewer) => missing[unit.team] = fewer,
            None => commands.entity(entity).despawn(),
        }
    }
    let in_the_way = units.iter().filter(|_| takes_room && missing.iter().any(|&count| count > 0));
    let mut taken: HashSet<Id> =
        in_the_way.flat_map(|(.., it)| [it.cell(), it.bound_for()]).collect();
    // So that a large map is crossed about as soon as a small one.
    let moves_a_second = 2.0 + (maze.grid().len() as f32).sqrt() / 12.0;
    for team in
        missing.iter().enumerate().flat_map(|(team, &count)| std::iter::repeat_n(team, count))
    {
        let is_free = |cell| maze.is_open(cell) && !taken.contains(&cell);
        let place = random_cell(teams[team], &mut crowd.dice, is_free);
        let Some(cell) = place.or(Some(maze.start_id()).filter(|&cell| is_free(cell))) else {
            break;
        };
        let [pace, x, y, brightness] = [(); 4].map(|()| crowd.dice.below(1001) as f32 / 1000.0);
        let (mut lane, mut gait) = (Vec2::ZERO, Gait::steady(moves_a_second));
        if !takes_room {
            lane = (2.0 * Vec2::new(x, y) - 1.0) * WIDEST_LANE;
            gait.moves_a_second *= 0.75 + 0.5 * pace;
        }
        // Those that take up room keep in step, so every move must take as long.
        gait.drag = (takes_room || team == SWIMMERS).then_some(1.0);
        let speck = Speck { swims: team == SWIMMERS, takes_room, brightness, ..default() };
        let mut unit = commands.spawn((
            Unit { lane, team },
            Walker::at(cell, gait),
            speck,
            DespawnOnExit(Screen::Crowd),
        ));
        if takes_room {
            unit.insert(Jostler::default());
            taken.insert(cell);
        }
    }
}
