//! Moves, items, undo, hints, stars and sight.

use std::collections::HashSet;

use mazewing_core::{Cell, Item, Key, Maze};
use mazewing_game::{Effect, Game, Move, Stars, sight};

use crate::oracle;
use crate::play::{aimless_move, drawn, every_kind, finish, game_in, press, wander};

fn at(game: &Game) -> (u32, u32) {
    let position = game.maze().grid().position(game.here());
    (position.row, position.col)
}

#[test]
fn a_wall_costs_no_move() {
    let mut game = game_in(drawn(&["S#E", "   "]));
    assert_eq!([press(&mut game, "E"), press(&mut game, "N")], [Effect::Wall; 2]);
    assert_eq!((at(&game), game.moves(), game.log().len()), ((0, 0), 0, 0));
    assert_eq!(press(&mut game, "SEEN"), Effect::Won);
    assert_eq!((game.moves(), game.par()), (4, Some(4)));
}

#[test]
fn the_diamond_opens_only_with_all_the_nectar() {
    let mut game = game_in(drawn(&["nSE n"]));
    assert_eq!(game.par(), Some(7));
    assert_eq!(press(&mut game, "E"), Effect::Moved(None));
    assert_eq!(
        (press(&mut game, "EE"), game.nectar_left()),
        (Effect::Moved(Some(Item::Nectar)), 1)
    );
    assert_eq!(press(&mut game, "WW"), Effect::Moved(None));
    assert_eq!(press(&mut game, "WWEE"), Effect::Won);
}

#[test]
fn a_gate_needs_its_key_and_leaves_it_in_hand() {
    let mut game = game_in(drawn(&["kSG GE"]));
    assert_eq!((press(&mut game, "E"), at(&game)), (Effect::Gate(Key::Star), (0, 1)));
    assert_eq!(press(&mut game, "W"), Effect::Moved(Some(Item::Key(Key::Star))));
    assert_eq!(press(&mut game, "EW"), Effect::Moved(None));
    assert_eq!(press(&mut game, "EEEEE"), Effect::Won);
}

#[test]
fn a_maze_with_no_route_can_be_walked_and_has_no_par() {
    let mut game = game_in(drawn(&["S GkE"]));
    assert_eq!((game.par(), game.best_route().unwrap()), (None, None));
    assert_eq!(press(&mut game, "E"), Effect::Moved(None));
}

#[test]
fn undo_gives_back_only_what_its_step_gathered() {
    let mut game = game_in(drawn(&["kSGE"]));
    assert_eq!(press(&mut game, "u"), Effect::Nothing);
    press(&mut game, "WEWu");
    assert!(game.holds(Key::Star));
    press(&mut game, "uu");
    assert_eq!((game.holds(Key::Star), press(&mut game, "E")), (false, Effect::Gate(Key::Star)));
    assert_eq!(press(&mut game, "r"), Effect::Moved(Some(Item::Key(Key::Star))));
    assert_eq!(
        (press(&mut game, "Er"), at(&game)),
        (Effect::Nothing, (0, 1)),
        "a new step ends the redoing"
    );
}

#[test]
fn undo_and_redo_retrace_every_state() {
    for (maze, seed) in every_kind(1).into_iter().zip(0..) {
        let mut game = game_in(maze);
        let state = |game: &Game| (game.here(), game.gathered(), game.moves());
        let mut states = vec![state(&game)];
        for draw in seed * 1000..seed * 1000 + 150 {
            let action = aimless_move(&game, draw);
            if matches!(action, Move::Go(_))
                && matches!(game.clone().apply(action), Effect::Moved(_))
            {
                game.apply(action);
                states.push(state(&game));
            }
        }
        for expected in states.iter().rev().skip(1) {
            game.apply(Move::Undo);
            assert_eq!(&state(&game), expected);
        }
        for expected in &states[1..] {
            game.apply(Move::Redo);
            assert_eq!(&state(&game), expected);
        }
        assert!(!game.can_redo());
    }
}

#[test]
fn a_hint_is_the_best_way_on_with_what_is_in_hand() {
    let mut hints_with_things_in_hand = 0;
    for maze in (0..3).flat_map(every_kind) {
        let moves_to_win = oracle::moves_to_win(&maze);
        let mut game = game_in(maze);
        for leg in 0..8 {
            wander(&mut game, 40, leg);
            let mut follower = game.clone();
            finish(&mut follower, 0);
            let state = oracle::state_of(game.maze(), game.here(), &game.gathered());
            assert_eq!(
                Some(follower.moves() - game.moves()),
                moves_to_win[&state],
                "{:?}",
                game.code()
            );
            hints_with_things_in_hand += usize::from(!game.gathered().is_empty());
        }
    }
    assert!(hints_with_things_in_hand > 100);
}

#[test]
fn stars_are_for_finishing_without_hints_and_near_par() {
    let stars = |moves: &str| {
        let mut game = game_in(drawn(&["S    E"]));
        assert_eq!(press(&mut game, moves), Effect::Won);
        game.stars().count()
    };
    assert_eq!(Stars::allowance(5), 8);
    assert_eq!([stars("EEEEE"), stars("EWEEEEE"), stars("EWEWEEEEE")], [3, 3, 2]);
    assert_eq!([stars("hEEEEE"), stars("EhuEEEEE"), stars("hEWEWEEEEE")], [2, 2, 1]);
}

#[test]
fn a_flag_is_dropped_and_picked_up_and_outlasts_undo() {
    let mut game = game_in(drawn(&["S  E"]));
    assert_eq!(press(&mut game, "Ef"), Effect::Flagged(true));
    press(&mut game, "u");
    assert_eq!(game.flags().len(), 1);
    assert_eq!((press(&mut game, "Ef"), game.flags().len()), (Effect::Flagged(false), 0));
}

#[test]
fn nothing_changes_after_a_win_until_a_restart() {
    let mut game = game_in(drawn(&["SE "]));
    game.tick(500);
    press(&mut game, "hE");
    game.tick(500);
    assert_eq!(["E", "u", "f"].map(|letter| press(&mut game, letter)), [Effect::Nothing; 3]);
    assert_eq!((game.elapsed_ms(), game.moves()), (500, 1));
    let again = game.restarted();
    assert_eq!(
        (again.elapsed_ms(), again.moves(), again.is_hinted(), again.par()),
        (0, 0, false, Some(1))
    );
}

/// The maze, with a dot on each block in `cells`.
fn dotted(maze: &Maze, cells: &HashSet<Cell>) -> Vec<String> {
    let symbol = |row, col| match maze.locate((row, col)) {
        Ok(cell) if cells.contains(&cell) => '.',
        Ok(_) => ' ',
        Err(_) => '#',
    };
    (0..maze.grid().rows())
        .map(|row| (0..maze.grid().cols()).map(|col| symbol(row, col)).collect())
        .collect()
}

#[test]
fn at_night_one_sees_down_passages_and_remembers() {
    let mut maze = drawn(&["S    ", "## # ", "E  # "]);
    maze.set_night(true);
    let mut game = game_in(maze);
    assert_eq!(dotted(game.maze(), game.seen()), [".....", "##.#.", "   # "]);
    press(&mut game, "EESuuu");
    assert_eq!(dotted(game.maze(), game.seen()), [".....", "##.#.", " ..# "]);
    assert!(!game.has_seen(game.maze().goals()[0]));
}

#[test]
fn at_night_one_sees_across_a_room_but_not_through_its_wall() {
    let maze = drawn(&["S    # ", "     # ", "     # ", "     # ", "#### # ", "E      "]);
    let seen = dotted(&maze, &sight::in_sight(&maze, maze.start()));
    assert_eq!(seen[..4], [".....# "; 4]);
    assert!(seen[5].starts_with("    "));
}
