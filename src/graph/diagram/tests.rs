use tiny_skia::Point;

use super::geometry::{Patch, point, segments_cross};
use super::{Diagram, text};
use crate::generate::Dice;
use crate::graph::{Edge, Graph, GraphParts, Node};
use crate::maze::Id;

/// As on an exam: joined up, with about half as many edges again as nodes, most of them between
/// nodes that are near in the alphabet.
fn exam(count: u32, seed: u64) -> Graph {
    let mut dice = Dice::new(seed, 0);
    let names = ["Rimnicu Vilcea", "北京市", "Arad", "Timisoara"];
    let nodes = (0..count).map(|node| {
        let name = match seed % 4 {
            3 => format!("{}{node}", names[dice.below(4) as usize]),
            _ if count <= 26 => char::from(b'A' + node as u8).into(),
            _ => node.to_string(),
        };
        Node { h: dice.below(30).into(), ..Node::named(name) }
    });
    let nodes = nodes.collect();
    let mut edges = Vec::new();
    for turn in 1..count + count / 2 {
        let to = if turn < count { turn } else { 1 + dice.below(count - 1) };
        let from = to - 1 - dice.below(to.min(5));
        let cost = (1 + dice.below(if seed.is_multiple_of(3) { 200 } else { 9 })).into();
        let is_two_way = seed.is_multiple_of(2);
        if edges.iter().all(|it: &Edge| (it.from, it.to) != (from, to)) {
            edges.push(Edge { from, to, cost, is_two_way });
        } else if !is_two_way {
            edges.push(Edge { from: to, to: from, cost, is_two_way });
        }
    }
    Graph::new(GraphParts { nodes, edges, start: 0, goals: vec![count - 1] }).unwrap()
}

fn placed(positions: &[[f64; 2]], ends: &[(Id, Id)]) -> Graph {
    let nodes = positions.iter().zip(0..).map(|(&pos, number)| Node {
        pos: Some(pos),
        ..Node::named(format!("{},{}", number % 10, number / 10))
    });
    let edges = ends.iter().map(|&(from, to)| Edge { from, to, cost: 1.0, is_two_way: false });
    let (nodes, edges) = (nodes.collect(), edges.collect());
    Graph::new(GraphParts { nodes, edges, start: 0, goals: vec![0] }).unwrap()
}

fn lines(diagram: &Diagram) -> Vec<Vec<Point>> {
    diagram.edges.iter().map(|edge| edge.line.iter().copied().map(point).collect()).collect()
}

/// Each edge's cost, then each node, and then each h.
fn patches(graph: &Graph, diagram: &Diagram) -> Vec<Patch> {
    let costs = graph.edges.iter().zip(&diagram.edges);
    let costs =
        costs.map(|(edge, it)| Patch::label(point(it.cost_label), text::cost_size(edge.cost)));
    let bodies =
        diagram.nodes.iter().map(|it| Patch::pill(point(it.centre), it.width).grown(-0.02));
    let guesses = graph.nodes.iter().zip(&diagram.nodes);
    let guesses =
        guesses.map(|(node, it)| Patch::label(point(it.h_label), text::guess_size(node.h)));
    costs.chain(bodies).chain(guesses).collect()
}

/// How many pairs of nodes and labels overlap, and how many times a line runs through one.
fn clashes(graph: &Graph, diagram: &Diagram) -> [usize; 2] {
    let (patches, lines) = (patches(graph, diagram), lines(diagram));
    let mut counts = [0; 2];
    for (number, patch) in patches.iter().enumerate() {
        let [least, most] = patch.bounds();
        assert!(least.x.min(least.y) > 0.0 && most.x < diagram.size[0] && most.y < diagram.size[1]);
        counts[0] += patches[..number].iter().filter(|other| patch.meets(other)).count();
        let others = lines.iter().enumerate().filter(|&(edge, _)| edge != number);
        counts[1] += others.filter(|(_, line)| patch.meets_line(line)).count();
    }
    counts
}

#[test]
fn an_exam_graph_is_clear_and_runs_from_left_to_right() {
    let (mut crossings, mut edges) = (0, 0);
    for (count, seed) in
        (0..200).map(|seed| (if seed < 120 { 20 } else { 3 + seed as u32 % 17 }, seed))
    {
        let graph = exam(count, seed);
        let diagram = Diagram::of(&graph);
        assert_eq!(clashes(&graph, &diagram), [0, 0], "seed {seed}");
        let across = |node: Id| diagram.nodes[node as usize].centre[0];
        assert!(
            graph.ids().all(|it| (across(0)..=across(count - 1)).contains(&across(it))),
            "{seed}"
        );
        let [width, height] = diagram.size;
        assert!(count < 20 || (1.0..2.0).contains(&(width / height)), "{seed}: {width}x{height}");
        let segments: Vec<_> =
            lines(&diagram).iter().flat_map(|it| it.windows(2).map(|it| [it[0], it[1]])).collect();
        for (index, &one) in segments.iter().enumerate() {
            crossings += segments[..index].iter().filter(|&&it| segments_cross(one, it)).count();
        }
        edges += graph.edges.len();
    }
    assert!(15 * crossings < edges, "{crossings} crossings of {edges} edges");
}

#[test]
fn the_positions_of_a_diagram_give_the_same_diagram() {
    for (count, seed) in [(1, 0), (2, 1), (7, 2), (20, 3), (20, 4), (200, 5)] {
        let graph = exam(count, seed);
        let diagram = Diagram::of(&graph);
        let pinned = graph.changed(|parts| {
            for (node, figure) in parts.nodes.iter_mut().zip(&diagram.nodes) {
                node.pos = Some(diagram.pos_at(figure.centre));
            }
        });
        assert_eq!(Diagram::of(&pinned.unwrap()), diagram, "{count} nodes");
    }
}

#[test]
fn a_place_between_two_nodes_is_a_position_between_theirs() {
    let diagram = Diagram::of(&placed(&[[10.0, 0.0], [110.0, 60.0]], &[(0, 1)]));
    let [one, other] = [0, 1].map(|node| diagram.nodes[node].centre);
    assert!(other[0] > one[0] && other[1] < one[1], "y runs up in a pos");
    assert_eq!(diagram.pos_at([0, 1].map(|axis| (one[axis] + other[axis]) / 2.0)), [60.0, 30.0]);
}

#[test]
fn neither_the_unit_nor_one_close_pair_sets_the_size() {
    let ends = [(0, 1), (1, 2), (2, 3), (3, 4), (4, 0)];
    let width = |unit: f64, last: [f64; 2]| {
        let positions = [[0.0, 0.0], [1.0, 0.0], [2.0, 0.0], [2.0, 1.0], last];
        Diagram::of(&placed(&positions.map(|pos| pos.map(|it| it * unit)), &ends)).size[0]
    };
    let usual = width(1.0, [0.0, 1.0]);
    for unit in [1e-200, 72.0, 1e200] {
        assert!((width(unit, [0.0, 1.0]) - usual).abs() < 0.01);
    }
    for last in [[1.9, 1.0], [1.9999, 1.0], [2.0, 1.0]] {
        assert!(width(1.0, last) < 1.8 * usual, "{last:?}");
    }
}

#[test]
fn positions_that_make_no_picture_still_give_one() {
    for positions in [
        [[1.0; 2]; 3],
        [[f64::MAX; 2], [f64::MIN; 2], [0.0; 2]],
        [[0.0; 2], [1e-300; 2], [1e300; 2]],
    ] {
        let diagram = Diagram::of(&placed(&positions, &[(0, 1), (1, 0), (1, 2)]));
        let places = diagram.edges.iter().flat_map(|edge| &edge.line).chain([&diagram.size]);
        assert!(places.flatten().all(|it| (0.0..1e6).contains(it)), "{positions:?}");
    }
}

#[test]
fn lines_curve_apart_and_round_a_node_in_their_way() {
    let ends = [(0, 1), (1, 0), (0, 1), (1, 2), (0, 2), (2, 2), (2, 2), (1, 1)];
    let graph = placed(&[[0.0, 0.0], [1.0, 0.0], [2.0, 0.0]], &ends);
    let diagram = Diagram::of(&graph);
    assert_eq!(clashes(&graph, &diagram), [0, 0]);
    for (edge, figure) in graph.edges.iter().zip(&diagram.edges) {
        let [first, tip] = [figure.line[0], figure.arrowhead()[0]].map(point);
        for (node, end) in [(edge.from, first), (edge.to, tip)] {
            let centre = point(diagram.nodes[node as usize].centre);
            assert!((end.distance(centre) - 0.5).abs() < 0.01, "{edge:?}");
        }
    }
}

#[test]
fn a_grid_stays_a_grid() {
    let positions: Vec<_> = (0..100).map(|it| [it % 10, -(it / 10)].map(f64::from)).collect();
    let across = (0..100).filter(|it| it % 10 < 9).map(|it| (it, it + 1));
    let ends: Vec<_> = across.chain((0..90).map(|it| (it, it + 10))).collect();
    let graph = placed(&positions, &ends);
    let diagram = Diagram::of(&graph);
    assert_eq!(clashes(&graph, &diagram), [0, 0]);
    let [first, second, last] = [0, 1, 99].map(|node| point(diagram.nodes[node].centre));
    let pitch = second.x - first.x;
    assert!(pitch < 3.0 && last.distance(first + point([9.0 * pitch; 2])) < 0.01, "{pitch}");
    assert!(diagram.edges.iter().all(|edge| edge.line.len() == 2));
}

#[test]
fn the_largest_graph_has_its_nodes_apart() {
    let diagram = Diagram::of(&exam(Graph::MOST_NODES as u32, 0));
    let mut squares: Vec<_> =
        diagram.nodes.iter().map(|it| it.centre.map(|at| at as u32)).collect();
    squares.sort_unstable();
    squares.dedup();
    assert_eq!(squares.len(), Graph::MOST_NODES);
    assert!(diagram.size[0] < 800.0 && diagram.size[1] < 600.0, "{:?}", diagram.size);
}

#[test]
fn a_number_is_exact_unless_it_is_long() {
    let texts = [0.0, 0.125, 4096.0, 2_f64.sqrt(), 1e-9, 1.234e20].map(Diagram::number_text);
    assert_eq!(texts, ["0", "0.125", "4096", "1.41", "1e-9", "1.23e20"]);
}

#[test]
fn romania_is_clear_with_its_positions_and_without() {
    let placed = crate::graph::Example::Romania.graph();
    let bare = placed.changed(|parts| parts.nodes[3].pos = None).unwrap();
    for graph in [placed, bare] {
        let diagram = Diagram::of(&graph);
        assert_eq!(clashes(&graph, &diagram), [0, 0]);
        assert!(diagram.size[0] < 30.0, "{:?}", diagram.size);
    }
}
