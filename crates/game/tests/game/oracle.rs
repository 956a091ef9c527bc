//! Every state of a maze, by brute force. It knows the walls and the items, and nothing of the game
//! or the solvers.

use std::collections::{HashMap, VecDeque};

use mazewing_core::{Cell, Item, Maze};

/// A place, and a bit for each item of the maze that is in hand.
pub type State = (Cell, u64);

pub fn state_of(maze: &Maze, here: Cell, gathered: &[Cell]) -> State {
    (here, bits_of(maze, |cell, _| gathered.contains(&cell)))
}

fn bits_of(maze: &Maze, wanted: impl Fn(Cell, Item) -> bool) -> u64 {
    let items = maze.items().iter().enumerate();
    items.filter(|&(_, &(cell, item))| wanted(cell, item)).map(|(bit, _)| 1 << bit).sum()
}

fn successors(maze: &Maze, (here, held): State) -> impl Iterator<Item = State> {
    maze.exits(here).iter().filter_map(move |way| {
        let next = maze.step(here, way)?;
        match maze.item(next) {
            Some(Item::Gate(key)) => (held & bits_of(maze, |_, item| item == Item::Key(key)) != 0)
                .then_some((next, held)),
            Some(_) => Some((next, held | bits_of(maze, |cell, _| cell == next))),
            None => Some((next, held)),
        }
    })
}

/// The fewest moves that win from each state that play can reach; `None` where nothing wins.
pub fn moves_to_win(maze: &Maze) -> HashMap<State, Option<u32>> {
    let nectar = bits_of(maze, |_, item| item == Item::Nectar);
    let is_won = |&(here, held): &State| maze.goals().contains(&here) && held & nectar == nectar;

    let first = (maze.start(), 0);
    let mut before = HashMap::from([(first, Vec::new())]);
    let mut waiting = vec![first];
    while let Some(state) = waiting.pop() {
        for next in successors(maze, state).filter(|_| !is_won(&state)) {
            waiting.extend((!before.contains_key(&next)).then_some(next));
            before.entry(next).or_default().push(state);
        }
    }

    let mut moves: HashMap<State, Option<u32>> =
        before.keys().map(|&state| (state, is_won(&state).then_some(0))).collect();
    let mut wave: VecDeque<(State, u32)> =
        before.keys().copied().filter(is_won).map(|state| (state, 0)).collect();
    while let Some((state, count)) = wave.pop_front() {
        for &earlier in &before[&state] {
            if moves[&earlier].is_none() {
                moves.insert(earlier, Some(count + 1));
                wave.push_back((earlier, count + 1));
            }
        }
    }
    moves
}

/// The fewest moves that win.
pub fn par(maze: &Maze) -> Option<u32> {
    moves_to_win(maze)[&(maze.start(), 0)]
}
