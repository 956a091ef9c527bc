//! Steering from inside, and its key in the settings.

use std::collections::BTreeSet;

use mazewing_core::{Recipe, Shape};
use mazewing_game::{Control, Facing, Game, MemoryStorage, Move, Origin, Rotation};

use crate::profile::open;

#[test]
fn in_every_shape_turning_either_way_finds_every_exit() {
    for shape in [Shape::Square, Shape::Hex, Shape::Triangle, Shape::Octagon, Shape::Circle] {
        for seed in 0..6 {
            let maze = Recipe::new(9, 9).shape(shape).loops(40).seed(seed).generate().unwrap();
            let route: Vec<_> = maze.shortest_route().unwrap().unwrap().cells().skip(1).collect();
            let mut game = Game::new(maze.clone().into(), Origin::Made).unwrap();
            let mut facing = Facing::at_first(&game);
            for next in route {
                for rotation in [Rotation::Left, Rotation::Right] {
                    let turns = std::iter::successors(Some(facing), |last| {
                        Some(last.turned(&game, rotation))
                    });
                    let found: BTreeSet<_> =
                        turns.take(9).filter_map(|at| at.way_ahead(&game)).collect();
                    assert_eq!(found, maze.exits(game.here()).iter().collect(), "{shape:?} {seed}");
                }
                let from = game.here();
                let way = maze.way_between(from, next).unwrap();
                game.apply(Move::Go(way));
                facing = facing.after_moving(&game);
                let mut undone = game.clone();
                undone.apply(Move::Undo);
                if undone.here() == from {
                    assert_eq!(facing.after_undoing(&undone, next).way_ahead(&undone), Some(way));
                }
            }
        }
    }
}

#[test]
fn after_flying_inward_one_turn_finds_each_way_along_the_ring() {
    for seed in 0..20 {
        let maze = Recipe::new(4, 4).shape(Shape::Circle).loops(60).seed(seed).generate().unwrap();
        let ring = |cell| maze.grid().position(cell).row;
        let mut game = Game::new(maze.clone().into(), Origin::Made).unwrap();
        for (from, to) in maze.shortest_route().unwrap().unwrap().steps() {
            game.apply(Move::Go(maze.way_between(from, to).unwrap()));
            if ring(to) >= ring(from) || ring(to) == 0 || game.here() != to {
                continue;
            }
            let facing = Facing(0.0).after_moving(&game);
            let turned = [Rotation::Left, Rotation::Right].map(|side| facing.turned(&game, side));
            let is_along = |&way: &_| ring(maze.step(to, way).unwrap()) == ring(to);
            for way in maze.exits(to).iter().filter(is_along) {
                assert!(turned.iter().any(|it| it.way_ahead(&game) == Some(way)), "{seed}");
            }
        }
    }
}

#[test]
fn settings_leave_version_1_only_when_the_new_control_is_rebound() {
    let storage = MemoryStorage::default();
    let mut profile = open(&storage);
    profile.change_settings(|settings| settings.bind(Control::Flag, "B"));
    assert!(storage.files()["settings"].starts_with(b"mazewing settings 1\n"));
    assert_eq!(profile.settings().control_for("B"), Some(Control::Flag));
    assert_eq!(profile.settings().keys(Control::Inside), [""; 0]);

    profile.change_settings(|settings| settings.bind(Control::Inside, "P"));
    assert!(storage.files()["settings"].starts_with(b"mazewing settings 2\n"));
}

#[test]
fn settings_of_version_2_with_a_key_for_the_view() {
    let storage = MemoryStorage::default();
    let file = include_bytes!("../fixtures/version-2-inside/settings");
    storage.files().insert("settings".into(), file.into());
    let mut profile = open(&storage);
    assert_eq!(profile.settings().keys(Control::Inside), ["B", "P"]);
    assert_eq!(profile.take_notices(), []);
}
