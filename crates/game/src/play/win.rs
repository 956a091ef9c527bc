//! A win in words: how it compares, and a line to send to a friend.

use jiff::civil::Date;

use crate::{Game, Origin, Records, Standing, Text, clock};

/// How a won game compares with others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    /// With the player's own record.
    pub standing: Standing,
    /// The time of the run that was raced.
    pub rival_ms: Option<u32>,
}

impl Win {
    /// A sentence each on the record, the race and the streak, where there is one.
    pub fn remarks(&self, game: &Game, records: &Records, today: Date, text: &Text) -> Vec<String> {
        let record = match self.standing {
            Standing::First => None,
            Standing::FirstUnhinted => Some(text.get("win-first-unhinted")),
            Standing::BestTime(old) => {
                Some(text.with("win-best-time", &[("time", &clock(old.value))]))
            }
            Standing::FewestMoves(old) => Some(text.with(
                if game.maze().has_terrain() { "win-best-cost" } else { "win-best-moves" },
                &[("moves", &old.value)],
            )),
            Standing::Unbeaten(best) => {
                let id = if game.is_hinted() && !best.hinted {
                    "win-unhinted-record-stands"
                } else {
                    "win-record-stands"
                };
                Some(text.with(id, &[("time", &clock(best.value))]))
            }
        };
        let race = self.rival_ms.map(|rival| {
            let id = if game.elapsed_ms() < rival { "win-ahead" } else { "win-behind" };
            let gap = f64::from(rival.abs_diff(game.elapsed_ms())) / 1000.0;
            text.with(id, &[("seconds", &format!("{gap:.1}"))])
        });
        let days = match game.origin() {
            Origin::Daily(_) => records.streak(today),
            Origin::Puzzle(_) => records.puzzle_streak(today),
            _ => 0,
        };
        let streak = (days > 0).then(|| text.with("daily-streak", &[("days", &days)]));
        [record, race, streak].into_iter().flatten().collect()
    }
}

/// One line to send to a friend. It ends in a link to the maze if there is a `site` to play it on,
/// and else in the share code. Pasted whole, either opens the maze.
pub fn result_line(game: &Game, site: Option<&str>, text: &Text) -> String {
    let grid = game.maze().grid();
    let (title, remark) = game.origin().titles((grid.rows(), grid.cols()), text);
    let stars = usize::from(game.stars().count());
    let code = game.code().unwrap_or_default();
    let link = match (site, game.origin()) {
        (None, _) => code.to_owned(),
        (Some(site), origin) if origin.is_built_in() => {
            format!("{site}#{}", String::from(game.origin().clone()))
        }
        (Some(site), _) => format!("{site}#{code}"),
    };
    text.with(
        if game.maze().has_terrain() { "result-line-cost" } else { "result-line" },
        &[
            ("title", &format!("{title} {remark}").trim()),
            ("stars", &("★".repeat(stars) + &"☆".repeat(3 - stars))),
            ("time", &clock(game.elapsed_ms())),
            ("moves", &game.cost()),
            ("par", &game.par().unwrap_or_default()),
            ("code", &link),
        ],
    )
}

impl Game {
    /// The word that goes with its cost: moves, unless there is terrain.
    pub fn cost_unit(&self, text: &Text) -> String {
        if self.maze().has_terrain() {
            text.get("cost")
        } else {
            text.with("moves", &[("count", &self.moves())])
        }
    }
}
