//! A block maze from rows of symbols, however they were written.

pub(crate) mod bitmasks;
pub(crate) mod fast_path;
pub(crate) mod fit;
pub(crate) mod gutter;
pub(crate) mod layout;
pub(crate) mod split;
pub(crate) mod unframed;
pub(crate) mod walls;

use mazewing_core::internal::{Phrase, Plane, listed};
use mazewing_core::{Maze, Position, phrase};

use super::header::{Header, Legend, Size};
use super::marks::{Marks, SymbolCounts};
use super::plausibility;
use super::symbol_grid::{BLANK, BySymbol, SymbolGrid};
use super::symbols::{FROZEN_LAKE, Meaning, meaning, only_char, shown};
use crate::error::failure;
use crate::read::parsed::ParsedMaze;
use crate::read::unsupported::no_maze;
use crate::{Error, ReadOptions, limits};
use walls::{Walls, note_walls};

/// With more kinds of unknown symbol than this, over a quarter of it, a grid is some other table
/// or text.
const MOST_UNKNOWN: usize = 5;

pub(crate) fn read(
    mut sheet: SymbolGrid,
    header: &Header,
    options: &ReadOptions,
) -> Result<ParsedMaze, Error> {
    sheet.check(sheet.width())?;
    let rows = sheet.row_count();
    let mut size = header.size(rows, sheet.width());
    if rows == 0 || (size.is_none() && rows.min(sheet.width()) < 2) {
        fit::judge_header(header, rows, sheet.width())?;
        return Err(no_maze());
    }
    let claimed_cols = size.map(|size| usize::try_from(size.cols).unwrap_or(usize::MAX));
    let may_be_wide = |sheet: &SymbolGrid| {
        sheet.is_packed && claimed_cols.is_none_or(|cols| cols < sheet.width())
    };
    if may_be_wide(&sheet) {
        fit::close_up(&mut sheet, claimed_cols);
    }
    if options.wall.is_none()
        && let Some(parsed) = bitmasks::read(&sheet, header)?
    {
        return Ok(parsed);
    }

    let legend = header.legend.or_else(|| frozen_lake(&sheet));
    let mut walls = choose_walls(&sheet, legend, options)?;
    let is_digits = walls.symbols.iter().any(|&wall| sheet.name(wall).parse::<u8>().is_ok());
    let pitch = (may_be_wide(&sheet) && !is_digits)
        .then(|| {
            fit::narrow_blocks(&mut sheet, &walls.table())
                .or_else(|| fit::narrow_framed_blocks(&mut sheet, &walls.table()))
        })
        .flatten();
    // If most rows disagree with the header, it is the header that is wrong.
    size = size
        .filter(|size| sheet.rows().filter(|row| row.len() as u64 > size.cols).count() * 2 <= rows);
    if let Some(size) = size {
        fit::refuse_wider_header(&sheet, &walls.table(), header, size.cols)?;
    }
    let cols = fit::settle_width(&mut sheet, &walls.table(), size)?;
    sheet.check(cols)?;

    if !walls.are_given {
        plausibility::check_symbols(&sheet, &walls.symbols)?;
    }
    let counts = sheet.counts();
    let open = sheet.symbols().filter(|symbol| !walls.symbols.contains(symbol));
    let open_counts: Vec<_> =
        open.map(|s| (sheet.name(s), counts[usize::from(s)])).filter(|entry| entry.1 > 0).collect();
    let marks = choose_marks(&sheet, &open_counts, &walls, legend);
    let unknown = unknown_symbols(&sheet, &open_counts, &marks, &walls, size.is_some())?;
    if options.invert {
        let is_road =
            |&(name, count): &(&str, usize)| !marks.uses(name) && !marks.is_lone(name, count);
        let roads =
            open_counts.iter().copied().filter(is_road).filter_map(|(name, _)| sheet.find(name));
        let symbols = roads.chain(walls.frames(&sheet)).collect();
        walls = Walls { symbols, are_given: true, doubt: None };
    }

    let short_row = sheet.rows().position(|row| row.len() < cols);
    let has_other_road =
        open_counts.iter().any(|&(name, count)| name != " " && !marks.uses(name) && count > 1);
    let lost_spaces = counts[usize::from(BLANK)] > 0 || !has_other_road;
    let fill_is_road = lost_spaces && !walls.symbols.contains(&BLANK);
    let maze = build(&sheet, cols, &walls.table(), fill_is_road)?;
    let mut parsed = ParsedMaze::new(maze, note_walls(&walls.shown(&sheet)));
    let in_use = sheet
        .symbols()
        .filter(|&symbol| counts[usize::from(symbol)] > 0 && !marks.uses(sheet.name(symbol)));
    parsed.reading.symbols =
        in_use.map(|symbol| (sheet.name(symbol).into(), walls.symbols.contains(&symbol))).collect();
    parsed.reading.symbols.sort();
    if let Some(pitch) = pitch {
        parsed.note(phrase!("read-wide-blocks", count = pitch));
    }
    walls
        .doubt
        .into_iter()
        .chain(unknown.filter(|_| !options.invert))
        .for_each(|doubt| parsed.warn(doubt));
    let is_missing = |&symbol: &u8| matches!(sheet.name(symbol), " " | "null") && !walls.are_given;
    if let Some(place) =
        sheet.symbols().filter(is_missing).find_map(|symbol| sheet.places(symbol).next())
        && !sheet.is_packed
        && open_counts
            .iter()
            .any(|&(name, count)| name == "0" && count > counts[usize::from(BLANK)])
    {
        let line = sheet.line_of(place.row as usize);
        parsed.warn(phrase!("value-missing", line = line));
    }
    if let Some(row) = short_row.filter(|_| !lost_spaces) {
        let line = sheet.line_of(row);
        parsed.warn(phrase!("short-row", line = line));
    }
    marks.state(&mut parsed, &open_counts, |name, most| {
        sheet.find(name).map_or_else(Vec::new, |symbol| sheet.places(symbol).take(most).collect())
    })?;
    apply_header(&mut parsed, header, size)?;
    Ok(parsed)
}

/// The legend of a grid that has the four letters of that game and nothing else.
fn frozen_lake(sheet: &SymbolGrid) -> Option<Legend> {
    let [hole, ice, start, goal] = FROZEN_LAKE;
    let has = |letter: &char| sheet.find(&letter.to_string()).is_some();
    let is_lake = sheet.symbols().count() == 1 + FROZEN_LAKE.len() && FROZEN_LAKE.iter().all(has);
    (is_lake && sheet.counts()[usize::from(BLANK)] == 0).then_some([hole, ice, ice, start, goal])
}

fn choose_walls(
    sheet: &SymbolGrid,
    legend: Option<Legend>,
    options: &ReadOptions,
) -> Result<Walls, Error> {
    if let Some(wall) = &options.wall {
        let walls = Walls::given(sheet, wall);
        if walls.symbols.is_empty() {
            let wall = shown(wall);
            return Err(failure!(Unsupported, "wall-absent", wall = wall));
        }
        return Ok(walls);
    }
    let by_legend = legend.map(|[wall, ..]| Walls::given(sheet, &wall.to_string()));
    // The options name squares of the swapped maze, which say nothing about the file's own.
    let ends: Vec<Position> =
        options.start.iter().chain(&options.goals).copied().filter(|_| !options.invert).collect();
    Ok(by_legend
        .filter(|walls| !walls.symbols.is_empty())
        .unwrap_or_else(|| Walls::guess(sheet, &ends)))
}

fn choose_marks<'a>(
    sheet: &SymbolGrid,
    open_counts: &SymbolCounts<'a>,
    walls: &Walls,
    legend: Option<Legend>,
) -> Marks<'a> {
    let named = |symbol: char| {
        open_counts.iter().map(|entry| entry.0).find(|name| name.chars().eq([symbol]))
    };
    match legend.map(|[.., start, goal]| (named(start), named(goal))) {
        Some((start @ Some(_), goal)) => Marks::known(start, goal),
        _ => Marks::choose(
            open_counts,
            Some(walls.symbols.first().map_or("", |&wall| sheet.name(wall))),
        ),
    }
}

/// A warning about symbols that were taken as road for want of a meaning, or a refusal if there are
/// too many.
fn unknown_symbols(
    sheet: &SymbolGrid,
    open_counts: &SymbolCounts,
    marks: &Marks,
    walls: &Walls,
    has_size: bool,
) -> Result<Option<Phrase>, Error> {
    let is_unknown =
        |name: &str| !marks.uses(name) && !matches!(meaning(name), Meaning::Road | Meaning::Mark);
    let unknown: Vec<_> =
        open_counts.iter().filter(|&&(name, _)| !walls.are_given && is_unknown(name)).collect();
    let is_much = unknown.iter().map(|entry| entry.1).sum::<usize>() * 4 > sheet.cell_count();
    let is_bare = walls.symbols.is_empty() && marks.start.is_none() && !walls.are_given;
    let most = if is_bare {
        0
    } else if walls.doubt.is_some() {
        2
    } else {
        MOST_UNKNOWN
    };
    // A field with no walls is all of one symbol that means road, and of one width.
    let is_field = sheet.cell_count() == sheet.row_count() * sheet.width()
        && matches!(open_counts, [(name, _)] if matches!(*name, "0" | "." | "·" | "□" | "⬜"));
    if (is_much && unknown.len() > most) || (is_bare && sheet.is_packed && !has_size && !is_field) {
        return Err(no_maze());
    }
    // A lone character may yet be taken as an end, with a warning of its own.
    let needs_end = marks.start.is_none() || marks.goal.is_none();
    let may_be_end =
        |&(name, count): &(&str, usize)| needs_end && count == 1 && only_char(name).is_some();
    let repeated: Vec<String> =
        unknown.iter().filter(|entry| !may_be_end(entry)).map(|entry| shown(entry.0)).collect();
    let is_the_road =
        repeated.len() == 1 && open_counts.iter().all(|&(name, _)| meaning(name) != Meaning::Road);
    let doubtful = if unknown.len() > 2 {
        unknown.iter().map(|entry| shown(entry.0)).collect()
    } else {
        repeated
    };
    Ok((!doubtful.is_empty() && !is_the_road).then(|| {
        phrase!("unknown-symbols", symbols = listed(doubtful.iter().take(10)))
            .with_remedy("name-every-wall")
    }))
}

fn build(
    sheet: &SymbolGrid,
    cols: usize,
    is_wall: &BySymbol<bool>,
    fill_is_road: bool,
) -> Result<Maze, Error> {
    let mut maze = Maze::solid(limits::side(sheet.row_count()), limits::side(cols))?;
    let mut words = vec![0; cols.div_ceil(64)];
    let fill = if fill_is_road { !0 } else { 0 };
    for (symbols, row) in sheet.rows().zip(0..) {
        words.fill(fill);
        for (word, symbols) in words.iter_mut().zip(symbols.chunks(64)) {
            *word = symbols
                .iter()
                .rfold(fill, |word, &symbol| word << 1 | u64::from(!is_wall[usize::from(symbol)]));
        }
        maze.open_row(Plane::Open, row, &words);
    }
    Ok(maze)
}

fn apply_header(parsed: &mut ParsedMaze, header: &Header, size: Option<Size>) -> Result<(), Error> {
    let grid = *parsed.reading.maze.grid();
    let used = match size {
        Some(size) => {
            parsed.note_size_header();
            size.used
        }
        None => {
            let (used, warning) =
                fit::judge_header(header, grid.rows() as usize, grid.cols() as usize)?;
            warning.into_iter().for_each(|warning| parsed.warn(warning));
            used
        }
    };
    header.state_ends(parsed, used, size.and_then(|size| size.order));
    Ok(())
}
