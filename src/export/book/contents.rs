//! Which mazes go into a book. They all differ, and each has an answer.

use std::ops::RangeInclusive;

use super::mix;
use crate::document::{Document, WriteError};
use crate::export::drawing::Figure;
use crate::generate::{Difficulty, Overrides, Ranking, Recipe, RecipeError};
use crate::maze::{MAX_SIDE, Maze, slices};
use crate::solve::Route;
use crate::teach::Language;

/// The difficulty of a book's first maze, and of its last.
pub(crate) type Levels = RangeInclusive<Difficulty>;

pub(crate) const RISING: Levels = Difficulty::EASIEST..=Difficulty::HARDEST;

pub(crate) const MOST_MAZES: u32 = 500;

/// So many seeds are tried before a text's maze may be the same as an earlier one.
const TRIES_FOR_A_TEXT: u64 = 50;

/// All the mazes together may be as large as the largest single one.
const MOST_CELLS: u64 = MAX_SIDE as u64 * MAX_SIDE as u64;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Contents {
    /// One for each maze. Seeds count up from that of the first.
    pub(super) recipes: Vec<Recipe>,
    pub levels: Option<Levels>,
    pub overrides: Overrides,
    /// Whether the first maze stays first, however hard it is.
    pub(super) keeps_first: bool,
    /// On how the recipes were chosen.
    pub(super) notes: Vec<String>,
}

pub(super) struct Puzzle {
    pub document: Document,
    pub score: u64,
    pub stars: Option<Difficulty>,
}

impl Puzzle {
    pub fn maze(&self) -> &Maze {
        self.document.maze().expect("a book holds only mazes")
    }

    pub fn figure<'a>(&'a self, route: Option<&'a Route>, cat_and_fish: bool) -> Figure<'a> {
        Figure::for_print(self.maze(), route, cat_and_fish).with_letters_of(&self.document)
    }
}

/// Why a seed was passed over.
enum Flaw {
    Ends(String),
    NoRoute,
    Repeats,
}

impl Contents {
    /// So many mazes of one recipe, or with `mixes_shapes`, of others about as large.
    pub fn new(recipe: &Recipe, count: u32, mixes_shapes: bool) -> Result<Self, WriteError> {
        recipe.check()?;
        let kinds = if mixes_shapes { mix::shapes_like(recipe) } else { vec![recipe.clone()] };
        Self::of_kinds(kinds, count)
    }

    /// So many mazes, which take these recipes in turn.
    pub(super) fn of_kinds(kinds: Vec<Recipe>, count: u32) -> Result<Self, WriteError> {
        let most = kinds.first().map_or(Ok(0), most_mazes)?;
        if !(1..=most).contains(&count) {
            return Err(WriteError::other(format!(
                "the count is {count}, and a worksheet holds 1 to {most} mazes of this size"
            )));
        }
        Ok(Self::of_recipes(kinds.into_iter().cycle().take(count as usize).collect()))
    }

    pub(super) fn of_recipes(recipes: Vec<Recipe>) -> Self {
        let (overrides, notes) = (Overrides::default(), Vec::new());
        Self { recipes, levels: None, overrides, keeps_first: false, notes }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn mazes(&self) -> usize {
        self.recipes.len()
    }

    /// The puzzles, with a note on any seeds that were passed over. `count` hears how many are chosen.
    pub(super) async fn choose(
        &self,
        notes: &mut Vec<String>,
        language: Language,
        count: impl Fn(usize),
    ) -> Result<Vec<Puzzle>, WriteError> {
        self.overrides.check(&self.recipes[0].check()?).map_err(WriteError::other)?;
        let mut puzzles = self.search(notes, language, count).await?;
        match &self.levels {
            Some(levels) if levels.start() < levels.end() => {
                // Each was ranked only among its own seeds, so this is what makes the book rise.
                puzzles[usize::from(self.keeps_first)..].sort_by_key(|puzzle| puzzle.score);
                for (index, puzzle) in puzzles.iter_mut().enumerate() {
                    puzzle.stars = self.level_at(index);
                }
            }
            Some(_) => {}
            None => self.award_stars(&mut puzzles).await,
        }
        Ok(puzzles)
    }

    /// The levels are shared out evenly, and the first and the last are always used.
    fn level_at(&self, index: usize) -> Option<Difficulty> {
        let levels = self.levels.as_ref()?;
        let (first, last) = (levels.start().level(), levels.end().level());
        let (rise, count) = (usize::from(last - first), self.recipes.len());
        let risen = match count > rise {
            true => index * (rise + 1) / count,
            false => index * rise / (count - 1).max(1),
        };
        Difficulty::new(first + risen as u8)
    }

    async fn search(
        &self,
        notes: &mut Vec<String>,
        language: Language,
        count: impl Fn(usize),
    ) -> Result<Vec<Puzzle>, WriteError> {
        let (mut puzzles, mut seed) = (Vec::new(), self.recipes[0].seed);
        let (mut failures, mut first_flaw, mut last_flaw) = (0, None, None);
        let mut has_repeats = false;
        while let Some(kind) = self.recipes.get(puzzles.len()) {
            let (level, recipe) = (self.level_at(puzzles.len()), Recipe { seed, ..kind.clone() });
            let seeds_used = level.map_or(1, |_| Ranking::SEEDS);
            // Thin letters allow few mazes, and a class may still need a sheet each.
            let may_repeat = failures >= TRIES_FOR_A_TEXT && kind.block_letters().is_some();
            let earlier = if may_repeat { &[] } else { &puzzles[..] };
            match self.attempt(recipe, level, earlier).await? {
                Ok(puzzle) => {
                    let is_same = |other: &Puzzle| other.maze() == puzzle.maze();
                    has_repeats |= may_repeat && puzzles.iter().any(is_same);
                    puzzles.push(puzzle);
                    count(puzzles.len());
                    (failures, last_flaw) = (0, None);
                }
                Err(flaw) => {
                    failures += seeds_used;
                    let cause = match flaw {
                        Flaw::Ends(cause) => Some(cause),
                        Flaw::NoRoute => Some("the maze has no route".into()),
                        Flaw::Repeats => None,
                    };
                    last_flaw = cause.map(|cause| format!("seed {seed}: {cause}")).or(last_flaw);
                    first_flaw = first_flaw.or(last_flaw.clone());
                }
            }
            // A large maze fails again and again only if it always will, so do not try for long.
            if failures > u64::from(most_mazes(kind)?.max(2)) {
                return Err(WriteError::other(self.giving_up(puzzles.len(), failures, last_flaw)));
            }
            seed = seed.wrapping_add(seeds_used);
            slices::pause().await;
        }
        notes.extend(first_flaw.map(|flaw| format!("some seeds were skipped, first {flaw}")));
        notes.extend(has_repeats.then(|| language.message("note-repeats", &[])));
        Ok(puzzles)
    }

    fn giving_up(&self, found: usize, failures: u64, flaw: Option<String>) -> String {
        match flaw {
            Some(flaw) => {
                format!("{failures} seeds in a row gave no maze for the book, last {flaw}")
            }
            None => format!(
                "the count is {}, but this recipe gave only {found} different mazes; try a larger \
                 size or another generator",
                self.recipes.len()
            ),
        }
    }

    async fn attempt(
        &self,
        mut recipe: Recipe,
        stars: Option<Difficulty>,
        earlier: &[Puzzle],
    ) -> Result<Result<Puzzle, Flaw>, RecipeError> {
        let overrides = self.overrides_for(&recipe);
        if let Some(level) = stars {
            match overrides.rank(&recipe).await {
                Err(RecipeError::NoRoute { .. }) => return Ok(Err(Flaw::NoRoute)),
                ranking => recipe.seed = ranking?.seed_for(level),
            }
        }
        let mut maze: Maze = recipe.generate_in_slices().await?;
        if let Err(problem) = overrides.apply(&mut maze) {
            return Ok(Err(Flaw::Ends(problem.to_string())));
        }
        let Some(score) = maze.difficulty_in_slices().await else { return Ok(Err(Flaw::NoRoute)) };
        Ok(if earlier.iter().any(|puzzle| *puzzle.maze() == maze) {
            Err(Flaw::Repeats)
        } else {
            Ok(Puzzle { document: Document::generated(maze, recipe), score, stars })
        })
    }

    /// A cell or a diagonal means nothing in a maze of another shape than the first.
    pub(super) fn overrides_for(&self, recipe: &Recipe) -> Overrides {
        let first = &self.recipes[0];
        match recipe.grid() == first.grid() && recipe.mask == first.mask {
            true => self.overrides.clone(),
            false => Overrides { farthest: self.overrides.farthest, ..Overrides::default() },
        }
    }

    /// Where no difficulty was asked for, ranks each maze among the first seeds of its recipe.
    async fn award_stars(&self, puzzles: &mut [Puzzle]) {
        let mut rankings: Vec<(&Recipe, Option<Ranking>)> = Vec::new();
        for (puzzle, kind) in puzzles.iter_mut().zip(&self.recipes) {
            if Ranking::is_quick(kind) && rankings.iter().all(|&(known, _)| known != kind) {
                rankings.push((kind, self.overrides_for(kind).rank(kind).await.ok()));
            }
            let ranking = rankings.iter().find(|&&(known, _)| known == kind);
            let ranking = ranking.and_then(|(_, ranking)| ranking.as_ref());
            puzzle.stars = ranking.map(|it| it.difficulty_of(puzzle.score));
        }
    }
}

fn most_mazes(recipe: &Recipe) -> Result<u32, RecipeError> {
    Ok((MOST_CELLS / u64::from(recipe.check()?.len())).min(MOST_MAZES.into()) as u32)
}
