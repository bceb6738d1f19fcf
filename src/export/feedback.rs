//! A student's page of feedback: their marks, and for each algorithm the smallest maze that failed.

use quick_xml::escape::escape;

use super::drawing::labelled::Labelled;
use super::drawing::{Colour, GraphFigure, printable};
use super::format::{Format, write_in_slices};
use super::svg;
use super::writer::WriteOptions;
use crate::document::{Document, Switch, View};
use crate::maze::Diagonals;
use crate::problem::{Map, Problem};
use crate::teach::Language;
use crate::teach::homework::{Algorithm, Answer, problem};
use crate::teach::marking::{Exercise, Fault};

/// A larger maze or graph is not drawn, and its problem is not quoted.
const MOST_CELLS_SHOWN: u32 = 400;
const MOST_EDGES_SHOWN: usize = 800;

const STYLE: &str = include_str!("../../assets/homework/feedback.css");

/// How one algorithm did.
pub(crate) struct Marks<'a> {
    pub algorithm: Algorithm,
    pub of: usize,
    /// Smallest maze first.
    pub failures: Vec<Failure<'a>>,
    /// On the smallest maze that passed with one.
    pub remark: Option<String>,
}

pub(crate) struct Failure<'a> {
    pub exercise: &'a Exercise,
    pub message: String,
    pub has_answered: bool,
    /// `None` if the program gave no answer, or one too long to keep.
    pub run: Option<(Answer, Fault)>,
}

impl Marks<'_> {
    pub fn passed(&self) -> usize {
        self.of - self.failures.len()
    }
}

pub(crate) async fn page(submission: &str, all: &[Marks<'_>], base_url: Option<&str>) -> String {
    let name = escape(submission);
    let mut page = format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
        <meta name=\"viewport\" content=\"width=device-width\">\n<title>Feedback on {name}</title>\n\
        <style>\n{STYLE}</style>\n<h1>Feedback on {name}</h1>\n\
        <table>\n<tr><th>Algorithm<th>Passed<th>Failed on\n"
    );
    for marks @ Marks { algorithm, of, failures, .. } in all {
        let failed: Vec<_> =
            failures.iter().map(|failure| escape(&failure.exercise.name)).collect();
        let (class, failed) =
            (if failed.is_empty() { "right" } else { "wrong" }, failed.join("; "));
        page += &format!(
            "<tr><td>{algorithm}<td class=\"{class}\">{} of {of}<td>{failed}\n",
            marks.passed()
        );
    }
    page += "</table>\n";
    for marks in all {
        if let Some(smallest) = marks.failures.first() {
            page += &section(marks.algorithm, smallest, base_url).await;
        }
        if let Some(remark) = &marks.remark {
            page += &format!("<h2>{}: a remark</h2>\n<p>{}</p>\n", marks.algorithm, escape(remark));
        }
    }
    page + "</html>\n"
}

async fn section(algorithm: Algorithm, failure: &Failure<'_>, base_url: Option<&str>) -> String {
    let Failure { exercise: Exercise { name, problem, .. }, message, run, .. } = failure;
    let (kind, is_small) = match &problem.map {
        Map::Maze(_) => ("maze", true),
        Map::Graph(graph) => ("graph", graph.edges.len() <= MOST_EDGES_SHOWN),
    };
    let mut section = format!(
        "<h2>{algorithm}: the smallest {kind} that failed, “{}”</h2>\n<p class=\"fault\">{}</p>\n",
        escape(name),
        escape(message)
    );
    let label = match run {
        Some((_, Fault { step: Some(step), .. })) => {
            format!("See step {step} beside our own search")
        }
        Some(_) => "See your search beside ours".into(),
        None => format!("See our search of this {kind}"),
    };
    let link = link(problem, algorithm, run.as_ref(), base_url).await;
    section += &match link.as_deref().map(escape) {
        Some(link) if base_url.is_some() => format!("<p><a href=\"{link}\">{label}</a></p>\n"),
        Some(link) => format!(
            "<p>{label}: copy this link, and paste it into Mazewright with Ctrl+V.</p>\n<pre>{link}</pre>\n"
        ),
        None => "<p>This is too large for a link.</p>\n".into(),
    };
    if is_small && problem.map.len() <= MOST_CELLS_SHOWN {
        section += &picture(problem, run.as_ref().map(|run| run.1).unwrap_or_default()).await;
        let problem = problem::set_for(problem, algorithm).await;
        section += &format!(
            "<details><summary>The problem, to test your program again</summary><pre>{}</pre></details>\n",
            escape(String::from_utf8_lossy(&problem).trim())
        );
    }
    section
}

async fn link(
    problem: &Problem,
    algorithm: Algorithm,
    run: Option<&(Answer, Fault)>,
    base_url: Option<&str>,
) -> Option<String> {
    let view = View {
        screen: "compare",
        solvers: vec![algorithm.solver()],
        step: run.map(|(answer, fault)| fault.step.unwrap_or(answer.order.len()) as u32),
        switches: Some(vec![Switch::Numbers]),
        answer: run.map(|(answer, _)| (algorithm, answer.clone())),
        lesson: None,
    };
    let document = Document { view: Some(view), ..Document::of(problem.clone()) };
    let options = WriteOptions { base_url: base_url.map(Into::into), ..WriteOptions::default() };
    let written = write_in_slices(&document, Format::Link, &options).await.ok()?;
    Some(String::from_utf8_lossy(&written.bytes).trim().into())
}

async fn picture(problem: &Problem, Fault { wrong, instead, .. }: Fault) -> String {
    let map = &problem.map;
    let marks = [(wrong, Colour::ROUTE, "Red"), (instead, Colour::WAVE, "Blue")];
    let ringed: Vec<_> =
        marks.iter().filter_map(|&(cell, colour, _)| Some((cell?, colour))).collect();
    let (ringed, language) = (&ringed[..], Language::default());
    let (drawing, enlargement, legend) = match map {
        Map::Maze(maze) => {
            let (name, guess) = (&|cell| map.name(cell), &problem.guesses());
            let figure = Labelled { maze, name, guess, route: None, ringed, language };
            (figure.draw().await, 3.2, "The disc is the start, and a star is a goal.")
        }
        Map::Graph(graph) => {
            let figure = GraphFigure { ringed, ..GraphFigure::new(graph, &[], language) };
            (figure.draw().await, 1.4, "The start has a thick rim, and a goal a double one.")
        }
    };
    let mut bytes = Vec::new();
    svg::encode(&mut bytes, &drawing).await.expect("writing to memory cannot fail");
    let file = String::from_utf8_lossy(&bytes);
    let element = &file[file.find("<svg").unwrap_or(0)..];
    let mut caption = legend.to_owned();
    if map.maze().is_some_and(|maze| maze.diagonals() != Diagonals::Never) {
        caption += " Diagonal moves are allowed, and cost √2 times as much.";
    }
    for (cell, _, colour) in marks {
        caption.extend(
            cell.map(|cell| format!(" {colour} ring: {}.", escape(printable(&map.name(cell))))),
        );
    }
    let width = enlargement * drawing.width;
    format!(
        "<figure style=\"max-width:{width:.0}px\">\n{element}<figcaption>{caption}</figcaption></figure>\n"
    )
}
