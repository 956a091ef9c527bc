//! A phone photo of a printed page.

use image::{Rgb, RgbImage, RgbaImage};

use crate::model::Dice;

#[derive(Clone, Debug)]
pub struct Camera {
    pub degrees: f32,
    /// How much larger one side of the page looks than its middle, each way.
    pub perspective: [f32; 2],
    /// How far the paper bows, as a share of its size.
    pub bend: f32,
    /// The table that shows round the page, as a share of its size.
    pub border: f32,
    pub table: [f32; 3],
    pub paper: [f32; 3],
    /// The share of the paper's light that the ink gives back.
    pub ink: f32,
    /// The share of light lost across the photo, and the direction.
    pub falloff: (f32, f32),
    /// The share of light lost in the shadow of the phone.
    pub shadow: f32,
    pub blur: f32,
    pub noise: f32,
    /// How near to white a lamp's reflection brings its middle, and where that is on the page, from
    /// -0.5 to 0.5 each way.
    pub glare: (f32, [f32; 2]),
    /// The share of light lost in the stripes that a screen shows to a camera.
    pub moire: f32,
}

impl Camera {
    pub fn random(dice: &mut Dice) -> Self {
        let brightness = dice.between(180.0, 250.0);
        Self {
            degrees: dice.between(-10.0, 10.0),
            perspective: [dice.between(-0.08, 0.08), dice.between(-0.08, 0.08)],
            bend: dice.pick(&[0.0, 0.0, 0.004, -0.008]),
            border: dice.pick(&[0.1, 0.2, 0.3]),
            table: dice.pick(&[
                [20.0; 3],
                [140.0, 90.0, 50.0],
                [90.0; 3],
                [200.0, 170.0, 120.0],
                [40.0, 60.0, 110.0],
                [235.0; 3],
            ]),
            paper: dice
                .pick(&[[1.0; 3], [1.0, 0.94, 0.8], [0.92, 0.96, 1.0]])
                .map(|share| share * brightness),
            ink: dice.between(0.08, 0.3),
            falloff: (dice.between(0.0, 0.45), dice.between(0.0, 6.3)),
            shadow: dice.pick(&[0.0, 0.0, 0.2, 0.35]),
            blur: dice.between(0.2, 0.9),
            noise: dice.between(0.0, 7.0),
            glare: (0.0, [0.0; 2]),
            moire: 0.0,
        }
    }

    /// At any turn, from far to one side, from farther off, and in worse light.
    pub fn careless(dice: &mut Dice) -> Self {
        let (sine, cosine) = dice.between(0.0, 6.3).sin_cos();
        let steepness = dice.between(0.0, 0.26);
        Self {
            degrees: dice.between(-180.0, 180.0),
            perspective: [steepness * sine, steepness * cosine],
            border: dice.pick(&[0.05, 0.3, 0.6]),
            glare: (dice.pick(&[0.0, 0.0, 0.6, 0.85]), [(); 2].map(|()| dice.between(-0.3, 0.3))),
            moire: dice.pick(&[0.0, 0.0, 0.0, 0.1]),
            noise: dice.between(0.0, 12.0),
            ..Self::random(dice)
        }
    }

    /// Where a point of the page lands, from the middle of the page to that of the lens.
    fn turned(&self, [u, v]: [f32; 2], page: &RgbaImage) -> [f32; 2] {
        let (wide, tall) = (page.width() as f32, page.height() as f32);
        let (sine, cosine) = self.degrees.to_radians().sin_cos();
        let (u, v) = (u - wide / 2.0, v - tall / 2.0);
        let v = v - self.bend * wide * (2.0 * u / wide).powi(2);
        let (x, y) = (u * cosine - v * sine, u * sine + v * cosine);
        let nearness =
            1.0 - 2.0 * (self.perspective[0] * x + self.perspective[1] * y) / wide.max(tall);
        [x / nearness, y / nearness]
    }

    /// The top left corner of the photo, from the middle of the lens, and its size.
    fn framing(&self, page: &RgbaImage) -> ([f32; 2], [f32; 2]) {
        let (wide, tall) = (page.width() as f32, page.height() as f32);
        let corners =
            [[0.0, 0.0], [wide, 0.0], [wide, tall], [0.0, tall]].map(|at| self.turned(at, page));
        let from = [0, 1].map(|axis| corners.iter().map(|at| at[axis]).fold(0.0, f32::min));
        let span =
            [0, 1].map(|axis| corners.iter().map(|at| at[axis] - from[axis]).fold(0.0, f32::max));
        (
            [0, 1].map(|axis| from[axis] - span[axis] * self.border / 2.0),
            span.map(|side| side * (1.0 + self.border)),
        )
    }

    /// Where a point of the page lands in the photo.
    pub fn project(&self, point: [f32; 2], page: &RgbaImage) -> [f32; 2] {
        let (at, (origin, _)) = (self.turned(point, page), self.framing(page));
        [at[0] - origin[0], at[1] - origin[1]]
    }

    pub fn shoot(&self, page: &RgbaImage, dice: &mut Dice) -> RgbImage {
        let (wide, tall) = (page.width() as f32, page.height() as f32);
        let (sine, cosine) = self.degrees.to_radians().sin_cos();
        let (origin, size) = self.framing(page);
        let (longest, toward) = (wide.max(tall), self.falloff.1.sin_cos());
        let sharp = RgbImage::from_fn(size[0] as u32, size[1] as u32, |col, row| {
            let (x, y) = (col as f32 + origin[0], row as f32 + origin[1]);
            let depth = 1.0 + 2.0 * (self.perspective[0] * x + self.perspective[1] * y) / longest;
            let (u, v) = ((x * cosine + y * sine) / depth, (y * cosine - x * sine) / depth);
            let v = v + self.bend * wide * (2.0 * u / wide).powi(2);
            let (across, down) = (x / size[0], y / size[1]);
            let shade = ((0.3 - (across - 0.2).hypot(down - 0.35)) * 15.0).clamp(0.0, 1.0);
            let light = (1.0
                - self.falloff.0 * (0.5 + across * toward.0 + down * toward.1).max(0.0))
                * (1.0 - self.shadow * shade);
            let light =
                light * (1.0 - self.moire * (0.9 * y + 0.2 * x + 0.0004 * x * x).sin().abs());
            let from_glare =
                (u - self.glare.1[0] * wide).hypot(v - self.glare.1[1] * tall) / (0.09 * longest);
            let glare = self.glare.0 * (-from_glare * from_glare).exp();
            // Beyond the horizon there is only table.
            let print = image::imageops::interpolate_bilinear(page, u + wide / 2.0, v + tall / 2.0)
                .filter(|_| depth > 0.0);
            let colour = match print {
                Some(print) => [0, 1, 2].map(|at| {
                    self.paper[at] * (self.ink + (1.0 - self.ink) * f32::from(print[at]) / 255.0)
                }),
                None => self
                    .table
                    .map(|level| level * (0.9 + 0.1 * (0.3 * y + 4.0 * (0.02 * x).sin()).sin())),
            };
            Rgb(colour.map(|level| (level * light * (1.0 - glare) + 255.0 * glare) as u8))
        });
        let mut photo = image::imageops::blur(&sharp, self.blur);
        for pixel in photo.pixels_mut() {
            let grain = self.noise
                * (dice.between(-1.0, 1.0) + dice.between(-1.0, 1.0) + dice.between(-1.0, 1.0));
            pixel.0 = pixel.0.map(|level| (f32::from(level) + grain) as u8);
        }
        photo
    }
}
