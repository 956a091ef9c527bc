//! Mazes in the string literals of programs.

/// What opens and what closes a string of several lines.
const DELIMITERS: [(&str, &str); 7] = [
    ("\"\"\"", "\"\"\""),
    ("'''", "'''"),
    ("`", "`"),
    ("r#\"", "\"#"),
    ("R\"(", ")\""),
    ("@\"", "\""),
    ("\"\\", "\""),
];

/// The text without the code that shares a line with the first or last row of its longest string of
/// several lines. Every line keeps its number.
pub(crate) fn unwrapped(text: &str) -> Option<String> {
    memchr::memchr3(b'"', b'\'', b'`', text.as_bytes())?;
    let strings = DELIMITERS.iter().filter_map(|&(open, close)| {
        let is_assigned = |at: usize| {
            text[..at].trim_end_matches([' ', 'r', 'f', 'u']).ends_with(['=', '(', ':'])
        };
        let start =
            text.match_indices(open).take(64).find(|&(at, _)| is_assigned(at))?.0 + open.len();
        Some(start..start + text[start..].find(close)?)
    });
    let string = strings
        .filter(|string| text[string.clone()].lines().nth(2).is_some())
        .max_by_key(|string| string.len())?;
    let before = text[..string.start].rfind('\n').map_or("", |end| &text[..=end]);
    let after = text[string.end..].find('\n').map_or("", |end| &text[string.end + end..]);
    let rows = &text[string];
    Some([before, rows.strip_prefix('\\').unwrap_or(rows), after].concat())
}

/// Adds a string as lines, each `\n` in it being a break. Returns how many.
pub(crate) fn push_lines(lines: &mut String, string: &str) -> usize {
    let rows = string.strip_suffix("\\n").unwrap_or(string).split("\\n");
    rows.inspect(|row| lines.extend([row.strip_suffix("\\r").unwrap_or(row), "\n"])).count()
}
