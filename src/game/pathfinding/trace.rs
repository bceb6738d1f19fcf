//! A search's steps, kept so that any moment of it can be shown at once, forwards or backwards.
//!
//! Each cell holds the steps at which it joined and left the open list, which never change. Its
//! way can, when a cheaper one is found; only those changes are replayed.

use super::layer::{Arrow, Layer, Way};
use crate::game::view::Sheet;
use crate::maze::{Grid, Id, Maze};
use crate::solve::cost::{Cost, STRAIGHT, in_moves};
use crate::solve::{Event, Ranking, Route, Side};

/// A better way to an open cell. Once applied it holds the old way, so applying it again undoes it.
struct Revision {
    step: u32,
    side: Side,
    cell: Id,
    way: Way,
}

/// What is known about a cell at the step shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Facts {
    pub cell: Id,
    pub side: Side,
    pub parent: Option<Id>,
    pub g: Cost,
    pub h: Option<Cost>,
    /// `None` for a solver with no open list.
    pub f: Option<Cost>,
    pub opened: u32,
    pub expanded: Option<u32>,
    pub is_waiting: bool,
}

const SECOND_SIDE: u32 = 1 << 31;

pub(crate) struct Trace {
    grid: Grid,
    /// If so, a leap is through one, since JPS refuses such a maze.
    has_portals: bool,
    rankings: Vec<Ranking>,
    layers: [Option<Layer>; 2],
    /// The cell that each step took, with `SECOND_SIDE` set if that side took it.
    taken: Vec<u32>,
    /// How many cells are open before the first step, and after each.
    open_counts: Vec<u32>,
    /// Leaps between cells that do not touch: the step, from where, and to where.
    leaps: Vec<(u32, [Id; 2])>,
    revisions: Vec<Revision>,
    applied: usize,
    tickets: u32,
    step: u32,
    /// For a solver that walks, its way from the start to the cell that it stands in.
    stack: Vec<Id>,
}

impl Trace {
    pub fn new(maze: &Maze) -> Self {
        Self {
            grid: *maze.grid(),
            has_portals: !maze.portals().is_empty(),
            rankings: Vec::new(),
            layers: [None, None],
            taken: Vec::new(),
            open_counts: vec![0],
            leaps: Vec::new(),
            revisions: Vec::new(),
            applied: 0,
            tickets: 0,
            step: 0,
            stack: Vec::new(),
        }
    }

    pub fn set_rankings(&mut self, rankings: Vec<Ranking>) {
        self.rankings = rankings;
    }

    pub fn extend(&mut self, events: &[Event]) {
        for &event in events {
            match event {
                Event::Taken { side, cell } => self.take(side, cell),
                Event::Reached { side, cell, parent, g } => self.reach(side, cell, parent, g),
                Event::Dropped { side, cell } => {
                    // A walker backs up as the first part of its next step.
                    let step = self.len() + u32::from(self.walks());
                    self.layer_mut(side).leave(cell, step, false);
                    *self.open_count_mut() -= 1;
                }
            }
        }
    }

    fn take(&mut self, side: Side, cell: Id) {
        let (step, open) = (self.len() + 1, *self.open_count_mut());
        self.taken.push(cell | if side == Side::Second { SECOND_SIDE } else { 0 });
        self.open_counts.push(open);
        if self.walks() {
            return;
        }
        let layer = self.layer_mut(side);
        let was_open = layer.times(cell).joined().is_some();
        if !was_open {
            layer.join(
                cell,
                step,
                Way { parent: cell, arrow: Arrow::NONE, g: 0, ticket: 0 },
                false,
            );
        }
        layer.leave(cell, step, true);
        *self.open_count_mut() -= u32::from(was_open);
    }

    fn reach(&mut self, side: Side, cell: Id, parent: Id, g: Cost) {
        let (step, walks) = (self.len(), self.walks());
        let is_leap = parent != cell && self.grid.touching(parent, cell).is_none();
        self.leaps.extend(is_leap.then_some((step, [parent, cell])));
        let arrow = match is_leap {
            _ if parent == cell => Arrow::NONE,
            true if self.has_portals => Arrow::PORTAL,
            _ => Arrow::between(&self.grid, parent, cell),
        };
        self.tickets += 1;
        let way = Way { parent, arrow, g, ticket: self.tickets };
        if self.layer_mut(side).times(cell).joined().is_some() {
            self.revisions.push(Revision { step, side, cell, way });
        } else {
            self.layer_mut(side).join(cell, step, way, walks);
            *self.open_count_mut() += 1;
        }
    }

    fn open_count_mut(&mut self) -> &mut u32 {
        &mut self.open_counts[self.taken.len()]
    }

    fn layer_mut(&mut self, side: Side) -> &mut Layer {
        self.layers[side as usize].get_or_insert_with(|| Layer::new(self.grid))
    }

    /// Shows the search as it was after `step`, or at its end if it was over by then.
    pub fn seek(&mut self, step: u32) {
        self.step = step.min(self.len());
        while self.revisions.get(self.applied).is_some_and(|next| next.step <= self.step) {
            self.swap_revision(self.applied);
            self.applied += 1;
        }
        while self.revisions[..self.applied].last().is_some_and(|last| last.step > self.step) {
            self.applied -= 1;
            self.swap_revision(self.applied);
        }
        if self.walks() {
            self.restack();
        }
    }

    fn swap_revision(&mut self, index: usize) {
        let Revision { side, cell, way, .. } = self.revisions[index];
        self.revisions[index].way = self.layer_mut(side).way(cell);
        self.layer_mut(side).set_way(cell, way);
    }

    /// Follows parents from the current cell only until they meet the stack as it was.
    fn restack(&mut self) {
        // A walker that finds no route ends by backing out of every cell.
        let current = self.taken_at(self.step).filter(|_| self.open_counts[self.step as usize] > 0);
        let (Some((_, mut cell)), [Some(layer), _]) = (current, &self.layers) else {
            return self.stack.clear();
        };
        self.stack.resize((layer.way(cell).g / STRAIGHT) as usize + 1, Id::MAX);
        for place in self.stack.iter_mut().rev() {
            if std::mem::replace(place, cell) == cell {
                break;
            }
            cell = layer.way(cell).parent;
        }
    }

    /// How many steps have arrived.
    pub fn len(&self) -> u32 {
        self.taken.len() as u32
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
        self.rankings.first().is_some_and(Ranking::is_queue)
    }

    pub fn is_two_way(&self) -> bool {
        self.rankings.len() == 2
    }

    /// The cell that a step took. Steps count from 1.
    pub fn taken_at(&self, step: u32) -> Option<(Side, Id)> {
        let entry = self.taken.get(step.checked_sub(1)? as usize)?;
        Some((
            if entry & SECOND_SIDE == 0 { Side::Main } else { Side::Second },
            entry & !SECOND_SIDE,
        ))
    }

    pub fn stack(&self) -> &[Id] {
        &self.stack
    }

    /// How many cells are on the stack or in the open lists.
    pub fn waiting(&self) -> u32 {
        if self.walks() { self.stack.len() as u32 } else { self.open_counts[self.step as usize] }
    }

    /// How many different cells a solver that walks has stood in, over all that has arrived.
    pub fn visited(&self) -> u32 {
        self.tickets
    }

    /// The same up to the step shown, for one that never backs out of a cell.
    pub fn visited_so_far(&self) -> u32 {
        self.open_counts[self.step as usize]
    }

    /// The first cell of a cheapest route where a guess is above the true cost of the rest: the
    /// cell, the guess and that cost.
    pub fn overestimate(&self, maze: &Maze, cheapest: &Route) -> Option<(Id, f64, f64)> {
        let cells = cheapest.ids();
        let mut behind = 0.0;
        for (index, &cell) in cells.iter().enumerate() {
            let entered_by =
                index.checked_sub(1).and_then(|last| maze.move_between(cells[last], cell));
            behind += entered_by.map_or(0.0, |dir| maze.move_cost(dir, cell));
            // The second side guesses the way back to the start.
            for (ranking, rest) in self.rankings.iter().zip([cheapest.cost() - behind, behind]) {
                if let Some(guess) = ranking.h(cell).map(in_moves).filter(|&h| h > rest + 1e-6) {
                    return Some((cell, guess, rest));
                }
            }
        }
        None
    }

    /// The leaps made so far, oldest first.
    pub fn leaps(&self) -> impl DoubleEndedIterator<Item = [Id; 2]> {
        let made = self.leaps.partition_point(|&(step, _)| step <= self.step);
        self.leaps[..made].iter().map(|&(_, leap)| leap)
    }

    pub fn facts_on(&self, side: Side, cell: Id) -> Option<Facts> {
        let layer = self.layers[side as usize].as_ref()?;
        let (times, way, ranking) =
            (layer.times(cell), layer.way(cell), self.rankings.get(side as usize));
        Some(Facts {
            cell,
            side,
            opened: times.joined().filter(|&joined| joined <= self.step)?,
            expanded: times.taken().filter(|&taken| taken <= self.step),
            is_waiting: times.is_waiting_at(self.step),
            parent: Some(way.parent).filter(|&parent| parent != cell),
            g: way.g,
            h: ranking.and_then(|ranking| ranking.h(cell)),
            f: ranking.map(|ranking| ranking.f(way.g, cell)),
        })
    }

    /// Where both sides know a cell, the one that expanded it speaks.
    pub fn facts(&self, cell: Id) -> Option<Facts> {
        let sides = [Side::Second, Side::Main].into_iter();
        sides.filter_map(|side| self.facts_on(side, cell)).max_by_key(|f| f.expanded.is_some())
    }

    /// The cells from `cell` back to where its side began.
    pub fn way_back(&self, cell: Id) -> Vec<Id> {
        let layer = self.facts(cell).and_then(|facts| self.layers[facts.side as usize].as_ref());
        let parent = |&cell: &Id| Some(layer?.way(cell).parent).filter(|&parent| parent != cell);
        std::iter::successors(layer.map(|_| cell), parent).collect()
    }

    /// The side whose turn is next.
    pub fn next_side(&self) -> Side {
        let next = self.taken_at(self.step + 1).filter(|_| self.is_two_way());
        next.map_or(Side::Main, |(side, _)| side)
    }

    /// The top of the stack, or the first of the open list in the order that they will be taken.
    pub fn upcoming(&self, most: usize) -> Vec<Facts> {
        let side = self.next_side();
        let facts = |cell| self.facts_on(side, cell);
        let (Some(layer), Some(ranking)) =
            (&self.layers[side as usize], self.rankings.get(side as usize))
        else {
            return self.stack.iter().rev().take(most).filter_map(|&cell| facts(cell)).collect();
        };
        let rank = |cell| {
            let Way { g, ticket, .. } = layer.way(cell);
            (ranking.f(g, cell), if ranking.is_queue() { ticket } else { !ticket }, cell)
        };
        let mut open: Vec<_> = layer.waiting_at(self.step).map(rank).collect();
        if open.len() > most {
            open.select_nth_unstable(most);
            open.truncate(most);
        }
        open.sort_unstable();
        open.into_iter().filter_map(|(.., cell)| facts(cell)).collect()
    }

    /// Each side's texture, if that side has done anything.
    pub fn sheets_mut(&mut self) -> [Option<&mut Sheet<2>>; 2] {
        self.layers.each_mut().map(|layer| layer.as_mut().map(|layer| &mut layer.sheet))
    }
}
