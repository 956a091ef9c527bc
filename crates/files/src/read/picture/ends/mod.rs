//! The fifth stage: [`Clues`] to [`Ends`], by the first rule that finds each.

pub mod clues;

use mazewing_core::internal::Phrase;
use mazewing_core::{Position, phrase};

use super::ink::tint::Hue;
use crate::{Error, ReadOptions, Reading, Warning};
use clues::{Clues, Figure};

/// How much more like an S one of two letters must be.
const LEAD_OF_S: f64 = 0.1;

/// The ends that are known.
#[derive(Default)]
pub struct Ends {
    pub start: Option<Position>,
    pub goals: Vec<Position>,
    notes: Vec<Phrase>,
    doubt: Option<Phrase>,
    is_guess: bool,
}

impl Ends {
    pub fn choose(options: &ReadOptions, clues: &Clues) -> Self {
        let mut ends =
            Self { start: options.start, goals: options.goals.clone(), ..Self::default() };
        let has_given_end = ends.count() > 0;
        ends.take_spots(clues);
        let (discs, others): (Vec<Figure>, Vec<Figure>) =
            clues.figures.iter().partition(|figure| figure.is_disc);
        ends.take_figures(&discs, clues);
        ends.take_gaps(clues);
        if discs.is_empty() {
            ends.take_figures(&others, clues);
            // A star may have shown which end the only gap is.
            ends.take_gaps(clues);
        }
        ends.take_room(clues);
        if !has_given_end {
            ends.follow_arrows(clues);
        }
        ends
    }

    fn take_spots(&mut self, clues: &Clues) {
        let marked = Self::of_spots(&clues.spots);
        // A lone spot beside two gaps, and in neither, is likelier an ornament than an end.
        let is_ornament = !marked.is_whole()
            && clues.gaps.len() == 2
            && !clues.gaps.iter().any(|&gap| marked.has_within(gap, clues.gap_reach));
        if !self.is_whole() && is_ornament && marked.count() > 0 {
            self.doubt = Some(phrase!("picture-spot-ignored").with_remedy("place-ends"));
        } else if self.take_missing(marked.start, &marked.goals) {
            self.notes.push(phrase!("picture-ends-spots"));
            self.doubt = marked.doubt;
        }
    }

    fn of_spots(spots: &[(Position, Hue)]) -> Self {
        let group = |hue: Hue| {
            let mut cells: Vec<Position> =
                spots.iter().filter(|spot| spot.1 == hue).map(|spot| spot.0).collect();
            cells.sort();
            (!cells.is_empty()).then_some((hue, cells))
        };
        let by_priority = [Hue::Green, Hue::Red, Hue::Blue, Hue::Purple, Hue::Yellow, Hue::Orange];
        let groups: Vec<(Hue, Vec<Position>)> = by_priority.into_iter().filter_map(group).collect();
        let (start, goals, is_sure) = match &groups[..] {
            [(Hue::Green, only)] if only.len() == 1 => (Some(only[0]), Vec::new(), true),
            [(_, pair)] if pair.len() == 2 => (Some(pair[0]), vec![pair[1]], true),
            [(_, goals)] => (None, goals.clone(), goals.len() == 1),
            // The butterfly and the gem of our own pages.
            [(Hue::Blue, gem), (Hue::Orange, butterfly)] => {
                (Some(butterfly[0]), gem.clone(), spots.len() == 2)
            }
            [(first, starts), (second, goals), rest @ ..] => {
                // Orange is the colour of our own answers.
                let is_pair = goals.len() == 1 && rest.iter().all(|other| other.0 == Hue::Orange);
                let is_plain = (*first, *second) == (Hue::Green, Hue::Red)
                    || matches!(first, Hue::Green | Hue::Red) && is_pair;
                (Some(starts[0]), goals.clone(), is_plain && starts.len() == 1)
            }
            [] => (None, Vec::new(), true),
        };
        let doubt = phrase!("picture-spots-unsure", count = spots.len()).with_remedy("place-ends");
        Self {
            start,
            goals,
            notes: Vec::new(),
            doubt: (!is_sure).then_some(doubt),
            is_guess: false,
        }
    }

    /// Two figures are the ends, and one is the end that a spot or a single gap leaves over.
    fn take_figures(&mut self, figures: &[Figure], clues: &Clues) {
        let mut free: Vec<Figure> =
            figures.iter().copied().filter(|figure| !self.has(figure.cell)).collect();
        free.sort_by_key(|figure| figure.cell);
        let took = match free[..] {
            [first, second] if self.count() == 0 => {
                let lead = first.likeness_to_s - second.likeness_to_s;
                let [start, goal] =
                    if lead < -LEAD_OF_S { [second, first] } else { [first, second] };
                if lead.abs() < LEAD_OF_S {
                    self.guess(start.cell, goal.cell);
                    return;
                }
                self.take_missing(Some(start.cell), &[goal.cell])
            }
            [only] if self.count() == 1 => self.take_missing(Some(only.cell), &[only.cell]),
            [only] if clues.gaps.len() == 1 => self.take_missing(None, &[only.cell]),
            _ => false,
        };
        if took {
            self.notes.push(phrase!("picture-ends-figures"));
            self.is_guess |= free.iter().any(|figure| figure.is_doubtful);
        }
    }

    fn take_gaps(&mut self, clues: &Clues) {
        // A start beside a gap that an arrow leaves by is behind a wall.
        let is_exit = |gap| clues.marked_gaps.iter().any(|&(at, vote)| at == gap && vote < 0);
        let is_free = |&gap: &Position| {
            let reach = if is_exit(gap) && self.goals.is_empty() { 0 } else { clues.gap_reach };
            !self.has_within(gap, reach)
        };
        let mut free: Vec<Position> = clues.gaps.iter().copied().filter(is_free).collect();
        if free.len() > 2 {
            free.retain(|gap| clues.marked_gaps.iter().any(|marked| marked.0 == *gap));
        }

        let took = match (self.start, self.goals.is_empty(), &free[..]) {
            (None, true, &[first, second]) => self.take_missing(Some(first), &[second]),
            (None, true, &[only]) if clues.gaps.len() == 1 && clues.room.is_some() => {
                self.take_missing(Some(only), &[])
            }
            (None, false, &[first] | &[first, _]) => self.take_missing(Some(first), &[]),
            (Some(_), true, &[last] | &[_, last]) => self.take_missing(None, &[last]),
            _ => false,
        };
        if took {
            self.notes.push(phrase!("picture-ends-gaps"));
        }
    }

    fn take_room(&mut self, clues: &Clues) {
        let is_sought = self.count() == 1 && clues.gaps.len() <= 1;
        if let Some(room) = clues.room.filter(|&room| is_sought && !self.has(room)) {
            self.take_missing(Some(room), &[room]);
            self.notes.push(phrase!("picture-ends-room"));
            // A closed maze has a mark for each end, so one was likely missed.
            self.is_guess |= clues.gaps.is_empty();
        }
    }

    /// Swaps the ends if the marks at the gaps say so, unless a green spot shows the start.
    fn follow_arrows(&mut self, clues: &Clues) {
        if let (Some(start), [goal]) = (&mut self.start, &mut self.goals[..])
            && clues.votes_for(*goal) > clues.votes_for(*start)
            && (!clues.spots.contains(&(*start, Hue::Green))
                || clues.spots.contains(&(*goal, Hue::Green)))
        {
            std::mem::swap(start, goal);
        }
    }

    pub fn is_whole(&self) -> bool {
        self.start.is_some() && !self.goals.is_empty()
    }

    pub fn has(&self, cell: Position) -> bool {
        self.has_within(cell, 0)
    }

    pub fn has_within(&self, cell: Position, reach: u32) -> bool {
        let is_near =
            |end: &Position| end.row.abs_diff(cell.row).max(end.col.abs_diff(cell.col)) <= reach;
        self.start.iter().chain(&self.goals).any(is_near)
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
    pub fn guess(&mut self, mut first: Position, mut last: Position) {
        if self.start == Some(last) || self.goals.contains(&first) {
            std::mem::swap(&mut first, &mut last);
        }
        self.is_guess |= self.take_missing(Some(first), &[last]);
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
        let [start, goal] = [maze.start(), maze.goals()[0]].map(|end| maze.grid().position(end));
        let guess =
            phrase!("picture-ends-guessed", start = start, goal = goal).with_remedy("place-ends");
        reading.warnings.extend(if self.is_guess { Some(guess) } else { self.doubt }.map(Warning));
        Ok(())
    }
}
