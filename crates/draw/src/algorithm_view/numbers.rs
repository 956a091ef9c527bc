//! Numbers in the cells.

use mazewing_core::playback::{Algorithm, Snapshot};
use mazewing_core::{Cell, Generator, Solver};

use crate::{Path, Point, lettering, point};

const GLYPHS: &str = "0123456789.";
/// The height of a digit, in ems.
const DIGIT_HEIGHT: f64 = 0.71;

/// A length with one decimal, unless it is whole.
pub fn short_number(value: f64) -> String {
    if (value - value.round()).abs() < 1e-3 { format!("{value:.0}") } else { format!("{value:.1}") }
}

/// The number that decides a cell's fate, and the g and h behind it.
pub(super) fn of_cell(snapshot: &Snapshot, cell: Cell) -> Option<(String, Option<[String; 2]>)> {
    let state = snapshot.state();
    if let Some(score) = state.score(cell) {
        let Some(estimate) = score.estimate else { return Some((short_number(score.cost), None)) };
        let spent =
            if state.algorithm() == Algorithm::Solver(Solver::Greedy) { 0.0 } else { score.cost };
        return Some((
            short_number(spent + estimate),
            Some([score.cost, estimate].map(short_number)),
        ));
    }
    if state.algorithm() == Algorithm::Generator(Generator::TruePrim) {
        let weight = state.frontier().get(cell)?.priority?;
        return Some((format!(".{:02}", (weight * 100.0) as u32), None));
    }
    snapshot.number(cell).or_else(|| state.set(cell)).map(|number| (number.to_string(), None))
}

/// The outlines of the digits, read from the font once for a whole picture.
pub(super) struct Digits(Vec<(Path, f64)>);

impl Digits {
    pub fn new() -> Self {
        Self(GLYPHS.chars().map(|glyph| lettering::outline(&glyph.to_string())).collect())
    }

    /// Adds `text` about `centre`, at `size` to the em or as large as fits in `room`.
    pub fn write(&self, path: &mut Path, text: &str, centre: Point, size: f64, room: f64) {
        let glyphs = || text.chars().filter_map(|glyph| self.0.get(GLYPHS.find(glyph)?));
        let width: f64 = glyphs().map(|(_, width)| width).sum();
        let size = size.min(room / width);
        let mut pen = centre + point(-width, DIGIT_HEIGHT) * (size / 2.0);
        for (outline, width) in glyphs() {
            outline
                .placed(pen, size, 0.0)
                .segments()
                .iter()
                .for_each(|&segment| _ = path.push(segment));
            pen.x += width * size;
        }
    }
}
