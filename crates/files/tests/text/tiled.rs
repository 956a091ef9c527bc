//! Tiled maps, as the editor and we write them.

use std::io::Write;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use mazewing_core::{Item, Key};
use mazewing_files::{Format, ReadOptions, WriteOptions, read, to_text};

use crate::model::{assert_classic, blocks_of, classic, doubted, ends_of, options, read_with};
use crate::model::{refusal, sure, thin_maze};

fn tmx(content: &str) -> String {
    format!(
        r#"<?xml version="1.0"?>
<map orientation="orthogonal" width="9" height="7" tilewidth="8" tileheight="8">
<tileset firstgid="1" source="absent.tsx"/>{content}</map>"#
    )
}

fn tiles(tile: impl Fn(bool, u32) -> u32) -> Vec<u32> {
    classic(3, 4, 1).concat().into_iter().zip(0..).map(|(is_wall, at)| tile(is_wall, at)).collect()
}

fn csv_layer(name: &str, tiles: &[u32]) -> String {
    let fields: Vec<String> = tiles.iter().map(u32::to_string).collect();
    format!("<layer name='{name}'><data encoding='csv'>\n{}\n</data></layer>", fields.join(","))
}

#[test]
fn every_encoding_reads_back() {
    // The highest bit flips a tile.
    let tiles = tiles(|is_wall, at| if is_wall { 7 | at << 31 } else { 1 });
    let bytes: Vec<u8> = tiles.iter().flat_map(|tile| tile.to_le_bytes()).collect();
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(&bytes).unwrap();
    let base64 = |more: &str, bytes: &[u8]| {
        format!(
            "<layer><data encoding='base64' {more}>\n {}\n</data></layer>",
            BASE64_STANDARD.encode(bytes)
        )
    };
    let elements: String = tiles.iter().map(|tile| format!("<tile gid='{tile}'/>")).collect();
    for layer in [
        csv_layer("ground", &tiles),
        base64("", &bytes),
        base64("compression='zlib'", &packer.finish().unwrap()),
        format!("<group><layer><data>{elements}</data></layer></group>"),
    ] {
        assert_classic(tmx(&layer), &classic(3, 4, 1));
    }
}

#[test]
fn walls_of_many_tiles_are_sure_only_on_a_layer_of_their_own() {
    let walls = |road: u32| tiles(|is_wall, at| if is_wall { 10 + at % 5 } else { road });
    let layers = csv_layer("Floor", &tiles(|_, at| 1 + at % 2)) + &csv_layer("Walls", &walls(0));
    assert_classic(tmx(&layers), &classic(3, 4, 1));
    let mixed = tmx(&csv_layer("Level", &walls(3)));
    assert_eq!(blocks_of(&doubted(&mixed, "--wall")), classic(3, 4, 1));
    let named = read_with(mixed, &options(|options| options.wall = Some("10,11,12,13,14".into())));
    assert!(named.warnings().is_empty() && blocks_of(named.maze()) == classic(3, 4, 1));
}

#[test]
fn objects_mark_the_ends() {
    let objects = "<objectgroup><object name='Start' x='12' y='12'/>
        <object type='exit' gid='4' x='24' y='48' width='8' height='8'/></objectgroup>";
    let maze = sure(tmx(&(csv_layer("walls", &tiles(|is_wall, _| is_wall.into())) + objects)));
    assert_eq!(ends_of(&maze), ((1, 1), vec![(5, 3)]));
}

#[test]
fn our_own_maps_read_back_with_their_items() {
    let mut maze = thin_maze(4, 5, 3).to_blocks().unwrap();
    for (place, item) in
        [((3, 3), Item::Nectar), ((1, 5), Item::Key(Key::Star)), ((5, 5), Item::Gate(Key::Star))]
    {
        maze.place_item(maze.locate(place).unwrap(), item).unwrap();
    }
    maze.set_night(true);
    assert_eq!(sure(to_text(&maze, Format::Tiled, &WriteOptions::default()).unwrap()), maze);
}

#[test]
fn maps_that_cannot_be_read_say_why() {
    let whole = tmx(&csv_layer("walls", &tiles(|is_wall, _| is_wall.into())));
    for (text, words) in [
        (whole.replace("height=\"7\"", "height=\"8\""), "8 × 9"),
        (whole.replace("width=\"9\"", "width=\"4000000000\""), "limit"),
        (whole.replace("orthogonal", "hexagonal"), "hexagonal"),
        (whole.replace("<map", "<map infinite='1'"), "infinite"),
        (whole.replace("</map>", ""), "damaged"),
        (tmx(""), "no tile layer"),
        (tmx("<layer><data encoding='base64' compression='zstd'>AAAA</data></layer>"), "zstd"),
    ] {
        assert!(refusal(&text).to_string().contains(words), "{}", refusal(&text));
    }
}

#[test]
fn tiles_can_have_costs() {
    let tiles = tiles(|is_wall, at| if is_wall { 7 } else { 1 + at % 2 });
    let mut options = ReadOptions::default();
    options.costs = "1=1,2=5".parse().ok();
    let reading = read(tmx(&csv_layer("ground", &tiles)).as_bytes(), &options).unwrap();
    assert_eq!(reading.warnings(), []);
    let maze = reading.maze();
    for (&tile, at) in tiles.iter().zip(0..) {
        let cost = maze.locate((at / 9, at % 9)).ok().map(|cell| maze.cost(cell));
        assert_eq!(cost, [(1, 1), (2, 5)].iter().find(|it| it.0 == tile).map(|it| it.1), "{at}");
    }
}
