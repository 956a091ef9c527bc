//! What is said of a bot: its step, its status, and what it has noted in a cell.

use std::io::ErrorKind;

use mazewing_core::internal::grouped;
use mazewing_core::micromouse::Simulator;
use mazewing_core::{Cell, Way};

use crate::bot::{BotEnding, BotPlayback, BotStatus, BotStep};
use crate::style::Style;

/// What the step in view did or, after the last, why there is no other.
pub fn sentence(style: &Style, bot: &BotPlayback) -> String {
    let program = bot.command.words[0].display();
    if let Some(error) = &bot.start_error {
        let id = if error.kind() == ErrorKind::NotFound {
            "learn-bot-missing"
        } else {
            "learn-bot-cannot-run"
        };
        return style.say_with(id, &[("program", &program), ("cause", error)]);
    }
    match bot.status() {
        BotStatus::Running | BotStatus::NotStarted => step(style, bot),
        BotStatus::Awaited | BotStatus::Ended(BotEnding::Timeout) if !bot.has_sent_lines() => {
            style.say("learn-bot-mute")
        }
        BotStatus::Awaited => style.say("learn-bot-awaited"),
        BotStatus::Idle => style.say("learn-bot-idle"),
        BotStatus::Ended(BotEnding::Goal) => style.say("learn-bot-arrived"),
        BotStatus::Ended(BotEnding::Exit(status)) if status.success() => {
            style.say("learn-bot-exited")
        }
        BotStatus::Ended(BotEnding::Exit(status)) => {
            style.say_with("learn-bot-died", &[("status", &status)])
        }
        BotStatus::Ended(BotEnding::Limit) => {
            style.say_with("learn-bot-limit", &[("count", &grouped(bot.command.max_lines))])
        }
        BotStatus::Ended(BotEnding::Timeout) => {
            style.say_with("learn-bot-timeout", &[("seconds", &bot.command.timeout.as_secs_f64())])
        }
    }
}

fn step(style: &Style, bot: &BotPlayback) -> String {
    let mouse = bot.replay.simulator.mouse();
    let name = match bot.replay.last_step {
        None => "ready",
        Some(BotStep::Moved) => "moved",
        Some(BotStep::Crashed) => "crashed",
        Some(BotStep::Turned) => "turned",
        Some(BotStep::Reset) => "was-reset",
    };
    let heading = heading(style, mouse.heading.eighths());
    style.say_with(
        &format!("learn-bot-{name}"),
        &[("x", &(mouse.x / 2)), ("y", &(mouse.y / 2)), ("heading", &heading)],
    )
}

fn heading(style: &Style, eighths: u8) -> String {
    style.say_with("learn-bot-heading", &[("eighths", &eighths)])
}

/// The end of the name of a word or two for the card's heading, and whether it is bad news.
pub fn status(bot: &BotPlayback) -> (&'static str, bool) {
    let has_arrived = bot.replay.route_cost.is_some();
    match bot.status() {
        BotStatus::NotStarted => ("not-started", true),
        BotStatus::Ended(BotEnding::Exit(status)) if !status.success() => ("died", true),
        BotStatus::Awaited => ("awaited", false),
        _ if has_arrived => ("found", false),
        BotStatus::Ended(BotEnding::Limit | BotEnding::Timeout) => ("stopped", true),
        BotStatus::Ended(_) | BotStatus::Idle => ("gave-up", true),
        BotStatus::Running if bot.replay.steps == 0 => ("ready", false),
        BotStatus::Running => ("searching", false),
    }
}

/// A line for each fact, with the cell named as the bot names it.
pub fn facts(style: &Style, simulator: &Simulator, cell: Cell) -> Vec<String> {
    let grid = simulator.maze().grid();
    let at = grid.position(cell);
    let y = grid.rows() - 1 - at.row;
    let mut facts = vec![style.say_with("learn-bot-cell", &[("x", &at.col), ("y", &y)])];
    let Some(note) = simulator.notes().get(cell) else { return facts };
    let sides = [(Way::NORTH, 0), (Way::EAST, 2), (Way::SOUTH, 4), (Way::WEST, 6)];
    let walls = sides.into_iter().filter(|&(way, _)| note.walls.contains(way));
    let walls: Vec<String> = walls.map(|(_, eighths)| heading(style, eighths)).collect();
    if !walls.is_empty() {
        facts.push(style.say_with("learn-bot-cell-walls", &[("sides", &walls.join(", "))]));
    }
    if let Some(colour) = note.colour {
        facts.push(style.say_with("learn-bot-cell-colour", &[("letter", &colour.letter())]));
    }
    if !note.text.is_empty() {
        facts.push(style.say_with("learn-bot-cell-text", &[("text", &note.text)]));
    }
    facts
}
