//! The table of generators. A new one is a file of its own, and a line here.

use std::fmt;

use super::{
    GeneratorSpec, aldous_broder, backtracker, binary_tree, caves, division, eller, empty,
    growing_tree, hunt_kill, kruskal, obstacles, prim, sidewinder, tile_prim, walk_jump, wilson,
};
use crate::maze::Shape;
use crate::maze::names::named;

/// Every generator. The first is the default.
static TABLE: &[GeneratorSpec] = &[
    walk_jump::SPEC,
    backtracker::SPEC,
    hunt_kill::SPEC,
    prim::SPEC,
    kruskal::SPEC,
    wilson::SPEC,
    aldous_broder::SPEC,
    binary_tree::SPEC,
    sidewinder::SPEC,
    eller::SPEC,
    division::SPEC,
    growing_tree::SPEC,
    tile_prim::SPEC,
    obstacles::SPEC,
    caves::SPEC,
    empty::SPEC,
];

/// An algorithm that makes mazes. Use a constant, or parse a name; the default is `walk-jump`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Generator(usize);

named!(Generator, "generator");

#[allow(missing_docs, reason = "each is the generator of that name")]
impl Generator {
    pub const WALK_JUMP: Self = Self::named("walk-jump");
    pub const BACKTRACKER: Self = Self::named("backtracker");
    pub const HUNT_KILL: Self = Self::named("hunt-kill");
    pub const PRIM: Self = Self::named("prim");
    pub const KRUSKAL: Self = Self::named("kruskal");
    pub const WILSON: Self = Self::named("wilson");
    pub const ALDOUS_BRODER: Self = Self::named("aldous-broder");
    pub const BINARY_TREE: Self = Self::named("binary-tree");
    pub const SIDEWINDER: Self = Self::named("sidewinder");
    pub const ELLER: Self = Self::named("eller");
    pub const DIVISION: Self = Self::named("division");
    pub const GROWING_TREE: Self = Self::named("growing-tree");
    pub const TILE_PRIM: Self = Self::named("tile-prim");
    pub const OBSTACLES: Self = Self::named("obstacles");
    pub const CAVES: Self = Self::named("caves");
    pub const EMPTY: Self = Self::named("empty");
}

impl Generator {
    /// For constants, where a name that is not in the table does not compile.
    const fn named(name: &str) -> Self {
        let mut index = 0;
        while !TABLE[index].name.eq_ignore_ascii_case(name) {
            index += 1;
        }
        Self(index)
    }

    /// Every generator.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..TABLE.len()).map(Self)
    }

    /// The name that the command line and links use.
    pub fn name(self) -> &'static str {
        self.spec().name
    }

    /// Whether it gives a tile map. The others give perfect mazes with thin walls.
    pub fn makes_tiles(self) -> bool {
        self.spec().tiled
    }

    /// Whether it can make a maze of this shape, with or without a mask.
    pub fn works_on(self, shape: Shape, masked: bool) -> bool {
        self.spec().general || (shape == Shape::Square && !masked)
    }

    /// Whether it can make a [weave](super::Recipe::with_weave), which also needs squares.
    pub fn can_weave(self) -> bool {
        self.spec().begin_woven.is_some()
    }

    pub(super) fn spec(self) -> &'static GeneratorSpec {
        &TABLE[self.0]
    }
}

impl fmt::Debug for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
