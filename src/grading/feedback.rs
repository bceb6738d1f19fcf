//! A student's page of feedback: their marks, and for each algorithm the smallest maze that failed.

use std::collections::HashSet;
use std::io::{Cursor, Write};

use quick_xml::escape::escape;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::download::Download;
use super::marks::{Marked, Marks, Tried};
use crate::document::{Document, Switch, View};
use crate::export::{Format, WriteOptions, fault_figure, write_in_slices};
use crate::maze::slices;
use crate::problem::Map;
use crate::teach::homework::{Algorithm, problem};

/// A larger maze or graph is not drawn, and its problem is not quoted.
const MOST_CELLS_SHOWN: u32 = 400;
const MOST_EDGES_SHOWN: usize = 800;

const STYLE: &str = include_str!("../../assets/homework/feedback.css");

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
    let title = escape(title);
    let mut page = format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
        <meta name=\"viewport\" content=\"width=device-width\">\n<title>Feedback on {title}</title>\n\
        <style>\n{STYLE}</style>\n<h1>Feedback on {title}</h1>\n"
    );
    match &marked.marks {
        Ok(all) => page += &table(all),
        Err(reason) => page += &format!("<p class=\"fault\">{}</p>\n", escape(reason.to_string())),
    }
    for marks in marked.marks.iter().flatten() {
        if let Some(smallest) = marks.first_failure() {
            page += &section(marks.algorithm, smallest, base_url).await;
        }
        if let Some(remark) = marks.remark() {
            page += &format!("<h2>{}: a remark</h2>\n<p>{}</p>\n", marks.algorithm, escape(remark));
        }
    }
    page + "</html>\n"
}

fn table(all: &[Marks]) -> String {
    let mut table = String::from("<table>\n<tr><th>Algorithm<th>Passed<th>Failed on\n");
    for marks in all {
        let failed: Vec<_> = marks.failures().map(|tried| escape(&tried.exercise.name)).collect();
        let class = if failed.is_empty() { "right" } else { "wrong" };
        table += &format!(
            "<tr><td>{}<td class=\"{class}\">{} of {}<td>{}\n",
            marks.algorithm,
            marks.passed(),
            marks.of(),
            failed.join("; ")
        );
    }
    table + "</table>\n"
}

async fn section(algorithm: Algorithm, failure: &Tried, base_url: Option<&str>) -> String {
    let (problem, fault) = (&failure.exercise.problem, failure.fault().unwrap_or_default());
    let (kind, is_small) = match &problem.map {
        Map::Maze(_) => ("maze", true),
        Map::Graph(graph) => ("graph", graph.edges.len() <= MOST_EDGES_SHOWN),
    };
    let mut section = format!(
        "<h2>{algorithm}: the smallest {kind} that failed, “{}”</h2>\n<p class=\"fault\">{}</p>\n",
        escape(&failure.exercise.name),
        escape(failure.message())
    );
    let label = match (failure.answer(), fault.step) {
        _ if algorithm == Algorithm::Heuristic => {
            format!("See our search for all this {kind}'s goals")
        }
        (Some(_), Some(step)) => format!("See step {step} beside our own search"),
        (Some(_), None) => "See your search beside ours".into(),
        (None, _) => format!("See our search of this {kind}"),
    };
    section += &match link(algorithm, failure, base_url).await.as_deref().map(escape) {
        Some(link) if base_url.is_some() => format!("<p><a href=\"{link}\">{label}</a></p>\n"),
        Some(link) => format!(
            "<p>{label}: copy this link, and paste it into Mazewright with Ctrl+V.</p>\n<pre>{link}</pre>\n"
        ),
        None => "<p>This is too large for a link.</p>\n".into(),
    };
    if is_small && problem.map.len() <= MOST_CELLS_SHOWN {
        section += &fault_figure(problem, fault).await;
        let problem = problem::set_for(problem, algorithm).await;
        section += &format!(
            "<details><summary>The problem, to test your program again</summary><pre>{}</pre></details>\n",
            escape(String::from_utf8_lossy(&problem).trim())
        );
    }
    section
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
