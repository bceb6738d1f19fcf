//! Version 3 of `.maze` files and links: graphs, your own h, and collecting.

use std::sync::Arc;

use proptest::prelude::{any, prop, prop_assert, prop_assert_eq, proptest};
use proptest::sample::Index;

use super::{any_amount, any_graph, edges_in_short, graph_of};
use crate::document::{Document, Switch, View};
use crate::export::Format;
use crate::import::reader::Opened;
use crate::import::tests::damage::summed;
use crate::import::tests::{
    any_document, assert_refused, generated, one_of, open, recipe, save, seeded,
};
use crate::maze::Cell;
use crate::problem::OwnHeuristic;
use crate::teach::homework::Place;

macro_rules! fixture {
    ($name:literal) => {
        include_str!(concat!("../../../../tests/fixtures/version-3-", $name))
    };
}

/// What a file and its link both give, and that gives the file again.
fn opened(file: &str, link: &str) -> Opened {
    let opened = open(file).unwrap();
    assert_eq!(open(link).unwrap().document, opened.document);
    assert_eq!(String::from_utf8(save(&opened.document, Format::Maze)).unwrap(), file);
    opened
}

/// Never change the fixtures: people have files and links like them.
#[test]
fn a_graph_of_version_3_always_opens_whole() {
    let opened = opened(fixture!("graph.maze"), fixture!("graph.link"));
    let graph = graph_of(&opened);
    assert_eq!(edges_in_short(graph), "S>New \"York\";:2.5 New \"York\";-北京:0 北京>G");
    assert_eq!(
        (graph.nodes[0].h, graph.nodes[0].pos, graph.nodes[1].pos),
        (3.5, Some([0.0, -1.5]), None)
    );
    assert_eq!((graph.start, &graph.goals[..], opened.document.seed), (0, &[3, 2][..], Some(7)));
    let view = opened.document.view.unwrap();
    assert_eq!(view.solvers[0].to_string(), "astar:alphabetical:cheaper");
    assert_eq!(view.switches, Some(vec![Switch::TrueCosts]));
    let order = ["S", "New \"York\";"].map(|name| Place::Node(name.into()));
    assert_eq!(view.answer.unwrap().1.order, order);
}

#[test]
fn your_own_h_and_collecting_of_version_3_always_open_whole() {
    let document = opened(fixture!("own-h.maze"), fixture!("own-h.link")).document;
    let OwnHeuristic { formula, values } = &*document.problem.own_h;
    assert_eq!(formula.as_ref().unwrap().to_string(), "(dx + dy) / 2");
    assert_eq!(*values, [(Cell::new(1, 0), 7.5)].into());
    assert!(document.problem.collects && document.recipe.is_some());
    let spelt_out = open(fixture!("collect.link")).unwrap().document.problem;
    assert_eq!((spelt_out.collects, spelt_out.map), (true, document.problem.map));
}

#[test]
fn the_lowest_version_that_holds_it_is_written() {
    let version = |solver: &str, switch| {
        let (solvers, switches) = (vec![solver.parse().unwrap()], Some(vec![switch]));
        let view = Some(View { solvers, switches, ..View::default() });
        save(&Document { view, ..generated(recipe("prim", 3, 3)) }, Format::Link)[2]
    };
    assert_eq!(version("astar:octile:oldest", Switch::Tree), b'2');
    assert_eq!(version("astar", Switch::TrueCosts), b'3');
    for solver in ["astar:cheaper", "dfs:always", "bfs:alphabetical", "astar:farthest"] {
        assert_eq!(version(solver, Switch::Tree), b'3', "{solver}");
    }
}

#[test]
fn a_mistake_that_the_checksum_allows_is_named() {
    for (file, right, wrong, cause) in [
        (fixture!("graph.maze"), "2 -> 3", "2 -> 4", "numbers of two nodes"),
        (fixture!("graph.maze"), "\"G\"", "\"S\"", "two nodes are named"),
        (fixture!("graph.maze"), "seed 7", "size 3x3", "a graph has no size"),
        (fixture!("graph.maze"), "0 3 2", "0", "at least one goal"),
        (fixture!("own-h.maze"), "1,0:7.5", "9,0:7.5", "9,0"),
        (fixture!("own-h.maze"), "1,0:7.5", "1,0:-1", "from 0 up"),
        (fixture!("own-h.maze"), "dy", "dz", "dz"),
    ] {
        assert_refused(summed(&file.replace(right, wrong)), cause);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn files_and_links_lose_nothing_of_a_graph(graph in any_graph(), collects: bool, seed: Option<u64>) {
        let mut document = Document { seed, ..Document::of(graph) };
        document.problem.collects = collects;
        for format in [Format::Maze, Format::Link] {
            prop_assert_eq!(&open(save(&document, format)).unwrap().document, &document);
        }
    }

    #[test]
    fn files_and_links_lose_nothing_of_your_own_h(
        mut document in any_document(),
        formula in prop::option::of(one_of(["dx/2 + dy", "3 × max(dx; dy)"].into_iter())),
        value in prop::option::of(any_amount()),
        collects: bool,
    ) {
        let values = value.map(|h| (document.maze().unwrap().start(), h)).into_iter().collect();
        let formula = formula.map(|text| text.parse().unwrap());
        (document.problem.own_h, document.problem.collects) = (Arc::new(OwnHeuristic { formula, values }), collects);
        for format in [Format::Maze, Format::Link] {
            prop_assert_eq!(&open(save(&document, format)).unwrap().document, &document);
        }
    }

    #[test]
    fn an_altered_graph_opens_or_names_a_line(
        graph in any_graph(),
        at in any::<Index>(),
        scrap in one_of(["", " ", "\n", "9", "-", "\"", "edges", "ends"].into_iter()),
    ) {
        let mut bytes = save(&Document::of(graph), Format::Maze);
        let at = at.index(bytes.len()).max("mazewright-maze 3\n".len());
        bytes.splice(at..=at, scrap.bytes());
        let opened = open(summed(&String::from_utf8_lossy(&bytes)));
        prop_assert!(opened.err().is_none_or(|error| error.to_string().contains("line ")));
    }
}
