//! The letters and words in and round a thin-walled drawing.

use std::collections::BTreeMap;

use mazewing_core::Position;

use super::drawing::{Drawing, Pitch};
use super::glyph::{Glyph, glyph};
use crate::Error;
use crate::limits::{MAX_MARKS, MAX_SYMBOLS};
use crate::read::parsed::ParsedMaze;
use crate::read::text::marks::Marks;
use crate::read::text::symbols::{Meaning, meaning};

/// The count of each label, and the cells of those that could be ends.
#[derive(Default)]
struct Labels(BTreeMap<String, (usize, Vec<Position>)>);

impl Labels {
    fn add(&mut self, label: &str, place: Position) {
        if !self.0.contains_key(label) && (self.0.len() < MAX_SYMBOLS || is_mark(label)) {
            self.0.insert(label.to_owned(), Default::default());
        }
        let Some((count, places)) = self.0.get_mut(label) else { return };
        if places.last() != Some(&place) {
            *count += 1;
            if places.len() <= MAX_MARKS
                && (places.is_empty() || (label.starts_with(char::is_alphabetic) && is_mark(label)))
            {
                places.push(place);
            }
        }
    }
}

fn is_mark(label: &str) -> bool {
    meaning(label) == Meaning::Mark
}

/// Records the marks. One in the outer wall or the margin belongs to the nearest cell.
pub(crate) fn state(
    parsed: &mut ParsedMaze,
    drawing: &Drawing,
    pitch: &Pitch,
) -> Result<(), Error> {
    let mut labels = Labels::default();
    let mut symbols = Vec::new();
    let right = pitch.left + pitch.cols * pitch.across;
    for index in drawing.top.saturating_sub(1)..=drawing.bottom + 1 {
        drawing.load(index, &mut symbols);
        if symbols.iter().fold(true, |plain, &symbol| {
            plain & ((symbol == ' ') | (glyph(symbol) != Glyph::Other))
        }) {
            continue;
        }
        let line = index.saturating_sub(drawing.top);
        let is_beyond = !(drawing.top..=drawing.bottom).contains(&index);
        // An underscore closes the cell on its own line; any other wall lies between lines.
        let row = (line.saturating_sub(drawing.has_floors.into()) / pitch.down).min(pitch.rows - 1);
        if !is_beyond && !drawing.has_floors && line.is_multiple_of(pitch.down) {
            symbols
                .iter_mut()
                .take(right + 1)
                .skip(pitch.left)
                .step_by(pitch.across)
                .for_each(|post| *post = ' ');
        }
        let text = drawing.lines.get(index).trim();
        let is_alone = text.len() <= "entrance:".len() && !text.contains(' ');

        let mut column = 0;
        for run in symbols.chunk_by(|a, b| a.is_alphabetic() && b.is_alphabetic()) {
            let place = |column: usize| {
                let col = (column.saturating_sub(pitch.left) / pitch.across).min(pitch.cols - 1);
                Position::new(row as u32, col as u32)
            };
            let first = column;
            column += run.len();
            if run[0] == ' ' || glyph(run[0]) != Glyph::Other {
                continue;
            }
            let word: String = run.iter().collect();
            let middle = place(first + run.len() / 2);
            if is_beyond {
                if is_alone && is_mark(&word) && parsed.openings.contains(&middle) {
                    labels.add(&word, middle);
                }
            } else if (run.len() > 1 || !(pitch.left..=right).contains(&first)) && is_mark(&word) {
                labels.add(&word, middle);
            } else if (pitch.left..=right).contains(&first) {
                for (symbol, column) in run.iter().zip(first..) {
                    labels.add(symbol.encode_utf8(&mut [0; 4]), place(column));
                }
            }
        }
    }

    let is_fill = |label: &str| label.starts_with(super::is_fill);
    let open_counts: Vec<_> = labels
        .0
        .iter()
        .filter(|entry| !is_fill(entry.0))
        .map(|(name, entry)| (&**name, entry.0))
        .collect();
    Marks::choose(&open_counts, None).state(parsed, &open_counts, |name, most| {
        labels
            .0
            .get(name)
            .map_or_else(Vec::new, |(_, places)| places.iter().copied().take(most).collect())
    })
}
