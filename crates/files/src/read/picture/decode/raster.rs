//! Pixels in memory.

use image::metadata::Orientation;

use crate::read::picture::plane::{Plane, Point, Rect, X, Y};
use crate::read::picture::slices::pause_after_row;

/// An upright picture with no transparency.
#[derive(Clone)]
pub struct Raster {
    pub width: usize,
    pub height: usize,
    /// 1 for grey, 3 for colour.
    pub channels: usize,
    pub data: Vec<u8>,
}

impl Raster {
    #[inline]
    pub fn rgb(&self, x: usize, y: usize) -> [u8; 3] {
        let at = (y * self.width + x) * self.channels;
        if self.channels == 1 {
            [self.data[at]; 3]
        } else {
            [self.data[at], self.data[at + 1], self.data[at + 2]]
        }
    }

    pub fn size(&self) -> [usize; 2] {
        [self.width, self.height]
    }

    /// The pixel under a point, if there is one.
    #[inline]
    pub fn under(&self, [x, y]: Point) -> Option<[u8; 3]> {
        let is_inside = x >= 0.0 && y >= 0.0 && x < self.width as f64 && y < self.height as f64;
        is_inside.then(|| self.rgb(x as usize, y as usize))
    }

    /// The four pixels round a point, blended, if the point is in the picture.
    #[inline]
    pub fn blended(&self, point @ [x, y]: Point) -> Option<[u8; 3]> {
        self.under(point)?;
        // In 256ths of a pixel, from the middle of the first.
        let [x, y] = [x, y].map(|at| ((at - 0.5) * 256.0) as u32);
        let (left, top) = (x as usize >> 8, y as usize >> 8);
        let (right, bottom) = ((left + 1).min(self.width - 1), (top + 1).min(self.height - 1));
        let (across, down) = (x & 255, y & 255);
        let [a, b] = [self.rgb(left, top), self.rgb(right, top)];
        let [c, d] = [self.rgb(left, bottom), self.rgb(right, bottom)];
        let blend = |channel: usize| {
            let above = u32::from(a[channel]) * (256 - across) + u32::from(b[channel]) * across;
            let below = u32::from(c[channel]) * (256 - across) + u32::from(d[channel]) * across;
            ((above * (256 - down) + below * down + (1 << 15)) >> 16) as u8
        };
        Some([blend(0), blend(1), blend(2)])
    }

    /// The brightness of each pixel.
    pub fn levels(&self) -> Plane {
        let data = match self.channels {
            1 => self.data.clone(),
            _ => self.data.as_chunks().0.iter().map(|&pixel| luma(pixel)).collect(),
        };
        Plane { width: self.width, height: self.height, data }
    }

    /// A copy in which each pixel is the mean of a square of `factor` a side.
    pub async fn shrunk(&self, factor: usize) -> Self {
        let (width, height) = (self.width.div_ceil(factor), self.height.div_ceil(factor));
        let channels = self.channels;
        let mut data = Vec::with_capacity(width * height * channels);
        let mut columns = vec![0_u32; self.width * channels];
        for (y, band) in self.data.chunks(columns.len() * factor).enumerate() {
            pause_after_row(y, self.width * factor).await;
            columns.fill(0);
            for row in band.chunks(columns.len()) {
                columns.iter_mut().zip(row).for_each(|(sum, &level)| *sum += u32::from(level));
            }
            for square in columns.chunks(factor * channels) {
                let count = (band.len() / columns.len() * square.len() / channels) as u32;
                let sum = |channel: usize| square[channel..].iter().step_by(channels).sum::<u32>();
                data.extend(
                    (0..channels).map(|channel| ((sum(channel) + count / 2) / count) as u8),
                );
            }
        }
        Self { width, height, channels, data }
    }

    pub fn cropped(&self, rect: Rect) -> Self {
        let row = |y: usize| {
            &self.data[(y * self.width + rect.from[X]) * self.channels..]
                [..rect.side(X) * self.channels]
        };
        let data = (rect.from[Y]..rect.to[Y]).map(row).collect::<Vec<_>>().concat();
        Self { width: rect.side(X), height: rect.side(Y), channels: self.channels, data }
    }

    /// A copy in which all but `kept` has the colour of `ground`.
    pub fn on_ground(&self, kept: Rect, ground: [u8; 3]) -> Self {
        let Self { width, height, channels, .. } = *self;
        let pixel = if channels == 1 { &[luma(ground)][..] } else { &ground };
        let mut data = pixel.repeat(width * height);
        for y in kept.from[Y]..kept.to[Y] {
            let span = (y * width + kept.from[X]) * channels..(y * width + kept.to[X]) * channels;
            data[span.clone()].copy_from_slice(&self.data[span]);
        }
        Self { width, height, channels, data }
    }

    /// A colour copy with no side over `longest`. Each pixel is the mean of those it covers.
    pub fn reduced(&self, longest: usize) -> Self {
        let side = self.width.max(self.height);
        let shrunk = |length: usize| {
            ((length as u64 * longest.min(side) as u64 / side as u64) as usize).max(1)
        };
        let (width, height) = (shrunk(self.width), shrunk(self.height));
        let span = |at: usize, from: usize, to: usize| {
            let edge = |at: usize| (at as u64 * from as u64 / to as u64) as usize;
            edge(at)..edge(at + 1)
        };
        let mut data = Vec::with_capacity(width * height * 3);
        for row in 0..height {
            for col in 0..width {
                let (rows, cols) = (span(row, self.height, height), span(col, self.width, width));
                let mut sum = [0_u64; 3];
                for y in rows.clone() {
                    for x in cols.clone() {
                        let [red, green, blue] = self.rgb(x, y).map(u64::from);
                        sum = [sum[0] + red, sum[1] + green, sum[2] + blue];
                    }
                }
                data.extend(sum.map(|sum| (sum / (rows.len() * cols.len()) as u64) as u8));
            }
        }
        Self { width, height, channels: 3, data }
    }

    pub(super) async fn upright(self, orientation: Orientation) -> Self {
        let (transposed, mirror_x, mirror_y) = match orientation {
            Orientation::NoTransforms => return self,
            Orientation::FlipHorizontal => (false, true, false),
            Orientation::FlipVertical => (false, false, true),
            Orientation::Rotate180 => (false, true, true),
            Orientation::Rotate90FlipH => (true, false, false),
            Orientation::Rotate90 => (true, false, true),
            Orientation::Rotate270 => (true, true, false),
            Orientation::Rotate270FlipH => (true, true, true),
        };
        let (width, height) =
            if transposed { (self.height, self.width) } else { (self.width, self.height) };
        let mut data = Vec::with_capacity(self.data.len());
        for row in 0..height {
            for col in 0..width {
                let (x, y) = if transposed { (row, col) } else { (col, row) };
                let x = if mirror_x { self.width - 1 - x } else { x };
                let y = if mirror_y { self.height - 1 - y } else { y };
                data.extend_from_slice(&self.rgb(x, y)[..self.channels]);
            }
            pause_after_row(row, width).await;
        }
        Self { width, height, channels: self.channels, data }
    }
}

#[inline]
pub fn luma([red, green, blue]: [u8; 3]) -> u8 {
    ((77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8) as u8
}
