//! What a search needs to know of the world, be it a maze, a graph or the states of a puzzle.

/// Nodes with numbers, moves with costs, and a guess at the cost that is left.
///
/// A search keeps tables by node number, so keep the numbers close together from 0. They may be
/// handed out as the search first comes to them. Costs are whole numbers, in any unit.
///
/// ```
/// use mazewright::{Solver, Space};
///
/// /// From 1 to 100, by adding one or doubling.
/// struct Counting;
///
/// impl Space for Counting {
///     fn start(&self) -> u32 {
///         1
///     }
///
///     fn is_goal(&self, number: u32) -> bool {
///         number == 100
///     }
///
///     fn moves(&self, number: u32) -> Vec<(u32, u64)> {
///         let both = [number + 1, 2 * number].into_iter();
///         both.filter(|&next| next <= 100).map(|next| (next, 1)).collect()
///     }
/// }
///
/// let solution = Solver::BFS.solve_space(&Counting)?;
/// assert_eq!(solution.route().unwrap().nodes(), [1, 2, 3, 6, 12, 24, 25, 50, 100]);
/// # Ok::<(), mazewright::Refusal>(())
/// ```
pub trait Space {
    /// Where every route begins.
    fn start(&self) -> u32;

    /// Whether a route may end here.
    fn is_goal(&self, node: u32) -> bool;

    /// Where each move leads and what it costs, in the order to try them. The same node must always
    /// give the same moves.
    fn moves(&self, node: u32) -> Vec<(u32, u64)>;

    /// A guess at the least cost from here to a goal.
    fn h(&self, _node: u32) -> u64 {
        0
    }

    /// Under the tie-break `alphabetical`, the node with the least of these goes first.
    fn alphabetical_rank(&self, node: u32) -> u32 {
        node
    }

    /// Once this is true, a search gives up. It bounds the memory of a space that grows.
    fn is_too_large(&self) -> bool {
        false
    }
}

/// A way through a [`Space`], from its start to a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NodeRoute {
    pub(crate) nodes: Vec<u32>,
    pub(crate) cost: u64,
}

impl NodeRoute {
    /// Of several moves between the same nodes, it takes the cheapest.
    pub(crate) fn along(space: &(impl Space + ?Sized), nodes: Vec<u32>) -> Self {
        let move_cost = |pair: &[u32]| {
            let moves = space.moves(pair[0]).into_iter();
            moves.filter(|&(to, _)| to == pair[1]).map(|(_, cost)| cost).min()
        };
        Self { cost: nodes.windows(2).filter_map(move_cost).fold(0, u64::saturating_add), nodes }
    }

    /// Every node, the start and the goal included.
    pub fn nodes(&self) -> &[u32] {
        &self.nodes
    }

    /// The sum of the costs of its moves.
    pub fn cost(&self) -> u64 {
        self.cost
    }
}
