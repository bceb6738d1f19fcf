//! A PDF of mazes, a page each, followed by an answer key.

use super::drawing::{Figure, Scale, lettering};
use super::page::Page;
use super::pdf::PdfDocument;
use super::{Overrides, WriteError, WriteOptions, Written};
use crate::generate::Recipe;
use crate::maze::{MAX_SIDE, Maze};
use crate::slices;

pub(crate) const MAX_WORKSHEET_MAZES: u32 = 500;

/// All the mazes together may be as large as the largest single one.
const MAX_CELLS: u64 = MAX_SIDE as u64 * MAX_SIDE as u64;

/// The key has so many answers across a page, and as many down.
const ANSWERS_ACROSS: u32 = 2;

/// A maze on a worksheet.
struct Puzzle {
    maze: Maze,
    /// The settings that, with the seed, make it again.
    description: String,
    seed: Option<u64>,
}

/// A worksheet of this one maze, for which there is no recipe.
pub(crate) async fn worksheet_of_maze(
    maze: &Maze,
    options: &WriteOptions,
) -> Result<Written, WriteError> {
    let (maze, description) = (maze.clone(), maze.grid().size_in_words());
    worksheet(&[Puzzle { maze, description, seed: None }], options).await
}

pub(crate) async fn worksheet_with_overrides(
    recipe: &Recipe,
    count: u32,
    overrides: &Overrides,
    options: &WriteOptions,
) -> Result<Written, WriteError> {
    let (puzzles, note) = different_mazes(recipe, count, overrides).await?;
    let mut written = worksheet(&puzzles, options).await?;
    written.notes.extend(note);
    Ok(written)
}

async fn worksheet(puzzles: &[Puzzle], options: &WriteOptions) -> Result<Written, WriteError> {
    let seeded =
        |seed: &Option<u64>| seed.map(|seed| format!(" · seed {seed}")).unwrap_or_default();
    let (mut pdf, title) = (PdfDocument::new(), options.printable_title());
    let mut notes: Vec<String> =
        title.as_deref().and_then(lettering::missing_note).into_iter().collect();
    let page =
        |maze, title, across| Page::new(options.paper, Scale::roomy(maze).size(), title, across);

    for (Puzzle { maze, description, seed }, number) in puzzles.iter().zip(1..) {
        let mut page = page(maze, title.as_deref(), 1);
        let caption = format!("Maze {number} · {description}{}", seeded(seed));
        page.place(0, Figure::new(maze, Scale::roomy(maze), None).draw().await, Some(&caption));
        pdf.add_page(&page.drawing).await?;
    }

    let key_title =
        title.as_ref().map_or("Answer key".into(), |title| format!("{title}: answer key"));
    let (per_page, mut number) = ((ANSWERS_ACROSS * ANSWERS_ACROSS) as usize, 0);
    for answers in puzzles.chunks(per_page) {
        let mut page = page(&answers[0].maze, Some(&key_title), ANSWERS_ACROSS);
        for (Puzzle { maze, seed, .. }, slot) in answers.iter().zip(0..) {
            number += 1;
            let solution = options.solver().solve_in_slices(maze).await?;
            let result = match solution.route() {
                Some(route) => format!("{} moves", route.moves()),
                None => {
                    notes.push(format!("no route was found in maze {number}, and the key says so"));
                    "no route found".into()
                }
            };
            let figure = Figure::new(maze, Scale::roomy(maze), solution.route()).draw().await;
            page.place(slot, figure, Some(&format!("Maze {number}{} · {result}", seeded(seed))));
        }
        pdf.add_page(&page.drawing).await?;
    }
    Ok(Written { bytes: pdf.finish(title.as_deref())?, notes })
}

fn described(recipe: &Recipe, maze: &Maze) -> String {
    let mut words = vec![recipe.generator.to_string()];
    words.extend((!maze.grid().is_square()).then(|| recipe.shape.to_string()));
    words.push(maze.grid().size_in_words());
    words.extend(recipe.mask.as_ref().map(|mask| mask.name().unwrap_or("masked").to_string()));
    words.join(" ")
}

/// Mazes whose seeds count up from the recipe's. They pass over any that repeats a maze, and any
/// where the start or a goal would be solid, which gets a note.
async fn different_mazes(
    recipe: &Recipe,
    count: u32,
    overrides: &Overrides,
) -> Result<(Vec<Puzzle>, Option<String>), WriteError> {
    let most = (MAX_CELLS / u64::from(recipe.check()?.len())).min(MAX_WORKSHEET_MAZES.into());
    if !(1..=most).contains(&count.into()) {
        let cause =
            format!("the count is {count}, and a worksheet holds 1 to {most} mazes of this size");
        return Err(WriteError::other(cause));
    }
    // A large maze repeats only if its recipe has no randomness, so do not try for long.
    let most_repeats = most.max(2);
    let (mut mazes, mut seed, mut repeats) = (Vec::<Puzzle>::new(), recipe.seed, 0);
    let mut note = None;
    overrides.check(&recipe.check()?).map_err(WriteError::other)?;
    while mazes.len() < count as usize {
        let mut maze = Recipe { seed, ..recipe.clone() }.generate_in_slices().await?;
        let problem = overrides.apply(&mut maze).err().map(|error| format!("seed {seed}: {error}"));
        if let Some(problem) = &problem {
            note.get_or_insert_with(|| format!("some seeds were passed over, first {problem}"));
        }
        if problem.is_none() && mazes.iter().all(|earlier| earlier.maze != maze) {
            let description = described(recipe, &maze);
            mazes.push(Puzzle { maze, description, seed: Some(seed) });
            repeats = 0;
        } else if let Some(problem) = problem.filter(|_| repeats == most_repeats) {
            return Err(WriteError::other(problem));
        } else if repeats == most_repeats {
            let cause = format!(
                "the count is {count}, but this recipe gave only {} different",
                mazes.len()
            );
            return Err(WriteError::other(
                cause + " mazes; try a larger size or another generator",
            ));
        } else {
            repeats += 1;
        }
        seed = seed.wrapping_add(1);
        slices::pause().await;
    }
    Ok((mazes, note))
}
