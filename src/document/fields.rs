//! The named values that `.maze` files and links share: all but the cells, nodes and edges.

use std::fmt::Display;
use std::mem::take;
use std::sync::Arc;

use super::contents::Document;
use super::error::{Fault, Rejected, name};
use super::lines::excerpt;
use super::pieces::PieceFields;
use super::view::{View, ViewFields};
use crate::generate::{Generator, Mask, MaskError, Overrides, Recipe};
use crate::graph::Graph;
#[cfg(feature = "cli")]
use crate::maze::Diagonals;
use crate::maze::{Cell, Grid, Maze, Shape};
use crate::problem::{OwnHeuristic, Problem};

/// Only a mask or a lesson's text can be longer. The limit keeps messages that quote a value short.
const LONGEST_VALUE: usize = 2000;

/// A part of a recipe that is one number: its key, its value unless that is the default, and how
/// to set it.
type Amount = (&'static str, fn(&Recipe) -> Option<u32>, fn(Recipe, u32) -> Recipe);

const AMOUNTS: [Amount; 8] = [
    ("branching", |r| unless(r.branching, Recipe::DEFAULT_BRANCHING), Recipe::with_branching),
    ("obstacles", |r| r.obstacles, Recipe::with_obstacles),
    ("braid", |r| unless(r.braid, 0), Recipe::with_braid),
    ("loops", |r| unless(r.loops, 0), Recipe::with_loops),
    ("blocks", |r| unless(r.blocks, 0), Recipe::with_blocks),
    ("mud", |r| unless(r.mud, 0), Recipe::with_mud),
    ("portals", |r| unless(r.portals, 0), Recipe::with_portals),
    ("weave", |r| unless(r.weave, 0), Recipe::with_weave),
];

fn unless(value: u32, default: u32) -> Option<u32> {
    (value != default).then_some(value)
}

/// What it takes to make a maze again, by the names of the command line, for small print.
#[cfg(feature = "cli")]
pub(crate) fn recipe_in_words(recipe: &Recipe, places: &Overrides) -> String {
    let mut grid = vec![recipe.generator.to_string()];
    grid.extend((recipe.shape != Shape::Square).then(|| recipe.shape.to_string()));
    grid.extend(recipe.grid().map(|grid| grid.size_in_words()));
    grid.extend(recipe.mask.as_ref().map(|mask| match mask.text() {
        Some(text) => format!("“{text}”"),
        None => mask.name().unwrap_or("masked").into(),
    }));
    let mut words = vec![grid.join(" ")];
    words
        .extend(AMOUNTS.iter().filter_map(|(key, get, _)| Some(format!("{key} {}", get(recipe)?))));
    words.extend((recipe.farthest_ends || places.farthest).then(|| "ends farthest".into()));
    words.extend(places.start.map(|cell| format!("start {cell}")));
    words.extend(places.goals.iter().map(|cell| format!("goal {cell}")));
    let rule = places.diagonals.filter(|&rule| rule != Diagonals::Never);
    words.extend(rule.map(|rule| format!("diagonals {rule}")));
    words.push(format!("seed {}", recipe.seed));
    words.join(" · ")
}

/// The shortest digits that read back as the same number.
pub(super) fn decimal(number: f64) -> String {
    const LONGEST: usize = 24;
    Some(number.to_string())
        .filter(|it| it.len() <= LONGEST)
        .unwrap_or_else(|| format!("{number:e}"))
}

/// The width and height in `30x20`.
pub(crate) fn parse_size(text: &str) -> Option<(u64, u64)> {
    let (width, height) = text.split_once(['x', 'X', '×'])?;
    Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
}

#[derive(Default)]
pub(crate) struct Fields {
    pub grid: Option<Grid>,
    shape: Option<Shape>,
    mask: Option<Mask>,
    pub places: Overrides,
    pub portals: Vec<[Cell; 2]>,
    pieces: PieceFields,
    seed: Option<u64>,
    generator: Option<Generator>,
    amounts: [Option<u32>; AMOUNTS.len()],
    own_h: OwnHeuristic,
    collects: bool,
    view: ViewFields,
}

impl Fields {
    pub fn of(Document { problem, recipe, seed, view, pieces }: &Document) -> Self {
        let (collects, view) = (problem.collects, ViewFields::of(view));
        let Some(maze) = problem.map.maze() else {
            return Self { seed: *seed, collects, view, ..Self::default() };
        };
        let (grid, recipe) = (*maze.grid(), recipe.as_ref());
        let mut own_h = OwnHeuristic::clone(&problem.own_h);
        own_h.values.retain(|&cell, _| grid.id(cell).is_some());
        Self {
            grid: Some(grid),
            shape: (!grid.is_square()).then_some(grid.shape()),
            mask: recipe.and_then(|recipe| recipe.mask.clone()),
            places: Overrides {
                start: Some(maze.start()),
                goals: maze.goals().collect(),
                diagonals: Some(maze.diagonals()),
                farthest: false,
            },
            portals: maze.portal_ids().iter().map(|pair| pair.map(|end| grid.cell(end))).collect(),
            pieces: PieceFields::of(pieces, &grid),
            seed: recipe.map(|recipe| recipe.seed).or(*seed),
            generator: recipe.map(|recipe| recipe.generator),
            amounts: AMOUNTS.map(|(_, get, _)| recipe.and_then(get)),
            own_h,
            collects,
            view,
        }
    }

    /// Every key with its value. The shape and size come first, so that a reader can refuse early.
    pub fn pairs(&self) -> impl Iterator<Item = (&'static str, String)> + Send {
        fn each<T: Display>(
            key: &'static str,
            values: impl IntoIterator<Item = T>,
        ) -> impl Iterator<Item = (&'static str, String)> {
            values.into_iter().map(move |value| (key, value.to_string()))
        }
        let amounts = AMOUNTS.iter().zip(self.amounts);
        let amounts: Vec<_> = amounts.flat_map(|(amount, value)| each(amount.0, value)).collect();
        let portals: Vec<_> = self.portals.iter().map(|[a, b]| format!("{a}-{b}")).collect();
        let values = self.own_h.values.iter().map(|(cell, h)| format!("{cell}:{}", decimal(*h)));
        let size =
            self.grid.map(|grid| grid.size()).map(|(width, height)| format!("{width}x{height}"));
        each("shape", self.shape)
            .chain(each("size", size))
            .chain(each("generator", self.generator))
            .chain(each("seed", self.seed))
            .chain(amounts)
            .chain(each("mask", &self.mask))
            .chain(each("diagonals", self.places.diagonals))
            .chain(each("start", self.places.start))
            .chain(each("goal", &self.places.goals))
            .chain(each("portal", portals))
            .chain(each("collect", self.collects.then_some("on")))
            .chain(each("h", &self.own_h.formula))
            .chain(each("h-at", values.collect::<Vec<_>>()))
            .chain(self.pieces.0.iter().cloned())
            .chain(self.view.view.iter().flat_map(View::pairs))
    }

    pub fn take(&mut self, key: &str, value: &str, max_side: u32) -> Result<(), Rejected> {
        let is_picture =
            key.eq_ignore_ascii_case("mask") && value.starts_with(|c: char| c.is_ascii_digit());
        let is_text = ViewFields::TEXTS.iter().any(|text| key.eq_ignore_ascii_case(text));
        if key.len().max(value.len()) > LONGEST_VALUE && !is_picture && !is_text {
            return Err(Rejected::Invalid(format!("{} is too long", excerpt(key))));
        }
        let key = &*key.to_ascii_lowercase();
        let expected = |what| Rejected::Invalid(format!("{key} is {what}, not {}", excerpt(value)));
        let count = || value.parse().map_err(|_| expected("a whole number"));
        let cell = |text: &str| text.parse::<Cell>().map_err(|_| expected("a cell, X,Y"));
        let grid = |shape, (width, height)| {
            Grid::shaped(shape, width, height, max_side)
                .map_err(|error| Rejected::Invalid(error.to_string()))
        };
        let repeated = match key {
            "shape" => {
                let shape = name(value)?;
                if let Some((width, height)) = self.grid.map(|earlier| earlier.size()) {
                    self.grid = Some(grid(shape, (width.into(), height.into()))?);
                }
                self.shape.replace(shape).is_some()
            }
            "size" => {
                let size = parse_size(value).ok_or_else(|| expected("WxH"))?;
                self.grid.replace(grid(self.shape.unwrap_or_default(), size)?).is_some()
            }
            "mask" => {
                let mask = value.parse().map_err(|error| match error {
                    MaskError::Name(_) => Rejected::Unknown(error.to_string()),
                    _ => Rejected::Invalid(error.to_string()),
                })?;
                self.mask.replace(mask).is_some()
            }
            "generator" => self.generator.replace(name(value)?).is_some(),
            "seed" => {
                self.seed.replace(value.parse().map_err(|_| expected("a whole number"))?).is_some()
            }
            "diagonals" => self.places.diagonals.replace(name(value)?).is_some(),
            "start" => self.places.start.replace(cell(value)?).is_some(),
            "goal" => {
                self.places.goals.push(cell(value)?);
                false
            }
            "portal" => {
                let (one, other) = value.split_once('-').ok_or_else(|| expected("X,Y-X,Y"))?;
                self.portals.push([cell(one)?, cell(other)?]);
                false
            }
            "collect" if value.eq_ignore_ascii_case("on") => {
                std::mem::replace(&mut self.collects, true)
            }
            "collect" => return Err(expected("on")),
            "h" => {
                let formula =
                    value.parse().map_err(|error| Rejected::Invalid(format!("h: {error}")))?;
                self.own_h.formula.replace(formula).is_some()
            }
            "h-at" => {
                let (at, h) = value.split_once(':').ok_or_else(|| expected("X,Y:H"))?;
                let h = h.parse().ok().filter(|h| (0.0..f64::INFINITY).contains(h));
                let h = h.ok_or_else(|| expected("a cell and a number from 0 up"))?;
                self.own_h.values.insert(cell(at)?, h).is_some()
            }
            _ if let Some(repeated) = self.view.take(key, value)? => repeated,
            _ if self.pieces.take(key, value) => false,
            _ => match AMOUNTS.iter().position(|amount| amount.0 == key) {
                Some(index) => self.amounts[index].replace(count()?).is_some(),
                None => return Err(Rejected::Unknown(format!("unknown field {}", excerpt(key)))),
            },
        };
        if repeated { Err(Rejected::Invalid(format!("{key} is given too often"))) } else { Ok(()) }
    }

    /// The recipe, if a generator is named.
    pub fn recipe(&self) -> Result<Option<Recipe>, Fault> {
        let Some(generator) = self.generator else { return Ok(None) };
        let missing = |key| Fault::new(format!("the recipe has no {key}"));
        let grid = self.grid.ok_or_else(|| missing("size"))?;
        let seed = self.seed.ok_or_else(|| missing("seed"))?;
        let (width, height) = grid.size();
        let plain = Recipe::new(generator, width, height, seed);
        let mut recipe = Recipe { shape: grid.shape(), mask: self.mask.clone(), ..plain };
        for ((_, _, set), value) in AMOUNTS.iter().zip(self.amounts) {
            if let Some(value) = value {
                recipe = set(recipe, value);
            }
        }
        recipe.check()?;
        Ok(Some(recipe))
    }

    /// Applies these fields to a maze that already has the right cells.
    pub fn complete(self, mut maze: Maze) -> Result<Document, Fault> {
        let recipe = self.recipe()?;
        self.places.apply(&mut maze)?;
        for [one, other] in self.portals {
            maze.add_portal(one, other)?;
        }
        self.own_h.values.keys().try_for_each(|&cell| maze.grid().find(cell).map(drop))?;
        let (view, pieces) = (self.view.finish()?, self.pieces.place(&maze)?);
        let problem =
            Problem { own_h: Arc::new(self.own_h), collects: self.collects, ..maze.into() };
        Ok(Document { problem, recipe, seed: self.seed, view, pieces })
    }

    pub fn complete_graph(mut self, graph: Graph) -> Result<Document, Fault> {
        let (seed, collects, view) =
            (self.seed.take(), take(&mut self.collects), take(&mut self.view));
        if let Some((key, _)) = self.pairs().next() {
            return Err(Fault::new(format!("a graph has no {key}")));
        }
        let problem = Problem { collects, ..graph.into() };
        Ok(Document { seed, view: view.finish()?, ..Document::of(problem) })
    }
}
