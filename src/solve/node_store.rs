//! What a search that spreads out remembers, whichever way it is kept.

use super::cost::Cost;
use crate::maze::Id;

/// What a search knows about each node.
pub(crate) trait NodeStore: Send + Sync + 'static {
    type WayBack;

    /// Whether the node is neither open nor closed.
    fn is_new(&self, node: Id) -> bool;

    fn is_closed(&self, node: Id) -> bool;

    /// The cost of the way to a node that is not new.
    fn g(&self, node: Id) -> Cost;

    /// Whether a way that costs `g` would open the node: it is new, or open by a more expensive way.
    /// A search that reopens counts a closed node as it does an open one.
    fn is_improved_by(&self, node: Id, g: Cost) -> bool;

    /// There is no way back from where the search begins.
    fn open(&mut self, node: Id, g: Cost, way_back: Option<Self::WayBack>);

    fn close(&mut self, node: Id);

    /// Makes every node new again.
    fn clear(&mut self);

    /// The same, but it may keep what `g_in_first_pass` gives.
    fn begin_second_pass(&mut self) {
        self.clear();
    }

    /// For a node that is new in the second pass, the g that the first left it with.
    fn g_in_first_pass(&self, _node: Id) -> Option<Cost> {
        None
    }

    /// Forgets anything that it keeps about the moves of these nodes.
    fn forget_moves(&mut self, _nodes: &[Id]) {}
}
