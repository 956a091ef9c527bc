//! What symbols usually mean in a maze.

/// The usual meaning of a symbol, before the rest of the file is looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    /// A wall wherever it stands.
    Solid,
    /// A wall unless a better one is there.
    Wall,
    /// A piece of a drawn line.
    Stroke,
    Road,
    Mark,
    Unknown,
}

/// In order of precedence.
pub(crate) const START_MARKS: &[&str] =
    &["S", "start", "entrance", "entry", "in", "起", "入", "🚩", "A", "P"];
pub(crate) const GOAL_MARKS: &[&str] =
    &["E", "end", "exit", "goal", "finish", "out", "终", "出", "🏁", "G", "F", "B"];

/// The hole, the ice, the start and the goal of Gymnasium's frozen lake.
pub(crate) const FROZEN_LAKE: [char; 4] = ['H', 'F', 'S', 'G'];

const SOLIDS: &[&str] =
    &["#", "█", "■", "▓", "▉", "▇", "▮", "◼", "▩", "▦", "⬛", "🧱", "wall", "墙"];
const WALLS: &[&str] = &["1", "true", "X", "*", "%", "@", "W", "▒", "●", "[", "]"];
const ROADS: &[&str] = &[
    " ", ".", "0", "false", "null", "_", "-", "O", "·", "•", "□", "○", "░", "◻", "⬜", "←", "↑",
    "→", "↓", "path", "road", "open", "empty", "floor", "free", "路",
];

pub(crate) fn is_one_of(symbol: &str, list: &[&str]) -> bool {
    list.iter().any(|known| known.eq_ignore_ascii_case(symbol))
}

pub(crate) fn meaning(symbol: &str) -> Meaning {
    let lists = [
        (SOLIDS, Meaning::Solid),
        (WALLS, Meaning::Wall),
        (ROADS, Meaning::Road),
        (START_MARKS, Meaning::Mark),
        (GOAL_MARKS, Meaning::Mark),
    ];
    match lists.iter().find(|(list, _)| is_one_of(symbol, list)) {
        Some(&(_, meaning)) => meaning,
        None if only_char(symbol).is_some_and(|symbol| matches!(symbol, '+' | '|' | '─'..='╿')) => {
            Meaning::Stroke
        }
        None => Meaning::Unknown,
    }
}

pub(crate) fn only_char(text: &str) -> Option<char> {
    let mut chars = text.chars();
    chars.next().filter(|_| chars.next().is_none())
}

/// One spelling for every space, and for the full-width forms of ASCII.
pub(crate) fn plain_char(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((u32::from(symbol) - 0xfee0) as u8),
        _ if symbol.is_whitespace() => ' ',
        _ => symbol,
    }
}

/// One spelling for a field of a table: `"1"`, `1.0` and `1e+00` are all `1`, and an empty field is
/// a space.
pub(crate) fn plain_field(field: &str) -> String {
    let field = unquoted(field);
    if let Some(symbol) = only_char(field) {
        return plain_char(symbol).into();
    }
    match number(field) {
        Some(number) => (number + 0.0).to_string(),
        None if field.trim().is_empty() => " ".into(),
        None if is_one_of(field, &["none", "nil"]) => "null".into(),
        None if meaning(field) != Meaning::Unknown => field.to_lowercase(),
        None => field.into(),
    }
}

fn unquoted(field: &str) -> &str {
    let field = field.trim();
    ['"', '\'']
        .iter()
        .find_map(|&quote| field.strip_prefix(quote)?.strip_suffix(quote))
        .unwrap_or(field)
}

/// The value of a field that is a number, and could not be a packed row such as `0110`.
pub(crate) fn number(field: &str) -> Option<f64> {
    if let Some(digits) = field.strip_prefix("0x") {
        return u8::from_str_radix(digits, 16).ok().map(f64::from);
    }
    let whole =
        field.strip_prefix(['-', '+']).unwrap_or(field).split(['.', ',', 'e', 'E']).next()?;
    let plausible =
        matches!(whole.as_bytes(), [b'0'..=b'9'] | [b'1'..=b'9', _] | [b'1'..=b'9', _, _]);
    let value: f64 =
        (plausible && field.len() < 32).then(|| field.replace(',', ".").parse().ok())??;
    (value.abs() < 1000.0).then_some(value)
}

/// Whether a field can stand for one block.
pub(crate) fn is_block(field: &str) -> bool {
    let field = unquoted(field);
    field.chars().nth(1).is_none() || number(field).is_some() || meaning(field) != Meaning::Unknown
}

/// A symbol as a message shows it: in quotes, short, and with nothing that a terminal would act on.
pub(crate) fn shown(symbol: &str) -> String {
    format!("{:?}", symbol.chars().take(20).collect::<String>())
}

/// Whether a line has a word: a varied run of letters that are not all walls, roads, marks or
/// hexadecimal digits.
pub(crate) fn has_word(line: &str) -> bool {
    let is_unusual = |letter: char| {
        letter.is_alphabetic() && !"xwosapegfb".contains(letter.to_ascii_lowercase())
    };
    let is_word = |run: &str| {
        let letters: Vec<char> = run.chars().take(40).collect();
        let distinct =
            (0..letters.len()).filter(|&at| !letters[..at].contains(&letters[at])).count();
        let is_varied =
            distinct > 1 && letters.len() <= 2 * distinct && (distinct > 2 || letters.len() == 2);
        is_varied
            && run.contains(is_unusual)
            && matches!(meaning(run), Meaning::Unknown | Meaning::Mark)
    };
    let has_letters = line.bytes().fold(false, |found, byte| found | (byte >= b'A'));
    has_letters
        && !line.bytes().all(|byte| byte.is_ascii_hexdigit())
        && !line.trim().chars().all(|symbol| FROZEN_LAKE.contains(&symbol))
        && line
            .split(|symbol: char| !symbol.is_alphabetic())
            .any(|run| run.len() > 1 && is_word(run))
}
