//! The units: where they appear, and how they walk.

use super::field::CrowdField;
use super::settings::CrowdSettings;
use crate::game::actors::Speck;
use crate::game::board::{Board, Stamp, centre_of};
use crate::game::prelude::*;
use crate::generate::Dice;

/// How many cells are drawn in search of one from which the goal can be reached.
const PLACES_TRIED: u32 = 64;
/// How far from a cell's centre a unit may keep, in cells.
const WIDEST_LANE: f32 = 0.24;
const LONGEST_FRAME: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    let enter = |mut crowd: ResMut<Crowd>, chosen: Res<Preferences>| {
        *crowd = Crowd { is_paused: chosen.reduced_motion, ..default() };
    };
    let pause = |playback: On<Playback>, mut crowd: ResMut<Crowd>, board: Res<Board>| {
        crowd.is_paused ^= matches!(*playback, Playback::TogglePause) && board.carving.is_none();
    };
    app.init_resource::<Crowd>()
        .add_systems(OnEnter(Screen::Crowd), enter)
        .add_observer(pause.run_if(in_state(Screen::Crowd)));
}

#[derive(Resource)]
pub(crate) struct Crowd {
    pub is_paused: bool,
    pub arrivals: u64,
    /// The maze that the units stand in.
    of_maze: Stamp,
    /// Whether they moved in the last frame. If not, this frame's time may hold a sleep.
    was_moving: bool,
    dice: Dice,
}

impl Default for Crowd {
    fn default() -> Self {
        let (is_paused, arrivals, of_maze, was_moving) = default();
        Self { is_paused, arrivals, of_maze, was_moving, dice: Dice::new(0, 0) }
    }
}

#[derive(Component)]
pub(crate) struct Unit {
    pub cell: Id,
    /// The cell that it is entering.
    next: Option<Id>,
    /// How much of that move is done, from 0 to 1.
    progress: f32,
    /// Its speed, over that of the crowd.
    pace: f32,
    /// From the middle of the way, so that a crowd fills a passage.
    lane: Vec2,
}

/// What a unit follows instead of the field.
#[derive(Component, Default)]
pub(crate) struct OwnRoute {
    /// The cells to enter after [`Unit::bound_for`].
    pub ahead: VecDeque<Id>,
    /// Whether its search found none.
    pub is_hopeless: bool,
}

impl Unit {
    pub fn bound_for(&self) -> Id {
        self.next.unwrap_or(self.cell)
    }

    /// Where it is, and which way it moves. Through a portal it is at one end or the other.
    fn place_and_heading(&self, maze: &Maze) -> (Vec2, Option<Vec2>) {
        let [from, to] = [self.cell, self.bound_for()].map(|cell| centre_of(maze.grid(), cell));
        match maze.is_leap(self.cell, self.bound_for()) {
            false => (from.lerp(to, self.progress), (to - from).try_normalize()),
            true => (from.lerp(to, self.progress.round()), None),
        }
    }
}

/// An open cell that is not a goal and, if one is soon found, can reach one.
fn random_cell(maze: &Maze, field: &CrowdField, dice: &mut Dice) -> Id {
    let mut found = maze.start_id();
    for _ in 0..PLACES_TRIED {
        let cell = dice.below(maze.grid().len());
        if maze.is_open(cell) && !maze.is_goal(cell) {
            found = cell;
            if field.latest.as_ref().is_some_and(|timed| timed.field.cost_at(cell).is_some()) {
                break;
            }
        }
    }
    found
}

/// Sends the units away when there is another maze.
pub(super) fn clear(
    mut crowd: ResMut<Crowd>,
    mut field: ResMut<CrowdField>,
    board: Res<Board>,
    units: Query<Entity, With<Unit>>,
    mut commands: Commands,
) {
    if std::mem::replace(&mut crowd.of_maze, board.identity) != board.identity
        || board.carving.is_some()
    {
        units.iter().for_each(|unit| commands.entity(unit).despawn());
        (*field, crowd.arrivals) = (default(), 0);
    }
}

/// Brings the crowd to the size that is chosen.
pub(super) fn fill(
    mut crowd: ResMut<Crowd>,
    field: Res<CrowdField>,
    board: Res<Board>,
    chosen: Res<CrowdSettings>,
    units: Query<Entity, With<Unit>>,
    mut commands: Commands,
) {
    let wanted = if field.latest.is_some() { chosen.crowd_units as usize } else { 0 };
    units.iter().skip(wanted).for_each(|unit| commands.entity(unit).despawn());
    let mut new_unit = || {
        let cell = random_cell(&board.maze, &field, &mut crowd.dice);
        let [pace, x, y, brightness] = [(); 4].map(|()| crowd.dice.below(1001) as f32 / 1000.0);
        let lane = (2.0 * Vec2::new(x, y) - 1.0) * WIDEST_LANE;
        let unit = Unit { cell, next: None, progress: 0.0, pace: 0.75 + 0.5 * pace, lane };
        let speck = Speck { heading: Vec2::X, is_stuck: false, brightness };
        (unit, speck, DespawnOnExit(Screen::Crowd))
    };
    commands.spawn_batch((units.iter().len()..wanted).map(|_| new_unit()).collect::<Vec<_>>());
}

pub(super) fn walk(
    mut crowd: ResMut<Crowd>,
    mut awake: ResMut<Awake>,
    field: Res<CrowdField>,
    board: Res<Board>,
    time: Res<Time<Real>>,
    mut units: Query<(&mut Unit, Option<&mut OwnRoute>, &mut Speck, &mut Transform)>,
) {
    let (maze, Some(timed)) = (&*board.maze, &field.latest) else { return };
    let is_moving = crowd.was_moving && !crowd.is_paused;
    let seconds = if is_moving { time.delta_secs().min(LONGEST_FRAME) } else { 0.0 };
    // In moves a second, so that a large map is crossed about as soon as a small one.
    let speed = 2.0 + (maze.grid().len() as f32).sqrt() / 12.0;
    let mut has_way = false;
    for (mut unit, mut own, mut speck, mut transform) in &mut units {
        let mut budget = seconds * speed * unit.pace;
        loop {
            let has_arrived = maze.is_goal(unit.cell) && budget > 0.0;
            if has_arrived || !maze.is_open(unit.cell) {
                crowd.arrivals += u64::from(has_arrived);
                (unit.cell, unit.next, budget) =
                    (random_cell(maze, &field, &mut crowd.dice), None, 0.0);
                own.iter_mut().for_each(|own| **own = default());
            }
            let next = unit.next.or_else(|| match &mut own {
                Some(own) => own.ahead.pop_front(),
                None => timed.field.next_id(unit.cell),
            });
            // Its directions may be from before a wall was drawn.
            let Some((next, dir)) =
                next.and_then(|to| Some((to, maze.move_between(unit.cell, to)?)))
            else {
                (unit.next, unit.progress) = (None, 0.0);
                own.iter_mut().for_each(|own| own.ahead.clear());
                break;
            };
            let cost = maze.move_cost(dir, next) as f32;
            let needed = (1.0 - unit.progress) * cost;
            if budget < needed {
                (unit.next, unit.progress) = (Some(next), unit.progress + budget / cost);
                break;
            }
            (unit.cell, unit.next, unit.progress, budget) = (next, None, 0.0, budget - needed);
        }
        let (place, heading) = unit.place_and_heading(maze);
        transform.translation = (place + unit.lane).extend(0.0);
        let is_in_tunnel = maze.bridge_between(unit.cell, unit.bound_for()).is_some();
        let is_hidden = is_in_tunnel && 2.0 * (unit.progress - 0.5).abs() < symbols::HALF_A_BRIDGE;
        transform.scale = if is_hidden { Vec3::ZERO } else { Vec3::ONE };
        speck.heading = heading.unwrap_or(speck.heading);
        speck.is_stuck =
            own.map_or(timed.field.cost_at(unit.cell).is_none(), |own| own.is_hopeless);
        has_way |= !speck.is_stuck;
    }
    crowd.was_moving = has_way && !crowd.is_paused;
    awake.keep_if(crowd.was_moving);
}
