//! Graphviz's language, as it is typed and as programs write it.

use proptest::prelude::{any, prop, prop_assert, prop_assert_eq, proptest};
use proptest::sample::Index;

use super::{any_graph, assert_edges, assert_noted, graph_of};
use crate::export::{Format, dot_text};
use crate::graph::Example;
use crate::import::read_dot;
use crate::import::tests::{assert_refused, generated, one_of, open, recipe, save, seeded};

#[test]
fn the_whole_grammar_is_followed() {
    for (text, edges) in [
        ("digraph{a->b->c}", "a>b b>c"),
        ("GRAPH g {a--b;b--c;;};", "a-b b-c"),
        ("/* 1 */ // 2\n# 3\nDiGraph \"my graph\" {\r a /* -> x */ -> b // -> y\r\n}", "a>b"),
        ("Digraph of week 3\n```dot\ndigraph {a -> b}\n```\n", "a>b"),
        ("\u{feff}digraph {北京 -> Łódź -> 1.5 -> -2 -> .5}", "北京>Łódź Łódź>1.5 1.5>-2 -2>.5"),
        ("graph {1--2---3}", "1-2 2--3"),
        ("digraph {\"a\" + \" b\" -> \"c\\\"d\\\ne\" -> <<i>f</i>>}", "a b>c\"de c\"de><i>f</i>"),
        ("digraph {\"node\" -> \"a // b\"}", "node>a // b"),
        ("digraph {a:p:ne -> b:s; a, b -> c}", "a>b a>c b>c"),
        ("digraph {c; a -> {b c} -> subgraph {d}}", "a>b a>c b>d c>d"),
        ("digraph {{a -> b {c}} -> d}", "a>b a>d b>d c>d"),
        ("digraph {subgraph s {a} subgraph s {b} -> c}", "a>c b>c"),
        ("digraph {rankdir=LR; graph [label=3] a -> b [color=red;cost=2][x=y,]}", "a>b:2"),
        ("digraph {a->b[dir=both] a->c[dir=none] a->d[dir=back]}", "a-b a-c d>a"),
        ("graph {a--b[dir=forward] a--c[dir=Back]}", "a>b c>a"),
        ("graph {a--b[cost=2] b--a}", "a-b:2 b-a"),
        ("strict graph {a--b[cost=2] b--a[cost=3] a--b}", "a-b:3"),
        ("strict digraph {a->b b->a a->b}", "a>b b>a"),
        (
            "digraph {a->b edge[cost=2] a->c {edge[cost=3] a->d} a->e a->f[cost=\"\"]}",
            "a>b a>c:2 a>d:3 a>e:2 a>f",
        ),
        ("digraph {subgraph s {edge[cost=2]} a->b subgraph s {a->c}}", "a>b a>c:2"),
    ] {
        assert_edges(text, edges);
    }
}

#[test]
fn an_edge_costs_its_cost_or_its_weight_or_a_numeric_label() {
    for (attributes, edge) in [
        ("label=4 weight=3 cost=2", "a>b:2"),
        ("label=-4 Weight=\"3\"", "a>b:3"),
        ("label=\" 4.5 \"", "a>b:4.5"),
        ("label=\"4,5\"", "a>b:4.5"),
        ("label=<0>", "a>b:0"),
        ("cost=25e-1", "a>b:2.5"),
        ("label=inf", "a>b"),
    ] {
        assert_edges(&format!("digraph {{a -> b [{attributes}]}}"), edge);
    }
}

#[test]
fn a_node_takes_the_defaults_of_where_it_is_first_named() {
    let text =
        "graph {a; node[h=2] b {node[h=3, goal=yes] a c} d[pos=\"1,-2.5!\" start=true] a[h=7]}";
    let opened = open(text).unwrap();
    let graph = graph_of(&opened);
    assert_eq!(graph.nodes.iter().map(|node| node.h).collect::<Vec<_>>(), [7.0, 2.0, 3.0, 2.0]);
    assert_eq!(
        (graph.nodes[3].pos, graph.start, &graph.goals[..]),
        (Some([1.0, -2.5]), 3, &[2][..])
    );
    assert!(opened.notes.is_empty());
}

#[test]
fn the_ends_are_the_marks_or_s_and_g_or_else_a_guess() {
    for (nodes, ends, guessed) in [
        ("G S a[start=true] b[goal=true]", ["a", "b"], [false, false]),
        ("G a S", ["S", "G"], [false, false]),
        ("G a b", ["a", "G"], [true, false]),
        ("a b S", ["S", "b"], [false, true]),
        ("a", ["a", "a"], [true, true]),
    ] {
        let read = read_dot(&format!("graph {{{nodes}}}")).unwrap();
        assert_eq!([read.graph.start, read.graph.goals[0]].map(|end| read.graph.name(end)), ends);
        assert_eq!([read.guessed.start, read.guessed.goals], guessed, "{nodes}");
    }
    assert_noted("graph {a -- b -- c}", "the start is a and the goal c");
}

#[test]
fn what_may_have_been_meant_otherwise_gets_a_note() {
    assert_noted("digraph {S -> G\n[label=\"5 km\"]}", "costs 1 (first on line 2: label=\"5 km\")");
    assert_noted("graph {S -- G [len=5]}", "len=\"5\"");
    assert_noted("graph {S [label=\"S, h=3\"] G}", "nothing is read from its label");
    assert_noted("graph {S [heuristic=3] G}", "an h of 0");
    assert_noted("graph {S -- G [style=invis]}", "left out");
    assert!(open("graph {node [label=\"\\N\"] S -- G; G [label=G]}").unwrap().notes.is_empty());
}

#[test]
fn a_mistake_has_its_line_and_its_cause() {
    for (statement, cause) in [
        ("a -> b [label=-1]", "a cost is a number from 0 up, not \"-1\""),
        ("a -> b [weight=heavy]", "not \"heavy\""),
        ("a -> b [cost=1e999]", "from 0 up"),
        ("a -> b [cost=\"1,500\"]", "may be 1.5 or 1500"),
        ("a -> b [label=1,5]", "\"=\" after the attribute \"5\""),
        ("a -> b [dir=up]", "forward, back"),
        ("a [h=nan]", "h is a number"),
        ("a [pos=3]", "two numbers"),
        ("a [goal=maybe]", "true or false"),
        ("a [start=true] b [start=true]", "a second start"),
        ("a -- b", "dir=both"),
        ("a -> ;", "expected a node"),
        ("a -> edge", "needs quotes"),
        ("a → b", "plain characters"),
        ("“a” -> b", "plain characters"),
        ("Baden-Baden", "needs quotes"),
        ("a <- b", "an edge is"),
        ("\"a -> b", "quote is never closed"),
        ("/* a", "comment is never closed"),
        ("\"\" -> b", "1 to 200 characters"),
        ("} a", "more after"),
    ] {
        let mistake = read_dot(&format!("/*\r\n*/ digraph {{\n\n{statement}\n}}")).unwrap_err();
        assert!(mistake.line == 4 && mistake.cause.contains(cause), "{statement}: {mistake:?}");
    }
    assert_refused("graph {\na -> b}", "line 2: a graph's edge is --");
    assert_refused("digraph {\n{a\n\n", "line 2: the \"{\" of line 2 is never closed");
    assert_refused("digraph my graph {a}", "line 1: expected \"{\"");
    assert_refused("digraph {}", "line 1: the graph has no node");
    assert_refused(b"graph {M\xfcnchen}", "UTF-8");
    assert!(read_dot("a -> b").unwrap_err().cause.contains("graph or digraph"));
}

#[test]
fn a_title_that_begins_with_graph_leaves_a_maze_a_maze() {
    assert!(open("Graph search\n####\n#SG#\n####\n").unwrap().document.maze().is_ok());
}

#[test]
fn no_depth_or_size_overflows_the_stack_or_the_memory() {
    let nested = |depth| format!("graph {{{}a{}}}", "{".repeat(depth), "}".repeat(depth));
    assert!(open(nested(100)).is_ok());
    assert_refused(nested(1_000_000), "over 100 deep");
    assert_refused(format!("graph {{{}", "a -- subgraph {".repeat(100_000)), "over 100 deep");
    assert_refused(format!("graph {{a [label={}]}}", "<".repeat(1_000_000)), "never closed");
    let nodes = |count: u32| (0..count).map(|node| format!("{node} ")).collect::<String>();
    assert!(open(format!("graph {{{}}}", nodes(10_000))).is_ok());
    assert_refused(format!("graph {{{}}}", nodes(10_001)), "limit of 10000 nodes");
    assert_refused(format!("graph {{{{{0}}} -- {{{0}}}}}", nodes(1001)), "limit of 1000000 edges");
}

#[test]
fn the_text_of_a_graph_is_short() {
    let text = dot_text(&read_dot("graph {S -- \"a b\" -- G}").unwrap().graph);
    let lines = [
        "graph {",
        "  S [start=true]",
        "  \"a b\"",
        "  G [goal=true]",
        "  S -- \"a b\"",
        "  \"a b\" -- G",
        "}",
    ];
    assert!(text.lines().eq(lines), "{text}");
}

#[test]
fn a_maze_is_written_as_its_graph() {
    let document = generated(recipe("prim", 4, 3).with_mud(30));
    let opened = open(save(&document, Format::Dot)).unwrap();
    assert_eq!(graph_of(&opened), &document.problem.as_graph().unwrap());
}

const SCRAPS: [&str; 24] = [
    "",
    "\"",
    "\\",
    "{",
    "}",
    "[",
    "]",
    "<",
    ">",
    "->",
    "--",
    "-",
    "=",
    ",",
    ":",
    "+",
    "/*",
    "#",
    "\r",
    "é",
    "1e",
    " subgraph s ",
    " node ",
    "strict ",
];

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_graph_reads_back_exactly(graph in any_graph()) {
        let opened = open(dot_text(&graph)).unwrap();
        prop_assert_eq!(graph_of(&opened), &graph);
        prop_assert!(opened.notes.is_empty());
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn altered_text_gives_a_graph_or_one_of_its_lines(
        example in one_of(Example::all().skip(1)),
        edits in prop::collection::vec((any::<Index>(), 0..4_usize, one_of(SCRAPS.into_iter())), 1..4),
    ) {
        let mut text: Vec<char> = dot_text(&example.graph()).chars().collect();
        for (at, length, scrap) in edits {
            let at = at.index(text.len());
            text.splice(at..text.len().min(at + length), scrap.chars());
        }
        let text = String::from_iter(text);
        match read_dot(&text) {
            Ok(read) => prop_assert_eq!(read_dot(&dot_text(&read.graph)).unwrap().graph, read.graph),
            Err(mistake) => {
                prop_assert!((1..=text.split(['\n', '\r']).count()).contains(&mistake.line));
                prop_assert!(mistake.cause.len() < 300 && !mistake.cause.contains('\n'));
            }
        }
    }
}
