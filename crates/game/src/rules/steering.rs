//! From keys and pointers to ways.

use std::collections::{HashMap, VecDeque};

use mazewing_core::{Cell, Maze, Shape, Way};

use crate::{Effect, Game, Move};

/// What a direction key means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names are the meaning")]
pub enum Direction {
    Right,
    DownRight,
    Down,
    DownLeft,
    Left,
    UpLeft,
    Up,
    UpRight,
    Upstairs,
    Downstairs,
}

impl Direction {
    /// The eight directions on a floor, clockwise from the right.
    pub const FLAT: [Self; 8] = [
        Self::Right,
        Self::DownRight,
        Self::Down,
        Self::DownLeft,
        Self::Left,
        Self::UpLeft,
        Self::Up,
        Self::UpRight,
    ];

    /// Degrees clockwise from the right.
    pub fn bearing(self) -> Option<u32> {
        Self::FLAT.iter().position(|&flat| flat == self).map(|eighth| eighth as u32 * 45)
    }

    /// The direction nearest to a way.
    pub fn of(maze: &Maze, cell: Cell, way: Way) -> Self {
        match maze.grid().bearing(cell, way) {
            Some(bearing) => Self::FLAT[((bearing + 22) / 45 % 8) as usize],
            None if way == Way::UP => Self::Upstairs,
            None => Self::Downstairs,
        }
    }
}

pub(crate) fn degrees_between(a: u32, b: u32) -> u32 {
    a.abs_diff(b).min(360 - a.abs_diff(b))
}

/// The exit nearest to a direction, if one is near. Of two equally near, it takes the one that does
/// not lead back.
pub fn exit_toward(game: &Game, direction: Direction) -> Option<Way> {
    let maze = game.maze();
    let here = game.here();
    let exits = maze.exits(here);
    let Some(wanted) = direction.bearing() else {
        // A cell seldom has stairs both ways, so either key will do for the one that it has.
        let (first, second) = if direction == Direction::Upstairs {
            (Way::UP, Way::DOWN)
        } else {
            (Way::DOWN, Way::UP)
        };
        return [first, second].into_iter().find(|&way| exits.contains(way));
    };
    let tolerance = if maze.grid().shape() == Shape::Square { 0 } else { 60 };
    let scored = exits.iter().filter_map(|way| {
        let off = degrees_between(maze.grid().bearing(here, way)?, wanted);
        Some((off, maze.step(here, way) == game.came_from(), way))
    });
    scored.filter(|&(off, ..)| off <= tolerance).min().map(|(.., way)| way)
}

/// On ice and with the spider every move is a decision, so no key, tap or swipe makes more than
/// one.
pub fn takes_single_moves(maze: &Maze) -> bool {
    maze.has_ice() || maze.spider().is_some()
}

/// Moves one cell in a direction or, if it `flies`, to the next junction. `None` if no way leads
/// there.
pub fn steer(game: &mut Game, direction: Direction, flies: bool) -> Option<Effect> {
    let first = exit_toward(game, direction)?;
    let set_out_from = game.here();
    // A corridor may be a closed ring.
    let onward = |game: &Game, way: Way| {
        flight_on(game, way).filter(|_| flies && !way.is_stairs() && game.here() != set_out_from)
    };
    Some(travel(game, first, onward))
}

/// Moves by these ways, as far as they lead where they were meant to.
pub fn walk(game: &mut Game, ways: &[Way]) -> Effect {
    let Some((&first, rest)) = ways.split_first() else { return Effect::Nothing };
    let mut rest = rest.iter().copied();
    travel(game, first, |game, _| {
        let has_jumped = game.last_turn().is_some_and(|turn| turn.jumped_to.is_some());
        rest.next().filter(|_| !has_jumped && !takes_single_moves(game.maze()))
    })
}

/// Goes by `first`, and then by each way that `onward` gives, until something stops it.
fn travel(
    game: &mut Game,
    first: Way,
    mut onward: impl FnMut(&Game, Way) -> Option<Way>,
) -> Effect {
    let mut way = first;
    let mut effect = game.apply(Move::Go(way));
    let mut news = effect;
    while matches!(effect, Effect::Moved(_))
        && let Some(next) = onward(game, way)
    {
        way = next;
        effect = game.apply(Move::Go(way));
        // A plain step must not hide what was picked up before it.
        if effect != Effect::Moved(None) {
            news = effect;
        }
    }
    news
}

/// The way to go on from the player's cell in a flight to the next junction, having come by `way`.
/// `None` ends the flight.
pub fn flight_on(game: &Game, way: Way) -> Option<Way> {
    let maze = game.maze();
    let here = game.here();
    let before = game.came_from()?;
    let has_news =
        game.last_turn().is_some_and(|turn| !turn.gathered.is_empty() || turn.jumped_to.is_some());
    if has_news || takes_single_moves(maze) || here == maze.start() || maze.is_goal(here) {
        return None;
    }
    let exits = maze.exits(here);
    let onward = exits.without(maze.way_between(here, before)?);
    // Across a room, every block is a junction; what matters there is a change in the walls.
    let across_a_room = maze.is_blocks() && exits == maze.exits(before) && onward.contains(way);
    onward.only().or(across_a_room.then_some(way)).filter(|way| !way.is_stairs())
}

/// The ways from the player to `target` through cells that are `allowed`, in at most `most` moves,
/// on one floor and round any gate that is shut.
pub fn ways_to(
    game: &Game,
    target: Cell,
    most: usize,
    allowed: impl Fn(Cell) -> bool,
) -> Option<Vec<Way>> {
    let maze = game.maze();
    let mut came_by = HashMap::from([(game.here(), None)]);
    let mut waiting = VecDeque::from([(game.here(), 0)]);
    while !came_by.contains_key(&target) {
        let (here, moves) = waiting.pop_front().filter(|&(_, moves)| moves < most)?;
        for way in
            maze.exits(here).iter().filter(|way| !way.is_stairs() && game.shut_gate(here).is_none())
        {
            if let Some(next) =
                maze.step(here, way).filter(|&next| !came_by.contains_key(&next) && allowed(next))
            {
                came_by.insert(next, Some((here, way)));
                waiting.push_back((next, moves + 1));
            }
        }
    }
    let steps_back = std::iter::successors(came_by[&target], |(before, _)| came_by[before]);
    let mut ways: Vec<Way> = steps_back.map(|(_, way)| way).collect();
    ways.reverse();
    Some(ways)
}

/// The beginning of a route, as far as a little past the first place where there is a choice.
pub fn next_turn(maze: &Maze, route: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
    let past_the_turn = if maze.is_blocks() { 3 } else { 2 };
    let mut cells = Vec::new();
    let mut turn = None;
    for (index, cell) in route.into_iter().enumerate() {
        cells.push(cell);
        turn = turn.or((maze.exits(cell).len() > 2).then_some(index));
        if turn.is_some_and(|turn| index == turn + past_the_turn) {
            break;
        }
    }
    cells
}
