//! The flags that make up a recipe.

use std::path::{Path, PathBuf};

use clap::Args;

use super::console::Progress;
use super::exercise::ExerciseFlags;
use super::flags::listing;
use super::places::Places;
use super::preset::AnyPreset;
use super::{Failure, console, disk};
use crate::document::{Document, parse_size};
use crate::export::book::{Levels, Sizing};
use crate::export::corridor::{FINEST, FOR_A_PENCIL, WIDEST};
use crate::export::{Fitted, Room};
use crate::generate::{Difficulty, Generator, Mask, Recipe};
use crate::import::read_mask_in_slices;
use crate::maze::{Grid, Shape};
use crate::teach::{Language, Preset};

#[derive(Args)]
#[command(next_help_heading = "Recipe")]
pub(super) struct RecipeFlags {
    #[arg(long, value_name = "NAME")]
    #[arg(help = listing("A ready-made recipe, which other flags change, or a graph", AnyPreset::all()))]
    preset: Option<AnyPreset>,
    #[arg(long, value_name = "NAME")]
    #[arg(help = listing("The algorithm; the first is the default", Generator::all()))]
    generator: Option<Generator>,
    #[arg(long, value_name = "NAME")]
    #[arg(help = listing("The cells; the first is the default", Shape::all()))]
    shape: Option<Shape>,
    #[arg(long, value_name = "PICTURE")]
    #[arg(help = listing("Keep only the dark area of a PNG or JPEG, or an outline", Mask::outlines()))]
    mask: Option<PathBuf>,
    /// Keep the proportions of the picture of --mask, instead of stretching it over the grid
    #[arg(long, requires = "mask")]
    keep_proportions: bool,
    /// A name or a number as the outline; without --size, in capitals that are wrapped to fit a page
    #[arg(long, value_name = "TEXT", conflicts_with = "mask", allow_hyphen_values = true)]
    mask_text: Option<String>,
    /// Width and height in cells or, for polar, the number of rings [default: 30x20, or 10 rings]
    #[arg(long, value_name = "WxH", value_parser = size, allow_hyphen_values = true)]
    size: Option<Size>,
    /// Without --size, choose the size that gives corridors this wide on paper. Under 2, it also lets a worksheet have such narrow ones [default: 5 for --mask-text, or 8 in --book 4-6]
    #[arg(long, value_name = "MM", value_parser = millimetres, allow_negative_numbers = true)]
    pub corridor: Option<f32>,
    /// The same seed gives the same maze [default: a fresh one, which is reported]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// How often growing-tree goes on from a random cell, in percent [default: 50]
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    branching: Option<u32>,
    /// How many solid tiles the obstacles generator places [default: 5/16 of all]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    obstacles: Option<u32>,
    /// Open up P% of the dead ends
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    braid: Option<u32>,
    /// Remove P% of the inner walls
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    loops: Option<u32>,
    /// Put N walls across passages, which may cut the goal off
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    blocks: Option<u32>,
    /// Give about P% of the cells a cost of 5
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    mud: Option<u32>,
    /// Add N pairs of portals
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    portals: Option<u32>,
    /// Give P% of the places that could have one a bridge with a tunnel under it (kruskal or backtracker)
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    weave: Option<u32>,
    /// Choose among the 25 seeds from --seed on, from 1 (easy) to 5 (hard); a worksheet also takes a range, such as 1-5
    #[arg(long, value_name = "LEVEL", value_parser = levels, allow_hyphen_values = true)]
    pub difficulty: Option<Levels>,
    #[command(flatten)]
    pub exercise: ExerciseFlags,
}

fn levels(text: &str) -> Result<Levels, &'static str> {
    let level = |text: &str| text.trim().parse().ok().and_then(Difficulty::new);
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    match level(first).zip(level(last)) {
        Some((first, last)) if first <= last => Ok(first..=last),
        Some(_) => Err("a range rises, as 1-5 does"),
        None => Err("a difficulty is from 1 to 5, or in a worksheet a range such as 1-5"),
    }
}

fn millimetres(text: &str) -> Result<f32, String> {
    let width = text.trim().trim_end_matches("mm").trim().replace(',', ".").parse().ok();
    let width = width.filter(|width| (FINEST..=WIDEST).contains(width));
    width.ok_or_else(|| format!("a corridor is from {FINEST} to {WIDEST} mm wide"))
}

#[derive(Clone, Copy)]
enum Size {
    Sides(u64, u64),
    Rings(u64),
}

const SIZE_ADVICE: &str = "write a size as WxH, such as 30x20, or with --shape polar as the rings";

fn size(text: &str) -> Result<Size, &'static str> {
    let sides = parse_size(text).map(|(width, height)| Size::Sides(width, height));
    sides.or_else(|| text.trim().parse().ok().map(Size::Rings)).ok_or(SIZE_ADVICE)
}

/// A file wins over an outline of its name.
fn outline(given: &Path) -> Option<Mask> {
    let is_named = |outline: &Mask| {
        outline.name().is_some_and(|name| given.as_os_str().eq_ignore_ascii_case(name))
    };
    if given.is_file() { None } else { Mask::outlines().find(is_named) }
}

fn mask(given: &Path) -> Result<Mask, Failure> {
    if let Some(outline) = outline(given) {
        return Ok(outline);
    }
    let (name, bytes) = disk::read(given).map_err(|cause| {
        listing(&format!("--mask: {cause}; the outlines are"), Mask::outlines())
    })?;
    Ok(Progress::of("reading the mask").finish(read_mask_in_slices(&name, &bytes))?)
}

impl RecipeFlags {
    pub fn first_given(&self) -> Option<&'static str> {
        self.given().next()
    }

    pub fn given(&self) -> impl Iterator<Item = &'static str> {
        let flags = [
            ("--preset", self.preset.is_some()),
            ("--graph", self.exercise.nodes.is_some()),
            ("--generator", self.generator.is_some()),
            ("--shape", self.shape.is_some()),
            ("--mask", self.mask.is_some()),
            ("--mask-text", self.mask_text.is_some()),
            ("--size", self.size.is_some()),
            ("--corridor", self.corridor.is_some()),
            ("--seed", self.seed.is_some()),
            ("--branching", self.branching.is_some()),
            ("--obstacles", self.obstacles.is_some()),
            ("--braid", self.braid.is_some()),
            ("--loops", self.loops.is_some()),
            ("--blocks", self.blocks.is_some()),
            ("--mud", self.mud.is_some()),
            ("--portals", self.portals.is_some()),
            ("--weave", self.weave.is_some()),
            ("--difficulty", self.difficulty.is_some()),
        ];
        flags.into_iter().filter(|&(_, given)| given).map(|(flag, _)| flag)
    }

    /// Whether the same flags give the same again.
    pub fn is_repeatable(&self) -> bool {
        self.seed.is_some() || matches!(self.preset, Some(AnyPreset::Graph(_)))
    }

    pub fn maze_preset(&self) -> Option<Preset> {
        if let Some(AnyPreset::Maze(preset)) = self.preset { Some(preset) } else { None }
    }

    pub fn asks_for_graph(&self) -> bool {
        self.exercise.nodes.is_some() || matches!(self.preset, Some(AnyPreset::Graph(_)))
    }

    /// `None` if the flags ask for a maze.
    pub fn graph(&self) -> Result<Option<Document>, Failure> {
        if let Some(nodes) = self.exercise.nodes {
            return match self.given().find(|flag| !["--graph", "--seed"].contains(flag)) {
                Some(flag) => {
                    Err(format!("{flag} is for a maze, and --graph makes a graph").into())
                }
                None => self.exercise.make(nodes, self.seed).map(Some),
            };
        }
        let Some(AnyPreset::Graph(example)) = self.preset else { return Ok(None) };
        match self.given().find(|&flag| flag != "--preset") {
            Some(flag) => {
                Err(format!("--preset {example} is a fixed graph, and takes no {flag}").into())
            }
            None => Ok(Some(Document::of(example.graph()))),
        }
    }

    /// `--seed`, or a fresh one that is reported, for a use that is no part of a recipe.
    pub fn take_seed(&mut self) -> u64 {
        self.seed.take().unwrap_or_else(|| {
            let seed = Recipe::fresh_seed();
            console::note(format!("the seed is {seed}"));
            seed
        })
    }

    /// What leaves the size to the page, if anything does.
    pub fn sizing(&self) -> Option<Sizing> {
        match (self.size, &self.mask_text) {
            (Some(_), _) => None,
            (None, Some(text)) => Some(Sizing::Spell(text.clone())),
            (None, None) => self.corridor.filter(|_| self.preset.is_none()).map(|_| Sizing::Fill),
        }
    }

    /// The recipe at the size that suits a page of its own, unless it has a size.
    fn on_a_page(&self, recipe: Recipe, max_side: u32) -> Result<Recipe, Failure> {
        let Some(sizing) = self.sizing() else {
            if self.corridor.is_some() {
                console::note("--corridor chooses the size only without --size and --preset");
            }
            return Ok(recipe);
        };
        let width = self.corridor.unwrap_or(FOR_A_PENCIL);
        let room = Room::on_any_page(width, Language::default());
        let Fitted { recipe, notes, shortfall } = sizing.apply(&recipe, &room)?;
        Grid::shaped(recipe.shape, recipe.width.into(), recipe.height.into(), max_side)
            .map_err(|error| format!("--corridor: {error}"))?;
        recipe.check()?;
        notes.iter().chain(&shortfall).for_each(console::note);
        Ok(recipe)
    }

    pub fn mask(&self) -> Result<Option<Mask>, Failure> {
        if let Some(text) = &self.mask_text {
            return Ok(Some(
                Mask::from_text(text).map_err(|error| format!("--mask-text: {error}"))?,
            ));
        }
        let mask = self.mask.as_deref().map(mask).transpose()?;
        let mask = mask.map(|mask| mask.with_proportions(self.keep_proportions));
        if self.keep_proportions && mask.as_ref().is_some_and(|mask| !mask.keeps_proportions()) {
            console::note("--keep-proportions applies only to a picture");
        }
        Ok(mask)
    }

    /// The grid of `base`, a preset or the default, with `--shape` and `--size` applied.
    fn grid(&self, base: &Recipe, max_side: u32) -> Result<Grid, String> {
        let shape = self.shape.unwrap_or(base.shape);
        let (width, height) = (u64::from(base.width), u64::from(base.height));
        let (width, height) = match (self.size, base.shape == Shape::Polar, shape == Shape::Polar) {
            (Some(Size::Sides(width, height)), ..) => (width, height),
            (Some(Size::Rings(rings)), _, true) => (rings, rings),
            (Some(Size::Rings(_)), _, false) => return Err(format!("--size: {SIZE_ADVICE}")),
            // A circle is twice as wide as it has rings.
            (None, false, true) => (height / 2, height / 2),
            (None, true, false) => (2 * width, 2 * height),
            (None, ..) => (width, height),
        };
        Grid::shaped(shape, width, height, max_side).map_err(|error| format!("--size: {error}"))
    }

    /// The checked recipe, at any difficulty that is asked for. A seed that nobody chose is reported.
    pub fn recipe(&self, places: &Places, max_side: u32) -> Result<Recipe, Failure> {
        let Some(levels) = &self.difficulty else { return self.first_recipe(max_side) };
        if levels.start() != levels.end() {
            return Err("--difficulty: only a worksheet takes a range; give one of 1 to 5".into());
        }
        let mut recipe = self.on_a_page(self.as_given(max_side)?, max_side)?;
        let ranking = Progress::of("ranking seeds").finish(places.overrides()?.rank(&recipe))?;
        recipe.seed = ranking.seed_for(*levels.start());
        console::note(format!("the seed is {}", recipe.seed));
        Ok(recipe)
    }

    /// The checked recipe whose seed a series counts up from. One that nobody chose is reported.
    pub fn first_recipe(&self, max_side: u32) -> Result<Recipe, Failure> {
        self.on_a_page(self.before_sizing(max_side)?, max_side)
    }

    /// The same, before any [`sizing`](Self::sizing).
    pub fn before_sizing(&self, max_side: u32) -> Result<Recipe, Failure> {
        let recipe = self.as_given(max_side)?;
        if self.seed.is_none() {
            console::note(format!("the seed is {}", recipe.seed));
        }
        Ok(recipe)
    }

    fn as_given(&self, max_side: u32) -> Result<Recipe, Failure> {
        if self.exercise.nodes.is_some() {
            return Err("--graph makes a graph, and this command needs a maze".into());
        }
        let seed = self.seed.unwrap_or_else(Recipe::fresh_seed);
        let (width, height) = Recipe::DEFAULT_SIZE;
        let mut recipe = match self.preset {
            None => Recipe::new(Generator::default(), width, height, seed),
            Some(AnyPreset::Maze(preset)) if self.seed.is_some() => preset.recipe(seed),
            Some(AnyPreset::Maze(preset)) => preset.telling_recipe(seed),
            Some(AnyPreset::Graph(example)) => {
                return Err(format!(
                    "--preset {example} is a graph, and this command needs a maze"
                )
                .into());
            }
        };
        let mask = self.mask()?;
        let grid = self.grid(&recipe, max_side)?;
        let (shape, (width, height)) = (grid.shape(), grid.size());
        recipe = Recipe {
            shape,
            width,
            height,
            mask: mask.or(recipe.mask),
            generator: self.generator.unwrap_or(recipe.generator),
            branching: self.branching.unwrap_or(recipe.branching),
            obstacles: self.obstacles.or(recipe.obstacles),
            braid: self.braid.unwrap_or(recipe.braid),
            loops: self.loops.unwrap_or(recipe.loops),
            blocks: self.blocks.unwrap_or(recipe.blocks),
            mud: self.mud.unwrap_or(recipe.mud),
            portals: self.portals.unwrap_or(recipe.portals),
            weave: self.weave.unwrap_or(recipe.weave),
            ..recipe
        };
        // The default generator cannot weave, and nobody asked for it.
        if recipe.weave > 0 && self.generator.is_none() && !recipe.generator.can_weave() {
            recipe.generator = Generator::BACKTRACKER;
            console::note(format!("--weave uses --generator {}", recipe.generator));
        }
        recipe.check()?;
        if let Some(text) = recipe.mask.as_ref().filter(|mask| mask.text().is_some())
            && self.size.is_some()
            && let (wide, high) = text.roomy_size(shape)
            && (5 * width < 4 * wide || 5 * height < 4 * high)
        {
            console::note(format!(
                "at this size the text may be hard to read or lose letters; it needs {wide}x{high}, \
                 or without --size it is wrapped to fit a page"
            ));
        }
        let is_unused = |flag, given: Option<u32>, generator| {
            let is_unused = recipe.generator.name() != generator;
            if is_unused && given.is_some() {
                console::note(format!("{flag} applies only to --generator {generator}"));
            }
            is_unused
        };
        let branching_is_unused = is_unused("--branching", self.branching, "growing-tree");
        if is_unused("--obstacles", self.obstacles, "obstacles") {
            recipe.obstacles = None;
        }
        if branching_is_unused {
            recipe.branching = Recipe::DEFAULT_BRANCHING;
        }
        Ok(recipe)
    }
}
