//! Games to test with, and players for them.

use std::sync::Arc;

use mazewing_core::internal::mix;
use mazewing_core::{Item, Key, Maze, Recipe, Shape, Way};
use mazewing_game::{Effect, Game, Move, Origin};

pub fn game_in(maze: Maze) -> Game {
    Game::new(Arc::new(maze), Origin::Made).unwrap()
}

pub fn game_from(origin: Origin) -> Game {
    Game::new(Arc::new(origin.maze().unwrap()), origin).unwrap()
}

/// Blocks: `S` and `E` are the ends, `n` is nectar, `k` a key and `G` its gate.
pub fn drawn(rows: &[&str]) -> Maze {
    let symbol = |row: u32, col: u32| rows[row as usize].as_bytes()[col as usize];
    let mut maze = Maze::from_blocks(rows.len() as u32, rows[0].len() as u32, |row, col| {
        symbol(row, col) == b'#'
    })
    .unwrap();
    let grid = *maze.grid();
    let marked = |wanted| {
        grid.cells()
            .filter(move |&cell| symbol(grid.position(cell).row, grid.position(cell).col) == wanted)
    };
    marked(b'S').for_each(|cell| maze.set_start(cell));
    marked(b'E').for_each(|cell| maze.set_goal(cell));
    for (wanted, item) in
        [(b'n', Item::Nectar), (b'k', Item::Key(Key::Star)), (b'G', Item::Gate(Key::Star))]
    {
        marked(wanted).for_each(|cell| maze.place_item(cell, item).unwrap());
    }
    maze
}

/// Small mazes of every shape, with everything that a maze can have.
pub fn every_kind(seed: u64) -> Vec<Maze> {
    let shapes = Shape::ALL.iter().flat_map(|&shape| {
        let plain = Recipe::new(6, 9).shape(shape);
        [plain.clone().loops(30).nectar(3).night(true), plain.floors(2).keys(2).nectar(1)]
    });
    let squares = [
        Recipe::new(8, 8).weave(100).keys(1),
        Recipe::new(13, 15).blocks(true).loops(20).keys(1).nectar(2),
    ];
    shapes.chain(squares).map(|recipe| recipe.seed(seed).generate().unwrap()).collect()
}

/// Makes moves given as the initials of the compass, or `u`ndo, `r`edo, `f`lag and `h`int. Gives
/// the last effect.
pub fn press(game: &mut Game, letters: &str) -> Effect {
    let action = |letter| match letter {
        'N' => Move::Go(Way::NORTH),
        'E' => Move::Go(Way::EAST),
        'S' => Move::Go(Way::SOUTH),
        'W' => Move::Go(Way::WEST),
        'u' => Move::Undo,
        'r' => Move::Redo,
        'f' => Move::Flag,
        'h' => Move::Hint,
        _ => panic!("{letter} is no move"),
    };
    letters.chars().fold(Effect::Nothing, |_, letter| game.apply(action(letter)))
}

/// Follows the hint to the end, taking `pace_ms` over each move.
pub fn finish(game: &mut Game, pace_ms: u32) {
    let route = game.best_route().unwrap().unwrap();
    for next in route.cells().skip(1) {
        game.tick(pace_ms);
        let effect = game.apply(Move::Go(game.maze().way_between(game.here(), next).unwrap()));
        assert!(matches!(effect, Effect::Moved(_) | Effect::Won), "{effect:?}");
    }
    assert!(game.is_won());
}

pub fn won(mut game: Game, pace_ms: u32) -> Game {
    finish(&mut game, pace_ms);
    game
}

/// A move by a player with no plan, who seldom turns back.
pub fn aimless_move(game: &Game, draw: u64) -> Move {
    let maze = game.maze();
    let here = game.here();
    let onward = |&way: &Way| {
        maze.step(here, way)
            .is_some_and(|next| Some(next) != game.came_from() && game.shut_gate(next).is_none())
    };
    let mut ways: Vec<Way> = maze.exits(here).iter().filter(onward).collect();
    if ways.is_empty() {
        ways.extend(maze.exits(here));
    }
    match mix(draw) % 20 {
        0 | 1 => Move::Undo,
        2 => Move::Redo,
        3 => Move::Flag,
        _ => Move::Go(ways[(mix(draw) >> 32) as usize % ways.len()]),
    }
}

/// Makes aimless moves, short of winning.
pub fn wander(game: &mut Game, moves: u64, seed: u64) {
    for draw in seed << 32..(seed << 32) + moves {
        let mut trial = game.clone();
        trial.tick((draw % 7 * 40) as u32);
        if trial.apply(aimless_move(game, draw)) != Effect::Won {
            *game = trial;
        }
    }
}

/// Everything that a player could tell two games apart by.
pub fn assert_same(one: &Game, other: &Game) {
    assert_eq!((one.maze(), one.origin(), one.par()), (other.maze(), other.origin(), other.par()));
    assert_eq!(
        (one.path(), one.gathered(), one.flags()),
        (other.path(), other.gathered(), other.flags())
    );
    assert_eq!(
        (one.seen(), one.is_hinted(), one.can_redo()),
        (other.seen(), other.is_hinted(), other.can_redo())
    );
    assert_eq!((one.elapsed_ms(), one.log()), (other.elapsed_ms(), other.log()));
}
