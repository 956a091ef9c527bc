//! Disjoint sets, also known as union-find.

/// Each number points to a parent in its set. The root holds the set's size instead, negated.
#[derive(Clone)]
pub struct UnionFind(Vec<i32>);

impl UnionFind {
    /// Every number below `len` in a set of its own.
    pub fn new(len: usize) -> Self {
        Self(vec![-1; len])
    }

    /// Adds the next number in a set of its own, and returns it.
    pub fn add(&mut self) -> usize {
        self.0.push(-1);
        self.0.len() - 1
    }

    /// The parent of `member`, or itself for a root, without a branch.
    #[inline(always)]
    pub fn parent(&self, member: usize) -> usize {
        let parent = self.0[member];
        std::hint::select_unpredictable(parent < 0, member, parent as usize)
    }

    /// The size of the set that holds `member`.
    pub fn size(&mut self, member: usize) -> u32 {
        let root = self.find(member);
        self.0[root].unsigned_abs()
    }

    /// The root of the set that holds `member`.
    #[inline(always)]
    pub fn find(&mut self, member: usize) -> usize {
        // Nearly every root is within two links, so the loop's branch is nearly always foreseen.
        let mut root = self.parent(self.parent(member));
        while self.0[root] >= 0 {
            root = self.0[root] as usize;
        }
        let link = &mut self.0[member];
        *link = std::hint::select_unpredictable(*link < 0, *link, root as i32);
        root
    }

    /// Whether two numbers are in one set.
    #[inline(always)]
    pub fn same_set(&mut self, a: usize, b: usize) -> bool {
        self.find(a) == self.find(b)
    }

    /// Makes one set of two. False if they were one already.
    #[inline(always)]
    pub fn union(&mut self, a: usize, b: usize) -> bool {
        let roots = [self.find(a), self.find(b)];
        if roots[0] != roots[1] {
            self.union_roots(roots);
        }
        roots[0] != roots[1]
    }

    /// Makes one set of those that have these two different roots.
    #[inline(always)]
    pub fn union_roots(&mut self, [a, b]: [usize; 2]) {
        let (large, small) =
            std::hint::select_unpredictable(self.0[a] <= self.0[b], (a, b), (b, a));
        self.0[large] += self.0[small];
        self.0[small] = large as i32;
    }
}
