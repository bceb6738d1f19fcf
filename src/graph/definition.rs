//! The `Graph` type: named nodes, and edges that are one-way or two-way.

use std::collections::HashMap;
use std::ops::Deref;

use super::error::{self, GraphError};
use super::unit::Unit;
use crate::maze::Id;
use crate::solve::Space;
use crate::solve::cost::Cost;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Node {
    pub name: String,
    pub h: f64,
    /// Across and up, as in DOT, in any unit.
    pub pos: Option<[f64; 2]>,
}

impl Node {
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), h: 0.0, pos: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Edge {
    pub from: Id,
    pub to: Id,
    pub cost: f64,
    pub is_two_way: bool,
}

/// A graph as plain data, to build or edit. A node's number is its place in `nodes`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct GraphParts {
    pub nodes: Vec<Node>,
    /// In the order that solvers try them.
    pub edges: Vec<Edge>,
    pub start: Id,
    pub goals: Vec<Id>,
}

/// A way out of a node.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Exit {
    pub to: Id,
    /// Its place among the graph's edges.
    pub edge: usize,
    pub units: Cost,
}

/// Parts that have been checked, with what a search needs to look up.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Graph {
    parts: GraphParts,
    numbers: HashMap<String, Id>,
    exits: Vec<Vec<Exit>>,
    guesses: Vec<Cost>,
    is_goal: Vec<bool>,
    alphabetical_ranks: Vec<u32>,
    unit: Unit,
}

impl Deref for Graph {
    type Target = GraphParts;

    fn deref(&self) -> &GraphParts {
        &self.parts
    }
}

impl Graph {
    pub const MOST_NODES: usize = error::MOST_NODES;
    pub const MOST_EDGES: usize = error::MOST_EDGES;
    pub const LONGEST_NAME: usize = error::LONGEST_NAME;

    /// Every number in `parts` must be that of one of its nodes. Repeated goals count once.
    pub fn new(mut parts: GraphParts) -> Result<Self, GraphError> {
        let numbers = check(&parts)?;
        let mut is_goal = vec![false; parts.nodes.len()];
        parts.goals.retain(|&goal| !std::mem::replace(&mut is_goal[goal as usize], true));
        let costs: Vec<f64> = parts.edges.iter().map(|edge| edge.cost).collect();
        let guesses: Vec<f64> = parts.nodes.iter().map(|node| node.h).collect();
        let most = costs.iter().sum::<f64>() + guesses.iter().copied().fold(0.0, f64::max);
        let unit = Unit::holding(&costs, &guesses, most)?;
        Ok(Self {
            numbers,
            exits: exits(&parts, unit),
            guesses: guesses.iter().map(|&h| unit.count(h)).collect(),
            is_goal,
            alphabetical_ranks: alphabetical_ranks(&parts.nodes),
            unit,
            parts,
        })
    }

    /// A copy with a change.
    pub fn changed(&self, change: impl FnOnce(&mut GraphParts)) -> Result<Self, GraphError> {
        let mut parts = self.parts.clone();
        change(&mut parts);
        Self::new(parts)
    }

    pub fn ids(&self) -> std::ops::Range<Id> {
        0..self.nodes.len() as Id
    }

    pub fn name(&self, node: Id) -> &str {
        &self.nodes[node as usize].name
    }

    /// The node of exactly this name.
    pub fn find(&self, name: &str) -> Result<Id, GraphError> {
        self.numbers.get(name).copied().ok_or_else(|| GraphError::NoSuchNode(name.into()))
    }

    pub fn is_goal(&self, node: Id) -> bool {
        self.is_goal[node as usize]
    }

    /// In the order that solvers try them. Of several edges to one node, only the cheapest is here.
    pub fn exits(&self, node: Id) -> &[Exit] {
        &self.exits[node as usize]
    }

    pub fn exit_between(&self, from: Id, to: Id) -> Option<Exit> {
        self.exits(from).iter().copied().find(|exit| exit.to == to)
    }

    /// A cost in a search's whole numbers, as people read it.
    pub fn amount(&self, units: Cost) -> f64 {
        self.unit.amount(units)
    }

    /// How many units rounding may add to a route's cost, or take from it.
    pub fn rounding(&self) -> Cost {
        if self.unit.rounds { self.nodes.len() as Cost + 1 } else { 0 }
    }
}

impl Space for Graph {
    fn start(&self) -> Id {
        self.start
    }

    fn is_goal(&self, node: Id) -> bool {
        Graph::is_goal(self, node)
    }

    fn moves(&self, node: Id) -> Vec<(Id, Cost)> {
        self.exits(node).iter().map(|exit| (exit.to, exit.units)).collect()
    }

    fn h(&self, node: Id) -> Cost {
        self.guesses[node as usize]
    }

    fn alphabetical_rank(&self, node: Id) -> u32 {
        self.alphabetical_ranks[node as usize]
    }
}

/// Gives each name's number.
fn check(parts: &GraphParts) -> Result<HashMap<String, Id>, GraphError> {
    let is_amount = |amount: f64| amount >= 0.0 && amount.is_finite();
    if parts.nodes.is_empty() {
        return Err(GraphError::Empty);
    } else if parts.nodes.len() > Graph::MOST_NODES {
        return Err(GraphError::TooManyNodes);
    } else if parts.edges.len() > Graph::MOST_EDGES {
        return Err(GraphError::TooManyEdges);
    } else if parts.goals.is_empty() {
        return Err(GraphError::NoGoal);
    } else if let Some(edge) = parts.edges.iter().find(|edge| !is_amount(edge.cost)) {
        return Err(GraphError::Cost(edge.cost));
    }
    let mut numbers = HashMap::new();
    for (Node { name, h, pos }, number) in parts.nodes.iter().zip(0..) {
        if !(1..=Graph::LONGEST_NAME).contains(&name.chars().count()) {
            return Err(GraphError::NameLength);
        } else if !is_amount(*h) {
            return Err(GraphError::Heuristic(*h));
        } else if pos.iter().flatten().any(|along| !along.is_finite()) {
            return Err(GraphError::Position(name.clone()));
        } else if numbers.insert(name.clone(), number).is_some() {
            return Err(GraphError::SameName(name.clone()));
        }
    }
    Ok(numbers)
}

fn exits(parts: &GraphParts, unit: Unit) -> Vec<Vec<Exit>> {
    let mut all = vec![Vec::new(); parts.nodes.len()];
    let mut places = HashMap::new();
    for (edge, &Edge { from, to, cost, is_two_way }) in parts.edges.iter().enumerate() {
        let units = unit.count(cost);
        for (from, to) in [(from, to)].into_iter().chain(is_two_way.then_some((to, from))) {
            let exits: &mut Vec<Exit> = &mut all[from as usize];
            let place = *places.entry((from, to)).or_insert(exits.len());
            match exits.get_mut(place) {
                Some(earlier) if units < earlier.units => *earlier = Exit { to, edge, units },
                Some(_) => {}
                None => exits.push(Exit { to, edge, units }),
            }
        }
    }
    all
}

/// Letter case counts only between names that are otherwise the same.
fn alphabetical_ranks(nodes: &[Node]) -> Vec<u32> {
    let mut sorted: Vec<usize> = (0..nodes.len()).collect();
    sorted.sort_by_cached_key(|&node| (nodes[node].name.to_lowercase(), &nodes[node].name));
    let mut ranks = vec![0; nodes.len()];
    sorted.into_iter().zip(0..).for_each(|(node, rank)| ranks[node] = rank);
    ranks
}
