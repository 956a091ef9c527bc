//! GraphML: a node for each open cell, and an edge for each passage.

use std::io::{self, Write};

use mazewing_core::{Cell, Maze};
use mazewing_draw::geometry::Geometry;

/// An attribute's name, what it describes, its type and its default.
type Key = (&'static str, &'static str, &'static str, Option<&'static str>);

const KEYS: [Key; 16] = [
    ("shape", "graph", "string", None),
    ("rows", "graph", "int", None),
    ("cols", "graph", "int", None),
    ("floors", "graph", "int", None),
    ("night", "graph", "boolean", None),
    ("row", "node", "int", None),
    ("col", "node", "int", None),
    ("floor", "node", "int", None),
    ("x", "node", "double", None),
    ("y", "node", "double", None),
    ("start", "node", "boolean", Some("false")),
    ("goal", "node", "boolean", Some("false")),
    ("item", "node", "string", None),
    ("key", "node", "string", None),
    ("stairs", "edge", "boolean", Some("false")),
    ("tunnel", "edge", "boolean", Some("false")),
];

/// These are declared only where they are used, so that a plain maze keeps its bytes.
fn keys_where_used(maze: &Maze) -> impl Iterator<Item = Key> {
    let keys = [
        maze.has_ice().then_some(("ice", "node", "boolean", Some("false"))),
        (!maze.portals().is_empty()).then_some(("portal", "node", "int", None)),
        maze.spider().map(|_| ("spider", "node", "boolean", Some("false"))),
        maze.has_terrain().then_some(("cost", "node", "int", Some("1"))),
    ];
    keys.into_iter().flatten()
}

pub(crate) fn write(maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(out, r#"<graphml xmlns="http://graphml.graphdrawing.org/xmlns">"#)?;
    for (name, domain, kind, default) in KEYS.into_iter().chain(keys_where_used(maze)) {
        write!(out, r#"  <key id="{name}" for="{domain}" attr.name="{name}" attr.type="{kind}""#)?;
        match default {
            Some(value) => writeln!(out, "><default>{value}</default></key>")?,
            None => writeln!(out, "/>")?,
        }
    }
    let grid = maze.grid();
    write!(out, "  <graph id=\"maze\" edgedefault=\"undirected\">\n    ")?;
    data(out, "shape", grid.shape())?;
    for (name, count) in [("rows", grid.rows()), ("cols", grid.cols()), ("floors", grid.floors())] {
        data(out, name, count)?;
    }
    data(out, "night", maze.is_night())?;
    writeln!(out)?;
    let open_cells = || grid.cells().filter(|&cell| maze.is_open(cell));
    open_cells().try_for_each(|cell| node(maze, cell, out))?;
    open_cells().try_for_each(|cell| edges(maze, cell, out))?;
    writeln!(out, "  </graph>\n</graphml>")
}

/// No value here comes from a user, so none needs escaping.
fn data(out: &mut dyn Write, key: &str, value: impl std::fmt::Display) -> io::Result<()> {
    write!(out, r#"<data key="{key}">{value}</data>"#)
}

/// An id is an XML name token, which has no commas.
fn id(maze: &Maze, cell: Cell) -> impl std::fmt::Display {
    let place = maze.grid().position(cell);
    let has_floors = maze.grid().floors() > 1;
    std::fmt::from_fn(move |out| {
        write!(out, "r{}c{}", place.row, place.col)?;
        if has_floors { write!(out, "f{}", place.floor) } else { Ok(()) }
    })
}

fn node(maze: &Maze, cell: Cell, out: &mut dyn Write) -> io::Result<()> {
    let place = maze.grid().position(cell);
    let centre = maze.grid().centre(cell);
    write!(out, r#"    <node id="{}">"#, id(maze, cell))?;
    for (name, number) in [("row", place.row), ("col", place.col), ("floor", place.floor)] {
        data(out, name, number)?;
    }
    for (name, number) in [("x", centre.x), ("y", centre.y)] {
        data(out, name, format_args!("{number:.3}"))?;
    }
    if cell == maze.start() {
        data(out, "start", true)?;
    }
    if maze.goals().binary_search(&cell).is_ok() {
        data(out, "goal", true)?;
    }
    if let Some((kind, key)) = maze.item(cell).map(super::item_names) {
        data(out, "item", kind)?;
        key.into_iter().try_for_each(|key| data(out, "key", key))?;
    }
    if maze.is_ice(cell) {
        data(out, "ice", true)?;
    }
    if let Some(pair) = maze.portal_pair(cell) {
        data(out, "portal", pair + 1)?;
    }
    if maze.spider() == Some(cell) {
        data(out, "spider", true)?;
    }
    if maze.has_terrain() {
        data(out, "cost", maze.cost(cell))?;
    }
    writeln!(out, "</node>")
}

/// Writes the passages to later cells, so that each is written once.
fn edges(maze: &Maze, cell: Cell, out: &mut dyn Write) -> io::Result<()> {
    for way in maze.exits(cell) {
        let Some(next) = maze.step(cell, way).filter(|&next| next > cell) else { continue };
        write!(out, r#"    <edge source="{}" target="{}""#, id(maze, cell), id(maze, next))?;
        match maze.grid().neighbour(cell, way) {
            _ if way.is_stairs() => writeln!(out, r#"><data key="stairs">true</data></edge>"#)?,
            beside if beside != Some(next) => {
                writeln!(out, r#"><data key="tunnel">true</data></edge>"#)?;
            }
            _ => writeln!(out, "/>")?,
        }
    }
    Ok(())
}
