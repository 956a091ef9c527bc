//! Contest mazes, and the simulator for bots.

use std::sync::Arc;

use mazewing_core::micromouse::{Command, Simulator, broken_rules};
use mazewing_core::{Cell, Generator, Grid, Maze, Recipe, Shape, Way};

use crate::oracle::Graph;
use crate::samples::rng;

/// Whether a walker with one hand on the wall ever comes to a goal. `turn` is 1 for the right hand
/// and 3 for the left.
fn follower_wins(maze: &Maze, turn: usize) -> bool {
    let mut here = maze.start();
    let mut heading = Way::NORTH.index();
    (0..4 * maze.open_count()).any(|_| {
        let tries = [turn, 0, 4 - turn, 2].map(|by| Way::from_index((heading + by) % 4).unwrap());
        let way = tries.into_iter().find(|&way| maze.exits(here).contains(way)).unwrap();
        heading = way.index();
        here = maze.step(here, way).unwrap();
        maze.goals().contains(&here)
    })
}

#[test]
fn generated_mazes_keep_every_rule_of_a_contest() {
    let mut rng = rng(110);
    for (rows, cols) in [(16, 16); 40].into_iter().chain([(32, 32), (6, 6), (9, 9), (7, 12)]) {
        let recipe = Recipe::new(rows, cols).generator(Generator::Micromouse).seed(rng.word());
        let maze = recipe.generate().unwrap();
        let graph = Graph::of(&maze);
        let at = |row, col| maze.locate((row, col)).unwrap();
        assert_eq!(graph.regions(), 1);
        assert_eq!(graph.links[&at(rows - 1, 0)], [(at(rows - 2, 0), 1.0)], "{recipe:?}");
        let doors = maze.goals().iter().flat_map(|goal| &graph.links[goal]);
        assert_eq!(doors.filter(|link| !maze.goals().contains(&link.0)).count(), 1, "{recipe:?}");
        let diagonals = Graph::with_diagonals(&maze);
        let beside_bare_posts: Vec<Cell> = (graph.cells().into_iter())
            .filter(|cell| diagonals.links[cell].len() > graph.links[cell].len())
            .collect();
        assert_eq!(beside_bare_posts, maze.goals()[..maze.goals().len() / 4 * 4], "{recipe:?}");
        assert!(!follower_wins(&maze, 1) && !follower_wins(&maze, 3), "{recipe:?}");
        assert_eq!(broken_rules(&maze), []);

        let route = maze.shortest_route().unwrap().unwrap();
        let can_be_avoided =
            |cell| graph.without(&[cell]).shortest(maze.start(), maze.goals()).is_some();
        assert!(rows < 16 || route.cells().any(can_be_avoided), "one route in {recipe:?}");
    }
}

#[test]
fn an_ordinary_maze_breaks_the_rules() {
    let ids = |maze: &Maze| broken_rules(maze).iter().map(|it| it.id).collect::<Vec<_>>();
    assert_eq!(
        ids(&Recipe::new(8, 8).generate().unwrap()),
        ["contest-start", "contest-wall-follower"]
    );
    let mut maze = room();
    maze.set_start(maze.locate((0, 0)).unwrap());
    assert!(ids(&maze).contains(&"contest-bare-post"));
}

/// Three cells by three with one wall, east of the start. The goal is the top right cell.
fn room() -> Maze {
    let grid = Grid::new(Shape::Square, 3, 3).unwrap();
    let mut maze = Maze::walled(grid).unwrap();
    for cell in grid.cells() {
        maze.set_wall(cell, Way::EAST, grid.position(cell) == (2, 0).into());
        maze.set_wall(cell, Way::SOUTH, false);
    }
    maze.set_start(maze.locate((2, 0)).unwrap());
    maze.set_goal(maze.locate((0, 2)).unwrap());
    maze
}

/// Each line is a command, and after `=` its reply.
fn converse(dialogue: &str) -> Simulator {
    let mut simulator = Simulator::new(Arc::new(room())).unwrap();
    for line in dialogue.lines() {
        let (command, expected) =
            line.split_once(" = ").map_or((line, None), |(a, b)| (a, Some(b)));
        let reply = Command::parse(command).and_then(|command| simulator.execute(&command));
        assert_eq!(reply.map(|reply| reply.to_string()).as_deref(), expected, "{line}");
    }
    simulator
}

#[test]
fn a_diagonal_run_is_scored_by_the_protocol() {
    converse(
        "mazeHeight = 3
        wallRight = true
        wallFrontRight = true
        wallFront 4 = false
        wallFront 5 = true
        moveForward 0 = crash
        getStat score = 2000
        getStat best-run-distance = -1
        moveForwardHalf = ack
        wallRight = true
        turnRight45 = ack
        wallFront 3 = false
        wallFront 4 = true
        moveForwardHalf 3 = ack
        getStat current-run-effective-distance = 3.5
        turnRight45 = ack
        wallLeft = true
        moveForward = crash
        getStat total-distance = 6
        getStat best-run-effective-distance = 3.5
        getStat best-run-turns = 1
        getStat score = 5.25",
    );
}

#[test]
fn a_reset_costs_the_next_run_fifteen() {
    let mut simulator = converse(
        "moveForward = ack
        ackReset = ack
        moveForward 2 = ack
        turnRight = ack
        moveForward 2 = ack
        getStat best-run-effective-distance = 21
        getStat total-effective-distance = 23
        wasReset = false",
    );
    simulator.press_reset();
    assert_eq!(simulator.execute(&Command::WasReset).unwrap().to_string(), "true");
}

#[test]
fn notes_are_kept_and_nonsense_gets_no_reply() {
    let simulator = converse(
        "setWall 0 0 n
        setColor 1 0 G
        setText 1 0 far too many words
        setText 99 -1 lost
        setColor 1 0 purple
        moveForward two
        turnLeft 2
        getStat luck
        moveForward 2147483647 = crash",
    );
    let note =
        |row, col| simulator.notes().get(room().locate((row, col)).unwrap()).unwrap().clone();
    assert!(note(2, 0).walls.contains(Way::NORTH) && note(1, 0).walls.contains(Way::SOUTH));
    assert_eq!((note(2, 1).text.as_str(), note(2, 1).colour.is_some()), ("far too ma", true));
    assert_eq!(simulator.notes().iter().count(), 3);
}
