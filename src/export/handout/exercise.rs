//! One solver on one problem: its picture, its task and its key.

use super::block::{Block, Figure, Table};
use super::instructions::Instructions;
use super::limits::check_search;
use super::steps::{Row, Steps, Waiting};
use crate::document::WriteError;
use crate::export::drawing::labelled::Labelled;
use crate::export::drawing::{GraphFigure, printable};
use crate::export::map_in_words::{MapInWords, amount_text};
use crate::maze::Id;
use crate::problem::{Assessment, Map, Problem};
use crate::solve::cost::{Cost, in_moves};
use crate::solve::{Memory, Ranking, Route, Solver};
use crate::teach::Language;

/// In points, at most.
const FIGURE_HEIGHT: f32 = 330.0;
const TALL_FIGURE_HEIGHT: f32 = 520.0;
/// How many times its own size a figure may be.
const LARGEST_MAZE: f32 = 2.3;
const LARGEST_GRAPH: f32 = 1.15;

pub(super) struct Exercise<'a> {
    problem: &'a Problem,
    map: &'a Map,
    solver: Solver,
    /// Among those of a class.
    number: Option<usize>,
    words: Instructions<'a>,
    /// Of the h that the picture shows.
    assessment: Assessment,
    steps: Steps,
}

impl<'a> Exercise<'a> {
    pub async fn new(
        solver: Solver,
        problem: &'a Problem,
        number: Option<usize>,
        language: Language,
    ) -> Result<Self, WriteError> {
        check_search(solver, problem).await?;
        let guided = if solver.is_tunable() { solver } else { Solver::ASTAR };
        let (assessment, steps) = (problem.assess(guided).await, Steps::of(solver, problem).await?);
        let map = &problem.map;
        Ok(Self {
            problem,
            map,
            solver,
            number,
            words: Instructions { map, solver, language },
            assessment,
            steps,
        })
    }

    /// A maze's cells are A to Z and then AA, in reading order.
    fn name(&self, place: Id) -> String {
        let Some(maze) = self.map.maze() else { return printable(&self.map.name(place)) };
        let number = (0..place).filter(|&earlier| maze.is_open(earlier)).count() as u8;
        let letters = (number / 26).checked_sub(1).into_iter().chain([number % 26]);
        letters.map(|letter| char::from(b'A' + letter)).collect()
    }

    fn amount(&self, amount: f64) -> String {
        amount_text(self.map, amount, self.words.language)
    }

    fn cost(&self, cost: Cost) -> String {
        self.amount(self.map.amount(cost))
    }

    /// A g, an f or a bound, which some searches count in moves.
    fn rank(&self, rank: Cost) -> String {
        let counts_moves = self.steps.ranking.as_ref().is_none_or(Ranking::counts_moves);
        if counts_moves { self.amount(in_moves(rank)) } else { self.cost(rank) }
    }

    pub fn heading(&self, message: &str) -> Block {
        let mut text = self.words.say_with(message, &[("search", &self.words.title())]);
        if let Some(number) = self.number.map(|number| number.to_string()) {
            text =
                self.words.say_with("handout-number", &[("number", &number), ("heading", &text)]);
        }
        Block::Heading(text)
    }

    fn guess(&self, place: Id) -> f64 {
        self.map.amount(self.assessment.h(place))
    }

    pub async fn figure(&self, shows_route: bool) -> Block {
        let route = self.steps.outcome.route().filter(|_| shows_route);
        let (language, guess) = (self.words.language, &|place| self.guess(place));
        let (drawing, most_height, most_scale) = match self.map {
            Map::Maze(maze) => {
                let name = &|cell| self.name(cell);
                let figure = Labelled { maze, name, guess, route, ringed: &[], language };
                let is_tall = maze.grid().extent()[1] > 9.0;
                let height = if is_tall { TALL_FIGURE_HEIGHT } else { FIGURE_HEIGHT };
                (figure.draw().await, height, LARGEST_MAZE)
            }
            Map::Graph(given) => {
                let guided = given.changed(|parts| {
                    parts.nodes.iter_mut().zip(0..).for_each(|(node, id)| node.h = guess(id));
                });
                let graph = guided.as_ref().unwrap_or(given);
                let mut figure = GraphFigure::new(graph, route.map_or(&[], Route::ids), language);
                figure.shows_h |= self.solver.is_tunable();
                let figure = figure.draw().await;
                let height = (0.7 * figure.height).clamp(FIGURE_HEIGHT, TALL_FIGURE_HEIGHT);
                (figure, height, LARGEST_GRAPH)
            }
        };
        let alternative = self.words.paragraph([
            Some(self.words.say_of_places("handout-picture", &[])),
            route.map(|_| self.words.say("handout-picture-route")),
        ]);
        let scale = (most_height / drawing.height).min(most_scale);
        Block::Figure(Figure { drawing, alternative, scale })
    }

    pub fn in_words(&self) -> Block {
        let space = self.problem.places_for(self.solver);
        let moves = |place| {
            let mut moves = space.moves(place);
            if self.words.tries_by_name() {
                moves.sort_by_key(|&(to, _)| space.alphabetical_rank(to));
            }
            moves.into_iter().map(|(to, cost)| (to, self.map.amount(cost))).collect()
        };
        let has_h = self.solver.is_tunable() || self.map.places().any(|it| self.guess(it) > 0.0);
        let (name, guess) = (|it| self.name(it), has_h.then_some(|it| self.guess(it)));
        let words = MapInWords::new(self.map, name, moves, guess, self.words.language);
        Block::InWords(self.words.say("handout-about-table"), words)
    }

    pub async fn task(&self, asks_about_h: bool) -> Vec<Block> {
        let figure = self.figure(false).await;
        let mut blocks = vec![
            self.heading("handout-task"),
            figure,
            Block::Paragraph(self.words.about_map(self.steps.has_ties())),
            Block::Paragraph(self.words.about_search(self.steps.ranking.as_ref())),
            self.in_words(),
        ];
        if asks_about_h {
            blocks.push(Block::Question(self.words.say_of_places("handout-h-question", &[])));
        }
        blocks.push(Block::EmptyTable(self.table("handout-your-steps"), self.steps.rows.len() + 1));
        blocks
    }

    pub fn key(&self, asks_about_h: bool) -> Vec<Block> {
        let mut blocks = vec![Block::Paragraph(match self.steps.outcome.route() {
            Some(route) => {
                let names: Vec<_> = route.ids().iter().map(|&place| self.name(place)).collect();
                let (cells, moves) = (names.join(" → "), route.moves().to_string());
                let cost = self.amount(route.cost());
                let figures = [("cells", &*cells), ("moves", &moves), ("cost", &cost)];
                self.words.say_with("handout-route", &figures)
            }
            None => self.words.say("handout-no-route"),
        })];
        if asks_about_h {
            blocks.extend([self.admissibility(), self.consistency()].map(Block::Paragraph));
        }
        let rows = self.steps.rows.iter().zip(1..).map(|(row, step)| self.cells(step, row));
        blocks.push(Block::FilledTable(self.table("handout-right-steps"), rows.collect()));
        blocks
    }

    fn admissibility(&self) -> String {
        if self.assessment.is_admissible() {
            return self.words.say("handout-admissible");
        }
        let fault = |&place: &Id| {
            let (name, h) = (self.name(place), self.cost(self.assessment.h(place)));
            format!("{name} ({h} > {})", self.cost(self.assessment.true_cost(place).unwrap_or(0)))
        };
        let faults = self.words.list(self.assessment.overestimates.iter().map(fault));
        self.words.say_with("handout-not-admissible", &[("faults", &faults)])
    }

    fn consistency(&self) -> String {
        if self.assessment.is_consistent() {
            return self.words.say("handout-consistent");
        }
        let fault = |&ends @ [from, to]: &[Id; 2]| {
            let [before, after] = ends.map(|end| self.cost(self.assessment.h(end)));
            let cost = self.amount(self.map.move_cost(from, to).unwrap_or(0.0));
            format!("{} → {} ({before} > {cost} + {after})", self.name(from), self.name(to))
        };
        let faults = self.words.list(self.assessment.drops.iter().map(fault));
        self.words.say_with("handout-not-consistent", &[("faults", &faults)])
    }

    fn table(&self, caption: &str) -> Table {
        let (is_informed, words) = (self.solver.is_tunable(), &self.words);
        let list = match self.solver.memory() {
            Memory::OpenList if is_informed => words.say_of_places("handout-list-by-f", &[]),
            Memory::OpenList => words.say_of_places("handout-list-by-g", &[]),
            _ => words.say("handout-stack"),
        };
        let mut header = vec![words.say("handout-step")];
        header.extend((self.solver.memory() == Memory::Passes).then(|| words.say("handout-bound")));
        let column_of_names = header.len();
        header.extend([words.say_of_places("handout-cell", &[]), "g".into()]);
        header.extend(["h", "f"].map(String::from).into_iter().filter(|_| is_informed));
        header.push(list);
        let caption = words.say_with(caption, &[("search", &words.title())]);
        let names = self.map.places().map(|place| self.name(place)).collect();
        Table { caption, header, column_of_names, names }
    }

    fn cells(&self, step: usize, Row { place, g, h_and_f, bound, waiting }: &Row) -> Vec<String> {
        let mut cells = vec![step.to_string()];
        cells.extend(bound.map(|bound| self.rank(bound)));
        cells.extend([self.name(*place), self.rank(*g)]);
        cells.extend(h_and_f.iter().flatten().map(|&cost| self.cost(cost)));
        let entry = |entry: &Waiting| match entry.f {
            Some(f) => format!("{}\u{a0}({})", self.name(entry.place), self.rank(f)),
            None => self.name(entry.place),
        };
        let list = waiting.iter().map(entry).reduce(|list, next| format!("{list}, {next}"));
        cells.push(list.unwrap_or(self.words.say("handout-empty")));
        cells
    }
}
