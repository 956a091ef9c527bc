//! JPEG, a few rows at a time. It is what phones take, and decoding one of their photos at once
//! would freeze a browser for a second.

use std::sync::atomic::{AtomicUsize, Ordering};

use image::metadata::Orientation;
use mazewing_core::internal::ensure_memory;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, ScanlineReadStatus};

use super::checks::{WORKING_BYTES_A_PIXEL, check_backed, check_size, cut_short, damaged};
use super::raster::Raster;
use crate::Error;
use crate::read::picture::slices::pause;

/// A blank JPEG takes a few bits for each block of 64 pixels.
const MOST_PIXELS_A_BYTE: u64 = 1_000;
/// A progressive JPEG gives no row until all of it is read, so it is fed this much at a time.
const BYTES_A_SLICE: usize = 1 << 17;

/// The part of a file that the decoder may see so far.
struct Feed<'a> {
    bytes: &'a [u8],
    length: AtomicUsize,
}

impl AsRef<[u8]> for Feed<'_> {
    fn as_ref(&self) -> &[u8] {
        &self.bytes[..self.length.load(Ordering::Relaxed).min(self.bytes.len())]
    }
}

pub async fn decode(bytes: &[u8]) -> Result<(Raster, Orientation), Error> {
    let options = DecoderOptions::default()
        .set_strict_mode(false)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    let feed = Feed { bytes, length: bytes.len().into() };
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(&feed), options);
    decoder.decode_headers().map_err(|error| damaged(&error))?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    let pixels = check_size(width as u32, height as u32)?;
    check_backed(bytes, pixels, MOST_PIXELS_A_BYTE)?;
    if !has_end(bytes) {
        return Err(cut_short());
    }
    let is_grey = decoder.input_colorspace() == Some(ColorSpace::Luma);
    let colours = if is_grey { ColorSpace::Luma } else { ColorSpace::RGB };
    let channels = colours.num_components();
    ensure_memory(pixels * (channels as u64 + WORKING_BYTES_A_PIXEL))?;
    let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));

    // The options are fixed when the headers are read, so this takes a new decoder.
    let options = options.jpeg_set_out_colorspace(colours);
    if decoder.buffers_all_coefficients() == Some(true) {
        feed.length.store(BYTES_A_SLICE, Ordering::Relaxed);
    }
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(&feed), options);
    let mut session = decoder.scanline_output();
    let stride = width * channels;
    let mut data = vec![0; stride * height];
    while session.output_scanline() < height {
        let rest = &mut data[session.output_scanline() * stride..];
        match session.read_scanlines(rest, stride).map_err(|error| damaged(&error))? {
            ScanlineReadStatus::RowsProcessed { rows: 1.. } => {}
            ScanlineReadStatus::NeedMoreInput if feed.as_ref().len() < bytes.len() => {
                feed.length.fetch_add(BYTES_A_SLICE, Ordering::Relaxed);
            }
            _ => return Err(cut_short()),
        }
        pause().await;
    }
    let raster = Raster { width, height, channels, data };
    Ok((raster, orientation.unwrap_or(Orientation::NoTransforms)))
}

/// Whether an end marker follows the first scan. Segments before it are skipped, as a thumbnail has
/// its own end.
fn has_end(bytes: &[u8]) -> bool {
    let mut at = 2;
    while let Some(&[0xff, marker, high, low]) = bytes.get(at..at + 4) {
        match marker {
            0xda => break,
            0xff => at += 1,
            _ => at += 2 + usize::from(u16::from_be_bytes([high, low])),
        }
    }
    bytes.get(at..).is_some_and(|scans| memchr::memmem::rfind(scans, b"\xff\xd9").is_some())
}
