//! Edits keep a maze sound.

use mazewing_core::{Grid, Maze, Recipe, Shape, Way};

use crate::oracle::Graph;
use crate::samples::{any, mazes, rng};

/// Every pair of neighbours, by the number of sides that each shape has.
#[test]
fn a_grid_with_every_wall_removed_has_all_its_edges() {
    let (rows, cols) = (5, 7);
    let squares = rows * (cols - 1) + (rows - 1) * cols;
    let edges = [
        (Shape::Square, squares),
        (Shape::Hex, squares + (rows - 1) * (cols - 1)),
        (Shape::Triangle, rows * (cols - 1) + (rows - 1) * cols / 2),
        (Shape::Circle, 2 * (6 + 12 + 24 + 24)),
        (Shape::Octagon, squares + (rows - 1) * (cols - 1)),
    ];
    for ((shape, edges), floors) in edges.into_iter().flat_map(|it| [(it, 1), (it, 3)]) {
        let grid = Grid::with_floors(shape, rows, cols, floors).unwrap();
        let mut maze = Maze::walled(grid).unwrap();
        for cell in grid.cells() {
            assert_eq!(grid.cell(grid.position(cell)), Some(cell));
            for way in (0..).map_while(Way::from_index) {
                let next = grid.neighbour(cell, way);
                assert_eq!(maze.set_wall(cell, way, false), next.is_some());
                assert!(next.is_none_or(
                    |next| grid.neighbour(next, grid.way_back(cell, way)) == Some(cell)
                ));
            }
        }
        let stairs = grid.cell_count() as u32 / floors * (floors - 1);
        let found = Graph::of(&maze).links.values().map(Vec::len).sum::<usize>() as u32 / 2;
        assert_eq!(found, edges * floors + stairs, "{shape} on {floors} floors");
    }
}

#[test]
fn an_edit_forgets_the_recipe() {
    let made = Recipe::new(6, 6).seed(rng(50).word()).generate().unwrap();
    let edits: [fn(&mut Maze); 6] = [
        |maze| maze.set_start(maze.locate((2, 2)).unwrap()),
        |maze| maze.set_goal(maze.locate((2, 2)).unwrap()),
        |maze| maze.add_goal(maze.locate((2, 2)).unwrap()),
        |maze| maze.set_solid(maze.locate((2, 2)).unwrap(), true),
        |maze| maze.set_night(true),
        |maze| _ = maze.set_wall(maze.start(), maze.exits(maze.start()).first().unwrap(), true),
    ];
    for edit in edits {
        let mut maze = made.clone();
        edit(&mut maze);
        assert!(maze.recipe().is_none() && maze != made);
        assert_eq!(Maze::from_code(&maze.code().unwrap()).unwrap(), maze);
    }
}

#[test]
fn crossings_set_anywhere_keep_a_maze_sound() {
    let (mut rng, mut made) = (rng(51), 0);
    for mut maze in mazes(&mut rng) {
        let cells: Vec<_> = maze.grid().cells().collect();
        for _ in 0..12 {
            let (cell, way, before) =
                (any(&mut rng, &cells), Way::from_index(rng.index(10)).unwrap(), maze.clone());
            if !maze.set_crossing(cell, way) {
                assert_eq!(maze, before);
                continue;
            }
            let beside = |way| maze.grid().neighbour(cell, way).unwrap();
            assert_eq!(maze.step(beside(maze.grid().way_back(cell, way)), way), Some(beside(way)));
            assert_eq!(maze.exits(cell).len(), 2);
            made += 1;
        }
        Graph::of(&maze);
        assert_eq!(Maze::from_code(&maze.code().unwrap()).unwrap(), maze);
    }
    assert!(made > 20);
}
