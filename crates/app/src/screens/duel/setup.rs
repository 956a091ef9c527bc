//! Choosing a race for two.

use eframe::egui::{RichText, Ui};
use mazewing_core::Shape;
use mazewing_game::Handicap;
use serde::{Deserialize, Serialize};

use crate::stored;
use crate::style::Style;
use crate::widgets::{self, Emphasis};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct DuelChoices {
    #[serde(with = "stored::name")]
    pub shape: Shape,
    pub side: u8,
    pub handicap: Handicap,
}

impl Default for DuelChoices {
    fn default() -> Self {
        Self { shape: Shape::Square, side: 13, handicap: Handicap::default() }
    }
}

/// True if Start was pressed.
pub fn show(ui: &mut Ui, style: &Style, choices: &mut DuelChoices) -> bool {
    let mut is_started = false;
    widgets::card(ui, style.palette, |ui| {
        ui.label(style.say("duel-about"));
        ui.label(RichText::new(style.say("duel-controls")).color(style.palette.muted));
        widgets::caption(ui, &style.say("duel-size"));
        let sizes = [(9, "duel-small"), (13, "duel-medium"), (19, "duel-large")];
        widgets::chips(ui, style, &mut choices.side, sizes.map(|(side, id)| (side, style.say(id))));
        let shapes = [Shape::Square, Shape::Hex, Shape::Circle];
        widgets::chips(
            ui,
            style,
            &mut choices.shape,
            shapes.map(|shape| (shape, style.say(&format!("learn-shape-{shape}")))),
        );
        widgets::caption(ui, &style.say("duel-handicap"));
        let amounts =
            [(0, "duel-handicap-none"), (30, "duel-handicap-small"), (60, "duel-handicap-large")];
        widgets::chips(
            ui,
            style,
            &mut choices.handicap.percent,
            amounts.map(|(percent, id)| (percent, style.say(id))),
        );
        if choices.handicap.percent > 0 {
            let players = [0, 1].map(|player| {
                (player, style.say_with("duel-for-player", &[("player", &(player + 1))]))
            });
            widgets::chips(ui, style, &mut choices.handicap.player, players);
        }
        ui.add_space(6.0);
        let start = widgets::wide_button(ui, style, &style.say("duel-start"), Emphasis::Primary);
        widgets::focus_in_place_if_none(&start);
        is_started = start.clicked();
    });
    is_started
}
