//! How good a puzzle is.

use crate::maze::features::Features;
use crate::rules::state_search::StateSearch;
use crate::rules::{State, Surprises};
use crate::{Error, Maze};

const POINTS_FOR_A_PAIR_OF_PORTALS: u32 = 12;
/// Setting up a search costs about as much as one state does for each so many entries of its table.
const TABLE_ENTRIES_FOR_A_STATE: u64 = 400;

/// Scores compare by their fields in this order, and higher is better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score {
    is_winnable: bool,
    uses_every_key: bool,
    /// Whether the best route for a maze with no spider is fatal, or there is no spider.
    spider_matters: bool,
    /// Whether par differs with no ice, with no portals, and with no rules at all.
    others_matter: bool,
    points: u32,
}

impl Score {
    pub fn is_winnable(self) -> bool {
        self.is_winnable
    }

    /// A few cells of ice, or portals in a tiny maze, may be unable to change par. That is no reason
    /// to refuse them.
    pub fn is_acceptable(self) -> bool {
        self.is_winnable && self.spider_matters
    }

    /// Whether it is a good puzzle with this many points, besides those for using all its portals.
    pub fn reaches(self, points: u32, pairs_of_portals: u8) -> bool {
        let for_portals = POINTS_FOR_A_PAIR_OF_PORTALS * u32::from(pairs_of_portals);
        self.every_rule_matters() && self.points >= points + for_portals
    }

    pub fn every_rule_matters(self) -> bool {
        self.is_acceptable() && self.uses_every_key && self.others_matter
    }
}

/// Scores puzzles, and counts the work that it takes.
#[derive(Default)]
pub(super) struct Judge {
    work: u64,
}

impl Judge {
    pub fn work(&self) -> u64 {
        self.work
    }

    /// The score of a maze, unless it is below `least`.
    pub fn score(&mut self, maze: &Maze, least: Score) -> Result<Option<Score>, Error> {
        let search = self.search(maze);
        let Some(actions) = search.actions() else {
            return Ok((!least.is_winnable).then(Score::default));
        };
        let surprises = Surprises::of(maze, &actions)?;
        let mut score = Score {
            is_winnable: true,
            uses_every_key: surprises.uses_every_key,
            spider_matters: true,
            others_matter: true,
            points: surprises.points
                + POINTS_FOR_A_PAIR_OF_PORTALS * surprises.portals_used.count_ones(),
        };
        // Each rule takes a search of its own, which most changes do not deserve.
        if score < least {
            return Ok(None);
        }
        let all = &maze.features;
        let mut differs_with = |features: Features| {
            features == *all
                || self.search(&Maze { features, ..maze.clone() }).par() != search.par()
        };
        score.spider_matters = differs_with(Features { spider: None, ..all.clone() });
        score.others_matter = differs_with(Features::default())
            && differs_with(Features { ice: None, ..all.clone() })
            && differs_with(Features { portals: Vec::new(), ..all.clone() });
        Ok((score >= least).then_some(score))
    }

    fn search(&mut self, maze: &Maze) -> StateSearch {
        let search = StateSearch::finished(maze, State::start(maze));
        let setting_up = State::index_bound(maze) as u64 / TABLE_ENTRIES_FOR_A_STATE;
        self.work += search.states_found() + setting_up + maze.grid.cell_count() / 4;
        search
    }
}
