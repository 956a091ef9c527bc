//! The route index answers as a plain search would.

use mazewing_core::internal::Rng;
use mazewing_core::{Generator, Maze, Recipe, RouteIndex};

use crate::oracle::{Graph, same_length};
use crate::samples::{any, mazes, rng, rubble};

fn check(maze: &Maze, diagonal: bool, starts: usize, rng: &mut Rng) {
    let graph = if diagonal { Graph::with_diagonals(maze) } else { Graph::of(maze) };
    let index = if diagonal { RouteIndex::with_diagonals(maze) } else { RouteIndex::new(maze) };
    let (index, cells) = (index.unwrap(), maze.grid().cells().collect::<Vec<_>>());
    let mut searcher = index.searcher();
    for _ in 0..starts {
        let from = any(rng, &cells);
        let distances = graph.distances(from);
        for to in (0..20).map(|_| any(rng, &cells)).chain([from]) {
            let (route, best) = (searcher.route(from, to), distances.get(&to).copied());
            route.iter().for_each(|route| graph.check_route(route, from, &[to]));
            for length in [route.map(|route| route.length()), searcher.length(from, to)] {
                assert!(
                    same_length(length, best),
                    "{length:?}, not {best:?}, {from:?} to {to:?} in {:?}",
                    maze.code()
                );
            }
        }
    }
}

#[test]
fn it_works_for_every_maze() {
    let mut rng = rng(30);
    for maze in mazes(&mut rng) {
        check(&maze, false, 4, &mut rng);
        if maze.is_plain_square() {
            check(&maze, true, 4, &mut rng);
        } else {
            assert!(RouteIndex::with_diagonals(&maze).is_err());
        }
    }
}

#[test]
fn it_works_for_a_forest() {
    let mut rng = rng(31);
    let mut maze =
        Recipe::new(41, 41).blocks(true).generator(Generator::Kruskal).generate().unwrap();
    (0..41).for_each(|row| maze.set_solid(maze.grid().cell((row, 20)).unwrap(), true));
    check(&maze, true, 40, &mut rng);
}

#[test]
fn corners_are_enough_on_every_kind_of_ground() {
    let mut rng = rng(32);
    for percent in [1, 3, 10, 20, 35].repeat(3) {
        check(&rubble(&mut rng, 36, 45, percent), true, 12, &mut rng);
    }
    for generator in [Generator::Cave, Generator::Dungeon, Generator::Garden] {
        check(
            &Recipe::new(60, 70).generator(generator).seed(rng.word()).generate().unwrap(),
            true,
            30,
            &mut rng,
        );
    }
    // Open runs of more than 255 blocks, each way.
    for (rows, cols) in [(5, 1200), (1200, 5)] {
        let hall =
            Maze::from_blocks(rows, cols, |row, col| (row + col) % 520 == 7 && row.min(col) != 2)
                .unwrap();
        check(&hall, true, 12, &mut rng);
    }
}

#[test]
fn threads_can_share_it() {
    let maze = Recipe::new(30, 30).generator(Generator::Cave).generate().unwrap();
    let index = RouteIndex::with_diagonals(&maze).unwrap();
    let length = std::thread::scope(|scope| {
        scope.spawn(|| index.searcher().length(maze.start(), maze.goals()[0])).join()
    });
    assert!(same_length(
        length.unwrap(),
        Graph::with_diagonals(&maze).shortest(maze.start(), maze.goals())
    ));
}
