//! Play, step, scrub and speed, by pointer and by key.

use eframe::egui::{
    Align, Align2, FocusDirection, Id, Key, Layout, Modifiers, Popup, Rect, Sense, Shape, Stroke,
    Ui, Vec2, WidgetInfo, accesskit, pos2, vec2,
};
use mazewing_core::internal::grouped;

use super::clock::PlaybackClock;
use super::{Learn, label_area, views, within};
use crate::shell::Shell;
use crate::style::{Style, bold};
use crate::widgets::{self, Emphasis, Icon, drop_down};

/// Below this width the scrub bar has a row of its own.
const ONE_ROW: f32 = 720.0;
const ROOM_FOR_SPEED_IN_WORDS: f32 = 400.0;
const KNOB: f32 = 10.0;

pub fn height(width: f32) -> f32 {
    if width < ONE_ROW { 104.0 } else { 68.0 }
}

fn scrub_id() -> Id {
    Id::unique("learn-scrub")
}

/// A button that shows an arrow one way: against a bar for an end, and alone for one step.
fn arrow_button(ui: &mut Ui, style: &Style, id: &str, side: f32, has_bar: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(32.0, 36.0), Sense::click());
    let colour = style.palette.text;
    let at = |x: f32, y: f32| rect.center() + vec2(x * side, y);
    if has_bar {
        ui.painter().add(Shape::convex_polygon(
            vec![at(-7.0, -8.0), at(5.0, 0.0), at(-7.0, 8.0)],
            colour,
            Stroke::NONE,
        ));
        ui.painter().rect_filled(Rect::from_two_pos(at(5.0, -8.0), at(8.0, 8.0)), 1, colour);
    } else {
        ui.painter()
            .line(vec![at(-4.0, -8.0), at(4.0, 0.0), at(-4.0, 8.0)], Stroke::new(3.0, colour));
    }
    let label = style.say(id);
    widgets::as_button(ui, style, response, &label, 10.0).on_hover_text(label).clicked()
}

fn speed_name(style: &Style, speed: usize) -> String {
    PlaybackClock::rate(speed).map_or_else(
        || style.say("learn-speed-whole"),
        |rate| style.say_with("learn-speed-rate", &[("rate", &rate)]),
    )
}

impl Learn {
    fn shown_step(&self) -> u64 {
        self.clock.step.min(self.lesson.length())
    }

    fn step_by(&mut self, shell: &mut Shell, steps: i64) {
        self.clock.go_to(self.shown_step().saturating_add_signed(steps));
        self.lesson.work(&mut self.clock);
        if let Some(sentence) = self.sentence(&shell.style).filter(|_| !self.setup.races) {
            shell.announce(sentence);
        }
    }

    /// At the end, it plays again from the start.
    fn play_or_pause(&mut self) {
        let is_playing = !self.clock.is_playing;
        self.clock.go_to(if self.lesson.is_over() { 0 } else { self.shown_step() });
        self.clock.is_playing = is_playing;
    }

    pub(super) fn take_keys(&mut self, ui: &Ui, shell: &mut Shell) {
        if shell.is_covered() || Popup::is_any_open(ui.ctx()) || ui.ctx().text_edit_focused() {
            return;
        }
        let presses = |modifiers, key| {
            let count = ui.input_mut(|input| input.count_and_consume_key(modifiers, key));
            if count > 0 {
                ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            }
            count
        };
        let mut steps = presses(Modifiers::NONE, Key::Period) as i64
            - presses(Modifiers::NONE, Key::Comma) as i64;
        if !views::has_keys(ui) && !self.is_weight_focused {
            let across = |modifiers| {
                presses(modifiers, Key::ArrowRight) as i64
                    - presses(modifiers, Key::ArrowLeft) as i64
            };
            steps += 10 * across(Modifiers::SHIFT) + across(Modifiers::NONE);
            let faster = self.clock.speed + presses(Modifiers::NONE, Key::ArrowUp);
            self.clock.speed = faster
                .saturating_sub(presses(Modifiers::NONE, Key::ArrowDown))
                .min(PlaybackClock::FASTEST);
        }
        if steps != 0 {
            self.step_by(shell, steps);
        }
        for (key, step) in [(Key::Home, 0), (Key::End, PlaybackClock::END)] {
            if presses(Modifiers::NONE, key) > 0 {
                self.clock.go_to(step);
            }
        }
        // On a button that has the focus, Space presses that button.
        if ui
            .memory(|memory| memory.focused())
            .is_none_or(|id| id == scrub_id() || views::has_keys(ui))
            && presses(Modifiers::NONE, Key::Space) > 0
        {
            self.play_or_pause();
        }
    }

    pub(super) fn show_transport(&mut self, ui: &mut Ui, shell: &mut Shell, rect: Rect) {
        widgets::paint_card(ui.painter(), &shell.style.palette, rect, shell.style.palette.card);
        let is_one_row = rect.width() >= ONE_ROW;
        let inside = rect.shrink2(vec2(if is_one_row { 16.0 } else { 10.0 }, 8.0));
        let row = inside.with_min_y(inside.bottom() - 52.0);
        let buttons = within(ui, row, Layout::left_to_right(Align::Center), |ui| {
            self.show_buttons(ui, shell);
            ui.min_rect()
        });
        within(ui, row, Layout::right_to_left(Align::Center), |ui| {
            self.show_speed(ui, &shell.style);
        });

        let total =
            grouped(self.lesson.length()) + if self.lesson.is_counted() { "" } else { "…" };
        let position =
            |step: &str| shell.say_with("learn-position", &[("step", &step), ("total", &total)]);
        let font = bold(if is_one_row { 15.0 } else { 13.0 });
        let widest = ui
            .painter()
            .layout_no_wrap(position(&total), font.clone(), shell.style.palette.text)
            .size()
            .x;
        let track = match is_one_row {
            true => row.with_min_x(buttons.right() + 14.0).with_max_x(row.right() - 186.0),
            false => inside.with_max_y(row.top()),
        };
        let place = track.with_min_x(track.right() - widest - 2.0);
        let said = position(&grouped(self.shown_step()));
        ui.painter().text(
            place.left_center(),
            Align2::LEFT_CENTER,
            &said,
            font,
            shell.style.palette.text,
        );
        label_area(ui, place, &said);
        self.show_scrub_bar(ui, &shell.style, track.with_max_x(place.left() - 12.0));
    }

    fn show_buttons(&mut self, ui: &mut Ui, shell: &mut Shell) {
        ui.spacing_mut().item_spacing.x = 2.0;
        if arrow_button(ui, &shell.style, "learn-to-start", -1.0, true) {
            self.clock.go_to(0);
        }
        if arrow_button(ui, &shell.style, "learn-one-back", -1.0, false) {
            self.step_by(shell, -1);
        }
        let (icon, id) = if self.clock.is_playing {
            (Icon::Pause, "learn-pause")
        } else {
            (Icon::Play, "learn-play")
        };
        if widgets::icon_button(ui, &shell.style, icon, &shell.say(id), 46.0, Emphasis::Primary)
            .clicked()
        {
            self.play_or_pause();
        }
        if arrow_button(ui, &shell.style, "learn-one-on", 1.0, false) {
            self.step_by(shell, 1);
        }
        if arrow_button(ui, &shell.style, "learn-to-end", 1.0, true) {
            self.clock.go_to(PlaybackClock::END);
        }
    }

    fn show_speed(&mut self, ui: &mut Ui, style: &Style) {
        let name = speed_name(style, self.clock.speed);
        let label = match PlaybackClock::rate(self.clock.speed) {
            _ if ui.available_width() > ROOM_FOR_SPEED_IN_WORDS => name.clone(),
            Some(rate) => style.say_with("learn-speed-rate-short", &[("rate", &rate)]),
            None => style.say("learn-speed-whole-short"),
        };
        let button = widgets::button(ui, style, &label, Emphasis::Plain);
        ui.ctx().accesskit_node_builder(button.id, |node| node.set_label(name));
        drop_down(&button, 340.0, |ui| {
            widgets::caption(ui, &style.say("learn-speed"));
            let name = |speed| {
                PlaybackClock::rate(speed)
                    .map_or_else(|| speed_name(style, speed), |rate| grouped(rate.into()))
            };
            if widgets::chips(
                ui,
                style,
                &mut self.clock.speed,
                (0..=PlaybackClock::FASTEST).map(|speed| (speed, name(speed))),
            ) {
                ui.close();
            }
            ui.weak(style.say("learn-keys"));
        });
    }

    fn show_scrub_bar(&mut self, ui: &mut Ui, style: &Style, rect: Rect) {
        let palette = style.palette;
        let length = self.lesson.length();
        let response = ui.interact(rect, scrub_id(), Sense::click_and_drag());
        let track =
            Rect::from_center_size(rect.center(), vec2((rect.width() - 2.0 * KNOB).max(1.0), 8.0));
        if let Some(at) = response.interact_pointer_pos() {
            let share = f64::from(((at.x - track.left()) / track.width()).clamp(0.0, 1.0));
            self.clock.go_to((share * length as f64).round() as u64);
        }
        let asked = |action| {
            ui.input(|input| input.num_accesskit_action_requests(response.id, action)) as i64
        };
        let nudge = asked(accesskit::Action::Increment) - asked(accesskit::Action::Decrement);
        if nudge != 0 {
            self.clock.go_to(self.shown_step().saturating_add_signed(nudge));
        }
        let x_of =
            |step: u64| track.left() + track.width() * (step as f64 / length.max(1) as f64) as f32;
        let painter = ui.painter();
        let knob = pos2(x_of(self.shown_step()), track.center().y);
        painter.rect_filled(track, 4, palette.well.lerp_to_gamma(palette.line, 0.7));
        painter.rect_filled(track.with_max_x(knob.x), 4, palette.primary);
        // A tick where each racer finishes.
        for lane in self.lesson.lanes.iter().filter(|lane| lane.timeline.is_ok()) {
            if let Some(total) = lane.total().filter(|&total| total < length) {
                painter.rect_filled(
                    Rect::from_center_size(pos2(x_of(total), knob.y), Vec2::new(2.0, 16.0)),
                    1,
                    palette.muted,
                );
            }
        }
        let rim = if response.has_focus() { palette.accent } else { palette.primary };
        painter.circle(knob, KNOB, palette.card, Stroke::new(3.0, rim));
        response.widget_info(|| {
            WidgetInfo::slider(true, self.shown_step() as f64, style.say("learn-scrub"))
        });
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_min_numeric_value(0.0);
            node.set_max_numeric_value(length as f64);
            node.add_action(accesskit::Action::Increment);
            node.add_action(accesskit::Action::Decrement);
        });
    }
}
