//! A PDF or a page of HTML for tracing searches by hand: for each, the maze or the graph and an
//! empty table, and then the keys.

mod block;
mod exercise;
#[cfg(test)]
mod html_tests;
mod instructions;
mod limits;
mod sheets;
mod steps;
#[cfg(test)]
mod tests;
mod web_page;

use block::Block;
use exercise::Exercise;
#[cfg(feature = "game")]
pub(crate) use limits::{LONGEST_SIDE, MOST_CELLS, MOST_EDGES, can_trace, fits};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use limits::{MOST_IN_A_CLASS, check_grid};
use sheets::Sheets;
use web_page::to_html;

use super::drawing::missing_in_names;
use super::graph_picture::too_small;
use super::pdf::PdfDocument;
use super::writer::{HandoutFormat, WriteOptions, Written};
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
    let (mut tasks, mut keys) = (Vec::new(), Vec::new());
    for (problem, number) in problems.iter().zip(1..) {
        let number = (problems.len() > 1).then_some(number);
        add(problem, number, [&mut tasks, &mut keys], options).await.map_err(
            |error| match number {
                Some(number) => WriteError::other(format!("exercise {number}: {error}")),
                None => error,
            },
        )?;
    }
    let [format, format_of_answers] = options.handout_formats;
    let title = options.printable_title();
    let title = title.unwrap_or_else(|| options.language.message("handout", &[]));
    if !options.answers_apart {
        tasks.append(&mut keys);
        return to_file(tasks, format, &title, problems, options).await;
    }
    let Written { bytes, mut notes, .. } =
        to_file(tasks, format, &title, problems, options).await?;
    let title = options.title_of_answers();
    let answers = to_file(keys, format_of_answers, &title, problems, options).await?;
    if format != format_of_answers {
        notes.extend(answers.notes);
    }
    Ok(Written { bytes, answers: Some(answers.bytes), notes })
}

/// The pages of one problem, for every solver.
async fn add(
    problem: &Problem,
    number: Option<usize>,
    [tasks, keys]: [&mut Vec<Block>; 2],
    options: &WriteOptions,
) -> Result<(), WriteError> {
    limits::check(problem)?;
    let (mut asked_about, mut shown) = (Vec::new(), None);
    for &solver in &options.solvers {
        let exercise = Exercise::new(solver, problem, number, options.language).await?;
        let h = (solver.heuristic, solver.weight);
        let asks_about_h = solver.is_tunable() && !asked_about.contains(&h);
        asked_about.extend(asks_about_h.then_some(h));
        let task = exercise.task(asks_about_h).await;
        tasks.push(Block::NewPage);
        tasks.extend(task);
        // The keys of one student run on, under one picture for as long as it serves.
        let shows_figure = number.is_none() || shown.replace(h) != Some(h);
        keys.extend(shows_figure.then_some(Block::NewPage));
        keys.push(exercise.heading("handout-key"));
        if shows_figure {
            keys.push(exercise.figure(number.is_none()).await);
        }
        keys.extend(exercise.key(asks_about_h));
        // Otherwise the task, in the same file, has said it.
        if shows_figure && options.answers_apart {
            keys.push(exercise.in_words());
        }
    }
    Ok(())
}

async fn to_file(
    blocks: Vec<Block>,
    format: HandoutFormat,
    title: &str,
    problems: &[Problem],
    options: &WriteOptions,
) -> Result<Written, WriteError> {
    if format == HandoutFormat::Html {
        let bytes = to_html(blocks, title, options).await.into_bytes();
        return Ok(Written { bytes, ..Written::default() });
    }
    let own_title = options.printable_title();
    let sheets = Sheets::of(blocks, options.paper, own_title.as_deref());
    let graphs = Vec::from_iter(problems.iter().filter_map(|problem| problem.map.graph()));
    let mut notes = Vec::from_iter(own_title.as_deref().and_then(lettering::missing_note));
    notes.extend(graphs.iter().filter_map(|graph| missing_in_names(graph)));
    notes.extend(too_small(sheets.least_scale).filter(|_| !graphs.is_empty()));
    let mut pdf = PdfDocument::new();
    for page in sheets.finish() {
        pdf.add_page(&page).await?;
    }
    Ok(Written { bytes: pdf.finish(Some(title))?, answers: None, notes })
}
