//! Where a maze comes from: a file, standard input, a link or a recipe.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;

use super::recipe::RecipeFlags;
use super::{Failure, console, listing};
use crate::disk;
use crate::formats::{
    Document, Opened, Overrides, ReadOptions, is_link, read_in_slices, read_link_in_slices,
};
use crate::generate::Recipe;
use crate::maze::{Cell, Diagonals, MAX_SIDE};
use crate::slices;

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
        match self.input()? {
            Some(input) => {
                let Input { name, opened, .. } =
                    self.reading.open(input, &self.places, MAX_SIDE)?;
                if !opened.document.pieces.is_empty() {
                    console::note(format!("{name}: {READ_AS_PLAIN_MAZE}"));
                }
                Ok(opened.document)
            }
            None => generate(&self.recipe, &self.places),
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
                    self.reading.note_if_given();
                }
                Ok(input.as_deref())
            }
        }
    }
}

pub(super) fn generate(flags: &RecipeFlags, places: &Places) -> Result<Document, Failure> {
    follow(flags.recipe(MAX_SIDE)?, places)
}

pub(super) fn follow(recipe: Recipe, places: &Places) -> Result<Document, Failure> {
    places.overrides().check(&recipe.grid()?)?;
    let mut maze = recipe.generate()?;
    places.overrides().apply(&mut maze)?;
    Ok(Document::generated(maze, recipe))
}

#[derive(Args, Default)]
pub(super) struct Reading {
    /// Which digit of a 0/1 matrix is the wall [default: 1]
    #[arg(long, value_name = "DIGIT", value_parser = clap::value_parser!(u8).range(0..=1))]
    pub wall: Option<u8>,
}

pub(super) struct Input {
    pub name: String,
    pub bytes: Vec<u8>,
    pub opened: Opened,
}

impl Reading {
    /// Reads a file or link, prints its notes, and applies `places` to the maze.
    pub fn open(&self, input: &Path, places: &Places, max_side: u32) -> Result<Input, Failure> {
        let mut input = self.read(input, max_side)?;
        input.opened.forget_guesses(places.start.is_some(), !places.goals.is_empty());
        self.tell_notes(&input);
        places.overrides().apply(Arc::make_mut(&mut input.opened.document.maze))?;
        Ok(input)
    }

    /// Reads a map whose own start and goals will not be used, and prints its other notes.
    pub fn open_without_ends(&self, input: &Path) -> Result<Input, Failure> {
        let mut input = self.read(input, MAX_SIDE)?;
        input.opened.forget_guesses(true, true);
        self.tell_notes(&input);
        Ok(input)
    }

    fn read(&self, input: &Path, max_side: u32) -> Result<Input, Failure> {
        let options = ReadOptions { wall_digit: self.wall, max_side };
        let (name, bytes, opened);
        if let Some(link) = input.to_str().filter(|text| is_link(text) && !input.exists()) {
            opened = slices::finish(read_link_in_slices(link, options)).map_err(|error| {
                let may_be_file = input.extension().is_some() && !link.contains("#v");
                if may_be_file {
                    format!("{link} is neither a file nor a link: {}", error.cause())
                } else {
                    error.to_string()
                }
            })?;
            (name, bytes) = ("link".into(), link.into());
        } else {
            (name, bytes) = disk::read(input)?;
            opened = slices::finish(read_in_slices(&name, &bytes, options))?;
        }
        Ok(Input { name, bytes, opened })
    }

    fn tell_notes(&self, Input { name, opened, .. }: &Input) {
        opened.notes.iter().for_each(|note| console::note(format!("{name}: {note}")));
        if !opened.is_matrix {
            self.note_if_given();
        }
    }

    fn note_if_given(&self) {
        if self.wall.is_some() {
            console::note("--wall applies only to a 0/1 matrix");
        }
    }
}

#[derive(Args, Default)]
#[command(next_help_heading = "Start, goals and movement")]
pub(super) struct Places {
    /// The start, counted from 0,0 at the top left
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    pub start: Option<Cell>,
    /// A goal; repeat the flag for several
    #[arg(long = "goal", value_name = "X,Y", allow_hyphen_values = true)]
    pub goals: Vec<Cell>,
    #[arg(long, value_name = "RULE", help = listing("When to move diagonally", Diagonals::all()))]
    pub diagonals: Option<Diagonals>,
}

impl Places {
    pub fn overrides(&self) -> Overrides {
        Overrides { start: self.start, goals: self.goals.clone(), diagonals: self.diagonals }
    }
}
