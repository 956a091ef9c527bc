//! Every solver keeps its promise on every kind of maze.

use std::collections::BTreeSet;

use mazewing_core::{
    Cell, Distances, ErrorKind, Generator, Guarantee, Maze, Outcome, Query, Recipe, Search, Solver,
};

use crate::oracle::{Graph, same_length};
use crate::samples::{any, mazes, rng, rubble, structures};

fn check(maze: &Maze, graph: &Graph, solver: Solver, diagonal: bool, start: Cell, goals: &[Cell]) {
    let query = goals
        .iter()
        .fold(Query::new(solver).start(start).diagonal(diagonal), |query, &goal| query.goal(goal));
    let (solution, best) =
        (Search::new(maze, query).unwrap().finish(maze), graph.shortest(start, goals));
    let case = || format!("{solver} from {start:?} to {goals:?} in {}", maze.code().unwrap());
    assert!(solution.visited() <= graph.links.len() as u64, "{}", case());
    match solution.outcome() {
        Outcome::Solved(route) => {
            graph.check_route(route, start, goals);
            assert_eq!(
                route.cells().collect::<BTreeSet<_>>().len(),
                route.moves() + 1,
                "a detour: {}",
                case()
            );
            let is_shortest = same_length(Some(route.length()), best);
            assert!(
                is_shortest || solver.guarantee() != Guarantee::Shortest,
                "{route:?}, not {best:?}: {}",
                case()
            );
        }
        Outcome::NoRoute => assert_eq!(best, None, "{}", case()),
        _ => assert_eq!(solver.guarantee(), Guarantee::MayGiveUp, "{}", case()),
    }
}

#[test]
fn every_solver_keeps_its_promise() {
    let mut rng = rng(20);
    for maze in mazes(&mut rng) {
        let (straight, cells) = (Graph::of(&maze), maze.grid().cells().collect::<Vec<_>>());
        let diagonal = maze.is_plain_square().then(|| Graph::with_diagonals(&maze));
        for goal_count in [1, 1, 1, 3, 70] {
            let start =
                if straight.links.is_empty() { cells[0] } else { any(&mut rng, &straight.cells()) };
            let goals: Vec<Cell> = (0..goal_count).map(|_| any(&mut rng, &cells)).collect();
            for &solver in Solver::ALL.iter().filter(|solver| solver.supports(&maze)) {
                if solver != Solver::JumpPoint {
                    check(&maze, &straight, solver, false, start, &goals);
                }
                if let Some(graph) = diagonal.as_ref().filter(|_| solver.supports_diagonals()) {
                    check(&maze, graph, solver, true, start, &goals);
                }
            }
        }
    }
}

/// A guess that is too high shows only where many routes nearly tie.
#[test]
fn a_star_is_shortest_on_open_ground_of_every_shape() {
    let mut rng = rng(21);
    for mut recipe in
        structures(&mut rng).into_iter().filter(|it| it.generator == Generator::Prim && !it.blocks)
    {
        (recipe.rows, recipe.cols) = (14, 14);
        let mut maze = recipe.generate().unwrap();
        for cell in maze.grid().cells().filter(|_| recipe.weave == 0) {
            maze.grid().sides(cell).iter().for_each(|way| _ = maze.set_wall(cell, way, false));
        }
        let (graph, cells) = (Graph::of(&maze), Graph::of(&maze).cells());
        for solver in [Solver::AStar, Solver::AStar, Solver::FloodFill].repeat(8) {
            check(&maze, &graph, solver, false, any(&mut rng, &cells), &[any(&mut rng, &cells)]);
        }
    }
}

#[test]
fn jump_points_miss_no_corner() {
    let mut rng = rng(22);
    for percent in [2, 8, 15, 30].repeat(3) {
        let maze = rubble(&mut rng, 20, 140, percent);
        let graph = Graph::with_diagonals(&maze);
        for _ in 0..10 {
            let [start, goal] = [(); 2].map(|()| any(&mut rng, &graph.cells()));
            check(&maze, &graph, Solver::JumpPoint, true, start, &[goal]);
        }
    }
}

#[test]
fn the_wall_follower_solves_every_perfect_maze() {
    let mut rng = rng(23);
    for recipe in structures(&mut rng).into_iter().filter(|recipe| !recipe.generator.makes_blocks())
    {
        let maze = recipe.ends(mazewing_core::Ends::Random).generate().unwrap();
        assert!(
            Solver::WallFollower.solve(&maze).unwrap().route().is_some(),
            "{:?}",
            maze.recipe()
        );
    }
}

#[test]
fn the_pledge_and_the_mouse_usually_arrive() {
    for &shape in mazewing_core::Shape::ALL {
        for solver in [Solver::Pledge, Solver::RandomMouse] {
            let maze = |seed| {
                Recipe::new(8, 8)
                    .shape(shape)
                    .loops(seed as u8 % 2 * 30)
                    .seed(seed)
                    .generate()
                    .unwrap()
            };
            let solved = (0..40)
                .filter(|&seed| solver.solve(&maze(seed)).unwrap().route().is_some())
                .count();
            assert!(solved >= 32, "{solver} solved {solved} of 40 on {shape}");
        }
    }
}

#[test]
fn diagonals_are_refused_where_they_cannot_work() {
    for maze in mazes(&mut rng(24)) {
        for &solver in Solver::ALL {
            let able =
                solver.supports_diagonals() && solver.supports(&maze) && maze.is_plain_square();
            let refusal = Search::new(&maze, Query::new(solver).diagonal(true))
                .err()
                .map(|error| error.kind());
            assert_eq!(refusal, (!able).then_some(ErrorKind::Unsupported));
        }
    }
}

#[test]
fn distances_and_measures_are_the_graphs() {
    for maze in mazes(&mut rng(25)) {
        let (graph, measures) = (Graph::of(&maze), maze.measure().unwrap());
        let (distances, expected) =
            (Distances::new(&maze, maze.goals()).unwrap(), graph.distances(maze.goals()[0]));
        assert!(
            maze.grid()
                .cells()
                .all(|cell| distances.get(cell).map(f64::from) == expected.get(&cell).copied())
        );
        assert_eq!(f64::from(distances.greatest()), expected.values().copied().fold(0.0, f64::max));
        assert_eq!(measures.moves.map(|moves| moves as f64), expected.get(&maze.start()).copied());
        assert_eq!(measures.difficulty.is_some(), measures.moves.is_some());
        assert_eq!((measures.cells, measures.regions), (graph.links.len() as u64, graph.regions()));
        assert_eq!(
            (measures.loops, measures.dead_ends),
            (graph.loops(), graph.count_cells(|exits| exits == 1))
        );
        assert_eq!(measures.junctions, graph.count_cells(|exits| exits > 2));
    }
}

#[test]
fn thousands_of_goals_are_fine() {
    let mut maze = Recipe::new(120, 120).loops(30).generate().unwrap();
    let mut goals: Vec<Cell> = maze.grid().cells().skip(120 * 60).collect();
    rng(26).shuffle(&mut goals);
    goals.iter().for_each(|&goal| maze.add_goal(goal));
    goals.sort();
    assert_eq!(maze.goals(), goals);
    let graph = Graph::of(&maze);
    for &solver in Solver::ALL.iter().filter(|solver| solver.supports(&maze)) {
        check(&maze, &graph, solver, false, maze.start(), &goals);
    }
    assert_eq!(Maze::from_code(&maze.code().unwrap()).unwrap(), maze);
}

#[test]
fn flood_fill_stops_once_it_has_seen_the_goal_walled_in() {
    const SIDE: u32 = 120;
    for (centre, radius) in [(SIDE - 1, 1), (SIDE - 3, 1), (SIDE / 2, 1), (SIDE / 2, SIDE / 4)] {
        let is_wall = |row: u32, col: u32| row.abs_diff(centre).max(col.abs_diff(centre)) == radius;
        let mut blocks = Maze::from_blocks(SIDE, SIDE, is_wall).unwrap();
        blocks.set_goal(blocks.locate((centre, centre)).unwrap());

        let mut thin = Maze::walled(*blocks.grid()).unwrap();
        thin.set_goal(blocks.goals()[0]);
        for cell in blocks.grid().cells() {
            for way in blocks.exits(cell) {
                thin.set_wall(cell, way, false);
            }
        }

        for maze in [blocks, thin] {
            let mut search = Search::new(&maze, Query::new(Solver::FloodFill)).unwrap();
            let mut work = 0;
            search.advance_watched(&maze, u64::MAX, |_| work += 1);
            assert_eq!(search.finish(&maze).outcome(), &Outcome::NoRoute);
            assert!(work < SIDE.pow(3) / 4, "{work} events, round {centre} in {maze:?}");
        }
    }
}
