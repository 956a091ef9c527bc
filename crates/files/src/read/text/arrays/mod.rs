//! Block mazes in JSON, and in the array literals of Python, Java, C and their kin.
//!
//! The languages differ, and a file may be a whole program, so nothing here parses one. It only
//! gathers *rows*: an innermost list of values, or a string. Rows that follow one another at one
//! depth make a table, and the largest table is the maze. One long list is folded into rows at a
//! width that the file names, or as its lines are broken.

pub(crate) mod objects;

use super::header::{Header, Order, Pair};
use super::string_literals;
use super::symbol_grid::SymbolGrid;
use super::symbols::has_word;
use super::symbols::is_block;
use super::tokens::{Token, Tokens};
use crate::Error;
use crate::error::failure;
use crate::limits::MAX_NESTING;

pub(crate) enum Rows {
    /// Lists of values.
    Lists(Box<SymbolGrid>),
    /// Strings, as lines of text after as many empty lines as stood before the first.
    Strings(String),
}

#[derive(Default)]
pub(crate) struct Array {
    pub rows: Option<Rows>,
    /// Named coordinates, such as `"start": [1, 1]`.
    pub header: Header,
    /// The line, counted from 1, of another table that looks like a maze too.
    pub left_out: Option<usize>,
}

struct Table<'a> {
    rows: Rows,
    row_count: usize,
    size: usize,
    depth: usize,
    /// The name of each row, where each is wrapped in an object.
    key: &'a str,
    first_line: usize,
    span: usize,
    start: usize,
    is_closed: bool,
    /// Whether a dash stands before its first row, as in YAML.
    is_listed: bool,
    /// How the lines of its first row are broken.
    breaks: Breaks,
}

/// What is remembered of a table that is not read.
struct TableSize {
    first_line: usize,
    row_count: usize,
    size: usize,
}

impl TableSize {
    /// Whether it is another maze beside `maze`, and not a list of coordinates or a legend.
    fn is_like(&self, maze: &Table) -> bool {
        let width = self.size / self.row_count;
        self.size * 2 >= maze.size && width >= (maze.size / maze.row_count).min(3)
    }
}

/// The values on each line of a list. A semicolon breaks a line too, as in MATLAB.
#[derive(Clone, Copy, Default)]
struct Breaks {
    line: usize,
    on_first: usize,
    on_last: usize,
    is_uneven: bool,
}

impl Breaks {
    fn count(&mut self, line: usize) {
        if std::mem::replace(&mut self.line, line) != line && self.on_last > 0 {
            self.on_first = if self.on_first == 0 { self.on_last } else { self.on_first };
            self.is_uneven |= std::mem::take(&mut self.on_last) != self.on_first;
        }
        self.on_last += 1;
    }

    fn width(self) -> Option<usize> {
        (!self.is_uneven && self.on_first == self.on_last).then_some(self.on_first)
    }
}

impl Table<'_> {
    fn may_be_maze(&self) -> bool {
        let wordy = match &self.rows {
            Rows::Strings(lines) => lines.lines().filter(|line| has_word(line)).count(),
            Rows::Lists(_) => 0,
        };
        self.row_count >= 2 && wordy * 2 < self.row_count
    }

    /// A single list as rows, if they come out whole.
    fn folded(mut self, named_width: Option<usize>) -> Option<Self> {
        let fits =
            |cols: &usize| *cols >= 3 && self.size.is_multiple_of(*cols) && self.size / cols >= 3;
        let cols = named_width.or(self.breaks.width()).filter(fits)?;
        let Rows::Lists(sheet) = &mut self.rows else { return None };
        sheet.fold(cols);
        self.row_count = self.size / cols;
        Some(self)
    }
}

/// The list that is being read, while it has no list inside it.
#[derive(Default)]
struct List<'a> {
    key: &'a str,
    /// Its first values, and the names that some have.
    head: Vec<(&'a str, &'a str)>,
    len: usize,
    has_names: bool,
    /// Whether no value has come since the last comma.
    awaits_value: bool,
    breaks: Breaks,
}

#[derive(Default)]
struct Scanner<'a> {
    depth: usize,
    /// The least depth since the last row.
    least_depth: usize,
    list: Option<List<'a>>,
    key: &'a str,
    table: Option<Table<'a>>,
    best: Option<Table<'a>>,
    /// The tables that could have been the maze, had there not been a larger or an earlier one.
    others: Vec<TableSize>,
    /// The longest list that stands alone.
    single: Option<Table<'a>>,
    header: Header,
    /// Whether the last token was a dash.
    follows_dash: bool,
    line: usize,
    semicolons: usize,
    offset: usize,
}

/// How many values of a list are held back before it is taken for a row.
const HEAD: usize = 3;

pub(crate) fn find(text: &str) -> Result<Array, Error> {
    let bytes = text.as_bytes();
    if memchr::memchr3(b'[', b'{', b'(', bytes)
        .or_else(|| memchr::memchr2(b'"', b'\'', bytes))
        .is_none()
    {
        return Ok(Array::default());
    }
    let mut scanner = Scanner::default();
    let mut tokens = Tokens::new(text);
    while let Some(token) = tokens.next() {
        scanner.line = tokens.line;
        scanner.semicolons = tokens.semicolons;
        scanner.offset = tokens.offset;
        match token {
            Token::Open if scanner.depth == MAX_NESTING => {
                let error = failure!(Limit, "too-deep", most = MAX_NESTING);
                return Err(error.at_line(tokens.line));
            }
            Token::Open => scanner.open(),
            Token::Close => scanner.close(),
            Token::Comma => scanner.comma(),
            Token::Name(name) => scanner.key = name,
            Token::Text(text) if is_row(text) && !scanner.is_among_numbers(text, &tokens) => {
                scanner.string(text);
            }
            Token::Text(value) | Token::Value(value) => scanner.value(value),
        }
        scanner.follows_dash = token == Token::Value("-");
    }
    let last_start = scanner.table.as_ref().map(|table| table.start);
    scanner.end_table();
    let header = scanner.header;
    let folded = scanner.single.and_then(|single| single.folded(header.width));
    let Some(mut table) = folded.into_iter().chain(scanner.best).max_by_key(|table| table.size)
    else {
        return Ok(Array { header, ..Array::default() });
    };
    // A title or a list of steps beside a drawn maze has brackets too.
    let is_wide = table.size >= 3 * table.row_count
        && (table.size >= 16 || (table.span + 32) * 2 >= text.len());
    let is_all =
        text.trim_start().starts_with(['[', '{']) && text.trim_end().ends_with([']', '}', ';']);
    let is_named_text =
        matches!(table.rows, Rows::Strings(_)) && table.depth == 0 && table.span * 2 < text.len();
    let is_yaml = table.is_listed && table.size >= 3 * table.row_count;
    if !is_yaml && (is_named_text || !(is_wide || is_all)) {
        return Ok(Array { header, ..Array::default() });
    }
    if last_start == Some(table.start) && scanner.depth > 0 && !table.is_closed {
        let error = failure!(Malformed, "array-cut-short");
        return Err(error.at_line(scanner.line));
    }
    if let Rows::Strings(lines) = &mut table.rows {
        lines.insert_str(0, &"\n".repeat(table.first_line - 1));
    }
    let others = scanner.others.iter().filter(|other| other.is_like(&table));
    let left_out = others.map(|other| other.first_line).min();
    Ok(Array { rows: Some(table.rows), header, left_out })
}

/// Whether a string is a whole row, and not one block of a row.
fn is_row(text: &str) -> bool {
    let is_digits = text.len() > 2 && text.bytes().all(|byte| byte.is_ascii_digit());
    is_digits || (text.chars().nth(1).is_some() && (text.trim() != text || !is_block(text)))
}

impl<'a> Scanner<'a> {
    fn open(&mut self) {
        self.drop_list();
        self.depth += 1;
        self.list = Some(List {
            key: std::mem::take(&mut self.key),
            awaits_value: true,
            ..List::default()
        });
    }

    fn close(&mut self) {
        let is_product = |list: &List| matches!(list.head[..], [(_, count), (_, "*"), _] if count.parse::<u32>().is_ok_and(|count| count > 1) || !is_block(count));
        if let Some(list) = self.list.take_if(|list| list.len >= 2 && !is_product(list)) {
            self.note_coordinates(&list);
            if !list.has_names {
                if list.len <= HEAD {
                    self.begin_row(list.key, &list.head);
                }
                self.table.iter_mut().for_each(|table| table.breaks = list.breaks);
                self.end_row(list.len, 1);
            }
        }
        self.drop_list();
        self.depth = self.depth.saturating_sub(1);
        self.least_depth = self.least_depth.min(self.depth);
        self.key = "";
        if let Some(table) = &mut self.table {
            table.is_closed |= self.depth + 1 < table.depth || self.depth == 0;
        }
    }

    /// Whether a string is a stray word such as "n/a" in a row of numbers, which must not cost the
    /// maze that row.
    fn is_among_numbers(&self, text: &str, rest: &Tokens) -> bool {
        let Some(list) = self
            .list
            .as_ref()
            .filter(|_| self.key.is_empty() && text.contains(char::is_alphabetic))
        else {
            return false;
        };
        let mut rest = rest.clone();
        list.len >= 2
            || matches!(
                [(); 3].map(|()| rest.next()),
                [Some(Token::Comma), Some(Token::Value(_)), Some(Token::Comma)]
            )
    }

    /// Two commas with nothing between are how Java prints a space.
    fn comma(&mut self) {
        if self.list.as_ref().is_some_and(|list| list.awaits_value) {
            self.value(" ");
        }
        self.list.iter_mut().for_each(|list| list.awaits_value = true);
        self.key = "";
    }

    fn value(&mut self, value: &'a str) {
        let key = std::mem::take(&mut self.key);
        if !key.is_empty() {
            self.header.name_number(key, value);
        }
        let Some(list) = &mut self.list else { return };
        list.breaks.count(self.line + self.semicolons);
        list.has_names |= !key.is_empty();
        list.awaits_value = false;
        list.len += 1;
        if list.len <= HEAD {
            return list.head.push((key, value));
        }
        if list.has_names {
            return;
        }
        if list.len == HEAD + 1 {
            let key = list.key;
            let head = std::mem::take(&mut list.head);
            self.begin_row(key, &head);
        }
        if let Some(Table { rows: Rows::Lists(sheet), .. }) = &mut self.table {
            sheet.push_field(value);
        }
    }

    fn string(&mut self, text: &'a str) {
        let key = std::mem::take(&mut self.key);
        self.drop_list();
        // In `maze = "…\n" + "…\n"` only the first row has the name.
        let is_joined = |table: &&mut Table| {
            key.is_empty() && table.row_count == 1 && text.chars().count().abs_diff(table.size) <= 2
        };
        self.table
            .iter_mut()
            .filter(is_joined)
            .filter(|_| text.ends_with("\\n"))
            .for_each(|table| table.key = "");
        self.join_table(key, false);
        if let Some(Table { rows: Rows::Strings(lines), .. }) = &mut self.table {
            let rows = string_literals::push_lines(lines, text);
            self.end_row(text.chars().count(), rows);
        }
    }

    fn drop_list(&mut self) {
        self.list = None;
        if let Some(Table { rows: Rows::Lists(sheet), .. }) = &mut self.table {
            sheet.drop_open_row();
        }
    }

    fn begin_row(&mut self, key: &'a str, head: &[(&str, &str)]) {
        self.join_table(key, true);
        if let Some(Table { rows: Rows::Lists(sheet), .. }) = &mut self.table {
            head.iter().for_each(|(_, value)| sheet.push_field(value));
        }
    }

    fn end_row(&mut self, len: usize, rows: usize) {
        let Some(table) = &mut self.table else { return };
        if let Rows::Lists(sheet) = &mut table.rows {
            sheet.end_row(self.line);
        }
        table.row_count += rows;
        table.size += len;
        table.span = (self.offset - table.start).max(table.size);
        table.is_closed = false;
        self.least_depth = self.depth;
    }

    /// Makes sure that the current table is the one that a row at this depth belongs to.
    fn join_table(&mut self, key: &'a str, is_list: bool) {
        let wrappers = if key.is_empty() { 1 } else { 1 + usize::from(is_list) };
        let continues = self.table.as_ref().is_some_and(|table| {
            let is_same_kind = matches!(table.rows, Rows::Lists(_)) == is_list;
            is_same_kind
                && (table.depth, table.key) == (self.depth, key)
                && self.least_depth + wrappers >= self.depth
        });
        if !continues {
            self.end_table();
            let rows = if is_list {
                Rows::Lists(Box::new(SymbolGrid::new(false)))
            } else {
                Rows::Strings(String::new())
            };
            let depth = self.depth;
            let first_line = self.line;
            let start = self.offset;
            let row_count = 0;
            let size = 0;
            let span = 0;
            let breaks = Breaks::default();
            let is_closed = false;
            let is_listed = self.follows_dash && depth == 0;
            self.table = Some(Table {
                rows,
                row_count,
                size,
                depth,
                key,
                first_line,
                span,
                start,
                is_closed,
                is_listed,
                breaks,
            });
        }
    }

    fn end_table(&mut self) {
        let Some(table) = self.table.take() else { return };
        let is_single = table.row_count == 1 && matches!(table.rows, Rows::Lists(_));
        if !is_single && !table.may_be_maze() {
            return;
        }
        let best = if is_single { &mut self.single } else { &mut self.best };
        let is_larger = table.size > best.as_ref().map_or(0, |best| best.size);
        let other = if is_larger { best.replace(table) } else { Some(table) };
        if let Some(Table { first_line, row_count, size, .. }) = other.filter(|_| !is_single) {
            self.others.push(TableSize { first_line, row_count, size });
        }
    }

    fn note_coordinates(&mut self, list: &List) {
        let [(name, first), (_, second)] = list.head[..] else { return };
        let order = match name {
            "" => None,
            "x" | "col" | "column" | "c" => Some(Order::ColumnFirst),
            _ => Some(Order::RowFirst),
        };
        if let (Ok(first), Ok(second)) = (first.parse(), second.parse()) {
            self.header.name_pair(list.key, Pair(first, second, order));
        }
    }
}
