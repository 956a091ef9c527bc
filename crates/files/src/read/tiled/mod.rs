//! Maps of the Tiled editor.
//!
//! [`tmx`] and [`json`] each give a [`Map`], from which the walls are chosen here. Tilesets are
//! other files, and are never opened, so a tile is known only by its number and its layer.

mod json;
mod map;
mod tmx;

use mazewing_core::internal::listed;
use mazewing_core::{Item, Key, Maze, Position, phrase};
use rustc_hash::FxHashMap;

use super::parsed::{End, ParsedMaze};
use super::text::symbols::{GOAL_MARKS, START_MARKS, is_one_of, shown};
use crate::error::failure;
use crate::{Costs, Error, ReadOptions, gaps, limits};
use map::{Layer, Map, Object};

/// Words in the name of a layer that holds only what cannot be walked through.
const WALL_WORDS: [&str; 7] = ["wall", "collision", "collide", "obstacle", "block", "solid", "墙"];
/// The tile of an empty place.
const EMPTY: u32 = 0;

pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Option<ParsedMaze>, Error> {
    let text = text.trim_start();
    let holds = |sign: &str| memchr::memmem::find(text.as_bytes(), sign.as_bytes()).is_some();
    let parse = if text.starts_with('<') && holds("<map ") && holds("tilewidth") {
        tmx::parse
    } else if text.starts_with('{') && holds("\"tilelayer\"") {
        json::parse
    } else {
        return Ok(None);
    };
    limits::check_markup_size(text.len())?;
    to_maze(&parse(text)?, options).map(Some)
}

fn to_maze(map: &Map, options: &ReadOptions) -> Result<ParsedMaze, Error> {
    let (layer, holds_only_walls) =
        wall_layer(&map.layers).ok_or_else(|| failure!(Malformed, "tiled-no-tiles"))?;
    let counts = count(layer.tiles.iter().copied());
    let costs = options.costs.as_ref().map(|costs| tile_costs(costs, &counts)).transpose()?;
    let (mut walls, is_sure) = match (&costs, &options.wall) {
        (Some(costs), _) => {
            (counts.keys().copied().filter(|tile| costs[tile] == 0).collect(), true)
        }
        (_, Some(wall)) => (named_tiles(wall, &counts)?, true),
        _ if holds_only_walls => (all_but(EMPTY, &counts), true),
        _ => guess_walls(map, layer, &counts),
    };
    if options.invert && costs.is_none() {
        walls = counts.keys().copied().filter(|tile| !walls.contains(tile)).collect();
    }
    walls.sort_unstable();
    let is_wall = |tile: u32| walls.binary_search(&tile).is_ok();
    let tile_at = |row: u32, col: u32| layer.tiles[(row * map.cols + col) as usize];
    let mut maze = Maze::from_blocks(map.rows, map.cols, |row, col| is_wall(tile_at(row, col)))?;
    if let Some(costs) = &costs {
        let mut open = layer.tiles.iter().map(|tile| costs[tile]).filter(|&cost| cost > 0);
        maze.set_costs(|_| open.next().unwrap_or(1))?;
    }

    let names = listed(walls.iter().take(10));
    let note = phrase!("read-tiled", layer = shown(&layer.name), walls = &names);
    let mut parsed = ParsedMaze::new(maze, note);
    if costs.is_some() {
        parsed.note(phrase!("read-costs"));
    }
    if !is_sure {
        parsed.warn(phrase!("tiles-guessed", walls = names).with_remedy("confirm-tiles"));
    }
    if counts.len() <= limits::MAX_SYMBOLS && costs.is_none() {
        parsed.reading.symbols =
            counts.keys().map(|&tile| (tile.to_string(), is_wall(tile))).collect();
        parsed.reading.symbols.sort();
    }
    parsed.reading.maze.set_night(map.is_night);
    place_objects(&mut parsed, map);
    Ok(parsed)
}

/// The layer that shows the maze, and whether it is named as one that has a tile only for walls.
fn wall_layer(layers: &[Layer]) -> Option<(&Layer, bool)> {
    let is_named =
        |layer: &&Layer| WALL_WORDS.iter().any(|word| layer.name.to_lowercase().contains(word));
    // Walls break up a layer more than a floor or a few ornaments do.
    let changes = |layer: &&Layer| layer.tiles.windows(2).filter(|pair| pair[0] != pair[1]).count();
    match layers.iter().filter(is_named).max_by_key(changes) {
        Some(layer) => Some((layer, layer.tiles.contains(&EMPTY))),
        None => Some((layers.iter().max_by_key(changes)?, false)),
    }
}

fn count(tiles: impl Iterator<Item = u32>) -> FxHashMap<u32, usize> {
    let mut counts = FxHashMap::default();
    tiles.for_each(|tile| *counts.entry(tile).or_default() += 1);
    counts
}

fn all_but(road: u32, counts: &FxHashMap<u32, usize>) -> Vec<u32> {
    counts.keys().copied().filter(|&tile| tile != road).collect()
}

/// The cost of each tile, by its number. 0 is wall, and so is a tile that is not listed.
fn tile_costs(costs: &Costs, counts: &FxHashMap<u32, usize>) -> Result<FxHashMap<u32, u8>, Error> {
    let cost_of = |tile: u32| match costs {
        Costs::Digits => {
            u8::try_from(tile).map_err(|_| failure!(Malformed, "not-a-cost", symbol = tile))
        }
        _ => Ok(costs.of_symbol(&tile.to_string()).unwrap_or(0)),
    };
    counts.keys().map(|&tile| Ok((tile, cost_of(tile)?))).collect()
}

fn named_tiles(wall: &str, counts: &FxHashMap<u32, usize>) -> Result<Vec<u32>, Error> {
    let named = wall.split(',').filter_map(|tile| tile.trim().parse().ok());
    let walls: Vec<u32> = named.filter(|tile| counts.contains_key(tile)).collect();
    if walls.is_empty() {
        return Err(failure!(Unsupported, "wall-absent", wall = shown(wall)));
    }
    Ok(walls)
}

/// The tiles that are walls, and whether that is beyond doubt.
fn guess_walls(map: &Map, layer: &Layer, counts: &FxHashMap<u32, usize>) -> (Vec<u32>, bool) {
    let tile_at = |place: Position| layer.tiles[(place.row * map.cols + place.col) as usize];
    let on_border = count(gaps::border(map.rows, map.cols).map(tile_at));
    let border: usize = on_border.values().sum();
    let share_of_border =
        |tile: &u32| on_border.get(tile).map_or(0.0, |&count| count as f64 / border as f64);
    let frame = counts.keys().copied().find(|tile| *tile != EMPTY && share_of_border(tile) >= 0.75);
    if let Some(frame) = frame.filter(|_| counts.len() > 1) {
        return (vec![frame], counts.len() == 2);
    }
    // Walls with a tile for each way that they join leave one tile, or none, for the floor.
    let inner = counts.iter().filter(|(tile, _)| share_of_border(tile) < 0.25);
    let floor = inner.max_by_key(|&(tile, count)| (count, tile)).map(|(&tile, _)| tile);
    let commonest = counts.iter().max_by_key(|&(tile, count)| (count, tile)).map(|(&tile, _)| tile);
    let road = counts.contains_key(&EMPTY).then_some(EMPTY).or(floor).or(commonest);
    (all_but(road.unwrap_or(EMPTY), counts), false)
}

fn place_objects(parsed: &mut ParsedMaze, map: &Map) {
    let is_called = |object: &Object, names: &[&str]| {
        [&object.kind, &object.name].iter().any(|name| name.len() > 2 && is_one_of(name, names))
    };
    let maze = &parsed.reading.maze;
    let places = |names: &[&str]| -> Vec<Position> {
        let called = map.objects.iter().filter(|object| is_called(object, names));
        called
            .filter_map(|object| map.place(object))
            .filter(|&place| maze.locate(place).is_ok())
            .collect()
    };
    let starts = places(&[START_MARKS, &["spawn", "player"]].concat());
    let goals = places(GOAL_MARKS);
    parsed.stated.start = End::new(starts.into_iter().take(1), phrase!("ends-objects"));
    parsed.stated.goal = End::new(goals, phrase!("ends-objects"));

    let item = |object: &Object| {
        let key = Key::ALL.iter().copied().find(|key| key.name() == object.name);
        let item = match &*object.kind {
            "nectar" => Item::Nectar,
            "key" => Item::Key(key?),
            "gate" => Item::Gate(key?),
            _ => return None,
        };
        Some((map.place(object)?, item))
    };
    parsed.items = map.objects.iter().filter_map(item).collect();
}
