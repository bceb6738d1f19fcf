//! Directions, and sets of them.

/// A way out of a cell. The numbering is the order in which solvers try them.
///
/// The compass names are those of a square, and a triangle's sides go by the first four. A hexagon
/// has right, left, down-right, up-left, down-left and up-right, in that order. The centre of a
/// polar grid has a side for each cell of ring 1. After those come the links: a tunnel under each
/// side of a square, and the portal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Dir(u8);

impl Dir {
    pub const RIGHT: Self = Self(0);
    pub const LEFT: Self = Self(1);
    pub const DOWN: Self = Self(2);
    pub const UP: Self = Self(3);
    const FIRST_TUNNEL: u8 = 8;
    pub const PORTAL: Self = Self(12);

    #[cfg(feature = "files")]
    pub const HEX_DOWN_RIGHT: Self = Self(2);
    #[cfg(feature = "files")]
    pub const HEX_DOWN_LEFT: Self = Self(4);

    pub const CLOCKWISE: Self = Self(0);
    pub const ANTICLOCKWISE: Self = Self(1);
    pub const OUTWARD: Self = Self(2);
    pub const INWARD: Self = Self(3);
    /// Where the next ring has two cells for each in this one.
    pub const SECOND_OUTWARD: Self = Self(4);

    const DELTAS: [(i32, i32); 8] =
        [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (-1, 1), (1, -1)];

    pub fn from_index(index: u8) -> Self {
        debug_assert!(index <= Self::PORTAL.0);
        Self(index)
    }

    /// The direction whose steps have the signs of `dx` and `dy`.
    pub fn towards(dx: i32, dy: i32) -> Option<Self> {
        Dirs::COMPASS.into_iter().find(|dir| dir.delta() == (dx.signum(), dy.signum()))
    }

    pub fn index(self) -> u8 {
        self.0
    }

    /// One step the way that it heads. A portal heads no way.
    pub fn delta(self) -> (i32, i32) {
        if self == Self::PORTAL { (0, 0) } else { Self::DELTAS[usize::from(self.0 % 8)] }
    }

    /// The kind of link that it takes, if it does not lead to a neighbour.
    #[inline(always)]
    pub fn link(self) -> Option<Link> {
        match self {
            Self(..Self::FIRST_TUNNEL) => None,
            Self::PORTAL => Some(Link::Portal),
            _ => Some(Link::Tunnel),
        }
    }

    #[inline(always)]
    pub fn is_tunnel(self) -> bool {
        Dirs::TUNNELS.has(self)
    }

    /// The tunnel under this side of a square.
    pub fn under(self) -> Self {
        debug_assert!(Dirs::STRAIGHT.has(self));
        Self(Self::FIRST_TUNNEL + self.0)
    }

    /// For a tunnel, the side that it passes under. Any other direction is its own heading.
    pub fn heading(self) -> Self {
        if self.is_tunnel() { Self(self.0 - Self::FIRST_TUNNEL) } else { self }
    }

    /// On a polar grid, ask `Grid::back` instead.
    pub fn opposite(self) -> Self {
        if self == Self::PORTAL { self } else { Self(self.0 ^ 1) }
    }

    /// On a square grid. For any grid, ask `Grid::is_diagonal`.
    pub fn is_diagonal(self) -> bool {
        Dirs::DIAGONAL.has(self)
    }

    /// The sides of a square that the move crosses or passes between.
    #[inline(always)]
    pub fn sides(self) -> Dirs {
        Dirs::from_bits([1, 2, 4, 8, 5, 10, 6, 9][usize::from(self.0 % 8)])
    }

    /// The horizontal and the vertical part of a diagonal.
    #[inline]
    pub fn parts(self) -> (Self, Self) {
        (Self((self.0 ^ self.0 >> 1) & 1), Self(Self::DOWN.0 | self.0 & 1))
    }
}

/// A set of directions, which iterates in the order that solvers try them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Dirs(u16);

impl Dirs {
    pub const NONE: Self = Self(0);
    pub const STRAIGHT: Self = Self(0x0f);
    pub const SIX: Self = Self(0x3f);
    pub const DIAGONAL: Self = Self(0xf0);
    pub const COMPASS: Self = Self(0xff);
    pub const TUNNELS: Self = Self(0x0f << Dir::FIRST_TUNNEL);
    /// Looking only these ways from every square meets each wall or passage once.
    pub const FORWARD: Self = Self(0b0101);

    pub fn from_bits(bits: u8) -> Self {
        Self(bits.into())
    }

    /// One bit for each of the eight compass directions.
    pub fn bits(self) -> u8 {
        self.0 as u8
    }

    /// The tunnels under these sides of a square.
    #[inline(always)]
    pub fn under(self) -> Self {
        Self(self.0 << Dir::FIRST_TUNNEL)
    }

    pub fn has(self, dir: Dir) -> bool {
        self.0 >> dir.0 & 1 == 1
    }

    pub fn with(self, dir: Dir) -> Self {
        self.with_if(dir, true)
    }

    pub fn with_if(self, dir: Dir, wanted: bool) -> Self {
        Self(self.0 | u16::from(wanted) << dir.0)
    }

    pub fn without(self, others: impl Into<Self>) -> Self {
        Self(self.0 & !others.into().0)
    }

    pub fn union(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    /// The diagonals that a straight move `first` makes with one of these straight moves.
    #[inline(always)]
    pub fn diagonals_after(self, first: Dir) -> Self {
        const TABLE: [[u8; 16]; 4] = {
            // For each first move and each second one, the bit of their diagonal.
            let corners =
                [[0, 0, 0x10, 0x80], [0, 0, 0x40, 0x20], [0x10, 0x40, 0, 0], [0x80, 0x20, 0, 0]];
            let (mut table, mut entry) = ([[0; 16]; 4], 0_usize);
            while entry < 64 {
                let (first, set) = (entry / 16, entry % 16);
                if set > 0 {
                    let lowest = corners[first][set.trailing_zeros() as usize];
                    table[first][set] = table[first][set & (set - 1)] | lowest;
                }
                entry += 1;
            }
            table
        };
        Self::from_bits(TABLE[usize::from(first.0 % 4)][usize::from(self.0 % 16)])
    }

    /// The diagonals whose horizontal part is one of these moves, and those whose vertical part is.
    #[inline(always)]
    pub fn diagonals_begun(self) -> [Self; 2] {
        let by = |pair: u16, table: [u8; 4]| Self::from_bits(table[usize::from(pair % 4)]);
        [by(self.0, [0, 0x90, 0x60, 0xf0]), by(self.0 >> 2, [0, 0x50, 0xa0, 0xf0])]
    }

    pub fn among(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }

    pub fn keep(self, mut wanted: impl FnMut(Dir) -> bool) -> Self {
        self.into_iter().fold(Self::NONE, |kept, dir| kept.with_if(dir, wanted(dir)))
    }

    pub fn first(self) -> Option<Dir> {
        (self.0 != 0).then(|| Dir(self.0.trailing_zeros() as u8))
    }

    /// The directions of a set of sides in order, and how many there are, without a loop.
    #[inline(always)]
    pub fn listed(self) -> (&'static [Dir; 7], u32) {
        static TABLE: [([Dir; 7], u8); 64] = {
            let (mut table, mut entry) = ([([Dir(0); 7], 0); 64], 0);
            while entry < 64 * 6 {
                let (set, side) = (entry / 6, entry % 6);
                let (list, count) = &mut table[set];
                list[*count as usize] = Dir(side as u8);
                *count += (set >> side & 1) as u8;
                entry += 1;
            }
            table
        };
        debug_assert!(self.without(Self::SIX).is_empty());
        let (list, count) = &TABLE[usize::from(self.0) % 64];
        (list, u32::from(*count))
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl From<Dir> for Dirs {
    fn from(dir: Dir) -> Self {
        Self::NONE.with(dir)
    }
}

impl IntoIterator for Dirs {
    type Item = Dir;
    type IntoIter = DirsIter;

    fn into_iter(self) -> DirsIter {
        DirsIter(self)
    }
}

pub(crate) struct DirsIter(Dirs);

impl Iterator for DirsIter {
    type Item = Dir;

    fn next(&mut self) -> Option<Dir> {
        let dir = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(dir)
    }
}

/// A link leads both ways, and no two cells are joined by more than one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Link {
    /// A leap to anywhere. Nothing lies between its ends.
    Portal,
    /// A walk under one cell, the bridge, to the cell beyond it.
    Tunnel,
}
