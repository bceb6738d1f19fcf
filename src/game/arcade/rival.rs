//! Rivals. They walk, and know only what they have seen.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::game::player::{Sight, Walker};
use crate::maze::{Id, Maze, Terrain};
use crate::solve::{Event, Search, Solver};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum RivalKind {
    WallFollower,
    Explorer,
    Planner,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum RivalSpeed {
    Slow,
    #[default]
    Medium,
    Fast,
}

impl RivalKind {
    pub const ALL: [Self; 3] = [Self::WallFollower, Self::Explorer, Self::Planner];

    pub fn name(self) -> &'static str {
        ["wall-follower", "explorer", "planner"][self as usize]
    }
}

impl RivalSpeed {
    pub const ALL: [Self; 3] = [Self::Slow, Self::Medium, Self::Fast];

    pub fn name(self) -> &'static str {
        ["slow", "medium", "fast"][self as usize]
    }

    /// On plain floor. A held key moves the player 10.
    pub fn moves_a_second(self) -> f32 {
        [2.0, 3.5, 6.0][self as usize]
    }
}

enum Mind {
    /// A solver that looks only at the ways out of the cell that it stands in.
    Follows { search: Box<dyn Search>, stack: Vec<Id> },
    /// Plans with A* on a map where all that it has not seen is open floor.
    Plans { sight: Sight, map: Box<Maze>, plan: VecDeque<Id> },
}

pub(crate) struct Rival {
    pub walker: Walker,
    mind: Mind,
    /// It has arrived, or has nothing left to try.
    pub has_stopped: bool,
}

impl Rival {
    pub fn new(kind: RivalKind, maze: &Maze) -> Self {
        let follows = |solver: Solver| {
            let search = solver.begin(maze).expect("solvers that walk refuse no maze").search;
            Mind::Follows { search, stack: Vec::new() }
        };
        let mind = match kind {
            RivalKind::WallFollower => follows("wall-follower".parse().expect("a solver's name")),
            RivalKind::Explorer => follows(Solver::DFS),
            RivalKind::Planner => Mind::Plans {
                sight: Sight::new(maze),
                map: Box::new(blank_map(maze)),
                plan: VecDeque::new(),
            },
        };
        Self { walker: Walker::at(maze.start_id()), mind, has_stopped: false }
    }

    pub fn has_arrived(&self, maze: &Maze) -> bool {
        maze.is_goal(self.walker.cell())
    }

    /// Walks on for so many seconds, at `speed` moves a second.
    pub fn walk(&mut self, maze: &Maze, speed: f32, mut seconds: f32) {
        while seconds > 0.0 && !self.has_stopped {
            if self.walker.queued() == 0 {
                let here = self.walker.cell();
                match (!maze.is_goal(here)).then(|| self.mind.next_cell(maze, here)).flatten() {
                    Some(next) => self.walker.follow(&[next]),
                    None => self.has_stopped = true,
                }
            }
            seconds = self.walker.glide(maze, speed, seconds);
        }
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
    fn next_cell(&mut self, maze: &Maze, here: Id) -> Option<Id> {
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
            Self::Plans { sight, map, plan } => {
                let news = sight.look(maze, here);
                news.iter().for_each(|&cell| copy_cell(maze, cell, sight, map));
                if plan.is_empty() || !news.is_empty() {
                    map.place_ends(here, maze.goal_ids());
                    let solution = Solver::ASTAR.solve(map).ok()?;
                    *plan =
                        solution.route().map_or(VecDeque::new(), |r| r.ids()[1..].to_vec().into());
                }
                // With no way on the map, a portal whose other end is unknown is worth a try.
                plan.pop_front().or_else(|| {
                    *plan = way_through_unknown_portal(maze, map, sight, here)?;
                    plan.pop_front()
                })
            }
        }
    }
}

fn copy_cell(maze: &Maze, cell: Id, sight: &Sight, map: &mut Maze) {
    map.set_terrain(cell, maze.terrain(cell));
    maze.walls(cell).into_iter().for_each(|side| map.set_wall(cell, side, true));
    if let Some(partner) = maze.partner(cell).filter(|&partner| sight.has_seen(partner)) {
        // It fails only if the pair is on the map already.
        map.add_portal(maze.grid().cell(cell), maze.grid().cell(partner)).ok();
    }
}

fn way_through_unknown_portal(
    maze: &Maze,
    map: &mut Maze,
    sight: &Sight,
    here: Id,
) -> Option<VecDeque<Id>> {
    let ends = maze.portals().as_flattened().iter().copied();
    let unknown: Vec<Id> =
        ends.filter(|&end| sight.has_seen(end) && !map.has_portal(end)).collect();
    map.place_ends(here, &unknown);
    let solution = Solver::DIJKSTRA.solve(map).ok()?;
    let cells = solution.route()?.ids();
    Some(cells[1..].iter().copied().chain(maze.partner(*cells.last()?)).collect())
}
