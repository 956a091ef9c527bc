//! A maze and its best route, in a quarter of the memory that they take ready for use.

use std::sync::Arc;

use mazewing_core::internal::{pack, unpack};
use mazewing_core::rules::{Move, State};
use mazewing_core::{Cell, Maze, Route, Way};

use crate::arrays;
use crate::error::Result;
use crate::positions::{action_number, coordinates};

const WAIT: u8 = u8::MAX;
/// The rows and columns that each way of a square leads across, by its index.
const SQUARE_STEPS: [[i32; 2]; 4] = [[0, 1], [1, 0], [0, -1], [-1, 0]];

pub struct SolvedMaze {
    packed: Box<[u8]>,
    /// The index of each move's way, or [`WAIT`].
    actions: Option<Box<[u8]>>,
    /// The row and column of the start, if each move is one step between squares. The path then
    /// follows from the actions alone.
    plain_start: Option<[i32; 2]>,
    pub cost: f64,
}

fn action_bytes(route: &Route) -> Box<[u8]> {
    let mut bytes = Vec::with_capacity(route.moves());
    // A fold over nested iterators is several times as quick as `extend`.
    route.actions().for_each(|action| {
        bytes.push(if let Move::Go(way) = action { way.index() as u8 } else { WAIT });
    });
    bytes.into()
}

impl SolvedMaze {
    pub fn new(maze: &Maze, route: Option<&Route>) -> Result<Arc<Self>> {
        let mut packed = Vec::new();
        pack(maze, &mut packed)?;

        let start = maze.grid().position(maze.start());
        let is_plain = maze.is_plain_square() && !maze.has_rules();
        Ok(Arc::new(Self {
            packed: packed.into(),
            actions: route.map(action_bytes),
            plain_start: is_plain.then_some([start.row as i32, start.col as i32]),
            cost: route.map_or(f64::INFINITY, |route| route.cost(maze)),
        }))
    }

    pub fn maze(&self) -> Result<Maze> {
        Ok(unpack(&self.packed)?)
    }

    pub fn moves(&self) -> Option<usize> {
        self.actions.as_ref().map(|actions| actions.len())
    }

    /// The coordinates of the start, and of the goal that the route ends at.
    pub fn ends(&self) -> Result<Vec<i32>> {
        let maze = self.maze()?;
        let reached = if maze.goals().len() > 1 { self.stops(&maze).last() } else { None };
        Ok(coordinates(maze.grid(), [maze.start(), reached.unwrap_or(maze.goals()[0])]))
    }

    /// The coordinates of the route, padded with -1 to `len` numbers.
    pub fn path(&self, len: usize) -> Result<Vec<i32>> {
        let mut path = match (self.plain_start, &self.actions) {
            (Some(mut at), Some(actions)) => {
                let mut stops = Vec::with_capacity(len / 2);
                stops.push(at);
                stops.extend(actions.iter().map(|&way| {
                    let [down, across] = SQUARE_STEPS[usize::from(way)];
                    at = [at[0] + down, at[1] + across];
                    at
                }));
                stops.into_flattened()
            }
            _ => {
                let maze = self.maze()?;
                coordinates(maze.grid(), self.stops(&maze))
            }
        };
        path.resize(len, -1);
        Ok(path)
    }

    /// The place of each move in `mazewing.ACTIONS`, padded with -1 to `len`.
    pub fn action_numbers(&self, len: usize) -> Vec<i8> {
        let mut numbers: Vec<i8> = self.actions().map(|it| action_number(it) as i8).collect();
        numbers.resize(len, -1);
        numbers
    }

    /// For each block, 1 if the route passes it.
    pub fn solution_mask(&self) -> Result<Vec<u8>> {
        let maze = &self.maze()?;
        arrays::check_is_square(maze)?;
        let (rows, cols) = arrays::block_size(maze);
        let mut mask = vec![0; rows * cols];
        let index = |cell| {
            let (row, col) = arrays::block_of(maze, cell);
            row * cols + col
        };
        let mut state = State::start(maze);
        mask[index(state.player())] = self.actions.is_some().into();
        for action in self.actions() {
            let Ok(turn) = state.apply(maze, action) else { break };
            let mut from = index(state.player());
            for to in turn.entered.into_iter().map(index) {
                mask[to] = 1;
                if !maze.is_blocks() {
                    mask[from.midpoint(to)] = 1;
                }
                from = to;
            }
            state = turn.state;
            mask[index(state.player())] = 1;
        }
        Ok(mask)
    }

    fn actions(&self) -> impl Iterator<Item = Move> {
        let action = |&number: &u8| Way::from_index(number.into()).map_or(Move::Wait, Move::Go);
        self.actions.iter().flatten().map(action)
    }

    /// The start and the cell after each move, or nothing if there is no route.
    fn stops(&self, maze: &Maze) -> impl Iterator<Item = Cell> {
        let later = self.actions().scan(State::start(maze), |state, action| {
            (*state, _) = state.after(maze, action).ok()?;
            Some(state.player())
        });
        self.actions.is_some().then(|| maze.start()).into_iter().chain(later)
    }
}
