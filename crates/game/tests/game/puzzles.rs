//! Play with ice, portals, the spider and terrain.

use std::collections::HashSet;

use jiff::civil::date;
use mazewing_core::internal::mix;
use mazewing_core::{Cell, Maze, Position};
use mazewing_game::{
    Effect, Event, Game, Input, Language, MemoryStorage, Move, Origin, Run, Source, Text,
};

use crate::play::{drawn, game_from};
use crate::player::{Player, game_of, level, stored_games};

/// Tries every move of a game, breadth first, without the engine's search.
pub fn fewest_moves_by_playing(game: &Game) -> Option<u32> {
    let mut seen = HashSet::new();
    let mut layer = vec![game.clone()];
    while !layer.is_empty() {
        if let Some(won) = layer.iter().find(|game| game.is_won()) {
            return Some(won.moves() - game.moves());
        }
        let successors = layer.iter().flat_map(|game| {
            moves_in(game).into_iter().map(|action| {
                let mut next = game.clone();
                next.apply(action);
                next
            })
        });
        let is_new = |game: &Game| {
            let mut gathered = game.gathered();
            gathered.sort();
            !game.is_caught() && seen.insert((game.here(), game.spider(), gathered))
        };
        layer = successors.filter(is_new).collect();
    }
    None
}

fn moves_in(game: &Game) -> Vec<Move> {
    game.maze().exits(game.here()).iter().map(Move::Go).chain([Move::Wait]).collect()
}

fn at(maze: &Maze, row: u32, col: u32) -> Cell {
    maze.grid().cell(Position::new(row, col)).unwrap()
}

fn player_in(maze: Maze) -> Player {
    Player::new(&MemoryStorage::default(), Source::Maze(maze.into(), Origin::Made))
}

/// The corridor at the top is ice, and slides past the way down to the goal.
fn one_way_slide() -> Maze {
    let mut maze = drawn(&["#######", "#S    #", "# # ###", "#   E##", "#######"]);
    for col in 2..=4 {
        maze.set_ice(at(&maze, 1, col), true).unwrap();
    }
    maze
}

#[test]
fn a_slide_is_one_move_and_one_undo() {
    let mut player = player_in(one_way_slide());
    let events = player.play("d");
    let maze = player.game().maze().clone();
    assert_eq!((player.game().here(), player.game().moves()), (at(&maze, 1, 5), 1));
    let spoken = events[0].describe(player.game(), &Text(Language::English));
    assert!(spoken.contains("4 cells"), "{spoken}");
    player.play("z");
    assert_eq!((player.game().here(), player.game().moves()), (maze.start(), 0));
}

#[test]
fn terrain_counts_toward_par_and_the_stars() {
    let mut maze = drawn(&["#####", "#S E#", "#   #", "#####"]);
    maze.set_cost(at(&maze, 1, 2), 9).unwrap();
    let mut wading = player_in(maze.clone());
    wading.play("dd");
    assert_eq!((wading.game().cost(), wading.game().par()), (10, Some(4)));
    let mut going_round = player_in(maze);
    going_round.play("sddw");
    assert_eq!(going_round.game().cost(), 4);
    assert!(wading.game().stars().count() < going_round.game().stars().count());
}

#[test]
fn one_key_steps_back_to_the_last_position_that_can_be_won() {
    let mut losses = 0;
    for number in [63, 65, 82, 83, 84, 85, 88] {
        for seed in 0..6 {
            let mut player = Player::new(&MemoryStorage::default(), level(number));
            let mut positions = vec![player.game().clone()];
            for step in 0..30 {
                let moves = moves_in(player.game());
                let input = match moves[mix(seed << 8 | step) as usize % moves.len()] {
                    Move::Go(way) => Input::Walk(vec![way]),
                    _ => Input::Wait,
                };
                player.send(input);
                if player.game().moves() as usize == positions.len() {
                    positions.push(player.game().clone());
                }
                if player.controller.is_lost() || player.game().is_won() {
                    break;
                }
            }
            if player.controller.is_lost() {
                losses += 1;
                assert_eq!(fewest_moves_by_playing(player.game()), None);
                let last = positions.iter().rfind(|game| fewest_moves_by_playing(game).is_some());
                player.send(Input::Undo);
                assert_eq!(player.game().moves(), last.unwrap().moves(), "level {number}");
                assert!(!player.controller.is_lost());
            }
        }
    }
    assert!(losses > 15, "{losses}");
}

#[test]
fn being_caught_is_told_at_once_and_ends_movement() {
    let mut maze = drawn(&["#######", "#S    #", "#E#####", "#######"]);
    maze.set_spider(Some(at(&maze, 1, 5))).unwrap();
    let mut player = player_in(maze);
    assert_eq!(player.play("t"), [Event::Acted(Effect::Waited)]);
    assert_eq!(player.play("t"), [Event::Acted(Effect::Caught)]);
    player.play("s");
    assert!(player.controller.is_lost() && !player.game().is_won());
    player.play("zs");
    assert!(player.game().is_won());
}

#[test]
fn a_puzzle_is_saved_and_its_run_replays_with_every_wait() {
    for number in [70, 80, 86, 90] {
        let storage = MemoryStorage::default();
        let mut player = Player::new(&storage, level(number));
        player.advance(12);
        player.leave();
        let stored = stored_games(&mut player.profile).remove(0);
        assert_eq!(
            (stored.path(), stored.spider()),
            (player.game().path(), player.game().spider())
        );

        let mut resumed = Player::new(&storage, level(number));
        resumed.advance(usize::MAX);
        let run = resumed.profile.best_run(&format!("journey:{number}")).unwrap();
        let bytes = run.to_bytes();
        assert!(bytes.starts_with(b"mazewing run 2\n"));
        let run = Run::from_bytes(&bytes).unwrap();
        let mut replay = mazewing_game::Replay::new(run.clone(), &game_of(&run).unwrap());
        replay.seek(u32::MAX);
        assert_eq!((replay.game().is_won(), replay.game().moves()), (true, resumed.game().moves()));
    }
}

#[test]
fn each_day_has_a_small_puzzle_whose_rule_changes_its_par() {
    for day in date(2027, 2, 1).series(jiff::Span::new().days(1)).take(14) {
        let game = game_from(Origin::Puzzle(day));
        let plain = game.maze().as_ref().clone().without_rules().par().unwrap();
        assert!(game.maze().has_rules() && game.maze().open_count() <= 72, "{day}");
        assert_eq!(fewest_moves_by_playing(&game), game.par(), "{day}");
        assert!(game.par().is_some() && game.par().map(u64::from) != plain, "{day}");
    }
}
