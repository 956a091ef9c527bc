//! Files of each stored version stay readable for ever. Add fixtures; never change one.

use std::fs;
use std::path::Path;

use jiff::civil::date;
use mazewing_core::{Key, Recipe};
use mazewing_game::{
    Best, Control, Language, Look, MemoryStorage, Origin, Profile, Records, Replay, Run,
};

use crate::profile::open;

fn profile_in(folder: &str) -> Profile {
    let storage = MemoryStorage::default();
    for file in
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(folder))
            .unwrap()
    {
        let file = file.unwrap();
        storage
            .files()
            .insert(file.file_name().into_string().unwrap(), fs::read(file.path()).unwrap());
    }
    open(&storage)
}

#[test]
fn settings_of_version_1() {
    let mut profile = profile_in("version-1");
    let settings = profile.settings();
    assert_eq!((settings.language, settings.look), (Some(Language::Chinese), Look::HighContrast));
    assert_eq!((settings.scale_percent, settings.speed_percent), (150, 75));
    let switches = [
        settings.fly_by_default,
        settings.trail,
        settings.ghost,
        settings.reduced_motion,
        settings.muted,
    ];
    assert_eq!(switches, [true, false, false, true, true]);
    assert_eq!(
        (settings.keys(Control::NextTurn), settings.keys(Control::Flag)),
        (vec!["G", "H"], vec![])
    );
    assert_eq!(profile.take_notices(), []);
}

#[test]
fn records_and_a_best_run_of_version_1() {
    let mut profile = profile_in("version-1");
    let records = profile.records();
    assert_eq!(
        (records.iter().count(), records.stars(1), records.streak(date(2027, 1, 31))),
        (4, 3, 1)
    );
    let daily = records.of(Origin::Daily(date(2027, 1, 31))).unwrap();
    assert_eq!(
        (daily.moves.hinted, daily.time, daily.stars),
        (true, Best { hinted: true, value: 100 * daily.moves.value }, 2)
    );
    let recipe = Recipe::new(4, 6);
    assert!(records.get(&Records::key_for(&recipe)).is_some());
    assert!(records.iter().any(|(_, record)| record.origin == Origin::File("迷宫 1.txt".into())));
    assert_eq!(
        profile.best_run("journey:1").unwrap().new_game().unwrap().origin(),
        &Origin::Journey(1)
    );
}

#[test]
fn a_save_and_a_draft_of_version_1() {
    let mut profile = profile_in("version-1");
    let game = profile.saved().unwrap().resume().unwrap();
    assert_eq!((game.moves(), game.elapsed_ms(), game.flags().len()), (3, 2500, 1));
    assert!(game.holds(Key::Star) && game.is_hinted() && game.can_redo());
    let draft = profile.draft().unwrap();
    assert_eq!((&draft.maze, &draft.route[..]), (game.maze(), game.path()));
    assert_eq!(draft.stencil.map(|stencil| stencil.open_count()), Some(5));
}

#[test]
fn a_save_with_its_maze_in_a_file_of_version_1() {
    let game = profile_in("version-1-large-maze").saved().unwrap().resume().unwrap();
    assert_eq!((game.maze().grid().rows(), game.maze().grid().cols(), game.moves()), (501, 500, 3));
}

#[test]
fn a_run_of_version_1() {
    let run = Run::from_bytes(include_bytes!("../fixtures/version-1.mzrun")).unwrap();
    let mut replay = Replay::new(run.clone(), &run.new_game().unwrap());
    replay.seek(u32::MAX);
    let game = replay.game();
    assert_eq!(
        (game.is_won(), game.origin(), Some(game.moves())),
        (true, &Origin::Journey(51), game.par())
    );
}
