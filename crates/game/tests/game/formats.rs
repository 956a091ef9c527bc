//! Files of each stored version stay readable for ever. Add fixtures; never change one.

use std::fs;
use std::path::Path;

use jiff::civil::date;
use mazewing_core::{Key, Recipe};
use mazewing_game::{
    Backup, Best, Control, Language, Look, MemoryStorage, Origin, Profile, Records, Replay, Run,
    Slot, Source,
};

use crate::player::{Player, game_of, stored_games};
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
        game_of(&profile.best_run("journey:1").unwrap()).unwrap().origin(),
        &Origin::Journey(1)
    );
}

#[test]
fn a_save_and_a_draft_of_version_1() {
    let mut profile = profile_in("version-1");
    let game = stored_games(&mut profile).remove(0);
    assert_eq!((game.moves(), game.elapsed_ms(), game.flags().len()), (3, 2500, 1));
    assert!(game.holds(Key::Star) && game.is_hinted() && game.can_redo());
    let draft = profile.drawings().remove(0).work.draft;
    assert_eq!((&draft.maze, &draft.route[..]), (game.maze(), game.path()));
    assert_eq!(draft.stencil.map(|stencil| stencil.open_count()), Some(5));
}

#[test]
fn a_save_with_its_maze_in_a_file_of_version_1() {
    let game = stored_games(&mut profile_in("version-1-large-maze")).remove(0);
    assert_eq!((game.maze().grid().rows(), game.maze().grid().cols(), game.moves()), (501, 500, 3));
}

#[test]
fn a_run_of_version_1() {
    let run = Run::from_bytes(include_bytes!("../fixtures/version-1.mzrun")).unwrap();
    let mut replay = Replay::new(run.clone(), &game_of(&run).unwrap());
    replay.seek(u32::MAX);
    let game = replay.game();
    assert_eq!(
        (game.is_won(), game.origin(), Some(game.moves())),
        (true, &Origin::Journey(51), game.par())
    );
}

#[test]
fn the_one_save_and_the_one_draft_of_version_1_join_the_collection() {
    let mut profile = profile_in("version-1");
    let game = stored_games(&mut profile).remove(0);
    let mut drawing = profile.drawings().remove(0);
    profile
        .save_drawing(&mut Slot::default(), &crate::profile::level(1).maze().clone().into())
        .unwrap();
    drawing.work.draft.route = Default::default();
    profile.save_drawing(&mut drawing.slot, &drawing.work.draft).unwrap();
    let mut player = Player::of(profile, Source::Maze(game.maze().clone(), Origin::Made));
    assert_eq!(player.game().moves(), 3);
    player.play("zp");
    let moves: Vec<u32> =
        stored_games(&mut player.profile).iter().map(|game| game.moves()).collect();
    assert_eq!((moves, player.profile.drawings().len()), (vec![2], 2));
}

#[test]
fn a_save_and_a_draft_of_version_2_and_a_backup_of_version_1() {
    let mut restored = open(&MemoryStorage::default());
    restored
        .restore(&Backup::from_bytes(include_bytes!("../fixtures/version-1.mzbackup")).unwrap())
        .unwrap();
    assert_eq!(restored.records().stars(1), 3);
    for mut profile in [profile_in("version-2"), restored] {
        let label = profile.saved_games().remove(0).work.label;
        assert_eq!(
            (label.title.as_deref(), label.changed_ms),
            (Some("周日 walk"), 1_798_761_600_000)
        );
        let game = stored_games(&mut profile).remove(0);
        assert_eq!((game.moves(), game.elapsed_ms(), game.holds(Key::Star)), (3, 2500, true));
        let drawing = profile.drawings().remove(0).work;
        assert_eq!(
            (drawing.label.title.as_deref(), &drawing.draft.route[..]),
            (Some("For Ada"), game.path())
        );
        let player = Player::of(profile, Source::Maze(game.maze().clone(), Origin::Made));
        assert_eq!(player.game().moves(), 3, "it is found by its name");
    }
}

#[test]
fn settings_records_runs_and_mazes_with_rules_of_version_2() {
    let mut profile = profile_in("version-2-rules");
    assert_eq!(profile.settings().keys(Control::Wait)[0], "J");
    let records = profile.records();
    assert_eq!((records.stars(86), records.puzzle_streak(date(2027, 2, 3))), (3, 1));

    let run = profile.best_run("journey:86").unwrap();
    let mut replay = Replay::new(run.clone(), &game_of(&run).unwrap());
    replay.seek(u32::MAX);
    assert_eq!((replay.game().is_won(), replay.game().moves()), (true, 44));

    let mut games = stored_games(&mut profile);
    games.sort_by_key(|game| game.moves());
    let large = games[0].maze();
    assert_eq!((large.grid().rows(), large.cost(large.goals()[0])), (501, 9));
    assert_eq!((games[1].origin(), games[1].moves()), (&Origin::Journey(90), 9));
    assert_eq!(&profile.drawings()[0].work.draft.maze, games[1].maze());
    assert_eq!(profile.take_notices(), []);
}
