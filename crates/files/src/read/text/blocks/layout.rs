//! Finding the rows of a block maze among titles, comments, headers and blank lines.

use std::collections::HashSet;
use std::ops::Range;

use super::gutter::is_ruler;
use crate::read::text::header;
use crate::read::text::header::bare_numbers;
use crate::read::text::lines::Lines;
use crate::read::text::symbols::{Meaning, has_word, is_block, meaning};

/// A header has at most six lines of numbers; a few rules or fences may stand with them.
const MOST_TRIMMED: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Blank,
    /// A blank line that only spaces rows apart.
    Spacing,
    Prose,
    Row,
}

pub(crate) struct Layout {
    /// The index of each row's line.
    pub rows: Vec<u32>,
    /// The index of a line where what looks like more maze begins.
    pub left_out: Option<usize>,
}

pub(crate) fn find(lines: &Lines) -> Option<Layout> {
    let mut kinds: Vec<Kind> = (0..lines.len()).map(|index| kind_of(lines.get(index))).collect();
    for index in 1..kinds.len() {
        follow_neighbour(lines, &mut kinds, index, index - 1);
    }
    for index in (1..kinds.len()).rev() {
        follow_neighbour(lines, &mut kinds, index - 1, index);
    }
    count_blanks_by_header(lines, &mut kinds);
    keep_blank_rows(lines, &mut kinds);
    skip_double_spacing(&mut kinds);
    skip_blanks_within_frame(lines, &mut kinds);

    let rows_of = |run: Range<usize>| run.filter(|&index| kinds[index] == Kind::Row);
    // A row counts for as much as it shares with the row above, so one long line outweighs nothing.
    let weight = |run: &Range<usize>| {
        let lengths = rows_of(run.clone()).map(|index| lines.get(index).len());
        lengths
            .clone()
            .zip(lengths.skip(1))
            .map(|(above, below)| above.min(below) + 1)
            .sum::<usize>()
    };
    let heaviest = runs(&kinds).map(|run| weight(&run)).max().filter(|&weight| weight > 0)?;
    let body = runs(&kinds).find(|run| weight(run) * 2 >= heaviest)?;
    let rows = trimmed(lines, &rows_of(body.clone()).map(|index| index as u32).collect::<Vec<_>>())
        .to_vec();

    let lower_half = rows[rows.len() / 2..].iter().map(|&index| lines.get(index as usize));
    let typical =
        lower_half.clone().find(|line| !line.trim().is_empty()).or(lower_half.clone().next())?;
    let is_like_body = |index: usize| {
        let line = lines.get(index);
        line.len().abs_diff(typical.len()) * 4 <= typical.len()
            && is_made_of(line, &typical.chars().collect())
    };
    let others = runs(&kinds).filter(|run| *run != body).flat_map(rows_of);
    let left_out = others.into_iter().find(|&index| {
        bare_numbers(lines.get(index)).is_none_or(|n| n.len() > 2) && is_like_body(index)
    });
    // A row that shares its line with code or a title cannot be read, but must not go unnoticed.
    let holds_row = |&index: &usize| {
        let usual: HashSet<char> = typical.chars().collect();
        let stretches = lines.get(index).split(|symbol| !usual.contains(&symbol));
        (kinds.get(index) == Some(&Kind::Prose) || lines.get(index).contains(['"', '\'', '`']))
            && stretches
                .map(str::trim)
                .any(|stretch| stretch.len() >= 4.max(typical.trim().len() * 3 / 4))
    };
    let left_out = left_out.or_else(|| {
        [(rows[0] as usize).wrapping_sub(1), rows[rows.len() - 1] as usize + 1]
            .into_iter()
            .find(holds_row)
    });
    Some(Layout { rows, left_out })
}

fn runs(kinds: &[Kind]) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + kinds[end..].iter().position(|&kind| kind == Kind::Row)?;
        end = start
            + kinds[start..]
                .iter()
                .take_while(|kind| matches!(kind, Kind::Row | Kind::Spacing))
                .count();
        Some(start..end)
    })
}

fn kind_of(line: &str) -> Kind {
    match line.trim() {
        "" => Kind::Blank,
        "```" | "~~~" | "\"\"\"" | "'''" => Kind::Prose,
        text if header::legend(line).is_some() || has_word(text) => Kind::Prose,
        _ => Kind::Row,
    }
}

/// A row may spell a word by chance, and a comment may have an empty line.
fn follow_neighbour(lines: &Lines, kinds: &mut [Kind], index: usize, neighbour: usize) {
    let line = lines.get(index).trim_end();
    let other = lines.get(neighbour).trim_end();
    match (kinds[index], kinds[neighbour]) {
        (Kind::Prose, Kind::Row)
            if has_same_fields(line, other) || is_lettered_row(line, other) =>
        {
            kinds[index] = Kind::Row;
        }
        (Kind::Prose, Kind::Row) if line.chars().count() == other.chars().count() => {
            let outermost = [line.chars().next(), line.chars().next_back()];
            let is_walled = outermost.into_iter().flatten().all(|symbol| other.contains(symbol));
            let is_comment = line.starts_with("# ") && !line.ends_with('#');
            if is_walled && !is_comment && header::legend(line).is_none() {
                kinds[index] = Kind::Row;
            }
        }
        (Kind::Prose, Kind::Row) if is_labelled_row(line, other) => kinds[index] = Kind::Row,
        (Kind::Row, Kind::Prose)
            if matches!(line, "#" | "//" | "%" | ";") && other.starts_with(line) =>
        {
            kinds[index] = Kind::Prose;
        }
        _ => {}
    }
}

/// Whether a line has as many fields as its neighbour, and a word in only a few of them.
fn has_same_fields(line: &str, neighbour: &str) -> bool {
    [',', ';', '\t'].into_iter().any(|separator| {
        let fields = line.split(separator);
        let filled = fields.clone().filter(|field| !field.trim().is_empty());
        line.contains(separator)
            && fields.count() == neighbour.split(separator).count()
            && filled.clone().filter(|field| !is_block(field)).count() * 3 < filled.count()
    })
}

/// Whether a line is mostly of its neighbour's symbols, with pairs of capitals for its only words.
fn is_lettered_row(line: &str, neighbour: &str) -> bool {
    let is_label = |run: &str| run.len() <= 2 && !run.contains(char::is_lowercase);
    let usual: HashSet<char> =
        neighbour.chars().filter(|symbol| !symbol.is_alphanumeric()).collect();
    let has_wall = usual.iter().any(|symbol| meaning(&symbol.to_string()) == Meaning::Solid);
    has_wall
        && line.contains(char::is_uppercase)
        && line.split(|symbol: char| !symbol.is_alphabetic()).all(is_label)
        && is_made_of(line, &usual)
}

/// Whether a line is like its neighbour for all that one's width, and has its words only after
/// that.
fn is_labelled_row(line: &str, neighbour: &str) -> bool {
    let (width, usual): (usize, HashSet<char>) =
        (neighbour.chars().count(), neighbour.chars().collect());
    let head = || line.chars().take(width);
    let is_alike = head().all(|symbol| usual.contains(&symbol) || " SE".contains(symbol));
    width >= 4 && is_alike && head().count() == width && head().any(|symbol| symbol != ' ')
}

/// Within a header's count, a blank line is a row that lost its spaces, unless the count is met
/// without it.
fn count_blanks_by_header(lines: &Lines, kinds: &mut [Kind]) {
    let Some(first) = kinds.iter().position(|&kind| kind == Kind::Row) else { return };
    let numbers =
        |index: usize| bare_numbers(lines.get(index)).filter(|numbers| numbers.len() <= 2);
    let header: Vec<Vec<u64>> = (first..first + 6).map_while(numbers).collect();
    let [rows, cols, ..] = header.concat()[..] else { return };
    let [rows, cols] = [rows, cols].map(|side| usize::try_from(side).unwrap_or(usize::MAX));
    let start = first + header.len();
    let below = &mut kinds[start..];
    let reach = below.iter().position(|&kind| kind == Kind::Prose).unwrap_or(below.len());
    let below = &mut below[..reach];

    let filled = below.iter().filter(|&&kind| kind == Kind::Row).count();
    let mut texts = (start..start + rows.min(reach)).map(|index| lines.get(index));
    let is_width_first =
        filled == cols && texts.clone().any(|line| line.trim_end().chars().count() == rows);
    let (count, blank_is) = if filled == rows {
        (reach, Kind::Spacing)
    } else if rows <= reach
        && below.get(rows) != Some(&Kind::Row)
        && !(is_width_first && rows != cols)
        && !texts
            .clone()
            .any(|line| line.contains(|symbol: char| symbol.is_ascii_digit() || symbol == ','))
        && (texts.clone().any(|line| line.contains(' '))
            || texts.all(|line| line.chars().all(|s| "#SE".contains(s))))
    {
        (rows, Kind::Row)
    } else {
        return;
    };
    below[..count]
        .iter_mut()
        .filter(|kind| **kind == Kind::Blank)
        .for_each(|kind| *kind = blank_is);
}

/// Between two rows, spaces to their full width are a row of road.
fn keep_blank_rows(lines: &Lines, kinds: &mut [Kind]) {
    let width = |index: usize| lines.get(index).chars().count();
    let mut start = 1;
    while start < kinds.len() {
        if kinds[start - 1..=start] == [Kind::Row, Kind::Blank] {
            let full = width(start - 1);
            let end = (start..kinds.len())
                .find(|&index| kinds[index] != Kind::Blank || width(index) != full);
            if let Some(end) = end.filter(|&end| kinds[end] == Kind::Row && width(end) == full) {
                kinds[start..end].fill(Kind::Row);
            }
        }
        start += 1;
    }
}

fn skip_double_spacing(kinds: &mut [Kind]) {
    let spaced =
        kinds.windows(3).filter(|three| three == &[Kind::Row, Kind::Blank, Kind::Row]).count();
    let close = kinds.windows(2).filter(|two| two == &[Kind::Row; 2]).count();
    if spaced >= 2 && spaced > 2 * close {
        for index in 1..kinds.len() - 1 {
            if kinds[index - 1..=index + 1] == [Kind::Row, Kind::Blank, Kind::Row] {
                kinds[index] = Kind::Spacing;
            }
        }
    }
}

/// A blank line parts two mazes only below a bottom wall. Inside a frame, it is a slip.
fn skip_blanks_within_frame(lines: &Lines, kinds: &mut [Kind]) {
    let text = |index: usize| lines.get(index).trim_end();
    let is_wall = |line: &str| {
        let symbols = || line.trim_start().chars().filter(|symbol| !",;\t".contains(*symbol));
        let first = symbols().next();
        let walls = symbols().filter(|&symbol| Some(symbol) == first).count();
        let spaced =
            usize::from(line.trim_start().chars().skip(1).step_by(2).all(|symbol| symbol == ' '));
        walls >= 4 && walls + 2 >= symbols().count().div_ceil(1 + spaced)
    };
    let mut top_wall = None;
    for index in 0..kinds.len().saturating_sub(2) {
        let is_first = index == 0 || !matches!(kinds[index - 1], Kind::Row | Kind::Spacing);
        if is_first {
            top_wall = Some(text(index)).filter(|line| kinds[index] == Kind::Row && is_wall(line));
        }
        if let Some(top) = top_wall
            && kinds[index..index + 3] == [Kind::Row, Kind::Blank, Kind::Row]
            && text(index).len() == text(index + 2).len()
            && let other = text(if is_first { index + 2 } else { index })
            && !(is_wall(other)
                && other.trim_start().chars().next() == top.trim_start().chars().next())
            && !(has_start_digit(lines, (0..=index).rev(), kinds)
                && has_start_digit(lines, index + 2..kinds.len(), kinds))
        {
            kinds[index + 1] = Kind::Spacing;
        }
    }
}

/// Whether the rows among `indexes`, up to the first other line, have the 2 that marks a start in
/// our own CSV. A maze has only one.
fn has_start_digit(lines: &Lines, indexes: impl Iterator<Item = usize>, kinds: &[Kind]) -> bool {
    let fields = indexes
        .take_while(|&index| kinds[index] == Kind::Row)
        .flat_map(|index| lines.get(index).split(','));
    fields.filter(|&field| field == "2").count() == 1
}

/// Drops lines of numbers, rules and fences from both ends of a run.
fn trimmed<'a>(lines: &Lines, mut run: &'a [u32]) -> &'a [u32] {
    let text = |index: &u32| lines.get(*index as usize);
    let inner = &run[run.len() / 3..(run.len() * 3 / 4 + 1).min(run.len())];
    let sample = || inner.iter().step_by(inner.len() / 16 + 1).map(text);
    let is_numbers = |line: &str| bare_numbers(line).is_some_and(|numbers| numbers.len() <= 2);
    let typical = sample().max_by_key(|line| (!is_numbers(line), line.len())).unwrap_or_default();
    let usual: HashSet<char> = sample().flat_map(str::chars).collect();

    let is_extra = |line: &str, others: usize| match bare_numbers(line) {
        _ if is_ruler(line) && field_count(line) != field_count(typical).max(2) => true,
        Some(numbers) => !is_row_of_numbers(line, &numbers, typical, others),
        None => {
            let width = |line: &str| line.trim_end().chars().count();
            let is_known =
                |symbol: char| meaning(symbol.encode_utf8(&mut [0; 4])) != Meaning::Unknown;
            let is_foreign = !is_made_of(line, &usual)
                && !line.chars().all(|symbol| is_known(symbol) && symbol != '-');
            is_foreign
                && width(line).abs_diff(width(typical)) > 1
                && field_count(line) != field_count(typical).max(2)
        }
    };
    for _ in 0..MOST_TRIMMED {
        run = match run {
            [first, rest @ ..] if is_extra(text(first), rest.len()) => rest,
            [rest @ .., last] if is_extra(text(last), 0) => rest,
            _ => break,
        };
    }
    run
}

/// Whether at least half of a line's symbols are among `usual`.
fn is_made_of(line: &str, usual: &HashSet<char>) -> bool {
    let symbols = line.chars().filter(|symbol| !symbol.is_whitespace());
    symbols.clone().filter(|symbol| usual.contains(symbol)).count() * 2 >= symbols.count()
}

fn field_count(line: &str) -> usize {
    line.split(|symbol: char| symbol.is_whitespace() || ",;".contains(symbol))
        .filter(|field| !field.is_empty())
        .count()
}

/// Tells a row of digits from a header. `below` is the count of lines after it.
fn is_row_of_numbers(line: &str, numbers: &[u64], typical: &str, below: usize) -> bool {
    let line = line.trim_end();
    let fields = field_count(typical);
    let is_size =
        numbers.starts_with(&[below as u64, fields as u64]) && (below > 3 || !line.contains(','));
    if is_size || !typical.contains(|symbol: char| symbol.is_ascii_digit()) {
        return false;
    }
    let is_as_long = line.len().abs_diff(typical.trim_end().len()) <= line.len() / 5;
    match numbers {
        [_] if fields == 1 => {
            is_as_long || (line.len() >= 4 && line.chars().all(|digit| typical.contains(digit)))
        }
        [first, second] if fields == 2 && first.max(second) <= &3 => true,
        [_, _, _, ..] if numbers.len() == fields => true,
        _ => is_as_long && line.len() >= 5 && line.chars().all(|digit| typical.contains(digit)),
    }
}
