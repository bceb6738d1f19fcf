//! A PDF of different mazes from one recipe, a page each, followed by an answer key.

use super::drawing::{Figure, Scale, lettering};
use super::page::Page;
use super::pdf::Book;
use super::{Overrides, WriteError, WriteOptions, Written};
use crate::generate::Recipe;
use crate::maze::{MAX_SIDE, Maze};
use crate::slices;

pub(crate) const MAX_WORKSHEET_MAZES: u32 = 500;

/// All the mazes together may be as large as the largest single one.
const MAX_CELLS: u64 = MAX_SIDE as u64 * MAX_SIDE as u64;

/// The key has so many answers across a page, and as many down.
const ANSWERS_ACROSS: u32 = 2;

pub(crate) async fn worksheet_in_slices(
    recipe: &Recipe,
    count: u32,
    options: &WriteOptions,
) -> Result<Written, WriteError> {
    worksheet_with_overrides(recipe, count, &Overrides::default(), options).await
}

pub(crate) async fn worksheet_with_overrides(
    recipe: &Recipe,
    count: u32,
    overrides: &Overrides,
    options: &WriteOptions,
) -> Result<Written, WriteError> {
    let mazes = different_mazes(recipe, count, overrides).await?;
    let (mut book, title) = (Book::new(), options.printable_title());
    let mut notes: Vec<String> =
        title.as_deref().and_then(lettering::missing_note).into_iter().collect();
    let scale = |maze: &Maze| Scale::roomy(*maze.grid(), Scale::needs_thin(maze));
    let page = |maze, title, across| Page::new(options.paper, scale(maze).size(), title, across);

    for ((seed, maze), number) in mazes.iter().zip(1..) {
        let mut page = page(maze, title.as_deref(), 1);
        let caption = format!("Maze {number} · {} · seed {seed}", described(recipe, maze));
        page.place(0, Figure::new(maze, scale(maze), None).draw().await, Some(&caption));
        book.add_page(&page.drawing).await?;
    }

    let key_title =
        title.as_ref().map_or("Answer key".into(), |title| format!("{title}: answer key"));
    let (per_page, mut number) = ((ANSWERS_ACROSS * ANSWERS_ACROSS) as usize, 0);
    for answers in mazes.chunks(per_page) {
        let mut page = page(&answers[0].1, Some(&key_title), ANSWERS_ACROSS);
        for ((seed, maze), slot) in answers.iter().zip(0..) {
            number += 1;
            let solution = options.solver().solve_in_slices(maze).await?;
            let result = match solution.route() {
                Some(route) => format!("{} moves", route.moves()),
                None => {
                    notes.push(format!("no route was found in maze {number}, and the key says so"));
                    "no route found".into()
                }
            };
            let figure = Figure::new(maze, scale(maze), solution.route()).draw().await;
            page.place(slot, figure, Some(&format!("Maze {number} · seed {seed} · {result}")));
        }
        book.add_page(&page.drawing).await?;
    }
    Ok(Written { bytes: book.finish(title.as_deref())?, notes })
}

/// What it takes, with a seed, to make the maze again.
fn described(recipe: &Recipe, maze: &Maze) -> String {
    let mut words = vec![recipe.generator.to_string()];
    words.extend((!maze.grid().is_square()).then(|| recipe.shape.to_string()));
    words.push(maze.grid().size_in_words());
    words.extend(recipe.mask.as_ref().map(|mask| mask.name().unwrap_or("masked").to_string()));
    words.join(" ")
}

/// Mazes with their seeds, which count up from the recipe's and pass over any that repeats a maze.
async fn different_mazes(
    recipe: &Recipe,
    count: u32,
    overrides: &Overrides,
) -> Result<Vec<(u64, Maze)>, WriteError> {
    let most = (MAX_CELLS / u64::from(recipe.check()?.len())).min(MAX_WORKSHEET_MAZES.into());
    if !(1..=most).contains(&count.into()) {
        let cause =
            format!("the count is {count}, and a worksheet holds 1 to {most} mazes of this size");
        return Err(WriteError::other(cause));
    }
    // A large maze repeats only if its recipe has no chance in it, so do not try for long.
    let patience = most.max(2);
    let (mut mazes, mut seed, mut repeats) = (Vec::<(u64, Maze)>::new(), recipe.seed, 0);
    while mazes.len() < count as usize {
        let mut maze = Recipe { seed, ..recipe.clone() }.generate_in_slices().await?;
        overrides
            .apply(&mut maze)
            .map_err(|error| WriteError::other(format!("seed {seed}: {error}")))?;
        if mazes.iter().all(|(_, earlier)| *earlier != maze) {
            mazes.push((seed, maze));
            repeats = 0;
        } else if repeats == patience {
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
    Ok(mazes)
}
