//! The Learn screen: algorithms watched a step at a time, alone or in a race.

mod bot_panel;
mod bot_view;
mod bot_words;
mod card;
mod clock;
mod cursor;
mod edit;
mod examples;
mod facts;
mod gif;
mod guess;
mod lane;
mod legend;
mod lesson;
mod memory;
mod method;
mod narration;
mod notes;
mod results;
mod setup;
mod summary;
mod toolbar;
mod transport;
mod views;

use std::sync::Arc;

use eframe::egui::{Align, Key, Layout, Modifiers, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use mazewing_core::Maze;
use mazewing_core::playback::Algorithm;
use mazewing_draw::Colour;
use mazewing_draw::algorithm_view::AlgorithmPalette;
use mazewing_game::Origin;
use mazewing_game::Source;

use crate::bot::BotCommand;
use crate::channel::Channel;
use crate::menu;
use crate::navigation::Route;
use crate::screen::Screen;
use crate::shell::Shell;
use crate::stored::StoredChoices;
use crate::style::Style;
use crate::widgets::{self, NARROW, within};
use clock::PlaybackClock;
use examples::Example;
use lesson::Lesson;
use memory::{StoredSetup, Undo};
use results::Results;
use setup::{PlayedRun, Setup};
use views::LaneViews;

const GAP: f32 = 16.0;
const SIDE_COLUMN: f32 = 336.0;
const NOTES_WIDTH: f32 = 400.0;
/// In a window lower than this, the cards keep their size and scroll.
const LOW: f32 = 540.0;

pub struct Learn {
    setup: Setup,
    stored: StoredChoices<StoredSetup>,
    undo: Undo,
    /// Mazes come back from the file dialog this way.
    opened: Channel<Arc<Maze>>,
    /// A bot and its lane come back from their dialog this way.
    named_bot: Channel<(usize, BotCommand)>,
    lesson: Lesson,
    clock: PlaybackClock,
    views: LaneViews,
    results: Results,
    /// The example in view, until anything is changed.
    example: Option<Example>,
    /// The setup has changed in this frame, and the lesson follows in the next from this step.
    restart_at: Option<u64>,
    /// That lesson plays at once.
    plays_on_restart: bool,
    /// The pointer has been down ever since the lesson began.
    is_dragging: bool,
    /// In the last frame, the slider of the weight had the arrow keys.
    is_weight_focused: bool,
    /// A game becomes the last run only once its screen is hidden, so this screen looks when it
    /// comes into view.
    has_looked_for_run: bool,
    /// In the last frame, this lesson was at a step before its end.
    was_under_way: bool,
}

/// The colours of the working, on the colour of a card.
fn palette_of(style: &Style) -> AlgorithmPalette {
    let mut palette =
        if style.palette.is_dark { AlgorithmPalette::DARK } else { AlgorithmPalette::LIGHT };
    let card = Colour(style.palette.card.to_array());
    palette.theme.page = card;
    palette.theme.ground = card;
    palette
}

/// Gives painted text to a screen reader.
fn label_area(ui: &Ui, rect: Rect, text: &str) {
    let id = ui.scope_id().with((rect.left().to_bits(), rect.top().to_bits()));
    ui.interact(rect, id, Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
}

/// `count` rectangles side by side in `area`.
fn columns(area: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let pitch = (area.width() + gap) / count as f32;
    (0..count).map(move |n| {
        Rect::from_min_size(
            area.min + vec2(n as f32 * pitch, 0.0),
            vec2(pitch - gap, area.height()),
        )
    })
}

impl Learn {
    /// With no maze, it goes on where it was left.
    pub fn open(shell: &mut Shell, maze: Option<Arc<Maze>>) -> Option<Self> {
        let stored = StoredChoices::load(shell, "learn", StoredSetup::default());
        let mut setup = stored.get().to_setup().inspect_err(|error| shell.refuse(error)).ok()?;
        let mut undo = Undo::new(&setup);
        if let Some(maze) = maze {
            let had_own_maze = setup.own_maze.is_some();
            setup.bring(maze);
            setup.generates = false;
            if !had_own_maze {
                undo = Undo::new(&setup);
            }
        }
        Some(Self {
            lesson: Lesson::new(&setup, None),
            setup,
            stored,
            undo,
            opened: Channel::default(),
            named_bot: Channel::default(),
            clock: PlaybackClock::default(),
            views: LaneViews::default(),
            results: Results::default(),
            example: None,
            restart_at: None,
            plays_on_restart: false,
            is_dragging: false,
            is_weight_focused: false,
            has_looked_for_run: false,
            was_under_way: false,
        })
    }

    /// With a bot alone in view.
    pub fn with_bot(shell: &mut Shell, maze: Arc<Maze>, command: BotCommand) -> Option<Self> {
        let mut learn = Self::open(shell, Some(maze))?;
        learn.setup.races = false;
        learn.take_bot(shell, 0, command);
        Some(learn)
    }

    fn take_back(&mut self) {
        if let Some(earlier) = self.undo.undo() {
            self.setup =
                Setup { run: self.setup.run.take(), bot: self.setup.bot.take(), ..earlier };
            self.restart(0);
        }
    }

    fn bring(&mut self, maze: Arc<Maze>) {
        self.setup.bring(maze);
        self.views.fit();
        self.restart(0);
    }

    /// Call after any change to the setup.
    fn restart(&mut self, step: u64) {
        self.restart_at = Some(step);
        self.plays_on_restart = false;
        self.example = None;
    }

    fn restart_and_play(&mut self) {
        self.restart(0);
        self.plays_on_restart = true;
    }

    /// Call after any change to the plan.
    fn replan(&mut self, shell: &mut Shell) {
        if let Err(error) = self.setup.follow_plan() {
            shell.refuse(&error);
        }
        self.views.fit();
        self.restart(0);
    }

    fn bring_up_to_date(&mut self, ui: &Ui, shell: &mut Shell) {
        if let Some(maze) = self.opened.receive() {
            self.bring(maze);
        }
        if let Some((lane, command)) = self.named_bot.receive() {
            self.take_bot(shell, lane, command);
        }
        if !shell.is_covered()
            && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Z))
        {
            self.take_back();
        }
        if !self.has_looked_for_run {
            self.has_looked_for_run = true;
            self.setup.offer_run(shell.recent.game.as_ref().and_then(PlayedRun::of));
            if self.setup.shows(Algorithm::Player) {
                self.restart(0);
            }
        }
        if let Some(step) = self.restart_at.take() {
            self.lesson = Lesson::new(&self.setup, shell.host.start_bot);
            self.is_dragging = true;
            self.results = Results::default();
            self.clock.go_to(step);
            self.clock.is_playing = self.plays_on_restart && !shell.settings().reduced_motion;
            self.views.forget();
        }
        self.take_keys(ui, shell);
        self.is_weight_focused = false;
        let now = ui.input(|input| input.time);
        // A lane that is still catching up holds the clock back.
        let may_tick = self.lesson.is_at(self.clock.step) && !shell.is_covered();
        if let Some(wait) = self.clock.follow(now, may_tick, self.lesson.length()) {
            ui.ctx().request_repaint_after_secs(wait as f32);
        }
        // Each frame of a drag makes a new lesson, and must not start a process.
        self.is_dragging &= ui.input(|input| input.pointer.any_down());
        if !self.is_dragging
            && let Some(wait) = self.lesson.run_bot(&self.clock)
        {
            ui.ctx().request_repaint_after(wait);
        }
        if self.lesson.work(&mut self.clock) {
            ui.ctx().request_repaint();
        }
    }

    /// All in view at once.
    fn show_wide(&mut self, ui: &mut Ui, shell: &mut Shell, area: Rect) {
        let top = within(ui, area, Layout::top_down(Align::Min), |ui| {
            self.show_toolbar(ui, shell);
            ui.min_rect().bottom()
        });
        let area = area.with_min_y(top + 12.0);
        if !self.setup.races {
            let notes = area.with_min_x(area.right() - NOTES_WIDTH.min(0.42 * area.width()));
            self.show_card(ui, shell, area.with_max_x(notes.left() - GAP), 0, true);
            return within(ui, notes, Layout::top_down(Align::Min), |ui| {
                widgets::scroll_area(ui)
                    .id_salt("notes")
                    .auto_shrink(false)
                    .show(ui, |ui| self.show_notes(ui, shell));
            });
        }
        let legend =
            within(ui, area, Layout::bottom_up(Align::Min), |ui| self.show_legend(ui, shell));
        let mut cards = area.with_max_y(legend.top() - 12.0);
        let is_over = self.lesson.is_over();
        if is_over {
            let table = cards.with_min_y(cards.bottom() - Results::height(&self.lesson));
            self.results.show(ui, shell, table, &self.lesson);
            cards = cards.with_max_y(table.top() - GAP);
        }
        for (lane, rect) in columns(cards, self.lesson.lanes.len(), GAP).enumerate() {
            self.show_card(ui, shell, rect, lane, !is_over);
        }
    }

    /// On a phone on its side, the mazes have all the height, and the rest scrolls beside them.
    fn show_sideways(&mut self, ui: &mut Ui, shell: &mut Shell, mazes: Rect, beside: Rect) {
        let lanes = self.lesson.lanes.len();
        let rows = lanes.div_ceil(2);
        let pitch = (mazes.height() + 8.0) / rows as f32;
        for row in 0..rows {
            let top = mazes.top() + row as f32 * pitch;
            let line = mazes.with_min_y(top).with_max_y(top + pitch - 8.0);
            for (lane, rect) in (2 * row..lanes).zip(columns(line, lanes.min(2), 8.0)) {
                self.show_card(ui, shell, rect, lane, false);
            }
        }
        within(ui, beside, Layout::top_down(Align::Min), |ui| {
            widgets::scroll_area(ui).id_salt("beside").auto_shrink(false).show(ui, |ui| {
                self.show_toolbar(ui, shell);
                self.show_findings(ui, shell);
            });
        });
    }

    /// One thing under another, in a view that is `room` high. In a low one, the maze comes first
    /// and fits it.
    fn show_stacked(&mut self, ui: &mut Ui, shell: &mut Shell, room: f32) {
        let is_low = room < 0.7 * LOW;
        if !is_low {
            self.show_toolbar(ui, shell);
        }
        let width = ui.available_width();
        let lanes = self.lesson.lanes.len();
        let is_over = self.lesson.is_over();
        let has_working = !(is_low || self.setup.races && is_over);
        for first in (0..lanes).step_by(2) {
            let across = lanes.min(2);
            let side = (width / across as f32).min(440.0);
            let height =
                side + card::HEADING + if has_working { self.working_height(side) } else { 0.0 };
            let (row, _) = ui.allocate_exact_size(
                vec2(width, (height - 14.0).min((room - 22.0).max(120.0))),
                Sense::hover(),
            );
            for (lane, rect) in (first..lanes).zip(columns(row, across, 10.0)) {
                self.show_card(ui, shell, rect, lane, has_working);
            }
            ui.add_space(4.0);
        }
        if is_low {
            self.show_toolbar(ui, shell);
        }
        self.show_findings(ui, shell);
    }

    /// In a column that scrolls: the notes on one algorithm, or the results of a race.
    fn show_findings(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let width = ui.available_width();
        if !self.setup.races {
            return self.show_notes(ui, shell);
        } else if self.lesson.is_over() {
            let (table, _) = ui.allocate_exact_size(
                vec2(width, Results::height(&self.lesson) + 14.0),
                Sense::hover(),
            );
            self.results.show(ui, shell, table, &self.lesson);
            // The table lies below the fold. It comes into view, unless a change to the maze is
            // what ended the race.
            if self.was_under_way {
                ui.scroll_to_rect(table, None);
            }
        }
        self.show_legend(ui, shell);
    }
}

impl Screen for Learn {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.bring_up_to_date(ui, shell);
        let all = ui.max_rect();
        let shown = (self.clock.step, self.clock.is_playing);
        let area = all.shrink2(vec2(widgets::margin(ui), 14.0));
        let is_sideways = widgets::is_sideways(ui);
        let column = if is_sideways {
            area.with_min_x(area.right() - SIDE_COLUMN.min(0.55 * area.width()))
        } else {
            area
        };
        let transport = column.with_min_y(column.bottom() - transport::height(column.width()));
        let above = column.with_max_y(transport.top() - if is_sideways { 8.0 } else { GAP });
        self.views.is_in_scrolling_page = all.width() < NARROW || all.height() < LOW;
        if is_sideways {
            self.show_sideways(ui, shell, area.with_max_x(column.left() - 10.0), above);
        } else if self.views.is_in_scrolling_page {
            within(ui, above, Layout::top_down(Align::Min), |ui| {
                widgets::scroll_area(ui)
                    .id_salt("page")
                    .auto_shrink(false)
                    .show(ui, |ui| self.show_stacked(ui, shell, above.height()));
            });
        } else {
            self.show_wide(ui, shell, above);
        }
        self.was_under_way = self.restart_at.is_none()
            && self.clock.step < self.lesson.length()
            && !self.lesson.is_over();
        let mut controls = widgets::named_child(ui, "transport", all, Layout::default());
        self.show_transport(&mut controls, shell, transport);
        if !ui.input(|input| input.pointer.any_down()) {
            self.undo.note(&self.setup);
        }
        self.stored.update(shell, &StoredSetup::of(&self.setup));
        if !(self.setup.races && self.lesson.is_over()) {
            shell.announcer.say_when_changed("race", "");
        }
        if self.restart_at.is_some() || shown != (self.clock.step, self.clock.is_playing) {
            ui.ctx().request_repaint();
        }
    }

    fn is_reused_for(&self, route: &Route) -> bool {
        matches!(route, Route::Learn(maze) if maze.as_ref().is_none_or(|maze| *maze == self.setup.maze))
    }

    fn needs_back_button(&self) -> bool {
        true
    }

    fn maze(&self) -> Option<Arc<Maze>> {
        if self.setup.generates { self.lesson.made.clone() } else { Some(self.setup.maze.clone()) }
    }

    fn game_items(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if let Some(maze) =
            self.maze().filter(|_| menu::item(ui, &shell.style, "learn-play-maze", ""))
        {
            shell.play(Source::Maze(maze, Origin::Made));
        }
    }

    fn view_items(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.show_switches(ui, &shell.style);
        ui.separator();
    }

    fn hide(&mut self, _: &mut Shell) {
        self.clock.is_playing = false;
        self.has_looked_for_run = false;
    }
}
