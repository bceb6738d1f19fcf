//! A PDF for tracing searches by hand: for each, the maze and an empty table, and then the keys.

mod instructions;
mod sheets;
mod steps;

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
        exercises.push(Exercise::new(solver, maze).await?);
    }
    let (title, mut sheets) = (options.printable_title(), Sheets::new(options.paper));
    for is_key in [false, true] {
        for exercise in &exercises {
            sheets.turn_page();
            title.iter().for_each(|title| sheets.heading(title, 18.0));
            if is_key { exercise.key(&mut sheets).await } else { exercise.task(&mut sheets).await }
        }
    }
    let mut pdf = PdfDocument::new();
    for page in sheets.finish() {
        pdf.add_page(&page).await?;
    }
    let notes = title.as_deref().and_then(lettering::missing_note).into_iter().collect();
    Ok(Written { bytes: pdf.finish(title.as_deref())?, notes })
}

struct Exercise<'a> {
    maze: &'a Maze,
    solver: Solver,
    estimate: Estimate,
    steps: Steps,
}

impl<'a> Exercise<'a> {
    async fn new(solver: Solver, maze: &'a Maze) -> Result<Self, WriteError> {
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
        Ok(Self { maze, solver, estimate, steps: Steps::of(solver, maze).await? })
    }

    /// A to Z and then AA, in reading order.
    fn name(&self, cell: Id) -> String {
        let number = (0..cell).filter(|&earlier| self.maze.is_open(earlier)).count() as u8;
        let letters = (number / 26).checked_sub(1).into_iter().chain([number % 26]);
        letters.map(|letter| char::from(b'A' + letter)).collect()
    }

    async fn figure(&self, shows_route: bool) -> Drawing {
        let (name, guess) = (&|cell| self.name(cell), &|cell| self.estimate.at(cell));
        let route = if shows_route { self.steps.outcome.route() } else { None };
        Labelled { maze: self.maze, name, guess, route, ringed: &[] }.draw().await
    }

    fn figure_height(&self) -> f32 {
        if self.maze.grid().extent()[1] > 9.0 { TALL_FIGURE_HEIGHT } else { FIGURE_HEIGHT }
    }

    async fn task(&self, sheets: &mut Sheets) {
        let title = instructions::title(self.solver);
        sheets.heading(&format!("Trace by hand: {title}"), 13.0);
        sheets.figure(self.figure(false).await, self.figure_height());
        sheets.paragraph(&instructions::about_maze(self.solver, self.maze));
        sheets.paragraph(&instructions::about_search(self.solver, self.steps.ranking.as_ref()));
        sheets.empty_table(&self.header(), self.steps.rows.len() + 1);
    }

    async fn key(&self, sheets: &mut Sheets) {
        sheets.heading(&format!("Key: {}", instructions::title(self.solver)), 13.0);
        sheets.figure(self.figure(true).await, self.figure_height());
        sheets.paragraph(&match self.steps.outcome.route() {
            Some(route) => {
                let names: Vec<_> = route.ids().iter().map(|&cell| self.name(cell)).collect();
                let cost = cost_text((route.cost() * STRAIGHT as f64).round() as Cost);
                format!("Route: {}. Moves: {}. Cost: {cost}.", names.join(" → "), route.moves())
            }
            None => "There is no route.".into(),
        });
        let rows = self.steps.rows.iter().zip(1..).map(|(row, step)| self.cells(step, row));
        sheets.table(&self.header(), &rows.collect::<Vec<_>>());
    }

    fn header(&self) -> Vec<String> {
        let is_informed = self.solver.is_tunable();
        let list = match self.solver.memory() {
            Memory::OpenList if is_informed => "Open list after the step, next first, with each f",
            Memory::OpenList => "Open list after the step, next first, with each g",
            _ => "Stack after the step, from the bottom",
        };
        let bound = (self.solver.memory() == Memory::Passes).then_some("Bound");
        let numbers = &["g", "h", "f"][..if is_informed { 3 } else { 1 }];
        [&["Step"], bound.as_slice(), &["Cell"], numbers, &[list]]
            .concat()
            .into_iter()
            .map(Into::into)
            .collect()
    }

    fn cells(&self, step: usize, Row { cell, g, bound, waiting }: &Row) -> Vec<String> {
        let ranking = self.steps.ranking.as_ref();
        let mut cells = vec![step.to_string()];
        cells.extend(bound.map(cost_text));
        cells.extend([self.name(*cell), cost_text(*g)]);
        if let Some((h, f)) = ranking.and_then(|it| Some((it.h(*cell)?, it.f(*g, *cell)))) {
            cells.extend([h, f].map(cost_text));
        }
        let open_list = if self.solver.memory() == Memory::OpenList { ranking } else { None };
        let entry = |&(cell, g): &(Id, Cost)| match open_list {
            Some(ranking) => {
                format!("{}\u{a0}({})", self.name(cell), cost_text(ranking.f(g, cell)))
            }
            None => self.name(cell),
        };
        let list = waiting.iter().map(entry).reduce(|list, next| format!("{list}, {next}"));
        cells.push(list.unwrap_or("empty".into()));
        cells
    }
}
