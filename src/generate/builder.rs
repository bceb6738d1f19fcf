//! Runs a recipe's mask, crossings, generator and extras in turn, one step or many steps at a time.

use super::cut::MaskCut;
use super::empty::Empty;
use super::extras::EXTRAS;
use super::far_ends::FarEnds;
use super::pockets::Pockets;
use super::weave::Weave;
use super::{Dice, Mask, Progress, Recipe, RecipeError, Shade, Stage};
use crate::maze::{Id, Maze, slices};

/// About a millisecond of work.
const ADVANCES_IN_A_HURRY: u32 = 1 << 14;
/// Enough to cut all but a large grid to its mask before it is first drawn.
const ADVANCES_BEFORE_SHOWING: u32 = 1 << 17;

impl Recipe {
    /// Makes the maze.
    pub fn generate(&self) -> Result<Maze, RecipeError> {
        slices::finish(self.generate_in_slices())
    }

    pub(crate) async fn generate_in_slices(&self) -> Result<Maze, RecipeError> {
        let (mut builder, mut maze) = Builder::new(self)?;
        builder.go_unwatched();
        while !builder.hurry(&mut maze)? {
            slices::pause().await;
        }
        Ok(maze)
    }
}

/// Builds a maze step by step. The caller holds the maze, so that it can be drawn meanwhile.
pub(crate) struct Builder {
    recipe: Recipe,
    tiled: bool,
    stage: Box<dyn Stage>,
    stage_name: &'static str,
    is_cutting: bool,
    dice: Dice,
    next_extra: usize,
    ends: Ends,
    owes_farthest_ends: bool,
}

/// Where the start and goal go once the maze is made.
enum Ends {
    FirstAndLast,
    At(Id, Id),
    #[cfg_attr(not(feature = "game"), allow(dead_code, reason = "only the game amends a maze"))]
    Unchanged,
}

impl Builder {
    /// A builder, and the untouched maze that it works on.
    pub fn new(recipe: &Recipe) -> Result<(Self, Maze), RecipeError> {
        let spec = recipe.generator.spec();
        let mut maze = (spec.blank)(recipe.check()?);
        let tiled = spec.tiled && maze.grid().is_square();
        let mut builder = Self::starting_with(recipe, tiled, Ends::FirstAndLast);
        let Some(mask) = recipe.mask.clone() else {
            builder.begin_generator(&maze);
            return Ok((builder, maze));
        };
        (builder.stage, builder.is_cutting) = (Box::new(MaskCut::new(&maze, mask)), true);
        if builder.stage.advance_many(&mut maze, &mut builder.dice, ADVANCES_BEFORE_SHOWING) {
            builder.end_stage(&mut maze)?;
        }
        Ok((builder, maze))
    }

    /// A builder that applies only the recipe's extras, to a maze that already exists.
    #[cfg(any(test, feature = "game"))]
    pub fn amending(maze: &Maze, recipe: &Recipe) -> Self {
        Self::starting_with(recipe, maze.is_tile_map(), Ends::Unchanged)
    }

    fn starting_with(recipe: &Recipe, tiled: bool, ends: Ends) -> Self {
        let (stage_name, dice) = (recipe.generator.name(), Dice::new(recipe.seed, 0));
        Self {
            recipe: recipe.clone(),
            tiled,
            stage: Box::new(Empty),
            stage_name,
            is_cutting: false,
            dice,
            next_extra: 0,
            ends,
            owes_farthest_ends: recipe.farthest_ends,
        }
    }

    fn begin_generator(&mut self, maze: &Maze) {
        let (spec, percent) = (self.recipe.generator.spec(), self.recipe.weave);
        (self.stage, self.stage_name) = match spec.begin_woven {
            Some(woven) if percent > 0 => {
                (Box::new(Weave::new(maze, percent, woven)) as _, Weave::NAME)
            }
            _ => ((spec.begin)(maze, &self.recipe.parameters()), spec.name),
        };
    }

    /// Says that nobody will look at the maze until it is finished, which may save time.
    pub fn go_unwatched(&mut self) {
        self.stage.go_unwatched();
    }

    /// Does a bounded amount of work, with at most one visible step in it.
    pub fn advance(&mut self, maze: &mut Maze) -> Result<Progress, RecipeError> {
        match self.stage.advance(maze, &mut self.dice) {
            Progress::Done if !self.end_stage(maze)? => Ok(Progress::Working),
            progress => Ok(progress),
        }
    }

    /// Advances many times, and says whether the maze is finished.
    pub fn hurry(&mut self, maze: &mut Maze) -> Result<bool, RecipeError> {
        let stage_done = self.stage.advance_many(maze, &mut self.dice, ADVANCES_IN_A_HURRY);
        Ok(stage_done && self.end_stage(maze)?)
    }

    /// Moves on to the next stage, and says whether there was none.
    fn end_stage(&mut self, maze: &mut Maze) -> Result<bool, RecipeError> {
        if let Some(shortfall) = self.stage.shortfall() {
            return Err(shortfall.into());
        }
        if std::mem::take(&mut self.is_cutting) {
            maze.place_default_ends()?;
            self.begin_generator(maze);
            return Ok(false);
        }
        if let Some(generator) = self.stage.successor(maze) {
            (self.stage, self.stage_name) = (generator, self.recipe.generator.name());
            return Ok(false);
        }
        if let Some((start, goal)) = self.stage.ends() {
            self.ends = Ends::At(start, goal);
        }
        while let Some(extra) = EXTRAS.get(self.next_extra) {
            self.next_extra += 1;
            if let amount @ 1.. = (extra.amount)(&self.recipe) {
                self.stage = (extra.begin)(maze, amount, self.tiled);
                self.stage_name = extra.name;
                self.dice = Dice::new(self.recipe.seed, self.next_extra as u64);
                return Ok(false);
            }
        }
        match self.ends {
            Ends::Unchanged => {}
            _ if std::mem::take(&mut self.owes_farthest_ends) => {
                self.stage = Box::new(FarEnds::new(maze));
                return Ok(false);
            }
            Ends::FirstAndLast if self.recipe.mask.as_ref().and_then(Mask::text).is_some() => {
                maze.place_ends_at_the_sides();
            }
            Ends::FirstAndLast => {
                maze.place_default_ends()?;
                // Only the `loops` extra can open a tile that has no open neighbour.
                if self.tiled && self.recipe.loops > 0 {
                    self.stage = Box::new(Pockets::new(maze));
                    return Ok(false);
                }
            }
            Ends::At(start, goal) => maze.place_ends(start, &[goal]),
        }
        Ok(true)
    }

    /// Whether a large grid is still being cut to its mask.
    #[cfg(feature = "files")]
    pub fn is_cutting(&self) -> bool {
        self.is_cutting
    }

    /// The name of the generator or extra at work.
    #[cfg(any(test, feature = "game"))]
    pub fn stage_name(&self) -> &'static str {
        self.stage_name
    }

    #[cfg_attr(not(feature = "files"), allow(dead_code, reason = "only for drawing"))]
    pub fn shade(&self, maze: &Maze, cell: Id) -> Shade {
        if maze.is_outside(cell) { Shade::Plain } else { self.stage.shade(maze, cell) }
    }

    #[cfg_attr(not(feature = "game"), allow(dead_code, reason = "only for drawing"))]
    pub fn trail(&self) -> &[Id] {
        self.stage.trail()
    }

    /// Roughly how many steps a recipe takes. It sets a pace, and never affects the maze.
    #[cfg(any(test, feature = "game"))]
    pub fn expected_steps(recipe: &Recipe) -> f64 {
        let cells = f64::from(recipe.grid().map_or(1, |grid| grid.len()));
        // An outline keeps between a third and two thirds of them.
        let cells = if recipe.mask.is_some() { (0.6 * cells).ceil() } else { cells };
        let extras = EXTRAS.iter().map(|extra| (extra.steps)((extra.amount)(recipe).into(), cells));
        (recipe.generator.spec().steps)(cells, &recipe.parameters()) + extras.sum::<f64>()
    }

    /// The names of all generators and extras.
    #[cfg(all(test, feature = "game"))]
    pub fn stage_names() -> impl Iterator<Item = &'static str> {
        let generators = super::Generator::all().map(|g| g.name());
        generators.chain(EXTRAS.iter().map(|extra| extra.name)).chain([Weave::NAME])
    }
}
