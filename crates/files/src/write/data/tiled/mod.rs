//! A map in Tiled's JSON format: tile layers for the floor, the walls and what is drawn over them,
//! and object layers for the ends and items, and for a dungeon's rooms.

mod blocks;
mod tileset;

use std::collections::BTreeMap;
use std::io::{self, Write};

use mazewing_core::internal::BlockRows;
use mazewing_core::{Maze, Position};
use serde_json::{Value, json};

use blocks::{Blocks, Room};
use tileset::{TILE, Tile};
pub use tileset::{TILESET_FILE, tileset_picture};

/// An end or an item.
struct Thing {
    at: Position,
    tile: Tile,
    kind: &'static str,
    name: &'static str,
}

pub(crate) fn write(maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
    let rows = BlockRows::from_maze(maze);
    let things = things(maze, &rows);
    let mut blocks = Blocks::new(rows);
    let rooms = blocks.find_rooms();
    let map = json!({
        "type": "map", "version": "1.10", "orientation": "orthogonal", "renderorder": "right-down",
        "infinite": false, "width": blocks.cols, "height": blocks.rows,
        "tilewidth": TILE, "tileheight": TILE, "compressionlevel": -1,
        "nextlayerid": 6, "nextobjectid": things.len() + rooms.len() + 1,
        "tilesets": [tileset::description()],
        "properties": [{"name": "night", "type": "bool", "value": maze.is_night()}],
    });
    writeln!(out, "{},\n\"layers\":[", left_open(&map))?;

    let floor =
        |row, col| Some(if blocks.is_in_a_room(row, col) { Tile::RoomFloor } else { Tile::Floor });
    write_tiles(&blocks, 3, "floor", floor, out)?;
    write_tiles(
        &blocks,
        1,
        "walls",
        |row, col| blocks.is_wall(row, col).then_some(Tile::Wall),
        out,
    )?;
    let pictures: BTreeMap<_, _> =
        things.iter().map(|thing| ((thing.at.row, thing.at.col), thing.tile)).collect();
    let detail = |row: u32, col: u32| {
        let depth = match blocks.is_wall(row, col) {
            true => (!blocks.is_wall(row + 1, col)).then_some(Tile::WallFace),
            false => (row > 0 && blocks.is_wall(row - 1, col)).then_some(Tile::Shadow),
        };
        pictures.get(&(row, col)).copied().or(depth)
    };
    write_tiles(&blocks, 4, "details", detail, out)?;

    let one_block = |Position { row, col, .. }| Room { top: row, left: col, height: 1, width: 1 };
    let first_room = things.len() + 1;
    let things = things
        .iter()
        .zip(1..)
        .map(|(thing, id)| object(id, thing.name, thing.kind, one_block(thing.at)));
    let rooms = rooms.iter().enumerate().map(|(index, &room)| {
        object(first_room + index, &format!("room {}", index + 1), "room", room)
    });
    writeln!(out, "{},", object_layer(5, "rooms", rooms.collect()))?;
    writeln!(out, "{}\n]}}", object_layer(2, "objects", things.collect()))
}

/// The tiles are written as they come, so that a large maze is never held as JSON values.
fn write_tiles(
    blocks: &Blocks,
    id: u32,
    name: &str,
    tile: impl Fn(u32, u32) -> Option<Tile>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let layer = json!({
        "type": "tilelayer", "id": id, "name": name, "x": 0, "y": 0, "opacity": 1, "visible": true,
        "width": blocks.cols, "height": blocks.rows,
    });
    writeln!(out, "{},\n\"data\":[", left_open(&layer))?;
    let mut line = Vec::new();
    for row in 0..blocks.rows {
        line.clear();
        for col in 0..blocks.cols {
            let number = tile(row, col).map_or(0, Tile::number);
            line.extend((number > 9).then_some(b'0' + number / 10));
            line.extend([b'0' + number % 10, b',']);
        }
        if row + 1 == blocks.rows {
            line.pop();
        }
        line.push(b'\n');
        out.write_all(&line)?;
    }
    writeln!(out, "]}},")
}

/// An object without its closing brace.
fn left_open(object: &Value) -> String {
    let mut text = object.to_string();
    text.pop();
    text
}

fn object_layer(id: u32, name: &str, objects: Vec<Value>) -> Value {
    json!({
        "type": "objectgroup", "id": id, "name": name, "x": 0, "y": 0, "opacity": 1,
        "visible": true, "draworder": "topdown", "objects": objects,
    })
}

fn object(id: usize, name: &str, kind: &str, place: Room) -> Value {
    let pixels = |blocks: u32| u64::from(blocks) * u64::from(TILE);
    json!({
        "id": id, "name": name, "type": kind, "x": pixels(place.left), "y": pixels(place.top),
        "width": pixels(place.width), "height": pixels(place.height), "rotation": 0, "visible": true,
    })
}

fn things(maze: &Maze, rows: &BlockRows) -> Vec<Thing> {
    let end = |at, tile, name| Thing { at, tile, kind: name, name };
    let mut things = vec![end(rows.start(), Tile::Start, "start")];
    things.extend(rows.goals().iter().map(|&at| end(at, Tile::Goal, "goal")));
    for &(cell, item) in maze.items() {
        let at = rows.block_of(maze.grid().position(cell));
        let (kind, key) = super::item_names(item);
        things.push(Thing { at, tile: Tile::Item(item), kind, name: key.unwrap_or(kind) });
    }
    things
}
