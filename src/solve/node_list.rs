//! What a search knows about each node of any space: a plain record, in a list that grows.

use super::cost::Cost;
use super::node_store::NodeStore;
use crate::maze::Id;

pub(crate) struct NodeList {
    records: Vec<Option<Record>>,
    /// Whether a cheaper way opens a closed node again.
    reopens: bool,
}

#[derive(Clone, Copy)]
struct Record {
    g: Cost,
    /// The node itself, where the search began.
    parent: Id,
    is_closed: bool,
}

impl NodeList {
    pub fn new(reopens: bool) -> Self {
        Self { records: Vec::new(), reopens }
    }

    fn record(&self, node: Id) -> Option<Record> {
        *self.records.get(node as usize)?
    }

    pub fn route_to(&self, end: Id) -> Vec<Id> {
        let parent = |&node: &Id| Some(self.record(node)?.parent).filter(|&parent| parent != node);
        let mut route: Vec<Id> = std::iter::successors(Some(end), parent).collect();
        route.reverse();
        route
    }
}

impl NodeStore for NodeList {
    /// The parent.
    type WayBack = Id;

    fn is_new(&self, node: Id) -> bool {
        self.record(node).is_none()
    }

    fn is_closed(&self, node: Id) -> bool {
        self.record(node).is_some_and(|record| record.is_closed)
    }

    fn g(&self, node: Id) -> Cost {
        self.record(node).map_or(Cost::MAX, |record| record.g)
    }

    fn is_improved_by(&self, node: Id, g: Cost) -> bool {
        self.record(node).is_none_or(|record| g < record.g && (self.reopens || !record.is_closed))
    }

    fn open(&mut self, node: Id, g: Cost, parent: Option<Id>) {
        let index = node as usize;
        if index >= self.records.len() {
            self.records.resize(index + 1, None);
        }
        self.records[index] = Some(Record { g, parent: parent.unwrap_or(node), is_closed: false });
    }

    fn close(&mut self, node: Id) {
        if let Some(Some(record)) = self.records.get_mut(node as usize) {
            record.is_closed = true;
        }
    }

    fn clear(&mut self) {
        self.records.clear();
    }
}
