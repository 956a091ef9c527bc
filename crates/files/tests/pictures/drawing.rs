//! Mazes drawn the many ways that other programs draw them.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageFormat, RgbImage, RgbaImage};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

use crate::model::{Dice, Model, Slot, around};

pub type Rgb = [u8; 3];
pub const BLACK: Rgb = [0; 3];
pub const WHITE: Rgb = [255; 3];
pub const GREEN: Rgb = [30, 160, 60];
pub const RED: Rgb = [220, 30, 40];
pub const ORANGE: Rgb = [250, 140, 10];
pub const BLUE: Rgb = [20, 60, 230];

#[derive(Clone, Debug)]
pub struct Style {
    /// From one wall to the next, in pixels.
    pub pitch: f32,
    /// `None` draws blocks.
    pub wall: Option<f32>,
    pub cap: LineCap,
    /// Beside the maze, and above and below it.
    pub margin: [f32; 2],
    pub smooth: bool,
    pub ink: Rgb,
    /// `None` is transparent.
    pub ground: Option<Rgb>,
    pub spots: Option<[Rgb; 2]>,
    pub solution: Option<Rgb>,
    /// A title above, and a caption and a code below.
    pub captions: bool,
    pub border: bool,
}

impl Style {
    pub fn lines(pitch: f32, wall: f32) -> Self {
        Self { wall: Some(wall), ..Self::blocks(pitch / 2.0) }
    }

    pub fn blocks(block: f32) -> Self {
        Self {
            pitch: 2.0 * block,
            wall: None,
            cap: LineCap::Square,
            margin: [2.0 * block; 2],
            smooth: true,
            ink: BLACK,
            ground: Some(WHITE),
            spots: None,
            solution: None,
            captions: false,
            border: false,
        }
    }

    fn thickness(&self) -> f32 {
        self.wall.unwrap_or(self.pitch / 2.0)
    }

    /// The middle of a slot.
    pub fn point(&self, (y, x): Slot) -> (f32, f32) {
        let first = self.margin.map(|margin| margin + self.thickness() / 2.0);
        (first[0] + x as f32 * self.pitch / 2.0, first[1] + y as f32 * self.pitch / 2.0)
    }

    pub fn draw(&self, model: &Model) -> RgbaImage {
        self.sheet(model).finish()
    }

    /// The drawing, for more to be drawn on.
    pub fn sheet(&self, model: &Model) -> Sheet {
        let (right, bottom) = self.point((2 * model.rows, 2 * model.cols));
        let [width, height] = [right + self.margin[0], bottom + self.margin[1]]
            .map(|end| end + self.thickness() / 2.0);
        let mut sheet =
            Sheet::new(width.round() as u32, height.round() as u32, self.ground, self.smooth);
        let corridor = self.pitch - self.thickness();
        if let Some(colour) = self.solution {
            let points: Vec<_> = model.route().into_iter().map(|slot| self.point(slot)).collect();
            sheet.line(&points, 0.35 * corridor, LineCap::Round, colour);
        }
        for (end, colour) in
            [model.start, model.goal].into_iter().zip(self.spots.into_iter().flatten())
        {
            let cell = model.cell_of(end);
            let slot = if self.wall.is_some() {
                (2 * cell.row as usize + 1, 2 * cell.col as usize + 1)
            } else {
                end
            };
            sheet.disc(self.point(slot), 0.38 * corridor, colour);
        }
        self.draw_walls(model, &mut sheet);
        if self.captions {
            let (space, mut dice) = (self.margin[1], Dice::new(model.rows as u64));
            sheet.words(
                (self.margin[0], 0.3 * space),
                0.3 * space,
                0.7 * (right - self.margin[0]),
                self.ink,
                &mut dice,
            );
            sheet.words(
                (self.margin[0], height - 0.6 * space),
                0.12 * space,
                0.3 * width,
                self.ink,
                &mut dice,
            );
            sheet.code(
                (right - 0.5 * space, height - 0.7 * space),
                (0.5 * space).min(0.25 * width),
                self.ink,
                &mut dice,
            );
        }
        if self.border {
            let inset = 0.2 * self.margin[0].min(self.margin[1]);
            let (right, bottom) = (width - inset, height - inset);
            let corners =
                [(inset, inset), (right, inset), (right, bottom), (inset, bottom), (inset, inset)];
            sheet.line(&corners, 2.0, LineCap::Square, self.ink);
        }
        sheet
    }

    fn draw_walls(&self, model: &Model, sheet: &mut Sheet) {
        let mut path = PathBuilder::new();
        for slot @ (y, x) in
            (0..=2 * model.rows).flat_map(|y| (0..=2 * model.cols).map(move |x| (y, x)))
        {
            let (middle, half) = (self.point(slot), self.pitch / 4.0);
            if !model.is_wall(slot) {
                continue;
            }
            if self.wall.is_none() {
                path.push_rect(
                    Rect::from_xywh(middle.0 - half, middle.1 - half, 2.0 * half, 2.0 * half)
                        .expect("a block"),
                );
            } else if (x + y) % 2 == 1 && around(slot, 1).iter().any(|&cell| model.is_road(cell)) {
                let [from, to] =
                    if x % 2 == 1 { [(y, x - 1), (y, x + 1)] } else { [(y - 1, x), (y + 1, x)] }
                        .map(|post| self.point(post));
                path.move_to(from.0, from.1);
                path.line_to(to.0, to.1);
            }
        }
        let path = path.finish().expect("walls");
        let pen = |width| Stroke { width, line_cap: self.cap, ..Stroke::default() };
        sheet.fill(
            &self
                .wall
                .map_or(path.clone(), |width| path.stroke(&pen(width), 1.0).expect("an outline")),
            self.ink,
        );
    }
}

pub struct Sheet {
    pixmap: Pixmap,
    smooth: bool,
}

impl Sheet {
    pub fn new(width: u32, height: u32, ground: Option<Rgb>, smooth: bool) -> Self {
        let mut pixmap = Pixmap::new(width, height).expect("a size");
        if let Some([red, green, blue]) = ground {
            pixmap.fill(Color::from_rgba8(red, green, blue, 255));
        }
        Self { pixmap, smooth }
    }

    fn fill(&mut self, path: &Path, [red, green, blue]: Rgb) {
        let mut paint = Paint { anti_alias: self.smooth, ..Paint::default() };
        paint.set_color_rgba8(red, green, blue, 255);
        self.pixmap.fill_path(path, &paint, FillRule::Winding, Transform::identity(), None);
    }

    pub fn line(&mut self, points: &[(f32, f32)], width: f32, line_cap: LineCap, colour: Rgb) {
        let mut path = PathBuilder::new();
        path.move_to(points[0].0, points[0].1);
        points[1..].iter().for_each(|&(x, y)| path.line_to(x, y));
        let pen = Stroke { width, line_cap, line_join: LineJoin::Round, ..Stroke::default() };
        if let Some(outline) = path.finish().and_then(|path| path.stroke(&pen, 1.0)) {
            self.fill(&outline, colour);
        }
    }

    pub fn disc(&mut self, (x, y): (f32, f32), radius: f32, colour: Rgb) {
        self.fill(&PathBuilder::from_circle(x, y, radius).expect("a disc"), colour);
    }

    /// Scribbles with the stems, bars and slants of letters.
    fn words(
        &mut self,
        (left, top): (f32, f32),
        size: f32,
        length: f32,
        colour: Rgb,
        dice: &mut Dice,
    ) {
        for letter in 0..(length / (0.8 * size)) as usize {
            let left = left + letter as f32 * 0.8 * size;
            let mut node =
                || (left + dice.pick(&[0.0, 0.5]) * size, top + dice.pick(&[0.0, 0.5, 1.0]) * size);
            self.line(
                &[node(), node(), node(), node(), node()],
                size / 8.0,
                LineCap::Round,
                colour,
            );
        }
    }

    /// Something like a QR code.
    fn code(&mut self, (left, top): (f32, f32), size: f32, colour: Rgb, dice: &mut Dice) {
        let (mut path, module) = (PathBuilder::new(), size / 25.0);
        for (y, x) in (0..25_usize).flat_map(|y| (0..25_usize).map(move |x| (y, x))) {
            let rings =
                [(3, 3), (3, 21), (21, 3)].map(|(row, col)| y.abs_diff(row).max(x.abs_diff(col)));
            let ring = rings.into_iter().find(|&ring| ring < 5);
            if ring.map_or_else(|| dice.chance(50), |ring| ring != 2 && ring != 4) {
                path.push_rect(
                    Rect::from_xywh(
                        left + x as f32 * module,
                        top + y as f32 * module,
                        module,
                        module,
                    )
                    .expect("a module"),
                );
            }
        }
        self.fill(&path.finish().expect("a code"), colour);
    }

    pub fn finish(self) -> RgbaImage {
        let (width, height) = (self.pixmap.width(), self.pixmap.height());
        RgbaImage::from_raw(width, height, self.pixmap.take_demultiplied()).expect("a picture")
    }
}

pub fn encode(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).expect("an encoding");
    bytes.into_inner()
}

pub fn png(picture: impl Into<DynamicImage>) -> Vec<u8> {
    encode(picture, ImageFormat::Png)
}

pub fn jpeg(picture: impl Into<DynamicImage>, quality: u8) -> Vec<u8> {
    let (mut bytes, picture): (_, RgbImage) = (Vec::new(), picture.into().into_rgb8());
    JpegEncoder::new_with_quality(&mut bytes, quality).encode_image(&picture).expect("a JPEG");
    bytes
}
