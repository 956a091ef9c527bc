//! The textures. Those of the atlas are nearly white, and take their colour from the theme and the
//! light.

use std::f64::consts::{FRAC_PI_2, TAU};

use mazewing_draw::{Canvas, Colour, Path, Point, Raster, Rect, Sprite, point};

use crate::camera::smoothstep;
use crate::random::Random;

/// The side of the atlas, in pixels.
pub const SIDE: usize = ACROSS * TILE_SIDE;
/// How many tiles it has.
pub const TILES: usize = ALL.len();
pub(crate) const GRAVEL_GREY: u8 = 244;
const ACROSS: usize = 4;
const TILE_SIDE: usize = 256;
/// A tile's picture is a square of side 1 in a frame of this side, which keeps its neighbours from
/// bleeding into it when it is shrunk.
const FRAME: f64 = 8.0 / 7.0;
const ORIGIN: Point = point(0.0, 0.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    Disc,
    Glow,
    /// The inner leaves of a hedge. It repeats.
    Foliage,
    /// It repeats.
    Gravel,
    /// One of three bunches of outer leaves.
    Sprig(u8),
    /// The same in plain white, to lay haze over it.
    SprigMask(u8),
    Blossom,
    Tuft,
    Ring,
    /// One of two.
    Cloud(u8),
    Arrow,
}

const ALL: [Tile; 16] = [
    Tile::Disc,
    Tile::Glow,
    Tile::Foliage,
    Tile::Gravel,
    Tile::Sprig(0),
    Tile::Sprig(1),
    Tile::Sprig(2),
    Tile::Blossom,
    Tile::SprigMask(0),
    Tile::SprigMask(1),
    Tile::SprigMask(2),
    Tile::Tuft,
    Tile::Cloud(0),
    Tile::Cloud(1),
    Tile::Ring,
    Tile::Arrow,
];

impl Tile {
    fn index(self) -> usize {
        match self {
            Self::Disc => 0,
            Self::Glow => 1,
            Self::Foliage => 2,
            Self::Gravel => 3,
            Self::Sprig(kind) => 4 + usize::from(kind),
            Self::Blossom => 7,
            Self::SprigMask(kind) => 8 + usize::from(kind),
            Self::Tuft => 11,
            Self::Cloud(kind) => 12 + usize::from(kind),
            Self::Ring => 14,
            Self::Arrow => 15,
        }
    }

    /// Where its picture is, as shares of the atlas.
    pub(crate) fn area(self) -> Rect {
        let index = self.index();
        let pitch = 1.0 / ACROSS as f64;
        let centre = point((index % ACROSS) as f64 + 0.5, (index / ACROSS) as f64 + 0.5) * pitch;
        Rect::around(centre, point(pitch / FRAME, pitch / FRAME))
    }
}

fn blank() -> Raster {
    let side = TILE_SIDE as u32;
    Raster::new(side, side, point(-FRAME / 2.0, -FRAME / 2.0), f64::from(side) / FRAME)
}

/// The whole texture of a sprite.
pub fn paint_sprite(sprite: Sprite) -> Raster {
    let mut raster = blank();
    sprite.draw(&mut raster);
    raster
}

/// One of the [`TILES`], and the pixel of the atlas at which it begins.
pub fn paint_tile(index: usize) -> ([usize; 2], Raster) {
    let mut raster = blank();
    match ALL[index] {
        Tile::Disc => raster.fill(Path::new().circle(ORIGIN, 0.46), Colour::WHITE),
        Tile::Glow => shade(&mut raster, |at| (1.0, smoothstep(0.5, -0.1, at.length()).powi(2))),
        Tile::Foliage => foliage(&mut raster),
        Tile::Gravel => gravel(&mut raster),
        Tile::Sprig(kind) => sprig(&mut raster, kind),
        Tile::SprigMask(kind) => {
            sprig(&mut raster, kind);
            for pixel in raster.pixels_mut().chunks_exact_mut(4) {
                pixel.fill(pixel[3]);
            }
        }
        Tile::Blossom => blossom(&mut raster),
        Tile::Tuft => tuft(&mut raster),
        Tile::Ring => raster.stroke(Path::new().circle(ORIGIN, 0.45), 0.04, Colour::WHITE),
        Tile::Cloud(kind) => cloud(&mut raster, kind),
        Tile::Arrow => {
            let corners = [point(-0.33, 0.17), point(0.0, -0.17), point(0.33, 0.17)];
            raster.stroke(Path::new().line(corners), 0.22, Colour::WHITE);
        }
    }
    ([index % ACROSS * TILE_SIDE, index / ACROSS * TILE_SIDE], raster)
}

/// Sets each pixel from its place, to a brightness and an opacity.
fn shade(raster: &mut Raster, pixel_at: impl Fn(Point) -> (f64, f64)) {
    let along = |index: usize| ((index as f64 + 0.5) / TILE_SIDE as f64 - 0.5) * FRAME;
    for (index, pixel) in raster.pixels_mut().chunks_exact_mut(4).enumerate() {
        let (brightness, opacity) =
            pixel_at(point(along(index % TILE_SIDE), along(index / TILE_SIDE)));
        let byte = |share: f64| (255.0 * share * opacity + 0.5) as u8;
        let blue = 0.6 + 0.4 * brightness;
        pixel.copy_from_slice(&[
            byte(brightness),
            byte(0.3 + 0.7 * brightness),
            byte(blue),
            byte(1.0),
        ]);
    }
}

/// A grey that is yellower as `warmth` goes from -1 to 1.
fn tone(brightness: f64, warmth: f64) -> Colour {
    let byte = |share: f64| (255.0 * brightness * share) as u8;
    Colour([byte(0.92 + 0.08 * warmth), byte(1.0), byte(0.92 - 0.08 * warmth), 255])
}

/// A pointed leaf from `stalk` to `stalk + long`, folded along its rib.
fn leaf(raster: &mut Raster, stalk: Point, long: Point, brightness: f64, warmth: f64) {
    let at = |along: f64, side: f64| stalk + long * along + long.across() * side;
    let half = |path: &mut Path, side: f64| {
        path.move_to(stalk).curve_to(at(0.1, 0.4 * side), at(0.68, 0.36 * side), at(1.0, 0.0));
    };
    let mut whole = Path::new();
    half(&mut whole, 1.0);
    whole.curve_to(at(0.68, -0.36), at(0.1, -0.4), stalk);
    raster.fill(&whole, tone(0.87 * brightness, warmth));
    let mut upper = Path::new();
    half(&mut upper, -long.x.signum());
    raster.fill(&upper, tone(brightness, warmth));
}

/// `at`, and its copies in the next repeats that lie within `reach` of the frame.
fn repeats(at: Point, reach: f64) -> impl Iterator<Item = Point> {
    let shifts = (0..9).map(|index| point(f64::from(index % 3 - 1), f64::from(index / 3 - 1)));
    shifts.map(move |shift| at + shift).filter(move |at| at.x.abs().max(at.y.abs()) < 0.57 + reach)
}

fn foliage(raster: &mut Raster) {
    const LEAVES: u32 = 210;
    let mut random = Random::new(1);
    raster.clear(tone(0.42, -1.0));
    for index in 0..LEAVES {
        let centre = point(random.between(-0.5, 0.5), random.between(-0.5, 0.5));
        let long = Point::polar(random.between(0.12, 0.18), random.between(0.0, TAU));
        let brightness = 0.5 + 0.4 * f64::from(index) / f64::from(LEAVES) + 0.1 * random.share();
        let warmth = random.between(-1.0, 0.6);
        for centre in repeats(centre, 0.09) {
            leaf(raster, centre - long * 0.5, long, brightness, warmth);
        }
    }
}

fn gravel(raster: &mut Raster) {
    let mut random = Random::new(2);
    raster.clear(Colour([GRAVEL_GREY, GRAVEL_GREY, GRAVEL_GREY, 255]));
    for (count, largest, [red, green, blue]) in [
        (130, 0.011, [228, 224, 216]),
        (80, 0.01, [255, 255, 255]),
        (18, 0.022, [214, 208, 196]),
        (12, 0.02, [253, 253, 253]),
    ] {
        let mut stones = Path::new();
        for _ in 0..count {
            let centre = point(random.between(-0.5, 0.5), random.between(-0.5, 0.5));
            let long = Point::polar(largest * random.between(0.5, 1.0), random.between(0.0, TAU));
            for centre in repeats(centre, largest) {
                stones.ellipse(centre, long, 0.75 * long.length());
            }
        }
        raster.fill(&stones, Colour([red, green, blue, 255]));
    }
}

fn sprig(raster: &mut Raster, kind: u8) {
    let mut random = Random::new(10 + u64::from(kind));
    for (count, from_middle, dimmest) in [(5, 0.1, 0.66), (3 + kind % 2, 0.02, 0.88)] {
        let first = random.between(0.0, TAU);
        for index in 0..count {
            let angle = first + TAU * (f64::from(index) + 0.5 * random.share()) / f64::from(count);
            let long = Point::polar(random.between(0.32, 0.4), angle + random.between(-0.3, 0.3));
            let brightness = dimmest + 0.07 * (1.0 - angle.sin()).min(1.7);
            let stalk = Point::polar(from_middle, angle);
            leaf(raster, stalk, long, brightness, random.between(-0.6, 1.0));
        }
    }
}

fn blossom(raster: &mut Raster) {
    for (size, grey) in [(1.0, 214), (0.93, 255)] {
        for petal in 0..5 {
            let outward = Point::polar(1.0, f64::from(petal) * TAU / 5.0 - FRAC_PI_2);
            let mut path = Path::new();
            path.ellipse(outward * 0.27, outward * (0.22 * size), 0.175 * size);
            raster.fill(&path, Colour([grey, grey, grey, 255]));
        }
    }
    raster.fill(Path::new().star(ORIGIN, 0.31, 0.13, 5), Colour([228, 218, 226, 255]));
}

fn tuft(raster: &mut Raster) {
    let mut random = Random::new(3);
    for index in 0..13 {
        let lean = random.between(-0.45, 0.45);
        let root = point(0.4 * lean, 0.48);
        let tip = point(lean, random.between(-0.48, -0.1) + 0.6 * lean.abs());
        let bend = point(root.x, 0.0);
        let half = point(0.035, 0.0);
        let mut blade = Path::new();
        blade.move_to(root - half).curve_to(root - half, bend - half, tip);
        blade.curve_to(bend + half, root + half, root + half);
        raster.fill(&blade, tone(0.68 + 0.025 * f64::from(index), lean));
    }
}

fn cloud(raster: &mut Raster, kind: u8) {
    let puffs = [
        [(-0.32, 0.07, 0.12), (-0.12, -0.04, 0.19), (0.13, 0.0, 0.17), (0.33, 0.08, 0.11)],
        [(-0.34, 0.09, 0.1), (-0.17, 0.04, 0.13), (0.06, -0.03, 0.2), (0.3, 0.06, 0.14)],
    ][usize::from(kind)];
    shade(raster, |at| {
        if at.y.abs() > 0.26 {
            return (1.0, 0.0);
        }
        let depths = puffs.iter().map(|&(x, y, radius)| radius - (at - point(x, y)).length());
        let depth = depths.fold(-1.0, f64::max);
        let opacity = smoothstep(-0.012, 0.022, depth) * smoothstep(0.18, 0.12, at.y);
        (1.0 - 0.16 * smoothstep(-0.05, 0.2, at.y + 0.3 * (0.1 - depth)), opacity)
    });
}

#[test]
fn each_tile_is_painted_where_it_is_looked_for() {
    assert!(ALL.iter().enumerate().all(|(index, tile)| tile.index() == index));
}
