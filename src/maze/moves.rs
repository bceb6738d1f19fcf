//! The rules of movement, for the player and the solvers alike.

use std::f64::consts::SQRT_2;

use super::{Cell, Diagonals, Dir, Dirs, Id, Maze};

impl Maze {
    /// Every legal move out of `cell` with its cost, in the order that solvers try them.
    pub fn moves(&self, cell: Cell) -> impl Iterator<Item = (Cell, f64)> {
        let moves = self.grid.id(cell).into_iter().flat_map(|id| self.moves_from(id));
        moves.map(|(dir, to)| (self.grid.cell(to), self.move_cost(dir, to)))
    }

    pub(crate) fn moves_from(&self, from: Id) -> impl Iterator<Item = (Dir, Id)> {
        self.ways_out(from).into_iter().map(move |dir| (dir, self.follow(from, dir)))
    }

    /// The directions of every legal move. Each can also be made backwards.
    #[inline(always)]
    pub(crate) fn ways_out(&self, from: Id) -> Dirs {
        let ways = self.exits(from).union(self.links_from(from));
        match self.diagonals {
            Diagonals::Never => ways,
            Diagonals::NoCorners => ways.union(self.square_ways_out(from)),
            Diagonals::OneCorner | Diagonals::Squeeze => ways.union(self.corner_cuts(from)),
        }
    }

    /// The moves out of a square that touch no corner, whatever the rule for diagonals.
    #[inline(always)]
    pub(crate) fn square_ways_out(&self, from: Id) -> Dirs {
        let [one, other] = self.ways_round(from);
        self.exits(from).union(one.among(other))
    }

    /// Whether `dir` is one of those.
    #[inline(always)]
    pub(crate) fn can_move_squarely(&self, from: Id, dir: Dir) -> bool {
        let leaves = |cell, dir: Dir| dir.sides().without(self.exits(cell)).is_empty();
        let can_leave = leaves(from, dir);
        let next = self.grid.square_step(from, dir).min(self.grid.len() - 1);
        can_leave & leaves(next, dir.opposite())
    }

    /// Where a legal move leads.
    #[inline(always)]
    pub(crate) fn follow(&self, from: Id, dir: Dir) -> Id {
        if dir.link().is_some() { self.far_end(from, dir) } else { self.grid.step(from, dir) }
    }

    /// Whether the legal move from one cell to another is a diagonal.
    #[inline]
    pub(crate) fn is_diagonal_move(&self, from: Id, to: Id) -> bool {
        if self.diagonals == Diagonals::Never {
            return false;
        }
        let (one, other) = (self.grid.square_cell(from), self.grid.square_cell(to));
        (one.x.abs_diff(other.x) == 1) & (one.y.abs_diff(other.y) == 1)
    }

    /// The legal move from one cell to another, if there is one.
    pub(crate) fn move_between(&self, from: Id, to: Id) -> Option<Dir> {
        self.moves_from(from).find(|&(_, next)| next == to).map(|(dir, _)| dir)
    }

    pub(crate) fn move_cost(&self, dir: Dir, entered: Id) -> f64 {
        let length = if self.grid.is_diagonal(dir) { SQRT_2 } else { 1.0 };
        self.straight_cost(dir, entered) as f64 * length
    }

    /// What a move costs, but for the length of a diagonal. A tunnel costs 1 more than entering.
    #[inline(always)]
    pub(crate) fn straight_cost(&self, dir: Dir, entered: Id) -> u64 {
        u64::from(self.price(entered)) + u64::from(dir.is_tunnel())
    }

    /// The open cells that are beside `target`, which may be solid: those from which a move would
    /// enter it if it were like them. Links do not count.
    pub(crate) fn cells_beside(&self, target: Id) -> impl Iterator<Item = Id> {
        let unwalled = self.sides(target).without(self.walls(target));
        let is_way_round = move |first: Dir, second: Dir| {
            unwalled.has(first) && self.exits(self.grid.step(target, first)).has(second)
        };
        let is_beside_corner = move |dir: Dir| {
            let (across, along) = dir.parts();
            let (one, other) = (is_way_round(across, along), is_way_round(along, across));
            let is_solid =
                |side| self.grid.beyond(target, side).is_some_and(|it| self.is_solid(it));
            match self.diagonals {
                Diagonals::Never => false,
                Diagonals::NoCorners => one && other,
                Diagonals::OneCorner => one || other,
                Diagonals::Squeeze => one || other || (is_solid(across) && is_solid(along)),
            }
        };
        let ways = unwalled.union(self.grid.diagonals().keep(is_beside_corner));
        ways.into_iter().map(move |dir| self.grid.step(target, dir)).filter(|&it| self.is_open(it))
    }

    /// Whether the fewest moves are always the least cost.
    #[cfg(feature = "game")]
    pub(crate) fn has_equal_moves(&self) -> bool {
        self.has_equal_costs() && self.diagonals == Diagonals::Never && self.tunnel_count() == 0
    }

    /// The diagonals with a way round that begins horizontally, and those with one that begins
    /// vertically. It does all four at once without branching, as a search calls it for every cell.
    #[inline(always)]
    fn ways_round(&self, from: Id) -> [Dirs; 2] {
        let exits = self.exits(from);
        // Past the border this is some other cell, or none, and no exit leads there.
        let beyond = |side| self.cells.get(self.grid.square_step(from, side) as usize);
        let turns = |side: Dir| {
            let onward = Dirs::from_bits(beyond(side).map_or(0, |cell| cell.exits));
            onward.diagonals_after(side)
        };
        let across = turns(Dir::RIGHT).union(turns(Dir::LEFT));
        let along = turns(Dir::DOWN).union(turns(Dir::UP));
        let [begun_across, begun_along] = exits.diagonals_begun();
        [across.among(begun_across), along.among(begun_along)]
    }

    /// The diagonals under the two rules that let a move touch a corner.
    fn corner_cuts(&self, from: Id) -> Dirs {
        let [one, other] = self.ways_round(from);
        let round = one.union(other);
        if self.diagonals != Diagonals::Squeeze {
            return round;
        }
        round.union(Dirs::DIAGONAL.without(round).keep(|dir| self.is_squeeze(from, dir)))
    }

    fn is_squeeze(&self, from: Id, dir: Dir) -> bool {
        let (across, along) = dir.parts();
        let beside = |dir| self.grid.step(from, dir);
        [across, along].iter().all(|&s| self.sides(from).has(s) && self.is_solid(beside(s)))
            && self.terrain(from).joins(self.terrain(beside(dir)))
    }
}
