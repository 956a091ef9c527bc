//! Whether a grid of blocks explains a file, and what the file seems to be if not.
//!
//! Nearly any table can be read as blocks, so a reading is believed only if it leaves no structure
//! unexplained. Scattered symbols of unknown meaning are no structure, and draw a warning. Numbers
//! that run like coordinates are, and so are letters that pair off, and data that lies beside a
//! reading whose own ends had to be guessed. Naming the wall symbols overrules all this.

use std::collections::HashSet;

use mazewing_core::internal::listed;

use super::symbol_grid::{Symbol, SymbolGrid};
use super::symbols::{Meaning, is_one_of, meaning, only_char, shown};
use super::tokens::{Token, Tokens};
use crate::error::failure;
use crate::{Error, ErrorKind, ReadOptions, Reading};

/// A list has a pair of positions and perhaps a weight on each line, and no more.
const WIDEST_LIST: usize = 5;
/// This many entries of one kind are a structure, and not a few settings.
const LEAST_ENTRIES: usize = 4;
/// The start of a large file tells its structure as well as the whole.
const MOST_TOKENS: usize = 200_000;

/// What a file holds instead of a grid of blocks.
enum Structure {
    /// Short rows, which could be positions or edges.
    Numbers,
    Positions,
    Edges,
    KeyedCells,
    AdjacencyMatrix,
    Floors,
    Costs,
    Keys(String),
    Portals(String),
}

impl Structure {
    fn refusal(self) -> Error {
        match self {
            Self::Numbers => failure!(Unsupported, "seems-numbers").with_remedy("write-rows"),
            Self::Positions => failure!(Unsupported, "seems-positions").with_remedy("write-rows"),
            Self::Edges => failure!(Unsupported, "seems-edges").with_remedy("write-rows"),
            Self::KeyedCells => failure!(Unsupported, "seems-keyed").with_remedy("write-rows"),
            Self::AdjacencyMatrix => {
                failure!(Unsupported, "seems-matrix").with_remedy("write-rows")
            }
            Self::Costs => failure!(Unsupported, "seems-costs").with_remedy("read-costs"),
            Self::Floors => failure!(Unsupported, "seems-floors").with_remedy("first-floor"),
            Self::Keys(letters) => failure!(Unsupported, "seems-keys", letters = letters)
                .with_remedy("letters-as-road"),
            Self::Portals(letters) => failure!(Unsupported, "seems-portals", letters = letters)
                .with_remedy("letters-as-road"),
        }
    }
}

/// Refuses symbols that have a structure of their own, which `walls` does not explain.
pub(crate) fn check_symbols(sheet: &SymbolGrid, walls: &[Symbol]) -> Result<(), Error> {
    let structure = number_list(sheet)
        .or_else(|| is_adjacency_matrix(sheet).then_some(Structure::AdjacencyMatrix))
        .or_else(|| has_costs(sheet, walls).then_some(Structure::Costs))
        .or_else(|| paired_letters(sheet, walls));
    structure.map_or(Ok(()), |structure| Err(structure.refusal()))
}

/// Passes on the outcome of reading `text`, unless much of the file is a structure that it leaves
/// out.
pub(crate) fn check(
    text: &str,
    outcome: Result<Reading, Error>,
    options: &ReadOptions,
) -> Result<Reading, Error> {
    let [rows, cols] = match &outcome {
        _ if options.wall.is_some() => return outcome,
        Ok(reading) if is_one_floor_of_several(text, reading) => {
            return Err(Structure::Floors.refusal());
        }
        Ok(reading) if is_self_evident(reading) => return outcome,
        Ok(reading) => [reading.maze.grid().rows(), reading.maze.grid().cols()],
        Err(error) if error.kind() == ErrorKind::Malformed && error.line().is_none() => [0, 0],
        Err(error) if matches!(error.phrase().id, "seems-numbers" | "seems-costs") => [0, 0],
        Err(_) => return outcome,
    };
    let Some((structure, entries)) = Entries::count(text).structure() else { return outcome };
    // Positions beside a table are a route through it.
    let widest = if matches!(structure, Structure::Positions) { 0 } else { WIDEST_LIST };
    let is_read_from_entries = cols as usize <= widest && rows as usize <= 2 * entries;
    if is_read_from_entries {
        return Err(structure.refusal());
    }
    outcome
}

/// Whether nothing was guessed about a maze that is too wide to be a list.
fn is_self_evident(reading: &Reading) -> bool {
    let grid = reading.maze.grid();
    let is_wide = grid.rows().min(grid.cols()) as usize > WIDEST_LIST;
    !reading.maze.is_blocks() || is_wide && reading.warnings.is_empty()
}

/// Several mazes in a file each have their ends. The floors of one maze share a pair.
fn is_one_floor_of_several(text: &str, reading: &Reading) -> bool {
    let has_note = |id: &str| reading.notes.iter().any(|note| note.id == id);
    let has_one_mark = has_note("start-marked") != has_note("goal-marked");
    let lacks_an_end = has_note("ends-first-last") || has_note("ends-lone");
    let names_floors = || {
        let mut words = text.split(|symbol: char| !symbol.is_alphabetic()).take(MOST_TOKENS);
        words.any(|word| is_one_of(word, &["floor", "floors", "layer", "layers", "层", "楼"]))
    };
    reading.warns_of("maze-left-out") && lacks_an_end && (has_one_mark || names_floors())
}

/// Short rows of many different numbers. A maze has two that fill it, and two more for its ends.
fn number_list(sheet: &SymbolGrid) -> Option<Structure> {
    let counts = sheet.counts();
    let has_start = sheet.find("2").is_some_and(|start| counts[usize::from(start)] == 1);
    let numbers = sheet.symbols().filter(|&symbol| sheet.name(symbol).parse::<f64>().is_ok());
    let mut counts: Vec<usize> = numbers.map(|symbol| counts[usize::from(symbol)]).collect();
    counts.sort_unstable_by(|one, other| other.cmp(one));
    let all: usize = counts.iter().sum();
    let others: usize = counts.iter().skip(2).sum();
    let is_list = !sheet.is_packed
        && sheet.width() <= WIDEST_LIST
        && sheet.row_count() > sheet.width()
        && all * 10 >= sheet.cell_count() * 9
        && !(has_start && counts.len() <= 4)
        && others > 2
        && others * 4 >= all;
    is_list.then_some(Structure::Numbers)
}

/// Several numbers besides those for wall, road and ends, which fill much of the grid.
fn has_costs(sheet: &SymbolGrid, walls: &[Symbol]) -> bool {
    let counts = sheet.counts();
    let is_a_cost = |symbol: Symbol| sheet.name(symbol).parse::<f64>().is_ok_and(|it| it >= 2.0);
    let costs = sheet.symbols().filter(|&symbol| is_a_cost(symbol) && !walls.contains(&symbol));
    let counts: Vec<usize> =
        costs.map(|symbol| counts[usize::from(symbol)]).filter(|&it| it > 1).collect();
    counts.len() >= 2 && counts.iter().sum::<usize>() * 6 >= sheet.cell_count()
}

/// Zeros and ones, mirrored in a diagonal of zeros, with no more ones in a row than a cell has
/// neighbours.
fn is_adjacency_matrix(sheet: &SymbolGrid) -> bool {
    const LEAST_NODES: usize = 8;
    const MOST_NEIGHBOURS: usize = 4;
    let (Some(zero), Some(one)) = (sheet.find("0"), sheet.find("1")) else { return false };
    let side = sheet.row_count();
    let is_node = |row: usize| {
        let neighbours = sheet.row(row).iter().filter(|&&symbol| symbol == one).count();
        let is_mirrored = |col: usize| {
            [zero, one].contains(&sheet.at(row, col)) && sheet.at(row, col) == sheet.at(col, row)
        };
        (1..=MOST_NEIGHBOURS).contains(&neighbours)
            && sheet.at(row, row) == zero
            && (0..side).all(is_mirrored)
    };
    side >= LEAST_NODES && sheet.width() == side && (0..side).all(is_node)
}

/// Letters that come in both cases, as keys and their doors do, or twice each, as portals do.
fn paired_letters(sheet: &SymbolGrid, walls: &[Symbol]) -> Option<Structure> {
    let counts = sheet.counts();
    let letters: Vec<(char, usize)> = sheet
        .symbols()
        .filter(|symbol| !walls.contains(symbol))
        .filter_map(|symbol| Some((only_char(sheet.name(symbol))?, counts[usize::from(symbol)])))
        .filter(|&(letter, count)| letter.is_ascii_alphabetic() && count > 0)
        .collect();
    let in_letters: usize = letters.iter().map(|entry| entry.1).sum();
    let in_walls: usize = walls.iter().map(|&wall| counts[usize::from(wall)]).sum();
    if in_letters > 2 * in_walls {
        return None;
    }
    let named = |letters: &[char]| listed(letters.iter().take(4).map(|l| shown(&l.to_string())));

    let has = |letter: char| letters.iter().any(|entry| entry.0 == letter);
    // Marks and road come in either case, and mean the same in both.
    let is_key = |&&(letter, count): &&(char, usize)| {
        count == 1 && letter.is_ascii_lowercase() && !"seo".contains(letter)
    };
    let mut pairs = letters.iter().filter(is_key).map(|&(key, _)| [key, key.to_ascii_uppercase()]);
    if let Some(pair) = pairs.find(|&[_, door]| has(door)) {
        return Some(Structure::Keys(named(&pair)));
    }

    let is_unknown = |letter: char| meaning(&letter.to_string()) == Meaning::Unknown;
    let is_end = |letter: char| "SEG".contains(letter.to_ascii_uppercase());
    let twins = letters.iter().filter(|&&(letter, count)| count == 2 && !is_end(letter));
    let mut twins: Vec<char> = twins.map(|entry| entry.0).collect();
    twins.sort_unstable();
    // Labels of two letters reuse them, so that some come four times or six.
    let all_pair_off = letters.iter().all(|&(letter, count)| count % 2 == 0 || !is_unknown(letter));
    (twins.len() >= 2 && all_pair_off).then(|| Structure::Portals(named(&twins)))
}

/// How many entries of each kind a file has.
#[derive(Default)]
struct Entries {
    /// `"(0, 1)": …`
    keyed_by_position: usize,
    /// `[0, 1]` and `{"x": 0, "y": 1}`
    positions: usize,
    /// `[[0, 0], [0, 1]]` and `{"from": …}`
    edges: usize,
    /// `"a": ["b", "c"]`, each under a name of its own.
    neighbour_lists: usize,
}

impl Entries {
    fn count(text: &str) -> Self {
        use Token::{Close, Comma, Name, Open, Text, Value};
        let tokens: Vec<Token> = Tokens::new(text).take(MOST_TOKENS).collect();
        let is_number = |text: &str| text.trim().parse::<i64>().is_ok();
        let is_position = |name: &str| {
            let inner = name.trim_matches(['(', ')', '[', ']', 'r']);
            let pair = inner.split_once([',', '_', '-', ' ', ':', 'x', 'c']);
            pair.is_some_and(|(first, second)| is_number(first) && is_number(second))
        };
        let mut entries = Self::default();
        let mut list_names = HashSet::new();
        for at in 0..tokens.len() {
            match tokens[at..] {
                [Name(name), ..] if is_position(name) => entries.keyed_by_position += 1,
                [Name(name), ..] if is_one_of(name, &["x", "row"]) => entries.positions += 1,
                [Name(name), ..] if is_one_of(name, &["from", "source"]) => entries.edges += 1,
                [Name(name), Open, Value(_) | Text(_), Comma | Close, ..] => {
                    list_names.insert(name);
                }
                [Value("-" | "--" | "->"), Open, ..] => entries.edges += 1,
                [
                    Open,
                    Open,
                    Value(_),
                    Comma,
                    Value(_),
                    Close,
                    Comma,
                    Open,
                    Value(_),
                    Comma,
                    Value(_),
                    Close,
                    Close,
                    ..,
                ] => {
                    entries.edges += 1;
                }
                [Open, Value(first), Comma, Value(second), Close, ..]
                    if is_number(first) && is_number(second) =>
                {
                    entries.positions += 1;
                }
                _ => {}
            }
        }
        // The tokens drop the colon after a bracket, as in Python's `(0, 1): …`.
        entries.keyed_by_position += text.matches("):").take(entries.positions).count();
        entries.neighbour_lists = list_names.len();
        entries
    }

    /// The structure that the entries make, and how many they are. Positions come last, as the
    /// others are made of them.
    fn structure(&self) -> Option<(Structure, usize)> {
        let kinds = [
            (Structure::KeyedCells, self.keyed_by_position),
            (Structure::Edges, self.edges),
            (Structure::Edges, self.neighbour_lists),
            (Structure::Positions, self.positions),
        ];
        kinds.into_iter().find(|&(_, count)| count >= LEAST_ENTRIES && count * 8 >= self.positions)
    }
}
