//! A subgoal graph (Uras, Koenig and Hernández), for block mazes with diagonal moves.
//!
//! A shortest route turns only at the corners of walls. So each corner is linked to those in plain
//! view. A query links its two ends likewise, and runs A* over the links, led by landmarks.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::f64::consts::SQRT_2;

use super::adjacency::{AdjacencyLists, Link};
use super::corners::Corners;
use super::landmarks::{self, LANDMARKS, LandmarkDistances, least_distance};
use crate::memory::ensure_memory;
use crate::solve::cost::Cost;
use crate::solve::graph::{BlockGraph, Graph, WithDiagonals};
use crate::union_find::UnionFind;
use crate::{Cell, Error, Grid, Route, Way};

const NO_NODE: u32 = u32::MAX;
/// A node's distances to the landmarks, a dozen links, and one searcher's record of it.
const BYTES_FOR_EACH_NODE: u64 = 400;

pub(super) struct SubgoalGraph<'a> {
    grid: &'a Grid,
    corners: Corners<'a>,
    /// The corners in reading order. A node is an index into this list.
    cells: Vec<Cell>,
    links: AdjacencyLists,
    /// Two nodes have the same number here if a route joins them.
    regions: Vec<u32>,
    to_landmarks: Vec<LandmarkDistances>,
}

/// The part of a route between two turns: some diagonal moves, and then some straight ones.
struct Segment {
    diagonal: Way,
    diagonal_moves: u32,
    straight: Way,
    straight_moves: u32,
}

impl<'a> SubgoalGraph<'a> {
    pub fn new(grid: &'a Grid, blocks: BlockGraph<'a>) -> Result<Self, Error> {
        ensure_memory(grid.slots() as u64 * 33 / 8)?;
        let corners = Corners::new(grid, blocks);
        ensure_memory(corners.cells.count() * BYTES_FOR_EACH_NODE)?;
        let cells: Vec<Cell> = corners.cells.iter().map(Cell::at).collect();

        let mut links = AdjacencyLists::new();
        let mut sets = UnionFind::new(cells.len());
        for (node, &cell) in cells.iter().enumerate() {
            corners.in_view(cell, |other, cost| {
                let other = node_of(&cells, other);
                links.add_link(Link { node: other, cost });
                sets.union(node, other as usize);
            });
            links.end_node();
        }

        let regions: Vec<u32> = (0..cells.len()).map(|node| sets.find(node) as u32).collect();
        let largest = regions.iter().max_by_key(|&&root| sets.size(root as usize));
        let to_landmarks = largest.map_or_else(Vec::new, |&root| landmarks::measure(&links, root));
        Ok(Self { grid, corners, cells, links, regions, to_landmarks })
    }

    pub fn length(&self, from: Cell, to: Cell, scratch: &mut Scratch) -> Option<f64> {
        let mut diagonals = 0;
        let mut straights = 0;
        for segment in self.segments(from, to, scratch)? {
            diagonals += u64::from(segment.diagonal_moves);
            straights += u64::from(segment.straight_moves);
        }
        Some(straights as f64 + diagonals as f64 * SQRT_2)
    }

    pub fn route(&self, from: Cell, to: Cell, scratch: &mut Scratch) -> Option<Route> {
        let graph = WithDiagonals(self.corners.blocks);
        let mut route = Route::empty_at(self.grid, from);
        for segment in self.segments(from, to, scratch)? {
            for _ in 0..segment.diagonal_moves {
                route.push(graph, segment.diagonal);
            }
            for _ in 0..segment.straight_moves {
                route.push(graph, segment.straight);
            }
        }
        Some(route)
    }

    /// The segments of a shortest route, in order.
    fn segments(
        &self,
        from: Cell,
        to: Cell,
        scratch: &mut Scratch,
    ) -> Option<impl Iterator<Item = Segment>> {
        scratch.turns.clear();
        scratch.turns.push(to);
        if !self.is_clear(from, to) {
            let mut node = self.search(from, to, scratch)?;
            while node != NO_NODE {
                scratch.turns.push(self.cells[node as usize]);
                node = scratch.records[node as usize].parent;
            }
        }
        scratch.turns.push(from);
        Some(scratch.turns.windows(2).rev().map(|pair| self.segment(pair[1], pair[0])))
    }

    /// The moves that lead from one block to another across open ground.
    fn segment(&self, from: Cell, to: Cell) -> Segment {
        let (from, to) = (self.grid.position(from), self.grid.position(to));
        let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
        let (south, east) = (to.row > from.row, to.col > from.col);
        let diagonal = match (south, east) {
            (true, true) => Way(4),
            (true, false) => Way(5),
            (false, false) => Way(6),
            (false, true) => Way(7),
        };
        let vertical = if south { Way::SOUTH } else { Way::NORTH };
        let horizontal = if east { Way::EAST } else { Way::WEST };
        Segment {
            diagonal,
            diagonal_moves: rows.min(cols),
            straight: if rows > cols { vertical } else { horizontal },
            straight_moves: rows.abs_diff(cols),
        }
    }

    /// Whether no wall is in the way of the segment between two blocks.
    fn is_clear(&self, from: Cell, to: Cell) -> bool {
        let segment = self.segment(from, to);
        let blocks = self.corners.blocks;
        let mut here = from;
        for _ in 0..segment.diagonal_moves {
            let Some(next) = blocks.diagonal_step(here, segment.diagonal) else { return false };
            here = next;
        }
        for _ in 0..segment.straight_moves {
            here = blocks.step(here, segment.straight);
            if !blocks.is_road(here) {
                return false;
            }
        }
        true
    }

    /// The nodes by which a route can leave or reach a block.
    fn links_of_block(&self, cell: Cell) -> Vec<Link> {
        let mut found = Vec::new();
        let mut add = |corner, cost| found.push(Link { node: node_of(&self.cells, corner), cost });
        if self.corners.cells.contains(cell) {
            add(cell, 0);
        } else {
            self.corners.in_view(cell, add);
        }
        found
    }

    /// A*, which returns the last node of a shortest route.
    fn search(&self, from: Cell, to: Cell, scratch: &mut Scratch) -> Option<u32> {
        let starts = self.links_of_block(from);
        let goals = self.links_of_block(to);
        let region = |link: &Link| self.regions[link.node as usize];
        if region(starts.first()?) != region(goals.first()?) {
            return None;
        }

        scratch.reset(self.cells.len());
        // The goal is no node, so its distances to the landmarks come by way of its links.
        let mut goal_distances = [Cost::MAX; LANDMARKS];
        for &Link { node, cost } in &goals {
            scratch.records[node as usize].to_goal = Some(cost);
            scratch.written.push(node);
            for (own, via) in goal_distances.iter_mut().zip(self.to_landmarks[node as usize]) {
                *own = (*own).min(via + cost);
            }
        }
        let heuristic =
            |node: u32| least_distance(&self.to_landmarks[node as usize], &goal_distances);
        for start in &starts {
            scratch.relax(start.node, NO_NODE, start.cost, heuristic);
        }

        let mut best_cost = Cost::MAX;
        let mut last_node = None;
        while let Some((Reverse(f), g, node)) = scratch.heap.pop()
            && f < best_cost
        {
            let record = scratch.records[node as usize];
            if g > record.g {
                continue;
            }
            if let Some(rest) = record.to_goal
                && g + rest < best_cost
            {
                best_cost = g + rest;
                last_node = Some(node);
            }
            for link in self.links.of(node) {
                scratch.relax(link.node, node, g + link.cost, heuristic);
            }
        }
        last_node
    }
}

fn node_of(cells: &[Cell], corner: Cell) -> u32 {
    cells.partition_point(|&cell| cell < corner) as u32
}

/// What a query knows of a node.
#[derive(Clone, Copy)]
struct NodeRecord {
    /// The lowest cost found from the start.
    g: Cost,
    /// The cost from here to the goal, if that is in view.
    to_goal: Option<Cost>,
    parent: u32,
}

impl NodeRecord {
    const BLANK: Self = Self { g: Cost::MAX, to_goal: None, parent: NO_NODE };
}

/// The working space of a query, which the next one uses again.
#[derive(Default)]
pub(super) struct Scratch {
    records: Vec<NodeRecord>,
    /// The records to blank before the next query.
    written: Vec<u32>,
    /// Each entry is f, g and a node. The lowest f goes first and, among equals, the highest g.
    heap: BinaryHeap<(Reverse<Cost>, Cost, u32)>,
    /// The ends of the last route and the corners between, from its goal back.
    turns: Vec<Cell>,
}

impl Scratch {
    fn reset(&mut self, nodes: usize) {
        self.records.resize(nodes, NodeRecord::BLANK);
        for node in self.written.drain(..) {
            self.records[node as usize] = NodeRecord::BLANK;
        }
        self.heap.clear();
    }

    /// Queues `node` if `g` is the lowest cost found for it so far.
    #[inline]
    fn relax(&mut self, node: u32, parent: u32, g: Cost, heuristic: impl Fn(u32) -> Cost) {
        let record = &mut self.records[node as usize];
        if g < record.g {
            record.g = g;
            record.parent = parent;
            self.written.push(node);
            self.heap.push((Reverse(g + heuristic(node)), g, node));
        }
    }
}
