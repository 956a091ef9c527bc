//! From a game to the things that stand in its passages.

use mazewing_core::{Cell, Item};
use mazewing_draw::geometry::Geometry;
use mazewing_draw::{Point, Rect};
use mazewing_game::Game;
use mazewing_inside::Thing;

use crate::board::Board;

/// Of more goals than this, only the nearest are shown.
const MOST_BEAMS: usize = 8;

/// All that changes in play on the floor that covers `floor_area`.
pub fn things_of(game: &Game, board: &Board, floor_area: Rect) -> Vec<(Point, Thing)> {
    let maze = game.maze();
    let centre = |cell: Cell| maze.grid().centre(cell);
    let (reached, _) = board.avatar.trail_so_far();
    // The rules are ahead of the butterfly, but a thing should stay until it is reached.
    let still_ahead = board.avatar.trail.cells().get(reached..).unwrap_or_default();
    let just_gathered = game.gathered().into_iter().filter(|cell| still_ahead.contains(cell));
    let reached_before = &board.avatar.trail.cells()[..reached];
    let waiting: Vec<Cell> = just_gathered.filter(|cell| !reached_before.contains(cell)).collect();
    let items = maze
        .items()
        .iter()
        .filter(|(cell, _)| game.item(*cell).is_some() || waiting.contains(cell));
    let items = items.map(|&(cell, item)| {
        let thing = match item {
            Item::Key(key) => Thing::Key(key),
            Item::Gate(key) => Thing::Gate { key, is_open: game.holds(key) },
            _ => Thing::Nectar,
        };
        (centre(cell), thing)
    });
    let flags = game.flags().iter().map(|&cell| (centre(cell), Thing::Flag));
    let spider = board.spider.iter().map(|spider| (spider.at, Thing::Spider));
    let mut goals: Vec<Point> = maze.goals().iter().map(|&cell| centre(cell)).collect();
    if goals.len() > MOST_BEAMS {
        let away = |at: &Point| (*at - board.avatar.at).length();
        goals.select_nth_unstable_by(MOST_BEAMS, |first, second| {
            away(first).total_cmp(&away(second))
        });
        goals.truncate(MOST_BEAMS);
    }
    let diamond = Thing::Diamond { is_open: game.nectar_left() == 0 };
    let all = items.chain(flags).chain(spider).chain(goals.into_iter().map(|at| (at, diamond)));
    all.filter(|&(at, _)| floor_area.contains(at)).collect()
}
