//! Solvers over terrain, and their heuristics.

use mazewing_core::{Heuristic, Maze, Query, RouteIndex, Search, Solver};

use crate::oracle::{Graph, same_length};
use crate::samples::{any, mazes, rng};

/// The oracle's graph, with each move's length multiplied by the cost of the cell entered.
fn weighted(maze: &Maze, diagonal: bool) -> Graph {
    let mut graph = if diagonal { Graph::with_diagonals(maze) } else { Graph::of(maze) };
    for (to, length) in graph.links.values_mut().flatten() {
        *length *= f64::from(maze.cost(*to));
    }
    graph
}

fn cost(maze: &Maze, query: Query) -> Option<f64> {
    Search::new(maze, query).unwrap().finish(maze).route().map(|route| route.cost(maze))
}

#[test]
fn a_query_that_promises_the_cheapest_route_finds_it() {
    let mut rng = rng(100);
    let mut dearer = 0;
    for mut maze in mazes(&mut rng) {
        let most = any(&mut rng, &[1, 3, 9, 255]);
        maze.set_costs(|_| 1 + rng.below(most) as u8).unwrap();
        let diagonal = maze.is_plain_square() && rng.chance(50);
        let least = weighted(&maze, diagonal).shortest(maze.start(), maze.goals());
        let a_star = Query::new(Solver::AStar).diagonal(diagonal);
        for query in [a_star.clone(), Query::new(Solver::Dijkstra).diagonal(diagonal)] {
            assert!(query.finds_cheapest(&maze));
            assert!(same_length(cost(&maze, query), least), "{:?}", maze.code());
        }
        for &heuristic in Heuristic::ALL {
            let weight = any(&mut rng, &[0.5, 1.0, 1.0, 5.0]);
            let query = a_star.clone().heuristic(heuristic).heuristic_weight(weight);
            let found = cost(&maze, query.clone());
            assert_eq!(found.is_some(), least.is_some());
            if query.finds_cheapest(&maze) {
                assert!(same_length(found, least), "{query:?} in {:?}", maze.code());
                assert_eq!(query.overestimated_cells(&maze), [], "{query:?} in {:?}", maze.code());
            }
            dearer += usize::from(!same_length(found, least));
        }
    }
    assert!(dearer > 5, "a guess that is too high should sometimes mislead");
}

#[test]
fn manhattan_guesses_too_high_wherever_a_diagonal_would_help() {
    let maze = Maze::from_blocks(3, 3, |_, _| false).unwrap();
    let query = Query::new(Solver::AStar).diagonal(true).heuristic(Heuristic::Manhattan);
    let expected = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|at| maze.locate(at).unwrap());
    assert_eq!(query.overestimated_cells(&maze), expected);
    assert!(Search::new(&maze, Query::new(Solver::Bfs).heuristic_weight(2.0)).is_err());
}

#[test]
fn breadth_first_search_and_the_index_wade_through_what_dijkstra_avoids() {
    let mut maze = Maze::from_blocks(2, 5, |_, _| false).unwrap();
    let grid = *maze.grid();
    let at = |row, col| grid.cell((row, col)).unwrap();
    maze.set_goal(at(0, 4));
    for col in 1..4 {
        maze.set_cost(at(0, col), 5).unwrap();
    }
    assert_eq!(cost(&maze, Query::new(Solver::Bfs)), Some(16.0));
    assert_eq!(cost(&maze, Query::new(Solver::Dijkstra)), Some(6.0));
    assert!(!Query::new(Solver::Bfs).finds_cheapest(&maze));

    let mut thin = Maze::walled(grid).unwrap();
    for cell in grid.cells() {
        grid.sides(cell).iter().for_each(|way| _ = thin.set_wall(cell, way, false));
    }
    thin.set_costs(|cell| maze.cost(cell)).unwrap();
    let index = RouteIndex::with_diagonals(&thin).unwrap();
    assert_eq!(index.searcher().length(at(0, 0), at(0, 4)), Some(4.0));
}
