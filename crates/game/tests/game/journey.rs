//! The hundred levels.

use std::collections::HashSet;

use mazewing_core::{Item, Maze, Position, Shape, Solver};
use mazewing_game::silhouette::Silhouette;
use mazewing_game::{MemoryStorage, Move, Origin, journey};

use crate::oracle;
use crate::play::{game_from, won};
use crate::player::{Player, level};
use crate::puzzles::fewest_moves_by_playing;

/// The gardens before ice, portals and the spider, in which no move can spoil a game.
const PLAIN_GARDENS: u8 = 6;

fn first_of(garden: u8) -> Maze {
    journey::maze(*journey::levels_of(garden).start()).unwrap()
}

#[test]
fn every_level_is_won_in_par_through_the_controller() {
    for number in journey::LEVELS {
        let mut player = Player::new(&MemoryStorage::default(), level(number));
        player.advance(usize::MAX);
        let game = player.game();
        assert!(game.is_won() && !game.is_hinted(), "level {number}");
        assert_eq!(Some(game.moves()), game.par(), "level {number}");
        assert_eq!(player.profile.records().stars(number), 3, "level {number}");
    }
}

#[test]
fn par_is_the_fewest_moves_that_win_in_the_later_gardens() {
    for level in 61..=100 {
        let game = game_from(Origin::Journey(level));
        assert_eq!(fewest_moves_by_playing(&game), game.par(), "level {level}");
    }
}

#[test]
fn each_later_garden_is_about_its_idea_and_rises() {
    let has_idea: [fn(&Maze) -> bool; 3] =
        [Maze::has_ice, |maze| !maze.portals().is_empty(), |maze| maze.spider().is_some()];
    for (garden, has_idea) in (PLAIN_GARDENS..).zip(has_idea) {
        let mut last_points = 0;
        for level in journey::levels_of(garden) {
            let maze = journey::maze(level).unwrap();
            let insight = maze.insight().unwrap().unwrap();
            assert!(has_idea(&maze) && maze.open_count() <= 150, "level {level}");
            assert_ne!(Some(insight.par), insight.plain_par, "the rule matters in level {level}");
            assert!(insight.points > last_points, "level {level}");
            last_points = insight.points;
        }
    }
}

#[test]
fn the_plain_shortest_route_is_fatal_in_every_level_with_only_the_spider() {
    for level in 81..=85 {
        let mut game = game_from(Origin::Journey(level));
        let maze = game.maze().clone();
        let route = Solver::Bfs
            .solve(&maze.as_ref().clone().without_rules())
            .unwrap()
            .into_route()
            .unwrap();
        for (from, to) in route.steps() {
            game.apply(Move::Go(maze.way_between(from, to).unwrap()));
        }
        assert!(game.is_caught(), "level {level}");
    }
}

#[test]
fn no_move_can_spoil_a_level_without_rules() {
    for level in (1..=60).chain(91..=100) {
        let game = won(game_from(Origin::Journey(level)), 250);
        let moves_to_win = oracle::moves_to_win(game.maze());
        assert_eq!(moves_to_win[&(game.maze().start(), 0)], Some(game.moves()), "level {level}");
        assert_eq!((game.par(), game.stars().count()), (Some(game.moves()), 3), "level {level}");
        assert_eq!(
            &Maze::from_code(game.code().unwrap()).unwrap(),
            &**game.maze(),
            "level {level}"
        );
        assert!(
            moves_to_win.values().all(Option::is_some),
            "level {level} has a state with no way to win"
        );
    }
}

#[test]
fn levels_get_harder_within_each_garden_and_each_has_a_real_fork() {
    for garden in 0..PLAIN_GARDENS {
        let efforts = journey::levels_of(garden)
            .map(|level| journey::maze(level).unwrap().effort().unwrap().unwrap());
        let (points, forks): (Vec<u64>, Vec<u64>) =
            efforts.map(|effort| (effort.points, effort.forks)).unzip();
        assert!(
            points.is_sorted_by(|easier, harder| easier < harder),
            "garden {garden}: {points:?}"
        );
        assert!(
            points[9] > 8 * points[0] && !forks.contains(&0),
            "garden {garden}: {points:?}, {forks:?}"
        );
    }
}

#[test]
fn each_garden_begins_small() {
    for garden in 0..journey::GARDENS {
        let maze = first_of(garden);
        assert!(maze.open_count() <= 40 && maze.par().unwrap().unwrap() <= 40, "garden {garden}");
    }
}

#[test]
fn each_first_level_needs_its_idea() {
    let direct = |maze: &Maze| Solver::Bfs.solve(maze).unwrap().into_route().unwrap();

    let meadow = first_of(1);
    assert!(meadow.measure().unwrap().loops > 0 && !meadow.items().is_empty());
    assert!(
        direct(&meadow).cells().all(|cell| meadow.item(cell).is_none()),
        "the nectar is off the direct way"
    );

    assert_ne!(first_of(2).grid().shape(), Shape::Square);

    let mut orchard = first_of(3);
    let &(key, _) = orchard.items().iter().find(|(_, item)| matches!(item, Item::Key(_))).unwrap();
    assert!(direct(&orchard).cells().all(|cell| cell != key), "the key takes a detour");
    orchard.remove_item(key);
    assert_eq!(oracle::par(&orchard), None, "the key is needed");

    let night = game_from(Origin::Journey(41));
    assert!(
        !night.has_seen(night.maze().goals()[0])
            && 2 * night.seen().len() as u64 <= night.maze().open_count()
    );

    let hanging = first_of(5);
    let positions: Vec<_> = direct(&hanging).positions().collect();
    let under_a_bridge = |pair: &[Position]| {
        pair[0].row.abs_diff(pair[1].row) + pair[0].col.abs_diff(pair[1].col) == 2
    };
    assert!(
        positions.windows(2).any(under_a_bridge)
            && positions.iter().any(|at| at.floor != positions[0].floor)
    );
}

#[test]
fn no_idea_comes_before_its_garden() {
    for level in journey::LEVELS {
        let maze = journey::maze(level).unwrap();
        let garden = journey::garden_of(level);
        let has = |like: fn(&Item) -> bool| maze.items().iter().any(|(_, item)| like(item));
        let ideas = [
            true,
            has(|item| *item == Item::Nectar),
            maze.grid().shape() != Shape::Square || maze.is_masked(),
            has(|item| matches!(item, Item::Gate(_))),
            maze.is_night(),
            maze.is_woven() || maze.grid().floors() > 1,
            maze.has_ice(),
            !maze.portals().is_empty(),
            maze.spider().is_some(),
            journey::is_played_from_inside(level),
        ];
        assert_eq!(ideas.iter().rposition(|&shown| shown), Some(garden.into()), "level {level}");
    }
}

#[test]
fn there_is_no_level_before_the_first_or_after_the_last() {
    for level in [0, 101, 255] {
        assert!(journey::maze(level).unwrap_err().to_string().contains("journey:100"));
    }
    for text in
        ["journey:0", "journey:101", "journey:", "journey:one", "daily:2027-02-30", "daily:"]
    {
        assert!(Origin::parse(text, Default::default).unwrap().is_err(), "{text}");
    }
    for text in ["journey", "./daily", "C:\\maze.txt"] {
        assert!(Origin::parse(text, Default::default).is_none(), "{text} is a file");
    }
}

#[test]
fn silhouettes_are_symmetrical_and_differ() {
    let dots = Silhouette::ALL.map(|silhouette| {
        let mask = silhouette.mask();
        let row = |row| (0..mask.cols()).map(|col| mask.contains(row, col)).collect();
        (0..mask.rows()).map(row).collect::<Vec<Vec<bool>>>()
    });
    assert!(dots.iter().flatten().all(|row| row.iter().eq(row.iter().rev())));
    assert_eq!(dots.iter().collect::<HashSet<_>>().len(), dots.len());
}
