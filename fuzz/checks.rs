//! What must hold for any input, shared by the fuzz targets.

use mazewing_core::{Maze, Position};
use mazewing_files::{Costs, Format, ReadOptions, WriteOptions, read, write};

/// Larger mazes would only slow the search down.
const MOST_CELLS: u64 = 5_000;

/// Reads `bytes`. Whatever is said must be safe for a terminal, and a maze must survive being
/// written.
pub fn check_reading(bytes: &[u8], options: &ReadOptions) {
    match read(bytes, options) {
        Ok(reading) => {
            check_message(&reading.description());
            reading.warnings().iter().for_each(|warning| check_message(&warning.to_string()));
            check_round_trip(reading.maze(), Format::Native);
        }
        Err(error) => check_message(&error.to_string()),
    }
}

pub fn check_message(message: &str) {
    assert!(!message.is_empty() && !message.contains(char::is_control), "{message:?}");
}

/// What a format takes without a warning must read back the same, and without one.
pub fn check_round_trip(maze: &Maze, format: Format) {
    if !format.holds(maze) || maze.grid().cell_count() > MOST_CELLS {
        return;
    }
    let mut bytes = Vec::new();
    if !write(maze, format, &WriteOptions::default(), &mut bytes)
        .expect("the format holds the maze")
        .is_empty()
    {
        return;
    }
    let text = String::from_utf8_lossy(&bytes);
    let reading =
        read(&bytes, &ReadOptions::default()).unwrap_or_else(|error| panic!("{error}\n{text}"));
    let is_blocks =
        matches!(format, Format::Blocks | Format::Csv | Format::Json | Format::MovingAi);
    let expected =
        if is_blocks { maze.to_blocks().expect("the format holds the maze") } else { maze.clone() };
    assert!(reading.maze() == &expected && reading.warnings().is_empty(), "{reading:?}\n{text}");
}

/// Options chosen by the bits of one byte.
pub fn options(choice: u8) -> ReadOptions {
    let mut options = ReadOptions::default();
    options.start = (choice & 3 == 3).then(|| Position::new(1, 1));
    options.goals.extend((choice & 12 == 12).then(|| Position::new(2, 3)));
    options.wall = (choice & 48 == 48).then(|| "#1|".to_owned());
    options.invert = choice & 192 == 192;
    options.costs = match choice & 240 {
        0x90 => Some(Costs::Digits),
        0xa0 => ".=1,1=5,2=0".parse().ok(),
        _ => None,
    };
    options
}

/// Reads text in which each byte picks one of `pieces`, which takes a search past the first checks
/// of a parser.
pub fn check_spelled(data: &[u8], pieces: &[&str]) {
    if let Some((&choice, picks)) = data.split_first() {
        check_reading(spelled(picks, pieces).as_bytes(), &options(choice));
    }
}

pub fn spelled(picks: &[u8], pieces: &[&str]) -> String {
    picks.iter().map(|&pick| pieces[usize::from(pick) % pieces.len()]).collect()
}
