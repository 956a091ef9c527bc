//! Nectar, keys and gates.

use mazewing_core::{Cell, Generator, Item, Key, Maze, Recipe, Shape};

use crate::oracle::Graph;
use crate::samples::{any, mazes, recipes, rng};

/// Insists that the best route from `from` is as short as brute force finds, and that walking it
/// wins.
fn check_par(maze: &Maze, graph: &Graph, from: Cell, gathered: &[Cell]) -> Option<usize> {
    let route = maze.best_from(from, gathered).unwrap().into_route();
    let par = graph.par(maze, from, gathered);
    assert_eq!(
        route.as_ref().map(|route| route.moves()),
        par,
        "{from:?} with {gathered:?} in {:?}",
        maze.code()
    );
    let route = route?;
    graph.check_route(&route, from, maze.goals());
    let mut held = gathered.to_vec();
    for (moves, cell) in route.cells().enumerate() {
        if let Some(Item::Gate(key)) = maze.item(cell).filter(|_| moves > 0) {
            assert!(
                held.iter().any(|&cell| maze.item(cell) == Some(Item::Key(key))),
                "through a shut gate"
            );
        }
        held.push(cell);
    }
    assert!(
        maze.items().iter().all(|(cell, item)| *item != Item::Nectar || held.contains(cell)),
        "nectar left"
    );
    par
}

#[test]
fn generated_items_can_be_won_and_no_gate_can_be_avoided() {
    let (mut rng, mut refused) = (rng(40), 0);
    let recipes = recipes(&mut rng);
    for recipe in &recipes {
        let recipe = recipe.clone().keys(rng.below(5) as u8).nectar(rng.below(4) as u8);
        let Ok(maze) = recipe
            .generate()
            .inspect_err(|error| assert_eq!(error.phrase().id, "no-room-for-items"))
        else {
            refused += 1;
            continue;
        };
        let graph = Graph::of(&maze);
        assert!(check_par(&maze, &graph, maze.start(), &[]).is_some(), "{recipe:?}");
        let cells_with = |wanted| {
            maze.items().iter().filter(|it| it.1 == wanted).map(|it| it.0).collect::<Vec<_>>()
        };
        assert_eq!(cells_with(Item::Nectar).len(), recipe.nectar.into());
        for &key in &Key::ALL[..recipe.keys.into()] {
            assert_eq!(cells_with(Item::Key(key)).len(), 1);
            let round =
                graph.without(&cells_with(Item::Gate(key))).shortest(maze.start(), maze.goals());
            assert_eq!(round, None, "a way round the {} gate of {recipe:?}", key.name());
        }
    }
    assert!(refused < recipes.len() / 3, "{refused} of {} were refused", recipes.len());
}

#[test]
fn a_maze_of_ordinary_size_has_room_for_the_most_items() {
    let shapes = Shape::ALL.iter().map(|&shape| Recipe::new(20, 20).shape(shape));
    let blocks = [Generator::Garden, Generator::Dungeon, Generator::Cave]
        .map(|it| Recipe::new(41, 41).generator(it));
    for recipe in shapes.chain(blocks) {
        for seed in 0..12 {
            let recipe = recipe.clone().keys(4).nectar(12).loops(seed as u8 % 3 * 30).seed(seed);
            assert!(recipe.generate().is_ok(), "{recipe:?}");
        }
    }
}

#[test]
fn par_is_exact_wherever_the_items_lie() {
    let (mut rng, mut winnable) = (rng(41), 0);
    for mut maze in mazes(&mut rng) {
        let (graph, cells) = (Graph::of(&maze), Graph::of(&maze).cells());
        if cells.is_empty() {
            continue;
        }
        maze.add_goal(any(&mut rng, &cells));
        for _ in 0..rng.below(12) {
            let key = any(&mut rng, &Key::ALL[..3]);
            let item = any(&mut rng, &[Item::Nectar, Item::Key(key), Item::Gate(key)]);
            let cell = any(&mut rng, &cells);
            assert_eq!(
                maze.place_item(cell, item).is_ok(),
                cell != maze.start() && !maze.goals().contains(&cell)
            );
        }
        for _ in 0..3 {
            let gathered: Vec<Cell> =
                maze.items().iter().map(|it| it.0).filter(|_| rng.chance(25)).collect();
            winnable +=
                usize::from(check_par(&maze, &graph, any(&mut rng, &cells), &gathered).is_some());
        }
    }
    assert!(winnable > 100);
}
