//! The first stage: bytes to a [`Raster`] of upright, opaque pixels.

mod checks;
mod jpeg;
pub(crate) mod raster;
pub(crate) mod svg;

use std::io::Cursor;

use image::metadata::Orientation;
use image::{ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};
use mazewing_core::internal::ensure_memory;
use mazewing_core::phrase;

use super::slices::{finish, pause};
use crate::{Error, ErrorKind};
use checks::{WORKING_BYTES_A_PIXEL, check_backed, check_size, damaged};
pub(crate) use raster::{Raster, luma};

/// Deflate packs a blank picture of one bit a pixel at about 8,000 pixels a byte.
const MOST_PIXELS_A_BYTE: u64 = 10_000;

/// What to show through transparent pixels.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Backdrop {
    /// White, whatever is drawn on it.
    White,
    /// Black behind a drawing that is all light, and white behind any other.
    Contrasting,
}

/// The format that the bytes begin like; `Err` names one that we know but cannot decode.
pub fn sniff(bytes: &[u8]) -> Option<Result<ImageFormat, &'static str>> {
    let has = |at: usize, magic: &[u8]| bytes.get(at..).is_some_and(|rest| rest.starts_with(magic));
    // Text may begin with "BM" too, but not go on with the length of a bitmap's header.
    let bitmap = has(0, b"BM")
        && [12, 40, 52, 56, 64, 108, 124].iter().any(|&length| has(14, &[length, 0, 0, 0]));
    let kinds = [
        (has(0, b"\x89PNG"), Ok(ImageFormat::Png)),
        (has(0, b"\xff\xd8\xff"), Ok(ImageFormat::Jpeg)),
        (has(0, b"GIF87a") || has(0, b"GIF89a"), Ok(ImageFormat::Gif)),
        (bitmap, Ok(ImageFormat::Bmp)),
        (has(0, b"RIFF") && has(8, b"WEBP"), Ok(ImageFormat::WebP)),
        (is_pnm(bytes), Ok(ImageFormat::Pnm)),
        (has(0, b"II*\0") || has(0, b"MM\0*"), Err("TIFF")),
        (has(4, b"ftyphei") || has(4, b"ftypmif1"), Err("HEIC")),
        (has(4, b"ftypavi"), Err("AVIF")),
    ];
    kinds.into_iter().find_map(|(found, kind)| found.then_some(kind))
}

/// Whether the bytes begin with the header of a PGM, a PPM or a binary PBM. A text maze may have
/// the title "P2" and a size, but no line for the greatest value. A plain PBM is read as text.
fn is_pnm(bytes: &[u8]) -> bool {
    let [b'P', kind @ b'2'..=b'6', b' ' | b'\t' | b'\r' | b'\n', rest @ ..] = bytes else {
        return false;
    };
    let wanted = if *kind == b'4' { 2 } else { 3 };
    let mut numbers = 0;
    for line in rest.split(|&byte| byte == b'\n').take(64) {
        let line = line.split(|&byte| byte == b'#').next().unwrap_or_default();
        let fields = line.split(u8::is_ascii_whitespace).filter(|field| !field.is_empty());
        for field in fields.take(wanted + 1) {
            if field[0] == b'0' || field.len() > 7 || !field.iter().all(u8::is_ascii_digit) {
                return false;
            }
            numbers += 1;
        }
        if numbers >= wanted {
            return numbers == wanted;
        }
    }
    false
}

pub fn decode(bytes: &[u8], backdrop: Backdrop) -> Result<Raster, Error> {
    finish(decode_in_slices(bytes, backdrop))
}

pub async fn decode_in_slices(bytes: &[u8], backdrop: Backdrop) -> Result<Raster, Error> {
    let (raster, orientation) = match sniff(bytes) {
        Some(Ok(ImageFormat::Jpeg)) => jpeg::decode(bytes).await?,
        _ => decode_at_once(bytes, backdrop)?,
    };
    pause().await;
    Ok(raster.upright(orientation).await)
}

fn decode_at_once(bytes: &[u8], backdrop: Backdrop) -> Result<(Raster, Orientation), Error> {
    if svg::is_svg(bytes) {
        let pixmap = svg::render(bytes, None)?;
        let (width, height) = (pixmap.width() as usize, pixmap.height() as usize);
        let mut data = pixmap.take_demultiplied();
        lay_on_backdrop::<4>(&mut data, backdrop);
        data.shrink_to_fit();
        return Ok((Raster { width, height, channels: 3, data }, Orientation::NoTransforms));
    }
    let format = match sniff(bytes) {
        Some(Ok(format)) => format,
        Some(Err(name)) => {
            let phrase = phrase!("picture-kind", kind = name).with_remedy("save-as-png");
            return Err(Error::new(ErrorKind::Unsupported, phrase));
        }
        None => {
            return Err(Error::new(ErrorKind::Malformed, phrase!("picture-none")));
        }
    };
    if format == ImageFormat::Png
        && let Some(&[b'I', b'H', b'D', b'R', a, b, c, d, e, f, g, h]) = bytes.get(12..24)
    {
        // The decoder sizes its row buffers before it tells the size.
        check_size(u32::from_be_bytes([a, b, c, d]), u32::from_be_bytes([e, f, g, h]))?;
    }
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.limits(Limits::default());
    let mut decoder = reader.into_decoder().map_err(refusal)?;
    let (width, height) = decoder.dimensions();
    let pixels = check_size(width, height)?;
    check_backed(bytes, pixels, MOST_PIXELS_A_BYTE)?;
    ensure_memory(decoder.total_bytes() + pixels * WORKING_BYTES_A_PIXEL)?;

    let colour = decoder.color_type();
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut data = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut data).map_err(refusal)?;
    let mut channels = usize::from(colour.channel_count());
    if usize::from(colour.bytes_per_pixel()) == 2 * channels {
        for at in 0..data.len() / 2 {
            data[at] = (u16::from_ne_bytes([data[2 * at], data[2 * at + 1]]) >> 8) as u8;
        }
        data.truncate(data.len() / 2);
    }
    if colour.has_alpha() {
        channels -= 1;
        if channels == 1 {
            lay_on_backdrop::<2>(&mut data, backdrop);
        } else {
            lay_on_backdrop::<4>(&mut data, backdrop);
        }
    }
    data.shrink_to_fit();
    Ok((Raster { width: width as usize, height: height as usize, channels, data }, orientation))
}

fn refusal(error: ImageError) -> Error {
    if matches!(error, ImageError::Limits(_)) {
        let phrase = phrase!("picture-decoder-limit");
        return Error::new(ErrorKind::Limit, phrase);
    }
    damaged(&error)
}

/// Drops the last of `N` channels in place, by laying the picture on its backdrop.
fn lay_on_backdrop<const N: usize>(data: &mut Vec<u8>, backdrop: Backdrop) {
    let mut light = 0_u64;
    let mut dark = 0_u64;
    if backdrop == Backdrop::Contrasting {
        for pixel in data.as_chunks::<N>().0.iter().step_by(7).filter(|pixel| pixel[N - 1] > 127) {
            let least = pixel[0].min(pixel[(N - 2) / 2]).min(pixel[N - 2]);
            let most = pixel[0].max(pixel[(N - 2) / 2]).max(pixel[N - 2]);
            light += u64::from(least > 190);
            dark += u64::from(most < 190 && most - least < 60);
        }
    }
    let ground = if light > 500 * dark { 0 } else { 255 };
    let pixels = data.len() / N;
    for pixel in 0..pixels {
        let alpha = u32::from(data[pixel * N + N - 1]);
        for channel in 0..N - 1 {
            let value = u32::from(data[pixel * N + channel]);
            data[pixel * (N - 1) + channel] =
                ((value * alpha + ground * (255 - alpha)) / 255) as u8;
        }
    }
    data.truncate(pixels * (N - 1));
}
