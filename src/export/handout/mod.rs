//! A PDF for tracing searches by hand: for each, the maze and an empty table, and then the keys.

mod instructions;
mod sheets;
mod steps;
#[cfg(test)]
mod tests;

use sheets::Sheets;
use steps::{Row, Steps};

use super::drawing::Drawing;
use super::drawing::labelled::{Labelled, cost_text};
use super::pdf::PdfDocument;
use super::writer::{WriteOptions, Written};
use crate::document::WriteError;
use crate::generate::lettering;
use crate::maze::{Grid, Id, Maze};
use crate::solve::cost::{Cost, STRAIGHT};
use crate::solve::{Estimate, Memory, Solver};
use crate::teach::Language;

pub(crate) const MOST_CELLS: u32 = 100;
/// Beyond so many squares across or down, the writing in a cell is too small to read.
pub(crate) const LONGEST_SIDE: u32 = 15;
const MOST_STEPS: u64 = 300;

/// In points, at most.
const FIGURE_HEIGHT: f32 = 330.0;
const TALL_FIGURE_HEIGHT: f32 = 520.0;

/// Whether it has one open list or stack, and a step that a person can do.
pub(crate) fn can_trace(solver: Solver) -> bool {
    let plain =
        [Solver::BFS, Solver::DFS, Solver::DIJKSTRA, Solver::UCS, Solver::ASTAR, Solver::GREEDY];
    plain.contains(&solver.untuned()) || solver.memory() == Memory::Passes
}

pub(crate) fn fits(maze: &Maze) -> bool {
    check_grid(maze.grid()).is_ok() && maze.open_cells() <= MOST_CELLS
}

/// Refuses what can be seen to be too large before a maze is made.
pub(crate) fn check_grid(grid: &Grid) -> Result<(), WriteError> {
    let is_small = grid.extent().iter().all(|&side| side <= LONGEST_SIDE as f32 + 0.5);
    if is_small { Ok(()) } else { Err(too_large(&grid.size_in_words())) }
}

fn too_large(size: &str) -> WriteError {
    WriteError::other(format!(
        "the maze is too large for a handout ({size}): the limit is {MOST_CELLS} open cells, and the \
        width and height of {LONGEST_SIDE} squares"
    ))
}

pub(crate) async fn write(maze: &Maze, options: &WriteOptions) -> Result<Written, WriteError> {
    check_grid(maze.grid())?;
    if !fits(maze) {
        return Err(too_large(&format!("{} open cells", maze.open_cells())));
    }
    let mut exercises = Vec::new();
    for &solver in &options.solvers {
        exercises.push(Exercise::new(solver, maze, options.language).await?);
    }
    let (tasks, keys) =
        (pages(&exercises, false, options).await, pages(&exercises, true, options).await);
    let title = options.printable_title();
    let notes = title.as_deref().and_then(lettering::missing_note).into_iter().collect();
    let title = title.unwrap_or_else(|| options.language.message("handout", &[]));
    Ok(if options.answers_apart {
        let answers = to_pdf(keys, &options.title_of_answers()).await?;
        Written { bytes: to_pdf(tasks, &title).await?, answers: Some(answers), notes }
    } else {
        let all = tasks.into_iter().chain(keys).collect();
        Written { bytes: to_pdf(all, &title).await?, answers: None, notes }
    })
}

async fn pages(exercises: &[Exercise<'_>], is_key: bool, options: &WriteOptions) -> Vec<Drawing> {
    let mut sheets = Sheets::new(options.paper);
    for exercise in exercises {
        sheets.turn_page();
        options.printable_title().iter().for_each(|title| sheets.heading(title, 18.0));
        if is_key { exercise.key(&mut sheets).await } else { exercise.task(&mut sheets).await }
    }
    sheets.finish()
}

async fn to_pdf(pages: Vec<Drawing>, title: &str) -> Result<Vec<u8>, WriteError> {
    let mut pdf = PdfDocument::new();
    for page in pages {
        pdf.add_page(&page).await?;
    }
    Ok(pdf.finish(Some(title))?)
}

struct Exercise<'a> {
    maze: &'a Maze,
    solver: Solver,
    language: Language,
    estimate: Estimate,
    steps: Steps,
}

impl<'a> Exercise<'a> {
    async fn new(solver: Solver, maze: &'a Maze, language: Language) -> Result<Self, WriteError> {
        if !can_trace(solver) {
            let able: Vec<_> =
                Solver::all().filter(|&it| can_trace(it)).map(Solver::name).collect();
            let (name, able) = (solver.name(), able.join(", "));
            return Err(WriteError::other(format!("a handout cannot trace {name}, only {able}")));
        }
        let count = solver.solve_in_slices(maze).await?.expanded();
        if count > MOST_STEPS {
            return Err(WriteError::other(format!(
                "{solver} takes {count} steps here, and the limit of a handout is {MOST_STEPS}"
            )));
        }
        let estimate = Estimate::new(maze, &solver.tuning(), maze.goal_ids());
        Ok(Self { maze, solver, language, estimate, steps: Steps::of(solver, maze).await? })
    }

    /// A to Z and then AA, in reading order.
    fn name(&self, cell: Id) -> String {
        let number = (0..cell).filter(|&earlier| self.maze.is_open(earlier)).count() as u8;
        let letters = (number / 26).checked_sub(1).into_iter().chain([number % 26]);
        letters.map(|letter| char::from(b'A' + letter)).collect()
    }

    async fn figure(&self, shows_route: bool) -> Drawing {
        let (name, guess) =
            (&|cell| self.name(cell), &|cell| crate::solve::cost::in_moves(self.estimate.at(cell)));
        let route = if shows_route { self.steps.outcome.route() } else { None };
        Labelled { maze: self.maze, name, guess, route, ringed: &[], language: self.language }
            .draw()
            .await
    }

    fn figure_height(&self) -> f32 {
        if self.maze.grid().extent()[1] > 9.0 { TALL_FIGURE_HEIGHT } else { FIGURE_HEIGHT }
    }

    fn say(&self, message: &str) -> String {
        self.language.message(message, &[])
    }

    fn number(&self, cost: Cost) -> String {
        self.language.decimal(cost_text(crate::solve::cost::in_moves(cost)))
    }

    /// The heading with this message, and the maze.
    async fn begin(&self, sheets: &mut Sheets, heading: &str, shows_route: bool) {
        let search = instructions::title(self.solver, self.language);
        sheets.heading(&self.language.message(heading, &[("search", &search)]), 13.0);
        sheets.figure(self.figure(shows_route).await, self.figure_height());
    }

    async fn task(&self, sheets: &mut Sheets) {
        let Self { solver, maze, language, .. } = *self;
        self.begin(sheets, "handout-task", false).await;
        sheets.paragraph(&instructions::about_maze(solver, maze, language));
        sheets.paragraph(&instructions::about_search(
            solver,
            self.steps.ranking.as_ref(),
            language,
        ));
        sheets.empty_table(&self.header(), self.steps.rows.len() + 1);
    }

    async fn key(&self, sheets: &mut Sheets) {
        self.begin(sheets, "handout-key", true).await;
        sheets.paragraph(&match self.steps.outcome.route() {
            Some(route) => {
                let names: Vec<_> = route.ids().iter().map(|&cell| self.name(cell)).collect();
                let cost = self.number((route.cost() * STRAIGHT as f64).round() as Cost);
                let (cells, moves) = (names.join(" → "), route.moves().to_string());
                let figures = [("cells", &*cells), ("moves", &moves), ("cost", &cost)];
                self.language.message("handout-route", &figures)
            }
            None => self.say("handout-no-route"),
        });
        let rows = self.steps.rows.iter().zip(1..).map(|(row, step)| self.cells(step, row));
        sheets.table(&self.header(), &rows.collect::<Vec<_>>());
    }

    fn header(&self) -> Vec<String> {
        let is_informed = self.solver.is_tunable();
        let list = match self.solver.memory() {
            Memory::OpenList if is_informed => "handout-list-by-f",
            Memory::OpenList => "handout-list-by-g",
            _ => "handout-stack",
        };
        let mut header = vec![self.say("handout-step")];
        header.extend((self.solver.memory() == Memory::Passes).then(|| self.say("handout-bound")));
        header.push(self.say("handout-cell"));
        header.extend(["g", "h", "f"].map(String::from).into_iter().take(if is_informed {
            3
        } else {
            1
        }));
        header.push(self.say(list));
        header
    }

    fn cells(&self, step: usize, Row { cell, g, bound, waiting }: &Row) -> Vec<String> {
        let ranking = self.steps.ranking.as_ref();
        let mut cells = vec![step.to_string()];
        cells.extend(bound.map(|bound| self.number(bound)));
        cells.extend([self.name(*cell), self.number(*g)]);
        if let Some((h, f)) =
            ranking.and_then(|it| Some((it.h(self.maze, *cell)?, it.f(self.maze, *g, *cell))))
        {
            cells.extend([h, f].map(|cost| self.number(cost)));
        }
        let open_list = if self.solver.memory() == Memory::OpenList { ranking } else { None };
        let entry = |&(cell, g): &(Id, Cost)| match open_list {
            Some(ranking) => {
                format!("{}\u{a0}({})", self.name(cell), self.number(ranking.f(self.maze, g, cell)))
            }
            None => self.name(cell),
        };
        let list = waiting.iter().map(entry).reduce(|list, next| format!("{list}, {next}"));
        cells.push(list.unwrap_or(self.say("handout-empty")));
        cells
    }
}
