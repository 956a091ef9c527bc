//! A solver of your own needs only `exits` and `step`, and then works on every shape.

use std::collections::VecDeque;

use mazewing_core::{Error, Maze, Recipe, Shape, Solver};

/// Breadth-first search.
fn fewest_moves(maze: &Maze) -> Option<usize> {
    let mut seen = vec![false; maze.grid().slots()];
    let mut waiting = VecDeque::from([(maze.start(), 0)]);
    while let Some((cell, moves)) = waiting.pop_front() {
        if maze.goals().contains(&cell) {
            return Some(moves);
        }
        if !std::mem::replace(&mut seen[cell.index()], true) {
            waiting.extend(
                maze.exits(cell)
                    .iter()
                    .filter_map(|way| maze.step(cell, way))
                    .map(|next| (next, moves + 1)),
            );
        }
    }
    None
}

fn main() -> Result<(), Error> {
    for &shape in Shape::ALL {
        let maze = Recipe::new(20, 20).shape(shape).floors(2).loops(30).generate()?;
        let built_in = Solver::AStar.solve(&maze)?.route().map(|route| route.moves());
        println!("{shape:9} ours: {:?}, A*: {built_in:?}", fewest_moves(&maze));
    }
    Ok(())
}
