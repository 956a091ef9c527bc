//! Disjoint sets, with union by size and path compression.

use std::hint::select_unpredictable;

/// The numbers from 0 up, divided into sets. Each set is a tree, and its root stands for it.
#[derive(Clone)]
pub struct UnionFind {
    /// Each number's parent. A root has none, and holds its set's size instead, negated.
    links: Vec<i32>,
}

impl UnionFind {
    /// Every number below `len` in a set of its own.
    pub fn new(len: usize) -> Self {
        Self { links: vec![-1; len] }
    }

    /// The root of the set that holds `member`.
    #[inline(always)]
    pub fn find(&mut self, member: usize) -> usize {
        // Nearly every root is within two links. Taking those without a branch leaves a loop that
        // is seldom entered, which the processor predicts well.
        let mut root = self.parent(self.parent(member));
        while self.links[root] >= 0 {
            root = self.links[root] as usize;
        }
        // Path compression: unless `member` is the root, it now points straight at the root.
        let link = &mut self.links[member];
        *link = select_unpredictable(*link < 0, *link, root as i32);
        root
    }

    /// Unites the sets of two numbers. Returns false if they were one set already.
    #[inline(always)]
    pub fn union(&mut self, a: usize, b: usize) -> bool {
        let root_a = self.find(a);
        let root_b = self.find(b);
        if root_a != root_b {
            self.union_roots(root_a, root_b);
        }
        root_a != root_b
    }

    /// The size of the set that holds `member`.
    pub fn size(&mut self, member: usize) -> u32 {
        let root = self.find(member);
        self.links[root].unsigned_abs()
    }

    /// Unites the sets that have these two different roots.
    #[inline(always)]
    pub(crate) fn union_roots(&mut self, a: usize, b: usize) {
        // Hanging the smaller tree from the larger keeps the trees shallow.
        let a_is_larger = self.links[a] <= self.links[b];
        let (large, small) = select_unpredictable(a_is_larger, (a, b), (b, a));
        self.links[large] += self.links[small];
        self.links[small] = large as i32;
    }

    #[inline(always)]
    pub(crate) fn same_set(&mut self, a: usize, b: usize) -> bool {
        self.find(a) == self.find(b)
    }

    /// Adds the next number in a set of its own, and returns it.
    pub(crate) fn add(&mut self) -> usize {
        self.links.push(-1);
        self.links.len() - 1
    }

    /// The parent of `member`, or itself if it is a root.
    #[inline(always)]
    pub(crate) fn parent(&self, member: usize) -> usize {
        let link = self.links[member];
        select_unpredictable(link < 0, member, link as usize)
    }
}
