//! The three ready-made books.

use strum::VariantArray;

use super::{Contents, Layout, RISING};
use crate::export::page::corridor;
use crate::export::writer::WriteOptions;
use crate::generate::{Generator, Recipe};
use crate::maze::Shape;
use crate::maze::names::named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
pub(crate) enum ReadyBook {
    #[strum(serialize = "4-6")]
    Ages4To6,
    #[strum(serialize = "7-10")]
    Ages7To10,
    #[strum(serialize = "adults")]
    Adults,
}

named!(ReadyBook, "book");

impl ReadyBook {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn layout(self) -> Layout {
        let corridor = (self == Self::Ages4To6).then_some(corridor::FOR_A_CRAYON);
        Layout { per_page: 1, name_line: self != Self::Adults, page_numbers: true, corridor }
    }

    pub fn has_cat_and_fish(self) -> bool {
        self != Self::Adults
    }

    /// The options with this book's pictures, and its title unless they have one.
    pub fn options(self, given: WriteOptions) -> WriteOptions {
        let own_title = || given.language.message(&format!("book-{self}-title"), &[]);
        WriteOptions {
            title: Some(given.printable_title().unwrap_or_else(own_title)),
            cat_and_fish: given.cat_and_fish || self.has_cat_and_fish(),
            ..given
        }
    }

    /// Another `count` than its own repeats or skips some of its recipes.
    pub fn contents(self, seed: u64, count: Option<u32>) -> Contents {
        let own = self.recipes(seed);
        let count = count.map_or(own.len(), |count| count.max(1) as usize);
        let recipes = (0..count).map(|index| own[index * own.len() / count].clone()).collect();
        Contents { levels: Some(RISING), ..Contents::of_recipes(recipes) }
    }

    /// Roughly from the easiest to the hardest.
    fn recipes(self, seed: u64) -> Vec<Recipe> {
        use Generator as By;
        let squares = |by, width, height| Recipe::new(by, width, height, seed);
        let hexagons = |by, width, height| squares(by, width, height).with_shape(Shape::Hex);
        let triangles = |by, width, height| squares(by, width, height).with_shape(Shape::Triangle);
        let circle = |by, rings| squares(by, rings, rings).with_shape(Shape::Polar);
        let outline = |by, name: &str, side| {
            squares(by, side, side).with_mask(name.parse().expect("books name real masks"))
        };
        match self {
            // Short dead ends, and corridors as wide as a crayon needs.
            Self::Ages4To6 => vec![
                squares(By::WALK_JUMP, 4, 4),
                squares(By::WALK_JUMP, 4, 5),
                hexagons(By::WALK_JUMP, 4, 5),
                circle(By::WALK_JUMP, 3),
                squares(By::KRUSKAL, 6, 6),
                outline(By::KRUSKAL, "heart", 9),
                hexagons(By::KRUSKAL, 6, 8),
                circle(By::WALK_JUMP, 4),
                outline(By::PRIM, "house", 11),
                squares(By::KRUSKAL, 7, 9),
                outline(By::PRIM, "fish", 15),
                outline(By::PRIM, "cat", 14),
            ],
            Self::Ages7To10 => vec![
                squares(By::WALK_JUMP, 10, 12),
                hexagons(By::WALK_JUMP, 10, 14),
                circle(By::BACKTRACKER, 6),
                squares(By::KRUSKAL, 10, 12).with_weave(50),
                outline(By::WILSON, "rocket", 26),
                triangles(By::WALK_JUMP, 21, 14),
                squares(By::WALK_JUMP, 14, 17).with_loops(6).with_mud(15),
                outline(By::WILSON, "butterfly", 24),
                squares(By::WALK_JUMP, 15, 19).with_portals(2),
                outline(By::WALK_JUMP, "duck", 25),
                circle(By::BACKTRACKER, 9),
                squares(By::BACKTRACKER, 14, 18).with_weave(60),
            ],
            Self::Adults => vec![
                squares(By::WILSON, 24, 32),
                circle(By::WILSON, 15),
                hexagons(By::WILSON, 26, 38),
                squares(By::KRUSKAL, 22, 30).with_weave(50),
                triangles(By::WILSON, 51, 38),
                outline(By::GROWING_TREE, "flower", 52).with_branching(10),
                squares(By::WALK_JUMP, 36, 48).with_portals(4),
                circle(By::HUNT_KILL, 22),
                hexagons(By::WALK_JUMP, 38, 56),
                squares(By::BACKTRACKER, 30, 40).with_weave(80),
                squares(By::WALK_JUMP, 48, 64),
                squares(By::BACKTRACKER, 36, 48).with_weave(100),
            ],
        }
    }
}
