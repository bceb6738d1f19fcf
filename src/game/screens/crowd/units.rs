//! The units, and which way they go while they can pass through one another.

use super::field::{CrowdField, SWIMMERS};
use crate::game::actors::{Pose, Speck, Walker, WalkingTime};
use crate::game::board::{Board, Stamp, centre_of};
use crate::game::prelude::*;
use crate::generate::Dice;
use crate::solve::crowd::Team;

/// How many cells are drawn in search of one from which the goal can be reached.
const PLACES_TRIED: u32 = 64;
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
    /// The maze that the units stand in, and whether they take up room and are in teams.
    pub(super) made_for: (Stamp, bool, bool),
    /// Whether they moved in the last frame. If not, this frame's time may hold a sleep.
    was_moving: bool,
    pub(super) dice: Dice,
}

impl Default for Crowd {
    fn default() -> Self {
        let (is_paused, arrivals, made_for, was_moving) = default();
        Self { is_paused, arrivals, made_for, was_moving, dice: Dice::new(0, 0) }
    }
}

/// A walker of the crowd.
#[derive(Component)]
pub(crate) struct Unit {
    /// From the middle of the way, so that a crowd fills a passage.
    pub(super) lane: Vec2,
    pub team: usize,
}

/// A unit that takes up room.
#[derive(Component, Default)]
pub(super) struct Jostler {
    pub priority: u32,
    /// The steps that it must still spend in the mud.
    pub wading: u32,
}

/// What a unit follows instead of the field.
#[derive(Component, Default)]
pub(crate) struct OwnRoute {
    /// The cells to enter after [`Walker::bound_for`].
    pub ahead: VecDeque<Id>,
    /// Whether its search found none.
    pub is_hopeless: bool,
}

/// A cell that `is_free`, where one of this team can stand, and that is not its goal. If one is soon
/// found, it has a way there.
pub(super) fn random_cell(
    Team { map, field }: Team,
    dice: &mut Dice,
    is_free: impl Fn(Id) -> bool,
) -> Option<Id> {
    let mut found = None;
    for _ in 0..PLACES_TRIED {
        let cell = dice.below(map.grid().len());
        if map.is_open(cell) && field.units_at(cell) != Some(0) && is_free(cell) {
            found = Some(cell);
            if field.units_at(cell).is_some() {
                break;
            }
        }
    }
    found
}

pub(super) fn is_goal_of(team: usize, maze: &Maze, cell: Id) -> bool {
    if team == SWIMMERS { cell == maze.start_id() } else { maze.is_goal(cell) }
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
    units: Query<(&Unit, &mut Walker, Option<&mut OwnRoute>), Without<Jostler>>,
) {
    let (maze, Some(timed)) = (&*board.maze, &field.latest) else { return };
    let teams = timed.teams();
    for (unit, mut walker, mut own) in units {
        let (team, cell) = (teams[unit.team], walker.cell());
        let has_arrived = is_goal_of(unit.team, maze, cell) && walker.has_time_left();
        if has_arrived || !maze.is_open(cell) || !team.map.is_open(cell) {
            crowd.arrivals += u64::from(has_arrived);
            let place = random_cell(team, &mut crowd.dice, |cell| maze.is_open(cell));
            *walker = Walker::at(place.unwrap_or(maze.start_id()), walker.gait);
            if let Some(own) = &mut own {
                **own = default();
            }
        }
        if walker.is_at_rest() {
            let next = match &mut own {
                Some(own) => own.ahead.pop_front(),
                None => team.field.next_id(walker.cell()),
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
    let (teams, mut has_way) = (timed.teams(), false);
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
        speck.is_stuck = own
            .map_or(teams[unit.team].field.cost_at(walker.cell()).is_none(), |own| own.is_hopeless);
        // One that was walled in needs time to pass, to begin again elsewhere.
        has_way |= !speck.is_stuck || !teams[unit.team].map.is_open(walker.cell());
    }
    crowd.was_moving = has_way && !crowd.is_paused;
    awake.keep_if(crowd.was_moving);
}
