//! The lists of queries that go with MovingAI maps.

use mazewing_core::Position;

use crate::Error;
use crate::error::failure;
use crate::read::text::decode::decode;
use crate::read::text::lines::Lines;

/// One query of a MovingAI scenario file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scenario {
    line: usize,
    map_size: (u32, u32),
    start: Position,
    goal: Position,
    length: f64,
}

impl Scenario {
    /// Where the route begins.
    pub fn start(&self) -> Position {
        self.start
    }

    /// Where it ends.
    pub fn goal(&self) -> Position {
        self.goal
    }

    /// Its line in the file, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The rows and columns of the map that it was made for.
    pub fn map_size(&self) -> (u32, u32) {
        self.map_size
    }

    /// The length of the shortest route with diagonal moves, as the file states it.
    pub fn stated_length(&self) -> f64 {
        self.length
    }
}

/// Reads a MovingAI `.scen` file.
///
/// ```
/// let scenarios = mazewing_files::read_scenarios(b"version 1\n0 arena.map 49 49 1 11 4 11 3\n")?;
/// assert_eq!(scenarios[0].start(), (11, 1).into());
/// assert_eq!(scenarios[0].stated_length(), 3.0);
/// # Ok::<(), mazewing_files::Error>(())
/// ```
///
/// # Errors
/// If the file is empty, of a later version, or has a line that is no scenario.
pub fn read_scenarios(bytes: &[u8]) -> Result<Vec<Scenario>, Error> {
    let text = decode(bytes)?.text;
    let lines = Lines::new(&text)?;
    let mut filled = lines.filled().filter(|(_, line)| !line.starts_with('#')).peekable();
    let &(index, first) = filled.peek().ok_or_else(crate::read::unsupported::empty_file)?;
    if let Some(version) = first.strip_prefix("version") {
        if version.trim().parse() != Ok(1.0) {
            let error = failure!(Unsupported, "scenario-version");
            return Err(error.at_line(index + 1));
        }
        filled.next();
    }
    let malformed = || failure!(Malformed, "bad-scenario");
    filled
        .map(|(index, line)| parse(line, index + 1).ok_or_else(|| malformed().at_line(index + 1)))
        .collect()
}

/// Reads from the right, because the map's name may have spaces in it.
fn parse(text: &str, line: usize) -> Option<Scenario> {
    let mut fields = text.split_ascii_whitespace();
    fields.next()?.parse::<u64>().ok()?;
    let length = fields.next_back()?.parse().ok()?;
    let mut pair = || -> Option<(u32, u32)> {
        Some((fields.next_back()?.parse().ok()?, fields.next_back()?.parse().ok()?))
    };
    let goal = pair()?.into();
    let start = pair()?.into();
    let map_size = pair()?;
    fields.next().map(|_| Scenario { line, map_size, start, goal, length })
}
