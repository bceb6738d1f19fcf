//! Rivals. They walk, and know only what they have seen.

use super::rules::Rules;
use super::settings::{RivalKind, RivalSpeed};
use crate::game::actors::{Depth, Figure, Gait, InLegend, PartOfRun, Sight, Steer, Trail, Walker};
use crate::game::board::Board;
use crate::game::player::Player;
use crate::game::prelude::*;
use crate::game::widgets::polygon;
use crate::solve::{Event, Search};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn)
        .add_systems(Steer, steer)
        .add_systems(Update, judge_race.after(Phase::Move).before(Phase::Act));
}

#[derive(Component)]
#[require(PartOfRun)]
pub(crate) struct Rival {
    mind: Mind,
    /// It has arrived, or has nothing left to try.
    pub has_stopped: bool,
    /// It reached a goal before the player did.
    pub has_won: bool,
}

enum Mind {
    /// A solver that looks only at the ways out of the cell that it stands in.
    Follows { search: Box<dyn Search>, stack: Vec<Id> },
    /// Plans with A* on a map where all that it has not seen is open floor.
    Plans { map: Box<Maze>, cells_mapped: usize, plan: VecDeque<Id> },
}

impl Rival {
    pub fn at_start(kind: RivalKind, speed: RivalSpeed, maze: &Maze) -> impl Bundle {
        let follows = |solver: Solver| {
            let search = solver.begin(maze).expect("solvers that walk refuse no maze").search;
            Mind::Follows { search, stack: Vec::new() }
        };
        let mind = match kind {
            RivalKind::WallFollower => follows("wall-follower".parse().expect("a solver's name")),
            RivalKind::Explorer => follows(Solver::DFS),
            RivalKind::Planner => {
                Mind::Plans { map: blank_map(maze).into(), cells_mapped: 0, plan: default() }
            }
        };
        let moves_a_second = match speed {
            RivalSpeed::Slow => 2.0,
            RivalSpeed::Medium => 3.5,
            RivalSpeed::Fast => 6.0,
        };
        let shape = [[0.0, -1.0], [0.95, 0.7], [-0.95, 0.7]];
        (
            Self { mind, has_stopped: false, has_won: false },
            Walker::at(maze.start_id(), Gait::steady(moves_a_second)),
            Trail::starting_at(maze.start_id()),
            Sight::from_start(maze),
            Figure::new(Depth::Actor, move |pen| {
                polygon(pen.at, pen.size(0.46, 7.0), &shape, pen.palette.problem)
            }),
            InLegend("rival"),
        )
    }
}

fn spawn(_: On<Add, Rules>, rules: Single<&Rules>, board: Res<Board>, mut commands: Commands) {
    if let Some((kind, speed)) = rules.rival {
        commands.spawn(Rival::at_start(kind, speed, &board.maze));
    }
}

fn steer(mut rivals: Query<(&mut Rival, &mut Walker, &Sight)>, board: Res<Board>) {
    for (mut rival, mut walker, sight) in &mut rivals {
        let (maze, here) = (&board.maze, walker.cell());
        if walker.wants_move() && !rival.has_stopped {
            match (!maze.is_goal(here)).then(|| rival.mind.next_cell(maze, here, sight)).flatten() {
                Some(next) => walker.follow([next]),
                None => rival.has_stopped = true,
            }
        }
    }
}

fn judge_race(rivals: Query<(&mut Rival, &Walker)>, player: Single<&Player>, board: Res<Board>) {
    for (mut rival, walker) in rivals {
        rival.has_won |= board.maze.is_goal(walker.cell()) && !player.has_won;
    }
}

/// The outline of a maze and its goals, which everyone is shown.
fn blank_map(maze: &Maze) -> Maze {
    let mut map = Maze::open(*maze.grid());
    for outside in maze.grid().ids().filter(|&cell| maze.is_outside(cell)) {
        map.set_terrain(outside, Terrain::SOLID);
    }
    map.set_diagonals(maze.diagonals());
    map.place_ends(maze.start_id(), maze.goal_ids());
    map
}

impl Mind {
    fn next_cell(&mut self, maze: &Maze, here: Id, sight: &Sight) -> Option<Id> {
        match self {
            Self::Follows { search, stack } => loop {
                let mut events = Vec::new();
                let has_ended = search.record(maze, 1, &mut events).is_some();
                match events.first() {
                    Some(&Event::Taken { cell, .. }) => stack.push(cell),
                    // Where the solver pops its stack, the rival must walk back.
                    Some(Event::Dropped { .. }) => _ = stack.pop(),
                    _ => {}
                }
                let next = stack.last().copied().filter(|&next| next != here);
                if next.is_some() || has_ended {
                    break next;
                }
            },
            Self::Plans { map, cells_mapped, plan } => {
                let news = &sight.seen()[std::mem::replace(cells_mapped, sight.seen().len())..];
                news.iter().for_each(|&cell| copy_cell(maze, cell, sight, map));
                if plan.is_empty() || !news.is_empty() {
                    map.place_ends(here, maze.goal_ids());
                    let solution = Solver::ASTAR.solve(map).ok()?;
                    *plan =
                        solution.route().map_or(VecDeque::new(), |r| r.ids()[1..].to_vec().into());
                }
                // With no way on the map, a portal whose other end is unknown is worth a try.
                plan.pop_front().or_else(|| {
                    *plan = way_to_explore(maze, map, sight, here)?;
                    plan.pop_front()
                })
            }
        }
    }
}

fn copy_cell(maze: &Maze, cell: Id, sight: &Sight, map: &mut Maze) {
    map.set_terrain(cell, maze.terrain(cell));
    maze.walls(cell).into_iter().for_each(|side| map.set_side(cell, side, true));
    for bridge in maze.bridges_beside(cell).chain([cell]) {
        if let Some(side) = maze.rails(bridge).first().filter(|&side| map.can_dig(bridge, side)) {
            map.dig(bridge, side);
        }
    }
    if let Some(partner) = maze.partner(cell).filter(|&partner| sight.has_seen(partner)) {
        // It fails only if the pair is on the map already.
        map.add_portal(maze.grid().cell(cell), maze.grid().cell(partner)).ok();
    }
}

/// The way through the nearest portal whose other end has not been seen.
fn way_to_explore(maze: &Maze, map: &mut Maze, sight: &Sight, here: Id) -> Option<VecDeque<Id>> {
    let ends = maze.portal_ids().as_flattened().iter().copied();
    let unknown: Vec<_> = ends.filter(|&end| sight.has_seen(end) && !map.has_portal(end)).collect();
    map.place_ends(here, &unknown);
    let solution = Solver::DIJKSTRA.solve(map).ok()?;
    let cells = solution.route()?.ids();
    Some(cells[1..].iter().copied().chain(maze.partner(*cells.last()?)).collect())
}
