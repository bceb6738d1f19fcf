//! Where a maze or a graph comes from: a file, standard input, a link or a recipe.

use std::path::{Path, PathBuf};

use clap::Args;

use super::console::Progress;
use super::places::Places;
use super::problem::ProblemFlags;
use super::reading::{Input, Reading};
use super::recipe::RecipeFlags;
use super::{Failure, console};
use crate::document::Document;
use crate::generate::Recipe;
use crate::import::Opened;
use crate::maze::MAX_SIDE;
use crate::problem::Problem;

const READ_AS_PLAIN_MAZE: &str = "this is a level, and is taken as a plain maze: its dogs, keys, gates, ice, yarn, bones and fog are left out";

#[derive(Args)]
pub(super) struct Source {
    /// A maze or a graph: a file, - for standard input, or a link. Without one, the recipe makes it
    #[arg(value_name = "SOURCE")]
    pub input: Option<PathBuf>,
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub recipe: RecipeFlags,
    #[command(flatten)]
    pub places: Places,
    #[command(flatten)]
    pub problem: ProblemFlags,
}

impl Source {
    pub fn load(&self) -> Result<Document, Failure> {
        Ok(self.open()?.document)
    }

    pub fn open(&self) -> Result<Opened, Failure> {
        let mut opened = match self.input()? {
            Some(input) => {
                let Input { name, opened, .. } =
                    self.reading.open(input, &self.places, MAX_SIDE)?;
                if !opened.document.pieces.is_empty() {
                    console::note(format!("{name}: {READ_AS_PLAIN_MAZE}"));
                }
                opened
            }
            None => Opened::exact(generate(&self.recipe, &self.places, MAX_SIDE)?),
        };
        self.problem.apply(&mut opened.document.problem)?;
        Ok(opened)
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

    /// A file's several goals may be dots that are all to be eaten.
    pub fn note_several_goals(&self, problem: &Problem) {
        let count = problem.map.goals().len();
        if count > 1 && !problem.collects && self.places.goals.is_empty() {
            let most = Problem::MOST_GOALS_TO_COLLECT;
            let all = if count > most {
                format!("every goal, of up to {most}")
            } else {
                "them all".into()
            };
            console::note(format!(
                "there are {count} goals, and a route ends at the nearest; --collect visits {all}"
            ));
        }
    }
}

/// The maze or the graph that the flags make.
pub(super) fn generate(
    flags: &RecipeFlags,
    places: &Places,
    max_side: u32,
) -> Result<Document, Failure> {
    let Some(mut document) = flags.graph()? else {
        return follow(flags.recipe(places, max_side)?, places);
    };
    places.apply(&mut document.problem)?;
    places.note_if_h_is_for_other_goals(&document.problem);
    Ok(document)
}

pub(super) fn follow(recipe: Recipe, places: &Places) -> Result<Document, Failure> {
    let overrides = places.overrides()?;
    overrides.check(&recipe.grid()?)?;
    let mut maze = Progress::of("generating").finish(recipe.generate_in_slices())?;
    overrides.apply(&mut maze)?;
    Ok(Document::generated(maze, recipe))
}
