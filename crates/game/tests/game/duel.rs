//! Two players in one maze.

use std::time::Duration;

use mazewing_core::Shape;
use mazewing_game::{Direction, Duel, DuelPhase, Effect, Handicap};

use crate::oracle;

const GO: Duration = Duration::from_secs(3);

fn duel(shape: Shape, seed: u64, handicap: Handicap) -> Duel {
    Duel::new(Duel::recipe(shape, 9, seed), handicap, Duration::ZERO).unwrap()
}

fn run_to_the_goal(duel: &mut Duel, player: usize, now: Duration) {
    let game = duel.games()[player].clone();
    for (from, to) in game.best_route().unwrap().unwrap().steps() {
        let way = game.maze().way_between(from, to).unwrap();
        duel.steer(player, Direction::of(game.maze(), from, way), false, now);
    }
}

#[test]
fn both_start_apart_and_equally_far_from_the_goal_on_every_shape() {
    for &shape in Shape::ALL {
        for seed in 0..4 {
            let duel = duel(shape, seed, Handicap::default());
            let [first, second] = duel.games();
            assert_ne!(first.here(), second.here(), "{shape} {seed}");
            assert_eq!(oracle::par(first.maze()), oracle::par(second.maze()), "{shape} {seed}");
            let [mine, yours] = [first, second]
                .map(|game| game.best_route().unwrap().unwrap().cells().collect::<Vec<_>>());
            let apart = mine.iter().filter(|cell| !yours.contains(cell)).count();
            assert!(
                apart >= 8 && 2 * apart > mine.len(),
                "{shape} {seed}: {apart} of {}",
                mine.len()
            );
        }
    }
}

#[test]
fn a_handicap_shortens_one_route_by_its_share() {
    let duel = duel(Shape::Square, 1, Handicap { player: 1, percent: 50 });
    let [adult, child] = duel.games().each_ref().map(|game| oracle::par(game.maze()).unwrap());
    assert_eq!(child, adult.div_ceil(2));
}

#[test]
fn nobody_moves_before_the_start_and_two_rounds_of_three_win() {
    let mut duel = duel(Shape::Square, 2, Handicap::default());
    assert_eq!(duel.phase(Duration::ZERO), DuelPhase::Countdown(3));
    for direction in Direction::FLAT {
        assert_eq!(duel.steer(0, direction, false, GO / 2), Effect::Nothing);
    }
    let mut mazes = Vec::new();
    let rounds =
        [(0, DuelPhase::RoundWon(0)), (1, DuelPhase::RoundWon(1)), (1, DuelPhase::Over(1))];
    for (round, (winner, phase)) in (1..).zip(rounds) {
        let now = GO * round;
        mazes.push(duel.games()[0].fingerprint());
        run_to_the_goal(&mut duel, winner, now);
        run_to_the_goal(&mut duel, 1 - winner, now);
        assert_eq!(duel.phase(now), phase);
        duel.next_round(now).unwrap();
    }
    mazes.dedup();
    assert_eq!((duel.wins(), mazes.len()), ([1, 2], 3));
}
