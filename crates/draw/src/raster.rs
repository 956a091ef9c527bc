//! A canvas of pixels, for the window's tiles and for picture files.

use std::ops::Range;

use tiny_skia::{
    FillRule, FilterQuality, IntSize, LineCap, LineJoin, Paint, PathBuilder, Pixmap, PixmapPaint,
    Stroke, Transform,
};

use crate::{Bitmap, Canvas, Colour, Path, Point, Rect, Segment, hairline, point};

/// Pixels that show part of the plane. They begin transparent.
pub struct Raster {
    pixmap: Pixmap,
    origin: Point,
    scale: f64,
}

impl Raster {
    /// `origin` is the place at the top left, and `scale` the pixels to a unit.
    ///
    /// # Panics
    /// If it would be half a billion pixels wide.
    pub fn new(width: u32, height: u32, origin: Point, scale: f64) -> Self {
        Self {
            pixmap: Pixmap::new(width.max(1), height.max(1))
                .expect("a raster of a size that can exist"),
            origin,
            scale,
        }
    }

    /// Its width and height in pixels.
    pub fn size(&self) -> [u32; 2] {
        [self.pixmap.width(), self.pixmap.height()]
    }

    /// Its pixels to a unit.
    pub fn scale(&self) -> f64 {
        self.scale
    }

    /// The part of the plane that it shows.
    pub fn region(&self) -> Rect {
        Rect::at(
            self.origin,
            point(self.pixmap.width().into(), self.pixmap.height().into()) * (1.0 / self.scale),
        )
    }

    /// Paints it all one colour.
    pub fn clear(&mut self, Colour([red, green, blue, alpha]): Colour) {
        self.pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, alpha));
    }

    /// Puts an opaque colour under what has been painted. Painting on that colour would not do,
    /// since a distant maze replaces pixels rather than covers them.
    pub fn put_on(&mut self, ground: Colour) {
        for pixel in self.pixels_mut().as_chunks_mut().0 {
            *pixel = over(*pixel, ground.0);
        }
    }

    /// A transparent raster for these columns and rows of this one.
    pub(crate) fn blank_part(&self, cols: Range<u32>, rows: Range<u32>) -> Self {
        let corner = point(cols.start.into(), rows.start.into()) * (1.0 / self.scale);
        Self::new(cols.end - cols.start, rows.end - rows.start, self.origin + corner, self.scale)
    }

    /// Replaces pixels with those of `part`, which must fit.
    pub(crate) fn paste(&mut self, part: &Self, left: u32, top: u32) {
        let row_len = 4 * self.pixmap.width() as usize;
        let rows = self.pixels_mut().chunks_exact_mut(row_len).skip(top as usize);
        for (row, new) in rows.zip(part.pixels().chunks_exact(4 * part.pixmap.width() as usize)) {
            row[4 * left as usize..][..new.len()].copy_from_slice(new);
        }
    }

    /// Red, green, blue and opacity, premultiplied, in reading order.
    pub fn pixels(&self) -> &[u8] {
        self.pixmap.data()
    }

    /// The same, but not premultiplied, as picture files have them.
    pub fn into_straight_pixels(self) -> Vec<u8> {
        self.pixmap.take_demultiplied()
    }

    /// Its premultiplied pixels, to change.
    pub fn pixels_mut(&mut self) -> &mut [u8] {
        self.pixmap.data_mut()
    }

    /// Paints a bitmap, stretched to cover `place`.
    pub(crate) fn paint_bitmap(&mut self, bitmap: &Bitmap, place: Rect) {
        let [width, height] = bitmap.size;
        let Some(size) = IntSize::from_wh(width, height) else { return };
        if place.overlap(self.region()).is_none() {
            return;
        }
        let premultiplied =
            bitmap.pixels.as_chunks().0.iter().flat_map(|&[red, green, blue, alpha]| {
                let scaled = |channel: u8| (u16::from(channel) * u16::from(alpha) / 255) as u8;
                [scaled(red), scaled(green), scaled(blue), alpha]
            });
        let Some(source) = Pixmap::from_vec(premultiplied.collect(), size) else { return };
        let corner = (place.min - self.origin) * self.scale;
        let stretch = (place.size().x * self.scale / f64::from(width)) as f32;
        let transform =
            Transform::from_row(stretch, 0.0, 0.0, stretch, corner.x as f32, corner.y as f32);
        let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        self.pixmap.draw_pixmap(0, 0, source.as_ref(), &paint, transform, None);
    }

    fn stroke_hairlines(&mut self, path: &Path, width: f64, colour: Colour) {
        let size = self.size();
        let mut pen = Point::default();
        for &segment in path.segments() {
            let (Segment::Move(to) | Segment::Line(to)) = segment else { continue };
            let to = (to - self.origin) * self.scale;
            if matches!(segment, Segment::Line(_)) {
                hairline::draw(
                    self.pixmap.data_mut().as_chunks_mut().0,
                    size,
                    [pen, to],
                    width,
                    colour,
                );
            }
            pen = to;
        }
    }

    /// Whether one line or outline of a path comes within `reach` of what this shows. A curve lies
    /// among its control points.
    fn may_show(&self, subpath: &[Segment], reach: f64) -> bool {
        let dot = |at: Point| Rect { min: at, max: at };
        let bounds = subpath.iter().filter_map(|&segment| match segment {
            Segment::Move(to) | Segment::Line(to) => Some(dot(to)),
            Segment::Curve(first, second, to) => Some(dot(first).union(dot(second)).union(dot(to))),
            Segment::Arc(arc) => Some(dot(arc.centre).grown(arc.radius)),
            Segment::Close => None,
        });
        let bounds = bounds.reduce(Rect::union).unwrap_or_default();
        bounds.grown(reach + 1.0 / self.scale).overlap(self.region()).is_some()
    }

    /// The parts of a path that are near enough to show, if it is drawn `reach` wider all round.
    /// Points become pixels while they are still `f64`, or a huge maze would wobble.
    fn in_pixels(&self, path: &Path, reach: f64) -> Option<tiny_skia::Path> {
        let pixel = |at: Point| {
            (
                ((at.x - self.origin.x) * self.scale) as f32,
                ((at.y - self.origin.y) * self.scale) as f32,
            )
        };
        let mut builder = PathBuilder::with_capacity(path.segments().len(), path.segments().len());
        let curve = |builder: &mut PathBuilder, points: [Point; 3]| {
            let [first, second, to] = points.map(pixel);
            builder.cubic_to(first.0, first.1, second.0, second.1, to.0, to.1);
        };
        let subpaths = path.segments().chunk_by(|_, next| !matches!(next, Segment::Move(_)));
        for &segment in subpaths.filter(|subpath| self.may_show(subpath, reach)).flatten() {
            match segment {
                Segment::Move(to) => builder.move_to(pixel(to).0, pixel(to).1),
                Segment::Line(to) => builder.line_to(pixel(to).0, pixel(to).1),
                Segment::Curve(first, second, to) => curve(&mut builder, [first, second, to]),
                Segment::Arc(arc) => arc.curves().for_each(|points| curve(&mut builder, points)),
                Segment::Close => builder.close(),
            }
        }
        builder.finish()
    }
}

/// One premultiplied pixel over another.
pub(crate) fn over(top: [u8; 4], below: [u8; 4]) -> [u8; 4] {
    let clear = u16::from(255 - top[3]);
    std::array::from_fn(|n| top[n].saturating_add((u16::from(below[n]) * clear / 255) as u8))
}

fn paint(Colour([red, green, blue, alpha]): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

impl Canvas for Raster {
    fn fill(&mut self, path: &Path, colour: Colour) {
        if let Some(path) = self.in_pixels(path, 0.0) {
            self.pixmap.fill_path(
                &path,
                &paint(colour),
                FillRule::Winding,
                Transform::identity(),
                None,
            );
        }
    }

    fn stroke(&mut self, path: &Path, width: f64, colour: Colour) {
        let is_straight =
            |segment: &Segment| matches!(segment, Segment::Move(_) | Segment::Line(_));
        if width > 0.0
            && width * self.scale <= hairline::WIDEST
            && path.segments().iter().all(is_straight)
        {
            return self.stroke_hairlines(path, width * self.scale, colour);
        }
        let stroke = Stroke {
            width: (width * self.scale) as f32,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = self.in_pixels(path, width / 2.0) {
            self.pixmap.stroke_path(&path, &paint(colour), &stroke, Transform::identity(), None);
        }
    }
}
