//! Graphs on the board: comparing, predicting, editing and keeping them.

use bevy_egui::egui::accesskit::Role;
use egui_kittest::kittest::Queryable;

use super::panel::Screenful;
use super::{Game, recipe};
use crate::export::dot_text;
use crate::game::board::{ChangeMaze, ChangeProblem, DrawnGraph, Value};
use crate::game::generation::{MakeGraph, NewExercise};
use crate::game::panel::tree_of;
use crate::game::prelude::*;
use crate::game::screens::compare::Predict;
use crate::game::screens::edit::{Draw, GraphTool};
use crate::game::storage::{MyMazes, Open};
use crate::game::view::laboratory::{GraphEdge, GraphNode};
use crate::game::view::{EditValue, ValueEditor};
use crate::graph::Example;

impl Game {
    pub(super) fn on_example(example: Example) -> Self {
        let mut game = Self::carved(recipe("prim", 9, 7, 1));
        game.act(MakeGraph::Example(example)).wait(0.04).settle();
        game
    }

    pub(super) fn graph(&self) -> Arc<DrawnGraph> {
        self.board().graph.clone().unwrap()
    }

    pub(super) fn node(&self, name: &str) -> Id {
        self.graph().find(name).unwrap()
    }

    fn centre_of(&self, name: &str) -> Vec2 {
        self.graph().centre(self.node(name))
    }

    fn stroke_with(&mut self, tool: GraphTool, from: Vec2, to: Vec2) -> &mut Self {
        self.act(tool).stroke_across(from, to)
    }

    fn stroke_across(&mut self, from: Vec2, to: Vec2) -> &mut Self {
        self.act(Draw::Begin(from)).act(Draw::Continue(to)).act(Draw::End).settle()
    }

    fn order(&self, pane: usize) -> Vec<String> {
        let trace = &self.searches().runs[pane].trace;
        (1..=trace.len()).map(|step| trace.name(trace.place_taken_at(step).unwrap())).collect()
    }
}

#[test]
fn romania_gives_the_textbook_trace_and_its_nodes_and_edges_are_entities() {
    let mut game = Game::on_example(Example::Romania);
    assert_eq!(game.screen(), Screen::Compare);
    assert_eq!(
        game.order(1),
        ["Arad", "Sibiu", "Rimnicu Vilcea", "Fagaras", "Pitesti", "Bucharest"]
    );
    assert_eq!((game.all::<GraphNode>().len(), game.all::<GraphEdge>().len()), (20, 23));
    game.finish().assert_says("Least cost (418): A*. Greedy's route costs 32 more");
    game.assert_says("Greedy expanded fewer nodes: 4");
    let trace = &game.act(Playback::Seek(2)).searches().runs[1].trace;
    let next = trace.upcoming(1).0[0];
    assert_eq!(trace.facts_in_words(next.place)[0], "Rimnicu Vilcea   g 220 + h 193 = f 413");
    assert_eq!(tree_of(trace).len(), 7);
    assert!(game.act(MakeGraph::Leave).all::<GraphNode>().is_empty());
}

#[test]
fn the_verdict_blames_the_move_or_the_node_and_three_rules_race() {
    let mut game = Game::on_example(Example::BadGuess);
    game.compare("astar,astar:cheaper,astar:always").finish();
    assert_eq!([0, 1, 2].map(|pane| game.order(pane).concat()), ["SBCAG", "SBCACG", "SBCACG"]);
    game.assert_says("Least cost (8): A* reopening and A* tree search.");
    game.assert_says(
        "C was expanded with g = 4 before A offered g = 2, because h is not consistent from A to C",
    );
    game.act(MakeGraph::Example(Example::Overestimate)).settle().finish();
    game.assert_says("At A it guesses 7, but the real cost is 3");
    game.assert_says("Not admissible: 1 node.");
}

#[test]
fn tree_search_in_a_loop_is_stopped_and_says_why() {
    let mut game = Game::new();
    game.read("loop.dot", "digraph { S -> A -> S; A -> G }").compare("dfs:always").finish();
    game.assert_says("the tree of paths has no end");
}

#[test]
fn a_prediction_is_a_node_and_alphabetical_ties_have_one_answer() {
    let mut game = Game::new();
    game.read("ties.csv", "from,to,cost\nS,C,1\nS,A,1\nC,G,1\n").compare("ucs:alphabetical");
    let (a, c) = (game.node("A"), game.node("C"));
    game.act(Predict::Toggle).assert_says("Click the node");
    game.act(Predict::Guess(c)).assert_says("C was tied with A, which comes first in alphabetical");
    game.act(Predict::Guess(a)).assert_says("A was already expanded");
}

#[test]
fn an_answer_with_names_is_marked_on_the_graph() {
    let mut game = Game::on_example(Example::Overestimate);
    game.read("answer.json", r#"{"algorithm":"ucs","order":["S","B","G"],"path":["S","B","G"]}"#);
    game.wait(0.1).settle().assert_says("The answer is wrong as UCS");
    assert_eq!(game.restart().searches().student().unwrap().fault_step(), Some(2));
}

#[test]
fn a_graph_is_drawn_from_nothing_and_undone_step_by_step() {
    let mut game = Game::new();
    game.show(Screen::Edit).act(MakeGraph::Empty).settle();
    let free = game.centre_of("S").midpoint(game.centre_of("G")) + Vec2::new(0.0, 2.0);
    game.stroke_with(GraphTool::Node, free, free);
    game.stroke_with(GraphTool::Arrow, game.centre_of("S"), game.centre_of("A"));
    game.stroke_with(GraphTool::Edge, game.centre_of("A"), game.centre_of("A"));
    game.stroke_across(game.centre_of("G"), game.centre_of("G"));
    game.assert_says("2 moves, cost 2");
    let below = game.centre_of("A").y - game.centre_of("S").y;
    game.stroke_with(
        GraphTool::Node,
        game.centre_of("A"),
        game.centre_of("A") - Vec2::new(0.0, 2.0 * below),
    );
    assert!(below > 0.0 && game.centre_of("A").y < game.centre_of("S").y);
    let cost = game.graph().place_of(Value::Cost(0)).unwrap();
    assert_eq!(
        game.stroke_with(GraphTool::Node, cost, cost).get::<ValueEditor>().open,
        Some((Value::Cost(0), 0))
    );
    game.stroke_with(GraphTool::Erase, game.centre_of("G"), game.centre_of("G"))
        .assert_says("needs a goal");
    game.stroke_with(GraphTool::Erase, game.centre_of("A"), game.centre_of("A"))
        .assert_says("cannot be reached");
    let mut parts = || {
        let graph = game.act(ChangeMaze::Undo).graph();
        (graph.nodes.len(), graph.edges.len())
    };
    assert_eq!([0; 5].map(|_| parts()), [(3, 2), (3, 2), (3, 1), (3, 0), (2, 0)]);
}

#[test]
fn a_value_is_typed_over_in_the_pane_and_one_undo_takes_it_back() {
    let mut screen = Screenful::of(Game::on_example(Example::BadGuess), [1280.0, 900.0]);
    let a = screen.0.state().node("A");
    screen.0.state_mut().act(EditValue::Open(Value::H(a), 0));
    for key in ["0", ",", "5"] {
        screen.0.run_steps(4);
        screen.0.event(egui::Event::Text(key.into()));
    }
    screen.0.run_steps(4);
    screen.0.key_press(egui::Key::Enter);
    screen.0.run_steps(4);
    screen.0.get_by_label("✓ Consistent");
    let game = screen.0.state_mut();
    assert_eq!((game.graph().nodes[a as usize].h, game.get::<ValueEditor>().open), (0.5, None));
    assert_eq!(*game.act(ChangeMaze::Undo).graph().graph, Example::BadGuess.graph());
}

#[test]
fn the_text_changes_the_graph_and_a_mistake_gets_its_line() {
    let mut screen = Screenful::of(Game::on_example(Example::BadGuess), [1280.0, 1400.0]);
    screen.click(&t!("edit-as-text"));
    let mut replace = |text: &str| {
        screen.0.get_by_role_and_label(Role::MultilineTextInput, "DOT").focus();
        screen.0.run_steps(2);
        screen.0.key_press_modifiers(egui::Modifiers::COMMAND, egui::Key::A);
        screen.0.event(egui::Event::Text(text.into()));
        screen.0.run_steps(4);
        dot_text(&screen.0.state().graph())
    };
    let typed = replace("graph { S -- 北京 -- G }");
    assert!(typed.contains("北京"));
    assert_eq!(replace("graph { S -- G [cost=-1] }"), typed);
    screen.0.get_by_label_contains("Line 1:");
}

#[test]
fn a_graph_survives_a_link_a_restart_my_mazes_and_a_visit_to_play() {
    let mut game = Game::on_example(Example::BadGuess);
    game.act(ChangeProblem::SetH(game.node("B"), Some(2.0))).settle();
    let (problem, solvers, link) = (game.board().problem(), game.searches().solvers(), game.link());
    let mut other = Game::new();
    other.read("link", link).wait(0.04).settle();
    assert_eq!((other.board().problem(), other.searches().solvers()), (problem.clone(), solvers));

    assert!(game.show(Screen::Play).wait(0.1).get::<Notices>()[0].text.contains("put aside"));
    assert_eq!((game.screen(), game.maze().width()), (Screen::Play, 9));
    game.act(ChangeMaze::Undo).wait(0.1);
    assert_eq!((game.screen(), game.board().problem()), (Screen::Compare, problem.clone()));
    assert_eq!(game.restart().board().problem(), problem);

    let kept = &game.get::<MyMazes>()[0];
    assert_eq!(kept.kept.size_name(), "5 nodes");
    let open = Open::Kept(kept.id.clone());
    game.show(Screen::Play).finish().act(open).settle().wait(0.1);
    assert_eq!((game.screen(), game.board().problem()), (Screen::Compare, problem));
}

#[test]
fn a_small_maze_is_searched_the_same_as_its_graph() {
    let mut game = Game::carved(recipe("prim", 6, 5, 2).with_loops(30).with_mud(30));
    let orders = |game: &Game| [0, 1].map(|pane| game.order(pane));
    let in_maze = orders(game.compare("dfs,astar"));
    assert_eq!(orders(game.act(ChangeProblem::ShowAsGraph).settle()), in_maze);
    assert_eq!(game.all::<GraphNode>().len(), 30);
}

#[test]
fn on_a_new_graph_the_chosen_solvers_differ_or_it_is_said_why_not() {
    let mut game = Game::new();
    let mut new_graph = |solvers| {
        game.compare(solvers)
            .act(MakeGraph::New)
            .until(|game| !game.get::<NewExercise>().is_pending());
        game.settle();
        (
            (0..game.searches().runs.len()).map(|pane| game.order(pane)).collect::<BTreeSet<_>>(),
            game.status(),
        )
    };
    assert_eq!(new_graph("dfs,bfs,ucs,astar").0.len(), 4);
    assert!(new_graph("ucs,dijkstra").1.contains("no graph tells them apart"));
}
