//! Runs, replays and ghosts.

use mazewing_core::ErrorKind;
use mazewing_game::{Game, Origin, Replay, Run};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::play::{assert_same, drawn, every_kind, finish, game_from, game_in, press, wander, won};
use crate::player::game_of;

fn text_of(game: &Game) -> String {
    String::from_utf8(Run::of(game).unwrap().to_bytes()).unwrap()
}

fn open(text: &str) -> Result<Game, ErrorKind> {
    Run::from_bytes(text.as_bytes()).and_then(|run| game_of(&run)).map_err(|error| error.kind())
}

#[test]
fn a_run_passed_on_as_a_file_replays_the_same_game() {
    for mut game in every_kind(6).into_iter().map(game_in) {
        wander(&mut game, 60, 1);
        press(&mut game, "h");
        assert_eq!(Run::of(&game), None);
        finish(&mut game, 130);

        let bytes = Run::of(&game).unwrap().to_bytes();
        let run = Run::from_bytes(&bytes).unwrap();
        assert!(Run::is_in(&bytes) && run.is_for(&game) && run.time_ms() == game.elapsed_ms());
        let mut replay = Replay::new(run.clone(), &game_of(&run).unwrap());
        replay.seek(run.time_ms());
        assert_same(replay.game(), &game);
    }
}

#[test]
fn a_ghost_is_where_the_player_was_at_any_time_in_any_order() {
    let game = won(game_from(Origin::Journey(12)), 100);
    let mut replay = Replay::new(Run::of(&game).unwrap(), &game);
    for time in [0, 99, 100, 1250, 350, 350, u32::MAX, 0, 700] {
        replay.seek(time);
        assert_eq!(
            replay.game().here(),
            game.path()[(time / 100).min(game.moves()) as usize],
            "at {time}"
        );
    }
}

#[test]
fn a_run_cannot_claim_another_level() {
    let text = text_of(&won(game_from(Origin::Journey(1)), 100));
    assert_eq!(open(&text).unwrap().origin(), &Origin::Journey(1));
    assert_eq!(
        open(&text.replace("journey:1", "journey:60")).unwrap().origin(),
        &Origin::Journey(1)
    );
    assert!(!Run::from_bytes(text.as_bytes()).unwrap().is_for(&game_from(Origin::Journey(2))));
}

#[test]
fn a_run_that_breaks_the_rules_is_refused() {
    let text = text_of(&won(game_in(drawn(&["kSGE"])), 5));
    let honest = "5c5a5a5a";
    assert!(text.contains(honest));
    let skips_the_key = "5a5a";
    for moves in [
        skips_the_key,
        "5c5a5a",
        "5c5a5a5a5a",
        "5d",
        "",
        "c",
        "5c5",
        "5z",
        "5é",
        "4294967295c5a5a5a",
    ] {
        assert_eq!(open(&text.replace(honest, moves)).err(), Some(ErrorKind::Malformed), "{moves}");
    }
    assert_eq!(open(&text.replace("run 1", "run 3")).err(), Some(ErrorKind::TooNew));
    assert!(!Run::is_in(b"5 5\n#####"));
}

#[test]
fn a_run_survives_a_mail_program() {
    let text = text_of(&won(game_from(Origin::Journey(1)), 100));
    assert_eq!(
        open(&format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"))).unwrap().origin(),
        &Origin::Journey(1)
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_mangled_run_is_refused_or_still_wins(at: prop::sample::Index, byte: u8) {
        let mut bytes = text_of(&won(game_from(Origin::Journey(31)), 100)).into_bytes();
        *at.get_mut(&mut bytes) = byte;
        if let Ok((game, run)) = Run::from_bytes(&bytes).and_then(|run| Ok((game_of(&run)?, run))) {
            let mut replay = Replay::new(run, &game);
            replay.seek(u32::MAX);
            prop_assert!(replay.game().is_won());
        }
    }
}
