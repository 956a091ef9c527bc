//! What contests ask of a maze.

use crate::phrase::Phrase;
use crate::{Cell, Grid, Maze, Solver, Way, phrase};

/// The bottom left cell of a square grid.
pub fn start_cell(grid: &Grid) -> Cell {
    grid.at(grid.rows() - 1, 0)
}

/// The one, two or four cells in the middle of a square grid, in reading order.
pub fn centre_cells(grid: &Grid) -> Vec<Cell> {
    let middle = |side: u32| (side - 1) / 2..=side / 2;
    middle(grid.rows())
        .flat_map(|row| middle(grid.cols()).map(move |col| grid.at(row, col)))
        .collect()
}

/// The rules that a thin-walled square maze breaks. Half-size contests put the goal anywhere, so its
/// place is no rule.
pub fn broken_rules(maze: &Maze) -> Vec<Phrase> {
    let grid = &maze.grid;
    let mut broken = Vec::new();
    if maze.start != start_cell(grid) || maze.exits(maze.start).only() != Some(Way::NORTH) {
        broken.push(phrase!("contest-start"));
    }
    let leads = |cell: Cell, ways: [Way; 2]| ways.iter().all(|&way| maze.exits(cell).contains(way));
    let has_bare_post = |&cell: &Cell| {
        let opposite = maze.step(cell, Way::EAST).and_then(|next| maze.step(next, Way::SOUTH));
        leads(cell, [Way::EAST, Way::SOUTH])
            && opposite.is_some_and(|opposite| {
                leads(opposite, [Way::WEST, Way::NORTH])
                    && !(maze.is_goal(cell) && maze.is_goal(opposite))
            })
    };
    if let Some(cell) = grid.cells().find(has_bare_post) {
        broken.push(phrase!("contest-bare-post", position = grid.position(cell)));
    }
    let is_solved_by = |solver: Solver| solver.solve(maze).is_ok_and(|it| it.route().is_some());
    if !is_solved_by(Solver::Bfs) {
        broken.push(phrase!("contest-no-route"));
    } else if is_solved_by(Solver::WallFollower) {
        broken.push(phrase!("contest-wall-follower"));
    }
    broken
}
