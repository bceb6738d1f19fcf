//! The data structures beneath a search of a [`Space`].
//!
//! Any space can be searched with lists of its moves and a record for each node. A maze knows more:
//! a move is one of a few directions, so all that is known of a cell fits in a word, and nothing is
//! allocated in a step. The searches are written once, and compiled for both.

use super::cost::{Cost, STRAIGHT};
use super::node_list::NodeList;
use super::node_store::NodeStore;
use super::{Conventions, Guess, MoveOrder, NodeRoute, Ranking, Space, Ties, Tuning};
use crate::maze::Id;

pub(crate) trait Searchable: Space {
    /// Which of a node's moves is meant.
    type Move: Copy;
    /// The moves that a node has yet to try.
    type Untried: Send + Sync + 'static;
    type Nodes: NodeStore;
    type Route;

    fn move_cost(&self, by: Self::Move, to: Id) -> Cost;

    /// The g of a way that costs `so_far` and makes one more move.
    #[inline(always)]
    fn g_after(&self, ranking: &Ranking, so_far: Cost, by: Self::Move, to: Id) -> Cost {
        so_far.saturating_add(if ranking.counts_moves() {
            STRAIGHT
        } else {
            self.move_cost(by, to)
        })
    }

    /// The guess that a solver with this tuning goes by.
    fn guess(&self, tuning: &Tuning) -> Guess;

    /// Makes a guess head for the goals as they are now.
    fn aim(&self, _ranking: &mut Ranking) {}

    /// Lets `moves_onward` leave out moves that only lead to a tie, until the nodes are cleared.
    fn prune(&self, _nodes: &mut Self::Nodes) {}

    fn untried(&self, node: Id, conventions: Conventions) -> Self::Untried;

    fn next_move(
        &self,
        node: Id,
        untried: &mut Self::Untried,
        conventions: Conventions,
    ) -> Option<(Self::Move, Id)>;

    fn new_nodes(&self, conventions: Conventions) -> Self::Nodes;

    /// The moves out of a node that was just taken. It may leave out any that improve nothing.
    fn moves_onward<'s>(
        &'s self,
        node: Id,
        nodes: &mut Self::Nodes,
        ranking: &Ranking,
        order: MoveOrder,
    ) -> impl Iterator<Item = (Self::Move, Id)> + use<'s, Self>;

    fn way_back(&self, parent: Id, by: Self::Move) -> <Self::Nodes as NodeStore>::WayBack;

    /// The nodes from where the search began to `end`.
    fn trace_back(&self, nodes: &Self::Nodes, end: Id) -> Vec<Id>;

    fn route(&self, nodes: Vec<Id>) -> Self::Route;
}

impl<'a> Searchable for dyn Space + 'a {
    /// Its cost.
    type Move = Cost;
    type Untried = std::vec::IntoIter<(Id, Cost)>;
    type Nodes = NodeList;
    type Route = NodeRoute;

    fn move_cost(&self, cost: Cost, _to: Id) -> Cost {
        cost
    }

    fn guess(&self, tuning: &Tuning) -> Guess {
        Guess::of_space(tuning)
    }

    fn untried(&self, node: Id, conventions: Conventions) -> Self::Untried {
        let mut moves = self.moves(node);
        if conventions.ties == Some(Ties::Alphabetical) {
            moves.sort_by_key(|&(to, _)| self.alphabetical_rank(to));
        }
        moves.into_iter()
    }

    fn next_move(&self, _: Id, untried: &mut Self::Untried, _: Conventions) -> Option<(Cost, Id)> {
        untried.next().map(|(to, cost)| (cost, to))
    }

    fn new_nodes(&self, conventions: Conventions) -> NodeList {
        NodeList::new(conventions.reopens())
    }

    fn moves_onward<'s>(
        &'s self,
        node: Id,
        _: &mut NodeList,
        _: &Ranking,
        _: MoveOrder,
    ) -> impl Iterator<Item = (Cost, Id)> + use<'s, 'a> {
        self.moves(node).into_iter().map(|(to, cost)| (cost, to))
    }

    fn way_back(&self, parent: Id, _: Cost) -> Id {
        parent
    }

    fn trace_back(&self, nodes: &NodeList, end: Id) -> Vec<Id> {
        nodes.route_to(end)
    }

    fn route(&self, nodes: Vec<Id>) -> NodeRoute {
        NodeRoute::along(self, nodes)
    }
}
