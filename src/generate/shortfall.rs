//! Why a generator or an extra could not do all that was asked. The user sees a `RecipeError`.

use crate::maze::names::variant_names;

pub(super) enum Shortfall {
    EmptyMask,
    NoRoom { counted: Counted, asked: u32, most: u32 },
}

/// What a recipe can ask for too many of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counted {
    Obstacles,
    Blocks,
    Portals,
}

variant_names!(Counted {
    Obstacles => "obstacles",
    Blocks => "blocks",
    Portals => "portals",
});

impl Counted {
    pub(super) fn check(self, asked: u32, most: u32) -> Result<(), Shortfall> {
        if asked > most { Err(Shortfall::NoRoom { counted: self, asked, most }) } else { Ok(()) }
    }
}
