//! Where the nodes of a search tree go: each leaf has a lane, and a parent is midway over its children.

use super::arrangement::MOST_CELLS_IN_A_TREE;
use crate::game::pathfinding::{Facts, Trace};
use crate::game::prelude::*;

pub(crate) struct TreeNode {
    pub facts: Facts,
    /// Its place in the same list, which is earlier.
    pub parent: Option<usize>,
    pub depth: u32,
    pub lane: f32,
}

/// Every cell that the search knows at the step shown, under the cell that it was reached from.
pub(crate) fn tree_of(trace: &Trace) -> Vec<TreeNode> {
    // Unless it searches from both ends, the second side only fills dead ends.
    let sides = &[Side::Main, Side::Second][..if trace.is_two_way() { 2 } else { 1 }];
    // States are numbered as they are found, so the first of them are the top of the tree.
    let most = if trace.has_states() { MOST_CELLS_IN_A_TREE } else { Id::MAX };
    let mut nodes = Vec::<TreeNode>::new();
    for &side in sides {
        let mut children = HashMap::<Option<Id>, Vec<Facts>>::new();
        for facts in (0..trace.numbered().min(most)).filter_map(|cell| trace.facts_on(side, cell)) {
            children.entry(facts.parent).or_default().push(facts);
        }
        let mut last_first = |parent| {
            let mut all = children.remove(&parent).unwrap_or_default();
            all.sort_by_key(|facts| std::cmp::Reverse((facts.opened, facts.state)));
            all.into_iter()
        };
        let mut waiting: Vec<_> = last_first(None).map(|root| (root, None)).collect();
        while let Some((facts, parent)) = waiting.pop() {
            let depth = parent.map_or(0, |parent: usize| nodes[parent].depth + 1);
            waiting.extend(last_first(Some(facts.state)).map(|child| (child, Some(nodes.len()))));
            nodes.push(TreeNode { facts, parent, depth, lane: 0.0 });
        }
    }
    give_lanes(&mut nodes);
    nodes
}

/// Each node comes just before its first child, so from the back every child is placed first.
fn give_lanes(nodes: &mut [TreeNode]) {
    let is_leaf = |index: usize| nodes.get(index + 1).is_none_or(|next| next.parent != Some(index));
    let mut leaves = (0..nodes.len()).filter(|&index| is_leaf(index)).count() as f32;
    // The lanes of each node's first and last child.
    let mut spans: Vec<Option<[f32; 2]>> = vec![None; nodes.len()];
    for (index, node) in nodes.iter_mut().enumerate().rev() {
        leaves -= f32::from(spans[index].is_none());
        node.lane = spans[index].map_or(leaves, |[first, last]| (first + last) / 2.0);
        if let Some(parent) = node.parent {
            spans[parent] = Some([node.lane, spans[parent].map_or(node.lane, |[_, last]| last)]);
        }
    }
}
