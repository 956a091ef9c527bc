//! A subgoal graph (Uras, Koenig and Hernández), for block mazes with diagonal moves.
//!
//! A shortest route turns only at the corners of walls. So corners are linked to those in plain
//! view, and a query links its ends likewise and runs A* over the links, led by landmarks.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::f64::consts::SQRT_2;

use super::corners::Corners;
use super::landmarks::{self, LANDMARKS, LandmarkDistances, least_distance};
use crate::memory::ensure_memory;
use crate::solve::graph::{BlockGraph, Graph, WithDiagonals};
use crate::union_find::UnionFind;
use crate::{Cell, Error, Grid, Route, Way};

const NONE: u32 = u32::MAX;
/// A node's bearings, a dozen links, and one searcher's notes.
const BYTES_FOR_EACH_NODE: u64 = 400;

/// A diagonal way and then a straight one, each with its moves.
type Leg = [(Way, u32); 2];

#[derive(Clone, Copy)]
pub(super) struct Link {
    pub node: u32,
    pub cost: u64,
}

/// The links of every node, end to end.
pub(super) struct AdjacencyLists {
    all: Vec<Link>,
    starts: Vec<usize>,
}

impl AdjacencyLists {
    pub fn nodes(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub fn of(&self, node: u32) -> &[Link] {
        &self.all[self.starts[node as usize]..self.starts[node as usize + 1]]
    }
}

pub(super) struct SubgoalGraph<'a> {
    grid: &'a Grid,
    corners: Corners<'a>,
    /// The corners in reading order. A node is a place in this list.
    cells: Vec<Cell>,
    links: AdjacencyLists,
    regions: Vec<u32>,
    to_landmarks: Vec<LandmarkDistances>,
}

/// What a query knows of a node.
#[derive(Clone, Copy)]
struct NodeRecord {
    cost: u64,
    /// The cost from here to the goal, if that is in view.
    to_goal: Option<u64>,
    parent: u32,
}

impl NodeRecord {
    const BLANK: Self = Self { cost: u64::MAX, to_goal: None, parent: NONE };
}

#[derive(Default)]
pub(super) struct Scratch {
    records: Vec<NodeRecord>,
    /// The notes to wipe before the next query.
    written: Vec<u32>,
    /// By cost plus estimate and then, among equals, farthest along.
    heap: BinaryHeap<(Reverse<u64>, u64, u32)>,
    /// The ends of the last route and the corners between, from its goal back.
    turns: Vec<Cell>,
}

impl<'a> SubgoalGraph<'a> {
    pub fn new(grid: &'a Grid, roads: BlockGraph<'a>) -> Result<Self, Error> {
        ensure_memory(grid.slots() as u64 * 33 / 8)?;
        let corners = Corners::new(grid, roads);
        ensure_memory(corners.cells.count() * BYTES_FOR_EACH_NODE)?;
        let cells: Vec<Cell> = corners.cells.iter().map(Cell::at).collect();
        let (mut links, mut sets) =
            (AdjacencyLists { all: Vec::new(), starts: vec![0] }, UnionFind::new(cells.len()));
        for (node, &cell) in cells.iter().enumerate() {
            corners.in_view(cell, |other, cost| {
                let other = node_at(&cells, other);
                links.all.push(Link { node: other, cost });
                sets.union(node, other as usize);
            });
            links.starts.push(links.all.len());
        }
        let regions: Vec<u32> = (0..cells.len()).map(|node| sets.find(node) as u32).collect();
        let largest = regions.iter().max_by_key(|&&root| sets.size(root as usize));
        let to_landmarks = largest.map_or_else(Vec::new, |&root| landmarks::measure(&links, root));
        Ok(Self { grid, corners, cells, links, regions, to_landmarks })
    }

    pub fn length(&self, from: Cell, to: Cell, scratch: &mut Scratch) -> Option<f64> {
        let (mut diagonals, mut straights) = (0, 0);
        for [(_, diagonal), (_, straight)] in self.legs(from, to, scratch)? {
            (diagonals, straights) =
                (diagonals + u64::from(diagonal), straights + u64::from(straight));
        }
        Some(straights as f64 + diagonals as f64 * SQRT_2)
    }

    pub fn route(&self, from: Cell, to: Cell, scratch: &mut Scratch) -> Option<Route> {
        let mut route = Route::empty_at(self.grid, from);
        for (way, moves) in self.legs(from, to, scratch)?.flatten() {
            (0..moves).for_each(|_| route.push(WithDiagonals(self.corners.roads), way));
        }
        Some(route)
    }

    fn legs(
        &self,
        from: Cell,
        to: Cell,
        scratch: &mut Scratch,
    ) -> Option<impl Iterator<Item = Leg>> {
        scratch.turns.clear();
        scratch.turns.push(to);
        if !self.is_clear(from, to) {
            let last = self.search(from, to, scratch)?;
            let parent = |&node: &u32| {
                Some(scratch.records[node as usize].parent).filter(|&parent| parent != NONE)
            };
            scratch.turns.extend(
                std::iter::successors(Some(last), parent).map(|node| self.cells[node as usize]),
            );
        }
        scratch.turns.push(from);
        Some(scratch.turns.windows(2).rev().map(|pair| self.leg(pair[1], pair[0])))
    }

    /// The diagonal moves and then the straight ones that lead from one block to another across
    /// open ground.
    fn leg(&self, from: Cell, to: Cell) -> Leg {
        let (from, to) = (self.grid.position(from), self.grid.position(to));
        let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
        let (south, east) = (to.row > from.row, to.col > from.col);
        let diagonal = Way([[6, 7], [5, 4]][usize::from(south)][usize::from(east)]);
        let straight = match rows > cols {
            true => [Way::NORTH, Way::SOUTH][usize::from(south)],
            false => [Way::WEST, Way::EAST][usize::from(east)],
        };
        [(diagonal, rows.min(cols)), (straight, rows.abs_diff(cols))]
    }

    fn is_clear(&self, from: Cell, to: Cell) -> bool {
        let ([(diagonal, diagonals), (straight, straights)], roads) =
            (self.leg(from, to), self.corners.roads);
        let step =
            |here, _| Some(roads.step(here, straight)).filter(|&next| roads.1.contains(next));
        let turn = (0..diagonals).try_fold(from, |here, _| roads.diagonal_step(here, diagonal));
        turn.and_then(|turn| (0..straights).try_fold(turn, step)).is_some()
    }

    /// The nodes by which a route can leave or reach a block.
    fn entrances(&self, cell: Cell) -> Vec<Link> {
        let mut found = Vec::new();
        let mut add = |corner, cost| found.push(Link { node: node_at(&self.cells, corner), cost });
        if self.corners.cells.contains(cell) {
            add(cell, 0);
        } else {
            self.corners.in_view(cell, add);
        }
        found
    }

    /// A*, which returns the last corner of a shortest route.
    fn search(&self, from: Cell, to: Cell, scratch: &mut Scratch) -> Option<u32> {
        let (starts, goals) = (self.entrances(from), self.entrances(to));
        if self.regions[starts.first()?.node as usize] != self.regions[goals.first()?.node as usize]
        {
            return None;
        }
        scratch.begin(self.cells.len());
        let mut goal = [u64::MAX; LANDMARKS];
        for &Link { node, cost } in &goals {
            scratch.records[node as usize].to_goal = Some(cost);
            scratch.written.push(node);
            goal.iter_mut()
                .zip(self.to_landmarks[node as usize])
                .for_each(|(goal, via)| *goal = (*goal).min(via + cost));
        }
        let estimate = |node: u32| least_distance(&self.to_landmarks[node as usize], &goal);
        starts.iter().for_each(|start| scratch.relax(start.node, NONE, start.cost, estimate));

        let (mut best, mut last) = (u64::MAX, None);
        while let Some((_, cost, node)) = scratch.heap.pop().filter(|(total, ..)| total.0 < best) {
            let record = scratch.records[node as usize];
            if cost > record.cost {
                continue;
            }
            if let Some(rest) = record.to_goal.filter(|rest| cost + rest < best) {
                (best, last) = (cost + rest, Some(node));
            }
            self.links
                .of(node)
                .iter()
                .for_each(|link| scratch.relax(link.node, node, cost + link.cost, estimate));
        }
        last
    }
}

impl Scratch {
    fn begin(&mut self, nodes: usize) {
        self.records.resize(nodes, NodeRecord::BLANK);
        self.written.drain(..).for_each(|node| self.records[node as usize] = NodeRecord::BLANK);
        self.heap.clear();
    }

    /// Queues `node` if this is the cheapest way to it so far.
    #[inline]
    fn relax(&mut self, node: u32, parent: u32, cost: u64, estimate: impl Fn(u32) -> u64) {
        let record = &mut self.records[node as usize];
        if cost < record.cost {
            (record.cost, record.parent) = (cost, parent);
            self.written.push(node);
            self.heap.push((Reverse(cost + estimate(node)), cost, node));
        }
    }
}

fn node_at(cells: &[Cell], corner: Cell) -> u32 {
    cells.partition_point(|&cell| cell < corner) as u32
}
