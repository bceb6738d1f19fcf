//! A PDF for tracing searches by hand: for each, the maze or the graph and an empty table, and
//! then the keys.

mod exercise;
mod instructions;
mod limits;
mod sheets;
mod steps;
#[cfg(test)]
mod tests;

use exercise::Exercise;
#[cfg(feature = "game")]
pub(crate) use limits::{LONGEST_SIDE, MOST_CELLS, MOST_EDGES, can_trace, fits};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use limits::{MOST_IN_A_CLASS, check_grid};
use sheets::Sheets;

use super::drawing::{Drawing, missing_in_names};
use super::pdf::PdfDocument;
use super::writer::{WriteOptions, Written};
use crate::document::WriteError;
use crate::generate::lettering;
use crate::problem::Problem;

pub(crate) async fn write(
    problem: &Problem,
    options: &WriteOptions,
) -> Result<Written, WriteError> {
    write_for_class(std::slice::from_ref(problem), options).await
}

/// A problem for each student. If there are several, they are numbered and their keys are short.
pub(crate) async fn write_for_class(
    problems: &[Problem],
    options: &WriteOptions,
) -> Result<Written, WriteError> {
    let (mut tasks, mut keys) = (Sheets::new(options.paper), Sheets::new(options.paper));
    let title = options.printable_title();
    let mut notes = Vec::from_iter(title.as_deref().and_then(lettering::missing_note));
    for (problem, number) in problems.iter().zip(1..) {
        let number = (problems.len() > 1).then_some(number);
        add(problem, number, [&mut tasks, &mut keys], options).await.map_err(
            |error| match number {
                Some(number) => WriteError::other(format!("exercise {number}: {error}")),
                None => error,
            },
        )?;
        notes.extend(problem.map.graph().and_then(|graph| missing_in_names(graph)));
    }
    if problems.iter().any(|problem| problem.map.graph().is_some()) {
        notes.extend(super::graph_picture::too_small(tasks.least_scale));
    }
    let (tasks, keys) = (tasks.finish(), keys.finish());
    let title = title.unwrap_or_else(|| options.language.message("handout", &[]));
    Ok(if options.answers_apart {
        let answers = to_pdf(keys, &options.title_of_answers()).await?;
        Written { bytes: to_pdf(tasks, &title).await?, answers: Some(answers), notes }
    } else {
        let all = tasks.into_iter().chain(keys).collect();
        Written { bytes: to_pdf(all, &title).await?, answers: None, notes }
    })
}

/// The pages of one problem, for every solver.
async fn add(
    problem: &Problem,
    number: Option<usize>,
    [tasks, keys]: [&mut Sheets; 2],
    options: &WriteOptions,
) -> Result<(), WriteError> {
    limits::check(problem)?;
    let begin_page = |sheets: &mut Sheets| {
        sheets.turn_page();
        options.printable_title().iter().for_each(|title| sheets.heading(title, 18.0));
    };
    let (mut asked_about, mut shown) = (Vec::new(), None);
    for &solver in &options.solvers {
        let exercise = Exercise::new(solver, problem, number, options.language).await?;
        let h = (solver.heuristic, solver.weight);
        let asks_about_h = solver.is_tunable() && !asked_about.contains(&h);
        asked_about.extend(asks_about_h.then_some(h));
        begin_page(tasks);
        exercise.task(tasks, asks_about_h).await;
        // The keys of one student run on, under one picture for as long as it serves.
        let shows_figure = number.is_none() || shown.replace(h) != Some(h);
        if shows_figure {
            begin_page(keys);
        }
        exercise.heading(keys, "handout-key");
        if shows_figure {
            exercise.figure(keys, number.is_none()).await;
        }
        exercise.key(keys, asks_about_h);
    }
    Ok(())
}

async fn to_pdf(pages: Vec<Drawing>, title: &str) -> Result<Vec<u8>, WriteError> {
    let mut pdf = PdfDocument::new();
    for page in pages {
        pdf.add_page(&page).await?;
    }
    Ok(pdf.finish(Some(title))?)
}
