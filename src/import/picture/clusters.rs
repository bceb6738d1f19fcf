//! Finds the maze among the other things in a photograph: text, a frame, the table's edge.
//!
//! A maze has the pieces of ink with the longest outlines. Each of the longest is tried, together
//! with the long pieces that are no more than a corridor from it, and then with only those that
//! reach in between its walls.

use super::hull::Hull;
use super::measure::Widths;
use super::regions::{Joined, Regions};
use crate::import::plane::Plane;
use crate::maze::slices;

/// So many pieces are tried.
const MOST_SEEDS: usize = 4;
/// The picture is at most so many times as long as a maze in it.
const MAZES_IN_A_SIDE: usize = 8;
/// In corridor widths: a shorter piece may be a letter, and joins no others.
const SHORTEST_WALL: f32 = 1.2;
/// In corridor widths: the pieces of one maze come at least this near to each other.
const NEAR: f32 = 1.5;
/// The pieces of one maze differ in thickness by at most this factor.
const THICKEST_WALL: usize = 4;
/// So many times, a cluster takes in the pieces that reach into its hull.
const ROUNDS: usize = 3;
/// Nearness is judged on blocks, of which so many make a corridor.
const BLOCKS_IN_A_CORRIDOR: f32 = 8.0;

pub(super) struct Pieces<'a> {
    ink: &'a Plane<bool>,
    regions: Regions,
    /// About half the length of each piece's outline.
    outlines: Vec<usize>,
    /// The pieces to begin with, the likeliest last.
    seeds: Vec<usize>,
    /// Groups of pieces that are waiting to be tried, and those that have been.
    waiting: Vec<(Vec<bool>, Widths)>,
    tried: Vec<Vec<bool>>,
}

/// Ink that may be a maze.
pub(super) struct Cluster {
    pub ink: Plane<bool>,
    pub hull: Hull,
    pub widths: Widths,
}

impl<'a> Pieces<'a> {
    pub async fn of(ink: &'a Plane<bool>) -> Self {
        let regions = Regions::of(ink, Joined::ByCornersToo, |it| it).await;
        let mut outlines = vec![0; regions.all.len()];
        for y in 0..ink.height {
            for (piece, columns) in regions.in_row(y) {
                let is_edge = |&x: &usize| ink.get([x, y.wrapping_sub(1)]) != Some(true);
                outlines[piece] += 1 + columns.filter(is_edge).count();
            }
            slices::pause().await;
        }
        let is_large =
            |&it: &usize| MAZES_IN_A_SIDE * regions.all[it].area.longest() >= ink.area().longest();
        let mut seeds: Vec<usize> = (0..regions.all.len()).filter(is_large).collect();
        seeds.sort_by_key(|&it| outlines[it]);
        seeds.drain(..seeds.len().saturating_sub(MOST_SEEDS));
        Self { ink, regions, outlines, seeds, waiting: Vec::new(), tried: Vec::new() }
    }

    pub async fn next_cluster(&mut self) -> Option<Cluster> {
        loop {
            if self.waiting.is_empty() {
                let seed = self.seeds.pop()?;
                let own =
                    self.only(|it| it == seed).await.cropped(self.regions.all[seed].area).await;
                let widths = Widths::of(&own).await;
                let near = self.near(seed, widths).await;
                self.waiting = vec![(self.interlocked(seed, &near).await, widths), (near, widths)];
            }
            let (members, widths) = self.waiting.pop()?;
            if !self.tried.contains(&members) {
                let cluster = self.cluster(&members, widths).await;
                self.tried.push(members);
                return Some(cluster);
            }
        }
    }

    /// For each piece, whether a chain of near ones leads from it to `seed`.
    async fn near(&self, seed: usize, Widths { wall, corridor, .. }: Widths) -> Vec<bool> {
        let all = &self.regions.all;
        let thickness = |piece: usize| all[piece].size.div_ceil(self.outlines[piece]);
        let is_wall = |piece: usize| {
            let area = all[piece].area;
            piece == seed
                || area.longest() as f32 >= SHORTEST_WALL * corridor
                    && area.margin_round(all[seed].area) as f32 <= wall
                    && thickness(piece) <= THICKEST_WALL * thickness(seed)
        };
        let (walls, block) =
            (self.only(is_wall).await, (corridor / BLOCKS_IN_A_CORRIDOR) as usize + 1);
        let blocks =
            Plane::from_fn(walls.size_in_blocks(block), |at| walls.block(at, block).any(|it| it));
        let grown = blocks.await.grown((NEAR / 2.0 * corridor) as usize / block).await;
        let groups = Regions::of(&grown, Joined::ByCornersToo, |it| it).await;
        let group = |piece: usize| groups.at(all[piece].first.map(|it| it / block));
        (0..all.len()).map(|piece| is_wall(piece) && group(piece) == group(seed)).collect()
    }

    async fn interlocked(&self, seed: usize, near: &[bool]) -> Vec<bool> {
        let mut members: Vec<bool> = (0..near.len()).map(|it| it == seed).collect();
        for _ in 0..ROUNDS {
            let hull = self.hull(&members);
            for y in 0..self.ink.height {
                for (piece, columns) in self.regions.in_row(y).filter(|it| near[it.0]) {
                    members[piece] =
                        members[piece] || hull.contains([columns.start as f32, y as f32]);
                }
                slices::pause().await;
            }
        }
        members
    }

    fn hull(&self, members: &[bool]) -> Hull {
        let ends_of_row = |y: usize| {
            let mut own = self.regions.in_row(y).filter(|it| members[it.0]).map(|it| it.1);
            let first = own.next()?;
            let last = own.last().unwrap_or(first.clone());
            Some([first.start as f32 + 0.5, last.end as f32 - 0.5].map(|x| [x, y as f32 + 0.5]))
        };
        Hull::of((0..self.ink.height).filter_map(ends_of_row).flatten().collect())
    }

    /// Those pieces, and the small ones among them.
    async fn cluster(&self, members: &[bool], widths: Widths) -> Cluster {
        let hull = self.hull(members);
        let is_inside = |pixel: [usize; 2]| hull.contains(pixel.map(|it| it as f32));
        let pieces = self.regions.all.iter().zip(members);
        let is_kept: Vec<bool> = pieces
            .map(|(it, &is_member)| is_member || is_inside(it.first) && is_inside(it.area.middle()))
            .collect();
        Cluster { ink: self.only(|it| is_kept[it]).await, hull, widths }
    }

    async fn only(&self, wanted: impl Fn(usize) -> bool) -> Plane<bool> {
        let mut ink = Plane::filled(self.ink.size(), false);
        self.regions.paint(&mut ink, |it| wanted(it).then_some(true)).await;
        ink
    }
}
