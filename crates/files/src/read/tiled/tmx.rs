//! A Tiled map in XML.

use roxmltree::{Document, Node, ParsingOptions};

use super::map::{Map, Object, damaged};
use crate::Error;

pub fn parse(text: &str) -> Result<Map, Error> {
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text, options).map_err(damaged)?;
    let root = document.root_element();
    let is_infinite = attribute(root, "infinite") == "1";
    let mut map = Map::new(attribute(root, "orientation"), is_infinite, |name| number(root, name))?;
    // A tileset has objects too: the outlines of its tiles.
    let parts = root.children().filter(|part| !part.has_tag_name("tileset"));
    for node in parts.flat_map(|part| part.descendants()) {
        let name = attribute(node, "name");
        match node.tag_name().name() {
            "layer" => {
                let data = node.children().find(|child| child.has_tag_name("data"));
                let tiles = data.map(|data| tiles(&map, data)).transpose()?.flatten();
                map.add_layer(name, tiles)?;
            }
            "object" => {
                let kind = node.attribute("type").unwrap_or(attribute(node, "class"));
                map.objects.push(Object::new(name, kind, |name| number(node, name)));
            }
            "property" if name == "night" => map.is_night = attribute(node, "value") == "true",
            _ => {}
        }
    }
    Ok(map)
}

fn tiles(map: &Map, data: Node) -> Result<Option<Vec<u32>>, Error> {
    let text = data.text().unwrap_or_default();
    Ok(match attribute(data, "encoding") {
        "csv" => text.split(',').map(|tile| tile.trim().parse().ok()).collect(),
        "base64" => map.unpack(text, attribute(data, "compression"))?,
        _ => {
            let tiles = data.children().filter(|child| child.has_tag_name("tile"));
            tiles.map(|tile| tile.attribute("gid").unwrap_or("0").parse().ok()).collect()
        }
    })
}

fn attribute<'a>(node: Node<'a, '_>, name: &str) -> &'a str {
    node.attribute(name).unwrap_or_default()
}

fn number(node: Node, name: &str) -> Option<f64> {
    node.attribute(name)?.parse().ok()
}
