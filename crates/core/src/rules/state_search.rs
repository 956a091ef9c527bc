//! The cheapest win under any rules: Dijkstra's algorithm, with states in place of cells.
//!
//! It knows no rule. The neighbours of a state are whatever [`State::play`] makes of each move.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::{Move, State};
use crate::bit_set::BitSet;
use crate::{Maze, Outcome, Route, Solution};

/// A state, and the cheapest way to it that is known.
#[derive(Clone, Copy)]
struct Node {
    state: State,
    cost: u32,
    /// The node before, and the move from there. They mean nothing in the first node.
    parent: u32,
    action: Move,
}

/// The cost and the place of each node that waits, as the halves of one number. The least is first.
#[derive(Clone)]
enum OpenList {
    /// Where every move costs 1, nodes are found in that order.
    Queue(VecDeque<u64>),
    Heap(BinaryHeap<Reverse<u64>>),
}

impl OpenList {
    fn push(&mut self, entry: u64) {
        match self {
            Self::Queue(queue) => queue.push_back(entry),
            Self::Heap(heap) => heap.push(Reverse(entry)),
        }
    }

    fn pop(&mut self) -> Option<u64> {
        match self {
            Self::Queue(queue) => queue.pop_front(),
            Self::Heap(heap) => heap.pop().map(|Reverse(entry)| entry),
        }
    }

    fn is_empty(&self) -> bool {
        match self {
            Self::Queue(queue) => queue.is_empty(),
            Self::Heap(heap) => heap.is_empty(),
        }
    }
}

#[derive(Clone)]
pub(crate) struct StateSearch {
    /// In the order in which they were found.
    nodes: Vec<Node>,
    /// For each [`State::index`], one more than the place of its node, or 0 if it has none.
    places: Vec<u32>,
    open: OpenList,
    winner: Option<u32>,
}

impl StateSearch {
    pub fn new(maze: &Maze, from: State) -> Self {
        let mut search = Self {
            nodes: Vec::with_capacity(maze.open_count() as usize),
            places: vec![0; State::index_bound(maze)],
            open: if maze.has_terrain() {
                OpenList::Heap(BinaryHeap::new())
            } else {
                OpenList::Queue(VecDeque::new())
            },
            winner: None,
        };
        if maze.is_open(from.player()) && !from.is_caught() {
            search.offer(maze, Node { state: from, cost: 0, parent: 0, action: Move::Wait });
        }
        search
    }

    /// A search that has run to its end.
    pub fn finished(maze: &Maze, from: State) -> Self {
        let mut search = Self::new(maze, from);
        search.advance(maze, u64::MAX);
        search
    }

    /// Takes up to `steps` steps, and tells whether the search has ended.
    pub fn advance(&mut self, maze: &Maze, steps: u64) -> bool {
        for _ in 0..steps {
            let Some(entry) = self.open.pop() else { break };
            let place = entry as u32;
            let current = self.nodes[place as usize];
            if u64::from(current.cost) < entry >> 32 {
                // A cheaper way to this state was found after the entry was made.
                continue;
            }
            if current.state.is_won(maze) {
                self.winner = Some(place);
                self.open = OpenList::Queue(VecDeque::new());
                break;
            }
            for action in current.state.moves(maze) {
                let mut state = current.state;
                if let Ok(cost) = state.play(maze, action, |_| {})
                    && !state.is_caught()
                {
                    let cost = current.cost.saturating_add(cost);
                    self.offer(maze, Node { state, cost, parent: place, action });
                }
            }
        }
        self.open.is_empty()
    }

    /// Keeps a way to a state, unless one is known that costs no more.
    #[inline(always)]
    fn offer(&mut self, maze: &Maze, node: Node) {
        let place_plus_one = &mut self.places[node.state.index(maze)];
        if *place_plus_one == 0 {
            self.nodes.push(node);
            *place_plus_one = self.nodes.len() as u32;
        } else if node.cost < self.nodes[*place_plus_one as usize - 1].cost {
            self.nodes[*place_plus_one as usize - 1] = node;
        } else {
            return;
        }
        let place = *place_plus_one - 1;
        self.open.push((u64::from(node.cost) << 32) | u64::from(place));
    }

    pub fn states_found(&self) -> u64 {
        self.nodes.len() as u64
    }

    /// The cost of the win, if one was found.
    pub fn par(&self) -> Option<u32> {
        Some(self.nodes[self.winner? as usize].cost)
    }

    /// The moves of the win, if one was found.
    pub fn actions(&self) -> Option<Vec<Move>> {
        let mut actions = Vec::new();
        let mut place = self.winner?;
        while place != 0 {
            let node = self.nodes[place as usize];
            actions.push(node.action);
            place = node.parent;
        }
        actions.reverse();
        Some(actions)
    }

    /// The result of a search that has ended.
    pub fn solution(&self, maze: &Maze) -> Solution {
        let mut cells = BitSet::new(maze.grid.slots());
        for node in &self.nodes {
            cells.insert(node.state.player());
        }
        let route = self.actions().map(|actions| Route::played(maze, self.nodes[0].state, actions));
        Solution::new(route.map_or(Outcome::NoRoute, Outcome::Solved), cells.count())
    }
}
