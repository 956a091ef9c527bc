//! The game in words, for a screen reader.

use mazewing_core::{Item, Key, Shape, Way};
use mazewing_draw::RouteLine;

use crate::{Direction, Effect, Facing, Game, Text, clock};

pub(super) fn key_name(text: &Text, key: Key) -> String {
    text.get(&format!("key-{}", key.name()))
}

fn direction_name(text: &Text, direction: Direction) -> String {
    text.get(&format!("direction-{direction:?}").to_lowercase())
}

/// Where a way lies: on the page or, for a player who is inside the maze, from where they face.
fn way_name(game: &Game, text: &Text, facing: Option<Facing>, way: Way) -> String {
    match facing.filter(|_| !way.is_stairs()) {
        Some(facing) => text.get(facing.label_id(game, way)),
        None => direction_name(text, Direction::of(game.maze(), game.here(), way)),
    }
}

/// The open ways, and what lies through them. `facing` is for a player who is inside the maze.
pub fn describe_ways(game: &Game, text: &Text, facing: Option<Facing>) -> String {
    let maze = game.maze();
    let here = game.here();
    let exit = |way| {
        let next = maze.step(here, way)?;
        let direction = way_name(game, text, facing, way);
        let thing = match game.item(next) {
            _ if game.spider() == Some(next) => text.get("say-spider"),
            Some(Item::Gate(key)) if !game.holds(key) => {
                text.with("say-gate", &[("key", &key_name(text, key))])
            }
            Some(Item::Key(key)) => text.with("say-key", &[("key", &key_name(text, key))]),
            Some(Item::Nectar) => text.get("say-nectar"),
            _ if maze.goals().binary_search(&next).is_ok() => text.get("say-diamond"),
            _ if maze.is_ice(next) => text.get("say-ice"),
            _ if let Some(pair) = maze.portal_pair(next) => {
                text.with("say-portal", &[("pair", &(pair + 1))])
            }
            _ if maze.cost(next) > 1 => text.with("say-cost", &[("cost", &maze.cost(next))]),
            _ if game.path().contains(&next) => text.get("say-visited"),
            _ => return Some(direction),
        };
        Some(text.with("say-exit-with", &[("direction", &direction), ("thing", &thing)]))
    };
    let mut ways: Vec<Way> = maze.exits(here).iter().collect();
    if let Some(facing) = facing {
        ways.sort_by_key(|&way| facing.rank(game, way));
    }
    let exits: Vec<String> = ways.into_iter().filter_map(exit).collect();
    match exits.is_empty() {
        true => text.get("say-shut-in"),
        false => text.with("say-open", &[("exits", &exits.join(&text.get("list-separator")))]),
    }
}

/// The open directions and what lies through them, then where the player and the goal are.
pub fn describe_place(game: &Game, text: &Text) -> String {
    describe_place_facing(game, text, None)
}

pub(super) fn describe_place_facing(game: &Game, text: &Text, facing: Option<Facing>) -> String {
    let maze = game.maze();
    let here = game.here();
    let place = |cell| {
        let at = maze.grid().position(cell);
        let id = if maze.grid().shape() == Shape::Circle { "say-ring" } else { "say-row" };
        let flat = text.with(id, &[("row", &(at.row + 1)), ("col", &(at.col + 1))]);
        if maze.grid().floors() > 1 {
            text.with("say-floor", &[("place", &flat), ("floor", &(at.floor + 1))])
        } else {
            flat
        }
    };
    let mut sentences = vec![describe_ways(game, text, facing)];
    sentences.extend(game.flags().contains(&here).then(|| text.get("say-flag-here")));
    sentences.push(text.with("say-place", &[("place", &place(here))]));
    if let Some(spider) = game.spider().filter(|&spider| game.has_seen(spider)) {
        sentences.push(text.with("say-spider-at", &[("place", &place(spider))]));
    }
    if game.moves() == 0 {
        sentences.push(text.with("say-goal", &[("place", &place(maze.goals()[0]))]));
    }
    sentences.join(" ")
}

/// What a move did, followed by the place.
pub fn describe_effect(game: &Game, effect: Effect, text: &Text) -> String {
    describe_effect_facing(game, effect, text, None)
}

pub(super) fn describe_effect_facing(
    game: &Game,
    effect: Effect,
    text: &Text,
    facing: Option<Facing>,
) -> String {
    let news = match effect {
        Effect::Won => {
            return text
                .with("say-won", &[("moves", &game.moves()), ("time", &clock(game.elapsed_ms()))]);
        }
        Effect::Caught => return text.get("say-caught"),
        Effect::Waited => text.get("say-waited"),
        Effect::Wall => text.get("say-wall"),
        Effect::Gate(key) => text.with("say-locked", &[("key", &key_name(text, key))]),
        Effect::Moved(Some(Item::Key(key))) => {
            text.with("say-got-key", &[("key", &key_name(text, key))])
        }
        Effect::Moved(Some(_)) => text.with("say-got-nectar", &[("left", &game.nectar_left())]),
        Effect::Moved(None) if game.is_at_goal() => {
            text.with("say-diamond-shut", &[("left", &game.nectar_left())])
        }
        Effect::Flagged(false) => text.get("say-flag-taken"),
        _ => String::new(),
    };
    let turn = game.last_turn().filter(|_| matches!(effect, Effect::Moved(_)) && !game.can_redo());
    let slide = turn
        .filter(|turn| turn.entered.len() > 1)
        .map(|turn| text.with("say-slid", &[("count", &turn.entered.len())]));
    let jump = turn.and_then(|turn| turn.jumped_to).map(|_| text.get("say-jumped"));
    let sentences =
        slide.into_iter().chain(jump).chain([news, describe_place_facing(game, text, facing)]);
    sentences.filter(|sentence| !sentence.is_empty()).collect::<Vec<_>>().join(" ")
}

/// A hint for a player who is inside the maze. `line` is the hint, from its far end to the player.
pub fn describe_hint_facing(
    game: &Game,
    line: &RouteLine,
    text: &Text,
    facing: Facing,
) -> Option<String> {
    let way = game.maze().way_between(game.here(), *line.cells().iter().nth_back(1)?)?;
    let name = way_name(game, text, Some(facing), way);
    Some(text.with("say-hint-inside", &[("direction", &name)]))
}

impl Text {
    /// A hint in words: which way the best route leaves the player's cell.
    pub fn hint_toward(&self, direction: Direction) -> String {
        self.with("say-hint", &[("direction", &direction_name(self, direction))])
    }
}
