//! A weighted graph whose nodes are numbered from 0.

use crate::solve::cost::Cost;

#[derive(Clone, Copy)]
pub(super) struct Link {
    pub node: u32,
    pub cost: Cost,
}

/// The links of every node, end to end in one list.
pub(super) struct AdjacencyLists {
    all: Vec<Link>,
    /// Where each node's links begin in `all`, and then where the last node's end.
    starts: Vec<usize>,
}

impl AdjacencyLists {
    pub fn new() -> Self {
        Self { all: Vec::new(), starts: vec![0] }
    }

    /// Adds a link from the node that is being built.
    pub fn add_link(&mut self, link: Link) {
        self.all.push(link);
    }

    /// Ends the node that is being built, and begins the next.
    pub fn end_node(&mut self) {
        self.starts.push(self.all.len());
    }

    pub fn node_count(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub fn of(&self, node: u32) -> &[Link] {
        &self.all[self.starts[node as usize]..self.starts[node as usize + 1]]
    }
}
