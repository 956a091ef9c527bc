//! The third stage: a view's [`Raster`] to its [`Tones`], and those to a [`Plane`] of ink, which
//! tells how much each pixel looks like wall, whatever the light that falls on it.

mod light;
mod pale;
pub mod ruling;
pub mod survey;
pub mod tint;

use std::sync::OnceLock;

use super::blobs::{self, Blob};
use super::decode::{Raster, luma};
use super::plane::{INK, Plane, Rect};
pub use light::Lighting;
use light::Tiles;
use survey::{Shade, Survey};
use tint::{Palette, Tint};

/// The share of a wall's contrast at which a pixel is half covered, and so counts as wall.
const HALF_COVERED: f64 = 0.5;
/// A hairline that falls between two pixels is half as dark as one that does not, and must count.
const HAIRLINE_COVERED: f64 = 0.38;
/// In pixels.
const WIDEST_HAIRLINE: f64 = 3.0;
/// Places darker than this share of the road are not brightened further, or the grain of a dark
/// table would become ink.
const DIMMEST_LIGHT: f64 = 0.4;
/// More of a picture in vivid colour than this is more than a few spots.
const COLOURFUL_SHARE: f64 = 0.01;

/// A picture, ready to be read with either of its shades as the wall.
pub struct Tones {
    pub survey: Survey,
    pub levels: Plane,
    pub colour: Option<Colour>,
    /// Whether pale lines are restored to full strength, at the risk of those that are no walls.
    pub restores_lines: bool,
    /// With dark walls, and with light ones.
    lightings: [OnceLock<Lighting>; 2],
}

/// What is in a colour of its own.
pub struct Colour {
    /// The [`Tint`] of each pixel.
    pub tints: Plane,
    /// The patches of one vivid hue, whose number is their class.
    pub patches: Vec<Blob>,
}

impl Colour {
    fn new(mut tints: Plane, survey: &Survey) -> Self {
        /// In corridors. JPEG leaves smaller blotches of colour.
        const LEAST_DOT: f64 = 0.25;
        /// A larger one is a cast of the light.
        const MOST_DOT: f64 = 1.5;
        // A dull colour may be a cast of the light, but not if it makes a round dot.
        let corridor = survey.dark.width.max(survey.light.width);
        let is_dot = |patch: &&Blob| {
            let side = patch.bounds.shortest_side() as f64;
            side >= (LEAST_DOT * corridor).max(5.0)
                && side <= MOST_DOT * corridor
                && patch.is_round()
        };
        for dot in blobs::find(&tints, |tint| Tint(tint).hue_number()).iter().filter(is_dot) {
            let is_vivid = |&[x, y]: &[usize; 2]| Tint(tints.at(x, y)).is_vivid();
            if dot.bounds.pixels().filter(is_vivid).count() * 4 > dot.area * 3 {
                continue;
            }
            for [x, y] in dot.bounds.pixels() {
                let tint = Tint(tints.at(x, y));
                if tint.hue_number() == dot.class {
                    tints.set(x, y, tint.made_vivid().0);
                }
            }
        }
        let patches =
            blobs::find(
                &tints,
                |tint| if Tint(tint).is_vivid() { Tint(tint).hue_number() } else { 0 },
            );
        Self { tints, patches }
    }
}

impl Tones {
    /// Wall and road are surveyed within `subject`, if there is one. `None` if that is blank.
    pub fn of(raster: &Raster, subject: Option<Rect>) -> Option<Self> {
        let survey = match subject {
            Some(subject) => Survey::of(&raster.cropped(subject)),
            None => Survey::of(raster),
        }?;
        let tints = Palette::new(survey.dark.colour, survey.light.colour).tints(raster);
        let colour = tints.map(|tints| Colour::new(tints, &survey));
        let lightings = Default::default();
        Some(Self { survey, levels: raster.levels(), colour, restores_lines: false, lightings })
    }

    /// Whether [`restores_lines`](Self::restores_lines) could change anything.
    pub fn may_have_pale_lines(&self) -> bool {
        let is_grey = |level: &u8| (INK / 4..INK / 4 * 7).contains(level);
        self.survey.has_thin_walls(self.survey.has_light_lines())
            && self.levels.data.iter().step_by(7).any(is_grey)
    }

    /// Whether there is more colour than a few spots would give.
    pub fn is_colourful(&self) -> bool {
        let patches = self.colour.iter().flat_map(|colour| &colour.patches);
        patches.map(|patch| patch.area).sum::<usize>() as f64
            > COLOURFUL_SHARE * self.levels.data.len() as f64
    }

    /// 0 for road, and [`INK`] or more for wall. Coloured marks count as road.
    pub fn ink(&self, light_walls: bool) -> Plane {
        let (wall, road) = self.survey.roles(light_walls);
        // From here on, walls are dark.
        let flip = if light_walls { u8::MAX } else { 0 };
        let Lighting { tiles, paper, contrast_kept } = self.lighting(light_walls);

        let is_hairline = self.survey.has_thin_walls(light_walls) && wall.width < WIDEST_HAIRLINE;
        let cut =
            wall.contrast.max(0.05) * if is_hairline { HAIRLINE_COVERED } else { HALF_COVERED };
        let dimmest = (DIMMEST_LIGHT * f64::from(tiles.road)).max(1.0);
        // The ink that one level of darkness makes on each level of paper, in 256ths.
        let gains: [u32; 256] = std::array::from_fn(|paper| {
            (256.0 * f64::from(INK) / cut / (paper as f64).max(dimmest)) as u32
        });
        let lifts = self.lifts(flip, tiles.road.into());

        let mut ink = Plane::new(self.levels.width, self.levels.height);
        for (y, out) in ink.data.chunks_mut(self.levels.width).enumerate() {
            let levels = self.levels.row(y);
            let tints = self.colour.as_ref().map(|colour| colour.tints.row(y));
            let lights = paper.row(y / tiles.side).iter().zip(contrast_kept.row(y / tiles.side));
            for (first, (&paper, &kept)) in (0..).step_by(tiles.side).zip(lights) {
                let gain = gains[usize::from(paper)] * u32::from(u8::MAX) / u32::from(kept);
                for x in first..(first + tiles.side).min(out.len()) {
                    let lift = tints.map_or(0, |tints| lifts[usize::from(tints[x])]);
                    let darkness = paper.saturating_sub((levels[x] ^ flip).saturating_add(lift));
                    out[x] = (u32::from(darkness).saturating_mul(gain) >> 8).min(255) as u8;
                }
            }
        }
        if self.restores_lines && self.survey.has_thin_walls(light_walls) {
            pale::restore_lines(&mut ink, wall.width, road.width);
        }
        ink
    }

    /// The light on the page, if these are its walls.
    pub fn lighting(&self, light_walls: bool) -> &Lighting {
        self.lightings[usize::from(light_walls)].get_or_init(|| {
            let (wall, road) = self.survey.roles(light_walls);
            let flip = if light_walls { u8::MAX } else { 0 };
            Lighting::new(&self.levels, flip, self.tiles(&wall, &road, flip), road.width)
        })
    }

    /// Tiles fine enough to follow a shadow, with a reach that spans the widest wall.
    fn tiles(&self, wall: &Shade, road: &Shade, flip: u8) -> Tiles {
        /// Of the way from wall to road. No shadow is so dark.
        const SOLID: f64 = 0.3;
        /// As a share of the road's light.
        const DARKEST_SHADOW: f64 = 0.35;
        let wall_level = f64::from(luma(wall.colour) ^ flip);
        let road_level = f64::from(luma(road.colour) ^ flip);
        let solid = wall_level + SOLID * (road_level - wall_level);
        // Blur leaves a thin wall paler than its ink, and a shadow may be as dark as that.
        let solid = if wall.width < 0.5 * road.width {
            solid.min(DARKEST_SHADOW * road_level)
        } else {
            solid
        };
        let longest_run = wall.long_run.min(self.levels.bounds().longest_side() as f64 / 8.0);
        let widest = (1.5 * wall.width).max(0.7 * longest_run);
        let side = (wall.width.max(widest / 6.0) as usize).clamp(4, 256);
        let reach = 2 + (widest / side as f64).ceil().min(12.0) as usize;
        Tiles { side, reach, solid: solid as u8, road: road_level as u8 }
    }

    /// For each tint, the brightness that its colour took from the road. Giving back only that much
    /// keeps a wall dark where colour has bled into it.
    fn lifts(&self, flip: u8, road_level: f64) -> [u8; 256] {
        /// The most brightness that one level of colour may have taken.
        const MOST_VIVID: f64 = 2.5;
        const MOST_FAINT: f64 = 1.0;
        // For each hue, a least-squares slope in which the strongest colour counts most.
        let (mut taken, mut weights) = ([0.0; 8], [0.0; 8]);
        let tints = self.colour.iter().flat_map(|colour| &colour.tints.data);
        for (&tint, &level) in tints.zip(&self.levels.data).filter(|(tint, _)| **tint != 0) {
            let strength = f64::from(Tint(tint).strength());
            let hue = usize::from(Tint(tint).hue_number());
            taken[hue] += (road_level - f64::from(level ^ flip)) * strength * strength;
            weights[hue] += strength * strength * strength;
        }
        std::array::from_fn(|tint| {
            let tint = Tint(tint as u8);
            let hue = usize::from(tint.hue_number());
            let most = if tint.is_vivid() { MOST_VIVID } else { MOST_FAINT };
            ((taken[hue] / weights[hue].max(1.0)).clamp(0.0, most) * f64::from(tint.strength()))
                as u8
        })
    }
}
