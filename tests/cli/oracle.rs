//! Block text, read and searched without the program's help.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet, VecDeque};

pub type Square = (i64, i64);

pub struct Blocks {
    pub size: Square,
    pub roads: HashSet<Square>,
    pub start: Square,
    pub goal: Square,
}

impl Blocks {
    pub fn read(text: &str) -> Self {
        let (header, rows) = text.split_once('\n').unwrap();
        let size = header
            .split_once(' ')
            .map(|(rows, cols)| (rows.parse().unwrap(), cols.parse().unwrap()))
            .unwrap();
        let mut blocks =
            Self { size, roads: HashSet::new(), start: (1, 0), goal: (size.0 - 2, size.1 - 1) };
        assert_eq!(rows.lines().count() as i64, size.0);
        for (row, line) in (0..).zip(rows.lines()) {
            assert_eq!(line.len() as i64, size.1);
            for (col, symbol) in (0..).zip(line.chars()).filter(|&(_, symbol)| symbol != '#') {
                blocks.roads.insert((row, col));
                match symbol {
                    'S' => blocks.start = (row, col),
                    'E' => blocks.goal = (row, col),
                    _ => {}
                }
            }
        }
        blocks
    }

    pub fn beside(&self, (row, col): Square) -> impl Iterator<Item = Square> {
        [(row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)]
            .into_iter()
            .filter(|it| self.roads.contains(it))
    }

    pub fn distances(&self, from: Square) -> HashMap<Square, usize> {
        let (mut distances, mut waiting) = (HashMap::new(), VecDeque::from([(from, 0)]));
        while let Some((here, distance)) = waiting.pop_front() {
            if let Entry::Vacant(entry) = distances.entry(here) {
                entry.insert(distance);
                waiting.extend(self.beside(here).map(|next| (next, distance + 1)));
            }
        }
        distances
    }

    pub fn moves(&self) -> usize {
        self.distances(self.start)[&self.goal]
    }

    /// For a maze in one piece.
    pub fn loops(&self) -> usize {
        self.roads.iter().map(|&road| self.beside(road).count()).sum::<usize>() / 2 + 1
            - self.roads.len()
    }
}
