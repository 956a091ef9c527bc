//! Which symbols mark the start and the goal.

use mazewing_core::internal::{Phrase, listed};
use mazewing_core::{Position, phrase};

use super::symbols::{GOAL_MARKS, Meaning, START_MARKS, meaning, shown};
use crate::read::parsed::{End, ParsedMaze};
use crate::{Error, limits};

/// Entrance and exit, in and out, mouse and cheese, hero and gold, green and red, first and second:
/// marks only as a pair, and once each.
const PAIRS: [(&str, &str); 8] = [
    ("e", "x"),
    ("i", "o"),
    ("m", "c"),
    ("@", "$"),
    ("🐭", "🧀"),
    ("🟩", "🟥"),
    ("🟢", "🔴"),
    ("1", "2"),
];
/// Target, destination and treasure: a goal only beside a start, and for want of a better, as traps
/// and doors share them.
const LESSER_GOALS: [&str; 3] = ["T", "D", "$"];
/// A letter that is more common than this may be the floor, not a mark.
const FEW: usize = 12;

/// Every symbol that is not a wall, with its count.
pub(crate) type SymbolCounts<'a> = [(&'a str, usize)];

#[derive(Clone, Debug, Default)]
pub(crate) struct Marks<'a> {
    pub start: Option<&'a str>,
    pub goal: Option<&'a str>,
    start_doubt: Option<Phrase>,
    goal_doubt: Option<Phrase>,
}

impl<'a> Marks<'a> {
    pub fn known(start: Option<&'a str>, goal: Option<&'a str>) -> Self {
        Self { start, goal, ..Self::default() }
    }

    /// `wall` is the main wall symbol of a block maze.
    pub fn choose(open_counts: &SymbolCounts<'a>, wall: Option<&str>) -> Self {
        let count = |name: &str| {
            open_counts.iter().find(|entry| entry.0 == name).map_or(0, |entry| entry.1)
        };
        let has_road =
            wall.is_none() || open_counts.iter().any(|&(name, _)| meaning(name) == Meaning::Road);
        // A symbol that stands once is likelier a mark than one that stands often, whatever its
        // letter.
        let candidates = |marks: &[&str], most: usize| {
            let named = marks.iter().flat_map(|mark| {
                open_counts.iter().filter(|entry| entry.0.eq_ignore_ascii_case(mark))
            });
            let mut found: Vec<(&str, usize)> =
                named.copied().filter(|&(_, count)| count <= most).collect();
            found.sort_by_key(|&(_, count)| count > 1);
            found.into_iter().map(|(name, _)| name).collect::<Vec<_>>()
        };
        let mut starts = candidates(START_MARKS, FEW);
        // Beside a lone start, a letter that repeats is something else, such as P for path.
        if starts.first().is_some_and(|&start| count(start) == 1) {
            starts.retain(|&start| count(start) == 1);
        }
        let mut goals = candidates(GOAL_MARKS, if has_road { usize::MAX } else { FEW });

        let is_digit = |name: &str| name.parse::<i8>().is_ok();
        if wall.is_some_and(is_digit)
            || (wall.is_some() && open_counts.iter().all(|&(name, _)| is_digit(name)))
        {
            starts.extend((starts.is_empty() && count("2") == 1).then_some("2"));
            goals.extend(
                (goals.is_empty() && count("3") > 0 && (count("2") == 1 || count("3") <= FEW))
                    .then_some("3"),
            );
        }
        // In a Pacman layout the dots are the goals, and G is a ghost.
        let dots_are_sparse = count(" ") > count(".");
        let only_ghosts = wall == Some("%") && goals.iter().all(|&goal| goal == "G");
        if starts == ["P"]
            && count(".") > 0
            && (only_ghosts || (goals.is_empty() && dots_are_sparse && wall.is_some()))
        {
            goals = vec!["."];
        }
        if starts.is_empty()
            && let Some(pair) = Self::from_pair(open_counts, &goals)
        {
            return pair;
        }

        let start_doubt =
            (starts.len() > 1 || starts.iter().any(|start| count(start) > 1)).then(|| {
                phrase!("several-starts", mark = shown(starts[0])).with_remedy("choose-start")
            });
        if let (Some(&start), [], Some(&goal)) =
            (starts.first(), &goals[..], candidates(&LESSER_GOALS, 1).first())
        {
            return Self {
                start: Some(start),
                goal: Some(goal),
                start_doubt,
                goal_doubt: Some(guessed(start, goal)),
            };
        }
        let goal_doubt = (goals.len() > 1).then(|| {
            phrase!(
                "several-goal-marks",
                mark = shown(goals[0]),
                others = listed(goals[1..].iter().map(|goal| shown(goal)))
            )
            .with_remedy("choose-goal")
        });
        Self {
            start: starts.first().copied(),
            goal: goals.first().copied(),
            start_doubt,
            goal_doubt,
        }
    }

    fn from_pair(open_counts: &SymbolCounts<'a>, goals: &[&str]) -> Option<Self> {
        let lone = |wanted: &str| {
            open_counts
                .iter()
                .find(|&&(name, count)| count == 1 && name.eq_ignore_ascii_case(wanted))
        };
        let (start, goal) =
            PAIRS.iter().find_map(|(start, goal)| Some((lone(start)?.0, lone(goal)?.0)))?;
        let doubt = Some(guessed(start, goal));
        let pair = Self {
            start: Some(start),
            goal: Some(goal),
            start_doubt: doubt.clone(),
            goal_doubt: doubt,
        };
        goals.iter().all(|&marked| marked == start).then_some(pair)
    }

    pub fn uses(&self, name: &str) -> bool {
        self.start == Some(name) || self.goal == Some(name)
    }

    /// Whether a symbol could be an end for want of a better.
    pub fn is_lone(&self, name: &str, count: usize) -> bool {
        // These are road in some files, and marks in those that have another symbol for road.
        let may_be_mark = matches!(name, "o" | "O" | "░" | "○" | "•");
        let is_spoken_for = matches!(meaning(name), Meaning::Road | Meaning::Mark) && !may_be_mark;
        count == 1 && !self.uses(name) && !is_spoken_for
    }

    /// Records the marks and the lone symbols. `places` gives up to so many places of a symbol, in
    /// reading order.
    pub fn state(
        &self,
        parsed: &mut ParsedMaze,
        open_counts: &SymbolCounts,
        places: impl Fn(&str, usize) -> Vec<Position>,
    ) -> Result<(), Error> {
        if let Some(mark) = self.start {
            parsed.stated.start = start_at(places(mark, 1), mark).doubted(self.start_doubt.clone());
        }
        if let Some(mark) = self.goal {
            parsed.stated.goal = goals_at(places(mark, limits::MAX_MARKS + 1), mark)
                .doubted(self.goal_doubt.clone());
            limits::check_marks(parsed.stated.goal.places.len())?;
        }
        for &(name, _) in
            open_counts.iter().filter(|&&(name, count)| self.is_lone(name, count)).take(3)
        {
            parsed
                .lone_symbols
                .extend(places(name, 1).into_iter().map(|place| (shown(name), place)));
        }
        parsed.lone_symbols.sort_by_key(|&(_, place)| place);
        Ok(())
    }
}

fn guessed(start: &str, goal: &str) -> Phrase {
    phrase!("marks-guessed", start = shown(start), goal = shown(goal)).with_remedy("choose-ends")
}

pub(crate) fn start_at(places: Vec<Position>, mark: &str) -> End {
    End::new(places, phrase!("start-marked", mark = shown(mark)))
}

pub(crate) fn goals_at(places: Vec<Position>, mark: &str) -> End {
    End::new(places, phrase!("goal-marked", mark = shown(mark)))
}
