//! What the lines round a maze say about it: its size, its ends, and the meaning of its symbols.

use mazewing_core::{Maze, Position, phrase};

use super::lines::Lines;
use super::symbols::has_word;
use super::symbols::{GOAL_MARKS, START_MARKS, is_one_of};
use crate::read::parsed::{End, Ends, ParsedMaze};

/// No header line is longer.
const LONGEST: usize = 200;
/// How many lines above a maze are searched.
const REACH: usize = 16;

/// Which of two coordinates comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    RowFirst,
    ColumnFirst,
}

/// Two coordinates, with their order if the file names it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pair(pub u64, pub u64, pub Option<Order>);

/// The size that a header gives, once its count of rows is known to be right.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Size {
    pub cols: u64,
    /// `None` for a square.
    pub order: Option<Order>,
    /// How many of the header's numbers it takes up.
    pub used: usize,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Header {
    /// The bare numbers above the maze.
    pub numbers: Vec<u64>,
    /// The line of the first of them, counted from 1.
    pub line: usize,
    /// The bare numbers below it.
    pub footer: Vec<u64>,
    pub start: Option<Pair>,
    pub goals: Vec<Pair>,
    /// A count of columns that has a name.
    pub width: Option<usize>,
    /// The first of two coordinates that have a name each, such as `start_row`: the end's name, and
    /// the number.
    half: Option<(String, u64)>,
    /// What follows a size such as `10x10`.
    pub legend: Option<Legend>,
    /// The characters in the first line of the maze, with any trailing spaces.
    pub first_row_width: usize,
}

/// The symbols for wall, road, route, start and goal.
pub(crate) type Legend = [char; 5];

/// The numbers of a line that holds up to six and nothing else.
pub(crate) fn bare_numbers(line: &str) -> Option<Vec<u64>> {
    let number = |digits: &str| {
        let plain = digits.bytes().all(|byte| byte.is_ascii_digit())
            && (digits == "0" || !digits.starts_with('0'));
        digits.parse().ok().filter(|_| plain)
    };
    if line.trim_end_matches([',', ';', '\t', ' ']).len() > LONGEST {
        return None;
    }
    let commented =
        line.split_once("//").or(line.split_once(" # ").filter(|(_, comment)| has_word(comment)));
    let line = commented.map_or(line, |(numbers, _)| numbers);
    if let Some((rows, cols)) = line.split_once(['x', 'X', '×', '*']) {
        return Some(vec![number(rows.trim())?, number(cols.trim())?])
            .filter(|size| size.iter().all(|&side| side > 1));
    }
    let fields = line.split(|symbol: char| symbol.is_whitespace() || ",;，()\"".contains(symbol));
    let numbers: Vec<u64> =
        fields.filter(|field| !field.is_empty()).map(number).collect::<Option<_>>()?;
    // A data frame leaves the corner above its row numbers empty.
    let has_corner = line.starts_with([',', ';', '\t', ' ', '"']) && numbers.first() == Some(&0);
    let numbers_columns = numbers.len() > if has_corner { 1 } else { 4 }
        && numbers.is_sorted_by(|&left, &right| left.checked_add(1) == Some(right));
    ((1..=6).contains(&numbers.len()) && !numbers_columns).then_some(numbers)
}

/// The size and symbols of a line such as `10x10* o12`.
pub(crate) fn legend(line: &str) -> Option<([u64; 2], Legend)> {
    let (rows, rest) = line.split_once('x').filter(|_| line.len() < LONGEST)?;
    let (cols, symbols) = rest.split_at(rest.char_indices().nth_back(4)?.0);
    let symbols: [char; 5] = symbols.chars().collect::<Vec<_>>().try_into().ok()?;
    let distinct = (1..5).all(|at| !symbols[..at].contains(&symbols[at]));
    Some(([rows.parse().ok()?, cols.parse().ok()?], symbols))
        .filter(|_| distinct && symbols[0] != ' ')
}

impl Header {
    /// Reads the lines round a maze that runs from index `first` to `last`.
    pub fn around(lines: &Lines, first: usize, last: usize) -> Self {
        let mut header =
            Self { first_row_width: lines.get(first).chars().count(), ..Self::default() };
        for index in first.saturating_sub(REACH)..first {
            let line = lines.get(index);
            let with_legend = legend(line).filter(|_| index + 1 == first);
            match bare_numbers(line).or(with_legend.map(|(size, _)| size.to_vec())) {
                Some(numbers) => {
                    header.line = if header.numbers.is_empty() { index + 1 } else { header.line };
                    header.numbers.extend(numbers);
                    header.legend = with_legend.map(|(_, symbols)| symbols);
                }
                None => header.read_words(line),
            }
        }
        for (_, line) in lines.filled().skip_while(|&(index, _)| index <= last) {
            match bare_numbers(line) {
                Some(numbers) if header.footer.len() < 8 => header.footer.extend(numbers),
                None if line.starts_with(char::is_alphabetic) => header.read_words(line),
                // Another maze, perhaps, whose numbers are not about this one.
                _ => return Self { footer: Vec::new(), ..header },
            }
        }
        header
    }

    /// Takes coordinates from text such as `start: 1,1` or `exit x=4 y=7`.
    fn read_words(&mut self, line: &str) {
        if line.len() > LONGEST {
            return;
        }
        let words: Vec<&str> = line
            .split(|symbol: char| !symbol.is_alphanumeric())
            .filter(|w| !w.is_empty())
            .collect();
        for (at, name) in words.iter().enumerate() {
            let mut numbers = Vec::new();
            let mut order = None;
            for word in &words[at + 1..] {
                match word.parse() {
                    _ if numbers.len() == 2 => break,
                    Ok(number) => numbers.push(number),
                    _ if is_one_of(word, &["row", "r", "y"]) => {
                        order = order.or(Some(Order::RowFirst));
                    }
                    _ if is_one_of(word, &["col", "column", "c", "x"]) => {
                        order = order.or(Some(Order::ColumnFirst));
                    }
                    _ if is_one_of(word, &["at", "is", "point", "position", "pos", "cell"]) => {}
                    _ => break,
                }
            }
            if let [first, second] = numbers[..] {
                self.name_pair(name, Pair(first, second, order));
            }
        }
    }

    /// Keeps a pair of coordinates if its name is that of an end.
    pub fn name_pair(&mut self, name: &str, pair: Pair) {
        let name = name.to_lowercase();
        let endings = ["position", "pos", "point", "cell", "node", "location", "coords", "coord"];
        let name = endings
            .iter()
            .find_map(|ending| name.strip_suffix(ending))
            .unwrap_or(&name)
            .trim_end_matches('_');
        let is_word = name.len() > 3 || name.eq_ignore_ascii_case("end");
        if is_word
            && (is_one_of(name, START_MARKS)
                || is_one_of(name, &["source", "begin", "起点", "入口"]))
        {
            self.start = Some(pair);
        } else if is_word
            && (is_one_of(name, GOAL_MARKS)
                || is_one_of(name, &["target", "destination", "dest", "终点", "出口"]))
        {
            self.goals.push(pair);
        }
    }

    /// Keeps a number if its name is that of the width, or of a coordinate of an end.
    pub fn name_number(&mut self, name: &str, value: &str) {
        let Some(number) = value.parse::<u32>().ok().filter(|_| name.len() > 3 || name == "w")
        else {
            return;
        };
        if is_one_of(name, &["width", "w", "cols", "columns", "ncols", "num_cols", "numCols"]) {
            self.width = self.width.or(Some(number as usize));
        }
        let name = name.to_lowercase();
        let number = u64::from(number);
        let axes = [
            ("row", Order::ColumnFirst),
            ("y", Order::ColumnFirst),
            ("col", Order::RowFirst),
            ("x", Order::RowFirst),
        ];
        // The second of the two tells the order.
        if let Some((end, order)) =
            axes.iter().find_map(|&(axis, order)| Some((name.strip_suffix(axis)?, order)))
        {
            match self.half.take().filter(|half| half.0 == end) {
                Some((_, first)) => self.name_pair(end, Pair(first, number, Some(order))),
                None => self.half = Some((end.into(), number)),
            }
        }
    }

    /// The size, if the header agrees with this count of rows. A count of mazes may come before it.
    pub fn size(&self, rows: usize, width: usize) -> Option<Size> {
        let rows = rows as u64;
        let width = width as u64;
        let at = |skipped: usize| {
            let (cols, order) = match *self.numbers.get(skipped..)? {
                [first, second, ..] if first == rows && second == rows => (rows, None),
                [first, second, ..] if first == rows && (skipped == 0 || second == width) => {
                    (second, Some(Order::RowFirst))
                }
                [first, second, ..] if second == rows && first > 1 && first <= width => {
                    (first, Some(Order::ColumnFirst))
                }
                _ => return None,
            };
            Some(Size { cols, order, used: skipped + 2 })
        };
        let after_count = at(1).filter(|_| self.numbers.len() % 2 == 1);
        after_count.or_else(|| at(0))
    }

    /// Takes the ends that no mark shows from the coordinates, after the first `used` numbers.
    pub fn state_ends(&self, parsed: &mut ParsedMaze, used: usize, order: Option<Order>) {
        let ends = self.ends(&parsed.reading.maze, used, order);
        if self.gives_ends(used) && !ends.start.is_known() && !ends.goal.is_known() {
            parsed.doubt_unless_stated =
                Some(phrase!("coordinates-unusable").with_remedy("choose-ends"));
        }
        parsed.stated.fill_from(ends);
    }

    /// The ends that named coordinates give, or else the bare numbers after the first `used`.
    /// `usual` is the order that the size or the format suggests.
    fn ends(&self, maze: &Maze, used: usize, usual: Option<Order>) -> Ends {
        let bare: Vec<u64> = self.numbers.iter().skip(used).chain(&self.footer).copied().collect();
        let (start, goals) = match bare[..] {
            _ if self.start.is_some() || !self.goals.is_empty() => (self.start, self.goals.clone()),
            [a, b, c, d] => (Some(Pair(a, b, None)), vec![Pair(c, d, None)]),
            [a, b] if used > 0 => (Some(Pair(a, b, None)), Vec::new()),
            _ => return Ends::default(),
        };
        let read = |order: Order, base: u64| {
            let place = |&Pair(first, second, named): &Pair| {
                let (row, col) = if named.unwrap_or(order) == Order::RowFirst {
                    (first, second)
                } else {
                    (second, first)
                };
                let from_zero = |number: u64| u32::try_from(number.checked_sub(base)?).ok();
                Some(Position::new(from_zero(row)?, from_zero(col)?))
                    .filter(|&place| maze.grid().cell(place).is_some())
            };
            start.iter().chain(&goals).map(place).collect::<Option<Vec<_>>>()
        };
        let orders = match usual {
            Some(Order::ColumnFirst) => [Order::ColumnFirst, Order::RowFirst],
            _ => [Order::RowFirst, Order::ColumnFirst],
        };
        for base in [0, 1] {
            let inside = orders.map(|order| read(order, base));
            let is_open =
                |places: &&Vec<Position>| places.iter().all(|&place| maze.locate(place).is_ok());
            let [likely, other] = inside.each_ref().map(|places| places.as_ref().filter(is_open));
            let Some(mut places) = likely.or(other).cloned() else { continue };
            // Ends that mirror each other have the same route in either order.
            let differs =
                |other: &Vec<Position>| *other != places && !other.iter().rev().eq(&places);
            let doubt = if base == 0 && likely.is_none() && inside[0].is_some() {
                Some(phrase!("coordinates-turned", place = places[0]).with_remedy("choose-ends"))
            } else {
                (base == 1 || (usual.is_none() && other.is_some_and(differs))).then(|| {
                    phrase!("coordinates-unsure", place = places[0]).with_remedy("choose-ends")
                })
            };
            let note = phrase!("ends-coordinates");
            let goal = End::new(places.split_off(usize::from(start.is_some())), note.clone());
            return Ends { start: End::new(places, note), goal }.doubted(doubt);
        }
        Ends::default()
    }

    /// Whether the file surely gives coordinates, be they usable or not.
    fn gives_ends(&self, used: usize) -> bool {
        self.start.is_some()
            || !self.goals.is_empty()
            || (used > 0 && self.numbers.len() == used + 4)
    }
}
