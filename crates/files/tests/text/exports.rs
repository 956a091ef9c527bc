//! What the writers put out, and what they refuse.

use std::collections::BTreeSet;
use std::io;

use mazewing_core::{Maze, Recipe, Shape, Solver};
use mazewing_files::{ErrorKind, Format, WriteOptions, to_text, write};
use serde_json::{Value, json};

use crate::model::*;

const SMALL: &str = "+---+---+---+\n        |   |\n+---+   +   +\n|            \n+---+---+---+\n";

fn text(maze: &Maze, format: Format) -> String {
    to_text(maze, format, &WriteOptions::default()).unwrap()
}

fn with_route(maze: &Maze) -> WriteOptions {
    let mut options = WriteOptions::default();
    options.route = Solver::Bfs.solve(maze).unwrap().into_route();
    options
}

#[test]
fn each_text_format() {
    let maze = sure(SMALL);
    let csv = "1,1,1,1,1,1,1\n0,0,0,0,1,0,1\n1,1,1,0,1,0,1\n1,0,0,0,0,0,0\n1,1,1,1,1,1,1\n";
    let expected = [
        (Format::Blocks, "5 7\n#######\n    # #\n### # #\n#      \n#######\n"),
        (Format::Lines, SMALL),
        (
            Format::Unicode,
            "╶───────┬───┐\n        │   │\n┌───╴   ╵   ╵\n│            \n└───────────╴\n",
        ),
        (
            Format::Micromouse,
            "o---o---o---o\n| S     |   |\no---o   o   o\n|         G |\no---o---o---o\n",
        ),
        (
            Format::MovingAi,
            "type octile\nheight 5\nwidth 7\nmap\n@@@@@@@\n....@.@\n@@@.@.@\n@......\n@@@@@@@\n",
        ),
        (Format::Csv, csv),
    ];
    expected.into_iter().for_each(|(format, expected)| assert_eq!(text(&maze, format), expected));
    let rows: Vec<Vec<u8>> = csv
        .lines()
        .map(|line| line.split(',').map(|code| code.parse().unwrap()).collect())
        .collect();
    assert_eq!(serde_json::from_str::<Value>(&text(&maze, Format::Json)).unwrap(), json!(rows));
}

#[test]
fn a_route_is_drawn_in_the_maze() {
    let maze = sure(SMALL);
    let solved = |format| to_text(&maze, format, &with_route(&maze)).unwrap();
    assert_eq!(solved(Format::Blocks), "5 7\n#######\nS...# #\n###.# #\n#  ...E\n#######\n");
    assert_eq!(
        solved(Format::Lines),
        "+---+---+---+\n  S * * |   |\n+---+ * +   +\n|     * * E  \n+---+---+---+\n"
    );
    assert!(to_text(&maze, Format::Lines, &with_route(&thin_maze(9, 9, 1))).is_err());
}

#[test]
fn what_is_dropped_is_named() {
    let maze = Recipe::new(8, 8).nectar(2).night(true).generate().unwrap();
    let said = |format| {
        let warnings = write(&maze, format, &with_route(&maze), &mut io::sink()).unwrap();
        ["nectar", "night", "route"]
            .map(|word| warnings.iter().any(|warning| warning.to_string().contains(word)))
    };
    assert_eq!(said(Format::Blocks), [true, true, false]);
    assert_eq!(said(Format::Csv), [true, true, true]);
    assert_eq!(said(Format::Native), [false, false, true]);
}

#[test]
fn a_format_that_cannot_hold_the_walls_names_those_that_can() {
    let hexagons = Recipe::new(4, 4).shape(Shape::Hex).generate().unwrap();
    for (maze, format, other) in [
        (hexagons, Format::Blocks, "svg"),
        (sure(SMALL).to_blocks().unwrap(), Format::Lines, "csv"),
    ] {
        let mut bytes = Vec::new();
        let error = write(&maze, format, &WriteOptions::default(), &mut bytes).unwrap_err();
        assert!(
            error.kind() == ErrorKind::Unsupported
                && error.to_string().contains(other)
                && bytes.is_empty()
        );
    }
    assert!(to_text(&sure(SMALL), Format::Native, &WriteOptions::default()).is_err());
}

#[test]
fn a_full_disk_is_reported() {
    let maze = sure(SMALL);
    for &format in Format::ALL
        .iter()
        .filter(|format| !matches!(format, Format::Svg | Format::Png | Format::Pdf | Format::Gif))
    {
        let maze = if format.holds(&maze) {
            maze.clone()
        } else {
            Recipe::new(16, 16).generate().unwrap()
        };
        let error =
            write(&maze, format, &WriteOptions::default(), &mut &mut [0; 8][..]).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Io(io::ErrorKind::WriteZero), "{format}");
    }
}

#[test]
fn names_and_endings() {
    for &format in Format::ALL {
        assert_eq!(format.to_string().to_uppercase().parse(), Ok(format));
        assert!(format.extension().is_none_or(|ending| Format::from_extension(&ending.to_uppercase()) == Some(format)));
    }
    assert!("jpeg".parse::<Format>().unwrap_err().to_string().contains("png"));
}

#[test]
fn tiled_has_a_tile_for_each_wall_and_an_object_for_each_thing() {
    let maze = Recipe::new(5, 40).keys(1).generate().unwrap();
    let map: Value = serde_json::from_str(&text(&maze, Format::Tiled)).unwrap();
    let tiles: Vec<u8> =
        blocks_of(&maze.to_blocks().unwrap()).concat().into_iter().map(u8::from).collect();
    assert_eq!(
        [&map["height"], &map["width"], &layer(&map, "walls")["data"]],
        [&json!(11), &json!(81), &json!(tiles)]
    );
    let objects = layer(&map, "objects")["objects"].as_array().unwrap();
    let kinds: BTreeSet<_> =
        objects.iter().map(|object| object["type"].as_str().unwrap()).collect();
    assert_eq!(kinds, BTreeSet::from(["start", "goal", "key", "gate"]));
    assert_eq!([&objects[1]["x"], &objects[1]["y"]], [&json!(80 * 16), &json!(9 * 16)]);
    assert_eq!(map["nextobjectid"], json!(objects.len() + 1));
}

#[test]
fn graphml_of_a_perfect_maze_is_a_spanning_tree() {
    let shapes = Shape::ALL.iter().map(|&shape| Recipe::new(5, 5).shape(shape));
    for recipe in shapes.chain([
        Recipe::new(4, 4).floors(3),
        Recipe::new(9, 9).weave(80),
        Recipe::new(7, 9).blocks(true),
    ]) {
        let maze = recipe.generate().unwrap();
        let text = text(&maze, Format::GraphMl);
        let quoted = |tag: &'static str| {
            text.lines()
                .filter(move |line| line.contains(tag))
                .map(|line| line.split('"').collect::<Vec<_>>())
        };
        let nodes: BTreeSet<&str> = quoted("<node ").map(|parts| parts[1]).collect();
        let edges: Vec<[&str; 2]> = quoted("<edge ").map(|parts| [parts[1], parts[3]]).collect();
        let mut reached = BTreeSet::from([edges[0][0]]);
        while let Some(edge) =
            edges.iter().find(|[from, to]| reached.contains(from) != reached.contains(to))
        {
            reached.extend(edge);
        }
        assert_eq!(
            (nodes.len() as u64, edges.len() + 1, &reached),
            (maze.open_count(), nodes.len(), &nodes)
        );
        assert_eq!(text.contains("\"tunnel\">true"), maze.is_woven());
        assert_eq!(text.matches("\"start\">true").count(), 1);
    }
}

fn layer<'a>(map: &'a Value, name: &str) -> &'a Value {
    map["layers"].as_array().unwrap().iter().find(|layer| layer["name"] == name).unwrap()
}

#[test]
fn tiled_has_a_floor_a_picture_of_its_tiles_and_a_dungeons_rooms() {
    let rooms = [[1, 1, 3, 5], [5, 7, 5, 3]];
    let in_a_room = |row: u32, col: u32| {
        rooms.iter().any(|&[top, left, height, width]| {
            (top..top + height).contains(&row) && (left..left + width).contains(&col)
        })
    };
    let in_a_corridor = |row: u32, col: u32| {
        (row == 1 && (1..8).contains(&col)) || (col == 7 && (1..6).contains(&row))
    };
    let maze =
        Maze::from_blocks(11, 11, |row, col| !in_a_room(row, col) && !in_a_corridor(row, col))
            .unwrap();
    let map: Value = serde_json::from_str(&text(&maze, Format::Tiled)).unwrap();
    let found = layer(&map, "rooms")["objects"].as_array().unwrap().iter();
    let found = found.map(|room| {
        ["y", "x", "height", "width"].map(|key| room[key].as_u64().unwrap() as u32 / 16)
    });
    assert!(found.eq(rooms));
    let floor: Vec<u8> =
        (0..121).map(|at| if in_a_room(at / 11, at % 11) { 3 } else { 2 }).collect();
    assert_eq!(map["layers"][0]["data"], json!(floor));

    let tileset = &map["tilesets"][0];
    let picture = image::load_from_memory(&mazewing_files::tileset_picture()).unwrap();
    assert_eq!(tileset["image"], mazewing_files::TILESET_FILE);
    assert_eq!(
        [&tileset["imagewidth"], &tileset["imageheight"]],
        [picture.width(), picture.height()]
    );
}
