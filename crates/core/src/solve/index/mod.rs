//! Many shortest routes through one maze.

mod adjacency;
mod corners;
mod landmarks;
mod subgoals;
mod tree;

use std::fmt;

use super::graph::{BlockGraph, with_graph};
use super::{Query, Route, Search, Solver, diagonals_need_squares};
use crate::measure::count_parts;
use crate::memory::ensure_memory;
use crate::{Cell, Error, Maze};
use subgoals::{Scratch, SubgoalGraph};
use tree::TreeIndex;

/// A maze prepared for many shortest-route queries. It sees walls only, and no terrain.
///
/// It works for every maze. One with no loops answers in about the time it takes to copy the route.
/// A block maze with diagonal moves is searched from corner to corner rather than block by block.
/// Any other, and any too large to prepare, gets a plain search.
///
/// Threads can share it, each with a [`RouteSearcher`] of its own.
///
/// ```
/// use mazewing_core::{Recipe, RouteIndex};
///
/// let maze = Recipe::new(50, 50).generate()?;
/// let index = RouteIndex::new(&maze)?;
/// let mut searcher = index.searcher();
/// let (from, to) = (maze.locate((3, 4))?, maze.locate((40, 7))?);
/// let route = searcher.route(from, to).expect("a generated maze is in one piece");
/// assert_eq!(searcher.length(to, from), Some(route.length()));
/// # Ok::<(), mazewing_core::Error>(())
/// ```
pub struct RouteIndex<'a> {
    maze: &'a Maze,
    kind: IndexKind<'a>,
}

enum IndexKind<'a> {
    Tree(TreeIndex),
    Subgoals(SubgoalGraph<'a>),
    Search(Query),
}

impl<'a> RouteIndex<'a> {
    /// Prepares `maze`.
    ///
    /// # Errors
    /// If memory is short.
    pub fn new(maze: &'a Maze) -> Result<Self, Error> {
        Self::prepare(maze, false)
    }

    /// Prepares `maze` for routes that may take diagonal moves, which cost √2 and cut no corners.
    ///
    /// # Errors
    /// If the maze cannot have diagonal moves, or memory is short.
    pub fn with_diagonals(maze: &'a Maze) -> Result<Self, Error> {
        Self::prepare(maze, true)
    }

    fn prepare(maze: &'a Maze, diagonal: bool) -> Result<Self, Error> {
        if diagonal && !maze.is_plain_square() {
            return Err(diagonals_need_squares());
        }
        let solver = if diagonal { Solver::AStar } else { Solver::Bidirectional };
        let query = Query::new(solver).diagonal(diagonal).ignoring_terrain();
        ensure_memory(query.memory_needed(maze))?;

        // A diagonal move needs a loop round its corner, so a tree has none.
        let is_tree = count_parts(maze).loops == 0;
        let kind = if is_tree && ensure_memory(TreeIndex::memory_needed(maze)).is_ok() {
            IndexKind::Tree(with_graph!(maze, |graph| TreeIndex::new(maze, graph)))
        } else if diagonal
            && !is_tree
            && let Some(blocks) = BlockGraph::of(maze)
            && let Ok(subgoals) = SubgoalGraph::new(&maze.grid, blocks)
        {
            IndexKind::Subgoals(subgoals)
        } else {
            IndexKind::Search(query)
        };
        Ok(Self { maze, kind })
    }

    /// Working space for queries. Keep it and ask it many times.
    pub fn searcher(&self) -> RouteSearcher<'_> {
        RouteSearcher { index: self, scratch: Scratch::default() }
    }
}

/// Asks a [`RouteIndex`] for routes, and reuses its working space from one to the next.
pub struct RouteSearcher<'a> {
    index: &'a RouteIndex<'a>,
    scratch: Scratch,
}

impl<'a> RouteSearcher<'a> {
    /// A shortest route, unless there is none or an end is solid.
    pub fn route(&mut self, from: Cell, to: Cell) -> Option<Route> {
        let maze = self.maze_if_open(from, to)?;
        match &self.index.kind {
            IndexKind::Tree(tree) => tree.route(&maze.grid, from, to),
            IndexKind::Subgoals(graph) => graph.route(from, to, &mut self.scratch),
            IndexKind::Search(query) => {
                Search::begin(maze, query.clone().start(from).goal(to)).finish(maze).into_route()
            }
        }
    }

    /// The [length](Route::length) of that route, which is quicker to find than the route.
    pub fn length(&mut self, from: Cell, to: Cell) -> Option<f64> {
        self.maze_if_open(from, to)?;
        match &self.index.kind {
            IndexKind::Tree(tree) => tree.moves(from, to).map(|moves| moves as f64),
            IndexKind::Subgoals(graph) => graph.length(from, to, &mut self.scratch),
            IndexKind::Search(_) => self.route(from, to).map(|route| route.length()),
        }
    }

    fn maze_if_open(&self, from: Cell, to: Cell) -> Option<&'a Maze> {
        Some(self.index.maze).filter(|maze| maze.is_open(from) && maze.is_open(to))
    }
}

impl fmt::Debug for RouteIndex<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("RouteIndex").field("maze", self.maze).finish_non_exhaustive()
    }
}

impl fmt::Debug for RouteSearcher<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("RouteSearcher").field("index", self.index).finish_non_exhaustive()
    }
}
