//! Games and drawings in two windows, and in a backup: nothing is lost.

use std::sync::Arc;

use mazewing_core::internal::mix;
use mazewing_core::{ErrorKind, Recipe};
use mazewing_game::{
    Backup, Draft, Game, Input, Look, MemoryStorage, Move, Restored, Slot, Source,
};

use crate::play::{aimless_move, assert_same, won};
use crate::player::{Player, level, stored_games};
use crate::profile::{large_game, open};

fn sketch(seed: u64) -> Draft {
    Arc::new(Recipe::new(4, 4).seed(seed).generate().unwrap()).into()
}

#[test]
fn a_window_that_is_behind_neither_resumes_nor_writes_the_older_game() {
    let storage = MemoryStorage::default();
    let mut first = Player::new(&storage, level(5));
    first.advance(3);
    first.leave();
    let listed = open(&storage).saved_games().remove(0);
    let mut behind = Player::new(&storage, level(5));
    first.advance(4);
    first.leave();
    behind.play("...p");
    assert_eq!(Player::new(&storage, Source::Saved(listed.into())).game().moves(), 7);
    assert_eq!(stored_games(&mut open(&storage)).iter().map(Game::moves).collect::<Vec<_>>(), [7]);
}

#[test]
fn two_windows_that_play_one_game_differently_keep_both() {
    let storage = MemoryStorage::default();
    Player::new(&storage, level(5)).play("gp");
    let [mut one, mut other] = [0; 2].map(|_| Player::new(&storage, level(5)));
    one.advance(2);
    one.leave();
    other.play("hp");
    let stored = stored_games(&mut open(&storage));
    assert_eq!(stored.len(), 2);
    assert_same(&stored[0], other.game());
    assert_same(&stored[1], one.game());
}

#[test]
fn a_name_lasts_through_play_and_a_delete_spares_what_has_changed() {
    let storage = MemoryStorage::default();
    let mut player = Player::new(&storage, level(5));
    player.play("gp");
    let mut list = open(&storage);
    let listed = list.saved_games().remove(0).slot;
    list.rename_game(&listed, "  Sunday\u{1b} walk ").unwrap();
    player.advance(2);
    player.leave();
    list.delete_game(&listed).unwrap();
    let games = list.saved_games();
    assert_eq!((games.len(), games[0].work.label.title.as_deref()), (1, Some("Sunday walk")));
    list.delete_game(&games[0].slot).unwrap();
    assert!(storage.files().is_empty());
}

#[test]
fn a_backup_carries_everything_and_merges_without_doubling() {
    let home = MemoryStorage::default();
    let mut player = Player::new(&home, level(5));
    player.advance(6);
    player.leave();
    let profile = &mut player.profile;
    profile.save_game(&mut Slot::default(), &large_game(7)).unwrap();
    profile.record_win(&won(crate::profile::level(1), 100));
    profile.record_win(&won(crate::profile::level(2), 900));
    profile.save_drawing(&mut Slot::default(), &sketch(1)).unwrap();
    profile.save_choices("print", &"a title").unwrap();
    profile.change_settings(|settings| settings.look = Look::Dark);
    let backup = Backup::from_bytes(&profile.backup().to_bytes()).unwrap();

    let empty = MemoryStorage::default();
    assert_eq!(open(&empty).restore(&backup), Ok(Restored { games: 2, drawings: 1, records: 2 }));
    assert_eq!(open(&empty).backup(), backup);

    let away = MemoryStorage::default();
    let mut earlier = Player::new(&away, level(5));
    earlier.advance(2);
    earlier.leave();
    let profile = &mut earlier.profile;
    profile.record_win(&won(crate::profile::level(2), 50));
    profile.save_drawing(&mut Slot::default(), &sketch(2)).unwrap();
    profile.change_settings(|settings| settings.look = Look::Classic);
    assert_eq!(profile.restore(&backup), Ok(Restored { games: 2, drawings: 1, records: 1 }));
    assert_eq!(profile.restore(&backup), Ok(Restored::default()));
    let mut moves: Vec<u32> = stored_games(profile).iter().map(Game::moves).collect();
    moves.sort();
    assert_eq!(
        (moves, profile.drawings().len(), profile.settings().look),
        (vec![3, 6], 2, Look::Classic)
    );
    let par = crate::profile::level(2).par().unwrap();
    assert_eq!(profile.best_run("journey:2").unwrap().time_ms(), 50 * par);
    assert_eq!(profile.choices::<String>("print").as_deref(), Some("a title"));
}

#[test]
fn a_backup_cannot_name_a_file_and_a_bad_one_says_why() {
    let home = MemoryStorage::default();
    open(&home).save_choices("print", &1).unwrap();
    let text = String::from_utf8(open(&home).backup().to_bytes()).unwrap();
    let away = MemoryStorage::default();
    open(&away)
        .restore(&Backup::from_bytes(text.replace("\"print\"", "\"../../x\"").as_bytes()).unwrap())
        .unwrap();
    assert_eq!(Vec::from_iter(away.files().keys()), ["records"]);
    let refusal = |text: &str| {
        Backup::from_bytes(text.as_bytes())
            .map(drop)
            .map_err(|error| (error.kind(), error.to_string()))
    };
    assert_eq!(refusal(&text[..40]), Err((ErrorKind::Malformed, "this backup is damaged".into())));
    assert_eq!(refusal(&text.replace("backup 1", "backup 9")).unwrap_err().0, ErrorKind::TooNew);
    assert!(refusal("#S E#").unwrap_err().1.contains("not a backup"));
}

/// A running program, and the drawing that it has open.
struct Instance {
    player: Player,
    drawing: (Slot, Option<Draft>),
}

impl Instance {
    fn start(storage: &MemoryStorage, number: u8) -> Self {
        Self { player: Player::new(storage, level(number)), drawing: Default::default() }
    }
}

/// The model is two lists of all that was ever made. Only its maker takes a thing off: by going on
/// from it, by winning it or by restarting it.
#[test]
fn random_work_in_two_windows_that_are_killed_and_restarted_loses_nothing() {
    let is_start_of = |earlier: &Game, later: &Game| {
        earlier.maze() == later.maze() && later.log().starts_with(earlier.log())
    };
    for seed in 0..40u64 {
        let storage = MemoryStorage::default();
        let mut instances = [1, 2].map(|number| Instance::start(&storage, number));
        let mut games: Vec<Game> = Vec::new();
        let mut drawings: Vec<Draft> = Vec::new();
        for step in 0..60 {
            let draw = mix(seed << 32 | step);
            let Instance { player, drawing } = &mut instances[(draw >> 8) as usize % 2];
            let number = 1 + (draw >> 16) as u8 % 2;
            match draw % 16 {
                0 => *player = Player::new(&storage, level(number)),
                1 => instances[(draw >> 8) as usize % 2] = Instance::start(&storage, number),
                2 => {
                    games.retain(|game| !is_start_of(game, player.game()));
                    player.controller.restart(player.now, &mut player.profile);
                }
                3 => *drawing = Default::default(),
                4 => {
                    if let Some(entry) =
                        player.profile.drawings().into_iter().nth(usize::from(number) - 1)
                    {
                        *drawing = (entry.slot, Some(entry.work.draft));
                    }
                }
                5..=7 => {
                    let draft = sketch(draw);
                    drawings.retain(|earlier| Some(earlier) != drawing.1.as_ref());
                    player.profile.save_drawing(&mut drawing.0, &draft).unwrap();
                    drawing.1 = Some(draft.clone());
                    drawings.push(draft);
                }
                _ if player.game().is_won() => {}
                choice => {
                    player.wait(draw >> 56);
                    match aimless_move(player.game(), draw) {
                        _ if choice == 15 => player.advance(6),
                        Move::Go(way) => drop(player.send(Input::Walk(vec![way]))),
                        _ => drop(player.send(Input::Flag)),
                    }
                    player.leave();
                    games.retain(|game| !is_start_of(game, player.game()));
                    games.extend((!player.game().is_won()).then(|| player.game().clone()));
                }
            }
            let mut later = open(&storage);
            let stored = stored_games(&mut later);
            for game in &games {
                assert!(
                    stored.iter().any(|stored| is_start_of(game, stored)),
                    "seed {seed}, step {step}: a game is lost"
                );
            }
            let stored = later.drawings();
            for draft in &drawings {
                assert!(
                    stored.iter().any(|entry| entry.work.draft == *draft),
                    "seed {seed}, step {step}: a drawing is lost"
                );
            }
            assert_eq!(later.take_notices(), []);
        }
    }
}
