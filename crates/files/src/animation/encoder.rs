//! Pictures into a GIF. A frame holds only the rectangle that changed, and in it only the pixels
//! that did.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::io;

use rustc_hash::FxHashMap;

use crate::Error;

/// With the transparent one, seven bits a pixel.
const MOST_COLOURS: usize = 127;
const UNCHANGED: u8 = 0;

type Pixel = [u8; 4];
/// It is looked up twice for each pixel, where the standard hash would take most of the time.
type ByColour<T> = FxHashMap<u32, T>;

pub(super) struct Encoder<W: io::Write> {
    gif: gif::Encoder<W>,
    width: usize,
    shown: Vec<Pixel>,
    /// A frame is written only once its time is known: pictures that change nothing add to it.
    held: Option<gif::Frame<'static>>,
}

fn failed(error: gif::EncodingError) -> Error {
    match error {
        gif::EncodingError::Io(error) => error.into(),
        other => io::Error::other(other).into(),
    }
}

impl<W: io::Write> Encoder<W> {
    pub fn new(out: W, [width, height]: [u16; 2]) -> Result<Self, Error> {
        let mut gif = gif::Encoder::new(out, width, height, &[]).map_err(failed)?;
        gif.set_repeat(gif::Repeat::Infinite).map_err(failed)?;
        // Pictures are opaque, so every pixel of the first differs from these.
        let shown = vec![[0; 4]; usize::from(width) * usize::from(height)];
        Ok(Self { gif, width: width.into(), shown, held: None })
    }

    /// Shows opaque pixels for `delay` hundredths of a second.
    pub fn show(&mut self, rgba: &[u8], delay: u16) -> Result<(), Error> {
        let pixels = rgba.as_chunks::<4>().0;
        let (mut counts, mut min, mut max) = (ByColour::<u32>::default(), [usize::MAX; 2], [0; 2]);
        for (index, &pixel) in
            pixels.iter().enumerate().filter(|&(index, pixel)| *pixel != self.shown[index])
        {
            let (x, y) = (index % self.width, index / self.width);
            (min, max) = ([min[0].min(x), min[1].min(y)], [max[0].max(x), y]);
            *counts.entry(u32::from_le_bytes(pixel)).or_default() += 1;
        }
        if counts.is_empty() {
            self.held.iter_mut().for_each(|frame| frame.delay = frame.delay.saturating_add(delay));
            return Ok(());
        }
        let (colours, mut indexes) = (palette(counts), ByColour::default());
        let places = (min[1]..=max[1]).flat_map(|y| (min[0]..=max[0]).map(move |x| (x, y)));
        let buffer = places.map(|(x, y)| y * self.width + x).map(|at| match pixels[at] {
            same if same == self.shown[at] => UNCHANGED,
            pixel => *indexes
                .entry(u32::from_le_bytes(pixel))
                .or_insert_with(|| 1 + nearest(&colours, pixel)),
        });
        let frame = gif::Frame {
            delay,
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: min[0] as u16,
            top: min[1] as u16,
            width: (max[0] - min[0] + 1) as u16,
            height: (max[1] - min[1] + 1) as u16,
            buffer: Cow::Owned(buffer.collect()),
            palette: Some(
                [[0; 4]].iter().chain(&colours).flat_map(|colour| &colour[..3]).copied().collect(),
            ),
            ..gif::Frame::default()
        };
        self.shown.copy_from_slice(pixels);
        self.held
            .replace(frame)
            .map_or(Ok(()), |frame| self.gif.write_frame(&frame).map_err(failed))
    }

    pub fn finish(mut self) -> Result<W, Error> {
        if let Some(frame) = &self.held {
            self.gif.write_frame(frame).map_err(failed)?;
        }
        self.gif.into_inner().map_err(failed)
    }
}

fn distance(a: Pixel, b: Pixel) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

fn nearest(colours: &[Pixel], pixel: Pixel) -> u8 {
    (0..colours.len()).min_by_key(|&index| distance(colours[index], pixel)).unwrap_or(0) as u8
}

/// The commonest colours, but none close to one already chosen, so that small things keep theirs. A
/// flat colour comes through exactly, where averaging would make it flicker between frames.
fn palette(counts: ByColour<u32>) -> Vec<Pixel> {
    let mut commonest: Vec<_> =
        counts.into_iter().map(|(colour, count)| (colour.to_le_bytes(), count)).collect();
    commonest.sort_unstable_by_key(|&(colour, count)| (Reverse(count), colour));
    let spaced = |apart: u32| {
        let mut chosen = Vec::new();
        for &(colour, _) in &commonest {
            if chosen.iter().all(|&other| distance(colour, other) > apart) {
                chosen.push(colour);
            }
            if chosen.len() > MOST_COLOURS {
                return None;
            }
        }
        Some(chosen)
    };
    (0..10).find_map(|doubling| spaced(25 << (2 * doubling) >> 1)).unwrap_or_default()
}
