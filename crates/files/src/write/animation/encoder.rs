//! Pictures into a GIF. A frame holds only the rectangle that changed, and in it only the pixels
//! that did.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::io;

use mazewing_core::Maze;
use mazewing_draw::algorithm_view::Patch;
use rustc_hash::FxHashMap;

use crate::Error;
use crate::native::Checksummed;
use crate::stamp;

/// With the transparent one, seven bits a pixel.
const MOST_COLOURS: usize = 127;
/// The transparent colour, through which the frame before shows.
const UNCHANGED: u8 = 0;

type Pixel = [u8; 4];
/// It is looked up twice for each run of pixels, where the standard hash would be slow.
type ByColour<T> = FxHashMap<u32, T>;

/// Pixels side by side that change to one colour.
struct Change {
    x: usize,
    y: usize,
    len: usize,
    colour: Pixel,
}

pub(super) struct Encoder<W: io::Write> {
    gif: gif::Encoder<Checksummed<W>>,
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
        let out = Checksummed::new(out);
        let mut gif = gif::Encoder::new(out, width, height, &[]).map_err(failed)?;
        gif.set_repeat(gif::Repeat::Infinite).map_err(failed)?;
        // Pictures are opaque, so every pixel of the first differs from these.
        let shown = vec![[0; 4]; usize::from(width) * usize::from(height)];
        Ok(Self { gif, width: width.into(), shown, held: None })
    }

    /// Shows opaque pixels for `delay` hundredths of a second. Outside `patches`, they are those of
    /// the picture before.
    pub fn show(&mut self, rgba: &[u8], patches: &[Patch], delay: u16) -> Result<(), Error> {
        let changes = self.take_changes(rgba.as_chunks().0, patches);
        let Some(frame) = frame_of(&changes, delay) else {
            if let Some(held) = &mut self.held {
                held.delay = held.delay.saturating_add(delay);
            }
            return Ok(());
        };
        self.write_held()?;
        self.held = Some(frame);
        Ok(())
    }

    /// Ends the file with the maze itself, so that it reads back.
    pub fn finish(mut self, maze: &Maze) -> Result<W, Error> {
        self.write_held()?;
        if let Some(content) = stamp::for_gif(maze, self.gif.get_ref().checksum())? {
            let kind = gif::Extension::Application.into();
            self.gif
                .write_raw_extension(kind, &[stamp::GIF_APPLICATION, &content])
                .map_err(failed)?;
        }
        Ok(self.gif.into_inner().map_err(failed)?.into_inner())
    }

    fn write_held(&mut self) -> Result<(), Error> {
        self.held.take().map_or(Ok(()), |frame| self.gif.write_frame(&frame).map_err(failed))
    }

    /// The pixels that differ from those shown, which from now on count as shown.
    fn take_changes(&mut self, pixels: &[Pixel], patches: &[Patch]) -> Vec<Change> {
        let mut changes = Vec::<Change>::new();
        for Patch { cols, rows } in patches {
            for y in rows.start as usize..rows.end as usize {
                for x in cols.start as usize..cols.end as usize {
                    let at = y * self.width + x;
                    let colour = pixels[at];
                    if self.shown[at] == colour {
                        continue;
                    }
                    self.shown[at] = colour;
                    match changes.last_mut() {
                        Some(run) if (run.x + run.len, run.y, run.colour) == (x, y, colour) => {
                            run.len += 1;
                        }
                        _ => changes.push(Change { x, y, len: 1, colour }),
                    }
                }
            }
        }
        changes
    }
}

/// The least frame that holds the changes, unless there are none.
fn frame_of(changes: &[Change], delay: u16) -> Option<gif::Frame<'static>> {
    let left = changes.iter().map(|change| change.x).min()?;
    let top = changes.iter().map(|change| change.y).min()?;
    let width = changes.iter().map(|change| change.x + change.len).max()? - left;
    let height = changes.iter().map(|change| change.y + 1).max()? - top;

    let colours = palette(changes);
    let mut indexes = ByColour::default();
    let mut buffer = vec![UNCHANGED; width * height];
    for &Change { x, y, len, colour } in changes {
        let key = u32::from_le_bytes(colour);
        let index = *indexes.entry(key).or_insert_with(|| 1 + nearest(&colours, colour));
        buffer[(y - top) * width + x - left..][..len].fill(index);
    }
    let with_transparent = [[0; 4]].iter().chain(&colours);
    Some(gif::Frame {
        delay,
        dispose: gif::DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        left: left as u16,
        top: top as u16,
        width: width as u16,
        height: height as u16,
        buffer: Cow::Owned(buffer),
        palette: Some(with_transparent.flat_map(|colour| &colour[..3]).copied().collect()),
        ..gif::Frame::default()
    })
}

/// The square of the distance between two colours.
fn distance(a: Pixel, b: Pixel) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

fn nearest(colours: &[Pixel], pixel: Pixel) -> u8 {
    (0..colours.len()).min_by_key(|&index| distance(colours[index], pixel)).unwrap_or(0) as u8
}

/// The commonest colours, but none close to one already chosen, so that small things keep theirs. A
/// flat colour comes through exactly, where averaging would make it flicker between frames.
fn palette(changes: &[Change]) -> Vec<Pixel> {
    let mut counts = ByColour::<usize>::default();
    for change in changes {
        *counts.entry(u32::from_le_bytes(change.colour)).or_default() += change.len;
    }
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
    // The least distance between two colours doubles until few enough are left.
    (0..10).find_map(|doubling| spaced(25 << (2 * doubling) >> 1)).unwrap_or_default()
}
