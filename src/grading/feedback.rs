//! A student's page of feedback: their marks, and for each algorithm the smallest maze that failed.

use std::collections::HashSet;
use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::download::Download;
use super::marks::{Marked, Marks, Tried};
use crate::document::{Document, Switch, View};
use crate::export::html::{HtmlPage, TableCell};
use crate::export::{Format, WriteOptions, add_fault_figure, write_in_slices};
use crate::maze::slices;
use crate::problem::Map;
use crate::teach::Language;
use crate::teach::homework::{Algorithm, problem};

/// A larger maze or graph is not drawn, and its problem is not quoted.
const MOST_CELLS_SHOWN: u32 = 400;
const MOST_EDGES_SHOWN: usize = 800;

/// Every student's page, named so that the site that gave the download can take them back.
pub(crate) async fn feedback_zip(
    download: &Download,
    class: &[Marked],
    base_url: Option<&str>,
) -> Vec<u8> {
    const IN_MEMORY: &str = "writing files of different names to memory cannot fail";
    let (mut zip, mut used) = (ZipWriter::new(Cursor::new(Vec::new())), HashSet::new());
    for marked in class {
        let page = feedback_page(&marked.student.label(), marked, base_url).await;
        let first = download.page_of(&marked.student);
        let (mut path, mut number) = (first.clone(), 1);
        // Some file systems ignore letter case.
        while !used.insert(path.to_lowercase()) {
            number += 1;
            path = format!("{}-{number}.html", first.trim_end_matches(".html"));
        }
        zip.start_file(path, SimpleFileOptions::default()).expect(IN_MEMORY);
        zip.write_all(page.as_bytes()).expect(IN_MEMORY);
        slices::pause().await;
    }
    zip.finish().expect(IN_MEMORY).into_inner()
}

pub(crate) async fn feedback_page(title: &str, marked: &Marked, base_url: Option<&str>) -> String {
    let mut page = HtmlPage::new(&format!("Feedback on {title}"), Language::default(), None);
    match &marked.marks {
        Ok(all) => page.table("Marks", &["Algorithm", "Passed", "Failed on"], all.iter().map(row)),
        Err(reason) => page.fault(&reason.to_string()),
    }
    for marks in marked.marks.iter().flatten() {
        if let Some(smallest) = marks.first_failure() {
            add_section(&mut page, marks.algorithm, smallest, base_url).await;
        }
        if let Some(remark) = marks.remark() {
            page.heading(&format!("{}: a remark", marks.algorithm));
            page.paragraph(&remark);
        }
    }
    page.finish()
}

fn row(marks: &Marks) -> (String, Vec<TableCell>) {
    let failed: Vec<_> = marks.failures().map(|tried| &*tried.exercise.name).collect();
    let cell = if failed.is_empty() { TableCell::Right } else { TableCell::Wrong };
    let passed = cell(format!("{} of {}", marks.passed(), marks.of()));
    (marks.algorithm.to_string(), vec![passed, TableCell::Text(failed.join("; "))])
}

async fn add_section(
    page: &mut HtmlPage,
    algorithm: Algorithm,
    failure: &Tried,
    base_url: Option<&str>,
) {
    let (problem, fault) = (&failure.exercise.problem, failure.fault().unwrap_or_default());
    let (kind, is_small) = match &problem.map {
        Map::Maze(_) => ("maze", true),
        Map::Graph(graph) => ("graph", graph.edges.len() <= MOST_EDGES_SHOWN),
    };
    let name = &failure.exercise.name;
    page.heading(&format!("{algorithm}: the smallest {kind} that failed, “{name}”"));
    page.fault(&failure.message());
    let label = match (failure.answer(), fault.step) {
        _ if algorithm == Algorithm::Heuristic => {
            format!("See our search for all this {kind}'s goals")
        }
        (Some(_), Some(step)) => format!("See step {step} beside our own search"),
        (Some(_), None) => "See your search beside ours".into(),
        (None, _) => format!("See our search of this {kind}"),
    };
    match link(algorithm, failure, base_url).await {
        Some(link) if base_url.is_some() => page.link(&label, &link),
        Some(link) => {
            let advice = "copy this link, and paste it into Mazewright with Ctrl+V";
            page.paragraph(&format!("{label}: {advice}."));
            page.text_to_copy(&link);
        }
        None => page.paragraph("This is too large for a link."),
    }
    if is_small && problem.map.len() <= MOST_CELLS_SHOWN {
        add_fault_figure(page, problem, fault).await;
        let problem = problem::set_for(problem, algorithm).await;
        page.folded("The problem, to test your program again", |page| {
            page.text_to_copy(String::from_utf8_lossy(&problem).trim());
        });
    }
}

async fn link(algorithm: Algorithm, failure: &Tried, base_url: Option<&str>) -> Option<String> {
    // A heuristic's answer is no search to step through.
    let answer = failure.answer().filter(|_| algorithm != Algorithm::Heuristic);
    let step = failure.fault().and_then(|fault| fault.step);
    let view = View {
        screen: "compare",
        solvers: vec![algorithm.solver()],
        step: answer.map(|answer| step.unwrap_or(answer.order.len()) as u32),
        switches: Some(vec![Switch::Numbers]),
        answer: answer.map(|answer| (algorithm, answer.clone())),
        ..View::default()
    };
    let document = Document { view: Some(view), ..Document::of(failure.exercise.problem.clone()) };
    let options = WriteOptions { base_url: base_url.map(Into::into), ..WriteOptions::default() };
    let written = write_in_slices(&document, Format::Link, &options).await.ok()?;
    Some(String::from_utf8_lossy(&written.bytes).trim().into())
}
