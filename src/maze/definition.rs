//! The `Maze` type: its flat arrays, and the calls that keep them consistent.
//!
//! The other files of this folder add its moves, ends, portals, tunnels and edits.

use std::collections::BTreeMap;
use std::fmt;

use super::cell_data::{CellData, GOAL, OUTSIDE, Tunnels, set_bits};
use super::{Cell, Diagonals, Dir, Dirs, Grid, Id, Shape, Terrain, UnitRules};

/// A grid of cells with thin walls, solid tiles, costs, portals and tunnels, a start and its goals.
#[derive(Clone, PartialEq, Eq)]
pub struct Maze {
    pub(super) grid: Grid,
    pub(super) cells: Vec<CellData>,
    pub(super) diagonals: Diagonals,
    pub(super) start: Id,
    pub(super) goals: Vec<Id>,
    pub(super) portals: Vec<[Id; 2]>,
    pub(super) partners: BTreeMap<Id, Id>,
    pub(super) tunnels: Tunnels,
    /// Plain, unless this is the map of one kind of unit.
    pub(super) rules: UnitRules,
    // Counted as they change, so that nobody scans millions of cells to ask.
    pub(super) thin_walls: u32,
    pub(super) outside_cells: u32,
    pub(super) cells_by_cost: [u32; 10],
}

impl Maze {
    /// The shape of its cells.
    pub fn shape(&self) -> Shape {
        self.grid.shape()
    }

    /// Nearly all that a copy of it takes.
    #[cfg(feature = "game")]
    pub(crate) fn bytes_of_cells(&self) -> usize {
        size_of_val(self.cells.as_slice())
    }

    /// The number of columns or, in a polar maze, of cells in the outer ring.
    pub fn width(&self) -> u32 {
        self.grid.width()
    }

    /// The number of rows or, in a polar maze, of rings with the centre counted as one.
    pub fn height(&self) -> u32 {
        self.grid.height()
    }

    /// Every cell in reading order, solid ones too, but for those that a mask removed.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.grid.ids().filter(|&id| !self.is_outside(id)).map(|id| self.grid.cell(id))
    }

    /// The cells that share a side with `cell`, whatever stands between.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let ids = self.grid.id(cell).into_iter().flat_map(|id| self.neighbour_ids(id));
        ids.map(|id| self.grid.cell(id))
    }

    /// The number of the tile at `cell`, from 1 to 9; `None` if it is solid or outside the maze.
    /// Entering it costs that, unless [a unit's rules](UnitRules) say otherwise.
    pub fn cost(&self, cell: Cell) -> Option<u8> {
        self.open_id(cell).ok().map(|id| self.entry_cost(id))
    }

    /// The rule for diagonal moves.
    pub fn diagonals(&self) -> Diagonals {
        self.diagonals
    }

    /// Changes the rule for diagonal moves. Only squares have any, so other shapes stay as they are.
    pub fn set_diagonals(&mut self, rule: Diagonals) {
        if self.grid.is_square() {
            self.diagonals = rule;
        }
    }

    /// Floor everywhere, and no walls.
    pub(crate) fn open(grid: Grid) -> Self {
        Self::filled(grid, false, Terrain::FLOOR)
    }

    /// Floor everywhere, with a thin wall between every two cells.
    pub(crate) fn walled(grid: Grid) -> Self {
        Self::filled(grid, true, Terrain::FLOOR)
    }

    /// Solid everywhere. Whoever opens it up must then place the start and goal.
    pub(crate) fn solid(grid: Grid) -> Self {
        Self::filled(grid, false, Terrain::SOLID)
    }

    pub(super) fn filled(grid: Grid, walled: bool, terrain: Terrain) -> Self {
        let mut cells = Vec::with_capacity(grid.len() as usize);
        for y in 0..grid.height() {
            let data = |x| CellData::new(grid.sides(Cell::new(x, y)).bits(), walled, terrain);
            let row = grid.row(y);
            match grid.shape() {
                Shape::Polar => cells.resize(row.end as usize, data(0)),
                // Away from the top and the bottom, every other shape repeats after two rows.
                _ if y > 2 && y + 1 < grid.height() => {
                    cells.extend_from_within(grid.at(0, y - 2) as usize..grid.at(0, y - 1) as usize)
                }
                _ => cells.extend((0..row.len() as u32).map(data)),
            }
        }
        let mut maze = Self {
            grid,
            cells,
            diagonals: Diagonals::Never,
            start: 0,
            goals: Vec::new(),
            portals: Vec::new(),
            partners: BTreeMap::new(),
            tunnels: Tunnels::default(),
            rules: UnitRules::new(),
            thin_walls: if walled { grid.inner_sides() } else { 0 },
            outside_cells: 0,
            cells_by_cost: [0; 10],
        };
        maze.cells_by_cost[terrain.cost() as usize] = grid.len();
        maze.place_ends(0, &[grid.len() - 1]);
        maze
    }

    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(super) fn data(&self, id: Id) -> CellData {
        self.cells[id as usize]
    }

    /// The sides of a cell that have another cell beyond them.
    pub(crate) fn sides(&self, id: Id) -> Dirs {
        Dirs::from_bits(self.data(id).sides)
    }

    /// The cells beyond those sides, whatever stands between.
    pub(crate) fn neighbour_ids(&self, id: Id) -> impl Iterator<Item = Id> + use<> {
        let grid = self.grid;
        self.sides(id).into_iter().map(move |side| grid.step(id, side))
    }

    /// The sides with a thin wall. The outer wall is not among them: it is always there.
    pub(crate) fn walls(&self, id: Id) -> Dirs {
        Dirs::from_bits(self.data(id).walls)
    }

    /// The sides that can be crossed.
    pub(crate) fn exits(&self, id: Id) -> Dirs {
        Dirs::from_bits(self.data(id).exits)
    }

    /// The exits of so many cells that are evenly spaced, and whether each is a goal.
    #[inline(always)]
    pub(crate) fn exits_and_goals(
        &self,
        first: Id,
        stride: u32,
        count: u32,
    ) -> impl Iterator<Item = (Dirs, bool)> {
        let cells = &self.cells[first as usize..=(first + (count - 1) * stride) as usize];
        let read = |cell: &CellData| (Dirs::from_bits(cell.exits), cell.contents & GOAL != 0);
        cells.iter().step_by(stride as usize).map(read)
    }

    /// Whatever is not open counts as solid here.
    pub(crate) fn terrain(&self, id: Id) -> Terrain {
        if self.is_open(id) { self.data(id).terrain() } else { Terrain::SOLID }
    }

    pub(super) fn is_solid(&self, id: Id) -> bool {
        self.data(id).terrain() == Terrain::SOLID
    }

    pub(crate) fn is_open(&self, id: Id) -> bool {
        self.data(id).terrain().is_open()
    }

    pub(crate) fn entry_cost(&self, id: Id) -> u8 {
        self.data(id).terrain().cost()
    }

    /// What entering a cell costs the unit that this map is for.
    #[inline(always)]
    pub(crate) fn price(&self, id: Id) -> u32 {
        self.rules.price(self.data(id).terrain())
    }

    /// That of the cheapest open cell.
    pub(crate) fn least_price(&self) -> u32 {
        let present = (1..=9).filter(|&terrain| self.cells_by_cost[usize::from(terrain)] > 0);
        present.filter_map(|terrain| self.rules.cost(terrain)).min().unwrap_or(1)
    }

    pub(crate) fn is_on_border(&self, id: Id) -> bool {
        match self.grid.is_square() {
            true => self.sides(id) != Dirs::STRAIGHT,
            false => !self.border_sides(id).is_empty(),
        }
    }

    /// The sides of a cell that are part of the outer wall, or of the edge of the mask.
    pub(crate) fn border_sides(&self, id: Id) -> Dirs {
        self.grid.all_sides(self.grid.cell(id)).without(self.sides(id))
    }

    /// Whether a mask removed the cell. It is not open, and no cell has a side towards it.
    pub(crate) fn is_outside(&self, id: Id) -> bool {
        self.data(id).contents & OUTSIDE != 0
    }

    #[cfg(feature = "files")]
    pub(crate) fn is_masked(&self) -> bool {
        self.outside_cells > 0
    }

    /// Whether exactly one legal move leaves the cell.
    #[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
    pub(crate) fn is_dead_end(&self, id: Id) -> bool {
        self.ways_out(id).len() == 1
    }

    pub(crate) fn open_cells(&self) -> u32 {
        self.grid.len() - self.cells_by_cost[0]
    }

    pub(crate) fn thin_walls(&self) -> u32 {
        self.thin_walls
    }

    pub(crate) fn is_tile_map(&self) -> bool {
        self.thin_walls == 0 && self.grid.is_square()
    }

    /// The cost of entering the cheapest open cell.
    pub(crate) fn least_cost(&self) -> u8 {
        (1..=9).find(|&cost| self.cells_by_cost[cost as usize] > 0).unwrap_or(1)
    }

    #[cfg(feature = "game")]
    pub(crate) fn has_mud(&self) -> bool {
        self.cells_by_cost[1] < self.open_cells()
    }

    pub(crate) fn has_equal_costs(&self) -> bool {
        self.cells_by_cost[self.least_cost() as usize] == self.open_cells()
    }

    /// Builds or breaks the thin wall on one of a cell's [`sides`](Self::sides). A tunnel goes with
    /// either of its rails.
    #[inline(always)]
    pub(crate) fn set_side(&mut self, id: Id, side: Dir, standing: bool) {
        self.set_plain_side(id, side, standing);
        if self.tunnel_count() > 0 {
            self.fill_in_spoiled(id);
        }
    }

    #[inline(always)]
    pub(super) fn set_plain_side(&mut self, id: Id, side: Dir, standing: bool) {
        debug_assert!(self.sides(id).has(side));
        let other = self.grid.step(id, side);
        self.thin_walls += u32::from(standing);
        self.thin_walls -= u32::from(self.walls(id).has(side));
        let back = self.grid.back(id, side);
        let crossable = !standing && self.data(id).terrain().joins(self.data(other).terrain());
        for (id, side) in [(id, side), (other, back)] {
            let (data, bit) = (&mut self.cells[id as usize], Dirs::from(side).bits());
            set_bits(&mut data.walls, bit, standing);
            set_bits(&mut data.exits, bit, crossable);
        }
    }

    /// Breaks one of a cell's [`plain_walls`](Self::plain_walls), and gives the cell beyond it.
    #[inline(always)]
    pub(crate) fn carve(&mut self, id: Id, side: Dir) -> Id {
        self.set_plain_side(id, side, false);
        self.grid.step(id, side)
    }

    /// Changes what a cell is made of. The caller keeps the start and goals off solid tiles.
    pub(crate) fn set_terrain(&mut self, id: Id, terrain: Terrain) {
        debug_assert!(!self.is_outside(id));
        if !terrain.is_open() {
            self.remove_portal_at(id);
        }
        self.cells_by_cost[self.entry_cost(id) as usize] -= 1;
        self.cells_by_cost[terrain.cost() as usize] += 1;
        self.cells[id as usize].set_terrain(terrain);
        for side in self.sides(id).without(self.walls(id)) {
            self.set_plain_side(id, side, false);
        }
        if self.tunnel_count() > 0 {
            self.fill_in_spoiled(id);
        }
    }

    /// Takes a cell out of the maze permanently, before any tunnel is dug. The caller then places
    /// the start and goals.
    pub(crate) fn remove(&mut self, id: Id) {
        debug_assert_eq!(self.tunnel_count(), 0);
        self.remove_portal_at(id);
        self.cells_by_cost[self.entry_cost(id) as usize] -= 1;
        self.cells_by_cost[0] += 1;
        for side in self.sides(id) {
            self.thin_walls -= u32::from(self.walls(id).has(side));
            let (other, back) = (self.grid.step(id, side), self.grid.back(id, side));
            let CellData { sides, walls, exits, .. } = &mut self.cells[other as usize];
            for byte in [sides, walls, exits] {
                set_bits(byte, Dirs::from(back).bits(), false);
            }
        }
        let data = &mut self.cells[id as usize];
        data.set_terrain(Terrain::SOLID);
        *data = CellData { sides: 0, walls: 0, exits: 0, contents: data.contents | OUTSIDE };
        self.outside_cells += 1;
    }
}

impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Maze")
            .field("shape", &self.shape())
            .field("width", &self.width())
            .field("height", &self.height())
            .field("start", &self.start())
            .field("goals", &self.goals().collect::<Vec<_>>())
            .field("diagonals", &self.diagonals)
            .finish_non_exhaustive()
    }
}
