//! A search's steps, kept so that any moment of it can be shown at once, forwards or backwards.
//!
//! Each cell holds the steps at which it joined and left the open list. Only later changes are
//! replayed: a cheaper way to it, or its being opened again, as in iterative deepening.
//!
//! A cell here is whatever the search numbers: a maze's cell, a graph's node, or a state.

use super::open_counts::OpenCounts;
use super::passes::{Pass, Passes};
use super::side_history::{Arrow, SideHistory};
use super::taken_cells::TakenCells;
use super::visits::Visits;
use super::ways::{FoundAt, Way};
use crate::game::board::CellTexture;
use crate::game::prelude::*;
use crate::problem::StateSpace;
use crate::solve::cost::{STRAIGHT, in_moves};
use crate::solve::{Event, Ranking, Ties};

/// What is known about a state at the step shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Facts {
    pub state: Id,
    pub place: Id,
    pub side: Side,
    /// A state.
    pub parent: Option<Id>,
    pub g: Cost,
    pub h: Option<Cost>,
    /// `None` for a solver that goes by no such number.
    pub f: Option<Cost>,
    pub opened: u32,
    pub expanded: Option<u32>,
    pub is_waiting: bool,
}

pub(crate) struct Trace {
    pub problem: Problem,
    /// The one that is searched, once its task has sent it.
    pub space: Arc<dyn StateSpace>,
    /// `None` where states are just places.
    pub(super) visits: Option<Visits>,
    /// The maze's if its cells are what is searched. Otherwise it only makes room for the numbers.
    grid: Grid,
    is_of_cells: bool,
    /// One more than the highest number so far.
    numbered: Id,
    /// The ends of each portal, both ways round.
    portals: HashSet<[Id; 2]>,
    /// If so, nothing is a jump, since JPS refuses such a maze.
    has_links: bool,
    pub rankings: Vec<Ranking>,
    /// What f is, for a solver that walks in passes.
    pub bounded_by: Option<Ranking>,
    /// The course's tie-break, if it has one.
    pub ties: Option<Ties>,
    passes: Passes,
    /// Each step at which more cells were waiting than ever before: first one, then two, and so on.
    peaks: Vec<u32>,
    sides: [Option<SideHistory>; 2],
    taken: TakenCells,
    open_counts: OpenCounts,
    /// The jumps of JPS: the step, from where, and to where.
    jumps: Vec<(u32, [Id; 2])>,
    visited: u32,
    /// For the next way that is found.
    found_at: FoundAt,
    step: u32,
    /// For a solver that walks, its way from the start to the cell that it stands in.
    stack: Vec<Id>,
}

impl Trace {
    pub fn new(problem: &Problem, has_states: bool) -> Self {
        let (map, maze) = (&problem.map, problem.map.maze().filter(|_| !has_states));
        let numbers = if has_states { MAX_GAME_SIDE.pow(2) } else { map.len() };
        let portals = maze.iter().flat_map(|maze| maze.portal_ids());
        Self {
            problem: problem.clone(),
            space: map.space(),
            visits: has_states.then(|| Visits::new(map)),
            grid: maze.map_or_else(|| Grid::for_numbers(numbers), |maze| *maze.grid()),
            is_of_cells: maze.is_some(),
            numbered: 0,
            portals: portals.flat_map(|&[a, b]| [[a, b], [b, a]]).collect(),
            has_links: maze.is_some_and(|maze| maze.has_links()),
            rankings: Vec::new(),
            bounded_by: None,
            ties: None,
            passes: Passes::default(),
            peaks: Vec::new(),
            sides: [None, None],
            taken: TakenCells::new(map),
            open_counts: default(),
            jumps: Vec::new(),
            visited: 0,
            found_at: default(),
            step: 0,
            stack: Vec::new(),
        }
    }

    pub fn extend(&mut self, events: &[Event]) {
        for &event in events {
            match event {
                Event::Taken { side, cell } => self.take(side, cell),
                Event::Reached { side, cell, parent, g } => self.reach(side, cell, parent, g),
                Event::Pass { bound } => self.passes.begin(self.len() + 1, bound),
                Event::Dropped { side, cell } => {
                    // A walker backs up as the first part of its next step.
                    let step = self.len() + u32::from(self.walks());
                    self.history_mut(side).leave(cell, step, false);
                    self.open_counts.latest -= 1;
                }
            }
        }
    }

    fn take(&mut self, side: Side, cell: Id) {
        let step = self.len() + 1;
        self.found_at = FoundAt { step, earlier: 0 };
        self.taken.push(side, cell);
        self.visits.iter_mut().for_each(|visits| visits.take(self.space.place(cell)));
        self.open_counts.end_step();
        if self.walks() {
            return;
        }
        let history = self.history_mut(side);
        let times = history.latest_times(cell);
        // A student's search may take a cell again, which changes nothing.
        if times.taken().is_some() {
            return;
        }
        let was_open = times.is_open();
        if !was_open {
            let from_nowhere = Way { parent: cell, g: 0, found_at: FoundAt { step, earlier: 0 } };
            history.join(cell, from_nowhere, Arrow::NONE, false);
        }
        history.leave(cell, step, true);
        self.open_counts.latest -= u32::from(was_open);
    }

    fn reach(&mut self, side: Side, cell: Id, parent: Id, g: Cost) {
        let (step, walks) = (self.len(), self.walks());
        self.numbered = self.numbered.max(cell + 1);
        self.visits.iter_mut().for_each(|visits| visits.reach(self.space.place(cell), cell));
        let is_apart =
            self.is_of_cells && parent != cell && self.grid.touching(parent, cell).is_none();
        self.jumps.extend((is_apart && !self.has_links).then_some((step, [parent, cell])));
        let arrow = match is_apart {
            _ if parent == cell || !self.is_of_cells => Arrow::NONE,
            true if self.portals.contains(&[parent, cell]) => Arrow::PORTAL,
            _ => Arrow::between(&self.grid, parent, cell),
        };
        let way = Way { parent, g, found_at: self.found_at };
        self.found_at.earlier += 1;
        let times = self.history_mut(side).latest_times(cell);
        if times.is_open() {
            self.history_mut(side).improve(cell, way, arrow);
        } else {
            self.visited += u32::from(times.joined().is_none());
            self.history_mut(side).join(cell, way, arrow, walks);
            self.open_counts.latest += 1;
            let open = self.open_counts.latest;
            self.passes.note_depth(open);
            if open as usize > self.peaks.len() {
                self.peaks.push(step);
            }
        }
    }

    fn history_mut(&mut self, side: Side) -> &mut SideHistory {
        self.sides[side as usize].get_or_insert_with(|| SideHistory::new(self.grid))
    }

    /// Shows the search as it was after `step`, or at its end if it was over by then.
    pub fn seek(&mut self, step: u32) {
        self.step = step.min(self.len());
        self.visits.iter_mut().for_each(|visits| visits.seek(self.step));
        for side in self.sides.iter_mut().flatten() {
            // A cell on the old stack may have another parent now.
            if side.seek(self.step) {
                self.stack.clear();
            }
        }
        if self.walks() {
            self.restack();
        }
    }

    /// Follows parents from the current cell only until they meet the stack as it was.
    fn restack(&mut self) {
        // A walker that finds no route ends by backing out of every cell.
        let has_backed_out = self.step == self.len() && self.open_counts.after(self.step) == 0;
        let current = if has_backed_out { None } else { self.taken_at(self.step) };
        let (Some((_, mut cell)), [Some(history), _]) = (current, &self.sides) else {
            return self.stack.clear();
        };
        let depth = self.passes.depth_at(self.step).map(Cost::from);
        self.stack.resize(depth.unwrap_or(history.way(cell).g / STRAIGHT + 1) as usize, Id::MAX);
        for place in self.stack.iter_mut().rev() {
            if std::mem::replace(place, cell) == cell {
                break;
            }
            cell = history.way(cell).parent;
        }
    }

    /// How many steps have arrived.
    pub fn len(&self) -> u32 {
        self.taken.len()
    }

    /// The step shown.
    pub fn step(&self) -> u32 {
        self.step
    }

    /// Whether the solver keeps a stack instead of an open list.
    pub fn walks(&self) -> bool {
        self.rankings.is_empty()
    }

    pub fn is_queue(&self) -> bool {
        self.rankings
            .first()
            .is_some_and(|it| it.counts_moves() && it.ties(self.ties) == Ties::Oldest)
    }

    pub fn is_two_way(&self) -> bool {
        self.rankings.len() == 2
    }

    /// The cell that a step took. Steps count from 1.
    pub fn taken_at(&self, step: u32) -> Option<(Side, Id)> {
        self.taken.at(step)
    }

    pub fn stack(&self) -> &[Id] {
        &self.stack
    }

    /// How many cells are on the stack or in the open lists.
    pub fn waiting(&self) -> u32 {
        if self.walks() { self.stack.len() as u32 } else { self.open_counts.after(self.step) }
    }

    /// The most that have been, up to the step shown.
    pub fn peak_waiting(&self) -> u32 {
        self.peaks.partition_point(|&step| step <= self.step) as u32
    }

    /// The pass of iterative deepening that is shown.
    pub fn pass(&self) -> Option<Pass> {
        self.passes.at(self.step)
    }

    /// Cells that were last entered before this step belong to an earlier pass, and are not shown.
    pub fn first_step_shown(&self) -> u32 {
        self.pass().map_or(0, |pass| pass.first_step)
    }

    /// How many different cells a solver that walks has stood in, over all that has arrived.
    pub fn visited(&self) -> u32 {
        self.visited
    }

    /// The same up to the step shown, for one that never backs out of a cell.
    pub fn visited_so_far(&self) -> u32 {
        self.open_counts.after(self.step)
    }

    /// One more than the highest number of a state that has arrived.
    pub fn numbered(&self) -> Id {
        self.numbered
    }

    /// A g, h or f as people read it.
    pub fn amount(&self, cost: Cost) -> f64 {
        if self.counts_moves() { in_moves(cost) } else { self.problem.map.amount(cost) }
    }

    /// Whether g is a number of moves, and not their cost.
    pub fn counts_moves(&self) -> bool {
        self.rankings.first().or(self.bounded_by.as_ref()).is_none_or(Ranking::counts_moves)
    }

    /// The jumps made so far, oldest first.
    pub fn jumps(&self) -> impl DoubleEndedIterator<Item = [Id; 2]> {
        let made = self.jumps.partition_point(|&(step, _)| step <= self.step);
        self.jumps[..made].iter().map(|&(_, jump)| jump)
    }

    pub fn facts_on(&self, side: Side, cell: Id) -> Option<Facts> {
        let history = self.sides[side as usize].as_ref()?;
        let (times, way) = (history.times(cell), history.way(cell));
        let ranking = self.rankings.get(side as usize).or(self.bounded_by.as_ref());
        Some(Facts {
            state: cell,
            side,
            opened: times
                .joined()
                .filter(|it| (self.first_step_shown()..=self.step).contains(it))?,
            expanded: times.taken().filter(|&taken| taken <= self.step),
            is_waiting: times.is_waiting_at(self.step),
            parent: Some(way.parent).filter(|&parent| parent != cell),
            g: way.g,
            place: self.place(cell),
            h: ranking.and_then(|ranking| ranking.h(&*self.space, cell)),
            f: ranking.map(|ranking| ranking.f(&*self.space, way.g, cell)),
        })
    }

    /// The step that found the way which a cell has now.
    pub(super) fn way_found_at(&self, side: Side, cell: Id) -> Option<u32> {
        let history = self.sides[side as usize].as_ref().filter(|_| cell < self.numbered)?;
        history.times(cell).joined().map(|_| history.way(cell).found_at.step)
    }

    pub(super) fn waiting_states(&self, side: Side) -> impl Iterator<Item = Id> {
        self.sides[side as usize].iter().flat_map(|history| history.waiting_at(self.step))
    }

    /// The side whose turn is next.
    pub fn next_side(&self) -> Side {
        match self.taken_at(self.step + 1) {
            Some((side, _)) if self.is_two_way() => side,
            _ => Side::Main,
        }
    }

    /// The top of the stack, or the first of the open list in the order that they will be taken,
    /// and how long all of it is.
    pub fn upcoming(&self, most: usize) -> (Vec<Facts>, usize) {
        let side = self.next_side();
        let facts = |cell| self.facts_on(side, cell);
        let history = self.sides[side as usize].as_ref();
        let Some((history, ranking)) = history.zip(self.rankings.get(side as usize)) else {
            let top = self.stack.iter().rev().take(most).filter_map(|&cell| facts(cell));
            return (top.collect(), self.stack.len());
        };
        let rank = |cell| {
            let Way { g, found_at, .. } = history.way(cell);
            let age = u64::from(found_at.step) << 32 | u64::from(found_at.earlier);
            let tie_break = match ranking.ties(self.ties) {
                Ties::Oldest => age,
                Ties::Newest => !age,
                Ties::Alphabetical => {
                    u64::from(self.space.alphabetical_rank(cell)) << 32 | u64::from(!cell)
                }
            };
            (ranking.f(&*self.space, g, cell), tie_break, cell)
        };
        let mut open: Vec<_> = history.waiting_at(self.step).map(rank).collect();
        let length = open.len();
        if length > most {
            open.select_nth_unstable(most);
            open.truncate(most);
        }
        open.sort_unstable();
        (open.into_iter().filter_map(|(.., cell)| facts(cell)).collect(), length)
    }

    /// Each side's texture, if that side has done anything in a maze.
    pub fn textures(&self) -> [Option<&CellTexture<2>>; 2] {
        match &self.visits {
            Some(visits) => [visits.texture.as_ref(), None],
            None => self.sides.each_ref().map(|side| side.as_ref().map(|side| &side.texture)),
        }
    }

    /// The steps between which those shade a cell, from faint to strong.
    pub fn shaded_steps(&self) -> [u32; 2] {
        match &self.visits {
            Some(visits) => [0, visits.highest_count()],
            None => [self.first_step_shown(), self.step],
        }
    }
}
