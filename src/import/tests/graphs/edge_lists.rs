//! Lists of edges, as spreadsheets save them.

use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};
use proptest::sample::Index;

use super::{any_graph, assert_edges, assert_noted, edges_in_short, graph_of, moves_from};
use crate::document::Document;
use crate::export::{Format, WriteOptions};
use crate::graph::Example;
use crate::import::ReadOptions;
use crate::import::tests::{assert_refused, one_of, open, open_with, save, save_with, seeded};

#[test]
fn a_list_is_the_same_however_it_was_saved() {
    for text in [
        "from,to,cost\nS,A,1.5\nA,G,2000\n",
        "\u{feff}From;To;Cost\r\nS;A;1,5\r\n;;\r\n\r\nA;G;2 000",
        "sep=;\rFROM;TO;COST\rS;A;1,50\rA;G;2.000,00\r",
        "Roads from S to G,,\n,,\n,cost,to,from\n,1.5,A,S\n,2e3,G,A\n",
        "\"from\",\"to\",\"cost\"\n\"S\",\"A\",\"1,5\"\n\"A\",\"G\",\"2,000.0\"\n",
        "from, to, cost\n S , \"A\", 1.5,,\nA, G, 2000\n",
        "Source\tTarget\tRoad\tWeight (km)\nS\tA\t7\t1.5\nA\tG\t8\t2000\n",
        "from  to  cost\nS     A   1.5\nA     G   2000\n",
        "```\nfrom,to,cost\nS,A,1.5\nA,G,\"2,000\"\n```\n",
        "from;to;cost\nS;A;1,5\nA;G;2.000\n",
        "from,to,km\nS,A,1.5\nA,S,1.5\nA,G,2000\nG,A,2000\n",
    ] {
        assert_edges(text, "S-A:1.5 A-G:2000");
    }
}

#[test]
fn edges_go_both_ways_with_a_note_unless_told_otherwise() {
    let text = "from,to,cost\nS,G,1\nG,S,2\n";
    assert_noted(text, "every edge goes both ways");
    assert_noted(text, "lines 2 and 3 join the same nodes");
    let opened = open_with(text, ReadOptions { directed: true, ..ReadOptions::default() }).unwrap();
    assert_eq!((&*edges_in_short(graph_of(&opened)), opened.notes.len()), ("S>G G>S:2", 0));
    assert_edges("from,to,type\nS,A,Directed\nA,G,Undirected", "S>A A-G");
    assert_edges("from,to\nS,Zu\u{308}g\nZüg,G", "S-Zu\u{308}g Zu\u{308}g-G");
    assert_noted("from,to\nS,G", "every edge costs 1");
    assert_noted("from,to,cost\nS,G,1\nA,,", "line 3 has no edge");
}

#[test]
fn a_mistake_has_its_line_and_its_cause() {
    for (row, cause) in [
        ("A,G,-2", "a cost is a number from 0 up"),
        ("A,G,", "a cost is a number from 0 up"),
        ("A,G,far", "a cost is a number from 0 up, not \"far\""),
        ("A,G,1,5", "this row has more fields"),
        ("A,G,\"1,500\"", "1,500 may be 1.5 or 1500"),
        ("Total,,3", "an edge needs two names"),
    ] {
        let text = format!("Roads\r\nfrom,to,cost\r\n\"S\r\n\",A,1\r\n\r\n\r\n{row}\r\n");
        assert_refused(text, &format!("line 7: {cause}"));
    }
    assert_refused("from;to;cost\nS;A;1,250\nA;G;1.500", "line 3: 1.500 may be");
    assert_refused("from,to,km,minutes\nS,G,1,2", "line 1: several columns");
    assert_refused("from,to,cost\n", "no node");
}

#[test]
fn a_written_name_is_no_formula_and_a_note_says_what_is_lost() {
    let document = open("graph {S -- \"=1+1\" -- G [cost=2.5]}").unwrap().document;
    let written = save_with(&document, Format::Edges, &WriteOptions::default());
    let rows = "from,to,cost\nS,'=1+1,2.5\n'=1+1,S,2.5\n'=1+1,G,2.5\nG,'=1+1,2.5\n";
    assert_eq!((&*String::from_utf8_lossy(&written.bytes), written.notes.len()), (rows, 0));
    let romania = Document::of(Example::Romania.graph());
    let notes = save_with(&romania, Format::Edges, &WriteOptions::default()).notes;
    assert!(notes[0].contains("ends other than S and G, h or positions"), "{notes:?}");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_written_list_has_the_same_moves(graph in any_graph()) {
        let opened = open(save(&Document::of(graph.clone()), Format::Edges)).unwrap();
        let copy = graph_of(&opened);
        prop_assert_eq!((copy.nodes.len(), copy.edges.len()), (graph.nodes.len(), graph.edges.len()));
        for node in &graph.nodes {
            prop_assert_eq!(moves_from(copy, &node.name), moves_from(&graph, &node.name));
        }
    }

    #[test]
    fn an_altered_list_opens_or_names_a_line(
        graph in any_graph(),
        at in any::<Index>(),
        scrap in one_of(["\"", ",", ";", "\r", "\n\n", "é", "-", "."].into_iter()),
    ) {
        let mut bytes = save(&Document::of(graph), Format::Edges);
        let at = at.index(bytes.len()).max("from,to,cost,type\n".len()).min(bytes.len());
        bytes.splice(at..at, scrap.bytes());
        prop_assert!(open(bytes).err().is_none_or(|error| error.to_string().contains("line ")));
    }
}
