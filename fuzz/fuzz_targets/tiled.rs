//! Tiled maps. XML and JSON are parsed by libraries, so these are well formed, with any values.
#![no_main]

use mazewing_fuzz::{check_reading, options};

const NUMBERS: &[&str] = &["1", "2", "3", "4", "16", "0", "-1", "2.5", "40000", "1e99"];
const TILES: &[&str] = &["0", "1", "2", "1", "2", "300", "2147483649"];
const NAMES: &[&str] = &["walls", "floor", "start", "goal", "nectar", "key", "gate", "circle", ""];
const COMPRESSIONS: &[&str] = &["", "zlib", "gzip", "zstd"];
/// Sixteen bytes: as they are, compressed with zlib, and cut short.
const PACKED: &[&str] = &["AQAAAAAAAAAAAAAAAQAAAA==", "eJxjZEAARiAGAAAkAAM=", "eJxjZEAA"];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, picks)) = data.split_first() else { return };
    let mut picks = picks.iter().map(|&pick| usize::from(pick));
    let mut pick = |from: &[&'static str]| from[picks.next().unwrap_or(0) % from.len()];
    let orientation = pick(&["orthogonal", "isometric", "hexagonal"]);
    let [width, height, tile] = [(); 3].map(|()| pick(NUMBERS));
    let area = width.parse().unwrap_or(1_usize).min(16) * height.parse().unwrap_or(1_usize).min(16);
    let mut xml = Vec::new();
    let mut json = Vec::new();
    for _ in 0..4 {
        let name = pick(NAMES);
        match pick(&["list", "packed", "object", ""]) {
            "list" => {
                let tiles = (0..area).map(|_| pick(TILES)).collect::<Vec<_>>().join(",");
                xml.push(format!(
                    r#"<layer name="{name}"><data encoding="csv">{tiles}</data></layer>"#
                ));
                json.push(format!(r#"{{"type":"tilelayer","name":"{name}","data":[{tiles}]}}"#));
            }
            "packed" => {
                let how = pick(COMPRESSIONS);
                let tiles = pick(PACKED);
                xml.push(format!(
                    r#"<layer><data encoding="base64" compression="{how}">{tiles}</data></layer>"#
                ));
                json.push(format!(
                    r#"{{"type":"tilelayer","compression":"{how}","data":"{tiles}"}}"#
                ));
            }
            "object" => {
                let kind = pick(NAMES);
                let [x, y] = [(); 2].map(|()| pick(NUMBERS));
                xml.push(format!(r#"<object name="{name}" type="{kind}" x="{x}" y="{y}"/>"#));
                json.push(format!(
                    r#"{{"objects":[{{"name":"{name}","type":"{kind}","x":{x},"y":{y}}}]}}"#
                ));
            }
            _ => {}
        }
    }
    let sizes = [("width", width), ("height", height), ("tilewidth", tile), ("tileheight", tile)];
    let attributes = sizes.map(|(name, size)| format!(r#" {name}="{size}""#)).concat();
    let fields = sizes.map(|(name, size)| format!(r#""{name}":{size},"#)).concat();
    let xml = format!(r#"<map orientation="{orientation}"{attributes}>{}</map>"#, xml.concat());
    let json =
        format!(r#"{{"orientation":"{orientation}",{fields}"layers":[{}]}}"#, json.join(","));
    for file in [xml, json] {
        check_reading(file.as_bytes(), &options(choice));
    }
});
