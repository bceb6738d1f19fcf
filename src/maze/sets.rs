//! Disjoint sets of cells, which answer "are these two already connected?".

use std::hint::select_unpredictable;

/// For the root of a set, how many other members it has. For any other member, its parent with
/// every bit flipped. All begin as zero, which costs nothing until it is used.
#[derive(Clone, Default)]
pub(crate) struct Sets(Vec<i32>);

impl Sets {
    pub fn new(members: u32) -> Self {
        Self(vec![0; members as usize])
    }

    pub fn members(&self) -> u32 {
        self.0.len() as u32
    }

    /// Adds a member in a set of its own.
    #[inline]
    pub fn add(&mut self) -> u32 {
        self.0.push(0);
        self.members() - 1
    }

    /// The member that stands for the whole set.
    #[inline]
    pub fn root(&self, member: u32) -> u32 {
        // Most members are within two steps of their root, and these two steps need no branch.
        let mut member = self.parent(self.parent(member));
        while self.0[member as usize] < 0 {
            member = self.parent(member);
        }
        member
    }

    /// The root of nearly any member, and otherwise one on the way there. It needs no branch.
    #[inline]
    pub fn near_root(&self, member: u32) -> u32 {
        (0..4).fold(member, |member, _| self.parent(member))
    }

    /// A root is its own parent.
    #[inline]
    fn parent(&self, member: u32) -> u32 {
        let entry = self.0[member as usize];
        select_unpredictable(entry < 0, !entry as u32, member)
    }

    pub fn size(&self, member: u32) -> u32 {
        self.0[self.root(member) as usize] as u32 + 1
    }

    /// Moves each of many members a few parents nearer to its root. Their memory reads
    /// overlap, and joining them soon afterwards finds everything in the cache.
    #[inline(never)]
    pub fn climb(&self, members: &mut [u32]) {
        for _ in 0..3 {
            members.iter_mut().for_each(|member| *member = self.parent(*member));
        }
    }

    /// Merges two members' sets, and says whether they were apart.
    #[inline(always)]
    pub fn join(&mut self, one: u32, other: u32) -> bool {
        let (one, other) = (self.shorten(one), self.shorten(other));
        if one == other {
            return false;
        }
        let (large, small) =
            select_unpredictable(self.0[one] < self.0[other], (other, one), (one, other));
        self.0[large] += self.0[small] + 1;
        self.0[small] = !(large as i32);
        true
    }

    /// Finds a member's root, and points the member and its parent at it for next time.
    #[inline]
    fn shorten(&mut self, member: u32) -> usize {
        let root = self.root(member);
        for member in [self.parent(member), member] {
            let entry = &mut self.0[member as usize];
            *entry = select_unpredictable(root == member, *entry, !(root as i32));
        }
        root as usize
    }
}
