//! How much each pixel looks like wall, whatever the light that falls on it.

pub(crate) mod light;
pub(crate) mod ruling;
pub(crate) mod survey;
pub(crate) mod tint;

use super::decode::{Raster, luma};
use super::plane::{INK, Plane};
use light::Tiles;
use survey::Survey;
use tint::{Palette, Tint};

/// A picture, ready to be read with either of its shades as the wall.
pub struct Picture {
    pub survey: Survey,
    pub levels: Plane,
    pub tints: Option<Plane>,
}

impl Picture {
    /// `None` if the picture is blank.
    pub fn new(raster: Raster) -> Option<Self> {
        let survey = Survey::of(&raster)?;
        let (levels, tints) = Palette::new(survey.dark.colour, survey.light.colour).split(raster);
        Some(Self { survey, levels, tints })
    }

    /// Whether there is more colour than a few spots would give.
    pub fn is_colourful(&self) -> bool {
        let vivid =
            |tints: &Plane| tints.data.iter().filter(|&&tint| Tint(tint).is_vivid()).count();
        self.tints.as_ref().is_some_and(|tints| vivid(tints) > tints.data.len() / 100)
    }

    /// 0 for road, and [`INK`] or more for wall. Coloured marks count as road.
    pub fn ink(&self, light_walls: bool) -> Plane {
        let (wall, road) = self.survey.roles(light_walls);
        // From here on, walls are dark.
        let flip = if light_walls { 255 } else { 0 };
        let (wall_level, road_level) =
            (f64::from(luma(wall.colour) ^ flip), f64::from(luma(road.colour) ^ flip));
        let thin = wall.width < 0.5 * road.width;
        // A hairline that falls between two pixels is half as dark as one that does not.
        let cut = wall.contrast.max(0.05) * if thin && wall.width < 3.0 { 0.38 } else { 0.5 };
        let solid = wall_level + 0.3 * (road_level - wall_level);
        let solid = if thin { solid.min(0.35 * road_level) } else { solid };

        let widest = (1.5 * wall.width)
            .max(0.7 * wall.long_run.min(self.levels.bounds().longest_side() as f64 / 8.0));
        let tile = (wall.width.max(widest / 6.0) as usize).clamp(4, 256);
        let reach = 2 + (widest / tile as f64).ceil().min(12.0) as usize;
        let tiles = Tiles { side: tile, reach, solid: solid as u8, road: road_level as u8 };
        let paper = light::on_paper(&self.levels, flip, &tiles);
        let tones: Vec<u8> = (0..=u16::MAX)
            .map(|pair| {
                let [paper, level] = pair.to_be_bytes().map(f64::from);
                // The grain of a dark table is not to be magnified.
                ((paper - level) / paper.max(0.4 * road_level).max(1.0) / cut * f64::from(INK))
                    as u8
            })
            .collect();
        let lifts = self.lifts(flip, road_level);

        let mut ink = Plane::new(self.levels.width, self.levels.height);
        for (y, out) in ink.data.chunks_mut(self.levels.width).enumerate() {
            let (levels, tints) =
                (self.levels.row(y), self.tints.as_ref().map(|tints| tints.row(y)));
            for (first, &paper) in (0..).step_by(tile).zip(paper.row(y / tile)) {
                let tones = &tones[usize::from(paper) << 8..][..256];
                for x in first..(first + tile).min(out.len()) {
                    let lift = tints.map_or(0, |tints| lifts[usize::from(tints[x])]);
                    out[x] = tones[usize::from((levels[x] ^ flip).saturating_add(lift))];
                }
            }
        }
        ink
    }

    /// For each tint, the brightness that its colour took from the road. Giving back only that much
    /// keeps a wall dark where colour has bled into it.
    fn lifts(&self, flip: u8, road_level: f64) -> [u8; 256] {
        let mut sums = [(0.0, 0.0); 8];
        if let Some(tints) = &self.tints {
            for (&tint, &level) in
                tints.data.iter().zip(&self.levels.data).filter(|(tint, _)| **tint != 0)
            {
                let (strength, sum) = (
                    f64::from(Tint(tint).strength()),
                    &mut sums[usize::from(Tint(tint).hue_number())],
                );
                sum.0 += (road_level - f64::from(level ^ flip)) * strength * strength;
                sum.1 += strength * strength * strength;
            }
        }
        std::array::from_fn(|tint| {
            let tint = Tint(tint as u8);
            let (taken, weight) = sums[usize::from(tint.hue_number())];
            let most = if tint.is_vivid() { 2.5 } else { 1.0 };
            ((taken / weight.max(1.0)).clamp(0.0, most) * f64::from(tint.strength())) as u8
        })
    }
}
