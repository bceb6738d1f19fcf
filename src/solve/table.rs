//! Every solver. A new one is a file of its own, and a line here.

use super::{
    SolverSpec, astar, bfs, bi_astar, bi_bfs, dead_end, dfs, dijkstra, greedy, ida_star, ids, jps,
    tremaux, wall_follower,
};

pub(super) static TABLE: &[SolverSpec] = &[
    dfs::SPEC,
    astar::SPEC,
    bfs::SPEC,
    dijkstra::SPEC,
    greedy::SPEC,
    bi_bfs::SPEC,
    bi_astar::SPEC,
    jps::SPEC,
    tremaux::SPEC,
    dead_end::SPEC,
    wall_follower::SPEC,
    ids::SPEC,
    ida_star::SPEC,
    dijkstra::UCS,
];
