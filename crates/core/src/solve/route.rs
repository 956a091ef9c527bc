//! A way through a maze.

use std::f64::consts::SQRT_2;
use std::fmt;

use super::graph::{Graph, diagonal_parts, is_diagonal};
use super::search_tree::Parents;
use crate::grid::{AnyLattice, Lattice, with_lattice};
use crate::rules::{self, State};
use crate::{Cell, Grid, Maze, Position, Way};

/// One move in a byte. The low four bits are a way. A flag above them says that the move has a
/// second half: the same way again, under a crossing, or the next way clockwise, which makes a
/// diagonal.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Move(u8);

impl Move {
    const UNDER: u8 = 16;
    const DIAGONAL: u8 = 32;

    #[inline(always)]
    pub fn new<G: Graph>(graph: G, from: Cell, way: Way) -> Self {
        if G::HAS_DIAGONALS && is_diagonal(way) {
            Self(way.0 & 3 | Self::DIAGONAL)
        } else if graph.lattice().passes_under(from, way) {
            Self(way.0 | Self::UNDER)
        } else {
            Self(way.0)
        }
    }

    /// The move from one cell to another, straight or diagonal, if no wall is in its way.
    fn between(maze: &Maze, from: Cell, to: Cell) -> Option<Self> {
        if let Some(way) = maze.way_between(from, to) {
            let under = if maze.lattice().passes_under(from, way) { Self::UNDER } else { 0 };
            return Some(Self(way.0 | under));
        }
        let arrives = |&way: &Way| {
            let [first, second] = diagonal_parts(way);
            maze.step(from, first).and_then(|via| maze.step(via, second)) == Some(to)
        };
        let way = (0..4).map(Way).filter(|_| maze.is_plain_square()).find(arrives)?;
        Some(Self(way.0 | Self::DIAGONAL))
    }

    #[inline(always)]
    fn first(self) -> Way {
        Way(self.0 & 15)
    }

    #[inline(always)]
    fn apply(self, lattice: impl Lattice, cell: Cell) -> Cell {
        let next = lattice.step(cell, self.first());
        match self.0 & (Self::UNDER | Self::DIAGONAL) {
            0 => next,
            Self::UNDER => lattice.step(next, self.first()),
            _ => lattice.step(next, diagonal_parts(self.first())[1]),
        }
    }
}

/// A way through a maze, in one byte a move.
#[derive(Clone, PartialEq, Eq)]
#[doc(alias = "path")]
pub struct Route {
    grid: Grid,
    start: Cell,
    end: Cell,
    /// Empty if the route was `played`.
    moves: Vec<Move>,
    played: Option<Box<Played>>,
}

/// A route with ice, portals or the spider, where a move need not end in the next cell.
#[derive(Clone, Default, PartialEq, Eq)]
struct Played {
    actions: Vec<rules::Move>,
    /// The player's cell after each.
    stops: Vec<Cell>,
    runs: Vec<Vec<Cell>>,
    cost: u64,
}

impl Route {
    /// How many moves it takes.
    pub fn moves(&self) -> usize {
        self.played.as_ref().map_or(self.moves.len(), |played| played.actions.len())
    }

    /// Its length, counting √2 for a diagonal move and 1 for any other.
    pub fn length(&self) -> f64 {
        let diagonals = self.moves.iter().filter(|step| step.0 & Move::DIAGONAL != 0).count();
        (self.moves() - diagonals) as f64 + diagonals as f64 * SQRT_2
    }

    /// What it costs in `maze`: for each cell entered, that cell's [cost](Maze::cost), times √2
    /// after a diagonal move. With no terrain, this is its [`length`](Self::length).
    pub fn cost(&self, maze: &Maze) -> f64 {
        if let Some(played) = &self.played {
            return played.cost as f64;
        } else if !maze.has_terrain() {
            return self.length();
        }
        let mut straight = 0;
        let mut diagonal = 0;
        for (step, cell) in self.moves.iter().zip(self.cells().skip(1)) {
            let sum = if step.0 & Move::DIAGONAL == 0 { &mut straight } else { &mut diagonal };
            *sum += u64::from(maze.cost(cell));
        }
        straight as f64 + diagonal as f64 * SQRT_2
    }

    /// What a player does to follow it. A diagonal move comes as two straight ones.
    pub fn actions(&self) -> impl Iterator<Item = rules::Move> + '_ {
        let ways = self.moves.iter().flat_map(|step| {
            let count = if step.0 & Move::DIAGONAL == 0 { 1 } else { 2 };
            [step.first(), diagonal_parts(step.first())[1]].into_iter().take(count)
        });
        let played = self.played.iter().flat_map(|played| played.actions.iter().copied());
        ways.map(rules::Move::Go).chain(played)
    }

    /// The unbroken lines by which to draw it. They hold every cell of a slide, and a new one
    /// begins after each jump through a portal. A plain route has one: its [`cells`](Self::cells).
    pub fn runs(&self) -> Vec<Vec<Cell>> {
        self.played.as_ref().map_or_else(|| vec![self.cells().collect()], |it| it.runs.clone())
    }

    /// Each step of the [`runs`](Self::runs), as the cell left and the cell entered.
    pub fn steps(&self) -> impl Iterator<Item = (Cell, Cell)> + '_ {
        let plain = self.cells().zip(self.cells().skip(1)).take(self.moves.len());
        let runs = self.played.iter().flat_map(|played| &played.runs);
        plain.chain(runs.flat_map(|run| run.windows(2).map(|pair| (pair[0], pair[1]))))
    }

    /// Its first cell.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// Its last cell.
    pub fn end(&self) -> Cell {
        self.end
    }

    /// Its start, and then the cell after each move. A slide or a jump ends far from where it
    /// began, and a wait repeats a cell.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let after_each_move = self.moves.iter().scan(self.start, |here, step| {
            *here = with_lattice!(AnyLattice::of(&self.grid), |lattice| step.apply(lattice, *here));
            Some(*here)
        });
        let stops = self.played.iter().flat_map(|played| played.stops.iter().copied());
        std::iter::once(self.start).chain(after_each_move).chain(stops)
    }

    /// The positions of its [`cells`](Self::cells).
    pub fn positions(&self) -> impl Iterator<Item = Position> + '_ {
        self.cells().map(|cell| self.grid.position(cell))
    }

    /// The route with these [`cells`](Self::cells), if there is one: by the maze's rules or, failing
    /// that, by its passages alone.
    #[doc(hidden)]
    pub fn through(maze: &Maze, cells: &[Cell]) -> Option<Self> {
        let (&start, &end) = cells.first().zip(cells.last())?;
        let moves = cells.windows(2).map(|pair| Move::between(maze, pair[0], pair[1]));
        let played = maze.has_rules().then(|| Self::played_through(maze, start, &cells[1..]));
        played
            .flatten()
            .or_else(|| Some(Self::of_moves(&maze.grid, start, end, moves.collect::<Option<_>>()?)))
    }

    fn played_through(maze: &Maze, start: Cell, stops: &[Cell]) -> Option<Self> {
        let first = State::at(maze, start, &[]);
        let mut state = first;
        let mut actions = Vec::new();
        for &stop in stops {
            let outcome = |action| Some((action, state.after(maze, action).ok()?));
            let (action, (next, _)) = state
                .moves(maze)
                .filter_map(outcome)
                .filter(|(_, (next, _))| next.player() == stop)
                .min_by_key(|&(_, (next, cost))| (next.is_caught(), cost))?;
            actions.push(action);
            state = next;
        }
        Some(Self::played(maze, first, actions))
    }

    pub(crate) fn empty_at(grid: &Grid, start: Cell) -> Self {
        Self { grid: *grid, start, end: start, moves: Vec::new(), played: None }
    }

    /// The route of a player who makes these moves, none of which is blocked.
    pub(crate) fn played(maze: &Maze, from: State, actions: Vec<rules::Move>) -> Self {
        let mut played = Played::default();
        let mut state = from;
        let mut run = vec![from.player()];
        for &action in &actions {
            let Ok(turn) = state.apply(maze, action) else { break };
            state = turn.state;
            run.extend(turn.entered);
            if let Some(twin) = turn.jumped_to {
                played.runs.push(std::mem::replace(&mut run, vec![twin]));
            }
            played.stops.push(state.player());
            played.cost += u64::from(turn.cost);
        }
        played.runs.push(run);
        played.actions = actions;
        let played = Some(Box::new(played));
        Self { end: state.player(), played, ..Self::empty_at(&maze.grid, from.player()) }
    }

    pub(super) fn of_moves(grid: &Grid, start: Cell, end: Cell, moves: Vec<Move>) -> Self {
        Self { grid: *grid, start, end, moves, played: None }
    }

    /// Goes on from the end by one move.
    #[inline(always)]
    pub(crate) fn push(&mut self, graph: impl Graph, way: Way) {
        self.moves.push(Move::new(graph, self.end, way));
        self.end = graph.step(self.end, way);
    }

    /// Goes on from the end to `to`, whose `parents` lead back to the end.
    pub(super) fn extend_to(&mut self, graph: impl Graph, parents: &Parents, to: Cell) {
        let old_len = self.moves.len();
        let mut here = to;
        while here != self.end {
            let back = parents.way_back(graph, here);
            let parent = graph.step(here, back);
            self.moves.push(Move::new(graph, parent, graph.back(here, back)));
            here = parent;
        }
        self.moves[old_len..].reverse();
        self.end = to;
    }
}

impl fmt::Debug for Route {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [start, end] = [self.start, self.end].map(|cell| self.grid.position(cell));
        write!(out, "Route({start} to {end} in {} moves)", self.moves())
    }
}
