//! A map in Tiled's JSON format: a tile layer of walls, and an object layer of ends and items.

use std::io::{self, Write};

use mazewing_core::internal::BlockRows;
use mazewing_core::{Maze, Position};
use serde_json::{Value, json};

use super::blocks::{DIGITS, EndsAs};

/// The side of a tile, in pixels.
const TILE: u64 = 16;

pub(crate) fn write(maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
    let rows = BlockRows::from_maze(maze);
    let height = rows.rows();
    let width = rows.cols();
    let objects = objects(maze, &rows);
    let tileset = json!({
        "firstgid": 1, "name": "maze", "tilewidth": TILE, "tileheight": TILE, "tilecount": 1,
        "columns": 0, "margin": 0, "spacing": 0,
        "tiles": [{"id": 0, "type": "wall", "properties": [{"name": "collides", "type": "bool", "value": true}]}],
    });
    let map = json!({
        "type": "map", "version": "1.10", "orientation": "orthogonal", "renderorder": "right-down", "infinite": false,
        "width": width, "height": height, "tilewidth": TILE, "tileheight": TILE, "compressionlevel": -1,
        "nextlayerid": 3, "nextobjectid": objects.len() + 1, "tilesets": [tileset],
        "properties": [{"name": "night", "type": "bool", "value": maze.is_night()}],
    });
    let things = json!({
        "type": "objectgroup", "id": 2, "name": "objects", "x": 0, "y": 0, "opacity": 1, "visible": true,
        "draworder": "topdown", "objects": objects,
    });
    let walls = json!({
        "type": "tilelayer", "id": 1, "name": "walls", "x": 0, "y": 0, "opacity": 1, "visible": true,
        "width": width, "height": height,
    });

    // The tiles are written as they come, so that a large maze is never held as JSON values.
    writeln!(out, "{},\n\"layers\":[\n{},\n\"data\":[", left_open(&map), left_open(&walls))?;
    DIGITS.write_rows(rows, EndsAs::Gaps, None, ",\n", out)?;
    writeln!(out, "\n]}},\n{things}\n]}}")
}

/// An object without its closing brace.
fn left_open(object: &Value) -> String {
    let mut text = object.to_string();
    text.pop();
    text
}

fn objects(maze: &Maze, rows: &BlockRows) -> Vec<Value> {
    let ends = std::iter::once((rows.start(), "start", "start"))
        .chain(rows.goals().iter().map(|&at| (at, "goal", "goal")));
    let items = maze.items().iter().map(|&(cell, item)| {
        let place = rows.block_of(maze.grid().position(cell));
        let (kind, key) = super::item_names(item);
        (place, kind, key.unwrap_or(kind))
    });
    let object = |((Position { row, col, .. }, kind, name), id): (
        (Position, &str, &str),
        usize,
    )| {
        json!({
            "id": id, "name": name, "type": kind, "x": u64::from(col) * TILE, "y": u64::from(row) * TILE,
            "width": TILE, "height": TILE, "rotation": 0, "visible": true,
        })
    };
    ends.chain(items).zip(1..).map(object).collect()
}
