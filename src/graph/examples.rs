//! Ready-made graphs, each of which shows one thing well.

use strum::VariantArray;

use super::{Edge, Graph, GraphParts, Node};
use crate::maze::Id;
use crate::maze::names::named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Example {
    /// The road map in Russell and Norvig's third edition, with its straight-line table as h.
    Romania,
    /// Its h is admissible but not consistent, so A* finds the cheapest route only if it reopens.
    BadGuess,
    /// One h is too high, so A* misses the cheapest route.
    Overestimate,
}

named!(Example, "example");

/// Each node has its name, h and position. Each edge has its two ends and its cost.
struct Table {
    nodes: &'static [(&'static str, u16, [u16; 2])],
    edges: &'static [(&'static str, &'static str, u16)],
    is_two_way: bool,
    ends: [&'static str; 2],
}

/// With the roads in this order, every town's neighbours are in alphabetical order. The towns are
/// closer together than on a map, so that two panes have room for their names.
const ROMANIA: Table = Table {
    nodes: &[
        ("Arad", 366, [0, 95]),
        ("Bucharest", 0, [127, 22]),
        ("Craiova", 160, [72, 2]),
        ("Drobeta", 242, [24, 0]),
        ("Eforie", 161, [178, 3]),
        ("Fagaras", 176, [95, 89]),
        ("Giurgiu", 77, [116, 0]),
        ("Hirsova", 151, [178, 28]),
        ("Iasi", 226, [158, 112]),
        ("Lugoj", 244, [24, 44]),
        ("Mehadia", 241, [24, 22]),
        ("Neamt", 234, [124, 130]),
        ("Oradea", 380, [30, 142]),
        ("Pitesti", 100, [96, 42]),
        ("Rimnicu Vilcea", 193, [62, 64]),
        ("Sibiu", 253, [50, 89]),
        ("Timisoara", 329, [3, 64]),
        ("Urziceni", 80, [150, 48]),
        ("Vaslui", 199, [172, 85]),
        ("Zerind", 374, [10, 119]),
    ],
    edges: &[
        ("Arad", "Sibiu", 140),
        ("Arad", "Timisoara", 118),
        ("Arad", "Zerind", 75),
        ("Bucharest", "Fagaras", 211),
        ("Bucharest", "Giurgiu", 90),
        ("Bucharest", "Pitesti", 101),
        ("Bucharest", "Urziceni", 85),
        ("Craiova", "Drobeta", 120),
        ("Craiova", "Pitesti", 138),
        ("Craiova", "Rimnicu Vilcea", 146),
        ("Drobeta", "Mehadia", 75),
        ("Eforie", "Hirsova", 86),
        ("Fagaras", "Sibiu", 99),
        ("Hirsova", "Urziceni", 98),
        ("Iasi", "Neamt", 87),
        ("Iasi", "Vaslui", 92),
        ("Lugoj", "Mehadia", 70),
        ("Lugoj", "Timisoara", 111),
        ("Oradea", "Sibiu", 151),
        ("Oradea", "Zerind", 71),
        ("Pitesti", "Rimnicu Vilcea", 97),
        ("Rimnicu Vilcea", "Sibiu", 80),
        ("Urziceni", "Vaslui", 142),
    ],
    is_two_way: true,
    ends: ["Arad", "Bucharest"],
};

const BAD_GUESS: Table = Table {
    nodes: &[
        ("S", 0, [0, 1]),
        ("A", 6, [1, 2]),
        ("B", 0, [1, 0]),
        ("C", 0, [2, 1]),
        ("G", 0, [3, 1]),
    ],
    edges: &[("S", "A", 1), ("S", "B", 1), ("A", "C", 1), ("B", "C", 3), ("C", "G", 6)],
    is_two_way: false,
    ends: ["S", "G"],
};

const OVERESTIMATE: Table = Table {
    nodes: &[("S", 4, [0, 1]), ("A", 7, [1, 2]), ("B", 3, [1, 0]), ("G", 0, [2, 1])],
    edges: &[("S", "A", 1), ("S", "B", 2), ("A", "G", 3), ("B", "G", 4)],
    is_two_way: false,
    ends: ["S", "G"],
};

impl Example {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn graph(self) -> Graph {
        let Table { nodes, edges, is_two_way, ends: [start, goal] } = match self {
            Self::Romania => ROMANIA,
            Self::BadGuess => BAD_GUESS,
            Self::Overestimate => OVERESTIMATE,
        };
        let number = |name: &str| {
            nodes.iter().position(|node| node.0 == name).expect("it is in the table") as Id
        };
        let node = |&(name, h, pos): &(&str, u16, [u16; 2])| Node {
            name: name.into(),
            h: h.into(),
            pos: Some(pos.map(f64::from)),
        };
        let edge = |&(from, to, cost): &(&str, &str, u16)| Edge {
            from: number(from),
            to: number(to),
            cost: cost.into(),
            is_two_way,
        };
        let parts = GraphParts {
            nodes: nodes.iter().map(node).collect(),
            edges: edges.iter().map(edge).collect(),
            start: number(start),
            goals: vec![number(goal)],
        };
        Graph::new(parts).expect("the examples are valid")
    }
}

#[cfg(test)]
mod tests {
    use super::Example;

    #[test]
    fn every_town_of_romania_has_its_neighbours_in_alphabetical_order() {
        let map = Example::Romania.graph();
        assert_eq!((map.nodes.len(), map.edges.len()), (20, 23));
        for town in map.ids() {
            assert!(map.exits(town).iter().map(|exit| map.name(exit.to)).is_sorted());
        }
    }
}
