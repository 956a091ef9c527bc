//! Choosing the start and the goals from what the caller and the picture say.

pub(crate) mod spots;

use mazewing_core::internal::Phrase;
use mazewing_core::{Position, phrase};

use super::ink::tint::Hue;
use crate::{Error, ReadOptions, Reading, Warning};

/// What the picture says about its ends.
#[derive(Default)]
pub struct Clues {
    /// No two in one cell.
    pub spots: Vec<(Position, Hue)>,
    /// The cells at gaps in the outer wall, in reading order.
    pub gaps: Vec<Position>,
}

/// The ends that are known.
#[derive(Default)]
pub struct Ends {
    pub start: Option<Position>,
    pub goals: Vec<Position>,
    notes: Vec<Phrase>,
    doubt: Option<Phrase>,
}

impl Ends {
    pub fn choose(options: &ReadOptions, clues: &Clues) -> Self {
        let mut ends =
            Self { start: options.start, goals: options.goals.clone(), ..Self::default() };
        let marked = Self::marked(&clues.spots);
        // A lone spot beside two gaps, and in neither, is likelier an ornament than an end.
        let is_ornament = !marked.is_whole()
            && clues.gaps.len() == 2
            && !clues.gaps.iter().any(|gap| marked.has(*gap));
        if !ends.is_whole() && is_ornament && marked.count() > 0 {
            ends.doubt = Some(phrase!("picture-spot-ignored").with_remedy("place-ends"));
        } else if ends.take_missing(marked.start, &marked.goals) {
            ends.notes.push(phrase!("picture-ends-spots"));
            ends.doubt = marked.doubt;
        }
        let unused: Vec<Position> =
            clues.gaps.iter().copied().filter(|&gap| !ends.has(gap)).collect();
        let took_gaps = match (ends.start, ends.goals.is_empty(), &unused[..]) {
            (None, true, &[first, second]) => ends.take_missing(Some(first), &[second]),
            (None, false, &[first] | &[first, _]) => ends.take_missing(Some(first), &[]),
            (Some(_), true, &[last] | &[_, last]) => ends.take_missing(None, &[last]),
            _ => false,
        };
        if took_gaps {
            ends.notes.push(phrase!("picture-ends-gaps"));
        }
        ends
    }

    fn marked(spots: &[(Position, Hue)]) -> Self {
        let with = |wanted: Hue| {
            let mut cells: Vec<Position> =
                spots.iter().filter(|spot| spot.1 == wanted).map(|spot| spot.0).collect();
            cells.sort();
            cells
        };
        let by_priority = [Hue::Green, Hue::Red, Hue::Blue, Hue::Purple, Hue::Yellow, Hue::Orange];
        let groups: Vec<(Hue, Vec<Position>)> = by_priority
            .into_iter()
            .map(|hue| (hue, with(hue)))
            .filter(|group| !group.1.is_empty())
            .collect();
        let (start, goals, is_sure) = match &groups[..] {
            [(Hue::Green, only)] if only.len() == 1 => (Some(only[0]), Vec::new(), true),
            [(_, pair)] if pair.len() == 2 => (Some(pair[0]), vec![pair[1]], true),
            [(_, goals)] => (None, goals.clone(), goals.len() == 1),
            [(first, starts), (second, goals), rest @ ..] => {
                let is_plain = (*first, *second) == (Hue::Green, Hue::Red)
                    || matches!(first, Hue::Green | Hue::Red)
                        && rest.iter().all(|other| other.0 == Hue::Orange)
                        && goals.len() == 1;
                (Some(starts[0]), goals.clone(), is_plain && starts.len() == 1)
            }
            [] => (None, Vec::new(), true),
        };
        let doubt = (!is_sure).then(|| {
            phrase!("picture-spots-unsure", count = spots.len()).with_remedy("place-ends")
        });
        Self { start, goals, notes: Vec::new(), doubt }
    }

    pub fn is_whole(&self) -> bool {
        self.start.is_some() && !self.goals.is_empty()
    }

    fn has(&self, cell: Position) -> bool {
        self.start == Some(cell) || self.goals.contains(&cell)
    }

    fn count(&self) -> usize {
        usize::from(self.start.is_some()) + self.goals.len()
    }

    /// Takes whichever of these ends is still unknown, and tells whether any was.
    fn take_missing(&mut self, start: Option<Position>, goals: &[Position]) -> bool {
        let before = self.count();
        self.start = self.start.or(start);
        if self.goals.is_empty() {
            self.goals = goals.to_vec();
        }
        self.count() > before
    }

    /// Falls back on a guess for whatever is unknown, and says so.
    pub fn guess(&mut self, first: Position, last: Position) {
        let (first, last) = if self.start == Some(last) || self.goals.contains(&first) {
            (last, first)
        } else {
            (first, last)
        };
        if self.take_missing(Some(first), &[last]) {
            self.doubt = Some(
                phrase!(
                    "picture-ends-guessed",
                    start = self.start.unwrap_or(first),
                    goal = self.goals[0]
                )
                .with_remedy("place-ends"),
            );
        }
    }

    pub fn apply(self, reading: &mut Reading) -> Result<(), Error> {
        let maze = &mut reading.maze;
        if let Some(start) = self.start {
            maze.set_start(maze.locate(start)?);
        }
        for (index, &goal) in self.goals.iter().enumerate() {
            let cell = maze.locate(goal)?;
            if index == 0 { maze.set_goal(cell) } else { maze.add_goal(cell) }
        }
        reading.notes.extend(self.notes);
        reading.warnings.extend(self.doubt.map(Warning));
        Ok(())
    }
}
