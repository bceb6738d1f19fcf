//! Disjoint sets of cells, which answer "are these two already connected?".

/// Each entry is its member's parent or, for the root of a set, minus the set's size.
pub(super) struct Sets(Vec<i32>);

impl Sets {
    pub fn new(members: u32) -> Self {
        Self(vec![-1; members as usize])
    }

    /// The member that stands for the whole set.
    pub fn root(&self, mut member: u32) -> u32 {
        while let Ok(parent) = u32::try_from(self.0[member as usize]) {
            member = parent;
        }
        member
    }

    pub fn size(&self, member: u32) -> u32 {
        self.0[self.root(member) as usize].unsigned_abs()
    }

    /// Merges two members' sets, and says whether they were apart.
    pub fn join(&mut self, one: u32, other: u32) -> bool {
        let (mut large, mut small) = (self.shorten(one), self.shorten(other));
        if large == small {
            return false;
        }
        if self.0[large] > self.0[small] {
            (large, small) = (small, large);
        }
        self.0[large] += self.0[small];
        self.0[small] = large as i32;
        true
    }

    /// Finds a member's root, and points the member straight at it for next time.
    fn shorten(&mut self, member: u32) -> usize {
        let root = self.root(member);
        if root != member {
            self.0[member as usize] = root as i32;
        }
        root as usize
    }
}
