//! Where a maze comes from: a file, standard input, a link or a recipe.

use std::path::{Path, PathBuf};

use clap::Args;

use super::console::Progress;
use super::places::Places;
use super::reading::{Input, Reading};
use super::recipe::RecipeFlags;
use super::{Failure, console};
use crate::document::Document;
use crate::generate::Recipe;
use crate::import::Opened;
use crate::maze::MAX_SIDE;

const READ_AS_PLAIN_MAZE: &str = "this is a level, and is taken as a plain maze: its dogs, keys, gates, ice, yarn and fog are left out";

#[derive(Args)]
pub(super) struct Source {
    /// A file, - for standard input, or a link. Without one, the recipe makes the maze
    #[arg(value_name = "SOURCE")]
    pub input: Option<PathBuf>,
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub recipe: RecipeFlags,
    #[command(flatten)]
    pub places: Places,
}

impl Source {
    pub fn load(&self) -> Result<Document, Failure> {
        Ok(self.open()?.document)
    }

    pub fn open(&self) -> Result<Opened, Failure> {
        match self.input()? {
            Some(input) => {
                let Input { name, opened, .. } =
                    self.reading.open(input, &self.places, MAX_SIDE)?;
                if !opened.document.pieces.is_empty() {
                    console::note(format!("{name}: {READ_AS_PLAIN_MAZE}"));
                }
                Ok(opened)
            }
            None => generate(&self.recipe, &self.places).map(Opened::exact),
        }
    }

    /// The file or link, if there is one and no flag contradicts it.
    pub fn input(&self) -> Result<Option<&Path>, Failure> {
        match (&self.input, self.recipe.first_given()) {
            (Some(_), Some(flag)) => {
                Err(format!("{flag} is part of a recipe, and cannot change a file or link").into())
            }
            (input, _) => {
                if input.is_none() {
                    self.reading.note_unused(None);
                }
                Ok(input.as_deref())
            }
        }
    }
}

pub(super) fn generate(flags: &RecipeFlags, places: &Places) -> Result<Document, Failure> {
    follow(flags.recipe(places, MAX_SIDE)?, places)
}

pub(super) fn follow(recipe: Recipe, places: &Places) -> Result<Document, Failure> {
    places.overrides().check(&recipe.grid()?)?;
    let mut maze = Progress::of("generating").finish(recipe.generate_in_slices())?;
    places.overrides().apply(&mut maze)?;
    Ok(Document::generated(maze, recipe))
}
