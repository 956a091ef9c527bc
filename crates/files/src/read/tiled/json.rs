//! A Tiled map in JSON.

use serde_json::Value;

use super::map::{Map, Object, damaged};
use crate::Error;

pub fn parse(text: &str) -> Result<Map, Error> {
    let root: Value = serde_json::from_str(text).map_err(damaged)?;
    let is_infinite = root["infinite"] == true;
    let mut map = Map::new(string(&root, "orientation"), is_infinite, |name| root[name].as_f64())?;
    let is_night = |property: &Value| property["name"] == "night" && property["value"] == true;
    map.is_night = list(&root, "properties").iter().any(is_night);

    let mut layers: Vec<&Value> = list(&root, "layers").iter().collect();
    while let Some(layer) = layers.pop() {
        // A group holds layers of its own.
        layers.extend(list(layer, "layers"));
        if layer["type"] == "tilelayer" {
            let tiles = tiles(&map, layer)?;
            map.add_layer(string(layer, "name"), tiles)?;
        }
        for object in list(layer, "objects") {
            let kind = object["type"].as_str().unwrap_or(string(object, "class"));
            map.objects
                .push(Object::new(string(object, "name"), kind, |name| object[name].as_f64()));
        }
    }
    Ok(map)
}

fn tiles(map: &Map, layer: &Value) -> Result<Option<Vec<u32>>, Error> {
    match layer["data"].as_str() {
        Some(text) => map.unpack(text, string(layer, "compression")),
        None => Ok(list(layer, "data").iter().map(|tile| tile.as_u64()?.try_into().ok()).collect()),
    }
}

fn string<'a>(value: &'a Value, name: &str) -> &'a str {
    value[name].as_str().unwrap_or_default()
}

fn list<'a>(value: &'a Value, name: &str) -> &'a [Value] {
    value[name].as_array().map_or(&[], Vec::as_slice)
}
