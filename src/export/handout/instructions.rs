//! All that a student must be told for a search by hand to have just one right table. The words
//! are in `handout.ftl`.

use crate::export::drawing::printable;
use crate::export::map_in_words::say_of_places;
use crate::graph::Graph;
use crate::maze::{Diagonals, Id, Maze, Shape};
use crate::problem::Map;
use crate::solve::{
    Conventions, Heuristic, Memory, Promise, Ranking, Revisit, Solver, Space, Ties,
};
use crate::teach::Language;

pub(super) struct Instructions<'a> {
    pub map: &'a Map,
    pub solver: Solver,
    pub language: Language,
}

impl Instructions<'_> {
    pub fn say(&self, message: &str) -> String {
        self.say_with(message, &[])
    }

    pub fn say_with(&self, message: &str, variables: &[(&str, &str)]) -> String {
        self.language.message(message, variables)
    }

    pub fn say_of_places(&self, message: &str, variables: &[(&str, &str)]) -> String {
        say_of_places(self.map, message, variables, self.language)
    }

    pub fn list(&self, items: impl Iterator<Item = String>) -> String {
        Vec::from_iter(items).join(&self.say("list-comma"))
    }

    pub fn paragraph(&self, sentences: impl IntoIterator<Item = Option<String>>) -> String {
        Vec::from_iter(sentences.into_iter().flatten()).join(&self.say("handout-between-sentences"))
    }

    fn ways(&self, has_diagonals: bool) -> String {
        let names = self.solver.conventions.order.names(has_diagonals);
        self.list(names.map(|name| self.say(&format!("handout-{name}"))))
    }

    fn is_alphabetical(&self) -> bool {
        self.solver.conventions.ties == Some(Ties::Alphabetical)
    }

    fn has_stack(&self) -> bool {
        self.solver.memory() != Memory::OpenList
    }

    /// Whether the alphabet, and not the map, gives the order of neighbours.
    pub fn tries_by_name(&self) -> bool {
        self.is_alphabetical() && self.has_stack()
    }

    /// The name of the search, with whatever tells it from the usual one.
    pub fn title(&self) -> String {
        let Solver { heuristic, weight, conventions, .. } = self.solver;
        let Conventions { ties, order, early_goal, revisit } = conventions;
        let times = self.language.decimal(weight);
        let tuning = [
            (heuristic != Heuristic::Auto)
                .then(|| self.say(&format!("heuristic-{heuristic}-long"))),
            (weight != 1.0).then(|| self.say_with("handout-weight", &[("weight", &times)])),
            ties.map(|ties| self.say_of_places(&format!("handout-ties-{ties}"), &[])),
            (!order.is_usual()).then(|| self.ways(false)),
            early_goal.then(|| self.say("early-goal-short")),
            revisit.map(|revisit| self.say(&format!("handout-revisit-{revisit}"))),
        ];
        let tuning = tuning.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        let name = self.say(&format!("handout-solver-{}", self.solver.name()));
        match tuning.is_empty() {
            true => name,
            false => self.say_with("handout-tuned", &[("name", &name), ("tuning", &tuning)]),
        }
    }

    /// `has_ties` is whether the open list ever holds two entries of equal rank.
    pub fn about_map(&self, has_ties: bool) -> String {
        // The alphabet settles every tie, whichever neighbour was opened first.
        let goes_by_map = !self.is_alphabetical() || self.solver.conventions.early_goal;
        let about = match self.map {
            Map::Maze(maze) => self.about_maze(maze, goes_by_map),
            Map::Graph(graph) => {
                let has_choices =
                    has_ties || self.has_stack() || self.solver.conventions.early_goal;
                self.about_graph(graph, goes_by_map && has_choices)
            }
        };
        self.paragraph([
            Some(about),
            self.tries_by_name().then(|| self.say_of_places("handout-order-alphabetical", &[])),
            (self.is_alphabetical() && self.map.maze().is_some_and(|it| it.open_cells() > 26))
                .then(|| self.say("handout-long-alphabet")),
            (self.solver.weight != 1.0).then(|| self.say("handout-weighted")),
        ])
    }

    fn about_maze(&self, maze: &Maze, tells_order: bool) -> String {
        let has_diagonals = maze.diagonals() != Diagonals::Never;
        let (has_tunnels, has_portals) = (maze.tunnel_count() > 0, !maze.portal_ids().is_empty());
        let order = match maze.shape() {
            Shape::Square => self.ways(has_diagonals),
            shape => self.say(&format!("handout-order-{shape}")),
        };
        self.paragraph([
            Some(self.say("handout-ends")),
            has_diagonals.then(|| self.say("handout-diagonal")),
            has_diagonals.then(|| self.say(&format!("handout-diagonal-{}", maze.diagonals()))),
            has_tunnels.then(|| self.say("handout-tunnel")),
            has_portals.then(|| self.say("handout-portal")),
            tells_order.then(|| self.say_with("handout-order", &[("order", &order)])),
            (tells_order && has_tunnels).then(|| self.say("handout-tunnel-order")),
            (tells_order && has_portals).then(|| self.say("handout-portal-order")),
        ])
    }

    fn about_graph(&self, graph: &Graph, tells_order: bool) -> String {
        let name = |node: Id| printable(graph.name(node));
        let (start, goals) = (name(graph.start), self.list(graph.goals.iter().copied().map(name)));
        let ends = if graph.goals.len() == 1 { "handout-from-to" } else { "handout-from-to-any" };
        let neighbours = |node| graph.exits(node).iter().map(|exit| exit.to);
        let is_sorted = |node| neighbours(node).is_sorted_by_key(|to| graph.alphabetical_rank(to));
        let listed = graph.ids().filter(|&node| !is_sorted(node)).map(|node| {
            let (node, order) = (name(node), self.list(neighbours(node).map(name)));
            Some(self.say_with("handout-order-from", &[("node", &node), ("order", &order)]))
        });
        let order = match graph.ids().all(is_sorted) {
            true => "handout-order-alphabetical-on-graph",
            false => "handout-order-listed",
        };
        let sentences = [
            Some(self.say_with(ends, &[("start", &start), ("goals", &goals)])),
            Some(self.say("handout-edge-costs")),
            graph.edges.iter().any(|edge| !edge.is_two_way).then(|| self.say("handout-one-way")),
            has_parallel_edges(graph).then(|| self.say("handout-parallel")),
            tells_order.then(|| self.say(order)),
        ];
        self.paragraph(sentences.into_iter().chain(listed.filter(|_| tells_order)))
    }

    pub fn about_search(&self, ranking: Option<&Ranking>) -> String {
        let Conventions { ties, early_goal, revisit, .. } = self.solver.conventions;
        let is_tree = revisit == Some(Revisit::Always);
        let step = |message: &str, rank: &str| {
            let message = if is_tree { format!("{message}-tree") } else { message.into() };
            self.say_of_places(&message, &[("rank", rank)])
        };
        let Some(ranking) = ranking else { return step("handout-depth-first", "") };
        let rank = self.say(match ranking {
            Ranking::Moves => "handout-rank-moves",
            Ranking::CostSoFar => "handout-rank-cost",
            Ranking::GuessLeft(_) => "handout-rank-guess",
            Ranking::CostPlusGuess(_) => "handout-rank-sum",
        });
        if self.solver.memory() == Memory::Passes {
            return step("handout-passes", &rank);
        }
        let tie = match ranking.ties(ties) {
            Ties::Oldest => "handout-tie-first",
            Ties::Newest => "handout-tie-last",
            Ties::Alphabetical => "handout-tie-alphabetical",
        };
        let again = match self.solver.promise() {
            _ if is_tree => self.is_alphabetical().then_some("handout-tie-same-name"),
            _ if revisit == Some(Revisit::Cheaper) => Some("handout-reopened"),
            Promise::LeastCost => Some("handout-opened-again"),
            _ => Some("handout-opened-once"),
        };
        self.paragraph([
            Some(step("handout-best-first", &rank)),
            Some(self.say_of_places(tie, &[])),
            again.map(|again| self.say_of_places(again, &[])),
            Some(self.say(if early_goal { "handout-stop-early" } else { "handout-stop" })),
        ])
    }
}

fn has_parallel_edges(graph: &Graph) -> bool {
    let ways =
        graph.edges.iter().map(|edge| 1 + usize::from(edge.is_two_way && edge.from != edge.to));
    ways.sum::<usize>() > graph.ids().map(|node| graph.exits(node).len()).sum()
}
