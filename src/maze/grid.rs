//! The shape of a maze: which cells there are and which of them touch.

use std::ops::Range;

use super::{Cell, Dir, Dirs, Id, MazeError, Shape, rings};

/// The most cells along a side of any maze. A polar one has at most half as many rings.
pub(crate) const MAX_SIDE: u32 = 4096;

/// The bits of the largest cell number plus those of the largest width. With this precision,
/// multiplying by `per_width` always gives the exact quotient.
const PER_WIDTH_BITS: u32 = 3 * MAX_SIDE.ilog2();

/// Rows of cells, numbered in reading order. The rows of a polar grid are its rings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    shape: Shape,
    width: u32,
    height: u32,
    len: u32,
    diagonals: Dirs,
    /// What a step in each compass direction adds to the number of a square or a triangle.
    offsets: [i32; 8],
    /// Whether `offsets` applies. A flag is quicker to test than a match on the shape.
    steps_evenly: bool,
    /// One over the width, rounded up, since multiplying is quicker than dividing.
    per_width: u64,
}

impl Grid {
    /// A grid of squares.
    pub fn new(width: u32, height: u32) -> Result<Self, MazeError> {
        Self::within(width.into(), height.into(), MAX_SIDE)
    }

    /// Rows with room for so many numbers, for things that are kept as cells are but have no place.
    #[cfg(feature = "files")]
    pub fn for_numbers(count: u32) -> Self {
        let width = count.min(MAX_SIDE / 2);
        Self::new(width, count.div_ceil(width)).expect("no search has so many nodes")
    }

    /// At most `limit` squares a side. It allocates nothing, so call it first to check a size.
    pub fn within(width: u64, height: u64, limit: u32) -> Result<Self, MazeError> {
        Self::shaped(Shape::Square, width, height, limit)
    }

    /// A grid of any shape, with a [`size`](Self::size) that keeps within `limit`.
    pub fn shaped(shape: Shape, width: u64, height: u64, limit: u32) -> Result<Self, MazeError> {
        let limit = limit.min(MAX_SIDE);
        let fits = |most: u32| [width, height].iter().all(|side| (1..=most.into()).contains(side));
        match shape {
            Shape::Polar if width != height => return Err(MazeError::NotRings { width, height }),
            Shape::Polar if !fits(limit / 2) => {
                return Err(MazeError::Rings { rings: height, limit: limit / 2 });
            }
            _ if !fits(limit) => return Err(MazeError::Size { width, height, limit }),
            Shape::Triangle if width < 2 => return Err(MazeError::NarrowTriangles),
            _ => {}
        }
        let (width, height) = (width as u32, height as u32);
        let (width, height, len) = match shape {
            Shape::Polar => (rings::length(height), height + 1, rings::first_id(height + 1)),
            _ => (width, height, width * height),
        };
        let offsets = std::array::from_fn(|index| {
            let (dx, dy) = Dir::from_index(index as u8).delta();
            dy * width as i32 + dx
        });
        let diagonals = if shape == Shape::Square { Dirs::DIAGONAL } else { Dirs::NONE };
        let steps_evenly = matches!(shape, Shape::Square | Shape::Triangle);
        let per_width = (1_u64 << PER_WIDTH_BITS).div_ceil(width.into());
        Ok(Self { shape, width, height, len, diagonals, offsets, steps_evenly, per_width })
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn is_square(&self) -> bool {
        self.shape == Shape::Square
    }

    /// The size as a recipe states it: for a polar grid, the rings round the centre both ways.
    pub fn size(&self) -> (u32, u32) {
        match self.shape {
            Shape::Polar => (self.height - 1, self.height - 1),
            _ => (self.width, self.height),
        }
    }

    /// The size as people read it.
    #[cfg(feature = "files")]
    pub fn size_in_words(&self) -> String {
        match (self.shape, self.size()) {
            (Shape::Polar, (1, _)) => "1 ring".into(),
            (Shape::Polar, (rings, _)) => format!("{rings} rings"),
            (_, (width, height)) => format!("{width}x{height}"),
        }
    }

    /// The length of the longest row.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// How many rows there are. The centre of a polar grid is one.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// How many cells there are, solid and masked ones included.
    pub fn len(&self) -> u32 {
        self.len
    }

    /// How many pairs of cells share a side.
    pub fn inner_sides(&self) -> u32 {
        let Self { width, height, len, .. } = *self;
        match self.shape {
            Shape::Square => 2 * len - width - height,
            Shape::Hex => len - height + (height - 1) * (2 * width - 1),
            Shape::Triangle => len - height + (len - width).div_ceil(2),
            Shape::Polar => 2 * (len - 1),
        }
    }

    pub fn ids(&self) -> Range<Id> {
        0..self.len()
    }

    pub fn row(&self, y: u32) -> Range<Id> {
        self.at(0, y)..self.at(0, y + 1)
    }

    #[inline]
    pub fn id(&self, Cell { x, y }: Cell) -> Option<Id> {
        let length = || if self.shape == Shape::Polar { rings::length(y) } else { self.width };
        (y < self.height && x < length()).then(|| self.at(x, y))
    }

    /// The number of `cell`, or why it has none.
    #[inline]
    pub fn find(&self, cell: Cell) -> Result<Id, MazeError> {
        self.id(cell).ok_or_else(|| self.why_not(cell))
    }

    #[cold]
    fn why_not(&self, cell: Cell) -> MazeError {
        let (width, height) = self.size();
        match self.shape {
            Shape::Polar => {
                let ring = cell.y.min(height);
                MazeError::OffRing { cell, rings: height, ring, length: rings::length(ring) }
            }
            _ => MazeError::Outside { cell, width, height },
        }
    }

    /// The number of a cell that is known to be on the grid.
    #[inline]
    pub fn at(&self, x: u32, y: u32) -> Id {
        x + if self.shape == Shape::Polar { rings::first_id(y) } else { y * self.width }
    }

    #[inline]
    pub fn cell(&self, id: Id) -> Cell {
        match self.shape {
            Shape::Polar => rings::cell(id),
            _ => self.square_cell(id),
        }
    }

    /// [`cell`](Self::cell), for a grid whose rows are known to be equally long.
    #[inline(always)]
    pub fn square_cell(&self, id: Id) -> Cell {
        let y = ((u64::from(id) * self.per_width) >> PER_WIDTH_BITS) as u32;
        Cell::new(id - y * self.width, y)
    }

    pub fn middle(&self) -> Id {
        if self.shape == Shape::Polar { 0 } else { self.at(self.width / 2, self.height / 2) }
    }

    /// The next cell in a direction, which is known to exist.
    #[inline(always)]
    pub fn step(&self, from: Id, dir: Dir) -> Id {
        if self.steps_evenly { self.square_step(from, dir) } else { self.uneven_step(from, dir) }
    }

    /// [`step`](Self::step) on squares. Past the border it gives some other number.
    #[inline(always)]
    pub fn square_step(&self, from: Id, dir: Dir) -> Id {
        self.square_steps(from, dir, 1)
    }

    #[inline(always)]
    pub fn square_steps(&self, from: Id, dir: Dir, times: u32) -> Id {
        from.wrapping_add_signed(self.offsets[dir.index() as usize % 8] * times as i32)
    }

    /// The square after the next, the way that a side or a tunnel heads.
    #[inline(always)]
    pub fn beyond_bridge(&self, from: Id, dir: Dir) -> Id {
        self.square_steps(from, dir, 2)
    }

    /// Not inlined, so that the loops that search squares stay small.
    #[cold]
    #[inline(never)]
    fn uneven_step(&self, from: Id, dir: Dir) -> Id {
        let Cell { x, y } = self.cell_beyond(self.cell(from), dir);
        self.at(x, y)
    }

    /// The direction that undoes a move from `from`.
    #[inline(always)]
    pub fn back(&self, from: Id, dir: Dir) -> Dir {
        if self.shape == Shape::Polar { rings::back(from, dir) } else { dir.opposite() }
    }

    /// The directions that cross a corner. Only squares have any.
    pub fn diagonals(&self) -> Dirs {
        self.diagonals
    }

    /// Whether a move crosses a corner, not a side.
    #[inline]
    pub fn is_diagonal(&self, dir: Dir) -> bool {
        self.diagonals.has(dir)
    }

    /// Looking only these ways from every cell meets each wall or passage once.
    #[inline]
    pub fn forward(&self, id: Id) -> Dirs {
        let is_centre = self.shape == Shape::Polar && id == 0;
        if is_centre { Dirs::SIX } else { Dirs::FORWARD.with(Dir::SECOND_OUTWARD) }
    }
}
