//! The tiles of a Tiled map, and their picture.

use image::ImageEncoder;
use image::codecs::png::PngEncoder;
use mazewing_core::{Item, Key};
use mazewing_draw::{Canvas, Colour, Path, Point, Raster, Rect, Sprite, Transformed, point, rgb};
use serde_json::{Value, json};

/// The side of a tile, in pixels.
pub(super) const TILE: u32 = 16;
const COLUMNS: u32 = 8;

/// The name by which a Tiled map refers to its [`tileset_picture`], which belongs in the same folder.
pub const TILESET_FILE: &str = "mazewing-tiles.png";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tile {
    Wall,
    Floor,
    RoomFloor,
    /// The front of a wall that has none below it.
    WallFace,
    Shadow,
    Start,
    Goal,
    Item(Item),
}

fn all_tiles() -> impl Iterator<Item = Tile> {
    use Tile::*;
    let keys = Key::ALL.iter().map(|&key| Item(mazewing_core::Item::Key(key)));
    let gates = Key::ALL.iter().map(|&key| Item(mazewing_core::Item::Gate(key)));
    let nectar = Item(mazewing_core::Item::Nectar);
    [Wall, Floor, RoomFloor, WallFace, Shadow, Start, Goal, nectar]
        .into_iter()
        .chain(keys)
        .chain(gates)
}

impl Tile {
    /// In a layer, where 0 is none. A wall has always been 1.
    pub fn number(self) -> u8 {
        1 + all_tiles().take_while(|&tile| tile != self).count() as u8
    }

    fn kind(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Floor => "floor",
            Self::RoomFloor => "room",
            Self::WallFace => "wall-face",
            Self::Shadow => "shadow",
            Self::Start => "start",
            Self::Goal => "goal",
            Self::Item(item) => super::super::item_names(item).0,
        }
    }

    /// In a square of [`TILE`] units at the origin.
    fn draw(self, canvas: &mut dyn Canvas) {
        let mut paint = |colour: Colour, rects: &[[u8; 4]]| {
            for rect in rects {
                let [x, y, width, height] = rect.map(f64::from);
                canvas.fill(Path::new().rect(Rect::at(point(x, y), point(width, height))), colour);
            }
        };
        let whole = &[[0, 0, 16, 16]];
        let sprite = match self {
            Self::Wall => {
                paint(rgb(0x4b5468), whole);
                return paint(
                    rgb(0x566078),
                    &[[1, 1, 6, 6], [9, 1, 6, 6], [1, 9, 6, 6], [9, 9, 6, 6]],
                );
            }
            Self::Floor => {
                paint(rgb(0xd9c69c), whole);
                return paint(
                    rgb(0xc9b384),
                    &[[2, 3, 2, 1], [11, 6, 2, 1], [6, 11, 2, 1], [13, 13, 1, 1]],
                );
            }
            Self::RoomFloor => {
                paint(rgb(0xa9744a), whole);
                return paint(
                    rgb(0xc48d5c),
                    &[
                        [0, 0, 11, 3],
                        [12, 0, 4, 3],
                        [0, 4, 3, 3],
                        [4, 4, 12, 3],
                        [0, 8, 8, 3],
                        [9, 8, 7, 3],
                        [0, 12, 16, 3],
                    ],
                );
            }
            Self::WallFace => {
                paint(rgb(0x262b38), &[[0, 9, 16, 7]]);
                paint(rgb(0x8590a8), &[[0, 8, 16, 1]]);
                return paint(
                    rgb(0x394053),
                    &[[0, 9, 7, 3], [8, 9, 7, 3], [0, 13, 3, 3], [4, 13, 7, 3], [12, 13, 4, 3]],
                );
            }
            Self::Shadow => return paint(Colour::BLACK.alpha(36), &[[0, 0, 16, 4], [0, 0, 16, 2]]),
            Self::Start => Sprite::Butterfly,
            Self::Goal => Sprite::Diamond,
            Self::Item(item) => Sprite::Item(item),
        };
        let side = f64::from(TILE);
        sprite.draw(&mut Transformed::new(canvas, point(side, side) * 0.5, 0.96 * side));
    }
}

fn picture_size() -> [u32; 2] {
    [COLUMNS * TILE, (all_tiles().count() as u32).div_ceil(COLUMNS) * TILE]
}

pub(super) fn description() -> Value {
    let describe = |(id, tile): (usize, Tile)| {
        let collides = json!({"name": "collides", "type": "bool", "value": tile == Tile::Wall});
        json!({"id": id, "type": tile.kind(), "properties": [collides]})
    };
    let tiles: Vec<Value> = all_tiles().enumerate().map(describe).collect();
    let [width, height] = picture_size();
    json!({
        "firstgid": 1, "name": "maze", "tilewidth": TILE, "tileheight": TILE, "margin": 0,
        "spacing": 0, "tilecount": tiles.len(), "columns": COLUMNS, "tiles": tiles,
        "image": TILESET_FILE, "imagewidth": width, "imageheight": height,
    })
}

/// The PNG of the tiles that every Tiled map uses. Save it beside the map as [`TILESET_FILE`].
pub fn tileset_picture() -> Vec<u8> {
    let [width, height] = picture_size();
    let mut raster = Raster::new(width, height, Point::default(), 1.0);
    for (index, tile) in (0..).zip(all_tiles()) {
        let corner = point((index % COLUMNS * TILE).into(), (index / COLUMNS * TILE).into());
        tile.draw(&mut Transformed::new(&mut raster, corner, 1.0));
    }
    let mut png = Vec::new();
    let pixels = raster.into_straight_pixels();
    PngEncoder::new(&mut png)
        .write_image(&pixels, width, height, image::ExtendedColorType::Rgba8)
        .expect("a small picture can be written to memory");
    png
}
