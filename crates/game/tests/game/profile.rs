//! Records, saves and settings, when storage works.

use std::collections::HashSet;
use std::sync::Arc;

use mazewing_core::{Maze, Recipe};
use mazewing_game::{
    Best, Control, Draft, Game, Look, MemoryStorage, Origin, Profile, Records, Settings, Slot,
    Standing,
};

use crate::play::{assert_same, every_kind, game_from, game_in, press, wander, won};
use crate::player::stored_games;

pub fn open(storage: &MemoryStorage) -> Profile {
    Profile::open(Box::new(storage.clone()))
}

pub fn level(number: u8) -> Game {
    game_from(Origin::Journey(number))
}

/// A game whose maze is too large for a share code.
pub fn large_game(gap: u32) -> Game {
    let mut game =
        game_in(Maze::from_blocks(501, 500, |row, col| row == 250 && col != gap).unwrap());
    press(&mut game, "ESE");
    assert_eq!(game.code(), None);
    game
}

fn names(storage: &MemoryStorage) -> Vec<String> {
    storage.files().keys().cloned().collect()
}

#[test]
fn looking_writes_nothing() {
    let storage = MemoryStorage::default();
    let mut profile = open(&storage);
    profile.change_settings(|settings| settings.trail = true);
    assert_eq!(
        (profile.saved_games(), profile.drawings(), profile.best_run("journey:1")),
        (vec![], vec![], None)
    );
    assert_eq!((names(&storage), profile.take_notices()), (vec![], vec![]));
}

#[test]
fn a_save_resumes_at_the_same_square_time_and_undo_history() {
    let storage = MemoryStorage::default();
    for mut game in every_kind(7).into_iter().map(game_in).chain([level(40), large_game(7)]) {
        wander(&mut game, 80, 2);
        press(&mut game, "huu");
        game.tick(1234);
        open(&storage).save_game(&mut Slot::default(), &game).unwrap();
        let mut resumed = stored_games(&mut open(&storage)).remove(0);
        assert_same(&resumed, &game);
        for letter in ["r", "r", "u", "u", "u"] {
            assert_eq!(
                (press(&mut resumed, letter), resumed.here()),
                (press(&mut game, letter), game.here())
            );
        }
    }
}

#[test]
fn a_large_maze_is_written_once_and_removed_with_its_last_save() {
    let storage = MemoryStorage::default();
    let mut game = large_game(7);
    let mut profile = open(&storage);
    let mut slots = [Slot::default(), Slot::default()];
    profile.save_game(&mut slots[0], &game).unwrap();
    let name = names(&storage).into_iter().find(|name| name.starts_with("saved-maze")).unwrap();
    storage.files().get_mut(&name).unwrap().clear();
    press(&mut game, "S");
    profile.save_game(&mut slots[1], &game).unwrap();
    profile.delete_game(&slots[0]).unwrap();
    assert!(storage.files()[&name].is_empty());
    profile.delete_game(&slots[1]).unwrap();
    assert!(names(&storage).is_empty());
}

#[test]
fn records_keep_the_best_of_each_figure_and_the_fastest_run() {
    let storage = MemoryStorage::default();
    let par = level(1).par().unwrap();
    let play = |opening: &str, pace_ms| {
        let mut game = level(1);
        press(&mut game, opening);
        open(&storage).record_win(&won(game, pace_ms))
    };
    let time = |pace_ms: u32| Best { hinted: false, value: pace_ms * par };
    assert_eq!(play("h", 10), Standing::First);
    assert_eq!(
        open(&storage).records().get("journey:1").unwrap().time,
        Best { hinted: true, value: 10 * par }
    );
    assert_eq!(play("", 300), Standing::FirstUnhinted, "any run without hints beats one with them");
    assert_eq!(play("", 200), Standing::BestTime(time(300)));
    assert_eq!(play("", 250), Standing::Unbeaten(time(200)));
    assert_eq!(play("h", 1), Standing::Unbeaten(time(200)));

    let mut profile = open(&storage);
    let record = profile.records().of(Origin::Journey(1)).unwrap();
    assert_eq!((record.time.value, record.moves.value, record.stars), (200 * par, par, 3));
    assert_eq!(profile.best_run("journey:1").unwrap().time_ms(), 200 * par);
}

#[test]
fn mazes_of_one_recipe_share_a_record() {
    let key = |recipe: Recipe| Records::key_of(&game_in(recipe.generate().unwrap()));
    let recipe = Recipe::new(6, 8);
    assert_eq!(key(recipe.clone().seed(1)), key(recipe.clone().seed(2)));
    assert_eq!(
        Records::recipe_of(&key(recipe.clone().seed(1))).map(|found| (found.rows, found.cols)),
        Some((6, 8))
    );
    assert_ne!(key(recipe.clone()), key(recipe.night(true)));
    assert_ne!(Records::key_of(&large_game(1)), Records::key_of(&large_game(2)));
}

#[test]
fn no_single_level_bars_the_journey() {
    let mut profile = open(&MemoryStorage::default());
    let unlocked = |records: &Records| {
        (1..=60).filter(|&level| records.is_unlocked(level)).collect::<Vec<_>>()
    };
    assert_eq!((unlocked(profile.records()), profile.records().next_level()), (vec![1], 1));
    profile.record_win(&won(level(1), 100));
    profile.record_win(&won(level(3), 100));
    assert_eq!(
        (unlocked(profile.records()), profile.records().next_level()),
        (vec![1, 2, 3, 4, 5], 2)
    );
    assert_eq!(profile.records().journey_totals(), (2, 6));
}

#[test]
fn two_windows_lose_no_record_and_no_setting() {
    let storage = MemoryStorage::default();
    let mut one = open(&storage);
    let mut other = open(&storage);
    one.record_win(&won(level(1), 100));
    other.record_win(&won(level(2), 100));
    assert!(matches!(other.record_win(&won(level(1), 900)), Standing::Unbeaten(_)));
    one.refresh_records();
    assert_eq!([one.records(), other.records()], [open(&storage).records(); 2]);
    assert_eq!(one.records().journey_totals().0, 2);

    one.change_settings(|settings| settings.bind(Control::Flag, "B"));
    other.change_settings(|settings| settings.look = Look::Dark);
    one.change_settings(|settings| settings.muted = true);
    let settings = open(&storage).settings().clone();
    assert_eq!(
        (settings.control_for("B"), settings.look, settings.muted),
        (Some(Control::Flag), Look::Dark, true)
    );
}

#[test]
fn a_setting_out_of_range_is_never_stored() {
    let storage = MemoryStorage::default();
    open(&storage)
        .change_settings(|settings| (settings.scale_percent, settings.speed_percent) = (900, 0));
    let mut profile = open(&storage);
    assert_eq!((profile.settings().scale_percent, profile.settings().speed_percent), (200, 50));
    assert_eq!(profile.take_notices(), []);
}

#[test]
fn a_key_has_one_meaning_however_keys_are_bound() {
    let mut settings = Settings::default();
    for (control, key) in
        [(Control::Flag, "G"), (Control::Undo, "W"), (Control::Redo, "W"), (Control::Up, "Tab")]
    {
        settings.bind(control, key);
        let keys: Vec<&str> =
            Control::ALL.iter().flat_map(|&control| settings.keys(control)).collect();
        assert_eq!(keys.iter().collect::<HashSet<_>>().len(), keys.len());
        assert_eq!((settings.control_for(key), settings.keys(control)[0]), (Some(control), key));
    }
    settings.reset_keys();
    assert_eq!(settings, Settings::default());
}

#[test]
fn a_draft_is_kept_until_it_is_deleted() {
    let storage = MemoryStorage::default();
    let mut slot = Slot::default();
    for maze in every_kind(8).into_iter().map(Arc::new).chain([large_game(7).maze().clone()]) {
        let route = maze.shortest_route().unwrap().unwrap().cells().collect();
        let draft = Draft { stencil: maze.is_blocks().then(|| maze.clone()), maze, route };
        open(&storage).save_drawing(&mut slot, &draft).unwrap();
        assert_eq!(open(&storage).drawings().remove(0).work.draft, draft);
    }
    open(&storage).delete_drawing(&slot).unwrap();
    assert!(names(&storage).is_empty());
}
