//! The units: where they appear, and which way they go.

use super::field::CrowdField;
use super::settings::CrowdSettings;
use crate::game::actors::{Gait, Pose, Speck, Walker, WalkingTime};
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

/// A walker of the crowd.
#[derive(Component)]
pub(crate) struct Unit {
    /// From the middle of the way, so that a crowd fills a passage.
    lane: Vec2,
}

/// What a unit follows instead of the field.
#[derive(Component, Default)]
pub(crate) struct OwnRoute {
    /// The cells to enter after [`Walker::bound_for`].
    pub ahead: VecDeque<Id>,
    /// Whether its search found none.
    pub is_hopeless: bool,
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
    // So that a large map is crossed about as soon as a small one.
    let moves_a_second = 2.0 + (board.maze.grid().len() as f32).sqrt() / 12.0;
    let mut new_unit = || {
        let cell = random_cell(&board.maze, &field, &mut crowd.dice);
        let [pace, x, y, brightness] = [(); 4].map(|()| crowd.dice.below(1001) as f32 / 1000.0);
        let lane = (2.0 * Vec2::new(x, y) - 1.0) * WIDEST_LANE;
        let walker = Walker::at(cell, Gait::steady(moves_a_second * (0.75 + 0.5 * pace)));
        let speck = Speck { heading: Vec2::X, is_stuck: false, brightness };
        (Unit { lane }, walker, speck, DespawnOnExit(Screen::Crowd))
    };
    commands.spawn_batch((units.iter().len()..wanted).map(|_| new_unit()).collect::<Vec<_>>());
}

pub(super) fn keep_time(
    crowd: Res<Crowd>,
    time: Res<Time<Real>>,
    mut walking_time: ResMut<WalkingTime>,
) {
    if crowd.was_moving && !crowd.is_paused {
        walking_time.0 = time.delta_secs().min(LONGEST_FRAME);
    }
}

/// Gives each unit its next move. One that has arrived, or was walled in, begins again elsewhere.
pub(super) fn steer(
    mut crowd: ResMut<Crowd>,
    field: Res<CrowdField>,
    board: Res<Board>,
    units: Query<(&mut Walker, Option<&mut OwnRoute>), With<Unit>>,
) {
    let (maze, Some(timed)) = (&*board.maze, &field.latest) else { return };
    for (mut walker, mut own) in units {
        let has_arrived = maze.is_goal(walker.cell()) && walker.has_time_left();
        if has_arrived || !maze.is_open(walker.cell()) {
            crowd.arrivals += u64::from(has_arrived);
            *walker = Walker::at(random_cell(maze, &field, &mut crowd.dice), walker.gait);
            if let Some(own) = &mut own {
                **own = default();
            }
        }
        if walker.is_at_rest() {
            let next = match &mut own {
                Some(own) => own.ahead.pop_front(),
                None => timed.field.next_id(walker.cell()),
            };
            walker.follow(next);
        }
        // Its directions may be from before a wall was drawn.
        if walker.stride().is_some_and(|(next, _)| maze.move_between(walker.cell(), next).is_none())
        {
            walker.turn_back();
            if let Some(own) = &mut own {
                own.ahead.clear();
            }
        }
    }
}

pub(super) fn show(
    mut crowd: ResMut<Crowd>,
    mut awake: ResMut<Awake>,
    field: Res<CrowdField>,
    board: Res<Board>,
    units: Query<(&Unit, &Walker, Option<&OwnRoute>, &mut Speck, &mut Pose)>,
) {
    let (maze, Some(timed)) = (&*board.maze, &field.latest) else { return };
    let mut has_way = false;
    for (unit, walker, own, mut speck, mut pose) in units {
        *pose = Pose::at(walker.place(maze) + unit.lane);
        if let Some((next, progress)) = walker.stride()
            && !maze.is_leap(walker.cell(), next)
        {
            let [from, to] = [walker.cell(), next].map(|cell| centre_of(maze.grid(), cell));
            speck.heading = (to - from).normalize();
            if 2.0 * (progress - 0.5).abs() < symbols::HALF_A_BRIDGE
                && walker.bridge_above(maze).is_some()
            {
                pose.scale = 0.0;
            }
        }
        speck.is_stuck =
            own.map_or(timed.field.cost_at(walker.cell()).is_none(), |own| own.is_hopeless);
        has_way |= !speck.is_stuck;
    }
    crowd.was_moving = has_way && !crowd.is_paused;
    awake.keep_if(crowd.was_moving);
}
