//! The formats with a symbol for each block: `blocks`, CSV, JSON and MovingAI.

use std::io::{self, Write};

use mazewing_core::Maze;
use mazewing_core::internal::{BlockRows, ones};

use super::ends_are_open;
use super::trail::Trail;
use crate::Format;
use crate::gaps;
use crate::gaps::Gap;

/// How a file tells its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EndsAs {
    /// By gaps in the border, or not at all.
    Gaps,
    Marks,
    /// The start by its mark, and the goals in words below the maze: one block cannot bear two
    /// marks.
    Footer,
}

/// How to tell the ends, and whether a reader will find them all.
pub(crate) fn plan_ends(
    maze: &Maze,
    rows: &BlockRows,
    format: Format,
    has_route: bool,
) -> (EndsAs, bool) {
    let are_open = ends_are_open(maze);
    let start = rows.start();
    let goals = rows.goals();
    let classic = gaps::classic_ends(rows.rows(), rows.cols());
    let is_classic = classic.is_some_and(|(entrance, exit)| start == entrance && goals == [exit]);
    let gaps = if maze.is_blocks() {
        gaps::of_blocks(maze)
    } else {
        vec![Gap::at(start), Gap::at(goals[0])]
    };
    let only_gaps_tell = || match gaps[..] {
        [first, second] if maze.is_blocks() => start == first.first && goals == [second.last],
        _ => !maze.is_blocks() && is_classic && are_open,
    };
    let start_is_goal = goals.contains(&start);
    match format {
        Format::Blocks if is_classic && !are_open && gaps == [Gap::at(start)] => {
            (EndsAs::Gaps, true)
        }
        Format::Blocks if start_is_goal => (EndsAs::Footer, are_open),
        Format::Blocks if is_classic && are_open && !has_route => (EndsAs::Gaps, true),
        Format::Blocks => (EndsAs::Marks, are_open),
        Format::MovingAi => (EndsAs::Gaps, only_gaps_tell()),
        _ if is_classic && only_gaps_tell() => (EndsAs::Gaps, true),
        _ => (EndsAs::Marks, are_open && !start_is_goal),
    }
}

/// The text of eight blocks for each byte of road bits. `WIDTH` is 8, or 16 to put a comma after
/// each.
pub(crate) struct Spelling<const WIDTH: usize> {
    table: [[u8; WIDTH]; 256],
    start: u8,
    goal: u8,
}

static HASHES: Spelling<8> = Spelling::new(*b"# SE");
static TERRAIN: Spelling<8> = Spelling::new(*b"@...");
pub(crate) static DIGITS: Spelling<16> = Spelling::new(*b"1023");

impl<const WIDTH: usize> Spelling<WIDTH> {
    const PITCH: usize = WIDTH / 8;

    const fn new([wall, road, start, goal]: [u8; 4]) -> Self {
        let mut table = [[b','; WIDTH]; 256];
        let mut at = 0;
        while at < 256 * 8 {
            let bits = at / 8;
            let block = at % 8;
            table[bits][block * Self::PITCH] = if bits >> block & 1 == 1 { road } else { wall };
            at += 1;
        }
        Self { table, start, goal }
    }

    /// Writes every row, with `between` between them.
    pub fn write_rows(
        &self,
        mut rows: BlockRows,
        ends: EndsAs,
        trail: Option<&Trail>,
        between: &str,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let cols = rows.cols() as usize;
        let start = (ends != EndsAs::Gaps).then_some(rows.start());
        let goals = if ends == EndsAs::Marks { rows.goals().to_vec() } else { Vec::new() };
        let mut goals = goals.into_iter().peekable();
        let mut text = vec![[[0; WIDTH]; 8]; cols.div_ceil(64)];
        for row in 0..rows.rows() {
            let road = rows.next_row().unwrap_or_default();
            for (text, word) in text.iter_mut().zip(road) {
                *text = word.to_le_bytes().map(|bits| self.table[usize::from(bits)]);
            }
            let line =
                &mut text.as_flattened_mut().as_flattened_mut()[..(cols - 1) * Self::PITCH + 1];
            let mut draw = |col: usize, symbol: u8| {
                if super::trail::has_bit(road, col) {
                    line[col * Self::PITCH] = symbol;
                }
            };
            for (index, &word) in trail.iter().flat_map(|trail| trail.row(row as usize)).enumerate()
            {
                ones(word).for_each(|bit| draw(index * 64 + bit, b'.'));
            }
            while let Some(goal) = goals.next_if(|goal| goal.row == row) {
                draw(goal.col as usize, self.goal);
            }
            start
                .iter()
                .filter(|start| start.row == row)
                .for_each(|start| draw(start.col as usize, self.start));
            out.write_all(if row > 0 { between.as_bytes() } else { b"" })?;
            out.write_all(line)?;
        }
        Ok(())
    }
}

pub(crate) fn write(
    rows: BlockRows,
    format: Format,
    ends: EndsAs,
    trail: Option<&Trail>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (height, width) = (rows.rows(), rows.cols());
    let footer = if ends == EndsAs::Footer { rows.goals().to_vec() } else { Vec::new() };
    match format {
        Format::Csv => DIGITS.write_rows(rows, ends, None, "\n", out)?,
        Format::Json => {
            out.write_all(b"[\n  [")?;
            DIGITS.write_rows(rows, ends, None, "],\n  [", out)?;
            out.write_all(b"]\n]")?;
        }
        Format::MovingAi => {
            write!(out, "type octile\nheight {height}\nwidth {width}\nmap\n")?;
            TERRAIN.write_rows(rows, ends, None, "\n", out)?;
        }
        _ => {
            writeln!(out, "{height} {width}")?;
            HASHES.write_rows(rows, ends, trail, "\n", out)?;
        }
    }
    footer
        .iter()
        .try_for_each(|goal| write!(out, "\ngoal at row {}, column {}", goal.row, goal.col))?;
    writeln!(out)
}
