//! Homework problems, opened as what they describe.

use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

use super::{any_graph, assert_edges, assert_noted, graph_of, moves_from};
use crate::document::Document;
use crate::export::Format;
use crate::graph::Example;
use crate::import::tests::{any_document, assert_refused, generated, open, save, seeded};
use crate::maze::samples::shaped_recipes;
use crate::maze::{Cell, Diagonals};

/// A problem from `S` to `G`, whose cells are `S` with these moves, and `G`.
fn with_moves(moves: &str) -> String {
    format!(
        "{{\"goals\": [\"G\"], \"start\": \"S\", \"cells\": [\n\
         {{\"at\": \"S\", \"moves\": [{moves}]}},\n{{\"at\": \"G\"}}]}}"
    )
}

/// The same from 0,0 to 1,0, with a way back that costs 1.
fn of_cells(cost: f64, h: f64) -> String {
    format!(
        r#"{{"start":[0,0],"goals":[[1,0]],"cells":[
        {{"at":[0,0],"h":{h},"moves":[{{"to":[1,0],"cost":{cost}}}]}},
        {{"at":[1,0],"h":0,"moves":[{{"to":[0,0],"cost":1}}]}}]}}"#
    )
}

#[test]
fn a_mistake_is_named() {
    assert_edges(&with_moves(r#"{"to": "G", "cost": 2}"#), "S>G:2");
    assert_edges(
        &format!("```json\n{}\n```", with_moves(r#"{"to": "G", "cost": "2.5"}"#)),
        "S>G:2.5",
    );
    assert_refused(with_moves(r#"{"to": "G", "cost": -2}"#), "line 2, column");
    assert_refused(with_moves(r#"{"to": "G"}"#), "missing field `cost`");
    assert_refused(with_moves(r#"{"to": 3, "cost": 2}"#), "a place is a name");
    assert_refused(with_moves(r#"{"to": "A", "cost": 2}"#), "\"A\" is not among the \"cells\"");
    assert_refused(with_moves("").replace("{\"at\": \"G", "{\"at\": \"S"), "\"S\" is twice");
    assert_refused(with_moves("").trim_end_matches('}'), "cut short");
}

#[test]
fn a_problem_for_collecting_comes_back_as_one() {
    for text in [with_moves(r#"{"to": "G", "cost": 2}"#), of_cells(1.0, 1.0)] {
        for collects in [false, true] {
            let mut document = open(&text).unwrap().document;
            document.problem.collects = collects;
            let back = open(save(&document, Format::Json)).unwrap().document;
            assert_eq!(back.problem.collects, collects);
        }
    }
}

#[test]
fn cells_keep_their_own_h_and_are_a_graph_only_if_no_maze_has_their_moves() {
    let problem = open(of_cells(5.0, 9.5)).unwrap().document.problem;
    assert_eq!(problem.map.maze().unwrap().cost(Cell::new(1, 0)), Some(5));
    assert_eq!(problem.own_h.values, [(Cell::new(0, 0), 9.5)].into());
    assert_edges(&of_cells(25.0, 0.0), "0,0>1,0:25 1,0>0,0");
    assert_noted(&of_cells(2.5, 0.0), "no maze has these moves");
}

#[test]
fn two_way_edges_stay_two_way() {
    let opened = open(save(&Document::of(Example::Romania.graph()), Format::Json)).unwrap();
    assert!(graph_of(&opened).edges.iter().map(|edge| edge.is_two_way).eq([true; 23]));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_problem_of_a_graph_opens_as_the_same_problem(graph in any_graph()) {
        let json = save(&Document::of(graph.clone()), Format::Json);
        let opened = open(&json).unwrap();
        for node in &graph.nodes {
            prop_assert_eq!(moves_from(graph_of(&opened), &node.name), moves_from(&graph, &node.name));
        }
        prop_assert_eq!(save(&opened.document, Format::Json), json);
    }

    #[test]
    fn the_problem_of_any_recipe_opens_as_a_maze_with_the_same_problem(recipe in shaped_recipes()) {
        let json = save(&generated(recipe), Format::Json);
        let opened = open(&json).unwrap();
        prop_assert!(opened.document.maze().is_ok() && opened.notes.is_empty(), "{:?}", opened.notes);
        prop_assert_eq!(String::from_utf8(save(&opened.document, Format::Json)), String::from_utf8(json));
    }

    /// Diagonals round water, or round a solid cell's own thin walls, may leave it a graph.
    #[test]
    fn the_problem_of_a_drawn_maze_has_the_same_moves_and_h(document in any_document()) {
        let copy = open(save(&document, Format::Json)).unwrap().document.problem;
        let is_straight = document.maze().unwrap().diagonals() == Diagonals::Never;
        prop_assert!(copy.map.maze().is_some() || !is_straight);
        let (original, h, copied_h) = (&document.problem.map, document.problem.guesses(), copy.guesses());
        prop_assert_eq!(original.places().count(), copy.map.places().count());
        for (place, copied) in original.places().zip(copy.map.places()) {
            let moves = original.moves(place).map(|(to, cost)| (original.name(to), cost));
            let copied_moves = copy.map.moves(copied).map(|(to, cost)| (copy.map.name(to), cost));
            prop_assert!(moves.eq(copied_moves) || !is_straight);
            prop_assert!((h(place) - copied_h(copied)).abs() < 1e-6);
        }
    }
}
