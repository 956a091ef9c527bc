//! What the two formats of a Tiled map have in common.

use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::read::{GzDecoder, ZlibDecoder};
use mazewing_core::internal::ensure_memory;
use mazewing_core::{Grid, Position, Shape};

use crate::Error;
use crate::error::failure;
use crate::read::text::symbols::shown;

/// The highest bits of a tile tell how it is flipped.
const TILE_BITS: u32 = 0x0fff_ffff;

pub struct Map {
    pub rows: u32,
    pub cols: u32,
    /// The width and height of a tile, in pixels.
    tile_size: [f64; 2],
    pub layers: Vec<Layer>,
    pub objects: Vec<Object>,
    pub is_night: bool,
}

pub struct Layer {
    pub name: String,
    /// One for each place of the map, row by row.
    pub tiles: Vec<u32>,
}

pub struct Object {
    pub name: String,
    pub kind: String,
    /// In pixels.
    pub centre: [f64; 2],
}

impl Object {
    /// `number` gives an attribute by name.
    pub fn new(name: &str, kind: &str, number: impl Fn(&str) -> Option<f64>) -> Self {
        let [x, y, width, height] =
            ["x", "y", "width", "height"].map(|name| number(name).unwrap_or(0.0));
        // An object that shows a tile stands on its position, and any other hangs from it.
        let down = if number("gid").is_some() { -0.5 } else { 0.5 };
        Self { name: name.into(), kind: kind.into(), centre: [x + width / 2.0, y + down * height] }
    }
}

impl Map {
    /// A map with nothing on it. `number` gives an attribute by name.
    pub fn new(
        orientation: &str,
        is_infinite: bool,
        number: impl Fn(&str) -> Option<f64>,
    ) -> Result<Self, Error> {
        // An isometric map is the same grid, drawn askew.
        if !["orthogonal", "isometric"].contains(&orientation) {
            return Err(failure!(Unsupported, "tiled-orientation", kind = shown(orientation)));
        }
        if is_infinite {
            return Err(failure!(Unsupported, "tiled-infinite"));
        }
        let positive =
            |name: &str| number(name).filter(|&value| value >= 1.0).ok_or_else(|| damaged(name));
        let (rows, cols) = (positive("height")? as u32, positive("width")? as u32);
        Grid::new(Shape::Square, rows, cols)?;
        let across = if orientation == "isometric" { "tileheight" } else { "tilewidth" };
        let tile_size = [positive(across)?, positive("tileheight")?];
        Ok(Self { rows, cols, tile_size, layers: Vec::new(), objects: Vec::new(), is_night: false })
    }

    fn area(&self) -> usize {
        self.rows as usize * self.cols as usize
    }

    pub fn add_layer(&mut self, name: &str, tiles: Option<Vec<u32>>) -> Result<(), Error> {
        let mut tiles = tiles.filter(|tiles| tiles.len() == self.area()).ok_or_else(|| {
            failure!(
                Malformed,
                "tiled-layer",
                layer = shown(name),
                rows = self.rows,
                cols = self.cols
            )
        })?;
        tiles.iter_mut().for_each(|tile| *tile &= TILE_BITS);
        self.layers.push(Layer { name: name.into(), tiles });
        Ok(())
    }

    /// The tiles of a layer that is written in Base64; `None` if it is damaged.
    pub fn unpack(&self, text: &str, compression: &str) -> Result<Option<Vec<u32>>, Error> {
        /// No deflated data grows by more.
        const MOST_GROWTH: u64 = 1032;
        let text: String = text.split_ascii_whitespace().collect();
        let Ok(packed) = BASE64_STANDARD.decode(text) else { return Ok(None) };
        let source: Box<dyn Read> = match compression {
            "" => Box::new(&packed[..]),
            "zlib" => Box::new(ZlibDecoder::new(&packed[..])),
            "gzip" => Box::new(GzDecoder::new(&packed[..])),
            other => return Err(failure!(Unsupported, "tiled-compression", kind = shown(other))),
        };
        let expected = 4 * self.area() as u64;
        ensure_memory(2 * expected.min(packed.len() as u64 * MOST_GROWTH))?;
        let mut bytes = Vec::new();
        let is_whole = source.take(expected + 4).read_to_end(&mut bytes).is_ok();
        Ok(is_whole.then(|| bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()))
    }

    /// The tile under the middle of an object.
    pub fn place(&self, object: &Object) -> Option<Position> {
        let [col, row] = [0, 1].map(|axis| object.centre[axis] / self.tile_size[axis]);
        (row >= 0.0 && col >= 0.0).then(|| Position::new(row as u32, col as u32))
    }
}

pub fn damaged(cause: impl ToString) -> Error {
    let cause: String =
        cause.to_string().chars().filter(|symbol| !symbol.is_control()).take(200).collect();
    failure!(Malformed, "tiled-damaged", cause = cause)
}
