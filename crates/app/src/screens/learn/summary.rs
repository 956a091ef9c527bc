//! What a lane's card says of the step in view: a status, three counts and a rule.

use mazewing_core::Solver;
use mazewing_core::internal::grouped;
use mazewing_core::playback::{Algorithm, Ending, Snapshot};
use mazewing_draw::algorithm_view::short_number;

use super::lane::Lane;
use super::{bot_words, narration};
use crate::style::Style;

pub struct Count {
    /// The end of its label's name in the catalogues.
    pub id: &'static str,
    pub figure: String,
}

/// The end of the name of a word or two, and whether it is bad news.
pub fn status(lane: &Lane) -> (&'static str, bool) {
    if let Some(bot) = &lane.bot {
        return bot_words::status(bot);
    }
    match lane.ending() {
        Some(Ending::Found(_)) => ("found", false),
        Some(Ending::Made) => ("made", false),
        Some(Ending::NoRoute) => ("no-route", true),
        Some(Ending::GaveUp) => ("gave-up", true),
        None if lane.step() == 0 => ("ready", false),
        None if matches!(lane.method.algorithm, Algorithm::Generator(_)) => ("making", false),
        None => ("searching", false),
    }
}

pub fn counts(lane: &Lane, snapshot: &Snapshot) -> Vec<Count> {
    let count = |id, count: u64| Count { id, figure: grouped(count) };
    let algorithm = lane.method.algorithm;
    let visited = count("visited", lane.visited());
    let steps = count("steps", lane.step());
    let waiting = algorithm
        .frontier_kind()
        .map(|_| count("waiting", snapshot.state().frontier().len() as u64));
    if let Some(bot) = &lane.bot {
        let simulator = &bot.replay.simulator;
        let score = Count { id: "score", figure: short_number(simulator.score().value()) };
        return vec![visited, count("crashes", simulator.crashes()), score];
    } else if let Algorithm::Generator(_) = algorithm {
        let id = if snapshot.maze().is_blocks() { "roads" } else { "passages" };
        return [count(id, snapshot.openings()), steps].into_iter().chain(waiting).collect();
    }
    let route = match lane.ending() {
        Some(Ending::Found(cost)) if snapshot.maze().has_terrain() => {
            Count { id: "cost", figure: short_number(cost) }
        }
        _ => count("moves", moves_so_far(snapshot)),
    };
    vec![visited, waiting.unwrap_or(steps), route]
}

/// Along the line in the picture. A jump is as many moves as the blocks that it crosses.
fn moves_so_far(snapshot: &Snapshot) -> u64 {
    let path = snapshot.current_path();
    let grid = snapshot.maze().grid();
    if snapshot.state().algorithm() != Algorithm::Solver(Solver::JumpPoint) {
        return path.len().saturating_sub(1) as u64;
    }
    let jumps = path.windows(2).map(|pair| (grid.position(pair[0]), grid.position(pair[1])));
    jumps
        .map(|(from, to)| u64::from(from.row.abs_diff(to.row).max(from.col.abs_diff(to.col))))
        .sum()
}

/// How it chooses, and where it is.
pub fn rule(style: &Style, lane: &Lane, snapshot: &Snapshot) -> [String; 2] {
    if let Some(bot) = &lane.bot {
        return [bot_words::sentence(style, bot), bot.command.line()];
    }
    let mut remarks = Vec::from_iter(narration::terrain_note(snapshot, style.text));
    if let Some(cell) = snapshot.state().current() {
        remarks
            .push(style.say_with("learn-now-at", &[("cell", &narration::place(snapshot, cell))]));
        remarks.extend(narration::values(snapshot, cell, style.text));
    }
    [style.say(&format!("learn-rule-{}", lane.method.algorithm.name())), remarks.join(" · ")]
}
