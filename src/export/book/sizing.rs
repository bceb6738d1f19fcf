//! Books whose mazes take their size from the page.

use super::{Contents, Layout, mix};
use crate::document::WriteError;
use crate::export::page::{Fitted, Room};
use crate::export::writer::WriteOptions;
use crate::generate::{Generator, Recipe};

/// What takes the place of a recipe's own size.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Sizing {
    /// A text, in the boldest letters that fit.
    Spell(String),
    /// As many cells as fit.
    Fill,
}

impl Sizing {
    pub fn apply(&self, recipe: &Recipe, room: &Room) -> Result<Fitted, WriteError> {
        match self {
            Self::Spell(text) => room.spell(text, recipe).map_err(WriteError::other),
            Self::Fill => room.fill(recipe),
        }
    }
}

impl Contents {
    /// Like [`Contents::new`], with the size that suits these pages.
    pub fn sized(
        recipe: &Recipe,
        count: u32,
        mixes_shapes: bool,
        sizing: &Sizing,
        (layout, options): (Layout, &WriteOptions),
    ) -> Result<Self, WriteError> {
        let room = layout.room(options, *sizing != Sizing::Fill);
        let Fitted { recipe, mut notes, .. } = sizing.apply(recipe, &room)?;
        let mut kinds = vec![recipe.clone()];
        if mixes_shapes {
            let others = mix::shapes_like(&recipe).into_iter().skip(1);
            let (fitting, narrow): (Vec<_>, Vec<_>) = (others
                .flat_map(|it| sizing.apply(&it, &room)))
            .partition(|other| other.shortfall.is_none());
            kinds.extend(fitting.into_iter().map(|other| other.recipe));
            notes
                .extend(narrow.first().map(|_| options.language.message("note-fewer-shapes", &[])));
        }
        Ok(Self { notes, ..Self::of_kinds(kinds, count)? })
    }

    /// With a first maze that spells a name, in place of the one that was there.
    pub fn opening_with(
        mut self,
        name: &str,
        (layout, options): (Layout, &WriteOptions),
    ) -> Result<Self, WriteError> {
        let plain = Recipe::new(Generator::default(), 1, 1, self.recipes[0].seed);
        let room = layout.room(options, layout.per_page == 1);
        let Fitted { recipe, notes, .. } = room.spell(name, &plain).map_err(WriteError::other)?;
        self.recipes[0] = recipe;
        Ok(Self { keeps_first: true, notes, ..self })
    }
}
