//! The cards that lie over a game and leave its keys and menus working.

use eframe::egui::{Align, Align2, Area, Id, Layout, Rect, RichText, Stroke, Ui};

use crate::shell::Shell;
use crate::style::bold;
use crate::widgets::{self, Emphasis};

/// A card over the middle of `area` or, in a low window, of all the room under the menus.
pub fn floating_card(
    ui: &Ui,
    shell: &mut Shell,
    name: &str,
    area: Rect,
    width: f32,
    content: impl FnOnce(&mut Ui, &mut Shell),
) {
    let is_low = widgets::is_sideways(ui);
    let centre = if is_low { ui.max_rect().center() } else { area.center() };
    let margin = if is_low { 14.0 } else { 22.0 };
    Area::new(Id::unique(name)).pivot(Align2::CENTER_CENTER).fixed_pos(centre).show(
        ui.ctx(),
        |ui| {
            let edge = Stroke::new(1.0, shell.style.palette.line);
            widgets::card_frame(&shell.style.palette).stroke(edge).inner_margin(margin).show(
                ui,
                |ui| {
                    ui.set_width(width.min(ui.ctx().content_rect().width() - 24.0) - 2.0 * margin);
                    widgets::within_the_window(ui, 56.0 + 2.0 * margin, |ui| {
                        ui.with_layout(Layout::top_down(Align::Center), |ui| content(ui, shell))
                    });
                },
            );
        },
    );
}

#[derive(Clone, Copy)]
pub enum PauseChoice {
    Resume,
    Restart,
    Leave,
}

pub fn show_pause(ui: &Ui, shell: &mut Shell, area: Rect) -> Option<PauseChoice> {
    // A pause would otherwise be free time to study the maze.
    ui.painter().rect_filled(area.expand(6.0), 0, shell.style.palette.page.gamma_multiply(0.8));
    let mut chosen = None;
    floating_card(ui, shell, "pause", area, 320.0, |ui, shell| {
        ui.label(RichText::new(shell.say("paused")).font(bold(26.0)));
        ui.label(RichText::new(shell.say("paused-remark")).color(shell.style.palette.muted));
        ui.add_space(6.0);
        for (choice, id, emphasis) in [
            (PauseChoice::Resume, "resume", Emphasis::Primary),
            (PauseChoice::Restart, "restart", Emphasis::Plain),
            (PauseChoice::Leave, "leave", Emphasis::Plain),
        ] {
            if widgets::wide_button(ui, &shell.style, &shell.say(id), emphasis).clicked() {
                chosen = Some(choice);
            }
        }
    });
    chosen
}
