//! Two players: the choices, and then the race.

mod input;
mod race;
mod setup;

use eframe::egui::{Key, Modifiers, Popup, Ui};
use mazewing_game::Duel;

use crate::gamepad::PadUse;
use crate::screen::{self, Screen};
use crate::shell::Shell;
use crate::stored::StoredChoices;
use crate::widgets;
use race::{AfterTheRace, Race};
use setup::DuelChoices;

pub struct TwoPlayers {
    choices: DuelChoices,
    stored: StoredChoices<DuelChoices>,
    race: Option<Race>,
}

impl TwoPlayers {
    pub fn new(shell: &mut Shell) -> Self {
        let stored = StoredChoices::load(shell, "duel", DuelChoices::default());
        Self { choices: *stored.get(), stored, race: None }
    }

    fn start(&mut self, shell: &mut Shell) {
        let DuelChoices { shape, side, handicap } = self.choices;
        match Duel::new(Duel::recipe(shape, side.into(), shell.fresh_seed()), handicap, shell.now())
        {
            Ok(duel) => self.race = Some(Race::new(duel)),
            Err(error) => shell.refuse(&error),
        }
        shell.ctx.request_repaint();
    }
}

impl Screen for TwoPlayers {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Some(race) = &mut self.race else {
            widgets::page(ui, 560.0, |ui| {
                screen::heading(ui, shell, &shell.say("duel"), "");
                if setup::show(ui, &shell.style, &mut self.choices) {
                    self.start(shell);
                }
            });
            return self.stored.update(shell, &self.choices);
        };
        let has_keys = !shell.is_covered() && !Popup::is_any_open(ui.ctx());
        let is_left =
            has_keys && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
        match race.show(ui, shell) {
            Some(AfterTheRace::Rematch) => self.start(shell),
            None if !is_left => {}
            _ => {
                self.race = None;
                ui.ctx().request_repaint();
            }
        }
    }

    fn needs_back_button(&self) -> bool {
        self.race.is_some()
    }

    fn pad_use(&self) -> PadUse {
        if self.race.as_ref().is_some_and(Race::is_running) {
            PadUse::TwoPlayers
        } else {
            PadUse::Menus
        }
    }
}
