//! The card of one lane: its algorithm, its picture and its counts.

use eframe::egui::{Align, Label, Layout, Rect, RichText, Sense, Shape, Stroke, Ui, vec2};
use mazewing_core::internal::grouped;
use mazewing_core::playback::{Algorithm, Ending, Snapshot};
use mazewing_core::{Generator, Shape as Cells, Solver};

use super::clock::PlaybackClock;
use super::setup::LaneError;
use super::{Learn, columns, name_of, narration, within};
use crate::shell::Shell;
use crate::style::{Style, bold, regular};
use crate::widgets::{self, Emphasis, Icon, drop_down};

/// The height above the picture.
pub const HEADING: f32 = 44.0;
const COUNTS: f32 = 54.0;
const RULE: f32 = 62.0;
/// A card narrower than this has small type, and leaves its rule out.
const SMALL: f32 = 250.0;
/// A card that is alone has its counts and its legend beside the picture.
const SIDEBAR: f32 = 196.0;

impl Learn {
    /// The height below the picture.
    pub(super) fn working_height(&self, width: f32) -> f32 {
        COUNTS + if self.setup.races && width >= SMALL { RULE } else { 0.0 }
    }

    pub(super) fn show_card(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        rect: Rect,
        lane: usize,
        has_working: bool,
    ) {
        widgets::paint_card(ui.painter(), &shell.style.palette, rect, shell.style.palette.card);
        let is_small = rect.width() < SMALL;
        let inside = rect.shrink2(if is_small { vec2(8.0, 6.0) } else { vec2(16.0, 8.0) });
        let heading = inside.with_max_y(inside.top() + HEADING - 6.0);
        within(ui, heading, Layout::right_to_left(Align::Center), |ui| {
            self.show_heading(ui, &shell.style, lane, is_small);
        });
        let mut body =
            inside.with_min_y(inside.top() + HEADING - 4.0).with_max_y(inside.bottom() - 6.0);
        let Some(snapshot) = self.lesson.lanes[lane].snapshot() else {
            return self.show_hitch(ui, shell, body, lane);
        };

        let mut legend = None;
        if !self.setup.races && !self.views.is_in_scrolling_page {
            let side = body.with_min_x(body.right() - SIDEBAR.min(0.36 * body.width()));
            show_counts(ui, &shell.style, side.with_max_y(side.top() + COUNTS), snapshot, true);
            legend = Some(side.with_min_y(side.top() + COUNTS + 10.0));
            body = body.with_max_x(side.left() - 14.0);
        } else if has_working {
            let below = body.with_min_y(body.bottom() - self.working_height(rect.width()) + 6.0);
            show_counts(
                ui,
                &shell.style,
                below.with_max_y(below.top() + COUNTS - 6.0),
                snapshot,
                is_small,
            );
            if below.height() > COUNTS {
                show_rule(ui, &shell.style, below.with_min_y(below.top() + COUNTS), snapshot);
            }
            body = body.with_max_y(below.top() - 6.0);
        }
        let has_arrived =
            self.lesson.lanes[lane].timeline.as_ref().is_ok_and(|it| it.is_at(self.clock.step));
        let edit = self.views.show(ui, shell, body, lane, snapshot, has_arrived);
        if let Some(legend) = legend {
            within(ui, legend, Layout::top_down(Align::Min), |ui| {
                self.show_legend_column(ui, &shell.style);
            });
        }
        if edit.is_some_and(|edit| edit.apply(&mut self.setup.maze)) {
            self.setup.make_maze_own();
            self.restart(PlaybackClock::END);
        }
    }

    /// From the right: a way to remove the lane, its status, and its name, which opens the choice
    /// of algorithm.
    fn show_heading(&mut self, ui: &mut Ui, style: &Style, lane: usize, is_small: bool) {
        let palette = style.palette;
        let algorithm = self.lesson.lanes[lane].algorithm;
        let name = name_of(style, algorithm);
        ui.spacing_mut().item_spacing.x = if is_small { 4.0 } else { 8.0 };
        if self.lesson.lanes.len() > 2 {
            let label = style.say_with("learn-remove-lane", &[("name", &name)]);
            if widgets::icon_button(ui, style, Icon::Minus, &label, 26.0, Emphasis::Plain).clicked()
            {
                self.setup.methods_mut().remove(lane);
                return self.restart(0);
            }
        }
        if let Some(snapshot) = self.lesson.lanes[lane].snapshot().filter(|_| !is_small) {
            let (status, colour) = match snapshot.ending() {
                Some(Ending::Found(_)) => {
                    ("found", if palette.is_dark { palette.text } else { palette.primary })
                }
                Some(Ending::Made) => {
                    ("made", if palette.is_dark { palette.text } else { palette.primary })
                }
                Some(Ending::NoRoute) => ("no-route", palette.danger),
                Some(Ending::GaveUp) => ("gave-up", palette.danger),
                None if snapshot.step() == 0 => ("ready", palette.muted),
                None => (if self.setup.generates { "making" } else { "searching" }, palette.muted),
            };
            ui.label(
                RichText::new(style.say(&format!("learn-status-{status}")))
                    .font(bold(13.5))
                    .color(colour),
            );
        }
        let room = ui.available_rect_before_wrap();
        let font = bold(if is_small { 14.5 } else { 19.0 });
        let text = widgets::line(ui.painter(), &name, font, palette.text, room.width() - 26.0);
        let rect = room.with_max_x(room.left() + text.size().x + 26.0).expand2(vec2(4.0, -2.0));
        ui.painter().galley(
            room.left_center() - vec2(0.0, text.size().y / 2.0),
            text,
            palette.text,
        );
        let tip = rect.right_center() + vec2(-15.0, 4.0);
        ui.painter().add(Shape::line(
            vec![tip - vec2(5.0, 5.0), tip, tip + vec2(5.0, -5.0)],
            Stroke::new(2.0, palette.muted),
        ));
        let response = ui.interact(rect, ui.scope_id().with(("algorithm", lane)), Sense::click());
        let label = style.say_with("learn-algorithm", &[("number", &(lane + 1)), ("name", &name)]);
        drop_down(&widgets::as_button(ui, style, response, &label, 8.0), 400.0, |ui| {
            let mut chosen = algorithm;
            let choices = self.setup.choices();
            if widgets::chips(
                ui,
                style,
                &mut chosen,
                choices.into_iter().map(|it| (it, name_of(style, it))),
            ) {
                self.choose(lane, chosen);
                ui.close();
            }
        });
    }

    fn choose(&mut self, lane: usize, algorithm: Algorithm) {
        self.setup.choose(lane, algorithm);
        // Only another solver is sure to have the same grid.
        if !matches!(algorithm, Algorithm::Solver(_)) {
            self.views.fit();
        }
        self.restart(0);
    }

    /// Why the lane is empty, and a button that mends it.
    fn show_hitch(&mut self, ui: &mut Ui, shell: &mut Shell, rect: Rect, lane: usize) {
        let Err(error) = &self.lesson.lanes[lane].timeline else { return };
        let remedy = match error {
            LaneError::NeedsSquares => "learn-use-squares",
            LaneError::NeedsBlocks => "learn-use-blocks",
            LaneError::RunIsElsewhere => "learn-use-run",
            LaneError::Refused(_) => "learn-use-small",
        };
        let is_taken = within(
            ui,
            rect.with_min_y(rect.top() + 0.25 * rect.height()),
            Layout::top_down(Align::Center),
            |ui| {
                ui.add(Label::new(error.describe(shell.style.text)).wrap());
                widgets::button(ui, &shell.style, &shell.say(remedy), Emphasis::Plain).clicked()
            },
        );
        let plan = &mut self.setup.plan;
        match error {
            _ if !is_taken => return,
            LaneError::RunIsElsewhere => return self.choose(lane, Algorithm::Player),
            LaneError::NeedsBlocks if let Ok(blocks) = self.setup.maze.to_blocks() => {
                self.setup.maze = blocks.into();
                plan.blocks = true;
                self.views.fit();
                return self.restart(0);
            }
            LaneError::NeedsSquares => (plan.shape, plan.floors) = (Cells::Square, 1),
            LaneError::NeedsBlocks => {
                plan.shape = Cells::Square;
                plan.floors = 1;
                plan.generator = Generator::Cave;
            }
            LaneError::Refused(_) => {}
        }
        self.replan(shell);
    }
}

/// Along the line in the picture. A jump is as many moves as the blocks that it crosses.
fn moves_so_far(snapshot: &Snapshot) -> u64 {
    let thread = snapshot.current_path();
    let grid = snapshot.maze().grid();
    if snapshot.state().algorithm() != Algorithm::Solver(Solver::JumpPoint) {
        return thread.len().saturating_sub(1) as u64;
    }
    let jumps = thread.windows(2).map(|pair| (grid.position(pair[0]), grid.position(pair[1])));
    jumps
        .map(|(from, to)| u64::from(from.row.abs_diff(to.row).max(from.col.abs_diff(to.col))))
        .sum()
}

fn show_counts(ui: &mut Ui, style: &Style, rect: Rect, snapshot: &Snapshot, is_small: bool) {
    let algorithm = snapshot.state().algorithm();
    let waiting = snapshot.state().frontier().len() as u64;
    let second =
        algorithm.frontier_kind().map_or(("steps", snapshot.step()), |_| ("waiting", waiting));
    let counts = match algorithm {
        Algorithm::Generator(_) => {
            let made = (
                if snapshot.maze().is_blocks() { "roads" } else { "passages" },
                snapshot.openings(),
            );
            [
                Some(made),
                Some(("steps", snapshot.step())),
                algorithm.frontier_kind().map(|_| second),
            ]
        }
        _ => [("visited", snapshot.visited()), second, ("moves", moves_so_far(snapshot))].map(Some),
    };
    for ((id, count), place) in counts.into_iter().flatten().zip(columns(rect, 3, 4.0)) {
        let figure = grouped(count);
        let label = style.say(&format!("learn-count-{id}"));
        let size = (if is_small { 19.0f32 } else { 23.0 })
            .min(place.width() / (0.56 * figure.len() as f32));
        let figure_text =
            ui.painter().layout_no_wrap(figure.clone(), bold(size), style.palette.text);
        ui.painter().galley(
            place.min + vec2(0.0, 30.0 - figure_text.size().y),
            figure_text,
            style.palette.text,
        );
        let label_text = widgets::line(
            ui.painter(),
            &label,
            regular(12.5),
            style.palette.muted,
            place.width() + 3.0,
        );
        ui.painter().galley(place.min + vec2(0.0, 29.0), label_text, style.palette.muted);
        super::label_area(ui, place, &format!("{figure} {label}"));
    }
}

fn show_rule(ui: &mut Ui, style: &Style, rect: Rect, snapshot: &Snapshot) {
    let palette = style.palette;
    let state = snapshot.state();
    ui.painter().rect_filled(rect, 10, palette.well);
    let here = state.current().into_iter().flat_map(|cell| {
        let place = style.say_with("learn-now-at", &[("cell", &narration::place(snapshot, cell))]);
        [place].into_iter().chain(narration::values(snapshot, cell, style.text))
    });
    let lines = [
        style.say(&format!("learn-rule-{}", state.algorithm().name())),
        here.collect::<Vec<_>>().join(" · "),
    ];
    for (line, (top, size, colour)) in
        lines.iter().zip([(7.0, 13.5, palette.text), (29.0, 12.5, palette.muted)])
    {
        let text = widgets::line(ui.painter(), line, regular(size), colour, rect.width() - 20.0);
        ui.painter().galley(rect.min + vec2(11.0, top), text, colour);
    }
    super::label_area(ui, rect, &lines.join(". "));
}
