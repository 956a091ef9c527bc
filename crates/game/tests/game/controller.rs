//! Scripted games against the controller. Every front end plays through it.

use mazewing_core::{Item, Key, Recipe};
use mazewing_game::{
    Best, Direction, Effect, Event, Input, Language, MemoryStorage, Origin, Source, Standing, Text,
    next, result_line,
};

use crate::play::drawn;
use crate::player::{Player, SYSTEM, level, stored_games};

fn maze(rows: &[&str]) -> Source {
    Source::Maze(drawn(rows).into(), Origin::Made)
}

fn bend() -> Source {
    maze(&["S  #  ", "## # #", "     E"])
}

fn hinted_places(player: &Player) -> Vec<(u32, u32)> {
    let grid = player.game().maze().grid();
    let cells = player.controller.hint().map_or(&[][..], |line| line.cells());
    cells.iter().rev().map(|&cell| (grid.position(cell).row, grid.position(cell).col)).collect()
}

#[test]
fn the_clock_runs_from_the_opening_and_stands_in_a_pause_under_a_cover_and_in_sleep() {
    let mut player = Player::new(&MemoryStorage::default(), bend());
    player.play("...");
    assert_eq!(player.game().elapsed_ms(), 3000, "studying the maze is not free");
    player.play("p.....d.");
    assert_eq!(player.game().elapsed_ms(), 4000);
    player.controller.set_covered(true, player.now);
    player.play("...");
    player.controller.set_covered(false, player.now);
    player.wait(3_600_000);
    assert_eq!(player.game().elapsed_ms(), 6000);
    player.play("dssddd....");
    assert_eq!((player.game().is_won(), player.game().elapsed_ms()), (true, 6000));
}

#[test]
fn steps_flights_and_bumps_each_tell_what_happened() {
    let mut player = Player::new(&MemoryStorage::default(), maze(&["S k#  ", "## # #", "   G E"]));
    assert_eq!(player.controller.take_events(), [Event::Began]);
    assert_eq!(player.play("w"), [Event::Bumped(Direction::Up)]);
    assert_eq!(player.play("D"), [Event::Acted(Effect::Moved(Some(Item::Key(Key::Star))))]);
    assert_eq!(player.play("pS"), [Event::Paused(false), Event::Acted(Effect::Moved(None))]);
    assert_eq!(player.game().moves(), 4);
    assert_eq!(player.play("Dd"), [Event::Acted(Effect::Won)]);
    assert_eq!(player.play("a"), []);
}

#[test]
fn the_next_turn_stops_at_something_to_gather() {
    let mut player = Player::new(&MemoryStorage::default(), maze(&["n  S  E"]));
    assert_eq!(player.play("h"), [Event::Hint(Direction::Left)]);
    assert_eq!(hinted_places(&player), [(0, 3), (0, 2), (0, 1), (0, 0)]);
    assert_eq!((player.play("a").len(), hinted_places(&player).len()), (1, 3));
    assert_eq!((player.play("d").len(), hinted_places(&player).len()), (1, 0));
}

#[test]
fn the_route_follows_the_player_and_an_undo_that_drops_a_key() {
    let mut player = Player::new(&MemoryStorage::default(), maze(&["kSGE"]));
    player.play(" a");
    assert_eq!(hinted_places(&player), [(0, 0), (0, 1), (0, 2), (0, 3)]);
    player.play("z");
    assert_eq!(hinted_places(&player), [(0, 1), (0, 0), (0, 1), (0, 2), (0, 3)]);
    player.play(" ");
    assert_eq!((hinted_places(&player), player.game().is_hinted()), (vec![], true));
}

#[test]
fn a_large_maze_is_searched_on_the_side_while_the_player_moves() {
    let mut player = Player::new(&MemoryStorage::default(), Recipe::new(600, 600).into());
    player.play(" ");
    player.advance(5);
    while player.controller.hint().is_none() {
        player.wait(1);
    }
    assert_eq!(hinted_places(&player).len() as u32, player.game().par().unwrap() - 5 + 1);
}

#[test]
fn a_hint_that_has_nothing_to_show_costs_nothing() {
    let mut player = Player::new(&MemoryStorage::default(), maze(&["S #E"]));
    assert_eq!(player.play(" "), [Event::NoRoute]);
    assert!(!player.game().is_hinted() && !player.controller.shows_route());
}

#[test]
fn each_maze_keeps_its_game_and_opening_it_resumes() {
    let storage = MemoryStorage::default();
    for (number, moves) in [(2, 5), (3, 1)] {
        let mut player = Player::new(&storage, level(number));
        player.advance(moves);
        player.leave();
    }
    for script in ["h", " ", "g"] {
        Player::new(&storage, level(4)).play(script);
    }
    Player::new(&storage, level(5)).play("...p");
    let mut player = Player::new(&storage, level(2));
    assert_eq!(player.controller.take_events(), [Event::Resumed]);
    assert_eq!((player.game().moves(), player.game().elapsed_ms()), (5, 500));
    let stored: Vec<_> =
        stored_games(&mut player.profile).iter().map(|game| game.origin().clone()).collect();
    assert_eq!(stored, [4, 3, 2].map(Origin::Journey));
    assert!(
        Player::new(&storage, level(4)).game().is_hinted(),
        "reopening does not take a hint back"
    );
}

#[test]
fn a_restart_and_a_win_each_forget_their_own_game_and_no_other() {
    let storage = MemoryStorage::default();
    Player::new(&storage, bend()).play("dp");
    let mut player = Player::new(&storage, level(1));
    player.advance(2);
    player.controller.restart(player.now, &mut player.profile);
    assert_eq!((player.game().moves(), player.profile.saved_games().len()), (0, 1));
    player.advance(usize::MAX);
    player.leave();
    assert_eq!(stored_games(&mut player.profile)[0].origin(), &Origin::Made);
    assert_eq!((player.profile.saved_games().len(), player.profile.records().stars(1)), (1, 3));
}

#[test]
fn only_a_long_game_is_worth_a_question() {
    let asks = |script: &str| {
        let mut player = Player::new(&MemoryStorage::default(), bend());
        player.play(script);
        player.controller.is_worth_asking()
    };
    let wait = ".".repeat(20);
    assert_eq!(
        [asks("dd"), asks(&wait), asks(&format!("d{wait}")), asks(&"da".repeat(20))],
        [false, false, true, true]
    );
}

#[test]
fn a_win_is_told_as_it_compares() {
    let storage = MemoryStorage::default();
    let win = |script: &str| {
        let mut player = Player::new(&storage, bend());
        player.play(&format!("{script}ddssddd"));
        let win = *player.controller.win().unwrap();
        let remarks = win.remarks(
            player.game(),
            player.profile.records(),
            (SYSTEM.today)(),
            &Text::default(),
        );
        (win.standing, remarks.first().cloned().unwrap_or_default())
    };
    let best = |value| Best { hinted: false, value };
    assert_eq!(win("h.."), (Standing::First, String::new()));
    assert_eq!(
        win("da........."),
        (Standing::FirstUnhinted, "Your first win here without hints.".into())
    );
    assert_eq!(
        win("da....."),
        (Standing::BestTime(best(9000)), "A new best time. It was 0:09.".into())
    );
    assert_eq!(win("......").0, Standing::FewestMoves(best(9)));
    assert_eq!(
        win("h"),
        (Standing::Unbeaten(best(5000)), "Your best time without hints is 0:05.".into())
    );
}

#[test]
fn a_race_starts_afresh_and_leaves_the_saved_game_alone() {
    let storage = MemoryStorage::default();
    let mut winner = Player::new(&MemoryStorage::default(), bend());
    winner.play("d.dssddd");
    Player::new(&storage, bend()).play("ddp");
    let mut player =
        Player::new(&storage, Source::Run(mazewing_game::Run::of(winner.game()).unwrap()));
    assert_eq!((player.game().moves(), player.controller.ghost().unwrap().moves()), (0, 1));
    player.play("..ddssddd");
    assert_eq!(player.controller.win().unwrap().rival_ms, Some(1000));
    assert_eq!(stored_games(&mut player.profile)[0].moves(), 2);
}

#[test]
fn an_answer_shown_elsewhere_counts_as_a_hint_and_is_saved() {
    let storage = MemoryStorage::default();
    let mut player = Player::new(&storage, bend());
    player.play("p");
    player.send(Input::AnswerShown);
    assert!(player.controller.is_paused() && Player::new(&storage, bend()).game().is_hinted());
}

#[test]
fn a_shared_result_opens_its_maze_as_what_it_was() {
    let sources = [
        Source::Origin(Origin::Daily(jiff::civil::date(2026, 12, 1))),
        level(7),
        Recipe::new(5, 6).into(),
        bend(),
    ];
    for source in sources {
        let mut player = Player::new(&MemoryStorage::default(), source);
        player.advance(usize::MAX);
        for (site, language) in
            [None, Some("https://example.org/maze/")].into_iter().zip(Language::ALL)
        {
            let line = result_line(player.game(), site, &Text(language));
            assert!(site.is_none_or(|site| line.contains(&format!(" {site}#"))), "{line}");
            for pasted in [line.clone(), format!("{line}."), format!("Try this:\n{line}。好玩！")]
            {
                let friend = Player::new(
                    &MemoryStorage::default(),
                    Source::from_text(&pasted, SYSTEM.today).unwrap().unwrap(),
                );
                assert_eq!(
                    (friend.game().maze(), friend.game().origin()),
                    (player.game().maze(), player.game().origin()),
                    "{pasted}"
                );
            }
        }
    }
}

#[test]
fn what_comes_next_is_the_next_level_that_can_be_shown_or_a_maze_of_the_same_kind() {
    let game = |source| Player::new(&MemoryStorage::default(), source).game().clone();
    let after = |number| match next::after_win(&game(level(number)), 1, |level| level != 21) {
        Some(Source::Origin(origin)) => Some(origin),
        _ => None,
    };
    assert_eq!(
        [after(1), after(20), after(*mazewing_game::journey::LEVELS.end())],
        [Some(Origin::Journey(2)), Some(Origin::Journey(22)), None]
    );
    let recipe = Recipe::new(5, 6).keys(1);
    assert_eq!(
        next::another(&game(recipe.clone().into()), 9).unwrap().recipe(),
        Some(recipe.seed(9))
    );
    assert!(next::another(&game(level(1)), 9).is_none());
}
