//! Keys and pointers.

use std::collections::HashSet;
use std::sync::Arc;

use mazewing_core::{Maze, Recipe, Shape, Way};
use mazewing_game::steering::{exit_toward, flight_on, next_turn, ways_to};
use mazewing_game::{Direction, Effect, Game, Move, Origin};

use crate::play::{drawn, every_kind, game_in, press};

/// A game in each cell, once for each way of having come there.
fn every_arrival(maze: &Maze) -> Vec<Game> {
    let arrivals =
        maze.grid().cells().flat_map(|from| maze.exits(from).iter().map(move |way| (from, way)));
    let arrive = |(from, way)| {
        let mut maze = maze.clone();
        maze.set_start(from);
        let mut game = Game::with_par(Arc::new(maze), Origin::Made, None);
        matches!(game.apply(Move::Go(way)), Effect::Moved(_)).then_some(game)
    };
    arrivals.filter_map(arrive).collect()
}

fn without_walls(shape: Shape) -> Maze {
    let mut maze = Recipe::new(9, 5)
        .shape(shape)
        .floors(if shape == Shape::Circle { 1 } else { 3 })
        .generate()
        .unwrap();
    let grid = *maze.grid();
    for cell in grid.cells() {
        for way in (0..10).filter_map(Way::from_index) {
            maze.set_wall(cell, way, false);
        }
    }
    maze
}

#[test]
fn every_exit_of_every_shape_has_a_key_of_its_own() {
    let mazes =
        every_kind(2).into_iter().chain(Shape::ALL.iter().map(|&shape| without_walls(shape)));
    for game in mazes.flat_map(|maze| every_arrival(&maze)) {
        let maze = game.maze();
        let here = game.here();
        for way in maze.exits(here) {
            let direction = Direction::of(maze, here, way);
            assert_eq!(
                exit_toward(&game, direction),
                Some(way),
                "{maze:?} at {}",
                maze.grid().position(here)
            );
        }
    }
}

#[test]
fn four_arrows_reach_every_cell_of_squares_hexagons_and_triangles() {
    for shape in [Shape::Square, Shape::Hex, Shape::Triangle] {
        let game =
            game_in(Recipe::new(7, 9).shape(shape).loops(20).nectar(1).seed(3).generate().unwrap());
        let mut tried = HashSet::new();
        let mut waiting = vec![game];
        while let Some(game) = waiting.pop() {
            for direction in [Direction::Up, Direction::Down, Direction::Left, Direction::Right] {
                let mut next = game.clone();
                exit_toward(&game, direction).map(|way| next.apply(Move::Go(way)));
                if tried.insert((next.here(), next.came_from(), next.nectar_left())) {
                    waiting.push(next);
                }
            }
        }
        assert_eq!(
            tried.iter().map(|state| state.0).collect::<HashSet<_>>().len(),
            7 * 9,
            "{shape}"
        );
    }
}

#[test]
fn on_squares_a_key_never_takes_another_direction() {
    let game = game_in(drawn(&["S#E", "   "]));
    let taken = Direction::FLAT.map(|direction| exit_toward(&game, direction));
    assert_eq!(taken, [None, None, Some(Way::SOUTH), None, None, None, None, None]);
    assert_eq!(exit_toward(&game, Direction::Upstairs), None);
}

/// Where a flight ends.
fn fly(game: &mut Game, first: Way) -> (u32, u32) {
    let mut next = Some(first);
    while let Some(way) = next.filter(|&way| matches!(game.apply(Move::Go(way)), Effect::Moved(_)))
    {
        next = flight_on(game, way);
    }
    let position = game.maze().grid().position(game.here());
    (position.row, position.col)
}

#[test]
fn a_flight_rounds_corners_and_stops_at_junctions_dead_ends_and_finds() {
    let mut game = game_in(drawn(&["S  ####", "## ####", "    k  ", "G######", "   E###"]));
    assert_eq!(fly(&mut game, Way::EAST), (2, 2));
    assert_eq!(fly(&mut game, Way::WEST), (2, 0), "a shut gate");
    assert_eq!(fly(&mut game, Way::EAST), (2, 2));
    assert_eq!(fly(&mut game, Way::EAST), (2, 4), "a key");
    assert_eq!(fly(&mut game, Way::EAST), (2, 6));
    assert_eq!(fly(&mut game, Way::WEST), (2, 2), "not where the key was");
    assert_eq!(fly(&mut game, Way::WEST), (4, 3), "nor at a gate that opens");
}

#[test]
fn a_pointer_is_followed_round_walls_and_shut_gates_but_not_far() {
    let mut game = game_in(drawn(&["kSG E", "# # #", "#   #"]));
    let target = game.maze().locate((0, 3)).unwrap();
    let round = [Way::SOUTH, Way::SOUTH, Way::EAST, Way::EAST, Way::NORTH, Way::NORTH];
    assert_eq!(ways_to(&game, target, 6, |_| true), Some(round.to_vec()));
    assert_eq!(ways_to(&game, target, 5, |_| true), None);
    assert_eq!(ways_to(&game, target, 9, |cell| game.maze().grid().position(cell).row < 2), None);
    assert_eq!(ways_to(&game, game.here(), 0, |_| false), Some(Vec::new()));
    press(&mut game, "WE");
    assert_eq!(ways_to(&game, target, 9, |_| true), Some(vec![Way::EAST; 2]));
}

#[test]
fn the_next_turn_shows_the_first_choice_and_little_more() {
    let game = game_in(drawn(&["S          E", "### #### ###"]));
    let route = game.best_route().unwrap().unwrap();
    assert_eq!(next_turn(game.maze(), route.cells()), route.cells().take(7).collect::<Vec<_>>());
}
