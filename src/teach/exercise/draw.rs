//! One random graph: nodes in columns from S to G, and edges that cross nothing. It uses only
//! whole numbers.

use crate::generate::Dice;
use crate::graph::{Edge, Graph, GraphParts, Node};
use crate::maze::Id;

/// Across and down. Columns are 2 apart, and so are the nodes of a column.
type Point = [i32; 2];
/// From a node to a later one, and its cost.
type Link = (usize, usize, u32);

const INNER_NAMES: &str = "ABCDEFHIJKLMNOPQRTUVWXYZ";
const HIGHEST_COST: u32 = 9;

#[derive(Clone, Copy)]
pub(super) struct Kind {
    pub nodes: usize,
    /// Then they lead away from S, and there is no cycle.
    pub is_one_way: bool,
    pub is_consistent: bool,
}

pub(super) fn draw(dice: &mut Dice, kind: Kind) -> Graph {
    let (points, mut links) = loop {
        let points = points(dice, kind.nodes);
        let links = links(dice, &points);
        let has_way_in = |node| node == 0 || links.iter().any(|link| link.1 == node);
        let has_way_on = |node| node == kind.nodes - 1 || links.iter().any(|link| link.0 == node);
        let edges_at = |end| links.iter().filter(|link| link.0 == end || link.1 == end).count();
        let has_choices = edges_at(0) > 1 && edges_at(kind.nodes - 1) > 1;
        if has_choices && (0..kind.nodes).all(|node| has_way_in(node) && has_way_on(node)) {
            break (points, links);
        }
    };
    let inner = INNER_NAMES.chars().take(kind.nodes - 2);
    let names: Vec<char> = ['S'].into_iter().chain(inner).chain(['G']).collect();
    // So every node has its neighbours in alphabetical order.
    links.sort_by_key(|&(from, to, _)| (names[from].min(names[to]), names[from].max(names[to])));
    let nodes = names.iter().zip(points).zip(guesses(dice, kind, &links));
    let nodes = nodes.map(|((&name, [x, y]), h)| Node {
        h: h.into(),
        pos: Some([50 * x, -50 * y].map(f64::from)),
        ..Node::named(name)
    });
    let edges = links.iter().map(|&(from, to, cost)| Edge {
        from: from as Id,
        to: to as Id,
        cost: cost.into(),
        is_two_way: !kind.is_one_way,
    });
    let (nodes, edges, goals) = (nodes.collect(), edges.collect(), vec![kind.nodes as Id - 1]);
    Graph::new(GraphParts { nodes, edges, start: 0, goals })
        .expect("its names and numbers are sound")
}

fn points(dice: &mut Dice, nodes: usize) -> Vec<Point> {
    let usual = (nodes as i32 - 3).isqrt().max(2);
    let (mut heights, mut left) = (vec![1], nodes as i32 - 2);
    while left > 0 {
        heights.push((usual - 1 + dice.below(3) as i32).min(left));
        left -= heights[heights.len() - 1];
    }
    heights.push(1);
    let column = |(height, x): (i32, i32)| (0..height).map(move |y| [2 * x, 2 * y + 1 - height]);
    heights.into_iter().zip(0..).flat_map(column).collect()
}

fn links(dice: &mut Dice, points: &[Point]) -> Vec<Link> {
    let is_near = |&(from, to): &(usize, usize)| {
        let [across, down] = difference(points[from], points[to]);
        matches!((across, down.abs()), (0, 2) | (2, 0..=2) | (4, 0))
            || (across == 2 && (from == 0 || to == points.len() - 1) && down.abs() <= 3)
    };
    let passes_a_node = |&(from, to): &(usize, usize)| {
        let [across, down] = difference(points[from], points[to]);
        across == 4 && down == 0 && points.contains(&[points[from][0] + 2, points[from][1]])
    };
    let all = (0..points.len()).flat_map(|to| (0..to).map(move |from| (from, to)));
    let mut choices: Vec<_> = all.filter(is_near).filter(|it| !passes_a_node(it)).collect();
    dice.shuffle_end(&mut choices, usize::MAX);
    let (mut links, wanted) = (Vec::<Link>::new(), points.len() * 7 / 4 - 1);
    // First those that give a node its way in or its way on, and then any.
    for takes_any in [false, true] {
        for &(from, to) in &choices {
            let is_needed =
                !links.iter().any(|it| it.0 == from) || !links.iter().any(|it| it.1 == to);
            let is_clear = |link: &Link| {
                (link.0, link.1) != (from, to)
                    && !cross([points[from], points[to]], [points[link.0], points[link.1]])
            };
            if (is_needed || takes_any && links.len() < wanted) && links.iter().all(is_clear) {
                links.push((from, to, 1 + dice.below(HIGHEST_COST)));
            }
        }
    }
    links
}

fn difference(from: Point, to: Point) -> Point {
    [to[0] - from[0], to[1] - from[1]]
}

fn cross(one: [Point; 2], other: [Point; 2]) -> bool {
    let parts = |[from, to]: [Point; 2], ends: [Point; 2]| {
        let along = difference(from, to);
        let side = |end| along[0] * difference(from, end)[1] - along[1] * difference(from, end)[0];
        side(ends[0]) * side(ends[1]) < 0
    };
    parts(one, other) && parts(other, one)
}

/// Each is a random share of the true cost.
fn guesses(dice: &mut Dice, kind: Kind, links: &[Link]) -> Vec<u32> {
    // Lowers each value until none falls by more than a move costs.
    let smooth = |values: &mut [u32]| {
        for &(from, to, cost) in (0..kind.nodes).flat_map(|_| links) {
            values[from] = values[from].min(values[to] + cost);
            if !kind.is_one_way {
                values[to] = values[to].min(values[from] + cost);
            }
        }
    };
    let mut values = vec![HIGHEST_COST * kind.nodes as u32; kind.nodes];
    values[kind.nodes - 1] = 0;
    smooth(&mut values);
    for value in &mut values {
        let percent = match kind.is_consistent {
            true => 40 + dice.below(61),
            false => [10, 30, 90, 100][dice.below(4) as usize],
        };
        *value = (*value * percent).div_ceil(100);
    }
    if kind.is_consistent {
        smooth(&mut values);
    }
    values
}
