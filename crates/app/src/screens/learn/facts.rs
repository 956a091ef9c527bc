//! All that is known of a cell, in a bubble beside it.

use eframe::egui::{Label, PopupAnchor, Response, RichText, Tooltip, Ui};
use mazewing_core::Cell;

use super::lane::Lane;
use super::{bot_words, narration};
use crate::style::Style;

/// A line for each fact.
pub fn facts(style: &Style, lane: &Lane, cell: Cell) -> Vec<String> {
    if let Some(bot) = &lane.bot {
        return bot_words::facts(style, &bot.replay.simulator, cell);
    }
    let Some(snapshot) = lane.snapshot() else { return Vec::new() };
    let mut facts = narration::facts(snapshot, cell, style.text);
    if lane.overestimated().binary_search(&cell).is_ok() {
        facts.push(style.say("learn-sign-too-high"));
    }
    facts
}

/// `keys` names a line of help.
pub fn show_facts(
    ui: &Ui,
    style: &Style,
    response: &Response,
    anchor: PopupAnchor,
    facts: &[String],
    keys: Option<&str>,
) {
    Tooltip::always_open(ui.ctx().clone(), ui.layer_id(), response.id, anchor).gap(18.0).show(
        |ui| {
            ui.add(Label::new(facts.join("\n")).extend());
            if let Some(id) = keys {
                ui.add(Label::new(RichText::new(style.say(id)).small().weak()).extend());
            }
        },
    );
}
