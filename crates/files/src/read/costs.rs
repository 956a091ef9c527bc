//! Grids whose numbers or symbols are costs. The user has said so, and little is left to guess.

use std::collections::BTreeSet;

use mazewing_core::internal::listed;
use mazewing_core::{Maze, Position, phrase};

use super::options::Costs;
use super::parsed::{End, Ends, ParsedMaze};
use super::text::arrays::{self, Rows};
use super::text::header::bare_numbers;
use super::text::lines::Lines;
use super::text::marks::{goals_at, start_at};
use super::text::symbol_grid::SymbolGrid;
use super::text::symbols::{GOAL_MARKS, Meaning, START_MARKS, has_word, is_one_of, meaning, shown};
use super::unsupported::no_maze;
use crate::error::failure;
use crate::{Error, limits};

const WALL: u8 = 0;

/// A grid as it is read.
struct CostGrid<'a> {
    costs: &'a Costs,
    /// Row after row.
    cells: Vec<u8>,
    rows: usize,
    cols: usize,
    start: Option<(Position, String)>,
    goals: Vec<(Position, String)>,
    /// Symbols that were taken as wall only because they have no cost.
    unlisted: BTreeSet<String>,
}

pub(crate) fn read(lines: &Lines, costs: &Costs) -> Result<ParsedMaze, Error> {
    let has_brackets = lines.text().contains(['[', '{']);
    match has_brackets.then(|| arrays::find(lines.text())).transpose()?.and_then(|it| it.rows) {
        Some(Rows::Lists(table)) => read_table(&table, costs),
        Some(Rows::Strings(strings)) => read_lines(&Lines::new(&strings)?, costs),
        None => read_lines(lines, costs),
    }
}

pub(crate) fn read_table(table: &SymbolGrid, costs: &Costs) -> Result<ParsedMaze, Error> {
    table.check(table.width())?;
    let mut grid = CostGrid::new(costs);
    for (index, row) in table.rows().enumerate() {
        grid.add_row(table.line_of(index), row.iter().map(|&symbol| table.name(symbol)))?;
    }
    grid.finish()
}

fn read_lines(lines: &Lines, costs: &Costs) -> Result<ParsedMaze, Error> {
    let is_comment =
        |line: &str| line.starts_with("//") || (line.starts_with("# ") && has_word(line));
    let mut rows: Vec<(usize, &str)> =
        lines.filled().filter(|(_, line)| !is_comment(line)).collect();
    let is_margin = |row: &(usize, &str)| is_margin(row.1, costs);
    rows.truncate(rows.iter().rposition(|row| !is_margin(row)).map_or(0, |last| last + 1));
    rows.drain(..rows.iter().take_while(|row| is_margin(row)).count());
    rows.drain(..header_len(&rows));
    let separator = separator(&rows, costs);
    // Editors trim the spaces at the end of a line, where they may have been road.
    let has_spaces =
        separator.is_none() && *costs != Costs::Digits && rows.iter().any(|it| it.1.contains(' '));
    let width = rows.iter().map(|(_, line)| line.trim_end().chars().count()).max().unwrap_or(0);
    if has_spaces {
        limits::check_backed(rows.len(), width, lines.text().len())?;
    }
    let mut grid = CostGrid::new(costs);
    for (index, line) in rows {
        let line = if has_spaces { line.trim_end() } else { line.trim() };
        match separator {
            Some(' ') => grid.add_row(index + 1, line.split_whitespace())?,
            Some(separator) => {
                let fields = line.strip_suffix(separator).unwrap_or(line).split(separator);
                grid.add_row(index + 1, fields.map(|field| field.trim().trim_matches('"')))?;
            }
            None => {
                let symbols = line.split_inclusive(|_| true);
                let lost = if has_spaces { width - line.chars().count() } else { 0 };
                grid.add_row(index + 1, symbols.chain(std::iter::repeat_n(" ", lost)))?;
            }
        }
    }
    grid.finish()
}

/// Whether a line at either end is a spreadsheet's empty row or `sep=`, a Markdown fence, or a title
/// beside digits. Among symbols, letters may be ground.
fn is_margin(line: &str, costs: &Costs) -> bool {
    let is_separator = |symbol: char| {
        matches!(symbol, ',' | ';' | '\t') && costs.of_symbol(&symbol.to_string()).is_none()
    };
    let text = line.trim().trim_end_matches(is_separator);
    let is_title = *costs == Costs::Digits
        && has_word(text)
        && !text.contains(is_separator)
        && !text.contains(|symbol: char| symbol.is_ascii_digit() || symbol == '#')
        && text.split_whitespace().all(|word| word.parse::<f64>().is_err());
    let is_fence = text.starts_with("```") && costs.of_symbol("`").is_none();
    text.is_empty() || text == "sep=" || is_fence || is_title
}

/// The lines before the rows: those of a MovingAI map, or one that gives the size.
fn header_len(rows: &[(usize, &str)]) -> usize {
    if let Some(last) = rows.iter().take(4).position(|(_, line)| line.trim() == "map") {
        return last + 1;
    }
    let [(_, first), (_, second), ..] = rows else { return 0 };
    let count = rows.len() as u64 - 1;
    let fields = |line: &str| line.split([' ', '\t', ',', ';']).filter(|it| !it.is_empty()).count();
    let gives_count = bare_numbers(first).is_some_and(|it| it.len() <= 2 && it.contains(&count));
    let is_unlike_a_row =
        fields(first) != fields(second) || (fields(first) == 1 && first.len() < second.len());
    usize::from(gives_count && is_unlike_a_row)
}

/// What stands between the cells of a row, unless each is one character. A space stands for any run
/// of spaces and tabs.
fn separator(rows: &[(usize, &str)], costs: &Costs) -> Option<char> {
    let is_in_every_row = |symbol: char| rows.iter().all(|(_, line)| line.trim().contains(symbol));
    let is_a_cell = |symbol: char| costs.of_symbol(&symbol.to_string()).is_some();
    let is_spaced = |line: &str| match costs {
        Costs::Digits => line.contains([' ', '\t']),
        _ => line.chars().skip(1).step_by(2).all(char::is_whitespace) || line.contains('\t'),
    };
    let mark = [';', ','].into_iter().find(|&symbol| is_in_every_row(symbol) && !is_a_cell(symbol));
    mark.or_else(|| rows.iter().all(|(_, line)| is_spaced(line.trim())).then_some(' '))
}

impl<'a> CostGrid<'a> {
    fn new(costs: &'a Costs) -> Self {
        Self {
            costs,
            cells: Vec::new(),
            rows: 0,
            cols: 0,
            start: None,
            goals: Vec::new(),
            unlisted: BTreeSet::new(),
        }
    }

    fn add_row<'s>(
        &mut self,
        line: usize,
        symbols: impl Iterator<Item = &'s str>,
    ) -> Result<(), Error> {
        let mut cols = 0;
        for symbol in symbols {
            let position = Position::new(self.rows as u32, cols as u32);
            let cost = self.cost_of(symbol, position).map_err(|error| error.at_line(line))?;
            self.cells.push(cost);
            cols += 1;
        }
        if self.rows > 0 && cols != self.cols {
            return Err(failure!(Malformed, "cost-row-uneven", count = cols, first = self.cols)
                .at_line(line));
        }
        self.cols = cols;
        self.rows += 1;
        Ok(())
    }

    #[inline]
    fn cost_of(&mut self, symbol: &str, position: Position) -> Result<u8, Error> {
        if let (Costs::Digits, &[digit @ b'0'..=b'9']) = (self.costs, symbol.as_bytes()) {
            return Ok(digit - b'0');
        }
        if let Some(cost) = self.costs.of_symbol(symbol) {
            return Ok(cost);
        }
        let is_number = symbol.parse::<f64>().is_ok();
        if !is_number && is_one_of(symbol, START_MARKS) {
            if self.start.replace((position, symbol.into())).is_some() {
                return Err(failure!(Ambiguous, "cost-second-start", symbol = shown(symbol)));
            }
            return Ok(1);
        }
        if !is_number && is_one_of(symbol, GOAL_MARKS) {
            self.goals.push((position, symbol.into()));
            return Ok(1);
        }
        let looks_like_wall =
            !is_number && matches!(meaning(symbol), Meaning::Solid | Meaning::Wall);
        match self.costs {
            _ if looks_like_wall => Ok(WALL),
            Costs::Digits => number_as_cost(symbol),
            _ if symbol.trim().is_empty() => Ok(1),
            _ => {
                if symbol != "0" && self.unlisted.len() < 10 {
                    self.unlisted.insert(shown(symbol));
                }
                Ok(WALL)
            }
        }
    }

    fn finish(self) -> Result<ParsedMaze, Error> {
        if self.cells.iter().all(|&cost| cost == WALL) {
            return Err(no_maze());
        }
        let at = |row: u32, col: u32| self.cells[row as usize * self.cols + col as usize];
        let rows = limits::side(self.rows);
        let cols = limits::side(self.cols);
        let mut maze = Maze::from_blocks(rows, cols, |row, col| at(row, col) == WALL)?;
        let mut open = self.cells.iter().copied().filter(|&cost| cost != WALL);
        maze.set_costs(|_| open.next().unwrap_or(1))?;

        let mut parsed = ParsedMaze::new(maze, phrase!("read-costs"));
        if let Some((position, mark)) = &self.start {
            parsed.stated.start = start_at(vec![*position], mark);
        }
        if let Some((_, mark)) = self.goals.first() {
            parsed.stated.goal = goals_at(self.goals.iter().map(|goal| goal.0).collect(), mark);
        }
        if *self.costs == Costs::Digits {
            parsed.stated.fill_from(self.first_to_last());
        }
        if !self.unlisted.is_empty() {
            parsed.warn(phrase!("cost-unlisted", symbols = listed(&self.unlisted)));
        }
        Ok(parsed)
    }

    fn first_to_last(&self) -> Ends {
        let end = |index: Option<usize>| {
            let position =
                index.map(|it| Position::new((it / self.cols) as u32, (it % self.cols) as u32));
            End::new(position, phrase!("ends-first-last"))
        };
        let is_open = |&cost: &u8| cost != WALL;
        Ends {
            start: end(self.cells.iter().position(is_open)),
            goal: end(self.cells.iter().rposition(is_open)),
        }
    }
}

/// Other programs write a wall as -1 or as infinity, and a whole number as `3.0`.
fn number_as_cost(symbol: &str) -> Result<u8, Error> {
    match symbol.parse::<f64>() {
        Ok(number) if number == -1.0 || number == f64::INFINITY => Ok(WALL),
        Ok(number) if number.fract() == 0.0 && (0.0..=255.0).contains(&number) => Ok(number as u8),
        _ => Err(failure!(Malformed, "not-a-cost", symbol = shown(symbol))),
    }
}
