//! A page as PNG, drawn and written a band at a time.

use std::cell::RefCell;
use std::io::{self, Write};

use crc32fast::Hasher;
use mazewing_core::Maze;
use mazewing_core::internal::{ensure_memory, grouped};
use mazewing_draw::page::Page;
use mazewing_draw::point;
use png::chunk::ChunkType;
use png::{
    BitDepth, ColorType, DeflateCompression, Encoder, EncodingError, Filter, PixelDimensions, Unit,
};

use super::parallel_map::{cores, in_order};
use crate::Error;
use crate::error::failure;
use crate::stamp;
use crate::stamp::{Frame, Stamp};
use crate::write::print::MAX_PIXELS;

/// The longest side: two pixels for each cell of the longest maze, and some margin.
const MAX_SIDE: u64 = 25_000_000;
const BAND_BYTES: u32 = 32 << 20;
/// The most that bands may take while they wait to be compressed.
const BYTES_IN_HAND: u64 = 96 << 20;
/// With more threads, drawing would only outrun compression.
const MOST_PAINTERS: u64 = 4;
/// The rasteriser slows with the number of edges that cross one row, so bands are drawn in pieces.
const PIECE: [u32; 2] = [512, 256];

/// A size in whole pixels, if it is within the limits.
pub(super) fn checked_size(size: [f64; 2], most: u64) -> Result<[u32; 2], Error> {
    let [width, height] = size.map(|side| (side.round() as u64).max(1));
    if width.max(height) <= MAX_SIDE && width * height <= most {
        return Ok([width as u32, height as u32]);
    }
    Err(failure!(
        Limit,
        "too-many-pixels",
        width = grouped(width),
        height = grouped(height),
        most = grouped(most),
        side = grouped(MAX_SIDE)
    )
    .with_remedy("fewer-pixels"))
}

/// Writes the rows that `rows` gives, in the pixel format that `describe` sets.
pub(super) fn encode(
    [width, height]: [u32; 2],
    dpi: f64,
    stamp: Option<Stamp>,
    out: &mut dyn Write,
    describe: impl FnOnce(&mut Encoder<'_, &mut dyn Write>),
    rows: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Error> {
    let sum = RefCell::new(Hasher::new());
    let mut watched = ChecksumWriter { out, sum: &sum, failure: None };
    let mut encoder = Encoder::new(&mut watched as &mut dyn Write, width, height);
    let in_a_metre = (dpi / 0.0254).round() as u32;
    encoder.set_pixel_dims(Some(PixelDimensions {
        xppu: in_a_metre,
        yppu: in_a_metre,
        unit: Unit::Meter,
    }));
    let is_large = u64::from(width) * u64::from(height) > 20_000_000;
    encoder.set_deflate_compression(DeflateCompression::Level(if is_large { 1 } else { 5 }));
    encoder.set_filter(Filter::Up);
    describe(&mut encoder);
    let outcome = (|| -> Result<(), EncodingError> {
        let mut writer = encoder.write_header()?;
        let mut stream = writer.stream_writer_with_size(1 << 16)?;
        rows(&mut stream)?;
        stream.finish()?;
        if let Some(stamp) = stamp {
            writer.write_chunk(ChunkType(stamp::CHUNK), &stamp.to_bytes(sum.take().finalize())?)?;
        }
        writer.finish()
    })();
    Ok(watched.failure.map_or(outcome.map_err(io::Error::other), Err)?)
}

/// The encoder hides the kind of a failure, and drops one in its last chunk, so the first is kept
/// here.
struct ChecksumWriter<'a> {
    out: &'a mut dyn Write,
    /// Of all that was written.
    sum: &'a RefCell<Hasher>,
    failure: Option<io::Error>,
}

impl Write for ChecksumWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.failure.is_none() {
            self.sum.borrow_mut().update(bytes);
            self.failure = self.out.write_all(bytes).err();
        }
        self.failure.as_ref().map_or(Ok(bytes.len()), |failure| Err(failure.kind().into()))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// `scale` is the pixels to a unit of the page.
pub(super) fn write(
    maze: &Maze,
    page: &Page<'_>,
    scale: f64,
    dpi: f64,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let [width, height] = checked_size([page.size.x * scale, page.size.y * scale], MAX_PIXELS)?;
    let channels = if page.background.0[3] == 255 { 3 } else { 4 };
    let stride = width as usize * channels;
    let band_height = (BAND_BYTES / 4 / width).clamp(8, PIECE[1]);
    let band_bytes = stride as u64 * u64::from(band_height + 4);
    let painters = (BYTES_IN_HAND / band_bytes).min(MOST_PAINTERS);
    ensure_memory(band_bytes * (painters + 1))?;
    let describe = |encoder: &mut Encoder<'_, &mut dyn Write>| {
        encoder.set_color(if channels == 3 { ColorType::Rgb } else { ColorType::Rgba });
        encoder.set_depth(BitDepth::Eight);
    };
    let frame = page.figures().next().map(|figure| Frame {
        origin: [figure.origin().x * scale, figure.origin().y * scale],
        cell: figure.scale() * scale,
        corridor: figure.corridor() * scale,
    });
    let draw_band = |index: u32| {
        let top = index * band_height;
        let rows = band_height.min(height - top);
        let mut band = vec![0; stride * rows as usize];
        for left in (0..width).step_by(PIECE[0] as usize) {
            let cols = PIECE[0].min(width - left);
            let piece = page.raster(point(left.into(), top.into()), [cols, rows], scale);
            for (from, to) in
                piece.pixels().chunks_exact(cols as usize * 4).zip(band.chunks_exact_mut(stride))
            {
                copy_pixels(from, &mut to[left as usize * channels..], channels);
            }
        }
        band
    };
    encode(
        [width, height],
        dpi,
        frame.and_then(|frame| Stamp::new(maze, frame)),
        out,
        describe,
        |out| {
            let threads = cores().min(painters as u32);
            in_order(height.div_ceil(band_height), threads, draw_band, |band| out.write_all(&band))
        },
    )
}

/// From premultiplied pixels to plain ones.
fn copy_pixels(from: &[u8], to: &mut [u8], channels: usize) {
    let from = from.as_chunks::<4>().0;
    if channels == 3 {
        for (to, &[red, green, blue, _]) in to.as_chunks_mut::<3>().0.iter_mut().zip(from) {
            *to = [red, green, blue];
        }
        return;
    }
    for (to, &[red, green, blue, alpha]) in to.as_chunks_mut::<4>().0.iter_mut().zip(from) {
        let plain = |channel: u8| {
            (u32::from(channel) * 255).checked_div(alpha.into()).map_or(255, |value| value as u8)
        };
        *to = [plain(red), plain(green), plain(blue), alpha];
    }
}
