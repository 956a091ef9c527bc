//! The cards beside the stage: how the file was read, and the ways to put that right.

use eframe::egui::{Checkbox, Frame, Label, RichText, Sense, Stroke, StrokeKind, Ui, vec2};

use super::canvas::Tool;
use super::{Import, doubts};
use crate::reading::attempt::End;
use crate::reading::wording;
use crate::shell::Shell;
use crate::style::{Style, bold, regular};
use crate::widgets::{self, Emphasis};

/// More symbols than this are text that strayed into the maze.
pub(super) const MOST_SYMBOLS: usize = 24;

impl Import {
    pub(super) fn show_cards(&mut self, ui: &mut Ui, shell: &mut Shell) {
        widgets::card(ui, shell.style.palette, |ui| self.show_findings(ui, shell));
        widgets::card(ui, shell.style.palette, |ui| {
            self.show_tools(ui, shell);
            if self.has_grid || wording::has_symbol_switches(&self.attempt.reading) {
                ui.add_space(6.0);
                self.show_walls(ui, shell);
            }
            self.show_costs(ui, shell);
        });
    }

    /// Whether there is a route, in a few words.
    pub(super) fn verdict(&self, style: &Style) -> String {
        match &self.attempt.route {
            Some(_) if self.attempt.is_pixels() => style.say("import-route-on-pixels"),
            Some(route) if self.attempt.maze.has_terrain() => {
                let cost = route.cost(&self.attempt.maze);
                style.say_with("import-route-cost", &[("moves", &route.moves()), ("cost", &cost)])
            }
            Some(route) => style.say_with("import-route", &[("moves", &route.moves())]),
            None => style.say("import-no-route"),
        }
    }

    fn show_findings(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let palette = shell.style.palette;
        let has_route = self.attempt.route.is_some();
        let (verdict, colour) = match (&self.job, has_route) {
            (Some(_), _) => (shell.say("import-reading"), palette.muted),
            (None, true) => (self.verdict(&shell.style), palette.text),
            (None, false) => (self.verdict(&shell.style), palette.danger),
        };
        ui.label(RichText::new(verdict).font(bold(19.0)).color(colour));
        ui.label(
            RichText::new(wording::description(shell.style.text, &self.attempt.reading))
                .size(14.0)
                .color(palette.muted),
        );
        let tint = palette.card.lerp_to_gamma(palette.accent, 0.13);
        for warning in self.attempt.reading.warnings() {
            Frame::new().fill(tint).corner_radius(10).inner_margin(vec2(12.0, 8.0)).show(
                ui,
                |ui| {
                    ui.set_width(ui.available_width());
                    ui.add(
                        Label::new(
                            RichText::new(wording::warning(
                                shell.style.text,
                                &self.attempt.reading,
                                warning,
                            ))
                            .size(14.0),
                        )
                        .wrap(),
                    );
                },
            );
        }
        self.show_doubts_button(ui, shell);
        ui.horizontal_wrapped(|ui| {
            let can_swap = self.attempt.options.costs.is_none()
                && (self.attempt.maze.is_blocks() || self.canvas.has_picture());
            if can_swap
                && widgets::button(ui, &shell.style, &shell.say("import-swap"), Emphasis::Plain)
                    .clicked()
            {
                self.read_again(shell, self.attempt.with_walls(|options| options.invert ^= true));
            }
            ui.add_enabled(
                has_route,
                Checkbox::new(&mut self.canvas.shows_route, shell.say("import-show-route")),
            );
        });
    }

    /// It goes to each place in doubt in turn.
    fn show_doubts_button(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let places: Vec<_> =
            self.attempt.placement().into_iter().flat_map(doubts::places).collect();
        let label = shell.say_with("import-show-doubt", &[("count", &places.len())]);
        if !places.is_empty()
            && widgets::button(ui, &shell.style, &label, Emphasis::Plain).clicked()
        {
            let index = self.doubts_shown % places.len();
            self.doubts_shown += 1;
            self.canvas.look_at(places[index]);
            let [col, row] = places[index].map(|at| at as u32);
            shell.announce(shell.say_with(
                "import-doubt-at",
                &[("index", &(index + 1)), ("count", &places.len()), ("row", &row), ("col", &col)],
            ));
            ui.ctx().request_repaint();
        }
    }

    fn show_tools(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let has_picture = self.canvas.has_picture();
        widgets::caption(
            ui,
            &shell.say(if has_picture { "import-ends-corners" } else { "import-ends" }),
        );
        let ends = [
            (Tool::End(End::Start), shell.say("import-move-start")),
            (Tool::End(End::Goal), shell.say("import-move-goal")),
        ];
        let corners = has_picture.then(|| (Tool::Corners, shell.say("import-move-corners")));
        let has_changed =
            widgets::chips(ui, &shell.style, &mut self.tool, ends.into_iter().chain(corners));
        let moves_corners = self.tool == Tool::Corners;
        if has_changed && moves_corners {
            self.canvas.shows_picture = true;
            self.canvas.show_all();
        }
        let how = shell.say(if moves_corners { "import-corners-how" } else { "import-ends-how" });
        ui.label(RichText::new(how).size(13.5).color(shell.style.palette.muted));
        if moves_corners
            && widgets::button(ui, &shell.style, &shell.say("import-find-corners"), Emphasis::Plain)
                .clicked()
        {
            self.move_corners(shell, None);
        }
    }

    fn show_walls(&mut self, ui: &mut Ui, shell: &mut Shell) {
        widgets::caption(ui, &shell.say("import-walls"));
        let mut options = None;
        let mut is_pixels = self.attempt.options.pixels;
        let ways = [(false, shell.say("import-by-grid")), (true, shell.say("import-by-pixels"))];
        if self.has_grid && widgets::chips(ui, &shell.style, &mut is_pixels, ways) {
            options = Some(self.attempt.with_walls(|options| options.pixels = is_pixels));
        }
        let symbols = self.attempt.reading.symbols();
        if wording::has_symbol_switches(&self.attempt.reading) {
            ui.label(
                RichText::new(shell.say("import-symbols"))
                    .size(13.5)
                    .color(shell.style.palette.muted),
            );
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
                for (symbol, is_wall) in symbols.iter().take(MOST_SYMBOLS) {
                    if symbol_switch(ui, &shell.style, symbol, *is_wall) {
                        options = self.attempt.with_symbol_turned(symbol);
                    }
                }
            });
        }
        if let Some(options) = options {
            self.read_again(shell, options);
        }
    }
}

pub(super) fn name_of(style: &Style, symbol: &str) -> String {
    if symbol == " " {
        style.say("import-space")
    } else {
        symbol.chars().filter(|c| !c.is_control()).collect()
    }
}

/// A symbol on a key that is filled while it stands for wall. True if it was pressed.
fn symbol_switch(ui: &mut Ui, style: &Style, symbol: &str, is_wall: bool) -> bool {
    let palette = &style.palette;
    let name = name_of(style, symbol);
    let (fill, ink, edge) = if is_wall {
        (palette.primary, palette.on_primary, palette.primary)
    } else {
        (palette.well, palette.text, palette.line)
    };
    let text = widgets::line(ui.painter(), &name, regular(16.0), ink, 90.0);
    let (rect, response) =
        ui.allocate_exact_size(vec2((text.size().x + 20.0).max(40.0), 40.0), Sense::click());
    ui.painter().rect(rect, 10, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
    ui.painter().galley(rect.center() - text.size() / 2.0, text, ink);
    let response = widgets::as_button(
        ui,
        style,
        response,
        &style.say_with("import-is-wall", &[("symbol", &name)]),
        10.0,
    );
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_toggled(is_wall.into()));
    response.clicked()
}
