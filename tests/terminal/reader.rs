//! Reading and solving a maze from the screen alone, as a player does.

use std::collections::{HashSet, VecDeque};
use std::ops::Range;

use crate::terminal::Terminal;

pub const BUTTERFLY: &str = "@@";
pub const DIAMOND: &str = "<>";
pub const WALL: &str = "##";
pub const STEPS: [(char, i32, i32); 4] = [('w', -1, 0), ('s', 1, 0), ('a', 0, -2), ('d', 0, 2)];

/// A row and a column of the screen.
pub type Place = (i32, i32);

impl Terminal {
    /// The two characters from this place on.
    pub fn tile(&self, (row, col): Place) -> String {
        let symbol = |col: i32| {
            self.screen()
                .cell(row as u16, col as u16)
                .and_then(|cell| cell.contents().chars().next())
        };
        [col, col + 1].map(|col| symbol(col).unwrap_or(' ')).into_iter().collect()
    }

    /// Every place where `text` begins.
    pub fn places(&self, text: &str) -> Vec<Place> {
        let (rows, cols) = self.screen().size();
        let all = (0..i32::from(rows.get()))
            .flat_map(|row| (0..i32::from(cols.get())).map(move |col| (row, col)));
        all.filter(|&place| self.tile(place).starts_with(text)).collect()
    }

    pub fn butterfly(&self) -> Place {
        *self
            .places(BUTTERFLY)
            .first()
            .unwrap_or_else(|| panic!("no butterfly in:\n{}", self.text()))
    }

    /// The rows and columns of the screen between the lines beside a block maze.
    pub fn inside_outline(&self) -> (Range<i32>, Range<i32>) {
        let sides = self.places("|");
        let first = sides[0];
        let last = sides[sides.len() - 1];
        (first.0..last.0 + 1, first.1 + 1..last.1)
    }

    /// The fewest keys from the butterfly to the diamond, in a block maze that is all in view.
    pub fn way_through(&self) -> String {
        let (rows, cols) = self.inside_outline();
        let mut waiting = VecDeque::from([(self.butterfly(), String::new())]);
        let mut seen = HashSet::new();
        while let Some((here, keys)) = waiting.pop_front() {
            if self.tile(here) == DIAMOND {
                return keys;
            }
            for (key, down, right) in STEPS {
                let next = (here.0 + down, here.1 + right);
                if rows.contains(&next.0)
                    && cols.contains(&next.1)
                    && self.tile(next) != WALL
                    && seen.insert(next)
                {
                    waiting.push_back((next, format!("{keys}{key}")));
                }
            }
        }
        panic!("no way through:\n{}", self.text())
    }

    /// The tiles of the maze's top left corner, as lines.
    pub fn corner(&self, rows: i32, cols: i32) -> Vec<String> {
        let (top, left) = self.places(WALL)[0];
        (0..rows)
            .map(|row| (0..cols).map(|col| self.tile((top + row, left + 2 * col))).collect())
            .collect()
    }
}

/// The keys for the path in the JSON of `mazewing solve`.
pub fn keys_for(solution: &str) -> String {
    let path: Vec<Vec<i32>> = serde_json::from_value(
        serde_json::from_str::<serde_json::Value>(solution).unwrap()["path"].take(),
    )
    .unwrap();
    let key = |pair: &[Vec<i32>]| {
        let change =
            |axis: usize| pair[1].get(axis).map_or(0, |after| (after - pair[0][axis]).signum());
        match (change(0), change(1), change(2)) {
            (_, _, 1) => 'f',
            (_, _, -1) => 'v',
            (down, right, _) => {
                STEPS.iter().find(|step| (step.1, step.2) == (down, 2 * right)).unwrap().0
            }
        }
    };
    path.windows(2).map(key).collect()
}
