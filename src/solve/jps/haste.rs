//! Jump point search for when only the route is wanted. It has the same rule and the same scans, but
//! opens fewer cells, in whichever of two ways suits the map.

use super::jumps::route_through_jumps;
use super::leaps::Leaps;
use super::passing::{Passing, Tally};
use super::scans::Scans;
use crate::maze::Maze;
use crate::solve::Log;
use crate::solve::frontier::Frontier;
use crate::solve::node_store::NodeStore;
use crate::solve::pruning::DirectionTable;
use crate::solve::search::End;

/// Leaps pay only if they are used again, so they wait until the map has stood still for so many steps.
const STEPS_BEFORE_LEAPS: u64 = 256;

pub(super) struct Haste {
    passing: Passing,
    leaps: Leaps,
    is_leaping: bool,
}

impl Haste {
    pub fn new() -> Self {
        Self { passing: Passing::new(), leaps: Leaps::default(), is_leaping: false }
    }

    /// Where a sweep finds something at nearly every cell, making the jumps again is quicker than
    /// fetching them from memory. A second pass never leaps, so that it depends on no earlier search.
    pub fn begin(&mut self, maze: &Maze, is_second_pass: bool) {
        let Tally { expanded, swept_cells, finds } = self.passing.tally;
        let is_cluttered = 4 * finds > 3 * swept_cells;
        self.is_leaping = !is_second_pass && !is_cluttered && expanded >= STEPS_BEFORE_LEAPS;
        if self.is_leaping {
            self.leaps.begin(maze);
        }
    }

    /// About how many steps of the plain search each of this one's stands for.
    pub fn jumps_a_step(&self) -> f32 {
        if self.is_leaping { 3.5 } else { 1.0 }
    }

    pub fn note_edit(&mut self) {
        self.passing.tally = Tally::default();
        self.leaps.forget();
    }

    /// Runs the search to its end.
    #[inline(never)]
    pub fn finish(
        &mut self,
        maze: &Maze,
        frontier: &mut Frontier,
        scans: &mut Scans,
        log: &mut impl Log,
    ) -> End {
        let table = DirectionTable::of(maze);
        while let Some(cell) = frontier.take_next(log) {
            if frontier.is_goal(maze, cell) {
                return End::Found(match self.is_leaping {
                    true => self.leaps.route_to(maze, cell),
                    false => route_through_jumps(maze, &frontier.nodes, cell, |it| {
                        !frontier.nodes.is_new(it)
                    }),
                });
            } else if self.is_leaping {
                self.leaps.expand(maze, frontier, scans, cell, log);
            } else {
                let ways = frontier.nodes.square_ways_out(maze, cell);
                self.passing.expand(
                    maze,
                    frontier,
                    scans,
                    cell,
                    table.get(frontier.nodes.way_back(cell), ways),
                    log,
                );
            }
        }
        End::NoPath
    }
}
