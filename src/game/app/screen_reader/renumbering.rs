//! egui gives a widget that comes back its old id. To a screen reader that object is dead, and Orca
//! says nothing of it. So here it gets a new one.

use bevy_egui::egui::accesskit::{
    ActionData, ActionRequest, Node, NodeId, Tree, TreeId, TreeUpdate,
};

use super::outline::Outline;
use crate::game::prelude::*;

/// Above the id that Bevy gives the window.
const FIRST_ID: u64 = 1 << 48;

#[derive(Resource, Default)]
pub(super) struct Renumbering {
    /// From egui's id to the reader's, for each node of the latest tree.
    ids: HashMap<NodeId, NodeId>,
    given: u64,
}

impl Renumbering {
    /// The root keeps the id of the empty `window` that the reader was first shown.
    pub fn tree(&mut self, outline: Outline, window: NodeId) -> TreeUpdate {
        self.ids.retain(|id, _| outline.nodes.contains_key(id));
        self.ids.insert(outline.root, window);
        for &id in outline.nodes.keys() {
            self.ids.entry(id).or_insert_with(|| {
                self.given += 1;
                NodeId(FIRST_ID + self.given)
            });
        }
        let nodes = outline.nodes.into_iter().map(|(id, node)| (self.ids[&id], self.node(node)));
        let (tree, focus) = (Some(Tree::new(window)), self.ids[&outline.focus]);
        TreeUpdate { nodes: nodes.collect(), tree, tree_id: TreeId::ROOT, focus }
    }

    fn node(&self, mut node: Node) -> Node {
        let renumbered = |id: NodeId| self.ids.get(&id).copied().unwrap_or(id);
        node.set_children(node.children().iter().copied().map(renumbered).collect::<Vec<_>>());
        if let Some(next) = node.next_on_line() {
            node.set_next_on_line(renumbered(next));
        }
        if let Some(previous) = node.previous_on_line() {
            node.set_previous_on_line(renumbered(previous));
        }
        if let Some(mut selection) = node.text_selection().copied() {
            for end in [&mut selection.anchor, &mut selection.focus] {
                end.node = renumbered(end.node);
            }
            node.set_text_selection(selection);
        }
        node
    }

    /// The same request in egui's ids, unless its node has gone.
    pub fn request(&self, mut request: ActionRequest) -> Option<ActionRequest> {
        let original = |id| self.ids.iter().find(|(_, given)| **given == id).map(|(&egui, _)| egui);
        request.target_node = original(request.target_node)?;
        if let Some(ActionData::SetTextSelection(selection)) = &mut request.data {
            for end in [&mut selection.anchor, &mut selection.focus] {
                end.node = original(end.node)?;
            }
        }
        Some(request)
    }
}
