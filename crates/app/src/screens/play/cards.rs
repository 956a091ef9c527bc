//! The cards that lie over a game and leave its keys and menus working.

use eframe::egui::{Align2, Area, Id, Label, Pos2, Rect, RichText, Stroke, Ui, vec2};

use crate::shell::Shell;
use crate::style::{Style, bold};
use crate::widgets::{self, Emphasis};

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
    widgets::floating_card(ui, shell.style.palette, "pause", area, 320.0, |ui| {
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

/// A strip at the edge of the board that is away from the butterfly, with a line and a button. True
/// if that was pressed.
pub fn show_offer(
    ui: &mut Ui,
    style: &Style,
    board: Rect,
    butterfly: Pos2,
    line: Option<&str>,
    button: &str,
) -> bool {
    let is_low = butterfly.y > board.center().y;
    let (pivot, at) = if is_low {
        (Align2::CENTER_TOP, board.center_top())
    } else {
        (Align2::CENTER_BOTTOM, board.center_bottom())
    };
    let area = Area::new(Id::unique(("offer", line)))
        .pivot(pivot)
        .fixed_pos(at + vec2(0.0, if is_low { 8.0 } else { -8.0 }));
    let shown = area.show(ui.ctx(), |ui| {
        let Some(line) = line else {
            return widgets::button(ui, style, button, Emphasis::Plain).clicked();
        };
        let frame = widgets::card_frame(&style.palette)
            .stroke(Stroke::new(1.0, style.palette.line))
            .inner_margin(vec2(14.0, 8.0));
        let content = |ui: &mut Ui| {
            ui.set_min_height(40.0);
            ui.add(Label::new(RichText::new(line).font(bold(15.0))).extend());
            widgets::button(ui, style, button, Emphasis::Primary).clicked()
        };
        frame.show(ui, |ui| ui.horizontal(content).inner).inner
    });
    shown.inner
}
