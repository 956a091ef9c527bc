//! What stands beside and above the rows of a maze without being part of it: numbers, rulers and
//! quoting.

/// Fewer could be the codes of a maze, whose start and goal, 2 and 3, do not stand side by side.
pub(crate) const LEAST_LABELS: usize = 4;

pub(crate) fn counts_up<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
    counted(labels) >= LEAST_LABELS
}

/// How many labels there are if they run 0, 1, 2, … or 1, 2, 3, …, and else 0. `V1` and `col_1` are
/// 1, and the letters of a spreadsheet count too.
pub(crate) fn counted<'a>(labels: impl Iterator<Item = &'a str>) -> usize {
    let number = |label: &str| match label.trim().trim_matches('"') {
        letters
            if (1..=3).contains(&letters.len())
                && letters.bytes().all(|byte| byte.is_ascii_uppercase()) =>
        {
            Some(
                letters
                    .bytes()
                    .fold(0, |number, letter| number * 26 + usize::from(letter - b'A') + 1),
            )
        }
        label => label
            .trim_start_matches(|symbol: char| symbol.is_alphabetic() || "_ ".contains(symbol))
            .parse()
            .ok(),
    };
    let mut numbers = labels.map(number);
    let Some(Some(first @ (0 | 1))) = numbers.next() else { return 0 };
    numbers
        .try_fold(first, |last, number| number.filter(|&number| number == last + 1))
        .map_or(0, |last| last + 1 - first)
}

/// Whether a line numbers the columns by their last digits.
pub(crate) fn is_ruler(line: &str) -> bool {
    let digits = line.bytes().filter(|&byte| byte != b' ');
    let follows =
        |(digit, next): (u8, u8)| next == if digit == b'9' { b'0' } else { digit.wrapping_add(1) };
    matches!(digits.clone().next(), Some(b'0' | b'1'))
        && digits.clone().zip(digits.clone().skip(1)).all(follows)
        && digits.count() >= 7
}

/// How to cut the rows of packed text down to the maze.
#[derive(Clone, Copy, Default)]
pub(crate) struct Gutter {
    left: Left,
    has_numbers_right: bool,
}

#[derive(Clone, Copy, Default)]
enum Left {
    #[default]
    Nothing,
    Bytes(usize),
    /// A number that pushes its row along as it grows.
    Number,
}

/// The number that begins a line, and where it ends, with any sign after it.
fn label(line: &str) -> (&str, usize) {
    let start = line.len() - line.trim_start_matches(' ').len();
    let end =
        line.len() - line[start..].trim_start_matches(|symbol: char| symbol.is_ascii_digit()).len();
    (
        &line[start..end],
        end + usize::from(
            line[end..].starts_with([':', '|', ')']) || line[end..].starts_with(". "),
        ),
    )
}

impl Gutter {
    pub fn of<'a>(rows: impl Iterator<Item = &'a str> + Clone) -> Self {
        let is_quoted = |sign: &&str| {
            rows.clone().all(|row| {
                row.strip_prefix(sign).is_some_and(|rest| !rest.contains(&sign.trim()[..1]))
            })
        };
        let first = rows.clone().next().unwrap_or_default();
        let bullet = " ".repeat(first.len() - first.trim_start_matches(' ').len()) + "- ";
        let left = if let Some(sign) = [">", "//", &bullet].into_iter().find(is_quoted) {
            Left::Bytes(sign.len())
        } else if counts_up(rows.clone().map(|row| label(row).0)) {
            let widest = rows.clone().map(|row| label(row).1).max().unwrap_or(0);
            let is_clear =
                |row: &str| row.get(label(row).1..=widest).is_none_or(|gap| gap.trim().is_empty());
            if rows.clone().all(is_clear) { Left::Bytes(widest) } else { Left::Number }
        } else {
            Left::Nothing
        };
        Self {
            left,
            has_numbers_right: counts_up(
                rows.map(|row| row.trim_end().rsplit_once(' ').map_or("", |parts| parts.1)),
            ),
        }
    }

    pub fn cut(self, row: &str) -> &str {
        let row = row.trim_end();
        let row = if self.has_numbers_right {
            row.rsplit_once(' ').map_or(row, |parts| parts.0.trim_end())
        } else {
            row
        };
        match self.left {
            Left::Nothing => row,
            Left::Bytes(count) => row.get(count..).unwrap_or_default(),
            Left::Number => &row[label(row).1..],
        }
    }
}
