//! Every way into a maze.

use jiff::civil::date;
use mazewing_core::internal::out_of_memory;
use mazewing_core::{ErrorKind, Recipe};
use mazewing_game::{GameLoader, MemoryStorage, Origin, Progress, Run, Source, System, daily};

use crate::player::{Player, SYSTEM, load};

fn origin_of(text: &str) -> Option<Result<Origin, ErrorKind>> {
    let loaded = Source::from_text(text, SYSTEM.today)?.and_then(load);
    Some(loaded.map(|new| new.game.origin().clone()).map_err(|error| error.kind()))
}

#[test]
fn links_lines_and_codes_are_read_as_people_pass_them_on() {
    let today = Origin::Daily((SYSTEM.today)());
    let code = Recipe::new(5, 5).seed(3).code().unwrap();
    for (text, origin) in [
        ("daily", today.clone()),
        (" Daily. ", today.clone()),
        ("https://example.org/index.html#daily", today.clone()),
        ("see (http://localhost:8080/#daily).", today),
        ("https://example.org/#daily%3A2026-05-06", Origin::Daily(date(2026, 5, 6))),
        ("Try journey:12!", Origin::Journey(12)),
        (&code.to_lowercase(), Origin::Made),
        (&format!("{} {}", &code[..6], &code[6..]), Origin::Made),
        (&format!("https://example.org/#{}%20{}", &code[..6], &code[6..]), Origin::Made),
        (&format!("my daily walk, 0:42, code:{code}."), Origin::Made),
    ] {
        assert_eq!(origin_of(text), Some(Ok(origin)), "{text}");
    }
    assert_eq!(origin_of("journey:999"), Some(Err(ErrorKind::Invalid)));
    assert_eq!(
        origin_of(&format!("here: {}", &code[..code.len() - 1])),
        Some(Err(ErrorKind::Malformed))
    );
    assert_eq!([origin_of("#####\n#S E#\n#####"), origin_of("hello")], [None, None]);
}

#[test]
fn the_bare_code_of_a_daily_maze_counts_for_its_day_and_no_other_code_does() {
    let code_of = |day| daily::maze(day).unwrap().code().unwrap();
    for day in [date(2027, 1, 30), date(2027, 1, 31), date(2027, 2, 1)] {
        assert_eq!(origin_of(&code_of(day)), Some(Ok(Origin::Daily(day))));
    }
    let old = code_of(date(2027, 1, 24));
    assert_eq!(origin_of(&format!("Daily maze 2027-01-31 {old}")), Some(Ok(Origin::Made)));

    let line = format!("Mazewing Daily maze 2027-01-31 ★★★ 0:42 {}", code_of(date(2027, 1, 31)));
    let mut player = Player::new(
        &MemoryStorage::default(),
        Source::from_text(&line, SYSTEM.today).unwrap().unwrap(),
    );
    player.advance(usize::MAX);
    assert_eq!(player.profile.records().streak(date(2027, 1, 31)), 1);
}

#[test]
fn a_vast_maze_meets_the_memory_check_and_is_made_in_slices_however_it_arrives() {
    let recipe = Recipe::new(20_000, 20_000);
    let code = recipe.code().unwrap();
    let run =
        format!("mazewing run 1\n{{\"code\":\"{code}\",\"origin\":\"made\",\"moves\":\"5a\"}}");
    let save = run
        .replace(
            "run 1\n{\"code\":",
            "save 1\n{\"size\":[1,1],\"elapsed_ms\":0,\"maze\":{\"code\":",
        )
        .replace(",\"origin", "},\"origin");
    let storage = MemoryStorage::default();
    storage.files().insert("save".into(), save.into());
    let saved = crate::profile::open(&storage).saved_games().remove(0);
    let short_of_memory = System { check_memory: |bytes| Err(out_of_memory(bytes)), ..SYSTEM };
    for source in [
        recipe.into(),
        Source::Code(code, Origin::File("vast.txt".into())),
        Source::Run(Run::from_bytes(run.as_bytes()).unwrap()),
        Source::Saved(saved.into()),
    ] {
        let refused = GameLoader::new(source.clone(), short_of_memory).finish();
        assert_eq!(refused.unwrap_err().kind(), ErrorKind::Memory);
        let mut loader = GameLoader::new(source, SYSTEM);
        assert!((0..2).all(|_| loader.advance(&Progress::default()).is_none()));
    }
}
