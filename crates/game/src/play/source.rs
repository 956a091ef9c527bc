//! The ways into a maze.

use std::sync::Arc;

use jiff::civil::Date;
use mazewing_core::{Error, Maze, Recipe, looks_like_code};

use crate::profile::saved_games::MazeRef;
use crate::{Entry, Origin, Run, Save};

/// Where a maze is to come from.
#[derive(Clone, Debug)]
pub enum Source {
    /// A recipe.
    Recipe(Box<Recipe>),
    /// A share code, with where it is said to be from. A level or a day is checked against it.
    Code(String, Origin),
    /// A level or a day.
    Origin(Origin),
    /// A maze that has been read or drawn.
    Maze(Arc<Maze>, Origin),
    /// A game in progress.
    Saved(Box<Entry<Save>>),
    /// A run, to race or to watch.
    Run(Run),
}

impl From<Recipe> for Source {
    fn from(recipe: Recipe) -> Self {
        Self::Recipe(recipe.into())
    }
}

fn is_valid_code(code: &str) -> bool {
    // A recipe comes first, since making its maze could take long.
    Recipe::from_code(code).is_ok() || Maze::from_code(code).is_ok()
}

impl Source {
    /// Reads what was typed, pasted or linked to: a share code, `journey:N`, `daily` or `puzzle`,
    /// alone, at the end of an address, or within a line such as a friend's result. `None` if it
    /// holds nothing meant as one.
    pub fn from_text(text: &str, today: impl Fn() -> Date) -> Option<Result<Self, Error>> {
        let text = text.trim().replace("%20", " ").replace("%3A", ":").replace("%3a", ":");
        let is_in_a_word = |symbol: char| symbol.is_ascii_alphanumeric() || "-:".contains(symbol);
        let words =
            || text.split(|symbol| !is_in_a_word(symbol)).map(|word| word.trim_matches(['-', ':']));
        let fragment = text.rsplit_once('#').map(|(_, fragment)| fragment);

        let linked =
            fragment.and_then(|fragment| fragment.split(|symbol| !is_in_a_word(symbol)).next());
        let alone = text.trim_end_matches(['.', '。']);
        let with_a_colon = words().filter(|word| word.contains(':'));
        let mut names = [alone].into_iter().chain(linked).chain(with_a_colon);
        let origin = names.find_map(|name| Origin::parse(&name.to_ascii_lowercase(), &today));
        if let Some(Ok(origin)) = origin {
            return Some(Ok(Self::Origin(origin)));
        }

        let parts = words().flat_map(|word| word.split(':'));
        let codes = || {
            [alone]
                .into_iter()
                .chain(fragment)
                .chain(parts.clone())
                .filter(|word| looks_like_code(word))
        };
        let Some(code) = codes().find(|code| is_valid_code(code)).or_else(|| codes().next()) else {
            return origin.map(|origin| origin.map(Self::Origin));
        };
        let day = words()
            .filter(|word| word.len() == "2027-01-31".len())
            .find_map(|word| word.parse().ok());
        Some(Ok(Self::Code(code.into(), day.map_or(Origin::Made, Origin::Daily))))
    }

    /// The share code that its maze is made from.
    pub(super) fn code(&self) -> Option<&str> {
        match self {
            Self::Code(code, _) => Some(code),
            Self::Run(run) => Some(&run.code),
            Self::Saved(entry) => match &entry.work.maze {
                MazeRef::Code(code) => Some(code),
                MazeRef::File(_) => None,
            },
            _ => None,
        }
    }

    /// The recipe that will be generated, if there is one. It tells how long that will take.
    pub fn recipe(&self) -> Option<Recipe> {
        match self {
            Self::Recipe(recipe) => Some(Recipe::clone(recipe)),
            _ => Recipe::from_code(self.code()?).ok(),
        }
    }
}
