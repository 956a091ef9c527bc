//! Routes in a maze with no loops, by heavy-path decomposition.
//!
//! The tree is cut into chains, each of which follows the largest branch down from its top. Leaving
//! a chain upward at least doubles the cells below, so a route uses at most 2 log n chains, and its
//! moves are slices of them.

use std::ops::Range;

use crate::solve::bfs_queue::BfsQueue;
use crate::solve::graph::Graph;
use crate::solve::route::Move;
use crate::{Cell, Grid, Maze, Route, Way};

const NONE: u32 = u32::MAX;

/// Each cell has a *place* in one list. That list holds each chain from its top down, and after the
/// chain that it hangs from.
pub(super) struct TreeIndex {
    place_of: Vec<u32>,
    chain_at: Vec<Chain>,
    /// The move from each place to its parent.
    up: Vec<Move>,
    /// The move to each place from its parent.
    down: Vec<Move>,
}

#[derive(Clone, Copy)]
struct Chain {
    /// The place of its top cell.
    top: u32,
    /// The place of that cell's parent.
    hangs_from: u32,
}

/// A cell, in a list that has parents before their children.
struct TreeNode {
    cell: Cell,
    parent: u32,
    way_up: Way,
    largest_child: u32,
}

impl TreeIndex {
    pub fn memory_needed(maze: &Maze) -> u64 {
        maze.grid.slots() as u64 * 4 + maze.open_count() * 30
    }

    pub fn new(maze: &Maze, graph: impl Graph) -> Self {
        let nodes = rooted(maze, graph);
        let mut index = Self {
            place_of: vec![NONE; maze.grid.slots()],
            chain_at: Vec::with_capacity(nodes.len()),
            up: Vec::with_capacity(nodes.len()),
            down: Vec::with_capacity(nodes.len()),
        };
        for top in &nodes {
            if index.place_of[top.cell.index()] != NONE {
                continue;
            }
            // `NONE` is past the end of the list, so `get` gives no node for it.
            let parent_of = |node: &TreeNode| nodes.get(node.parent as usize);
            let hangs_from =
                parent_of(top).map_or(NONE, |parent| index.place_of[parent.cell.index()]);
            let chain = Chain { top: index.chain_at.len() as u32, hangs_from };
            let largest_child = |node: &&TreeNode| nodes.get(node.largest_child as usize);
            for node in std::iter::successors(Some(top), largest_child) {
                let mut up = Move::default();
                let mut down = Move::default();
                if let Some(parent) = parent_of(node) {
                    up = Move::new(graph, node.cell, node.way_up);
                    down = Move::new(graph, parent.cell, graph.back(node.cell, node.way_up));
                }
                index.place_of[node.cell.index()] = index.chain_at.len() as u32;
                index.chain_at.push(chain);
                index.up.push(up);
                index.down.push(down);
            }
        }
        index
    }

    pub fn moves(&self, from: Cell, to: Cell) -> Option<usize> {
        let mut moves = 0;
        self.climb(from, to, |_, places| moves += places.len())?;
        Some(moves)
    }

    pub fn route(&self, grid: &Grid, from: Cell, to: Cell) -> Option<Route> {
        let mut moves = Vec::with_capacity(self.moves(from, to)?);
        let mut descents = Vec::new();
        self.climb(from, to, |end, places| match end {
            Climber::From => moves.extend(self.up[places].iter().rev()),
            Climber::To => descents.push(places),
        })?;
        for places in descents.into_iter().rev() {
            moves.extend_from_slice(&self.down[places]);
        }
        Some(Route::of_moves(grid, from, to, moves))
    }

    /// Climbs from both ends until they meet, and tells `left` of the places that each leaves.
    /// `None` if they never do.
    fn climb(
        &self,
        from: Cell,
        to: Cell,
        mut left: impl FnMut(Climber, Range<usize>),
    ) -> Option<()> {
        let mut places = [from, to].map(|cell| self.place_of[cell.index()]);
        while places[0] != places[1] {
            // The later place cannot be above the earlier one, so it is the one to climb.
            let end = if places[0] > places[1] { Climber::From } else { Climber::To };
            let (later, earlier) = (places[end as usize], places[1 - end as usize]);
            let Chain { top, hangs_from } = self.chain_at[later as usize];
            let is_same_chain = earlier >= top;
            let highest_left = if is_same_chain { earlier + 1 } else { top };
            let next = if is_same_chain { earlier } else { hangs_from };
            if next == NONE {
                return None;
            }
            left(end, highest_left as usize..later as usize + 1);
            places[end as usize] = next;
        }
        Some(())
    }
}

#[derive(Clone, Copy)]
enum Climber {
    From,
    To,
}

/// Every open cell, breadth first from the first cell of each region.
fn rooted(maze: &Maze, graph: impl Graph) -> Vec<TreeNode> {
    let mut nodes = Vec::with_capacity(maze.open_count() as usize);
    let mut queue = BfsQueue::new(maze.open_cells(), &[]);
    let mut scan_from = 0;
    // Cells leave the queue in the order of `nodes`, so this is the index of the next to leave.
    let mut parent = 0;
    while let Some(root) = queue.undiscovered().next_from(scan_from).map(Cell::at) {
        scan_from = root.index();
        queue.add_source(root);
        nodes.push(TreeNode { cell: root, parent: NONE, way_up: Way(0), largest_child: NONE });
        while let Some(here) = queue.pop() {
            queue.push_neighbours(graph, here, |cell, way_up| {
                nodes.push(TreeNode { cell, parent, way_up, largest_child: NONE });
            });
            parent += 1;
        }
    }

    // Going backward, every subtree is complete before it is added to its parent.
    let mut sizes = vec![1u32; nodes.len()];
    for child in (0..nodes.len()).rev() {
        let parent = nodes[child].parent as usize;
        let Some(TreeNode { largest_child, .. }) = nodes.get_mut(parent) else { continue };
        if sizes.get(*largest_child as usize).is_none_or(|&largest| sizes[child] > largest) {
            *largest_child = child as u32;
        }
        sizes[parent] += sizes[child];
    }
    nodes
}
