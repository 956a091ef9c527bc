//! Cutting the lines of a block maze into symbols.

use super::gutter::{Gutter, LEAST_LABELS, counted, counts_up};
use crate::read::text::lines::{Lines, columns};
use crate::read::text::symbol_grid::SymbolGrid;
use crate::read::text::symbols::{is_block, only_char};

/// How many lines are looked at to tell how all are cut.
pub(crate) const SAMPLE: usize = 200;

/// `rows` are indexes of lines. `claimed_cols` is the width that a header gives.
pub(crate) fn sheet(lines: &Lines, rows: &[u32], claimed_cols: Option<u64>) -> SymbolGrid {
    let numbered = rows.iter().map(|&index| (index as usize + 1, lines.get(index as usize)));
    let texts = numbered.clone().map(|(_, text)| text);
    let sample: Vec<&str> = texts.clone().step_by(rows.len() / SAMPLE + 1).collect();
    if let Some(separator) =
        [';', '\t', ',', '，', '|'].into_iter().find(|&separator| separates(separator, &sample))
    {
        return table(numbered, |line| line.split(separator));
    }
    let mut widths = sample
        .iter()
        .flat_map(|line| [line, line.trim_end()])
        .map(|line| line.chars().count() as u64);
    let is_as_claimed = widths.any(|width| Some(width) == claimed_cols);
    if !is_as_claimed && is_spaced_fields(&sample, texts.clone()) {
        return table(numbered, str::split_whitespace);
    }
    let gutter = Gutter::of(texts);
    let sample: Vec<&str> = sample.into_iter().map(|line| gutter.cut(line)).collect();
    packed(numbered.map(|(number, line)| (number, gutter.cut(line))), &sample)
}

fn separates(separator: char, sample: &[&str]) -> bool {
    let fields = || sample.iter().flat_map(|line| line.split(separator).take(SAMPLE));
    let mut counts: Vec<usize> =
        sample.iter().map(|line| line.trim_end_matches(' ').matches(separator).count()).collect();
    counts.sort_unstable();
    // A bar is more often a wall, so it must cut every line alike and leave digits or blocks
    // between.
    let is_even =
        counts[counts.len() / 4] > 0 && (separator != '|' || counts.first() == counts.last());
    let is_field = |field: &str| match separator {
        '|' => {
            field.is_empty()
                || field.trim().parse::<u8>().is_ok()
                || matches!(field, "#" | " " | ".")
        }
        _ => is_block(field),
    };
    is_even && fields().filter(|field| !is_field(field)).count() * 10 <= fields().count()
}

/// Whether spaces only part the symbols. Where they are also road, the grid is packed and squeezed
/// later.
fn is_spaced_fields<'a>(sample: &[&str], all: impl Iterator<Item = &'a str>) -> bool {
    let fields = || sample.iter().flat_map(|line| line.split_whitespace().take(SAMPLE));
    let count = |line: &str| line.split_whitespace().count();
    let usual = count(sample[sample.len() / 2]);
    let mut symbols = fields().flat_map(str::chars);
    let first = symbols.next();
    if usual < 2 || !fields().all(is_block) || symbols.all(|symbol| Some(symbol) == first) {
        return false;
    }
    let has_labels = counted(sample[0].split_whitespace()) + 1 == usual && usual > 2;
    if fields().any(|field| only_char(field).is_none()) {
        sample.iter().filter(|line| count(line) == usual).count() * 4 >= sample.len() * 3
    } else {
        all.skip(has_labels.into()).all(|line| count(line) == usual)
    }
}

/// Rows of fields, without the empty margins and the numbered edges that spreadsheets and data
/// frames add.
fn table<'a, Fields: Iterator<Item = &'a str> + Clone>(
    rows: impl Iterator<Item = (usize, &'a str)> + Clone,
    fields: impl Fn(&'a str) -> Fields,
) -> SymbolGrid {
    let is_empty = |field: &str| matches!(field.trim(), "" | "\"\"");
    let mut rows = rows.peekable();
    let row_numbers = counted(rows.clone().skip(1).filter_map(|(_, line)| fields(line).next()));
    let widths: Vec<usize> = rows
        .clone()
        .take(2)
        .map(|(_, line)| fields(line).filter(|f| !is_empty(f)).count())
        .collect();
    let labels = rows
        .peek()
        .map_or(0, |&(_, line)| counted(fields(line).skip_while(|field| is_empty(field))));
    // Numbers along both edges, with none in the corner, need not count far.
    let is_data_frame = labels.min(row_numbers) >= 2 && widths == [labels, labels + 1];
    rows.next_if(|_| is_data_frame || labels >= LEAST_LABELS);
    let filled = rows.clone().filter(|&(_, line)| !fields(line).all(is_empty));
    let has_row_numbers =
        is_data_frame || counts_up(filled.clone().filter_map(|(_, line)| fields(line).next()));
    let margin = filled
        .clone()
        .map(|(_, line)| fields(line).take_while(|field| is_empty(field)).count())
        .min();
    let left = if has_row_numbers { 1 } else { margin.unwrap_or(0) };
    let has_holes = |line| {
        fields(line).skip(left).skip_while(|field| !is_empty(field)).any(|field| !is_empty(field))
    };
    let empty_is_road = filled.take(SAMPLE).any(|(_, line)| has_holes(line));

    let mut sheet = SymbolGrid::new(false);
    for (number, line) in rows.filter(|&(_, line)| empty_is_road || !fields(line).all(is_empty)) {
        let mut empties = 0;
        for field in fields(line).skip(left) {
            if field.len() <= 2 && is_empty(field) {
                empties += 1;
            } else {
                (0..std::mem::take(&mut empties)).for_each(|_| sheet.push_char(' '));
                sheet.push_field(field);
            }
        }
        sheet.end_row(number);
    }
    sheet
}

/// A symbol for each character. `sample` is some of the same lines.
pub(crate) fn packed<'a>(
    rows: impl Iterator<Item = (usize, &'a str)>,
    sample: &[&str],
) -> SymbolGrid {
    let unevenness = |width: &dyn Fn(&str) -> usize| {
        let mut widths: Vec<usize> = sample.iter().map(|line| width(line.trim_end())).collect();
        widths.sort_unstable();
        widths.iter().filter(|&&width| width != widths[widths.len() / 2]).count()
    };
    // On a Chinese console, a wide symbol is as wide as two narrow ones.
    let halves =
        |line: &str| line.chars().map(|symbol| if symbol.is_ascii() { 1 } else { 2 }).sum();
    let pairs_narrow = unevenness(&halves) * 2 < unevenness(&|line| line.chars().count());
    let tab = [8, 4, 2]
        .into_iter()
        .min_by_key(|&tab| unevenness(&|line| columns(line, tab).count()))
        .unwrap_or(8);

    let mut sheet = SymbolGrid::new(true);
    for (number, line) in rows {
        if pairs_narrow {
            let mut symbols = line.chars().peekable();
            while let Some(symbol) = symbols.next() {
                let second = symbols.next_if(|next| symbol.is_ascii() && next.is_ascii());
                sheet.push_char(second.filter(|_| symbol == ' ').unwrap_or(symbol));
            }
        } else if line.contains('\t') {
            columns(line, tab).for_each(|symbol| sheet.push_char(symbol));
        } else {
            line.chars().for_each(|symbol| sheet.push_char(symbol));
        }
        sheet.end_row(number);
    }
    sheet
}
