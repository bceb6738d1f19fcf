//! Making mazes: one file for each generator, the extras, and the recipe that chooses among them.

mod aldous_broder;
mod backtracker;
mod binary_tree;
mod bitmap;
mod builder;
mod caves;
mod cut;
mod dice;
mod difficulty;
mod division;
mod eller;
mod empty;
mod extras;
mod far_ends;
mod fit;
mod generation;
mod growing_tree;
mod hunt_kill;
mod kruskal;
mod mainland;
mod mask;
#[cfg(test)]
mod mask_tests;
mod obstacles;
mod outlines;
mod pockets;
mod preset;
mod prim;
mod recipe;
mod sidewinder;
mod sketch;
mod sketches;
mod stage;
#[cfg(test)]
mod tests;
mod tile_prim;
mod visited_neighbours;
mod walk_jump;
mod walls;
mod weave;
mod wilson;

use std::fmt;

pub(crate) use bitmap::Bitmap;
pub(crate) use builder::Builder;
pub(crate) use dice::Dice;
pub use difficulty::Difficulty;
pub(crate) use difficulty::Ranking;
pub use generation::{Generation, GenerationEvent};
pub(crate) use mask::MOST_CHARACTERS;
pub use mask::{Mask, MaskError};
pub(crate) use preset::Preset;
pub(crate) use recipe::Counted;
pub use recipe::{Recipe, RecipeError};
use stage::Stage;
pub(crate) use stage::{Act, Progress, Shade, Step};
use weave::BeginWoven;

use crate::maze::names::named;
use crate::maze::{Grid, Maze, Shape};

/// Every generator. The first is the default.
static TABLE: &[Entry] = &[
    walk_jump::ENTRY,
    backtracker::ENTRY,
    hunt_kill::ENTRY,
    prim::ENTRY,
    kruskal::ENTRY,
    wilson::ENTRY,
    aldous_broder::ENTRY,
    binary_tree::ENTRY,
    sidewinder::ENTRY,
    eller::ENTRY,
    division::ENTRY,
    growing_tree::ENTRY,
    tile_prim::ENTRY,
    obstacles::ENTRY,
    caves::ENTRY,
    empty::ENTRY,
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
        self.entry().name
    }

    /// Whether it gives a tile map. The others give perfect mazes with thin walls.
    pub fn makes_tiles(self) -> bool {
        self.entry().tiled
    }

    /// Whether it can make a maze of this shape, with or without a mask.
    pub fn works_on(self, shape: Shape, masked: bool) -> bool {
        self.entry().general || (shape == Shape::Square && !masked)
    }

    /// Whether it can make a [weave](Recipe::with_weave), which also needs squares.
    pub fn can_weave(self) -> bool {
        self.entry().begin_woven.is_some()
    }

    fn entry(self) -> &'static Entry {
        &TABLE[self.0]
    }
}

impl fmt::Debug for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

type Begin = fn(&Maze, &Recipe) -> Box<dyn Stage>;

/// A generator's line in the table.
struct Entry {
    name: &'static str,
    tiled: bool,
    /// Whether it asks only for a cell's neighbours, and so needs no full rectangle of squares.
    general: bool,
    blank: fn(Grid) -> Maze,
    begin: Begin,
    begin_woven: Option<BeginWoven>,
    check: fn(&Recipe) -> Result<(), RecipeError>,
    /// Roughly how many steps it takes for so many cells.
    steps: fn(f64, &Recipe) -> f64,
}

impl Entry {
    /// A generator of perfect mazes, which begins with every thin wall standing.
    const fn carving(name: &'static str, begin: Begin) -> Self {
        Self {
            name,
            tiled: false,
            general: false,
            blank: Maze::walled,
            begin,
            begin_woven: None,
            check: |_| Ok(()),
            steps: |n, _| n,
        }
    }

    /// A generator of tile maps, which begins solid.
    const fn tiling(name: &'static str, begin: Begin) -> Self {
        Self { tiled: true, blank: Maze::solid, ..Self::carving(name, begin) }
    }

    const fn on_any_grid(self) -> Self {
        Self { general: true, ..self }
    }

    const fn weaving(self, begin: BeginWoven) -> Self {
        Self { begin_woven: Some(begin), ..self }
    }

    const fn starting_from(self, blank: fn(Grid) -> Maze) -> Self {
        Self { blank, ..self }
    }

    const fn checking(self, check: fn(&Recipe) -> Result<(), RecipeError>) -> Self {
        Self { check, ..self }
    }

    const fn taking(self, steps: fn(f64, &Recipe) -> f64) -> Self {
        Self { steps, ..self }
    }
}
